//! The page about the games on one map: how the seats grow, and a replay.

use std::collections::BTreeMap;

use askama::Template;
use h5rmg_audit::play::{Footstep, Played, PlayedSeat, Replay, Trail, Week};
use h5rmg_mechanics::{Catalogue, Map, Tile};

use super::STYLE;
use super::figures::{brief, data_url, grouped, grouped_or_none, percent};
use crate::colour::{Rgb, of_seat};
use crate::picture::{DrawError, Painter, floor_names, sheet};
use crate::wording::{Worded, play as wording};
use crate::{phrase, say};

const SCRIPT: &str = include_str!("../../templates/replay.js");

/// The corners of a plot's lines, in its box of 320 by 170.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 308.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 146.0;
const GRID_LINES: f64 = 4.0;
const MOST_WEEK_TICKS: usize = 13;

#[derive(Template)]
#[template(path = "play.html")]
struct Page<'a> {
    name: String,
    facts: String,
    played: &'a Played,
    replay: &'a Replay,
    size: usize,
    days: u32,
    floors: Vec<Floor>,
    plots: Vec<Plot>,
    week_ticks: Vec<(f64, u32)>,
}

struct Floor {
    name: String,
    picture: String,
    marches: Vec<March>,
}

/// One hero's day on one floor. Places are in tiles from the north-west corner.
struct March {
    day: u32,
    colour: Rgb,
    is_scout: bool,
    path: String,
    fights: Vec<[i32; 2]>,
    /// Where he spends the night.
    camp: Option<[i32; 2]>,
}

struct Plot {
    title: String,
    meaning: String,
    /// Each line's height and label.
    grid: Vec<(f64, String)>,
    /// Each seat's colour and points.
    lines: Vec<(Rgb, Vec<[f64; 2]>)>,
}

/// A page that needs no other file and no network.
pub fn play_page(
    map: &Map,
    catalogue: &Catalogue,
    played: &Played,
    replay: &Replay,
) -> Result<String, DrawError> {
    let (mut painter, weeks) = (Painter::new(map, catalogue)?, played.options.weeks);
    let floor = |(floor, name): (usize, String)| {
        let marches = replay.trails.iter().flat_map(|trail| marches(trail, floor as u8, map.size, 7 * weeks));
        Ok(Floor { name, picture: data_url(&painter.floor_png(floor)?), marches: marches.collect() })
    };
    let seats = &played.seats;
    let ticks = (1..=weeks).step_by((weeks as usize).div_ceil(MOST_WEEK_TICKS));
    let page = Page {
        name: sheet::title(map),
        facts: sheet::facts(map),
        played,
        replay,
        size: map.size,
        days: 7 * weeks,
        floors: floor_names()
            .into_iter()
            .take(map.floors.len())
            .enumerate()
            .map(floor)
            .collect::<Result<_, _>>()?,
        plots: vec![
            plot("plot-strength", seats, |it| it.strength as f64),
            plot("plot-army", seats, |it| it.army as f64),
            plot("plot-level", seats, |it| it.level),
            plot("plot-income", seats, |it| it.income as f64),
            plot("plot-mines", seats, |it| it.mines),
            plot("plot-towns", seats, |it| it.towns),
        ],
        week_ticks: ticks.map(|week| (across(week, weeks), week)).collect(),
    };
    Ok(page.to_string())
}

fn marches(trail: &Trail, floor: u8, size: usize, days: u32) -> Vec<March> {
    let place = |tile: Tile| [tile.x, size as i32 - 1 - tile.y];
    let (colour, is_scout) = (of_seat(Some(trail.seat)), trail.is_scout);
    let blank = |day| March { day, colour, is_scout, path: String::new(), fights: Vec::new(), camp: None };
    let mut marches = BTreeMap::new();
    for (last, &Footstep { tile, day, is_fight }) in trail.steps.iter().zip(trail.steps.iter().skip(1)) {
        let ([from_x, from_y], [x, y]) = (place(last.tile), place(tile));
        if tile.floor == floor {
            let march = marches.entry(day).or_insert_with(|| blank(day));
            if last.tile.floor == floor && (x - from_x).abs().max((y - from_y).abs()) <= 2 {
                march.path += &format!("M{from_x} {from_y}L{x} {y}");
            }
            march.fights.extend(is_fight.then_some([x, y]));
        }
    }
    for day in 1..=days {
        if let Some(last) = trail.steps.iter().rfind(|it| it.day <= day).filter(|it| it.tile.floor == floor) {
            marches.entry(day).or_insert_with(|| blank(day)).camp = Some(place(last.tile));
        }
    }
    marches.into_values().collect()
}

fn across(week: u32, weeks: u32) -> f64 {
    libm::round(LEFT + (RIGHT - LEFT) * f64::from(week - 1) / f64::from(weeks.max(2) - 1))
}

fn plot(message: &'static str, seats: &[PlayedSeat], figure: fn(&Week) -> f64) -> Plot {
    let most = seats.iter().flat_map(|seat| &seat.weeks).map(figure).fold(1.0, f64::max);
    let decade = libm::pow(10.0, libm::floor(libm::log10(most / GRID_LINES))).max(1.0);
    let steps = [1.0, 2.0, 5.0].map(|times| times * decade);
    let step = steps.into_iter().find(|step| step * GRID_LINES >= most).unwrap_or(10.0 * decade);
    let lines = libm::ceil(most / step);
    let up = |value: f64| libm::round(10.0 * (BOTTOM - (BOTTOM - TOP) * value / (lines * step))) / 10.0;
    let line = |seat: &PlayedSeat| {
        let point = |week: &Week| [across(week.week, seat.weeks.len() as u32), up(figure(week))];
        (of_seat(Some(seat.seat)), seat.weeks.iter().map(point).collect())
    };
    let grid = (0..=lines as u64).map(|n| (up(n as f64 * step), brief(n * step as u64)));
    let (title, meaning) = (say!(message), phrase!(message).form("meaning"));
    Plot { title, meaning, grid: grid.collect(), lines: seats.iter().map(line).collect() }
}

/// For the template, which passes every argument by reference.
impl Page<'_> {
    fn colour(&self, seat: &usize) -> Rgb {
        of_seat(Some(*seat))
    }

    fn player(&self, seat: &usize) -> String {
        say!("report-numbered-player", number = seat + 1)
    }

    fn number(&self, number: &u64) -> String {
        grouped(*number)
    }

    fn day(&self, day: &Option<u32>) -> String {
        grouped_or_none(*day)
    }

    fn share(&self, share: &f64) -> String {
        percent(*share)
    }

    /// The headline, the terms, the meeting and the caveat.
    fn sentences(&self) -> [String; 4] {
        let played = self.played;
        [wording::headline(played), wording::terms(played), wording::meeting(played), wording::caveat()]
    }
}
