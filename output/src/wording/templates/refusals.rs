//! Why a template cannot give a game, and what would work instead.

use h5rmg_templates::PlanError;
use h5rmg_templates::findings::{Asymmetry, OddPart, PlayerLimit};

use super::{Advice, listed, names};
use crate::wording::Worded;

impl Worded for PlanError {
    fn worded(&self) -> String {
        let Advice { message, fix } = advice(self);
        format!("{message}; {fix}")
    }
}

pub(super) fn advice(error: &PlanError) -> Advice {
    const AS_IT_IS: &str = "--fairness none plays it as it is";
    match error {
        PlanError::Players { template, players, working, limit } => {
            let (message, fix) = (
                format!("template `{template}` is not for {players} players"),
                format!("it works for {} players", listed(working, "or")),
            );
            match limit {
                None => Advice::new(message, fix),
                Some(PlayerLimit { most, starts }) => Advice::new(
                    format!("{message}: it has {starts} starts, but its MaxPlayers is {most}"),
                    format!("raise MaxPlayers; as it is, {fix}"),
                ),
            }
        }
        PlanError::FactionNotInEdition { template, zone, faction, edition } => Advice::new(
            format!(
                "zone `{zone}` of template `{template}` has a {faction} town, which edition {edition} lacks"
            ),
            format!("use --edition {}, or change the zone's `faction`", faction.edition()),
        ),
        PlanError::TooSmall { template, players, size, smallest } => Advice::new(
            format!("template `{template}` has too much for size {size} with {players} players"),
            match smallest {
                Some(size) => format!("the smallest size that works is {size}"),
                None => "no size holds it, so take out zones, towns or mines".to_owned(),
            },
        ),
        PlanError::Asymmetric { template, players, reason, working } => Advice::new(
            format!("template `{template}` gives no fair map for {players} players: {}", asymmetry(reason)),
            if working.is_empty() {
                AS_IT_IS.to_owned()
            } else {
                format!("it is fair for {} players, and {AS_IT_IS}", listed(working, "or"))
            },
        ),
        PlanError::NoTurn { template, players } => Advice::new(
            format!(
                "template `{template}` cannot be mirrored: no turn carries its {players} starts into each other"
            ),
            "use --fairness expert instead",
        ),
        PlanError::Unguarded { template } => Advice::new(
            format!("with these teams, template `{template}` joins enemies without a guard"),
            "guard the links to its team zones",
        ),
        PlanError::NoWayOnFoot { template } => Advice::new(
            format!(
                "in template `{template}`, one start is reached from another only by sea or past a border guard"
            ),
            "add a passage or a portal, since a boat can be lost and the computer may not use a key",
        ),
        PlanError::NoIslands { template, ends } => Advice::new(
            format!(
                "template `{template}` cannot be parted into islands: no monoliths can stand for the link between {}",
                names(ends)
            ),
            "use --water coast, or make that link a passage",
        ),
        PlanError::NoHarbour { template } => Advice::new(
            format!("in template `{template}`, no player can walk to the sea"),
            "link the sea to a zone that needs no boat or key",
        ),
        PlanError::NoGroundForTheTear { template } => Advice::new(
            format!(
                "template `{template}` has no ground that all players share, to bury the Tear of Asha in"
            ),
            "choose a template with a zone of `per = \"map\"`, or go without the Tear",
        ),
        PlanError::Teams { seats, players } => {
            Advice::new(format!("the teams seat {seats} players, not {players}"), "change one of the two")
        }
    }
}

fn asymmetry(asymmetry: &Asymmetry) -> String {
    let (reason, odd) = match asymmetry {
        Asymmetry::UnevenStarts { starts } => {
            return format!("its {starts} starts cannot be shared out evenly by a turn or a reflection");
        }
        Asymmetry::SetsOfStarts { sets, odd } => {
            let sets = sets.iter().map(|set| format!("({})", names(set)));
            (format!("its starts are twins only within the sets {}", listed(sets, "and")), odd)
        }
        Asymmetry::LoneZones { zones, odd } if zones.len() == 1 => {
            (format!("zone {} has no twin", names(zones)), odd)
        }
        Asymmetry::LoneZones { zones, odd } => (format!("zones {} have no twin", names(zones)), odd),
    };
    let odd = match odd {
        None => return reason,
        Some(OddPart::Zone(zone)) => format!("zone `{zone}`"),
        Some(OddPart::Link(ends)) => format!("the link between {}", names(ends)),
    };
    format!("{reason}, but it would be symmetric without {odd}")
}
