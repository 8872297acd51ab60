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

mod bare;
mod brief;
mod carve;
mod dice;
mod draft;
mod dress;
mod embed;
mod finish;
mod frame;
mod ground;
mod guard;
mod land;
mod noise;
mod outcome;
mod search;
mod settle;
mod site;
mod stock;
mod thickets;
mod tuning;
mod walks;

use h5rmg_audit::{Demands, audit};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::{Catalogue, Map, Settings};
use h5rmg_templates::plan::LinkKind;
use h5rmg_templates::{Plan, Template};

use crate::brief::Brief;
use crate::dice::Seeds;
pub use crate::outcome::{Error, Generated, Joined, Note, Omission, Rejection, Setback};

const MONOLITH: &str = "monolith_two_way";

/// Raised whenever any seed's map changes.
pub const REVISION: u32 = 1;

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
    for attempt in 0..tuning::MOST_ATTEMPTS {
        if attempt % tuning::ATTEMPTS_FOR_A_PLAN == 0 && attempt > 0 {
            plans.rotate_left(1);
        }
        let seeds = Seeds { seed: order.seed, attempt };
        let Some(mut layout) = embed::embed(&plans, order.settings, seeds) else { break };
        on_pass("embed");
        refuse_banned_monoliths(order, &bans, &layout.plan)?;
        let overruns =
            rejections.iter().filter(|it| matches!(it, Rejection::Unbuilt(Setback::TooManyObjects))).count();
        let monoliths = std::mem::take(&mut layout.notes);
        let brief = Brief::new(order, &bans, seeds, layout, overruns);
        let (map, omissions) = match build(order, &brief, on_pass) {
            Ok(built) => built,
            Err(setback) => {
                rejections.push(Rejection::Unbuilt(setback));
                continue;
            }
        };
        let judgement = audit(&map, order.catalogue, &Demands::of(&map));
        on_pass("audit");
        let Some(failure) = judgement.failure() else {
            let notes =
                brief.plan.notes.into_iter().map(Note::Planned).chain(monoliths).chain(omissions).collect();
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
    brief: &Brief,
    on_pass: &mut dyn FnMut(&'static str),
) -> Result<(Map, Vec<Note>), Setback> {
    let mut draft = carve::carve(brief)?;
    on_pass("carve");
    let walks = settle::settle(brief, &mut draft)?;
    on_pass("settle");
    stock::stock(brief, &mut draft, &walks)?;
    on_pass("stock");
    guard::guard(brief, &mut draft, &walks)?;
    on_pass("guard");
    drop(walks);
    let floors = dress::dress(brief, &mut draft);
    on_pass("dress");
    if draft.objects.len() > brief.settings.size.object_budget() {
        return Err(Setback::TooManyObjects);
    }
    let omissions = std::mem::take(&mut draft.notes);
    Ok((finish::finish(order, brief, draft, floors)?, omissions))
}

fn refuse_banned_monoliths(order: &Order, bans: &Bans, plan: &Plan) -> Result<(), Error> {
    let is_banned = order.catalogue.object(MONOLITH).is_some_and(|kind| !bans.allows_object(kind));
    let mut portals = plan.links.iter().filter(|link| link.kind == LinkKind::Portal);
    match portals.find(|link| is_banned && plan.zones[link.from].floor == plan.zones[link.to].floor) {
        Some(link) => Err(Error::BannedPortal {
            id: MONOLITH.to_owned(),
            zones: [link.from, link.to].map(|end| plan.zones[end].name.clone()),
        }),
        None => Ok(()),
    }
}
