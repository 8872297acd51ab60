//! Reads TOML values by key and type, and keeps a problem with its line for each that will not do.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::str::FromStr;

use h5rmg_mechanics::names::{UnknownName, fold};
use toml::Spanned;
use toml::de::DeValue;

use crate::problem::Problem;
use crate::text::LineCounter;

/// Reading stops after so many, because finding the nearest name for each is slow.
const MOST_PROBLEMS: usize = 200;

pub(super) struct Report<'a> {
    lines: RefCell<LineCounter<'a>>,
    problems: RefCell<Vec<Problem>>,
}

impl<'a> Report<'a> {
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
pub(super) struct Field<'a> {
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    report: &'a Report<'a>,
}

/// A table whose keys are all known.
pub(super) struct Fields<'a>(Vec<(&'static str, Field<'a>)>);

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.0.iter().find(|(known, _)| *known == key).map(|&(_, field)| field)
    }
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>, report: &'a Report<'a>) -> Self {
        Self { key: "", value, report }
    }

    pub fn line(self) -> usize {
        self.report.line_at(self.value.span().start)
    }

    /// Keeps the problem. Gives `None`, as the value that could not be read.
    pub fn refuse<T>(self, message: impl Into<String>, fix: impl Into<String>) -> Option<T> {
        if !self.report.is_full() {
            self.report.problems.borrow_mut().push(Problem::new(self.line(), message, fix));
        }
        None
    }

    pub fn refuse_name<T>(self, unknown: &UnknownName, otherwise: &str) -> Option<T> {
        let choices = || format!("use one of {}", unknown.choices.join(", "));
        let fix = match &unknown.nearest {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None if unknown.choices.is_empty() => otherwise.to_owned(),
            None => choices(),
        };
        self.refuse(format!("unknown {} `{}`", unknown.what, unknown.given), fix)
    }

    fn refuse_type<T>(self, wanted: &str, example: &str) -> Option<T> {
        self.refuse(
            format!("`{}` must be {wanted}", self.key),
            format!("write it like `{} = {example}`", self.key),
        )
    }

    /// A table's entries, in the file's order.
    pub fn entries(self) -> Vec<Self> {
        let Some(table) = self.value.get_ref().as_table() else {
            let fix = "begin each zone with `[zone.NAME]`, and each link with `[[link]]`";
            return self.refuse(format!("`{}` must be a table", self.key), fix).unwrap_or_default();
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
                None => entry.refuse_name(&UnknownName::new("key", entry.key, keys.iter().copied()), ""),
                Some(key) if fields.get(key).is_some() => entry.refuse(
                    format!("`{key}` is given twice, once as `{}`", entry.key),
                    "spell it the same way throughout",
                ),
                Some(&key) => Some((key, entry)),
            };
            fields.0.extend(known);
        }
        fields
    }

    /// An array's items. Any other value is a list of one.
    pub fn items(self, most: usize) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => {
                let message = format!("`{}` has {} entries, and the limit is {most}", self.key, items.len());
                self.refuse(message, "take some out").unwrap_or_default()
            }
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    /// Whole numbers count as text, because imported zones are named by them.
    pub fn text(self) -> Option<&'a str> {
        match self.value.get_ref() {
            _ if self.report.is_full() => None,
            DeValue::String(text) => Some(text.trim()),
            DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str()),
            _ => self.refuse_type("text in quotes", "\"...\""),
        }
    }

    pub fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| self.refuse_type("true or false, without quotes", "true"))
    }

    pub fn choice<T: FromStr<Err = UnknownName>>(self) -> Option<T> {
        self.text()?.parse().map_or_else(|unknown| self.refuse_name(&unknown, ""), Some)
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Option<f64> {
        let digits = match self.value.get_ref() {
            DeValue::Float(number) => number.as_str(),
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            DeValue::String(text) => text.trim(),
            _ => "",
        };
        let Ok(number) = digits.parse::<f64>() else { return self.refuse_type("a number", "2") };
        if range.contains(&number) {
            return Some(number.abs());
        }
        let fix = format!("use a number from {} to {}", range.start(), range.end());
        self.refuse(format!("`{}` cannot be {digits}", self.key), fix)
    }

    pub fn whole(self, range: RangeInclusive<usize>) -> Option<usize> {
        let number = self.number(*range.start() as f64..=*range.end() as f64)?;
        if number.fract() == 0.0 { Some(number as usize) } else { self.refuse_type("a whole number", "2") }
    }
}
