//! The mistakes that lie in a template's graph rather than in any one value.

use h5rmg_mechanics::settings::MIN_PLAYERS;
use petgraph::unionfind::UnionFind;

use crate::findings::{Mistake, Place, Problem};
use crate::planning::share_faults;
use crate::template::{Link, Scope, Template};

/// Where each zone and link is written.
#[derive(Default)]
pub(crate) struct Places {
    pub zones: Vec<Place>,
    pub links: Vec<Place>,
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

pub(crate) fn problems(template: &Template, places: &Places) -> Vec<Problem> {
    let starts = template.starts();
    if starts.is_empty() || (template.whole_map && starts.len() < MIN_PLAYERS) {
        return vec![Place::line(template.zones_line).has(Mistake::TooFewStarts { starts: starts.len() })];
    }
    let pieces = joined_by(template, |_| true);
    let cut_off =
        (0..template.graph.node_count()).filter(|&zone| !pieces.equiv(zone, starts[0])).map(|number| {
            let [start, zone] = template.end_names([starts[0], number]);
            places.zones[number].clone().has(Mistake::CutOff { start, zone })
        });
    let mut problems: Vec<Problem> = cut_off.collect();
    if template.whole_map {
        problems.extend(open_doors(template).into_iter().map(|link| unguarded(template, places, link)));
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
            let free = joined_by(template, |link| !link.is_guarded());
            let is_shared = |zone| template.zone(zone).per == Scope::Shared;
            let on_the_way = template
                .links()
                .enumerate()
                .filter(|(_, (from, _, link))| !link.is_guarded() && free.equiv(*from, start));
            let (link, _) = on_the_way
                .min_by_key(|&(_, (from, to, link))| !(link.next || is_shared(from) != is_shared(to)))?;
            return Some(unguarded(template, places, link));
        }
        faults.disconnected.then(|| {
            places.zones[start]
                .clone()
                .has(Mistake::SharesApart { start: template.zone(start).name.clone(), players })
        })
    })
}

pub(crate) fn unguarded(template: &Template, places: &Places, link: usize) -> Problem {
    let ends =
        template.links().nth(link).map(|(from, to, _)| template.end_names([from, to])).unwrap_or_default();
    places.links[link].clone().at_key("guard").has(Mistake::EnemiesUnguarded { ends })
}
