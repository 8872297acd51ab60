//! `h5rmg template check`.

use std::path::{Path, PathBuf};

use h5rmg::Voice;
use h5rmg_generator::{Note, Omission, Order};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_output::say;
use h5rmg_output::wording::Worded;
use h5rmg_output::wording::templates::{self as wording, Advice};
use h5rmg_templates::findings::{Mistake, Place};
use h5rmg_templates::{LoadError, Problem, Template};
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::list::Support;
use super::{Game, is_random, load_error, settings_for, worded};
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
        Ok(template) => tried(&template, game, is_random(source))?,
        Err(LoadError::Faulty(problems)) => Examined { problems, ..Examined::default() },
        Err(error) => return Err(load_error(&error, source)),
    };
    Ok(Examined { file: source.display().to_string(), ok: examined.problems.is_empty(), ..examined })
}

/// Plans the game that was asked for, or else the template's usual one, and makes its map. Where no game
/// was asked for, it makes a map for every other count of players too, unless the template was drawn for one.
fn tried(template: &Template, game: &Game, is_drawn: bool) -> anyhow::Result<Examined> {
    let mut examined = Examined {
        support: if is_drawn { Support::of_random() } else { Support::of(template) },
        problems: template.mended().cloned().collect(),
        notes: worded(template.notes()),
        ..Examined::default()
    };
    let first = game.settings_on(template)?;
    match template.plans(&first, Catalogue::stock()) {
        Ok(plans) => examined.notes = worded(&plans[0].notes),
        Err(error) => {
            examined.problems.push(template.problem(Mistake::Unplannable(error)));
            return Ok(examined);
        }
    }
    let is_other = |&&players: &&usize| players != first.players && !game.is_named() && !is_drawn;
    let others = examined.support.players.iter().filter(is_other).map(|&players| {
        let mut settings = settings_for(players, first.size);
        (settings.underground, settings.water) = (first.underground, first.water);
        settings.size = template.usual_size(&settings);
        settings
    });
    let others: Vec<Settings> = others.collect();
    let voice = Voice::current();
    let attempt = |settings: &Settings| voice.during(|| notes_on_a_map(template, settings, game.seed));
    match attempt(&first) {
        Ok(notes) => examined.notes = notes.iter().map(Worded::worded).collect(),
        Err(mistake) => {
            // A failure is slow, and more players would only repeat it.
            examined.problems.push(template.problem(mistake));
            examined.support = Support::default();
            return Ok(examined);
        }
    }
    for (settings, made) in others.iter().zip(others.par_iter().map(attempt).collect::<Vec<_>>()) {
        match made {
            Ok(notes) => {
                let losses = notes.iter().filter(|note| is_a_loss(note));
                examined.notes.extend(losses.map(|note| wording::with_players(settings.players, note)));
            }
            Err(mistake) => {
                examined.problems.push(template.problem(mistake));
                examined.support.leave_out(settings.players);
            }
        }
    }
    Ok(examined)
}

/// Whether a map lacks, for want of room, something that its template counts.
fn is_a_loss(note: &Note) -> bool {
    matches!(note, Note::LeftOut { why: Omission::NoRoom, .. } | Note::TooFew { .. })
}

/// What `generate` would tell of the map, or why it would give none.
fn notes_on_a_map(template: &Template, settings: &Settings, seed: u64) -> Result<Vec<Note>, Mistake> {
    let mut settings = settings.clone();
    template.name().clone_into(&mut settings.template);
    template.impose_on(&mut settings);
    let order =
        Order { settings: &settings, template, seed, name: template.name(), catalogue: Catalogue::stock() };
    let no_map = |error| Mistake::NoMap {
        players: settings.players,
        size: settings.size,
        cause: wording::cause(&error),
    };
    h5rmg_generator::generate(&order, &mut |_| {}).map(|made| made.notes).map_err(no_map)
}

impl Examined {
    fn text(&self) -> String {
        let verdict = say!("cli-problems", count = self.problems.len());
        let problems = self.problems.iter().map(|problem| wording::problem(problem, &self.file));
        let games = (!self.support.players.is_empty())
            .then(|| format!("  {}\n  {}", self.support.players_text(), self.support.sizes_text()));
        let notes = self.notes.iter().map(|note| format!("  {}: {note}", say!("cli-note")));
        problems
            .chain([format!("{}: {verdict}", self.file)])
            .chain(games)
            .chain(notes)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
