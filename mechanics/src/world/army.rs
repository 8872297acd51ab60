//! The army that stands in an object, or that the game is likely to roll for it.

use super::{Guess, Thing};
use crate::catalogue::{Category, Creature, Entry};
use crate::map::{Body, Stack};
use crate::{Catalogue, Power};

/// The tier that stands in for a random monster of any tier.
const MIDDLE_TIER: u8 = 4;
/// The game rolls a count of about this many weeks' growth times the root of the tier.
const ROLLED_WEEKS: f64 = 2.5;

impl<'a> Thing<'a> {
    pub(super) fn muster(&mut self, catalogue: &'a Catalogue, guess: Guess) {
        if self.category == Category::Monster {
            let written = self.monster().and_then(|monster| monster.count);
            let up_to = self.monster().map_or(0, |monster| monster.count_up_to);
            let leader = match self.entry {
                Entry::Object(kind) => typical_creature(kind.tier.unwrap_or(MIDDLE_TIER), catalogue),
                Entry::Creature(creature) => Some(creature),
                Entry::Scenery(_) | Entry::Artifact(_) => None,
            };
            self.army.extend(leader.map(|creature| {
                (creature, written.map_or_else(|| likely_count(creature), |count| count.max(1).into()))
            }));
            self.is_estimated =
                matches!(self.entry, Entry::Object(_)) || written.is_none_or(|count| up_to > count);
        }
        for stack in stacks(&self.object.body) {
            match catalogue.creature(&stack.creature) {
                Some(creature) => self.army.push((creature, stack.count.into())),
                None => self.is_estimated |= stack.count > 0,
            }
        }
        self.power = self.army.iter().map(|&(creature, count)| creature.power * count).sum();
        if self.is_estimated && guess == Guess::Contrary {
            // The one counts for an army of which no creature is known.
            self.power = self.power * 2 + Power(1);
        }
    }
}

/// The stacks that an object lists, a monster's first one aside.
pub fn stacks(body: &Body) -> &[Stack] {
    match body {
        Body::Monster(monster) => &monster.others,
        Body::Town(town) => &town.garrison,
        Body::Artifact { army, .. }
        | Body::Mine { army, .. }
        | Body::Garrison { army, .. }
        | Body::Hero { army, .. } => army,
        Body::Static
        | Body::Treasure { .. }
        | Body::Shrine { .. }
        | Body::AbandonedMine
        | Body::Building { .. }
        | Body::Dwelling { .. }
        | Body::Prison { .. }
        | Body::Shipyard { .. }
        | Body::Tent
        | Body::Other => &[],
    }
}

/// The creature nearest to its tier's mean Power.
fn typical_creature(tier: u8, catalogue: &Catalogue) -> Option<&Creature> {
    let peers = catalogue.creatures().iter().filter(move |creature| creature.tier == tier);
    let total: u64 = peers.clone().map(|creature| creature.power.0).sum();
    let mean = total.checked_div(peers.clone().count() as u64)?;
    peers.min_by_key(|creature| creature.power.0.abs_diff(mean))
}

fn likely_count(creature: &Creature) -> u64 {
    let weeks = libm::sqrt(creature.tier.into()) * ROLLED_WEEKS;
    ((weeks * f64::from(creature.weekly_growth)) as u64).max(1)
}
