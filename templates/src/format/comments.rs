//! A file's comments, which a document keeps with the zone or link that they belong to.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::document::Entry;
use crate::text::LineCounter;

const DRAWN_AT: &str = "drawn at ";
/// A place beyond this is not the editor's, and stays a comment.
const FARTHEST: f64 = 1e6;

pub(super) struct Comment<'a> {
    /// The line that it is about: its own if it ends one, or else the next that says anything.
    pub line: usize,
    /// The key of the line that it ends.
    key: Option<&'a str>,
    text: &'a str,
}

pub(super) fn all(text: &str) -> Vec<Comment<'_>> {
    let (mut comments, mut lines) = (Vec::<Comment>::new(), LineCounter::new(text));
    // The comments from `waiting` on stand alone on their lines, and nothing has followed them yet.
    let (mut waiting, mut line_start, mut key) = (0, None, None);
    for token in Source::new(text).lex() {
        let (start, end) = (token.span().start(), token.span().end());
        let line = lines.line_at(start);
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Eof => continue,
            TokenKind::Newline => {
                (line_start, key) = (None, None);
                continue;
            }
            TokenKind::Comment => {
                let words = text.get(start + 1..end).unwrap_or_default();
                comments.push(Comment { line, key, text: words.strip_prefix(' ').unwrap_or(words) });
                if line_start.is_none() {
                    continue;
                }
            }
            TokenKind::Equals => key = key.or(text.get(line_start.unwrap_or(start)..start).map(str::trim)),
            _ => line_start = line_start.or(Some(start)),
        }
        comments[waiting..].iter_mut().for_each(|comment| comment.line = line);
        waiting = comments.len();
    }
    comments
}

impl Comment<'_> {
    /// The place that [`beside`] wrote.
    pub fn place(&self) -> Option<[f64; 2]> {
        let (first, second) = self.text.strip_prefix(DRAWN_AT)?.split_once(',')?;
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.abs() < FARTHEST);
        Some([number(first)?, number(second)?])
    }

    /// It leaves its key's side, so it names the key.
    pub fn add_to(&self, entry: &mut Entry) {
        let key = self.key.map(|key| format!("{key}: ")).unwrap_or_default();
        let parting = if entry.comment.is_empty() { "" } else { "\n" };
        entry.comment += &format!("{parting}{key}{}", self.text.trim_end());
    }
}

/// TOML takes no control character in a comment.
pub(super) fn above(entry: &Entry) -> String {
    let line = |text: &str| format!("# {}", text.replace(char::is_control, " ")).trim_end().to_owned() + "\n";
    entry.comment.lines().map(line).collect()
}

pub(super) fn beside(drawn_at: Option<[f64; 2]>) -> String {
    drawn_at.map(|[first, second]| format!(" # {DRAWN_AT}{first}, {second}")).unwrap_or_default()
}
