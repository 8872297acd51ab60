//! The page about a batch of maps.

use askama::Template;
use h5rmg_audit::Measure;

use super::figures::{data_url, grouped, grouped_or_none, percent};
use super::plots::{Axis, BiasPlot};
use super::{Batch, Combination, Distribution, Games, GapSeries, Lead, STYLE};
use crate::colour::{Rgb, of_seat};
use crate::wording::{Worded, decimal, rejections};
use crate::{phrase, say};

/// The chart of the games, beside those of the measures.
const OUTCOME: &str = "outcome";

#[derive(Template)]
#[template(path = "batch.html")]
struct Page<'a> {
    batch: &'a Batch,
    made: u64,
    failed: u64,
    charts: Vec<Chart<'a>>,
    /// Each played combination's label and games.
    games: Vec<(&'a str, &'a Games)>,
    bias_measures: Vec<&'a str>,
    /// Each combination's label, and its plot for each of `bias_measures`.
    biases: Vec<(&'a str, Vec<BiasPlot>)>,
}

/// One measure, with a row for each combination.
struct Chart<'a> {
    measure: &'a str,
    meaning: &'a str,
    has_first_attempts: bool,
    has_limit: bool,
    ticks: Vec<(f64, String)>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    label: &'a str,
    finished: String,
    first_attempts: String,
    /// Its place on the axis, and its label.
    limit: Option<(f64, String)>,
    /// The median, the 95th percentile and the worst, each of finished maps and of first attempts.
    figures: Vec<[String; 2]>,
}

/// A page of plots that needs no other file, no network and no script.
pub fn batch_page<'a>(batch: &'a Batch) -> String {
    let all = &batch.combinations;
    let measures =
        distinct(all.iter().flat_map(|combination| &combination.gaps).map(|series| &*series.measure));
    let bias_measures =
        distinct(all.iter().flat_map(|combination| &combination.seats).map(|seat| &*seat.measure));
    let plots = |combination: &Combination| {
        let seats = |measure: &str| {
            combination.seats.iter().filter(|seat| seat.measure == measure).collect::<Vec<_>>()
        };
        bias_measures.iter().map(|measure| BiasPlot::of(&seats(measure))).collect()
    };
    let games: Vec<(&str, &Games)> =
        all.iter().filter_map(|it| Some((&*it.label, it.games.as_ref()?))).collect();
    let outcome = |&(label, games): &(&'a str, &Games)| {
        let meaning = phrase!("batch-outcome").form("meaning");
        (
            label,
            GapSeries {
                measure: OUTCOME.to_owned(),
                meaning,
                finished: games.gaps.clone(),
                ..GapSeries::default()
            },
        )
    };
    let outcomes: Vec<(&str, GapSeries)> = games.iter().map(outcome).collect();
    let measured = |measure: &str| {
        let series = |it: &'a Combination| {
            Some((&*it.label, it.gaps.iter().find(|series| series.measure == measure)?))
        };
        chart(all.iter().filter_map(series).collect())
    };
    let outcome_chart = chart(outcomes.iter().map(|(label, series)| (*label, series)).collect());
    let page = Page {
        batch,
        made: all.iter().map(|combination| combination.made).sum(),
        failed: all.iter().map(|combination| combination.failed).sum(),
        charts: outcome_chart.into_iter().chain(measures.into_iter().filter_map(measured)).collect(),
        games,
        biases: all.iter().map(|combination| (&*combination.label, plots(combination))).collect(),
        bias_measures,
    };
    page.to_string()
}

fn title(measure: &str) -> String {
    match measure.parse::<Measure>() {
        Ok(measure) => measure.worded(),
        Err(_) if measure == OUTCOME => say!("batch-outcome"),
        Err(_) => measure.to_owned(),
    }
}

/// In the order of first appearance.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) {
            seen.push(name);
        }
    }
    seen
}

/// One measure's series, each with its combination's label. `None` if there are none.
fn chart<'a>(all: Vec<(&'a str, &'a GapSeries)>) -> Option<Chart<'a>> {
    let &(_, GapSeries { measure, meaning, is_count, .. }) = all.first()?;
    let ends = all.iter().flat_map(|(_, series)| {
        [series.finished.worst, series.first_attempts.worst, series.limit.unwrap_or(0.0)]
    });
    let axis = Axis::reaching(ends.fold(0.0, f64::max), *is_count);
    let row = |(label, series): (&'a str, &GapSeries)| Row {
        label,
        finished: axis.histogram(&series.finished, series.limit),
        first_attempts: axis.histogram(&series.first_attempts, series.limit),
        limit: series
            .limit
            .map(|limit| (axis.place(limit), if limit == 0.0 { say!("equal") } else { axis.label(limit) })),
        figures: figures(&series.finished, axis)
            .into_iter()
            .zip(figures(&series.first_attempts, axis))
            .map(Into::into)
            .collect(),
    };
    Some(Chart {
        measure,
        meaning,
        has_first_attempts: all.iter().any(|(_, series)| !series.first_attempts.counts.is_empty()),
        has_limit: all.iter().any(|(_, series)| series.limit.is_some()),
        ticks: axis.ticks(),
        rows: all.into_iter().map(row).collect(),
    })
}

fn figures(distribution: &Distribution, axis: Axis) -> [String; 3] {
    let shown =
        |gap| if distribution.counts.is_empty() { super::figures::NONE.to_owned() } else { axis.label(gap) };
    [distribution.median, distribution.percentile_95, distribution.worst].map(shown)
}

/// For the template, which passes every argument by reference.
impl Page<'_> {
    fn number(&self, number: &u64) -> String {
        grouped(*number)
    }

    fn day(&self, day: &Option<u32>) -> String {
        grouped_or_none(*day)
    }

    /// Those that the plots of bias show.
    fn seats(&self) -> Vec<(usize, Rgb)> {
        let count = self.batch.combinations.iter().flat_map(|it| &it.seats).map(|it| it.seat + 1).max();
        (0..count.unwrap_or(0)).map(|seat| (seat, of_seat(Some(seat)))).collect()
    }

    /// A side's name, and its colour.
    fn side(&self, lead: &Lead) -> (String, Rgb) {
        (super::zones::side(&lead.seats), of_seat(lead.seats.first().copied()))
    }

    /// The share, the interval's ends, and its width.
    fn shares(&self, lead: &Lead) -> [String; 4] {
        let [low, high] = lead.interval;
        [lead.share, low, high, high - low].map(|share| percent(libm::round(100.0 * share) / 100.0))
    }

    fn picture(&self, png: &[u8]) -> String {
        data_url(png)
    }
}
