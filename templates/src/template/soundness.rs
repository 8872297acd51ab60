//! The mistakes that lie in a template's graph rather than in any one value.

use std::collections::BTreeSet;

use h5rmg_mechanics::settings::MIN_PLAYERS;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Dfs, Walker};

use crate::findings::{Mistake, Place, Problem};
use crate::planning::{share_faults, whole_map_dead_end};
use crate::template::{Link, Scope, Template};

/// Where each zone and link is written.
#[derive(Default)]
pub(crate) struct Places {
    pub zones: Vec<Place>,
    pub links: Vec<Place>,
}

/// The zones that a hero walks to from `start` without a fight.
fn free_reach(template: &Template, start: usize) -> BTreeSet<usize> {
    let mut ways: DiGraph<(), ()> = template.graph.filter_map(|_, _| Some(()), |_, _| None);
    for (from, to, link) in template.links().filter(|(_, _, link)| !link.is_guarded()) {
        for (from, to, _) in
            [(from, to, link), (to, from, link.flipped())].into_iter().filter(|way| !way.2.is_backwards)
        {
            ways.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
        }
    }
    Dfs::new(&ways, NodeIndex::new(start)).iter(&ways).map(NodeIndex::index).collect()
}

/// In a whole map, each link that leaves a start unguarded towards where another start's hero may be.
pub(crate) fn open_doors(template: &Template) -> Vec<usize> {
    let reaches: Vec<_> =
        template.starts().into_iter().map(|start| (start, free_reach(template, start))).collect();
    let meets_another = |zone: usize| {
        let own = reaches.iter().find(|(start, _)| *start == zone);
        own.is_some_and(|(_, own)| {
            reaches.iter().any(|(other, theirs)| *other != zone && !own.is_disjoint(theirs))
        })
    };
    let leaves = |zone: usize, link: Link| !link.is_guarded() && !link.is_backwards && meets_another(zone);
    let links = template.links().enumerate();
    links
        .filter(|&(_, (from, to, link))| leaves(from, link) || leaves(to, link.flipped()))
        .map(|(n, _)| n)
        .collect()
}

pub(crate) fn problems(template: &Template, places: &Places) -> Vec<Problem> {
    let starts = template.starts();
    if starts.is_empty() || (template.whole_map && starts.len() < MIN_PLAYERS) {
        return vec![Place::line(template.zones_line).has(Mistake::TooFewStarts { starts: starts.len() })];
    }
    let mut pieces = UnionFind::new(template.graph.node_count());
    for (from, to, _) in template.links() {
        pieces.union(from, to);
    }
    let cut_off =
        (0..template.graph.node_count()).filter(|&zone| !pieces.equiv(zone, starts[0])).map(|number| {
            let [start, zone] = template.end_names([starts[0], number]);
            places.zones[number].clone().has(Mistake::CutOff { start, zone })
        });
    let mut problems: Vec<Problem> = cut_off.collect();
    if template.whole_map {
        problems.extend(open_doors(template).into_iter().map(|link| unguarded(template, places, link)));
        problems.extend(whole_map_dead_end(template).map(|ends| no_way_back(template, places, ends)));
    } else if problems.is_empty() {
        problems.extend(share_problem(template, places, starts[0]));
    }
    problems
}

fn share_problem(template: &Template, places: &Places, start: usize) -> Option<Problem> {
    template.players.iter().find_map(|&players| {
        let faults = share_faults(template, players);
        if faults.enemies_meet_freely {
            // The likeliest slip is on the link that leaves the share.
            let free = free_reach(template, start);
            let is_shared = |zone| template.zone(zone).per == Scope::Shared;
            let on_the_way = template.links().enumerate().filter(|(_, (from, to, link))| {
                !link.is_guarded() && (free.contains(from) || free.contains(to))
            });
            let (link, _) = on_the_way
                .min_by_key(|&(_, (from, to, link))| !(link.next || is_shared(from) != is_shared(to)))?;
            return Some(unguarded(template, places, link));
        }
        if let Some(ends) = faults.dead_end {
            return Some(no_way_back(template, places, ends));
        }
        faults.disconnected.then(|| {
            places.zones[start]
                .clone()
                .has(Mistake::SharesApart { start: template.zone(start).name.clone(), players })
        })
    })
}

/// `ends` are the zones of a one-way link's entrance and exit.
fn no_way_back(template: &Template, places: &Places, ends: [usize; 2]) -> Problem {
    let is_it = |(from, to, link): (usize, usize, Link)| {
        link.kind.is_one_way() && ends == if link.is_backwards { [to, from] } else { [from, to] }
    };
    let place = template.links().position(is_it).map_or(&places.zones[ends[0]], |link| &places.links[link]);
    place.clone().at_key("kind").has(Mistake::NoWayBack { ends: template.end_names(ends) })
}

pub(crate) fn unguarded(template: &Template, places: &Places, link: usize) -> Problem {
    let ends =
        template.links().nth(link).map(|(from, to, _)| template.end_names([from, to])).unwrap_or_default();
    places.links[link].clone().at_key("guard").has(Mistake::EnemiesUnguarded { ends })
}
