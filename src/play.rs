//! A bot plays every seat of a map, to see who comes out ahead. It is a model, not the game.
//!
//! ```
//! let made = h5rmg::Request::default().resolve()?.make(1, None)?;
//! let mut options = h5rmg::play::Options::default();
//! options.games = 2;
//! let played = made.checked.play(&options)?;
//! assert!(played.seats[0].strength > played.seats[0].weeks[0].strength);
//! println!("{}", h5rmg::play::summary(&played));
//! # Ok::<(), h5rmg::Error>(())
//! ```

pub use h5rmg_audit::play::{Options, Played, PlayedSeat, Skill, Week};
use h5rmg_output::wording::play::{caveat, headline, meeting};

/// The result in a few plain sentences.
pub fn summary(played: &Played) -> String {
    format!("{} {} {}", headline(played), meeting(played), caveat())
}
