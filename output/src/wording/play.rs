//! What came of playing a map.

use h5rmg_audit::play::{Options, Played, Unplayable};

use super::Worded;
use crate::report::figures::percent;

pub const CAVEAT: &str = "A bot played a model of the game, without spells or battles between players.";

impl Worded for Unplayable {
    fn worded(&self) -> String {
        match self {
            Self::Weeks => format!("a game lasts from 1 to {} weeks", Options::MOST_WEEKS),
            Self::Games => format!("a map is played from 1 to {} times", Options::MOST_GAMES),
            Self::Faction { faction, edition } => {
                format!("the map is for the edition {edition}, which has no {faction}")
            }
            Self::WrongPlanes => "the map's terrain does not fit its size".to_owned(),
            Self::NoPlayers => "no player has a town or a hero on the map".to_owned(),
            Self::Crowded { things, most } => {
                format!("the map has {things} objects to visit, and the bot takes at most {most}")
            }
        }
    }
}

/// Such as `player 1` or `players 1+2`.
pub(crate) fn players(seats: &[usize]) -> String {
    let numbers: Vec<String> = seats.iter().map(|seat| (seat + 1).to_string()).collect();
    format!("player{} {}", if seats.len() == 1 { "" } else { "s" }, numbers.join("+"))
}

/// How the games were played.
pub fn terms(played: &Played) -> String {
    let Options { weeks, difficulty, skill, games, .. } = played.options;
    let plural = |count: u32| if count == 1 { "" } else { "s" };
    let factions = match played.seats.iter().all(|seat| seat.faction.is_none()) {
        true => "all seats share a faction, which changes from game to game".to_owned(),
        false => {
            let names = played.seats.iter().map(|seat| seat.faction.map_or("any", |it| it.name()));
            format!("factions {}", Vec::from_iter(names).join(", "))
        }
    };
    format!(
        "{games} game{} of {weeks} week{}, with each seat moving first in turn; difficulty {difficulty}, skill \
         {skill}; {factions}",
        plural(games),
        plural(weeks)
    )
}

/// The result in one sentence.
pub fn headline(played: &Played) -> String {
    let Some(gap) = played.gap else {
        let stuck: Vec<usize> = played.seats.iter().filter(|it| it.stuck).map(|it| it.seat).collect();
        return format!("The bot is stuck as {}, so the games say nothing of fairness.", players(&stuck));
    };
    let sides = || played.strengths().into_iter().zip(&played.sides);
    match (sides().max(), sides().min()) {
        (Some((_, best)), Some((_, worst))) if gap > 0.0 => {
            format!(
                "The outcome gap is {}, in favour of {} over {}.",
                percent(gap),
                players(best),
                players(worst)
            )
        }
        _ if played.sides.len() < 2 => "There is only one side, so there is no gap.".to_owned(),
        _ => "The outcome gap is 0%: all sides end equally strong.".to_owned(),
    }
}

pub fn meeting(played: &Played) -> String {
    match played.meeting_day {
        Some(day) => format!("Enemies can first meet on day {day}, in week {}.", day.div_ceil(7)),
        None => format!("Enemies cannot meet by the end of week {}.", played.options.weeks),
    }
}
