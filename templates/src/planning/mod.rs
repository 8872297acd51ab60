//! From a template and a game's settings to the plans that the generator builds.

mod additions;
mod caves;
mod dealing;
mod fold;
mod keys;
mod mirror;
mod needs;
mod room;
mod routes;
mod seating;
mod shares;
mod sizes;
mod teams;
mod tear;
mod towns;
mod water;

use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{Catalogue, Settings};

pub use self::keys::key_colour;
pub(crate) use self::room::tiles_per_player;
pub use self::room::{OFFING, STRAIT};
pub(crate) use self::water::isle_tiles;
use crate::findings::{Change, PlanError, PlayerLimit};
use crate::plan::{LinkOrbit, Motion, Plan, Symmetry, ZoneId, ZoneOrbit};
use crate::symmetry::{Topology, asymmetry, groups_for, twin_maps};
use crate::template::{Building, Contents, Link, Mine, Template, Zone};

impl Template {
    /// One to four ways to make the template symmetric for this game, best first.
    pub fn plans(&self, settings: &Settings, catalogue: &Catalogue) -> Result<Vec<Plan>, PlanError> {
        let mut plans = self.unsized_plans(settings)?;
        if settings.fairness == Fairness::Expert {
            plans.iter_mut().for_each(|plan| replace_lottery_mines(plan, catalogue));
        }
        for plan in &mut plans {
            towns::settle_factions(self, plan, settings, catalogue)?;
            towns::build_up(plan, catalogue);
            keys::pitch_tents(plan, catalogue);
            if settings.tear_of_asha {
                tear::raise_obelisks(plan, catalogue);
            }
        }
        let mine = |resource| Mine::yielding(resource, catalogue);
        let fitted = |plan| {
            let plan = water::with_isles(self, plan, settings, catalogue);
            let plan = self.thinned_to_fit(caves::added(self, plan, settings, &mine), settings.size);
            self.fits(&plan, settings, settings.size).then(|| room::fitted(plan, settings.size))?
        };
        let plans: Vec<Plan> = plans.into_iter().filter_map(fitted).collect();
        if plans.is_empty() {
            return Err(PlanError::TooSmall {
                template: self.name.clone(),
                players: settings.players,
                size: settings.size,
                smallest: self.smallest_size(settings),
            });
        }
        Ok(plans)
    }

    /// The player counts that give a fair map, rising.
    pub fn player_counts(&self) -> Vec<usize> {
        if !self.whole_map {
            return self.players.clone();
        }
        let topology = Topology::of(self);
        self.players
            .iter()
            .copied()
            .filter(|&players| !twin_maps(&topology, &groups_for(players)).is_empty())
            .collect()
    }

    /// The number of players for a host who names none: the fewest for a share, and the most for a whole map.
    pub fn usual_players(&self) -> usize {
        if !self.whole_map {
            return self.players[0];
        }
        self.player_counts().pop().unwrap_or(self.players[self.players.len() - 1])
    }

    /// The plans as far as they do not depend on the map's size.
    fn unsized_plans(&self, settings: &Settings) -> Result<Vec<Plan>, PlanError> {
        let players = settings.players;
        if !self.players.contains(&players) {
            let working = Some(self.player_counts())
                .filter(|fair| !fair.is_empty() && settings.fairness != Fairness::None);
            let working = working.unwrap_or_else(|| self.players.clone());
            let starts = self.starts().len();
            let most =
                self.import.as_ref().and_then(|import| import.most_players).filter(|_| players <= starts);
            let limit = most.map(|most| PlayerLimit { most, starts });
            return Err(PlanError::Players { template: self.name.clone(), players, working, limit });
        }
        let seats = settings.teams.iter().fold(0_usize, |sum, &team| sum.saturating_add(team));
        if !settings.teams.is_empty() && seats != players {
            return Err(PlanError::Teams { seats, players });
        }
        let mut plans =
            if self.whole_map { self.seated(settings)? } else { vec![shares::expanded(self, settings)] };
        for plan in &mut plans {
            if routes::enemies_meet_freely(plan, settings) {
                return Err(PlanError::Unguarded { template: self.name.clone() });
            }
            routes::assign_owners(plan);
            teams::join_allies(plan, settings);
            routes::drop_idle_guards(plan);
            drop_own_images(plan);
            mirror::ease_open_borders(plan, settings)?;
            water::pour(self, plan, settings)?;
            if settings.tear_of_asha && plan.common_ground().is_none() {
                return Err(PlanError::NoGroundForTheTear { template: self.name.clone() });
            }
        }
        Ok(plans)
    }

    fn seated(&self, settings: &Settings) -> Result<Vec<Plan>, PlanError> {
        let topology = Topology::of(self);
        let plans = seating::symmetric(self, &topology, settings);
        if !plans.is_empty() {
            return Ok(plans);
        }
        if settings.fairness == Fairness::None && !settings.mirror {
            return Ok(vec![seating::asymmetric(self, settings)]);
        }
        let (template, players, working) = (self.name.clone(), settings.players, self.player_counts());
        Err(if working.contains(&players) {
            PlanError::NoTurn { template, players }
        } else {
            PlanError::Asymmetric {
                template,
                players,
                reason: Box::new(asymmetry(self, &topology, players)),
                working,
            }
        })
    }
}

/// A link straight across a line of reflection is its own image, unless it is one-way.
fn is_own_image(symmetry: Symmetry, link: &LinkOrbit) -> bool {
    link.from == link.to && symmetry.is_reflection(link.step) && !link.kind.is_one_way()
}

/// Builds only one twin of each pair that is the same link.
fn drop_own_images(plan: &mut Plan) {
    let symmetry = plan.symmetry;
    for link in plan.links.iter_mut().filter(|link| is_own_image(symmetry, link)) {
        for share in symmetry.shares() {
            let image = symmetry.beyond(share, link.step);
            link.built[share.0] &= share < image || !link.built[image.0];
        }
    }
}

/// Expert fairness has no abandoned mines, whose yield the game rolls. A rare mine keeps the zone's worth.
fn replace_lottery_mines(plan: &mut Plan, catalogue: &Catalogue) {
    let is_lottery = |id: &mut String| catalogue.object(id).is_some_and(|kind| kind.is_left_to_dice());
    let mines = plan.zones.iter_mut().flat_map(|orbit| &mut orbit.mines);
    if mines.filter_map(|mine| mine.take_if(is_lottery)).count() > 0 {
        plan.notes.push(Change::LotteryMinesReplaced);
    }
}

/// What is wrong with a share once it is copied for so many players.
pub(crate) struct ShareFaults {
    pub disconnected: bool,
    pub enemies_meet_freely: bool,
    /// The zones of a one-way link after which there is no way back.
    pub dead_end: Option<[usize; 2]>,
}

pub(crate) fn share_faults(template: &Template, players: usize) -> ShareFaults {
    let mut settings = Settings::default();
    settings.players = players;
    let plan = shares::expanded(template, &settings);
    ShareFaults {
        disconnected: routes::tolls_from_seats(&plan, 0)[0].contains(&routes::Toll::MAX),
        enemies_meet_freely: routes::enemies_meet_freely(&plan, &settings),
        dead_end: routes::dead_end(&plan),
    }
}

/// The zones of a one-way link after which there is no way back.
pub(crate) fn whole_map_dead_end(template: &Template) -> Option<[usize; 2]> {
    routes::dead_end(&fold::unfolded(template, &[]))
}

/// The twins of a template's link between two orbits, in the shares that have it. Each is entered at `from`.
fn twins_of(
    link: Link,
    [from, to]: [usize; 2],
    step: Motion,
    symmetry: Symmetry,
    built: Vec<bool>,
) -> LinkOrbit {
    let Link { kind, guard, is_stated, is_backwards, .. } = link;
    let orbit = LinkOrbit { from, to, step, built, kind, guard, is_stated, allied: false };
    if !is_backwards {
        return orbit;
    }
    let step = symmetry.inverse(step);
    let built = symmetry.shares().map(|share| orbit.built[symmetry.beyond(share, step).0]).collect();
    LinkOrbit { from: to, to: from, step, built, ..orbit }
}

/// An orbit without owners, whose cells lie in `zones` and each hold `contents`.
fn orbit_of(zone: &Zone, contents: Contents, zones: Vec<ZoneId>) -> ZoneOrbit {
    // Every key is named, so that a new one cannot miss the plan.
    let Contents {
        size,
        richness,
        terrain,
        towns,
        mines,
        dwellings,
        required,
        forbidden,
        monsters,
        chests,
        banks,
        artifacts,
        faction,
        buildings,
        garrison,
        sea,
    } = contents;
    let (name, floor, owners) = (zone.name.clone(), zone.floor, vec![None; zones.len()]);
    ZoneOrbit {
        name,
        zones,
        owners,
        floor,
        size,
        richness,
        terrain,
        towns,
        mines: mines.into_iter().map(|mine| mine.id).collect(),
        dwellings,
        required,
        forbidden,
        dealt_mines: Vec::new(),
        monsters,
        chests,
        banks,
        artifacts,
        faction,
        buildings: buildings.iter().map(Building::bare).collect(),
        garrison,
        is_sea: sea,
    }
}
