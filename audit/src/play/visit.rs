//! What happens when a hero arrives: the meeting or the fight, and the prize.

use h5rmg_mechanics::Power;
use h5rmg_mechanics::catalogue::{Resource, Trait};
use h5rmg_mechanics::economy::{BOAT, CHEST_DISCOUNT, Goods, TOWN_EXPERIENCE, level_at};
use h5rmg_mechanics::rules::join::{self, Affinity, Diplomacy, Meeting, Reaction};
use h5rmg_mechanics::rules::{self, Difficulty};
use h5rmg_mechanics::world::ThingId;

use super::game::{GONE, Game};
use super::player::{Rank, loss};
use super::site::{Foe, Kind, army_after};
use super::style::Roll;
use super::worth::{Appraisal, POINTS_PER_SPELL_LEVEL};

/// The level at which a diplomat has the perk.
const DIPLOMACY_LEVEL: f64 = 5.0;
/// Joiners of another faction cost a slot and morale, and count this much.
const STRANGERS_SHARE: f64 = 0.5;
/// A fight that has grown dearer since the hero set out still leaves him something.
const MOST_LOSS: f64 = 0.9;

impl<'a> Game<'a> {
    /// Somebody else may have been there first.
    pub(super) fn visit(&mut self, player: usize, rank: Rank, id: ThingId) {
        let is_away = rank == Rank::Champion && !self.arena.homes[player].is_inside[id];
        let left_home = &mut self.players[player].record.leaves_home;
        *left_home = left_home.or(is_away.then_some(self.day));
        if self.states[id].ready_on > self.day {
            return;
        }
        let Foe { threat, experience } = self.states[id].foe;
        let mut earned = 1.0;
        if threat > 0.0 {
            earned = self.meet(player, id)
                * if self.arena.options.difficulty == Difficulty::Easy { 2.0 } else { 1.0 };
        }
        self.players[player].experience += earned * experience;
        self.collect(player, rank, id);
    }

    /// Returns the share of the foe's experience that the champion gets.
    fn meet(&mut self, player: usize, id: ThingId) -> f64 {
        let lost = loss(&self.states[id].foe, self.force(player)).min(MOST_LOSS) * self.players[player].army;
        let (reaction, joiners, price) = self.parley(player, id).unwrap_or((Reaction::Fight, 0.0, 0.0));
        let own = &mut self.players[player];
        let paid = match reaction {
            Reaction::JoinFree => Some(0.0),
            Reaction::JoinPaid => (own.estate.spare > price || joiners + lost > price).then_some(price),
            // Letting them run gives half the experience, and is worth it only if the chase costs more than that.
            Reaction::Flee if lost > self.states[id].foe.experience => return 0.5,
            Reaction::Flee | Reaction::Fight => None,
        };
        if let Some(gold) = paid {
            own.estate.purse -= Goods::of(Resource::Gold, gold);
            own.army += joiners;
            own.record.joined += joiners;
            return 0.0;
        }
        own.army -= lost;
        own.record.lost += lost;
        1.0
    }

    /// A monster's answer, what it would add to the army, and its price. Like monsters roll alike.
    fn parley(&self, player: usize, id: ThingId) -> Option<(Reaction, f64, f64)> {
        let (world, own) = (&self.arena.world, &self.players[player]);
        let thing = world.thing(id);
        let (monster, army) =
            (thing.monster()?, army_after(self.week() - 1, world, thing, &self.arena.options));
        let has_perk = self.style.is_diplomat && own.level() >= DIPLOMACY_LEVEL;
        let diplomacy = if has_perk { Diplomacy::Perk } else { Diplomacy::None };
        let built = own.estate.towns.first().map_or(0, |town| town.built);
        let troops = self.arena.tree(own.faction).among(built).filter_map(|plot| Some((plot.recruits?, 1)));
        let affinity = Affinity::between(Some(own.faction), None, &Vec::from_iter(troops), &army);
        let power = rules::power(&army);
        let meeting = Meeting {
            courage: monster.courage,
            mood: monster.mood,
            diplomacy,
            ratio: join::ratio(Power(own.army as u64), power, 0),
            chance: join::chance(monster.mood, diplomacy, affinity),
            price: join::price(&army, diplomacy),
            gold: own.estate.purse.gold() as u64,
        };
        let roll =
            |purpose, sides: f64| (sides * self.style.roll(purpose, [thing.power.0, thing.count()])) as u32;
        let reaction =
            meeting.outcome(40 + roll(Roll::JoinThreshold, 61.0), 1 + roll(Roll::JoinOffer, 100.0));
        let share = if affinity.faction { 1.0 } else { STRANGERS_SHARE };
        Some((reaction, share * power.as_f64(), meeting.price as f64))
    }

    /// Gives a player the prize of a site that nobody defends any more.
    pub(super) fn collect(&mut self, player: usize, rank: Rank, id: ThingId) {
        let (arena, visit, week) = (self.arena, self.states[id].visit, self.week());
        let (kind, thing) = (arena.sites[id].kind, arena.world.thing(id));
        let is_studied = matches!(kind, Kind::Chest)
            && rank == Rank::Champion
            && Appraisal::new(self, player, rank).prefers_experience(visit.goods.gold());
        self.draw_artifacts(player, id);
        let (own, state) = (&mut self.players[player], &mut self.states[id]);
        if is_studied {
            own.experience += visit.goods.gold() - CHEST_DISCOUNT;
        } else {
            own.estate.purse += visit.goods;
        }
        own.estate.income += visit.income;
        own.points += visit.points + visit.spell_levels * POINTS_PER_SPELL_LEVEL;
        own.experience += visit.levels * level_at(own.experience).1;
        let mut is_for_all = visit.each_hero;
        match kind {
            Kind::Plain | Kind::Chest | Kind::Guard(None) | Kind::Gate(_) => {}
            Kind::Guard(Some(artifact)) | Kind::Artifact(artifact) => own.take(artifact),
            Kind::Mine => own.mines += 1,
            Kind::Tent(colour) => (own.keys, is_for_all) = (own.keys | 1 << colour as u8, true),
            Kind::Boat => own.heroes[rank as usize].has_boat = true,
            // The gold may have been spent on the way there.
            Kind::Shipyard if !own.estate.purse.covers(&BOAT) => return,
            Kind::Shipyard => {
                own.estate.purse -= BOAT;
                (own.heroes[rank as usize].has_boat, is_for_all) = (true, true);
            }
            Kind::Town => {
                own.experience += if rank == Rank::Champion { TOWN_EXPERIENCE } else { 0.0 };
                let is_kin = own.estate.towns.is_empty() || arena.is_kin(id, player, self.number);
                own.estate.add_town(arena.tree(own.faction).town(id, thing, is_kin));
            }
            Kind::Dwelling => {
                let sells = |tier| {
                    thing.row().is_some_and(|row| {
                        row.tier == Some(tier) || (row.has(Trait::HighTiers) && row.tier < Some(tier))
                    })
                };
                let creatures = arena.tree(own.faction).plots.iter().filter_map(|plot| plot.recruits);
                let sold = creatures
                    .filter(|it| it.upgrade == 0 && sells(it.tier) && state.served >> player & 1 == 0);
                sold.for_each(|creature| own.estate.add_dwelling(id, creature, week));
            }
        }
        match visit.refill_days {
            _ if is_for_all => state.served |= 1 << player,
            0 => state.ready_on = GONE,
            7 => state.ready_on = 7 * week + 1,
            days => state.ready_on = self.day + days,
        }
    }

    /// Every player's first draw of a class is the same artifact, and so on.
    fn draw_artifacts(&mut self, player: usize, id: ThingId) {
        let (visit, own) = (self.states[id].visit, &mut self.players[player]);
        for (class, mean) in
            [visit.minor, visit.major, visit.relic].into_iter().enumerate().filter(|it| it.1 > 0.0)
        {
            let loot = &self.arena.loot[class];
            let count = mean + self.style.roll(Roll::ArtifactCount, [class as u64, mean.to_bits()]);
            for _ in 0..count as u32 {
                let roll = self.style.roll(Roll::Artifact, [class as u64, own.draws[class]]);
                own.draws[class] += 1;
                loot.get((roll * loot.len() as f64) as usize)
                    .into_iter()
                    .for_each(|artifact| own.take(artifact));
            }
        }
    }
}
