//! One player's part in a draw.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::DrawError;
use super::lines::{self, Kind, Line};
use crate::Error;

/// Of 32 random hexadecimal digits, fewer than this differ less than once in a million million times.
const FEWEST_DIFFERENT_DIGITS: usize = 6;

/// What a player keeps back until every pledge is in. It prints and parses as a line for a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret(pub(super) Line);

/// A secret's hash, which binds its player to it and tells nothing of it. It prints as a line for a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pledge(pub(super) Line);

impl Secret {
    /// How many random bytes make a secret.
    pub const BYTES: usize = 16;

    /// `random` must come from the system's randomness, and serve for one draw only.
    pub fn new(player: &str, random: [u8; Self::BYTES]) -> Result<Self, Error> {
        let player = Vec::from_iter(player.split_whitespace()).join(" ");
        let line = Line { kind: Kind::Secret, player, value: HEXLOWER.encode(&random) };
        let is_read_back = lines::find(&line.to_string()).is_ok_and(|found| found.first() == Some(&line));
        if !is_read_back || line.player.contains(char::is_control) {
            return Err(DrawError::BadName.into());
        }
        Ok(Self(line).unguessable()?)
    }

    pub fn player(&self) -> &str {
        &self.0.player
    }

    pub fn pledge(&self) -> Pledge {
        let value = HEXLOWER.encode(&Sha256::digest(self.0.canonical()));
        Pledge(Line { kind: Kind::Pledge, player: self.0.player.clone(), value })
    }

    /// Catches what somebody made up in place of random bytes: a short word, a few digits or a repeated run.
    pub(super) fn unguessable(self) -> Result<Self, DrawError> {
        let digits = self.0.value.as_bytes();
        let repeats = |period: usize| digits[period..] == digits[..digits.len() - period];
        let is_random = digits.len() >= 2 * Self::BYTES
            && digits.iter().all(u8::is_ascii_hexdigit)
            && BTreeSet::from_iter(digits).len() >= FEWEST_DIFFERENT_DIGITS
            && !(1..=Self::BYTES).any(repeats);
        if is_random { Ok(self) } else { Err(DrawError::Guessable { player: self.0.player }) }
    }
}

impl FromStr for Secret {
    type Err = Error;

    /// The first secret in the text.
    fn from_str(text: &str) -> Result<Self, Error> {
        let line = lines::find(text)?.into_iter().find(|line| line.kind == Kind::Secret);
        Ok(Self(line.ok_or(DrawError::NoSecret)?).unguessable()?)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Pledge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
