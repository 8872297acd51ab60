//! What an import or a plan changed or left out.

use std::collections::BTreeSet;

use h5rmg_templates::findings::{Change, Evened, Figure, Omission, Remedy, RoundedUp};
use h5rmg_templates::{Value, ZoneKey, limits};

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
            Self::IdleGuard { ends: [from, to] } => {
                format!("left out a guarded link from `{from}` to `{to}`, because a hero could walk round it")
            }
            Self::LotteryMinesReplaced => {
                "abandoned mines became rare mines, because expert fairness leaves no yield to chance".into()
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
        Value::List(items) => format!("[{}]", joined(items.iter().map(shown), ", ")),
    }
}

fn evened(Evened { key, before, after }: &Evened) -> String {
    format!("{} {} became {}", key.name(), listed(before.iter().map(shown), "and"), shown(after))
}

fn rounded_up(RoundedUp { key, before, part, after }: &RoundedUp) -> String {
    let [before, part, after] = [before, part, after].map(shown);
    match key {
        ZoneKey::Mines => format!("the mines {before} became {part} for each"),
        ZoneKey::Dwellings => format!("each has dwellings of the tiers {part}"),
        ZoneKey::Required => format!("each has {part}"),
        ZoneKey::Size | ZoneKey::Richness | ZoneKey::Terrain | ZoneKey::Towns | ZoneKey::Forbidden => {
            format!("{} {before} became {after}", key.name())
        }
    }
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
            "the mix of treasure and buildings (the points and densities set a zone's richness)".into()
        }
        Omission::SizeAndPlayerLimits => {
            "MinMapSize, MaxMapSize and MinPlayers (whatever fits is allowed)".into()
        }
        Omission::TownFactions => "the fixed factions of towns (use --factions)".into(),
        Omission::Garrisons => "TownGuardStrenght (--monsters sets the garrisons)".into(),
        Omission::ObjectTables => "the object tables (their expected value sets a zone's richness)".into(),
        Omission::Chances => "chances (a zone gets its average number of mines and dwellings)".into(),
        Omission::MonsterStrength => "MonsterStrength and the guards of mines (use --monsters)".into(),
        Omission::TownFactionsAndBuildings => "the factions and buildings of towns".into(),
        Omission::Thickness => "Thickness".into(),
        Omission::GuardsWithoutValue { strength } => {
            format!("guards that are not given as a Value (they get strength {strength})")
        }
        Omission::StartTerrain => "the starts' terrain (use --terrains)".into(),
        Omission::ConquestTerrain => "the Conquest terrain".into(),
    }
}
