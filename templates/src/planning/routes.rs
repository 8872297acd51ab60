//! What it costs to get from zone to zone in a plan, and what follows from that.

use h5rmg_mechanics::Settings;
use petgraph::algo::dijkstra;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;

use crate::plan::{Cell, Change, LinkOrbit, Plan, Share, ZoneId};

/// Guard strength in hundredths, so that sums taken in any order are equal.
pub(super) type Toll = u64;

/// Dearer than the guards of any route together, so that the fewest fights win.
const FIGHT: Toll = 1 << 32;

pub(super) fn toll(guard: f64) -> Toll {
    libm::round(guard * 100.0) as Toll
}

fn zone_ends(plan: &Plan, link: &LinkOrbit, share: Share) -> [usize; 2] {
    plan.ends(link, share).map(|cell| plan.zone_of(cell).0)
}

pub(super) fn zone_count(plan: &Plan) -> usize {
    plan.zones.iter().flat_map(|orbit| &orbit.zones).map(|zone| zone.0 + 1).max().unwrap_or(0)
}

/// For each seat, the cheapest way to each zone, where a guard costs its strength and `per_fight`.
pub(super) fn tolls_from_seats(plan: &Plan, per_fight: Toll) -> Vec<Vec<Toll>> {
    let mut graph = UnGraph::<(), Toll>::default();
    let zones: Vec<NodeIndex> = (0..zone_count(plan)).map(|_| graph.add_node(())).collect();
    for link in &plan.links {
        let cost = if link.guard > 0.0 { toll(link.guard) + per_fight } else { 0 };
        for share in link.shares() {
            let [from, to] = zone_ends(plan, link, share);
            graph.add_edge(zones[from], zones[to], cost);
        }
    }
    let from_seat = |&start: &Cell| {
        let reached = dijkstra(&graph, zones[plan.zone_of(start).0], None, |edge| *edge.weight());
        zones.iter().map(|zone| reached.get(zone).copied().unwrap_or(Toll::MAX)).collect()
    };
    plan.starts.iter().map(from_seat).collect()
}

/// A zone follows the one seat that reaches it most easily, and nobody where seats tie.
pub(super) fn assign_owners(plan: &mut Plan) {
    let tolls = tolls_from_seats(plan, FIGHT);
    let nearest = |&ZoneId(zone): &ZoneId| {
        let least = tolls.iter().map(|from_seat| from_seat[zone]).min()?;
        let mut seats = (0..tolls.len()).filter(|&seat| tolls[seat][zone] == least);
        seats.next().filter(|_| seats.next().is_none())
    };
    for orbit in &mut plan.zones {
        orbit.owners = orbit.zones.iter().map(nearest).collect();
    }
    // Allies may reach each other's starts without a fight.
    for (seat, start) in plan.starts.iter().enumerate() {
        plan.zones[start.orbit].owners[start.share.0] = Some(seat);
    }
}

/// The sets of zones within which a hero walks without a fight.
pub(super) fn free_areas(plan: &Plan) -> UnionFind<usize> {
    let mut areas = UnionFind::new(zone_count(plan));
    for link in plan.links.iter().filter(|link| link.guard == 0.0) {
        for share in link.shares() {
            let [from, to] = zone_ends(plan, link, share);
            areas.union(from, to);
        }
    }
    areas
}

pub(super) fn enemies_meet_freely(plan: &Plan, settings: &Settings) -> bool {
    let areas = free_areas(plan);
    let homes = || {
        plan.starts.iter().enumerate().map(|(seat, &start)| (settings.team_of(seat), plan.zone_of(start).0))
    };
    homes().any(|(team, home)| homes().any(|(other, there)| team != other && areas.equiv(home, there)))
}

/// Leaves out each guarded link that a hero could walk round.
pub(super) fn drop_idle_guards(plan: &mut Plan) {
    let areas = free_areas(plan);
    for mut link in std::mem::take(&mut plan.links) {
        let is_idle = |&share: &Share| {
            let [from, to] = zone_ends(plan, &link, share);
            link.guard > 0.0 && areas.equiv(from, to)
        };
        let idle: Vec<Share> = link.shares().filter(is_idle).collect();
        let note =
            Change::IdleGuard { ends: [link.from, link.to].map(|orbit| plan.zones[orbit].name.clone()) };
        if !idle.is_empty() && !plan.notes.contains(&note) {
            plan.notes.push(note);
        }
        for share in idle {
            link.built[share.0] = false;
        }
        if link.built.contains(&true) {
            plan.links.push(link);
        }
    }
}
