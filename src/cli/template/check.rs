//! `h5rmg template check`.

use std::path::{Path, PathBuf};

use h5rmg_mechanics::Catalogue;
use h5rmg_output::wording::templates::{self as wording, Advice};
use h5rmg_templates::findings::Place;
use h5rmg_templates::{LoadError, Problem, Template, counts};
use serde::{Serialize, Serializer};

use super::list::Support;
use super::{Game, load_error, worded};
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
struct Examined {
    file: String,
    ok: bool,
    #[serde(flatten)]
    support: Support,
    #[serde(serialize_with = "with_advice")]
    problems: Vec<Problem>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Advised<'a> {
    line: usize,
    #[serde(flatten)]
    advice: Advice,
    zone: Option<&'a str>,
    link: Option<usize>,
    key: Option<&'a str>,
}

fn with_advice<S: Serializer>(problems: &[Problem], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(problems.iter().map(|problem| {
        let Place { line, ref zone, link, key } = problem.place;
        Advised { line, advice: Advice::on(problem), zone: zone.as_deref(), link, key }
    }))
}

pub fn run(args: &Args, format: print::Format) -> anyhow::Result<Outcome> {
    let (mut all, mut outcome) = (Vec::new(), Outcome::Done);
    for source in &args.templates {
        match examine(source, &args.game) {
            Ok(examined) => {
                outcome = outcome.max(if examined.ok { Outcome::Done } else { Outcome::Fails });
                all.push(examined);
            }
            Err(error) => {
                outcome = Outcome::Unusable;
                print::error(format_args!("{error:#}"));
            }
        }
    }
    if !all.is_empty() {
        format.print(&all, || all.iter().map(Examined::text).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(outcome)
}

fn examine(source: &Path, game: &Game) -> anyhow::Result<Examined> {
    let examined = match game.find(source)? {
        Ok(template) => tried(&template, game)?,
        Err(LoadError::Faulty(problems)) => Examined { problems, ..Examined::default() },
        Err(error) => return Err(load_error(&error, source)),
    };
    Ok(Examined { file: source.display().to_string(), ok: examined.problems.is_empty(), ..examined })
}

/// Plans the game that was asked for, or else the template's usual one.
fn tried(template: &Template, game: &Game) -> anyhow::Result<Examined> {
    let mut examined = Examined {
        support: Support::of(template),
        problems: template.mended().cloned().collect(),
        ..Examined::default()
    };
    match template.plans(&game.settings_on(template)?, Catalogue::stock()) {
        Ok(plans) => examined.notes = worded(&plans[0].notes),
        Err(error) => {
            examined.problems.push(template.problem(&error));
            examined.notes = worded(template.notes());
        }
    }
    Ok(examined)
}

impl Examined {
    fn text(&self) -> String {
        let verdict = match self.problems.len() {
            0 => "ok".to_owned(),
            1 => "1 problem".to_owned(),
            problems => format!("{problems} problems"),
        };
        let problems = self.problems.iter().map(|problem| wording::problem(problem, &self.file));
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
