//! A template's problems, and what was changed in it.

mod changes;
mod damage;
mod mistakes;
mod refusals;

use std::collections::BTreeSet;
use std::fmt::Display;

use h5rmg_generator::{Error, Note};
use h5rmg_templates::{LoadError, Problem};
use serde::Serialize;

use super::Worded;

/// What is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Advice {
    pub message: String,
    pub fix: String,
}

impl Advice {
    pub fn on(problem: &Problem) -> Self {
        mistakes::advice(&problem.mistake)
    }

    fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { message: message.into(), fix: fix.into() }
    }
}

/// As editors link to it: `ring.toml:12: ...`.
pub fn problem(problem: &Problem, file_name: &str) -> String {
    let Advice { message, fix } = Advice::on(problem);
    format!("{file_name}:{}: {message}\n  fix: {fix}", problem.place.line)
}

/// Every problem, with the file's name before its line.
pub fn load_error(error: &LoadError, file_name: &str) -> String {
    joined(error.problems().iter().map(|each| problem(each, file_name)), "\n")
}

/// Why the generator gave no map of a template.
pub fn cause(error: &Error) -> String {
    match error {
        Error::Exhausted { rejections } => {
            joined(BTreeSet::from_iter(rejections.iter().map(Worded::worded)), ", ")
        }
        Error::Plan(_) | Error::Ban(_) | Error::BannedPortal { .. } => error.worded(),
    }
}

/// A note that holds for one count of players.
pub fn with_players(players: usize, note: &Note) -> String {
    format!("with {players} players, {}", note.worded())
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// `a`, `a and b` or `a, b and c`, with `and` or another word before the last.
fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn names(zones: &[String]) -> String {
    listed(zones.iter().map(|zone| format!("`{zone}`")), "and")
}
