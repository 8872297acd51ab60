//! Places a whole orbit: the lead where it is asked for, and each twin near its turned place.

use std::sync::LazyLock;

use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::{Offset, Tile};
use h5rmg_templates::plan::Cell;

use super::piece::GUARD;
use super::stamp::{fit, stamp};
use super::{Ideal, Piece, Pose};
use crate::blueprint::Blueprint;
use crate::dice::by_score;
use crate::worksite::{GuardPlace, Worksite};

/// How many of the likeliest poses are tried for one twin.
const MOST_MEASURED: usize = 8;
/// How much a tile's distance from the turned place counts, against a tile's difference in the walk.
const WEIGHT_OF_PLACE: f64 = 0.12;
const TWIN_REACH: i32 = 9;
const MEASURED_TWIN_REACH: i32 = 6;
const CROWDING_REACH: i32 = 7;

/// The steps of at most [`TWIN_REACH`] tiles, shortest first.
static NEARBY: LazyLock<Vec<Offset>> = LazyLock::new(|| {
    let reach = -TWIN_REACH..=TWIN_REACH;
    let all = reach.clone().flat_map(|y| reach.clone().map(move |x| Offset::new(x, y)));
    let mut steps: Vec<Offset> = all.filter(|&step| squared(step) <= TWIN_REACH.pow(2)).collect();
    steps.sort_by_key(|&step| squared(step));
    steps
});

fn squared(step: Offset) -> i32 {
    step.x * step.x + step.y * step.y
}

/// Holds twins to the same walks as their lead, which is twin 0.
pub trait TwinTest {
    /// Whether a twin takes the likest place near its turned one, and not the nearest that will do.
    fn is_exacting(&self) -> bool;

    /// An estimate, in tiles, of how much a twin's walks would differ there.
    fn difference(&self, work: &Worksite, twin: usize, pose: Pose) -> f64;

    /// Judges a twin whose piece is on the land. The lead is judged first, and starts a new orbit.
    fn accept(&mut self, work: &mut Worksite, twin: usize, pose: Pose) -> bool;
}

/// One piece for each of some twin cells.
pub struct Twins<'a> {
    pub blueprint: &'a Blueprint<'a>,
    pub cells: &'a [Cell],
    pub pieces: &'a [Piece],
}

pub struct Placed {
    pub pose: Pose,
    /// The place of the piece's first item among the objects.
    pub object: usize,
    pub guard: Option<GuardPlace>,
}

impl Twins<'_> {
    /// Places every piece with its objects, or nothing.
    pub fn place(&self, work: &mut Worksite, lead: Pose, test: &mut dyn TwinTest) -> Option<Vec<Placed>> {
        let (mark, plane) = (work.tilemap.mark(), self.blueprint.plane(self.cells[0].orbit));
        let mut poses = Vec::with_capacity(self.cells.len());
        for (twin, cell) in self.cells.iter().enumerate() {
            let ideal = Ideal::of(plane, lead, plane.symmetry.carrying(self.cells[0].share, cell.share));

            let Some(pose) = self.pose(work, twin, ideal, test) else {
                work.tilemap.undo(mark);
                return None;
            };
            poses.push(pose);
        }
        Some(poses.into_iter().enumerate().map(|(twin, pose)| self.furnish(work, twin, pose)).collect())
    }

    fn pose(&self, work: &mut Worksite, twin: usize, ideal: Ideal, test: &mut dyn TwinTest) -> Option<Pose> {
        let (piece, cell) = (&self.pieces[twin], self.blueprint.index(self.cells[twin]));
        let plane = self.blueprint.plane(self.cells[twin].orbit);
        let facings = ideal.poses(plane);
        let may_not_stray = twin == 0 || self.blueprint.settings.mirror;
        if may_not_stray || self.blueprint.copies_tiles() {
            if attempt(work, piece, twin, facings[0], test) {
                return Some(facings[0]);
            } else if may_not_stray {
                return None;
            }
        }

        let reach = if test.is_exacting() { MEASURED_TWIN_REACH } else { TWIN_REACH };
        let steps = NEARBY.iter().take_while(|&&step| squared(step) <= reach * reach);
        let mut tiles = steps.map(|&step| facings[0].tile + step);
        let is_front = |work: &Worksite, tile: Tile| {
            work.tilemap
                .find(tile)
                .is_some_and(|spot| work.tilemap.uses()[spot].is_free() && work.tilemap.cell(spot) == cell)
        };
        let poses_at = |tile: Tile| facings.map(|pose| Pose { tile, ..pose });
        if !test.is_exacting() {
            return tiles.find_map(|tile| {
                is_front(work, tile).then_some(())?;
                poses_at(tile).into_iter().find(|&pose| attempt(work, piece, twin, pose, test))
            });
        }
        let poses = tiles.filter(|&tile| is_front(work, tile)).flat_map(poses_at);
        let scored = poses.filter(|&pose| fit(&work.tilemap, piece, pose).is_some()).map(|pose| {
            (-test.difference(work, twin, pose) - WEIGHT_OF_PLACE * ideal.miss(plane, pose), pose)
        });
        by_score(scored.collect()).take(MOST_MEASURED).find(|&pose| attempt(work, piece, twin, pose, test))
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
        let reach = CROWDING_REACH.pow(2);
        for &step in NEARBY.iter().take_while(|&&step| squared(step) < reach) {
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

fn attempt(work: &mut Worksite, piece: &Piece, twin: usize, pose: Pose, test: &mut dyn TwinTest) -> bool {
    let mark = work.tilemap.mark();
    let poses = stamp(&mut work.tilemap, piece, pose) && test.accept(work, twin, pose);
    if !poses {
        work.tilemap.undo(mark);
    }
    poses
}
