//! What can go wrong.

use h5rmg_output::wording::Worded;

use crate::league::DrawError;
use crate::request::PresetProblem;
use crate::{CodeError, Setting};

/// Why a request gave no result. All but [`Error::Exhausted`] and [`Error::Output`] lie in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A setting's value is unknown, or impossible with the others.
    Setting {
        setting: Setting,
        problem: String,
    },
    Name {
        problem: String,
    },
    Preset {
        line: usize,
        problem: String,
    },
    /// A template file is faulty. The message names the file and the line.
    Template {
        problem: String,
    },
    Code(CodeError),
    /// A joint draw gives no seed.
    Draw(DrawError),
    /// The bytes are no map that can be read.
    Archive {
        problem: String,
    },
    /// The map cannot be played, or not with these options.
    Play {
        problem: String,
    },
    /// Every attempt failed the audit.
    Exhausted {
        seed: u64,
        attempts: usize,
        reasons: String,
    },
    /// An archive or a picture could not be encoded.
    Output {
        problem: String,
    },
}

impl std::error::Error for Error {}

impl From<CodeError> for Error {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<DrawError> for Error {
    fn from(error: DrawError) -> Self {
        Self::Draw(error)
    }
}

impl Error {
    pub(crate) fn setting(setting: Setting, problem: &impl Worded) -> Self {
        Self::Setting { setting, problem: problem.worded() }
    }

    pub(crate) fn preset(line: usize, problem: &PresetProblem) -> Self {
        Self::Preset { line, problem: problem.worded() }
    }

    pub(crate) fn archive(problem: impl Worded) -> Self {
        Self::Archive { problem: problem.worded() }
    }

    pub(crate) fn play(problem: impl Worded) -> Self {
        Self::Play { problem: problem.worded() }
    }

    pub(crate) fn output(problem: impl Worded) -> Self {
        Self::Output { problem: problem.worded() }
    }
}
