//! A mistake with its place, and why a file gives no template.

use super::{Damage, Mistake};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub place: Place,
    pub mistake: Mistake,
}

/// What a problem points at, for a text editor and for a visual one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// By its name.
    pub zone: Option<String>,
    /// By its position among the file's links, from 0.
    pub link: Option<usize>,
    /// As the format spells it, however the file does.
    pub key: Option<&'static str>,
}

impl Place {
    pub(crate) fn line(line: usize) -> Self {
        Self { line, zone: None, link: None, key: None }
    }

    pub(crate) fn zone(line: usize, name: &str) -> Self {
        Self { zone: Some(name.to_owned()), ..Self::line(line) }
    }

    pub(crate) fn link(line: usize, position: usize) -> Self {
        Self { link: Some(position), ..Self::line(line) }
    }

    pub(crate) fn at_key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn has(self, mistake: Mistake) -> Problem {
        Problem { place: self, mistake }
    }
}

/// Why a file or a document gives no template.
#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    /// It is no template at all, or is damaged, or is past a limit.
    Unreadable(Box<Problem>),
    /// It is a template with mistakes in it.
    Faulty(Vec<Problem>),
}

impl LoadError {
    pub(crate) fn unreadable(line: usize, damage: Damage) -> Self {
        Self::Unreadable(Box::new(Place::line(line).has(Mistake::Damaged(damage))))
    }

    /// Fails if there are problems, which it puts in the file's order.
    pub(crate) fn unless_none(mut problems: Vec<Problem>) -> Result<(), Self> {
        /// After so many, more only bury the first.
        const MOST_PROBLEMS: usize = 40;
        problems.sort_by_key(|problem| problem.place.line);
        problems.dedup_by(|a, b| a.place.line == b.place.line && a.mistake == b.mistake);
        problems.truncate(MOST_PROBLEMS);
        if problems.is_empty() { Ok(()) } else { Err(Self::Faulty(problems)) }
    }

    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Unreadable(problem) => std::slice::from_ref(problem),
            Self::Faulty(problems) => problems,
        }
    }
}
