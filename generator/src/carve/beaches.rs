//! Beaches, the only gaps in the cliffs. A beach's [`Pose`] is its guard's tile, facing the sea:
//!
//! ```text
//! ~ ~ ~ ~ b ~ ~ ~ ~ ~     b: where a boat is launched
//! ~ ~ ~ C / / / C ~ ~     C: cliff
//! C C C C / / / C C C     /: ramp
//! . # # # . G . . . .     G: guard
//! . # D # . . . . . .     D: the shipyard's door
//! ```

use h5rmg_mechanics::catalogue::Role;
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::rules::movement::{SEA, SHORE_DELAY};
use h5rmg_mechanics::world::Numbering;
use h5rmg_mechanics::{Facing, Offset, Tile};
use h5rmg_templates::plan::{Cell, LinkKind};

use crate::blueprint::Blueprint;
use crate::dice::by_score;
use crate::geometry::search::Portal;
use crate::geometry::{Use, distance, take_piece};
use crate::outcome::Setback;
use crate::placement::{Ideal, Pose};
use crate::worksite::{GuardPlace, Guarded, Landmark, Worksite};

const SHIPYARD: Offset = Offset::new(-3, -1);
const BERTH: Offset = Offset::new(-1, 3);
/// The coast is made straight so far to each side, with land and water so deep.
const HALF_WIDTH: i32 = 5;
const LAND_DEPTH: i32 = 4;
const WATER_DEPTH: i32 = 6;
/// No other land's cliff lies so near the ramp's foot, which keeps it beyond Instant Travel.
const CLEAR_ROUND: i32 = 8;
const BEACHES_APART: f64 = 14.0;
const LEADS_TRIED: usize = 80;
/// How far a twin may lie from its turned place.
const TWIN_REACH: f64 = 16.0;
/// The dislike of each tile by which it does, in tiles that must be dug or filled.
const A_TILE_OFF: f64 = 6.0;
/// The liking for a beach on the rim over one at the centre, in tiles that must be dug or filled.
const OUTER_COAST: f64 = 60.0;

/// The twins of one link: each with its cell ashore.
pub struct Beaches {
    link: usize,
    twins: Vec<(Pose, Cell)>,
}

/// The upper and the lower row of a beach's ramp.
pub fn ramp(beach: Pose) -> [[Tile; 3]; 2] {
    [1, 2].map(|y| [-1, 0, 1].map(|x| beach.at(Offset::new(x, y))))
}

/// Chooses the beaches and straightens the coast at each, before there are walls.
pub fn shape(blueprint: &Blueprint, labels: &mut [u16]) -> Result<Vec<Beaches>, Setback> {
    let (plan, plane) = (&blueprint.plan, &blueprint.planes[0]);
    let mut coast = Coast {
        blueprint,
        numbering: Numbering { size: blueprint.size(), floors: 1 },
        labels,
        taken: Vec::new(),
    };
    let mut all = Vec::new();
    for (n, link) in plan.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Sea) {
        let mut dice = blueprint.seeds.dice("beaches", n);
        for shares in blueprint.link_groups(n) {
            let ashore = |&share| plan.ends(link, share)[usize::from(plan.zones[link.from].is_sea)];
            let cells: Vec<Cell> = shares.iter().map(ashore).collect();
            let choices: Vec<Vec<(f64, Pose)>> =
                cells.iter().map(|&cell| coast.places(blueprint.index(cell))).collect();
            let appeal = |&(work, pose): &(f64, Pose)| {
                let out = plane.point(pose.tile).length() / plane.half_width();
                let score = OUTER_COAST * out - work + dice.between(0.0, 8.0);
                (score, (score, pose))
            };
            let leads = by_score(choices[0].iter().map(appeal).collect()).filter_map(|(score, lead)| {
                let (miss, twins) = twins_of(blueprint, lead, &cells, &choices)?;
                Some((score - A_TILE_OFF * miss, twins))
            });
            let twins = leads.take(LEADS_TRIED).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, twins)| twins);
            let twins = twins.ok_or(Setback::NoRoomForBeach)?;
            twins.iter().for_each(|&(pose, cell)| coast.straighten(pose, blueprint.index(cell)));
            all.push(Beaches { link: n, twins });
        }
    }
    Ok(all)
}

/// Each cell's choice nearest to the lead's turned place, and the most by which one misses it.
fn twins_of(
    blueprint: &Blueprint,
    lead: Pose,
    cells: &[Cell],
    choices: &[Vec<(f64, Pose)>],
) -> Option<(f64, Vec<(Pose, Cell)>)> {
    let plane = &blueprint.planes[0];
    let (mut worst, mut twins) = (0.0_f64, Vec::<(Pose, Cell)>::new());
    for (&cell, choices) in cells.iter().zip(choices) {
        let ideal = Ideal::of(plane, lead, plane.symmetry.carrying(cells[0].share, cell.share));
        let (miss, pose) = choices
            .iter()
            .map(|&(_, pose)| (ideal.miss(plane, pose), pose))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        let has_room = twins.iter().all(|(other, _)| distance(other.tile, pose.tile) >= BEACHES_APART);
        (has_room && miss < if blueprint.copies_tiles() { 0.01 } else { TWIN_REACH }).then_some(())?;
        worst = worst.max(miss);
        twins.push((pose, cell));
    }
    Some((worst, twins))
}

/// What another cell is to the one that looks for a beach.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Whose {
    Sea,
    Own,
    SameLand,
    OtherLand,
}

struct Coast<'a> {
    blueprint: &'a Blueprint<'a>,
    numbering: Numbering,
    labels: &'a mut [u16],
    taken: Vec<Tile>,
}

impl Coast<'_> {
    /// `None` off the map.
    fn cell(&self, tile: Tile) -> Option<usize> {
        self.numbering.find(tile).map(|spot| self.labels[spot].into())
    }

    fn is_sea(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| self.blueprint.is_sea(cell))
    }

    /// Where a cell can have a beach, each with the tiles that must be dug or filled for it.
    fn places(&self, cell: usize) -> Vec<(f64, Pose)> {
        let tiles = self.largest_piece(cell).into_iter();
        let poses =
            tiles.flat_map(|spot| Facing::ALL.map(|facing| Pose { tile: self.numbering.tile(spot), facing }));
        let by_the_sea = poses.filter(|pose| self.is_sea(pose.ahead(4)) && !self.is_sea(pose.ahead(1)));
        let blueprint = self.blueprint;
        let whose = |other: usize| match other {
            _ if blueprint.is_sea(other) => Whose::Sea,
            _ if other == cell => Whose::Own,
            _ if blueprint.landmass(other) == blueprint.landmass(cell) => Whose::SameLand,
            _ => Whose::OtherLand,
        };
        let cells: Vec<Whose> = (0..blueprint.enclosures.len()).map(whose).collect();
        by_the_sea.filter_map(|pose| Some((self.work(pose, &cells)?, pose))).collect()
    }

    /// The walls will close the other pieces, which the sea has cut off.
    fn largest_piece(&self, cell: usize) -> Vec<usize> {
        let mut unseen: Vec<bool> = self.labels.iter().map(|&label| usize::from(label) == cell).collect();
        let starts = self.numbering.spots(0).filter(|&spot| usize::from(self.labels[spot]) == cell);
        let pieces = starts.map(|start| take_piece(&self.numbering, start, &mut unseen));
        pieces.max_by_key(Vec::len).unwrap_or_default()
    }

    fn work(&self, pose: Pose, cells: &[Whose]) -> Option<f64> {
        let rim = self.blueprint.planes[0].rim;
        self.numbering.find_inside(pose.ahead(WATER_DEPTH - 1), rim)?;
        self.taken.iter().all(|&other| distance(other, pose.tile) >= BEACHES_APART).then_some(())?;
        let (mut work, right) = (0_u32, Offset::new(1, 0).turned(pose.facing));
        for y in -LAND_DEPTH..=CLEAR_ROUND + 2 {
            let middle = pose.ahead(y);
            for x in -CLEAR_ROUND..=CLEAR_ROUND {
                let Some(found) = self.cell(middle + Offset::new(right.x * x, right.y * x)) else { continue };
                let is_straightened = x.abs() <= HALF_WIDTH && y <= WATER_DEPTH;
                let is_allowed = match cells[found] {
                    Whose::Sea => true,
                    whose if is_straightened => whose == Whose::Own,
                    Whose::OtherLand => x * x + (y - 2) * (y - 2) > CLEAR_ROUND * CLEAR_ROUND,
                    Whose::Own | Whose::SameLand => x.abs() > 2,
                };
                is_allowed.then_some(())?;
                work += u32::from(is_straightened && (cells[found] == Whose::Sea) != (y >= 2));
            }
        }
        Some(work.into())
    }

    fn straighten(&mut self, pose: Pose, cell: usize) {
        let sea = self.blueprint.sea_beside(cell).unwrap_or(cell);
        for (x, y) in
            (-LAND_DEPTH..=WATER_DEPTH).flat_map(|y| (-HALF_WIDTH..=HALF_WIDTH).map(move |x| (x, y)))
        {
            // The corners of the water are left, so that the cut does not look square.
            let is_corner = x.abs() + y > HALF_WIDTH + 3;
            let tile = pose.at(Offset::new(x, y));
            if let Some(spot) =
                self.numbering.find(tile).filter(|_| !is_corner && self.is_sea(tile) != (y >= 2))
            {
                self.labels[spot] = if y >= 2 { sea } else { cell } as u16;
            }
        }
        self.taken.push(pose.tile);
    }
}

/// Opens each beach through the cliff, with its guard, and a shipyard unless only a boat gets there.
pub fn open(blueprint: &Blueprint, work: &mut Worksite, all: &[Beaches]) -> Result<(), Setback> {
    for groups in all.chunk_by(|a, b| a.link == b.link) {
        let (mut quays, mut yards) = (Vec::new(), Vec::new());
        for Beaches { link, twins } in groups {
            let is_guarded = blueprint.plan.links[*link].guard > 0.0;
            let mut guards = Vec::new();
            for &(pose, cell) in twins {
                let quay = open_one(work, pose, cell, is_guarded).ok_or(Setback::NoRoomForBeach)?;
                guards.push(GuardPlace {
                    tile: pose.tile,
                    facing: pose.facing,
                    approach: quay.mouth,
                    parts: [cell; 2],
                });
                quays.push(quay);
                if !blueprint.is_overseas(blueprint.index(cell)) {
                    yards.push(shipyard(blueprint, work, pose, cell).ok_or(Setback::MissingObject)?);
                }
            }
            if is_guarded {
                work.post(blueprint, Guarded::Link(*link), guards);
            }
        }
        work.shipyards.extend(yards.iter().map(|yard| yard.door));
        for twins in [yards, quays].into_iter().filter(|twins| !twins.is_empty()) {
            work.add_landmarks(blueprint.plan.symmetry.order(), twins);
        }
    }
    Ok(())
}

/// To a walk, the beach is a slow portal from the ramp's head to the water.
fn open_one(work: &mut Worksite, pose: Pose, cell: Cell, is_guarded: bool) -> Option<Landmark> {
    let tilemap = &mut work.tilemap;
    let [mouth, door, water] = [-2, 1, 3].map(|steps| tilemap.spot(pose.ahead(steps)));
    [mouth, water].iter().all(|&spot| tilemap.uses()[spot].is_free()).then_some(())?;
    for offset in Offset::around().chain([Offset::new(0, 0)]) {
        tilemap.set(tilemap.spot(pose.at(offset)), if is_guarded { Use::Watched } else { Use::Kept });
    }
    // Nothing floats within reach of a hero ashore.
    let harbour = (-3..=3).flat_map(|x| (3..=5).map(move |y| Offset::new(x, y)));
    for tile in harbour.chain((-2..=2).map(|x| Offset::new(x, -2))).map(|offset| pose.at(offset)) {
        if tilemap.use_at(tile) == Use::Open {
            tilemap.set(tilemap.spot(tile), Use::Kept);
        }
    }
    [door, water].into_iter().for_each(|spot| tilemap.set(spot, Use::Door));
    work.portals.push(Portal { doors: [door, water], is_one_way: false, delay: SHORE_DELAY + SEA + SEA });
    work.beaches.push(pose);
    Some(Landmark { cell, door, mouth })
}

fn shipyard(blueprint: &Blueprint, work: &mut Worksite, beach: Pose, cell: Cell) -> Option<Landmark> {
    let kind = blueprint.catalogue.with_role(Role::Shipyard)?;
    let launch = Offset::new(BERTH.x - SHIPYARD.x, BERTH.y - SHIPYARD.y).turned(beach.facing);
    // Unturned, it has its back to a sea in the east.
    let yard =
        Object::new(&kind.href, beach.at(SHIPYARD), beach.facing + Facing::new(1), Body::Shipyard { launch });
    let tilemap = &mut work.tilemap;
    yard.tiles(&kind.blocked).for_each(|tile| tilemap.set(tilemap.spot(tile), Use::Built));
    let [door, mouth] = [0, -1].map(|y| tilemap.spot(beach.at(SHIPYARD + Offset::new(0, y))));
    tilemap.set(door, Use::Door);
    tilemap.set(mouth, Use::Kept);
    work.objects.push(yard);
    Some(Landmark { cell, door, mouth })
}
