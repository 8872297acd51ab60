//! A blow's possible damage and the odds of luck and morale, as JSON and as text.

use h5rmg_mechanics::other_games::heroes1::Distribution;
use serde::Serialize;

use crate::cli::rules::values::{percent, rounded, row};

/// The text lists only so many of a blow's likeliest values.
const MOST_LISTED: usize = 40;

#[derive(Serialize)]
pub struct Spread {
    min: u64,
    max: u64,
    mean: f64,
    distribution: Vec<Chance>,
}

#[derive(Clone, Copy, Serialize)]
struct Chance {
    damage: u64,
    probability: f64,
}

impl Spread {
    pub fn of(all: Distribution) -> Self {
        Self {
            min: all.keys().next().copied().unwrap_or(0),
            max: all.keys().last().copied().unwrap_or(0),
            mean: all.iter().map(|(&damage, chance)| damage as f64 * chance).sum(),
            distribution: all
                .into_iter()
                .map(|(damage, probability)| Chance { damage, probability })
                .collect(),
        }
    }

    pub fn summary(&self) -> String {
        let Self { min, max, mean, .. } = self;
        if min == max { min.to_string() } else { format!("{min}-{max}, {} on average", rounded(*mean)) }
    }

    /// Each value with its chance, under a heading. A single value needs no list.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut listed = self.distribution.clone();
        if listed.len() < 2 {
            return Vec::new();
        }
        let cut =
            if listed.len() > MOST_LISTED { " (the likeliest values; --json has them all)" } else { "" };
        listed.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        listed.truncate(MOST_LISTED);
        listed.sort_by_key(|chance| chance.damage);
        let chances = listed.iter().map(|it| row(&it.damage.to_string(), percent(it.probability)));
        [Vec::new(), row("Damage", format!("Chance{cut}"))].into_iter().chain(chances).collect()
    }
}

#[derive(Serialize)]
pub struct Odds {
    pub good_luck: f64,
    pub bad_luck: f64,
    pub good_morale: f64,
    pub bad_morale: f64,
}

impl Odds {
    pub fn rows(&self) -> [Vec<String>; 4] {
        [
            row("Good luck", percent(self.good_luck)),
            row("Bad luck", percent(self.bad_luck)),
            row("Acts again", percent(self.good_morale)),
            row("Loses the turn", percent(self.bad_morale)),
        ]
    }
}
