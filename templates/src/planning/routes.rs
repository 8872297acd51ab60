//! What it costs to get from zone to zone in a plan, and what follows from that.

use h5rmg_mechanics::Settings;
use petgraph::algo::{dijkstra, has_path_connecting};
use petgraph::graph::{DiGraph, NodeIndex};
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

/// The zones, with an edge for each way that a hero can take through a link that has a `cost`.
fn ways(plan: &Plan, cost: impl Fn(&LinkOrbit) -> Option<Toll>) -> DiGraph<(), Toll> {
    let mut graph = DiGraph::new();
    let zones: Vec<NodeIndex> = (0..zone_count(plan)).map(|_| graph.add_node(())).collect();
    for (link, cost) in plan.links.iter().filter_map(|link| Some((link, cost(link)?))) {
        for share in link.shares() {
            let [from, to] = zone_ends(plan, link, share).map(|zone| zones[zone]);
            graph.add_edge(from, to, cost);
            if !link.kind.is_one_way() {
                graph.add_edge(to, from, cost);
            }
        }
    }
    graph
}

/// For each seat, the cheapest of the `ways` to each zone.
fn cheapest(plan: &Plan, ways: &DiGraph<(), Toll>) -> Vec<Vec<Toll>> {
    let from_seat = |&start: &Cell| {
        let reached = dijkstra(ways, NodeIndex::new(plan.zone_of(start).0), None, |edge| *edge.weight());
        ways.node_indices().map(|zone| reached.get(&zone).copied().unwrap_or(Toll::MAX)).collect()
    };
    plan.starts.iter().map(from_seat).collect()
}

/// For each seat, the cheapest way to each zone, where a guard costs its strength and `per_fight`.
pub(super) fn tolls_from_seats(plan: &Plan, per_fight: Toll) -> Vec<Vec<Toll>> {
    cheapest(plan, &ways(plan, |link| Some(if link.guard > 0.0 { toll(link.guard) + per_fight } else { 0 })))
}

/// For each seat, the cheapest way to each zone without a boat or a key.
pub(super) fn tolls_on_foot(plan: &Plan) -> Vec<Vec<Toll>> {
    cheapest(plan, &ways(plan, |link| (!link.kind.must_be_earned()).then(|| toll(link.guard))))
}

/// The orbits of a one-way link from whose exit no way leads back to its entrance.
pub(super) fn dead_end(plan: &Plan) -> Option<[usize; 2]> {
    let ways = ways(plan, |_| Some(0));
    let strands = |link: &&LinkOrbit| {
        let mut twins = link.shares().map(|share| zone_ends(plan, link, share).map(NodeIndex::new));
        link.kind.is_one_way() && twins.any(|[from, to]| !has_path_connecting(&ways, to, from, None))
    };
    plan.links.iter().find(strands).map(|link| [link.from, link.to])
}

/// For each zone, the one party that reaches it most easily, and nobody where parties tie.
fn nearest(plan: &Plan, party_of: impl Fn(usize) -> usize) -> Vec<Option<usize>> {
    let tolls = tolls_from_seats(plan, FIGHT);
    let of_zone = |zone: usize| {
        let least = tolls.iter().map(|from_seat| from_seat[zone]).min()?;
        let mut parties = (0..tolls.len()).filter(|&seat| tolls[seat][zone] == least).map(&party_of);
        parties.next().filter(|&first| parties.all(|party| party == first))
    };
    (0..zone_count(plan)).map(of_zone).collect()
}

pub(super) fn nearest_teams(plan: &Plan, settings: &Settings) -> Vec<Option<usize>> {
    nearest(plan, |seat| settings.team_of(seat))
}

/// The orbits of a seat's own that need no boat or key, the dearest last. Its start is among them.
pub(super) fn own_orbits_outwards(plan: &Plan, seat: usize) -> Vec<usize> {
    let tolls = &tolls_on_foot(plan)[seat];
    let own = plan.zones.iter().enumerate().filter_map(|(orbit, cells)| {
        let ZoneId(zone) = cells.zones[cells.owners.iter().position(|&owner| owner == Some(seat))?];
        (tolls[zone] < Toll::MAX).then_some((tolls[zone], orbit))
    });
    let mut own: Vec<(Toll, usize)> = own.collect();
    own.sort_unstable();
    own.into_iter().map(|(_, orbit)| orbit).collect()
}

/// A zone follows the one seat that reaches it most easily, and nobody where seats tie.
pub(super) fn assign_owners(plan: &mut Plan) {
    let seats = nearest(plan, |seat| seat);
    for orbit in &mut plan.zones {
        orbit.owners = orbit.zones.iter().map(|zone| seats[zone.0]).collect();
    }
    // Allies may reach each other's starts without a fight.
    for (seat, start) in plan.starts.iter().enumerate() {
        plan.zones[start.orbit].owners[start.share.0] = Some(seat);
    }
}

/// The sets of zones within which a hero walks to and fro without a fight.
pub(super) fn free_areas(plan: &Plan) -> UnionFind<usize> {
    let mut areas = UnionFind::new(zone_count(plan));
    for link in plan.links.iter().filter(|link| link.guard == 0.0 && !link.kind.is_one_way()) {
        for share in link.shares() {
            let [from, to] = zone_ends(plan, link, share);
            areas.union(from, to);
        }
    }
    areas
}

/// Whether two enemies can reach one zone without a fight.
pub(super) fn enemies_meet_freely(plan: &Plan, settings: &Settings) -> bool {
    let tolls = cheapest(plan, &ways(plan, |link| (link.guard == 0.0).then_some(0)));
    (0..zone_count(plan)).any(|zone| {
        let mut teams =
            (0..tolls.len()).filter(|&seat| tolls[seat][zone] == 0).map(|seat| settings.team_of(seat));
        teams.next().is_some_and(|first| teams.any(|team| team != first))
    })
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
