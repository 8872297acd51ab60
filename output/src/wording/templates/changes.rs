//! What an import or a plan changed or left out.

use std::collections::BTreeSet;

use h5rmg_templates::findings::{Change, Evened, Figure, Omission, Remedy, RoundedUp};
use h5rmg_templates::{Value, limits};

use super::{mistakes, names};
use crate::wording::{Phrase, Worded, joined, listed};
use crate::{phrase, say, worded};

const MOST_FIGURES_NAMED: usize = 4;
const MOST_OMISSIONS_NAMED: usize = 24;

worded! {
    Change {
        StartCompleted { zone } => "change-start-completed",
        GuardsConverted { power_per_strength } => "change-guards-converted",
        BestWithTeams => "change-best-with-teams",
        TeamZonesWithoutTeams => "change-team-zones",
        GuardsRaised { to } => "change-guards-raised",
        FactionRuledOut { zone, faction } => "change-faction-ruled-out",
        FactionFavoursSome { zone, faction } => "change-faction-favours",
        IslesLeftOut => "change-isles-left-out",
        TeamsInWedges => "change-teams-in-wedges",
        IslandForEachAlly => "change-island-for-each-ally",
        ShortCuts => "change-short-cuts",
        CavesAdded { mines, dwellings } => "change-caves-added",
        LotteryMinesReplaced => "change-lottery-mines",
        CountsDropped => "change-counts-dropped",
        ZoneEnlarged { zone } => "change-zone-enlarged",
    } else {
        Self::Mended { problem, remedy } => {
            phrase!("change-mended", line = problem.place.line, mistake = mistakes::advice(&problem.mistake), remedy)
        }
        Self::RepeatedLink { line, ends } => phrase!("change-repeated-link", line, ends = names(ends)),
        Self::GuardLowered { ends, from, to } => phrase!("change-guard-lowered", ends = names(ends), from, to),
        Self::MineChancesAveraged { zones } => phrase!("change-mine-chances", zones = names(zones)),
        Self::UnequalFigures { twins, figures, richness } => {
            phrase!("change-unequal-figures", twins = names(twins), figures = differences(figures), richness)
        }
        Self::NotCarriedOver(omissions) => not_carried_over(omissions),
        Self::ZonesEvened { twins, keys } => {
            phrase!("change-zones-evened", twins = names(twins), keys = joined(keys.iter().map(evened), "; "))
        }
        Self::LinksEvened { twins, before, after } => {
            let twins = names(&Vec::from_iter(twins.iter().map(|ends| ends.join("-"))));
            let before = listed(before.iter().map(|guards| joined(guards, "+")), "list-and");
            phrase!("change-links-evened", twins, before, after = joined(after, "+"))
        }
        Self::ZoneSplit { twins, players, keys } => {
            phrase!("change-zone-split", twins = names(twins), players, keys = joined(keys.iter().map(rounded_up), "; "))
        }
        Self::WaysAdded { ends, ways } => phrase!("change-ways-added", ends = names(ends), ways),
        Self::SpareStarts { zones } => phrase!("change-spare-starts", zones = names(zones)),
        Self::AlliedGuard { ends: [from, to], stated } => phrase!("change-allied-guard", from, to, stated),
        Self::GarrisonAtSea { ends: [from, to] } => phrase!("change-garrison-at-sea", from, to),
        Self::IdleGuard { ends: [from, to] } => phrase!("change-idle-guard", from, to),
    }
}

worded! {
    Remedy {
        LeftOut => "remedy-left-out",
        Guarded(guard) => "remedy-guarded",
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Any => say!("change-any-value"),
        Value::Flag(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => text.clone(),
        Value::List(items) => {
            let run = |same: &[Value]| match same {
                [one] => shown(one),
                _ => format!("{} x {}", same.len(), shown(&same[0])),
            };
            format!("[{}]", joined(items.chunk_by(Value::eq).map(run), ", "))
        }
    }
}

fn evened(Evened { key, before, after }: &Evened) -> Phrase {
    phrase!(
        "change-key",
        key = key.name(),
        before = listed(before.iter().map(shown), "list-and"),
        after = shown(after)
    )
}

fn rounded_up(RoundedUp { key, before, after }: &RoundedUp) -> Phrase {
    phrase!("change-key", key = key.name(), before = shown(before), after = shown(after))
}

fn differences(figures: &[(Figure, Vec<f64>)]) -> String {
    let difference = |(figure, values): &(Figure, Vec<f64>)| {
        let values = listed(values, "list-against");
        match figure {
            Figure::Element(name) => format!("{name} ({values})"),
            Figure::AverageCount { object } => say!("change-average-count", object, values),
        }
    };
    let mut differences: Vec<String> = figures.iter().map(difference).collect();
    if differences.len() > MOST_FIGURES_NAMED {
        let more = differences.drain(MOST_FIGURES_NAMED - 1..).count();
        differences.push(say!("change-more-figures", more));
    }
    listed(differences, "list-and")
}

/// In the alphabet's order, with unknown elements last.
fn not_carried_over(omissions: &[Omission]) -> Phrase {
    let sorted: BTreeSet<(bool, String)> =
        omissions.iter().map(|it| (matches!(it, Omission::Element(_)), it.worded())).collect();
    let named = joined(sorted.iter().take(MOST_OMISSIONS_NAMED).map(|(_, words)| words), "; ");
    phrase!("change-not-carried-over", named, has_more = sorted.len() > MOST_OMISSIONS_NAMED)
}

worded! {
    Omission {
        TreasureMix => "lost-treasure-mix",
        SizeAndPlayerLimits => "lost-limits",
        StartFactions => "lost-start-factions",
        BeyondLimit(key) => "lost-beyond-limit",
        ObjectTables => "lost-object-tables",
        Chances => "lost-chances",
        GuardsOfMines => "lost-mine-guards",
        TierShift => "lost-tier-shift",
        UnlikeTowns => "lost-unlike-towns",
        GuardsWithoutValue { strength } => "lost-guards-without-value",
        StartTerrain => "lost-start-terrain",
        ConquestTerrain => "lost-conquest-terrain",
    } else {
        Self::Element(name) => format!("<{name}>").phrase(),
        Self::ExcessOfAKind => phrase!("lost-excess", most = limits::IMPORTED_OF_A_KIND),
        Self::SpecialBuildings => "TownSpecialStracture".phrase(),
        Self::Thickness => "Thickness".phrase(),
    }
}
