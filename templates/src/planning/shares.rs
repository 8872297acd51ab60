//! Copies one player's share for everybody.

use h5rmg_mechanics::Settings;

use super::{orbit_of, twins_of};
use crate::plan::{Cell, Change, LinkKind, LinkOrbit, Motion, Plan, Share, Symmetry, ZoneId};
use crate::template::{Scope, Template};

pub(super) fn expanded(template: &Template, settings: &Settings) -> Plan {
    let players = settings.players;
    let mut plan = if teams_can_reflect(template, settings) {
        copied(template, settings, Symmetry { turns: players / 2, reflects: true })
    } else {
        copied(template, settings, Symmetry { turns: players, reflects: false })
    };
    if template.has_team_zones() && settings.teams.is_empty() {
        plan.notes.push(Change::TeamZonesWithoutTeams);
    }
    plan
}

/// Two allies can be each other's reflection, with their team's zones astride the line between them.
/// A mirrored map cannot, because the game cannot reflect a building.
fn teams_can_reflect(template: &Template, settings: &Settings) -> bool {
    let pairs = !settings.teams.is_empty() && settings.teams.iter().all(|&team| team == 2);
    let one_way_round = template.links().any(|(from, _, link)| {
        link.next && (template.zone(from).per == Scope::Player || link.kind.is_one_way())
    });
    template.has_team_zones() && pairs && !one_way_round && !settings.mirror
}

fn copied(template: &Template, settings: &Settings, symmetry: Symmetry) -> Plan {
    let players = symmetry.order();
    let beside_ally =
        |share: Share| share.0 + 1 < players && settings.team_of(share.0) == settings.team_of(share.0 + 1);
    let start = template.starts().first().copied().unwrap_or(0);
    let starts = symmetry.shares().map(|share| Cell { orbit: start, share }).collect();
    let mut plan =
        Plan { symmetry, zones: Vec::new(), links: Vec::new(), starts, notes: template.notes.clone() };

    let mut numbered = 0;
    for (orbit, zone) in template.graph.node_weights().enumerate() {
        let cells_per_zone = match zone.per {
            Scope::Shared => players,
            Scope::Team if symmetry.reflects => 2,
            Scope::Team | Scope::Player => 1,
        };
        let zones = symmetry.shares().map(|share| ZoneId(numbered + share.0 / cells_per_zone)).collect();
        numbered += players / cells_per_zone;
        plan.zones.push(orbit_of(zone, zone.contents.clone(), zones));
        // No turn keeps a team together, so each ally gets a part of its zone, with free gaps between.
        if zone.per == Scope::Team && !symmetry.reflects && symmetry.shares().any(beside_ally) {
            let built = symmetry.shares().map(beside_ally).collect();
            let kind = LinkKind::Passage;
            plan.links.push(LinkOrbit {
                from: orbit,
                to: orbit,
                step: Motion(1),
                built,
                kind,
                guard: 0.0,
                is_stated: false,
                allied: true,
            });
        }
    }

    for (from, to, link) in template.links() {
        let between_teams = link.next && template.zone(from).per == Scope::Team;
        let step = match (link.next, symmetry.reflects) {
            (false, _) => Motion::NONE,
            (true, false) => Motion(1),
            (true, true) => Motion(players - 1),
        };
        let is_built = |share| symmetry.reflects || !between_teams || !beside_ally(share);
        let built = symmetry.shares().map(is_built).collect();
        let orbit = twins_of(link, [from, to], step, symmetry, built);
        plan.links.extend(std::iter::repeat_n(orbit, link.count));
    }
    plan
}
