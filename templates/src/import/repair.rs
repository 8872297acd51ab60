//! Makes a sound, even template of another generator's. Those accept mistakes in silence, so a real file's
//! are mended where its meaning is plain, and each is reported.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::foreign::{ForeignTemplate, ForeignZone};
use crate::findings::{Change, Damage, Figure, LoadError, Mistake, Place, Problem, Remedy};
use crate::limits;
use crate::numbers::rounded;
use crate::symmetry::{Topology, TwinMap, evened, groups_for, twin_maps};
use crate::template::soundness::{self, Places};
use crate::template::{Link, Template, Zone};
use crate::text::one_line;

const UNNAMED: &str = "imported";
/// The guards that an unguarded way between starts gets: straight between two, where they are likely
/// allies, and by way of other zones.
const GUARD_BETWEEN_STARTS: f64 = 1.0;
const GUARD_OUT_OF_START: f64 = 3.0;

pub(super) fn finished(mut file: ForeignTemplate, catalogue: &Catalogue) -> Result<Template, LoadError> {
    check_limits(&file)?;
    // The order in which a file lists its zones means nothing.
    file.zones.sort_by_key(|listed| (listed.zone.name.len(), listed.zone.name.clone()));
    for pair in file.zones.windows(2).filter(|pair| pair[0].zone.name == pair[1].zone.name) {
        file.problems
            .push(pair[1].place().has(Mistake::RepeatedZoneNumber { zone: pair[1].zone.name.clone() }));
    }
    LoadError::unless_none(std::mem::take(&mut file.problems))?;

    let name = Some(one_line(&file.name, limits::NAME_CHARACTERS)).filter(|name| !name.is_empty());
    let mut template = Template::new(name.unwrap_or_else(|| UNNAMED.to_owned()));
    (template.whole_map, template.description) = (true, format!("Imported from {}.", file.source));
    drop_stray_links(&mut file, &mut template);
    drop_lost_zones(&mut file, &mut template);
    let places =
        Places { zones: add_zones(&file, &mut template, catalogue), links: add_links(&file, &mut template) };
    template.zones_line = places.zones.iter().map(|place| place.line).min().unwrap_or(1);
    guard_open_doors(&mut template, &places);
    LoadError::unless_none(soundness::problems(&template, &places))?;

    let most = file.most_players.filter(|&most| most >= MIN_PLAYERS).unwrap_or(MAX_PLAYERS);
    let most = most.min(template.starts().len());
    template.players.retain(|&players| players <= most);
    let topology = Topology::of(&template);
    let fullest = template
        .players
        .iter()
        .rev()
        .find_map(|&players| twin_maps(&topology, &groups_for(players)).into_iter().next());
    if let Some(twin_map) = fullest {
        template = evened(&template, &topology, &twin_map);
        template.notes.extend(unequal_figures(&template, &file.zones, &twin_map));
    }
    template.graph.node_weights_mut().for_each(|zone| drop_idle_town_keys(zone, catalogue));
    template.notes.append(&mut file.notes);
    template.notes.push(Change::NotCarriedOver(file.omissions.into_iter().collect()));
    Ok(template)
}

/// A file may describe a town that it does not place, and evening out may take a zone's town away.
fn drop_idle_town_keys(zone: &mut Zone, catalogue: &Catalogue) {
    if zone.neutral_towns() == 0 {
        zone.contents.faction = None;
    }
    if zone.contents.towns == 0 {
        (zone.contents.garrison, zone.contents.buildings) = (None, Vec::new());
    }
    // The game would leave these out too.
    while let Some((position, _)) = zone.foreign_building(catalogue) {
        zone.contents.buildings.remove(position);
    }
}

fn check_limits(file: &ForeignTemplate) -> Result<(), LoadError> {
    let excess_zone = file.zones.get(limits::ZONES).map(|zone| (zone.line, Damage::TooManyZones));
    let excess_link = file.links.get(limits::LINKS).map(|link| (link.place.line, Damage::TooManyLinks));
    excess_zone.or(excess_link).map_or(Ok(()), |(line, damage)| Err(LoadError::unreadable(line, damage)))
}

fn position(zones: &[ForeignZone], name: &str) -> Option<usize> {
    zones.iter().position(|listed| listed.zone.name == name)
}

fn mend(template: &mut Template, problem: Problem, remedy: Remedy) {
    template.notes.push(Change::Mended { problem: Box::new(problem), remedy });
}

fn drop_stray_links(file: &mut ForeignTemplate, template: &mut Template) {
    file.links.retain(|link| {
        let [from, to] = &link.ends;
        let mistake = match link.ends.iter().find(|end| position(&file.zones, end).is_none()) {
            Some(missing) => Mistake::LinkToNowhere { ends: link.ends.clone(), missing: missing.clone() },
            None if from == to => Mistake::LinkToItself { zone: from.clone() },
            None => return true,
        };
        mend(template, link.place.clone().has(mistake), Remedy::LeftOut);
        false
    });
}

/// Leaves out the zones that no start reaches.
fn drop_lost_zones(file: &mut ForeignTemplate, template: &mut Template) {
    let mut pieces = petgraph::unionfind::UnionFind::new(file.zones.len());
    for link in &file.links {
        if let [Some(from), Some(to)] = link.ends.each_ref().map(|end| position(&file.zones, end)) {
            pieces.union(from, to);
        }
    }
    let starts: Vec<usize> = (0..file.zones.len()).filter(|&zone| file.zones[zone].zone.start).collect();
    for (number, listed) in std::mem::take(&mut file.zones).into_iter().enumerate() {
        if starts.is_empty() || starts.iter().any(|&start| pieces.equiv(start, number)) {
            file.zones.push(listed);
        } else {
            mend(
                template,
                listed.place().has(Mistake::ReachedByNoStart { zone: listed.zone.name }),
                Remedy::LeftOut,
            );
        }
    }
}

fn within(number: f64, range: RangeInclusive<f64>) -> f64 {
    rounded(number.clamp(*range.start(), *range.end()))
}

/// Adds the zones, with their sizes and richness relative to the middle start's. Gives their places.
fn add_zones(file: &ForeignTemplate, template: &mut Template, catalogue: &Catalogue) -> Vec<Place> {
    let size = |listed: &ForeignZone| listed.zone.contents.size.max(*limits::SIZE.start());
    let density = |listed: &ForeignZone| listed.worth / size(listed);
    let of_middle_start = |figure: &dyn Fn(&ForeignZone) -> f64| {
        let mut figures: Vec<f64> =
            file.zones.iter().filter(|listed| listed.zone.start).map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures.get(figures.len() / 2).copied().unwrap_or(1.0)
    };
    // Beside a nearly bare start, every other zone would pass the limit and they would all be alike.
    let richest = file.zones.iter().map(density).fold(0.0, f64::max);
    let (unit_size, unit_density) =
        (of_middle_start(&size), of_middle_start(&density).max(richest / limits::RICHNESS.end()));

    for listed in &file.zones {
        let mut zone = listed.zone.clone();
        zone.contents.size = within(size(listed) / unit_size, limits::SIZE);
        if richest > 0.0 {
            let least =
                if zone.start && listed.worth < unit_density * size(listed) / 2.0 { 1.0 } else { 0.0 };
            zone.contents.richness = within((density(listed) / unit_density).max(least), limits::RICHNESS);
        }
        let before = (zone.contents.towns, zone.contents.mines.len());
        zone.complete(catalogue);
        if before != (zone.contents.towns, zone.contents.mines.len()) {
            template.notes.push(Change::StartCompleted { zone: zone.name.clone() });
        }
        template.graph.add_node(zone);
    }
    file.zones.iter().map(ForeignZone::place).collect()
}

/// Adds the links, and gives their places.
fn add_links(file: &ForeignTemplate, template: &mut Template) -> Vec<Place> {
    let mut places = Vec::new();
    for link in &file.links {
        let [Some(from), Some(to)] = link.ends.each_ref().map(|end| position(&file.zones, end)) else {
            continue;
        };
        let (from, to) = (NodeIndex::new(from.min(to)), NodeIndex::new(from.max(to)));
        let most_ways = if file.has_parallel_links { limits::WAYS } else { 1 };
        let ends = template.end_names([from.index(), to.index()]);
        if template.graph.edges_connecting(from, to).count() >= most_ways {
            template.notes.push(Change::RepeatedLink { line: link.place.line, ends });
            continue;
        }
        let guard = within(link.guard, limits::GUARD);
        if link.guard > *limits::GUARD.end() {
            template.notes.push(Change::GuardLowered { ends, from: rounded(link.guard), to: guard });
        }
        template.graph.add_edge(from, to, Link { is_stated: true, ..Link::guarded(guard) });
        places.push(link.place.clone());
    }
    places
}

fn guard_open_doors(template: &mut Template, places: &Places) {
    for link in soundness::open_doors(template) {
        let between_starts = template
            .links()
            .nth(link)
            .is_some_and(|(from, to, _)| template.zone(from).start && template.zone(to).start);
        let guard = if between_starts { GUARD_BETWEEN_STARTS } else { GUARD_OUT_OF_START };
        mend(template, soundness::unguarded(template, places, link), Remedy::Guarded(guard));
        template.graph[EdgeIndex::new(link)].guard = guard;
    }
}

/// For each set of twins whose richness came from unequal figures, a note that names those in the file's words.
fn unequal_figures(template: &Template, zones: &[ForeignZone], twin_map: &TwinMap) -> Vec<Change> {
    let note = |orbit: Vec<usize>| {
        let names: BTreeSet<&Figure> = orbit.iter().flat_map(|&zone| zones[zone].figures.keys()).collect();
        let difference = |name: &Figure| {
            let values: Vec<f64> =
                orbit.iter().map(|&zone| zones[zone].figures.get(name).copied().unwrap_or(0.0)).collect();
            values.iter().any(|&value| value != values[0]).then(|| (name.clone(), values))
        };
        let figures: Vec<_> = names.into_iter().filter_map(difference).collect();
        let (twins, richness) = (template.names(&orbit), template.zone(orbit[0]).contents.richness);
        (!figures.is_empty()).then_some(Change::UnequalFigures { twins, figures, richness })
    };
    (0..zones.len())
        .map(|zone| twin_map.orbit(zone))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter_map(note)
        .collect()
}
