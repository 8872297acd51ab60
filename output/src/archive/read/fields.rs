//! Goes through every field by its class, so that none is passed over unless it is harmless.

use h5rmg_mechanics::settings::MAX_PLAYERS;
use h5rmg_mechanics::unmodelled::{Holder, Reason, Term, UnjudgedList};

use super::document::{Document, Element};
use super::markup;
use super::places::Places;
use super::values::{content, is_plain};
use crate::archive::schema::{self, Class, DEFINITION, Field, Form};

const ITEM: &str = "Item";
/// The field that says whether a player's slot is in use.
const ACTIVE: &str = "ActivePlayer";

pub struct Inspector<'a> {
    places: &'a Places<'a>,
    found: &'a mut UnjudgedList,
    /// The terms of each seat, and of the object at hand.
    terms: Vec<(Holder, Term)>,
    /// For each record of the schema, each set of fields that an element of it has, and the first to have that.
    shapes: Vec<Vec<(u64, Holder)>>,
}

impl<'a> Inspector<'a> {
    /// Real maps have a few, and two are enough for a finding.
    const MOST_SHAPES: usize = 16;

    pub fn new(places: &'a Places<'a>, found: &'a mut UnjudgedList) -> Self {
        Self { places, found, terms: Vec::new(), shapes: vec![Vec::new(); schema::records().len()] }
    }

    /// A document whose root is of the record `kind`.
    pub fn root(&mut self, document: &Document, kind: &str) {
        markup::inspect(document, self.found);
        let root = document.root();
        if root.name() != kind {
            self.found.add(Reason::UnknownField, Holder::Map, root.name(), "");
        }
        self.part(root, kind, Holder::Map);
    }

    /// Inspects the object at `index` of the map's list, and returns its terms.
    pub fn object(&mut self, element: Element, index: usize) -> Vec<Term> {
        let holder = Holder::Object(index);
        if let Some(own_file) = element.as_document() {
            markup::inspect(own_file, self.found);
        }
        match schema::record(element.name()).filter(|record| record.is_object()) {
            Some(record) => self.part(element, record.name, holder),
            None => self.found.add(Reason::UnknownField, holder, element.name(), ""),
        }
        self.terms_of(holder)
    }

    pub fn terms_of(&mut self, holder: Holder) -> Vec<Term> {
        let mut terms = Vec::from_iter(self.terms.extract_if(.., |it| it.0 == holder).map(|(_, term)| term));
        terms.sort();
        terms
    }

    /// A missing field gets a default that is not known. An older `version` lacks some everywhere.
    pub fn finish(self, version: u8) {
        for (record, shapes) in schema::records().iter().zip(&self.shapes) {
            let anywhere = shapes.iter().fold(0, |all, &(shape, _)| all | shape);
            for (n, field) in record.fields.iter().enumerate() {
                let is_due =
                    field.since.is_some_and(|since| since <= version.max(1)) || anywhere >> n & 1 == 1;
                for &(_, holder) in shapes.iter().filter(|&&(shape, _)| is_due && shape >> n & 1 == 0) {
                    self.found.add(Reason::MissingField, holder, field.name, "");
                }
            }
        }
    }

    fn part(&mut self, element: Element, kind: &str, holder: Holder) {
        let Some(place) = schema::records().iter().position(|record| record.name == kind) else { return };
        let fields = &schema::records()[place].fields;
        let (mut shape, mut next) = (0_u64, 0);
        for child in element.children() {
            // Fields nearly always come in the schema's order.
            let name = child.name();
            let Some(n) = (next..fields.len()).chain(0..next).find(|&n| fields[n].name == name) else {
                self.found.add(Reason::UnknownField, holder, name, &content(child));
                continue;
            };
            next = n + 1;
            if fields[n].class == Class::Harmless {
                continue;
            } else if shape >> n & 1 == 1 {
                self.found.add(Reason::RepeatedField, holder, name, &content(child));
                continue;
            }
            shape |= 1 << n;
            self.field(element, child, fields[n], holder);
        }
        let shapes = &mut self.shapes[place];
        if shapes.len() < Self::MOST_SHAPES && shapes.iter().all(|&(known, _)| known != shape) {
            shapes.push((shape, holder));
        }
    }

    fn field(&mut self, parent: Element, element: Element, field: &'static Field, holder: Holder) {
        if field.item_kind().is_some() {
            self.list(element, field, holder);
        }
        match field.class {
            Class::Harmless => {}
            Class::Measured => self.measured(parent, element, field, holder),
            Class::Same | Class::Unjudged => {
                let value = content(element);
                if field.usual == Some(&value) {
                    return;
                }
                if field.class == Class::Same {
                    self.terms.push((holder, Term { field: field.name, value: value.into_owned() }));
                } else {
                    self.found.add(Reason::Set, holder, field.name, &value);
                }
            }
            Class::Parts => match field.item_kind() {
                None => self.part(element, field.kind, holder),
                Some(kind) if field.form == Form::Seats => {
                    let seats = element.children().take(MAX_PLAYERS).enumerate();
                    for (seat, item) in seats.filter(|&(_, item)| !is_unused_slot(item)) {
                        self.part(item, kind, Holder::Seat(seat));
                    }
                }
                Some(kind) => element.children().for_each(|item| self.part(item, kind, holder)),
            },
        }
    }

    fn list(&mut self, list: Element, field: &Field, holder: Holder) {
        let room = match field.form {
            Form::Slots(slots) => slots,
            Form::Seats => MAX_PLAYERS,
            Form::Any | Form::Whole | Form::Turn => usize::MAX,
        };
        let mut items = 0;
        for item in list.children() {
            items += 1;
            if item.name() != ITEM {
                self.found.add(Reason::UnknownField, holder, item.name(), "");
            }
        }
        if items > room {
            self.found.add(Reason::LongList, holder, field.name, &items.to_string());
        }
    }

    /// The model holds what h5rmg makes of the value. The game must make the same of it.
    fn measured(&mut self, parent: Element, element: Element, field: &Field, holder: Holder) {
        if field.name == DEFINITION {
            let href = element.attribute("href").unwrap_or_default();
            let pointer = href.strip_suffix(')').and_then(|href| href.split_once("#xpointer(/"));
            if pointer.map(|(_, kind)| kind) != field.kind.strip_prefix('&') {
                self.found.add(Reason::WrongDefinition, holder, parent.name(), &href);
            }
            return;
        }
        let odd = match field.item_kind() {
            Some(kind) => element.children().find(|&item| !is_plain(item, kind, Form::Any)),
            None if field.kind == "&AdvMapTown" => Some(element).filter(|&link| {
                !content(link).is_empty() && self.places.linked_by(parent, field.name).is_none()
            }),
            None => Some(element).filter(|&element| !is_plain(element, field.kind, field.form)),
        };
        if let Some(odd) = odd {
            self.found.add(Reason::OddValue, holder, field.name, &content(odd));
        }
    }
}

fn is_unused_slot(slot: Element) -> bool {
    let mut flags = slot.children().filter(|field| field.name().eq_ignore_ascii_case(ACTIVE)).peekable();
    flags.peek().is_some() && flags.all(|flag| flag.name() == ACTIVE && content(flag) == "false")
}
