//! Reads a TOML template, and reports all its mistakes at once.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use petgraph::graph::NodeIndex;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::VERSION;
use super::fields::{Field, Fields, ProblemLog};
use crate::findings::{Damage, LoadError, Mistake, Place};
use crate::limits;
use crate::template::Template;
use crate::template::soundness::{self, Places};
use crate::text::one_line;

const TEMPLATE_KEYS: &[&str] = &["version", "name", "description", "players", "whole_map", "zone", "link"];
const UNNAMED: &str = "custom";

pub(crate) fn read(text: &str, catalogue: &Catalogue) -> Result<Template, LoadError> {
    if text.len() > limits::TOML_BYTES {
        return Err(LoadError::unreadable(1, Damage::TooLargeForToml));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let log = ProblemLog::new(&text);
    let table = DeTable::parse(&text).map_err(|error| {
        let line = error.span().map_or(1, |span| log.line_at(span.start));
        LoadError::unreadable(line, Damage::Toml { cause: error.message().trim().to_owned() })
    })?;
    let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let fields = Field::root(&root, &log).fields(TEMPLATE_KEYS);
    check_version(&fields)?;

    let mut reader = Reader { template: heading(&fields), places: Places::default(), catalogue };
    let Some(zones) = fields.get("zone") else {
        let mut problems = log.problems();
        problems.push(Place::line(1).has(Mistake::NoZones));
        return Err(LoadError::Faulty(problems));
    };
    if reader.read_zones(zones).is_none() {
        // Every link would seem to name unknown zones.
        LoadError::unless_none(log.problems())?;
    }
    reader.template.zones_line = reader.places.zones.first().map_or(zones.line(), |place| place.line);
    for (position, link) in fields.get("link").iter().flat_map(|links| links.items(limits::LINKS)).enumerate()
    {
        reader.read_link(link.as_link(position));
    }
    reader.read_players(fields.get("players"));
    LoadError::unless_none(log.problems())?;
    LoadError::unless_none(soundness::problems(&reader.template, &reader.places))?;
    Ok(reader.template)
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

fn heading(fields: &Fields) -> Template {
    let line = |key, most| fields.get(key).and_then(Field::text).map(|text| one_line(text, most));
    let name = line("name", limits::NAME_CHARACTERS).filter(|name| !name.is_empty());
    Template {
        description: line("description", limits::DESCRIPTION_CHARACTERS).unwrap_or_default(),
        whole_map: fields.get("whole_map").and_then(Field::flag).unwrap_or(false),
        ..Template::new(name.unwrap_or_else(|| UNNAMED.to_owned()))
    }
}

pub(super) struct Reader<'a> {
    pub template: Template,
    pub places: Places,
    pub catalogue: &'a Catalogue,
}

impl Reader<'_> {
    fn read_players(&mut self, field: Option<Field>) {
        let most = if self.template.whole_map {
            self.template.starts().len().clamp(MIN_PLAYERS, MAX_PLAYERS)
        } else {
            MAX_PLAYERS
        };
        self.template.players.retain(|&players| players <= most);
        let Some(field) = field else { return };
        let items =
            field.items(MAX_PLAYERS).into_iter().filter_map(Field::text).collect::<Vec<_>>().join(",");
        let range = |item: &str| {
            let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (MIN_PLAYERS <= first && first <= last && last <= most).then_some(first..=last)
        };
        match items.split(',').map(range).collect::<Option<Vec<_>>>() {
            Some(ranges) => {
                self.template.players.retain(|players| ranges.iter().any(|range| range.contains(players)))
            }
            None => {
                field.refuse::<()>(Mistake::Players { given: items.clone(), most });
            }
        }
    }

    pub fn find_zone(&self, name: &str) -> Option<NodeIndex> {
        let (graph, name) = (&self.template.graph, fold(name));
        graph.node_indices().find(|&zone| fold(&graph[zone].name) == name)
    }
}
