//! Faults of fairness, and what the game rolls.

use h5rmg_audit::causes::{Excess, Roll, Standing, Unfair};

use crate::wording::Worded;

/// A line for each object that rolls something small: its id, and what it rolls.
const SMALL_ROLLS: &str = include_str!("small_rolls.txt");

impl Worded for Unfair {
    fn worded(&self) -> String {
        match self {
            Self::Gap { about, odd, other, excess } => {
                let excess = excess.map_or("no difference is allowed".to_owned(), |it| it.worded());
                say!("{about}: {odd}; {other}; {excess}", about, odd, other)
            }
            Self::Shape { side, first, tile } => say!(
                "{side} sees another zone graph than {first}: the zone at {tile} has no twin",
                side,
                first
            ),
            Self::LeftToDice(object) => say!("{object} is left to the game's dice", object),
            Self::CreatureWeeks => "creature weeks are on, and scatter new stacks".to_owned(),
            Self::OpenBonus(player) => {
                say!("the starting bonus of {player} is not fixed to the same as everybody's", player)
            }
            Self::CannotTurn => {
                "only a map of two or four equal sides can be turned tile for tile".to_owned()
            }
            Self::UnmirroredGround { tile, turned } => {
                format!("the ground at {tile} is not like that at {turned}")
            }
            Self::NoCopy { object, turned } => say!("{object} has no copy at {turned}", object),
        }
    }
}

impl Worded for Standing {
    fn worded(&self) -> String {
        let figure = self.figure.map_or("no way".to_owned(), |figure| figure.to_string());
        let goal = self.goal.as_ref().map_or_else(|| format!("starting at {}", self.start), Worded::worded);
        format!("{figure} for {}, {goal}", self.side.worded())
    }
}

impl Worded for Excess {
    fn worded(&self) -> String {
        format!("a gap of {:.2}%, where {:.0}% is allowed", self.gap * 100.0, self.limit * 100.0)
    }
}

impl Worded for Roll {
    fn worded(&self) -> String {
        let words = match self {
            Self::Object(name) => name,
            Self::Small { id, name } => small_roll(id).unwrap_or(name),
            Self::ScrollSpells => "scrolls' and wands' spells",
            Self::Amounts => "amounts in heaps and chests",
            Self::ShrineSpells => "shrines' spells",
            Self::MonsterNumbers => "monsters' numbers",
            Self::Banks => "banks' guards and prizes",
            Self::GuildsAndTaverns => "towns' guild spells and tavern heroes",
            Self::Factions => "neutral towns' and dwellings' factions",
            Self::Joining => "whether monsters join or flee",
            Self::CreatureWeeks => "creature weeks",
            Self::Bonuses => "starting bonuses",
            Self::GoldBonuses => "gold bonuses, of 500 to 1,000 a player",
        };
        words.to_owned()
    }
}

fn small_roll(id: &str) -> Option<&str> {
    SMALL_ROLLS.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(": "))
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
