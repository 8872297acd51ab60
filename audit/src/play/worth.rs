//! What a site is worth to a hero, in gold.

use h5rmg_mechanics::catalogue::Artifact;
use h5rmg_mechanics::economy::{BOAT, CHEST_DISCOUNT, Goods, TOWN_EXPERIENCE, level_at};
use h5rmg_mechanics::world::ThingId;

use super::game::Game;
use super::player::{POINTS_PER_LEVEL, Player, Rank, loss};
use super::site::Kind;

/// The rates at which the catalogue prices yields.
pub(super) const PRICES: Goods = Goods([125.0, 125.0, 250.0, 250.0, 250.0, 250.0, 1.0]);
pub(super) const POINTS_PER_SPELL_LEVEL: f64 = 0.1;
/// A resource counts double while there is less of it than this.
const SCARCE: f64 = 15.0;
const POWER_PER_GOLD: f64 = 1.9;
const GOLD_PER_POINT: f64 = 1000.0;
/// What the hero expects of a minor artifact, a major one and a relic that he has not seen.
const UNSEEN_POINTS: [f64; 3] = [1.0, 2.5, 5.0];
/// Income counts for at most so many days.
const INCOME_DAYS: u32 = 21;
const TOWN_INCOME: f64 = 1200.0;
/// For each tier.
const DWELLING_INCOME: f64 = 40.0;
/// A key or a boat is worth a share of all that is locked away, up to a limit. A key may also open a short cut.
const LOCKED_SHARE: f64 = 0.25;
const MOST_FOR_A_WAY: f64 = 10_000.0;
const SHORT_CUT: f64 = 1500.0;
/// However long a hero has idled, he risks no more of his army.
const MOST_DARING: f64 = 1.0 / 3.0;

/// A hero's view of the sites at one moment.
pub(super) struct Appraisal<'g, 'a> {
    game: &'g Game<'a>,
    player: usize,
    own: &'g Player<'a>,
    rank: Rank,
    pub force: f64,
    pub daring: f64,
    prices: Goods,
    point: f64,
    experience: f64,
    level: f64,
    income_days: f64,
}

impl<'g, 'a> Appraisal<'g, 'a> {
    pub fn new(game: &'g Game<'a>, player: usize, rank: Rank) -> Self {
        let own = &game.players[player];
        let mut prices = PRICES;
        for (price, _) in
            prices.0.iter_mut().zip(own.estate.purse.0).take(6).filter(|&(_, held)| held < SCARCE)
        {
            *price *= 2.0;
        }
        let ((level, step), point) = (level_at(own.experience), GOLD_PER_POINT * game.style.ambition);
        let impatience = 1.0 + f64::from(own.hero(rank).idle_days) / 4.0;
        Self {
            game,
            player,
            own,
            rank,
            force: game.force(player),
            daring: if rank == Rank::Champion {
                (game.style.daring * impatience).min(MOST_DARING)
            } else {
                0.0
            },
            prices,
            point,
            experience: point * POINTS_PER_LEVEL / step,
            level,
            income_days: game.days_left().min(INCOME_DAYS).into(),
        }
    }

    /// Whether a chest of so much gold is better taken as experience.
    pub fn prefers_experience(&self, gold: f64) -> bool {
        (gold - CHEST_DISCOUNT) * self.experience > gold
    }

    /// Less what its fight costs, and so perhaps below 0. `None` if it has nothing for him, or he dare not fight.
    #[inline]
    pub fn of(&self, id: ThingId) -> Option<f64> {
        let state = &self.game.states[id];
        let is_spent =
            state.ready_on > self.game.day || (state.served | state.friends) >> self.player & 1 == 1;
        if is_spent { None } else { self.of_fresh(id) }
    }

    fn of_fresh(&self, id: ThingId) -> Option<f64> {
        let (state, is_champion) = (&self.game.states[id], self.rank == Rank::Champion);
        let (visit, loss) = (state.visit, loss(&state.foe, self.force));
        if loss > self.daring || (visit.each_hero && (!is_champion || self.level < visit.least_level)) {
            return None;
        }
        let unseen = [visit.minor, visit.major, visit.relic].into_iter().zip(UNSEEN_POINTS);
        let points = visit.points
            + visit.levels * POINTS_PER_LEVEL
            + visit.spell_levels * POINTS_PER_SPELL_LEVEL
            + unseen.map(|(count, points)| count * points).sum::<f64>();
        let mut worth = visit.goods.worth(&self.prices)
            + visit.income.worth(&self.prices) * self.income_days
            + points * self.point
            + state.foe.experience * self.experience;
        let way = (LOCKED_SHARE * self.game.arena.homes[self.player].locked_worth).min(MOST_FOR_A_WAY);
        let needs_boat = is_champion && !self.own.hero(self.rank).has_boat;
        match self.game.arena.sites[id].kind {
            Kind::Guard(Some(artifact)) | Kind::Artifact(artifact) => worth += self.of_artifact(artifact),
            Kind::Chest if !is_champion && self.prefers_experience(visit.goods.gold()) => return None,
            Kind::Plain | Kind::Mine | Kind::Chest | Kind::Guard(None) => {}
            Kind::Dwelling => {
                let tier = self.game.arena.world.thing(id).row()?.tier?;
                worth += DWELLING_INCOME * f64::from(tier) * self.income_days;
            }
            Kind::Town => worth += TOWN_INCOME * self.income_days + TOWN_EXPERIENCE * self.experience,
            Kind::Tent(colour) if !self.game.has_key(self.player, colour as u8) => worth += way + SHORT_CUT,
            Kind::Shipyard if needs_boat && self.own.estate.purse.covers(&BOAT) => {
                worth += way - BOAT.worth(&self.prices);
            }
            Kind::Boat if needs_boat => worth += way,
            Kind::Gate(_) | Kind::Tent(_) | Kind::Shipyard | Kind::Boat => return None,
        }
        Some(worth - loss * self.own.army / POWER_PER_GOLD)
    }

    /// One that he would not wear is still worth keeping from the enemy.
    fn of_artifact(&self, artifact: &Artifact) -> f64 {
        self.point * self.own.gain_from(artifact).0.max(0.2)
    }
}
