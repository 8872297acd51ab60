//! The page about one map.

use askama::Template;
use h5rmg_audit::{Fault, Forcing, Gap, Measure, Prospects, Survey, Verdict};
use h5rmg_mechanics::{Catalogue, Map, Tile};

use super::figures::{data_url, grouped, grouped_or_none, percent};
use super::{STYLE, viewer, zones};
use crate::colour::{Rgb, of_seat};
use crate::picture::{DrawError, Painter, floor_names, sheet};
use crate::say;
use crate::wording::audit::{headline, meaning};
use crate::wording::{Worded, colour, names};

const SCRIPT: &str = include_str!("../../templates/viewer.js");

/// A gap's limit stands at this share of its bar, so that a gap past the limit has room to show.
const LIMIT_AT: f64 = 0.75;
/// The gap that fills the bar of a measure without a limit.
const FULL_FREE_GAP: f64 = 0.5;

#[derive(Template)]
#[template(path = "map.html")]
struct Page<'a> {
    name: String,
    facts: String,
    headline: String,
    map: &'a Map,
    verdict: &'a Verdict,
    prospects: &'a [Prospects],
    /// Each floor's name and picture.
    floors: Vec<(String, String)>,
    legend: String,
    gaps: Vec<GapRow<'a>>,
    /// A heading and its faults, for each list that has any.
    fault_lists: Vec<(String, &'a [Fault])>,
    graph: Option<String>,
    data: String,
}

struct GapRow<'a> {
    gap: &'a Gap,
    shown: String,
    limit: String,
    /// How much of the bar is filled, in percent.
    fill: f64,
    /// Each side's first seat, name and figure.
    sides: Vec<(usize, String, String)>,
}

/// A page with the map, its verdict and its survey, that needs no other file and no network.
pub fn map_page(
    map: &Map,
    catalogue: &Catalogue,
    verdict: &Verdict,
    survey: &Survey,
) -> Result<String, DrawError> {
    let mut painter = Painter::new(map, catalogue)?;
    let floors = floor_names().into_iter().take(map.floors.len()).enumerate();
    let floors = floors
        .map(|(floor, name)| Ok((name, data_url(&painter.floor_png(floor)?))))
        .collect::<Result<_, _>>()?;
    let fault_lists = [
        (say!("report-faults"), verdict.faults.as_slice()),
        (say!("report-unjudged"), &verdict.unjudged),
        (say!("report-doubts"), &verdict.doubts),
    ];
    let page = Page {
        name: sheet::title(map),
        facts: sheet::facts(map),
        headline: headline(verdict),
        map,
        verdict,
        prospects: &survey.players,
        floors,
        legend: data_url(&painter.legend_png()?),
        gaps: verdict.gaps.iter().map(|gap| gap_row(gap, &verdict.sides)).collect(),
        fault_lists: fault_lists.into_iter().filter(|(_, faults)| !faults.is_empty()).collect(),
        graph: zones::graph_svg(&verdict.graph),
        data: viewer::json(map, catalogue, &painter.marks, verdict, survey),
    };
    Ok(page.to_string())
}

fn gap_row<'a>(gap: &'a Gap, sides: &[Vec<usize>]) -> GapRow<'a> {
    let fill = match gap.limit {
        _ if gap.gap <= 0.0 => 0.0,
        Some(limit) => LIMIT_AT * gap.gap / limit,
        None if gap.measure.is_count() => 0.0,
        None => gap.gap / FULL_FREE_GAP,
    };
    let side = |(seats, &figure): (&Vec<usize>, _)| {
        Some((*seats.first()?, zones::side(seats), grouped_or_none(figure)))
    };
    GapRow {
        gap,
        shown: match (gap.measured, gap.measure.is_count()) {
            (false, _) => say!("not-measured"),
            (true, true) => gap.gap.to_string(),
            (true, false) => percent(gap.gap),
        },
        limit: match gap.limit {
            None => say!("report-no-limit"),
            Some(0.0) => say!("report-must-be-equal"),
            Some(limit) => say!("report-limit", limit = percent(limit)),
        },
        fill: libm::round(100.0 * fill.min(1.0)),
        sides: sides.iter().zip(&gap.figures).filter(|_| gap.measured).filter_map(side).collect(),
    }
}

/// For the template, which passes every argument by reference.
impl Page<'_> {
    fn colour(&self, seat: &usize) -> Rgb {
        of_seat(Some(*seat))
    }

    fn number(&self, number: &u64) -> String {
        grouped(*number)
    }

    /// A figure of a player's own ground, if anybody has any.
    fn owned(&self, figure: &u64) -> String {
        let is_measured = self.verdict.gap(Measure::Area).is_some_and(|gap| gap.measured);
        grouped_or_none(is_measured.then_some(*figure))
    }

    fn figure<T: Into<u64> + Copy>(&self, figure: &Option<T>) -> String {
        grouped_or_none(*figure)
    }

    fn week(&self, passage: &Forcing) -> String {
        passage.week.map_or_else(|| say!("never"), |week| week.to_string())
    }

    fn meaning(&self, measure: &Measure) -> String {
        meaning(*measure)
    }

    fn show(&self, tile: &Tile) -> String {
        say!("report-show-tile", tile)
    }

    fn colour_name(&self, seat: &usize) -> String {
        colour(*seat).worded()
    }

    /// The survey gives it as `20 Archer, 5 Griffin`.
    fn army(&self, english: &str) -> String {
        let stacks = english.split(", ").filter_map(|stack| stack.split_once(' '));
        names::army(stacks.map(|(count, creature)| (count.to_owned(), creature)))
    }
}
