//! What `generate` tells of the maps that it made.

use std::path::{Path, PathBuf};

use h5rmg::{Faction, Made, Recipe, Request, Seat, Verdict};
use h5rmg_output::wording::audit::exceptions;
use serde::Serialize;

use super::destination::Saved;
use crate::cli::print::{headed_table, measured, table};
use crate::cli::sheet;

#[derive(Serialize)]
pub struct MapFacts {
    file: String,
    installed: Option<String>,
    preview: Option<String>,
    report: Option<String>,
    name: String,
    seed: u64,
    code: String,
    checksum: String,
    command: String,
    revision: u32,
    settings: Request,
    seats: Vec<Seat>,
    attempts: usize,
    warnings: Vec<String>,
    notes: Vec<String>,
    verdict: Verdict,
}

impl MapFacts {
    pub fn new(recipe: &Recipe, made: &Made, saved: Saved, command: String) -> Self {
        let shown = |path: PathBuf| path.display().to_string();
        Self {
            file: shown(saved.file),
            installed: saved.installed.map(shown),
            preview: saved.preview.map(shown),
            report: saved.report.map(shown),
            name: made.checked.name().to_owned(),
            seed: made.seed,
            code: made.code.to_string(),
            checksum: made.checksum.clone(),
            command,
            revision: h5rmg::REVISION,
            settings: recipe.settings().into(),
            seats: made.seats.clone(),
            attempts: made.attempts,
            warnings: recipe.warnings().iter().chain(&made.code_warning).cloned().collect(),
            notes: made.notes.clone(),
            verdict: made.checked.verdict().clone(),
        }
    }

    pub fn text(&self) -> String {
        let facts = [
            ("file", Some(self.file.clone())),
            ("installed", self.installed.clone().filter(|path| *path != self.file)),
            ("preview", self.preview.clone()),
            ("report", self.report.clone()),
            ("name", Some(self.name.clone())),
            ("fairness", Some(self.fairness())),
            ("seed", Some(self.seed.to_string())),
            ("code", Some(self.code.clone())),
            ("checksum", Some(self.checksum.clone())),
            ("again", Some(self.command.clone())),
        ];
        let facts: Vec<_> =
            facts.into_iter().filter_map(|(label, fact)| Some(vec![label.to_owned(), fact?])).collect();
        format!("{}\n{}", table(&facts), seats(&self.seats))
    }

    fn fairness(&self) -> String {
        let gaps = self.verdict.gaps.iter().filter(|gap| !gap.measure.is_count());
        let gaps: Vec<_> = gaps.map(|gap| format!("{} {}", gap.measure, measured(gap))).collect();
        format!("{}{} (gaps: {})", self.verdict.demanded, exceptions(&self.verdict), gaps.join(", "))
    }

    fn file_name(&self) -> String {
        Path::new(&self.file).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn seats(seats: &[Seat]) -> String {
    let rows = seats.iter().map(|seat| {
        vec![
            seat.seat.to_string(),
            seat.colour.to_owned(),
            seat.team.to_string(),
            seat.faction.map_or("picked in the lobby", Faction::name).to_owned(),
            seat.terrain.to_string(),
            if seat.computer { "the computer" } else { "anybody" }.to_owned(),
        ]
    });
    headed_table(&["seat", "colour", "team", "faction", "terrain", "played by"], rows)
}

pub fn index(maps: &[MapFacts]) -> anyhow::Result<Vec<u8>> {
    let mut sheet = sheet::line(["number", "file", "name", "seed", "code", "checksum"])?;
    for (number, map) in (1_u32..).zip(maps) {
        let (number, seed) = (number.to_string(), map.seed.to_string());
        sheet.extend(sheet::line([&number, &map.file_name(), &map.name, &seed, &map.code, &map.checksum])?);
    }
    Ok(sheet)
}

pub fn pool_text(maps: &[MapFacts], index: &str) -> String {
    let rows = maps.iter().map(|map| vec![map.file.clone(), map.seed.to_string(), map.code.clone()]);
    let seats = maps.first().map(|map| seats(&map.seats)).unwrap_or_default();
    format!(
        "{}\n{seats}\nThe codes and checksums are in {index}.",
        headed_table(&["file", "seed", "code"], rows)
    )
}
