//! The page about a batch of maps.

use askama::Template;

use super::figures::{data_url, grouped, percent};
use super::plots::{Axis, BiasPlot};
use super::{Batch, Combination, Distribution, GapSeries, STYLE};

#[derive(Template)]
#[template(path = "batch.html")]
struct Page<'a> {
    batch: &'a Batch,
    made: u64,
    failed: u64,
    charts: Vec<Chart<'a>>,
    bias_measures: Vec<&'a str>,
    /// Each combination's label, and its plot for each of `bias_measures`.
    biases: Vec<(&'a str, Vec<BiasPlot>)>,
}

/// One measure, with a row for each combination.
struct Chart<'a> {
    measure: &'a str,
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
pub fn batch_page(batch: &Batch) -> String {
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
    let page = Page {
        batch,
        made: all.iter().map(|combination| combination.made).sum(),
        failed: all.iter().map(|combination| combination.failed).sum(),
        charts: measures.into_iter().map(|measure| chart(measure, all)).collect(),
        biases: all.iter().map(|combination| (&*combination.label, plots(combination))).collect(),
        bias_measures,
    };
    page.to_string()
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

fn chart<'a>(measure: &'a str, combinations: &'a [Combination]) -> Chart<'a> {
    let measured = |combination: &'a Combination| {
        Some((&*combination.label, combination.gaps.iter().find(|series| series.measure == measure)?))
    };
    let all: Vec<(&str, &GapSeries)> = combinations.iter().filter_map(measured).collect();
    let ends = all.iter().flat_map(|(_, series)| {
        [series.finished.worst, series.first_attempts.worst, series.limit.unwrap_or(0.0)]
    });
    let axis = Axis::reaching(ends.fold(0.0, f64::max));
    let row = |(label, series): (&'a str, &GapSeries)| Row {
        label,
        finished: axis.histogram(&series.finished, series.limit),
        first_attempts: axis.histogram(&series.first_attempts, series.limit),
        limit: series
            .limit
            .map(|limit| (axis.place(limit), if limit == 0.0 { "equal".to_owned() } else { percent(limit) })),
        figures: figures(&series.finished)
            .into_iter()
            .zip(figures(&series.first_attempts))
            .map(Into::into)
            .collect(),
    };
    Chart { measure, ticks: axis.ticks(), rows: all.into_iter().map(row).collect() }
}

fn figures(distribution: &Distribution) -> [String; 3] {
    let shown =
        |gap| if distribution.counts.is_empty() { super::figures::NONE.to_owned() } else { percent(gap) };
    [distribution.median, distribution.percentile_95, distribution.worst].map(shown)
}

/// For the template, which passes every argument by reference.
impl Page<'_> {
    fn number(&self, number: &u64) -> String {
        grouped(*number)
    }

    fn picture(&self, png: &[u8]) -> String {
        data_url(png)
    }
}
