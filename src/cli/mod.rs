//! The command line: one file a subcommand.

mod completions;
#[allow(dead_code)]
mod files;
#[allow(dead_code)]
mod print;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Makes random multiplayer maps for Heroes of Might and Magic V, and measures their fairness.
#[derive(Parser)]
#[command(name = "h5rmg", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// How a usable request ended. An unusable one is an error, and exits with 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// Exit status 0.
    Done,
    /// Exit status 1: a map or template was judged, and fails.
    #[allow(dead_code)]
    Fails,
}

fn run(command: Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Completions(args) => completions::run(&args),
    }
}

pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Fails) => ExitCode::from(1),
        Err(error) => {
            print::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
