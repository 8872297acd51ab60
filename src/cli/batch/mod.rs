//! `h5rmg batch`.

mod combinations;
mod page;
mod rows;
mod seeds;
mod summary;
mod workers;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Instant;

use h5rmg::batch::{Extras, Tally, Trial};
use h5rmg::{Difficulty, Voice};
use h5rmg_output::say;
use h5rmg_output::wording::decimal;
use indicatif::{ProgressBar, ProgressStyle};

use self::combinations::{Combination, Combinations};
use self::rows::Sheet;
use self::seeds::Seeds;
use self::summary::Results;
use super::files::{self, Existing};
use super::play::GameFlags;
use super::print::{self, Format};
use super::settings::Flags;
use super::{Outcome, inputs, interrupt};

const MOST_JOBS: i64 = 1_024;

#[derive(clap::Args)]
#[command(
    after_help = "Give a setting several values with commas, or by repeating its flag. A setting that is a list itself is \
varied by repeating its flag, and a switch as in --underground=false,true.

Examples:
  h5rmg batch --seeds 1..500 --players 2,3,4 --fairness none,basic,advanced,expert --csv maps.csv
  h5rmg batch --seeds 1..100 --template mine.toml --teams none,2v2 --players 4 --report mine.html
  h5rmg batch --seeds 1..100 --fairness basic,expert --play
  h5rmg batch --seeds 1..20 --terrains grass,grass --terrains sand,snow --keep maps"
)]
pub struct Args {
    /// The seeds to try with every combination, both ends included
    #[arg(long, value_name = "A..B", alias = "seed")]
    seeds: Seeds,
    /// Write one row for each map, as it is finished
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a page with plots and the worst maps
    #[arg(long, value_name = "HTML")]
    report: Option<PathBuf>,
    /// Save the maps in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// How many maps to make at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_JOBS))]
    jobs: Option<u16>,
    /// The game's difficulty, for the CSV's estimates and for --play: easy, normal, hard or heroic
    #[arg(long, default_value_t, value_name = "LEVEL")]
    difficulty: Difficulty,
    /// Have a bot play each map, as `h5rmg play` does
    #[arg(long)]
    play: bool,
    #[command(flatten)]
    games: GameFlags,
    /// Take the settings from a file. Flags override it
    #[arg(long, value_name = "FILE")]
    preset: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    settings: Flags<true>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    if !args.play && args.games != GameFlags::default() {
        anyhow::bail!(say!("cli-needs-play"));
    }
    let existing = Existing::forced(args.force);
    let mut preset = inputs::preset(args.preset.as_deref())?;
    if args.keep.is_some() {
        preset.map_language.get_or_insert(Voice::current().language());
    }
    let listed = Combinations::new(&args.settings, &preset)?;
    if let Some(folder) = &args.keep {
        files::make_folder(folder)?;
        files::check_folder(folder)?;
    }
    let outputs: Vec<&Path> = [&args.csv, &args.report].into_iter().filter_map(Option::as_deref).collect();
    files::check_outputs(
        &outputs,
        &inputs::sources(args.preset.as_deref(), &listed.naming_templates),
        existing,
    )?;
    listed.warnings().iter().for_each(print::warning);
    let sheet = args.csv.as_deref().map(Sheet::create).transpose()?;

    // After Ctrl-C, the maps under way are finished, and all that was measured is still told.
    interrupt::deferred(|| {
        let started = Instant::now();
        let tallies = try_all(args, &listed.possible, sheet)?;
        let results = Results::new(&listed, &tallies, args.seeds);
        let seconds = decimal(format!("{:.1}", started.elapsed().as_secs_f64()));
        print::note(say!("cli-tried", maps = results.made + results.failed, seconds));
        args.format.print(&results, || results.text())?;
        if let Some(path) = &args.report {
            files::write(path, page::page(&results, &listed.possible, &tallies)?.as_bytes(), existing)?;
        }
        Ok(if results.failed == 0 { Outcome::Done } else { Outcome::Fails })
    })
}

/// Goes through the seeds in order, and for each through the combinations. So two ranges' rows, one after
/// the other, are the rows of the whole range.
fn try_all(
    args: &Args,
    combinations: &[Combination],
    mut sheet: Option<Sheet>,
) -> anyhow::Result<Vec<Tally>> {
    let mut extras = Extras::default();
    extras.archive = args.keep.is_some();
    extras.survey = sheet.is_some().then_some(args.difficulty);
    extras.play = args.play.then(|| args.games.options(args.difficulty));
    let work = |(seed, number): (u64, usize)| {
        let mut trial = guarded_trial(&combinations[number], seed, extras)?;
        let kept = args.keep.as_ref().zip(trial.made.take()).map(|(folder, made)| {
            let path = folder.join(&made.file_name);
            files::write_once(&path, &made.bytes, Existing::forced(args.force)).map(|()| path)
        });
        anyhow::Ok((number, trial, kept.transpose()?))
    };
    let tasks = args.seeds.range().flat_map(|seed| (0..combinations.len()).map(move |number| (seed, number)));
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let progress = progress_bar(args.seeds.count() * combinations.len() as u64);
    let mut tallies = vec![Tally::default(); combinations.len()];
    let done = workers::in_order(args.jobs.map_or_else(cores, usize::from), tasks, work, |result| {
        let (number, trial, kept) = result?;
        tallies[number].add(&trial);
        progress.inc(1);
        sheet.as_mut().map_or(Ok(()), |sheet| sheet.add(&combinations[number], &trial, kept.as_deref()))
    });
    progress.finish_and_clear();
    done.map(|()| tallies)
}

/// A bug that one seed runs into is that seed's failure, and does not cost the rest of the run.
fn guarded_trial(combination: &Combination, seed: u64, extras: Extras) -> Result<Trial, h5rmg::Error> {
    let trial = std::panic::catch_unwind(|| Trial::run(&combination.recipe, seed, extras));
    trial.unwrap_or_else(|_| Ok(Trial::failed(seed, "crash".to_owned())))
}

fn progress_bar(maps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(&say!(
        "cli-progress",
        bar = "{wide_bar}",
        done = "{pos}/{len}",
        time = "{eta}"
    ));
    ProgressBar::new(maps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
