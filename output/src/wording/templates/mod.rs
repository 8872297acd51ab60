//! A template's problems, and what was changed in it.

mod changes;
mod damage;
mod mistakes;
mod refusals;

use h5rmg_generator::{Error, Note};
use h5rmg_templates::{LoadError, Problem};
use serde::Serialize;

use super::{Worded, joined, listed, rejections};
use crate::{phrase, say};

/// What is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Advice {
    pub message: String,
    pub fix: String,
}

impl Advice {
    pub fn on(problem: &Problem) -> Self {
        let phrase = mistakes::advice(&problem.mistake);
        Self { message: phrase.to_string(), fix: phrase.form("fix") }
    }
}

/// As editors link to it: `ring.toml:12: ...`.
pub fn problem(problem: &Problem, file: &str) -> String {
    let Advice { message, fix } = Advice::on(problem);
    format!(
        "{}\n  {}",
        say!("problem-line", file, line = problem.place.line, message),
        say!("problem-fix", fix)
    )
}

/// Every problem, with the file's name before its line.
pub fn load_error(error: &LoadError, file_name: &str) -> String {
    joined(error.problems().iter().map(|each| problem(each, file_name)), "\n")
}

/// Why the generator gave no map of a template.
pub fn cause(error: &Error) -> String {
    match error {
        Error::Exhausted { rejections } => rejections::reasons(rejections),
        Error::Plan(_) | Error::Ban(_) | Error::BannedPortal { .. } => error.worded(),
    }
}

/// A note that holds for one count of players.
pub fn with_players(players: usize, note: &Note) -> String {
    say!("note-with-players", players, note)
}

fn names(zones: &[String]) -> String {
    listed(zones.iter().map(|text| phrase!("quoted", text)), "list-and")
}
