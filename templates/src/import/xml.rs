//! A small, forgiving XML tree: names match in any case, and values are trimmed.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::limits;
use crate::problem::LoadError;
use crate::text::LineCounter;

/// In IRMG's files these hold megabytes of map XML, which says nothing about the template.
const OPAQUE: &str = "Object";
const LONGEST_VALUE: usize = 1000;

#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub line: usize,
    attributes: Vec<(String, String)>,
    text: String,
    pub children: Vec<Element>,
}

/// An element's text or an attribute's, with what it takes to point at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub line: usize,
}

impl Element {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.is(name))
    }

    /// The children of the child `list` that are named `stem`, with or without a number after it.
    pub fn members<'a>(&'a self, list: &str, stem: &'a str) -> impl Iterator<Item = &'a Element> + use<'a> {
        self.child(list).into_iter().flat_map(move |list| list.numbered(stem))
    }

    pub fn numbered<'a>(&'a self, stem: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(|child| child.stem().eq_ignore_ascii_case(stem))
    }

    /// The name without the number at its end.
    pub fn stem(&self) -> &str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit())
    }

    /// Its own text, unless that is empty.
    pub fn text(&self) -> Option<Value<'_>> {
        self.value_of(&self.name, &self.text)
    }

    /// An attribute, or else a child's text, unless that is empty.
    pub fn get(&self, name: &str) -> Option<Value<'_>> {
        match self.attributes.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some((key, text)) => self.value_of(key, text),
            None => self.child(name)?.text(),
        }
    }

    fn value_of<'a>(&self, name: &'a str, text: &'a str) -> Option<Value<'a>> {
        Some(Value { name, text: text.trim(), line: self.line }).filter(|value| !value.text.is_empty())
    }
}

struct Builder<'a> {
    lines: LineCounter<'a>,
    /// The elements that have begun and not ended, outermost first.
    open: Vec<Element>,
    /// How deep the reader is below an opaque element's own children.
    skipping: usize,
    parts: usize,
}

pub(super) fn parse(text: &str) -> Result<Element, LoadError> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp, config.check_end_names) = (true, true, false);
    let mut tree = Builder { lines: LineCounter::new(text), open: Vec::new(), skipping: 0, parts: 0 };
    loop {
        let offset = reader.buffer_position() as usize;
        match reader
            .read_event()
            .map_err(|error| error.to_string())
            .and_then(|event| tree.take(event, offset))
        {
            Ok(Some(root)) => return Ok(root),
            Ok(None) => {}
            Err(cause) => {
                let (line, fix) = (tree.lines.line_at(offset), "mend the XML there, or get the file again");
                return Err(LoadError::unreadable(line, format!("the XML cannot be read: {cause}"), fix));
            }
        }
    }
}

impl Builder<'_> {
    /// Gives the root once it has ended.
    fn take(&mut self, event: Event, offset: usize) -> Result<Option<Element>, String> {
        match event {
            Event::Start(_) if self.open.len() + self.skipping >= limits::XML_DEPTH => {
                return Err(format!("it is nested deeper than the limit of {}", limits::XML_DEPTH));
            }
            Event::Start(_) if self.skipping > 0 || self.open.last().is_some_and(|open| open.is(OPAQUE)) => {
                self.skipping += 1
            }
            Event::Start(tag) => self.begin(&tag, offset)?,
            Event::Eof => {
                let unclosed = self.open.last().map(|open| format!("the file ends inside <{}>", open.name));
                return Err(unclosed.unwrap_or_else(|| "the file holds no element".to_owned()));
            }
            Event::End(_) if self.skipping > 0 => self.skipping -= 1,
            _ if self.skipping > 0 => {}
            Event::End(tag) => return self.end(tag.local_name().as_ref()),
            Event::Text(text) => self.add_text(&text.xml10_content()),
            Event::CData(text) => self.add_text(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let written = format!("&{};", name.xml10_content());
                self.add_text(&quick_xml::escape::unescape(&written).unwrap_or(Cow::Borrowed(&written)));
            }
            _ => {}
        }
        Ok(None)
    }

    fn count_part(&mut self) -> Result<(), String> {
        self.parts += 1;
        if self.parts > limits::XML_PARTS {
            return Err(format!(
                "it has more elements and attributes than the limit of {}",
                limits::XML_PARTS
            ));
        }
        Ok(())
    }

    fn begin(&mut self, tag: &BytesStart, offset: usize) -> Result<(), String> {
        self.count_part()?;
        let mut element = Element {
            name: cut(tag.local_name().as_ref()),
            line: self.lines.line_at(offset),
            ..Element::default()
        };
        for attribute in tag.attributes().with_checks(false) {
            self.count_part()?;
            let attribute = attribute.map_err(|error| error.to_string())?;
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .unwrap_or_else(|_| attribute.value.clone());
            element.attributes.push((cut(attribute.key.as_ref()), cut(&value)));
        }
        self.open.push(element);
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<Option<Element>, String> {
        let element = self.open.pop().ok_or_else(|| format!("</{}> ends nothing", cut(name)))?;
        if !element.is(name) {
            return Err(format!("<{}> of line {} is ended by </{}>", element.name, element.line, cut(name)));
        }
        let Some(parent) = self.open.last_mut() else { return Ok(Some(element)) };
        parent.children.push(element);
        Ok(None)
    }

    fn add_text(&mut self, text: &str) {
        if let Some(open) = self.open.last_mut().filter(|open| open.text.len() < LONGEST_VALUE) {
            open.text += &cut(if open.text.is_empty() { text.trim_start() } else { text });
        }
    }
}

fn cut(text: &str) -> String {
    text[..text.floor_char_boundary(LONGEST_VALUE)].to_owned()
}
