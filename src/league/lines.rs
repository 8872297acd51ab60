//! Pledges and secrets as lines of a chat: `h5rmg pledge v1 Anna = 9f3a...`.
//!
//! A line names its player itself, since every messenger frames messages differently.

use std::fmt;

use super::DrawError;

const MARKER: &str = "h5rmg";
const VERSION: &str = "1";
pub(crate) const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Pledge,
    Secret,
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Self::Pledge => "pledge",
            Self::Secret => "secret",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub kind: Kind,
    pub player: String,
    /// Letters and digits, in lower case.
    pub value: String,
}

impl Line {
    /// What players are told apart by.
    pub fn key(&self) -> String {
        bare(&self.player)
    }

    /// The spelling that is hashed.
    pub fn canonical(&self) -> String {
        Self { player: self.key(), ..self.clone() }.to_string()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{MARKER} {} v{VERSION} {} = {}", self.kind.word(), self.player, self.value)
    }
}

/// Only letters and digits, in lower case: chats turn `_` and `*` into styles.
fn bare(word: &str) -> String {
    word.chars().flat_map(char::to_lowercase).filter(|letter| letter.is_alphanumeric()).collect()
}

/// Soft hyphens, zero-width spaces and direction marks, which web pages and messengers put into long words.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Every pledge and secret in a text, however it is wrapped and whatever stands round them.
pub(super) fn find(text: &str) -> Result<Vec<Line>, DrawError> {
    let text = text.replace(is_invisible, "").replace('=', " = ");
    // A reply's `>` starts each of its wrapped lines.
    let words: Vec<&str> = text.split_whitespace().filter(|word| *word != ">").collect();
    words.split(|word| bare(word).ends_with(MARKER)).skip(1).filter_map(after_marker).collect()
}

/// `None` for talk about h5rmg, and for a reply's quote that breaks off before the value.
fn after_marker(words: &[&str]) -> Option<Result<Line, DrawError>> {
    let [kind, version, rest @ ..] = words else { return None };
    let kind = [Kind::Pledge, Kind::Secret].into_iter().find(|it| it.word() == bare(kind))?;
    let version = bare(version);
    let version = version.strip_prefix('v').filter(|number| number.parse::<u32>().is_ok())?;
    let (name, value) = rest.split_at(rest.iter().position(|word| *word == "=")?);
    let player = name.join(" ");
    if bare(&player).is_empty() || player.chars().count() > LONGEST_NAME {
        return None;
    }
    if version != VERSION {
        return Some(Err(DrawError::NewerFormat { player }));
    }
    let value = value.get(1)?.split(|letter: char| !letter.is_alphanumeric()).find(|run| !run.is_empty())?;
    Some(Ok(Line { kind, player, value: value.to_lowercase() }))
}
