//! Numbers the things so that two have the same number exactly when they are alike in some respect.

use std::collections::BTreeMap;

use super::scene::Scene;
use super::thing::{Thing, ThingId};
use h5rmg_mechanics::catalogue::Entry;
use h5rmg_mechanics::map::{Body, Courage, Follows, Mood, TownBuilding};
use h5rmg_mechanics::settings::Faction;

/// Links between towns may go round in a circle; no map needs a longer chain.
const LONGEST_CHAIN: usize = 8;

/// Each list has a number for each thing.
pub(crate) struct Likeness {
    /// Kind, army and amount. Towns are one kind, and artifacts one a class.
    pub stock: Vec<u32>,
    /// Everything that the map says of it, its faction and which artifact it is aside.
    pub exact: Vec<u32>,
}

/// How a monster behaves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Temper {
    mood: Mood,
    courage: Courage,
    frozen: bool,
    ignores_difficulty: bool,
}

/// Where a town or a dwelling gets its faction from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Allegiance {
    Owned,
    /// From a player who reaches it with the fewest fights.
    NearestPlayer,
    FartherPlayer,
    /// From a town that follows no player.
    NeutralTown,
    Fixed,
    Random,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Detail<'a> {
    Plain,
    Spell(Option<&'a str>),
    Buildings(&'a [TownBuilding]),
    Monster { temper: Option<Temper>, count_up_to: u32, reward: Option<&'a str> },
}

impl Likeness {
    pub fn of(scene: &Scene) -> Self {
        let things = &scene.board.things;
        let stock = numbered(things.iter().map(|thing| {
            let army: Vec<_> = thing.army.iter().map(|&(creature, count)| (count, &*creature.id)).collect();
            (thing.amount().unwrap_or(0), thing.kind(), army)
        }));
        let exact =
            things.iter().zip(&stock).map(|(thing, stock)| (stock, thing.owner().is_some(), detail(thing)));
        Self { exact: numbered(exact), stock }
    }
}

/// Numbers the distinct keys in the order in which they first come.
pub(crate) fn numbered<K: Ord>(keys: impl IntoIterator<Item = K>) -> Vec<u32> {
    let mut numbers = BTreeMap::new();
    let number = |key| {
        let next = numbers.len() as u32;
        *numbers.entry(key).or_insert(next)
    };
    keys.into_iter().map(number).collect()
}

fn detail<'a>(thing: &Thing<'a>) -> Detail<'a> {
    match &thing.object.body {
        Body::Shrine { spell } => Detail::Spell(spell.as_deref()),
        Body::Town(town) => Detail::Buildings(&town.buildings),
        Body::Monster(monster) => Detail::Monster {
            temper: Temper::of(thing),
            count_up_to: monster.count_up_to,
            reward: monster.reward.as_deref(),
        },
        _ => Detail::Plain,
    }
}

impl Temper {
    pub fn of(thing: &Thing) -> Option<Self> {
        let monster = thing.monster()?;
        let (frozen, ignores_difficulty) = (monster.frozen, monster.ignores_difficulty);
        Some(Self { mood: monster.mood, courage: monster.courage, frozen, ignores_difficulty })
    }
}

impl std::fmt::Display for Temper {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let growth = if self.frozen { "frozen" } else { "growing" };
        let difficulty = if self.ignores_difficulty { ", the same at every difficulty" } else { "" };
        write!(f, "{}, {}, {growth}{difficulty}", self.mood, self.courage)
    }
}

impl Allegiance {
    pub fn of(scene: &Scene, id: ThingId) -> Self {
        if scene.thing(id).owner().is_some() {
            return Self::Owned;
        }
        let fights = |seat: usize| {
            let player = scene.players.iter().find(|player| player.seat() == seat)?;
            Some(scene.regions.cost_of(id, &player.fights))
        };
        let fewest = scene.players.iter().filter_map(|player| fights(player.seat())).min();
        let of_seat = |seat| if fights(seat) == fewest { Self::NearestPlayer } else { Self::FartherPlayer };
        let mut source = scene.thing(id);
        for links in 0..LONGEST_CHAIN {
            let unlinked = |alone: Self| if links == 0 { alone } else { Self::NeutralTown };
            if let Some(seat) = source.owner() {
                return of_seat(seat);
            }
            if let Some(faction) = faction(source) {
                let kin = scene
                    .players
                    .iter()
                    .filter(|it| self::faction(scene.thing(it.homes[0])) == Some(faction));
                return kin.map(|player| of_seat(player.seat())).min().unwrap_or(unlinked(Self::Fixed));
            }
            match follows(source) {
                Follows::Nobody => return unlinked(Self::Random),
                Follows::Player(seat) => return of_seat(seat),
                Follows::Town(index) => {
                    match scene.board.things.binary_search_by_key(&index, |it| it.index) {
                        Ok(town) => source = scene.thing(town),
                        Err(_) => break,
                    }
                }
            }
        }
        Self::Random
    }

    pub fn phrase(self) -> &'static str {
        match self {
            Self::Owned => "is owned from the start",
            Self::NearestPlayer => "has the nearest player's faction",
            Self::FartherPlayer => "has a farther player's faction",
            Self::NeutralTown => "has a neutral town's faction",
            Self::Fixed => "has a fixed faction",
            Self::Random => "has a random faction",
        }
    }
}

/// `None` if the game decides it.
pub(crate) fn faction(thing: &Thing) -> Option<Faction> {
    if let Entry::Object(kind) = thing.entry { kind.faction } else { None }
}

fn follows(thing: &Thing) -> Follows {
    match &thing.object.body {
        Body::Town(town) => town.follows,
        Body::Dwelling { follows, .. } => *follows,
        _ => Follows::Nobody,
    }
}
