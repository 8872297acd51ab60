//! Places an orbit of landmarks before there are roads, so that each twin lies as far from the landmarks
//! of its cell as the lead does.

use h5rmg_mechanics::{Facing, Tile};
use h5rmg_templates::plan::Cell;

use crate::dice::{Dice, by_score};
use crate::draft::{Draft, Landmark};
use crate::frame::{Point, paces};
use crate::site::{Likeness, Placed, Stand, Twins, fit};
use crate::tuning;

/// How many tiles are sampled, and how many of the best stands are tried, in each round.
const TILES_SAMPLED: [usize; 5] = [70, 140, 140, 140, 1500];
const LEADS_TRIED: usize = 12;

/// `is_roomy` rules out a tile as the piece's middle, and `appeal` ranks the stands that fit.
pub fn found(
    twins: &Twins,
    draft: &mut Draft,
    dice: &mut Dice,
    is_roomy: impl Fn(usize) -> bool,
    appeal: impl Fn(&Draft, Stand) -> f64,
) -> Option<Vec<Placed>> {
    let (piece, cell) = (&twins.pieces[0], twins.brief.index(twins.cells[0]));
    let depth = piece.tiles.iter().map(|(offset, _)| offset.y).max().unwrap_or(0);
    let middles: Vec<usize> = draft.interiors[cell].iter().copied().filter(|&spot| is_roomy(spot)).collect();
    for (tiles, tolerance) in TILES_SAMPLED.into_iter().zip(tuning::LANDMARK_TOLERANCES) {
        let mut leads = Vec::new();
        for _ in 0..tiles.min(2 * middles.len()) {
            let middle = draft.land.tile(*dice.pick(&middles)?);
            for facing in Facing::ALL {
                let stand = Stand { tile: Stand { tile: middle, facing }.ahead(-(depth + 1) / 2), facing };
                if fit(&draft.land, piece, stand).is_some()
                    && draft.land.cell(draft.land.spot(stand.tile)) == cell
                {
                    leads.push((appeal(draft, stand), stand));
                }
            }
        }
        let mut bearings = Bearings::new(draft, twins.cells, f64::from(depth), tolerance);
        let mut leads = by_score(leads).take(LEADS_TRIED * tiles / TILES_SAMPLED[0]);
        if let Some(placed) = leads.find_map(|lead| twins.place(draft, lead, &mut bearings)) {
            return Some(placed);
        }
    }
    None
}

pub fn landmark(twins: &Twins, draft: &Draft, twin: usize, placed: &Placed) -> Landmark {
    let [door, mouth] =
        [placed.stand.at(twins.pieces[twin].goal), placed.stand.tile].map(|it| draft.land.spot(it));
    Landmark { cell: twins.cells[twin], door, mouth }
}

struct Bearings {
    /// For each twin, the landmarks that the lead's cell and its own both have.
    pairs: Vec<Vec<[Tile; 2]>>,
    lead: Option<Stand>,
    /// How far the piece reaches behind its front.
    depth: f64,
    tolerance: f64,
}

impl Bearings {
    fn new(draft: &Draft, cells: &[Cell], depth: f64, tolerance: f64) -> Self {
        let pairs_for = |cell: &Cell| {
            let in_cell = |orbit: &[Option<Landmark>], cell: Cell| {
                orbit[cell.share.0].filter(|it| it.cell == cell).map(|it| draft.land.tile(it.mouth))
            };
            draft
                .landmarks
                .iter()
                .filter_map(|orbit| Some([in_cell(orbit, cells[0])?, in_cell(orbit, *cell)?]))
                .collect()
        };
        Self { pairs: cells.iter().map(pairs_for).collect(), lead: None, depth, tolerance }
    }

    /// The walk in tiles, with a detour round the piece to what lies behind it.
    fn walk(&self, stand: Stand, to: Tile) -> f64 {
        let towards = Point::new(f64::from(to.x - stand.tile.x), f64::from(to.y - stand.tile.y));
        let behind = (towards.dot(stand.direction()) / towards.length().max(1.0) - 0.4).max(0.0);
        paces(stand.tile, to) + behind * self.depth
    }
}

impl Likeness for Bearings {
    fn is_exacting(&self) -> bool {
        true
    }

    fn difference(&self, _: &Draft, twin: usize, stand: Stand) -> f64 {
        let Some(lead) = self.lead else { return 0.0 };
        let difference = |&[leads, own]: &[Tile; 2]| {
            let wanted = self.walk(lead, leads);
            (self.walk(stand, own) - wanted).abs() / (wanted / tuning::LANDMARK_USUAL_WALK).max(1.0)
        };
        self.pairs[twin].iter().map(difference).fold(0.0, f64::max)
    }

    fn accept(&mut self, draft: &mut Draft, twin: usize, stand: Stand) -> bool {
        if twin == 0 {
            self.lead = Some(stand);
        }
        self.difference(draft, twin, stand) <= self.tolerance
    }
}
