//! Whose ground and things are whose.

use super::{NodeId, Party, ThingId, World};
use crate::settings::MAX_PLAYERS;

/// A set of parties, by their places in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parties(u8);

impl Parties {
    /// Those with no more fights than any other, and fewer than some.
    pub fn nearest(fights: impl Iterator<Item = u64> + Clone) -> Self {
        let (least, most) = (fights.clone().min(), fights.clone().max());
        let first = fights.enumerate().filter(|&(_, count)| Some(count) == least && least != most);
        first.map(|(place, _)| place).collect()
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..MAX_PLAYERS).filter(move |place| self.0 >> place & 1 == 1)
    }

    pub fn only(self) -> Option<usize> {
        self.places().next().filter(|_| self.0.is_power_of_two())
    }
}

impl FromIterator<usize> for Parties {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |bits, place| bits | 1 << place))
    }
}

impl World<'_> {
    /// Who owns a thing: those who reach it with no more fights than any other, and fewer than some.
    pub fn owners(&self, parties: &[Party], thing: ThingId) -> Parties {
        self.first(parties.iter().map(|party| self.graph.cost_of(thing, &party.fights)))
    }

    /// The same for a land or a guard.
    pub fn holders(&self, parties: &[Party], node: NodeId) -> Parties {
        self.first(parties.iter().map(|party| party.fights[node]))
    }

    fn first(&self, fights: impl Iterator<Item = u64> + Clone) -> Parties {
        // Teams of unequal size have no common measure beyond the starting areas.
        let is_compared = self.are_teams_even || fights.clone().any(|count| count == 0);
        if is_compared { Parties::nearest(fights) } else { Parties::default() }
    }
}
