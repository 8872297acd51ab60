//! Lists and numbers as they read in a sentence.

use std::fmt::Display;

/// `a`, `a and b` or `a, b and c`, with `and` or another word before the last.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn quoted(name: impl Display) -> String {
    format!("`{name}`")
}

/// Rising counts in short: `2-8`, or `2, 4, 8`.
pub fn counts(numbers: &[usize]) -> String {
    match numbers {
        [first, _, .., last] if last.checked_sub(*first) == Some(numbers.len() - 1) => {
            format!("{first}-{last}")
        }
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}

/// Two decimals are all that an author wants to read.
pub(crate) fn rounded(number: f64) -> f64 {
    libm::round(number * 100.0) / 100.0
}
