//! Random multiplayer maps for Heroes of Might and Magic V, with fairness measured on the finished map.
//!
//! A [`Request`] is resolved once into a [`Recipe`], which makes a map for any seed. [`check`] judges any
//! map's archive, and a [`ShareCode`] makes the same bytes on another machine.
//!
//! ```
//! use h5rmg::{Fairness, Request, ShareCode};
//!
//! let mut request = Request::default();
//! request.players = Some(2);
//! request.fairness = Some(Fairness::Expert);
//! let made = request.resolve()?.make(1, Some("Friday"))?;
//!
//! let checked = h5rmg::check(&made.bytes, &Request::default())?;
//! assert_eq!(checked.verdict().level, Some(Fairness::Expert));
//!
//! let code: ShareCode = made.code.to_string().parse()?;
//! assert_eq!(code.make(None)?.bytes, made.bytes);
//! # Ok::<(), h5rmg::Error>(())
//! ```
//!
//! Whatever is said in words is said in the thread's [`Voice`]:
//!
//! ```
//! use h5rmg::{Language, ShareCode, Voice};
//!
//! let refusal = || "hello".parse::<ShareCode>().unwrap_err().to_string();
//! assert!(Voice::new(Language::Russian).during(refusal).starts_with("это не код"));
//! ```
//!
//! The library touches no files, clock or threads. Without the default `cli` feature it builds for
//! WebAssembly. Seats count from 0, except in [`Seat`] and in text.

pub mod batch;
mod checked;
mod code;
mod error;
pub mod league;
mod made;
mod naming;
#[doc(hidden)]
pub mod page;
pub mod play;
mod recipe;
mod request;
mod wording;

pub use h5rmg_audit::{Fault, FaultKind, Gap, Measure, Outcome, Survey, Verdict};
pub use h5rmg_generator::REVISION;
pub use h5rmg_mechanics::Settings;
pub use h5rmg_mechanics::rules::Difficulty;
pub use h5rmg_mechanics::settings::{
    Bonus, Edition, Faction, Fairness, Handicap, Language, Monsters, Resources, Size, Terrain, Water,
};
pub use h5rmg_output::wording::Voice;

pub use self::checked::{Checked, check, check_in_game};
pub use self::code::{CodeError, ShareCode};
pub use self::error::Error;
pub use self::made::{Made, Seat};
pub use self::recipe::{Recipe, TemplateFile};
pub use self::request::{Request, Setting, Terrains};
