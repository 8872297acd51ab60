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

mod attempts;
mod blueprint;
mod carve;
mod cells;
mod dice;
mod dress;
mod embed;
mod finish;
mod geometry;
mod guard;
mod handicap;
mod outcome;
mod placement;
mod remedies;
mod settle;
mod stock;
mod thickets;
mod worksite;

use h5rmg_mechanics::{Catalogue, Map, Settings};
use h5rmg_templates::Template;

pub use crate::attempts::generate;
use crate::blueprint::Blueprint;
pub use crate::outcome::{Error, Generated, Joined, Note, Omission, Promise, Rejection, Setback};

/// Raised whenever any seed's map changes.
pub const REVISION: u32 = 2;

/// Everything that a map depends on.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub settings: &'a Settings,
    pub template: &'a Template,
    pub seed: u64,
    pub name: &'a str,
    pub catalogue: &'a Catalogue,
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
    work.notes.extend((blueprint.clearing > 0.0).then_some(Note::Thinned));
    let omissions = std::mem::take(&mut work.notes);
    Ok((finish::finish(order, blueprint, work, floors)?, omissions))
}
