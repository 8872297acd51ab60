//! A plain zone graph, as SVG or DOT.

mod dot;
mod edge_kind;
mod layout;
mod of_plan;
mod svg;

pub use self::edge_kind::EdgeKind;

/// Zones and the links between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    pub title: String,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

/// A zone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// A short name.
    pub label: String,
    /// Shown on hover.
    pub detail: String,
    /// Twins have the same number, and get the same colour. A zone without one is grey.
    pub orbit: Option<usize>,
    /// The seat that starts here, from 0. The zone gets a ring in that seat's colour.
    pub start: Option<usize>,
    pub underground: bool,
    /// Its area, in any unit.
    pub size: f64,
    /// Where it lies, in any unit, with y to the north. Unless every node has one, a layout is worked out.
    pub place: Option<[f64; 2]>,
}

/// A link. Several may join the same two zones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edge {
    /// Indices into [`Graph::nodes`].
    pub ends: [usize; 2],
    pub kind: EdgeKind,
    /// A word or a number, such as the guard's strength. It may be empty.
    pub label: String,
}

impl Graph {
    /// A picture that can stand as a file or inside a page.
    pub fn svg(&self) -> String {
        svg::draw(self)
    }

    /// The graph in Graphviz's language.
    pub fn dot(&self) -> String {
        dot::describe(self)
    }

    /// Where [`Self::svg`] puts each node, with y downwards and linked nodes about 1 apart.
    pub fn places(&self) -> Vec<[f64; 2]> {
        layout::layout(self)
    }

    /// The edges whose ends exist.
    fn links(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| edge.ends.iter().all(|&end| end < self.nodes.len()))
    }
}

/// Without the characters that neither XML nor DOT can hold.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'), " ")
}
