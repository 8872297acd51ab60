//! Each player's walk to every tile, once the roads are laid. Later objects can only lengthen a walk, and
//! none that is reserved.

use std::ops::Range;

use h5rmg_audit::Measure;
use h5rmg_audit::limits::gap_limit;
use h5rmg_mechanics::MovePoints;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::world::NO_WAY;

use crate::blueprint::Blueprint;
use crate::geometry::search::floods;
use crate::geometry::{Spot, Tilemap, Use, sift};
use crate::worksite::Worksite;

pub struct Walks {
    /// For each seat, its town's door and the walks from there.
    homes: Vec<Spot>,
    fields: Vec<Vec<MovePoints>>,
    /// From the nearest start.
    nearest: Vec<MovePoints>,
    greatest: MovePoints,
    greatest_by_sea: MovePoints,
    /// The landmarks that a walk may pass. The routes to them are reserved, so a search may end there.
    waypoints: Vec<bool>,
}

impl Walks {
    pub fn measure(blueprint: &Blueprint, work: &Worksite) -> Self {
        let tilemap = &work.tilemap;
        let home = |&start| work.towns[blueprint.index(start)].first().map(|town| town.door);
        let homes: Vec<Spot> = blueprint.plan.starts.iter().filter_map(home).collect();
        let fields = floods(tilemap, &homes, &work.portals);
        let mut nearest = vec![NO_WAY; tilemap.uses().len()];
        for field in &fields {
            nearest.iter_mut().zip(field).for_each(|(nearest, &points)| *nearest = points.min(*nearest));
        }
        let on_foot = nearest
            .iter()
            .zip(&tilemap.cells)
            .filter(|&(&points, &cell)| points != NO_WAY && !blueprint.is_overseas(cell.into()));
        let greatest = on_foot.map(|(&points, _)| points).max().unwrap_or_default();
        let greatest_by_sea =
            nearest.iter().copied().filter(|&points| points != NO_WAY).max().unwrap_or_default();
        let mut waypoints = vec![false; nearest.len()];
        let passages =
            work.landmarks.iter().flatten().flatten().filter(|it| tilemap.uses()[it.door] != Use::Door);
        passages
            .map(|it| it.door)
            .chain(work.portals.iter().flat_map(|portal| portal.doors))
            .for_each(|spot| waypoints[spot] = true);
        Self { homes, fields, nearest, greatest, greatest_by_sea, waypoints }
    }

    /// From the nearest start.
    pub fn remoteness(&self, spot: Spot) -> Option<MovePoints> {
        Some(self.nearest[spot]).filter(|&points| points != NO_WAY)
    }

    /// No player's share of the towns, mines or prizes lies further off than this.
    pub fn greatest_remoteness(&self) -> MovePoints {
        self.greatest
    }

    /// The same for what only a boat gets to.
    pub fn greatest_by_sea(&self) -> MovePoints {
        self.greatest_by_sea
    }

    /// As it was when measured.
    pub fn estimate(&self, seat: usize, to: Spot) -> Option<MovePoints> {
        Some(self.fields.get(seat)?[to]).filter(|&points| points != NO_WAY)
    }

    /// Keeps the tiles to which a seat's walk lay in the band when it was measured.
    pub fn keep_within(&self, seat: usize, band: Range<f64>, tiles: &mut Vec<Spot>) {
        let [least, beyond] = [band.start, band.end].map(|points| points.ceil() as u32);
        let (field, width) = (&self.fields[seat], beyond.saturating_sub(least));
        sift(tiles, |spot| field[spot].0.wrapping_sub(least) < width);
    }

    /// The tiles of a seat's walk from its end backwards, with both doors of each portal. The land must be as it was
    /// when measured.
    pub fn trace<'a>(&'a self, work: &'a Worksite, seat: usize, to: Spot) -> impl Iterator<Item = Spot> + 'a {
        let (tilemap, field) = (&work.tilemap, &self.fields[seat]);
        let is_on_the_way = |&spot: &Spot| !matches!(field[spot], MovePoints::ZERO | NO_WAY);
        let before = move |&spot: &Spot| {
            let points_before =
                [false, true].map(|diagonal| field[spot].0.checked_sub(tilemap.step(spot, diagonal).0));
            let ways = tilemap.around(spot).into_iter().enumerate().filter(|&(direction, from)| {
                Some(field[from].0) == points_before[direction / 4] && self.can_pass(tilemap, seat, from)
            });
            let step = ways
                .map(|(_, from)| from)
                .min_by_key(|&from| (!tilemap.reserved[from], !tilemap.is_laid(from)));
            let other_door = || {
                let pair =
                    work.portals.iter().map(|portal| portal.doors).find(|pair| pair.contains(&spot))?;
                Some(pair[usize::from(pair[0] == spot)])
            };
            step.or_else(other_door).filter(is_on_the_way)
        };
        std::iter::successors(Some(to).filter(is_on_the_way), before)
    }

    /// A seat's walk to the nearest of some tiles or doors as it is now, with the tiles of its last leg. `near` is a tile close
    /// by that was open when the walks were measured.
    pub fn route(
        &self,
        work: &mut Worksite,
        seat: usize,
        to: &[Spot],
        near: Spot,
    ) -> Option<(MovePoints, Vec<Spot>)> {
        let (tilemap, fallback) = (&work.tilemap, self.estimate(seat, near)?);
        // The search runs backwards, so that the old walks can guide it; a step costs what it leaves.
        let price = |leaving, entering, diagonal| {
            self.can_pass(tilemap, seat, entering).then(|| tilemap.step(leaving, diagonal).0)
        };
        let guess = |spot: Spot| self.estimate(seat, spot).unwrap_or(fallback).0;
        let is_goal = |spot: Spot| self.waypoints[spot] || spot == self.homes[seat];
        let leg = work.router.route(tilemap, to, is_goal, price, guess)?;
        Some((MovePoints(leg.cost) + self.estimate(seat, *leg.spots.first()?)?, leg.spots))
    }

    fn can_pass(&self, tilemap: &Tilemap, seat: usize, spot: Spot) -> bool {
        tilemap.uses()[spot].is_walkable()
            || (tilemap.uses()[spot] == Use::Door && (self.waypoints[spot] || spot == self.homes[seat]))
    }
}

/// Which seats' walks are held to each other's.
pub struct Peers {
    /// Links between allies break the symmetry within a team, so a seat is compared with those that have
    /// its place in the other teams.
    team_size: usize,
    /// With unequal teams, only the walks within a player's own start are compared.
    pub are_even: bool,
}

impl Peers {
    pub fn of(blueprint: &Blueprint) -> Self {
        let teams = &blueprint.settings.teams;
        let are_even = teams.windows(2).all(|pair| pair[0] == pair[1]);

        let team_size = teams.first().copied().filter(|_| are_even).unwrap_or(1);
        Self { team_size, are_even }
    }

    /// Seats of one class are compared.
    pub fn class(&self, seat: usize) -> usize {
        seat % self.team_size
    }
}

/// The walk gap that is aimed at. It is well under the audit's limit, and under 3% at expert.
pub fn walk_tolerance(level: Fairness) -> f64 {
    gap_limit(Measure::Walk, level).map_or(f64::INFINITY, |limit| limit * level.pick([1.0, 0.7, 0.7, 0.58]))
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Tile;

    use super::*;
    use crate::geometry::search::Portal;

    #[test]
    fn a_walk_through_a_portal_names_both_of_its_doors() {
        let wall = "###########";
        let tilemap = Tilemap::drawn(&[vec![wall; 5], vec!["##D.D#D..##"], vec![wall; 5]].concat());
        let row = [2, 3, 4, 6, 7, 8].map(|x| tilemap.spot(Tile::new(x, 5, 0)));
        let mut work = Worksite::new(tilemap, Vec::new());
        work.portals.push(Portal { doors: [row[2], row[3]], is_one_way: false, delay: MovePoints::ZERO });
        let walks = Walks {
            homes: vec![row[0]],
            fields: floods(&work.tilemap, &row[..1], &work.portals),
            nearest: Vec::new(),
            greatest: NO_WAY,
            greatest_by_sea: NO_WAY,
            waypoints: (0..work.tilemap.count()).map(|spot| row[2..4].contains(&spot)).collect(),
        };
        assert_eq!(Vec::from_iter(walks.trace(&work, 0, row[5])), [row[5], row[4], row[3], row[2], row[1]]);
    }
}
