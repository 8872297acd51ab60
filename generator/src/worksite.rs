//! The map while it is being built.

use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::{Facing, Tile};
use h5rmg_templates::plan::Cell;

use crate::geometry::search::Router;
use crate::geometry::{Spot, Tilemap};
use crate::outcome::Note;

pub struct Worksite {
    pub tilemap: Tilemap,
    pub router: Router,
    /// For each cell, its free tiles and some that were. Once there are thickets, the likeliest to be overgrown come first.
    pub interiors: Vec<Vec<Spot>>,
    /// How near each tile lies to the objects so far.
    pub crowding: Vec<u16>,
    pub objects: Vec<Object>,
    /// For each cell.
    pub towns: Vec<Vec<PlacedTown>>,
    /// By orbit, and then by the twin of the cell that it lies in.
    pub landmarks: Vec<Vec<Option<Landmark>>>,
    /// The doors of each pair.
    pub portals: Vec<[Spot; 2]>,
    pub posts: Vec<GuardPost>,
    /// What had to be left out.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlacedTown {
    /// An index into the objects.
    pub object: usize,
    pub door: Spot,
}

/// A town, a portal or one end of a passage: where roads lead and walks are measured from.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    pub cell: Cell,
    pub door: Spot,
    /// The free tile where its road begins, in a straight line with the door.
    pub mouth: Spot,
}

/// Twin places that are to be guarded alike.
pub struct GuardPost {
    pub guarded: Guarded,
    pub guards: Vec<GuardPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guarded {
    /// An index into the plan's links. A portal has a guard at each end.
    Link(usize),
    /// A start's sawmill or ore pit.
    OpeningMine,
    /// Something worth so much gold. A key object is any other mine of a start.
    Prize { worth: f64, is_key: bool },
    /// Inside a neutral town.
    Garrison,
}

/// Where one guard stands; for a garrison, the town's own tile.
#[derive(Clone, Copy, Debug)]
pub struct GuardPlace {
    pub tile: Tile,
    pub facing: Facing,
    /// The free tile before it.
    pub approach: Spot,
    /// For a link, the cells that it parts.
    pub parts: [Cell; 2],
}

impl Worksite {
    pub fn new(tilemap: Tilemap, interiors: Vec<Vec<Spot>>) -> Self {
        Self {
            router: Router::new(&tilemap),
            crowding: vec![0; tilemap.uses().len()],
            towns: vec![Vec::new(); interiors.len()],
            tilemap,
            interiors,
            objects: Vec::new(),
            landmarks: Vec::new(),
            portals: Vec::new(),
            posts: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Adds an orbit of landmarks in a symmetry of the given order.
    pub fn add_landmarks(&mut self, order: usize, twins: impl IntoIterator<Item = Landmark>) {
        let mut orbit = vec![None; order];
        for landmark in twins {
            orbit[landmark.cell.share.0] = Some(landmark);
        }
        self.landmarks.push(orbit);
    }

    pub fn landmarks_in(&self, cell: Cell) -> impl Iterator<Item = Tile> + '_ {
        let twins = self.landmarks.iter().filter_map(move |orbit| orbit[cell.share.0]);
        twins.filter(move |landmark| landmark.cell == cell).map(|landmark| self.tilemap.tile(landmark.mouth))
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
