//! The gaps between the sides.

use super::findings::{Findings, Note};
use super::likeness::Likeness;
use super::limits::{STAPLE_MINES, gap_limit};
use super::regions::NEVER;
use super::scene::{Parties, Party, Scene};
use super::thing::{Thing, ThingId};
use super::{Demands, Gap, Measure};
use crate::bare::DAY;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::Fairness;

/// The gap where one side cannot get there at all.
const BOUNDLESS: f64 = 9.99;
/// Gaps are given in steps of one over this.
const PRECISION: f64 = 10_000.0;

/// What a party has to itself, or shares with its neighbours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Estate {
    pub towns: u64,
    pub mines: u64,
    pub area: u64,
    pub value: u64,
}

pub(crate) fn estates(scene: &Scene, parties: &[Party]) -> Vec<Estate> {
    let mut estates = vec![Estate::default(); parties.len()];
    for (id, thing) in scene.board.things.iter().enumerate() {
        for owner in scene.owners(parties, id).places() {
            estates[owner].towns += u64::from(thing.category == Category::Town);
            estates[owner].mines += u64::from(thing.category == Category::Mine);
            estates[owner].value += thing.value;
        }
    }
    for (node, land) in scene.regions.nodes.iter().enumerate().filter(|(_, land)| land.area > 0) {
        scene.holders(parties, node).places().for_each(|holder| estates[holder].area += land.area);
    }
    estates
}

/// The largest figure less the smallest, over their mean or over `least_mean` if that is more.
pub(crate) fn spread(figures: impl Iterator<Item = u64> + Clone, least_mean: u64) -> f64 {
    let (least, most) = (figures.clone().min().unwrap_or(0), figures.clone().max().unwrap_or(0));
    if least == most {
        return 0.0;
    } else if most == NEVER {
        return BOUNDLESS;
    }
    let mean = figures.clone().map(|figure| figure as f64).sum::<f64>() / figures.count() as f64;
    let steps = libm::round((most - least) as f64 / mean.max(least_mean as f64) * PRECISION);
    // Figures that differ must not pass for equal.
    steps.max(1.0) / PRECISION
}

/// One comparison of the sides: each one's figure, and the thing that it is about.
struct Reading {
    gap: f64,
    about: String,
    figures: Vec<(u64, Option<ThingId>)>,
}

impl Reading {
    fn new(about: impl Into<String>, figures: Vec<(u64, Option<ThingId>)>, least_mean: u64) -> Self {
        Self {
            gap: spread(figures.iter().map(|&(figure, _)| figure), least_mean),
            about: about.into(),
            figures,
        }
    }

    fn totals(about: &str, figures: impl Iterator<Item = u64>) -> Self {
        Self::new(about, figures.map(|figure| (figure, None)).collect(), 1)
    }

    /// The side that lies farthest from the others, and the one farthest from it.
    fn extremes(&self, is_cost: bool) -> Option<(usize, usize)> {
        let mut order: Vec<usize> = (0..self.figures.len()).collect();
        order.sort_by_key(|&side| self.figures[side].0);
        let (low, high) = (*order.first()?, *order.last()?);
        let step = |a: usize, b: usize| self.figures[a].0.abs_diff(self.figures[b].0);
        let (below, above) = (step(low, *order.get(1)?), step(high, order[order.len() - 2]));
        Some(if above > below || (above == below && is_cost) { (high, low) } else { (low, high) })
    }
}

/// Takes every measure, and reports those that a level forbids.
pub(crate) fn check(scene: &Scene, likeness: &Likeness, demands: &Demands, found: &mut Findings) -> Vec<Gap> {
    let estates = estates(scene, &scene.sides);
    let gaps = Measure::ALL.iter().map(|&measure| {
        let reading = read(measure, scene, likeness, &estates);
        let limit = |level| {
            if demands.mirror && level == Fairness::Expert { Some(0.0) } else { gap_limit(measure, level) }
        };
        let mut limits = Fairness::ALL.iter().filter_map(|&level| Some((level, limit(level)?)));
        if let Some((level, missed)) = limits.find(|&(_, limit)| reading.gap > limit) {
            let limit = limit(level.max(demands.level())).unwrap_or(missed);
            found.unfair_on_ground(measure.fault_kind(), level, || complain(scene, measure, &reading, limit));
        }
        let figures =
            reading.figures.iter().map(|&(figure, _)| (figure != NEVER).then_some(figure)).collect();
        Gap { measure, gap: reading.gap, limit: limit(demands.level()), about: reading.about, figures }
    });
    gaps.collect()
}

fn read(measure: Measure, scene: &Scene, likeness: &Likeness, estates: &[Estate]) -> Reading {
    let walk = |side: &Party, thing: ThingId| side.walks[thing];
    let routes = |unit: &str, cost: &dyn Fn(&Party, ThingId) -> u64, least_mean: u64| {
        [(Category::Town, "town", 0), (Category::Mine, "mine", STAPLE_MINES.len())].map(
            |(category, noun, few)| {
                let goals: Vec<ThingId> =
                    scene.board.select(|it| it.category == category).map(|(id, _)| id).collect();
                let share = if scene.are_teams_even { goals.len().div_ceil(scene.sides.len()) } else { few };
                worst_rank(scene, &goals, share, cost, least_mean, (unit, noun))
            },
        )
    };
    let parts = match measure {
        Measure::Towns => {
            let towns = estates.iter().map(|estate| estate.towns);
            let gap = towns.clone().max().unwrap_or(0) - towns.clone().min().unwrap_or(0);
            vec![Some(Reading { gap: gap as f64, ..Reading::totals("own towns", towns) })]
        }
        Measure::Walk => {
            let [towns, mines] = routes("movement points", &walk, DAY.into());
            vec![to_enemy(scene, "movement points to the nearest enemy", walk, DAY.into()), towns, mines]
        }
        Measure::Area => vec![Some(Reading::totals("own open tiles", estates.iter().map(|it| it.area)))],
        Measure::Value => {
            vec![Some(Reading::totals("worth of own objects", estates.iter().map(|it| it.value)))]
        }
        Measure::Gate => {
            let toll = |side: &Party, home: ThingId| scene.toll(side, home);
            vec![to_enemy(scene, "guard Power on the cheapest way to an enemy", toll, 1), border(scene)]
        }
        Measure::Toll => routes("guard Power", &|side, thing| scene.price(side, thing), 1).into(),
        Measure::Stock => vec![Some(stock(scene, likeness))],
        Measure::Prize => vec![
            prizes(scene, "shared relic", Thing::is_relic),
            prizes(scene, "shared bank", |thing| thing.category == Category::Bank),
        ],
    };
    let worst =
        parts.into_iter().flatten().reduce(|worst, part| if part.gap > worst.gap { part } else { worst });
    worst.unwrap_or_else(|| Reading::totals("nothing to compare", scene.sides.iter().map(|_| 0)))
}

fn to_enemy(
    scene: &Scene,
    about: &str,
    cost: impl Fn(&Party, ThingId) -> u64,
    least_mean: u64,
) -> Option<Reading> {
    let nearest = |side: &Party| scene.enemy_homes(side).map(|home| (cost(side, home), Some(home))).min();
    let figures = scene.sides.iter().map(nearest).collect::<Option<_>>()?;
    scene.are_teams_even.then(|| Reading::new(about, figures, least_mean))
}

/// Compares each side's cheapest goal, then its second cheapest, and so on up to `share`.
fn worst_rank(
    scene: &Scene,
    goals: &[ThingId],
    share: usize,
    cost: &dyn Fn(&Party, ThingId) -> u64,
    least_mean: u64,
    (unit, noun): (&str, &str),
) -> Option<Reading> {
    let ranked = |side: &Party| {
        let mut costs: Vec<_> = goals.iter().map(|&goal| (cost(side, goal), Some(goal))).collect();
        costs.sort_unstable();
        costs
    };
    let lists: Vec<_> = scene.sides.iter().map(ranked).collect();
    let gaps =
        (0..share.min(goals.len())).map(|rank| (spread(lists.iter().map(|it| it[rank].0), least_mean), rank));
    let (gap, rank) = gaps.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let about = format!("{unit} to the {} {noun}", ordinal(rank + 1));
    Some(Reading { gap, about, figures: lists.iter().map(|list| list[rank]).collect() })
}

fn prizes<'a>(scene: &Scene<'a>, noun: &str, is_prize: impl Fn(&Thing<'a>) -> bool) -> Option<Reading> {
    let all = scene.board.select(is_prize).map(|(id, _)| id);
    let shared: Vec<ThingId> = all.filter(|&id| scene.owners(&scene.sides, id).only().is_none()).collect();
    let share = if scene.are_teams_even { shared.len().div_ceil(scene.sides.len()) } else { 0 };
    worst_rank(scene, &shared, share, &|side, prize| side.walks[prize], DAY.into(), ("movement points", noun))
}

/// The Power of the guards that stand where the ground changes hands.
fn border(scene: &Scene) -> Option<Reading> {
    let nodes = &scene.regions.nodes;
    let mut powers = vec![0_u64; scene.sides.len()];
    for (guard, ends) in nodes.iter().filter_map(|node| Some((node.guard?, &node.next))) {
        let lands = ends.iter().filter(|&&end| nodes[end].area > 0);
        let holders: Vec<Parties> = lands.map(|&land| scene.holders(&scene.sides, land)).collect();
        if holders.iter().any(|&some| some != holders[0]) {
            for side in holders.iter().flat_map(|some| some.places()).collect::<Parties>().places() {
                powers[side] = powers[side].saturating_add(scene.thing(guard).power);
            }
        }
    }
    scene.are_teams_even.then(|| Reading::totals("guard Power where own ground ends", powers.into_iter()))
}

/// For each side, the most things that it meets and some other side does not.
fn stock(scene: &Scene, likeness: &Likeness) -> Reading {
    let list = |(place, side): (usize, &Party)| {
        let mut list: Vec<((u64, u32), ThingId)> = (0..scene.board.things.len())
            .filter(|&id| {
                scene.are_teams_even || scene.owners(&scene.sides, id).places().any(|it| it == place)
            })
            .map(|id| {
                ((if scene.are_teams_even { scene.price(side, id) } else { 0 }, likeness.stock[id]), id)
            })
            .collect();
        list.sort_unstable();
        list
    };
    let lists: Vec<_> = scene.sides.iter().enumerate().map(list).collect();
    let unmatched = |ours: &[((u64, u32), ThingId)], theirs: &[((u64, u32), ThingId)]| {
        let mut theirs = theirs.iter().map(|(key, _)| key).peekable();
        let mut left = ours.iter().filter(|(key, _)| {
            while theirs.next_if(|&other| other < key).is_some() {}
            theirs.next_if_eq(&key).is_none()
        });
        left.next().map_or((0, None), |&(_, first)| (1 + left.count() as u64, Some(first)))
    };
    let most = |ours: &Vec<_>| lists.iter().map(|theirs| unmatched(ours, theirs)).max().unwrap_or_default();
    let figures: Vec<_> = lists.iter().map(most).collect();
    let gap = figures.iter().map(|&(count, _)| count).max().unwrap_or(0) as f64;
    Reading {
        gap,
        about: "objects that another side does not meet at the same guard Power".to_owned(),
        figures,
    }
}

fn complain(scene: &Scene, measure: Measure, reading: &Reading, limit: f64) -> Note {
    let is_cost = !matches!(measure, Measure::Towns | Measure::Area | Measure::Value);
    let Some((odd, other)) = reading.extremes(is_cost) else { return Note::new(&*reading.about) };
    let place = |side: usize| match reading.figures[side].1 {
        Some(thing) => scene.thing(thing).tile(),
        None => scene.start(&scene.sides[side]),
    };
    let figure = |side: usize| {
        let (figure, thing) = reading.figures[side];
        let figure = if figure == NEVER { "no way".to_owned() } else { figure.to_string() };
        let about =
            thing.map_or_else(|| format!("starting at {}", place(side)), |id| scene.thing(id).to_string());
        format!("{figure} for {}, {about}", scene.sides[side])
    };
    let excess = if measure.is_count() {
        "no difference is allowed".to_owned()
    } else {
        format!("a gap of {:.2}%, where {:.0}% is allowed", reading.gap * 100.0, limit * 100.0)
    };
    let text = format!("{}: {}; {}; {excess}", reading.about, figure(odd), figure(other));
    Note::new(text).at(place(odd)).of(&scene.sides[odd])
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
