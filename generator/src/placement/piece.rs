//! The shapes that are placed: buildings, towns, heaps and guarded pockets.
//!
//! A piece is drawn with its front, the free tile from which it is approached, at (0, 0), and reaches north.

use std::sync::Arc;

use h5rmg_mechanics::catalogue::{Category, Grade, ObjectKind};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::{Facing, Offset};

/// The guard's zone ends just short of the front, so that a road may pass there.
pub const GUARD: Offset = Offset::new(0, 2);
const MOUTH: Offset = Offset::new(0, 3);

/// What a piece needs a tile to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Free now and for good.
    Front,
    Door,
    Built,
    /// A pickup in the open.
    Heap,
    /// The guard's tile and the one before it.
    Lane,
    /// In the guard's zone, beside the lane.
    Flank,
    /// Walkable ground behind the guard, or round a town.
    Floor,
    Wall,
    /// Under the hole that a model cuts in the ground: no other object may stand here.
    Yard,
    /// Not in another guard's zone.
    Calm,
}

impl Need {
    pub const ALL: [Self; 10] = [
        Self::Front,
        Self::Door,
        Self::Built,
        Self::Heap,
        Self::Lane,
        Self::Flank,
        Self::Floor,
        Self::Wall,
        Self::Yard,
        Self::Calm,
    ];
}

/// An object that has no place yet.
#[derive(Clone, Debug)]
pub struct Item {
    pub href: Arc<str>,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub struct Piece {
    pub tiles: Vec<(Offset, Need)>,
    /// The building, if there is one, comes first.
    pub items: Vec<(Offset, Facing, Item)>,
    /// Where the walk to the piece ends.
    pub goal: Offset,
    pub is_guarded: bool,
}

/// One guard can seal one door only.
pub fn can_be_guarded(kind: &ObjectKind) -> bool {
    kind.active.len() == 1
        && !(kind.category == Category::Dwelling && kind.tier.is_some_and(|tier| tier != 2 && tier != 3))
}

impl Piece {
    /// A building in the open.
    pub fn building(kind: &ObjectKind, body: Body) -> Self {
        let mut piece = Self::default();
        piece.claim(Offset::new(0, 0), Need::Front);
        piece.add_building(kind, body, Offset::new(0, 1));
        if kind.category == Category::Dwelling {
            // One faction's dwelling has its door a tile further along.
            piece.claim(Offset::new(1, 0), Need::Front);
        }
        piece
    }

    /// A town of any faction on the tiles of the random one. The game may shift it by a tile, so a
    /// ring round it stays clear, and no way depends on that ring.
    pub fn town(shape: &ObjectKind, kind: &ObjectKind, body: Body) -> Self {
        let mut piece = Self::default();
        for front in [(0, 0), (-1, 0), (1, 0), (0, -1)] {
            piece.claim(Offset::new(front.0, front.1), Need::Front);
        }
        let door = Offset::new(0, 2);
        piece.add_building(shape, Body::Static, door);
        piece.surround(|need| matches!(need, Need::Built | Need::Door), Need::Floor);
        let own_door = kind.active.first().copied().unwrap_or_default();
        let origin = Offset::new(door.x - own_door.x, door.y - own_door.y);
        piece.items = vec![(origin, Facing::default(), Item { href: kind.href.clone(), body })];
        piece
    }

    /// Overgrows the tiles of a town's piece that its faction's smaller footprint leaves open.
    pub fn fill_out(&mut self, kind: &ObjectKind) {
        let origin = self.items.first().map(|&(origin, ..)| origin).unwrap_or_default();
        for (at, need) in self.tiles.iter_mut().filter(|(_, need)| *need == Need::Built) {
            if kind.blocked.iter().all(|&tile| origin + tile != *at) {
                *need = Need::Wall;
            }
        }
    }

    /// Pickups side by side in the open.
    pub fn heaps(items: Vec<Item>) -> Self {
        let mut piece = Self { goal: Offset::new(0, 1), ..Self::default() };
        piece.claim(Offset::new(0, 0), Need::Front);
        for (item, (x, y)) in items.into_iter().zip([(0, 1), (1, 1), (0, 2), (-1, 1)]) {
            piece.claim(Offset::new(x, y), Need::Heap);
            piece.items.push((Offset::new(x, y), Facing::default(), item));
        }
        piece
    }

    /// A portal in the open, with so wide a mouth that one hero cannot cork it.
    pub fn portal(kind: &ObjectKind, body: Body) -> Self {
        let mut piece = Self::building(kind, body);
        piece.tiles.retain(|&(at, need)| need != Need::Yard || at.y != 0 || at.x.abs() > 1);
        [-1, 1].into_iter().for_each(|x| _ = piece.claim(Offset::new(x, 0), Need::Front));
        piece
    }

    /// The same behind a guard. Its door lies outside the guard's zone.
    pub fn guarded_portal(kind: &ObjectKind, body: Body) -> Self {
        let mut piece = Self::pocket();
        piece.add_building(kind, body, MOUTH + Offset::new(0, 1));
        for x in [0, -1, 1] {
            piece.claim(MOUTH + Offset::new(x, 0), Need::Floor);
            piece.claim(GUARD + Offset::new(x, 0), Need::Lane);
            piece.claim(Offset::new(x, 1), Need::Lane);
        }
        piece.seal(kind.grade <= Grade::Twin);
        piece
    }

    /// A building behind a guard, with up to two pickups in its yard.
    pub fn guarded(kind: &ObjectKind, body: Body, heaps: Vec<Item>) -> Self {
        let mut piece = Self::pocket();
        let has_yard = !heaps.is_empty();
        piece.add_building(kind, body, MOUTH + Offset::new(0, has_yard.into()));
        if has_yard {
            piece.claim(MOUTH, Need::Floor);
        }
        for (item, side) in heaps.into_iter().zip([-1, 1]) {
            let at = MOUTH + Offset::new(side, 0);
            if piece.claim(at, Need::Floor) {
                piece.items.push((at, Facing::default(), item));
            }
        }
        // What the game swaps, or what was only measured, is never part of a wall.
        let is_solid = kind.grade <= Grade::Twin && kind.category != Category::Dwelling;
        piece.seal(is_solid);
        piece
    }

    /// An empty pocket behind a guard. `floor` is counted from its mouth, and ends with the deepest tile.
    pub fn hoard(floor: &[Offset]) -> Self {
        let mut piece = Self::pocket();
        for &tile in floor {
            piece.goal = MOUTH + tile;
            piece.claim(piece.goal, Need::Floor);
        }
        piece.seal(true);
        piece
    }

    /// The pocket with pickups on its floor. The first is the best, and lies deepest.
    pub fn holding(&self, items: Vec<Item>) -> Self {
        let floor = self.tiles.iter().rev().filter(|(_, need)| *need == Need::Floor);
        let items = floor.zip(items).map(|(&(at, _), item)| (at, Facing::default(), item)).collect();
        Self { items, ..self.clone() }
    }

    /// The building's place and definition, if the piece has one.
    pub fn main_building(&self) -> Option<(Offset, &Arc<str>)> {
        let has_a_door = self.tiles.iter().any(|&(_, need)| need == Need::Door);
        self.items.first().filter(|_| has_a_door).map(|(at, _, item)| (*at, &item.href))
    }

    /// Where a walk to the piece may end.
    pub fn goals(&self) -> impl Iterator<Item = Offset> {
        self.tiles.iter().filter(|&&(at, need)| need == Need::Door || at == self.goal).map(|&(at, _)| at)
    }

    fn pocket() -> Self {
        let tiles =
            vec![(Offset::new(0, 0), Need::Front), (Offset::new(0, 1), Need::Lane), (GUARD, Need::Lane)];
        Self { tiles, is_guarded: true, ..Self::default() }
    }

    /// Gives a tile a need unless it has one.
    fn claim(&mut self, at: Offset, need: Need) -> bool {
        let is_new = self.tiles.iter().all(|&(other, _)| other != at);
        if is_new {
            self.tiles.push((at, need));
        }
        is_new
    }

    /// Turns the building so that its first door looks south, and puts that door at `door`.
    fn add_building(&mut self, kind: &ObjectKind, body: Body, door: Offset) {
        let own_door = kind.active.first().copied().unwrap_or_default();
        let looks_out = |facing: &Facing| {
            let before = |steps: i32| own_door.turned(*facing) + Offset::new(0, -steps);
            kind.blocked
                .iter()
                .chain(&kind.active)
                .all(|tile| (1..=3).all(|steps| tile.turned(*facing) != before(steps)))
        };
        let facing = Facing::ALL.into_iter().find(looks_out).unwrap_or_default();
        let turned_door = own_door.turned(facing);
        let origin = Offset::new(door.x - turned_door.x, door.y - turned_door.y);
        let place = |tile: Offset| origin + tile.turned(facing);
        self.tiles.extend(kind.active.iter().map(|&tile| (place(tile), Need::Door)));
        self.tiles.extend(kind.blocked.iter().map(|&tile| (place(tile), Need::Built)));
        if let [low, high] = kind.hole[..] {
            let hole = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Offset::new(x, y)));
            let is_guarded = self.is_guarded;
            hole.filter(|_| !is_guarded).for_each(|tile| _ = self.claim(place(tile), Need::Yard));
        }
        self.items.push((origin, facing, Item { href: kind.href.clone(), body }));
        self.goal = door;
    }

    /// Gives every unclaimed neighbour of the chosen tiles a need.
    fn surround(&mut self, chosen: impl Fn(Need) -> bool, need: Need) {
        let inner: Vec<Offset> = self.tiles.iter().filter(|(_, it)| chosen(*it)).map(|&(at, _)| at).collect();
        for tile in inner {
            Offset::around().for_each(|step| _ = self.claim(tile + step, need));
        }
    }

    /// Walls in what lies behind the guard, so that no step leads there except through the guard's zone.
    fn seal(&mut self, building_is_solid: bool) {
        for flank in [(-1, -1), (1, -1), (-1, 0), (1, 0)] {
            self.claim(GUARD + Offset::new(flank.0, flank.1), Need::Flank);
        }
        let needs_wall =
            |need| matches!(need, Need::Door | Need::Floor) || (need == Need::Built && !building_is_solid);
        self.surround(needs_wall, Need::Wall);
        self.surround(|need| matches!(need, Need::Flank | Need::Lane), Need::Calm);
    }
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Catalogue;

    use super::*;

    #[test]
    fn every_step_out_of_a_pocket_is_watched_by_its_guard() {
        let buildings =
            Catalogue::stock().objects().iter().filter(|it| !it.blocked.is_empty() && can_be_guarded(it));
        for kind in buildings.filter(|it| it.category != Category::Town) {
            let piece = Piece::guarded(kind, Body::Static, Vec::new());
            let inside = piece.tiles.iter().filter(|(_, need)| matches!(need, Need::Door | Need::Floor));
            for step in inside.flat_map(|&(at, _)| Offset::around().map(move |step| at + step)) {
                let need = piece.tiles.iter().find(|&&(at, _)| at == step).map(|&(_, need)| need);
                assert!(need.is_some_and(|need| !matches!(need, Need::Front | Need::Calm)), "{}", kind.id);
            }
        }
    }
}
