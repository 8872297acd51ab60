//! The sea that a host asks for: a harbour in every start, treasure isles, and straits between the players.

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::Role;
use h5rmg_mechanics::settings::Water;
use h5rmg_mechanics::{Catalogue, Settings};

use super::{room, routes, teams};
use crate::findings::{Change, PlanError};
use crate::plan::{Cell, LinkKind, Plan, ZoneId};
use crate::template::{Template, Zone};

/// A harbour's guard is this part of the cheapest way to an enemy by land. An attack by sea passes two.
const HARBOUR_SHARE_OF_THE_WAY: f64 = 0.35;
const LEAST_HARBOUR_GUARD: f64 = 5.0;
const ISLE_GUARD: f64 = 11.0;
const ISLE_RICHNESS: f64 = 5.0;
/// An isle's cell, with its half of the strait: the least tiles, and its part of a large share.
const LEAST_ISLE: f64 = 720.0;
const ISLE_SHARE: f64 = 0.13;
/// A player with fewer tiles has none to spare for an isle.
const TILES_FOR_AN_ISLE: f64 = 2900.0;

/// Adds the sea unless the template has one, and parts the players if they are to have islands.
pub(super) fn pour(template: &Template, plan: &mut Plan, settings: &Settings) -> Result<(), PlanError> {
    let on_foot = plan.joined_by(|link| !link.kind.must_be_earned());
    let homes: Vec<usize> = plan.starts.iter().map(|&start| on_foot[plan.zone_of(start).0]).collect();
    if homes.iter().any(|&home| home != homes[0]) {
        return Err(PlanError::NoWayOnFoot { template: template.name.clone() });
    }
    if settings.water != Water::None && plan.sea().is_none() {
        add_sea(plan, settings);
    }
    let is_at_hand = |orbit: usize| {
        !plan.zones[orbit].is_sea && on_foot.get(plan.zones[orbit].zones[0].0) == Some(&homes[0])
    };
    let mut beaches = plan.links.iter().filter(|link| link.kind == LinkKind::Sea);
    if plan.sea().is_some() && !beaches.any(|link| is_at_hand(link.from) || is_at_hand(link.to)) {
        return Err(PlanError::NoHarbour { template: template.name.clone() });
    }
    if settings.water == Water::Islands { part_teams(template, plan, settings) } else { Ok(()) }
}

fn add_sea(plan: &mut Plan, settings: &Settings) {
    let (_, to_enemy) = teams::ally_and_enemy_tolls(plan, settings);
    let guard = libm::round(HARBOUR_SHARE_OF_THE_WAY * to_enemy as f64 / routes::toll(1.0) as f64);
    let mut sea = Zone::new(plan.free_name("sea"), false);
    sea.contents.sea = true;
    let sea = plan.add_zone(&sea, true);
    for seat in 0..plan.starts.len() / plan.symmetry.order() {
        plan.add_link([plan.starts[seat].orbit, sea], LinkKind::Sea, guard.max(LEAST_HARBOUR_GUARD));
    }
}

/// Turns every link that leads out of a team's lands into monoliths.
fn part_teams(template: &Template, plan: &mut Plan, settings: &Settings) -> Result<(), PlanError> {
    let teams = routes::nearest_teams(plan, settings);
    for n in 0..plan.links.len() {
        let link = &plan.links[n];
        let team = |cell: Cell| {
            let ZoneId(zone) = plan.zone_of(cell);
            teams[zone]
        };
        let crosses = link.shares().map(|share| plan.ends(link, share).map(team)).any(|[a, b]| a != b);
        if !crosses || !link.kind.needs_border() || plan.zones[link.from].floor > 0 {
            continue;
        }
        let ends = [link.from, link.to].map(|orbit| plan.zones[orbit].name.clone());
        match link.kind {
            LinkKind::Open | LinkKind::Key => {
                return Err(PlanError::NoIslands { template: template.name.clone(), ends });
            }
            LinkKind::Garrison => plan.notes.push(Change::GarrisonAtSea { ends }),
            LinkKind::Passage | LinkKind::Portal | LinkKind::OneWay | LinkKind::Sea => {}
        }
        plan.links[n].kind = LinkKind::Portal;
    }
    Ok(())
}

/// The part of a player's tiles that goes to a treasure isle.
pub(crate) fn isle_tiles(room: f64) -> f64 {
    if room < TILES_FOR_AN_ISLE { 0.0 } else { LEAST_ISLE.max(ISLE_SHARE * room) }
}

/// Gives the host's sea a treasure isle for each player, where the lands can spare the room.
pub(super) fn with_isles(
    template: &Template,
    plan: Plan,
    settings: &Settings,
    catalogue: &Catalogue,
) -> Plan {
    let Some(sea) = plan.sea().filter(|_| !template.has_sea()) else { return plan };
    let room = room::tiles_per_player(settings.size, settings.players, plan.water());
    let shares = plan.starts.len() / plan.symmetry.order();
    let land = plan.zones.iter().filter(|zone| zone.floor == 0 && !zone.is_sea).map(|zone| zone.size);
    let size = land.sum::<f64>() / shares as f64 * isle_tiles(room) / (room - isle_tiles(room));
    let bans = Bans::new(settings, catalogue).ok();
    let lighthouse =
        catalogue.with_role(Role::Lighthouse).filter(|it| bans.is_some_and(|bans| bans.allows_object(it)));

    let mut with_isles = plan.clone();
    for _ in 0..shares {
        let mut isle = Zone::new(with_isles.free_name("isle"), false);
        (isle.contents.size, isle.contents.richness) = (size, ISLE_RICHNESS);
        isle.contents.required.extend(lighthouse.map(|kind| kind.id.clone()));
        let isle = with_isles.add_zone(&isle, false);
        with_isles.add_link([isle, sea], LinkKind::Sea, ISLE_GUARD);
    }
    if size > 0.0 && room::holds(&with_isles, settings.size, room::SLACK_FOR_A_SEA) {
        with_isles
    } else {
        plan
    }
}

impl Plan {
    /// Takes out the zones that only a boat gets to, so that the harbours have the coast to themselves.
    pub fn remove_isles(&mut self) {
        let is_kept: Vec<bool> = self
            .zones
            .iter()
            .zip(self.overseas())
            .map(|(zone, is_overseas)| zone.is_sea || !is_overseas)
            .collect();
        let renumbered =
            |orbit: &mut usize| *orbit = is_kept[..*orbit].iter().filter(|&&is_kept| is_kept).count();
        self.links.retain(|link| is_kept[link.from] && is_kept[link.to]);
        self.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]).for_each(renumbered);
        self.starts.iter_mut().map(|start| &mut start.orbit).for_each(renumbered);
        let mut kept = is_kept.iter();
        self.zones.retain(|_| kept.next() == Some(&true));
        self.notes.extend(is_kept.contains(&false).then_some(Change::IslesLeftOut));
    }

    /// Joins each start to the next enemy's, as dearly guarded as the way between them is now, so that no boat is
    /// quicker than a walk.
    pub fn add_short_cuts(&mut self, settings: &Settings, kind: LinkKind) {
        let tolls = routes::tolls_on_foot(self);
        let first = self.links.len();
        for (seat, next) in (0..self.starts.len()).map(|seat| (seat, (seat + 1) % settings.players)) {
            let [here, there] = [seat, next].map(|seat| self.starts[seat]);
            if settings.team_of(seat) == settings.team_of(next) {
                continue;
            }
            let ends = (here.orbit, there.orbit, self.symmetry.step_between(here.share, there.share));
            let twin = self.links[first..].iter().position(|link| (link.from, link.to, link.step) == ends);
            let link = twin.map(|n| first + n).unwrap_or_else(|| {
                let guard = tolls[seat][self.zone_of(there).0] as f64 / routes::toll(1.0) as f64;
                self.add_link([ends.0, ends.1], kind, guard);
                let link = self.links.len() - 1;
                (self.links[link].step, self.links[link].built) =
                    (ends.2, vec![false; self.symmetry.order()]);
                link
            });
            self.links[link].built[here.share.0] = true;
        }
        self.notes.push(Change::ShortCuts);
    }
}
