//! Rewrites hand-edited XML so that a strict parser takes it, and holds it to the limits on the way.
//!
//! People's templates have a bare `&`, end tags in another case, repeated attributes and text after the root.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::findings::{Damage, LoadError, XmlDamage};
use crate::limits;
use crate::text::LineCounter;

/// In IRMG's files these hold megabytes of map XML, which says nothing about the template.
const OPAQUE: &str = "Object";
const LONGEST_VALUE: usize = 1000;

/// Only elements and attributes, with each element's text in one piece after its children.
#[derive(Default)]
pub(in crate::import) struct WellFormed {
    xml: String,
    /// The file's line for the element at each offset.
    lines: BTreeMap<usize, usize>,
}

struct OpenElement {
    name: String,
    line: usize,
    text: String,
}

struct Rewriter<'a> {
    written: WellFormed,
    lines: LineCounter<'a>,
    /// Outermost first.
    open: Vec<OpenElement>,
    /// How deep the reader is below an opaque element.
    skipping: usize,
    parts: usize,
}

impl WellFormed {
    pub fn of(text: &str) -> Result<Self, LoadError> {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp, config.check_end_names) =
            (true, true, false);
        let lines = LineCounter::new(text);
        let mut rewriter =
            Rewriter { written: Self::default(), lines, open: Vec::new(), skipping: 0, parts: 0 };
        while rewriter.written.xml.is_empty() || !rewriter.open.is_empty() {
            let offset = reader.buffer_position() as usize;
            let taken = reader.read_event().map_err(syntax).and_then(|event| rewriter.take(event, offset));
            taken.map_err(|damage| {
                LoadError::unreadable(rewriter.lines.line_at(offset), Damage::Xml(damage))
            })?;
        }
        Ok(rewriter.written)
    }

    pub fn xml(&self) -> &str {
        &self.xml
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.get(&offset).copied().unwrap_or(1)
    }
}

impl Rewriter<'_> {
    fn take(&mut self, event: Event, offset: usize) -> Result<(), XmlDamage> {
        let in_opaque = self.open.last().is_some_and(|open| open.name.eq_ignore_ascii_case(OPAQUE));
        match event {
            Event::Start(_) if self.open.len() + self.skipping >= limits::XML_DEPTH => {
                return Err(XmlDamage::TooDeep);
            }
            Event::Start(_) if in_opaque => self.skipping += 1,
            Event::Start(tag) => self.begin(&tag, offset)?,
            Event::Eof => {
                let unclosed = self.open.pop().map(|open| XmlDamage::Unclosed { element: open.name });
                return Err(unclosed.unwrap_or(XmlDamage::NoElement));
            }
            Event::End(_) if self.skipping > 0 => self.skipping -= 1,
            _ if self.skipping > 0 => {}
            Event::End(tag) => self.end(tag.local_name().as_ref())?,
            Event::Text(text) => self.add_text(&text.xml10_content()),
            Event::CData(text) => self.add_text(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let written = format!("&{};", name.xml10_content());
                self.add_text(&unescape(&written).unwrap_or(Cow::Borrowed(&written)));
            }
            _ => {}
        }
        Ok(())
    }

    fn count_part(&mut self) -> Result<(), XmlDamage> {
        self.parts += 1;
        if self.parts > limits::XML_PARTS { Err(XmlDamage::TooManyParts) } else { Ok(()) }
    }

    fn begin(&mut self, tag: &BytesStart, offset: usize) -> Result<(), XmlDamage> {
        self.count_part()?;
        let (name, line) = (cut(tag.local_name().as_ref()).to_owned(), self.lines.line_at(offset));
        self.written.lines.insert(self.written.xml.len(), line);
        self.written.xml += &format!("<{}", legal_name(&name));
        let mut keys = BTreeSet::new();
        for attribute in tag.attributes().with_checks(false) {
            self.count_part()?;
            let attribute = attribute.map_err(syntax)?;
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .unwrap_or_else(|_| attribute.value.clone());
            let key = legal_name(cut(attribute.key.as_ref()));
            if key != "xmlns" && keys.insert(key.clone()) {
                self.written.xml += &format!(" {key}=\"{}\"", legal_text(cut(&value)));
            }
        }
        if keys.len() > limits::XML_ATTRIBUTES_OF_ONE {
            return Err(XmlDamage::TooManyAttributes);
        }
        self.written.xml.push('>');
        self.open.push(OpenElement { name, line, text: String::new() });
        Ok(())
    }

    fn end(&mut self, end: &str) -> Result<(), XmlDamage> {
        let OpenElement { name, line, text } =
            self.open.pop().ok_or_else(|| XmlDamage::StrayEnd { end: cut(end).to_owned() })?;
        if !name.eq_ignore_ascii_case(end) {
            return Err(XmlDamage::WrongEnd { element: name, line, end: cut(end).to_owned() });
        }
        self.written.xml += &format!("{}</{}>", legal_text(&text), legal_name(&name));
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if let Some(open) = self.open.last_mut().filter(|open| open.text.len() < LONGEST_VALUE) {
            open.text += cut(if open.text.is_empty() { text.trim_start() } else { text });
        }
    }
}

fn syntax(error: impl ToString) -> XmlDamage {
    XmlDamage::Syntax { cause: error.to_string() }
}

fn cut(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_VALUE)]
}

/// With `_` for what XML allows in no name, or not at its start.
fn legal_name(name: &str) -> String {
    let may_begin = |c: char| {
        c.is_ascii_alphabetic()
            || c == '_'
            || (c.is_alphabetic()
                && matches!(c, 'À'..='\u{2ff}' | '\u{370}'..='\u{1fff}' | '\u{3001}'..='\u{d7ff}'))
    };
    let name = name.replace(|c: char| !(may_begin(c) || matches!(c, '0'..='9' | '-' | '.')), "_");
    if name.starts_with(may_begin) { name } else { format!("_{name}") }
}

/// Escaped, and with a space for each character that XML cannot hold.
fn legal_text(text: &str) -> String {
    escape(text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")).into_owned()
}
