//! A template as its author means it, before any game is known.

mod building;
mod key_rules;
mod link;
mod mine;
pub(crate) mod soundness;
mod value;
mod zone;
mod zone_keys;

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS, Water};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

pub(crate) use self::building::Building;
pub(crate) use self::link::Link;
pub use self::link::LinkKind;
pub(crate) use self::mine::Mine;
pub use self::value::Value;
pub(crate) use self::value::{ToValue, commonest, typical};
pub(crate) use self::zone::Zone;
pub use self::zone::{Floor, Scope};
pub(crate) use self::zone_keys::Contents;
pub use self::zone_keys::ZoneKey;
use crate::findings::{Change, Mistake, Place, Problem};
use crate::plan::{Cell, Plan};

/// A graph of zones without coordinates: one player's share of a map, or a whole map.
#[derive(Clone, Debug)]
pub struct Template {
    pub(crate) name: String,
    pub(crate) description: String,
    /// The player counts that the author allows, rising.
    pub(crate) players: Vec<usize>,
    /// Every player's zones are written out, so their symmetry has to be found.
    pub(crate) whole_map: bool,
    pub(crate) graph: DiGraph<Zone, Link>,
    /// The line of its file on which the first zone is written.
    pub(crate) zones_line: usize,
    /// The format's first version took no mine under `forbidden`.
    pub(crate) forbids_a_mine: bool,
    pub(crate) notes: Vec<Change>,
    pub(crate) import: Option<Import>,
}

/// What an imported template remembers of its file.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    /// Its `MaxPlayers`, where it has more starts than that.
    pub most_players: Option<usize>,
    /// The text that the first release made of it.
    pub first_release_text: String,
}

impl Template {
    /// An empty share for any number of players.
    pub(crate) fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            description: String::new(),
            players: (MIN_PLAYERS..=MAX_PLAYERS).collect(),
            whole_map: false,
            graph: DiGraph::new(),
            zones_line: 1,
            forbids_a_mine: false,
            notes: Vec::new(),
            import: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line on how it plays.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// What an import changed or could not carry over. Every plan repeats these.
    pub fn notes(&self) -> &[Change] {
        &self.notes
    }

    /// The mistakes that an import got round. The notes say how.
    pub fn mended(&self) -> impl Iterator<Item = &Problem> {
        self.notes.iter().filter_map(|note| {
            if let Change::Mended { problem, .. } = note { Some(&**problem) } else { None }
        })
    }

    /// A mistake of the template as a whole, at the line of its file where its zones begin.
    pub fn problem(&self, mistake: Mistake) -> Problem {
        Place::line(self.zones_line).has(mistake)
    }

    /// What the author calls the zone that a cell of one of its plans lies in.
    pub fn zone_name<'a>(&'a self, plan: &'a Plan, cell: Cell) -> &'a str {
        let own = self.graph.node_weight(NodeIndex::new(plan.zone_of(cell).0)).filter(|_| self.whole_map);
        own.map_or(&plan.zones[cell.orbit].name, |zone| &zone.name)
    }

    /// Whether it has zones of its own below ground, so that its maps always have two floors.
    pub fn has_underground(&self) -> bool {
        self.graph.node_weights().any(|zone| zone.floor > 0)
    }

    pub fn has_sea(&self) -> bool {
        self.graph.node_weights().any(|zone| zone.contents.sea)
    }

    /// Turns on what every map of the template has.
    pub fn impose_on(&self, settings: &mut Settings) {
        settings.underground |= self.has_underground();
        if self.has_sea() && settings.water == Water::None {
            settings.water = Water::Coast;
        }
    }

    pub fn has_team_zones(&self) -> bool {
        self.graph.node_weights().any(|zone| zone.per == Scope::Team)
    }

    pub(crate) fn zone(&self, number: usize) -> &Zone {
        &self.graph[NodeIndex::new(number)]
    }

    pub(crate) fn names(&self, zones: &[usize]) -> Vec<String> {
        zones.iter().map(|&zone| self.zone(zone).name.clone()).collect()
    }

    pub(crate) fn end_names(&self, ends: [usize; 2]) -> [String; 2] {
        ends.map(|zone| self.zone(zone).name.clone())
    }

    /// The numbers of the start zones.
    pub(crate) fn starts(&self) -> Vec<usize> {
        (0..self.graph.node_count()).filter(|&number| self.zone(number).start).collect()
    }

    /// Each link with the numbers of its two zones.
    pub(crate) fn links(&self) -> impl Iterator<Item = (usize, usize, Link)> + '_ {
        self.graph
            .edge_references()
            .map(|edge| (edge.source().index(), edge.target().index(), *edge.weight()))
    }
}
