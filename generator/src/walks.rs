//! Each player's walk to every tile, once the roads are laid. Later objects can only lengthen a walk, and
//! none that is reserved.

use crate::bare::MovePoints;

use crate::brief::Brief;
use crate::draft::Draft;
use crate::land::{Land, Spot, Use};
use crate::search::{Route, UNREACHED, flood};

pub struct Walks {
    /// For each seat, its town's door and the walks from there.
    homes: Vec<Spot>,
    fields: Vec<Vec<MovePoints>>,
    /// From the nearest start.
    nearest: Vec<MovePoints>,
    greatest: MovePoints,
    /// The landmarks that a walk may pass. The routes to them are reserved, so a search may end there.
    waypoints: Vec<bool>,
}

/// A tile of a walk, and whether it is entered diagonally. A jump through a portal is no step.
pub type Step = (Spot, bool);

impl Walks {
    pub fn measure(brief: &Brief, draft: &Draft) -> Self {
        let land = &draft.land;
        let home = |&start| draft.towns[brief.index(start)].first().map(|town| town.door);
        let homes: Vec<Spot> = brief.plan.starts.iter().filter_map(home).collect();
        let fields: Vec<Vec<MovePoints>> =
            homes.iter().map(|&home| flood(land, home, &draft.portals)).collect();
        let mut nearest = vec![UNREACHED; land.uses().len()];
        for field in &fields {
            nearest.iter_mut().zip(field).for_each(|(nearest, &points)| *nearest = points.min(*nearest));
        }
        let greatest =
            nearest.iter().map(|&points| if points == UNREACHED { 0 } else { points }).max().unwrap_or(0);
        let mut waypoints = vec![false; nearest.len()];
        let passages = draft.landmarks.iter().flatten().flatten().filter(|it| it.door == it.mouth);
        passages
            .map(|it| it.door)
            .chain(draft.portals.iter().flatten().copied())
            .for_each(|spot| waypoints[spot] = true);
        Self { homes, fields, nearest, greatest, waypoints }
    }

    /// From the nearest start.
    pub fn remoteness(&self, spot: Spot) -> Option<MovePoints> {
        Some(self.nearest[spot]).filter(|&points| points != UNREACHED)
    }

    /// No player's share of the towns, mines or prizes lies further off than this.
    pub fn greatest_remoteness(&self) -> MovePoints {
        self.greatest
    }

    /// As it was when measured.
    pub fn estimate(&self, seat: usize, to: Spot) -> Option<MovePoints> {
        Some(self.fields.get(seat)?[to]).filter(|&points| points != UNREACHED)
    }

    /// The steps of a seat's walk, from its end backwards. The land must be as it was when measured.
    pub fn trace(&self, draft: &Draft, seat: usize, to: Spot) -> Vec<Step> {
        let (land, field) = (&draft.land, &self.fields[seat]);
        let (mut steps, mut spot) = (Vec::new(), to);
        while !matches!(field[spot], 0 | UNREACHED) {
            let leads_here = |&(direction, from): &(usize, Spot)| {
                self.can_pass(land, seat, from)
                    && field[from].checked_add(land.step(spot, direction >= 4)) == Some(field[spot])
            };
            let ways = land.around(spot).into_iter().enumerate().filter(leads_here);
            if let Some((direction, from)) =
                ways.min_by_key(|&(_, from)| (!land.reserved[from], !land.is_laid(from)))
            {
                steps.push((spot, direction >= 4));
                spot = from;
            } else {
                let Some(pair) = draft.portals.iter().find(|pair| pair.contains(&spot)) else { break };
                spot = pair[usize::from(pair[0] == spot)];
            }
        }
        steps
    }

    /// A seat's walk to the nearest of some tiles or doors as it is now, with the tiles of its last leg. `near` is a tile close
    /// by that was open when the walks were measured.
    pub fn route(&self, draft: &mut Draft, seat: usize, to: &[Spot], near: Spot) -> Option<Route> {
        let (land, fallback) = (&draft.land, self.estimate(seat, near)?);
        // The search runs backwards, so that the old walks can guide it; a step costs what it leaves.
        let price = |leaving, entering, diagonal| {
            self.can_pass(land, seat, entering).then(|| land.step(leaving, diagonal))
        };
        let guess = |spot: Spot| self.estimate(seat, spot).unwrap_or(fallback);
        let is_goal = |spot: Spot| self.waypoints[spot] || spot == self.homes[seat];
        let leg = draft.router.route(land, to, is_goal, price, guess)?;
        Some(Route { cost: leg.cost + self.estimate(seat, *leg.spots.first()?)?, ..leg })
    }

    fn can_pass(&self, land: &Land, seat: usize, spot: Spot) -> bool {
        land.uses()[spot].is_walkable()
            || (land.uses()[spot] == Use::Door && (self.waypoints[spot] || spot == self.homes[seat]))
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
    pub fn of(brief: &Brief) -> Self {
        let teams = &brief.settings.teams;
        let are_even = teams.windows(2).all(|pair| pair[0] == pair[1]);

        let team_size = teams.first().copied().filter(|_| are_even).unwrap_or(1);
        Self { team_size, are_even }
    }

    /// Seats of one class are compared.
    pub fn class(&self, seat: usize) -> usize {
        seat % self.team_size
    }
}
