//! What the map costs one player or team.

use super::{Board, Cost, FightGraph, Means, NO_WAY, Spot, Thing, ThingId, walk_by};
use crate::{MovePoints, Power};

/// A seat's team and home.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub team: usize,
    pub home: ThingId,
}

/// A player or a team, and what everything costs it. An impossible cost is [`Cost::NEVER`].
#[derive(Clone)]
pub struct Party {
    pub seats: Vec<usize>,
    pub team: usize,
    /// The starting town of each seat; for a seat without a town, its first hero.
    pub homes: Vec<ThingId>,
    /// Where heroes set out from on the first day: the homes, and the heroes placed on the map.
    pub origins: Vec<ThingId>,
    /// The garrisons that its team holds, and so passes without a fight; sorted.
    held: Vec<ThingId>,
    /// Movement points to each thing.
    pub walks: Vec<MovePoints>,
    /// The least guard Power on the way to each node.
    pub tolls: Vec<Power>,
    /// The fewest fights on the way to each node.
    pub fights: Vec<u64>,
}

impl Party {
    /// `allies` are the seats of its team, its own included.
    pub(super) fn of(seat: usize, start: Start, allies: &[usize], board: &Board, graph: &FightGraph) -> Self {
        let heroes = board.select(|thing| thing.roams() && thing.owner() == Some(seat)).map(|(id, _)| id);
        let held = board.select(|it| it.guards() && it.owner().is_some_and(|owner| allies.contains(&owner)));
        let mut party = Self {
            seats: vec![seat],
            team: start.team,
            homes: vec![start.home],
            origins: [start.home].into_iter().chain(heroes).collect(),
            held: held.map(|(id, _)| id).collect(),
            walks: Vec::new(),
            tolls: Vec::new(),
            fights: Vec::new(),
        };
        party.walks = party.walks_by(board, Means::Earned);
        party.tolls = party.costs(graph, |toll, guard| toll + board.things[guard].power);
        party.fights = party.costs(graph, |fights, _| fights + 1);
        party
    }

    /// The tiles that its heroes set out from.
    pub fn first_tiles(&self, board: &Board) -> impl Iterator<Item = Spot> {
        self.origins.iter().flat_map(|&origin| board.things[origin].doors.iter().copied())
    }

    /// Movement points to each thing.
    pub fn walks_by(&self, board: &Board, means: Means) -> Vec<MovePoints> {
        let points = walk_by(board, self.first_tiles(board), means);
        let walk_to = |thing: &Thing| thing.doors.iter().map(|&door| points[door]).min().unwrap_or(NO_WAY);
        board.things.iter().map(walk_to).collect()
    }

    /// The least cost of its way to each node. `pass` gives the cost after a guard that it must fight.
    pub fn costs<C: Cost>(&self, graph: &FightGraph, pass: impl Fn(C, ThingId) -> C) -> Vec<C> {
        graph.costs_from(&self.origins, |cost, guard| {
            if self.held.binary_search(&guard).is_ok() { cost } else { pass(cost, guard) }
        })
    }

    pub(super) fn join(&mut self, ally: &Self) {
        self.seats.extend(&ally.seats);
        self.homes.extend(&ally.homes);
        self.origins.extend(&ally.origins);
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
