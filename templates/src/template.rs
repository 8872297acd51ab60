//! A template as its author means it, before any game is known.

use h5rmg_mechanics::choices;
use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS, Terrain};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::plan::{Cell, LinkKind, Plan};
use crate::problem::Problem;
use crate::words::{listed, quoted};

/// The mines that every start has.
pub(crate) const OPENING_MINES: [&str; 2] = ["sawmill", "ore_pit"];

/// What a file calls a mine of one of the four rare kinds, left for the generator to pick.
pub(crate) const RARE_MINE: &str = "rare";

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
    pub(crate) notes: Vec<String>,
    pub(crate) mended: Vec<Problem>,
}

choices! {
    /// Who gets a copy of a zone.
    pub(crate) enum Scope as "kind of zone" {
        Player = "player",
        Team = "team",
        Shared = "map" | "shared" | "all",
    }
}

/// In a share, the size and the counts are those for one player, even where the zone is shared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Zone {
    pub name: String,
    pub per: Scope,
    pub start: bool,
    pub floor: u8,
    pub stock: Stock,
}

/// All that twin zones must agree in. The fields mean what they do in [`crate::plan::ZoneOrbit`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stock {
    pub size: f64,
    pub richness: f64,
    pub terrain: Option<Terrain>,
    pub towns: usize,
    pub mines: Vec<Option<String>>,
    pub dwellings: Vec<u8>,
    pub required: Vec<String>,
    pub forbidden: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    /// It ends in the next player's, or the next team's, copy of the zone.
    pub next: bool,
    pub kind: LinkKind,
    pub guard: f64,
    /// How many separate ways there are.
    pub count: usize,
}

impl Zone {
    /// The usual richness of any zone but a start.
    const RICHNESS: f64 = 2.5;

    /// A zone with every default.
    pub fn new(name: impl Into<String>, start: bool) -> Self {
        let stock = Stock {
            size: 1.0,
            richness: if start { 1.0 } else { Self::RICHNESS },
            terrain: None,
            towns: 0,
            mines: Vec::new(),
            dwellings: Vec::new(),
            required: Vec::new(),
            forbidden: Vec::new(),
        };
        let mut zone = Self { name: name.into(), per: Scope::Player, start, floor: 0, stock };
        zone.complete();
        zone
    }

    /// Gives a start its town and opening mines, and sorts the lists so that equal stock compares equal.
    pub fn complete(&mut self) {
        let stock = &mut self.stock;
        if self.start {
            stock.towns = stock.towns.max(1);
            for mine in OPENING_MINES.map(|id| Some(id.to_owned())) {
                if !stock.mines.contains(&mine) {
                    stock.mines.push(mine);
                }
            }
        }
        stock.sort();
    }
}

impl Stock {
    pub fn mine_names(mines: &[Option<String>]) -> Vec<&str> {
        mines.iter().map(|mine| mine.as_deref().unwrap_or(RARE_MINE)).collect()
    }

    pub fn sort(&mut self) {
        let opening = |id: &str| OPENING_MINES.iter().position(|&mine| mine == id);
        self.mines.sort_by_cached_key(|mine| {
            (mine.as_deref().and_then(opening).unwrap_or(OPENING_MINES.len()), mine.clone())
        });
        self.dwellings.sort_unstable();
        self.required.sort();
        self.forbidden.sort();
        self.forbidden.dedup();
    }
}

impl Link {
    /// One gap in the wall, within a share.
    pub fn guarded(guard: f64) -> Self {
        Self { next: false, kind: LinkKind::Passage, guard, count: 1 }
    }

    pub fn is_guarded(self) -> bool {
        self.guard > 0.0
    }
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
            notes: Vec::new(),
            mended: Vec::new(),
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
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The mistakes that an import got round. The notes say how.
    pub fn mended(&self) -> &[Problem] {
        &self.mended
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

    pub fn has_team_zones(&self) -> bool {
        self.graph.node_weights().any(|zone| zone.per == Scope::Team)
    }

    pub(crate) fn zone(&self, number: usize) -> &Zone {
        &self.graph[NodeIndex::new(number)]
    }

    /// The zones' names, as they read in a sentence.
    pub(crate) fn names(&self, zones: &[usize]) -> String {
        listed(zones.iter().map(|&zone| quoted(&self.zone(zone).name)), "and")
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
