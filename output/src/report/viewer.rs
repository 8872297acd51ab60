//! The data that the map page's script works on. `templates/viewer.js` declares the same types.

use h5rmg_audit::{Survey, Verdict};
use h5rmg_mechanics::{Catalogue, DAY, Grid, Map, Tile};
use serde::Serialize;

use super::{tips, zones};
use crate::colour::of_orbit;
use crate::picture::marks::Mark;
use crate::say;

#[derive(Serialize)]
struct Data<'a> {
    size: usize,
    things: Vec<ViewedThing>,
    zones: Vec<ViewedZone>,
    overlays: Vec<Overlay>,
    faults: Vec<ViewedFault<'a>>,
    words: Words,
}

/// All that the script says.
#[derive(Serialize)]
struct Words {
    /// The key under each overlay.
    plain: String,
    zones: String,
    days: String,
    /// One for each floor.
    faults: Vec<String>,
    /// The tip for day 1, day 2 and so on.
    reached: Vec<String>,
}

impl Words {
    fn new(floors: usize, overlays: &[Overlay], faults: &[ViewedFault]) -> Self {
        let count = |floor| faults.iter().filter(|fault| usize::from(fault.tile.floor) == floor).count();
        let last_day = overlays.iter().flat_map(|overlay| overlay.day.iter().step_by(2)).max();
        Self {
            plain: say!("viewer-plain"),
            zones: say!(if overlays.is_empty() { "viewer-no-zones" } else { "viewer-zones" }),
            days: say!(if overlays.is_empty() { "viewer-no-days" } else { "viewer-days" }),
            faults: (0..floors).map(|floor| say!("viewer-faults", count = count(floor))).collect(),
            reached: (1..=last_day.copied().unwrap_or(0)).map(|day| say!("tip-reached", day)).collect(),
        }
    }
}

/// Something to point at. Lengths are in tiles.
#[derive(Serialize)]
struct ViewedThing {
    floor: u8,
    x: f32,
    y: f32,
    radius: f32,
    /// Its name, then what else there is to say.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct ViewedZone {
    orbit: Option<usize>,
    colour: String,
    text: String,
}

/// Each is a value and a length in turn, for the tiles row by row from the south. 0 stands for none.
#[derive(Serialize)]
struct Overlay {
    /// One more than the index into [`Data::zones`].
    zone: Vec<u32>,
    /// The day on which a hero from the nearest start gets there.
    day: Vec<u32>,
}

#[derive(Serialize)]
struct ViewedFault<'a> {
    #[serde(flatten)]
    tile: Tile,
    text: &'a str,
}

/// JSON that is safe inside a `script` element.
pub fn json(map: &Map, catalogue: &Catalogue, marks: &[Mark], verdict: &Verdict, survey: &Survey) -> String {
    let thing = |mark: &Mark| {
        let [x, y] = mark.centre;
        ViewedThing {
            floor: mark.object.tile.floor,
            x,
            y,
            radius: mark.symbol.side / 2.0,
            lines: tips::lines(mark, map, catalogue),
        }
    };
    let zone = |zone| ViewedZone {
        text: zones::describe(zone),
        orbit: zone.orbit,
        colour: of_orbit(zone.orbit).to_string(),
    };
    let overlays = survey.overlays.iter().map(|overlay| Overlay {
        zone: runs(&overlay.zone, |index| index + 1),
        day: runs(&overlay.walk, |points| points.div_ceil(DAY.0).max(1)),
    });
    let faults = verdict.faults.iter().chain(&verdict.doubts);
    let faults =
        Vec::from_iter(faults.filter_map(|fault| Some(ViewedFault { tile: fault.tile?, text: &fault.text })));
    let overlays = Vec::from_iter(overlays);
    let data = Data {
        size: map.size,
        things: marks.iter().map(thing).collect(),
        zones: verdict.graph.zones.iter().map(zone).collect(),
        words: Words::new(map.floors.len(), &overlays, &faults),
        overlays,
        faults,
    };
    serde_json::to_string(&data).unwrap_or_default().replace('<', "\\u003c")
}

fn runs(grid: &Grid<Option<u32>>, code: impl Fn(u32) -> u32) -> Vec<u32> {
    let codes: Vec<u32> = grid.values().iter().map(|value| value.map_or(0, &code)).collect();
    codes.chunk_by(|a, b| a == b).flat_map(|run| [run[0], run.len() as u32]).collect()
}
