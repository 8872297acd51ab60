//! The `random` template: a new share for every seed.
//!
//! A share is a road of zones from the start to a hub, with dead ends and detours beside it. The hubs meet
//! at a frontier. Every such graph is planar, with the turn as its symmetry.

mod gates;

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::{Category, ObjectKind, Resource, Role};
use h5rmg_mechanics::settings::{Fairness, Size, Water};
use h5rmg_mechanics::{Catalogue, Settings};
use petgraph::graph::NodeIndex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::numbers::rounded;
use crate::planning::{isle_tiles, tiles_per_player};
use crate::template::{Link, Mine, Scope, Template, Zone};

/// The name that asks for this template.
pub const RANDOM: &str = "random";

/// Keeps these draws apart from the generator's, which start from the same seed.
const STREAM: u64 = u64::from_be_bytes(*b"template");

const MOST_CELLS: usize = 12;
/// With more, a start is often hemmed in and has no coast. Unequal teams, the second, are harder to lay out.
const MOST_CELLS_BY_THE_SEA: [usize; 2] = [7, 4];
const CELL_TILES: (f64, f64) = (950.0, 1500.0);
/// A start needs this many tiles for a first fortnight, but takes no more than the given part of a share.
const HOME_TILES: (f64, f64) = (1500.0, 1850.0);
const MOST_HOME_SHARE: f64 = 0.56;
/// With fewer tiles, a start has only half of the rare mines, and the zone next door the others.
const TILES_FOR_ALL_MINES: f64 = 1400.0;
const ONE_MINE_NEXT_DOOR_CHANCE: f64 = 0.3;
/// For each of a prison, an abandoned mine and a warren.
const CURIOSITY_CHANCE: f64 = 0.3;
const CELL_TILES_ON_LARGE_MAPS: (f64, f64) = (1500.0, 3200.0);
const LONGEST_ROAD: usize = 3;
/// A zone with more neighbours than this is hard to lay out.
const MOST_LINKS: usize = 3;
/// Roads take room, so a zone grows with each link beyond two.
const SIZE_PER_FURTHER_LINK: f64 = 0.15;
const SIZE_WITH_A_TOWN: f64 = 1.3;
const DETOUR_CHANCE: f64 = 0.3;

const TILES_FOR_A_NEUTRAL_TOWN: f64 = 2400.0;
const TILES_FOR_EACH_FURTHER_TOWN: f64 = 5000.0;
const MOST_NEUTRAL_TOWNS: usize = 4;

/// A zone's richness, and the guard on the way into it, by the fights between it and the start.
const RICHNESS_BY_DEPTH: [f64; 6] = [1.0, 2.2, 3.2, 4.2, 5.0, 5.6];
const GUARD_BY_DEPTH: [f64; 6] = [0.0, 3.5, 6.5, 9.5, 12.0, 14.0];
/// How many steps of depth a zone gains by being open to an enemy, and by being the prize.
const CONTESTED: usize = 1;
const PRIZE: usize = 2;
const PRIZE_BONUS: f64 = 1.3;
const GUARD_TO_AN_ENEMY: f64 = 12.0;

/// How neighbours' hubs meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Frontier {
    /// Only in the central prize.
    Star,
    /// Across one border.
    Ring,
    /// In a zone between them.
    Borderland,
    /// Where one's left flank touches the other's right.
    Flanks,
}

#[derive(Clone, Copy, Debug)]
struct Shape {
    frontier: Frontier,
    prize: bool,
    description: &'static str,
}

const SHAPES: [Shape; 7] = [
    Shape { frontier: Frontier::Star, prize: true, description: "A star round a central prize" },
    Shape { frontier: Frontier::Ring, prize: false, description: "A ring" },
    Shape { frontier: Frontier::Ring, prize: true, description: "A ring round a central prize" },
    Shape { frontier: Frontier::Borderland, prize: false, description: "A ring of shared borderlands" },
    Shape { frontier: Frontier::Borderland, prize: true, description: "Borderlands round a central prize" },
    Shape { frontier: Frontier::Flanks, prize: false, description: "A ring with two flanks to hold" },
    Shape { frontier: Frontier::Flanks, prize: true, description: "Two flanks and a central prize" },
];

impl Shape {
    /// The cells of a share that the frontier and the prize take.
    fn cells(self) -> usize {
        let frontier = match self.frontier {
            Frontier::Star | Frontier::Ring => 0,
            Frontier::Borderland => 1,
            Frontier::Flanks => 2,
        };
        frontier + usize::from(self.prize)
    }

    fn suits(self, cells: usize, settings: &Settings) -> bool {
        // Two or three hubs cannot both touch each other and leave a prize room between them, nor can any whose
        // starts must touch as well.
        let rings_a_prize = |frontier| self.frontier == frontier && self.prize;
        let has_teams = !settings.teams.is_empty();
        let crowded = (rings_a_prize(Frontier::Ring) && (settings.players < 4 || has_teams))
            || (rings_a_prize(Frontier::Borderland) && has_teams && cells < 4);
        // Round a star, the way through the centre is longer than a neighbour's coast.
        let is_slower_than_a_boat = self.frontier == Frontier::Star
            && settings.water == Water::Coast
            && settings.players > 3
            && cells > 3;
        // Monoliths straight to a neighbour bring its mines near, and those walks match only where the grid turns.
        let is_hard_to_even_out =
            self.frontier != Frontier::Star && settings.water == Water::Islands && settings.players > 4;
        // Many starts that ring a prize by themselves are thin, and their neighbours' mines are among their nearest.
        let has_thin_starts = cells == self.cells() + 1
            && ((rings_a_prize(Frontier::Ring) && settings.players > 4)
                || (rings_a_prize(Frontier::Borderland) && settings.players == 7));
        self.cells() < cells
            && !crowded
            && !has_thin_starts
            && !is_hard_to_even_out
            && !is_slower_than_a_boat
            && (self.prize || !settings.tear_of_asha)
    }
}

/// A share that suits the settings' size, players, teams, water and Tear. No other setting changes its graph.
pub fn random(settings: &Settings, seed: u64) -> Template {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(STREAM);
    let mut share = ShareBuilder { template: Template::new(RANDOM), depths: Vec::new(), dice };

    let room = tiles_per_player(settings.size, settings.players, settings.water);
    let room = if settings.water == Water::None { room } else { room - isle_tiles(room) };
    let (least, most) = if settings.size <= Size::Large { CELL_TILES } else { CELL_TILES_ON_LARGE_MAPS };
    let cell_tiles = share.dice.random_range(least..most);
    let home = share
        .dice
        .random_range(HOME_TILES.0..HOME_TILES.1)
        .max(1.15 * cell_tiles)
        .min(MOST_HOME_SHARE * room);
    let are_teams_even = settings.teams.windows(2).all(|pair| pair[0] == pair[1]);
    let most_cells = if settings.water == Water::None {
        MOST_CELLS
    } else {
        MOST_CELLS_BY_THE_SEA[usize::from(!are_teams_even)]
    };
    let cells = (1 + libm::round((room - home) / cell_tiles) as usize).clamp(2, most_cells);
    let shapes: Vec<Shape> = SHAPES.into_iter().filter(|shape| shape.suits(cells, settings)).collect();
    let shape = shapes[share.below(shapes.len())];

    let own_cells = cells - shape.cells();
    let road = share.lay_road(own_cells, shape);
    share.meet_neighbours(shape, road[road.len() - 1]);
    share.add_side_zones(&road, own_cells - road.len());
    let catalogue = Catalogue::of(settings.edition);
    share.settle(room, home, catalogue);
    share.add_curiosities(settings, catalogue);
    gates::add(&mut share.template, &mut share.dice, settings, catalogue);
    share.template.description = format!("{}, with {cells} zones for each player.", shape.description);
    share.template
}

struct ShareBuilder {
    template: Template,
    /// For each zone, how far it counts as being from the start.
    depths: Vec<usize>,
    dice: ChaCha8Rng,
}

impl ShareBuilder {
    /// Drawn as a `u32`, which is the same on every platform.
    fn below(&mut self, bound: usize) -> usize {
        self.dice.random_range(0..bound as u32) as usize
    }

    fn about(&mut self, figure: f64) -> f64 {
        libm::round(figure * self.dice.random_range(0.88..1.12) * 10.0) / 10.0
    }

    fn zone(&mut self, name: &str, size: f64, depth: usize) -> NodeIndex {
        let namesakes = self.template.graph.node_weights().filter(|zone| zone.name.starts_with(name)).count();
        let name = if namesakes == 0 { name.to_owned() } else { format!("{name}-{}", namesakes + 1) };
        let depth = depth.min(RICHNESS_BY_DEPTH.len() - 1);
        let mut zone = Zone::new(name, depth == 0);
        zone.contents.size = self.about(size);
        if depth > 0 {
            zone.contents.richness = self.about(RICHNESS_BY_DEPTH[depth]);
        }
        self.depths.push(depth);
        self.template.graph.add_node(zone)
    }

    /// A new zone behind a guard, `steps` deeper than its parent.
    fn branch(&mut self, parent: NodeIndex, name: &str, size: f64, steps: usize) -> (NodeIndex, f64) {
        let zone = self.zone(name, size, self.depths[parent.index()] + steps);
        let guard = self.about(GUARD_BY_DEPTH[self.depths[zone.index()]]);
        self.template.graph.add_edge(parent, zone, Link::guarded(guard));
        (zone, guard)
    }

    /// The start, and the zones from it to the hub, which is the last.
    fn lay_road(&mut self, own_cells: usize, shape: Shape) -> Vec<NodeIndex> {
        let longest = (own_cells - 1).min(LONGEST_ROAD).min(own_cells.div_ceil(2));
        // A ring of starts would put enemies next door, and make each start a thoroughfare.
        let shortest = (own_cells / 4).max(usize::from(shape.frontier == Frontier::Ring));
        let length = shortest.min(longest) + self.below(longest.saturating_sub(shortest) + 1);
        let mut road = vec![self.zone("start", 1.15, 0)];
        for _ in 0..length {
            road.push(self.branch(road[road.len() - 1], "march", 1.05, 1).0);
        }
        road
    }

    fn meet_neighbours(&mut self, shape: Shape, hub: NodeIndex) {
        let to_enemy = self.about(GUARD_TO_AN_ENEMY + self.depths[hub.index()] as f64);
        let (innermost, crossing) = match shape.frontier {
            Frontier::Star => (hub, None),
            Frontier::Ring => (hub, Some((hub, hub, to_enemy))),
            Frontier::Borderland => {
                let (borderland, guard) = self.branch(hub, "borderland", 1.0, 1 + CONTESTED);
                (borderland, Some((borderland, hub, guard)))
            }
            Frontier::Flanks => {
                let [left, right] =
                    ["left-flank", "right-flank"].map(|name| self.branch(hub, name, 0.9, 1).0);
                (hub, Some((left, right, to_enemy + 1.0)))
            }
        };
        if let Some((from, to, guard)) = crossing {
            self.template.graph.add_edge(from, to, Link { next: true, ..Link::guarded(rounded(guard)) });
        }
        if shape.prize {
            let depth = self.depths[innermost.index()] + 1 + PRIZE;
            let prize = self.zone("prize", 0.75, depth);
            let guard = self.about(GUARD_BY_DEPTH[self.depths[prize.index()]] * PRIZE_BONUS);
            let zone = &mut self.template.graph[prize];
            zone.per = Scope::Shared;
            zone.contents.richness = rounded(zone.contents.richness * PRIZE_BONUS);
            self.template.graph.add_edge(innermost, prize, Link::guarded(guard));
        }
    }

    /// Back yards, which are dead ends, and detours, which rejoin the road one zone on.
    fn add_side_zones(&mut self, road: &[NodeIndex], count: usize) {
        let mut own = road.to_vec();
        for _ in 0..count {
            let graph = &self.template.graph;
            let has_room = |&zone: &NodeIndex| graph.neighbors_undirected(zone).count() < MOST_LINKS;
            let parents: Vec<NodeIndex> = own.iter().copied().filter(has_room).collect();
            let rejoins: Vec<&[NodeIndex]> =
                road.windows(2).filter(|pair| pair.iter().all(has_room)).collect();
            if !rejoins.is_empty() && self.dice.random_bool(DETOUR_CHANCE) {
                let pair = rejoins[self.below(rejoins.len())];
                let detour = self.branch(pair[0], "detour", 0.9, 1).0;
                let guard = self.about(GUARD_BY_DEPTH[self.depths[pair[1].index()]]);
                self.template.graph.add_edge(detour, pair[1], Link::guarded(guard));
                own.push(detour);
            } else {
                // The lesser of two draws keeps most yards near the road.
                let pick = self.below(parents.len().max(1)).min(self.below(parents.len().max(1)));
                let parent = parents.get(pick).copied().unwrap_or(road[0]);
                own.push(self.branch(parent, "yard", 0.85, 1).0);
            }
        }
    }

    /// Towns, mines and dwellings: the common ones near the start, the precious ones far from it.
    fn settle(&mut self, room: f64, home: f64, catalogue: &Catalogue) {
        let mut outwards: Vec<NodeIndex> = self.template.graph.node_indices().collect();
        outwards.sort_by_key(|zone| self.depths[zone.index()]);
        let (start, beyond) = (outwards[0], &outwards[1..]);

        let towns = 1.0 + (room - TILES_FOR_A_NEUTRAL_TOWN) / TILES_FOR_EACH_FURTHER_TOWN;
        let mut townless = beyond.to_vec();
        for town in 0..(towns as usize).min(MOST_NEUTRAL_TOWNS).min(beyond.len()) {
            // The first is an early second town.
            let choices = if town == 0 { townless.len().div_ceil(3) } else { townless.len() };
            let zone = townless.remove(self.below(choices));
            let contents = &mut self.template.graph[zone].contents;
            contents.towns = 1;
            contents.size = contents.size.max(SIZE_WITH_A_TOWN);
            if beyond.len() > 2 {
                contents
                    .mines
                    .push(Mine::yielding(Resource::OPENING[town % Resource::OPENING.len()], catalogue));
            }
        }

        for &zone in &outwards {
            let ends = self.template.graph.raw_edges().iter().flat_map(|link| [link.source(), link.target()]);
            let further_links = ends.filter(|&end| end == zone).count().saturating_sub(2);
            let contents = &mut self.template.graph[zone].contents;
            contents.size = rounded(contents.size + SIZE_PER_FURTHER_LINK * further_links as f64);
        }

        let others: f64 = beyond.iter().map(|&zone| self.template.graph[zone].contents.size).sum();
        let size = &mut self.template.graph[start].contents.size;
        *size = size.max(rounded(others * home / (room - home)));

        let next_door = usize::from(self.dice.random_bool(ONE_MINE_NEXT_DOOR_CHANCE))
            .max(if home < TILES_FOR_ALL_MINES { 2 } else { 0 });
        // The way into a contested zone is no early fight.
        let is_gentle = self.depths[beyond[0].index()] == 1;
        let next_door = if is_gentle || home < TILES_FOR_ALL_MINES { next_door } else { 0 };
        let at_home = std::iter::repeat_n(&start, Resource::RARE.len() - next_door);
        let nearby = std::iter::repeat_n(&beyond[0], next_door);
        for &zone in at_home.chain(nearby).chain(&beyond[next_door.min(1)..]) {
            self.template.graph[zone].contents.mines.push(Mine::RARE);
        }
        for &zone in outwards.iter().rev().take(1 + outwards.len() / 6) {
            self.template.graph[zone].contents.mines.push(Mine::yielding(Resource::Gold, catalogue));
        }

        for &zone in &outwards {
            let tier = 1 + self.depths[zone.index()] + self.below(2);
            let wanted = self.dice.random_bool(0.4);
            let zone = &mut self.template.graph[zone];
            if zone.contents.towns > 0 || (wanted && outwards.len() > 2) {
                zone.contents.dwellings.push(tier as u8);
            }
            zone.complete(catalogue);
        }
    }

    /// What only a template can ask for, now and then, where the settings allow it.
    fn add_curiosities(&mut self, settings: &Settings, catalogue: &Catalogue) {
        let bans = Bans::new(settings, catalogue).ok();
        let is_curious = |kind: &&ObjectKind| {
            kind.is(Role::Prison) || (kind.category == Category::Mine && kind.yields().is_none())
        };
        for kind in catalogue.objects().iter().filter(is_curious) {
            let is_drawn = self.dice.random_bool(CURIOSITY_CHANCE);
            let zone = NodeIndex::new(1 + self.below(self.depths.len() - 1));
            let is_fair = settings.fairness < Fairness::Expert || !kind.is_left_to_dice();
            let zone = &mut self.template.graph[zone];
            if is_drawn
                && is_fair
                && self.depths.len() > 2
                && bans.as_ref().is_some_and(|bans| bans.allows_object(kind))
            {
                if kind.category == Category::Mine {
                    zone.contents.mines.push(Mine::of(Some(kind)));
                } else {
                    zone.contents.required.push(kind.id.clone());
                }
                zone.complete(catalogue);
            }
        }
    }
}
