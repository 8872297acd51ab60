//! One stack's turn, with the game's draws in the game's order.

use std::cmp::Ordering;

use super::{Dice, Morale, Striker};

/// What a stack does when it comes up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    /// A stack that only moves has none.
    pub attacker: Option<Striker>,
    /// A target that strikes back.
    pub target: Option<Target>,
    pub is_double: bool,
    pub morale: Morale,
    /// The battle's first stack is not tested for bad morale.
    pub is_first: bool,
    /// Good morale gave this action, so there is no third.
    pub is_extra: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub striker: Striker,
    /// Of one of its creatures.
    pub health: u16,
    /// Of one attacking creature. Without it, all of them survive the retaliation.
    pub attacker_health: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Bad morale costs the turn.
    pub is_frozen: bool,
    /// Of the first blow.
    pub luck: Ordering,
    pub damage: u64,
    pub retaliation: Option<u64>,
    pub second_blow: Option<u64>,
    pub acts_again: bool,
    pub after: Dice,
}

impl Turn {
    pub fn forecast(&self, mut dice: Dice) -> Forecast {
        let is_frozen = !self.is_first && !self.is_extra && self.morale.freezes(&mut dice);
        let (mut luck, mut damage) = (Ordering::Equal, 0);
        let (mut retaliation, mut second_blow) = (None, None);
        let mut is_alive = true;
        if let Some(mut attacker) = self.attacker.filter(|_| !is_frozen) {
            (luck, damage) = blow(attacker, &mut dice);
            let mut has_target = true;
            if let Some(target) = self.target {
                let survivors = target.striker.after(damage, target.health);
                has_target = survivors.count > 0;
                retaliation = has_target.then(|| blow(survivors, &mut dice).1);
                if let Some((hurt, health)) = retaliation.zip(target.attacker_health) {
                    attacker = attacker.after(hurt, health);
                }
            }
            is_alive = attacker.count > 0;
            second_blow = (self.is_double && has_target && is_alive).then(|| blow(attacker, &mut dice).1);
        }
        let acts_again = is_alive && !self.is_extra && self.morale.rouses(&mut dice);
        Forecast { is_frozen, luck, damage, retaliation, second_blow, acts_again, after: dice }
    }
}

fn blow(striker: Striker, dice: &mut Dice) -> (Ordering, u64) {
    let luck = striker.luck.draw(dice);
    let roll = (0..striker.count).map(|_| u64::from(dice.draw(striker.die.least, striker.die.most))).sum();
    (luck, striker.matchup.damage_with(roll, luck))
}
