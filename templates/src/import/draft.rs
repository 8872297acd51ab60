//! What both importers gather from a file, in the file's own terms.

use std::collections::{BTreeMap, BTreeSet};

use super::xml::{Element, Value};
use crate::problem::Problem;
use crate::template::Zone;
use crate::text::one_line;

/// More of one kind of mine or dwelling than this is a slip of the pen.
const MOST_OF_A_KIND: usize = 10;
/// Keeps sums finite. The largest real figure is about a million.
const LARGEST_NUMBER: f64 = 1e12;
const LONGEST_QUOTE: usize = 40;

#[derive(Default)]
pub(super) struct Draft {
    pub name: String,
    /// The format's name, for the description.
    pub source: &'static str,
    pub most_players: Option<usize>,
    pub zones: Vec<DraftZone>,
    pub links: Vec<DraftLink>,
    /// Whether a pair of zones that is listed twice gets two passages.
    pub has_parallel_links: bool,
    /// What the file says that a template cannot.
    pub dropped: BTreeSet<String>,
    pub notes: Vec<String>,
    pub problems: Vec<Problem>,
}

pub(super) struct DraftZone {
    /// Its size is still in the file's unit, and its richness is not set.
    pub zone: Zone,
    pub line: usize,
    /// All that it holds, in the file's unit.
    pub worth: f64,
    /// The figures that its worth is made of, to name where twins differ.
    pub figures: BTreeMap<String, f64>,
}

pub(super) struct DraftLink {
    pub ends: [String; 2],
    pub guard: f64,
    pub line: usize,
}

impl Draft {
    fn refuse(&mut self, value: Value, wanted: &str) {
        let message = format!("`{}` cannot be `{}`", value.name, one_line(value.text, LONGEST_QUOTE));
        self.problems.push(Problem::new(value.line, message, format!("write {wanted}")));
    }

    /// Takes `6%`, `1.` and the decimal comma of a Russian Windows. A negative number is 0.
    pub fn number(&mut self, value: Option<Value>) -> Option<f64> {
        let value = value?;
        let digits = value.text.trim_end_matches('%').trim_end();
        let could_be_thousands =
            digits.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
        let number = digits
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite() && !could_be_thousands);
        if number.is_none() {
            self.refuse(value, "a plain number, like 12000 or 0.5");
        }
        number.map(|number| number.clamp(0.0, LARGEST_NUMBER).abs())
    }

    /// A zone is named after its number, and a fraction would not survive being saved.
    pub fn zone_number(&mut self, value: Option<Value>) -> Option<u64> {
        let number = self.number(value)?;
        if number.fract() != 0.0 {
            self.refuse(value?, "a whole number");
        }
        Some(number as u64)
    }

    /// How many of something there are, on average if it has a chance below 1.
    pub fn count(&mut self, value: Option<Value>, chance: f64) -> usize {
        let count = libm::round(self.number(value).unwrap_or(0.0) * chance.min(1.0));
        if count > MOST_OF_A_KIND as f64 {
            self.dropped.insert(format!("more than {MOST_OF_A_KIND} of one thing in a zone"));
        }
        count.min(MOST_OF_A_KIND as f64) as usize
    }

    pub fn flag(&mut self, value: Option<Value>) -> bool {
        let Some(value) = value else { return false };
        let is_any = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(value.text));
        if !is_any(["true", "yes", "1"]) && !is_any(["false", "no", "0"]) {
            self.refuse(value, "true or false");
        }
        is_any(["true", "yes", "1"])
    }

    pub fn add_link(&mut self, element: &Element, end_names: [&str; 2], guard: f64) {
        let ends = end_names.map(|name| {
            self.zone_number(element.get(name)).map_or_else(|| "?".to_owned(), |zone| zone.to_string())
        });
        self.links.push(DraftLink { ends, guard, line: element.line });
    }

    /// Lists the element's children that are none of `known` as not carried over.
    pub fn drop_unknown(&mut self, element: &Element, known: &[&str]) {
        let unknown = element
            .children
            .iter()
            .filter(|child| !known.iter().any(|name| child.stem().eq_ignore_ascii_case(name)));
        self.dropped.extend(unknown.map(|child| format!("<{}>", one_line(&child.name, LONGEST_QUOTE))));
    }
}
