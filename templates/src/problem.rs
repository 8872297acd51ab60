//! What can be wrong with a template's file.

use std::fmt;

use serde::Serialize;

/// One mistake in a file, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    pub fix: String,
}

impl Problem {
    pub(crate) fn new(line: usize, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { line, message: message.into(), fix: fix.into() }
    }

    /// As editors link to it: `ring.toml:12: ...`.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        format!("{file}:{}: {}\n  fix: {}", self.line, self.message, self.fix)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}; {}", self.line, self.message, self.fix)
    }
}

/// Why a file gives no template.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is no template at all, or is damaged, or is past a limit.
    #[error("{0}")]
    Unreadable(Problem),
    /// It is a template with mistakes in it.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Faulty(Vec<Problem>),
}

impl LoadError {
    pub(crate) fn unreadable(line: usize, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Unreadable(Problem::new(line, message, fix))
    }

    /// Fails if there are problems, which it puts in the file's order.
    pub(crate) fn unless_none(mut problems: Vec<Problem>) -> Result<(), Self> {
        /// After so many, more only bury the first.
        const MOST_PROBLEMS: usize = 40;
        problems.sort_by_key(|problem| problem.line);
        problems.dedup();
        problems.truncate(MOST_PROBLEMS);
        if problems.is_empty() { Ok(()) } else { Err(Self::Faulty(problems)) }
    }

    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Unreadable(problem) => std::slice::from_ref(problem),
            Self::Faulty(problems) => problems,
        }
    }

    /// Every problem, with the file's name before its line.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        self.problems().iter().map(|problem| problem.in_file(&file)).collect::<Vec<_>>().join("\n")
    }
}
