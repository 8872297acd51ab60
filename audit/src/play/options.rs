//! How a map is to be played, and why it cannot be.

use h5rmg_mechanics::choices;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::rules::stack::LONGEST_GAME_WEEKS;
use h5rmg_mechanics::settings::{Edition, Faction, MAX_PLAYERS};
use serde::Serialize;

choices! {
    /// How well the bot fights.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Skill as "skill" {
        Novice = "novice",
        Average = "average",
        #[default]
        Good = "good",
        Master = "master",
    }
}

impl Skill {
    /// The bot's army fights like one so many times as large that is left to the battle model.
    pub(super) fn factor(self) -> f64 {
        self.pick([1.0, 1.5, 2.25, 3.5])
    }
}

/// How to play a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Options {
    pub weeks: u32,
    pub difficulty: Difficulty,
    pub skill: Skill,
    /// Each has its own style and dice, and is played once for each seat that can move first.
    pub games: u32,
    /// By seat. The seats without one share a faction, which changes from game to game.
    #[serde(skip)]
    pub factions: [Option<Faction>; MAX_PLAYERS],
}

impl Options {
    pub const MOST_WEEKS: u32 = LONGEST_GAME_WEEKS;
    pub const MOST_GAMES: u32 = 1000;

    pub(super) fn days(&self) -> u32 {
        7 * self.weeks
    }

    pub(super) fn check(&self, edition: Edition) -> Result<(), Unplayable> {
        if !(1..=Self::MOST_WEEKS).contains(&self.weeks) {
            return Err(Unplayable::Weeks);
        } else if !(1..=Self::MOST_GAMES).contains(&self.games) {
            return Err(Unplayable::Games);
        }
        let too_new = self.factions.iter().flatten().find(|faction| faction.edition() > edition);
        too_new.map_or(Ok(()), |&faction| Err(Unplayable::Faction { faction, edition }))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            weeks: 8,
            difficulty: Difficulty::default(),
            skill: Skill::default(),
            games: 24,
            factions: [None; MAX_PLAYERS],
        }
    }
}

/// Why no game can begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    Weeks,
    Games,
    Faction { faction: Faction, edition: Edition },
    WrongPlanes,
    NoPlayers,
    Crowded { things: usize, most: usize },
}
