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
const LURE_RANGE: f64 = 700.0;
/// A hero first looks for something to do within this range.
const USUAL_RANGE: u32 = 3 * DAY.0 / 2;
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
        let appraisal = Appraisal::new(game, player, rank);
        let is_idle = game.players[player].hero(rank).idle_days > 0;
        let mut ranges = [USUAL_RANGE, u32::MAX].into_iter().skip(is_idle.into());
        ranges.find_map(|range| self.choose_within(range, game, player, rank, &appraisal))
    }

    /// It looks beyond those beaten guards only that lie within the range.
    fn choose_within(
        &mut self,
        range: u32,
        game: &Game,
        player: usize,
        rank: Rank,
        appraisal: &Appraisal,
    ) -> Option<(ThingId, u32)> {
        let (arena, own, style) = (game.arena, &game.players[player], &game.style);
        let hero = own.hero(rank);
        let passes = |bar, points| points <= range && game.is_open(player, bar);
        self.near.spread(arena, (hero.at, hero.has_boat), |_, _| true, passes);

        let mut best = None;
        for place in 0..self.near.found.len() {
            let id = self.near.found[place];
            let Some((mut worth, points)) = appraisal.of(id).zip(self.near.points(id)) else { continue };
            if own.heroes.iter().any(|other| other.trip.is_some_and(|(goal, _)| goal == id)) {
                continue;
            }
            if matches!(arena.sites[id].kind, Kind::Guard(_)) {
                worth += self.lure(game, player, appraisal, id);
            }
            if arena.zone_of[id].is_none_or(|zone| arena.zone_of[hero.at].is_some_and(|here| here != zone)) {
                worth *= style.wanderlust;
            }
            let walk = f64::from(points);
            let rate = worth / ((walk + style.stop) * (1.0 + walk / style.horizon));
            let key = (rate.to_bits(), Reverse(arena.homes[player].remoteness[id]));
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
        let passes = |bar, _| game.can_pass(player, bar, appraisal.force, appraisal.daring);
        self.beyond.spread(game.arena, (guard, hero.has_boat), is_new, passes);
        // In whole gold, so that the order of the sum does not matter.
        let lure = |&id: &ThingId| {
            let remoteness = 1.0 + f64::from(self.beyond.points(id)?) / (LURE_RANGE * f64::from(patience));
            Some((appraisal.of(id)? / (remoteness * remoteness)) as u32 as u64)
        };
        self.beyond.found[1..].iter().filter_map(lure).sum::<u64>() as f64
    }
}
