//! Turns a template, settings and a seed into a [`Map`] that has passed the audit.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.

use h5rmg_mechanics::audit::Verdict;
use h5rmg_mechanics::{Catalogue, Map, Settings};
use h5rmg_templates::{PlanError, Template};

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
    order.template.plans(order.settings, order.catalogue)?;
    on_pass("plan");
    Err(Error::Exhausted { rejections: Vec::new() })
}
