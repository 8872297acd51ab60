//! The map while it is being built.

use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{Facing, Tile};
use h5rmg_templates::plan::Cell;

use crate::blueprint::Blueprint;
use crate::geometry::search::{Portal, Router};
use crate::geometry::{Spot, Tilemap};
use crate::outcome::Note;
use crate::placement::Pose;

pub struct Worksite {
    pub tilemap: Tilemap,
    pub router: Router,
    /// For each cell, its free tiles and some that were. Once there are thickets, the likeliest to be overgrown come first.
    pub interiors: Vec<Vec<Spot>>,
    /// How near each tile lies to the objects so far.
    pub crowding: Vec<u16>,
    pub objects: Vec<Object>,
    /// The places among the objects of each enclosure's buildings.
    pub buildings: Vec<Vec<usize>>,
    /// For each cell.
    pub towns: Vec<Vec<PlacedTown>>,
    /// By orbit, and then by the twin of the cell that it lies in.
    pub landmarks: Vec<Vec<Option<Landmark>>>,
    pub portals: Vec<Portal>,
    /// Each is its guard's tile, facing the sea.
    pub beaches: Vec<Pose>,
    /// Their doors.
    pub shipyards: Vec<Spot>,
    pub posts: Vec<GuardPost>,
    /// The template states a start's easiest way out, and it is not a gentle one.
    pub has_strong_exit: bool,
    /// What had to be left out.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlacedTown {
    /// An index into the objects.
    pub object: usize,
    pub door: Spot,
    /// The same for every faction, unlike the object's own tile.
    pub middle: Tile,
}

/// A town, a portal or one end of a passage: where roads lead and walks are measured from.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    pub cell: Cell,
    /// The tile that every walk to it or through it passes.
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
    Prize(Prize),
    /// Inside the `nth` town of a family's zones.
    Garrison {
        family: usize,
        nth: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prize {
    /// In gold.
    pub worth: f64,
    /// It is a start's mine, whose twins have the very same guard from advanced fairness on.
    pub is_key: bool,
    pub is_rare_mine: bool,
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
            buildings: vec![Vec::new(); interiors.len()],
            towns: vec![Vec::new(); interiors.len()],
            tilemap,
            interiors,
            objects: Vec::new(),
            landmarks: Vec::new(),
            portals: Vec::new(),
            beaches: Vec::new(),
            shipyards: Vec::new(),
            posts: Vec::new(),
            has_strong_exit: false,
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

    /// Adds guards that are to be alike. Links and towns of one family share a post.
    pub fn post(&mut self, blueprint: &Blueprint, guarded: Guarded, guards: Vec<GuardPlace>) {
        let is_kin = |other: Guarded| match (guarded, other) {
            (Guarded::Link(a), Guarded::Link(b)) => {
                let links = &blueprint.plan.links;
                blueprint.link_families[a] == blueprint.link_families[b] && links[a].kind == links[b].kind
            }
            (Guarded::Garrison { .. }, _) => guarded == other,
            (Guarded::Link(_) | Guarded::OpeningMine | Guarded::Prize(_), _) => false,
        };
        let may_join = blueprint.settings.fairness > Fairness::None;
        match self.posts.iter_mut().find(|post| may_join && is_kin(post.guarded)) {
            Some(post) => post.guards.extend(guards),
            None => self.posts.extend((!guards.is_empty()).then_some(GuardPost { guarded, guards })),
        }
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
