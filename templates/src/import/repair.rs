//! Makes a sound, even template of a draft. Other generators accept mistakes in silence, so a real file's
//! are mended where its meaning is plain, and each is reported.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::draft::{Draft, DraftZone};
use crate::limits;
use crate::problem::{LoadError, Problem};
use crate::soundness::{self, Lines};
use crate::symmetry::{Action, Shape, actions, evened, groups_for};
use crate::template::{Link, Template};
use crate::text::one_line;
use crate::words::{listed, rounded};

const UNNAMED: &str = "imported";
/// The guards that an unguarded way between starts gets: straight between two, where they are likely
/// allies, and by way of other zones.
const GUARD_BETWEEN_STARTS: f64 = 1.0;
const GUARD_OUT_OF_START: f64 = 3.0;
const MOST_FIGURES_NAMED: usize = 4;
const MOST_DROPPED_NAMED: usize = 24;

pub(super) fn finished(mut draft: Draft) -> Result<Template, LoadError> {
    check_limits(&draft)?;
    // The order in which a file lists its zones means nothing.
    draft.zones.sort_by_key(|drafted| (drafted.zone.name.len(), drafted.zone.name.clone()));
    for pair in draft.zones.windows(2).filter(|pair| pair[0].zone.name == pair[1].zone.name) {
        let message = format!("two zones have the number {}", pair[1].zone.name);
        draft.problems.push(Problem::new(pair[1].line, message, "give each zone its own"));
    }
    LoadError::unless_none(std::mem::take(&mut draft.problems))?;

    let name = Some(one_line(&draft.name, limits::NAME_CHARACTERS)).filter(|name| !name.is_empty());
    let mut template = Template::new(name.unwrap_or_else(|| UNNAMED.to_owned()));
    (template.whole_map, template.description) = (true, format!("Imported from {}.", draft.source));
    drop_stray_links(&mut draft, &mut template);
    drop_lost_zones(&mut draft, &mut template);
    let lines = Lines { zones: add_zones(&draft, &mut template), links: add_links(&draft, &mut template) };
    template.zones_line = lines.zones.iter().copied().min().unwrap_or(1);
    guard_open_doors(&mut template, &lines);
    LoadError::unless_none(soundness::problems(&template, &lines))?;

    let most = draft.most_players.filter(|&most| most >= MIN_PLAYERS).unwrap_or(MAX_PLAYERS);
    let most = most.min(template.starts().len());
    template.players.retain(|&players| players <= most);
    let shape = Shape::of(&template);
    let fullest = template
        .players
        .iter()
        .rev()
        .find_map(|&players| actions(&shape, &groups_for(players)).into_iter().next());
    if let Some(action) = fullest {
        template = evened(&template, &shape, &action);
        template.notes.extend(unequal_figures(&template, &draft.zones, &action));
    }
    template.notes.append(&mut draft.notes);
    let mut dropped: Vec<&str> = draft.dropped.iter().map(String::as_str).collect();
    dropped.sort_by_key(|what| what.starts_with('<'));
    let more = if dropped.len() > MOST_DROPPED_NAMED { "; and more" } else { "" };
    dropped.truncate(MOST_DROPPED_NAMED);
    template.notes.push(format!("not carried over: {}{more}", dropped.join("; ")));
    Ok(template)
}

fn check_limits(draft: &Draft) -> Result<(), LoadError> {
    let excess_zone = draft.zones.get(limits::ZONES).map(|zone| (zone.line, "zones", limits::ZONES));
    let excess_link = draft.links.get(limits::LINKS).map(|link| (link.line, "links", limits::LINKS));
    match excess_zone.or(excess_link) {
        Some((line, what, limit)) => Err(LoadError::unreadable(
            line,
            format!("there are more {what} than the limit of {limit}"),
            "take some out",
        )),
        None => Ok(()),
    }
}

fn position(zones: &[DraftZone], name: &str) -> Option<usize> {
    zones.iter().position(|drafted| drafted.zone.name == name)
}

fn mend(template: &mut Template, problem: Problem, remedy: &str) {
    template.notes.push(format!("line {}: {}; {remedy}", problem.line, problem.message));
    template.mended.push(problem);
}

fn drop_stray_links(draft: &mut Draft, template: &mut Template) {
    draft.links.retain(|link| {
        let [from, to] = &link.ends;
        let message = match link.ends.iter().find(|end| position(&draft.zones, end).is_none()) {
            Some(missing) => {
                format!("the link from {from} to {to} names zone {missing}, which does not exist")
            }
            None if from == to => format!("a link leads from zone {from} to itself"),
            None => return true,
        };
        mend(
            template,
            Problem::new(link.line, message, "correct the zone's number, or take the link out"),
            "left it out",
        );
        false
    });
}

/// Leaves out the zones that no start reaches.
fn drop_lost_zones(draft: &mut Draft, template: &mut Template) {
    let mut pieces = petgraph::unionfind::UnionFind::new(draft.zones.len());
    for link in &draft.links {
        if let [Some(from), Some(to)] = link.ends.each_ref().map(|end| position(&draft.zones, end)) {
            pieces.union(from, to);
        }
    }
    let starts: Vec<usize> = (0..draft.zones.len()).filter(|&zone| draft.zones[zone].zone.start).collect();
    for (number, drafted) in std::mem::take(&mut draft.zones).into_iter().enumerate() {
        if starts.is_empty() || starts.iter().any(|&start| pieces.equiv(start, number)) {
            draft.zones.push(drafted);
        } else {
            let message =
                format!("the graph is disconnected: no start has a way to zone {}", drafted.zone.name);
            mend(
                template,
                Problem::new(drafted.line, message, "link the zone to another, or take it out"),
                "left it out",
            );
        }
    }
}

fn within(number: f64, range: RangeInclusive<f64>) -> f64 {
    rounded(number.clamp(*range.start(), *range.end()))
}

/// Adds the zones, with their sizes and richness relative to the middle start's. Gives their lines.
fn add_zones(draft: &Draft, template: &mut Template) -> Vec<usize> {
    let size = |drafted: &DraftZone| drafted.zone.stock.size.max(*limits::SIZE.start());
    let density = |drafted: &DraftZone| drafted.worth / size(drafted);
    let of_middle_start = |figure: &dyn Fn(&DraftZone) -> f64| {
        let mut figures: Vec<f64> =
            draft.zones.iter().filter(|drafted| drafted.zone.start).map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures.get(figures.len() / 2).copied().unwrap_or(1.0)
    };
    // Beside a nearly bare start, every other zone would pass the limit and they would all be alike.
    let richest = draft.zones.iter().map(density).fold(0.0, f64::max);
    let (unit_size, unit_density) =
        (of_middle_start(&size), of_middle_start(&density).max(richest / limits::RICHNESS.end()));

    for drafted in &draft.zones {
        let mut zone = drafted.zone.clone();
        zone.stock.size = within(size(drafted) / unit_size, limits::SIZE);
        if richest > 0.0 {
            let least =
                if zone.start && drafted.worth < unit_density * size(drafted) / 2.0 { 1.0 } else { 0.0 };
            zone.stock.richness = within((density(drafted) / unit_density).max(least), limits::RICHNESS);
        }
        let before = (zone.stock.towns, zone.stock.mines.len());
        zone.complete();
        if before != (zone.stock.towns, zone.stock.mines.len()) {
            template
                .notes
                .push(format!("start `{}` got the town, sawmill or ore pit that it lacked", zone.name));
        }
        template.graph.add_node(zone);
    }
    draft.zones.iter().map(|drafted| drafted.line).collect()
}

/// Adds the links, and gives their lines.
fn add_links(draft: &Draft, template: &mut Template) -> Vec<usize> {
    let mut lines = Vec::new();
    for link in &draft.links {
        let [Some(from), Some(to)] = link.ends.each_ref().map(|end| position(&draft.zones, end)) else {
            continue;
        };
        let (from, to) = (NodeIndex::new(from.min(to)), NodeIndex::new(from.max(to)));
        let most_ways = if draft.has_parallel_links { limits::WAYS } else { 1 };
        let ends = template.names(&[from.index(), to.index()]);
        if template.graph.edges_connecting(from, to).count() >= most_ways {
            template.notes.push(format!("line {}: left out a repeat of the link between {ends}", link.line));
            continue;
        }
        let guard = within(link.guard, limits::GUARD);
        if link.guard > *limits::GUARD.end() {
            template.notes.push(format!(
                "lowered the guard between {ends} from {} to the limit of {guard}",
                rounded(link.guard)
            ));
        }
        template.graph.add_edge(from, to, Link::guarded(guard));
        lines.push(link.line);
    }
    lines
}

fn guard_open_doors(template: &mut Template, lines: &Lines) {
    for link in soundness::open_doors(template) {
        let between_starts = template
            .links()
            .nth(link)
            .is_some_and(|(from, to, _)| template.zone(from).start && template.zone(to).start);
        let guard = if between_starts { GUARD_BETWEEN_STARTS } else { GUARD_OUT_OF_START };
        mend(template, soundness::unguarded(template, lines, link), &format!("gave it a guard of {guard}"));
        template.graph[EdgeIndex::new(link)].guard = guard;
    }
}

/// For each set of twins whose richness came from unequal figures, a note that names those in the file's words.
fn unequal_figures(template: &Template, zones: &[DraftZone], action: &Action) -> Vec<String> {
    let note = |orbit: Vec<usize>| {
        let names: BTreeSet<&String> = orbit.iter().flat_map(|&zone| zones[zone].figures.keys()).collect();
        let difference = |name: &String| {
            let values: Vec<f64> =
                orbit.iter().map(|&zone| zones[zone].figures.get(name).copied().unwrap_or(0.0)).collect();
            values
                .iter()
                .any(|&value| value != values[0])
                .then(|| format!("{name} ({})", listed(&values, "against")))
        };
        let mut differences: Vec<String> = names.into_iter().filter_map(difference).collect();
        if differences.len() > MOST_FIGURES_NAMED {
            let more = differences.drain(MOST_FIGURES_NAMED - 1..).count();
            differences.push(format!("{more} more"));
        }
        let (twins, richness) = (template.names(&orbit), template.zone(orbit[0]).stock.richness);
        (!differences.is_empty()).then(|| {
            format!(
                "twin zones {twins} differed in {}; each now has richness {richness}",
                listed(differences, "and")
            )
        })
    };
    (0..zones.len())
        .map(|zone| action.orbit(zone))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter_map(note)
        .collect()
}
