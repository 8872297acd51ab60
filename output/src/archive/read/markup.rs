//! XML that two readers could take in two ways.

use std::borrow::Cow;
use std::collections::HashSet;

use h5rmg_mechanics::unmodelled::{Holder, Reason, UnjudgedList};

use super::document::{Document, Element};

/// The editor numbers some records.
const RECORD_NUMBER: &str = "ObjectRecordID";

pub fn inspect(document: &Document, found: &mut UnjudgedList) {
    let mut add = |markup: &str| found.add(Reason::OddMarkup, Holder::Map, document.name(), markup);
    document.odd_markup().into_iter().for_each(&mut add);
    let mut ids = HashSet::new();
    for element in document.elements().filter(|element| element.has_attributes()) {
        if !has_plain_attributes(element, &mut ids) {
            add(element.tag());
        }
    }
}

/// Each comes once, no id is another's, and an href leads where h5rmg follows it.
fn has_plain_attributes<'a>(element: Element<'a>, ids: &mut HashSet<Cow<'a, str>>) -> bool {
    let (mut href, mut id) = (None, None);
    for attribute in element.attributes() {
        let Some((key, value)) = attribute else { return false };
        let is_plain = match key {
            "href" => href.replace(value).is_none(),
            "id" => id.replace(value).is_none(),
            _ => key == RECORD_NUMBER,
        };
        if !is_plain {
            return false;
        }
    }
    let leads_here = |href: &str| {
        let mut bodies = element.children();
        match (bodies.next(), bodies.next()) {
            (None, _) => href.starts_with('#') || !href.contains("id("),
            (Some(body), None) => {
                href.strip_prefix("#n:inline(").and_then(|rest| rest.strip_suffix(')')) == Some(body.name())
            }
            (Some(_), Some(_)) => false,
        }
    };
    let is_followed = href.as_deref().map_or(id.is_none(), |href| leads_here(href) && !href.contains("&#"));
    is_followed && id.is_none_or(|id| !id.contains('&') && ids.insert(id))
}
