//! Which side is best off.

use super::assets::{self, Tally};
use crate::causes::{About, Asset, Balance, BlindSpot, Cause, Caveat, HeadStart, Lead, Seats, Tilt};
use crate::limits::gap_limit;
use crate::log::FaultLog;
use crate::rules::handicap::Gifts;
use crate::unsure::Unknown;
use crate::{Comparison, FaultKind, Measure};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::world::World;

/// Edges are whole numbers of these parts, so that sides which are alike tie exactly.
const EDGE_PARTS: f64 = 10_000.0;
const LEADS_NAMED: usize = 2;

/// Only the measures that are over their limit count, and what the sides start with.
pub(crate) fn of<'a>(
    world: &World<'a>,
    gifts: &Gifts<'a>,
    gaps: &[Comparison],
    caveats: &[Caveat],
    demanded: Fairness,
    log: &FaultLog,
) -> Balance {
    let level = demanded.max(Fairness::Basic);
    let is_over =
        |it: &&Comparison| it.limit.or(gap_limit(it.measure, level)).is_some_and(|limit| it.gap > limit);
    let over: Vec<Measure> = gaps.iter().filter(is_over).map(|it| it.measure).collect();
    let mut tallies = assets::at_start(world, gifts);
    tallies.extend(over.iter().flat_map(|&measure| assets::of(measure, world)));
    tallies.retain(|(_, figures)| figures.iter().any(|&figure| figure != figures[0]));
    let is_even = over.is_empty() && tallies.is_empty() && !log.has_found(FaultKind::HeadStart);
    let tilt = if is_even {
        Tilt::Even(level)
    } else {
        favoured(world, &tallies).or_else(|| log.causes().find_map(by_commons)).unwrap_or(Tilt::Uneven(over))
    };

    let blind_spots = [
        (BlindSpot::NoOwnGround, gaps.iter().any(|it| it.about == About::NoOwnGround)),
        (BlindSpot::UnequalTeams, !world.are_teams_even),
        (BlindSpot::Caveats, !caveats.is_empty()),
        (BlindSpot::Unjudged, log.has_found(FaultKind::Unjudged)),
    ];
    let blind_spots =
        blind_spots.into_iter().filter_map(|(spot, is_there)| is_there.then_some(spot)).collect();
    let agrees = |contrary: &Balance| matches!(contrary, Balance::Compared { tilt: theirs, .. } if is_same(&tilt, theirs));
    let is_unsure = log.guesses.unknown == Unknown::Anything
        || log.guesses.contrary.as_ref().is_some_and(|it| !agrees(&it.balance));
    Balance::Compared { tilt, blind_spots, is_unsure }
}

fn is_same(ours: &Tilt, theirs: &Tilt) -> bool {
    match (ours, theirs) {
        (Tilt::Favours { best: ours, .. }, Tilt::Favours { best: theirs, .. }) => ours == theirs,
        (Tilt::Even(_), Tilt::Even(_)) | (Tilt::Uneven(_), Tilt::Uneven(_)) => true,
        (Tilt::Even(_) | Tilt::Uneven(_) | Tilt::Favours { .. }, _) => false,
    }
}

/// The side with the largest sum of edges, unless all have the same.
fn favoured(world: &World, tallies: &[Tally]) -> Option<Tilt> {
    let sides = || 0..world.sides.len();
    let scores: Vec<i64> = sides().map(|side| tallies.iter().map(|tally| edge(tally, side)).sum()).collect();
    let (best, worst) =
        (sides().min_by_key(|&side| -scores[side])?, sides().min_by_key(|&side| scores[side])?);
    let lead = |tally: &Tally| edge(tally, best) - edge(tally, worst);
    let mut ahead: Vec<&Tally> = tallies.iter().filter(|tally| lead(tally) > 0).collect();
    ahead.sort_by_key(|tally| -lead(tally));
    let leads = ahead.into_iter().take(LEADS_NAMED);
    let seats = |side: usize| Seats::of(&world.sides[side]);
    (best != worst).then(|| Tilt::Favours {
        best: seats(best),
        equals: sides().filter(|&side| side != best && scores[side] == scores[best]).map(seats).collect(),
        worst: seats(worst),
        leads: leads
            .map(|(asset, figures)| Lead { asset: *asset, ours: figures[best], theirs: figures[worst] })
            .collect(),
    })
}

/// No measure counts shared ground, so it decides where they name nobody.
fn by_commons(cause: &Cause) -> Option<Tilt> {
    let Cause::HeadStart(HeadStart::Commons { stake, favoured, other, figures: [ours, theirs], .. }) = cause
    else {
        return None;
    };
    let leads = vec![Lead { asset: Asset::Commons(*stake), ours: *ours, theirs: *theirs }];
    Some(Tilt::Favours { best: favoured.clone(), equals: Vec::new(), worst: other.clone(), leads })
}

/// How much better a side's figure is than the mean, over that mean. No one asset counts for more than a whole.
fn edge((asset, figures): &Tally, side: usize) -> i64 {
    let mean = figures.iter().map(|&figure| figure as f64).sum::<f64>() / figures.len() as f64;
    let excess = libm::round((figures[side] as f64 / mean - 1.0).min(1.0) * EDGE_PARTS) as i64;
    if asset.is_cost() { -excess } else { excess }
}
