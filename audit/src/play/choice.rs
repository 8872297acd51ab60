//! Where a hero goes next: to what gives the most for the time that it takes.

use std::cmp::Reverse;

use h5rmg_mechanics::DAY;
use h5rmg_mechanics::world::ThingId;

use super::game::Game;
use super::player::Rank;
use super::reach::Reach;
use super::site::Kind;
use super::worth::Appraisal;

/// So many movement points behind a guard, a prize counts a quarter.
const LURE_RANGE: f64 = 1200.0;
/// A hero with things to do looks no farther behind a guard.
const LOOKAHEAD: u32 = 2 * DAY.0;

#[derive(Default)]
pub(super) struct Planner {
    /// All that the hero can get to without a fight.
    pub near: Reach,
    /// What one more fight would open.
    beyond: Reach,
}

impl Planner {
    /// A site, and the movement points to it. Only the fight at the site itself is on the way.
    pub fn choose(&mut self, game: &Game, player: usize, rank: Rank) -> Option<(ThingId, u32)> {
        let (arena, own, style) = (game.arena, &game.players[player], &game.style);
        let (hero, appraisal) = (own.hero(rank), Appraisal::new(game, player, rank));
        self.near.spread(arena, (hero.at, hero.has_boat), |_, _| true, |bar| game.is_open(player, bar));

        let party = &arena.world.players[player];
        let home = arena.world.start(party);
        let mut best = None;
        for place in 0..self.near.found.len() {
            let id = self.near.found[place];
            let Some((mut worth, points)) = appraisal.of(id).zip(self.near.points(id)) else { continue };
            if own.heroes.iter().any(|other| other.trip.is_some_and(|(goal, _)| goal == id)) {
                continue;
            }
            if matches!(arena.sites[id].kind, Kind::Guard(_)) {
                worth += self.lure(game, player, &appraisal, id);
            }
            let walk = f64::from(points);
            let rate = worth / ((walk + style.stop) * (1.0 + walk / style.horizon));
            // Ties go by figures that do not change when the map is turned.
            let tile = arena.world.thing(id).tile();
            let [east, north] = [tile.x - home.x, tile.y - home.y].map(i64::from);
            let key = (rate.to_bits(), Reverse((party.walks[id], east * east + north * north)));
            if worth > 0.0 && best.is_none_or(|(known, _)| key > known) {
                best = Some((key, (id, points)));
            }
        }
        best.map(|(_, trip)| trip)
    }

    /// What beating a guard would open. A champion who idles looks ever farther.
    fn lure(&mut self, game: &Game, player: usize, appraisal: &Appraisal, guard: ThingId) -> f64 {
        let hero = game.players[player].hero(Rank::Champion);
        let patience = 1 + 2 * hero.idle_days;
        let is_new = |id, points| points <= LOOKAHEAD * patience && self.near.points(id).is_none();
        let passes = |bar| game.can_pass(player, bar, appraisal.force, appraisal.daring);
        self.beyond.spread(game.arena, (guard, hero.has_boat), is_new, passes);
        // In whole gold, so that the order of the sum does not matter.
        let lure = |&id: &ThingId| {
            let remoteness = 1.0 + f64::from(self.beyond.points(id)?) / (LURE_RANGE * f64::from(patience));
            Some((appraisal.of_guarded(id) / (remoteness * remoteness)) as u32 as u64)
        };
        self.beyond.found[1..].iter().filter_map(lure).sum::<u64>() as f64
    }
}
