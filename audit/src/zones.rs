//! The zones as the tiles show them: the graph of fights with its pockets pruned.

use std::collections::{BTreeSet, VecDeque};
use std::iter;

use super::findings::Note;
use super::planes::Spot;
use super::regions::{NEVER, NodeId, make_set};
use super::scene::{Party, Scene};
use super::thing::ThingId;
use super::{Link, Zone, ZoneGraph};
use crate::bare::Power;
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::Category;

/// Ground of up to this many tiles, with no town and no claim, is a pocket or part of a passage.
const LARGEST_POCKET: u64 = 40;
/// No passage has more nodes on one side, and no node of it more neighbours. It bounds the work on any map.
const LONGEST_PASSAGE: usize = 24;

pub(crate) type ZoneId = usize;

pub(crate) struct Zones {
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
    pub zone_of: Vec<Option<ZoneId>>,
}

/// A way between two zones.
pub(crate) struct Passage {
    pub zones: [ZoneId; 2],
    /// None only behind a one-way portal.
    pub guards: Vec<ThingId>,
    pub power: Power,
    pub is_portal: bool,
}

/// Every node that is no zone hangs from the nearest one.
struct Tree {
    neighbours: Vec<Vec<NodeId>>,
    zone_of: Vec<Option<ZoneId>>,
    parents: Vec<Option<NodeId>>,
    keepers: Vec<Option<ThingId>>,
}

impl Zones {
    pub fn of(scene: &Scene) -> Self {
        let lands = zone_lands(scene);
        let tree = Tree::grow(scene, &lands);
        let passages = tree.passages(scene, &lands);
        let mut in_passage = vec![false; scene.board.things.len()];
        passages.iter().flat_map(|passage| &passage.guards).for_each(|&guard| in_passage[guard] = true);

        let mut contents = vec![Vec::new(); lands.len()];
        let mut keepers = vec![None; scene.board.things.len()];
        for (id, _) in scene.board.select(|thing| thing.category != Category::Portal) {
            let places = scene.regions.access[id].iter().filter(|&&node| tree.zone_of[node].is_some());
            let Some(&node) = places.min_by_key(|&&node| tree.keepers[node].is_some()) else { continue };
            keepers[id] = tree.keepers[node].filter(|&keeper| keeper != id);
            if let Some(zone) = tree.zone_of[node].filter(|_| !in_passage[id]) {
                contents[zone].push(id);
            }
        }
        let zones = Self { lands, middles: Vec::new(), contents, passages, keepers, zone_of: tree.zone_of };
        Self { middles: zones.find_middles(scene), ..zones }
    }

    /// The zone in which a town stands.
    pub fn of_town(&self, scene: &Scene, town: ThingId) -> Option<ZoneId> {
        scene.regions.lands_of(town).find_map(|land| self.zone_of[land])
    }

    pub fn value(&self, scene: &Scene, zone: ZoneId) -> u64 {
        self.contents[zone].iter().map(|&id| scene.thing(id).value).sum()
    }

    /// A zone, its tile and the player nearest to it, as the subject of a sentence.
    pub fn name(&self, scene: &Scene, zone: ZoneId) -> String {
        match self.nearest_player(scene, zone) {
            Some(player) => format!("the zone at {} near {player}", self.middles[zone]),
            None => format!("the shared zone at {}", self.middles[zone]),
        }
    }

    pub fn note(&self, scene: &Scene, zone: ZoneId, text: String) -> Note {
        let note = Note::new(text).at(self.middles[zone]);
        self.nearest_player(scene, zone).into_iter().fold(note, Note::of)
    }

    /// The player with the fewest fights before a zone, if one alone has.
    fn nearest_player<'s>(&self, scene: &'s Scene, zone: ZoneId) -> Option<&'s Party> {
        let fights = |player: &Party| player.fights[self.lands[zone]];
        let fewest = scene.players.iter().map(fights).min()?;
        let mut nearest = scene.players.iter().filter(|player| fights(player) == fewest);
        nearest.next().filter(|_| nearest.next().is_none())
    }

    /// Visits the tiles of all zones, their pockets aside.
    pub fn each_tile(&self, scene: &Scene, mut visit: impl FnMut(ZoneId, Spot, Tile)) {
        let frame = scene.board.frame;
        let mut zone_of_land = vec![None; scene.regions.nodes.len()];
        self.lands.iter().enumerate().for_each(|(zone, &land)| zone_of_land[land] = Some(zone));
        for first in (0..frame.len()).step_by(frame.size) {
            let row = frame.tile(first);
            for (x, spot) in (0..).zip(first..first + frame.size) {
                if let Some(zone) = scene.regions.land_at(spot).and_then(|land| zone_of_land[land]) {
                    visit(zone, spot, Tile { x, ..row });
                }
            }
        }
    }

    fn find_middles(&self, scene: &Scene) -> Vec<Tile> {
        let mut centres = vec![(0_i64, 0_i64); self.lands.len()];
        self.each_tile(scene, |zone, _, tile| {
            centres[zone].0 += i64::from(tile.x);
            centres[zone].1 += i64::from(tile.y);
        });
        for (centre, &land) in centres.iter_mut().zip(&self.lands) {
            let area = scene.regions.nodes[land].area.max(1) as i64;
            *centre = (centre.0 / area, centre.1 / area);
        }
        let mut best = vec![(i64::MAX, Tile::default()); self.lands.len()];
        self.each_tile(scene, |zone, _, tile| {
            let distance =
                (i64::from(tile.x) - centres[zone].0).pow(2) + (i64::from(tile.y) - centres[zone].1).pow(2);
            if distance < best[zone].0 {
                best[zone] = (distance, tile);
            }
        });
        best.into_iter().map(|(_, tile)| tile).collect()
    }

    pub fn graph(&self, scene: &Scene, orbits: Option<&[u32]>) -> ZoneGraph {
        let zone = |(zone, &land): (ZoneId, &NodeId)| {
            let starts =
                scene.players.iter().filter(|player| self.of_town(scene, player.homes[0]) == Some(zone));
            let towns = self.contents[zone].iter().filter(|&&id| scene.thing(id).category == Category::Town);
            Zone {
                tile: self.middles[zone],
                area: scene.regions.nodes[land].area,
                orbit: orbits.map(|orbits| orbits[zone] as usize),
                starts: starts.map(Party::seat).collect(),
                nearest: self.nearest_player(scene, zone).map(Party::seat),
                towns: towns.count() as u64,
                value: self.value(scene, zone),
            }
        };
        let link = |passage: &Passage| Link {
            zones: passage.zones,
            tile: passage
                .guards
                .first()
                .map_or(self.middles[passage.zones[0]], |&guard| scene.thing(guard).tile()),
            power: passage.power,
            portal: passage.is_portal,
        };
        ZoneGraph {
            zones: self.lands.iter().enumerate().map(zone).collect(),
            links: self.passages.iter().map(link).collect(),
        }
    }
}

/// The lands that somebody reaches and that are large, have a town, or have a claim of the manifest's.
fn zone_lands(scene: &Scene) -> Vec<NodeId> {
    let regions = &scene.regions;
    let large = (0..regions.nodes.len()).filter(|&node| regions.nodes[node].area > LARGEST_POCKET);
    let towns =
        scene.board.select(|thing| thing.category == Category::Town).flat_map(|(id, _)| regions.lands_of(id));
    let claims = scene.map.manifest.iter().flat_map(|manifest| &manifest.zones);
    let claimed = claims.filter_map(|claim| regions.land_at(scene.board.frame.spot(claim.tile, 0)?));
    let mut lands: Vec<NodeId> = large.chain(towns).chain(claimed).collect();
    make_set(&mut lands);
    lands.retain(|&land| scene.players.iter().any(|player| player.fights[land] != NEVER));
    lands
}

impl Tree {
    fn grow(scene: &Scene, lands: &[NodeId]) -> Self {
        let nodes = &scene.regions.nodes;
        let mut neighbours: Vec<Vec<NodeId>> = nodes.iter().map(|node| node.next.clone()).collect();
        for (from, node) in nodes.iter().enumerate() {
            node.next.iter().for_each(|&to| neighbours[to].push(from));
        }
        neighbours.iter_mut().for_each(make_set);
        let (mut zone_of, mut parents) = (vec![None; nodes.len()], vec![None; nodes.len()]);
        let mut keepers = vec![None; nodes.len()];
        lands.iter().enumerate().for_each(|(zone, &land)| zone_of[land] = Some(zone));
        let mut queue: VecDeque<NodeId> = lands.iter().copied().collect();
        while let Some(node) = queue.pop_front() {
            for &next in &neighbours[node] {
                if zone_of[next].is_none() {
                    (zone_of[next], parents[next]) = (zone_of[node], Some(node));
                    keepers[next] = nodes[next].guard.or(keepers[node]);
                    queue.push_back(next);
                }
            }
        }
        Self { neighbours, zone_of, parents, keepers }
    }

    /// The nodes on the way from one to its zone, that zone aside.
    fn chain(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let chain = iter::successors(Some(node), |&node| self.parents[node]);
        chain.take_while(|&node| self.parents[node].is_some()).take(LONGEST_PASSAGE)
    }

    /// A passage is where two zones' branches touch. Of those that share a node, the shortest counts.
    fn passages(&self, scene: &Scene, lands: &[NodeId]) -> Vec<Passage> {
        let mut ways: Vec<(Vec<NodeId>, [ZoneId; 2])> = Vec::new();
        for (node, neighbours) in
            self.neighbours.iter().enumerate().filter(|&(it, _)| self.parents[it].is_some())
        {
            let mut ends: Vec<(ZoneId, NodeId)> = (neighbours.iter().take(LONGEST_PASSAGE))
                .filter(|&&end| self.parents[end] != Some(node))
                .filter_map(|&end| Some((self.zone_of[end]?, end)))
                .collect();
            ends.sort_by_key(|&(zone, end)| (zone, self.chain(end).count()));
            ends.dedup_by_key(|(zone, _)| *zone);
            for (place, &(first, a)) in ends.iter().enumerate() {
                for &(second, b) in &ends[place + 1..] {
                    ways.push((self.chain(a).chain([node]).chain(self.chain(b)).collect(), [first, second]));
                }
            }
        }
        for (first, &land) in lands.iter().enumerate() {
            let direct = self.neighbours[land].iter().filter_map(|end| lands.binary_search(end).ok());
            ways.extend(direct.filter(|&second| first < second).map(|second| (Vec::new(), [first, second])));
        }
        ways.sort_by_key(|(nodes, _)| nodes.len());
        let mut used = BTreeSet::new();
        ways.retain(|(nodes, zones)| {
            let is_new = nodes.iter().all(|&node| !used.contains(&(*zones, node)));
            used.extend(nodes.iter().filter(|_| is_new).map(|&node| (*zones, node)));
            is_new
        });
        let passage = |(way, zones): (Vec<NodeId>, [ZoneId; 2])| {
            let nodes = || way.iter().map(|&node| &scene.regions.nodes[node]);
            let guards: Vec<ThingId> = nodes().filter_map(|node| node.guard).collect();
            let power = guards.iter().map(|&guard| scene.thing(guard).power).fold(0, Power::saturating_add);
            Passage {
                zones,
                is_portal: guards.is_empty() || nodes().any(|node| node.has_portal),
                guards,
                power,
            }
        };
        ways.into_iter().map(passage).collect()
    }
}
