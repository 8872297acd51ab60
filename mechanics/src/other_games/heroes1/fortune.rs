//! Luck and morale: their odds, and the draws that decide them. At 0 points nothing is drawn.

use std::cmp::Ordering;

use super::Dice;

const LUCK_DIE: u16 = 12;
const GOOD_MORALE_DIE: u16 = 24;
const BAD_MORALE_DIE: u16 = 12;
/// The computer's stack is spared bad morale once in so many times.
const SPARED_DIE: u16 = 4;

/// From -3 to 3 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Luck(pub i8);

impl Luck {
    pub fn good(self) -> f64 {
        f64::from(self.0.max(0)) / f64::from(LUCK_DIE)
    }

    /// The game's test is strict here, so -1 never strikes.
    pub fn bad(self) -> f64 {
        f64::from((-1 - self.0).max(0)) / f64::from(LUCK_DIE)
    }

    pub(super) fn draw(self, dice: &mut Dice) -> Ordering {
        let points = u16::from(self.0.unsigned_abs());
        match self.0 {
            1.. if dice.draw(1, LUCK_DIE) <= points => Ordering::Greater,
            ..=-1 if dice.draw(1, LUCK_DIE) < points => Ordering::Less,
            _ => Ordering::Equal,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Morale {
    /// From -3 to 3.
    pub points: i8,
    /// The stack is the computer's, or neutral.
    pub is_computers: bool,
}

impl Morale {
    /// The chance of one more action.
    pub fn good(self) -> f64 {
        f64::from(self.points.max(0)) / f64::from(GOOD_MORALE_DIE)
    }

    /// The chance that the turn is lost.
    pub fn bad(self) -> f64 {
        let spared = if self.is_computers { 1.0 / f64::from(SPARED_DIE) } else { 0.0 };
        f64::from(self.points.min(0).unsigned_abs()) / f64::from(BAD_MORALE_DIE) * (1.0 - spared)
    }

    pub(super) fn rouses(self, dice: &mut Dice) -> bool {
        self.points > 0 && dice.draw(1, GOOD_MORALE_DIE) <= self.points.unsigned_abs().into()
    }

    pub(super) fn freezes(self, dice: &mut Dice) -> bool {
        self.points < 0
            && dice.draw(1, BAD_MORALE_DIE) <= self.points.unsigned_abs().into()
            && !(self.is_computers && dice.draw(1, SPARED_DIE) == 1)
    }
}
