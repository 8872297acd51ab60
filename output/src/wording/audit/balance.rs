//! The sentence on whom a map favours.

use h5rmg_audit::causes::{Asset, Balance, BlindSpot, Lead, Seats, Stake, Tilt};

use crate::report::figures::grouped;
use crate::wording::{Phrase, Worded, colour, decimal, joined, listed};
use crate::{phrase, say, worded};

/// From this ratio on, a lead reads better as so many times than in percent.
const MANY_TIMES: f64 = 2.0;

pub(super) fn sentence(balance: &Balance) -> String {
    let Balance::Compared { tilt, blind_spots, is_unsure } = balance else { return say!("balance-no-sides") };
    let reason = match tilt {
        Tilt::Even(level) => phrase!("balance-within", level),
        Tilt::Uneven(measures) if measures.is_empty() => phrase!("balance-starts-differ"),
        Tilt::Uneven(measures) => phrase!("balance-differ-in", measures = listed(measures, "list-and")),
        Tilt::Favours { best, equals, worst, leads } => phrase!(
            "balance-leads",
            leads = joined(leads, &say!("balance-between-leads")),
            worst = side(worst),
            count = equals.len(),
            equals = listed(equals.iter().map(side), "list-and"),
            best = side(best)
        ),
    };
    let answer = say!("balance-with-reason", answer = answer(tilt), reason);
    qualified(answer, *is_unsure, blind_spots.iter().map(Worded::worded))
}

/// The answer alone.
pub(super) fn brief(balance: &Balance) -> String {
    let Balance::Compared { tilt, blind_spots, is_unsure } = balance else { return say!("balance-no-sides") };
    qualified(
        format!("{}.", answer(tilt)),
        *is_unsure,
        blind_spots.iter().map(|it| it.phrase().form("brief")),
    )
}

fn qualified(answer: String, is_unsure: bool, blind_spots: impl Iterator<Item = String>) -> String {
    let things = joined(blind_spots, "; ");
    let left_out = (!things.is_empty()).then(|| say!("balance-not-counted", things));
    joined([Some(answer), is_unsure.then(|| say!("balance-unsure")), left_out].into_iter().flatten(), " ")
}

fn answer(tilt: &Tilt) -> Phrase {
    match tilt {
        Tilt::Even(_) => phrase!("balance-even"),
        Tilt::Uneven(_) => phrase!("balance-uneven"),
        Tilt::Favours { best, .. } => phrase!("balance-favours", best = side(best)),
    }
}

fn side(seats: &Seats) -> Phrase {
    let colours = listed(seats.0.iter().filter_map(|&seat| colour(seat)), "list-and");
    phrase!(if seats.0.len() > 1 { "balance-team" } else { "balance-player" }, colours)
}

worded! {
    BlindSpot {
        NoOwnGround => "blind-own-ground",
        UnequalTeams => "blind-unequal-teams",
        Caveats => "blind-caveats",
        Unjudged => "blind-unjudged",
    }
}

impl Worded for Lead {
    fn phrase(&self) -> Phrase {
        let &Self { asset, ours: count, theirs } = self;
        let counted = |id: &'static str| phrase!(id, count, ours = grouped(count), theirs = grouped(theirs));
        let ratio = count as f64 / theirs as f64;
        let less = percent(1.0 - ratio);
        let more = |id: &'static str| {
            let times = (!(..MANY_TIMES).contains(&ratio)).then(|| decimal(format!("{ratio:.1}")));
            phrase!(id, more = percent(ratio - 1.0), times)
        };
        match asset {
            Asset::StartTowns => counted("lead-start-towns"),
            Asset::StartHeroes => counted("lead-start-heroes"),
            Asset::StartHoldings => counted("lead-start-holdings"),
            Asset::StartBuildings => counted("lead-start-buildings"),
            Asset::StartPower => counted("lead-start-power"),
            Asset::OwnTowns => counted("lead-own-towns"),
            Asset::OwnArea if theirs == 0 => counted("lead-only-area"),
            Asset::OwnArea => more("lead-area"),
            Asset::OwnWorth if theirs == 0 => counted("lead-only-worth"),
            Asset::OwnWorth => more("lead-worth"),
            Asset::Reach(goal) => {
                phrase!("lead-reach", goal, count, ours = grouped(count), theirs = grouped(theirs))
            }
            Asset::Walk(goal) => phrase!("lead-walk", goal, less),
            Asset::Toll(goal) if count == 0 => phrase!("lead-no-toll", goal),
            Asset::Toll(goal) => phrase!("lead-toll", goal, less),
            Asset::Commons(Stake::Worth) => phrase!("lead-shared-worth", less),
            Asset::Commons(Stake::Power) => more("lead-shared-guards"),
            Asset::Commons(Stake::Followers) => counted("lead-followers"),
            Asset::BorderPower if count == 0 => phrase!("lead-open-borders"),
            Asset::BorderPower => phrase!("lead-borders", less),
        }
    }
}

fn percent(fraction: f64) -> Phrase {
    if fraction < 0.01 {
        phrase!("lead-tiny")
    } else {
        phrase!("lead-percent", percent = format!("{:.0}", fraction * 100.0))
    }
}
