//! What the measures and their figures are.

use h5rmg_audit::Measure;
use h5rmg_audit::causes::{About, Goal, Unit};

use crate::wording::Worded;

pub fn meaning(measure: Measure) -> &'static str {
    measure.pick([
        "Towns on each side's own ground",
        "Movement points to the nearest enemy, and to each town and mine in turn",
        "Open tiles of own ground",
        "Worth of the objects on own ground",
        "Guard Power on the way to an enemy, and where own ground ends",
        "Guard Power on the way to towns and mines",
        "Objects and guards that one side has and another lacks",
        "Movement points to shared relics and banks",
        "Movement points to a shipyard, and by sea to the nearest enemy and to relics and banks",
    ])
}

impl Worded for About {
    fn worded(&self) -> String {
        let words = match self {
            Self::OwnTowns => "own towns",
            Self::OwnArea => "own open tiles",
            Self::OwnWorth => "worth of own objects",
            Self::WalkToEnemy => "movement points to the nearest enemy",
            Self::PowerToEnemy => "guard Power on the cheapest way to an enemy",
            Self::BorderPower => "guard Power where own ground ends",
            Self::Route { unit, rank, goal } => {
                return format!("{} to the {} {}", unit.worded(), ordinal(*rank), goal.worded());
            }
            Self::UnmatchedStock => "objects that another side does not meet at the same guard Power",
            Self::WalkToShipyard => "movement points to a shipyard",
            Self::CrossingToEnemy => "movement points to the nearest enemy by sea",
            Self::Nothing => "nothing to compare",
            Self::NoOwnGround => "no guard parts the sides, so none has ground of its own",
        };
        words.to_owned()
    }
}

impl Worded for Unit {
    fn worded(&self) -> String {
        let words = match self {
            Self::MovePoints => "movement points",
            Self::Power => "guard Power",
            Self::Threat => "threat to a hero's army",
            Self::Gold => "price in gold",
        };
        words.to_owned()
    }
}

impl Worded for Goal {
    fn worded(&self) -> String {
        let words = match self {
            Self::Town => "town",
            Self::Mine => "mine",
            Self::SharedRelic => "shared relic",
            Self::SharedBank => "shared bank",
            Self::RelicOverseas => "overseas relic",
            Self::BankOverseas => "overseas bank",
        };
        words.to_owned()
    }
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
