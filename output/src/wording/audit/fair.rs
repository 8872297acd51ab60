//! Faults of fairness, and what the game rolls.

use h5rmg_audit::causes::{Excess, Roll, Standing, Unfair};

use crate::wording::{Phrase, Worded, decimal, names};
use crate::{phrase, worded};

worded! {
    Unfair {
        Gap { about, odd, other, excess } => "unfair-gap",
        Shape { side, first, tile } => "unfair-shape",
        LeftToDice(object) => "unfair-dice",
        CreatureWeeks => "unfair-creature-weeks",
        OpenBonus(player) => "unfair-open-bonus",
        CannotTurn => "unfair-cannot-turn",
        UnmirroredGround { tile, turned } => "unfair-ground",
        NoCopy { object, turned } => "unfair-no-copy",
    }
}

impl Worded for Standing {
    fn phrase(&self) -> Phrase {
        let Self { side, figure, goal, start } = self;
        phrase!("unfair-standing", side, figure, goal, start)
    }
}

impl Worded for Excess {
    fn phrase(&self) -> Phrase {
        let (gap, limit) =
            (decimal(format!("{:.2}", self.gap * 100.0)), format!("{:.0}", self.limit * 100.0));
        phrase!("unfair-excess", gap, limit)
    }
}

worded! {
    Roll {
        ScrollSpells => "roll-scroll-spells",
        Amounts => "roll-amounts",
        ShrineSpells => "roll-shrine-spells",
        MonsterNumbers => "roll-monster-numbers",
        Banks => "roll-banks",
        GuildsAndTaverns => "roll-guilds-and-taverns",
        Factions => "roll-factions",
        Joining => "roll-joining",
        CreatureWeeks => "roll-creature-weeks",
        Bonuses => "roll-bonuses",
        GoldBonuses => "roll-gold-bonuses",
    } else {
        Self::Object(name) => names::name(name).phrase(),
        Self::Small { id, name } => small_roll(id).unwrap_or_else(|| names::name(name)).phrase(),
    }
}

/// What the object with this id rolls.
fn small_roll(id: &str) -> Option<String> {
    names::find("small-roll-", id, None)
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Catalogue;
    use h5rmg_mechanics::catalogue::Trait;

    use super::*;

    #[test]
    fn exactly_the_objects_with_a_small_roll_have_words_for_it() {
        for row in Catalogue::stock().objects() {
            assert_eq!(small_roll(&row.id).is_some(), row.has(Trait::SmallRoll), "{}", row.id);
        }
    }
}
