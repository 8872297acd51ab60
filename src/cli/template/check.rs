//! `h5rmg template check`.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use h5rmg_mechanics::Catalogue;
use h5rmg_templates::{LoadError, Problem, Template, counts};
use serde::Serialize;

use super::Game;
use super::list::Support;
use crate::cli::{Outcome, print};

#[derive(clap::Args)]
pub struct Args {
    /// Files, or built-in templates' names
    #[arg(required = true)]
    templates: Vec<PathBuf>,
    #[command(flatten)]
    game: Game,
}

#[derive(Default, Serialize)]
struct Finding {
    file: String,
    ok: bool,
    #[serde(flatten)]
    support: Support,
    problems: Vec<Problem>,
    notes: Vec<String>,
}

pub fn run(args: &Args, format: print::Format) -> anyhow::Result<Outcome> {
    let (mut findings, mut outcome) = (Vec::new(), Outcome::Done);
    for source in &args.templates {
        match examine(source, &args.game) {
            Ok(finding) => {
                outcome = outcome.max(if finding.ok { Outcome::Done } else { Outcome::Fails });
                findings.push(finding);
            }
            Err(error) => {
                outcome = Outcome::Unusable;
                print::error(format_args!("{error:#}"));
            }
        }
    }
    if !findings.is_empty() {
        format.print(&findings, || findings.iter().map(Finding::text).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(outcome)
}

fn examine(source: &Path, game: &Game) -> anyhow::Result<Finding> {
    let finding = match game.find(source)? {
        Ok(template) => tried(&template, game)?,
        Err(LoadError::Faulty(problems)) => Finding { problems, ..Finding::default() },
        Err(error) => return Err(anyhow!(error.in_file(source.display()))),
    };
    Ok(Finding { file: source.display().to_string(), ok: finding.problems.is_empty(), ..finding })
}

/// Plans the game that was asked for, or else the template's usual one.
fn tried(template: &Template, game: &Game) -> anyhow::Result<Finding> {
    let mut finding = Finding {
        support: Support::of(template),
        problems: template.mended().to_vec(),
        ..Finding::default()
    };
    match template.plans(&game.settings_on(template)?, Catalogue::stock()) {
        Ok(mut plans) => finding.notes = plans.swap_remove(0).notes,
        Err(error) => {
            finding.problems.push(template.problem(&error));
            finding.notes = template.notes().to_vec();
        }
    }
    Ok(finding)
}

impl Finding {
    fn text(&self) -> String {
        let verdict = match self.problems.len() {
            0 => "ok".to_owned(),
            1 => "1 problem".to_owned(),
            problems => format!("{problems} problems"),
        };
        let problems = self.problems.iter().map(|problem| problem.in_file(&self.file));
        let games = (!self.support.players.is_empty()).then(|| {
            format!("  players: {}\n  sizes: {}", counts(&self.support.players), self.support.sizes_text())
        });
        let notes = self.notes.iter().map(|note| format!("  note: {note}"));
        problems
            .chain([format!("{}: {verdict}", self.file)])
            .chain(games)
            .chain(notes)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
