//! The heroes' routes in one game, tile by tile.

use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::world::ThingId;
use h5rmg_mechanics::{Catalogue, Map, Tile};

use super::arena::Arena;
use super::game::Game;
use super::player::Rank;
use super::{Played, Unplayable};

/// One of the games that were played.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// From 0.
    pub game: u32,
    pub trails: Vec<Trail>,
}

/// Where one hero went.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub seat: usize,
    pub faction: Faction,
    pub is_scout: bool,
    /// The first is the start, on day 0. Two that are no neighbours are the ends of a portal.
    pub steps: Vec<Footstep>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footstep {
    pub tile: Tile,
    pub day: u32,
    /// He came for an army that stood here.
    pub is_fight: bool,
}

/// A walk that a hero set out on.
pub(super) struct Trip {
    pub player: usize,
    pub rank: Rank,
    pub route: Vec<ThingId>,
    pub has_boat: bool,
    /// Of setting out and of arriving, in days since the game began.
    pub times: [f64; 2],
}

/// Plays the most typical of the games again.
pub fn replay(map: &Map, catalogue: &Catalogue, played: &Played) -> Result<Replay, Unplayable> {
    let arena = Arena::new(map, catalogue, &played.options)?;
    let (number, first) = played.typical;
    let mut game = Game::new(&arena, number, first);
    game.trips = Some(Vec::new());
    let trips = game.run().trips.unwrap_or_default();
    let trail = |player: usize, rank: Rank| {
        let party = &arena.world.players[player];
        let mut steps = vec![Footstep { tile: arena.world.start(party), day: 0, is_fight: false }];
        let own = trips.iter().filter(|trip| trip.player == player && trip.rank == rank);
        steps
            .extend(own.flat_map(|trip| footsteps(&arena, trip)).filter(|it| it.day <= arena.options.days()));
        Trail {
            seat: party.seat(),
            faction: arena.faction(player, number),
            is_scout: rank == Rank::Scout,
            steps,
        }
    };
    let players = 0..arena.world.players.len();
    let trails = players.flat_map(|player| [Rank::Champion, Rank::Scout].map(|rank| trail(player, rank)));
    Ok(Replay { game: number, trails: trails.collect() })
}

/// The trip's time is spread evenly over its tiles.
fn footsteps(arena: &Arena, trip: &Trip) -> Vec<Footstep> {
    let board = &arena.world.board;
    let legs = trip.route.windows(2).map(|ends| arena.paths.tiles(board, [ends[0], ends[1]], trip.has_boat));
    let spots: Vec<usize> = legs.flat_map(|tiles| tiles.into_iter().skip(1)).collect();
    let is_defended = trip
        .route
        .last()
        .map(|&goal| &arena.sites[goal])
        .is_some_and(|site| !site.foes.is_empty() || site.visits[0].guard.0 > 0);
    let [departs, arrives] = trip.times;
    let step = |(n, &spot): (usize, &usize)| Footstep {
        tile: board.numbering.tile(spot),
        day: (libm::ceil(departs + (arrives - departs) * n as f64 / spots.len() as f64) as u32).max(1),
        is_fight: is_defended && n == spots.len(),
    };
    (1..).zip(&spots).map(step).collect()
}
