//! Gives twin zones the same stock and twin links the same guards, and says what changed.

use std::collections::BTreeSet;

use petgraph::graph::NodeIndex;

use super::{Action, Shape};
use crate::limits;
use crate::template::{Link, Stock, Template};
use crate::words::{listed, quoted, rounded};

/// The template with its twins made equal, and a note for each change.
pub(crate) fn evened(template: &Template, shape: &Shape, action: &Action) -> Template {
    let mut even = template.clone();
    for orbit in (0..shape.zones()).map(|zone| action.orbit(zone)).collect::<BTreeSet<_>>() {
        let twins: Vec<&Stock> = orbit.iter().map(|&zone| &template.zone(zone).stock).collect();
        let (stock, changes) = even_stock(&twins);
        if !changes.is_empty() {
            even.notes.push(format!(
                "evened out twin zones {}: {}",
                template.names(&orbit),
                changes.join("; ")
            ));
        }
        for zone in orbit {
            even.graph[NodeIndex::new(zone)].stock = stock.clone();
        }
    }

    let mut bundles = shape.bundles.clone();
    for pairs in twin_link_sets(shape, action) {
        let twins: Vec<&Vec<Link>> = pairs.iter().map(|pair| &shape.bundles[pair]).collect();
        let bundle = even_bundle(&twins);
        if twins.iter().any(|&twin| *twin != bundle) {
            let name = |[a, b]: &[usize; 2]| {
                quoted(format!("{}-{}", template.zone(*a).name, template.zone(*b).name))
            };
            let (names, before) =
                (listed(pairs.iter().map(name), "and"), twins.iter().map(|twin| guards(twin)));
            let change = format!("guards {} became {}", listed(before, "and"), guards(&bundle));
            even.notes.push(format!("evened out twin links {names}: {change}"));
        }
        bundles.extend(pairs.into_iter().map(|pair| (pair, bundle.clone())));
    }
    even.graph.clear_edges();
    for ([a, b], bundle) in bundles {
        for ways in bundle.chunk_by(Link::eq).flat_map(|equal| equal.chunks(limits::WAYS)) {
            even.graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), Link { count: ways.len(), ..ways[0] });
        }
    }
    even
}

/// The linked pairs of zones, in sets that the action carries into each other.
pub(crate) fn twin_link_sets(shape: &Shape, action: &Action) -> BTreeSet<Vec<[usize; 2]>> {
    let twins_of = |pair: [usize; 2]| {
        let images = action.symmetry.motions().map(|motion| pair.map(|zone| action.image(motion, zone)));
        Vec::from_iter(images.map(|[a, b]| [a.min(b), a.max(b)]).collect::<BTreeSet<_>>())
    };
    shape.linked_pairs().map(twins_of).collect()
}

fn occurrences<T: PartialEq>(values: &[T], value: &T) -> usize {
    values.iter().filter(|&other| other == value).count()
}

/// The value that most twins have; the first of them in a tie.
fn commonest<T: Clone + PartialEq>(values: &[T]) -> T {
    let better =
        |best, value| if occurrences(values, value) > occurrences(values, best) { value } else { best };
    values.iter().fold(&values[0], better).clone()
}

/// A majority shows what the author meant. Without one, the twins meet in the middle.
fn typical(values: &[f64]) -> f64 {
    let common = commonest(values);
    let is_majority = 2 * occurrences(values, &common) > values.len();
    if is_majority { common } else { rounded(values.iter().sum::<f64>() / values.len() as f64) }
}

struct Evening<'a> {
    twins: &'a [&'a Stock],
    changes: Vec<String>,
}

impl Evening<'_> {
    fn field<T: PartialEq>(
        &mut self,
        name: &str,
        read: fn(&Stock) -> T,
        choose: fn(&[T]) -> T,
        show: fn(&T) -> String,
    ) -> T {
        let values: Vec<T> = self.twins.iter().map(|&twin| read(twin)).collect();
        let chosen = choose(&values);
        if values.iter().any(|value| *value != chosen) {
            self.changes.push(format!(
                "{name} {} became {}",
                listed(values.iter().map(show), "and"),
                show(&chosen)
            ));
        }
        chosen
    }
}

fn even_stock(twins: &[&Stock]) -> (Stock, Vec<String>) {
    fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
        format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
    }
    let mut even = Evening { twins, changes: Vec::new() };
    let stock = Stock {
        size: even.field("size", |twin| twin.size, typical, f64::to_string),
        richness: even.field("richness", |twin| twin.richness, typical, f64::to_string),
        terrain: even.field(
            "terrain",
            |twin| twin.terrain,
            commonest,
            |kind| kind.map_or("any", |kind| kind.name()).into(),
        ),
        towns: even.field("towns", |twin| twin.towns, commonest, usize::to_string),
        mines: even.field(
            "mines",
            |twin| twin.mines.clone(),
            commonest,
            |mines| list(Stock::mine_names(mines)),
        ),
        dwellings: even.field("dwellings", |twin| twin.dwellings.clone(), commonest, |tiers| list(tiers)),
        required: even.field("required", |twin| twin.required.clone(), commonest, |ids| list(ids)),
        forbidden: even.field("forbidden", |twin| twin.forbidden.clone(), commonest, |ids| list(ids)),
    };
    (stock, even.changes)
}

fn even_bundle(twins: &[&Vec<Link>]) -> Vec<Link> {
    // Taking a guard away could open a way between enemies, so the guarded twins decide.
    let is_guarded = |bundle: &&Vec<Link>| bundle.iter().all(|link| link.is_guarded());
    let guarded: Vec<&Vec<Link>> = twins.iter().copied().filter(is_guarded).collect();
    if guarded.is_empty() {
        return commonest(twins).clone();
    }
    let typical_way = |(way, &link): (usize, &Link)| {
        let guards: Vec<f64> = guarded.iter().filter_map(|twin| Some(twin.get(way)?.guard)).collect();
        Link { guard: typical(&guards), ..link }
    };
    commonest(&guarded).iter().enumerate().map(typical_way).collect()
}

fn guards(bundle: &[Link]) -> String {
    bundle.iter().map(|link| link.guard.to_string()).collect::<Vec<_>>().join("+")
}
