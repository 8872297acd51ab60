//! How the calculators read their arguments and show their figures.

use std::ops::RangeInclusive;

use h5rmg_mechanics::rules::join::Odds;

/// Above any figure in these games, and low enough that no product of a few leaves the floats.
pub const LARGEST: f64 = 1e9;

/// Reads a number within a range, which keeps out `NaN` and the infinities too.
pub fn number(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// A whole number with its thousands parted by commas.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// At most two decimals, and no trailing zeros.
pub fn rounded(number: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn percent(share: f64) -> String {
    format!("{}%", rounded(share * 100.0))
}

pub fn row(label: &str, value: impl ToString) -> Vec<String> {
    vec![label.to_owned(), value.to_string()]
}

pub fn odds_rows(odds: Odds) -> Vec<Vec<String>> {
    vec![
        row("Joins for free", percent(odds.join_free)),
        row("Joins for gold", percent(odds.join_paid)),
        row("Flees", percent(odds.flee)),
        row("Fights", percent(odds.fight)),
    ]
}
