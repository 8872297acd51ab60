//! One seat in one game: its two heroes, its army, and what it has done.

use h5rmg_mechanics::catalogue::{Artifact, ArtifactUse};
use h5rmg_mechanics::economy::{Economy, SECOND_HERO, level_at, starting_goods};
use h5rmg_mechanics::rules::movement::daily_points;
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::world::{ThingId, mark};

use super::arena::Arena;
use super::estate::Estate;
use super::results::{Record, Week};
use super::site::Foe;
use super::style::Style;

/// A point of attack adds 5% to damage and one of defence 5% to health, so each adds half that to an army's
/// worth. Spellpower, knowledge and skills are taken to do as much.
const MIGHT_PER_POINT: f64 = 0.025;
/// A stat and a skill.
pub(super) const POINTS_PER_LEVEL: f64 = 2.0;
/// An artifact counts by its price: the Sword of Might gives two points for 5,000 gold.
const ARTIFACT_GOLD_PER_POINT: f64 = 2500.0;
/// An army loses this share to a foe whose threat equals its force, and less by the square of its edge.
const LOSS_AT_PAR: f64 = 0.4;
const LEVELS_PER_LOGISTICS: f64 = 5.0;
/// The slots that a hero has two of.
const DOUBLE_SLOT: &str = "finger";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rank {
    /// He has the whole army.
    Champion,
    /// He fights nobody, and gathers what lies free.
    Scout,
}

pub(super) struct Hero {
    pub at: ThingId,
    /// Where he is going, and the movement points that it still takes.
    pub trip: Option<(ThingId, u32)>,
    pub has_boat: bool,
    /// The days on end on which he has found nothing to do.
    pub idle_days: u32,
}

pub(super) struct Player<'a> {
    pub faction: Faction,
    pub estate: Estate<'a>,
    /// By rank.
    pub heroes: [Hero; 2],
    /// The Power that is with the champion, and that which is on its way: with the day on which it arrives.
    pub army: f64,
    pub convoys: Vec<(u32, f64)>,
    pub experience: f64,
    /// Those that are not from levels.
    pub points: f64,
    /// The slot and the points of each artifact that he wears.
    gear: Vec<(&'a str, f64)>,
    /// How often he has drawn an artifact of each class.
    pub draws: [u64; 3],
    /// A bit for each colour.
    pub keys: u8,
    pub mines: u32,
    pub record: Record,
}

impl<'a> Player<'a> {
    /// He hires the scout on the first day, for the army that comes with him.
    pub fn new(arena: &'a Arena<'a>, place: usize, faction: Faction, style: &Style) -> Self {
        let (row, board) = (Economy::tables().faction(faction), &arena.world.board);
        let home = arena.world.players[place].homes[0];
        let has_boat = board.things[home].doors.iter().any(|&door| board.has(door, mark::SEA));
        let mut purse = starting_goods(arena.options.difficulty);
        purse -= SECOND_HERO;
        Self {
            faction,
            estate: Estate::new(arena.tree(faction), row.top_tier_resource, purse, style),
            heroes: [(); 2].map(|()| Hero { at: home, trip: None, has_boat, idle_days: 0 }),
            army: 2.0 * row.hero_army.as_f64(),
            convoys: Vec::new(),
            experience: 0.0,
            points: row.hero_points,
            gear: Vec::new(),
            draws: [0; 3],
            keys: 0,
            mines: 0,
            record: Record::default(),
        }
    }

    pub fn hero(&self, rank: Rank) -> &Hero {
        &self.heroes[rank as usize]
    }

    pub fn level(&self) -> f64 {
        level_at(self.experience).0
    }

    /// What the champion multiplies his army by.
    pub fn might(&self) -> f64 {
        1.0 + MIGHT_PER_POINT * (self.points + POINTS_PER_LEVEL * (self.level() - 1.0))
    }

    /// Movement points for a day.
    pub fn pace(&self, rank: Rank) -> u32 {
        let logistics =
            if rank == Rank::Champion { (self.level() / LEVELS_PER_LOGISTICS).min(3.0) } else { 0.0 };
        daily_points(logistics as u8, false, false).0
    }

    /// The points that an artifact would add, and the place of the one that it would replace.
    pub fn gain_from(&self, artifact: &Artifact) -> (f64, Option<usize>) {
        let weight = if artifact.used_for == ArtifactUse::Situational { 0.5 } else { 1.0 };
        let points = weight * f64::from(artifact.cost) / ARTIFACT_GOLD_PER_POINT;
        let rivals = || self.gear.iter().enumerate().filter(|(_, (slot, _))| *slot == artifact.slot);
        let is_full = rivals().count() > usize::from(artifact.slot == DOUBLE_SLOT);
        match rivals().min_by(|a, b| a.1.1.total_cmp(&b.1.1)).filter(|_| is_full) {
            Some((place, &(_, worn))) => ((points - worn).max(0.0), Some(place)),
            None => (points, None),
        }
    }

    pub fn take(&mut self, artifact: &'a Artifact) {
        if let Some(visit) = Economy::tables().visits(&artifact.id).next() {
            self.estate.income += visit.income;
            return;
        }
        let (gain, replaced) = self.gain_from(artifact);
        self.points += gain;
        match replaced {
            Some(place) => self.gear[place].1 += gain,
            None => self.gear.push((&artifact.slot, gain)),
        }
    }

    /// Recruits who are still on their way count.
    pub fn close_week(&mut self) {
        let army = self.army + self.convoys.iter().map(|&(_, power)| power).sum::<f64>();
        self.record.weeks.push(Week {
            week: self.record.weeks.len() as u32 + 1,
            strength: (army * self.might()) as u64,
            army: army as u64,
            level: self.level(),
            income: self.estate.income.gold() as u64,
            mines: self.mines.into(),
            towns: self.estate.towns.len() as f64,
        });
    }
}

/// The share of its army that a force loses to a foe. From 1 on, it loses the fight.
#[inline]
pub(super) fn loss(foe: &Foe, force: f64) -> f64 {
    let edge = foe.threat / force.max(1.0);
    LOSS_AT_PAR * edge * edge
}
