//! The zones as the tiles show them: the graph of fights with its pockets pruned.

mod tree;

use self::tree::{Passage, Tree};
use crate::causes::{Seats, ZoneAt};
use crate::{FoundLink, FoundZone, ZoneGraph};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::world::{NEVER, NodeId, Party, Spot, ThingId, World, make_set, mark};

/// Ground of up to this many tiles, with no town and no claim, is a pocket or part of a passage.
const LARGEST_POCKET: u64 = 40;

pub(crate) type ZoneIndex = usize;

pub(crate) struct Zoning {
    /// The land that each zone is.
    pub lands: Vec<NodeId>,
    /// An open tile near the middle of each zone.
    pub middles: Vec<Tile>,
    /// For each zone, what lies in it and its pockets, guards included and portals aside.
    pub contents: Vec<Vec<ThingId>>,
    pub passages: Vec<Passage>,
    /// For each thing, the guard that stands last on the way to it from its zone.
    pub keepers: Vec<Option<ThingId>>,
    /// For each node, the zone that it is or hangs from.
    pub zone_of: Vec<Option<ZoneIndex>>,
}

/// Which zones are twins.
pub(crate) struct Orbits {
    /// Twin zones have the same number.
    pub numbers: Vec<u32>,
    /// How many twins of each object a zone holds: more than one where players share it.
    pub cells: Vec<usize>,
}

impl Zoning {
    pub fn of(world: &World) -> Self {
        let lands = zone_lands(world);
        let tree = Tree::grow(world, &lands);
        let passages = tree.passages(world, &lands);
        let mut in_passage = vec![false; world.board.things.len()];
        passages.iter().flat_map(|passage| &passage.guards).for_each(|&guard| in_passage[guard] = true);

        let mut contents = vec![Vec::new(); lands.len()];
        let mut keepers = vec![None; world.board.things.len()];
        for (id, _) in world.board.select(|thing| thing.category != Category::Portal) {
            let places = world.graph.access[id].iter().filter(|&&node| tree.zone_of[node].is_some());
            let Some(&node) = places.min_by_key(|&&node| tree.keepers[node].is_some()) else { continue };
            keepers[id] = tree.keepers[node].filter(|&keeper| keeper != id);
            if let Some(zone) = tree.zone_of[node].filter(|_| !in_passage[id]) {
                contents[zone].push(id);
            }
        }
        let zones = Self { lands, middles: Vec::new(), contents, passages, keepers, zone_of: tree.zone_of };
        Self { middles: zones.find_middles(world), ..zones }
    }

    /// The zone in which a town stands.
    pub fn of_town(&self, world: &World, town: ThingId) -> Option<ZoneIndex> {
        world.graph.lands_of(town).find_map(|land| self.zone_of[land])
    }

    pub fn value(&self, world: &World, zone: ZoneIndex) -> u64 {
        self.contents[zone].iter().map(|&id| world.thing(id).value).sum()
    }

    /// A zone as a cause names it.
    pub fn locate(&self, world: &World, zone: ZoneIndex) -> ZoneAt {
        ZoneAt { tile: self.middles[zone], player: self.nearest_player(world, zone).map(Seats::of) }
    }

    /// The player with the fewest fights before a zone, if one alone has.
    fn nearest_player<'s>(&self, world: &'s World, zone: ZoneIndex) -> Option<&'s Party> {
        let fights = |player: &Party| player.fights[self.lands[zone]];
        let fewest = world.players.iter().map(fights).min()?;
        let mut nearest = world.players.iter().filter(|player| fights(player) == fewest);
        nearest.next().filter(|_| nearest.next().is_none())
    }

    /// Visits the tiles of all zones, their pockets aside.
    pub fn each_tile(&self, world: &World, mut visit: impl FnMut(ZoneIndex, Spot, Tile)) {
        let numbering = world.board.numbering;
        let mut zone_of_land = vec![None; world.graph.nodes.len()];
        self.lands.iter().enumerate().for_each(|(zone, &land)| zone_of_land[land] = Some(zone));
        for first in (0..numbering.count()).step_by(numbering.size) {
            let row = numbering.tile(first);
            for (x, spot) in (0..).zip(first..first + numbering.size) {
                if let Some(zone) = world.graph.land_at(spot).and_then(|land| zone_of_land[land]) {
                    visit(zone, spot, Tile { x, ..row });
                }
            }
        }
    }

    fn find_middles(&self, world: &World) -> Vec<Tile> {
        let mut centres = vec![(0_i64, 0_i64); self.lands.len()];
        self.each_tile(world, |zone, _, tile| {
            centres[zone].0 += i64::from(tile.x);
            centres[zone].1 += i64::from(tile.y);
        });
        for (centre, &land) in centres.iter_mut().zip(&self.lands) {
            let area = world.graph.nodes[land].area.max(1) as i64;
            *centre = (centre.0 / area, centre.1 / area);
        }
        let mut best = vec![(i64::MAX, Tile::default()); self.lands.len()];
        self.each_tile(world, |zone, _, tile| {
            let distance =
                (i64::from(tile.x) - centres[zone].0).pow(2) + (i64::from(tile.y) - centres[zone].1).pow(2);
            if distance < best[zone].0 {
                best[zone] = (distance, tile);
            }
        });
        best.into_iter().map(|(_, tile)| tile).collect()
    }

    pub fn graph(&self, world: &World, orbits: Option<&Orbits>) -> ZoneGraph {
        let is_sea = |zone: usize| world.board.has(world.board.numbering.spot(self.middles[zone]), mark::SEA);
        let zone = |(zone, &land): (ZoneIndex, &NodeId)| {
            let starts =
                world.players.iter().filter(|player| self.of_town(world, player.homes[0]) == Some(zone));
            let towns = self.contents[zone].iter().filter(|&&id| world.thing(id).category == Category::Town);
            FoundZone {
                tile: self.middles[zone],
                area: world.graph.nodes[land].area,
                orbit: orbits.map(|orbits| orbits.numbers[zone] as usize),
                starts: starts.map(Party::seat).collect(),
                nearest: self.nearest_player(world, zone).map(Party::seat),
                towns: towns.count() as u64,
                value: self.value(world, zone),
                sea: is_sea(zone),
            }
        };
        let link = |passage: &Passage| FoundLink {
            zones: passage.zones,
            tile: passage
                .guards
                .first()
                .map_or(self.middles[passage.zones[0]], |&guard| world.thing(guard).tile()),
            power: passage.power.0,
            portal: passage.is_portal,
            one_way: passage.is_one_way,
            beach: passage.zones.into_iter().any(is_sea),
            garrison: passage.guards.iter().any(|&guard| world.thing(guard).category == Category::Garrison),
        };
        ZoneGraph {
            zones: self.lands.iter().enumerate().map(zone).collect(),
            links: self.passages.iter().map(link).collect(),
        }
    }
}

/// The lands that somebody reaches and that are large, have a town, or have a claim of the manifest's.
fn zone_lands(world: &World) -> Vec<NodeId> {
    let graph = &world.graph;
    let large = (0..graph.nodes.len()).filter(|&node| graph.nodes[node].area > LARGEST_POCKET);
    let towns =
        world.board.select(|thing| thing.category == Category::Town).flat_map(|(id, _)| graph.lands_of(id));
    let claims = world.map.manifest.iter().flat_map(|manifest| &manifest.zones);
    let claimed = claims.filter_map(|claim| graph.land_at(world.board.numbering.find(claim.tile)?));
    let mut lands: Vec<NodeId> = large.chain(towns).chain(claimed).collect();
    make_set(&mut lands);
    lands.retain(|&land| world.players.iter().any(|player| player.fights[land] != NEVER));
    lands
}
