//! Judges a map by playing it: one bot takes every seat, day by day. It is a model, not the game.
//!
//! The `arena` is what never changes: each thing as a `site`, and the `paths` between them. In a `game`, each `player`
//! has an `estate` of `town`s, and heroes who make a `choice` by `worth`, and `visit` it. A `style` varies the bot
//! from game to game, and `results` sums the games up.
//!
//! Nothing here depends on a seat's number, a thing's index or a compass direction, except the order of turns.
//! So lands that are alike are played alike.

mod arena;
mod choice;
mod estate;
mod game;
mod options;
mod paths;
mod player;
mod reach;
mod replay;
mod results;
mod site;
mod style;
mod town;
mod visit;
mod worth;

use h5rmg_mechanics::{Catalogue, Map};

use self::arena::Arena;
use self::game::Game;
pub use self::options::{Options, Skill, Unplayable};
pub use self::replay::{Footstep, Replay, Trail, replay};
pub use self::results::{Played, PlayedSeat, Week};

/// Plays each of the games once for each seat that can move first.
pub fn play(map: &Map, catalogue: &Catalogue, options: &Options) -> Result<Played, Unplayable> {
    let arena = Arena::new(map, catalogue, options)?;
    let orders = 0..arena.world.players.len();
    let round = |game| orders.clone().map(|first| Game::new(&arena, game, first).run().records()).collect();
    Ok(Played::of(&arena, &Vec::from_iter((0..options.games).map(round))))
}
