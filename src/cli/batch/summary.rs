//! What a batch came to: as JSON and as text.

use h5rmg::Request;
use h5rmg::batch::{
    GapSummary, Lead, Pacing, PlaySummary, Run, SideBias, Spread, Summary, Tally, conclusions,
};
use h5rmg_output::say;
use h5rmg_output::wording::play::numbers;
use h5rmg_output::wording::{Worded, decimal, joined, rejections};
use serde::Serialize;

use super::combinations::{Combination, Combinations, Skipped};
use super::seeds::Seeds;
use crate::cli::print::{self, headed_table, percent};
use crate::cli::{interrupt, play};

#[derive(Serialize)]
pub struct Results {
    seeds: Seeds,
    pub made: u64,
    pub failed: u64,
    interrupted: bool,
    combinations: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub conclusions: Vec<String>,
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
        let runs = listed.possible.iter().zip(tallies).map(|(combination, tally)| Run {
            label: &combination.label,
            settings: &combination.settings,
            tally,
            command: Box::new(|seed| combination.command(seed)),
        });
        Self {
            seeds,
            made: combinations.iter().map(|entry| entry.summary.made).sum(),
            failed: combinations.iter().map(|entry| entry.summary.failed).sum(),
            interrupted: interrupt::is_pending(),
            combinations,
            skipped: listed.skipped.clone(),
            conclusions: conclusions(&Vec::from_iter(runs), &listed.varied),
        }
    }

    pub fn text(&self) -> String {
        let mut parts: Vec<String> = self.combinations.iter().map(Entry::text).collect();
        if self.combinations.len() > 1 {
            parts.push(self.overview());
            parts.extend(self.overview_of_games());
        }
        let Self { seeds: Seeds { first, last }, made, failed, interrupted, .. } = self;
        parts.push(say!("cli-batch-totals", first, last, made, failed, interrupted));
        parts.extend(self.conclusions.iter().cloned());
        parts.join("\n")
    }

    fn overview(&self) -> String {
        let is_shown = |gap: &&GapSummary| !gap.measure.is_count();
        let measures = h5rmg::Measure::ALL.iter().filter(|measure| !measure.is_count());
        let header = say!("cli-overview-columns", measures = joined(measures, "; "));
        let rows = self.combinations.iter().map(|Entry { label, summary, .. }| {
            let counts = [
                summary.made.to_string(),
                summary.failed.to_string(),
                decimal(format!("{:.2}", summary.mean_attempts)),
            ];
            let worst =
                summary.gaps.iter().filter(is_shown).filter_map(|gap| Some(percent(gap.finished?.worst)));
            [label.clone()].into_iter().chain(counts).chain(worst).collect()
        });
        headed_table(&header, rows)
    }

    fn overview_of_games(&self) -> Option<String> {
        let row = |Entry { label, summary, .. }: &Entry| {
            let PlaySummary { gap, pacing, stuck, .. } = summary.play.as_ref()?;
            let gaps =
                gap.map_or(["-"; 3].map(str::to_owned), |gap| [gap.median, gap.p95, gap.worst].map(percent));
            let rest = [play::day(pacing.leaves_home), play::day(pacing.meeting_day), stuck.to_string()];
            Some([label.clone()].into_iter().chain(gaps).chain(rest).collect())
        };
        let rows: Vec<Vec<String>> = self.combinations.iter().filter_map(row).collect();
        let header = say!("cli-outcome-columns");
        (!rows.is_empty()).then(|| headed_table(&header, rows))
    }
}

impl Entry {
    fn text(&self) -> String {
        let Summary { made, failed, mean_attempts, most_attempts, .. } = self.summary;
        let mut lines = vec![say!(
            "cli-attempts",
            made,
            failed,
            mean = decimal(format!("{mean_attempts:.2}")),
            most_attempts
        )];
        let reasons: Vec<_> = self
            .summary
            .rejections
            .iter()
            .map(|it| format!("{} x {}", it.count, rejections::reason(&it.reason)))
            .collect();
        if !reasons.is_empty() {
            lines.push(say!("cli-rejected", reasons = reasons.join(", ")));
        }
        if !self.summary.gaps.is_empty() {
            let header = say!("cli-spread-columns");
            lines.extend(
                headed_table(&header, self.summary.gaps.iter().map(gap_row)).lines().map(str::to_owned),
            );
        }
        lines.extend(bias(&self.summary.bias));
        lines.extend(self.summary.play.iter().flat_map(games));
        let worst = self.summary.worst.iter().zip(&self.worst_commands);
        lines.extend(worst.map(|(worst, command)| {
            say!("cli-worst-seed", measure = worst.measure, gap = percent(worst.gap), command)
        }));
        lines.extend(self.failed_commands.iter().map(|command| say!("cli-failed-seed", command)));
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
    [&[gap.measure.worded(), print::limit(gap.measure, gap.limit)][..], &cells(gap.finished), &first].concat()
}

fn bias(biases: &[SideBias]) -> Vec<String> {
    let told = |bias: &SideBias| {
        let figures = decimal(format!("{:+.2}% +/- {:.2}%", bias.mean * 100.0, bias.margin * 100.0));
        say!("cli-bias", seats = numbers(&bias.seats), measure = bias.measure, figures)
    };
    let found: Vec<_> = biases
        .iter()
        .filter(|bias| bias.significant)
        .map(|bias| say!("cli-bias-found", bias = told(bias)))
        .collect();
    match biases.iter().max_by(|a, b| a.mean.abs().total_cmp(&b.mean.abs())) {
        None => vec![say!("cli-bias-unknown")],
        Some(largest) if largest.mean == 0.0 => vec![say!("cli-no-bias")],
        Some(largest) if found.is_empty() => {
            vec![say!("cli-slight-bias", bias = told(largest))]
        }
        Some(_) => found,
    }
}

fn games(summary: &PlaySummary) -> Vec<String> {
    let Pacing { leaves_home, meeting_day, level, army, .. } = summary.pacing;
    let mut lines = vec![say!(
        "cli-pacing",
        leaves_home = play::day(leaves_home),
        meeting = play::day(meeting_day),
        level = decimal(format!("{level:.1}")),
        army,
        week = summary.options.weeks,
        stuck = summary.stuck
    )];
    if let Some(Spread { median, p95, worst, .. }) = summary.gap {
        let [median, p95, worst] = [median, p95, worst].map(percent);
        let lead = |lead: &Lead| {
            let [share, low, high] =
                [lead.share, lead.low, lead.high].map(|it| format!("{:.0}%", 100.0 * it));
            say!("cli-lead", seats = numbers(&lead.seats), share, low, high)
        };
        lines.push(say!("cli-outcome-gap", median, p95, worst));
        lines.push(say!("cli-leads", leads = joined(summary.leads.iter().map(lead), ", ")));
    }
    lines
}
