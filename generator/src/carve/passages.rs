//! Straight gaps in the walls, one tile wide, each with its guard on the border.

use h5rmg_mechanics::{Facing, Offset, Tile};
use h5rmg_templates::plan::{Cell, LinkKind, Share};

use super::gates;
use crate::blueprint::Blueprint;
use crate::dice::{Dice, by_score};
use crate::geometry::{Point, Spot, Tilemap, Use, distance};
use crate::outcome::Setback;
use crate::placement::{self, Pose};
use crate::worksite::{GuardPlace, Guarded, Landmark, Worksite};

/// The longest way from a guard through the wall.
const LONGEST_RUN: i32 = 5;
const MOST_TRIES: usize = 24;
const PASSAGES_APART: f64 = 5.0;
const PASSAGES_WELL_APART: f64 = 22.0;
/// As a share of the disc's radius.
const WELL_INSIDE: f64 = 0.72;
const PASSAGE_TWIN_REACH: f64 = 3.6;
/// Borders that lean to the corners differ more on a larger map. Up to this size, the usual reach will do.
const LARGEST_SMALL_LEAN: f64 = 176.0;

/// A gap is a [`Pose`]: its guard's tile, and the direction from the link's first cell to its second.
type Gap = Pose;

pub fn open(blueprint: &Blueprint, work: &mut Worksite) -> Result<(), Setback> {
    let borders = borders(&work.tilemap, blueprint.enclosures.len());
    let mut guards: Vec<Tile> = work.beaches.iter().map(|beach| beach.tile).collect();
    for (n, link) in blueprint
        .plan
        .links
        .iter()
        .enumerate()
        .filter(|(_, link)| link.kind.needs_border() && link.kind.has_wall())
    {
        let (mut dice, mut mouths) = (blueprint.seeds.dice("passages", n), [Vec::new(), Vec::new()]);
        for twins in blueprint.link_groups(n) {
            let ends: Vec<[Cell; 2]> = twins.iter().map(|&share| blueprint.plan.ends(link, share)).collect();
            // Without a wall between them there is nothing to open.
            let (twins, ends): (Vec<Share>, Vec<[Cell; 2]>) = twins
                .into_iter()
                .zip(ends)
                .filter(|(_, [a, b])| blueprint.enclosure(*a) != blueprint.enclosure(*b))
                .unzip();
            let gaps_between = |&cells: &[Cell; 2]| {
                let across = borders[blueprint.index(cells[0])]
                    .iter()
                    .filter(|(cell, _)| *cell == blueprint.index(cells[1]));
                across
                    .map(|&(_, gap)| gap)
                    .filter(|&gap| runs(blueprint, &work.tilemap, gap, cells, link.kind).is_some())
                    .collect()
            };
            let choices: Vec<Vec<Gap>> = ends.iter().map(gaps_between).collect();
            let Some(first_choices) = choices.first() else { continue };
            let crowded = shares_its_border(blueprint, n);
            let leads = ranked(blueprint, link.from, first_choices, &guards, crowded, &mut dice);
            let mut orbit =
                Cutter { blueprint, tilemap: &mut work.tilemap, guards: &mut guards, kind: link.kind };
            let gaps = (leads.take(MOST_TRIES))
                .find_map(|lead| orbit.cut(lead, &twins, &ends, &choices))
                .ok_or(Setback::NoRoomForPassage)?;

            gates::build(blueprint, work, n, &gaps)?;

            let mut guards = Vec::new();
            for (gap, cells) in gaps.into_iter().zip(ends) {
                let [near, near_door, far_door, far] = [-2, -1, depth(link.kind), depth(link.kind) + 1]
                    .map(|steps| work.tilemap.spot(gap.ahead(steps)));
                (-2..=depth(link.kind) + 1)
                    .for_each(|steps| work.tilemap.lay(work.tilemap.spot(gap.ahead(steps)), true));
                mouths[0].push(Landmark { cell: cells[0], door: near_door, mouth: near });
                mouths[1].push(Landmark { cell: cells[1], door: far_door, mouth: far });
                guards.push(GuardPlace { tile: gap.tile, facing: gap.facing, approach: near, parts: cells });
            }
            if link.guard > 0.0 {
                work.post(blueprint, Guarded::Link(n), guards);
            }
        }
        mouths.into_iter().for_each(|twins| work.add_landmarks(blueprint.plan.symmetry.order(), twins));
    }
    Ok(())
}

/// For each cell, the steps across its border, with the cell that each leads into.
fn borders(tilemap: &Tilemap, cells: usize) -> Vec<Vec<(usize, Gap)>> {
    let mut borders = vec![Vec::new(); cells];
    for spot in tilemap.size..tilemap.cells.len() - tilemap.size {
        for (side, beyond) in tilemap.sides(spot).into_iter().enumerate() {
            if tilemap.cells[beyond] != tilemap.cells[spot] {
                let gap = Gap { tile: tilemap.tile(spot), facing: Facing::new(side as i32 - 1) };
                borders[tilemap.cell(spot)].push((tilemap.cell(beyond), gap));
            }
        }
    }
    borders
}

fn shares_its_border(blueprint: &Blueprint, link: usize) -> bool {
    let (links, symmetry) = (&blueprint.plan.links, blueprint.plan.symmetry);
    let own = &links[link];
    let later = links[link + 1..].iter().any(|other| {
        let same = (other.from, other.to, other.step) == (own.from, own.to, own.step);
        same || (other.to, other.from, symmetry.inverse(other.step)) == (own.from, own.to, own.step)
    });
    later || (own.from == own.to && symmetry.inverse(own.step) == own.step)
}

/// Far from other passages, and near the border's middle unless another must fit beside it.
fn ranked(
    blueprint: &Blueprint,
    orbit: usize,
    gaps: &[Gap],
    guards: &[Tile],
    crowded: bool,
    dice: &mut Dice,
) -> impl Iterator<Item = Gap> + use<> {
    let plane = blueprint.plane(orbit);
    let middle = Point::mean(gaps.iter().map(|gap| plane.point(gap.tile))).unwrap_or_default();
    let from_middle = |gap: &Gap| (plane.point(gap.tile) - middle).length();
    let half_length = gaps.iter().map(from_middle).fold(1.0, f64::max);
    let best_part = if crowded { dice.between(0.55, 0.75) } else { dice.between(0.0, 0.5) };
    let score = |gap: &Gap| {
        let room = nearest_guard(guards, gap.tile).min(PASSAGES_WELL_APART) / PASSAGES_WELL_APART;
        // Twins' borders differ most towards the rim.
        let out =
            plane.disc.map_or(0.0, |disc| (plane.point(gap.tile).length() / disc - WELL_INSIDE).max(0.0));
        (room - 4.0 * out - (from_middle(gap) / half_length - best_part).abs() + dice.between(0.0, 0.2), *gap)
    };
    by_score(gaps.iter().map(score).collect())
}

fn nearest_guard(guards: &[Tile], tile: Tile) -> f64 {
    let on_floor = guards.iter().filter(|guard| guard.floor == tile.floor);
    on_floor.map(|&guard| distance(guard, tile)).fold(f64::INFINITY, f64::min)
}

struct Cutter<'a> {
    blueprint: &'a Blueprint<'a>,
    tilemap: &'a mut Tilemap,
    guards: &'a mut Vec<Tile>,
    kind: LinkKind,
}

impl Cutter<'_> {
    /// Cuts every twin near the lead's turned place, or none.
    fn cut(
        &mut self,
        lead: Gap,
        twins: &[Share],
        ends: &[[Cell; 2]],
        choices: &[Vec<Gap>],
    ) -> Option<Vec<Gap>> {
        let plane = self.blueprint.plane(ends[0][0].orbit);
        let (mark, guards_before) = (self.tilemap.mark(), self.guards.len());
        let (mut gaps, mut relabelled) = (Vec::new(), Vec::new());
        for ((&share, &cells), choices) in twins.iter().zip(ends).zip(choices) {
            let ideal = placement::Ideal::of(plane, lead, plane.symmetry.carrying(twins[0], share));
            let exactly = share == twins[0] || self.blueprint.copies_tiles();
            let reach = if exactly { 0.01 } else { self.twin_reach() };
            let near =
                choices.iter().map(|&gap| (-ideal.miss(plane, gap), gap)).filter(|(miss, _)| -miss < reach);
            match by_score(near.collect()).find(|&gap| self.cut_one(gap, cells, &mut relabelled)) {
                Some(gap) => gaps.push(gap),
                None => {
                    self.tilemap.undo(mark);
                    self.guards.truncate(guards_before);
                    relabelled.into_iter().rev().for_each(|(spot, cell)| self.tilemap.cells[spot] = cell);
                    return None;
                }
            }
        }
        Some(gaps)
    }

    fn twin_reach(&self) -> f64 {
        let leans = self.blueprint.planes[0].disc.is_some();
        PASSAGE_TWIN_REACH
            * if self.blueprint.has_own_land() {
                4.0
            } else if leans {
                1.8 * (self.blueprint.size().pow(2) as f64 / (LARGEST_SMALL_LEAN * LARGEST_SMALL_LEAN))
                    .max(1.0)
            } else {
                1.0
            }
    }

    fn cut_one(&mut self, gap: Gap, cells: [Cell; 2], relabelled: &mut Vec<(Spot, u16)>) -> bool {
        let has_room = nearest_guard(self.guards, gap.tile) >= PASSAGES_APART;
        let Some(runs) = runs(self.blueprint, self.tilemap, gap, cells, self.kind).filter(|_| has_room)
        else {
            return false;
        };
        let (before, tilemap) = (self.tilemap.mark(), &mut *self.tilemap);
        tilemap.set(tilemap.spot(gap.tile), Use::Watched);
        for (run, direction) in runs.iter().zip([-1, 1]) {
            let mark = tilemap.mark();
            for flank in [-1, 1].map(|side| gap.at(Offset::new(side, direction))) {
                tilemap.set(tilemap.spot(flank), Use::Wall);
            }
            let (watched, free) = run.split_at(if direction > 0 { depth(self.kind) as usize } else { 1 });
            watched.iter().for_each(|&spot| tilemap.set(spot, Use::Watched));
            free.iter().for_each(|&spot| tilemap.set(spot, Use::Kept));
            if self.kind == LinkKind::Key {
                gates::widen_for_a_border_guard(tilemap, gap, direction);
            }
            if !placement::keep_joined(tilemap, mark, free[0]) {
                tilemap.undo(before);
                return false;
            }
        }
        for (run, cell) in runs.iter().zip(cells) {
            for &spot in run {
                relabelled.push((
                    spot,
                    std::mem::replace(&mut tilemap.cells[spot], self.blueprint.index(cell) as u16),
                ));
            }
        }
        self.guards.push(gap.tile);
        true
    }
}

/// How many tiles on the far side of a gap nothing else may use.
fn depth(kind: LinkKind) -> i32 {
    1 + i32::from(kind == LinkKind::Key)
}

/// The tiles from the guard to the open ground on each side, if they touch no third enclosure.
fn runs(
    blueprint: &Blueprint,
    tilemap: &Tilemap,
    gap: Gap,
    cells: [Cell; 2],
    kind: LinkKind,
) -> Option<[Vec<Spot>; 2]> {
    let run = |direction: i32, cell: Cell| {
        let is_own =
            |tile: Tile| blueprint.enclosures[tilemap.cell(tilemap.spot(tile))] == blueprint.enclosure(cell);
        let harmless = |tile: Tile| match tilemap.use_at(tile) {
            Use::Wall => tilemap.find(tile).is_none_or(|spot| !blueprint.is_sea(tilemap.cell(spot))),
            Use::Open | Use::Thicket => is_own(tile),
            _ => false,
        };
        let mut tiles = Vec::new();
        for steps in 1..=LONGEST_RUN {
            let tile = gap.ahead(direction * steps);
            if !harmless(tile) || !Offset::around().all(|offset| harmless(tile + offset)) {
                return None;
            }
            tiles.push(tile);
            if steps > if direction > 0 { depth(kind) } else { 1 } && tilemap.use_at(tile) == Use::Open {
                return tiles.into_iter().map(|tile| tilemap.find(tile)).collect();
            }
        }
        None
    };
    let walled = (-1..=1).all(|side| tilemap.use_at(gap.at(Offset::new(side, 0))) == Use::Wall);
    let walled =
        walled && (kind != LinkKind::Key || gates::holds_a_border_guard(blueprint, tilemap, gap, cells));
    if walled { Some([run(-1, cells[0])?, run(1, cells[1])?]) } else { None }
}
