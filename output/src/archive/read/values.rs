//! What is in a field, and whether it is spelt as the game's editors spell it.

use std::borrow::Cow;
use std::f64::consts::FRAC_PI_2;

use h5rmg_mechanics::map::{Courage, Mood};
use h5rmg_mechanics::settings::{Bonus, Faction};

use super::document::Element;
use crate::archive::schema::Form;
use crate::archive::spelling::{NO_PLAYER, PLAYERS, SOURCES, Spelled, UPGRADES};

/// In quarter turns. Nearer than this to halfway, the game's rounding may differ from h5rmg's.
const TURN_MARGIN: f64 = 1e-4;
/// Beyond this many radians, the game's floats are coarser than that margin.
const LARGEST_ANGLE: f64 = 100.0;

/// Every href and text in an element as it is written, parted by spaces.
pub fn content(element: Element<'_>) -> Cow<'_, str> {
    if element.is_bare() {
        return element.raw_text().into();
    }
    let values = element.descendants().flat_map(|it| [it.attribute("href"), Some(it.raw_text().into())]);
    Vec::from_iter(values.flatten().filter(|value| !value.is_empty())).join(" ").into()
}

/// Whether there is only one way to read a value of this type of the schema's.
pub fn is_plain(element: Element, kind: &str, form: Form) -> bool {
    if kind.starts_with('&') || kind == "file" {
        // An empty item may make the game's list of heroes one that allows nobody.
        return kind != "&AdvMapHeroShared" || element.attribute("href").is_some();
    }
    let text = element.raw_text();
    element.is_bare()
        && match kind {
            "bool" => matches!(text, "true" | "false"),
            "int" => is_count(text),
            "float" => text.parse().is_ok_and(|number| has_form(number, form)) && !text.contains('+'),
            "PlayerID" => text == NO_PLAYER || PLAYERS.contains(&text),
            "MonsterMood" => Mood::from_word(text).is_some(),
            "MonsterCourage" => Courage::from_word(text).is_some(),
            "PlayerBonus" => Bonus::from_word(text).is_some(),
            "TownType" => Faction::from_word(text).is_some(),
            "TownBuildingUpgrade" => UPGRADES.contains(&text),
            "RandomSource" => SOURCES.contains(&text),
            // An id, which the audit looks up.
            _ => {
                text.starts_with(|c: char| c.is_ascii_uppercase())
                    && text.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
            }
        }
}

/// No sign, no leading zero, and within the game's integers.
fn is_count(text: &str) -> bool {
    text == "0" || (text.starts_with(|c| matches!(c, '1'..='9')) && text.parse::<i32>().is_ok())
}

fn has_form(number: f64, form: Form) -> bool {
    match form {
        Form::Whole => number == libm::floor(number),
        Form::Turn => {
            let turns = number / FRAC_PI_2;
            number.abs() < LARGEST_ANGLE && (turns - libm::floor(turns) - 0.5).abs() > TURN_MARGIN
        }
        Form::Any | Form::Seats | Form::Slots(_) => true,
    }
}
