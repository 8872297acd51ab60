//! What the crate has to tell an author or a host, as values. The output crate puts them into words.

mod change;
mod mistake;
mod problem;
mod refusal;

pub use self::change::{Change, Evened, Figure, Omission, Remedy, RoundedUp};
pub use self::mistake::{Damage, Expected, LinkMistake, Mistake, OwnKey, XmlDamage, ZoneMistake};
pub use self::problem::{LoadError, Place, Problem};
pub use self::refusal::{Asymmetry, OddPart, PlanError, PlayerLimit};
