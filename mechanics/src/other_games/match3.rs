//! A match-3 role-playing game: mana, damage and the order of actions.

use crate::choices;

/// Each so many percent of power, or part of it, give one mana a stone.
const PERCENT_PER_MANA: f64 = 20.0;

/// Within a side, characters act from top to bottom.
pub const ORDER_OF_ACTIONS: [&str; 8] = [
    "active skills and tamed monsters' attacks, at once",
    "own passive healing",
    "enemy passive damage",
    "own passive damage",
    "enemy passive healing",
    "own normal attack",
    "poison and bleeding",
    "enemy normal attack",
];

choices! {
    /// The stones' colour, as against the character's.
    pub enum Colour as "colour" {
        Matching = "matching",
        Adjacent = "adjacent",
    }
}

choices! {
    pub enum Row as "row" {
        Front = "front",
        Middle = "middle",
        Back = "back",
    }
}

/// The mana for each matching stone. A meal scales the power before it is rounded up.
pub fn multiplier(power_percent: f64, meal: f64) -> u64 {
    // Rounded to millionths first, or 200 times 1.1 would come out a hair over 220.
    let percent = (power_percent * meal * 1e6).round() / 1e6;
    (percent / PERCENT_PER_MANA).ceil() as u64
}

pub fn mana(multiplier: u64, stones: u32) -> u64 {
    multiplier.saturating_mul(stones.into())
}

/// How the game rounds after the row is not known, so this is not rounded there.
pub fn damage(attack: u32, stones: u32, colour: Colour, row: Row) -> f64 {
    let full = u64::from(attack) * u64::from(stones);
    let coloured = if colour == Colour::Adjacent { full / 2 } else { full };
    let row_factor = match row {
        Row::Front => 1.5,
        Row::Middle => 1.0,
        Row::Back => 0.5,
    };
    coloured as f64 * row_factor
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_product_that_is_whole_on_paper_is_not_rounded_up() {
        assert_eq!(super::multiplier(200.0, 1.1), 11);
    }
}
