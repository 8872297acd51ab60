//! What an import or a plan changed or left out.

use std::collections::BTreeSet;

use h5rmg_templates::findings::{Change, Evened, Figure, Omission, Remedy, RoundedUp};
use h5rmg_templates::{Value, limits};

use super::{Advice, joined, listed, names};
use crate::wording::Worded;

const MOST_FIGURES_NAMED: usize = 4;
const MOST_OMISSIONS_NAMED: usize = 24;

impl Worded for Change {
    fn worded(&self) -> String {
        match self {
            Self::Mended { problem, remedy } => {
                let remedy = match remedy {
                    Remedy::LeftOut => "left it out".to_owned(),
                    Remedy::Guarded(guard) => format!("gave it a guard of {guard}"),
                };
                format!("line {}: {}; {remedy}", problem.place.line, Advice::on(problem).message)
            }
            Self::StartCompleted { zone } => {
                format!("start `{zone}` got the town, sawmill or ore pit that it lacked")
            }
            Self::RepeatedLink { line, ends } => {
                format!("line {line}: left out a repeat of the link between {}", names(ends))
            }
            Self::GuardLowered { ends, from, to } => {
                format!("lowered the guard between {} from {from} to the limit of {to}", names(ends))
            }
            Self::GuardsConverted { power_per_strength } => {
                format!("guards are given as the file's Value over {power_per_strength}")
            }
            Self::MineChancesAveraged { zones } => {
                format!("the chances of mines in {} became the nearest whole number of mines", names(zones))
            }
            Self::UnequalFigures { twins, figures, richness } => {
                let (twins, figures) = (names(twins), differences(figures));
                format!("twin zones {twins} differed in {figures}; each now has richness {richness}")
            }
            Self::NotCarriedOver(omissions) => not_carried_over(omissions),
            Self::ZonesEvened { twins, keys } => {
                format!("evened out twin zones {}: {}", names(twins), joined(keys.iter().map(evened), "; "))
            }
            Self::LinksEvened { twins, before, after } => {
                let twins = listed(twins.iter().map(|[from, to]| format!("`{from}-{to}`")), "and");
                let before = listed(before.iter().map(|guards| joined(guards, "+")), "and");
                format!("evened out twin links {twins}: guards {before} became {}", joined(after, "+"))
            }
            Self::ZoneSplit { twins, players, keys } => {
                let keys = joined(keys.iter().map(rounded_up), "; ");
                format!("{players} players get equal parts of zone {}: {keys}", names(twins))
            }
            Self::WaysAdded { ends, ways } => {
                format!("the link between {} became {ways} ways, so that it favours nobody", names(ends))
            }
            Self::SpareStarts { zones } => format!("spare starts became neutral: {}", names(zones)),
            Self::BestWithTeams => {
                "only a token guard parts some starts, so the template is best played with --teams".into()
            }
            Self::TeamZonesWithoutTeams => {
                "the template has team zones; without --teams, each player gets a copy of them".into()
            }
            Self::GuardsRaised { to } => {
                format!("raised the weakest guards to {to}, so that allies are nearer than enemies")
            }
            Self::AlliedGuard { ends: [from, to], stated } => {
                format!(
                    "between allies, the link from `{from}` to `{to}` has a token guard in place of {stated}"
                )
            }
            Self::FactionRuledOut { zone, faction } => {
                format!(
                    "the towns of zone `{zone}` are not {faction}, because the edition or a ban rules it out"
                )
            }
            Self::FactionFavoursSome { zone, faction } => {
                format!("the towns of zone `{zone}` are not {faction}, because that would favour whoever plays it")
            }
            Self::GarrisonAtSea { ends: [from, to] } => {
                format!("the sea parts `{from}` and `{to}`, so monoliths with monsters stand for their garrison")
            }
            Self::IslesLeftOut => "the treasure isles are left out, since the coast had no room for every harbour".to_owned(),
            Self::ShortCuts => "a strongly guarded way joins neighbouring enemies' starts, since a boat would otherwise be quicker than a walk".to_owned(),
            Self::CavesAdded { mines, dwellings } => {
                let dwellings = match dwellings {
                    0 => String::new(),
                    1 => " and 1 dwelling".to_owned(),
                    _ => format!(" and {dwellings} dwellings"),
                };
                format!("the caves of --underground add {mines} mines{dwellings} for each player")
            }
            Self::IdleGuard { ends: [from, to] } => {
                format!("left out a guarded link from `{from}` to `{to}`, because a hero could walk round it")
            }
            Self::LotteryMinesReplaced => {
                "abandoned mines became rare mines, because expert fairness leaves no yield to chance".into()
            }
            Self::CountsDropped => {
                "this size has no room for the file's chests, banks and artifacts, so richness alone sets them".into()
            }
            Self::ZoneEnlarged { zone } => {
                format!("enlarged zone `{zone}` to hold its contents on a map of this size")
            }
        }
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Any => "any".to_owned(),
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

fn evened(Evened { key, before, after }: &Evened) -> String {
    format!("{} {} became {}", key.name(), listed(before.iter().map(shown), "and"), shown(after))
}

fn rounded_up(RoundedUp { key, before, after }: &RoundedUp) -> String {
    format!("{} {} became {}", key.name(), shown(before), shown(after))
}

fn differences(figures: &[(Figure, Vec<f64>)]) -> String {
    let difference = |(figure, values): &(Figure, Vec<f64>)| match figure {
        Figure::Element(name) => format!("{name} ({})", listed(values, "against")),
        Figure::AverageCount { object } => {
            format!("the average number of {object} ({})", listed(values, "against"))
        }
    };
    let mut differences: Vec<String> = figures.iter().map(difference).collect();
    if differences.len() > MOST_FIGURES_NAMED {
        let more = differences.drain(MOST_FIGURES_NAMED - 1..).count();
        differences.push(format!("{more} more"));
    }
    listed(differences, "and")
}

/// In the alphabet's order, with unknown elements last.
fn not_carried_over(omissions: &[Omission]) -> String {
    let sorted: BTreeSet<(bool, String)> =
        omissions.iter().map(|it| (matches!(it, Omission::Element(_)), omission(it))).collect();
    let more = if sorted.len() > MOST_OMISSIONS_NAMED { "; and more" } else { "" };
    let named = sorted.iter().take(MOST_OMISSIONS_NAMED).map(|(_, words)| words);
    format!("not carried over: {}{more}", joined(named, "; "))
}

fn omission(omission: &Omission) -> String {
    match omission {
        Omission::Element(name) => format!("<{name}>"),
        Omission::ExcessOfAKind => format!("more than {} of one thing in a zone", limits::IMPORTED_OF_A_KIND),
        Omission::TreasureMix => {
            "the mix of treasure and buildings (the points and densities set a zone's richness, chests and banks)".into()
        }
        Omission::SizeAndPlayerLimits => {
            "MinMapSize, MaxMapSize and MinPlayers (whatever fits is allowed)".into()
        }
        Omission::StartFactions => "the factions of the players' own towns (use --factions)".into(),
        Omission::BeyondLimit(key) => format!("what is beyond the limits of `{key}`"),
        Omission::ObjectTables => {
            "the object tables (they set a zone's richness, and count its chests, banks, artifacts and prisons)".into()
        }
        Omission::Chances => "chances (a zone gets its average number of each thing)".into(),
        Omission::GuardsOfMines => "the guards of mines".into(),
        Omission::TierShift => "MonsterStrength's shift of tiers (it sets `monsters`, a factor on Power)".into(),
        Omission::UnlikeTowns => "differences between the towns of one zone (all are like the first)".into(),
        Omission::SpecialBuildings => "TownSpecialStracture".into(),
        Omission::Thickness => "Thickness".into(),
        Omission::GuardsWithoutValue { strength } => {
            format!("guards that are not given as a Value (they get strength {strength})")
        }
        Omission::StartTerrain => "the starts' terrain (use --terrains)".into(),
        Omission::ConquestTerrain => "the Conquest terrain".into(),
    }
}
