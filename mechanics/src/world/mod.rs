//! A [`Map`] as heroes meet it: the one answer to "where can a hero go, at what cost, past which guards".
//!
//! Each layer is worked out from the one before:
//!
//! 1. the [`Footing`]: which tiles the terrain leaves open, and what a step onto each costs;
//! 2. the [`Board`]: the same with the objects on it. Those that a hero can use are [`Thing`]s;
//! 3. the [`FightGraph`]: the ground that guards part;
//! 4. the [`World`]: for each [`Party`], the walk, the guard Power and the fights on the way to everything.
//!
//! [`Board::moves`] has the rules of a single step, with boats and keys, and [`Board::exit_doors`] those of
//! portals. [`walk`] and [`reach_squarely`] search by them.
//!
//! ```
//! use h5rmg_mechanics::world::{World, walk};
//! use h5rmg_mechanics::{Catalogue, Map, MovePoints, Tile};
//!
//! let map = Map::blank(72);
//! let board = World::of(&map, Catalogue::stock()).ok_or("the planes do not fit")?.board;
//! let [from, to] = [30, 33].map(|x| board.numbering.spot(Tile::new(x, 30, 0)));
//! assert_eq!(walk(&board, [from])[to], MovePoints(300));
//! # Ok::<(), &str>(())
//! ```

mod army;
mod board;
mod cost;
mod fight_graph;
mod flood;
mod footing;
mod handicap;
mod numbering;
mod ownership;
mod party;
#[cfg(test)]
mod tests;
mod thing;
mod voyage;
mod walk;
mod ways;
mod worth;

use std::collections::BTreeMap;

pub use self::army::stacks;
pub use self::board::{Board, mark};
pub use self::cost::{Cost, NEVER};
pub use self::fight_graph::{FightGraph, Node, NodeId, make_set};
pub use self::flood::{Flood, NO_WAY};
pub use self::footing::Footing;
pub use self::numbering::{Numbering, Spot};
pub use self::ownership::Parties;
pub use self::party::Party;
use self::party::Start;
pub use self::thing::{StockKind, Thing, ThingId};
pub use self::voyage::{Crossing, Voyage};
pub use self::walk::{LOOKAHEAD, Means, reach_squarely, walk, walk_by};
pub use self::ways::{Lock, Move};
use crate::catalogue::{Category, Resource};
use crate::map::Object;
use crate::settings::MAX_PLAYERS;
use crate::{Catalogue, Map, Offset, Power, Tile};

/// How to read what the tables and the map leave unsure. What differs between the two hangs on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Likely,
    /// Rough footprints block nothing, and armies that the game rolls have about twice the Power.
    Contrary,
}

/// The board, its graph of fights, and the players on it.
pub struct World<'a> {
    pub map: &'a Map,
    pub catalogue: &'a Catalogue,
    pub board: Board<'a>,
    pub graph: FightGraph,
    /// One for each player who has a town or a hero.
    pub players: Vec<Party>,
    /// What the measures compare: the teams if they are of one size, else the players.
    pub sides: Vec<Party>,
    pub are_teams_even: bool,
    /// One for each player, or none unless all can walk to a shipyard.
    pub voyages: Vec<Voyage>,
    /// The kinds of ground that somebody starts on.
    pub native_grounds: Vec<u8>,
}

impl<'a> World<'a> {
    /// `None` if the planes do not fit the map's size.
    pub fn of(map: &'a Map, catalogue: &'a Catalogue) -> Option<Self> {
        Self::guessed(map, catalogue, Guess::Likely)
    }

    /// [`Self::of`] by either guess.
    pub fn guessed(map: &'a Map, catalogue: &'a Catalogue, guess: Guess) -> Option<Self> {
        let mut board = Board::of(map, catalogue, guess)?;
        let starts = starts(map, &board);
        let doors = starts.values().flat_map(|start| &board.things[start.home].doors);
        let mut native_grounds = doors.map(|&door| board.footing.ground[door]).collect();
        make_set(&mut native_grounds);
        board.footing.make_native(&native_grounds);

        let graph = FightGraph::of(&board);
        let party = |(&seat, &start): (&usize, &Start)| {
            let allies = starts.iter().filter(|(_, other)| other.team == start.team).map(|(&seat, _)| seat);
            Party::of(seat, start, &Vec::from_iter(allies), &board, &graph)
        };
        let players: Vec<Party> = starts.iter().map(party).collect();
        let mut teams: Vec<Party> = Vec::new();
        for player in &players {
            match teams.iter_mut().find(|team| team.team == player.team) {
                Some(team) => team.join(player),
                None => teams.push(player.clone()),
            }
        }
        let are_teams_even = teams.iter().all(|team| team.seats.len() == teams[0].seats.len());
        let sides = if are_teams_even { teams } else { players.clone() };
        let voyages = voyage::voyages(&board, &players);
        Some(Self { voyages, map, catalogue, board, graph, players, sides, are_teams_even, native_grounds })
    }

    pub fn has_enemies(&self) -> bool {
        self.players.iter().any(|player| player.team != self.players[0].team)
    }

    pub fn has_allies(&self) -> bool {
        self.sides.len() < self.players.len() || !self.are_teams_even
    }

    /// The objects without a known footprint.
    pub fn unknown_objects(&self) -> impl Iterator<Item = &'a Object> {
        let objects = self.map.objects.iter().zip(&self.board.entries);
        objects.filter(|(_, entry)| entry.is_none()).map(|(object, _)| object)
    }

    /// The objects whose tiles are only roughly known, with those that they are taken to block.
    pub fn rough_objects(&self) -> impl Iterator<Item = (&'a Object, &'a [Offset])> {
        let objects = self.map.objects.iter().zip(&self.board.entries);
        objects.filter_map(|(object, entry)| Some((object, entry.filter(|it| it.is_rough())?.blocked())))
    }

    /// Whether the other [`Guess`] gives another world.
    pub fn has_guesses(&self) -> bool {
        self.board.things.iter().any(|thing| thing.is_estimated)
            || self.rough_objects().any(|(_, blocked)| !blocked.is_empty())
    }

    pub fn thing(&self, id: ThingId) -> &Thing<'a> {
        &self.board.things[id]
    }

    /// The gate of the party's first town.
    pub fn start(&self, party: &Party) -> Tile {
        self.thing(party.homes[0]).tile()
    }

    /// The starting towns of the other teams.
    pub fn enemy_homes(&self, party: &Party) -> impl Iterator<Item = ThingId> {
        self.players.iter().filter(|player| player.team != party.team).map(|player| player.homes[0])
    }

    /// Guard Power on the cheapest way to a thing, a guard's own included.
    pub fn toll(&self, party: &Party, thing: ThingId) -> Power {
        self.graph.cost_of(thing, &party.tolls)
    }

    /// The same, with the army that waits inside the thing.
    pub fn price(&self, party: &Party, id: ThingId) -> Power {
        let thing = self.thing(id);
        self.toll(party, id) + if thing.guards() { Power::ZERO } else { thing.power }
    }

    /// The player with the fewest fights before a thing, and of those the one with the shortest walk.
    pub fn nearest_player(&self, thing: ThingId) -> Option<&Party> {
        let from = |player: &Party| {
            let (start, tile) = (self.start(player), self.thing(thing).tile());
            let crow = u64::from(start.x.abs_diff(tile.x)) + u64::from(start.y.abs_diff(tile.y));
            (self.graph.cost_of(thing, &player.fights), player.walks[thing], crow)
        };
        self.players.iter().min_by_key(|player| from(player))
    }

    /// The party's nearest mine of a resource.
    pub fn nearest_mine(&self, party: &Party, resource: Resource) -> Option<ThingId> {
        let found = self.board.select(|thing| thing.yields() == Some(resource)).map(|(id, _)| id);
        found.min_by_key(|&id| party.walks[id])
    }
}

/// By seat, for those that have a town or a hero.
fn starts(map: &Map, board: &Board) -> BTreeMap<usize, Start> {
    let mut starts = BTreeMap::new();
    for player in map.players.iter().take(MAX_PLAYERS).filter(|player| player.seat < MAX_PLAYERS) {
        let homes = board
            .select(|it| (it.category == Category::Town || it.roams()) && it.owner() == Some(player.seat));
        if let Some((home, _)) = homes.min_by_key(|(_, it)| (it.roams(), Some(it.index) != player.main_town))
        {
            let team = if map.custom_teams { player.team } else { player.seat };
            starts.insert(player.seat, Start { team, home });
        }
    }
    starts
}
