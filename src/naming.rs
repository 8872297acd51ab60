//! Seeds from the clock, and the names of maps and their files.

use std::ops::Range;

use sha2::{Digest, Sha256};

/// Milliseconds since 1970, for the years 2001 to 2286.
const CLOCK_SEEDS: Range<u64> = 1_000_000_000_000..10_000_000_000_000;

/// The most characters in a map's name.
const LONGEST_NAME: usize = 80;
/// Characters of the name that a file name keeps. At four bytes each they fit every file system.
const LONGEST_STEM: usize = 56;
const CHECKSUM_DIGITS_IN_FILE_NAME: usize = 6;

/// A seed from the clock counts down, so that the newest map sorts first in the game and in a folder.
pub(crate) fn default_name(players: usize, seed: u64) -> String {
    if CLOCK_SEEDS.contains(&seed) {
        format!("RMG {:013} {players}p", CLOCK_SEEDS.end - seed)
    } else {
        format!("RMG seed {seed} {players}p")
    }
}

/// Two bytes of a hash tell maps apart in the lobby, and leave the seed unknown.
pub(crate) fn secret_name(players: usize, seed: u64) -> String {
    let hash = Sha256::digest(format!("h5rmg name {seed}"));
    format!("RMG secret {:02X}{:02X} {players}p", hash[0], hash[1])
}

/// Why a map cannot have a name.
pub(crate) enum NameProblem {
    Empty,
    TooLong { most: usize },
    ControlCharacter,
}

pub(crate) fn checked_name(name: &str) -> Result<&str, NameProblem> {
    let name = name.trim();
    if name.is_empty() {
        Err(NameProblem::Empty)
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameProblem::TooLong { most: LONGEST_NAME })
    } else if name.contains(char::is_control) {
        Err(NameProblem::ControlCharacter)
    } else {
        Ok(name)
    }
}

/// The checksum keeps two maps of one name apart, and with it no name is one that Windows reserves.
pub(crate) fn file_name(name: &str, checksum: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    let stem = if stem.is_empty() { "map" } else { &stem };
    format!("{stem}-{checksum:.CHECKSUM_DIGITS_IN_FILE_NAME$}.h5m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newer_maps_sort_first() {
        let now = 1_790_000_000_000;
        let names =
            [(8, now * 5), (2, now + 1), (3, now), (2, 7)].map(|(players, seed)| default_name(players, seed));
        assert!(names.is_sorted(), "{names:?}");
        assert!(names.map(|name| file_name(&name, "abcdef01")).is_sorted());
    }

    #[test]
    fn a_file_name_is_safe_whatever_the_map_is_called() {
        assert_eq!(file_name("../Ночь: <2>", "abcdef01"), "Ночь-2-abcdef.h5m");
        assert_eq!(file_name("?!", "abcdef01"), "map-abcdef.h5m");
    }
}
