//! Turns a file's bytes into text, however it was saved.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use crate::findings::{Damage, LoadError};

/// The largest template file, packed or not. IRMG's take about half a megabyte a zone.
pub const MAX_BYTES: u64 = 48 << 20;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The bytes, taken out of their gzip wrapper if they have one.
pub(crate) fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, LoadError> {
    let mut unpacked = Cow::Borrowed(bytes);
    if bytes.starts_with(&GZIP_MAGIC) {
        let mut inner = Vec::new();
        flate2::read::GzDecoder::new(bytes)
            .take(MAX_BYTES + 1)
            .read_to_end(&mut inner)
            .map_err(|error| LoadError::unreadable(1, Damage::Gzip { cause: error.to_string() }))?;
        unpacked = Cow::Owned(inner);
    }
    if unpacked.len() as u64 > MAX_BYTES {
        return Err(LoadError::unreadable(1, Damage::TooLarge));
    }
    Ok(unpacked)
}

/// A text file's content without its byte-order mark, from UTF-8, UTF-16, Windows-1251 or Windows-1252.
///
/// An XML declaration is not trusted, because editors leave it as it is when they save in another encoding.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        (None, _) => match str::from_utf8(bytes) {
            Ok(text) => return Cow::Borrowed(text),
            Err(_) => windows_code_page(bytes),
        },
    };
    encoding.decode_with_bom_removal(bytes).0
}

/// Cyrillic words are made wholly of high bytes, whereas an accented letter stands among plain ones.
fn windows_code_page(bytes: &[u8]) -> &'static Encoding {
    let is_high_letter = |byte: u8| byte >= 0xc0;
    let pairs = || bytes.windows(2).filter(|pair| pair.iter().any(|&byte| is_high_letter(byte)));
    let together = pairs().filter(|pair| pair.iter().all(|&byte| is_high_letter(byte))).count();
    let among_plain = pairs().filter(|pair| pair.iter().any(u8::is_ascii_alphabetic)).count();
    if together > among_plain { WINDOWS_1251 } else { WINDOWS_1252 }
}

/// Finds the lines of places in a text, quickly if it is asked for them in order.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text[self.offset.min(offset)..self.offset.max(offset)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}

/// A name or description on one line and of a sane length, since it is shown in lists and in the game.
pub(crate) fn one_line(text: &str, most_characters: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line: String = words
        .flat_map(|word| std::iter::once(' ').chain(word.chars()))
        .skip(1)
        .take(most_characters)
        .collect();
    line.trim_end().to_owned()
}
