//! Numbers as an author writes them.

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
