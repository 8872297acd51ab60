//! What a batch came to: as JSON, as text and as a page.

use h5rmg::Request;
use h5rmg::batch::{GapSummary, SideBias, Spread, Summary, Tally, WorstSeed};
use h5rmg_output::report;
use serde::Serialize;

use super::combinations::{Combination, Combinations, Skipped};
use super::seeds::Seeds;
use crate::cli::print::{self, counted, headed_table, percent};
use crate::cli::{interrupt, shell};

const WORST_MAPS_DRAWN: usize = 8;

#[derive(Serialize)]
pub struct Results {
    seeds: Seeds,
    pub made: u64,
    pub failed: u64,
    interrupted: bool,
    combinations: Vec<Entry>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct Entry {
    label: String,
    settings: Request,
    #[serde(flatten)]
    summary: Summary,
    /// One for each of the summary's worst seeds.
    worst_commands: Vec<String>,
    failed_commands: Vec<String>,
}

impl Results {
    pub fn new(listed: &Combinations, tallies: &[Tally], seeds: Seeds) -> Self {
        let entry = |(combination, tally): (&Combination, &Tally)| {
            let summary = tally.summary();
            Entry {
                label: combination.label.clone(),
                settings: combination.settings.clone(),
                worst_commands: summary.worst.iter().map(|worst| combination.command(worst.seed)).collect(),
                failed_commands: summary.failed_seeds.iter().map(|&seed| combination.command(seed)).collect(),
                summary,
            }
        };
        let combinations: Vec<Entry> = listed.possible.iter().zip(tallies).map(entry).collect();
        Self {
            seeds,
            made: combinations.iter().map(|entry| entry.summary.made).sum(),
            failed: combinations.iter().map(|entry| entry.summary.failed).sum(),
            interrupted: interrupt::is_pending(),
            combinations,
            skipped: listed.skipped.clone(),
        }
    }

    pub fn text(&self) -> String {
        let mut parts: Vec<String> = self.combinations.iter().map(Entry::text).collect();
        if self.combinations.len() > 1 {
            parts.push(self.overview());
        }
        let Self { seeds: Seeds { first, last }, made, failed, .. } = self;
        let ending = if self.interrupted { ", and then the run was interrupted" } else { "" };
        parts.push(format!("Seeds {first}..{last}: {} made, {failed} failed{ending}.", counted(made, "map")));
        parts.join("\n")
    }

    fn overview(&self) -> String {
        let is_shown = |gap: &&GapSummary| !gap.measure.is_count();
        let measures = h5rmg::Measure::ALL.iter().filter(|measure| !measure.is_count());
        let header =
            ["worst gaps of", "made", "failed", "attempts"].into_iter().chain(measures.map(|it| it.name()));
        let rows = self.combinations.iter().map(|Entry { label, summary, .. }| {
            let counts = [
                summary.made.to_string(),
                summary.failed.to_string(),
                format!("{:.2}", summary.mean_attempts),
            ];
            let worst =
                summary.gaps.iter().filter(is_shown).filter_map(|gap| Some(percent(gap.finished?.worst)));
            [label.clone()].into_iter().chain(counts).chain(worst).collect()
        });
        headed_table(&Vec::from_iter(header), rows)
    }
}

impl Entry {
    fn text(&self) -> String {
        let Summary { made, failed, mean_attempts, most_attempts, .. } = self.summary;
        let mut lines = vec![format!(
            "{made} made, {failed} failed; {mean_attempts:.2} attempts a seed, at most {most_attempts}"
        )];
        let reasons: Vec<_> =
            self.summary.rejections.iter().map(|it| format!("{} x {}", it.count, it.reason)).collect();
        if !reasons.is_empty() {
            lines.push(format!("rejected: {}", reasons.join(", ")));
        }
        if !self.summary.gaps.is_empty() {
            let header =
                ["gap", "limit", "median", "95%", "worst", "| first attempts: median", "95%", "worst"];
            lines.extend(
                headed_table(&header, self.summary.gaps.iter().map(gap_row)).lines().map(str::to_owned),
            );
        }
        lines.extend(bias(&self.summary.bias));
        let worst = self.summary.worst.iter().zip(&self.worst_commands);
        lines.extend(
            worst.map(|(worst, command)| {
                format!("worst, {} {}: {command}", worst.measure, percent(worst.gap))
            }),
        );
        lines.extend(self.failed_commands.iter().map(|command| format!("failed: {command}")));
        lines.iter().fold(format!("{}\n", self.label), |text, line| text + "  " + line + "\n")
    }
}

fn gap_row(gap: &GapSummary) -> Vec<String> {
    let cells = |spread: Option<Spread>| match spread {
        Some(Spread { median, p95, worst, .. }) => [median, p95, worst].map(|it| print::gap(gap.measure, it)),
        None => ["-"; 3].map(str::to_owned),
    };
    let mut first = cells(gap.first_attempts);
    first[0].insert_str(0, "| ");
    [&[gap.measure.to_string(), print::limit(gap.measure, gap.limit)][..], &cells(gap.finished), &first]
        .concat()
}

fn bias(biases: &[SideBias]) -> Vec<String> {
    let told = |bias: &SideBias| {
        let seats: Vec<_> = bias.seats.iter().map(|seat| (seat + 1).to_string()).collect();
        let (mean, margin) = (bias.mean * 100.0, bias.margin * 100.0);
        format!(
            "seat {}'s {} is {mean:+.2}% +/- {margin:.2}% of the mean (95% confidence)",
            seats.join("+"),
            bias.measure
        )
    };
    let found: Vec<_> = biases
        .iter()
        .filter(|bias| bias.significant)
        .map(|bias| format!("seat bias: {}", told(bias)))
        .collect();
    match biases.iter().max_by(|a, b| a.mean.abs().total_cmp(&b.mean.abs())) {
        None => vec!["seat bias: too few maps to tell".to_owned()],
        Some(largest) if largest.mean == 0.0 => vec!["seat bias: none found".to_owned()],
        Some(largest) if found.is_empty() => {
            vec![format!("seat bias: none found; at most, {}", told(largest))]
        }
        Some(_) => found,
    }
}

/// The worst maps are made again to be drawn, since keeping them all would take memory.
pub fn page(combinations: &[Combination], tallies: &[Tally]) -> anyhow::Result<String> {
    let pairs = || combinations.iter().zip(tallies);
    let ranked = pairs().flat_map(|(combination, tally)| {
        tally.summary().worst.into_iter().enumerate().map(move |(rank, worst)| (rank, worst, combination))
    });
    // Each combination's worst goes before any combination's second worst.
    let mut ranked: Vec<(usize, WorstSeed, &Combination)> = ranked.collect();
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.share_of_limit.total_cmp(&a.1.share_of_limit)));
    let drawn = ranked.iter().take(WORST_MAPS_DRAWN).map(|(_, worst, combination)| {
        Ok(report::WorstMap {
            caption: format!("{}: {} gap {}", combination.label, worst.measure, percent(worst.gap)),
            command: combination.command(worst.seed),
            png: combination.recipe.make(worst.seed, None)?.checked.thumbnail()?,
        })
    });
    let arguments = std::env::args_os().skip(1).map(|argument| shell::quoted(&argument.to_string_lossy()));
    Ok(report::batch_page(&report::Batch {
        command: arguments.fold("h5rmg".to_owned(), |command, argument| command + " " + &argument),
        combinations: pairs().map(|(combination, tally)| tally.plots(combination.label.clone())).collect(),
        worst: drawn.collect::<anyhow::Result<_>>()?,
    }))
}
