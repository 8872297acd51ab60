//! XML in the layout of the game's own tools: CRLF, and one tab a level.
//!
//! A map has some 100,000 elements, so each is appended as a whole line and not as a series of events.

use std::fmt::Write;

use quick_xml::escape::escape;

const MARGIN: &str = "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t";

/// A document being written.
pub struct Xml {
    text: String,
    depth: usize,
}

/// What can stand between an element's tags.
pub trait Value {
    fn append_to(self, text: &mut String);
}

impl Value for &str {
    fn append_to(self, text: &mut String) {
        text.push_str(&escape(self));
    }
}

impl Value for bool {
    fn append_to(self, text: &mut String) {
        text.push_str(if self { "true" } else { "false" });
    }
}

impl Value for f32 {
    /// As a plain decimal of at most six digits.
    fn append_to(self, text: &mut String) {
        let rounded: f32 = format!("{self:.5e}").parse().unwrap_or(self);
        // Writing to a string cannot fail.
        let _ = write!(text, "{rounded}");
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn append_to(self, text: &mut String) {
                text.push_str(itoa::Buffer::new().format(self));
            }
        }
    )*};
}

integers!(u8, i32, u32, usize);

impl Xml {
    pub fn new() -> Self {
        Self { text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n".to_owned(), depth: 0 }
    }

    /// A whole document.
    pub fn document(root: &str, content: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut xml = Self::new();
        xml.element(root, content);
        xml.text.into_bytes()
    }

    /// What has been written since the last [`Self::clear`].
    pub fn written(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// Appends lines that were written before at the same depth.
    pub fn repeat(&mut self, lines: &str) {
        self.text.push_str(lines);
    }

    #[inline]
    fn line<const N: usize>(&mut self, parts: [&str; N]) {
        self.text.push_str(&MARGIN[..self.depth.min(MARGIN.len())]);
        for part in parts {
            self.text.push_str(part);
        }
    }

    #[inline]
    pub fn open(&mut self, name: &str) {
        self.line(["<", name, ">\r\n"]);
        self.depth += 1;
    }

    #[inline]
    pub fn close(&mut self, name: &str) {
        self.depth -= 1;
        self.line(["</", name, ">\r\n"]);
    }

    #[inline]
    pub fn element(&mut self, name: &str, content: impl FnOnce(&mut Self)) {
        self.open(name);
        content(self);
        self.close(name);
    }

    /// An item that holds an object's element, with an id that [`Self::link`] can name.
    pub fn inline_item(&mut self, kind: &str, id: usize, content: impl FnOnce(&mut Self)) {
        let mut digits = itoa::Buffer::new();
        self.line(["<Item href=\"#n:inline(", kind, ")\" id=\"item_", digits.format(id), "\">\r\n"]);
        self.depth += 1;
        self.element(kind, content);
        self.close("Item");
    }

    /// A link to an inline town, or to none.
    pub fn link(&mut self, name: &str, town: Option<usize>) {
        self.reference(name, town.map(|id| format!("#xpointer(id(item_{id})/AdvMapTown)")).as_deref());
    }

    #[inline]
    pub fn value(&mut self, name: &str, value: impl Value) {
        self.line(["<", name, ">"]);
        value.append_to(&mut self.text);
        for part in ["</", name, ">\r\n"] {
            self.text.push_str(part);
        }
    }

    /// Several elements with the same value.
    pub fn values(&mut self, names: &[&str], value: impl Value + Copy) {
        for name in names {
            self.value(name, value);
        }
    }

    #[inline]
    pub fn empty(&mut self, names: &[&str]) {
        for name in names {
            self.line(["<", name, "/>\r\n"]);
        }
    }

    /// A file or another document.
    pub fn href(&mut self, name: &str, href: &str) {
        self.line(["<", name, " href=\"", &escape(href), "\"/>\r\n"]);
    }

    /// Another document, or none.
    pub fn reference(&mut self, name: &str, href: Option<&str>) {
        match href {
            Some(href) => self.href(name, href),
            None => self.empty(&[name]),
        }
    }

    /// `item` writes each `Item` element.
    pub fn list<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_none() {
            self.empty(&[name]);
        } else {
            self.element(name, |xml| items.for_each(|value| item(xml, value)));
        }
    }

    /// `fields` writes what each `Item` element holds.
    pub fn records<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut fields: impl FnMut(&mut Self, T),
    ) {
        self.list(name, items, |xml, value| xml.element("Item", |xml| fields(xml, value)));
    }

    pub fn value_list(&mut self, name: &str, items: impl IntoIterator<Item = impl Value>) {
        self.list(name, items, |xml, value| xml.value("Item", value));
    }

    pub fn href_list(&mut self, name: &str, hrefs: impl IntoIterator<Item = impl AsRef<str>>) {
        self.list(name, hrefs, |xml, href| xml.href("Item", href.as_ref()));
    }

    pub fn vector<V: Value>(&mut self, name: &str, parts: impl IntoIterator<Item = V>) {
        self.element(name, |xml| {
            ["x", "y", "z"].into_iter().zip(parts).for_each(|(axis, part)| xml.value(axis, part))
        });
    }

    /// A hook for a script, with no script on it.
    pub fn trigger(&mut self, name: &str) {
        self.element(name, |xml| xml.element("Action", |xml| xml.empty(&["FunctionName"])));
    }

    pub fn resources(&mut self, amounts: [u32; 7]) {
        let kinds = crate::archive::spelling::RESOURCES.into_iter().zip(amounts);
        self.element("Resources", |xml| kinds.for_each(|(kind, amount)| xml.value(kind, amount)));
    }
}
