//! Reads other generators' XML forgivingly: names match in any case, and values are trimmed.

mod well_formed;

use roxmltree::{Document, Node};

pub(super) use self::well_formed::WellFormed;
use crate::findings::{Damage, LoadError, XmlDamage};

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    source: &'a WellFormed,
}

/// An element's text or an attribute's, with what it takes to point at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub line: usize,
}

impl WellFormed {
    pub fn tree(&self) -> Result<Document<'_>, LoadError> {
        Document::parse(self.xml()).map_err(|error| {
            LoadError::unreadable(1, Damage::Xml(XmlDamage::Syntax { cause: error.to_string() }))
        })
    }

    pub fn root<'a>(&'a self, tree: &'a Document<'a>) -> Element<'a> {
        Element { node: tree.root_element(), source: self }
    }
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn line(self) -> usize {
        self.source.line_of(self.node.range().start)
    }

    pub fn is(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.is(name))
    }

    /// The children of the child `list` that are named `stem`, with or without a number after it.
    pub fn members(self, list: &str, stem: &'a str) -> impl Iterator<Item = Self> + use<'a> {
        self.child(list).into_iter().flat_map(move |list| list.numbered(stem))
    }

    pub fn numbered(self, stem: &'a str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.stem().eq_ignore_ascii_case(stem))
    }

    /// The name without the number at its end.
    pub fn stem(self) -> &'a str {
        self.name().trim_end_matches(|c: char| c.is_ascii_digit())
    }

    /// Its own text, unless that is empty.
    pub fn text(self) -> Option<Text<'a>> {
        self.trimmed(self.name(), self.node.last_child().filter(Node::is_text)?.text()?)
    }

    /// An attribute, or else a child's text, unless that is empty.
    pub fn get(self, name: &str) -> Option<Text<'a>> {
        match self.node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name)) {
            Some(attribute) => self.trimmed(attribute.name(), attribute.value()),
            None => self.child(name)?.text(),
        }
    }

    fn trimmed(self, name: &'a str, text: &'a str) -> Option<Text<'a>> {
        Some(Text { name, text: text.trim(), line: self.line() }).filter(|value| !value.text.is_empty())
    }
}
