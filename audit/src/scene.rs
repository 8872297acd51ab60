//! The board, its regions and the players on it: what every check starts from.

use std::collections::BTreeMap;

use super::board::Board;
use super::regions::{NEVER, NodeId, Regions, make_set};
use super::thing::{Thing, ThingId};
use super::walk::{NO_WAY, walk};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::settings::{MAX_PLAYERS, SEAT_COLOURS};
use h5rmg_mechanics::{Catalogue, Map, Tile};

pub(crate) struct Scene<'a> {
    pub map: &'a Map,
    pub catalogue: &'a Catalogue,
    pub board: Board<'a>,
    pub regions: Regions,
    /// One for each player who has a town.
    pub players: Vec<Party>,
    /// What the measures compare: the teams if they are of one size, else the players.
    pub sides: Vec<Party>,
    pub are_teams_even: bool,
    /// The kinds of ground that somebody starts on.
    pub native_grounds: Vec<u8>,
}

/// A player or a team, and what everything costs it. An impossible cost is [`NEVER`].
#[derive(Clone)]
pub(crate) struct Party {
    pub seats: Vec<usize>,
    pub team: usize,
    /// The starting town of each seat.
    pub homes: Vec<ThingId>,
    /// Movement points to each thing.
    pub walks: Vec<u64>,
    /// The least guard Power on the way to each node.
    pub tolls: Vec<u64>,
    /// The fewest fights on the way to each node.
    pub fights: Vec<u64>,
}

/// A set of parties, by their places in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parties(u8);

impl<'a> Scene<'a> {
    /// `None` if the planes do not fit the map's size.
    pub fn of(map: &'a Map, catalogue: &'a Catalogue) -> Option<Self> {
        let mut board = Board::of(map, catalogue)?;
        let starts = starts(map, &board);
        let doors = starts.values().flat_map(|&(_, home)| &board.things[home].doors);
        let mut native_grounds = doors.map(|&door| board.planes.ground[door]).collect();
        make_set(&mut native_grounds);
        board.planes.make_native(&native_grounds);

        let regions = Regions::of(&board);
        let players: Vec<Party> = starts
            .iter()
            .map(|(&seat, &(team, home))| Party::of(seat, team, home, &board, &regions))
            .collect();
        let mut teams: Vec<Party> = Vec::new();
        for player in &players {
            match teams.iter_mut().find(|team| team.team == player.team) {
                Some(team) => team.join(player),
                None => teams.push(player.clone()),
            }
        }
        let are_teams_even = teams.iter().all(|team| team.seats.len() == teams[0].seats.len());
        let sides = if are_teams_even { teams } else { players.clone() };
        Some(Self { map, catalogue, board, regions, players, sides, are_teams_even, native_grounds })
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
    pub fn toll(&self, party: &Party, thing: ThingId) -> u64 {
        self.regions.cost_of(thing, &party.tolls)
    }

    /// The same, with the army that waits inside the thing.
    pub fn price(&self, party: &Party, id: ThingId) -> u64 {
        let thing = self.thing(id);
        self.toll(party, id).saturating_add(if thing.guards() { 0 } else { thing.power })
    }

    /// Who owns a thing: those who reach it with no more fights than any other, and fewer than some.
    pub fn owners(&self, parties: &[Party], thing: ThingId) -> Parties {
        self.first(parties.iter().map(|party| self.regions.cost_of(thing, &party.fights)))
    }

    pub fn holders(&self, parties: &[Party], node: NodeId) -> Parties {
        self.first(parties.iter().map(|party| party.fights[node]))
    }

    fn first(&self, fights: impl Iterator<Item = u64> + Clone) -> Parties {
        let (least, most) = (fights.clone().min(), fights.clone().max());
        // Teams of unequal size have no common measure beyond the starting areas.
        if least == most || !(self.are_teams_even || least == Some(0)) {
            return Parties::default();
        }
        fights.enumerate().filter(|&(_, count)| Some(count) == least).map(|(place, _)| place).collect()
    }

    /// The player with the fewest fights before a thing, and of those the one with the shortest walk.
    pub fn nearest_player(&self, thing: ThingId) -> Option<&Party> {
        let from = |player: &Party| {
            let (start, tile) = (self.start(player), self.thing(thing).tile());
            let crow = u64::from(start.x.abs_diff(tile.x)) + u64::from(start.y.abs_diff(tile.y));
            (self.regions.cost_of(thing, &player.fights), player.walks[thing], crow)
        };
        self.players.iter().min_by_key(|player| from(player))
    }

    /// The party's nearest object of a kind.
    pub fn nearest(&self, party: &Party, kind: &str) -> Option<ThingId> {
        let found = self.board.select(|thing| thing.id() == kind).map(|(id, _)| id);
        found.min_by_key(|&id| party.walks[id])
    }
}

/// The team and starting town of each seat that has a town.
fn starts(map: &Map, board: &Board) -> BTreeMap<usize, (usize, ThingId)> {
    let mut starts = BTreeMap::new();
    for player in map.players.iter().take(MAX_PLAYERS).filter(|player| player.seat < MAX_PLAYERS) {
        let towns =
            board.select(|thing| thing.category == Category::Town && thing.owner() == Some(player.seat));
        if let Some((home, _)) = towns.min_by_key(|(_, town)| Some(town.index) != player.main_town) {
            starts.insert(player.seat, (if map.custom_teams { player.team } else { player.seat }, home));
        }
    }
    starts
}

impl Party {
    fn of(seat: usize, team: usize, home: ThingId, board: &Board, regions: &Regions) -> Self {
        let points = walk(board, board.things[home].doors.iter().copied());
        let walk_to = |thing: &Thing| {
            let nearest = thing.doors.iter().map(|&door| points[door]).min();
            nearest.filter(|&points| points != NO_WAY).map_or(NEVER, u64::from)
        };
        Self {
            seats: vec![seat],
            team,
            homes: vec![home],
            walks: board.things.iter().map(walk_to).collect(),
            tolls: regions.costs_from(home, |toll, guard| toll.saturating_add(board.things[guard].power)),
            fights: regions.costs_from(home, |fights, _| fights + 1),
        }
    }

    fn join(&mut self, ally: &Self) {
        self.seats.extend(&ally.seats);
        self.homes.extend(&ally.homes);
        let lists = [
            (&mut self.walks, &ally.walks),
            (&mut self.tolls, &ally.tolls),
            (&mut self.fights, &ally.fights),
        ];
        for (ours, theirs) in lists {
            ours.iter_mut().zip(theirs).for_each(|(ours, &theirs)| *ours = theirs.min(*ours));
        }
    }

    pub fn seat(&self) -> usize {
        self.seats[0]
    }
}

impl std::fmt::Display for Party {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let [seat] = self.seats[..] {
            return write!(f, "player {} ({})", seat + 1, SEAT_COLOURS[seat]);
        }
        let numbers: Vec<String> = self.seats.iter().map(|seat| (seat + 1).to_string()).collect();
        write!(f, "the team of players {}", numbers.join("+"))
    }
}

impl Parties {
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
