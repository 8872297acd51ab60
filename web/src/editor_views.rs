//! The library's documents in the editor's shapes, and back.

use h5rmg::batch::{PlaySummary, Summary};
use h5rmg::page::editor::{self as library, Advice, Batch, Document, Worded};
use h5rmg::{Language, Voice};

use crate::editor_shapes::{
    End, Entry, Findings, Format, Games, Input, Key, Link, Opened, Part, PartKind, Problem, Review, Template,
    Value, Word, Zone,
};

fn all<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(A::into).collect()
}

impl Value {
    fn of(value: library::Value) -> Option<Self> {
        Some(match value {
            library::Value::Any => return None,
            library::Value::Flag(flag) => Self::Flag(flag),
            library::Value::Number(number) => Self::Number(number),
            library::Value::Text(text) => Self::Text(text),
            library::Value::List(items) => Self::List(items.into_iter().filter_map(Self::of).collect()),
        })
    }
}

impl From<Value> for library::Value {
    fn from(value: Value) -> Self {
        match value {
            Value::Flag(flag) => Self::Flag(flag),
            Value::Number(number) => Self::Number(number),
            Value::Text(text) => Self::Text(text),
            Value::List(items) => Self::List(all(items)),
        }
    }
}

impl From<library::Entry> for Entry {
    fn from(library::Entry { keys, comment }: library::Entry) -> Self {
        Self { keys: keys.into_iter().filter_map(|(key, it)| Some((key, Value::of(it)?))).collect(), comment }
    }
}

impl From<Entry> for library::Entry {
    fn from(Entry { keys, comment }: Entry) -> Self {
        Self { keys: keys.into_iter().map(|(key, value)| (key, value.into())).collect(), comment }
    }
}

impl From<Document> for Template {
    fn from(Document { heading, zones, links, .. }: Document) -> Self {
        let zone = |library::ZoneEntry { entry, drawn_at }| Zone { entry: entry.into(), at: drawn_at };
        let link = |library::LinkEntry { entry, ends }| Link {
            entry: entry.into(),
            ends: ends.map(|library::End { zone, next }| End { zone, next }),
        };
        Self {
            heading: heading.into(),
            zones: zones.into_iter().map(zone).collect(),
            links: links.into_iter().map(link).collect(),
        }
    }
}

impl From<Template> for Document {
    fn from(Template { heading, zones, links }: Template) -> Self {
        let zone = |Zone { entry, at }| library::ZoneEntry { entry: entry.into(), drawn_at: at };
        let link = |Link { entry, ends }| library::LinkEntry {
            entry: entry.into(),
            ends: ends.map(|End { zone, next }| library::End { zone, next }),
        };
        Self {
            heading: heading.into(),
            zones: zones.into_iter().map(zone).collect(),
            links: links.into_iter().map(link).collect(),
            ..Self::default()
        }
    }
}

/// The notes outlive the file, so they are worded in every language at once.
impl From<library::Opened> for Opened {
    fn from(library::Opened { document, import_notes }: library::Opened) -> Self {
        let import_notes = import_notes.map(|notes| {
            let worded =
                |language| Voice::plain(language).during(|| notes.iter().map(Worded::worded).collect());
            Language::ALL.iter().map(|&language| (language.name().to_owned(), worded(language))).collect()
        });
        Self { template: document.into(), import_notes }
    }
}

impl From<library::Review> for Review {
    fn from(library::Review { text, problems, heading, zones, links }: library::Review) -> Self {
        let problems = problems.into_iter().map(|(part, problem)| {
            let Advice { message, fix } = Advice::on(&problem);
            let part = match part {
                library::Part::Heading => Part { kind: PartKind::Heading, index: 0 },
                library::Part::Zone(index) => Part { kind: PartKind::Zone, index },
                library::Part::Link(index) => Part { kind: PartKind::Link, index },
            };
            Problem { part, key: problem.place.key.map(str::to_owned), message, fix }
        });
        Self {
            text,
            problems: problems.collect(),
            heading: heading.into(),
            zones: all(zones),
            links: all(links),
        }
    }
}

impl Format {
    pub fn new() -> Self {
        let by_group = |mut keys: Vec<library::Key>| {
            keys.sort_by_key(|key| key.group);
            all(keys)
        };
        Self {
            heading: by_group(library::Key::of_heading()),
            zone: by_group(library::Key::of_zone()),
            link: by_group(library::Key::of_link()),
            most_zones: library::limits::ZONES,
            most_links: library::limits::LINKS,
        }
    }
}

impl From<library::Key> for Key {
    fn from(library::Key { name, group, input }: library::Key) -> Self {
        let list = |of: library::Vocabulary, repeats| Input::List {
            vocabulary: of.to_string(),
            words: words(of),
            repeats,
        };
        let input = match input {
            library::Input::Flag => Input::Flag,
            library::Input::Text { most_characters } => Input::Text { most: most_characters },
            library::Input::Number { range, step } => {
                Input::Number { least: *range.start(), most: *range.end(), step }
            }
            library::Input::Choice(of) => Input::Choice { vocabulary: of.to_string(), words: words(of) },
            library::Input::List(of) => list(of, true),
            library::Input::Set(of) => list(of, false),
            library::Input::Players => {
                Input::Players { counts: (library::MIN_PLAYERS..=library::MAX_PLAYERS).collect() }
            }
        };
        Self { name: name.to_owned(), group: group.to_string(), input }
    }
}

fn words(vocabulary: library::Vocabulary) -> Vec<Word> {
    let word =
        |library::Word { value, name, category }| Some(Word { value: Value::of(value)?, name, category });
    library::words(vocabulary).into_iter().filter_map(word).collect()
}

impl Findings {
    pub fn new(batch: &Batch, summary: Summary) -> Self {
        Self {
            made: summary.made,
            failed: summary.failed,
            failed_seed: summary.failed_seeds.first().copied(),
            fairness: batch.recipe().settings().fairness.to_string(),
            mean_attempts: summary.mean_attempts,
            favoured_side: batch.favoured_side(),
            games: summary.play.map(Games::from),
        }
    }
}

impl From<PlaySummary> for Games {
    fn from(PlaySummary { options, gap, worst_seed, pacing, stuck, stuck_seed, .. }: PlaySummary) -> Self {
        Self {
            weeks: options.weeks,
            median_gap: gap.map(|gap| gap.median),
            worst_gap: gap.map(|gap| gap.worst),
            worst_seed,
            stuck,
            stuck_seed,
            leaves_home: pacing.leaves_home,
            meeting_day: pacing.meeting_day,
            level: pacing.level,
            army: pacing.army,
        }
    }
}
