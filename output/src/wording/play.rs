//! What came of playing a map.

use h5rmg_audit::play::{Options, Played, PlayedSeat, Unplayable};

use super::{Phrase, joined};
use crate::report::figures::percent;
use crate::{phrase, say, worded};

worded! {
    Unplayable {
        Faction { faction, edition } => "unplayable-faction",
        WrongPlanes => "unplayable-planes",
        NoPlayers => "unplayable-no-players",
        Crowded { things, most } => "unplayable-crowded",
    } else {
        Self::Weeks => phrase!("unplayable-weeks", most = Options::MOST_WEEKS),
        Self::Games => phrase!("unplayable-games", most = Options::MOST_GAMES),
    }
}

/// Seats as people count them, such as `1+2`.
pub fn numbers(seats: &[usize]) -> String {
    joined(seats.iter().map(|seat| seat + 1), "+")
}

/// Such as `player 1` or `players 1+2`.
pub(crate) fn players(seats: &[usize]) -> Phrase {
    phrase!(if seats.len() == 1 { "played-player" } else { "played-players" }, numbers = numbers(seats))
}

/// How the games were played.
pub fn terms(played: &Played) -> String {
    let Options { weeks, difficulty, skill, games, .. } = played.options;
    let faction = |seat: &PlayedSeat| phrase!("played-faction", faction = seat.faction);
    let is_named = played.seats.iter().any(|seat| seat.faction.is_some());
    let factions = is_named.then(|| joined(played.seats.iter().map(faction), ", "));
    say!("played-terms", games, weeks, difficulty, skill, factions)
}

/// The result in one sentence.
pub fn headline(played: &Played) -> String {
    let Some(gap) = played.gap else {
        let stuck: Vec<usize> = played.seats.iter().filter(|it| it.stuck).map(|it| it.seat).collect();
        return say!("played-stuck", players = players(&stuck));
    };
    let sides = || played.strengths().into_iter().zip(&played.sides);
    match (sides().max(), sides().min()) {
        (Some((_, best)), Some((_, worst))) if gap > 0.0 => {
            say!("played-gap", gap = percent(gap), best = players(best), worst = players(worst))
        }
        _ if played.sides.len() < 2 => say!("played-one-side"),
        _ => say!("played-no-gap"),
    }
}

pub fn meeting(played: &Played) -> String {
    match played.meeting_day {
        Some(day) => say!("played-meeting", day, week = day.div_ceil(7)),
        None => say!("played-no-meeting", week = played.options.weeks),
    }
}

pub fn caveat() -> String {
    say!("played-caveat")
}
