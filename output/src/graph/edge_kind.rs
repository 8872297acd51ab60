//! How each kind of link is drawn.

use h5rmg_mechanics::choices;
use h5rmg_templates::plan::{LinkKind, LinkOrbit};

choices! {
    /// Its name is its class in the SVG.
    #[derive(Default)]
    pub enum EdgeKind as "kind of edge" {
        #[default]
        Guarded = "guarded",
        Unguarded = "unguarded",
        /// No wall parts the two zones.
        Open = "open",
        Portal = "portal",
        /// A portal from the first end to the second.
        OneWay = "one-way",
        Sea = "sea",
        Garrison = "garrison",
        Key = "key",
    }
}

pub(super) struct Stroke {
    pub css: &'static str,
    pub dot: &'static str,
}

impl EdgeKind {
    pub fn of(link: &LinkOrbit) -> Self {
        match link.kind {
            LinkKind::Open => Self::Open,
            LinkKind::Portal => Self::Portal,
            LinkKind::OneWay => Self::OneWay,
            LinkKind::Sea => Self::Sea,
            LinkKind::Garrison => Self::Garrison,
            LinkKind::Key => Self::Key,
            LinkKind::Passage if link.guard > 0.0 => Self::Guarded,
            LinkKind::Passage => Self::Unguarded,
        }
    }

    pub(super) fn stroke(self) -> Stroke {
        match self {
            Self::Guarded => Stroke { css: "stroke: #565c68; stroke-width: 2.5", dot: "penwidth=2" },
            Self::Unguarded => Stroke {
                css: "stroke: #2f9e55; stroke-width: 2.5; stroke-dasharray: 1 5",
                dot: "color=darkgreen",
            },
            Self::Open => {
                Stroke { css: "stroke: #b5d9b0; stroke-width: 12", dot: "color=darkseagreen, penwidth=8" }
            }
            Self::Portal => Stroke {
                css: "stroke: #8a55f0; stroke-width: 2; stroke-dasharray: 7 6",
                dot: "color=purple, style=dashed",
            },
            Self::Sea => {
                Stroke { css: "stroke: #2a86d0; stroke-width: 3.5", dot: "color=dodgerblue, penwidth=3" }
            }
            Self::Garrison => {
                Stroke { css: "stroke: #8a3b2a; stroke-width: 5", dot: "color=brown, penwidth=4" }
            }
            Self::Key => Stroke {
                css: "stroke: #d39a12; stroke-width: 3; stroke-dasharray: 10 4 2 4",
                dot: "color=goldenrod, style=dotted, penwidth=3",
            },
            Self::OneWay => {
                Stroke { css: "stroke: #8a55f0; stroke-width: 2", dot: "color=purple, dir=forward" }
            }
        }
    }
}
