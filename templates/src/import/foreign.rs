//! What both importers gather from a file, in the file's own terms.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::xml::{Element, Text};
use crate::findings::{Change, Expected, Figure, Mistake, Omission, Place, Problem};
use crate::limits;
use crate::numbers::rounded;
use crate::template::{Contents, Zone, ZoneKey};
use crate::text::one_line;

/// Keeps sums finite. The largest real figure is about a million.
const LARGEST_NUMBER: f64 = 1e12;
const LONGEST_QUOTE: usize = 40;
/// The Power of one point of a guard at normal monsters, as in the game.
pub(super) const POWER_PER_POINT: f64 = 1800.0;

#[derive(Clone, Default)]
pub(super) struct ForeignTemplate {
    pub name: String,
    /// The format's name, for the description.
    pub source: &'static str,
    pub most_players: Option<usize>,
    pub zones: Vec<ForeignZone>,
    pub links: Vec<ForeignLink>,
    /// Whether a pair of zones that is listed twice gets two passages.
    pub has_parallel_links: bool,
    /// What the file says that a template cannot.
    pub omissions: BTreeSet<Omission>,
    pub notes: Vec<Change>,
    pub problems: Vec<Problem>,
}

#[derive(Clone)]
pub(super) struct ForeignZone {
    /// Its size is still in the file's unit, and its richness is not set.
    pub zone: Zone,
    /// What the first release read of its contents, which that release's share codes still need.
    pub first_release: Contents,
    pub line: usize,
    /// All that it holds, in the file's unit.
    pub worth: f64,
    /// The figures that its worth is made of, to name where twins differ.
    pub figures: BTreeMap<Figure, f64>,
}

#[derive(Clone)]
pub(super) struct ForeignLink {
    pub ends: [String; 2],
    pub guard: f64,
    pub place: Place,
}

impl ForeignZone {
    pub fn place(&self) -> Place {
        Place::zone(self.line, &self.zone.name)
    }
}

impl ForeignTemplate {
    fn refuse(&mut self, value: Text, expected: Expected) {
        let (name, given) = (value.name.to_owned(), one_line(value.text, LONGEST_QUOTE));
        self.problems.push(Place::line(value.line).has(Mistake::ForeignValue { name, given, expected }));
    }

    /// Adds what `read` makes of a zone, and points the problems that it finds at that zone.
    pub fn add_zone(&mut self, read: impl FnOnce(&mut Self) -> ForeignZone) {
        let earlier = self.problems.len();
        let listed = read(self);
        for problem in &mut self.problems[earlier..] {
            problem.place.zone = Some(listed.zone.name.clone());
        }
        self.zones.push(listed);
    }

    /// Takes `6%`, `1.` and the decimal comma of a Russian Windows. A negative number is 0.
    pub fn number(&mut self, value: Option<Text>) -> Option<f64> {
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
            self.refuse(value, Expected::Number);
        }
        number.map(|number| number.clamp(0.0, LARGEST_NUMBER).abs())
    }

    /// For a field that the first release did not read: a file that is wrong there must still load.
    pub fn number_if_any(&mut self, value: Option<Text>) -> Option<f64> {
        let (earlier, number) = (self.problems.len(), self.number(value));
        self.problems.truncate(earlier);
        let unread = value.filter(|_| number.is_none());
        self.omissions.extend(unread.map(|value| Omission::Element(one_line(value.name, LONGEST_QUOTE))));
        number
    }

    /// A zone is named after its number, and a fraction would not survive being saved.
    pub fn zone_number(&mut self, value: Option<Text>) -> Option<u64> {
        let number = self.number(value)?;
        if number.fract() != 0.0 {
            self.refuse(value?, Expected::WholeNumber);
        }
        Some(number as u64)
    }

    pub fn count(&mut self, value: Option<Text>) -> usize {
        let count = self.number(value).unwrap_or(0.0);
        libm::round(self.of_a_kind(count)) as usize
    }

    /// So many of one thing, or as many as a zone may have.
    pub fn of_a_kind(&mut self, count: f64) -> f64 {
        if libm::round(count) > limits::IMPORTED_OF_A_KIND as f64 {
            self.omissions.insert(Omission::ExcessOfAKind);
        }
        count.min(limits::IMPORTED_OF_A_KIND as f64)
    }

    /// The value for a key, or the nearest that the key takes.
    pub fn limited(&mut self, key: ZoneKey, value: f64, range: RangeInclusive<f64>) -> f64 {
        if !range.contains(&value) {
            self.omissions.insert(Omission::BeyondLimit(key.name()));
        }
        rounded(value.clamp(*range.start(), *range.end()))
    }

    /// The file as the first release read it.
    pub fn as_first_release(&self) -> Self {
        let mut file = self.clone();
        file.zones.iter_mut().for_each(|listed| listed.zone.contents = listed.first_release.clone());
        file
    }

    pub fn flag(&mut self, value: Option<Text>) -> bool {
        let Some(value) = value else { return false };
        let is_any = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(value.text));
        if !is_any(["true", "yes", "1"]) && !is_any(["false", "no", "0"]) {
            self.refuse(value, Expected::Flag);
        }
        is_any(["true", "yes", "1"])
    }

    pub fn add_link(
        &mut self,
        element: Element,
        end_names: [&str; 2],
        read_guard: impl FnOnce(&mut Self) -> f64,
    ) {
        let earlier = self.problems.len();
        let guard = read_guard(self);
        let ends = end_names.map(|name| {
            self.zone_number(element.get(name)).map_or_else(|| "?".to_owned(), |zone| zone.to_string())
        });
        for problem in &mut self.problems[earlier..] {
            problem.place.link = Some(self.links.len());
        }
        self.links.push(ForeignLink { ends, guard, place: Place::link(element.line(), self.links.len()) });
    }

    /// Lists the element's children that are none of `known` as not carried over.
    pub fn drop_unknown(&mut self, element: Element, known: &[&str]) {
        let unknown = element
            .children()
            .filter(|child| !known.iter().any(|name| child.stem().eq_ignore_ascii_case(name)));
        self.omissions.extend(unknown.map(|child| Omission::Element(one_line(child.name(), LONGEST_QUOTE))));
    }
}
