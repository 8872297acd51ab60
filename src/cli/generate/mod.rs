//! `h5rmg generate`.

mod destination;
mod seeds;
mod summary;

use std::path::PathBuf;

use anyhow::bail;
use h5rmg::league::Draw;
use h5rmg::{CodeError, Made, Recipe, Request, Setting, ShareCode, TemplateFile, Voice};
use h5rmg_output::say;
use serde::Serialize;

use self::destination::{Destination, Number};
use self::summary::MapFacts;
use super::files::{self, Existing};
use super::print::{self, Format};
use super::settings::Flags;
use super::{Outcome, inputs, interrupt, shell};

const LARGEST_POOL: i64 = 1_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  h5rmg generate
  h5rmg generate --players 4 --fairness expert --monsters strong -o friday.h5m --preview friday.png
  h5rmg generate --teams 3v3 --computer 4,5,6 --no-joiners --ban \"town portal\" --install
  h5rmg generate --fairness expert --no-necromancy --save-preset league.toml
  h5rmg generate --preset league.toml --name Spring --count 10 -o spring
  h5rmg generate --preset league.toml --secret --count 10 -o spring
  h5rmg generate --preset league.toml --draw chat.txt
  h5rmg generate --code CODE --install")]
pub struct Args {
    /// A whole number that picks the map [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The map's name in the game [default: from the seed]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// A folder, or a file ending in .h5m (for the game's Maps folder), .pak (data) or .zip (UserMODs) [default: this folder]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace files that exist. Nothing in the game's folder is replaced by --install
    #[arg(long)]
    force: bool,
    /// Also draw the map
    #[arg(long, value_name = "PNG")]
    preview: Option<PathBuf>,
    /// Also write a page that shows the map and why it is fair
    #[arg(long, value_name = "HTML")]
    report: Option<PathBuf>,
    /// Put the map in the game's Maps folder
    #[arg(long)]
    install: bool,
    /// The game's folder, for --install [default: H5RMG_GAME, or else the usual places]
    #[arg(long, value_name = "DIR", requires = "install")]
    game: Option<PathBuf>,
    /// Make the map that somebody's share code stands for
    #[arg(long, conflicts_with_all = ["seed", "name", "preset", "count"])]
    code: Option<String>,
    /// Take the seed from a joint draw: a text with every player's pledge and secret. Implies --secret
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "code"])]
    draw: Vec<PathBuf>,
    /// Take the settings from a file. Flags override it
    #[arg(long, value_name = "FILE")]
    preset: Option<PathBuf>,
    /// Also save the settings, for --preset
    #[arg(long, value_name = "FILE")]
    save_preset: Option<PathBuf>,
    /// Make a pool of numbered maps, with an index.csv of their codes and checksums
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=LARGEST_POOL))]
    count: Option<u16>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    settings: Flags<false>,
}

/// What to make.
struct Job {
    recipe: Recipe,
    /// The settings as a preset would keep them.
    asked: Request,
    /// The settings as a command would repeat them.
    repeated: Request,
    code: Option<ShareCode>,
    template: Option<TemplateFile>,
    draw: Option<Draw>,
    /// One for each map.
    seeds: Vec<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let job = Job::new(args)?;
    let sources = [inputs::sources(args.preset.as_deref(), [&job.asked]), args.draw.clone()].concat();
    let destination = Destination::new(args, job.recipe.settings(), &sources)?;
    job.recipe.warnings().iter().for_each(print::warning);
    match args.count {
        None => one_map(args, &job, &destination)?,
        Some(count) => interrupt::deferred(|| pool(args, &job, &destination, count))?,
    }
    Ok(Outcome::Done)
}

impl Job {
    fn new(args: &Args) -> anyhow::Result<Self> {
        let asked = args.settings.request()?.over(&inputs::preset(args.preset.as_deref())?);
        let template = inputs::template_file(&asked)?;
        let code: Option<ShareCode> = args.code.as_deref().map(str::parse).transpose()?;
        let draw = seeds::draw(&args.draw)?;
        let recipe = match &code {
            Some(code) => recipe_of_code(code, &asked, template.as_ref())?,
            None => inputs::resolve(&with_implied(&asked, draw.is_some())?, template.as_ref())?,
        };
        let mut repeated = recipe.request();
        if template.is_some() {
            repeated.template.clone_from(&asked.template);
        }
        let asked = if code.is_some() { repeated.clone() } else { asked };
        let seeds = match &code {
            Some(code) => vec![code.seed()],
            None => seeds::for_maps(args, draw.as_ref(), recipe.settings().secret)?,
        };
        Ok(Self { recipe, asked, repeated, code, template, draw, seeds })
    }

    fn summary(&self, made: &Made, saved: destination::Saved) -> MapFacts {
        let name = Some(made.checked.name()).filter(|&name| name != self.recipe.default_name(made.seed));
        let command = shell::generate_command(&self.repeated, made.seed, name);
        MapFacts::new(&self.recipe, made, saved, command, self.draw.as_ref())
    }

    /// The host of a secret map may be about to play it.
    fn notes<'a>(&self, made: &'a Made) -> &'a [String] {
        if self.recipe.settings().secret { &made.notes_without_places } else { &made.notes }
    }

    fn save_preset(&self, args: &Args) -> anyhow::Result<()> {
        let Some(path) = &args.save_preset else { return Ok(()) };
        inputs::save_preset(path, &self.asked, Existing::forced(args.force))
    }
}

/// The description is in the maker's language, but not in a draw, from which all must get the same file.
fn with_implied(asked: &Request, is_drawn: bool) -> anyhow::Result<Request> {
    let mut request = asked.clone();
    if !is_drawn {
        request.map_language.get_or_insert(Voice::current().language());
    } else if request.secret.replace(true) == Some(false) {
        bail!(say!("cli-draw-is-secret"));
    } else if request.map_language.is_none() && Voice::current() != Voice::default() {
        print::note(say!("cli-draw-language", language = Voice::current().language().name()));
    }
    Ok(request)
}

fn recipe_of_code(code: &ShareCode, asked: &Request, file: Option<&TemplateFile>) -> anyhow::Result<Recipe> {
    let is_needed = |setting| setting == Setting::Template && code.needs_template();
    if let Some((setting, _)) = asked.entries().find(|&(setting, _)| !is_needed(setting)) {
        bail!(say!("cli-code-fixes", setting = setting.name()));
    }
    match code.recipe(file) {
        Err(error @ h5rmg::Error::Code(CodeError::NeedsTemplate)) => {
            bail!(say!("cli-add-template", error))
        }
        recipe => Ok(recipe?),
    }
}

fn one_map(args: &Args, job: &Job, destination: &Destination) -> anyhow::Result<()> {
    let made = match &job.code {
        Some(code) => code.make(job.template.as_ref())?,
        None => job.recipe.make(job.seeds[0], args.name.as_deref())?,
    };
    made.code_warning.iter().for_each(print::warning);
    job.notes(&made).iter().for_each(print::note);
    let summary = job.summary(&made, destination.save(&made, &destination.draw(&made)?, None)?);
    job.save_preset(args)?;
    args.format.print(&summary, || summary.text())
}

#[derive(Serialize)]
struct Pool {
    index: String,
    /// Where a secret pool's seeds and codes are.
    codes: Option<String>,
    maps: Vec<MapFacts>,
}

fn pool(args: &Args, job: &Job, destination: &Destination, count: u16) -> anyhow::Result<()> {
    let name = args.name.clone().unwrap_or_else(|| job.recipe.default_name(job.seeds[0]));
    let (mut maps, index) = (Vec::new(), destination.index());
    let codes = job.recipe.settings().secret.then(|| destination.codes());
    for (number, &seed) in Number::all(count).zip(&job.seeds) {
        let made = job.recipe.make(seed, Some(&format!("{} {number}", name.trim())))?;
        job.notes(&made)
            .iter()
            .for_each(|note| print::note(say!("cli-note-on-map", number = number.to_string(), note)));
        let drawn = destination.draw(&made)?;
        // However the pool ends, the code of each map that was written is kept.
        interrupt::deferred(|| {
            maps.push(job.summary(&made, destination.save(&made, &drawn, Some(number))?));
            let existing = Existing::forced(args.force || maps.len() > 1);
            if let Some(codes) = &codes {
                files::write(codes, &summary::index(&maps, true)?, existing)?;
            }
            files::write(&index, &summary::index(&maps, codes.is_none())?, existing)
        })?;
        if interrupt::is_pending() {
            break;
        }
    }
    job.save_preset(args)?;
    let pool = Pool {
        index: index.display().to_string(),
        codes: codes.map(|path| path.display().to_string()),
        maps,
    };
    args.format.print(&pool, || summary::pool_text(&pool.maps, &pool.index, pool.codes.as_deref()))
}
