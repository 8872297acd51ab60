//! Heroes III: whether a wandering stack joins.

use std::ops::RangeInclusive;

use crate::choices;
use crate::rules::join::{Odds, Reaction};

choices! {
    /// What a map says of a stack. The game draws the stack's hostility from it.
    pub enum Disposition as "disposition" {
        Compliant = "compliant",
        Friendly = "friendly",
        Aggressive = "aggressive",
        Hostile = "hostile",
        Savage = "savage",
    }
}

impl Disposition {
    pub fn hostilities(self) -> RangeInclusive<i32> {
        match self {
            Self::Compliant => -4..=-4,
            Self::Friendly => 1..=7,
            Self::Aggressive => 1..=10,
            Self::Hostile => 4..=10,
            Self::Savage => 10..=10,
        }
    }
}

choices! {
    /// A hero's Diplomacy.
    pub enum Skill as "skill level" {
        None = "0" | "none",
        Basic = "1" | "basic",
        Advanced = "2" | "advanced",
        Expert = "3" | "expert",
    }
}

choices! {
    /// How many of the hero's troops are of the stack's kind, upgrades included.
    pub enum Similar as "share of similar troops" {
        None = "0" | "none",
        Some = "1" | "some",
        Most = "2" | "most",
    }
}

impl Similar {
    /// By head count. A tie is not a majority.
    pub fn counted(same: u64, others: u64) -> Self {
        match same {
            0 => Self::None,
            _ if same <= others => Self::Some,
            _ => Self::Most,
        }
    }
}

/// The game's figure for a third.
const THIRD: f64 = 0.333;

/// A hero's strength, over the stack's, as a score from -3 to 11.
fn strength_score(ratio: f64) -> i32 {
    match ratio {
        7.0.. => 11,
        1.0.. => (2.0 * (ratio - 1.0)) as i32,
        0.5.. => -1,
        THIRD.. => -2,
        _ => -3,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Diplomat {
    pub skill: Skill,
    pub similar: Similar,
}

impl Diplomat {
    fn charm(self) -> i32 {
        self.skill as i32 + self.similar as i32
    }

    /// `ratio` is the hero's strength over the stack's.
    pub fn outcome(self, hostility: i32, ratio: f64) -> Reaction {
        let impression = strength_score(ratio) + self.charm();
        match self.offer(hostility) {
            _ if impression < hostility => Reaction::Fight,
            Some(offer) => offer,
            None if impression > hostility => Reaction::Flee,
            None => Reaction::Fight,
        }
    }

    /// How the stack joins a hero who is strong enough, if it ever does.
    pub fn offer(self, hostility: i32) -> Option<Reaction> {
        match hostility - 1 - self.charm() {
            ..=0 => Some(Reaction::JoinFree),
            beyond if beyond <= self.skill as i32 => Some(Reaction::JoinPaid),
            _ => None,
        }
    }

    /// What the hero's strength has to overcome. Twice the ratio needed, from 1 up.
    pub fn resistance(self, hostility: i32) -> i32 {
        hostility - self.charm() + 2
    }

    /// The least ratio at which the stack does not fight: it joins, or else it flees.
    pub fn ratio_needed(self, hostility: i32) -> f64 {
        match self.resistance(hostility) + i32::from(self.offer(hostility).is_none()) {
            ..0 => 0.0,
            0 => THIRD,
            halves => f64::from(halves) / 2.0,
        }
    }

    /// Over hostilities that are all equally likely.
    pub fn odds(self, hostilities: RangeInclusive<i32>, ratio: f64) -> Odds {
        Odds::among(hostilities.map(|hostility| self.outcome(hostility, ratio)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_needed_is_where_the_fighting_stops() {
        for (&skill, &similar) in Skill::ALL.iter().flat_map(|a| Similar::ALL.iter().map(move |b| (a, b))) {
            let hero = Diplomat { skill, similar };
            for hostility in -4..=10 {
                let needed = hero.ratio_needed(hostility);
                assert_eq!(hero.outcome(hostility, needed), hero.offer(hostility).unwrap_or(Reaction::Flee));
                assert!(needed == 0.0 || hero.outcome(hostility, needed - 0.001) == Reaction::Fight);
            }
        }
    }
}
