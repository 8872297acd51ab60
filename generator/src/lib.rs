//! Turns a template, settings and a seed into a [`Map`] that has passed the audit.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! ```
//! use h5rmg_generator::{Order, generate};
//! use h5rmg_mechanics::{Catalogue, Settings};
//!
//! let settings = Settings::default();
//! let template = h5rmg_templates::random(&settings, 1);
//! let catalogue = Catalogue::stock();
//! let order = Order { settings: &settings, template: &template, seed: 1, name: "Duel", catalogue };
//! assert_eq!(generate(&order, &mut |_| ())?.map.players.len(), 2);
//! # Ok::<(), h5rmg_generator::Error>(())
//! ```

mod blueprint;
mod carve;
mod cells;
mod dice;
mod dress;
mod embed;
mod finish;
mod geometry;
mod guard;
mod outcome;
mod placement;
mod settle;
mod stock;
mod thickets;
mod worksite;

use h5rmg_audit::{Demands, audit};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::Role;
use h5rmg_mechanics::{Catalogue, Map, Settings};
use h5rmg_templates::plan::LinkKind;
use h5rmg_templates::{Plan, Template};

use crate::blueprint::Blueprint;
use crate::dice::Seeds;
pub use crate::outcome::{Error, Generated, Joined, Note, Omission, Rejection, Setback};

/// Raised whenever any seed's map changes.
pub const REVISION: u32 = 1;
const MOST_ATTEMPTS: u32 = 80;
/// Where a template has several symmetries, the next is preferred after so many failures.
const ATTEMPTS_FOR_A_PLAN: u32 = 4;

/// Everything that a map depends on.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub settings: &'a Settings,
    pub template: &'a Template,
    pub seed: u64,
    pub name: &'a str,
    pub catalogue: &'a Catalogue,
}

/// Makes a map. `on_pass` is told the name of each pass as it ends.
pub fn generate(order: &Order, on_pass: &mut dyn FnMut(&'static str)) -> Result<Generated, Error> {
    let bans = Bans::new(order.settings, order.catalogue).map_err(Error::Ban)?;
    let mut plans = order.template.plans(order.settings, order.catalogue).map_err(Error::Plan)?;
    on_pass("plan");
    let mut rejections: Vec<Rejection> = Vec::new();
    for attempt in 0..MOST_ATTEMPTS {
        if attempt % ATTEMPTS_FOR_A_PLAN == 0 && attempt > 0 {
            plans.rotate_left(1);
        }
        let seeds = Seeds { seed: order.seed, attempt };
        let Some(mut layout) = embed::embed(&plans, order.settings, seeds) else { break };
        on_pass("embed");
        refuse_banned_monoliths(order, &bans, &layout.plan)?;
        let overruns =
            rejections.iter().filter(|it| matches!(it, Rejection::Unbuilt(Setback::TooManyObjects))).count();
        let monoliths = std::mem::take(&mut layout.notes);
        let blueprint = Blueprint::new(order, &bans, seeds, layout, overruns);
        let (map, omissions) = match build(order, &blueprint, on_pass) {
            Ok(built) => built,
            Err(setback) => {
                rejections.push(Rejection::Unbuilt(setback));
                continue;
            }
        };
        let judgement = audit(&map, order.catalogue, &Demands::of(&map));
        on_pass("audit");
        let Some(failure) = judgement.failure() else {
            let notes = blueprint
                .plan
                .notes
                .into_iter()
                .map(Note::Planned)
                .chain(monoliths)
                .chain(omissions)
                .collect();
            return Ok(Generated {
                map,
                judgement,
                house_rules: bans.house_rules().to_vec(),
                rejections,
                notes,
            });
        };
        rejections.push(Rejection::Judged(failure, Box::new(judgement)));
    }
    Err(Error::Exhausted { rejections })
}

/// One attempt, with what it had to leave out.
fn build(
    order: &Order,
    blueprint: &Blueprint,
    on_pass: &mut dyn FnMut(&'static str),
) -> Result<(Map, Vec<Note>), Setback> {
    let mut work = carve::carve(blueprint)?;
    on_pass("carve");
    let walks = settle::settle(blueprint, &mut work)?;
    on_pass("settle");
    stock::stock(blueprint, &mut work, &walks)?;
    on_pass("stock");
    guard::guard(blueprint, &mut work, &walks)?;
    on_pass("guard");
    drop(walks);
    let floors = dress::dress(blueprint, &mut work);
    on_pass("dress");
    if work.objects.len() > blueprint.settings.size.object_budget() {
        return Err(Setback::TooManyObjects);
    }
    let omissions = std::mem::take(&mut work.notes);
    Ok((finish::finish(order, blueprint, work, floors)?, omissions))
}

fn refuse_banned_monoliths(order: &Order, bans: &Bans, plan: &Plan) -> Result<(), Error> {
    let Some(banned) =
        order.catalogue.with_role(Role::TwoWayMonolith).filter(|kind| !bans.allows_object(kind))
    else {
        return Ok(());
    };
    let mut portals = plan.links.iter().filter(|link| link.kind == LinkKind::Portal);
    match portals.find(|link| plan.zones[link.from].floor == plan.zones[link.to].floor) {
        Some(link) => Err(Error::BannedPortal {
            id: banned.id.clone(),
            zones: [link.from, link.to].map(|end| plan.zones[end].name.clone()),
        }),
        None => Ok(()),
    }
}
