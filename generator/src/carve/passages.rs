//! Straight gaps in the walls, one tile wide, each with its guard on the border.

use h5rmg_mechanics::{Facing, Offset, Tile};
use h5rmg_templates::plan::{Cell, LinkKind, Share};

use crate::brief::Brief;
use crate::dice::{Dice, by_score};
use crate::draft::{Draft, Duty, Landmark, Post, Sentry};
use crate::frame::{Point, distance};
use crate::land::{Land, Spot, Use};
use crate::outcome::Setback;
use crate::site::{self, Stand};
use crate::tuning;

/// The longest way from a guard through the wall.
const LONGEST_RUN: i32 = 5;
const MOST_TRIES: usize = 24;

/// A gap is a [`Stand`]: its guard's tile, and the direction from the link's first cell to its second.
type Gap = Stand;

pub fn open(brief: &Brief, draft: &mut Draft) -> Result<(), Setback> {
    let borders = borders(&draft.land, brief.regions.len());
    let mut guards = Vec::new();
    for (n, link) in brief.plan.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Passage) {
        let (mut dice, mut mouths) = (brief.seeds.dice("passages", n), [Vec::new(), Vec::new()]);
        for twins in brief.link_groups(n) {
            let ends: Vec<[Cell; 2]> = twins.iter().map(|&share| brief.plan.ends(link, share)).collect();
            // Without a wall between them there is nothing to open.
            let (twins, ends): (Vec<Share>, Vec<[Cell; 2]>) = twins
                .into_iter()
                .zip(ends)
                .filter(|(_, [a, b])| brief.region(*a) != brief.region(*b))
                .unzip();
            let gaps_between = |&cells: &[Cell; 2]| {
                let across =
                    borders[brief.index(cells[0])].iter().filter(|(cell, _)| *cell == brief.index(cells[1]));
                across
                    .map(|&(_, gap)| gap)
                    .filter(|&gap| runs(brief, &draft.land, gap, cells).is_some())
                    .collect()
            };
            let choices: Vec<Vec<Gap>> = ends.iter().map(gaps_between).collect();
            let Some(first_choices) = choices.first() else { continue };
            let crowded = shares_its_border(brief, n);
            let leads = ranked(brief, link.from, first_choices, &guards, crowded, &mut dice);
            let mut orbit = Orbit { brief, land: &mut draft.land, guards: &mut guards };
            let gaps = (leads.take(MOST_TRIES))
                .find_map(|lead| orbit.cut(lead, &twins, &ends, &choices))
                .ok_or(Setback::NoRoomForPassage)?;

            let mut sentries = Vec::new();
            for (gap, cells) in gaps.into_iter().zip(ends) {
                let [near, far] = [-2, 2].map(|steps| draft.land.spot(gap.ahead(steps)));
                (-2..=2).for_each(|steps| draft.land.lay(draft.land.spot(gap.ahead(steps)), true));
                mouths[0].push(Landmark { cell: cells[0], door: near, mouth: near });
                mouths[1].push(Landmark { cell: cells[1], door: far, mouth: far });
                sentries.push(Sentry { tile: gap.tile, facing: gap.facing, approach: near, parts: cells });
            }
            if link.guard > 0.0 {
                draft.posts.push(Post { duty: Duty::Link(n), sentries });
            }
        }
        mouths.into_iter().for_each(|twins| draft.add_landmarks(brief.plan.symmetry.order(), twins));
    }
    Ok(())
}

/// For each cell, the steps across its border, with the cell that each leads into.
fn borders(land: &Land, cells: usize) -> Vec<Vec<(usize, Gap)>> {
    let mut borders = vec![Vec::new(); cells];
    for spot in land.size..land.cells.len() - land.size {
        for (side, beyond) in land.sides(spot).into_iter().enumerate() {
            if land.cells[beyond] != land.cells[spot] {
                let gap = Gap { tile: land.tile(spot), facing: Facing::new(side as i32 - 1) };
                borders[land.cell(spot)].push((land.cell(beyond), gap));
            }
        }
    }
    borders
}

fn shares_its_border(brief: &Brief, link: usize) -> bool {
    let (links, symmetry) = (&brief.plan.links, brief.plan.symmetry);
    let own = &links[link];
    let later = links[link + 1..].iter().any(|other| {
        let same = (other.from, other.to, other.step) == (own.from, own.to, own.step);
        same || (other.to, other.from, symmetry.inverse(other.step)) == (own.from, own.to, own.step)
    });
    later || (own.from == own.to && symmetry.inverse(own.step) == own.step)
}

/// Far from other passages, and near the border's middle unless another must fit beside it.
fn ranked(
    brief: &Brief,
    orbit: usize,
    gaps: &[Gap],
    guards: &[Tile],
    crowded: bool,
    dice: &mut Dice,
) -> impl Iterator<Item = Gap> + use<> {
    let frame = brief.frame(orbit);
    let middle = Point::mean(gaps.iter().map(|gap| frame.point(gap.tile))).unwrap_or_default();
    let from_middle = |gap: &Gap| (frame.point(gap.tile) - middle).length();
    let half_length = gaps.iter().map(from_middle).fold(1.0, f64::max);
    let best_part = if crowded { dice.between(0.55, 0.75) } else { dice.between(0.0, 0.5) };
    let score = |gap: &Gap| {
        let room =
            nearest_guard(guards, gap.tile).min(tuning::PASSAGES_WELL_APART) / tuning::PASSAGES_WELL_APART;
        (room - (from_middle(gap) / half_length - best_part).abs() + dice.between(0.0, 0.2), *gap)
    };
    by_score(gaps.iter().map(score).collect())
}

fn nearest_guard(guards: &[Tile], tile: Tile) -> f64 {
    let on_floor = guards.iter().filter(|guard| guard.floor == tile.floor);
    on_floor.map(|&guard| distance(guard, tile)).fold(f64::INFINITY, f64::min)
}

struct Orbit<'a> {
    brief: &'a Brief<'a>,
    land: &'a mut Land,
    guards: &'a mut Vec<Tile>,
}

impl Orbit<'_> {
    /// Cuts every twin near the lead's turned place, or none.
    fn cut(
        &mut self,
        lead: Gap,
        twins: &[Share],
        ends: &[[Cell; 2]],
        choices: &[Vec<Gap>],
    ) -> Option<Vec<Gap>> {
        let frame = self.brief.frame(ends[0][0].orbit);
        let (mark, guards_before) = (self.land.mark(), self.guards.len());
        let (mut gaps, mut relabelled) = (Vec::new(), Vec::new());
        for ((&share, &cells), choices) in twins.iter().zip(ends).zip(choices) {
            let ideal = site::Ideal::of(frame, lead, frame.symmetry.carrying(twins[0], share));
            let exactly = share == twins[0] || self.brief.copies_tiles();
            let reach = if exactly { 0.01 } else { tuning::PASSAGE_TWIN_REACH };
            let near =
                choices.iter().map(|&gap| (-ideal.miss(frame, gap), gap)).filter(|(miss, _)| -miss < reach);
            match by_score(near.collect()).find(|&gap| self.cut_one(gap, cells, &mut relabelled)) {
                Some(gap) => gaps.push(gap),
                None => {
                    self.land.undo(mark);
                    self.guards.truncate(guards_before);
                    relabelled.into_iter().rev().for_each(|(spot, cell)| self.land.cells[spot] = cell);
                    return None;
                }
            }
        }
        Some(gaps)
    }

    fn cut_one(&mut self, gap: Gap, cells: [Cell; 2], relabelled: &mut Vec<(Spot, u16)>) -> bool {
        let has_room = nearest_guard(self.guards, gap.tile) >= tuning::PASSAGES_APART;
        let Some(runs) = runs(self.brief, self.land, gap, cells).filter(|_| has_room) else { return false };
        let (before, land) = (self.land.mark(), &mut *self.land);
        land.set(land.spot(gap.tile), Use::Watched);
        for (run, direction) in runs.iter().zip([-1, 1]) {
            let mark = land.mark();
            for flank in [-1, 1].map(|side| gap.at(Offset::new(side, direction))) {
                land.set(land.spot(flank), Use::Wall);
            }
            land.set(run[0], Use::Watched);
            run[1..].iter().for_each(|&spot| land.set(spot, Use::Kept));
            if !site::keep_joined(land, mark, run[1]) {
                land.undo(before);
                return false;
            }
        }
        for (run, cell) in runs.iter().zip(cells) {
            for &spot in run {
                relabelled
                    .push((spot, std::mem::replace(&mut land.cells[spot], self.brief.index(cell) as u16)));
            }
        }
        self.guards.push(gap.tile);
        true
    }
}

/// The tiles from the guard to the open ground on each side, if they touch no third region.
fn runs(brief: &Brief, land: &Land, gap: Gap, cells: [Cell; 2]) -> Option<[Vec<Spot>; 2]> {
    let run = |direction: i32, cell: Cell| {
        let is_own = |tile: Tile| brief.regions[land.cell(land.spot(tile))] == brief.region(cell);
        let harmless = |tile: Tile| match land.use_at(tile) {
            Use::Wall => true,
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
            if steps > 1 && land.use_at(tile) == Use::Open {
                return tiles.into_iter().map(|tile| land.find(tile)).collect();
            }
        }
        None
    };
    let walled = (-1..=1).all(|side| land.use_at(gap.at(Offset::new(side, 0))) == Use::Wall);
    if walled { Some([run(-1, cells[0])?, run(1, cells[1])?]) } else { None }
}
