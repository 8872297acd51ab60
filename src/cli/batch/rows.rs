//! The CSV: one row a map, on disk as soon as the map is finished.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use h5rmg::batch::Trial;
use h5rmg::play::{Played, PlayedSeat};
use h5rmg::{Gap, Measure, Setting, Survey, Verdict};
use h5rmg_audit::Forcing;
use h5rmg_output::say;

use super::combinations::Combination;
use crate::cli::{files, sheet};

#[derive(Clone, Copy)]
struct Row<'a> {
    combination: &'a Combination,
    trial: &'a Trial,
    kept: Option<&'a Path>,
}

/// A column's name, and its cell in a row. The cell is empty where there is nothing to tell.
type Column = (String, Box<dyn Fn(Row) -> Option<String>>);

fn column<T: ToString>(name: &str, cell: impl Fn(Row) -> Option<T> + 'static) -> Column {
    (name.to_owned(), Box::new(move |row| cell(row).map(|cell| cell.to_string())))
}

fn of_verdict<T: ToString + 'static>(name: &str, cell: fn(&Verdict) -> Option<T>) -> Column {
    column(name, move |row| cell(row.trial.verdict.as_ref()?))
}

fn of_survey(name: &str, cell: fn(&Survey) -> Option<String>) -> Column {
    column(name, move |row| cell(row.trial.survey.as_ref()?))
}

fn of_setting(setting: Setting) -> Column {
    column(&setting.key(), move |row| row.combination.settings.get(setting))
}

fn gap_of(gaps: &[Gap], measure: Measure) -> Option<String> {
    let gap = gaps.iter().find(|gap| gap.measure == measure)?.gap;
    Some(if measure.is_count() { format!("{gap:.0}") } else { format!("{gap:.4}") })
}

fn of_measure(measure: Measure) -> Column {
    column(measure.name(), move |row| gap_of(&row.trial.verdict.as_ref()?.gaps, measure))
}

fn of_first_attempt(measure: Measure) -> Column {
    column(&format!("first_{measure}"), move |row| gap_of(&row.trial.first_gaps, measure))
}

/// A setting or a measure that has no place yet gets its columns at the end.
fn columns() -> Vec<Column> {
    let mut columns = placed_columns();
    let settings = Setting::ALL.iter().copied().map(of_setting);
    let measures = Measure::ALL.iter().flat_map(|&measure| [of_measure(measure), of_first_attempt(measure)]);
    for column in settings.chain(measures) {
        if columns.iter().all(|(name, _)| *name != column.0) {
            columns.push(column);
        }
    }
    columns.extend(played_columns());
    columns
}

/// Where each seat has a figure, they are parted by spaces.
fn played_columns() -> [Column; 5] {
    fn by_seat(played: &Played, cell: fn(&PlayedSeat) -> String) -> Option<String> {
        Some(Vec::from_iter(played.seats.iter().map(cell)).join(" "))
    }
    fn day(day: Option<u32>) -> String {
        day.map_or("never".to_owned(), |day| day.to_string())
    }
    let of_games =
        |name, cell: fn(&Played) -> Option<String>| column(name, move |row| cell(row.trial.played.as_ref()?));
    [
        of_games("outcome_gap", |played| Some(format!("{:.4}", played.gap?))),
        of_games("stuck", |played| Some(played.gap.is_none().to_string())),
        of_games("meeting_day", |played| Some(day(played.meeting_day))),
        of_games("strengths", |played| by_seat(played, |seat| seat.strength.to_string())),
        of_games("leaves_home", |played| by_seat(played, |seat| day(seat.leaves_home))),
    ]
}

/// Scripts count on this order, so it only grows at its end.
fn placed_columns() -> Vec<Column> {
    use Measure::{Area, Gate, Prize, Stock, Toll, Towns, Value, Walk};
    use Setting::*;
    const MEASURES: [Measure; 8] = [Walk, Area, Value, Gate, Toll, Towns, Stock, Prize];
    let mut columns = vec![column("seed", |row| Some(row.trial.seed))];
    columns.extend([Players, Size, Fairness].map(of_setting));
    columns.push(column("ok", |row| Some(row.trial.verdict.is_some())));
    columns.push(column("attempts", |row| Some(row.trial.attempts)));
    columns.extend(MEASURES.map(of_measure));
    columns.extend(
        [Template, Monsters, Resources, Teams, Factions, Terrains, Computer, Bonus, Ban].map(of_setting),
    );
    columns.extend([Edition, Underground, Mirror, NoInstantTravel, NoNecromancy].map(of_setting));
    columns.extend([NoPuppetMaster, NoJoiners, NoMinimap].map(of_setting));
    columns.extend(MEASURES.map(of_first_attempt));
    columns.extend([
        column("rejections", |row| Some(row.trial.rejections.join("; "))),
        of_verdict("level", |verdict| verdict.level),
        of_verdict("zones", |verdict| Some(verdict.graph.zones.len())),
        of_verdict("portals", |verdict| Some(verdict.graph.links.iter().filter(|link| link.portal).count())),
        of_verdict("objects", |verdict| Some(verdict.census.objects)),
        of_verdict("kinds", |verdict| Some(verdict.census.kinds)),
        of_verdict("total_value", |verdict| Some(verdict.census.value)),
        of_verdict("open_share", |verdict| Some(format!("{:.4}", verdict.census.open_share))),
        of_verdict("road_tiles", |verdict| Some(verdict.census.road_tiles)),
        of_verdict("median_stack", |verdict| Some(verdict.census.median_stack)),
        of_verdict("largest_stack", |verdict| Some(verdict.census.largest_stack)),
        of_verdict("strongest_power", |verdict| Some(verdict.census.strongest.as_ref()?.power)),
        of_verdict("may_join", |verdict| Some(verdict.census.may_join)),
        of_survey("recruitable_power", most_recruitable),
        of_survey("first_passage_week", |survey| latest_week(survey, <[_]>::first)),
        of_survey("last_passage_week", |survey| latest_week(survey, <[_]>::last)),
        column("notes", |row| Some(row.trial.notes.join("; "))),
        column("revision", |_| Some(h5rmg::REVISION)),
        column("file", |row| Some(row.kept?.display().to_string())),
    ]);
    columns
}

fn most_recruitable(survey: &Survey) -> Option<String> {
    Some(survey.players.iter().map(|player| player.recruitable_power).max()?.to_string())
}

/// The latest week, over the players, in which each can force one of the passages.
fn latest_week(survey: &Survey, pick: fn(&[Forcing]) -> Option<&Forcing>) -> Option<String> {
    let weeks = survey.players.iter().filter_map(|player| pick(&player.passages)).map(|passage| passage.week);
    match weeks.collect::<Option<Vec<_>>>() {
        Some(weeks) => weeks.into_iter().max().map(|week| week.to_string()),
        None => Some("never".to_owned()),
    }
}

pub struct Sheet {
    path: PathBuf,
    file: File,
    columns: Vec<Column>,
    /// The bytes of the whole lines so far.
    length: u64,
}

impl Sheet {
    /// The caller has seen to it that the file may be replaced.
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let columns = columns();
        let header = sheet::line(columns.iter().map(|(name, _)| name))?;
        let file = files::begin(path, &header)?;
        Ok(Self { path: path.to_owned(), file, columns, length: header.len() as u64 })
    }

    pub fn add(
        &mut self,
        combination: &Combination,
        trial: &Trial,
        kept: Option<&Path>,
    ) -> anyhow::Result<()> {
        let row = Row { combination, trial, kept };
        let line = sheet::line(self.columns.iter().map(|(_, cell)| cell(row).unwrap_or_default()))?;
        self.append(&line).with_context(|| say!("cli-cannot-write", path = self.path))
    }

    fn append(&mut self, line: &[u8]) -> io::Result<()> {
        self.file.write_all(line).inspect_err(|_| {
            // Half a row would pass for a whole one with wrong figures.
            let _ = self.file.set_len(self.length);
        })?;
        self.length += line.len() as u64;
        Ok(())
    }
}
