//! Seats the players on a whole map: symmetrically, allies near each other and enemies far apart.

use std::cmp::Reverse;

use h5rmg_mechanics::Settings;

use super::routes::{self, Toll};
use super::{fold, teams};
use crate::plan::{Change, Plan, Share, ZoneId};
use crate::symmetry::{Topology, groups_for, twin_maps};
use crate::template::Template;

/// How many plans of each group the generator gets to choose from.
const PLANS_PER_GROUP: usize = 2;
/// No author puts a guard this weak between enemies.
const TOKEN_GUARD: f64 = 2.0;

/// The best plans, or none if the topology has no symmetry for the game.
pub(super) fn symmetric(template: &Template, topology: &Topology, settings: &Settings) -> Vec<Plan> {
    let mut groups = groups_for(settings.players);
    // A mirrored map is copied tile for tile, and the game cannot reflect a building.
    groups.retain(|group| !(settings.mirror && group.reflects));
    let folded = twin_maps(topology, &groups)
        .into_iter()
        .map(|twin_map| fold::folded(template, topology, &twin_map, settings));
    let mut ranked: Vec<_> = folded
        .flat_map(|plan| [teams_interleaved(&plan, settings), Some(plan)].into_iter().rev().flatten())
        .map(|plan| (seating_rank(&plan, settings), fold::tangle(&plan) + added_towns(&plan, template), plan))
        .collect();
    ranked.sort_by_key(|(seating, tangle, plan)| (*seating, *tangle, plan.symmetry.reflects));

    let Some(&(best_seating, least_tangle, _)) = ranked.first() else { return Vec::new() };
    let mut plans: Vec<Plan> = Vec::new();
    for (_, _, plan) in ranked.into_iter().take_while(|(seating, ..)| *seating == best_seating) {
        let of_group: Vec<&Plan> = plans.iter().filter(|kept| kept.symmetry == plan.symmetry).collect();
        let is_new = of_group.iter().all(|kept| kept.links != plan.links);
        if is_new && of_group.len() < PLANS_PER_GROUP && (plans.is_empty() || least_tangle > 0) {
            plans.push(annotated(plan, template, settings));
        }
    }
    plans
}

/// The towns that the author did not draw, which splitting a zone between players adds.
fn added_towns(plan: &Plan, template: &Template) -> usize {
    let drawn: usize = template.graph.node_weights().map(|zone| zone.contents.towns).sum();
    (plan.zones.iter().map(|orbit| orbit.towns).sum::<usize>() * plan.symmetry.order()).saturating_sub(drawn)
}

/// The lower the better.
fn seating_rank(plan: &Plan, settings: &Settings) -> (Toll, Reverse<Toll>) {
    let (dearest_ally, cheapest_enemy) = teams::ally_and_enemy_tolls(plan, settings);
    (dearest_ally, Reverse(cheapest_enemy))
}

/// The plan with the teams taking the wedges in turn. That is the only way that a turn can pass through
/// every start of a map drawn for teams of three or more.
fn teams_interleaved(plan: &Plan, settings: &Settings) -> Option<Plan> {
    let (&team_size, teams) = (settings.teams.first()?, settings.teams.len());
    if settings.teams.iter().any(|&size| size != team_size) {
        return None;
    }
    let mut plan = plan.clone();
    for (seat, start) in plan.starts.iter_mut().enumerate() {
        start.share = Share(seat / team_size + seat % team_size * teams);
    }
    Some(plan)
}

/// The whole map as it stands. Each seat takes the start nearest to an ally, or else farthest from everybody.
pub(super) fn asymmetric(template: &Template, settings: &Settings) -> Plan {
    let starts = template.starts();
    let tolls = routes::tolls_from_seats(&fold::unfolded(template, &starts), 0);
    let mut seated = vec![0];
    for seat in 1..settings.players {
        let free = (0..starts.len()).filter(|start| !seated.contains(start));
        let toll = |from: usize, to: usize| tolls[from][starts[to]];
        let chosen = if settings.team_of(seat) == settings.team_of(seat - 1) {
            free.min_by_key(|&start| toll(seated[seat - 1], start))
        } else {
            free.min_by_key(|&start| Reverse(seated.iter().map(|&other| toll(other, start)).min()))
        };
        seated.extend(chosen);
    }
    let seated: Vec<usize> = seated.into_iter().map(|start| starts[start]).collect();
    annotated(fold::unfolded(template, &seated), template, settings)
}

fn annotated(mut plan: Plan, template: &Template, settings: &Settings) -> Plan {
    let is_seated = |zone: usize| plan.starts.iter().any(|&start| plan.zone_of(start) == ZoneId(zone));
    let spare: Vec<usize> = template.starts().into_iter().filter(|&zone| !is_seated(zone)).collect();
    if !spare.is_empty() {
        plan.notes.push(Change::SpareStarts { zones: template.names(&spare) });
    }
    let (_, cheapest_enemy) = teams::ally_and_enemy_tolls(&plan, settings);
    if settings.teams.is_empty() && settings.players > 2 && cheapest_enemy <= routes::toll(TOKEN_GUARD) {
        plan.notes.push(Change::BestWithTeams);
    }
    plan
}
