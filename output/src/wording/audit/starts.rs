//! Head starts, hidden handicaps, and what cannot be judged.

use h5rmg_audit::causes::{
    BeyondJudging, Built, Caveat, Feature, HeadStart, Lot, Seats, Site, Stake, StartingTown,
};
use h5rmg_mechanics::settings::{Bonus, Faction};
use h5rmg_mechanics::unmodelled::Reason;

use crate::archive::quotable;
use crate::wording::{Phrase, Worded, joined};
use crate::{phrase, worded};

worded! {
    HeadStart {
        Owns { player, object, other } => "start-owns",
        Building { player, town, has, other, theirs } => "start-building",
        Slot { player, has, other, theirs } => "start-slot",
    } else {
        Self::Commons { stake, favoured, other, figures: [ours, theirs], example } => {
            phrase!("start-commons", stake, favoured, other, ours, theirs, example)
        }
        Self::Feature { object, owner: Some(owner), feature } => {
            phrase!("start-owned-feature", object = object.object, owner, feature)
        }
        Self::Feature { object, owner: None, feature } => phrase!("start-near-feature", object, feature),
    }
}

worded! {
    Stake {
        Worth => "stake-worth",
        Power => "stake-power",
        Followers => "stake-followers",
    }
}

impl Worded for Built {
    fn phrase(&self) -> Phrase {
        let kind = quotable(&self.kind);
        match (&self.id, self.levels) {
            (_, None) => phrase!("built-nothing", kind),
            (None, Some((level, limit))) => phrase!("built-level", kind, level, limit),
            (Some(id), Some((level, limit))) => {
                phrase!("built-named", name = id.replace('_', " "), kind, level, limit)
            }
        }
    }
}

impl Worded for Lot {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Town(StartingTown::Main) => phrase!("lot-main-town"),
            Self::Town(StartingTown::Unnamed) => phrase!("lot-unnamed-town"),
            Self::Town(StartingTown::None) => phrase!("lot-no-town"),
            Self::NoHero(true) => phrase!("lot-no-hero"),
            Self::NoHero(false) => phrase!("lot-hero"),
            Self::Bonus(Bonus::Lobby) => phrase!("lot-open-bonus"),
            Self::Bonus(bonus) => phrase!("lot-bonus", bonus),
            Self::TavernBans(banned) => phrase!("lot-tavern-bans", factions = factions(banned)),
            Self::Field(field, Some(value)) => phrase!("lot-field", field, value = quotable(value)),
            Self::Field(field, None) => phrase!("lot-usual-field", field),
        }
    }
}

fn factions(list: &[Faction]) -> Option<String> {
    (!list.is_empty()).then(|| quotable(&joined(list, ", ")))
}

worded! {
    Feature {
        Worth(gold) => "feature-worth",
        Reward(gold) => "feature-reward",
        Harbour => "feature-harbour",
        AlwaysJoins => "feature-always-joins",
        Defenders(power) => "feature-defenders",
        BorrowedFaction => "feature-borrowed-faction",
    } else {
        Self::Field(term) => phrase!("feature-field", field = term.field, value = quotable(&term.value)),
        Self::Spell(id) => phrase!("feature-spell", id = quotable(id)),
        Self::Speciality(Some(file)) => phrase!("feature-speciality", file = quotable(file)),
        Self::Speciality(None) => phrase!("feature-no-speciality"),
        Self::BannedFactions(banned) => phrase!("feature-banned-factions", factions = factions(banned)),
        Self::AbsentOwner(seat) => phrase!("feature-absent-owner", owner = Seats(vec![*seat])),
    }
}

impl Worded for BeyondJudging {
    fn phrase(&self) -> Phrase {
        let Self { reason, name, value, site, count } = self;
        let id = match reason {
            Reason::Set => "unjudged-set",
            Reason::Script => "unjudged-script",
            Reason::UnknownField => "unjudged-unknown-field",
            Reason::RepeatedField => "unjudged-repeated-field",
            Reason::MissingField => "unjudged-missing-field",
            Reason::OddValue => "unjudged-odd-value",
            Reason::LongList => "unjudged-long-list",
            Reason::OddMarkup => "unjudged-odd-markup",
            Reason::WrongDefinition => "unjudged-wrong-definition",
            Reason::OwnDefinition => "unjudged-own-definition",
            Reason::Override => "unjudged-override",
            Reason::AmbiguousArchive => "unjudged-ambiguous-archive",
            Reason::OddTerrainFile => "unjudged-odd-terrain",
            Reason::UnknownTexture => "unjudged-unknown-texture",
            Reason::UnknownContent => "unjudged-unknown-content",
            Reason::LayerOrder => "unjudged-layer-order",
            Reason::FaintRoad => "unjudged-faint-road",
            Reason::ForeignMainTown => "unjudged-foreign-main-town",
        };
        let what = phrase!(id, site, name, value);
        if *count > 1 { phrase!("unjudged-and-more", what, more = count - 1) } else { what }
    }
}

worded! {
    Site {
        Map => "site-map",
        Slot(player) => "site-slot",
        OtherObject(tile) => "site-object",
    } else {
        Self::Object(object) => object.phrase(),
    }
}

worded! {
    Caveat {
        NoHero(player) => "caveat-no-hero",
        FewHeroes { player, faction, heroes } => "caveat-few-heroes",
        SlowGround { player, terrain, percent_lost, share, is_start, unless } => "caveat-slow-ground",
        Handicap { player, handicap } => "caveat-handicap",
    }
}
