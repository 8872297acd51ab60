//! Folds a whole map into one share, along a symmetry that it has.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::Fairness;

use super::dealing::Deal;
use super::{is_own_image, orbit_of, twins_of};
use crate::findings::{Change, RoundedUp};
use crate::plan::{Cell, Motion, Plan, Share, Symmetry, ZoneId, ZoneOrbit};
use crate::symmetry::{Topology, TwinMap, evened, twin_link_sets};
use crate::template::{Template, ZoneKey};

/// The plan for a whole map as it stands, with a player in each of `starts`.
pub(super) fn unfolded(template: &Template, starts: &[usize]) -> Plan {
    let zones = template.graph.node_weights().enumerate();
    let symmetry = Symmetry { turns: 1, reflects: false };
    let links = template.links().flat_map(|(from, to, link)| {
        std::iter::repeat_n(twins_of(link, [from, to], Motion::NONE, symmetry, vec![true]), link.count)
    });
    Plan {
        symmetry,
        zones: zones
            .map(|(number, zone)| orbit_of(zone, zone.contents.clone(), vec![ZoneId(number)]))
            .collect(),
        links: links.collect(),
        starts: starts.iter().map(|&orbit| Cell { orbit, share: Share::FIRST }).collect(),
        notes: template.notes.clone(),
    }
}

/// The plan in which each share of the symmetry has a seat. Its zones keep their numbers.
pub(super) fn folded(
    template: &Template,
    topology: &Topology,
    twin_map: &TwinMap,
    settings: &Settings,
) -> Plan {
    let even = evened(template, topology, twin_map);
    let symmetry = twin_map.symmetry;
    let starts = symmetry.shares().map(|share| Cell { orbit: 0, share }).collect();
    let mut plan = Plan { symmetry, zones: Vec::new(), links: Vec::new(), starts, notes: even.notes.clone() };

    let firsts = first_share(topology, twin_map);
    for &first in &firsts {
        let (zone, cells) = (even.zone(first), twin_map.cells(first));
        let zones: Vec<ZoneId> =
            symmetry.motions().map(|motion| ZoneId(twin_map.image(motion, first))).collect();
        let ([mut part, mut total], mut dealt_mines) = (zone.contents.split(cells), Vec::new());
        if settings.fairness < Fairness::Expert && !settings.mirror {
            let deal = Deal::of(&zone.contents.mines, cells);
            (total.mines, dealt_mines) = (deal.total(cells), deal.by_share(&zones));
            part.mines = deal.common;
            part.sort();
        }
        let rounded_up = |&key: &ZoneKey| {
            let (before, after) = (zone.contents.value(key), total.value(key));
            (before != after).then_some(RoundedUp { key, before, after })
        };
        let keys: Vec<RoundedUp> = ZoneKey::ALL.iter().filter_map(rounded_up).collect();
        if !keys.is_empty() {
            plan.notes.push(Change::ZoneSplit {
                twins: even.names(&twin_map.orbit(first)),
                players: cells,
                keys,
            });
        }
        plan.zones.push(ZoneOrbit { dealt_mines, ..orbit_of(zone, part, zones) });
    }

    let orbit_of_zone =
        |zone: usize| firsts.iter().position(|&first| twin_map.orbit(first).contains(&zone)).unwrap_or(0);
    for pairs in twin_link_sets(topology, twin_map) {
        let mut ends = pairs[0];
        ends.sort_by_key(|&zone| orbit_of_zone(zone));
        let [from, to] = ends.map(orbit_of_zone);
        let step = shortest_step(twin_map, [firsts[from], firsts[to]], ends);
        let ends_change_places = twin_map.images_of(ends).any(|image| image == [ends[1], ends[0]]);
        for (_, _, link) in even.links().filter(|&(a, b, _)| [a, b] == pairs[0]) {
            let link = if ends == pairs[0] { link } else { link.flipped() };
            // The way back is a twin of the way there.
            if ends_change_places && link.is_backwards {
                continue;
            }
            let (orbit, count) =
                (twins_of(link, [from, to], step, symmetry, vec![true; symmetry.order()]), link.count);
            // A link that the symmetry leaves in place is built once for each motion that does so.
            let is_halved = is_own_image(symmetry, &orbit) || (ends_change_places && link.kind.is_one_way());
            let copies = (symmetry.order() / pairs.len()).div_ceil(1 + usize::from(is_halved));
            plan.links.extend(std::iter::repeat_n(orbit, count.div_ceil(copies)));
            let ways = count.next_multiple_of(copies);
            if ways != count {
                plan.notes.push(Change::WaysAdded { ends: even.end_names(pairs[0]), ways });
            }
        }
    }
    plan
}

/// How many wedges a step spans.
fn span(symmetry: Symmetry, step: Motion) -> usize {
    step.0.min(symmetry.order() - step.0)
}

/// The step of the link between `ends`, where their orbits have `firsts` in the first share.
fn shortest_step(twin_map: &TwinMap, firsts: [usize; 2], ends: [usize; 2]) -> Motion {
    let symmetry = twin_map.symmetry;
    let carrying = |end: usize| {
        symmetry.motions().filter(move |&motion| twin_map.image(motion, firsts[end]) == ends[end])
    };
    let steps =
        carrying(0).flat_map(|from| carrying(1).map(move |to| symmetry.compose(symmetry.inverse(from), to)));
    steps.min_by_key(|&step| (span(symmetry, step), step)).unwrap_or_default()
}

/// One zone of each orbit, the start first, chosen so that links stay within the share where they can.
fn first_share(topology: &Topology, twin_map: &TwinMap) -> Vec<usize> {
    let mut firsts = vec![twin_map.start];
    for zone in topology.outwards_from(twin_map.start) {
        let orbit = twin_map.orbit(zone);
        if orbit.iter().any(|zone| firsts.contains(zone)) {
            continue;
        }
        let reach = |&candidate: &usize| -> usize {
            let placed = firsts
                .iter()
                .flat_map(|&first| twin_map.orbit(first).into_iter().map(move |end| (first, end)));
            let linked = placed.filter(|&(_, end)| topology.hops(candidate, end) == 1);
            linked
                .map(|(first, end)| {
                    span(twin_map.symmetry, shortest_step(twin_map, [candidate, first], [candidate, end]))
                        .pow(2)
                })
                .sum()
        };
        firsts.push(orbit.iter().copied().min_by_key(reach).unwrap_or(zone));
    }
    firsts
}

/// A guess at how hard a plan is to lay flat. 0 is a plain star.
pub(super) fn tangle(plan: &Plan) -> usize {
    const TORN: usize = 8;
    let symmetry = plan.symmetry;
    let links: usize = plan.links.iter().map(|link| span(symmetry, link.step).pow(2)).sum();
    let is_torn = |zones: &[ZoneId]| {
        let in_first_zone = |share: usize| zones[share % zones.len()] == zones[0];
        (0..zones.len()).filter(|&share| in_first_zone(share) && !in_first_zone(share + 1)).count() > 1
    };
    let torn = plan.zones.iter().filter(|orbit| is_torn(&orbit.zones)).count();
    // Only one zone can take the centre, though a line of reflection has room for many.
    let everybodys =
        plan.zones.iter().filter(|orbit| orbit.zones.iter().all(|&zone| zone == orbit.zones[0])).count();
    let off_centre = if symmetry.reflects && symmetry.turns == 1 { 0 } else { everybodys.saturating_sub(1) };
    links + TORN * (torn + off_centre)
}
