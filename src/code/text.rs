//! A code's bytes as text that survives being read aloud, retyped and pasted through a chat.
//!
//! Every release must keep this layer, so that it can tell another release's code from a mistyped one.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::{CodeError, short_hash};

const PREFIX: &str = "H5";
const GROUP: usize = 4;
/// One slip in 16 million gets past this many bytes of hash.
const CHECK_BYTES: usize = 3;
/// A code with every ban and the longest name has under half as many bytes of text.
const LONGEST: usize = 16 * 1024;

/// Crockford's base 32, which has no I, L, O or U.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    alphabet.encoding().expect("the alphabet has 32 different letters")
});

pub(super) fn write(payload: &[u8]) -> String {
    let letters = BASE_32.encode(&[payload, &short_hash::<CHECK_BYTES>(payload)].concat());
    let groups = letters.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
    groups.fold(PREFIX.to_owned(), |code, group| code + "-" + &group)
}

pub(super) fn read(code: &str) -> Result<Vec<u8>, CodeError> {
    if code.len() > LONGEST {
        return Err(CodeError::NoCode);
    }
    let letters: String = code.chars().filter(|c| c.is_alphanumeric()).map(meant).collect();
    let decoded = |letters: &str| {
        let bytes = BASE_32.decode(letters.as_bytes()).ok()?;
        let (payload, check) = bytes.split_last_chunk()?;
        (*check == short_hash::<CHECK_BYTES>(payload)).then(|| payload.to_vec())
    };
    decoded(letters.strip_prefix(PREFIX).ok_or(CodeError::NoCode)?).ok_or(CodeError::Mistyped)
}

/// The letter that somebody who types a look-alike means. Many players have Cyrillic keyboards.
fn meant(typed: char) -> char {
    const LOOK_ALIKES: &str = "OILАВСЕНКМОРТХУ";
    const MEANT: &str = "011ABCEHKM0PTXY";
    let upper = typed.to_uppercase().next().unwrap_or(typed);
    LOOK_ALIKES
        .chars()
        .zip(MEANT.chars())
        .find(|&(alike, _)| alike == upper)
        .map_or(upper, |(_, meant)| meant)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAYLOAD: &[u8] = b"\x01\x01seed and more";

    #[test]
    fn case_spacing_and_look_alikes_do_not_matter() {
        let code = write(PAYLOAD);
        let retyped =
            code.to_lowercase().replace('0', "O").replace('1', "l").replace('h', "н").replace('-', " – ");
        assert_eq!(read(&format!(" `{retyped}`.\r\n")).as_deref(), Ok(PAYLOAD));
    }

    #[test]
    fn every_wrong_missing_or_swapped_letter_is_caught() {
        let code: Vec<char> = write(PAYLOAD).replace('-', "").chars().collect();
        let is_caught = |slip: Vec<char>| slip == code || read(&String::from_iter(slip)).is_err();
        for place in 0..code.len() {
            let (before, after) = (&code[..place], &code[place + 1..]);
            for letter in BASE_32.specification().symbols.chars() {
                assert!(is_caught([before, &[letter], after].concat()), "{letter} at {place}");
            }
            assert!(is_caught([before, after].concat()) && is_caught(before.to_vec()), "{place}");
            let mut swapped = code.clone();
            swapped.swap(place, place.saturating_sub(1));
            assert!(is_caught(swapped), "{place}");
        }
    }
}
