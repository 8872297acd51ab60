//! One game: the state of every site, and the days and turns.

use h5rmg_mechanics::economy::Visit;
use h5rmg_mechanics::world::ThingId;

use super::arena::Arena;
use super::choice::Planner;
use super::player::{Player, Rank, loss};
use super::replay::Trip;
use super::results::Record;
use super::site::{Foe, Kind, Site};
use super::style::{Roll, Style};

pub(super) const GONE: u32 = u32::MAX;
/// A hero can reach an enemy if no fight on the way costs more than this share of his army.
const LOSS_TO_REACH: f64 = 0.2;
/// A champion who has been idle so long at the end may be stuck.
const STUCK_DAYS: u32 = 7;

pub(super) struct Game<'a> {
    pub arena: &'a Arena<'a>,
    pub number: u32,
    first: usize,
    pub style: Style,
    /// From 1.
    pub day: u32,
    /// One for each site.
    pub states: Vec<State<'a>>,
    pub players: Vec<Player<'a>>,
    /// Kept only for a replay.
    pub trips: Option<Vec<Trip>>,
}

/// What has become of a site.
pub(super) struct State<'a> {
    pub visit: &'a Visit,
    pub foe: Foe,
    /// The first day on which it has something to give, or [`GONE`].
    pub ready_on: u32,
    /// The players whom it has served, or whom it will not serve; a bit each.
    pub served: u8,
    /// The players who pass it without a fight; a bit each.
    pub friends: u8,
}

impl<'a> Game<'a> {
    /// `first` is the player who moves first.
    pub fn new(arena: &'a Arena<'a>, number: u32, first: usize) -> Self {
        let style = Style::of(number);
        let player = |place| Player::new(arena, place, arena.faction(place, number), &style);
        let mut game = Self {
            arena,
            number,
            first,
            style,
            day: 1,
            states: arena.sites.iter().map(|site| State::new(site, &style)).collect(),
            players: (0..arena.world.players.len()).map(player).collect(),
            trips: None,
        };
        (0..game.players.len()).for_each(|player| game.settle(player));
        game
    }

    /// Hands a player what the map says is his, the starting town first, and rules out what he has no use for.
    fn settle(&mut self, player: usize) {
        let (arena, world) = (self.arena, &self.arena.world);
        let party = &world.players[player];
        let others = (0..arena.sites.len()).filter(|&id| id != party.homes[0]);
        for id in [party.homes[0]].into_iter().chain(others) {
            let (thing, kind) = (world.thing(id), arena.sites[id].kind);
            let owner = world.players.iter().find(|other| Some(other.seat()) == thing.owner());
            let is_alien = matches!(kind, Kind::Dwelling) && !arena.is_kin(id, player, self.number);
            self.states[id].served |= u8::from(is_alien || arena.homes[player].is_foreign[id]) << player;
            if thing.guards() {
                self.states[id].friends |= u8::from(owner.is_some_and(|it| it.team == party.team)) << player;
            } else if thing.owner() == Some(party.seat()) {
                self.players[player].army += thing.power.as_f64();
                self.states[id].foe = Foe::default();
                self.collect(player, Rank::Scout, id);
            }
        }
    }

    pub fn run(mut self) -> Self {
        let (mut planner, count) = (Planner::default(), self.players.len());
        for day in 1..=self.arena.options.days() {
            self.day = day;
            if day % 7 == 1 && day > 1 {
                self.begin_week();
            }
            for turn in 0..count {
                self.take_turn((self.first + turn) % count, &mut planner);
            }
            if day % 7 == 0 {
                self.players.iter_mut().for_each(Player::close_week);
            }
        }
        for player in 0..count {
            self.players[player].record.is_stuck = self.is_stuck(player, &mut planner);
        }
        self
    }

    pub fn records(self) -> Vec<Record> {
        self.players.into_iter().map(|player| player.record).collect()
    }

    /// From 1.
    pub fn week(&self) -> u32 {
        self.day.div_ceil(7)
    }

    pub fn days_left(&self) -> u32 {
        self.arena.options.days() - self.day
    }

    /// What a player's champion brings to a fight.
    pub fn force(&self, player: usize) -> f64 {
        let player = &self.players[player];
        player.army * player.might() * self.arena.options.skill.factor()
    }

    /// Whether a player can walk through a guard's or a gate's place as it is.
    #[inline]
    pub fn is_open(&self, player: usize, bar: ThingId) -> bool {
        let state = &self.states[bar];
        let has_key =
            || matches!(self.arena.sites[bar].kind, Kind::Gate(it) if self.has_key(player, it as u8));
        state.ready_on == GONE || state.friends >> player & 1 == 1 || has_key()
    }

    pub fn has_key(&self, player: usize, colour: u8) -> bool {
        self.players[player].keys >> colour & 1 == 1
    }

    /// The same, or after a fight that costs a force at most the share `daring`.
    #[inline]
    pub fn can_pass(&self, player: usize, bar: ThingId, force: f64, daring: f64) -> bool {
        let is_guard = matches!(self.arena.sites[bar].kind, Kind::Guard(_));
        self.is_open(player, bar) || (is_guard && loss(&self.states[bar].foe, force) <= daring)
    }

    fn begin_week(&mut self) {
        let week = self.week() as usize - 1;
        for (state, site) in self.states.iter_mut().zip(&self.arena.sites) {
            if let Some(&foe) = site.foes.get(week).filter(|_| state.foe.threat > 0.0) {
                state.foe = foe;
            }
        }
        self.players.iter_mut().for_each(|player| player.estate.begin_week());
    }

    fn take_turn(&mut self, place: usize, planner: &mut Planner) {
        let (arena, day, days_left) = (self.arena, self.day, self.days_left());
        let Player { estate, heroes: [champion, _], convoys, army, .. } = &mut self.players[place];
        if day > 1 {
            estate.purse += estate.income;
        }
        let arrival = |from| day.saturating_add(arena.delivery_days(from, champion.at));
        estate.spend(days_left, &self.style, |from, power| convoys.push((arrival(from), power)));
        *army += convoys.extract_if(.., |&mut (on, _)| on <= day).map(|(_, power)| power).sum::<f64>();
        self.look_for_enemies(place, planner);
        self.march(place, Rank::Champion, planner);
        self.march(place, Rank::Scout, planner);
    }

    /// Spends a hero's day.
    fn march(&mut self, player: usize, rank: Rank, planner: &mut Planner) {
        let pace = self.players[player].pace(rank);
        let mut left = pace;
        while left > 0 {
            let under_way = self.players[player].hero(rank).trip;
            let Some((goal, points)) = under_way.or_else(|| planner.choose(self, player, rank)) else {
                self.players[player].heroes[rank as usize].idle_days += 1;
                return;
            };
            let hero = &mut self.players[player].heroes[rank as usize];
            if let (Some(trips), None) = (&mut self.trips, under_way) {
                let departs = f64::from(self.day) - f64::from(left) / f64::from(pace);
                let times = [departs, departs + f64::from(points) / f64::from(pace)];
                trips.push(Trip {
                    player,
                    rank,
                    route: planner.near.route(goal),
                    has_boat: hero.has_boat,
                    times,
                });
            }
            hero.idle_days = 0;
            if points > left {
                hero.trip = Some((goal, points - left));
                return;
            }
            (hero.at, hero.trip, left) = (goal, None, left - points);
            self.visit(player, rank, goal);
        }
    }

    /// Notes the day on which the champion could be at an enemy's champion or starting town, if he set out now.
    fn look_for_enemies(&mut self, player: usize, planner: &mut Planner) {
        let (own, parties) = (&self.players[player], &self.arena.world.players);
        if own.record.reaches_enemy.is_some_and(|day| day <= self.day) {
            return;
        }
        let (force, hero) = (self.force(player), own.hero(Rank::Champion));
        let (from, ahead) = hero.trip.unwrap_or((hero.at, 0));
        let passes = |bar, _| self.can_pass(player, bar, force, LOSS_TO_REACH);
        planner.near.spread(self.arena, (from, hero.has_boat), |_, _| true, passes);
        let enemies = parties.iter().zip(&self.players).filter(|(it, _)| it.team != parties[player].team);
        let targets = enemies.flat_map(|(party, enemy)| [party.homes[0], enemy.hero(Rank::Champion).at]);
        if let Some(points) = targets.filter_map(|target| planner.near.points(target)).min() {
            let day = self.day + points.saturating_add(ahead) / own.pace(Rank::Champion);
            let known = &mut self.players[player].record.reaches_enemy;
            *known = Some(known.map_or(day, |known| known.min(day)));
        }
    }

    /// Whether the champion idles, out of reach of any enemy, and either shut in at home or shut out of it.
    fn is_stuck(&self, player: usize, planner: &mut Planner) -> bool {
        let (record, hero) = (&self.players[player].record, self.players[player].hero(Rank::Champion));
        if hero.idle_days < STUCK_DAYS || record.reaches_enemy.is_some() {
            return false;
        }
        planner.near.spread(
            self.arena,
            (hero.at, hero.has_boat),
            |_, _| true,
            |bar, _| self.is_open(player, bar),
        );
        record.leaves_home.is_none()
            || planner.near.points(self.arena.world.players[player].homes[0]).is_none()
    }
}

impl<'a> State<'a> {
    /// Objects of one kind draw the same variant in one game.
    fn new(site: &'a Site, style: &Style) -> Self {
        let mut visit = &site.visits[0];
        if site.visits.len() > 1 {
            let total: f64 = site.visits.iter().map(|it| it.chance).sum();
            let mut left = total * style.roll(Roll::Variant, [visit.guard.0, 0]);
            let is_drawn = |it: &&Visit| {
                left -= it.chance;
                left < 0.0
            };
            visit = site.visits.iter().find(is_drawn).unwrap_or(visit);
        }
        let foe = site.foes.first().copied().unwrap_or(Foe::of_visit(visit));
        let is_useless =
            matches!(site.kind, Kind::Plain) && visit.id.is_empty() && visit.goods == Default::default();
        Self { visit, foe, ready_on: if is_useless { GONE } else { 0 }, served: 0, friends: 0 }
    }
}
