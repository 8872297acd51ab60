//! Finds the objects' elements. Each is inline in the list, inline elsewhere, or in a file of its own.

use std::borrow::Cow;
use std::collections::HashMap;

use super::document::{Document, Element};
use super::members::Members;
use crate::archive::ReadError;
use crate::archive::limits::Limit;

/// Where an object's element is kept.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    /// Under this id in the map's description.
    Inline(String),
    /// The href of a file, as [`h5rmg_mechanics::catalogue::href_key`] gives it.
    File(String),
    /// Inline without an id, as this item of the list.
    Nameless(usize),
}

impl Place {
    /// What an element holds inline or links to.
    fn of(reference: Element) -> Option<Self> {
        if reference.children().next().is_some() {
            return reference.attribute("id").map(|id| Self::Inline(id.into_owned()));
        }
        let href = reference.attribute("href")?;
        Some(match href.strip_prefix("#xpointer(id(").and_then(|rest| rest.rsplit_once(")/")) {
            Some((id, _)) => Self::Inline(id.to_owned()),
            None => Self::File(h5rmg_mechanics::catalogue::href_key(&href)),
        })
    }
}

/// The map's list of objects, without its empty items.
pub struct Places<'a> {
    /// Each object's place, and its element if the list holds that itself.
    listed: Vec<(Place, Option<Element<'a>>)>,
    indices: HashMap<Place, usize>,
    /// The inline elements that are not in the list itself, by id.
    elsewhere: HashMap<Cow<'a, str>, Element<'a>>,
    /// The first item that lists an object again, or holds one without saying so. The game may not do as h5rmg does.
    pub odd_item: Option<Element<'a>>,
}

impl<'a> Places<'a> {
    pub fn find(description: &'a Document) -> Result<Self, ReadError> {
        Limit::Objects.admit(description.root().items("objects").count())?;
        let (mut listed, mut indices, mut odd_item) = (Vec::new(), HashMap::new(), None);
        for (number, item) in description.root().items("objects").enumerate() {
            let element = item.children().next();
            let Some(place) = Place::of(item).or(element.map(|_| Place::Nameless(number))) else { continue };
            let first = *indices.entry(place.clone()).or_insert(listed.len()) == listed.len();
            if !first || !item.has_attributes() {
                odd_item.get_or_insert(item);
            }
            // A second link to one element is the same object; a second element under one id is not.
            if first || element.is_some() {
                listed.push((place, element));
            }
        }
        let linked = |id: &Cow<str>| {
            indices.get(&Place::Inline(id.to_string())).is_some_and(|&n| listed[n].1.is_none())
        };
        let inline =
            |holder: Element<'a>| Some((holder.children().next()?, holder.attribute("id").filter(linked)?));
        let elsewhere =
            description.elements().filter_map(inline).map(|(element, id)| (id, element)).collect();
        Ok(Self { listed, indices, elsewhere, odd_item })
    }

    /// The index of the object that a field of `holder` names.
    pub fn linked_by(&self, holder: Element, field: &str) -> Option<usize> {
        self.indices.get(&Place::of(holder.child(field)?)?).copied()
    }

    /// Reads every object's element, in order. One that has a file of its own is that document's root.
    pub fn read_each<T>(
        &self,
        members: &mut Members,
        mut read: impl FnMut(Element) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, ReadError> {
        let mut files_opened = 0;
        let one = |(place, element): &(Place, Option<Element>)| match (place, element) {
            (_, Some(element)) => read(*element),
            (Place::File(href), _) => {
                files_opened += 1;
                Limit::Members.admit(files_opened)?;
                read(members.document(href)?.root())
            }
            (Place::Inline(id), _) if self.elsewhere.contains_key(id.as_str()) => {
                read(self.elsewhere[id.as_str()])
            }
            (Place::Inline(_) | Place::Nameless(_), None) => Err(ReadError::DanglingObject),
        };
        self.listed.iter().map(one).collect()
    }
}
