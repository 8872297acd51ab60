//! Why a template cannot give a game, and what would work instead.

use std::fmt;

use h5rmg_mechanics::settings::Size;

use crate::problem::Problem;
use crate::template::Template;
use crate::words::listed;

/// A game that the template cannot give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The author allows other numbers of players.
    Players {
        template: String,
        players: usize,
        working: Vec<usize>,
    },
    TooSmall {
        template: String,
        players: usize,
        size: Size,
        smallest: Option<Size>,
    },
    /// A whole map has no symmetry for so many players.
    Asymmetric {
        template: String,
        players: usize,
        reason: String,
        working: Vec<usize>,
    },
    /// A whole map's only symmetries are reflections, and the game cannot reflect a building.
    NoTurn {
        template: String,
        players: usize,
    },
    /// Joining a team's zones opens a free way to an enemy.
    Unguarded {
        template: String,
    },
    Teams {
        seats: usize,
        players: usize,
    },
}

impl PlanError {
    fn cause(&self) -> String {
        match self {
            Self::Players { template, players, .. } => {
                format!("template `{template}` is not for {players} players")
            }
            Self::TooSmall { template, players, size, .. } => {
                format!("template `{template}` has too much for size {size} with {players} players")
            }
            Self::Asymmetric { template, players, reason, .. } => {
                format!("template `{template}` gives no fair map for {players} players: {reason}")
            }
            Self::NoTurn { template, players } => {
                format!(
                    "template `{template}` cannot be mirrored: no turn carries its {players} starts into each other"
                )
            }
            Self::Unguarded { template } => {
                format!("with these teams, template `{template}` joins enemies without a guard")
            }
            Self::Teams { seats, players } => format!("the teams seat {seats} players, not {players}"),
        }
    }

    fn fix(&self) -> String {
        const AS_IT_IS: &str = "--fairness none plays it as it is";
        match self {
            Self::Players { working, .. } => format!("it works for {} players", listed(working, "or")),
            Self::TooSmall { smallest: Some(size), .. } => format!("the smallest size that works is {size}"),
            Self::TooSmall { .. } => "no size holds it, so take out zones, towns or mines".to_owned(),
            Self::Asymmetric { working, .. } if working.is_empty() => AS_IT_IS.to_owned(),
            Self::Asymmetric { working, .. } => {
                format!("it is fair for {} players, and {AS_IT_IS}", listed(working, "or"))
            }
            Self::NoTurn { .. } => "use --fairness expert instead".to_owned(),
            Self::Unguarded { .. } => "guard the links to its team zones".to_owned(),
            Self::Teams { .. } => "change one of the two".to_owned(),
        }
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.cause(), self.fix())
    }
}

impl Template {
    /// A refusal as a mistake in the template's file, at the line where its zones begin.
    pub fn problem(&self, refusal: &PlanError) -> Problem {
        Problem::new(self.zones_line, refusal.cause(), refusal.fix())
    }
}
