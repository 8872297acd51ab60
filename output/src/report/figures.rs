//! Values as the pages print them.

use crate::say;
use crate::wording::decimal;

/// Stands for a figure that does not exist.
pub const NONE: &str = "–";

/// Such as `12,500`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{}{}{:03}", grouped(number / 1000), say!("thousands-separator"), number % 1000),
    }
}

pub fn grouped_or_none(number: Option<impl Into<u64>>) -> String {
    number.map_or(NONE.to_owned(), |number| grouped(number.into()))
}

/// Such as `950`, `12k` or `3.4M`.
pub fn brief(number: u64) -> String {
    let (unit, letter) = match number {
        ..1000 => return number.to_string(),
        1000..999_500 => (1e3, 'k'),
        999_500..999_500_000 => (1e6, 'M'),
        _ => (1e9, 'G'),
    };
    let units = number as f64 / unit;
    decimal(format!("{units:.*}{letter}", usize::from(units < 9.95)))
}

/// A fraction, to a tenth of a percent.
pub fn percent(fraction: f64) -> String {
    // Where the sides must be equal, any gap fails, and must not read as none.
    if fraction > 0.0 && fraction < 0.0005 {
        return decimal("<0.1%".to_owned());
    }
    decimal(format!("{}%", format!("{:.1}", 100.0 * fraction).trim_end_matches(".0")))
}

/// A PNG file as a URL.
pub fn data_url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", data_encoding::BASE64.encode(png))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([7, 1005, 2_500_000].map(grouped), ["7", "1,005", "2,500,000"]);
        assert_eq!([950, 1240, 12_400, 999_999].map(brief), ["950", "1.2k", "12k", "1.0M"]);
        assert_eq!([0.0, 0.0001, 0.1, 0.0484].map(percent), ["0%", "<0.1%", "10%", "4.8%"]);
    }
}
