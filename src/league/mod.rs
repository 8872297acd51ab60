//! A joint draw: seeds that nobody can choose or foresee, the host included.
//!
//! Each player makes a [`Secret`] and sends its [`Pledge`]. When all pledges are in, each sends the secret, and
//! the [`Draw`] is read from the chat. Whoever has all the secrets can make every map, and whoever has a map's
//! file can look at it.
//!
//! ```
//! use h5rmg::league::{Draw, Secret};
//!
//! // The bytes must come from the system's randomness.
//! let anna = Secret::new("Anna", *b"?q7Lx#0pW2v!Zr9k")?;
//! let boris = Secret::new("Boris", *b"u4&Hn8Ee1^cT5m_Y")?;
//! let chat = format!("{}\nmine: {}\nready?\n{boris}\n{anna}", anna.pledge(), boris.pledge());
//!
//! let mut request = h5rmg::Request::default();
//! request.secret = Some(true);
//! let first_map = request.resolve()?.make(chat.parse::<Draw>()?.seed(1), None)?;
//! # Ok::<(), h5rmg::Error>(())
//! ```

mod draw;
mod lines;
mod secret;

pub use self::draw::{Draw, Entrant, roll_call};
pub(crate) use self::lines::LONGEST_NAME;
pub use self::secret::{Pledge, Secret};

/// Why a draw gives no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawError {
    /// The name is too long, or has no letter or digit, or could not be read back from a line.
    BadName,
    /// The text holds no secret.
    NoSecret,
    /// A line has a version that this release lacks.
    NewerFormat {
        player: String,
    },
    /// Fewer than two players have pledged.
    TooFewPledges {
        found: usize,
    },
    /// It is cut short, or has a letter that no pledge has.
    DamagedPledge {
        player: String,
    },
    /// With two pledges, a player could choose between two maps.
    TwoPledges {
        player: String,
    },
    /// Two players have the same pledge or the same secret.
    Copied {
        player: String,
        other: String,
    },
    /// A secret comes from somebody who has not pledged.
    NoPledge {
        player: String,
    },
    MissingSecrets {
        players: Vec<String>,
    },
    /// It is not the secret that was pledged.
    WrongSecret {
        player: String,
    },
    /// Others could have found the secret from its pledge.
    Guessable {
        player: String,
    },
}

impl std::error::Error for DrawError {}
