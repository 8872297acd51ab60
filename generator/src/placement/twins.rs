//! Places a whole orbit: the lead where it is asked for, and each twin near its turned place or in a place
//! of its own.

use h5rmg_mechanics::map::Object;
use h5rmg_templates::plan::Cell;

use super::piece::GUARD;
use super::search::{Search, squared, steps_within};
use super::{Piece, Pose};
use crate::blueprint::Blueprint;
use crate::dice::Dice;
use crate::geometry::Spot;
use crate::worksite::{GuardPlace, Worksite};

const CROWDING_REACH: i32 = 7;
/// Between buildings of one kind in one zone.
pub const KINDS_APART: f64 = 8.0;

/// Holds twins to the same walks as their lead, which is twin 0.
pub trait TwinTest {
    /// Whether a twin takes the likest place near its turned one, and not the nearest that will do.
    fn is_exacting(&self) -> bool;

    /// Estimates, in tiles, how much a twin's walks would differ at a pose.
    fn difference<'a>(&'a self, work: &'a Worksite, twin: usize) -> Box<dyn Fn(Pose) -> f64 + 'a>;

    /// Those of a cell's tiles from which a twin's walks may come out right.
    fn suitable(&self, twin: usize, tiles: &[Spot]) -> Vec<Spot>;

    /// Judges a twin whose piece is on the land. The lead is judged first, and starts a new orbit.
    fn accept(&mut self, work: &mut Worksite, twin: usize, pose: Pose) -> bool;
}

/// Where a twin may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    NearTheTurnedPlace,
    /// There, or else anywhere in its cell.
    Anywhere,
    /// Away from the turned place, or else there.
    Elsewhere,
}

/// One piece for each of some twin cells.
pub struct Twins<'a> {
    pub blueprint: &'a Blueprint<'a>,
    pub cells: &'a [Cell],
    pub pieces: &'a [Piece],
    pub freedom: Freedom,
    /// The least distance to a building of the same kind in the same zone.
    pub spacing: f64,
}

pub struct Placed {
    pub pose: Pose,
    /// The place of the piece's first item among the objects.
    pub object: usize,
    pub guard: Option<GuardPlace>,
}

impl<'a> Twins<'a> {
    /// Towns or portals.
    pub fn landmarks(blueprint: &'a Blueprint<'a>, cells: &'a [Cell], pieces: &'a [Piece]) -> Self {
        Self { blueprint, cells, pieces, freedom: Freedom::NearTheTurnedPlace, spacing: 0.0 }
    }

    /// Places every piece with its objects, or nothing.
    pub fn place(
        &self,
        work: &mut Worksite,
        lead: Pose,
        test: &mut dyn TwinTest,
        dice: &mut Dice,
    ) -> Option<Vec<Placed>> {
        let mark = work.tilemap.mark();
        let mut search = Search { twins: self, test, poses: Vec::with_capacity(self.cells.len()) };
        for twin in 0..self.cells.len() {
            let pose = if twin == 0 {
                search.attempt(work, lead).then_some(lead)
            } else {
                search.next_pose(work, dice)
            };
            let Some(pose) = pose else {
                work.tilemap.undo(mark);
                return None;
            };
            search.poses.push(pose);
        }
        Some(
            search.poses.into_iter().enumerate().map(|(twin, pose)| self.furnish(work, twin, pose)).collect(),
        )
    }

    fn furnish(&self, work: &mut Worksite, twin: usize, pose: Pose) -> Placed {
        let (piece, object) = (&self.pieces[twin], work.objects.len());
        for (offset, facing, item) in &piece.items {
            work.objects.push(Object::new(
                &item.href,
                pose.at(*offset),
                *facing + pose.facing,
                item.body.clone(),
            ));
        }
        work.buildings[self.blueprint.enclosure(self.cells[twin])]
            .extend(piece.main_building().map(|_| object));
        let reach = CROWDING_REACH.pow(2);
        for step in steps_within(CROWDING_REACH) {
            if let Some(spot) = work.tilemap.find(pose.at(piece.goal) + step) {
                work.crowding[spot] = work.crowding[spot].saturating_add((reach - squared(step)) as u16);
            }
        }
        let (approach, parts) = (work.tilemap.spot(pose.tile), [self.cells[twin]; 2]);
        let guard = piece.is_guarded.then(|| GuardPlace {
            tile: pose.at(GUARD),
            facing: pose.facing,
            approach,
            parts,
        });
        Placed { pose, object, guard }
    }
}
