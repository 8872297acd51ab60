//! The damage of one blow.

use super::float::chop;

/// What each point between attack and defence is worth.
const PER_POINT: f32 = 0.05;
/// What the game adds before it rounds down.
const NUDGE: f32 = 0.0001;

/// What damage is multiplied by when attack exceeds defence by `lead`, which may be negative. There is no cap.
pub fn attack_factor(lead: i64) -> f64 {
    let advantage = chop(1.0 + chop(f64::from(PER_POINT) * lead.unsigned_abs() as f64));
    if lead >= 0 { advantage } else { chop(1.0 / advantage) }
}

/// One stack strikes another.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub count: u64,
    /// One creature's damage, between its least and its most.
    pub roll: f64,
    /// The striker's attack less the target's defence, heroes included.
    pub lead: i64,
    /// One each for a shooter in melee, a shot at long range and a shot across a wall.
    pub halvings: u8,
    /// 2 for good luck, 0.5 for bad, else 1.
    pub luck: f64,
}

impl Blow {
    pub fn damage(self) -> u64 {
        let halved = libm::ldexp(1.0, -i32::from(self.halvings));
        let factors = [self.roll, attack_factor(self.lead), halved, self.luck];
        let product = factors.into_iter().fold(self.count as f64, |product, factor| chop(product * factor));
        (chop(product + f64::from(NUDGE)) as u64).max(1)
    }
}
