//! Armies as players write them: `20 archers, 5 griffins`.

use crate::Catalogue;
use crate::catalogue::Creature;
use crate::names::{UnknownName, fold};

/// The slots of a hero's army.
pub const MOST_STACKS: usize = 7;
/// The game counts a stack in 32 bits.
pub const MOST_IN_A_STACK: u64 = i32::MAX as u64;

/// The ending of a plural, and that of its singular.
const PLURALS: [(&str, &str); 9] = [
    ("", ""),
    ("s", ""),
    ("es", ""),
    ("es", "s"),
    ("ies", "y"),
    ("ves", "f"),
    ("men", "man"),
    ("i", "us"),
    ("i", "e"),
];

/// Why a text is no army.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArmyError {
    Unknown(UnknownName),
    /// This piece is not a count and a name.
    NotAStack(String),
    /// This piece's count is 0, or above [`MOST_IN_A_STACK`].
    Count(String),
    /// There are so many stacks: none, or above [`MOST_STACKS`].
    Stacks(usize),
}

/// The stacks of a list parted by commas.
pub fn parse<'a>(text: &str, catalogue: &'a Catalogue) -> Result<Vec<(&'a Creature, u64)>, ArmyError> {
    let text = without_thousands_commas(text);
    let stacks: Vec<&str> = text.split([',', ';']).map(str::trim).filter(|stack| !stack.is_empty()).collect();
    if !(1..=MOST_STACKS).contains(&stacks.len()) {
        return Err(ArmyError::Stacks(stacks.len()));
    }
    stacks.into_iter().map(|text| stack(text, catalogue)).collect()
}

fn without_thousands_commas(text: &str) -> String {
    let mut pieces = text.split(',');
    let mut joined = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_group = piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
        if !(is_group && joined.ends_with(|c: char| c.is_ascii_digit())) {
            joined.push(',');
        }
        joined.push_str(piece);
    }
    joined
}

fn stack<'a>(text: &str, catalogue: &'a Catalogue) -> Result<(&'a Creature, u64), ArmyError> {
    let name = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - name.len()];
    let name = name.trim_start();
    let name = name.strip_prefix(['x', 'X', '×']).unwrap_or(name).trim_start();
    if digits.is_empty() || !name.starts_with(char::is_alphabetic) {
        return Err(ArmyError::NotAStack(text.to_owned()));
    }
    let count = digits.parse().ok().filter(|count| (1..=MOST_IN_A_STACK).contains(count));
    let creature = creature(name, catalogue).map_err(ArmyError::Unknown)?;
    Ok((creature, count.ok_or_else(|| ArmyError::Count(text.to_owned()))?))
}

/// A creature by its name or id, in the singular or the plural. Names come first, because ids mislead:
/// the Imp is `CREATURE_FAMILIAR`.
pub fn creature<'a>(given: &str, catalogue: &'a Catalogue) -> Result<&'a Creature, UnknownName> {
    let folded = fold(given);
    let singular = |(plural, ending)| folded.strip_suffix(plural).map(|stem| format!("{stem}{ending}"));
    let singulars: Vec<String> = PLURALS.into_iter().filter_map(singular).collect();
    let all = catalogue.creatures();
    let find = |spelling: fn(&Creature) -> &str| {
        singulars.iter().find_map(|name| all.iter().find(|row| fold(spelling(row)) == *name))
    };
    find(|row| &row.name)
        .or_else(|| find(|row| &row.id))
        .or_else(|| find(|row| row.id.trim_start_matches("CREATURE_")))
        .ok_or_else(|| UnknownName::new("creature", given, all.iter().map(|row| row.name.as_str())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(&'static str, u64)>, ArmyError> {
        let army = parse(text, Catalogue::stock())?;
        Ok(army.into_iter().map(|(creature, count)| (creature.name.as_str(), count)).collect())
    }

    #[test]
    fn every_creature_goes_by_its_name_and_its_id() {
        for row in Catalogue::stock().creatures() {
            for name in [&row.name, &format!("{}s", row.name), &*row.id] {
                assert_eq!(read(&format!("3 {name}")), Ok(vec![(row.name.as_str(), 3)]));
            }
        }
    }

    #[test]
    fn irregular_plurals_and_common_names_are_understood() {
        let given =
            "footmen wolves mummies succubi archmagi cyclopes liches phoenixes genies imps".split(' ');
        let meant = "Footman Wolf Mummy Succubus Archmage Cyclops Lich Phoenix Djinn Imp".split(' ');
        for (given, meant) in given.zip(meant) {
            assert_eq!(creature(given, Catalogue::stock()).unwrap().name, meant);
        }
    }

    #[test]
    fn counts_may_have_commas_and_an_x() {
        let army = read("1,200,000 peasants,100x Archer; 2 x black-dragons,");
        assert_eq!(army, Ok(vec![("Peasant", 1_200_000), ("Archer", 100), ("Black Dragon", 2)]));
    }

    #[test]
    fn a_bad_army_is_answered_with_the_cause() {
        for text in ["angel", "-5 imps", "1.5 imps", "12"] {
            assert_eq!(read(text), Err(ArmyError::NotAStack(text.to_owned())));
        }
        for text in ["0 imps", "99999999999999999999999 imps"] {
            assert_eq!(read(text), Err(ArmyError::Count(text.to_owned())));
        }
        assert_eq!(read(" "), Err(ArmyError::Stacks(0)));
        assert_eq!(read(&"1 imp,".repeat(8)), Err(ArmyError::Stacks(8)));
        assert!(
            matches!(read("5 grifin"), Err(ArmyError::Unknown(name)) if name.nearest.as_deref() == Some("Griffin"))
        );
    }
}
