//! What all the games on one map have in common.

use std::cell::OnceCell;

use h5rmg_mechanics::catalogue::{Artifact, ArtifactClass};
use h5rmg_mechanics::map::Follows;
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::world::{Cost, Means, Party, Thing, ThingId, World, mark, walk};
use h5rmg_mechanics::{Catalogue, DAY, Map, MovePoints};

use super::paths::Paths;
use super::site::Site;
use super::town::Tree;
use super::{Options, Unplayable};
use crate::zones::Zoning;

/// The legs between things take memory by the square of their number.
const MOST_THINGS: usize = 12_000;

pub(super) struct Arena<'a> {
    pub world: World<'a>,
    pub options: Options,
    /// One for each thing.
    pub sites: Vec<Site<'a>>,
    pub paths: Paths,
    /// For each thing. A passage's guard is in none, and nor is what floats.
    pub zone_of: Vec<Option<usize>>,
    /// One for each player.
    pub homes: Vec<Home>,
    /// What random draws can give: minor, major and relic.
    pub loot: [Vec<&'a Artifact>; 3],
    /// Those of the map's edition.
    pub factions: Vec<Faction>,
    trees: Vec<OnceCell<Tree<'a>>>,
    /// For a town or a dwelling, the days that its recruits take to each thing.
    deliveries: Vec<OnceCell<Vec<u32>>>,
}

/// The map from one player's start.
pub(super) struct Home {
    /// For each thing: whether it lies in his home, and whether in another player's.
    pub is_inside: Vec<bool>,
    pub is_foreign: Vec<bool>,
    /// For each thing, the walk and the square of the straight line. They settle ties however the map is turned.
    pub remoteness: Vec<(MovePoints, u64)>,
    /// In gold, of all that cannot be reached without a boat or a key.
    pub locked_worth: f64,
}

impl<'a> Arena<'a> {
    pub fn new(map: &'a Map, catalogue: &'a Catalogue, options: &Options) -> Result<Self, Unplayable> {
        options.check(map.edition)?;
        let world = World::of(map, catalogue).ok_or(Unplayable::WrongPlanes)?;
        let things = world.board.things.len();
        if world.players.is_empty() {
            return Err(Unplayable::NoPlayers);
        } else if things > MOST_THINGS {
            return Err(Unplayable::Crowded { things, most: MOST_THINGS });
        }
        let is_allowed =
            |it: &Artifact| map.allowed_artifacts.is_empty() || map.allowed_artifacts.contains(&it.id);
        let loot = [ArtifactClass::Minor, ArtifactClass::Major, ArtifactClass::Relic].map(|class| {
            let all = catalogue.artifacts().iter();
            all.filter(|it| it.class == class && it.is_loot() && it.edition <= map.edition && is_allowed(it))
                .collect()
        });
        let (zones, mut zone_of) = (Zoning::of(&world), vec![None; things]);
        for (zone, contents) in zones.contents.iter().enumerate() {
            let is_ashore =
                |&&id: &&ThingId| !world.thing(id).doors.iter().any(|&door| world.board.has(door, mark::SEA));
            contents.iter().filter(is_ashore).for_each(|&id| zone_of[id] = Some(zone));
        }
        Ok(Self {
            options: *options,
            sites: (0..things).map(|id| Site::of(&world, id, options)).collect(),
            paths: Paths::new(&world.board),
            homes: homes(&world, &zones, &zone_of),
            zone_of,
            loot,
            factions: Faction::ALL.iter().copied().filter(|it| it.edition() <= map.edition).collect(),
            trees: Faction::ALL.iter().map(|_| OnceCell::new()).collect(),
            deliveries: vec![OnceCell::new(); things],
            world,
        })
    }

    pub fn tree(&self, faction: Faction) -> &Tree<'a> {
        self.trees[faction as usize].get_or_init(|| Tree::of(faction, self.world.catalogue))
    }

    /// The faction that a player has in one of the games.
    pub fn faction(&self, player: usize, game: u32) -> Faction {
        let shared = self.factions[game as usize % self.factions.len()];
        self.options.factions[self.world.players[player].seat()].unwrap_or(shared)
    }

    /// Whether a town's or a dwelling's creatures are of a player's faction. What the map gives the faction of his
    /// starting town counts as his, whichever he plays.
    pub fn is_kin(&self, id: ThingId, player: usize, game: u32) -> bool {
        let (world, own) = (&self.world, self.faction(player, game));
        let mut leader = id;
        if let Follows::Town(object) = world.thing(id).follows() {
            leader = world.board.things.binary_search_by_key(&object, |thing| thing.index).unwrap_or(id);
        }
        let thing = world.thing(leader);
        if let Some(faction) = thing.faction() {
            return faction == own || Some(faction) == world.thing(world.players[player].homes[0]).faction();
        }
        let seat = if let Follows::Player(seat) = thing.follows() { Some(seat) } else { thing.owner() };
        let followed = world.players.iter().position(|other| Some(other.seat()) == seat);
        followed.is_some_and(|followed| self.faction(followed, game) == own)
    }

    /// The days that recruits take from their town or dwelling to a hero.
    pub fn delivery_days(&self, from: ThingId, to: ThingId) -> u32 {
        let board = &self.world.board;
        let days = self.deliveries[from].get_or_init(|| {
            let points = walk(board, board.things[from].doors.iter().copied());
            let days = |thing: &Thing| thing.doors.iter().map(|&door| points[door].0.div_ceil(DAY.0)).min();
            board.things.iter().map(|thing| days(thing).unwrap_or(0)).collect()
        });
        days[to]
    }
}

fn homes(world: &World, zones: &Zoning, zone_of: &[Option<usize>]) -> Vec<Home> {
    let things = &world.board.things;
    let zone = |player: &Party| zones.of_town(world, player.homes[0]);
    // Of a zone that several start in, each has what is less than half as far from him as from the others.
    let inside = |player: &Party| {
        let own = zone(player);
        let others = world.players.iter().filter(|other| other.seat() != player.seat() && zone(other) == own);
        let others: Vec<&Party> = others.collect();
        let is_near = |id: ThingId| others.iter().all(|other| player.walks[id] * 2 < other.walks[id]);
        (0..things.len()).map(|id| own.is_some() && zone_of[id] == own && is_near(id)).collect()
    };
    let insides: Vec<Vec<bool>> = world.players.iter().map(inside).collect();
    let home = |(player, is_inside): (&Party, &Vec<bool>)| {
        let is_foreign = |id: ThingId| !is_inside[id] && insides.iter().any(|other| other[id]);
        let on_foot = world.board.has_ways_to_earn().then(|| player.walks_by(&world.board, Means::OnFoot));
        let is_locked = |&id: &ThingId| {
            player.walks[id].possible().is_some()
                && on_foot.as_ref().is_some_and(|it| it[id].possible().is_none())
        };
        let (start, square) = (world.start(player), |a: i32, b: i32| u64::from(a.abs_diff(b)).pow(2));
        let crows = things
            .iter()
            .map(Thing::tile)
            .map(|it| square(it.x, start.x).saturating_add(square(it.y, start.y)));
        Home {
            remoteness: player.walks.iter().copied().zip(crows).collect(),
            is_inside: is_inside.clone(),
            is_foreign: (0..things.len()).map(is_foreign).collect(),
            locked_worth: (0..things.len()).filter(is_locked).map(|id| things[id].value as f64).sum(),
        }
    };
    world.players.iter().zip(&insides).map(home).collect()
}
