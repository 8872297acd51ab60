//! Reads a TOML template, and reports all its mistakes at once.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use petgraph::graph::NodeIndex;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::VERSION;
use super::fields::{Field, Fields, ProblemLog};
use crate::document::Key;
use crate::findings::{Damage, LoadError, Mistake, Place, Problem};
use crate::limits;
use crate::template::soundness::{self, Places};
use crate::template::{Link, Template};
use crate::text::one_line;

const UNNAMED: &str = "custom";

pub(crate) fn read(text: &str, catalogue: &Catalogue) -> Result<Template, LoadError> {
    let (reader, problems) = examine(text, catalogue)?;
    if problems.is_empty() { Ok(reader.template) } else { Err(LoadError::Faulty(problems)) }
}

/// All that could be read, with the mistakes. It fails where there are no zones to show for it.
pub(crate) fn examine<'a>(
    text: &str,
    catalogue: &'a Catalogue,
) -> Result<(Reader<'a>, Vec<Problem>), LoadError> {
    let text = tidied(text)?;
    let log = ProblemLog::new(&text);
    let root = parsed(&text, &log)?;
    let (fields, zones) = top_level(&root, &log)?;
    let mut reader = Reader::new(&fields, catalogue);
    if reader.read_zones(zones).is_none() {
        // Every link would seem to name unknown zones.
        LoadError::unless_none(log.problems())?;
    }
    reader.template.zones_line = reader.places.zones.first().map_or(zones.line(), |place| place.line);
    for (position, link) in fields.get("link").iter().flat_map(|links| links.items(limits::LINKS)).enumerate()
    {
        let read = reader.read_link(link.as_link(position));
        reader.links.push(read);
    }
    reader.read_players(fields.get("players"));
    let verdict = LoadError::unless_none(log.problems())
        .and_then(|()| LoadError::unless_none(soundness::problems(&reader.template, &reader.places)));
    Ok((reader, verdict.err().map(|error| error.problems().to_vec()).unwrap_or_default()))
}

pub(super) fn tidied(text: &str) -> Result<String, LoadError> {
    if text.len() > limits::TOML_BYTES {
        return Err(LoadError::unreadable(1, Damage::TooLargeForToml));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

pub(super) fn parsed<'a>(text: &'a str, log: &ProblemLog) -> Result<Spanned<DeValue<'a>>, LoadError> {
    let table = DeTable::parse(text).map_err(|error| {
        let line = error.span().map_or(1, |span| log.line_at(span.start));
        LoadError::unreadable(line, Damage::Toml { cause: error.message().trim().to_owned() })
    })?;
    Ok(Spanned::new(0..0, DeValue::Table(table.into_inner())))
}

/// The file's own keys, and its table of zones.
pub(super) fn top_level<'a>(
    root: &'a Spanned<DeValue<'a>>,
    log: &'a ProblemLog<'a>,
) -> Result<(Fields<'a>, Field<'a>), LoadError> {
    let heading = Key::of_heading().into_iter().map(|key| key.name);
    let keys = Vec::from_iter(["version"].into_iter().chain(heading).chain(["zone", "link"]));
    let fields = Field::root(root, log).fields(&keys);
    check_version(&fields)?;
    let Some(zones) = fields.get("zone") else {
        // The heading's mistakes are told too.
        heading_of(&fields);
        let mut problems = log.problems();
        problems.push(Place::line(1).has(Mistake::NoZones));
        return Err(LoadError::Faulty(problems));
    };
    Ok((fields, zones))
}

fn check_version(fields: &Fields) -> Result<(), LoadError> {
    let Some(field) = fields.get("version") else { return Ok(()) };
    match field.whole(1..=u16::MAX.into()) {
        Some(version) if version > VERSION => {
            Err(LoadError::unreadable(field.line(), Damage::NewerVersion { version }))
        }
        _ => Ok(()),
    }
}

fn heading_of(fields: &Fields) -> Template {
    let line = |key, most| fields.get(key).and_then(Field::text).map(|text| one_line(text, most));
    let name = line("name", limits::NAME_CHARACTERS).filter(|name| !name.is_empty());
    Template {
        description: line("description", limits::DESCRIPTION_CHARACTERS).unwrap_or_default(),
        whole_map: fields.get("whole_map").and_then(Field::flag).unwrap_or(false),
        ..Template::new(name.unwrap_or_else(|| UNNAMED.to_owned()))
    }
}

/// The counts that a `players` field names, rising.
pub(super) fn player_counts(field: Field, most: usize) -> Option<Vec<usize>> {
    let items = field.items(MAX_PLAYERS).into_iter().filter_map(Field::text).collect::<Vec<_>>().join(",");
    let range = |item: &str| {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        (MIN_PLAYERS <= first && first <= last && last <= most).then_some(first..=last)
    };
    let Some(ranges) = items.split(',').map(range).collect::<Option<Vec<_>>>() else {
        return field.refuse(Mistake::Players { given: items, most });
    };
    Some((MIN_PLAYERS..=most).filter(|players| ranges.iter().any(|range| range.contains(players))).collect())
}

pub(crate) struct Reader<'a> {
    pub template: Template,
    pub places: Places,
    /// Each of the file's links that has two ends, whether or not the template could take it.
    pub links: Vec<Option<Link>>,
    pub catalogue: &'a Catalogue,
}

impl<'a> Reader<'a> {
    pub(super) fn new(fields: &Fields, catalogue: &'a Catalogue) -> Self {
        Self { template: heading_of(fields), places: Places::default(), links: Vec::new(), catalogue }
    }

    fn read_players(&mut self, field: Option<Field>) {
        let most = if self.template.whole_map {
            self.template.starts().len().clamp(MIN_PLAYERS, MAX_PLAYERS)
        } else {
            MAX_PLAYERS
        };
        self.template.players.retain(|&players| players <= most);
        if let Some(counts) = field.and_then(|field| player_counts(field, most)) {
            self.template.players = counts;
        }
    }

    pub fn find_zone(&self, name: &str) -> Option<NodeIndex> {
        let (graph, name) = (&self.template.graph, fold(name));
        graph.node_indices().find(|&zone| fold(&graph[zone].name) == name)
    }
}
