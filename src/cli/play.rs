//! `h5rmg play`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use h5rmg::play::{self, Options, Played, PlayedSeat, Skill, Week};
use h5rmg::{Difficulty, Request, Setting};
use h5rmg_output::say;
use h5rmg_output::wording::decimal;
use h5rmg_output::wording::play::terms;
use serde::Serialize;

use super::files::{self, Existing};
use super::print::{Format, headed_table, percent};
use super::{Outcome, inputs};

#[derive(clap::Args)]
#[command(after_help = "The bot plays a model of the game. All seats have the same bot and the same dice.

Examples:
  h5rmg play friday.h5m
  h5rmg play friday.h5m --weeks 12 --difficulty heroic --report games.html
  h5rmg play friday.h5m --factions haven,necropolis --games 100")]
pub struct Args {
    /// Any Heroes V map
    map: PathBuf,
    /// The game's difficulty: easy, normal, hard or heroic
    #[arg(long, default_value_t, value_name = "LEVEL")]
    difficulty: Difficulty,
    /// One faction for all players, or one for each [default: one for all, which changes from game to game]
    #[arg(long, value_name = "A,B,...")]
    factions: Option<String>,
    #[command(flatten)]
    games: GameFlags,
    /// Also write a page with plots of the seats' growth and a replay
    #[arg(long, value_name = "HTML")]
    report: Option<PathBuf>,
    /// Replace a report that exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    format: Format,
}

/// The flags that `batch` shares.
#[derive(Default, PartialEq, clap::Args)]
pub struct GameFlags {
    /// How long a game lasts [default: 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Options::MOST_WEEKS.into()))]
    weeks: Option<u32>,
    /// How well the bot fights: novice, average, good or master [default: good]
    #[arg(long, value_name = "LEVEL")]
    skill: Option<Skill>,
    /// Games on a map. Each has its own style, and is played once for each seat that can move first [default: 24]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Options::MOST_GAMES.into()))]
    games: Option<u32>,
}

impl GameFlags {
    pub fn options(&self, difficulty: Difficulty) -> Options {
        let mut options = Options::default();
        options.difficulty = difficulty;
        options.weeks = self.weeks.unwrap_or(options.weeks);
        options.skill = self.skill.unwrap_or(options.skill);
        options.games = self.games.unwrap_or(options.games);
        options
    }
}

#[derive(Serialize)]
struct Told<'a> {
    file: String,
    name: &'a str,
    #[serde(flatten)]
    played: &'a Played,
    summary: String,
    report: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let existing = Existing::forced(args.force);
    let checked = h5rmg::check(&inputs::map_bytes(&args.map)?, &Request::default())
        .map_err(|error| inputs::blame_map(&args.map, error))?;
    let mut options = args.games.options(args.difficulty);
    if let Some(list) = &args.factions {
        let seats: Vec<usize> = checked.verdict().players.iter().map(|player| player.seat).collect();
        deal_factions(list, &seats, &mut options)?;
    }
    files::check_outputs(args.report.as_deref().as_slice(), &[&args.map], existing)?;
    let played = checked.play(&options).with_context(|| say!("cli-cannot-play", path = args.map))?;
    if let Some(path) = &args.report {
        files::write(path, checked.play_report(&played)?.as_bytes(), existing)?;
    }
    let shown = |path: &Path| path.display().to_string();
    let told = Told {
        file: shown(&args.map),
        name: checked.name(),
        played: &played,
        summary: play::summary(&played),
        report: args.report.as_deref().map(shown),
    };
    args.format.print(&told, || told.text())?;
    Ok(Outcome::Done)
}

fn deal_factions(list: &str, seats: &[usize], options: &mut Options) -> anyhow::Result<()> {
    let mut request = Request::default();
    request.set(Setting::Factions, list)?;
    let factions = request.factions.unwrap_or_default();
    if factions.len() > 1 && factions.len() != seats.len() {
        bail!(say!("cli-faction-count", named = factions.len(), players = seats.len()));
    }
    seats.iter().zip(factions.iter().cycle()).for_each(|(&seat, &faction)| options.factions[seat] = faction);
    Ok(())
}

pub fn day(day: Option<u32>) -> String {
    say!("cli-day", day)
}

impl Told<'_> {
    fn text(&self) -> String {
        let seats = &self.played.seats;
        let ending = |seat: &PlayedSeat| {
            vec![
                say!("cli-played-seat", number = seat.seat + 1, stuck = seat.stuck),
                seat.strength.to_string(),
                percent(seat.leads),
                day(seat.leaves_home),
                day(seat.reaches_enemy),
                seat.joined.to_string(),
                seat.lost.to_string(),
            ]
        };
        let header = say!("cli-ending-columns");
        let week = |week: usize| {
            let of_all = |cell: fn(&Week) -> String| {
                Vec::from_iter(seats.iter().map(|it| cell(&it.weeks[week]))).join(" / ")
            };
            vec![
                (week + 1).to_string(),
                of_all(|it| it.army.to_string()),
                of_all(|it| decimal(format!("{:.1}", it.level))),
                of_all(|it| it.income.to_string()),
                of_all(|it| format!("{:.0}", it.mines)),
            ]
        };
        let weeks = (0..self.played.options.weeks as usize).map(week);
        [
            format!("{}: {}\n", self.file, terms(self.played)),
            headed_table(&say!("cli-week-columns"), weeks),
            headed_table(&header, seats.iter().map(ending)),
            self.summary.clone(),
        ]
        .join("\n")
    }
}
