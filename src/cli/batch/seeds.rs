//! A range of seeds.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

/// A few days' work for a desktop computer.
const MOST_SEEDS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seeds {
    pub first: u64,
    pub last: u64,
}

impl Seeds {
    pub fn range(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }

    pub fn count(self) -> u64 {
        self.last - self.first + 1
    }
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
        let (first, last) = ends.unwrap_or((text, text));
        let (Ok(first), Ok(last)) = (first.trim().parse::<u64>(), last.trim().parse()) else {
            return Err("write a range of whole numbers, such as 1..100".to_owned());
        };
        if first > last {
            return Err(format!("the range runs backwards; did you mean {last}..{first}?"));
        }
        if last - first >= MOST_SEEDS {
            return Err(format!("one run takes at most {MOST_SEEDS} seeds"));
        }
        Ok(Self { first, last })
    }
}
