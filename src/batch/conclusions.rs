//! What a whole batch shows: which settings matter, whether a seat is favoured, and which seed to look at.

use std::collections::{BTreeMap, BTreeSet};

use h5rmg_output::wording::Worded;
use h5rmg_output::wording::batch::{Conclusion, Difference, Figure};

use super::Tally;
use super::moments::{FALSE_ALARM, FEWEST_MAPS, Moments, student_t};
use crate::{Request, Setting};

const MOST_FAVOURED_TOLD: usize = 4;
/// A difference below this is rounding, however steady it is.
const NEGLIGIBLE: f64 = 1e-9;

/// One combination of a batch. It serves the command line, and may change.
pub struct Run<'a> {
    pub label: &'a str,
    pub settings: &'a Request,
    pub tally: &'a Tally,
    /// The command that makes a seed's map.
    pub command: Box<dyn Fn(u64) -> String + 'a>,
}

/// Whole sentences. Each question's tests hold together with 95%, however many combinations there are.
pub fn conclusions(runs: &[Run], varied: &[Setting]) -> Vec<String> {
    let mut all = Vec::new();
    if let [run] = runs {
        let gap = run.tally.games.summary(1).and_then(|games| games.gap);
        all.extend(gap.map(|gap| Conclusion::Outcome { median: gap.median, p95: gap.p95 }));
    }
    if runs.iter().all(|run| run.tally.made < FEWEST_MAPS) {
        all.push(Conclusion::TooFewMaps);
    } else {
        all.extend(varied.iter().filter_map(|&setting| effect(setting, runs, varied)));
        all.extend(favoured(runs));
    }
    all.extend(seeds(runs));
    all.iter().map(Worded::worded).collect()
}

/// Compares a setting's values where the other settings are the same. `None` if it came to one value.
fn effect(setting: Setting, runs: &[Run], varied: &[Setting]) -> Option<Conclusion> {
    let mut groups: BTreeMap<Vec<Option<String>>, BTreeMap<String, &Tally>> = BTreeMap::new();
    for run in runs {
        let others = varied.iter().filter(|&&other| other != setting).map(|&other| run.settings.get(other));
        groups.entry(others.collect()).or_default().insert(run.settings.get(setting)?, run.tally);
    }
    let values: BTreeSet<&String> = groups.values().flat_map(BTreeMap::keys).collect();
    let figures: BTreeSet<Figure> = runs.iter().flat_map(|run| run.tally.figures.keys().copied()).collect();
    let pairs = values.len() * values.len().checked_sub(1).filter(|&others| others > 0)? / 2;
    let tail = FALSE_ALARM / (varied.len() * figures.len() * pairs) as f64;
    let is_played = figures.contains(&Figure::OutcomeGap);
    let (mut differences, mut is_compared) = (Vec::new(), false);
    for figure in figures {
        let row = |group: &BTreeMap<String, &Tally>| -> Option<Vec<Moments>> {
            let moments = values.iter().map(|&value| group.get(value)?.figures.get(&figure).copied());
            moments.map(|it| it.filter(|it| it.count >= FEWEST_MAPS)).collect()
        };
        let rows: Vec<Vec<Moments>> = groups.values().filter_map(row).collect();
        is_compared |= !rows.is_empty();
        differences.extend(difference(figure, &values, &rows, tail));
    }
    let setting = setting.name();
    Some(match (is_compared, differences.is_empty()) {
        (false, _) => Conclusion::NotComparable { setting },
        (true, true) => Conclusion::NoDifference { setting },
        (true, false) => Conclusion::Differs { setting, differences, is_played },
    })
}

/// Each row has the figure under every value. The rows share their seeds, so their errors are taken to add up
/// in full, and never to cancel.
fn difference(
    figure: Figure,
    values: &BTreeSet<&String>,
    rows: &[Vec<Moments>],
    tail: f64,
) -> Option<Difference> {
    let width = student_t(tail, rows.iter().flatten().map(|it| it.count).min()? - 1);
    let estimate = |(place, &value): (usize, &&String)| {
        let over_rows =
            |of: fn(Moments) -> f64| rows.iter().map(|row| of(row[place])).sum::<f64>() / rows.len() as f64;
        (value.clone(), over_rows(|it| it.mean), over_rows(Moments::standard_error))
    };
    let mut estimates: Vec<(String, f64, f64)> = values.iter().enumerate().map(estimate).collect();
    estimates.sort_by(|a, b| a.1.total_cmp(&b.1));
    let differ = |low: usize, high: usize| {
        let ((_, low, low_error), (_, high, high_error)) = (&estimates[low], &estimates[high]);
        high - low > (width * (low_error * low_error + high_error * high_error).sqrt()).max(NEGLIGIBLE)
    };
    let last = estimates.len() - 1;
    differ(0, last).then(|| Difference {
        figure,
        means: estimates.iter().map(|(value, mean, _)| (value.clone(), *mean)).collect(),
        unclear: (0..last).filter(|&place| !differ(place, place + 1)).collect(),
    })
}

/// For each combination, a side that leads too often or too seldom, or else the largest bias by a measure.
pub(crate) fn favoured(runs: &[Run]) -> Vec<Conclusion> {
    let is_played = runs.iter().any(|run| run.tally.games.summary(1).is_some());
    let tests = runs.len() * (1 + usize::from(is_played));
    let in_play = |run: &Run| {
        let leads = run.tally.games.summary(tests)?.leads;
        let even_share = 1.0 / leads.len() as f64;
        let lead =
            leads.into_iter().filter(|it| it.significant).max_by(|a, b| a.share.total_cmp(&b.share))?;
        let faction = run.tally.games.faction_of(&lead.seats);
        Some(Conclusion::Leads {
            label: run.label.to_owned(),
            seats: lead.seats,
            faction,
            share: lead.share,
            even_share,
        })
    };
    let by_measure = |run: &Run| {
        let biases = run.tally.deviations.biases(tests).into_iter().filter(|it| it.significant);
        let bias = biases.max_by(|a, b| a.mean.abs().total_cmp(&b.mean.abs()))?;
        Some(Conclusion::Biased {
            label: run.label.to_owned(),
            seats: bias.seats,
            measure: bias.measure,
            mean: bias.mean,
        })
    };
    let mut found: Vec<Conclusion> =
        runs.iter().filter_map(|run| in_play(run).or_else(|| by_measure(run))).collect();
    match found.len() {
        0 => found.push(Conclusion::NoSeatFavoured { is_played }),
        1..=MOST_FAVOURED_TOLD => {}
        count => {
            found.truncate(MOST_FAVOURED_TOLD);
            found.push(Conclusion::MoreFavoured(count - MOST_FAVOURED_TOLD));
        }
    }
    found
}

fn seeds(runs: &[Run]) -> Vec<Conclusion> {
    let summaries: Vec<_> = runs.iter().map(|run| (run.tally.summary(), &run.command)).collect();
    let games = || summaries.iter().filter_map(|(summary, command)| Some((summary.play.as_ref()?, command)));
    let failed =
        summaries.iter().find_map(|(summary, command)| Some(command(*summary.failed_seeds.first()?)));
    let failed = failed
        .map(|command| Conclusion::Failed { seeds: summaries.iter().map(|it| it.0.failed).sum(), command });
    let stuck = games().find_map(|(games, command)| Some(command(games.stuck_seed?)));
    let stuck = stuck.map(|command| Conclusion::Stuck { maps: games().map(|it| it.0.stuck).sum(), command });

    let in_play = games().filter_map(|(games, command)| {
        let (seed, gap) = (games.worst_seed?, games.gap?.worst);
        Some((gap, Conclusion::LookAt { seed, figure: Figure::OutcomeGap, gap, command: command(seed) }))
    });
    let by_measure = summaries.iter().filter_map(|(summary, command)| {
        let worst = summary.worst.first()?;
        let (seed, figure) = (worst.seed, Figure::Gap(worst.measure));
        Some((
            worst.share_of_limit,
            Conclusion::LookAt { seed, figure, gap: worst.gap, command: command(seed) },
        ))
    });
    let order = |a: &(f64, Conclusion), b: &(f64, Conclusion)| a.0.total_cmp(&b.0);
    let worst = in_play.max_by(order).or_else(|| by_measure.max_by(order)).map(|(_, conclusion)| conclusion);
    let found: Vec<Conclusion> = [failed, stuck, worst].into_iter().flatten().collect();
    if found.is_empty() { vec![Conclusion::NothingStandsOut] } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(mean: f64) -> Moments {
        let mut moments = Moments::default();
        (0..40).for_each(|map| moments.add(mean + f64::from(map * 37 % 11) - 5.0));
        moments
    }

    #[test]
    fn a_wide_step_is_told_from_chance_and_a_narrow_one_is_not() {
        let names = ["a", "b", "c"].map(str::to_owned);
        let found = |means: [f64; 3]| {
            difference(Figure::Attempts, &names.iter().collect(), &[means.map(around).to_vec()], FALSE_ALARM)
        };
        assert_eq!(found([10.0, 10.5, 11.0]), None);
        let Difference { means, unclear, .. } = found([20.0, 10.0, 10.5]).unwrap();
        assert_eq!((&*means[0].0, &*means[2].0, unclear), ("b", "a", vec![0]));
    }
}
