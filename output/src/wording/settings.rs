//! What is wrong or unwise in a host's settings.

use h5rmg_mechanics::settings::{
    Edition, Handicap, MAX_PLAYERS, MIN_PLAYERS, SEAT_COLOURS, SettingProblem, SettingWarning, Size,
};

use super::Worded;

impl Worded for SettingProblem {
    fn worded(&self) -> String {
        match self {
            Self::Unknown(unknown) => unknown.to_string(),
            Self::NoPlayerCount { given } => {
                format!("a map has {MIN_PLAYERS} to {MAX_PLAYERS} players, not `{given}`")
            }
            Self::NoSize { given, nearest } => {
                let sizes: Vec<_> = Size::ALL.iter().map(|size| size.name()).collect();
                format!("unknown size `{given}`; did you mean `{nearest}`? (choices: {})", sizes.join(", "))
            }
            Self::NoSwitch { given } => format!("`{given}` is neither true nor false"),
            Self::NoLineUp { given } => {
                format!("`{given}` is no line-up of teams; write one such as 2v2, 1v2 or 2v2v2")
            }
            Self::NoSeat { given } => {
                format!("`{given}` is no seat; seats are 1 to {MAX_PLAYERS}, or {}", SEAT_COLOURS.join(", "))
            }
            Self::PlayersOutOfRange { players } => {
                format!("a map has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
            }
            Self::NoOpponents { teams } => {
                format!("the teams {} are not two or more teams with a player each", line_up(teams))
            }
            Self::TeamsTooLarge { teams, seated } => {
                format!(
                    "the teams {} seat {seated} players, and a map has at most {MAX_PLAYERS}",
                    line_up(teams)
                )
            }
            Self::TeamsAgainstPlayers { teams, seated, players } => {
                format!("the teams {} seat {seated} players, not {players}", line_up(teams))
            }
            Self::SizeTooSmall { size, players, smallest } => {
                format!(
                    "size {size} is too small for {players} players; the smallest that works is {smallest}"
                )
            }
            Self::MirrorPlayers { players } => format!(
                "a mirror map has 2 or 4 players, not {players}, because the grid turns exactly only by halves \
                 and quarters; expert fairness comes nearest"
            ),
            Self::MirrorTeams { teams } => {
                format!("a mirror map needs teams of one size, not {}", line_up(teams))
            }
            Self::MirrorFairness { level } => format!("a mirror map has expert fairness, not {level}"),
            Self::FactionNotInEdition { faction, edition } => format!(
                "the edition {edition} has no {faction}: its town and heroes came with {}",
                titled(faction.edition())
            ),
            Self::TerrainNotInEdition { terrain, edition } => format!(
                "the edition {edition} has no {terrain}: its textures, road and scenery came with {}",
                titled(terrain.edition())
            ),
            Self::FactionCount { listed, players } => {
                format!("{players} players need {players} factions, one each, but the list has {listed}")
            }
            Self::TerrainCount { listed, players } => {
                format!("{players} players need {players} terrains, one each, but the list has {listed}")
            }
            Self::ComputerBeyondSeats { seat, players } => {
                format!(
                    "the computer cannot take seat {}: there are {players} players",
                    seat.saturating_add(1)
                )
            }
            Self::OnlyComputers => "the computer cannot take every seat; leave one for a person".to_owned(),
            Self::SizeTooSmallForWater { size, players, water, smallest } => format!(
                "size {size} is too small for {players} players with water `{water}`; the smallest size that works is {smallest}"
            ),
            Self::TemplateHasSea { template } => {
                format!(
                    "template `{template}` has a sea of its own; choose `coast`, `islands` or another template"
                )
            }
            Self::HandicapWithoutComputer { handicap } => format!(
                "a {handicap} handicap helps the seats that only the computer may take, and there is none; \
                 name one under `computer`"
            ),
        }
    }
}

impl Worded for SettingWarning {
    fn worded(&self) -> String {
        match self {
            Self::SlowGround { seat, terrain, percent_lost, faction, at_home } => {
                let player = format!("player {} ({})", seat + 1, SEAT_COLOURS[*seat]);
                let reason = match faction {
                    Some(faction) => format!("since {faction} is at home on {}", faction.native_terrain()),
                    None => format!("unless they play {at_home}"),
                };
                format!(
                    "{player} loses {percent_lost}% of their movement off the roads on {terrain}, {reason}"
                )
            }
            Self::NativeWithoutFaction => {
                "the ground cannot follow a faction that is picked in the lobby, so those players get grass; \
                 name the factions to get their native terrains"
                    .to_owned()
            }
            Self::CrampedOmfg { size, better } => {
                format!(
                    "omfg monsters leave little room to grow at size {size}; {better} or more plays better"
                )
            }
            Self::UnwrittenBonus { edition, bonus } => format!(
                "a map of the edition `{edition}` cannot fix the starting bonus; all must pick `{bonus}` in the lobby"
            ),
            Self::UnequalBonus { bonus } => format!(
                "with the bonus `{bonus}` the players may start with different things, despite expert fairness"
            ),
            Self::AllyingBonus { bonus } => format!(
                "with a computer in the game, the bonus `{bonus}` makes MMH5.5 ally all people against all \
                 computers; the map's script turns that off, but this is untried, and `artifact` is safe"
            ),
            Self::ArtifactForGold => {
                "the bonus is a random artifact, which may differ between players, because \
                                      gold can make MMH5.5 ally all people against all computers"
                    .to_owned()
            }
        }
    }
}

/// The sentence by which the lobby and the verdict declare a handicap.
pub(super) fn handicap_rule(handicap: Handicap, seats: &[usize]) -> String {
    let gifts = handicap.pick([
        "what the others have",
        "a built-up town, a sawmill and an ore pit",
        "a well built-up town and a mine of each kind that its lands have",
    ]);
    let numbers: Vec<String> = seats.iter().map(|seat| seat.saturating_add(1).to_string()).collect();
    let whom = if seats.len() == 1 { "seat" } else { "each of seats" };
    format!("Handicap: {handicap}. The computer in {whom} {} starts with {gifts}.", numbers.join(", "))
}

fn line_up(teams: &[usize]) -> String {
    teams.iter().map(usize::to_string).collect::<Vec<_>>().join("v")
}

fn titled(edition: Edition) -> String {
    let title = edition.pick(["the base game", "Hammers of Fate", "Tribes of the East", "MMH5.5"]);
    format!("{title} ({edition})")
}
