//! A graph in Graphviz's DOT language.

use super::{Edge, Graph, Node, printable};
use crate::colour::{of_orbit, of_seat};

pub fn describe(graph: &Graph) -> String {
    let heading = [
        format!("label={};", quoted(&graph.title)),
        "labelloc=t; layout=neato; overlap=false;".to_owned(),
        "node [style=filled, fontname=\"sans-serif\"];".to_owned(),
    ];
    let lines =
        heading.into_iter().chain(graph.nodes.iter().enumerate().map(node)).chain(graph.links().map(edge));
    format!("graph zones {{\n{}}}\n", lines.map(|line| format!("  {line}\n")).collect::<String>())
}

fn node((index, node): (usize, &Node)) -> String {
    let (label, tooltip, fill) = (quoted(&node.label), quoted(&node.detail), of_orbit(node.orbit));
    let shape = if node.underground { "box" } else { "ellipse" };
    let ring =
        node.start.map(|_| format!(", color=\"{}\", penwidth=4", of_seat(node.start))).unwrap_or_default();
    format!("z{index} [label={label}, tooltip={tooltip}, shape={shape}, fillcolor=\"{fill}\"{ring}];")
}

fn edge(edge: &Edge) -> String {
    let style = edge.kind.stroke().dot;
    format!("z{} -- z{} [label={}, {style}];", edge.ends[0], edge.ends[1], quoted(&edge.label))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}
