//! What sets a seat apart that no level forbids, because a host can ask for it.

use std::collections::BTreeMap;

use crate::causes::{Caveat, Seats};
use crate::limits::SLOW_GROUND_GAP;
use h5rmg_mechanics::catalogue::href_key;
use h5rmg_mechanics::rules::movement::{EASY_GROUND, ROAD};
use h5rmg_mechanics::settings::{Faction, Handicap, Terrain};
use h5rmg_mechanics::world::{NEVER, NodeId, Party, World};

pub(crate) fn find(world: &World) -> Vec<Caveat> {
    let aided = world.players.iter().map(|player| (player, world.handicap_of(player)));
    let handicaps = aided
        .filter(|&(_, handicap)| handicap != Handicap::None)
        .map(|(player, handicap)| Caveat::Handicap { player: Seats::of(player), handicap });
    heroes(world).into_iter().chain(slow_grounds(world)).chain(handicaps).collect()
}

fn faction(world: &World, player: &Party) -> Option<Faction> {
    world.thing(player.homes[0]).faction()
}

fn heroes(world: &World) -> Vec<Caveat> {
    let map = world.map;
    let allowed: Vec<String> = map.allowed_heroes.iter().map(|href| href_key(href)).collect();
    let lack = |player: &Party| {
        let slot = map.players.iter().find(|slot| slot.seat == player.seat())?;
        if !slot.hero_in_town && !player.origins.iter().any(|&id| world.thing(id).roams()) {
            return Some(Caveat::NoHero(Seats::of(player)));
        }
        let own = faction(world, player).filter(|_| slot.hero_in_town && !allowed.is_empty())?;
        let kin = world.catalogue.heroes().iter().filter(|hero| hero.faction == own);
        let heroes = kin.filter(|hero| allowed.contains(&href_key(&hero.href))).count();
        let seats = world.players.iter().filter(|other| faction(world, other) == Some(own)).count();
        (heroes < seats).then(|| Caveat::FewHeroes { player: Seats::of(player), faction: own, heroes })
    };
    let lacks: Vec<Caveat> = world.players.iter().filter_map(lack).collect();
    let nobody_has_one =
        lacks.iter().filter(|it| matches!(it, Caveat::NoHero(_))).count() == world.players.len();
    if nobody_has_one { Vec::new() } else { lacks }
}

/// The measures count any ground that somebody starts on as easy for all. The game goes by the hero's faction.
fn slow_grounds(world: &World) -> Vec<Caveat> {
    let lands = off_road_tiles(world);
    let mut caveats = BTreeMap::new();
    // Teams of unequal size have no common measure beyond the starts.
    for is_start in [true, false].into_iter().filter(|&is_start| is_start || world.are_teams_even) {
        let going = |player: &Party| {
            let is_near = |land: NodeId| match player.fights[land] {
                0 => true,
                NEVER => false,
                fights => !is_start && world.players.iter().all(|other| fights <= other.fights[land]),
            };
            Going::over(lands.iter().filter(|((land, _), _)| is_near(*land)), faction(world, player))
        };
        let goings: Vec<(&Party, Going)> = world.players.iter().map(|it| (it, going(it))).collect();
        // Teammates' lands may differ, so a team goes by its slowest.
        let slowest = |team: usize| {
            goings
                .iter()
                .filter(|it| it.0.team == team)
                .map(|it| &it.1)
                .max_by(|a, b| a.step().total_cmp(&b.step()))
        };
        let teams = goings.iter().filter_map(|(player, _)| slowest(player.team));
        let Some(best) = teams.min_by(|a, b| a.step().total_cmp(&b.step())) else { break };
        for (player, going) in
            goings.iter().filter(|(_, it)| it.step() > best.step() * (1.0 + SLOW_GROUND_GAP))
        {
            caveats.entry(player.seat()).or_insert_with(|| going.caveat(player, best, is_start));
        }
    }
    caveats.into_values().flatten().collect()
}

/// How many open tiles without a road each land has of each terrain.
fn off_road_tiles(world: &World) -> BTreeMap<(NodeId, Terrain), u64> {
    let footing = &world.board.footing;
    let grounds = footing.ground_types.len();
    let mut counts = vec![0_u32; world.graph.nodes.len() * grounds];
    for (spot, _) in footing.steps().enumerate().filter(|&(_, step)| step.is_some_and(|it| it != ROAD)) {
        if let Some(land) = world.graph.land_at(spot) {
            counts[land * grounds + usize::from(footing.ground[spot])] += 1;
        }
    }
    let terrain = |name: &Option<&str>| {
        let texture = world.catalogue.textures().iter().find(|it| Some(&*it.ground_type) == *name)?;
        texture.terrains.first().copied()
    };
    let terrains: Vec<Option<Terrain>> = footing.ground_types.iter().map(terrain).collect();
    let counted = counts.into_iter().enumerate().filter(|&(_, tiles)| tiles > 0);
    counted.filter_map(|(at, tiles)| Some(((at / grounds, terrains[at % grounds]?), tiles.into()))).collect()
}

/// Some ground, as one player's heroes cross it.
struct Going {
    tiles: BTreeMap<Terrain, u64>,
    faction: Option<Faction>,
}

impl Going {
    fn over<'a>(
        lands: impl Iterator<Item = (&'a (NodeId, Terrain), &'a u64)>,
        faction: Option<Faction>,
    ) -> Self {
        let mut tiles = BTreeMap::new();
        lands.for_each(|(&(_, terrain), count)| *tiles.entry(terrain).or_default() += count);
        Self { tiles, faction }
    }

    fn cost(&self, terrain: Terrain) -> u64 {
        let is_native = self.faction.is_some_and(|it| it.native_terrain() == terrain);
        if is_native { EASY_GROUND } else { terrain.step_cost() }.0.into()
    }

    fn area(&self) -> u64 {
        self.tiles.values().sum::<u64>().max(1)
    }

    /// What a terrain adds to the mean cost of a step.
    fn drag(&self, terrain: Terrain) -> f64 {
        let tiles = self.tiles.get(&terrain).copied().unwrap_or(0);
        (tiles * self.cost(terrain).saturating_sub(EASY_GROUND.0.into())) as f64 / self.area() as f64
    }

    /// The mean cost of a step.
    fn step(&self) -> f64 {
        self.tiles.keys().map(|&terrain| self.drag(terrain)).sum::<f64>() + f64::from(EASY_GROUND.0)
    }

    /// Names the terrain that puts the player farthest behind the `best`.
    fn caveat(&self, player: &Party, best: &Self, is_start: bool) -> Option<Caveat> {
        let (easy, behind) = (u64::from(EASY_GROUND.0), |&terrain| self.drag(terrain) - best.drag(terrain));
        let (&terrain, tiles) = self.tiles.iter().max_by(|a, b| behind(a.0).total_cmp(&behind(b.0)))?;
        let at_home = Faction::ALL.iter().copied().find(|faction| faction.native_terrain() == terrain);
        Some(Caveat::SlowGround {
            player: Seats::of(player),
            terrain,
            percent_lost: 100_u64.saturating_sub((100 * easy).div_ceil(self.cost(terrain))),
            share: 100 * tiles / self.area(),
            is_start,
            unless: at_home.filter(|_| self.faction.is_none()),
        })
    }
}
