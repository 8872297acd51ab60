//! What a batch came to, as a page.

use h5rmg::batch::{Summary, Tally};
use h5rmg_output::wording::Worded;
use h5rmg_output::{report, say};

use super::combinations::Combination;
use super::summary::Results;
use crate::cli::print::percent;
use crate::cli::shell;

const WORST_MAPS_DRAWN: usize = 8;

/// A map to draw: how bad it is, its seed, and which gap it has.
type Candidate = (f64, u64, String, f64);

/// A combination's worst map in play, then its worst by the measures.
fn candidates(summary: Summary) -> impl Iterator<Item = Candidate> {
    let in_play = summary.play.and_then(|games| games.worst_seed.zip(games.gap));
    let others = summary.worst.into_iter().filter(move |it| in_play.is_none_or(|(seed, _)| seed != it.seed));
    let in_play = in_play.map(|(seed, gap)| (gap.worst, seed, say!("batch-outcome"), gap.worst));
    in_play.into_iter().chain(others.map(|it| (it.share_of_limit, it.seed, it.measure.worded(), it.gap)))
}

/// The worst maps are made again to be drawn, since keeping them all would take memory.
pub fn page(results: &Results, combinations: &[Combination], tallies: &[Tally]) -> anyhow::Result<String> {
    let pairs = || combinations.iter().zip(tallies);
    let ranked = pairs().flat_map(|(combination, tally)| {
        candidates(tally.summary()).enumerate().map(move |(rank, worst)| (rank, worst, combination))
    });
    // Each combination's worst goes before any combination's second worst.
    let mut ranked: Vec<(usize, Candidate, &Combination)> = ranked.collect();
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.0.total_cmp(&a.1.0)));
    let drawn = ranked.into_iter().take(WORST_MAPS_DRAWN).map(|(_, (_, seed, measure, gap), combination)| {
        Ok(report::WorstMap {
            caption: say!("cli-worst-caption", label = combination.label, measure, gap = percent(gap)),
            command: combination.command(seed),
            png: combination.recipe.make(seed, None)?.checked.thumbnail()?,
        })
    });
    let arguments = std::env::args_os().skip(1).map(|argument| shell::quoted(&argument.to_string_lossy()));
    Ok(report::batch_page(&report::Batch {
        command: arguments.fold("h5rmg".to_owned(), |command, argument| command + " " + &argument),
        conclusions: results.conclusions.clone(),
        combinations: pairs().map(|(combination, tally)| tally.plots(combination.label.clone())).collect(),
        skipped: results.skipped.iter().map(|it| (it.label.clone(), it.reason.clone())).collect(),
        worst: drawn.collect::<anyhow::Result<_>>()?,
    }))
}
