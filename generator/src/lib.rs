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
mod search;
mod settle;
mod site;
mod stock;
mod thickets;
mod tuning;
mod walks;

use h5rmg_audit::{Demands, Verdict, audit};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::{Catalogue, Map, Settings};
use h5rmg_templates::plan::LinkKind;
use h5rmg_templates::{Plan, PlanError, Template};

use crate::brief::Brief;
use crate::dice::Seeds;
use crate::draft::Misfit;

const TOO_MANY_OBJECTS: Misfit = Misfit("too many objects");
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

/// A map that has passed the audit.
#[derive(Clone, Debug)]
pub struct Generated {
    pub map: Map,
    pub verdict: Verdict,
    /// The attempts before this one.
    pub rejections: Vec<Rejection>,
    /// What was changed or left out, for the host.
    pub notes: Vec<String>,
}

/// Why an attempt was given up.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// A short stable tag, such as `walk` or `no room for a town`.
    pub reason: String,
    /// None if the attempt did not get as far as the audit.
    pub verdict: Option<Verdict>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Plan(#[from] PlanError),
    /// The bans cannot be kept.
    #[error("{0}")]
    Ban(String),
    #[error("no map passed the audit in {} attempts", .rejections.len())]
    Exhausted { rejections: Vec<Rejection> },
}

/// Makes a map. `on_pass` is told the name of each pass as it ends.
pub fn generate(order: &Order, on_pass: &mut dyn FnMut(&'static str)) -> Result<Generated, Error> {
    let bans = Bans::new(order.settings, order.catalogue).map_err(|error| Error::Ban(error.to_string()))?;
    let mut plans = order.template.plans(order.settings, order.catalogue)?;
    on_pass("plan");
    let mut rejections: Vec<Rejection> = Vec::new();
    for attempt in 0..tuning::MOST_ATTEMPTS {
        if attempt % tuning::ATTEMPTS_FOR_A_PLAN == 0 && attempt > 0 {
            plans.rotate_left(1);
        }
        let seeds = Seeds { seed: order.seed, attempt };
        let Some(layout) = embed::embed(&plans, order.settings, seeds) else { break };
        on_pass("embed");
        refuse_banned_monoliths(order, &bans, &layout.plan)?;
        let overruns = rejections.iter().filter(|it| it.reason == TOO_MANY_OBJECTS.0).count();
        let brief = Brief::new(order, &bans, seeds, layout, overruns);
        let (map, omissions) = match build(order, &brief, on_pass) {
            Ok(built) => built,
            Err(Misfit(reason)) => {
                rejections.push(Rejection { reason: reason.to_owned(), verdict: None });
                continue;
            }
        };
        let verdict = audit(&map, order.catalogue, &Demands::of(&map));
        on_pass("audit");
        let Some(reason) = verdict.first_failure() else {
            let notes = [brief.plan.notes, omissions].concat();
            return Ok(Generated { map, verdict, rejections, notes });
        };
        rejections.push(Rejection { reason, verdict: Some(verdict) });
    }
    Err(Error::Exhausted { rejections })
}

/// One attempt, with what it had to leave out.
fn build(
    order: &Order,
    brief: &Brief,
    on_pass: &mut dyn FnMut(&'static str),
) -> Result<(Map, Vec<String>), Misfit> {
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
        return Err(TOO_MANY_OBJECTS);
    }
    let omissions = std::mem::take(&mut draft.notes);
    Ok((finish::finish(order, brief, draft, floors)?, omissions))
}

fn refuse_banned_monoliths(order: &Order, bans: &Bans, plan: &Plan) -> Result<(), Error> {
    let is_banned = order.catalogue.object(MONOLITH).is_some_and(|kind| !bans.allows_object(kind));
    let mut portals = plan.links.iter().filter(|link| link.kind == LinkKind::Portal);
    match portals.find(|link| is_banned && plan.zones[link.from].floor == plan.zones[link.to].floor) {
        Some(link) => Err(Error::Ban(format!(
            "`{MONOLITH}` is banned, but only monoliths can join `{}` and `{}`; lift the ban or choose another template",
            plan.zones[link.from].name, plan.zones[link.to].name
        ))),
        None => Ok(()),
    }
}
