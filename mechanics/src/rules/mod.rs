//! The rules of Heroes V, as Tribes of the East 3.1 has them.
//!
//! ```
//! use h5rmg_mechanics::rules::{Difficulty, stack};
//!
//! let count = stack::count_after(37, Difficulty::Heroic, 0);
//! assert_eq!((count, stack::size_word(count)), (51, "horde"));
//! ```

pub mod army;
pub mod battle;
pub mod damage;
mod difficulty;
pub mod estimate;
mod float;
pub mod join;
pub mod movement;
pub mod stack;
#[cfg(test)]
mod tests;
mod threat;
pub mod town;

pub use self::difficulty::{Difficulty, Scaling};
pub use self::threat::{THREAT_TOLERANCE, Threat};
use crate::Power;
use crate::catalogue::Creature;

/// Some stacks: which creature, and how many.
pub type Army<'a> = [(&'a Creature, u64)];

/// What the game weighs an army by. The hero does not count.
pub fn power(army: &Army) -> Power {
    army.iter().map(|&(creature, count)| creature.power * count).sum()
}

fn total(army: &Army, each: impl Fn(&Creature) -> u64) -> u64 {
    army.iter().fold(0, |sum, &(creature, count)| sum.saturating_add(each(creature).saturating_mul(count)))
}
