//! Whether a neutral army joins, flees or fights.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Army, power, total};
use crate::catalogue::Creature;
use crate::map::{Courage, Mood};
use crate::settings::{Edition, Faction};
use crate::{Power, choices};

/// The roll that sets how much stronger the hero must be, in tenths of the mood's factor.
const THRESHOLD_ROLLS: RangeInclusive<u32> = 40..=100;
/// The roll that is held against the join chance.
const JOIN_ROLLS: RangeInclusive<u32> = 1..=100;

/// Points of join chance, in percent.
const KINSHIP_BONUS: i64 = 5;
const DIPLOMACY_BONUS: i64 = 10;
const SPECIALIST_BONUS: i64 = 20;

/// How far a hero has taken diplomacy. The Crown of Leadership does nothing without the perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diplomacy {
    #[default]
    None = 0,
    Perk = 1,
    PerkAndCrown = 2,
}

impl Diplomacy {
    /// The most that a hero can have in an edition.
    pub fn best_in(edition: Edition) -> Self {
        if edition >= Edition::Toe { Self::PerkAndCrown } else { Self::Perk }
    }
}

choices! {
    /// How a meeting ends.
    pub enum Reaction as "reaction" {
        JoinFree = "join_free",
        JoinPaid = "join_paid",
        Flee = "flee",
        Fight = "fight",
    }
}

/// What a hero and a monster have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Affinity {
    /// All the monsters are good, or all evil, as the hero is.
    pub alignment: bool,
    /// All are of the hero's faction.
    pub faction: bool,
    /// All are of the line that the hero specialises in.
    pub specialist: bool,
    /// The monster's stacks.
    pub stacks: usize,
    /// Of those, the ones whose creature the hero has too.
    pub held: usize,
    /// The ones of which the hero has an upgrade.
    pub upgrade_held: usize,
}

impl Affinity {
    pub fn between(
        faction: Option<Faction>,
        specialty: Option<&Creature>,
        army: &Army,
        monster: &Army,
    ) -> Self {
        let all = |test: &dyn Fn(&Creature) -> bool| monster.iter().all(|(theirs, _)| test(theirs));
        let matched = |test: fn(&Creature, &Creature) -> bool| {
            monster.iter().filter(|(theirs, _)| army.iter().any(|(ours, _)| test(ours, theirs))).count()
        };
        Self {
            alignment: faction.is_some()
                && all(&|theirs| theirs.faction.map(is_good) == faction.map(is_good)),
            faction: faction.is_some() && all(&|theirs| theirs.faction == faction),
            specialist: specialty.is_some_and(|line| all(&|theirs| theirs.base_id == line.base_id)),
            stacks: monster.len(),
            held: matched(|ours, theirs| ours.id == theirs.id),
            upgrade_held: matched(|ours, theirs| ours.upgrade > 0 && ours.base_id == *theirs.id),
        }
    }

    /// That of a hero who is made for this monster: of its faction, a specialist, with its creatures and
    /// their upgrades.
    fn best_for(monster: &Army) -> Self {
        let first = monster.first().map(|&(first, _)| first).filter(|first| first.faction.is_some());
        let has_upgrade = |creature: &Creature| creature.upgrade == 0 && creature.faction.is_some();
        Self {
            upgrade_held: monster.iter().filter(|(creature, _)| has_upgrade(creature)).count(),
            ..Self::between(first.and_then(|first| first.faction), first, monster, monster)
        }
    }
}

fn is_good(faction: Faction) -> bool {
    matches!(faction, Faction::Haven | Faction::Sylvan | Faction::Academy | Faction::Fortress)
}

/// The chance, in percent, that the monsters offer to join a hero who is strong enough.
pub fn chance(mood: Mood, diplomacy: Diplomacy, affinity: Affinity) -> u32 {
    let base = match mood {
        Mood::Friendly => 10,
        Mood::Aggressive => 5,
        Mood::Hostile => 0,
        Mood::Wild => -5,
    };
    let share = |stacks: usize| KINSHIP_BONUS * stacks as i64 / affinity.stacks.max(1) as i64;
    let percent = base
        + KINSHIP_BONUS * (i64::from(affinity.alignment) + i64::from(affinity.faction))
        + share(affinity.held)
        + share(affinity.upgrade_held)
        + DIPLOMACY_BONUS * diplomacy as i64
        + SPECIALIST_BONUS * i64::from(affinity.specialist);
    percent.clamp(0, 100) as u32
}

/// The best chance, from 0 to 1, that any diplomat of the edition has of an offer from this monster.
pub fn best_chance(monster: &Army, mood: Mood, courage: Courage, edition: Edition) -> f64 {
    match courage {
        Courage::AlwaysJoin => 1.0,
        Courage::AlwaysFight => 0.0,
        Courage::CanFleeJoin => {
            f64::from(chance(mood, Diplomacy::best_in(edition), Affinity::best_for(monster))) / 100.0
        }
    }
}

/// Whether a diplomat can draw an offer from this monster with an army of any strength.
pub fn weak_diplomat_can_buy(mood: Mood, courage: Courage) -> bool {
    match courage {
        Courage::AlwaysJoin => true,
        Courage::AlwaysFight => false,
        Courage::CanFleeJoin => Bands::new(mood, Diplomacy::PerkAndCrown).join_from == 0.0,
    }
}

/// What the monsters ask for joining. It is nothing in the Week of Diplomacy.
pub fn price(monster: &Army, diplomacy: Diplomacy) -> u64 {
    total(monster, |creature| creature.gold_cost.into()).saturating_mul(3 - diplomacy as u64)
}

/// The hero's army Power over the monsters'. A Courtier's counts a tenth more for each level.
pub fn ratio(army: Power, monster: Power, courtier_level: u32) -> f64 {
    army.as_f64() * (10.0 + f64::from(courtier_level)) / (10.0 * monster.as_f64().max(1.0))
}

/// The experience for letting the monsters run.
pub fn flight_experience(monster: &Army) -> u64 {
    total(monster, |creature| creature.experience.into()) / 2
}

/// How many of an undead stack join Markal, whatever their courage.
pub fn joining_the_heir(hero_level: u32, count: u64) -> u64 {
    let percent = 2 * (u64::from(hero_level) + 25);
    count.saturating_mul(percent).saturating_add(50) / 100
}

/// The Power that a hero needs for `ratio` against this monster.
pub fn power_for(ratio: f64, monster: &Army, courtier_level: u32) -> Power {
    /// Keeps a product that is whole on paper from being rounded up.
    const SLACK: f64 = 1.0 - 1e-14;
    Power((ratio * power(monster).as_f64() * 10.0 / (10.0 + f64::from(courtier_level)) * SLACK).ceil() as u64)
}

/// The ratios of Power at which a monster's answers change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bands {
    /// From here on it may offer to join for gold.
    pub join_from: f64,
    /// From here on it may flee, or join for free.
    pub flee_from: f64,
    /// From here on it never attacks.
    pub flee_always: f64,
}

impl Bands {
    pub fn new(mood: Mood, diplomacy: Diplomacy) -> Self {
        let (paid, free) = thresholds(mood, diplomacy, *THRESHOLD_ROLLS.start());
        let (_, flee_always) = thresholds(mood, diplomacy, *THRESHOLD_ROLLS.end());
        Self { join_from: paid.max(0.0), flee_from: free, flee_always }
    }
}

/// The ratios from which a paid offer and a free one are possible. Each is a single division of whole
/// numbers, so that a ratio exactly on a threshold counts as reaching it.
fn thresholds(mood: Mood, diplomacy: Diplomacy, roll: u32) -> (f64, f64) {
    let mood_tenths = match mood {
        Mood::Friendly => 5,
        Mood::Aggressive => 10,
        Mood::Hostile => 15,
        Mood::Wild => 20,
    };
    let (tenths, roll) = (f64::from(mood_tenths - 2 * diplomacy as i32), f64::from(roll));
    ((tenths * tenths * roll - 3000.0) / (100.0 * tenths), tenths * roll / 100.0)
}

/// A hero walks up to a monster.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub courage: Courage,
    pub mood: Mood,
    pub diplomacy: Diplomacy,
    /// See [`ratio`].
    pub ratio: f64,
    /// See [`chance`].
    pub chance: u32,
    pub price: u64,
    /// What the player has.
    pub gold: u64,
}

/// The chance of each outcome, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Odds {
    pub join_free: f64,
    pub join_paid: f64,
    pub flee: f64,
    pub fight: f64,
}

impl Odds {
    /// The odds of outcomes that are all equally likely.
    pub fn among(outcomes: impl IntoIterator<Item = Reaction>) -> Self {
        let mut tally = [0_u32; 4];
        for outcome in outcomes {
            tally[outcome as usize] += 1;
        }
        let all = f64::from(tally.iter().sum::<u32>().max(1));
        let [join_free, join_paid, flee, fight] = tally.map(|times| f64::from(times) / all);
        Self { join_free, join_paid, flee, fight }
    }
}

impl Meeting {
    /// The game rolls `threshold_roll` from 40 to 100 and `join_roll` from 1 to 100.
    pub fn outcome(&self, threshold_roll: u32, join_roll: u32) -> Reaction {
        let (paid, free) = thresholds(self.mood, self.diplomacy, threshold_roll);
        let offers = join_roll <= self.chance;
        match self.courage {
            Courage::AlwaysJoin => Reaction::JoinFree,
            Courage::AlwaysFight => Reaction::Fight,
            Courage::CanFleeJoin if self.ratio >= free && offers => Reaction::JoinFree,
            Courage::CanFleeJoin if self.ratio >= free => Reaction::Flee,
            Courage::CanFleeJoin if self.ratio < paid || !offers || self.gold < self.price => Reaction::Fight,
            Courage::CanFleeJoin if self.price == 0 => Reaction::JoinFree,
            Courage::CanFleeJoin => Reaction::JoinPaid,
        }
    }

    /// Exact, over every pair of rolls.
    pub fn odds(&self) -> Odds {
        Odds::among(
            THRESHOLD_ROLLS.flat_map(|first| JOIN_ROLLS.map(move |second| self.outcome(first, second))),
        )
    }
}
