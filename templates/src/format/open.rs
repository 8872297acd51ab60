//! Reads a TOML template as its author wrote it, for editing: defaults stay defaults, and mistakes stay in.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::MAX_PLAYERS;

use super::fields::{Field, Fields, ProblemLog};
use super::read::{self, Reader};
use super::{comments, links, zones};
use crate::document::{Document, End, Entry, Input, Key, LinkEntry, Vocabulary, ZoneEntry};
use crate::findings::{Expected, LoadError};
use crate::limits;
use crate::template::{ToValue, Value};

/// It refuses only what a document has no place for, such as an unknown key or a link to no zone.
pub(crate) fn open(text: &str, catalogue: &Catalogue) -> Result<Document, LoadError> {
    let text = read::tidied(text)?;
    let (log, ignored) = (ProblemLog::new(&text), ProblemLog::new(&text));
    let root = read::parsed(&text, &log)?;
    let (fields, zone_table) = read::top_level(&root, &log)?;
    let mut reader = Reader::new(&fields.logging_to(&ignored), catalogue);
    if reader.read_zones(zone_table.logging_to(&ignored)).is_none() {
        LoadError::unless_none(ignored.problems())?;
    }
    let opener = Opener { catalogue, ignored: &ignored };
    let mut document = Document { heading: opener.entry(&fields, &Key::of_heading()), ..Document::default() };

    for (field, zone) in zone_table.entries().into_iter().zip(reader.template.graph.node_weights()) {
        let mut entry = opener.entry(&field.as_zone().fields(&zones::keys()), &Key::of_zone());
        entry.keys.insert("name".to_owned(), zone.name.to_value());
        // A start that goes by its name or position must stay the start when those change.
        if zone.start && entry.get("start") == Value::Any {
            entry.keys.insert("start".to_owned(), Value::Flag(true));
        }
        document.zones.push(ZoneEntry { entry, drawn_at: None });
    }
    let mut link_lines = Vec::new();
    for (position, link) in fields.get("link").iter().flat_map(|all| all.items(limits::LINKS)).enumerate() {
        let link = link.as_link(position);
        let fields = link.fields(&links::keys());
        let ends = links::ENDS.map(|key| {
            let end = reader.read_end(link, &fields, key);
            end.map(|(zone, next)| End { zone: zone.index(), next }).unwrap_or_default()
        });
        document.links.push(LinkEntry { entry: opener.entry(&fields, &Key::of_link()), ends });
        link_lines.push(link.line());
    }
    LoadError::unless_none(log.problems())?;
    let zone_lines = Vec::from_iter(reader.places.zones.iter().map(|place| place.line));
    add_comments(&mut document, &text, &zone_lines, &link_lines);
    Ok(document)
}

/// Each goes to the last zone or link that begins no later than its line, or else to the heading.
fn add_comments(document: &mut Document, text: &str, zone_lines: &[usize], link_lines: &[usize]) {
    for comment in comments::all(text) {
        let last = |lines: &[usize]| {
            lines.iter().copied().zip(0..lines.len()).rfind(|&(line, _)| line <= comment.line)
        };
        match (last(zone_lines), last(link_lines)) {
            (zone, Some(link)) if zone < Some(link) => comment.add_to(&mut document.links[link.1].entry),
            (Some((_, zone)), _) => match comment.place() {
                Some(place) => document.zones[zone].drawn_at = Some(place),
                None => comment.add_to(&mut document.zones[zone].entry),
            },
            (None, _) => comment.add_to(&mut document.heading),
        }
    }
}

struct Opener<'a> {
    catalogue: &'a Catalogue,
    /// Takes the mistakes that a document can hold, and that its review will find again.
    ignored: &'a ProblemLog<'a>,
}

impl<'a> Opener<'a> {
    fn entry(&self, fields: &Fields<'a>, keys: &[Key]) -> Entry {
        Entry::of(keys.iter().filter_map(|key| {
            let field = fields.get(key.name)?;
            Some((key.name, self.value(field, key).or_else(|| field.refuse_type(expected(&key.input)))?))
        }))
    }

    /// In its proper spelling if it can be read, or else as it stands.
    fn value(&self, field: Field<'a>, key: &Key) -> Option<Value> {
        let quiet = field.logging_to(self.ignored);
        let proper = match key.input {
            Input::Flag => None,
            Input::Text { .. } => quiet.text().map(|text| text.to_value()),
            Input::Number { .. } => quiet.number(0.0..=f64::MAX).map(Value::Number),
            Input::Players => read::player_counts(quiet, MAX_PLAYERS).map(|counts| counts.to_value()),
            Input::Choice(vocabulary) => return self.word(field, vocabulary),
            Input::List(vocabulary) | Input::Set(vocabulary) => {
                let words = field.items(usize::MAX).into_iter().map(|item| self.word(item, vocabulary));
                return words.collect::<Option<_>>().map(Value::List);
            }
        };
        proper.or_else(|| field.as_it_stands())
    }

    fn word(&self, field: Field<'a>, vocabulary: Vocabulary) -> Option<Value> {
        vocabulary.read(field.logging_to(self.ignored), self.catalogue).or_else(|| field.as_it_stands())
    }
}

fn expected(input: &Input) -> Expected {
    match input {
        Input::Flag => Expected::Flag,
        Input::Number { .. } => Expected::Number,
        Input::Text { .. } | Input::Choice(_) | Input::List(_) | Input::Set(_) | Input::Players => {
            Expected::Text
        }
    }
}
