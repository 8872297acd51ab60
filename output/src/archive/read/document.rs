//! An XML document as a flat list of spans into its text, which keeps a large map small in memory.
//!
//! A general tree such as roxmltree's takes three times the memory on the largest maps, and seconds on a
//! hostile file within the limits. It also refuses stray characters in fields that the model never reads.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use crate::archive::limits::Limit;
use crate::archive::{Damage, ReadError, quotable};

pub struct Document {
    /// The file's name, for messages.
    name: String,
    text: String,
    /// In document order. There is at least the root.
    nodes: Vec<Node>,
    /// The first comment, declaration, CDATA section or second root.
    odd_markup: Option<Range<u32>>,
}

struct Node {
    /// The start tag, within its brackets.
    tag: Range<u32>,
    name_length: u32,
    /// The first text in it that is not blank.
    value: Range<u32>,
    /// The index after its last descendant.
    end: u32,
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    document: &'a Document,
    index: usize,
}

impl Document {
    pub fn parse(name: &str, bytes: Vec<u8>) -> Result<Self, ReadError> {
        if matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'<', 0, ..] | [0, b'<', ..]) {
            return Err(ReadError::Utf16Xml(quotable(name)));
        }
        let text = to_text(bytes);
        let mut odd_markup = None;
        let nodes = nodes(name, &text, &mut odd_markup)?;
        Ok(Self { name: name.to_owned(), text, nodes, odd_markup })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn odd_markup(&self) -> Option<&str> {
        self.odd_markup.as_ref().map(|span| self.slice(span))
    }

    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }

    pub fn elements(&self) -> impl ExactSizeIterator<Item = Element<'_>> {
        (0..self.nodes.len()).map(|index| Element { document: self, index })
    }

    fn slice(&self, span: &Range<u32>) -> &str {
        self.text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }
}

/// Editors leave names in a Windows code page. No field that the model needs is one of those.
fn to_text(mut bytes: Vec<u8>) -> String {
    if bytes.starts_with("\u{FEFF}".as_bytes()) {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let ascii = error.into_bytes().into_iter().map(|byte| if byte.is_ascii() { byte } else { b'?' });
        String::from_utf8(ascii.collect()).unwrap_or_default()
    })
}

fn nodes(name: &str, text: &str, odd_markup: &mut Option<Range<u32>>) -> Result<Vec<Node>, ReadError> {
    let mut reader = Reader::from_str(text);
    let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::<usize>::new());
    loop {
        let start = reader.buffer_position() as u32;
        let event = reader.read_event().map_err(|error| {
            let before = text.bytes().take(reader.error_position() as usize);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            ReadError::damaged(name, Damage::BadXml { line, message: quotable(&error.to_string()) })
        })?;
        let end = reader.buffer_position() as u32;
        let is_odd = match event {
            Event::Start(_) | Event::Empty(_) => open.is_empty() && !nodes.is_empty(),
            Event::Comment(_) | Event::CData(_) | Event::PI(_) | Event::DocType(_) => true,
            Event::Decl(_) => !nodes.is_empty(),
            _ => false,
        };
        if is_odd {
            odd_markup.get_or_insert(start..end);
        }
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                Limit::ValueBytes.admit(tag.len())?;
                Limit::Elements.admit(nodes.len() + 1)?;
                Limit::Depth.admit(open.len() + 1)?;
                if matches!(event, Event::Start(_)) {
                    open.push(nodes.len());
                }
                nodes.push(Node {
                    tag: start + 1..start + 1 + tag.len() as u32,
                    name_length: tag.name().0.len() as u32,
                    value: 0..0,
                    end: nodes.len() as u32 + 1,
                });
            }
            Event::End(_) => {
                if let Some(index) = open.pop() {
                    nodes[index].end = nodes.len() as u32;
                }
            }
            Event::Text(blank)
                if blank.trim_ascii().is_empty() && !text.as_bytes()[..start as usize].ends_with(b";") => {}
            Event::Text(_) | Event::GeneralRef(_) => add_value(&mut nodes, &open, start..end)?,
            Event::CData(_) => add_value(&mut nodes, &open, start + 9..end - 3)?,
            Event::Eof if nodes.is_empty() => return Err(ReadError::damaged(name, Damage::NoXml)),
            Event::Eof if !open.is_empty() => return Err(ReadError::damaged(name, Damage::XmlCutShort)),
            Event::Eof => return Ok(nodes),
            _ => {}
        }
    }
}

/// A text with entities comes in several pieces.
fn add_value(nodes: &mut [Node], open: &[usize], piece: Range<u32>) -> Result<(), ReadError> {
    let Some(&index) = open.last() else { return Ok(()) };
    let value = &mut nodes[index].value;
    if value.start == value.end {
        *value = piece;
    } else if value.end == piece.start {
        value.end = piece.end;
    }
    Limit::ValueBytes.admit(value.len())
}

fn unescaped(raw: &str) -> Cow<'_, str> {
    unescape(raw).unwrap_or(Cow::Borrowed(raw))
}

/// The game reads fields by name and does without missing ones, so these do too.
impl<'a> Element<'a> {
    fn node(self) -> &'a Node {
        &self.document.nodes[self.index]
    }

    pub fn name(self) -> &'a str {
        let node = self.node();
        self.document.slice(&(node.tag.start..node.tag.start + node.name_length))
    }

    /// The document, if this is its root.
    pub fn as_document(self) -> Option<&'a Document> {
        (self.index == 0).then_some(self.document)
    }

    /// The start tag, within its brackets.
    pub fn tag(self) -> &'a str {
        self.document.slice(&self.node().tag)
    }

    pub fn has_attributes(self) -> bool {
        let node = self.node();
        node.tag.len() > node.name_length as usize && self.tag().trim_ascii_end() != self.name()
    }

    /// Whether it has no attribute and no child.
    pub fn is_bare(self) -> bool {
        self.node().end as usize == self.index + 1 && !self.has_attributes()
    }

    /// Each key and value as it is written, or `None` for one that is malformed.
    pub fn attributes(self) -> impl Iterator<Item = Option<(&'a str, Cow<'a, str>)>> {
        let mut attributes = Attributes::new(self.tag(), self.node().name_length as usize);
        attributes.with_checks(false);
        attributes.map(|found| found.ok().map(|found| (found.key.0, found.value)))
    }

    pub fn attribute(self, key: &str) -> Option<Cow<'a, str>> {
        let (_, found) = self.attributes().map_while(|found| found).find(|found| found.0 == key)?;
        let value = match found {
            Cow::Borrowed(raw) => unescaped(raw),
            owned => owned,
        };
        (!value.is_empty()).then_some(value)
    }

    pub fn text(self) -> Cow<'a, str> {
        unescaped(self.raw_text().trim_ascii())
    }

    pub fn raw_text(self) -> &'a str {
        self.document.slice(&self.node().value)
    }

    /// Itself and all that is in it.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.node().end as usize).map(move |index| Self { index, ..self })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let at = move |index: usize| (index < self.node().end as usize).then_some(Self { index, ..self });
        std::iter::successors(at(self.index + 1), move |child| at(child.node().end as usize))
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    /// The items of a list field.
    pub fn items(self, field: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.child(field).into_iter().flat_map(Self::children)
    }

    /// The values of a list field.
    pub fn words(self, field: &str) -> Vec<String> {
        self.items(field).map(|item| item.text().into_owned()).filter(|word| !word.is_empty()).collect()
    }

    pub fn text_of(self, field: &str) -> Cow<'a, str> {
        self.child(field).map(Self::text).unwrap_or_default()
    }

    pub fn href_of(self, field: &str) -> Option<Cow<'a, str>> {
        self.child(field)?.attribute("href")
    }

    pub fn flag(self, field: &str) -> bool {
        let text = self.text_of(field);
        text.eq_ignore_ascii_case("true") || text == "1"
    }

    /// 0 if the field is missing or empty.
    pub fn number(self, field: &str) -> Result<f64, ReadError> {
        let text = self.text_of(field);
        let number =
            if text.is_empty() { Some(0.0) } else { text.parse().ok().filter(|n: &f64| n.is_finite()) };
        number.ok_or_else(|| {
            let [field, element, text] = [field, self.name(), &text].map(quotable);
            self.damaged(Damage::NotANumber { field, element, text })
        })
    }

    /// The `x`, `y` and `z` of a field.
    pub fn vector(self, field: &str) -> Result<[f64; 3], ReadError> {
        let Some(parts) = self.child(field) else { return Ok([0.0; 3]) };
        Ok([parts.number("x")?, parts.number("y")?, parts.number("z")?])
    }

    pub fn damaged(self, cause: Damage) -> ReadError {
        ReadError::damaged(&self.document.name, cause)
    }
}
