//! The words for the library's own values: its errors, presets, names, share codes and draws. Those for the
//! inner crates' values are in the output crate.

use std::fmt::{self, Display, Formatter};

use h5rmg_output::wording::{Phrase, Worded, listed};
use h5rmg_output::{phrase, worded};

use crate::code::EarlierCode;
use crate::league::{DrawError, LONGEST_NAME};
use crate::naming::NameProblem;
use crate::request::PresetProblem;
use crate::{CodeError, Error, REVISION};

macro_rules! shown_as_worded {
    ($($error:ty),+) => {$(
        impl Display for $error {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                f.write_str(&self.worded())
            }
        }
    )+};
}

shown_as_worded!(Error, CodeError, DrawError);

worded! {
    Error {
        Name { problem } => "error-name",
        Preset { line, problem } => "error-preset",
        Exhausted { seed, attempts, reasons } => "error-exhausted",
    } else {
        Self::Setting { problem, .. }
        | Self::Template { problem }
        | Self::Archive { problem }
        | Self::Play { problem }
        | Self::Output { problem } => problem.phrase(),
        Self::Code(error) => error.phrase(),
        Self::Draw(error) => error.phrase(),
    }
}

worded! {
    CodeError {
        NoCode => "code-none",
        Mistyped => "code-mistyped",
        NewerFormat => "code-newer-format",
        OtherMap => "code-other-map",
        NeedsTemplate => "code-needs-template",
        OtherTemplate => "code-other-template",
    } else {
        Self::OtherRevision { revision } => phrase!("code-other-revision", revision, ours = REVISION),
    }
}

impl Worded for EarlierCode<'_> {
    fn phrase(&self) -> Phrase {
        phrase!("code-earlier", revision = self.revision, ours = REVISION, code = self.new_code.to_string())
    }
}

worded! {
    DrawError {
        NoSecret => "draw-no-secret",
        NewerFormat { player } => "draw-newer-format",
        TooFewPledges { found } => "draw-too-few",
        DamagedPledge { player } => "draw-damaged-pledge",
        TwoPledges { player } => "draw-two-pledges",
        Copied { player, other } => "draw-copied",
        NoPledge { player } => "draw-no-pledge",
        WrongSecret { player } => "draw-wrong-secret",
        Guessable { player } => "draw-guessable",
    } else {
        Self::BadName => phrase!("draw-bad-name", most = LONGEST_NAME),
        Self::MissingSecrets { players } => {
            phrase!("draw-missing-secrets", count = players.len(), players = listed(players, "list-and"))
        }
    }
}

worded! {
    PresetProblem {
        Empty => "preset-empty",
        Section { key } => "preset-section",
        OddValue { key } => "preset-odd-value",
        OtherVersion { given, known } => "preset-other-version",
        OfOneMap { key } => "preset-of-one-map",
    } else {
        Self::TooLong { most_bytes } => phrase!("preset-too-long", most = most_bytes / 1024),
        Self::Syntax(error) => phrase!("preset-syntax", cause = error.message()),
        Self::SetTwice(setting) => phrase!("preset-set-twice", key = setting.name()),
        Self::Setting(problem) => problem.phrase(),
    }
}

worded! {
    NameProblem {
        Empty => "map-name-empty",
        TooLong { most } => "map-name-too-long",
        ControlCharacter => "map-name-control-character",
    }
}
