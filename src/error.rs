//! What can go wrong.

use crate::{CodeError, Setting};

/// Why a request gave no result. All but [`Error::Exhausted`] and [`Error::Output`] lie in the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting's value is unknown, or impossible with the others.
    #[error("{problem}")]
    Setting { setting: Setting, problem: String },
    #[error("the map's name will not do: {problem}")]
    Name { problem: String },
    #[error("line {line}: {problem}")]
    Preset { line: usize, problem: String },
    /// A template file is faulty. The message names the file and the line.
    #[error("{problem}")]
    Template { problem: String },
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The bytes are no map that can be read.
    #[error("{problem}")]
    Archive { problem: String },
    /// Every attempt failed the audit.
    #[error(
        "seed {seed} gave no map that passes the audit in {attempts} attempts ({reasons}); try another seed or a larger size"
    )]
    Exhausted { seed: u64, attempts: usize, reasons: String },
    /// An archive or a picture could not be encoded.
    #[error("{problem}")]
    Output { problem: String },
}

impl Error {
    pub(crate) fn setting(setting: Setting, problem: impl ToString) -> Self {
        Self::Setting { setting, problem: problem.to_string() }
    }

    pub(crate) fn archive(problem: impl ToString) -> Self {
        Self::Archive { problem: problem.to_string() }
    }

    pub(crate) fn output(problem: impl ToString) -> Self {
        Self::Output { problem: problem.to_string() }
    }
}
