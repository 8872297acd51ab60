//! Numbers the things so that two have the same number exactly when they are alike in some respect.

use crate::Demands;
use crate::causes::{Allegiance, Temper};
use crate::numbered::numbered;
use crate::rules::handicap::Gifts;
use h5rmg_mechanics::map::{Body, Follows, TownBuilding};
use h5rmg_mechanics::rules::Threat;
use h5rmg_mechanics::world::{Thing, ThingId, World};

/// Links between towns may go round in a circle; no map needs a longer chain.
const LONGEST_CHAIN: usize = 8;

/// Each list has a number for each thing.
pub(crate) struct Likeness {
    /// Kind, army and amount. Towns are one kind, and artifacts one a class.
    pub stock: Vec<u32>,
    /// Everything that the map says of it, its faction, a handicap and which artifact it is aside.
    pub exact: Vec<u32>,
    /// The kind of fight of its strongest stack. From revision 2 on, fast walkers are not like slow ones.
    pub fight: Vec<u32>,
    /// The figure of its army's [`Threat`]. All are 0 before revision 2, which promised nothing of it.
    pub threat: Vec<u64>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Detail<'a> {
    Plain,
    Spell(Option<&'a str>),
    Buildings(Vec<&'a TownBuilding>),
    Monster { temper: Option<Temper>, count_up_to: u32, reward: Option<&'a str>, spoils: [u32; 7] },
}

impl Likeness {
    pub fn of<'a>(world: &World<'a>, gifts: &Gifts<'a>, demands: &Demands) -> Self {
        let things = &world.board.things;
        let stock = numbered(things.iter().map(|thing| {
            let army: Vec<_> = thing.army.iter().map(|&(creature, count)| (count, &*creature.id)).collect();
            (thing.amount().unwrap_or(0), thing.kind(), army)
        }));
        let exact = stock
            .iter()
            .enumerate()
            .map(|(id, stock)| (stock, gifts.owner(world, id).is_some(), detail(world, gifts, id)));
        let are_fights_equal = demands.has_promises_of(2);
        let fight = things
            .iter()
            .map(|thing| thing.leader().map(|it| (it.fight(), are_fights_equal.then(|| it.combat_style()))));
        let threat = |thing: &Thing| if are_fights_equal { Threat::of(&thing.army).figure as u64 } else { 0 };
        Self {
            exact: numbered(exact),
            stock,
            fight: numbered(fight),
            threat: things.iter().map(threat).collect(),
        }
    }
}

fn detail<'a>(world: &World<'a>, gifts: &Gifts<'a>, id: ThingId) -> Detail<'a> {
    let thing = world.thing(id);
    match &thing.object.body {
        Body::Shrine { spell } => Detail::Spell(spell.as_deref()),
        Body::Town(_) => Detail::Buildings(gifts.buildings(world, id)),
        Body::Monster(monster) => Detail::Monster {
            temper: Temper::of(thing),
            count_up_to: monster.count_up_to,
            reward: monster.reward.as_deref(),
            spoils: monster.spoils,
        },
        Body::Static
        | Body::Treasure { .. }
        | Body::Artifact { .. }
        | Body::Mine { .. }
        | Body::AbandonedMine
        | Body::Building { .. }
        | Body::Dwelling { .. }
        | Body::Garrison { .. }
        | Body::Prison { .. }
        | Body::Hero { .. }
        | Body::Shipyard { .. }
        | Body::Tent
        | Body::Other => Detail::Plain,
    }
}

impl Temper {
    pub(crate) fn of(thing: &Thing) -> Option<Self> {
        let monster = thing.monster()?;
        let (frozen, ignores_difficulty) = (monster.frozen, monster.ignores_difficulty);
        Some(Self { mood: monster.mood, courage: monster.courage, frozen, ignores_difficulty })
    }
}

impl Allegiance {
    pub(crate) fn of(world: &World, id: ThingId) -> Self {
        if world.thing(id).owner().is_some() {
            return Self::Owned;
        }
        let fights = |seat: usize| {
            let player = world.players.iter().find(|player| player.seat() == seat)?;
            Some(world.graph.cost_of(id, &player.fights))
        };
        let fewest = world.players.iter().filter_map(|player| fights(player.seat())).min();
        let of_seat = |seat| if fights(seat) == fewest { Self::NearestPlayer } else { Self::FartherPlayer };
        let mut sources = sources(world, id).enumerate();
        let found = sources.find_map(|(links, source)| {
            let unlinked = |alone: Self| if links == 0 { alone } else { Self::NeutralTown };
            if let Some(seat) = source.owner() {
                return Some(of_seat(seat));
            }
            if let Some(faction) = source.faction() {
                let kin =
                    world.players.iter().filter(|it| world.thing(it.homes[0]).faction() == Some(faction));
                return Some(kin.map(|player| of_seat(player.seat())).min().unwrap_or(unlinked(Self::Fixed)));
            }
            match source.follows() {
                Follows::Nobody => Some(unlinked(Self::Random)),
                Follows::Player(seat) => Some(of_seat(seat)),
                Follows::Town(_) => None,
            }
        });
        found.unwrap_or(Self::Random)
    }

    /// The seat whose faction a random town or dwelling takes.
    pub(crate) fn patron(world: &World, id: ThingId) -> Option<usize> {
        let mut sources = sources(world, id).take_while(|it| it.faction().is_none() || it.owner().is_some());
        let leader = |it: &Thing| if let Follows::Player(seat) = it.follows() { Some(seat) } else { None };
        sources
            .find_map(|source| source.owner().or(leader(source)))
            .filter(|_| world.thing(id).owner().is_none())
    }
}

/// A thing, the town that it follows, the one that that follows, and so on.
fn sources<'w, 'a>(world: &'w World<'a>, id: ThingId) -> impl Iterator<Item = &'w Thing<'a>> {
    let followed = |source: &&Thing| {
        let Follows::Town(index) = source.follows() else { return None };
        world.board.things.binary_search_by_key(&index, |it| it.index).ok().map(|town| world.thing(town))
    };
    std::iter::successors(Some(world.thing(id)), followed).take(LONGEST_CHAIN)
}
