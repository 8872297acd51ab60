//! The command line: one file a subcommand.

mod batch;
mod check;
mod completions;
mod files;
mod game;
mod generate;
mod inputs;
mod interrupt;
mod play;
mod pledge;
mod print;
mod render;
mod rules;
mod settings;
mod sheet;
mod shell;
mod spelling;
mod template;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use h5rmg::{Language, Voice};

/// Makes random multiplayer maps for Heroes of Might and Magic V, and measures their fairness.
#[derive(Parser)]
#[command(
    name = "h5rmg",
    version,
    max_term_width = 110,
    after_help = "Examples:
  h5rmg generate --players 4 --install
  h5rmg check friday.h5m
  h5rmg batch --seeds 1..100 --players 2,4 --fairness basic,expert

Exit status: 0 done, 1 a map or template was judged and fails, 2 the request or a file is unusable."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages and reports, and of a new map's description: en or ru
    #[arg(long, global = true, default_value_t, value_name = "LANGUAGE")]
    language: Language,
}

#[derive(Subcommand)]
enum Command {
    /// Make a map
    Generate(generate::Args),
    /// Join a draw, whose map nobody can choose or foresee
    Pledge(pledge::Args),
    /// Judge maps: are they sound, how fair are they, and do they keep their rules?
    Check(check::Args),
    /// Have a bot play every seat of a map, and see who comes out ahead
    Play(play::Args),
    /// Make many maps, and sum up their fairness
    Batch(batch::Args),
    /// Draw a map as a PNG
    Render(render::Args),
    /// List, show, check, draw and import zone templates
    Template(template::Args),
    /// Ask the rules a question: join odds, stack growth, a battle
    Rules(rules::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// How a request ended, short of an error. An error exits with 2, unless it is that no map passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// Exit status 0.
    Done,
    /// Exit status 1: a map or template was judged, and fails.
    Fails,
    /// Exit status 2: a file is unusable, and the user has been told why.
    Unusable,
}

fn run(command: Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Generate(args) => generate::run(&args),
        Command::Pledge(args) => pledge::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Batch(args) => batch::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Template(args) => template::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Completions(args) => completions::run(&args),
    }
}

fn parse() -> Result<Cli, clap::Error> {
    let command = Cli::command();
    let arguments = spelling::respelled(&command, std::env::args_os().collect());
    // Settings are refused while the arguments are parsed, and so before the language is.
    let voice = Voice::new(spelling::language(&arguments));
    let matches = voice.during(|| command.try_get_matches_from(&arguments));
    Cli::from_arg_matches(&matches.map_err(|error| spelling::with_tip(error, &arguments))?)
}

pub fn main() -> ExitCode {
    let cli = parse().unwrap_or_else(|error| error.exit());
    let outcome = Voice::new(cli.language).during(|| {
        run(cli.command).unwrap_or_else(|error| {
            print::error(format_args!("{error:#}"));
            let no_map_passed = matches!(error.downcast_ref(), Some(h5rmg::Error::Exhausted { .. }));
            if no_map_passed { Outcome::Fails } else { Outcome::Unusable }
        })
    });
    ExitCode::from(outcome as u8)
}
