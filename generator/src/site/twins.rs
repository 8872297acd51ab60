//! Places a whole orbit: the lead where it is asked for, and each twin near its turned place.

use std::sync::LazyLock;

use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::{Offset, Tile};
use h5rmg_templates::plan::Cell;

use super::piece::GUARD;
use super::stamp::{fit, stamp};
use super::{Ideal, Piece, Stand};
use crate::brief::Brief;
use crate::dice::by_score;
use crate::draft::{Draft, Sentry};
use crate::tuning;

/// How many of the likeliest stands are tried for one twin.
const MOST_MEASURED: usize = 8;
/// How much a tile's distance from the turned place counts, against a tile's difference in the walk.
const WEIGHT_OF_PLACE: f64 = 0.12;

/// The steps of at most [`tuning::TWIN_REACH`] tiles, shortest first.
static NEARBY: LazyLock<Vec<Offset>> = LazyLock::new(|| {
    let reach = -tuning::TWIN_REACH..=tuning::TWIN_REACH;
    let all = reach.clone().flat_map(|y| reach.clone().map(move |x| Offset::new(x, y)));
    let mut steps: Vec<Offset> = all.filter(|&step| squared(step) <= tuning::TWIN_REACH.pow(2)).collect();
    steps.sort_by_key(|&step| squared(step));
    steps
});

fn squared(step: Offset) -> i32 {
    step.x * step.x + step.y * step.y
}

/// Holds twins to the same walks as their lead, which is twin 0.
pub trait Likeness {
    /// Whether a twin takes the likest place near its turned one, and not the nearest that will do.
    fn is_exacting(&self) -> bool;

    /// An estimate, in tiles, of how much a twin's walks would differ there.
    fn difference(&self, draft: &Draft, twin: usize, stand: Stand) -> f64;

    /// Judges a twin whose piece is on the land. The lead is judged first, and starts a new orbit.
    fn accept(&mut self, draft: &mut Draft, twin: usize, stand: Stand) -> bool;
}

/// One piece for each of some twin cells.
pub struct Twins<'a> {
    pub brief: &'a Brief<'a>,
    pub cells: &'a [Cell],
    pub pieces: &'a [Piece],
}

pub struct Placed {
    pub stand: Stand,
    /// The place of the piece's first item among the objects.
    pub object: usize,
    pub sentry: Option<Sentry>,
}

impl Twins<'_> {
    /// Places every piece with its objects, or nothing.
    pub fn place(&self, draft: &mut Draft, lead: Stand, likeness: &mut dyn Likeness) -> Option<Vec<Placed>> {
        let (mark, frame) = (draft.land.mark(), self.brief.frame(self.cells[0].orbit));
        let mut stands = Vec::with_capacity(self.cells.len());
        for (twin, cell) in self.cells.iter().enumerate() {
            let ideal = Ideal::of(frame, lead, frame.symmetry.carrying(self.cells[0].share, cell.share));

            let Some(stand) = self.stand(draft, twin, ideal, likeness) else {
                draft.land.undo(mark);
                return None;
            };
            stands.push(stand);
        }
        Some(stands.into_iter().enumerate().map(|(twin, stand)| self.furnish(draft, twin, stand)).collect())
    }

    fn stand(
        &self,
        draft: &mut Draft,
        twin: usize,
        ideal: Ideal,
        likeness: &mut dyn Likeness,
    ) -> Option<Stand> {
        let (piece, cell) = (&self.pieces[twin], self.brief.index(self.cells[twin]));
        let frame = self.brief.frame(self.cells[twin].orbit);
        let facings = ideal.stands(frame);
        let may_not_stray = twin == 0 || self.brief.settings.mirror;
        if may_not_stray || self.brief.copies_tiles() {
            if attempt(draft, piece, twin, facings[0], likeness) {
                return Some(facings[0]);
            } else if may_not_stray {
                return None;
            }
        }

        let reach = if likeness.is_exacting() { tuning::MEASURED_TWIN_REACH } else { tuning::TWIN_REACH };
        let steps = NEARBY.iter().take_while(|&&step| squared(step) <= reach * reach);
        let mut tiles = steps.map(|&step| facings[0].tile + step);
        let is_front = |draft: &Draft, tile: Tile| {
            draft
                .land
                .find(tile)
                .is_some_and(|spot| draft.land.uses()[spot].is_free() && draft.land.cell(spot) == cell)
        };
        let stands_at = |tile: Tile| facings.map(|stand| Stand { tile, ..stand });
        if !likeness.is_exacting() {
            return tiles.find_map(|tile| {
                is_front(draft, tile).then_some(())?;
                stands_at(tile).into_iter().find(|&stand| attempt(draft, piece, twin, stand, likeness))
            });
        }
        let stands = tiles.filter(|&tile| is_front(draft, tile)).flat_map(stands_at);
        let scored = stands.filter(|&stand| fit(&draft.land, piece, stand).is_some()).map(|stand| {
            (-likeness.difference(draft, twin, stand) - WEIGHT_OF_PLACE * ideal.miss(frame, stand), stand)
        });
        by_score(scored.collect())
            .take(MOST_MEASURED)
            .find(|&stand| attempt(draft, piece, twin, stand, likeness))
    }

    fn furnish(&self, draft: &mut Draft, twin: usize, stand: Stand) -> Placed {
        let (piece, object) = (&self.pieces[twin], draft.objects.len());
        for (offset, facing, item) in &piece.items {
            draft.objects.push(Object::new(
                &item.href,
                stand.at(*offset),
                *facing + stand.facing,
                item.body.clone(),
            ));
        }
        let reach = tuning::CROWDING_REACH.pow(2);
        for &step in NEARBY.iter().take_while(|&&step| squared(step) < reach) {
            if let Some(spot) = draft.land.find(stand.at(piece.goal) + step) {
                draft.crowding[spot] = draft.crowding[spot].saturating_add((reach - squared(step)) as u16);
            }
        }
        let (approach, parts) = (draft.land.spot(stand.tile), [self.cells[twin]; 2]);
        let sentry =
            piece.is_guarded.then(|| Sentry { tile: stand.at(GUARD), facing: stand.facing, approach, parts });
        Placed { stand, object, sentry }
    }
}

fn attempt(draft: &mut Draft, piece: &Piece, twin: usize, stand: Stand, likeness: &mut dyn Likeness) -> bool {
    let mark = draft.land.mark();
    let stands = stamp(&mut draft.land, piece, stand) && likeness.accept(draft, twin, stand);
    if !stands {
        draft.land.undo(mark);
    }
    stands
}
