//! Every worked case in `../shared/facts/rule_cases.csv`, which lies beside the project.

// Clippy lets tests unwrap, but not the helpers beside them.
#![allow(clippy::unwrap_used)]

mod guarding;
mod heroes5;
mod other_games;

use std::fmt::{Debug, Display};
use std::path::Path;
use std::str::FromStr;

/// `key=value` pairs joined by `;`.
struct Pairs<'a>(&'a str);

impl Pairs<'_> {
    fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split(';').map(|pair| pair.split_once('=').unwrap())
    }

    fn or<T: FromStr<Err: Debug>>(&self, key: &str, omitted: &str) -> T {
        self.iter().find(|&(found, _)| found == key).map_or(omitted, |(_, value)| value).parse().unwrap()
    }

    fn get<T: FromStr<Err: Debug>>(&self, key: &str) -> T {
        self.or(key, "0")
    }

    fn flag(&self, key: &str) -> bool {
        self.get::<u8>(key) == 1
    }
}

/// What a model worked out, by key.
type Results = Vec<(&'static str, String)>;

fn one(key: &'static str, value: impl Display) -> Results {
    vec![(key, value.to_string())]
}

/// Decimals are rounded to the places that the case shows, and a fraction is compared by its value.
fn agrees(found: &str, expected: &str) -> bool {
    let fraction =
        expected.split_once('/').and_then(|(a, b)| Some(a.parse::<f64>().ok()? / b.parse::<f64>().ok()?));
    match (found.parse::<f64>(), fraction, expected.split_once('.')) {
        (Ok(found), Some(fraction), _) => (found - fraction).abs() < 1e-12,
        (Ok(found), _, Some((_, places))) => format!("{found:.*}", places.len()) == expected,
        _ => found == expected,
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_case_holds() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/facts/rule_cases.csv");
    let rows: Vec<_> = csv::Reader::from_path(path).unwrap().into_records().map(Result::unwrap).collect();
    let mut failures = Vec::new();
    for row in &rows {
        let (id, model, inputs) = (&row[0], &row[1], Pairs(&row[2]));
        let results = heroes5::work_out(model, &inputs)
            .or_else(|| other_games::work_out(model, &inputs))
            .unwrap_or_else(|| panic!("{id}: unknown model {model}"));
        for (key, expected) in Pairs(&row[3]).iter() {
            let found = results.iter().find(|&&(found, _)| found == key).map(|(_, value)| value);
            if !found.is_some_and(|found| agrees(found, expected)) {
                failures.push(format!("{id}: {model} gives {key} = {found:?}, not {expected}"));
            }
        }
    }
    assert!(!rows.is_empty() && failures.is_empty(), "of {} cases:\n{}", rows.len(), failures.join("\n"));
}
