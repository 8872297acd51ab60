//! What `generate` tells of the maps that it made.

use std::path::{Path, PathBuf};

use h5rmg::league::Draw;
use h5rmg::{Made, Recipe, Request, Seat, Verdict};
use h5rmg_output::say;
use h5rmg_output::wording::audit::exceptions;
use h5rmg_output::wording::{Worded, colour};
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
    /// The players of a joint draw.
    drawn_by: Option<Vec<String>>,
}

impl MapFacts {
    pub fn new(recipe: &Recipe, made: &Made, saved: Saved, command: String, draw: Option<&Draw>) -> Self {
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
            drawn_by: draw.map(|draw| draw.players().to_vec()),
        }
    }

    pub fn text(&self) -> String {
        let is_secret = self.settings.secret == Some(true);
        let facts = [
            ("cli-made-file", Some(self.file.clone())),
            ("cli-made-installed", self.installed.clone().filter(|path| *path != self.file)),
            ("cli-made-preview", self.preview.clone()),
            ("cli-made-report", self.report.clone()),
            ("cli-made-name", Some(self.name.clone())),
            ("cli-made-fairness", Some(self.fairness())),
            ("cli-made-drawn-by", self.drawn_by.as_ref().map(|players| players.join(", "))),
            ("cli-made-seed", (!is_secret).then(|| self.seed.to_string())),
            ("cli-made-code", Some(self.code.clone())),
            ("cli-made-checksum", Some(self.checksum.clone())),
            ("cli-made-again", (!is_secret).then(|| self.command.clone())),
        ];
        let facts: Vec<_> =
            facts.into_iter().filter_map(|(label, fact)| Some(vec![say!(label), fact?])).collect();
        let caution = if is_secret { format!("\n{}", say!("cli-secret-caution")) } else { String::new() };
        format!("{}\n{}{caution}", table(&facts), seats(&self.seats))
    }

    fn fairness(&self) -> String {
        let gaps = self.verdict.gaps.iter().filter(|gap| !gap.measure.is_count());
        let gaps: Vec<_> = gaps.map(|gap| format!("{} {}", gap.measure.worded(), measured(gap))).collect();
        say!(
            "cli-level-and-gaps",
            level = self.verdict.demanded,
            exceptions = exceptions(&self.verdict),
            gaps = gaps.join(", ")
        )
    }

    fn file_name(&self) -> String {
        Path::new(&self.file).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn seats(seats: &[Seat]) -> String {
    let rows = seats.iter().map(|seat| {
        vec![
            seat.seat.to_string(),
            colour(seat.seat - 1).worded(),
            seat.team.to_string(),
            seat.faction.map_or_else(|| say!("picked-in-lobby"), |faction| faction.worded()),
            seat.terrain.worded(),
            say!(if seat.computer { "cli-the-computer" } else { "cli-anybody" }),
        ]
    });
    headed_table(&say!("cli-seat-columns"), rows)
}

/// Without the seeds and codes, their cells are empty.
pub fn index(maps: &[MapFacts], has_codes: bool) -> anyhow::Result<Vec<u8>> {
    let mut sheet = sheet::line(["number", "file", "name", "seed", "code", "checksum"])?;
    for (number, map) in (1_u32..).zip(maps) {
        let [seed, code] =
            if has_codes { [map.seed.to_string(), map.code.clone()] } else { Default::default() };
        sheet.extend(sheet::line([
            &number.to_string(),
            &map.file_name(),
            &map.name,
            &seed,
            &code,
            &map.checksum,
        ])?);
    }
    Ok(sheet)
}

/// `codes` is the file that keeps a secret pool's codes.
pub fn pool_text(maps: &[MapFacts], index: &str, codes: Option<&str>) -> String {
    let seats = maps.first().map(|map| seats(&map.seats)).unwrap_or_default();
    let Some(codes) = codes else {
        let rows = maps.iter().map(|map| vec![map.file.clone(), map.seed.to_string(), map.code.clone()]);
        return [headed_table(&say!("cli-pool-columns"), rows), seats, say!("cli-pool-index", index)]
            .join("\n");
    };
    let rows = maps.iter().map(|map| vec![map.file.clone(), map.checksum.clone()]);
    let players = maps.first().and_then(|map| map.drawn_by.as_ref());
    let mut parts = vec![headed_table(&say!("cli-secret-pool-columns"), rows), seats];
    parts.extend(players.map(|players| say!("cli-pool-drawn-by", players = players.join(", "))));
    parts.extend([say!("cli-secret-pool-index", index, codes), say!("cli-secret-caution")]);
    parts.join("\n")
}
