//! Reads TOML values by key and type, and keeps a problem with its place for each that will not do.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::str::FromStr;

use h5rmg_mechanics::names::{UnknownName, fold};
use toml::Spanned;
use toml::de::DeValue;

use crate::findings::{Expected, Mistake, Place, Problem};
use crate::limits;
use crate::template::Value;
use crate::text::LineCounter;

/// Reading stops after so many, because finding the nearest name for each is slow.
const MOST_PROBLEMS: usize = 200;

pub(super) struct ProblemLog<'a> {
    lines: RefCell<LineCounter<'a>>,
    problems: RefCell<Vec<Problem>>,
}

impl<'a> ProblemLog<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: RefCell::new(LineCounter::new(text)), problems: RefCell::default() }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.lines.borrow_mut().line_at(offset)
    }

    fn is_full(&self) -> bool {
        self.problems.borrow().len() >= MOST_PROBLEMS
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.problems.take()
    }
}

/// A value in the file, with the key that it stands under.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    /// As the file spells it.
    pub key: &'a str,
    known_key: Option<&'static str>,
    zone: Option<&'a str>,
    link: Option<usize>,
    value: &'a Spanned<DeValue<'a>>,
    log: &'a ProblemLog<'a>,
}

/// A table whose keys are all known.
pub(crate) struct Fields<'a>(Vec<(&'static str, Field<'a>)>);

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.0.iter().find(|(known, _)| *known == key).map(|&(_, field)| field)
    }

    pub(super) fn logging_to(&self, log: &'a ProblemLog<'a>) -> Self {
        Self(self.0.iter().map(|&(key, field)| (key, field.logging_to(log))).collect())
    }
}

impl<'a> Field<'a> {
    pub(super) fn root(value: &'a Spanned<DeValue<'a>>, log: &'a ProblemLog<'a>) -> Self {
        Self { key: "", known_key: None, zone: None, link: None, value, log }
    }

    pub(super) fn logging_to(self, log: &'a ProblemLog<'a>) -> Self {
        Self { log, ..self }
    }

    pub fn line(self) -> usize {
        self.log.line_at(self.value.span().start)
    }

    /// The same table, as the zone that it and all within it belong to.
    pub fn as_zone(self) -> Self {
        Self { zone: Some(self.key), known_key: None, ..self }
    }

    pub fn as_link(self, position: usize) -> Self {
        Self { link: Some(position), known_key: None, ..self }
    }

    /// The same table, where a problem is with one of its keys.
    pub fn at_key(self, known_key: Option<&'static str>) -> Self {
        Self { known_key, ..self }
    }

    pub fn place(self) -> Place {
        Place { line: self.line(), zone: self.zone.map(str::to_owned), link: self.link, key: self.known_key }
    }

    /// Keeps the problem. Gives `None`, as the value that could not be read.
    pub fn refuse<T>(self, mistake: Mistake) -> Option<T> {
        if !self.log.is_full() {
            self.log.problems.borrow_mut().push(self.place().has(mistake));
        }
        None
    }

    pub(super) fn refuse_type<T>(self, expected: Expected) -> Option<T> {
        self.refuse(Mistake::WrongType { key: self.key.to_owned(), expected })
    }

    /// A table's entries, in the file's order.
    pub fn entries(self) -> Vec<Self> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse_type(Expected::Table).unwrap_or_default();
        };
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries.into_iter().map(|(key, value)| Self { key: key.get_ref().trim(), value, ..self }).collect()
    }

    /// A table's entries by key, in any case and in the singular or the plural.
    pub fn fields(self, keys: &[&'static str]) -> Fields<'a> {
        let stem = |key: &str| fold(key).trim_end_matches('s').to_owned();
        let mut fields = Fields(Vec::new());
        for entry in self.entries() {
            let known = match keys.iter().find(|key| stem(key) == stem(entry.key)) {
                None => entry.at_key(None).refuse(Mistake::UnknownName(UnknownName::new(
                    "key",
                    entry.key,
                    keys.iter().copied(),
                ))),
                Some(&key) if fields.get(key).is_some() => {
                    entry.at_key(Some(key)).refuse(Mistake::RepeatedKey { key, spelt: entry.key.to_owned() })
                }
                Some(&key) => Some((key, entry.at_key(Some(key)))),
            };
            fields.0.extend(known);
        }
        fields
    }

    /// An array's items. Any other value is a list of one.
    pub fn items(self, most: usize) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => self
                .refuse(Mistake::TooManyEntries { key: self.key.to_owned(), entries: items.len(), most })
                .unwrap_or_default(),
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    /// The items of a zone's list that can be read.
    pub fn list<T>(self, read: impl Fn(Self) -> Option<T>) -> Vec<T> {
        self.items(limits::LIST_ENTRIES).into_iter().filter_map(read).collect()
    }

    /// Whole numbers count as text, because imported zones are named by them.
    pub fn text(self) -> Option<&'a str> {
        match self.value.get_ref() {
            _ if self.log.is_full() => None,
            DeValue::String(text) => Some(text.trim()),
            DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str()),
            _ => self.refuse_type(Expected::Text),
        }
    }

    /// The value whatever its key takes, unless it is of a type that no key does.
    pub fn as_it_stands(self) -> Option<Value> {
        let number = |digits: &str| digits.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Number);
        match self.value.get_ref() {
            DeValue::Boolean(flag) => Some(Value::Flag(*flag)),
            DeValue::String(text) => Some(Value::Text(text.to_string())),
            DeValue::Integer(it) if it.radix() == 10 => number(it.as_str()),
            DeValue::Float(it) => number(it.as_str()),
            DeValue::Array(_) => self
                .items(usize::MAX)
                .into_iter()
                .map(Self::as_it_stands)
                .collect::<Option<_>>()
                .map(Value::List),
            DeValue::Integer(_) | DeValue::Datetime(_) | DeValue::Table(_) => None,
        }
    }

    pub fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| self.refuse_type(Expected::Flag))
    }

    pub fn choice<T: FromStr<Err = UnknownName>>(self) -> Option<T> {
        self.text()?.parse().map_or_else(|unknown| self.refuse(Mistake::UnknownName(unknown)), Some)
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Option<f64> {
        let digits = match self.value.get_ref() {
            DeValue::Float(number) => number.as_str(),
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            DeValue::String(text) => text.trim(),
            _ => "",
        };
        let Ok(number) = digits.parse::<f64>() else { return self.refuse_type(Expected::Number) };
        if range.contains(&number) {
            return Some(number.abs());
        }
        self.refuse(Mistake::OutOfRange { key: self.key.to_owned(), given: digits.to_owned(), range })
    }

    pub fn whole(self, range: RangeInclusive<usize>) -> Option<usize> {
        let number = self.number(*range.start() as f64..=*range.end() as f64)?;
        if number.fract() == 0.0 { Some(number as usize) } else { self.refuse_type(Expected::WholeNumber) }
    }
}
