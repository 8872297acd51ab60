//! How twins differ.

use h5rmg_audit::causes::{Allegiance, Like, Partner, Place, Respect, Seats, Temper, Unlike};

use crate::wording::Worded;

impl Worded for Unlike {
    fn worded(&self) -> String {
        match self {
            Self::Uneven { place, count, like, shares } => {
                let detail = shares.as_ref().map(shortest_ways).unwrap_or_default();
                say!("{place} has {count} {like}, which cannot be shared evenly{detail}", place, like)
            }
            Self::Miscount { place, has, like, twin, wanted } => {
                say!("{place} has {has} {like}; {twin} has {wanted}", place, like, twin)
            }
            Self::Apart { unit, odd, other, limit } => {
                let most = limit * 100.0;
                say!("{unit}: {odd}; {other}; twins may differ by {most:.0}%", unit, odd, other)
            }
            Self::NoCategory { zone, category, twin } => {
                say!("{zone} has no {category}; its twin has {twin}", zone, twin)
            }
            Self::Worth { poor, least, rich, most } => {
                say!("{poor} is worth {least}, and its twin, {rich}, {most}", poor, rich)
            }
            Self::Ground { covered, ground, bare } => {
                let name = ground.as_deref().unwrap_or("unpainted").trim_start_matches("TT_").to_lowercase();
                say!("{covered} is {name}, and its twin, {bare}, is not", covered, bare)
            }
        }
    }
}

fn shortest_ways([(rich, more), (poor, fewer)]: &[(Seats, usize); 2]) -> String {
    say!(": {rich} has the shortest way to {more}, and {poor} to {fewer}", rich, poor)
}

impl Worded for Place {
    fn worded(&self) -> String {
        match self {
            Self::Zone(zone) => zone.worded(),
            Self::View(side) => say!("the view of {side}", side),
        }
    }
}

impl Worded for Partner {
    fn worded(&self) -> String {
        let Self { figure, object, place } = self;
        say!("{figure} for {object} in {place}", object, place)
    }
}

impl Worded for Like {
    fn worded(&self) -> String {
        let Self { respect, example, temper, allegiance } = self;
        let detail = match (temper, allegiance) {
            (Some(temper), _) => say!(" ({temper})", temper),
            (None, Some(allegiance)) => say!(", which {allegiance}", allegiance),
            (None, None) => String::new(),
        };
        say!("with the same {respect} as {example}{detail}", respect, example)
    }
}

impl Worded for Respect {
    fn worded(&self) -> String {
        let words = match self {
            Self::Fight => "kind of fight, mood and growth",
            Self::Army => "army",
            Self::Category => "category",
            Self::Allegiance => "source of faction",
            Self::Buildings => "buildings",
            Self::Yield => "resource",
            Self::Contents => "kind, contents and guard",
            Self::Position => "kind and number of fights",
        };
        words.to_owned()
    }
}

impl Worded for Temper {
    fn worded(&self) -> String {
        let growth = if self.frozen { "frozen" } else { "growing" };
        let difficulty = if self.ignores_difficulty { ", the same at every difficulty" } else { "" };
        format!("{}, {}, {growth}{difficulty}", self.mood, self.courage)
    }
}

impl Worded for Allegiance {
    fn worded(&self) -> String {
        let words = match self {
            Self::Owned => "is owned from the start",
            Self::NearestPlayer => "has the nearest player's faction",
            Self::FartherPlayer => "has a farther player's faction",
            Self::NeutralTown => "has a neutral town's faction",
            Self::Fixed => "has a fixed faction",
            Self::Random => "has a random faction",
        };
        words.to_owned()
    }
}
