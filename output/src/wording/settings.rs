//! What is wrong or unwise in a host's settings.

use h5rmg_audit::causes::Seats;
use h5rmg_mechanics::names::UnknownName;
use h5rmg_mechanics::settings::{
    Handicap, MAX_PLAYERS, MIN_PLAYERS, SEAT_COLOURS, SettingProblem, SettingWarning, Size,
};

use super::{Phrase, Worded, joined, names};
use crate::{phrase, worded};

impl Worded for UnknownName {
    fn phrase(&self) -> Phrase {
        let nearest = self.nearest.as_ref().map(|name| phrase!("unknown-nearest", name));
        let choices = (!self.choices.is_empty()).then(|| self.choices.join(", "));
        phrase!("unknown-with-hints", unknown = unknown(self), nearest, choices)
    }
}

/// Without the hints.
pub(super) fn unknown(name: &UnknownName) -> Phrase {
    phrase!("unknown-name", what = names::translated("what-", name.what), given = name.given)
}

worded! {
    SettingProblem {
        NoSwitch { given } => "setting-no-switch",
        NoLineUp { given } => "setting-no-line-up",
        SizeTooSmall { size, players, smallest } => "setting-size-too-small",
        MirrorPlayers { players } => "setting-mirror-players",
        MirrorFairness { level } => "setting-mirror-fairness",
        FactionCount { listed, players } => "setting-faction-count",
        TerrainCount { listed, players } => "setting-terrain-count",
        OnlyComputers => "setting-only-computers",
        SizeTooSmallForWater { size, players, water, smallest } => "setting-size-too-small-for-water",
        TemplateHasSea { template } => "setting-template-has-sea",
        HandicapWithoutComputer { handicap } => "setting-handicap-without-computer",
    } else {
        Self::Unknown(unknown) => unknown.phrase(),
        Self::NoPlayerCount { given } => phrase!("setting-no-player-count", given, least = MIN_PLAYERS, most = MAX_PLAYERS),
        Self::NoSize { given, nearest } => phrase!("setting-no-size", given, nearest, sizes = joined(Size::ALL, ", ")),
        Self::NoSeat { given } => phrase!("setting-no-seat", given, most = MAX_PLAYERS, colours = SEAT_COLOURS.join(", ")),
        Self::PlayersOutOfRange { players } => phrase!("setting-players", players, least = MIN_PLAYERS, most = MAX_PLAYERS),
        Self::NoOpponents { teams } => phrase!("setting-no-opponents", teams = joined(teams, "v")),
        Self::TeamsTooLarge { teams, seated } => {
            phrase!("setting-teams-too-large", teams = joined(teams, "v"), seated, most = MAX_PLAYERS)
        }
        Self::TeamsAgainstPlayers { teams, seated, players } => {
            phrase!("setting-teams-against-players", teams = joined(teams, "v"), seated, players)
        }
        Self::MirrorTeams { teams } => phrase!("setting-mirror-teams", teams = joined(teams, "v")),
        Self::FactionNotInEdition { faction, edition } => {
            phrase!("setting-faction-not-in-edition", faction, edition, first = faction.edition())
        }
        Self::TerrainNotInEdition { terrain, edition } => {
            phrase!("setting-terrain-not-in-edition", terrain, edition, first = terrain.edition())
        }
        Self::ComputerBeyondSeats { seat, players } => {
            phrase!("setting-computer-beyond-seats", seat = seat.saturating_add(1), players)
        }
    }
}

worded! {
    SettingWarning {
        NativeWithoutFaction => "warning-native-without-faction",
        CrampedOmfg { size, better } => "warning-cramped-omfg",
        UnwrittenBonus { edition, bonus } => "warning-unwritten-bonus",
        UnequalBonus { bonus } => "warning-unequal-bonus",
        AllyingBonus { bonus } => "warning-allying-bonus",
        ArtifactForGold => "warning-artifact-for-gold",
    } else {
        Self::SlowGround { seat, terrain, percent_lost, faction, at_home } => {
            let (player, native) = (Seats(vec![*seat]), faction.map(|faction| faction.native_terrain()));
            phrase!("warning-slow-ground", player, terrain, percent_lost, faction, native, at_home)
        }
    }
}

/// The sentence by which the lobby and the verdict declare a handicap.
pub(super) fn handicap_rule(handicap: Handicap, seats: &[usize]) -> Phrase {
    let gifts = phrase!(handicap.pick(["gifts-none", "gifts-mild", "gifts-strong"]));
    let numbers = joined(seats.iter().map(|seat| seat.saturating_add(1)), ", ");
    phrase!("rule-handicap", handicap, count = seats.len(), numbers, gifts)
}
