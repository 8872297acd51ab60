//! A template expanded for one game: what the generator builds.
//!
//! The plane is cut into equal **shares**, one for each [`Motion`] of the [`Symmetry`]. Every zone orbit
//! has one **cell** in each share. A player's own zone is one cell; a zone that a team or everybody shares
//! is several cells with no wall between them. So everything is decided once and built once per share.

use h5rmg_mechanics::catalogue::ArtifactClass;
use h5rmg_mechanics::map::TownBuilding;
use h5rmg_mechanics::settings::{Faction, Terrain, Water};
use petgraph::unionfind::UnionFind;

pub use crate::findings::Change;
pub use crate::planning::{OFFING, STRAIT, key_colour};
pub use crate::template::LinkKind;

/// One of the equal wedges of the plane, numbered anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Share(pub usize);

/// A turn or a reflection of the plane, numbered as the share that it carries the first one onto.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Motion(pub usize);

impl Motion {
    pub const NONE: Self = Self(0);
}

impl Share {
    pub const FIRST: Self = Self(0);

    /// The motion that carries the first share onto this one.
    pub fn motion(self) -> Motion {
        Motion(self.0)
    }
}

/// The turns about the map's centre, and perhaps the reflections, that leave the zone graph as it is.
///
/// With reflections, `Motion(2n)` turns by `n` steps, and `Motion(2n - 1)` reflects in the x axis and then
/// does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Steps in a full turn; 1 where nothing turns.
    pub turns: usize,
    pub reflects: bool,
}

impl Symmetry {
    /// The number of shares, and of motions.
    pub fn order(self) -> usize {
        if self.reflects { 2 * self.turns } else { self.turns }
    }

    pub fn shares(self) -> impl Iterator<Item = Share> + Clone {
        (0..self.order()).map(Share)
    }

    pub fn motions(self) -> impl Iterator<Item = Motion> + Clone {
        (0..self.order()).map(Motion)
    }

    pub fn is_reflection(self, motion: Motion) -> bool {
        self.reflects && motion.0 % 2 == 1
    }

    /// By how many steps the motion turns, after any reflection.
    pub fn turn_of(self, motion: Motion) -> usize {
        if self.reflects { motion.0.div_ceil(2) % self.turns } else { motion.0 }
    }

    /// The motion that does `inner` and then `outer`.
    pub fn compose(self, outer: Motion, inner: Motion) -> Motion {
        let steps = if self.is_reflection(outer) { self.order() - inner.0 } else { inner.0 };
        Motion((outer.0 + steps) % self.order())
    }

    pub fn inverse(self, motion: Motion) -> Motion {
        if self.is_reflection(motion) { motion } else { Motion((self.order() - motion.0) % self.order()) }
    }

    /// The share that lies a step from `from`, as whoever stands in `from` sees it.
    pub fn beyond(self, from: Share, step: Motion) -> Share {
        Share(self.compose(from.motion(), step).0)
    }

    /// The step for which `to` is [`beyond`](Self::beyond) `from`.
    pub fn step_between(self, from: Share, to: Share) -> Motion {
        self.compose(self.inverse(from.motion()), to.motion())
    }

    /// The motion that carries the ground of `from` onto that of `to`.
    pub fn carrying(self, from: Share, to: Share) -> Motion {
        self.compose(to.motion(), self.inverse(from.motion()))
    }
}

/// A zone of the expanded graph, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ZoneId(pub usize);

/// A zone orbit's ground in one share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// An index into [`Plan::zones`].
    pub orbit: usize,
    pub share: Share,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Its order is the number of players, or 1 for a graph without symmetry.
    pub symmetry: Symmetry,
    pub zones: Vec<ZoneOrbit>,
    pub links: Vec<LinkOrbit>,
    /// Where each seat starts.
    pub starts: Vec<Cell>,
    /// What the host should know was changed or left out to suit the game.
    pub notes: Vec<Change>,
}

/// A full set of twin zones. Sizes and counts are those of one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct ZoneOrbit {
    pub name: String,
    /// The zone that each share's cell belongs to.
    pub zones: Vec<ZoneId>,
    /// For each share, the seat whose faction its towns follow; none where a zone is shared.
    pub owners: Vec<Option<usize>>,
    pub floor: u8,
    /// The cell's part of its floor, relative to the other cells there.
    pub size: f64,
    /// Worth per tile: 1 for a start, about 3 for the next zone, 5 or more for a prize.
    pub richness: f64,
    /// Left to the generator if none.
    pub terrain: Option<Terrain>,
    /// A start's own town is the first.
    pub towns: usize,
    /// The object id of each mine. A start's include its sawmill and ore pit. `None` is one of the four
    /// rare kinds, which the generator picks so that a share gets them all.
    pub mines: Vec<Option<String>>,
    /// Mines whose kind differs from cell to cell. Each entry is one more mine in every cell, with the
    /// object id for each share.
    pub dealt_mines: Vec<Vec<String>>,
    /// The tier of each dwelling.
    pub dwellings: Vec<u8>,
    /// Object or artifact ids, one for each copy that the cell must hold.
    pub required: Vec<String>,
    /// Object or artifact ids that the cell must not hold.
    pub forbidden: Vec<String>,
    /// A factor on the guards inside the zone; 1 is usual.
    pub monsters: f64,
    /// Exactly so many, and none by chance. Left to the generator if none; so too banks and artifacts.
    pub chests: Option<usize>,
    pub banks: Option<usize>,
    /// The class of each artifact.
    pub artifacts: Option<Vec<ArtifactClass>>,
    /// Of the zone's neutral towns.
    pub faction: Option<Faction>,
    /// What every town in the zone starts with, prerequisites included, one entry a kind. Empty is the usual.
    pub buildings: Vec<TownBuilding>,
    /// Of each neutral town, in the points of a link's guard. 0 is no garrison.
    pub garrison: Option<f64>,
    /// It has no site: it is whatever the land leaves.
    pub is_sea: bool,
}

/// A full set of twin links. A share's twin joins its cell of `from` to the cell of `to` a `step` beyond.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkOrbit {
    pub from: usize,
    pub to: usize,
    pub step: Motion,
    /// The shares that have it. Teams leave some out, and so does a link that is its own reflection.
    pub built: Vec<bool>,
    pub kind: LinkKind,
    /// The guard's strength as the game's own templates count it: about 3 out of a start, 12 to an enemy,
    /// 20 to a prize. 0 is no guard.
    pub guard: f64,
    /// The template gave the guard's figure. A default is not stated, nor is a link that planning adds.
    pub is_stated: bool,
    /// It joins allies, so the generator keeps its guard weak.
    pub allied: bool,
}

impl LinkOrbit {
    /// The shares that have it.
    pub fn shares(&self) -> impl Iterator<Item = Share> + Clone + '_ {
        (0..self.built.len()).filter(|&share| self.built[share]).map(Share)
    }
}

impl Plan {
    pub fn zone_of(&self, cell: Cell) -> ZoneId {
        self.zones[cell.orbit].zones[cell.share.0]
    }

    /// The shared zones that lie inside other shared zones: each nest's orbits, from the outermost ring to
    /// the core. A zone is nested when it borders only zones that everybody shares.
    pub fn nests(&self) -> Vec<Vec<usize>> {
        // A lone line of reflection has room for shared zones side by side.
        if self.symmetry.turns == 1 {
            return Vec::new();
        }
        let is_everybodys = |orbit: usize| {
            let zones = &self.zones[orbit].zones;
            zones.len() > 1 && !self.zones[orbit].is_sea && zones.iter().all(|&zone| zone == zones[0])
        };
        let neighbours = |orbit: usize| {
            let links = self.links.iter().filter(|link| link.kind.needs_border());
            let ends = links.flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
            let is_beside = move |to: usize| to != orbit && self.zones[to].floor == self.zones[orbit].floor;
            ends.filter(move |&[from, to]| from == orbit && is_beside(to)).map(|[_, to]| to)
        };
        let is_inner = |orbit: usize| is_everybodys(orbit) && neighbours(orbit).all(is_everybodys);
        let mut nests: Vec<Vec<usize>> = Vec::new();
        for outer in (0..self.zones.len()).filter(|&orbit| is_everybodys(orbit) && !is_inner(orbit)) {
            let mut nest = vec![outer];
            while let Some(inner) = neighbours(nest[nest.len() - 1])
                .find(|orbit| is_inner(*orbit) && !nests.iter().flatten().chain(&nest).any(|it| it == orbit))
            {
                nest.push(inner);
            }
            nests.extend((nest.len() > 1).then_some(nest));
        }
        nests
    }

    /// The first orbit of the sea.
    pub fn sea(&self) -> Option<usize> {
        self.zones.iter().position(|zone| zone.is_sea)
    }

    /// For each zone, a number that it shares with those that the chosen links join it to.
    pub fn joined_by(&self, is_chosen: impl Fn(&LinkOrbit) -> bool) -> Vec<usize> {
        let zones = self.zones.iter().flat_map(|orbit| &orbit.zones).map(|zone| zone.0 + 1).max();
        let mut joined = UnionFind::new(zones.unwrap_or(0));
        for link in self.links.iter().filter(|link| is_chosen(link)) {
            for [from, to] in link.shares().map(|share| self.ends(link, share)) {
                joined.union(self.zone_of(from).0, self.zone_of(to).0);
            }
        }
        joined.into_labeling()
    }

    /// For each zone, a number for its piece of land. Where there is a sea, it parts the pieces.
    pub fn landmasses(&self) -> Vec<usize> {
        self.joined_by(|link| link.kind.needs_border())
    }

    /// Islands, if the sea parts the starts.
    pub fn water(&self) -> Water {
        if self.sea().is_none() {
            return Water::None;
        }
        let landmasses = self.landmasses();
        let of = |start: &Cell| landmasses[self.zone_of(*start).0];
        if self.starts.iter().all(|start| of(start) == of(&self.starts[0])) {
            Water::Coast
        } else {
            Water::Islands
        }
    }

    /// For each orbit, whether only a boat gets there.
    pub fn overseas(&self) -> Vec<bool> {
        let joined = self.joined_by(|link| link.kind != LinkKind::Sea);
        let home = joined[self.zone_of(self.starts[0]).0];
        self.zones.iter().map(|orbit| joined[orbit.zones[0].0] != home).collect()
    }

    /// The orbit on the surface in which the Tear of Asha can be buried: the richest that everybody shares.
    pub fn common_ground(&self) -> Option<usize> {
        let is_common = |&orbit: &usize| {
            let ZoneOrbit { zones, owners, floor, is_sea, .. } = &self.zones[orbit];
            !is_sea && *floor == 0 && owners[0].is_none() && zones.iter().all(|&zone| zone == zones[0])
        };
        let by_richness = |&a: &usize, &b: &usize| self.zones[b].richness.total_cmp(&self.zones[a].richness);
        (0..self.zones.len()).filter(is_common).min_by(by_richness)
    }

    /// The seat whose chosen ground lies under the cell: its start, and the towns on the surface that follow it.
    pub fn seat_of_ground(&self, cell: Cell) -> Option<usize> {
        let zone = &self.zones[cell.orbit];
        let start = self.starts.iter().position(|&start| start == cell);
        start.or(zone.owners[cell.share.0].filter(|_| zone.towns > 0 && zone.floor == 0))
    }

    /// The two cells that a link joins from a share.
    pub fn ends(&self, link: &LinkOrbit, share: Share) -> [Cell; 2] {
        [
            Cell { orbit: link.from, share },
            Cell { orbit: link.to, share: self.symmetry.beyond(share, link.step) },
        ]
    }
}
