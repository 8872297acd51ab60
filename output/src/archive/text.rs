//! The game's `.txt` files: UTF-16LE with a mark, and CRLF between lines.

const MARK: [u8; 2] = [0xFF, 0xFE];

/// The game reads `<...>` as markup and has no known escape, so these stand in for the brackets.
const OPENING: char = '‹';
const CLOSING: char = '›';

pub fn encode(text: &str) -> Vec<u8> {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '<' => plain.push(OPENING),
            '>' => plain.push(CLOSING),
            '\n' => plain.push_str("\r\n"),
            '\r' => {}
            _ if letter.is_control() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    MARK.into_iter().chain(plain.encode_utf16().flat_map(u16::to_le_bytes)).collect()
}

/// Whether [`decode`] knows the file's encoding.
pub fn is_legible(bytes: &[u8]) -> bool {
    bytes.starts_with(&MARK) || str::from_utf8(bytes).is_ok()
}

/// A file without the mark is taken for UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes.strip_prefix(&MARK) {
        Some(rest) => {
            let units: Vec<u16> = rest.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
            String::from_utf16_lossy(&units)
        }
        None => String::from_utf8_lossy(bytes).into_owned(),
    };
    let typed = |letter| match letter {
        OPENING => Some('<'),
        CLOSING => Some('>'),
        '\n' => Some('\n'),
        '\r' | '\0' | '\u{FEFF}' => None,
        _ if letter.is_control() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(typed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_never_reaches_the_game() {
        let typed = "<color=red>Дуэль\n& \"co\"";
        let bytes = encode(typed);
        assert!(!bytes.as_chunks().0.iter().any(|unit| [b"<\0", b">\0"].contains(&unit)));
        assert_eq!(decode(&bytes), typed);
    }

    #[test]
    fn lines_end_as_on_windows() {
        assert_eq!(encode("a\nb"), b"\xFF\xFEa\0\r\0\n\0b\0");
    }
}
