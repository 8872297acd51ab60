//! The game's schema, with a class for every field: `data/fields.csv`.
//!
//! The class of a field covers all that is in it, so the table has only the records that `parts` lead to.

use std::sync::LazyLock;

const TABLE: &str = include_str!("../../data/fields.csv");

/// The record of the fields that every object has.
pub const OBJECT_BASE: &str = "AdvMapObjectBase";
/// The field that makes a record a kind of object.
pub const DEFINITION: &str = "Shared";

/// What a field can do to a game's fairness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// It changes looks or texts, binds everybody alike, or is never read.
    Harmless,
    /// The model holds it.
    Measured,
    /// Any but the usual value must be there for every side.
    Same,
    /// Any but the usual value keeps the map from being certified.
    Unjudged,
    /// A record, or a list of them, whose fields have classes of their own.
    Parts,
}

/// What a value must be like beyond its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Any,
    /// A position on the middle of a tile.
    Whole,
    /// An angle that has a nearest quarter turn.
    Turn,
    /// A list with an item for each seat.
    Seats,
    /// A list of no more items than the game has room for.
    Slots(usize),
}

#[derive(Debug)]
pub struct Field {
    pub record: &'static str,
    pub name: &'static str,
    /// As the game's schema has it: `[T]` is a list, and `&T` a reference.
    pub kind: &'static str,
    pub class: Class,
    /// The values in it, parted by spaces. `None` where the reader cannot tell.
    pub usual: Option<&'static str>,
    pub form: Form,
    /// From this version of the files on, it must be there. `None` if it need never be.
    pub since: Option<u8>,
}

impl Field {
    /// The type of a list's items.
    pub fn item_kind(&self) -> Option<&'static str> {
        self.kind.strip_prefix('[')?.strip_suffix(']')
    }

    fn parse(row: &'static str) -> Option<Self> {
        let [record, name, kind, class, usual, form, since] =
            Vec::from_iter(row.split(',')).try_into().ok()?;
        let class = match class {
            "harmless" => Class::Harmless,
            "measured" => Class::Measured,
            "same" => Class::Same,
            "unjudged" => Class::Unjudged,
            "parts" => Class::Parts,
            _ => return None,
        };
        let form = match form {
            "" => Form::Any,
            "whole" => Form::Whole,
            "turn" => Form::Turn,
            "seats" => Form::Seats,
            slots => Form::Slots(slots.parse().ok()?),
        };
        Some(Self {
            record,
            name,
            kind,
            class,
            usual: (usual != "*").then_some(usual),
            form,
            since: since.parse().ok(),
        })
    }
}

#[derive(Debug)]
pub struct Record {
    pub name: &'static str,
    /// In the editor's order. An object's begin with those of [`OBJECT_BASE`].
    pub fields: Vec<&'static Field>,
}

impl Record {
    pub fn is_object(&self) -> bool {
        self.fields.iter().any(|field| field.name == DEFINITION)
    }
}

pub fn records() -> &'static [Record] {
    static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
        let rows = TABLE.lines().skip(1).map(Field::parse).collect::<Option<_>>();
        rows.expect("the compiled-in table is well formed")
    });
    static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
        let record = |own: &'static [Field]| {
            let is_object = own.iter().any(|field| field.name == DEFINITION);
            let base = FIELDS.iter().filter(|field| is_object && field.record == OBJECT_BASE);
            Record { name: own[0].record, fields: base.chain(own).collect() }
        };
        FIELDS.chunk_by(|a, b| a.record == b.record).map(record).collect()
    });
    &RECORDS
}

pub fn record(name: &str) -> Option<&'static Record> {
    records().iter().find(|record| record.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_lead_to_every_record_and_to_no_other() {
        let parts = records().iter().flat_map(|it| &it.fields).filter(|it| it.class == Class::Parts);
        let reached: Vec<&str> = parts.map(|field| field.item_kind().unwrap_or(field.kind)).collect();
        assert!(reached.iter().all(|name| record(name).is_some()));
        for it in records() {
            let is_root = it.is_object() || ["AdvMapDesc", "AdvMapDescTag", OBJECT_BASE].contains(&it.name);
            assert!(is_root || reached.contains(&it.name), "{}", it.name);
            assert!(it.fields.len() <= u64::BITS as usize, "the reader has a bit for each");
        }
    }
}
