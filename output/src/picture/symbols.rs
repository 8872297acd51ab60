//! The symbol for each kind of object that a hero can visit, take or fight.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Entry, ObjectKind, Resource, Role};
use h5rmg_mechanics::map::{Body, Monster, Object};
use h5rmg_mechanics::settings::SEAT_COLOURS;
use h5rmg_mechanics::{Catalogue, Power};

use super::icons::Icon;
use crate::colour::{NEUTRAL, Rgb, of_seat, rgb};
use crate::phrase;
use crate::wording::{Phrase, colour};

/// The drawing of a resource, and the legend's name for its mine.
fn drawing_and_mine(resource: Resource) -> (&'static str, &'static str) {
    resource.pick([
        ("wood", "legend-sawmill"),
        ("ore", "legend-ore-pit"),
        ("mercury", "legend-mercury"),
        ("crystal", "legend-crystal"),
        ("sulfur", "legend-sulfur"),
        ("gems", "legend-gems"),
        ("gold", "legend-gold-mine"),
    ])
}

/// A guard's colour and name, by the Power that it stays under.
const GUARDS: [(Power, u32, &str); 4] = [
    (Power(5_000), 0xe8b23a, "legend-weak-guard"),
    (Power(25_000), 0xf0701e, "legend-middling-guard"),
    (Power(100_000), 0xd8222a, "legend-strong-guard"),
    (Power::MAX, 0x5a1f7a, "legend-strongest-guard"),
];

/// Sides in tiles.
const TOWN: f32 = 11.5;
const NEUTRAL_TOWN: f32 = 9.5;
const MINE: f32 = 3.3;
const BUILDING: f32 = 2.6;
const GUARD: f32 = 1.8;
const PICKUP: f32 = 1.35;

/// The legend's groups, in order. Later groups are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Towns,
    Mines,
    Buildings,
    Treasure,
    Guards,
}

/// What one entry of the legend explains.
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub group: Group,
    /// Its place in the group.
    pub rank: usize,
    pub name: Phrase,
    pub icon: Icon,
    /// A smaller drawing on top of the icon.
    pub emblem: Option<&'static str>,
    /// In tiles.
    pub side: f32,
}

impl Symbol {
    /// `name` is a message.
    fn new(
        group: Group,
        rank: usize,
        name: &'static str,
        drawing: &'static str,
        tint: Rgb,
        side: f32,
    ) -> Self {
        Self {
            group,
            rank,
            name: phrase!(name),
            icon: Icon { drawing, tint, outlined: true },
            emblem: None,
            side,
        }
    }
}

/// Scenery has none.
pub fn symbol(object: &Object, entry: Option<Entry>, catalogue: &Catalogue) -> Option<Symbol> {
    let kind = entry.and_then(Entry::object);
    Some(match &object.body {
        Body::Static => return None,
        Body::Town(town) => town_symbol(town.owner),
        Body::Mine { owner, .. } => mine_symbol(kind, *owner),
        Body::AbandonedMine => mine_symbol(kind, None),
        Body::Monster(monster) => guard_symbol(power(monster, entry, catalogue)),
        Body::Treasure { .. } => treasure_symbol(kind),
        Body::Artifact { .. } => artifact_symbol(entry),
        Body::Hero { owner, .. } => {
            Symbol::new(Group::Guards, 9, "legend-hero", "hero", of_seat(*owner), GUARD)
        }
        Body::Dwelling { .. } => building_symbol(Some(Category::Dwelling), kind),
        Body::Shrine { .. } => building_symbol(Some(Category::Shrine), kind),
        Body::Garrison { .. } => building_symbol(Some(Category::Garrison), kind),
        Body::Building { .. } | Body::Prison { .. } | Body::Shipyard { .. } | Body::Tent | Body::Other => {
            building_symbol(entry.and_then(Entry::category), kind)
        }
    })
}

fn town_symbol(owner: Option<usize>) -> Symbol {
    let town =
        |rank, side| Symbol::new(Group::Towns, rank, "legend-neutral-town", "town", of_seat(owner), side);
    match owner.and_then(|seat| Some((seat, colour(seat)?))) {
        Some((seat, colour)) => {
            Symbol { name: phrase!("legend-player", number = seat + 1, colour), ..town(seat, TOWN) }
        }
        None => town(SEAT_COLOURS.len(), if owner.is_some() { TOWN } else { NEUTRAL_TOWN }),
    }
}

/// `None` where the game rolls the creature or the count.
pub fn power(monster: &Monster, entry: Option<Entry>, catalogue: &Catalogue) -> Option<Power> {
    let Some(Entry::Creature(first)) = entry else { return None };
    let others =
        monster.others.iter().filter_map(|stack| Some((catalogue.creature(&stack.creature)?, stack.count)));
    let stacks = others.chain([(first, monster.count?)]);
    Some(stacks.map(|(creature, count)| creature.power * u64::from(count)).sum())
}

fn mine_symbol(kind: Option<&ObjectKind>, owner: Option<usize>) -> Symbol {
    let (rank, (emblem, name)) = match kind.and_then(ObjectKind::yields) {
        Some(resource) => (resource as usize, drawing_and_mine(resource)),
        None => (Resource::ALL.len(), ("unknown", "legend-other-mine")),
    };
    let rim = if owner.is_some() { of_seat(owner) } else { rgb(0xf2e6c9) };
    Symbol { emblem: Some(emblem), ..Symbol::new(Group::Mines, rank, name, "badge", rim, MINE) }
}

fn guard_symbol(power: Option<Power>) -> Symbol {
    let class = GUARDS.iter().enumerate().find(|(_, (under, ..))| power.is_some_and(|power| power < *under));
    match class {
        Some((rank, &(_, colour, name))) => {
            Symbol::new(Group::Guards, rank, name, "guard", rgb(colour), GUARD + 0.12 * rank as f32)
        }
        None => Symbol::new(Group::Guards, GUARDS.len(), "legend-unknown-guard", "guard", NEUTRAL, GUARD),
    }
}

fn treasure_symbol(kind: Option<&ObjectKind>) -> Symbol {
    let (rank, name, drawing) = match kind {
        Some(&ObjectKind { resource: Some(resource), .. }) => {
            (0, "legend-heap", drawing_and_mine(resource).0)
        }
        Some(kind) if kind.is(Role::Campfire) => (2, "legend-campfire", "campfire"),
        Some(kind) if kind.category == Category::Chest => (3, "legend-chest", "chest"),
        Some(_) | None => (1, "legend-random-resource", "unknown"),
    };
    Symbol::new(Group::Treasure, rank, name, drawing, NEUTRAL, PICKUP)
}

fn artifact_symbol(entry: Option<Entry>) -> Symbol {
    let class = match entry {
        Some(Entry::Artifact(artifact)) => Some(artifact.class),
        Some(Entry::Object(placeholder)) => placeholder.class,
        Some(Entry::Scenery(_) | Entry::Creature(_)) | None => None,
    };
    let (rank, name, colour, side) = match class {
        Some(ArtifactClass::Minor) => (4, "legend-minor", 0xd6e4ee, 1.7),
        Some(ArtifactClass::Major) => (5, "legend-major", 0x3fd0ff, 1.9),
        Some(ArtifactClass::Relic) => (6, "legend-relic", 0xff4fd8, 2.3),
        Some(ArtifactClass::Grail) => (8, "legend-tear", 0xffe14a, 3.0),
        None => (7, "legend-other-artifact", 0xd9c79a, 1.7),
    };
    Symbol::new(Group::Treasure, rank, name, "artifact", rgb(colour), side)
}

fn building_symbol(category: Option<Category>, kind: Option<&ObjectKind>) -> Symbol {
    let is = |role| kind.is_some_and(|kind| kind.is(role));
    let (rank, name, drawing, colour) = match category {
        Some(Category::Dwelling) => (0, "legend-dwelling", "house", 0xc4623a),
        Some(Category::StatBooster | Category::Skill) => (1, "legend-training", "tower", 0x4f7fd0),
        Some(Category::Shrine) => (2, "legend-shrine", "shrine", 0xa66fe0),
        Some(Category::Bank) => (3, "legend-bank", "bank", 0x6f6478),
        Some(Category::Shop) => (4, "legend-shop", "shop", 0xd9482f),
        Some(Category::ResourceGenerator) => (5, "legend-mill", "mill", 0xb98a55),
        Some(Category::MoraleLuck) => (6, "legend-luck", "fountain", 0x45aee8),
        Some(Category::Movement) => (7, "legend-movement", "flag", 0x5fd068),
        Some(Category::Garrison) => (8, "legend-garrison", "garrison", 0x8c4a3a),
        Some(Category::Portal) if is(Role::GateDown) || is(Role::GateUp) => {
            (9, "legend-gate", "stairs", 0xe08a2e)
        }
        Some(Category::Portal) if is(Role::MonolithExit) => (11, "legend-monolith-exit", "portal", 0x5a8f9e),
        Some(Category::Portal) if is(Role::Whirlpool) => (13, "legend-whirlpool", "portal", 0x2f7fd0),
        _ if is(Role::Shipyard) || is(Role::Boat) => (14, "legend-shipyard", "house", 0x2f7fd0),
        _ if is(Role::Keymaster) => (15, "legend-tent", "house", 0xe8c84a),
        _ if is(Role::BorderGuard) => (16, "legend-border-guard", "garrison", 0xe8c84a),
        Some(Category::Portal) => (10, "legend-monolith", "portal", 0x8a55f0),
        Some(
            Category::Town
            | Category::Mine
            | Category::Monster
            | Category::Artifact
            | Category::Resource
            | Category::Chest
            | Category::Scouting
            | Category::Other,
        )
        | None => (12, "legend-other-building", "flag", 0xe8e2d4),
    };
    let side = if drawing == "flag" || drawing == "fountain" { BUILDING * 0.8 } else { BUILDING };
    Symbol::new(Group::Buildings, rank, name, drawing, rgb(colour), side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_has_its_drawings() {
        let symbols = Catalogue::stock().objects().iter().map(Some).flat_map(|kind| {
            [
                mine_symbol(kind, None),
                treasure_symbol(kind),
                artifact_symbol(kind.map(Entry::Object)),
                building_symbol(kind.map(|it| it.category), kind),
            ]
        });
        for symbol in symbols.chain([town_symbol(None), guard_symbol(None)]) {
            assert!(
                symbol.emblem.into_iter().chain([symbol.icon.drawing]).all(super::super::icons::exists),
                "{symbol:?}"
            );
        }
    }
}
