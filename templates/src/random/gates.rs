//! Now and then, a garrison or a border guard in place of a monster.

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::Water;
use h5rmg_mechanics::{Catalogue, Settings};
use petgraph::graph::{EdgeIndex, NodeIndex};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::plan::key_colour;
use crate::template::{Link, LinkKind, Scope, Template};

const GARRISON_CHANCE: f64 = 0.25;
const KEY_CHANCE: f64 = 0.35;
/// A garrison does not grow, so it starts stronger than the monster that it replaces.
const GARRISON_STRENGTH: f64 = 1.5;
/// The ways out of a start keep their monsters.
const LEAST_GARRISON: f64 = 5.5;

pub(super) fn add(
    template: &mut Template,
    dice: &mut ChaCha8Rng,
    settings: &Settings,
    catalogue: &Catalogue,
) {
    let [has_garrison, has_key] = [GARRISON_CHANCE, KEY_CHANCE].map(|chance| dice.random_bool(chance));
    let Ok(bans) = Bans::new(settings, catalogue) else { return };
    let graph = &mut template.graph;
    let is_own = |zone: NodeIndex| graph[zone].per == Scope::Player;
    let links = || graph.edge_indices().filter_map(|link| Some((link, graph.edge_endpoints(link)?)));

    // A back yard of the start may hold a rare mine that the first fortnight needs.
    let yard = links().find(|&(link, (from, to))| {
        !graph[link].next && is_own(to) && !graph[from].start && graph.neighbors_undirected(to).count() == 1
    });
    let may_lock = catalogue
        .key_and_lock(key_colour(0))
        .is_some_and(|both| both.iter().all(|it| bans.allows_object(it)));
    let locked: Option<EdgeIndex> = yard.map(|(link, _)| link).filter(|_| has_key && may_lock);

    let mut garrisons = catalogue.objects().iter().filter(|it| it.category == Category::Garrison);
    let may_garrison = settings.water != Water::Islands && !garrisons.any(|it| bans.bans_object(it));
    let gate = links().map(|(link, _)| link).filter(|&link| Some(link) != locked);
    let gate = gate
        .filter(|&link| graph[link].guard >= LEAST_GARRISON && !graph[link].next)
        .max_by(|&a, &b| graph[a].guard.total_cmp(&graph[b].guard));

    if let Some(link) = gate.filter(|_| has_garrison && may_garrison) {
        let guard = libm::round(GARRISON_STRENGTH * graph[link].guard);
        graph[link] = Link { kind: LinkKind::Garrison, guard, ..graph[link] };
    }
    if let Some(link) = locked {
        graph[link] = Link { kind: LinkKind::Key, ..Link::guarded(0.0) };
    }
}
