//! Which tiles are open, and what stands where.

use std::collections::BTreeMap;

use super::footing::{CLOSED, NATIVE_STEP};
use super::ways::Locks;
use super::{Footing, Guess, Numbering, Spot, Thing, ThingId};
use crate::catalogue::{Category, Entry, Role};
use crate::map::{Body, Object};
use crate::{Catalogue, Map};

/// What covers a tile, and what a walker must know of it. Bits to ask [`Board::has`] for.
pub mod mark {
    pub const SCENERY: u16 = 1;
    pub const BUILDING: u16 = 1 << 1;
    pub const COVERED_TWICE: u16 = 1 << 2;
    /// Closed by scenery alone, and open in the planes.
    pub const SOFT: u16 = 1 << 3;
    pub const DOOR: u16 = 1 << 4;
    pub const SHARED_DOOR: u16 = 1 << 5;
    /// A building's door ends a route.
    pub const DEAD_END: u16 = 1 << 6;
    pub const PORTAL: u16 = 1 << 7;
    /// Open water by the planes, with no bridge over it.
    pub const WATER: u16 = 1 << 8;
    /// Water that some boat can get to.
    pub const SEA: u16 = 1 << 9;
    pub const BRIDGE: u16 = 1 << 10;
    /// One of a border guard's tiles.
    pub const GATE: u16 = 1 << 11;
    /// The door of a tent or a shipyard.
    pub const UNLOCKS: u16 = 1 << 12;
    /// Some step from it is no plain one, so ask [`Board::moves`](super::Board::moves).
    pub const THRESHOLD: u16 = 1 << 13;
}

/// The terrain with the objects on it.
pub struct Board<'a> {
    pub numbering: Numbering,
    /// With the objects' tiles closed.
    pub footing: Footing<'a>,
    pub(super) marks: Vec<u16>,
    pub things: Vec<Thing<'a>>,
    /// What each of the map's objects is; `None` if its footprint is not known.
    pub entries: Vec<Option<Entry<'a>>>,
    /// Lists of portals that are the exits of others.
    pub exit_lists: Vec<Vec<ThingId>>,
    /// The list of exits behind each door that is marked as a portal's.
    pub portal_doors: BTreeMap<Spot, usize>,
    pub(super) locks: Locks,
}

impl<'a> Board<'a> {
    /// `None` if the planes do not fit the map's size.
    pub(super) fn of(map: &'a Map, catalogue: &'a Catalogue, guess: Guess) -> Option<Self> {
        let footing = Footing::of(map, catalogue)?;
        let mut board = Self {
            numbering: footing.numbering,
            marks: vec![0; footing.numbering.count()],
            footing,
            things: Vec::new(),
            entries: entries(map, catalogue),
            exit_lists: Vec::new(),
            portal_doors: BTreeMap::new(),
            locks: Locks::default(),
        };
        board.footing.water.iter().for_each(|&spot| board.marks[spot] |= mark::WATER);
        for (index, object) in map.objects.iter().enumerate() {
            let Some(entry) = board.entries[index] else { continue };
            let thing = Thing::new(index, object, entry, catalogue, guess);
            let cover = if thing.is_some() { mark::BUILDING } else { mark::SCENERY };
            let is_gate = thing.as_ref().is_some_and(|thing| thing.is(Role::BorderGuard));
            let blocked = if guess == Guess::Contrary && entry.is_rough() { &[] } else { entry.blocked() };
            let numbering = board.numbering;
            for spot in object.tiles(blocked).filter_map(|tile| numbering.find(tile)) {
                board.cover(spot, cover);
                // A border guard vanishes before its key.
                if !is_gate {
                    board.footing.step[spot] = CLOSED;
                }
            }
            let deck = object.tiles(entry.passable());
            deck.filter_map(|tile| numbering.find_inside(tile, map.border.clamp(1, map.size)))
                .for_each(|spot| board.bridge(spot));
            thing.into_iter().for_each(|thing| board.add(thing));
        }
        board.pair_portals();
        board.find_ways();
        Some(board)
    }

    #[inline]
    pub fn is_open(&self, spot: Spot) -> bool {
        self.footing.step[spot] != CLOSED
    }

    /// Whether a tile has any of the [`mark`]s.
    #[inline]
    pub fn has(&self, spot: Spot, marks: u16) -> bool {
        self.marks[spot] & marks != 0
    }

    /// The doors that a list of exits lets a hero out of.
    pub fn exit_doors(&self, list: usize) -> impl Iterator<Item = Spot> {
        self.exit_lists[list].iter().flat_map(|&exit| self.things[exit].doors.iter().copied())
    }

    /// The things that pass a test, with their ids.
    pub fn select(&self, test: impl Fn(&Thing<'a>) -> bool) -> impl Iterator<Item = (ThingId, &Thing<'a>)> {
        self.things.iter().enumerate().filter(move |(_, thing)| test(thing))
    }

    fn cover(&mut self, spot: Spot, cover: u16) {
        let again = if self.has(spot, mark::SCENERY | mark::BUILDING) { mark::COVERED_TWICE } else { 0 };
        let soft = if self.is_open(spot) { mark::SOFT } else { 0 };
        self.marks[spot] |= cover | again | soft;
        if self.has(spot, mark::BUILDING) {
            self.marks[spot] &= !mark::SOFT;
        }
    }

    fn bridge(&mut self, spot: Spot) {
        self.marks[spot] = self.marks[spot] & !mark::WATER | mark::BRIDGE;
        if !self.is_open(spot) && !self.has(spot, mark::SCENERY | mark::BUILDING) {
            self.footing.step[spot] = NATIVE_STEP;
        }
    }

    fn add(&mut self, mut thing: Thing<'a>) {
        let doors =
            thing.object.tiles(thing.entry.active()).filter_map(|tile| self.numbering.find_inside(tile, 1));
        thing.doors = doors.collect();
        for &door in thing.doors.iter().filter(|_| !thing.roams()) {
            let shared = if self.has(door, mark::DOOR) { mark::SHARED_DOOR } else { 0 };
            self.marks[door] |= mark::DOOR | shared | if thing.can_be_passed() { 0 } else { mark::DEAD_END };
        }
        self.things.push(thing);
    }

    fn pair_portals(&mut self) {
        let group = |thing: &Thing| if let Body::Building { group } = thing.object.body { group } else { 0 };
        let mut lists = BTreeMap::new();
        for (id, portal) in self.things.iter().enumerate().filter(|(_, it)| it.category == Category::Portal) {
            let list = *lists.entry((group(portal), portal.role())).or_insert(self.exit_lists.len());
            self.exit_lists.resize_with(lists.len(), Vec::new);
            self.exit_lists[list].push(id);
        }
        for (id, portal) in self.things.iter_mut().enumerate() {
            let list = portal.leads_to().and_then(|role| lists.get(&(group(portal), Some(role))));
            portal.exits = list.copied().filter(|&list| self.exit_lists[list] != [id]);
            let Some(list) = portal.exits else { continue };
            for &door in &portal.doors {
                self.marks[door] |= mark::PORTAL;
                self.portal_doors.insert(door, list);
            }
        }
    }
}

/// Objects of one kind mostly share one allocation of their href, so its address saves hashing the text.
fn entries<'a>(map: &Map, catalogue: &'a Catalogue) -> Vec<Option<Entry<'a>>> {
    const SLOTS: usize = 1021;
    let mut recent = vec![(0, None); SLOTS];
    let entry = |object: &Object| {
        if let Body::Hero { .. } = object.body {
            return catalogue.with_role(Role::PlacedHero).map(Entry::Object);
        }
        let address = object.href.as_ptr().addr();
        let slot = &mut recent[address % SLOTS];
        if slot.0 != address {
            *slot = (address, catalogue.entry(&object.href).filter(|entry| entry.has_footprint()));
        }
        slot.1
    };
    map.objects.iter().map(entry).collect()
}
