//! The kinds of value that settings take, and how people type each.

use std::fmt::Display;
use std::str::FromStr;

use h5rmg_mechanics::names::{UnknownName, fold};
use h5rmg_mechanics::settings::{Faction, MAX_PLAYERS, MIN_PLAYERS, SEAT_COLOURS, SettingProblem, Size};

use super::Terrains;

pub(super) type Parsed<T> = Result<T, SettingProblem>;

/// What flags, presets and forms need to know of a kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Switch,
    /// One of a few names.
    Choice,
    /// Items with commas between them.
    List,
    Text,
}

/// What the table of settings names as a row's `kind`. `T` is the value's type in a request.
pub(crate) trait Kind<T> {
    const SHAPE: Shape;

    fn parse(text: &str) -> Parsed<T>;

    /// The text that parses as the value.
    fn text(value: &T) -> String;

    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

/// An enum that `choices!` declares.
pub(crate) trait Named: Copy + PartialEq + FromStr<Err = UnknownName> + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;
}

pub(crate) struct Switch;

impl Kind<bool> for Switch {
    const SHAPE: Shape = Shape::Switch;

    fn parse(text: &str) -> Parsed<bool> {
        match fold(text).as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(SettingProblem::NoSwitch { given: text.to_owned() }),
        }
    }

    fn text(is_on: &bool) -> String {
        is_on.to_string()
    }
}

pub(crate) struct Choice;

impl<T: Named> Kind<T> for Choice {
    const SHAPE: Shape = Shape::Choice;

    fn parse(text: &str) -> Parsed<T> {
        Ok(text.parse()?)
    }

    fn text(choice: &T) -> String {
        choice.name().to_owned()
    }

    fn choices() -> Vec<&'static str> {
        T::ALL.iter().map(|choice| choice.name()).collect()
    }
}

pub(crate) struct PlayerCount;

impl Kind<usize> for PlayerCount {
    const SHAPE: Shape = Shape::Choice;

    fn parse(text: &str) -> Parsed<usize> {
        let count = text.parse().ok().filter(|count| (MIN_PLAYERS..=MAX_PLAYERS).contains(count));
        count.ok_or_else(|| SettingProblem::NoPlayerCount { given: text.to_owned() })
    }

    fn text(players: &usize) -> String {
        players.to_string()
    }

    fn choices() -> Vec<&'static str> {
        vec!["2", "3", "4", "5", "6", "7", "8"]
    }
}

pub(crate) struct MapSize;

impl Kind<Size> for MapSize {
    const SHAPE: Shape = Shape::Choice;

    fn parse(text: &str) -> Parsed<Size> {
        let Ok(tiles) = text.parse::<usize>() else { return Ok(text.parse()?) };
        // The nearest size is a matter of numbers, not of spelling.
        let nearest =
            Size::ALL.iter().copied().min_by_key(|size| size.tiles().abs_diff(tiles)).unwrap_or_default();
        if nearest.tiles() == tiles {
            return Ok(nearest);
        }
        Err(SettingProblem::NoSize { given: text.to_owned(), nearest })
    }

    fn text(size: &Size) -> String {
        size.to_string()
    }

    fn choices() -> Vec<&'static str> {
        Size::ALL.iter().map(|size| size.name()).collect()
    }
}

pub(crate) struct TemplateName;

impl Kind<String> for TemplateName {
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<String> {
        Ok(text.to_owned())
    }

    fn text(name: &String) -> String {
        name.clone()
    }
}

pub(crate) struct LineUp;

impl Kind<Vec<usize>> for LineUp {
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<Vec<usize>> {
        let folded = fold(text).replace("vs", "v");
        if matches!(folded.as_str(), "" | "none" | "ffa") {
            return Ok(Vec::new());
        }
        let sizes: Option<Vec<usize>> = folded.split(['v', 'x']).map(|size| size.parse().ok()).collect();
        sizes
            .filter(|sizes| sizes.len() > 1)
            .ok_or_else(|| SettingProblem::NoLineUp { given: text.to_owned() })
    }

    fn text(teams: &Vec<usize>) -> String {
        joined(teams, "v", "none")
    }
}

pub(crate) struct FactionList;

impl Kind<Vec<Option<Faction>>> for FactionList {
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<Vec<Option<Faction>>> {
        let is_open = |name: &str| matches!(fold(name).as_str(), "random" | "lobby");
        if is_open(text) {
            return Ok(Vec::new());
        }
        let unknown = |error: UnknownName| {
            let names = Faction::ALL.iter().map(|faction| faction.name()).chain(["random"]);
            UnknownName::new(error.what, &error.given, names).into()
        };
        items(text)
            .map(|name| if is_open(name) { Ok(None) } else { name.parse().map(Some).map_err(unknown) })
            .collect()
    }

    fn text(picks: &Vec<Option<Faction>>) -> String {
        joined(picks.iter().map(|pick| pick.map_or("random", Faction::name)), ",", "lobby")
    }
}

pub(crate) struct TerrainList;

impl Kind<Terrains> for TerrainList {
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<Terrains> {
        Ok(match fold(text).as_str() {
            "native" => Terrains::Native,
            "grass" => Terrains::Each(Vec::new()),
            _ => Terrains::Each(items(text).map(str::parse).collect::<Result<_, _>>()?),
        })
    }

    fn text(terrains: &Terrains) -> String {
        match terrains {
            Terrains::Native => "native".to_owned(),
            Terrains::Each(terrains) => joined(terrains, ",", "grass"),
        }
    }
}

/// People count seats from 1, or name their colours.
pub(crate) struct SeatList;

impl Kind<Vec<usize>> for SeatList {
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<Vec<usize>> {
        let seat = |name: &str| {
            let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let seat = by_number.or_else(|| SEAT_COLOURS.iter().position(|&colour| colour == fold(name)));
            seat.filter(|&seat| seat < MAX_PLAYERS)
                .ok_or_else(|| SettingProblem::NoSeat { given: name.to_owned() })
        };
        items(text).map(seat).collect()
    }

    fn text(seats: &Vec<usize>) -> String {
        joined(seats.iter().map(|seat| seat.saturating_add(1)), ",", "none")
    }
}

pub(crate) struct BanList;

impl Kind<Vec<String>> for BanList {
    const SHAPE: Shape = Shape::List;

    fn parse(text: &str) -> Parsed<Vec<String>> {
        Ok(items(text).map(str::to_owned).collect())
    }

    fn text(names: &Vec<String>) -> String {
        joined(names, ",", "none")
    }
}

/// The items of a list, which `none` leaves empty.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.eq_ignore_ascii_case("none") { "" } else { text };
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str, if_empty: &str) -> String {
    let list = items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between);
    if list.is_empty() { if_empty.to_owned() } else { list }
}
