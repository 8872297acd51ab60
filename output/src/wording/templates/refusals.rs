//! Why a template cannot give a game, and what would work instead.

use h5rmg_templates::PlanError;
use h5rmg_templates::findings::{Asymmetry, OddPart, PlayerLimit};

use super::names;
use crate::wording::{Phrase, Worded, listed};
use crate::{phrase, worded};

impl Worded for PlanError {
    fn phrase(&self) -> Phrase {
        phrase!("refusal-with-fix", refusal = advice(self))
    }
}

/// The message has its remedy as the attribute `fix`.
pub(super) fn advice(error: &PlanError) -> Phrase {
    match error {
        PlanError::Players { template, players, working, limit } => {
            let refusal = phrase!("refusal-players", template, players, working = listed(working, "list-or"));
            match limit {
                None => refusal,
                Some(PlayerLimit { most, starts }) => phrase!("refusal-max-players", refusal, starts, most),
            }
        }
        PlanError::FactionNotInEdition { template, zone, faction, edition } => {
            let first = faction.edition();
            phrase!("refusal-faction", template, zone, faction, edition, first, tag = first.name())
        }
        PlanError::TooSmall { template, players, size, smallest } => {
            phrase!("refusal-too-small", template, players, size, smallest)
        }
        PlanError::Asymmetric { template, players, reason, working } => {
            let working = (!working.is_empty()).then(|| listed(working, "list-or"));
            phrase!("refusal-asymmetric", template, players, reason = **reason, working)
        }
        PlanError::NoTurn { template, players } => phrase!("refusal-no-turn", template, players),
        PlanError::Unguarded { template } => phrase!("refusal-unguarded", template),
        PlanError::NoWayOnFoot { template } => phrase!("refusal-no-way-on-foot", template),
        PlanError::NoIslands { template, ends } => {
            phrase!("refusal-no-islands", template, ends = names(ends))
        }
        PlanError::NoHarbour { template } => phrase!("refusal-no-harbour", template),
        PlanError::UnmirroredBorder { zone } => phrase!("refusal-unmirrored-border", zone),
        PlanError::NoGroundForTheTear { template } => phrase!("refusal-no-ground-for-tear", template),
        PlanError::Teams { seats, players } => phrase!("refusal-teams", seats, players),
    }
}

impl Worded for Asymmetry {
    fn phrase(&self) -> Phrase {
        let (reason, odd) = match self {
            Self::UnevenStarts { starts } => (phrase!("asymmetry-uneven-starts", starts), &None),
            Self::SetsOfStarts { sets, odd } => {
                let sets = listed(sets.iter().map(|set| format!("({})", names(set))), "list-and");
                (phrase!("asymmetry-sets", sets), odd)
            }
            Self::LoneZones { zones, odd } => {
                (phrase!("asymmetry-lone", count = zones.len(), zones = names(zones)), odd)
            }
        };
        if odd.is_some() { phrase!("asymmetry-but-for", reason, odd) } else { reason }
    }
}

worded! {
    OddPart {
        Zone(zone) => "asymmetry-odd-zone",
    } else {
        Self::Link(ends) => phrase!("asymmetry-odd-link", ends = names(ends)),
    }
}
