//! A thing as the bot sees it: what it gives, and who defends it.

use h5rmg_mechanics::catalogue::{Artifact, Category, Creature, Entry, KeyColour, Resource, Role};
use h5rmg_mechanics::economy::{Economy, Goods, POST_GUARD, Visit};
use h5rmg_mechanics::rules::stack::{Growing, scaled};
use h5rmg_mechanics::rules::{self, Army, Threat};
use h5rmg_mechanics::world::{Thing, ThingId, World};

use super::Options;

/// The threat of a creature's Power and the experience for it, on average, where the creatures are not known.
const USUAL_THREAT: f64 = 1.8;
const USUAL_EXPERIENCE: f64 = 0.06;
/// A heap's amount of gold counts in these.
const GOLD_PER_AMOUNT: f64 = 100.0;
/// The lowest tier of a military post.
const POST_TIER: u8 = 4;

pub(super) struct Site<'a> {
    pub kind: Kind<'a>,
    /// What it gives besides; each game draws one. There is at least one.
    pub visits: Vec<Visit>,
    /// The army that the map puts there, by week. Empty if there is none.
    pub foes: Vec<Foe>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Plain,
    /// It bars the way until it is beaten, and may hold an artifact.
    Guard(Option<&'a Artifact>),
    Gate(KeyColour),
    Tent(KeyColour),
    Shipyard,
    Boat,
    Chest,
    Artifact(&'a Artifact),
    Mine,
    Dwelling,
    Town,
}

/// An army in the way.
#[derive(Clone, Copy, Default)]
pub(super) struct Foe {
    /// See [`Threat::figure`]. 0 if there is no army.
    pub threat: f64,
    pub experience: f64,
}

impl Foe {
    /// The defenders that a visit brings.
    pub fn of_visit(visit: &Visit) -> Self {
        Self { threat: USUAL_THREAT * visit.guard.as_f64(), experience: visit.experience }
    }

    fn of(army: &Army) -> Self {
        let experience = army.iter().map(|&(creature, count)| f64::from(creature.experience) * count as f64);
        Self { threat: Threat::of(army).figure, experience: experience.sum() }
    }
}

impl<'a> Site<'a> {
    pub fn of(world: &World<'a>, id: ThingId, options: &Options) -> Self {
        let thing = world.thing(id);
        let weeks = if rules::power(&thing.army).0 > 0 && !thing.roams() { options.weeks } else { 0 };
        let foes = (0..weeks).map(|week| Foe::of(&army_after(week, world, thing, options)));
        let kind = kind(world, id);
        Self { kind, visits: visits(world, thing, kind), foes: foes.collect() }
    }

    /// Whether routes lead through it, once it is out of the way.
    #[inline]
    pub fn is_bar(&self) -> bool {
        matches!(self.kind, Kind::Guard(_) | Kind::Gate(_))
    }
}

/// A thing's army after so many weeks' growth. Only monsters grow, or feel the difficulty.
pub(super) fn army_after<'a>(
    weeks: u32,
    world: &World,
    thing: &Thing<'a>,
    options: &Options,
) -> Vec<(&'a Creature, u64)> {
    let scaling = world.catalogue.scaling(options.difficulty);
    let is_scaled = thing.monster().is_some_and(|monster| !monster.ignores_difficulty);
    let grown = |&(creature, count): &(&'a Creature, u64)| {
        let count = Growing::new(if is_scaled { scaled(count, scaling.at_start) } else { count });
        (creature, count.after(if thing.grows() { weeks } else { 0 }, scaling.each_week).count())
    };
    thing.army.iter().filter(|&&(_, count)| count > 0).map(grown).collect()
}

fn kind<'a>(world: &World<'a>, id: ThingId) -> Kind<'a> {
    let thing = world.thing(id);
    let is_listed = || thing.row().is_some_and(|row| Economy::tables().visits(&row.id).next().is_some());
    if thing.guards() {
        let reward = thing.monster().and_then(|monster| world.catalogue.artifact(monster.reward.as_ref()?));
        Kind::Guard(reward)
    } else if let Some(colour) = thing.colour() {
        if thing.is(Role::BorderGuard) { Kind::Gate(colour) } else { Kind::Tent(colour) }
    } else if let Entry::Artifact(artifact) = thing.entry {
        Kind::Artifact(artifact)
    } else if thing.is(Role::Shipyard) && world.board.berth(id).is_some() {
        Kind::Shipyard
    } else if thing.is(Role::Boat) {
        Kind::Boat
    } else if thing.category == Category::Chest && !is_listed() {
        Kind::Chest
    } else if thing.category == Category::Mine && (is_listed() || thing.yields().is_some()) {
        Kind::Mine
    } else if thing.category == Category::Dwelling {
        Kind::Dwelling
    } else if thing.category == Category::Town {
        Kind::Town
    } else {
        Kind::Plain
    }
}

fn visits(world: &World, thing: &Thing, kind: Kind) -> Vec<Visit> {
    let giving = |goods| vec![Visit { goods, ..Visit::default() }];
    if let Some(monster) = thing.monster() {
        return giving(Goods(monster.spoils.map(f64::from)));
    }
    let Some(row) = thing.row() else { return giving(Goods::default()) };
    if matches!(kind, Kind::Chest) {
        return giving(Goods::of(Resource::Gold, thing.value as f64));
    }
    if matches!(kind, Kind::Dwelling) && row.tier >= Some(POST_TIER) {
        let experience = USUAL_EXPERIENCE * POST_GUARD.as_f64();
        return vec![Visit { guard: POST_GUARD, experience, ..Visit::default() }];
    }
    if let Some((resource, amount)) = row.resource.zip(thing.amount()) {
        let each = if resource == Resource::Gold { GOLD_PER_AMOUNT } else { 1.0 };
        return giving(Goods::of(resource, each * f64::from(amount)));
    }
    // A variant of a mine or a pile gives what the usual one does.
    let usual = row.resource.and_then(|resource| match row.category == Category::Mine {
        true => world.catalogue.mine(resource),
        false => world.catalogue.pile(resource),
    });
    let listed: Vec<Visit> = Economy::tables().visits(&usual.unwrap_or(row).id).cloned().collect();
    if listed.is_empty() { giving(Goods::default()) } else { listed }
}
