//! The sentence on whom a map favours.

use h5rmg_audit::causes::{Asset, Balance, BlindSpot, Goal, Lead, Seats, Stake, Tilt};
use h5rmg_mechanics::settings::SEAT_COLOURS;

use crate::report::figures::grouped;
use crate::wording::Worded;

/// From this ratio on, a lead reads better as so many times than in percent.
const MANY_TIMES: f64 = 2.0;
const NO_SIDES: &str = "Favours nobody: there are no two sides to compare.";

pub(super) fn sentence(balance: &Balance) -> String {
    let Balance::Compared { tilt, blind_spots, is_unsure } = balance else { return NO_SIDES.to_owned() };
    let reason = match tilt {
        Tilt::Even(level) => format!("no gap is wider than {level} fairness allows"),
        Tilt::Uneven(measures) if measures.is_empty() => "the seats do not start alike".to_owned(),
        Tilt::Uneven(measures) => {
            format!("the sides differ in {}", listed(measures.iter().map(ToString::to_string)))
        }
        Tilt::Favours { best, equals, worst, leads } => {
            let leads: Vec<String> = leads.iter().map(Worded::worded).collect();
            let equals = match &equals[..] {
                [] => String::new(),
                [equal] => format!("; {} is as well off as {}", side(equal), side(best)),
                _ => format!("; {} are as well off as {}", listed(equals.iter().map(side)), side(best)),
            };
            format!("{} (against {}, the worst off{equals})", leads.join(", and "), side(worst))
        }
    };
    format!(
        "{}: {reason}.{}{}",
        answer(tilt),
        doubt(*is_unsure),
        left_out(blind_spots.iter().map(Worded::worded))
    )
}

/// The answer alone.
pub(super) fn brief(balance: &Balance) -> String {
    let Balance::Compared { tilt, blind_spots, is_unsure } = balance else { return NO_SIDES.to_owned() };
    let untold = |spot: &BlindSpot| match spot {
        BlindSpot::NoOwnGround => "own ground and worth".to_owned(),
        BlindSpot::UnequalTeams | BlindSpot::Caveats | BlindSpot::Unjudged => spot.worded(),
    };
    format!("{}.{}{}", answer(tilt), doubt(*is_unsure), left_out(blind_spots.iter().map(untold)))
}

fn left_out(things: impl Iterator<Item = String>) -> String {
    let things = Vec::from_iter(things).join("; ");
    if things.is_empty() { things } else { format!(" Not counted: {things}.") }
}

fn answer(tilt: &Tilt) -> String {
    match tilt {
        Tilt::Even(_) => "Even".to_owned(),
        Tilt::Uneven(_) => "Uneven, but no side is best off".to_owned(),
        Tilt::Favours { best, .. } => format!("Favours {}", side(best)),
    }
}

fn doubt(is_unsure: bool) -> &'static str {
    if is_unsure {
        " This is unsure: it may hang on a footprint, an object or a guard that is not known."
    } else {
        ""
    }
}

fn side(seats: &Seats) -> String {
    let colours = listed(seats.0.iter().filter_map(|&seat| Some((*SEAT_COLOURS.get(seat)?).to_owned())));
    if seats.0.len() > 1 { format!("the team of {colours}") } else { colours }
}

/// Such as `a, b and c`.
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

impl Worded for BlindSpot {
    fn worded(&self) -> String {
        let words = match self {
            Self::NoOwnGround => "own ground and worth, since no guard parts the sides",
            Self::UnequalTeams => "all beyond the starts, since the teams differ in size",
            Self::Caveats => "a seat's handicap, missing hero or slow ground",
            Self::Unjudged => "what cannot be judged, such as scripts",
        };
        words.to_owned()
    }
}

impl Worded for Lead {
    fn worded(&self) -> String {
        let &Self { asset, ours, theirs } = self;
        let (we, they) = (grouped(ours), grouped(theirs));
        let count = |noun: &str| format!("{we} {noun}{} to {they}", if ours == 1 { "" } else { "s" });
        let ratio = ours as f64 / theirs as f64;
        let less = percent(1.0 - ratio);
        let more = |comparative: &str, plain: &str| match ratio {
            ..MANY_TIMES => format!("{} {comparative}", percent(ratio - 1.0)),
            _ => format!("{ratio:.1} times as {plain}"),
        };
        match asset {
            Asset::StartTowns => format!("it starts with {}", count("town")),
            Asset::StartHeroes => {
                format!("it has {we} placed {} to {they}", if ours == 1 { "hero" } else { "heroes" })
            }
            Asset::StartHoldings if ours == 1 => {
                format!("it starts with 1 mine, dwelling or garrison to {they}")
            }
            Asset::StartHoldings => format!("it starts with {we} mines, dwellings or garrisons to {they}"),
            Asset::StartBuildings => format!("its towns start with {}", count("building level")),
            Asset::StartPower => format!("it starts with troops of {we} Power to {they}"),
            Asset::OwnTowns => format!("its own ground has {}", count("town")),
            Asset::OwnArea if theirs == 0 => format!("it has {} of own ground", count("tile")),
            Asset::OwnArea => format!("its own ground is {}", more("larger", "large")),
            Asset::OwnWorth if theirs == 0 => format!("its own ground is worth {we} gold to nothing"),
            Asset::OwnWorth => format!("its own ground is worth {}", more("more", "much")),
            Asset::Reach(goal) => format!("it can reach {}", count(&goal.worded())),
            Asset::Walk(goal) => format!("its nearest {} are {less} closer", plural(goal)),
            Asset::Toll(goal) if ours == 0 => format!("its nearest {} have no guards", plural(goal)),
            Asset::Toll(goal) => format!("the guards on the way to its {} are {less} weaker", plural(goal)),
            Asset::Commons(Stake::Worth) => format!("the worth on shared ground is {less} closer to it"),
            Asset::Commons(Stake::Power) => {
                format!("the guards on shared ground are {} from it", more("farther", "far"))
            }
            Asset::Commons(Stake::Followers) => {
                format!("its faction has {we} of the shared towns and dwellings to {they}")
            }
            Asset::BorderPower if ours == 0 => "its borders have no guards".to_owned(),
            Asset::BorderPower => format!("the guards at its borders are {less} weaker"),
        }
    }
}

fn plural(goal: Goal) -> String {
    goal.worded() + "s"
}

fn percent(fraction: f64) -> String {
    if fraction < 0.01 { "under 1%".to_owned() } else { format!("{:.0}%", fraction * 100.0) }
}
