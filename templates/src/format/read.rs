//! Reads a TOML template, and reports all its mistakes at once.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::names::{UnknownName, fold};
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use petgraph::graph::NodeIndex;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{Field, Fields, Report};
use super::{Floor, Kind, NEXT, VERSION, objects};
use crate::limits;
use crate::plan::LinkKind;
use crate::problem::{LoadError, Problem};
use crate::soundness::{self, Lines};
use crate::template::{Link, Scope, Template, Zone};
use crate::text::one_line;

const TEMPLATE_KEYS: &[&str] = &["version", "name", "description", "players", "whole_map", "zone", "link"];
const ZONE_KEYS: &[&str] = &[
    "start",
    "per",
    "size",
    "richness",
    "towns",
    "mines",
    "dwellings",
    "terrain",
    "floor",
    "required",
    "forbidden",
];
const LINK_KEYS: &[&str] = &["from", "to", "guard", "count", "kind"];

const UNNAMED: &str = "custom";
const USUAL_RARE_MINES: usize = 2;

// The guard of a link that names none.
const GUARD_OUT_OF_START: f64 = 4.0;
const GUARD_TO_OTHERS: f64 = 12.0;
const GUARD_ELSEWHERE: f64 = 8.0;

pub(crate) fn read(text: &str, catalogue: &Catalogue) -> Result<Template, LoadError> {
    if text.len() > limits::TOML_BYTES {
        let message =
            format!("the file is larger than a TOML template's limit of {} KiB", limits::TOML_BYTES >> 10);
        return Err(LoadError::unreadable(1, message, "check that it is a template"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let report = Report::new(&text);
    let table = DeTable::parse(&text).map_err(|error| {
        let line = error.span().map_or(1, |span| report.line_at(span.start));
        let fix =
            "write each line as `key = value`, `[zone.NAME]` or `[[link]]`, with text in \"straight quotes\"";
        LoadError::unreadable(line, format!("this is not valid TOML: {}", error.message().trim()), fix)
    })?;
    let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let fields = Field::root(&root, &report).fields(TEMPLATE_KEYS);
    check_version(&fields)?;

    let mut reader = Reader { template: heading(&fields), lines: Lines::default(), catalogue };
    let Some(zones) = fields.get("zone") else {
        let mut problems = report.problems();
        problems.push(Problem::new(1, "the template has no zones", "add `[zone.start]`"));
        return Err(LoadError::Faulty(problems));
    };
    reader.read_zones(zones);
    reader.template.zones_line = reader.lines.zones.first().copied().unwrap_or(zones.line());
    for link in fields.get("link").iter().flat_map(|links| links.items(limits::LINKS)) {
        reader.read_link(link);
    }
    reader.read_players(fields.get("players"));
    LoadError::unless_none(report.problems())?;
    LoadError::unless_none(soundness::problems(&reader.template, &reader.lines))?;
    Ok(reader.template)
}

fn check_version(fields: &Fields) -> Result<(), LoadError> {
    let Some(field) = fields.get("version") else { return Ok(()) };
    match field.whole(1..=u16::MAX.into()) {
        Some(version) if version > VERSION => {
            let message = format!(
                "the template is in format version {version}, and this release reads version {VERSION}"
            );
            Err(LoadError::unreadable(field.line(), message, "use a newer h5rmg"))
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

struct Reader<'a> {
    template: Template,
    lines: Lines,
    catalogue: &'a Catalogue,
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
                let fix = format!(
                    "give counts from {MIN_PLAYERS} to {most}, like `players = \"{MIN_PLAYERS}-{most}\"`"
                );
                field.refuse::<()>(format!("`players` cannot be `{items}`"), fix);
            }
        }
    }

    fn read_zones(&mut self, table: Field) {
        let entries = table.entries();
        if let Some(excess) = entries.get(limits::ZONES) {
            excess.refuse::<()>(
                format!("there are {} zones, and the limit is {}", entries.len(), limits::ZONES),
                "take some out",
            );
        }
        let zones: Vec<(Field, Fields)> =
            entries.into_iter().take(limits::ZONES).map(|entry| (entry, entry.fields(ZONE_KEYS))).collect();
        let mut starts: Vec<bool> =
            zones.iter().map(|(_, fields)| fields.get("start").and_then(Field::flag) == Some(true)).collect();
        if !self.template.whole_map && !starts.contains(&true) && !zones.is_empty() {
            starts[zones.iter().position(|(entry, _)| fold(entry.key) == "start").unwrap_or(0)] = true;
        }
        for ((entry, fields), start) in zones.iter().zip(starts) {
            let zone = self.read_zone(entry.key, start, fields);
            if let Some((message, fix)) = self.zone_fault(&zone, fields) {
                entry.refuse::<()>(format!("zone `{}` {message}", zone.name), fix);
            }
            self.template.graph.add_node(zone);
            self.lines.zones.push(entry.line());
        }
    }

    fn read_zone(&self, name: &str, start: bool, fields: &Fields) -> Zone {
        let list = |key| fields.get(key).into_iter().flat_map(|field| field.items(limits::LIST_ENTRIES));
        let number = |key, range| fields.get(key).and_then(|field| field.number(range));
        let mut zone = Zone::new(one_line(name, limits::NAME_CHARACTERS), start);
        zone.per = fields.get("per").and_then(Field::choice).unwrap_or(Scope::Player);
        zone.floor = u8::from(fields.get("floor").and_then(Field::choice) == Some(Floor::Underground));
        let stock = &mut zone.stock;
        stock.size = number("size", limits::SIZE).unwrap_or(stock.size);
        stock.richness = number("richness", limits::RICHNESS).unwrap_or(stock.richness);
        stock.terrain = fields.get("terrain").and_then(Field::choice);
        stock.towns = fields.get("towns").and_then(|field| field.whole(0..=limits::TOWNS)).unwrap_or(0);
        stock.mines = list("mines").filter_map(|field| objects::mine(field, self.catalogue)).collect();
        if fields.get("mines").is_none() && !start {
            stock.mines = vec![None; USUAL_RARE_MINES];
        }
        stock.dwellings =
            list("dwellings").filter_map(|field| Some(field.whole(1..=limits::TIERS)? as u8)).collect();
        stock.required =
            list("required").filter_map(|field| objects::required(field, self.catalogue)).collect();
        stock.forbidden =
            list("forbidden").filter_map(|field| objects::object(field, self.catalogue)).collect();
        zone.complete();
        zone
    }

    /// A mistake between a zone's keys, or between it and the zones before it.
    fn zone_fault(&self, zone: &Zone, fields: &Fields) -> Option<(String, &'static str)> {
        let (whole_map, stock) = (self.template.whole_map, &zone.stock);
        if let Some(id) = stock.required.iter().find(|id| stock.forbidden.contains(id)) {
            return Some((format!("both requires and forbids `{id}`"), "take it out of one list"));
        }
        let (message, fix) = if fold(&zone.name).is_empty() {
            ("has no name", "name it, as in `[zone.yard]`")
        } else if self.find_zone(&zone.name).is_some() {
            ("has the name of an earlier zone", "rename one; case, spaces, `-` and `_` make no difference")
        } else if whole_map && fields.get("per").is_some() {
            ("has `per`, but a whole map has each zone once", "take out `per`, or `whole_map`")
        } else if zone.start && !whole_map && !self.template.starts().is_empty() {
            ("is a second start", "write one player's share, or set `whole_map = true`")
        } else if zone.start && zone.per != Scope::Player {
            (
                "is the start, which cannot be shared",
                "take out its `per`, or give another zone `start = true`",
            )
        } else if zone.start && zone.floor > 0 {
            ("is a start, which cannot be underground", "take out its `floor`")
        } else if zone.start && stock.terrain.is_some() {
            ("is a start, whose terrain the host chooses", "take out its `terrain`, and use --terrains")
        } else {
            return None;
        };
        Some((message.to_owned(), fix))
    }

    fn find_zone(&self, name: &str) -> Option<NodeIndex> {
        let (graph, name) = (&self.template.graph, fold(name));
        graph.node_indices().find(|&zone| fold(&graph[zone].name) == name)
    }

    /// The zone at one end of a link, and whether it is the next player's.
    fn read_end(&self, link: Field, fields: &Fields, key: &str) -> Option<(NodeIndex, bool)> {
        let Some(field) = fields.get(key) else {
            return link.refuse(format!("the link has no `{key}`"), format!("add `{key} = \"ZONE\"`"));
        };
        let name = field.text()?;
        if let Some(zone) = self.find_zone(name) {
            return Some((zone, false));
        }
        let of_next =
            name.split_once([' ', '.', '-', '_']).filter(|(word, _)| word.eq_ignore_ascii_case(NEXT));
        let name = of_next.map_or(name, |(_, rest)| rest.trim());
        self.find_zone(name).map(|zone| (zone, true)).or_else(|| {
            let names = self.template.graph.node_weights().map(|zone| &*zone.name);
            field.refuse_name(&UnknownName::new("zone", name, names), &format!("add `[zone.{name}]`"))
        })
    }

    fn read_link(&mut self, entry: Field) -> Option<()> {
        let fields = entry.fields(LINK_KEYS);
        let kind = fields.get("kind").and_then(Field::choice).unwrap_or(Kind::Passage);
        let guard = fields.get("guard").and_then(|field| field.number(limits::GUARD));
        let count = fields.get("count").and_then(|field| field.whole(1..=limits::WAYS)).unwrap_or(1);
        let [first, second] = ["from", "to"].map(|key| self.read_end(entry, &fields, key));
        let ((first, from_next), (second, to_next)) = (first?, second?);
        let next = from_next != to_next;
        let (from, to) = if from_next { (second, first) } else { (first, second) };

        let ends = [from, to].map(|zone| &self.template.graph[zone]);
        let changes_floor = ends[0].floor != ends[1].floor;
        let kind = if changes_floor && kind == Kind::Passage { LinkKind::Portal } else { kind.into() };
        let usual_guard = match kind {
            LinkKind::Open => 0.0,
            _ if next
                || ends.iter().any(|zone| zone.per == Scope::Shared)
                || ends.iter().all(|zone| zone.start) =>
            {
                GUARD_TO_OTHERS
            }
            _ if ends.iter().any(|zone| zone.start) => GUARD_OUT_OF_START,
            _ => GUARD_ELSEWHERE,
        };
        let link = Link { next, kind, guard: guard.unwrap_or(usual_guard), count };

        let (message, fix) = if from == to && !next {
            ("leads from a zone to itself", "write `next` before the second name, to reach the next player's")
        } else if next && self.template.whole_map {
            ("uses `next`, but a whole map has no shares", "name the zone that it leads to")
        } else if next && (ends[0].per != ends[1].per || ends[0].per == Scope::Shared) {
            ("uses `next`, which joins two players' zones or two teams' zones", "take out `next`")
        } else if kind == LinkKind::Open && changes_floor {
            ("is open, but its zones are on different floors", "use `kind = \"portal\"` and `guard = 0`")
        } else if kind == LinkKind::Open && (link.is_guarded() || count > 1) {
            (
                "is open, so it has no wall to hold a guard or a second gap",
                "take out `guard` and `count`, or `kind`",
            )
        } else {
            self.template.graph.add_edge(from, to, link);
            self.lines.links.push(entry.line());
            return Some(());
        };
        entry.refuse(format!("the link from `{}` to `{}` {message}", ends[0].name, ends[1].name), fix)
    }
}
