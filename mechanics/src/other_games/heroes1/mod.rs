//! Heroes I: damage, luck and morale, and the battle's dice, from which a turn can be foretold.

mod damage;
mod dice;
mod fortune;
mod turn;

pub use self::damage::{Die, Distribution, Exchange, MOST_DIE_FACES, Matchup, Striker, TooMany, percent};
pub use self::dice::{Dice, STATES};
pub use self::fortune::{Luck, Morale};
pub use self::turn::{Forecast, Target, Turn};
