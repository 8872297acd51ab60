//! Looks for the place of one twin after another.

use std::sync::LazyLock;

use h5rmg_mechanics::{Facing, Offset, Tile};

use super::scout::appeal;
use super::stamp::{fit, stamp};
use super::twins::{Freedom, TwinTest, Twins};
use super::{Ideal, Pose};
use crate::dice::{Dice, by_score};
use crate::geometry::{distance, sift};
use crate::worksite::Worksite;

/// How many of the likeliest poses are tried for one twin.
const MOST_MEASURED: usize = 8;
/// How much a tile's distance from the turned place counts, against a tile's difference in the walk.
const WEIGHT_OF_PLACE: f64 = 0.12;
/// A twin with a place of its own lies at least this far from the turned one.
const WELL_AWAY: f64 = 4.0;
/// How many tiles are looked at for such a place, and how many poses that fit are enough to choose from.
const TILES_LOOKED_AT: usize = 90;
const POSES_COMPARED: usize = 14;
/// What a tile's difference in the walk counts against a pose's appeal.
const WEIGHT_OF_A_MEASURED_WALK: f64 = 0.5;
const WEIGHT_OF_A_ROUGH_WALK: f64 = 0.02;
const TWIN_REACH: i32 = 9;
const MEASURED_TWIN_REACH: i32 = 6;

/// The steps of at most [`TWIN_REACH`] tiles, shortest first.
static NEARBY: LazyLock<Vec<Offset>> = LazyLock::new(|| {
    let reach = -TWIN_REACH..=TWIN_REACH;
    let all = reach.clone().flat_map(|y| reach.clone().map(move |x| Offset::new(x, y)));
    let mut steps: Vec<Offset> = all.filter(|&step| squared(step) <= TWIN_REACH.pow(2)).collect();
    steps.sort_by_key(|&step| squared(step));
    steps
});

pub fn squared(step: Offset) -> i32 {
    step.x * step.x + step.y * step.y
}

/// Shortest first. The reach is at most [`TWIN_REACH`].
pub fn steps_within(reach: i32) -> impl Iterator<Item = Offset> {
    NEARBY.iter().copied().take_while(move |&step| squared(step) <= reach * reach)
}

pub struct Search<'a> {
    pub twins: &'a Twins<'a>,
    pub test: &'a mut dyn TwinTest,
    /// Of the twins so far. The next is the one that is looked for.
    pub poses: Vec<Pose>,
}

impl Search<'_> {
    /// Stamps the next twin's piece.
    pub fn next_pose(&mut self, work: &mut Worksite, dice: &mut Dice) -> Option<Pose> {
        let Twins { blueprint, cells, freedom, .. } = *self.twins;
        let (cell, plane) = (cells[self.poses.len()], blueprint.plane(cells[0].orbit));
        // Allies' zones are alike, but no turn carries one onto the other.
        let Some((model, &pose)) = cells.iter().zip(&self.poses).find(|(other, _)| other.orbit == cell.orbit)
        else {
            return self.anywhere(work, None, dice);
        };
        let ideal = Ideal::of(plane, pose, plane.symmetry.carrying(model.share, cell.share));
        let turned = ideal.poses(plane)[0];
        match freedom {
            _ if blueprint.settings.mirror => self.attempt(work, turned).then_some(turned),
            Freedom::NearTheTurnedPlace => self.near(work, ideal),
            Freedom::Anywhere => self.near(work, ideal).or_else(|| self.anywhere(work, None, dice)),
            Freedom::Elsewhere => {
                self.anywhere(work, Some(turned.tile), dice).or_else(|| self.near(work, ideal))
            }
        }
    }

    fn near(&mut self, work: &mut Worksite, ideal: Ideal) -> Option<Pose> {
        let (blueprint, twin) = (self.twins.blueprint, self.poses.len());
        let (piece, cell) = (&self.twins.pieces[twin], self.twins.cells[twin]);
        let (plane, cell) = (blueprint.plane(cell.orbit), blueprint.index(cell));
        let facings = ideal.poses(plane);
        if blueprint.copies_tiles() && self.attempt(work, facings[0]) {
            return Some(facings[0]);
        }
        let reach = if self.test.is_exacting() { MEASURED_TWIN_REACH } else { TWIN_REACH };
        let mut tiles = steps_within(reach).map(|step| facings[0].tile + step);
        let is_front = |work: &Worksite, tile: Tile| {
            let tilemap = &work.tilemap;
            tilemap
                .find(tile)
                .is_some_and(|spot| tilemap.uses()[spot].is_free() && tilemap.cell(spot) == cell)
        };
        let poses_at = |tile: Tile| facings.map(|pose| Pose { tile, ..pose });
        if !self.test.is_exacting() {
            return tiles.find_map(|tile| {
                is_front(work, tile).then_some(())?;
                poses_at(tile).into_iter().find(|&pose| self.attempt(work, pose))
            });
        }
        let poses = tiles.filter(|&tile| is_front(work, tile)).flat_map(poses_at);
        let difference = self.test.difference(work, twin);
        let score = move |pose| (-difference(pose) - WEIGHT_OF_PLACE * ideal.miss(plane, pose), pose);
        let scored = poses.filter(|&pose| fit(&work.tilemap, piece, pose).is_some()).map(score).collect();
        self.first_of(work, scored)
    }

    fn anywhere(&mut self, work: &mut Worksite, avoided: Option<Tile>, dice: &mut Dice) -> Option<Pose> {
        let twin = self.poses.len();
        let (piece, cell) = (&self.twins.pieces[twin], self.twins.blueprint.index(self.twins.cells[twin]));
        let mut tiles = self.test.suitable(twin, &work.interiors[cell]);
        sift(&mut tiles, |spot| work.tilemap.uses()[spot].is_free());
        let weight = if self.test.is_exacting() { WEIGHT_OF_A_MEASURED_WALK } else { WEIGHT_OF_A_ROUGH_WALK };
        let (difference, mut scored) = (self.test.difference(work, twin), Vec::new());
        for _ in 0..TILES_LOOKED_AT.min(tiles.len()) {
            let tile = work.tilemap.tile(tiles.swap_remove(dice.below(tiles.len())));
            if scored.len() >= POSES_COMPARED {
                break;
            } else if avoided.is_some_and(|avoided| distance(avoided, tile) < WELL_AWAY) {
                continue;
            }
            for pose in Facing::ALL.map(|facing| Pose { tile, facing }) {
                let score = |appeal| (appeal - weight * difference(pose), pose);
                scored.extend(appeal(work, piece, pose).filter(|_| self.is_spaced(work, pose)).map(score));
            }
        }
        drop(difference);
        self.first_of(work, scored)
    }

    fn first_of(&mut self, work: &mut Worksite, scored: Vec<(f64, Pose)>) -> Option<Pose> {
        by_score(scored).take(MOST_MEASURED).find(|&pose| self.attempt(work, pose))
    }

    /// Stamps the next twin's piece at the pose if it fits and passes the test.
    pub fn attempt(&mut self, work: &mut Worksite, pose: Pose) -> bool {
        let (mark, twin) = (work.tilemap.mark(), self.poses.len());
        let stands = stamp(&mut work.tilemap, &self.twins.pieces[twin], pose)
            && self.is_spaced(work, pose)
            && self.test.accept(work, twin, pose);
        if !stands {
            work.tilemap.undo(mark);
        }
        stands
    }

    fn is_spaced(&self, work: &Worksite, pose: Pose) -> bool {
        let Twins { blueprint, cells, pieces, spacing, .. } = *self.twins;
        let Some((offset, href)) = pieces[self.poses.len()].main_building() else { return true };
        let enclosure = blueprint.enclosure(cells[self.poses.len()]);
        let standing =
            work.buildings[enclosure].iter().map(|&n| (work.objects[n].tile, &work.objects[n].href));
        let beside =
            self.poses.iter().enumerate().filter(|&(twin, _)| blueprint.enclosure(cells[twin]) == enclosure);
        let twins = beside
            .filter_map(|(twin, pose)| pieces[twin].main_building().map(|(at, href)| (pose.at(at), href)));
        standing.chain(twins).all(|(tile, other)| distance(tile, pose.at(offset)) >= spacing || other != href)
    }
}
