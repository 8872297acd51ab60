//! `h5rmg template`.

mod check;
mod graph;
mod list;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use h5rmg::{Request, Setting, Water};
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS, SettingProblem, Size};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_output::wording::{self, Worded};
use h5rmg_templates::plan::Change;
use h5rmg_templates::{LoadError, MAX_BYTES, RANDOM, Template};
use serde::Serialize;

use super::files::{self, Existing};
use super::{Outcome, print};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  h5rmg template list
  h5rmg template show ring -o mine.toml
  h5rmg template show random --players 4 --seed 7
  h5rmg template check mine.toml --players 6 --size 136
  h5rmg template graph mine.toml --players 4 -o mine.svg
  h5rmg template import S1P2Z2M1.xdb -o duel.toml")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    format: print::Format,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the built-in templates, with the players and sizes that each supports
    List,
    /// Print a template as a file to edit
    Show {
        /// A built-in template's name, or a file
        template: PathBuf,
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        output: Output,
    },
    /// Look for mistakes in templates, and make a map for each count of players
    Check(check::Args),
    /// Draw a template's zones and links, with twins in one colour
    Graph(graph::Args),
    /// Turn the game's .xdb or IRMG's .irt into a file to edit
    Import {
        file: PathBuf,
        #[command(flatten)]
        output: Output,
    },
}

/// The settings that a template's graph depends on.
#[derive(clap::Args)]
struct Game {
    /// How many play [default: what the teams or the template imply]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// Tiles a side [default: the usual size for the players, or more if the template needs it]
    #[arg(long, value_name = "TILES")]
    size: Option<Size>,
    /// Such as 2v2 or 1v2
    #[arg(long, value_name = "LINE-UP")]
    teams: Option<String>,
    /// Add caves, where the template has none
    #[arg(long)]
    underground: bool,
    /// Add a sea, where the template has none: coast or islands
    #[arg(long, value_name = "KIND")]
    water: Option<Water>,
    /// The seed of the random template, and of the maps that `check` makes
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
struct Output {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    match &args.command {
        Command::List => list::run(args.format),
        Command::Show { template, game, output } => {
            output.check(template)?;
            // A built-in file is shown as it was written, which is shorter than its full form.
            let written = template.to_str().and_then(|name| h5rmg_templates::built_in_text(name).ok());
            show(&game.open(template)?, written, output, args.format)
        }
        Command::Check(check) => check::run(check, args.format),
        Command::Graph(graph) => graph::run(graph, args.format),
        Command::Import { file, output } => {
            output.check(file)?;
            let template = read(file)?.map_err(|error| load_error(&error, file))?;
            show(&template, None, output, args.format)
        }
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    name: &'a str,
    /// The counts that give a fair map.
    players: Vec<usize>,
    notes: Vec<String>,
    toml: &'a str,
}

fn show(
    template: &Template,
    written: Option<&str>,
    output: &Output,
    format: print::Format,
) -> anyhow::Result<Outcome> {
    let toml = &written.map_or_else(|| template.to_toml(), str::to_owned);
    let shown = Shown {
        name: template.name(),
        players: template.player_counts(),
        notes: worded(template.notes()),
        toml,
    };
    shown.notes.iter().for_each(print::note);
    if shown.players.is_empty() {
        let settings = settings_for(template.usual_players(), Size::Impossible);
        template.plans(&settings, Catalogue::stock()).err().inspect(|error| print::warning(error.worded()));
    }
    output.deliver(toml, &shown, format)
}

impl Output {
    /// `source` is the template's file, if there is such a file.
    fn check(&self, source: &Path) -> anyhow::Result<()> {
        let input = source.is_file().then_some(source);
        files::check_outputs(
            self.output.as_deref().as_slice(),
            input.as_slice(),
            Existing::forced(self.force),
        )
    }

    /// Writes the text to the file, or else prints it. Under `--json`, `value` is printed either way.
    fn deliver(&self, text: &str, value: &impl Serialize, format: print::Format) -> anyhow::Result<Outcome> {
        match &self.output {
            Some(path) => {
                files::write(path, text.as_bytes(), Existing::forced(self.force))?;
                format.print(value, || path.display().to_string())?;
            }
            None => format.print(value, || text.to_owned())?,
        }
        Ok(Outcome::Done)
    }
}

fn is_random(source: &Path) -> bool {
    fold(&source.to_string_lossy()) == RANDOM
}

fn worded(notes: &[Change]) -> Vec<String> {
    notes.iter().map(Worded::worded).collect()
}

fn load_error(error: &LoadError, file: &Path) -> anyhow::Error {
    anyhow!(wording::templates::load_error(error, &file.to_string_lossy()))
}

fn settings_for(players: usize, size: Size) -> Settings {
    let mut settings = Settings::default();
    (settings.players, settings.size) = (players, size);
    settings
}

/// The outer error is for a file that cannot be read at all.
fn read(path: &Path) -> anyhow::Result<Result<Template, LoadError>> {
    Ok(h5rmg_templates::load(&files::read(path, MAX_BYTES)?, Catalogue::stock()))
}

impl Game {
    /// The game, with `usual_players` unless it names them, and without regard to a template's size.
    fn settings(&self, usual_players: usize) -> anyhow::Result<Settings> {
        let mut request = Request::default();
        for (setting, text) in [(Setting::Players, &self.players), (Setting::Teams, &self.teams)] {
            text.as_ref().map(|text| request.set(setting, text)).transpose()?;
        }
        let teams = request.teams.unwrap_or_default();
        let seated = teams.iter().copied().reduce(usize::saturating_add);
        let players = request.players.or(seated).unwrap_or(usual_players);
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            bail!(SettingProblem::PlayersOutOfRange { players }.worded());
        }
        let water = self.water.unwrap_or_default();
        let mut settings = settings_for(players, self.size.unwrap_or(Size::usual_with(players, water)));
        (settings.teams, settings.underground, settings.water) = (teams, self.underground, water);
        Ok(settings)
    }

    /// Whether the flags settle on one game.
    fn is_named(&self) -> bool {
        self.players.is_some() || self.teams.is_some() || self.size.is_some()
    }

    /// The game as `generate` would play it on this template.
    fn settings_on(&self, template: &Template) -> anyhow::Result<Settings> {
        let mut settings = self.settings(template.usual_players())?;
        template.impose_on(&mut settings);
        settings.size = self.size.unwrap_or_else(|| template.usual_size(&settings));
        Ok(settings)
    }

    /// A built-in template, or else a file. The outer error is for one that is not there.
    fn find(&self, source: &Path) -> anyhow::Result<Result<Template, LoadError>> {
        let name = source.to_string_lossy();
        if is_random(source) {
            return Ok(Ok(h5rmg_templates::random(&self.settings(MIN_PLAYERS)?, self.seed)));
        }
        match h5rmg_templates::built_in(&name) {
            Ok(template) => Ok(Ok(template)),
            Err(_) if source.exists() || name.contains(['.', '/', '\\']) => read(source),
            Err(unknown) => Err(anyhow!(unknown.worded())),
        }
    }

    fn open(&self, source: &Path) -> anyhow::Result<Template> {
        self.find(source)?.map_err(|error| load_error(&error, source))
    }
}
