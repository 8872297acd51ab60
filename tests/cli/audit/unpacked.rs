//! An archive taken apart, as somebody who edits it by hand has it.

use std::io::{Cursor, Read, Write};

use quick_xml::events::Event;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// An XML element. Its attributes and its text are written as they are, so they may hold any markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub name: String,
    pub attributes: String,
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned(), ..Self::default() }
    }

    pub fn parse(xml: &str) -> Self {
        let (mut reader, mut open) = (quick_xml::Reader::from_str(xml), vec![Self::default()]);
        loop {
            let event = reader.read_event().unwrap();
            if let Event::Start(tag) | Event::Empty(tag) = &event {
                let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
                open.push(Self { attributes: attributes.to_owned(), ..Self::new(name, "") });
            }
            match event {
                Event::Empty(_) | Event::End(_) => {
                    let closed = open.pop().unwrap();
                    open.last_mut().unwrap().children.push(closed);
                }
                Event::Text(text) => open.last_mut().unwrap().text += text.trim(),
                Event::Eof => return open.remove(0).children.remove(0),
                _ => {}
            }
        }
    }

    /// Follows names and item numbers that are parted by slashes, and adds any field that is missing.
    pub fn at(&mut self, path: &str) -> &mut Self {
        path.split('/').filter(|step| !step.is_empty()).fold(self, |node, step| {
            let known = step.parse().ok().or(node.children.iter().position(|child| child.name == step));
            let place = known.unwrap_or_else(|| {
                node.children.push(Self::new(step, ""));
                node.children.len() - 1
            });
            &mut node.children[place]
        })
    }

    pub fn set(&mut self, path: &str, text: &str) {
        text.clone_into(&mut self.at(path).text);
    }

    pub fn link(&mut self, path: &str, href: &str) {
        self.at(path).attributes = format!("href=\"{href}\"");
    }

    pub fn add(&mut self, path: &str, xml: &str) {
        self.at(path).children.push(Self::parse(xml));
    }

    fn write(&self, out: &mut String) {
        let gap = if self.attributes.is_empty() { "" } else { " " };
        out.extend(["<", &self.name, gap, &self.attributes, ">", &self.text]);
        self.children.iter().for_each(|child| child.write(out));
        out.extend(["</", &self.name, ">"]);
    }
}

#[derive(Clone)]
pub struct Unpacked {
    /// With a slash at its end.
    pub folder: String,
    pub tag: Node,
    pub map: Node,
    /// The path and content of every other member.
    pub others: Vec<(String, Vec<u8>)>,
}

impl Unpacked {
    pub fn of(archive: &[u8]) -> Self {
        let mut zip = ZipArchive::new(Cursor::new(archive)).unwrap();
        let mut others = Vec::new();
        for index in 0..zip.len() {
            let (mut file, mut content) = (zip.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut content).unwrap();
            others.push((file.name().unwrap().into_owned(), content));
        }
        let folder = others[0].0.strip_suffix("map-tag.xdb").unwrap().to_owned();
        let [tag, map] = [(); 2].map(|()| Node::parse(str::from_utf8(&others.remove(0).1).unwrap()));
        Self { folder, tag, map, others }
    }

    /// The path of an object's element, by its place in the list.
    pub fn path(index: usize) -> String {
        format!("objects/{index}/0")
    }

    pub fn object(&mut self, index: usize) -> &mut Node {
        self.map.at(&Self::path(index))
    }

    pub fn member(&mut self, name: &str) -> &mut Vec<u8> {
        &mut self.others.iter_mut().find(|(path, _)| path.ends_with(name)).unwrap().1
    }

    pub fn packed(&self) -> Vec<u8> {
        let documents = [("map-tag.xdb", &self.tag), ("map.xdb", &self.map)].map(|(name, root)| {
            let mut xml = String::new();
            root.write(&mut xml);
            (format!("{}{name}", self.folder), xml.into_bytes())
        });
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in documents.iter().chain(&self.others) {
            zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))
                .unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}
