//! What the map costs one player or team.

use super::{Board, Cost, FightGraph, NO_WAY, Thing, ThingId, walk};
use crate::{MovePoints, Power};

/// A player or a team, and what everything costs it. An impossible cost is [`Cost::NEVER`].
#[derive(Clone)]
pub struct Party {
    pub seats: Vec<usize>,
    pub team: usize,
    /// The starting town of each seat.
    pub homes: Vec<ThingId>,
    /// Movement points to each thing.
    pub walks: Vec<MovePoints>,
    /// The least guard Power on the way to each node.
    pub tolls: Vec<Power>,
    /// The fewest fights on the way to each node.
    pub fights: Vec<u64>,
}

impl Party {
    pub(super) fn of(seat: usize, team: usize, home: ThingId, board: &Board, graph: &FightGraph) -> Self {
        let points = walk(board, board.things[home].doors.iter().copied());
        let walk_to = |thing: &Thing| thing.doors.iter().map(|&door| points[door]).min().unwrap_or(NO_WAY);
        Self {
            seats: vec![seat],
            team,
            homes: vec![home],
            walks: board.things.iter().map(walk_to).collect(),
            tolls: graph.costs_from(home, |toll, guard| toll + board.things[guard].power),
            fights: graph.costs_from(home, |fights, _| fights + 1),
        }
    }

    pub(super) fn join(&mut self, ally: &Self) {
        self.seats.extend(&ally.seats);
        self.homes.extend(&ally.homes);
        keep_least(&mut self.walks, &ally.walks);
        keep_least(&mut self.tolls, &ally.tolls);
        keep_least(&mut self.fights, &ally.fights);
    }

    /// Its first seat.
    pub fn seat(&self) -> usize {
        self.seats[0]
    }
}

fn keep_least<C: Cost>(ours: &mut [C], theirs: &[C]) {
    ours.iter_mut().zip(theirs).for_each(|(ours, &theirs)| *ours = theirs.min(*ours));
}
