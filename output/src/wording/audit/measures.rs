//! What the measures and their figures are.

use h5rmg_audit::Measure;
use h5rmg_audit::causes::{About, Goal, Unit};

use crate::worded;
use crate::wording::Worded;

pub fn meaning(measure: Measure) -> String {
    measure.phrase().form("meaning")
}

worded! {
    About {
        OwnTowns => "figures-own-towns",
        OwnArea => "figures-own-area",
        OwnWorth => "figures-own-worth",
        WalkToEnemy => "figures-walk-to-enemy",
        PowerToEnemy => "figures-power-to-enemy",
        BorderPower => "figures-border-power",
        Route { unit, rank, goal } => "figures-route",
        UnmatchedStock => "figures-unmatched-stock",
        WalkToShipyard => "figures-walk-to-shipyard",
        CrossingToEnemy => "figures-crossing",
        Nothing => "figures-nothing",
        NoOwnGround => "figures-no-own-ground",
    }
}

worded! {
    Unit {
        MovePoints => "unit-move-points",
        Power => "unit-power",
        Threat => "unit-threat",
        Gold => "unit-gold",
    }
}

worded! {
    Goal {
        Town => "goal-town",
        Mine => "goal-mine",
        SharedRelic => "goal-shared-relic",
        SharedBank => "goal-shared-bank",
        RelicOverseas => "goal-overseas-relic",
        BankOverseas => "goal-overseas-bank",
    }
}
