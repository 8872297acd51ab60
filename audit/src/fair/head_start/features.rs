//! Whether every side has the like of each unusual object, after as many fights and about as far off.
//!
//! Sums and twins cannot tell: below expert twins differ anyway, and a zone that all share is nobody's.

use std::collections::BTreeMap;

use crate::FaultKind;
use crate::causes::{Feature, HeadStart, ObjectNear, Seats};
use crate::fair::spread::spread;
use crate::limits::{USUAL_WORTH_RATIO, shared_walk_gap};
use crate::log::{Evidence, FaultLog};
use crate::numbered::sorted;
use h5rmg_mechanics::catalogue::{Category, href_key};
use h5rmg_mechanics::map::{Body, Courage, Follows, Town};
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::settings::Fairness::Basic;
use h5rmg_mechanics::world::{Cost, Party, Thing, ThingId, World};
use h5rmg_mechanics::{DAY, Power};

pub(super) fn check(world: &World, log: &mut FaultLog) {
    let norms = Norms::of(world);
    let owner = |id: ThingId| world.players.iter().find(|it| Some(it.seat()) == world.thing(id).owner());
    let mut groups: BTreeMap<(Category, bool, Feature), Vec<ThingId>> = BTreeMap::new();
    for (id, thing) in world.board.things.iter().enumerate() {
        for feature in features(world, &norms, thing) {
            groups.entry((thing.category, owner(id).is_some(), feature)).or_default().push(id);
        }
    }
    for ((_, is_owned, feature), things) in groups {
        let holder = |id: ThingId| owner(id).or_else(|| world.nearest_player(id));
        let mut shares = vec![0_usize; world.players.len()];
        let place = |id| world.players.iter().position(|it| Some(it.seat()) == holder(id).map(Party::seat));
        things.iter().filter_map(|&id| place(id)).for_each(|place| shares[place] += 1);
        let is_even =
            if is_owned { shares.iter().all(|&it| it == shares[0]) } else { are_met_alike(world, &things) };
        let odd = things.iter().copied().rev().max_by_key(|&id| place(id).map(|place| shares[place]));
        let Some(id) = odd.filter(|_| !is_even) else { continue };
        let evidence = || {
            let (object, owner) = (ObjectNear::of(world, id), owner(id).map(Seats::of));
            let evidence = Evidence::near(world, id, HeadStart::Feature { object, owner, feature });
            holder(id).into_iter().fold(evidence, Evidence::of)
        };
        log.unfair_on_ground(FaultKind::HeadStart, Basic, evidence);
    }
}

fn are_met_alike(world: &World, things: &[ThingId]) -> bool {
    let view = |side: &Party| {
        sorted(things.iter().map(|&id| (world.graph.cost_of(id, &side.fights), side.walks[id].figure())))
    };
    let views: Vec<Vec<(u64, u64)>> = world.sides.iter().map(view).collect();
    (0..things.len()).all(|rank| {
        views.iter().all(|view| view[rank].0 == views[0][rank].0)
            && spread(views.iter().map(|view| view[rank].1), DAY.figure())
                <= shared_walk_gap(world.players.len())
    })
}

/// What is usual for the towns of this map.
struct Norms {
    /// The speciality of each faction whose towns all have the same, and one that the game draws from.
    specialities: BTreeMap<Faction, String>,
    /// The factions that nobody's taverns offer.
    banned: Vec<Faction>,
}

impl Norms {
    fn of(world: &World) -> Self {
        let speciality = |&faction: &Faction| {
            let towns = world.board.things.iter().filter(|thing| thing.faction() == Some(faction));
            let mut hrefs = towns.filter_map(town).map(|town| town.specialization.as_deref().map(href_key));
            let first = hrefs.next()??;
            let mut listed = world.catalogue.specializations().iter().filter(|it| it.faction == faction);
            let is_usual =
                listed.any(|it| href_key(&it.href) == first) && hrefs.all(|it| it.as_ref() == Some(&first));
            is_usual.then_some((faction, first))
        };
        let is_banned =
            |faction: &Faction| world.map.players.iter().all(|it| it.tavern_bans.contains(faction));
        Self {
            specialities: Faction::ALL.iter().filter_map(speciality).collect(),
            banned: Faction::ALL.iter().copied().filter(is_banned).collect(),
        }
    }
}

fn town<'a>(thing: &Thing<'a>) -> Option<&'a Town> {
    if let Body::Town(town) = &thing.object.body { Some(town) } else { None }
}

fn features(world: &World, norms: &Norms, thing: &Thing) -> Vec<Feature> {
    let terms =
        thing.object.terms.iter().filter(|term| thing.row().is_none_or(|kind| !term.is_usual_for(kind)));
    let mut found: Vec<Feature> = terms.cloned().map(Feature::Field).collect();
    let owner = thing.owner();
    let is_absent = |&seat: &usize| world.map.players.iter().all(|slot| slot.seat != seat);
    found.extend(owner.filter(is_absent).map(Feature::AbsentOwner));
    if let Some(kind) = thing.row().filter(|_| thing.amount().is_some()) {
        let [worth, usual] = [thing.value, kind.value.into()].map(|it| it as f64);
        let is_unusual = worth > usual * USUAL_WORTH_RATIO || usual > worth * USUAL_WORTH_RATIO;
        found.extend(is_unusual.then_some(Feature::Worth(thing.value)));
    }
    if let Some(monster) = thing.monster() {
        found.extend((thing.value > 0 || monster.reward.is_some()).then_some(Feature::Reward(thing.value)));
        found.extend((monster.courage == Courage::AlwaysJoin).then_some(Feature::AlwaysJoins));
    }
    let is_defended = thing.power > Power::ZERO && owner.is_none();
    if is_defended && matches!(thing.category, Category::Mine | Category::Artifact) {
        found.push(Feature::Defenders(thing.power));
    }
    if let Body::Shrine { spell: Some(id) } | Body::Artifact { spell: Some(id), .. } = &thing.object.body {
        let level = thing.row().and_then(|shrine| shrine.tier);
        let spell = world.catalogue.spell(id).filter(|it| level.is_none_or(|level| level == it.level));
        found.extend(spell.is_none_or(|it| !it.is_for_combat()).then(|| Feature::Spell(id.clone())));
    }
    if let Some(town) = town(thing) {
        found.extend(town_features(norms, town, thing.faction()));
    }
    found
}

fn town_features(norms: &Norms, town: &Town, faction: Option<Faction>) -> impl Iterator<Item = Feature> {
    let has_usual_speciality =
        faction.map_or(town.specialization.is_none(), |it| norms.specialities.contains_key(&it));
    let banned = sorted(town.banned_factions.iter().copied());
    let is_led = town.follows != Follows::Nobody;
    let has_usual_bans = faction.is_some() || banned == norms.banned || (is_led && banned.is_empty());
    let features = [
        (!has_usual_speciality).then(|| Feature::Speciality(town.specialization.as_deref().map(href_key))),
        town.launch.map(|_| Feature::Harbour),
        (!has_usual_bans).then_some(Feature::BannedFactions(banned)),
        (is_led && town.owner.is_some() && faction.is_none()).then_some(Feature::BorrowedFaction),
    ];
    features.into_iter().flatten()
}
