//! How twins differ.

use h5rmg_audit::causes::{Allegiance, Like, Partner, Place, Respect, Temper, Unlike};

use crate::wording::{Phrase, Worded};
use crate::{phrase, worded};

worded! {
    Unlike {
        Miscount { place, has, like, twin, wanted } => "twins-miscount",
        NoCategory { zone, category, twin } => "twins-no-category",
        Worth { poor, least, rich, most } => "twins-worth",
    } else {
        Self::Uneven { place, count, like, shares } => {
            let ways = shares.as_ref().map(|[(rich, more), (poor, fewer)]| phrase!("twins-ways", rich, more, poor, fewer));
            phrase!("twins-uneven", place, count, like, ways)
        }
        Self::Apart { unit, odd, other, limit } => {
            phrase!("twins-apart", unit, odd, other, most = format!("{:.0}", limit * 100.0))
        }
        Self::Ground { covered, ground, bare } => {
            let ground = ground.as_ref().map(|id| id.trim_start_matches("TT_").to_lowercase());
            phrase!("twins-ground", covered, ground, bare)
        }
    }
}

worded! {
    Place {
        View(side) => "twins-view",
    } else {
        Self::Zone(zone) => zone.phrase(),
    }
}

impl Worded for Partner {
    fn phrase(&self) -> Phrase {
        let Self { figure, object, place } = self;
        phrase!("twins-partner", figure, object, place)
    }
}

impl Worded for Like {
    fn phrase(&self) -> Phrase {
        let Self { respect, example, temper, allegiance } = self;
        phrase!("twins-like", respect, example, temper, allegiance = allegiance.filter(|_| temper.is_none()))
    }
}

worded! {
    Respect {
        Fight => "respect-fight",
        Army => "respect-army",
        Category => "respect-category",
        Allegiance => "respect-allegiance",
        Buildings => "respect-buildings",
        Yield => "respect-yield",
        Contents => "respect-contents",
        Position => "respect-position",
    }
}

impl Worded for Temper {
    fn phrase(&self) -> Phrase {
        let Self { mood, courage, frozen, ignores_difficulty } = self;
        phrase!("twins-temper", mood, courage, frozen, ignores_difficulty)
    }
}

worded! {
    Allegiance {
        Owned => "allegiance-owned",
        NearestPlayer => "allegiance-nearest",
        FartherPlayer => "allegiance-farther",
        NeutralTown => "allegiance-neutral-town",
        Fixed => "allegiance-fixed",
        Random => "allegiance-random",
    }
}
