//! Makes every ally cheaper to reach than any enemy.

use std::collections::BTreeSet;

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::Water;

use super::routes::{self, Toll};
use crate::plan::{Cell, Change, LinkKind, LinkOrbit, Plan, Share};

/// The strength of a guard between allies, as in the game's own team templates.
const ALLIED_GUARD: f64 = 1.0;

pub(super) fn join_allies(plan: &mut Plan, settings: &Settings) {
    let Some(&largest_team) = settings.teams.iter().max() else { return };
    weaken_links_between_allies(plan, settings);
    for seat in (1..plan.starts.len()).filter(|&seat| settings.team_of(seat - 1) == settings.team_of(seat)) {
        join_starts(plan, plan.starts[seat - 1], plan.starts[seat]);
    }
    let (dearest_ally, cheapest_enemy) = ally_and_enemy_tolls(plan, settings);
    if cheapest_enemy <= dearest_ally {
        let least = ALLIED_GUARD * (largest_team + 1) as f64;
        for link in plan.links.iter_mut().filter(|link| !link.allied && link.guard > 0.0) {
            link.guard = link.guard.max(least);
        }
        plan.notes.push(Change::GuardsRaised { to: least });
    }
}

impl Plan {
    /// Gives up drawing allies together. Like wedges have straits between all players or none.
    pub fn seat_teams_in_wedges(&mut self) {
        self.notes.push(Change::TeamsInWedges);
        if self.water() == Water::Islands {
            let count = |plan: &Self| BTreeSet::from_iter(plan.landmasses()).len();
            let islands = count(self);
            let bridges = self.links.iter_mut().filter(|link| link.allied && link.kind.needs_border());
            bridges.for_each(|link| link.kind = LinkKind::Portal);
            // A team zone still holds its team's lands together.
            self.notes.extend((count(self) > islands).then_some(Change::IslandForEachAlly));
        }
    }
}

/// The dearest way between two allies' starts, and the cheapest between two enemies'.
pub(super) fn ally_and_enemy_tolls(plan: &Plan, settings: &Settings) -> (Toll, Toll) {
    let (mut dearest_ally, mut cheapest_enemy) = (0, Toll::MAX);
    for (seat, tolls) in routes::tolls_from_seats(plan, 0).iter().enumerate() {
        for (other, &start) in plan.starts.iter().enumerate() {
            let toll = tolls[plan.zone_of(start).0];
            if settings.team_of(seat) == settings.team_of(other) {
                dearest_ally = dearest_ally.max(toll);
            } else {
                cheapest_enemy = cheapest_enemy.min(toll);
            }
        }
    }
    (dearest_ally, cheapest_enemy)
}

/// Only links between twin zones: a weak way into a richer zone would favour one ally over the other.
fn weaken_links_between_allies(plan: &mut Plan, settings: &Settings) {
    for mut link in std::mem::take(&mut plan.links) {
        let team_at =
            |cell: Cell| plan.zones[cell.orbit].owners[cell.share.0].map(|seat| settings.team_of(seat));
        let joins_allies = |share: Share| {
            let ends = plan.ends(&link, share);
            let alike = link.from == link.to || ends.iter().all(|end| plan.starts.contains(end));
            let [here, there] = ends.map(team_at);
            link.built[share.0] && link.guard > 0.0 && alike && here.is_some() && here == there
        };
        let built: Vec<bool> = plan.symmetry.shares().map(joins_allies).collect();
        for (kept, &allied) in link.built.iter_mut().zip(&built) {
            *kept &= !allied;
        }
        if built.contains(&true) && link.is_stated && link.guard != ALLIED_GUARD {
            let ends = [link.from, link.to].map(|orbit| plan.zones[orbit].name.clone());
            let note = Change::AlliedGuard { ends, stated: link.guard };
            plan.notes.extend(Some(note).filter(|note| !plan.notes.contains(note)));
        }
        let allied = LinkOrbit { built, guard: ALLIED_GUARD, is_stated: false, allied: true, ..link };
        plan.links.extend([link, allied].into_iter().filter(|part| part.built.contains(&true)));
    }
}

fn join_starts(plan: &mut Plan, here: Cell, there: Cell) {
    let joins = |link: &LinkOrbit| {
        !link.kind.is_one_way()
            && link.shares().any(|share| [[here, there], [there, here]].contains(&plan.ends(link, share)))
    };
    let free = routes::free_areas(plan).equiv(plan.zone_of(here).0, plan.zone_of(there).0);
    if free || plan.links.iter().any(joins) {
        return;
    }
    let symmetry = plan.symmetry;
    let (from, to, step) = (here.orbit, there.orbit, symmetry.step_between(here.share, there.share));
    let is_twin = |link: &LinkOrbit| {
        link.allied && !link.kind.is_one_way() && (link.from, link.to, link.step) == (from, to, step)
    };
    let index = plan.links.iter().position(is_twin).unwrap_or_else(|| {
        let (built, kind) = (vec![false; symmetry.order()], LinkKind::Passage);
        plan.links.push(LinkOrbit {
            from,
            to,
            step,
            built,
            kind,
            guard: ALLIED_GUARD,
            is_stated: false,
            allied: true,
        });
        plan.links.len() - 1
    });
    plan.links[index].built[here.share.0] = true;
    // Where the two are each other's image, the way back is built too, and neither ally is favoured.
    if from == to && symmetry.inverse(step) == step {
        plan.links[index].built[there.share.0] = true;
    }
}
