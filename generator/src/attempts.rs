//! Tries layouts until one gives a map that passes the audit.

use h5rmg_audit::{Demands, Judgement, Measure, audit};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::ObjectKind;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_templates::plan::{LinkKind, Plan};

use crate::blueprint::Blueprint;
use crate::carve::{border_guard, garrisons};
use crate::dice::Seeds;
use crate::geometry::Plane;
use crate::outcome::{Error, Generated, Note, Rejection, Setback};
use crate::placement::walk_tolerance;
use crate::remedies::{Lessons, Resort};
use crate::settle::portal_roles;
use crate::{Order, build, embed, remedies};

/// In one series, however little they cost.
const MOST_ATTEMPTS: u32 = 240;
/// Each resort has one series, and more, up to so many in all, if an attempt has come near the limits of fairness.
const MOST_SERIES: usize = 12;
/// Where a template has several symmetries, the next is preferred after so many failures.
const ATTEMPTS_FOR_A_PLAN: u32 = 4;
/// A map that passes is given up if it is mediocre. After so many, the best of them is taken.
const MOST_MEDIOCRE: usize = 4;
/// For 7 players, every second map that passes at expert misses the walks that are aimed at.
const MOST_MEDIOCRE_AT_EXPERT: usize = 8;
/// A map is mediocre if it leaves out so many percent of its treasure, or one staple.
const MUCH_TREASURE: u32 = 5;
/// After so much work, about three seconds', a mediocre map is taken or a series is given up. It is
/// counted, not timed, so that every machine ends alike. The unit is a tile built.
const MOST_EFFORT: usize = 1_500_000;
/// A series without a map goes on for so many attempts, however much they cost.
const FEWEST_ATTEMPTS: u32 = 32;
/// An attempt that nearly succeeds shows that the request is not hopeless, and counts so many times less.
const NEAR_MISS_DISCOUNT: usize = 6;
/// One that ends in its first pass has cost so many times less.
const EARLY_DISCOUNT: usize = 5;
/// Until then, and while most of the effort is left, an attempt is given up for what a later one gets a note for.
const PICKY_ATTEMPTS: u32 = 12;
/// Until then, a team's layout with monoliths that its template lacks is given up.
const ATTEMPTS_WITHOUT_MONOLITHS: u32 = 5;

/// Makes a map. `on_pass` is told the name of each pass as it ends.
pub fn generate(order: &Order, on_pass: &mut dyn FnMut(&'static str)) -> Result<Generated, Error> {
    let bans = Bans::new(order.settings, order.catalogue).map_err(Error::Ban)?;
    let plans = order.template.plans(order.settings, order.catalogue).map_err(Error::Plan)?;
    on_pass("plan");
    if let Some(error) = plans
        .iter()
        .map(|plan| banned_portal(order, &bans, plan))
        .collect::<Option<Vec<_>>>()
        .and_then(|mut all| all.pop())
    {
        return Err(error);
    }
    let mut earlier = Vec::new();
    for number in 0..MOST_SERIES {
        if number >= Resort::ALL.len()
            && !earlier.iter().filter_map(Rejection::judgement).any(misses_narrowly)
        {
            break;
        }
        let mut forced_portal = None;
        match series(order, &bans, plans.clone(), number, &mut forced_portal, on_pass) {
            Ok(mut made) => {
                made.rejections.splice(..0, earlier);
                return Ok(made);
            }
            Err(rejections) => earlier.extend(rejections),
        }
        let is_always_banned =
            earlier.iter().all(|it| matches!(it, Rejection::Unbuilt(Setback::BannedPortal)));
        if let Some(error) = forced_portal.filter(|_| is_always_banned) {
            return Err(error);
        }
    }
    Err(Error::Exhausted { rejections: earlier })
}

/// Attempts that learn from each other. `forced_portal` gets the error for any layout that needs a banned portal.
fn series(
    order: &Order,
    bans: &Bans,
    mut plans: Vec<Plan>,
    number: usize,
    forced_portal: &mut Option<Error>,
    on_pass: &mut dyn FnMut(&'static str),
) -> Result<Generated, Vec<Rejection>> {
    let resort = Resort::of_series(number);
    // No series repeats the attempts of another, or those of a seed close by.
    let seed = order.seed ^ (number as u64).reverse_bits();
    let (mut rejections, mut effort) = (Vec::new(), 0);
    let mut fallback: Option<Generated> = None;
    let is_mediocre = |it: &&Rejection| matches!(it, Rejection::Mediocre(_));
    let most_mediocre =
        if order.settings.fairness == Fairness::Expert { MOST_MEDIOCRE_AT_EXPERT } else { MOST_MEDIOCRE };
    for attempt in 0..MOST_ATTEMPTS {
        let may_stop = fallback.is_some() || attempt >= FEWEST_ATTEMPTS;
        if effort > MOST_EFFORT && may_stop || rejections.iter().filter(is_mediocre).count() >= most_mediocre
        {
            break;
        } else if attempt % ATTEMPTS_FOR_A_PLAN == 0 && attempt > 0 {
            plans.rotate_left(1);
        }
        remedies::apply(order, bans, &mut plans, resort, &rejections);
        let seeds = Seeds { seed, attempt };
        let Some(mut layout) = embed::embed(&plans, order.settings, seeds) else { break };
        on_pass("embed");
        effort += layout.effort;
        if let Some(error) = banned_portal(order, bans, &layout.plan) {
            *forced_portal = Some(error);
            rejections.push(Rejection::Unbuilt(Setback::BannedPortal));
            continue;
        }
        let is_picky = attempt < PICKY_ATTEMPTS && effort < MOST_EFFORT / 3;
        if is_picky
            && attempt < ATTEMPTS_WITHOUT_MONOLITHS
            && layout.family_size > 1
            && !layout.notes.is_empty()
        {
            rejections.push(Rejection::Unbuilt(Setback::NeedsMonoliths));
            continue;
        }
        // Monoliths cannot stand for a border guard.
        let keys = |plan: &Plan| {
            plan.links.iter().filter(|link| link.kind == LinkKind::Key).flat_map(|link| link.shares()).count()
        };
        if plans.iter().all(|plan| keys(plan) > keys(&layout.plan)) {
            rejections.push(Rejection::Unbuilt(Setback::NeedsMonoliths));
            continue;
        }
        // The sea costs little to build.
        let side = |plane: &Plane| order.settings.size.tiles() - (4.0 * plane.offing) as usize;
        let tiles: usize = layout.planes.iter().map(|plane| side(plane).pow(2)).sum();
        effort += tiles / NEAR_MISS_DISCOUNT;
        let monoliths = std::mem::take(&mut layout.notes);
        let blueprint =
            Blueprint::new(order, bans, seeds, layout, Lessons::of(resort, &rejections), is_picky);
        let (map, omissions) = match build(order, &blueprint, on_pass) {
            Ok(built) => built,
            Err(setback) => {
                effort += if setback.is_a_near_miss() {
                    0
                } else if setback.is_early() {
                    tiles / EARLY_DISCOUNT
                } else {
                    tiles
                };
                rejections.push(Rejection::Unbuilt(setback));
                continue;
            }
        };
        let judgement = audit(&map, order.catalogue, &Demands::of(&map));
        on_pass("audit");
        if let Some(failure) = judgement.failure() {
            // The same fault over and over is not bad luck, unless it is a gap that comes near its limit.
            let is_again = |it: &&Rejection| matches!(it, Rejection::Judged(other, _) if *other == failure);
            let repeats = rejections.iter().filter(is_again).count();
            effort += tiles * if misses_narrowly(&judgement) { repeats.min(1) } else { repeats }
                / NEAR_MISS_DISCOUNT;
            rejections.push(Rejection::Judged(failure, Box::new(judgement)));
            continue;
        }
        let notes =
            blueprint.plan.notes.into_iter().map(Note::Planned).chain(monoliths).chain(omissions).collect();
        let made = Generated {
            map,
            judgement,
            house_rules: bans.house_rules().to_vec(),
            rejections: Vec::new(),
            notes,
        };
        if shortcoming(order, &made) <= 1.0 {
            return Ok(Generated { rejections, ..made });
        }
        rejections.push(Rejection::Mediocre(Box::new(made.judgement.clone())));
        fallback = fallback
            .into_iter()
            .chain([made])
            .min_by(|a, b| shortcoming(order, a).total_cmp(&shortcoming(order, b)));
    }
    let Some(made) = fallback else { return Err(rejections) };
    let own = rejections.iter().rposition(|it| is_mediocre(&it));
    own.into_iter().for_each(|own| _ = rejections.remove(own));
    Ok(Generated { rejections, ..made })
}

/// How far a map that passes is from what is aimed at. Up to 1 is good.
fn shortcoming(order: &Order, made: &Generated) -> f64 {
    let lost = made.notes.iter().map(|note| match note {
        Note::TreasureWithoutRoom { percent } => *percent,
        note => MUCH_TREASURE * u32::from(matches!(note, Note::StapleWithoutRoom(_))),
    });
    let treasure = f64::from(lost.sum::<u32>()) / (f64::from(MUCH_TREASURE) - 0.5);
    let is_expert = order.settings.fairness == Fairness::Expert;
    treasure.max(if is_expert { walk_gap(&made.judgement) / walk_tolerance(Fairness::Expert) } else { 0.0 })
}

fn misses_narrowly(judgement: &Judgement) -> bool {
    let misses = || {
        judgement.gaps.iter().filter_map(|gap| Some((gap.gap, gap.limit.filter(|&limit| gap.gap > limit)?)))
    };
    misses().count() > 0 && misses().all(|(gap, limit)| gap < 2.0 * limit)
}

fn walk_gap(judgement: &Judgement) -> f64 {
    judgement.gaps.iter().find(|gap| gap.measure == Measure::Walk).map_or(0.0, |gap| gap.gap)
}

/// The error, if the plan needs a portal or a gate that is banned.
fn banned_portal(order: &Order, bans: &Bans, plan: &Plan) -> Option<Error> {
    let (catalogue, unrelated) = (order.catalogue, Vec::from_iter(0..plan.links.len()));
    let is_banned = |kind: &&ObjectKind| !bans.allows_object(kind);
    plan.links.iter().enumerate().find_map(|(n, link)| {
        let kind = match link.kind {
            LinkKind::Portal | LinkKind::OneWay => portal_roles(plan, link)
                .into_iter()
                .filter_map(|role| catalogue.with_role(role))
                .find(is_banned),
            LinkKind::Garrison => {
                garrisons(catalogue).next().filter(|_| garrisons(catalogue).all(|it| is_banned(&it)))
            }
            LinkKind::Key => border_guard(plan, &unrelated, n, catalogue)?.into_iter().find(is_banned),
            LinkKind::Passage | LinkKind::Open | LinkKind::Sea => None,
        };
        let zones = [link.from, link.to].map(|end| plan.zones[end].name.clone());
        Some(Error::BannedPortal { id: kind?.id.clone(), zones })
    })
}
