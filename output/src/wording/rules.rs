//! Why a calculator cannot take its input. The calculators speak English only.

use h5rmg_mechanics::other_games::heroes1::{MOST_DIE_FACES, TooMany};
use h5rmg_mechanics::rules::army::{ArmyError, MOST_IN_A_STACK, MOST_STACKS};

use super::{Phrase, Worded};

impl Worded for ArmyError {
    fn phrase(&self) -> Phrase {
        Phrase::Text(match self {
            Self::Unknown(name) => name.to_string(),
            Self::NotAStack(text) => format!(
                "`{text}` is not a stack; write a whole number and then a creature, as in `20 archers, 5 griffins`"
            ),
            Self::Count(text) => format!("`{text}`: a stack holds from 1 to {MOST_IN_A_STACK} creatures"),
            Self::Stacks(count) => format!("an army has from 1 to {MOST_STACKS} stacks, not {count}"),
        })
    }
}

impl Worded for TooMany {
    fn phrase(&self) -> Phrase {
        Phrase::Text(format!(
            "{} creatures are too many for an exact distribution: their count times the number of damage \
             values may be at most {MOST_DIE_FACES}",
            self.0
        ))
    }
}
