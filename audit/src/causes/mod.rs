//! What the audit can say, as values. Each carries the facts that its sentence needs.

mod balance;
mod fair;
mod modded;
mod rules;
mod sound;
mod starts;
mod subjects;
mod twins;

pub use self::balance::{Asset, Balance, BlindSpot, Lead, Tilt};
pub use self::fair::{About, Excess, Goal, Roll, Standing, Unfair, Unit};
pub use self::modded::{ModHazard, ScriptDifference};
pub use self::rules::{Breach, Content, FalseClaim, List, MapFact, Rule, SeatFact};
pub use self::sound::{Uncertainty, Unsound};
pub use self::starts::{BeyondJudging, Built, Caveat, Feature, HeadStart, Lot, Site, Stake, StartingTown};
pub use self::subjects::{ObjectAt, ObjectName, ObjectNear, Seats, ZoneAt};
pub use self::twins::{Allegiance, Like, Partner, Place, Respect, Temper, Unlike};

/// Why a fault is one.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Unsound(Unsound),
    Unfair(Unfair),
    Unlike(Unlike),
    Breach(Breach),
    FalseClaim(FalseClaim),
    HeadStart(HeadStart),
    BeyondJudging(BeyondJudging),
}

macro_rules! into_cause {
    ($($family:ident),+) => {$(
        impl From<$family> for Cause {
            fn from(cause: $family) -> Self {
                Self::$family(cause)
            }
        }
    )+};
}

into_cause!(Unsound, Unfair, Unlike, Breach, FalseClaim, HeadStart, BeyondJudging);
