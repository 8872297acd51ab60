//! Each side's figure for what it can be better off in.

use super::readings::{PRIZES, PRIZES_OVERSEAS, TOWNS_AND_MINES, border, ranked};
use crate::Measure;
use crate::causes::{Asset, Goal};
use crate::census::{Estate, estates};
use crate::rules::handicap::Gifts;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::world::{Cost, NEVER, Party, ThingId, World};

/// An asset, and a figure for each side.
pub(super) type Tally = (Asset, Vec<u64>);

/// What the sides own on the first day, a declared handicap aside.
pub(super) fn at_start<'a>(world: &World<'a>, gifts: &Gifts<'a>) -> Vec<Tally> {
    let owned = |side: &Party| -> Vec<ThingId> {
        let ids = 0..world.board.things.len();
        ids.filter(|&id| gifts.owner(world, id).is_some_and(|seat| side.seats.contains(&seat))).collect()
    };
    let owned: Vec<_> = world.sides.iter().map(owned).collect();
    let tally = |asset, figure: &dyn Fn(ThingId) -> u64| {
        (asset, owned.iter().map(|ids| total(ids.iter().map(|&id| figure(id)))).collect())
    };
    let is_town = |id| world.thing(id).category == Category::Town;
    vec![
        tally(Asset::StartTowns, &|id| is_town(id).into()),
        tally(Asset::StartHeroes, &|id| world.thing(id).roams().into()),
        tally(Asset::StartHoldings, &|id| (!is_town(id) && !world.thing(id).roams()).into()),
        tally(Asset::StartBuildings, &|id| {
            gifts.buildings(world, id).iter().map(|it| u64::from(it.level)).sum()
        }),
        tally(Asset::StartPower, &|id| world.thing(id).power.0),
    ]
}

/// The parts of a measure that help one side. The way to an enemy is his way back, and stock is only unlike.
pub(super) fn of(measure: Measure, world: &World) -> Vec<Tally> {
    let own = |asset, figure: fn(&Estate) -> u64| {
        vec![(asset, estates(world, &world.sides).iter().map(figure).collect())]
    };
    let walks = |goal| costs(world, goal, &|side, id| side.walks[id].figure());
    let tolls = |goal| costs(world, goal, &|side, id| world.price(side, id).figure());
    let journeys = |goals: [Goal; 2]| {
        let tallies = goals.map(|goal| (goal, walks(goal)));
        tallies
            .into_iter()
            .flat_map(|(goal, (counts, sums))| [(Asset::Reach(goal), counts), (Asset::Walk(goal), sums)])
            .collect()
    };
    match measure {
        Measure::Towns => own(Asset::OwnTowns, |estate| estate.towns),
        Measure::Area => own(Asset::OwnArea, |estate| estate.area),
        Measure::Value => own(Asset::OwnWorth, |estate| estate.value),
        Measure::Walk => journeys(TOWNS_AND_MINES),
        Measure::Prize => journeys(PRIZES),
        Measure::Voyage => journeys(PRIZES_OVERSEAS),
        Measure::Toll => TOWNS_AND_MINES.map(|goal| (Asset::Toll(goal), tolls(goal).1)).into(),
        Measure::Gate => {
            let powers =
                border(world).map(|reading| reading.figures.iter().map(|&(power, _)| power).collect());
            Vec::from_iter(powers.map(|powers| (Asset::BorderPower, powers)))
        }
        Measure::Stock => Vec::new(),
    }
}

/// How many of its share each side can get to, and what it pays for as many as every side can.
/// The first few matter most, so each cost is divided by its rank.
fn costs(world: &World, goal: Goal, cost: &dyn Fn(&Party, ThingId) -> u64) -> (Vec<u64>, Vec<u64>) {
    let lists = ranked(world, goal, cost);
    let counts = || lists.iter().map(|list| list.partition_point(|&(cost, _)| cost != NEVER));
    let common = counts().min().unwrap_or(0);
    let sums =
        lists.iter().map(|list| total(list[..common].iter().zip(1..).map(|(&(cost, _), rank)| cost / rank)));
    (counts().map(|count| count as u64).collect(), sums.collect())
}

fn total(figures: impl Iterator<Item = u64>) -> u64 {
    figures.fold(0, u64::saturating_add)
}
