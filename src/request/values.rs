//! Settings' values as people type them.

use std::fmt::Display;
use std::str::FromStr;

use h5rmg_mechanics::names::{UnknownName, fold};
use h5rmg_mechanics::settings::{Faction, MAX_PLAYERS, MIN_PLAYERS, SEAT_COLOURS, Size};

use super::Terrains;

/// A value, or what is wrong with the text.
pub(super) type Parsed<T> = Result<T, String>;

pub(super) fn choice<T: FromStr<Err = UnknownName>>(text: &str) -> Parsed<T> {
    text.parse().map_err(|error: UnknownName| error.to_string())
}

pub(super) fn players(text: &str) -> Parsed<usize> {
    let count = text.parse().ok().filter(|count| (MIN_PLAYERS..=MAX_PLAYERS).contains(count));
    count.ok_or_else(|| format!("a map has {MIN_PLAYERS} to {MAX_PLAYERS} players, not `{text}`"))
}

pub(super) fn size(text: &str) -> Parsed<Size> {
    let Ok(tiles) = text.parse::<usize>() else { return choice(text) };
    // The nearest size is a matter of numbers, not of spelling.
    let nearest =
        Size::ALL.iter().copied().min_by_key(|size| size.tiles().abs_diff(tiles)).unwrap_or_default();
    if nearest.tiles() == tiles {
        return Ok(nearest);
    }
    Err(format!("unknown size `{text}`; did you mean `{nearest}`? (choices: {})", joined(Size::ALL, ", ")))
}

pub(super) fn switch(text: &str) -> Parsed<bool> {
    match fold(text).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(format!("`{text}` is neither true nor false")),
    }
}

pub(super) fn teams(text: &str) -> Parsed<Vec<usize>> {
    let folded = fold(text).replace("vs", "v");
    if matches!(folded.as_str(), "" | "none" | "ffa") {
        return Ok(Vec::new());
    }
    let sizes: Option<Vec<usize>> = folded.split(['v', 'x']).map(|size| size.parse().ok()).collect();
    sizes
        .filter(|sizes| sizes.len() > 1)
        .ok_or_else(|| format!("`{text}` is no line-up of teams; write one such as 2v2, 1v2 or 2v2v2"))
}

pub(super) fn factions(text: &str) -> Parsed<Vec<Option<Faction>>> {
    let is_open = |name: &str| matches!(fold(name).as_str(), "random" | "lobby");
    if is_open(text) {
        return Ok(Vec::new());
    }
    let unknown = |name| {
        let names = Faction::ALL.iter().map(|faction| faction.name()).chain(["random"]);
        UnknownName::new("faction", name, names).to_string()
    };
    let faction =
        |name| if is_open(name) { Ok(None) } else { choice(name).map(Some).map_err(|_| unknown(name)) };
    items(text).map(faction).collect()
}

pub(super) fn terrains(text: &str) -> Parsed<Terrains> {
    match fold(text).as_str() {
        "native" => Ok(Terrains::Native),
        "grass" => Ok(Terrains::Each(Vec::new())),
        _ => items(text).map(choice).collect::<Parsed<_>>().map(Terrains::Each),
    }
}

/// People count seats from 1, or name their colours.
pub(super) fn seats(text: &str) -> Parsed<Vec<usize>> {
    let seat = |name: &str| {
        let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let seat = by_number.or_else(|| SEAT_COLOURS.iter().position(|&colour| colour == fold(name)));
        seat.filter(|&seat| seat < MAX_PLAYERS).ok_or_else(|| {
            format!("`{name}` is no seat; seats are 1 to {MAX_PLAYERS}, or {}", SEAT_COLOURS.join(", "))
        })
    };
    items(text).map(seat).collect()
}

/// The items of a list, which `none` leaves empty.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.eq_ignore_ascii_case("none") { "" } else { text };
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
