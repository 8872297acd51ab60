//! Makes a team, not a player, the share that is turned, so that allies can lie side by side.
//!
//! Under a turn for every player, each start is as far from an enemy as from an ally. So each place in a team
//! gets orbits of its own. The orbits that came from one are a **family**, and are still stocked alike.

use h5rmg_mechanics::Settings;
use h5rmg_templates::plan::{Cell, Change, LinkOrbit, Motion, Plan, Share, Symmetry, ZoneOrbit};

use super::Site;
use super::sketch::Sketcher;
use crate::dice::Dice;
use crate::geometry::{Plane, Point};

/// How many orbits each of the plan's becomes.
pub fn family_size(plan: &Plan, settings: &Settings) -> usize {
    let is_seated_in_turn = plan.starts.iter().enumerate().all(|(seat, start)| start.share == Share(seat));
    match settings.teams[..] {
        [] => 1,
        _ if plan.symmetry.reflects || !is_seated_in_turn || plan.notes.contains(&Change::TeamsInWedges) => 1,
        [first, ..] if settings.teams.iter().all(|&team| team == first) => first,
        _ => settings.players,
    }
}

/// The plan with `size` of its shares in each share, and the link that each new link came from.
pub fn regrouped(plan: Plan, size: usize) -> (Plan, Vec<usize>) {
    if size == 1 {
        let links = (0..plan.links.len()).collect();
        return (plan, links);
    }
    let of_place = |zone: &ZoneOrbit, place: usize| ZoneOrbit {
        zones: every(&zone.zones, place, size),
        owners: every(&zone.owners, place, size),
        dealt_mines: zone.dealt_mines.iter().map(|ids| every(ids, place, size)).collect(),
        ..zone.clone()
    };
    let zones =
        plan.zones.iter().flat_map(|zone| (0..size).map(move |place| of_place(zone, place))).collect();
    let (mut links, mut origins) = (Vec::new(), Vec::new());
    for (origin, link) in plan.links.iter().enumerate() {
        for place in 0..size {
            let far = plan.symmetry.beyond(Share(place), link.step).0;
            let built: Vec<bool> = every(&link.built, place, size);
            if built.contains(&true) {
                let (from, to) = (link.from * size + place, link.to * size + far % size);
                links.push(LinkOrbit { from, to, step: Motion(far / size), built, ..link.clone() });
                origins.push(origin);
            }
        }
    }
    let start = |cell: &Cell| Cell {
        orbit: cell.orbit * size + cell.share.0 % size,
        share: Share(cell.share.0 / size),
    };
    let starts = plan.starts.iter().map(start).collect();
    let symmetry = Symmetry { turns: plan.symmetry.turns / size, reflects: false };
    (Plan { symmetry, zones, links, starts, ..plan }, origins)
}

/// A sketch in which all players still lie alike round the centre. Its links seldom cross, as those of a
/// sketch of so many orbits would.
pub fn sketch_by_player(
    by_player: &Plan,
    regrouped: &Plan,
    plane: &Plane,
    orbits: &[usize],
    number: usize,
    dice: &mut Dice,
) -> Vec<Point> {
    let size = regrouped.zones.len() / by_player.zones.len();
    let families: Vec<usize> = orbits.iter().step_by(size).map(|orbit| orbit / size).collect();
    let mut round = Plane::new(by_player.symmetry, plane.side, plane.floor);
    round.disc = plane.disc.or(round.disc);
    let places = Sketcher::new(by_player, &round, &families).sketch(number, dice);
    places
        .into_iter()
        .flat_map(|at| (0..size).map(move |place| (at, Motion(place))))
        .map(|(at, motion)| round.carry(at, motion))
        .collect()
}

/// Of a list with an item for each share, those of one place in the team.
fn every<T: Clone>(items: &[T], place: usize, size: usize) -> Vec<T> {
    items.iter().skip(place).step_by(size).cloned().collect()
}

/// Over all seats with an ally: the greatest ratio of the distance to the nearest ally to that to the nearest enemy.
pub fn ally_ratio(settings: &Settings, distance: impl Fn(usize, usize) -> f64) -> f64 {
    let ratio = |seat: usize| {
        let nearest = |is_allied: bool| {
            let others = (0..settings.players).filter(|&other| other != seat);
            let chosen =
                others.filter(|&other| (settings.team_of(other) == settings.team_of(seat)) == is_allied);
            chosen.map(|other| distance(seat, other)).reduce(f64::min)
        };
        Some(nearest(true)? / nearest(false)?)
    };
    (0..settings.players).filter_map(ratio).fold(0.0, f64::max)
}

/// The same for the sites of a floor's `orbits`. It is 0 unless all starts are among them.
pub fn ally_ratio_of_sites(
    plan: &Plan,
    settings: &Settings,
    plane: &Plane,
    orbits: &[usize],
    sites: &[Site],
) -> f64 {
    let place = |start: &Cell| {
        let site = sites[orbits.iter().position(|&orbit| orbit == start.orbit)?];
        Some(plane.carry(site.at, start.share.motion()))
    };
    let places: Option<Vec<_>> = plan.starts.iter().map(place).collect();
    places.map_or(0.0, |places| ally_ratio(settings, |a, b| (places[a] - places[b]).length()))
}
