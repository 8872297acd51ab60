//! The words for the library's own values: its errors, presets, names and share codes. Those for the inner
//! crates' values are in the output crate.

use std::fmt::{self, Display, Formatter};

use h5rmg_output::wording::Worded;

use crate::code::EarlierCode;
use crate::naming::NameProblem;
use crate::request::PresetProblem;
use crate::{CodeError, Error, REVISION};

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Setting { problem, .. }
            | Self::Template { problem }
            | Self::Archive { problem }
            | Self::Play { problem }
            | Self::Output { problem } => f.write_str(problem),
            Self::Name { problem } => write!(f, "the map's name will not do: {problem}"),
            Self::Preset { line, problem } => write!(f, "line {line}: {problem}"),
            Self::Code(error) => error.fmt(f),
            Self::Exhausted { seed, attempts, reasons } => write!(
                f,
                "seed {seed} gave no map that passes the audit in {attempts} attempts ({reasons}); try another \
                 seed or a larger size"
            ),
        }
    }
}

impl Display for CodeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        const WAY_OUT: &str = "use the sender's release, or ask for the map's file";
        match self {
            Self::NoCode => f.write_str("that is no share code; a code starts with H5-"),
            Self::Mistyped => f.write_str(
                "the share code is mistyped or incomplete; compare it with the one that you were sent",
            ),
            Self::NewerFormat => write!(f, "the share code comes from a newer release of h5rmg; {WAY_OUT}"),
            Self::OtherRevision { revision } => write!(
                f,
                "the share code comes from a release of h5rmg that generates differently (revision {revision}; \
                 this one has {REVISION}); {WAY_OUT}"
            ),
            Self::OtherMap => write!(
                f,
                "this release of h5rmg makes another map from the share code than the sender's did; {WAY_OUT}"
            ),
            Self::NeedsTemplate => f.write_str("the share code needs a template file; ask the sender for it"),
            Self::OtherTemplate => f.write_str(
                "the share code was made with another template file, or another version of this one",
            ),
        }
    }
}

impl Worded for EarlierCode<'_> {
    fn worded(&self) -> String {
        let Self { revision, new_code } = self;
        format!(
            "this is not the sender's file: the share code comes from an earlier release of h5rmg (revision \
             {revision}; this one has {REVISION}), which made another map from the same settings, name and seed. \
             Every player needs the same file, so ask for the sender's, or pass on the new code {new_code}"
        )
    }
}

impl Worded for PresetProblem {
    fn worded(&self) -> String {
        match self {
            Self::TooLong { most_bytes } => format!("a preset has at most {} KiB", most_bytes / 1024),
            Self::Syntax(error) => {
                format!("{}; a preset's lines read like fairness = \"expert\"", error.message())
            }
            Self::Empty => "the preset is empty".to_owned(),
            Self::Section { key } => format!("a preset has no sections; remove [{key}]"),
            Self::OddValue { key } => format!("`{key}` takes a word, a whole number, true, false or a list"),
            Self::OtherVersion { given, known } => {
                format!("the preset has version {given}, and this release of h5rmg reads {known}")
            }
            Self::OfOneMap { key } => {
                format!("`{key}` belongs to one map, not to a preset; a share code holds it")
            }
            Self::SetTwice(setting) => format!("`{setting}` is set twice"),
            Self::Setting(problem) => problem.worded(),
        }
    }
}

impl Worded for NameProblem {
    fn worded(&self) -> String {
        match self {
            Self::Empty => "it is empty".to_owned(),
            Self::TooLong { most } => format!("it is longer than {most} characters"),
            Self::ControlCharacter => "it holds a line break or another control character".to_owned(),
        }
    }
}
