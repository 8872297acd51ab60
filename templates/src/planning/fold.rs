//! Folds a whole map into one share, along a symmetry that it has.

use super::orbit_of;
use crate::plan::{Cell, LinkOrbit, Motion, Plan, Share, Symmetry, ZoneId};
use crate::symmetry::{Action, Shape, evened, twin_link_sets};
use crate::template::{Link, Stock, Template};

/// The plan for a whole map as it stands, with a player in each of `starts`.
pub(super) fn unfolded(template: &Template, starts: &[usize]) -> Plan {
    let zones = template.graph.node_weights().enumerate();
    let links = template.links().flat_map(|(from, to, link)| {
        let Link { kind, guard, count, .. } = link;
        std::iter::repeat_n(
            LinkOrbit { from, to, step: Motion::NONE, built: vec![true], kind, guard, allied: false },
            count,
        )
    });
    Plan {
        symmetry: Symmetry { turns: 1, reflects: false },
        zones: zones.map(|(number, zone)| orbit_of(zone, zone.stock.clone(), vec![ZoneId(number)])).collect(),
        links: links.collect(),
        starts: starts.iter().map(|&orbit| Cell { orbit, share: Share::FIRST }).collect(),
        notes: template.notes.clone(),
    }
}

/// The plan in which each of the action's twins is a seat. Its zones keep their numbers.
pub(super) fn folded(template: &Template, shape: &Shape, action: &Action) -> Plan {
    let even = evened(template, shape, action);
    let symmetry = action.symmetry;
    let starts = symmetry.shares().map(|share| Cell { orbit: 0, share }).collect();
    let mut plan = Plan { symmetry, zones: Vec::new(), links: Vec::new(), starts, notes: even.notes.clone() };

    let firsts = first_share(shape, action);
    for &first in &firsts {
        let (zone, cells) = (even.zone(first), action.cells(first));
        let stock = part_of(&zone.stock, cells);
        plan.notes.extend(rounding_note(&even.names(&action.orbit(first)), &zone.stock, &stock, cells));
        plan.zones.push(orbit_of(
            zone,
            stock,
            symmetry.shares().map(|share| ZoneId(action.image(share.motion(), first))).collect(),
        ));
    }

    let orbit_of_zone =
        |zone: usize| firsts.iter().position(|&first| action.orbit(first).contains(&zone)).unwrap_or(0);
    for pairs in twin_link_sets(shape, action) {
        let mut ends = pairs[0];
        ends.sort_by_key(|&zone| orbit_of_zone(zone));
        let [from, to] = ends.map(orbit_of_zone);
        let step = shortest_step(action, [firsts[from], firsts[to]], ends);
        // A link that the symmetry leaves in place is built once for each twin that does so.
        let is_own_image = from == to && symmetry.is_reflection(step);
        let copies = (symmetry.order() / pairs.len()).div_ceil(1 + usize::from(is_own_image));
        for (_, _, link) in even.links().filter(|&(a, b, _)| [a, b] == pairs[0]) {
            let (built, Link { kind, guard, count, .. }) = (vec![true; symmetry.order()], link);
            let orbit = LinkOrbit { from, to, step, built, kind, guard, allied: false };
            plan.links.extend(std::iter::repeat_n(orbit, count.div_ceil(copies)));
            let ways = count.next_multiple_of(copies);
            if ways != count {
                let ends = even.names(&pairs[0]);
                plan.notes
                    .push(format!("the link between {ends} became {ways} ways, so that it favours nobody"));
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
fn shortest_step(action: &Action, firsts: [usize; 2], ends: [usize; 2]) -> Motion {
    let symmetry = action.symmetry;
    let carrying =
        |end: usize| symmetry.motions().filter(move |&motion| action.image(motion, firsts[end]) == ends[end]);
    let steps =
        carrying(0).flat_map(|from| carrying(1).map(move |to| symmetry.compose(symmetry.inverse(from), to)));
    steps.min_by_key(|&step| (span(symmetry, step), step)).unwrap_or_default()
}

/// One zone of each orbit, the start first, chosen so that links stay within the share where they can.
fn first_share(shape: &Shape, action: &Action) -> Vec<usize> {
    let mut firsts = vec![action.start];
    for zone in shape.outwards_from(action.start) {
        let orbit = action.orbit(zone);
        if orbit.iter().any(|zone| firsts.contains(zone)) {
            continue;
        }
        let reach = |&candidate: &usize| -> usize {
            let placed =
                firsts.iter().flat_map(|&first| action.orbit(first).into_iter().map(move |end| (first, end)));
            let linked = placed.filter(|&(_, end)| shape.hops(candidate, end) == 1);
            linked
                .map(|(first, end)| {
                    span(action.symmetry, shortest_step(action, [candidate, first], [candidate, end])).pow(2)
                })
                .sum()
        };
        firsts.push(orbit.iter().copied().min_by_key(reach).unwrap_or(zone));
    }
    firsts
}

/// What each of a zone's cells holds. Whatever does not divide is rounded up.
fn part_of(stock: &Stock, cells: usize) -> Stock {
    fn every<T: Clone>(items: &[T], cells: usize) -> Vec<T> {
        items.iter().step_by(cells).cloned().collect()
    }
    let mut mines = stock.mines.clone();
    mines.sort_by_key(|mine| mine.as_deref() != Some("gold_mine"));
    let mut part = Stock {
        size: stock.size / cells as f64,
        towns: stock.towns.div_ceil(cells),
        mines: every(&mines, cells),
        dwellings: every(&stock.dwellings, cells),
        required: stock.required.chunk_by(String::eq).flat_map(|copies| every(copies, cells)).collect(),
        ..stock.clone()
    };
    part.sort();
    part
}

fn rounding_note(names: &str, whole: &Stock, part: &Stock, cells: usize) -> Option<String> {
    let mut rebuilt = Stock {
        size: whole.size,
        towns: part.towns * cells,
        mines: vec![part.mines.clone(); cells].concat(),
        dwellings: part.dwellings.repeat(cells),
        required: vec![part.required.clone(); cells].concat(),
        ..part.clone()
    };
    rebuilt.sort();
    let mine_list = |stock: &Stock| Stock::mine_names(&stock.mines).join(", ");
    let changed = [
        (rebuilt.towns != whole.towns, format!("towns {} became {}", whole.towns, rebuilt.towns)),
        (
            rebuilt.mines != whole.mines,
            format!("the mines [{}] became [{}] for each", mine_list(whole), mine_list(part)),
        ),
        (
            rebuilt.dwellings != whole.dwellings,
            format!("each has dwellings of the tiers {:?}", part.dwellings),
        ),
        (rebuilt.required != whole.required, format!("each has [{}]", part.required.join(", "))),
    ];
    let changes: Vec<String> =
        changed.into_iter().filter(|(is_changed, _)| *is_changed).map(|(_, text)| text).collect();
    (!changes.is_empty())
        .then(|| format!("{cells} players get equal parts of zone {names}: {}", changes.join("; ")))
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
