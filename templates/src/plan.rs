//! A template expanded for one game: what the generator builds.
//!
//! The plane is cut into equal **shares**, one for each [`Twin`] of the [`Symmetry`]. Every zone orbit
//! has one **cell** in each share. A player's own zone is one cell; a zone that a team or everybody shares
//! is several cells with no wall between them. So everything is decided once and built once per twin.

use h5rmg_mechanics::settings::Terrain;

/// One of the motions that carry the first share onto the others; `Twin(0)` moves nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twin(pub usize);

/// The turns about the map's centre, and perhaps the reflections, that leave the zone graph as it is.
///
/// Twins are numbered by the wedge that they carry the first wedge to, anticlockwise. With
/// reflections, `Twin(2n)` turns by `n` steps, and `Twin(2n - 1)` reflects in the x axis and then does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Steps in a full turn; 1 where nothing turns.
    pub turns: usize,
    pub reflects: bool,
}

impl Symmetry {
    /// The number of twins.
    pub fn order(self) -> usize {
        if self.reflects { 2 * self.turns } else { self.turns }
    }

    pub fn twins(self) -> impl Iterator<Item = Twin> + Clone {
        (0..self.order()).map(Twin)
    }

    /// Whether the twin reflects first, and by how many steps it then turns.
    pub fn motion(self, twin: Twin) -> (bool, usize) {
        if self.reflects { (twin.0 % 2 == 1, twin.0.div_ceil(2) % self.turns) } else { (false, twin.0) }
    }

    /// The twin that does `inner` and then `outer`.
    pub fn compose(self, outer: Twin, inner: Twin) -> Twin {
        let backwards = self.motion(outer).0;
        Twin((outer.0 + if backwards { self.order() - inner.0 } else { inner.0 }) % self.order())
    }

    pub fn inverse(self, twin: Twin) -> Twin {
        if self.motion(twin).0 { twin } else { Twin((self.order() - twin.0) % self.order()) }
    }
}

/// A zone of the expanded graph, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ZoneId(pub usize);

/// One twin of a zone orbit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// An index into [`Plan::zones`].
    pub orbit: usize,
    pub twin: Twin,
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
    pub notes: Vec<String>,
}

/// A full set of twin zones. Sizes and counts are those of one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct ZoneOrbit {
    pub name: String,
    /// The zone that each twin's cell belongs to.
    pub zones: Vec<ZoneId>,
    /// For each twin, the seat whose faction its towns follow; none where a zone is shared.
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
    /// The tier of each dwelling.
    pub dwellings: Vec<u8>,
    /// Object or artifact ids, one for each copy that the cell must hold.
    pub required: Vec<String>,
    /// Object or artifact ids that the cell must not hold.
    pub forbidden: Vec<String>,
}

/// A full set of twin links. Twin `t` joins the cell of `from` in `t` to that of `to` in `compose(t, step)`.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkOrbit {
    pub from: usize,
    pub to: usize,
    pub step: Twin,
    /// Which twins exist. Teams leave some out, and so does a link that is its own reflection.
    pub built: Vec<bool>,
    pub kind: LinkKind,
    /// The guard's strength as the game's own templates count it: about 3 out of a start, 12 to an enemy,
    /// 20 to a prize. 0 is no guard.
    pub guard: f64,
    /// It joins allies, so the generator keeps its guard weak.
    pub allied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
    /// A gap in the wall, or portals where the zones cannot be made to touch.
    Passage,
    /// No wall and no guard.
    Open,
    /// Monoliths, or gates between floors.
    Portal,
}

impl Plan {
    pub fn zone_of(&self, cell: Cell) -> ZoneId {
        self.zones[cell.orbit].zones[cell.twin.0]
    }

    /// The two cells that a link's twin joins.
    pub fn ends(&self, link: &LinkOrbit, twin: Twin) -> [Cell; 2] {
        [
            Cell { orbit: link.from, twin },
            Cell { orbit: link.to, twin: self.symmetry.compose(twin, link.step) },
        ]
    }
}
