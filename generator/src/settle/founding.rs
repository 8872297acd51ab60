//! Places an orbit of landmarks before there are roads, so that each twin lies as far from the landmarks
//! of its cell as the lead does.

use h5rmg_mechanics::rules::movement::{EASY_GROUND, diagonal};
use h5rmg_mechanics::{Facing, Tile};
use h5rmg_templates::plan::Cell;

use crate::dice::{Dice, by_score};
use crate::geometry::{Point, paces};
use crate::placement::{Freedom, Placed, Pose, TwinTest, Twins, fit};
use crate::worksite::{Landmark, Worksite};

/// How many tiles are sampled, and how many of the best poses are tried, in each round.
const TILES_SAMPLED: [usize; 5] = [70, 140, 140, 140, 1500];
const OWN_LAND_LENIENCE: f64 = 2.5;
const LEADS_TRIED: usize = 12;
/// How far a twin's walks may differ from its lead's, in each round of looking for a place.
const LANDMARK_TOLERANCES: [f64; 5] = [1.0, 1.6, 2.4, 4.0, f64::INFINITY];
const LANDMARK_USUAL_WALK: f64 = 16.0;

/// `is_roomy` rules out a tile as the piece's middle, and `appeal` ranks the poses that fit.
pub fn found(
    twins: &Twins,
    work: &mut Worksite,
    dice: &mut Dice,
    is_roomy: impl Fn(usize) -> bool,
    appeal: impl Fn(&Worksite, Pose) -> f64,
) -> Option<Vec<Placed>> {
    let (piece, cell) = (&twins.pieces[0], twins.blueprint.index(twins.cells[0]));
    let depth = piece.tiles.iter().map(|(offset, _)| offset.y).max().unwrap_or(0);
    let middles: Vec<usize> = work.interiors[cell].iter().copied().filter(|&spot| is_roomy(spot)).collect();
    for (tiles, tolerance) in TILES_SAMPLED.into_iter().zip(LANDMARK_TOLERANCES) {
        let mut leads = Vec::new();
        for _ in 0..tiles.min(2 * middles.len()) {
            let middle = work.tilemap.tile(*dice.pick(&middles)?);
            for facing in Facing::ALL {
                let pose = Pose { tile: Pose { tile: middle, facing }.ahead(-(depth + 1) / 2), facing };
                if fit(&work.tilemap, piece, pose).is_some()
                    && work.tilemap.cell(work.tilemap.spot(pose.tile)) == cell
                {
                    leads.push((appeal(work, pose), pose));
                }
            }
        }
        let is_free = tolerance.is_infinite() && twins.blueprint.frees_landmarks;
        let twins = Twins { freedom: if is_free { Freedom::Anywhere } else { twins.freedom }, ..*twins };
        let tolerance = tolerance * if twins.blueprint.has_own_land() { OWN_LAND_LENIENCE } else { 1.0 };
        let mut bearings = Bearings::new(work, twins.cells, f64::from(depth), tolerance);
        let mut leads = by_score(leads).take(LEADS_TRIED * tiles / TILES_SAMPLED[0]);
        if let Some(placed) = leads.find_map(|lead| twins.place(work, lead, &mut bearings, dice)) {
            return Some(placed);
        }
    }
    None
}

pub fn landmark(twins: &Twins, work: &Worksite, twin: usize, placed: &Placed) -> Landmark {
    let [door, mouth] =
        [placed.pose.at(twins.pieces[twin].goal), placed.pose.tile].map(|it| work.tilemap.spot(it));
    Landmark { cell: twins.cells[twin], door, mouth }
}

struct Bearings {
    /// For each twin, the landmarks that the lead's cell and its own both have.
    pairs: Vec<Vec<[Tile; 2]>>,
    lead: Option<Pose>,
    /// The lead's true walks to its landmarks, in tiles.
    walks: Vec<(Tile, f64)>,
    /// How far the piece reaches behind its front.
    depth: f64,
    tolerance: f64,
}

impl Bearings {
    fn new(work: &Worksite, cells: &[Cell], depth: f64, tolerance: f64) -> Self {
        let pairs_for = |cell: &Cell| {
            let in_cell = |orbit: &[Option<Landmark>], cell: Cell| {
                orbit[cell.share.0].filter(|it| it.cell == cell).map(|it| work.tilemap.tile(it.mouth))
            };
            work.landmarks
                .iter()
                .filter_map(|orbit| Some([in_cell(orbit, cells[0])?, in_cell(orbit, *cell)?]))
                .collect()
        };
        Self { pairs: cells.iter().map(pairs_for).collect(), lead: None, walks: Vec::new(), depth, tolerance }
    }

    /// The walk in tiles, with a detour round the piece to what lies behind it.
    fn walk(&self, pose: Pose, to: Tile) -> f64 {
        let towards = Point::new(f64::from(to.x - pose.tile.x), f64::from(to.y - pose.tile.y));
        let behind = (towards.dot(pose.direction()) / towards.length().max(1.0) - 0.4).max(0.0);
        paces(pose.tile, to) + behind * self.depth
    }
}

impl TwinTest for Bearings {
    fn is_exacting(&self) -> bool {
        true
    }

    fn difference<'a>(&'a self, _: &'a Worksite, twin: usize) -> Box<dyn Fn(Pose) -> f64 + 'a> {
        Box::new(move |pose| {
            let Some(lead) = self.lead else { return 0.0 };
            let difference =
                |&[leads, own]: &[Tile; 2]| weighed(self.walk(pose, own), self.walk(lead, leads));
            self.pairs[twin].iter().map(difference).fold(0.0, f64::max)
        })
    }

    fn suitable(&self, _: usize, tiles: &[usize]) -> Vec<usize> {
        tiles.to_vec()
    }

    fn accept(&mut self, work: &mut Worksite, twin: usize, pose: Pose) -> bool {
        if twin == 0 {
            let walks = self.pairs[0].iter().filter_map(|&[to, _]| Some((to, true_walk(work, pose, to)?)));
            (self.lead, self.walks) = (Some(pose), walks.collect());
            return true;
        }
        let is_alike = |&[leads, own]: &[Tile; 2]| {
            let Some(&(_, wanted)) = self.walks.iter().find(|(to, _)| *to == leads) else { return true };
            true_walk(work, pose, own).is_some_and(|walk| weighed(walk, wanted) <= self.tolerance)
        };
        self.tolerance.is_infinite() || self.pairs[twin].iter().all(is_alike)
    }
}

/// A long walk may differ by proportionally more.
fn weighed(walk: f64, wanted: f64) -> f64 {
    (walk - wanted).abs() / (wanted / LANDMARK_USUAL_WALK).max(1.0)
}

/// In tiles, from the front of a piece that is on the land.
fn true_walk(work: &mut Worksite, pose: Pose, to: Tile) -> Option<f64> {
    let (tilemap, straight) = (&work.tilemap, EASY_GROUND);
    let price = |_, onto: usize, is_diagonal| {
        tilemap.uses()[onto].is_free().then_some(if is_diagonal { diagonal(straight) } else { straight }.0)
    };
    let guess = |spot| (paces(tilemap.tile(spot), to) * straight.as_f64()) as u32;
    let route = work.router.route(
        tilemap,
        &[tilemap.spot(pose.tile)],
        |spot| spot == tilemap.spot(to),
        price,
        guess,
    )?;
    Some(f64::from(route.cost) / straight.as_f64())
}
