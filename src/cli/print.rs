//! Results go to standard output, and everything else to standard error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::Context;
use h5rmg::{Gap, Measure};
use h5rmg_output::say;
use h5rmg_output::wording::decimal;
use serde::Serialize;

/// The `--json` flag, for a subcommand to flatten into its arguments.
#[derive(Clone, Copy, clap::Args)]
pub struct Format {
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
}

impl Format {
    /// Prints `value` under `--json`, and otherwise the text.
    pub fn print(self, value: &impl Serialize, as_text: impl FnOnce() -> String) -> anyhow::Result<()> {
        if self.json { text(&serde_json::to_string_pretty(value)?) } else { text(&as_text()) }
    }
}

/// A JSON array that is printed item by item, so that its length costs no memory.
#[derive(Default)]
pub struct JsonList {
    is_begun: bool,
}

impl JsonList {
    pub fn push(&mut self, item: &impl Serialize) -> anyhow::Result<()> {
        let before = if std::mem::replace(&mut self.is_begun, true) { "," } else { "[" };
        let lines = format!("{before}\n{}", serde_json::to_string_pretty(item)?);
        piece(&lines.replace('\n', "\n  "), "")
    }

    /// Prints nothing if there was no item.
    pub fn end(self) -> anyhow::Result<()> {
        if self.is_begun { text("\n]") } else { Ok(()) }
    }
}

/// Prints a result and ends its last line.
pub fn text(text: &str) -> anyhow::Result<()> {
    piece(text, if text.ends_with('\n') { "" } else { "\n" })
}

/// A reader that has stopped listening is no error.
fn piece(text: &str, ending: &str) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    match write!(out, "{}{ending}", harmless(text)).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.with_context(|| say!("cli-no-standard-output")),
    }
}

pub fn note(message: impl Display) {
    aside(&say!("cli-note"), &message);
}

pub fn warning(message: impl Display) {
    aside(&say!("cli-warning"), &message);
}

pub fn error(message: impl Display) {
    aside(&say!("cli-error"), &message);
}

fn aside(label: &str, message: &dyn Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {}", harmless(&message.to_string()));
}

/// Names come from other people's files, and must not steer the terminal.
fn harmless(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if text.contains(steers) { text.replace(steers, "\u{fffd}").into() } else { text.into() }
}

/// Lines up rows of cells in columns, two spaces apart.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |n| rows.iter().filter_map(|row| row.get(n)).map(|cell: &String| cell.chars().count()).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let padded: String =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{}\n", padded.trim_end())
    };
    rows.iter().map(line).collect()
}

/// [`table`] under a header, whose titles are parted by semicolons.
pub fn headed_table(header: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header = header.split("; ").map(str::to_owned).collect();
    table(&Vec::from_iter([header].into_iter().chain(rows)))
}

pub fn percent(fraction: f64) -> String {
    let shown = format!("{:.1}%", fraction * 100.0);
    // Where figures must be equal, the least gap counts.
    decimal(if shown == "0.0%" && fraction > 0.0 { "<0.1%".to_owned() } else { shown })
}

/// A gap or a limit in its measure's unit.
pub fn gap(measure: Measure, gap: f64) -> String {
    if measure.is_count() { format!("{gap:.0}") } else { percent(gap) }
}

/// A map's gap, unless it was not measured.
pub fn measured(found: &Gap) -> String {
    match (found.measured, found.unsure) {
        (false, _) => say!("not-measured"),
        (true, false) => gap(found.measure, found.gap),
        (true, true) => format!("{} {}", gap(found.measure, found.gap), say!("report-unsure-aside")),
    }
}

pub fn limit(measure: Measure, limit: Option<f64>) -> String {
    match limit {
        None => say!("cli-free"),
        Some(0.0) => say!("equal"),
        Some(limit) => gap(measure, limit),
    }
}
