//! Sums up the games on one map.

use h5rmg_mechanics::settings::Faction;
use serde::Serialize;

use super::Options;
use super::arena::Arena;
use crate::fair::spread::spread;

/// What the games on one map came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Played {
    #[serde(flatten)]
    pub options: Options,
    pub seats: Vec<PlayedSeat>,
    /// The seats of each team, or of each player where the teams differ in size.
    pub sides: Vec<Vec<usize>>,
    /// The strongest side's strength less the weakest's, over their mean. `None` if a seat is stuck.
    pub gap: Option<f64>,
    /// The first day on which any seat can reach an enemy. `None` if that is not within the games.
    pub meeting_day: Option<u32>,
    /// The game whose result is nearest to this one, and the player who moved first in it.
    #[serde(skip)]
    pub(super) typical: (u32, usize),
}

/// One seat's medians over the games. A day is `None` if it does not come in most of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayedSeat {
    /// From 0.
    pub seat: usize,
    /// `None` if it had each faction in turn.
    pub faction: Option<Faction>,
    /// That of the last week.
    pub strength: u64,
    /// The share of the games in which it ended strongest.
    pub leads: f64,
    /// In most games, the bot found no way on. That says nothing of fairness.
    pub stuck: bool,
    pub leaves_home: Option<u32>,
    pub reaches_enemy: Option<u32>,
    /// The Power that joined it, on average, and that it lost in fights.
    pub joined: u64,
    pub lost: u64,
    pub weeks: Vec<Week>,
}

/// A seat at the end of a week.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Week {
    /// From 1.
    pub week: u32,
    /// The army, times what the hero's levels, stats and artifacts make of it.
    pub strength: u64,
    /// In Power, with the recruits who are on their way.
    pub army: u64,
    /// With the share of the way to the next.
    pub level: f64,
    /// Gold a day.
    pub income: u64,
    pub mines: f64,
    pub towns: f64,
}

/// What one seat did in one game.
#[derive(Default)]
pub(super) struct Record {
    pub weeks: Vec<Week>,
    pub leaves_home: Option<u32>,
    pub reaches_enemy: Option<u32>,
    pub joined: f64,
    pub lost: f64,
    pub is_stuck: bool,
}

/// One game's records: by the player who moved first, then by player.
type Round = Vec<Vec<Record>>;

impl Played {
    pub(super) fn of(arena: &Arena, rounds: &[Round]) -> Self {
        let seats: Vec<PlayedSeat> =
            (0..arena.world.players.len()).map(|it| seat(arena, rounds, it)).collect();
        let firsts = rounds.iter().flatten().map(|game| game.iter().filter_map(|it| it.reaches_enemy).min());
        let mut played = Self {
            options: arena.options,
            sides: arena.world.sides.iter().map(|side| side.seats.clone()).collect(),
            gap: None,
            meeting_day: median_day(firsts, &arena.options),
            typical: typical(rounds, &seats),
            seats,
        };
        if played.seats.iter().all(|seat| !seat.stuck) {
            played.gap = Some(spread(played.strengths().into_iter(), 0));
        }
        played
    }

    /// Of each side.
    pub fn strengths(&self) -> Vec<u64> {
        let members = |side: &[usize]| Vec::from_iter(self.seats.iter().filter(|it| side.contains(&it.seat)));
        let total =
            |side: &Vec<usize>| members(side).iter().map(|it| it.strength).fold(0, u64::saturating_add);
        self.sides.iter().map(total).collect()
    }
}

impl Record {
    fn strength(&self) -> f64 {
        self.weeks.last().map_or(0.0, |week| week.strength as f64)
    }
}

fn seat(arena: &Arena, rounds: &[Round], player: usize) -> PlayedSeat {
    let games = || rounds.iter().flatten();
    let records = || games().map(|game| &game[player]);
    let lead = |game: &Vec<Record>| {
        let best = game.iter().map(Record::strength).fold(0.0, f64::max);
        let leaders = game.iter().filter(|it| it.strength() == best).count();
        if game[player].strength() == best { 1.0 / leaders as f64 } else { 0.0 }
    };
    let weeks: Vec<Week> = (0..arena.options.weeks as usize).map(|it| week(rounds, player, it)).collect();
    let seat = arena.world.players[player].seat();
    PlayedSeat {
        seat,
        faction: arena.options.factions[seat],
        strength: weeks.last().map_or(0, |week| week.strength),
        leads: libm::round(1000.0 * mean(games().map(lead))) / 1000.0,
        stuck: 2 * records().filter(|it| it.is_stuck).count() > games().count(),
        leaves_home: median_day(records().map(|it| it.leaves_home), &arena.options),
        reaches_enemy: median_day(records().map(|it| it.reaches_enemy), &arena.options),
        joined: mean(records().map(|it| libm::round(it.joined))) as u64,
        lost: mean(records().map(|it| libm::round(it.lost))) as u64,
        weeks,
    }
}

/// The orders of turns are averaged first, since who moves first may decide a race.
fn week(rounds: &[Round], player: usize, week: usize) -> Week {
    type Figure = fn(&Week) -> f64;
    let own =
        |round: &Round, figure: Figure| mean(round.iter().map(|game| figure(&game[player].weeks[week])));
    let all = |round: &Round, figure: Figure| mean(round.iter().flatten().map(|it| figure(&it.weeks[week])));
    let plain = |figure: Figure| libm::round(10.0 * median(rounds.iter().map(|it| own(it, figure)))) / 10.0;
    // Styles and factions differ far more than seats do. So each game gives the seat's share, and not its figure.
    let paired = |figure: Figure| {
        let share = median(rounds.iter().map(|it| own(it, figure) / all(it, figure).max(1.0)));
        (share * median(rounds.iter().map(|it| all(it, figure)))) as u64
    };
    Week {
        week: week as u32 + 1,
        strength: paired(|it| it.strength as f64),
        army: paired(|it| it.army as f64),
        level: plain(|it| it.level),
        income: plain(|it| it.income as f64) as u64,
        mines: plain(|it| it.mines),
        towns: plain(|it| it.towns),
    }
}

fn typical(rounds: &[Round], seats: &[PlayedSeat]) -> (u32, usize) {
    let distance = |game: &[Record]| -> f64 {
        game.iter().zip(seats).map(|(record, seat)| (record.strength() - seat.strength as f64).abs()).sum()
    };
    let games = (0..).zip(rounds).flat_map(|(number, round)| {
        round.iter().enumerate().map(move |(first, game)| (distance(game), (number, first)))
    });
    games.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((0, 0), |(_, game)| game)
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = figures.fold((0.0, 0.0), |(sum, count), figure| (sum + figure, count + 1.0));
    sum / count
}

/// There is at least one.
fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = figures.collect();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

fn median_day(days: impl Iterator<Item = Option<u32>>, options: &Options) -> Option<u32> {
    let day = median(days.map(|day| day.map_or(f64::INFINITY, f64::from)));
    (day <= options.days().into()).then_some(day as u32)
}
