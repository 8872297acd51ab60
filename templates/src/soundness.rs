//! The faults that lie in a template's graph rather than in any one value.

use h5rmg_mechanics::settings::MIN_PLAYERS;
use petgraph::unionfind::UnionFind;

use crate::planning::share_faults;
use crate::problem::Problem;
use crate::template::{Link, Scope, Template};

/// The line of the file on which each zone and link is written.
#[derive(Default)]
pub(crate) struct Lines {
    pub zones: Vec<usize>,
    pub links: Vec<usize>,
}

/// The sets of zones that the links which pass `counts` join.
pub(crate) fn joined_by(template: &Template, counts: impl Fn(Link) -> bool) -> UnionFind<usize> {
    let mut sets = UnionFind::new(template.graph.node_count());
    for (from, to, _) in template.links().filter(|&(_, _, link)| counts(link)) {
        sets.union(from, to);
    }
    sets
}

/// In a whole map, each link that leaves a start unguarded towards another start.
pub(crate) fn open_doors(template: &Template) -> Vec<usize> {
    let (free, starts) = (joined_by(template, |link| !link.is_guarded()), template.starts());
    let meets_another =
        |zone| starts.contains(&zone) && starts.iter().any(|&other| other != zone && free.equiv(zone, other));
    let links = template.links().enumerate();
    links
        .filter(|(_, (from, to, link))| !link.is_guarded() && (meets_another(*from) || meets_another(*to)))
        .map(|(n, _)| n)
        .collect()
}

pub(crate) fn problems(template: &Template, lines: &Lines) -> Vec<Problem> {
    let starts = template.starts();
    if starts.is_empty() || (template.whole_map && starts.len() < MIN_PLAYERS) {
        let message =
            format!("a whole map needs at least {MIN_PLAYERS} start zones, and this has {}", starts.len());
        return vec![Problem::new(template.zones_line, message, "mark a zone as a start for each player")];
    }
    let (pieces, start_name) = (joined_by(template, |_| true), template.names(&starts[..1]));
    let cut_off =
        (0..template.graph.node_count()).filter(|&zone| !pieces.equiv(zone, starts[0])).map(|zone| {
            let message = format!(
                "the graph is disconnected: no links lead from {start_name} to zone {}",
                template.names(&[zone])
            );
            Problem::new(lines.zones[zone], message, "link the zone to another, or take it out")
        });
    let mut problems: Vec<Problem> = cut_off.collect();
    if template.whole_map {
        problems.extend(open_doors(template).into_iter().map(|link| unguarded(template, lines, link)));
    } else if problems.is_empty() {
        problems.extend(share_problem(template, lines, starts[0]));
    }
    problems
}

fn share_problem(template: &Template, lines: &Lines, start: usize) -> Option<Problem> {
    template.players.iter().find_map(|&players| {
        let faults = share_faults(template, players);
        if faults.enemies_meet_freely {
            // The likeliest slip is on the link that leaves the share.
            let free = joined_by(template, |link| !link.is_guarded());
            let is_shared = |zone| template.zone(zone).per == Scope::Shared;
            let on_the_way = template
                .links()
                .enumerate()
                .filter(|(_, (from, _, link))| !link.is_guarded() && free.equiv(*from, start));
            let (link, _) = on_the_way
                .min_by_key(|&(_, (from, to, link))| !(link.next || is_shared(from) != is_shared(to)))?;
            return Some(unguarded(template, lines, link));
        }
        faults.disconnected.then(|| {
            let name = &template.zone(start).name;
            let message =
                format!("the graph is disconnected: with {players} players, some cannot reach the others");
            let fix =
                format!("add a link with `to = \"next {name}\"`, or one to a zone with `per = \"map\"`");
            Problem::new(lines.zones[start], message, fix)
        })
    })
}

pub(crate) fn unguarded(template: &Template, lines: &Lines, link: usize) -> Problem {
    let ends =
        template.links().nth(link).map(|(from, to, _)| template.names(&[from, to])).unwrap_or_default();
    let message = format!("enemies are joined without a guard, by way of the link between {ends}");
    Problem::new(lines.links[link], message, "give that link a guard above 0")
}
