//! A player's purse, towns and dwellings: what he builds and whom he recruits.

use h5rmg_mechanics::catalogue::{Creature, Resource};
use h5rmg_mechanics::economy::{Economy, Goods};
use h5rmg_mechanics::world::ThingId;

use super::style::Style;
use super::town::{Plot, Town, Tree};
use super::worth::PRICES;

/// So much of each resource is never traded away.
const KEPT_FROM_TRADE: f64 = 12.0;
/// In gold, about what a town level costs where the buildings are of no use.
const LEVEL_PRICE: f64 = 1500.0;
const TOP_TIER: u8 = 7;

pub(super) struct Estate<'a> {
    tree: &'a Tree<'a>,
    goals: Vec<usize>,
    top_tier_resource: Resource,
    pub purse: Goods,
    /// For a day.
    pub income: Goods,
    pub towns: Vec<Town>,
    /// The best buys first.
    stalls: Vec<Stall<'a>>,
    markets: usize,
    /// The gold that would be left at the end, if he bought every recruit and built no more.
    pub spare: f64,
}

/// One tier's creatures in a town or a dwelling.
struct Stall<'a> {
    site: ThingId,
    creature: &'a Creature,
    stock: u32,
    weekly: u32,
}

enum Decision {
    Build(usize, Goods),
    /// This much gold.
    Save(f64),
}

impl<'a> Estate<'a> {
    pub fn new(tree: &'a Tree<'a>, top_tier_resource: Resource, purse: Goods, style: &Style) -> Self {
        Self {
            tree,
            goals: tree.goals(style),
            top_tier_resource,
            purse,
            income: Goods::default(),
            towns: Vec::new(),
            stalls: Vec::new(),
            markets: 0,
            spare: 0.0,
        }
    }

    pub fn add_town(&mut self, town: Town) {
        self.tree.among(town.built).for_each(|plot| self.enjoy(plot));
        self.towns.push(town);
        self.open_stalls(self.towns.len() - 1);
    }

    /// A dwelling has been filling since the first week.
    pub fn add_dwelling(&mut self, site: ThingId, creature: &'a Creature, week: u32) {
        let weekly = creature.weekly_growth;
        self.add_stall(Stall { site, creature, stock: weekly * week, weekly });
    }

    pub fn begin_week(&mut self) {
        self.stalls.iter_mut().for_each(|stall| stall.stock += stall.weekly);
    }

    /// Builds in each town, then recruits. `send` gets each batch of recruits: where from, and their Power.
    pub fn spend(&mut self, days_left: u32, style: &Style, mut send: impl FnMut(ThingId, f64)) {
        let mut saved = 0.0;
        for town in 0..self.towns.len() {
            self.forecast(days_left);
            match self.decide(&self.towns[town], town == 0, days_left, self.purse.gold() - saved) {
                Decision::Build(plot, payment) => {
                    self.purse -= payment;
                    self.towns[town].built |= 1 << plot;
                    self.enjoy(&self.tree.plots[plot]);
                    self.open_stalls(town);
                }
                Decision::Save(gold) => saved += gold,
            }
        }
        // Tomorrow's building needs gold too, while there is little income.
        let next = self.towns.first().map(|town| self.decide(town, true, days_left.saturating_sub(1), 0.0));
        if let Some(Decision::Save(gold)) = next {
            saved = saved.max(gold);
        }
        let kept = (style.thrift * saved - self.income.gold()).max(0.0);
        for stall in self.stalls.iter_mut().filter(|stall| stall.stock > 0) {
            let creature = stall.creature;
            let mut price = Goods::of(Resource::Gold, creature.gold_cost.into());
            let mut count = f64::from(stall.stock).min((self.purse.gold() - kept) / price.gold());
            if creature.tier == TOP_TIER {
                price[self.top_tier_resource] = if creature.upgrade > 0 { 2.0 } else { 1.0 };
                count = count.min(self.purse[self.top_tier_resource] / price[self.top_tier_resource]);
            }
            let count = count as u32;
            if count > 0 {
                stall.stock -= count;
                self.purse -= price * count.into();
                send(stall.site, creature.power.as_f64() * f64::from(count));
            }
        }
    }

    fn forecast(&mut self, days_left: u32) {
        let bill =
            |it: &Stall| f64::from(it.stock + it.weekly * (days_left / 7)) * f64::from(it.creature.gold_cost);
        let bills: f64 = self.stalls.iter().map(bill).sum();
        self.spare = self.purse.gold() + self.income.gold() * f64::from(days_left) - bills;
    }

    /// The first goal that pays and can be worked on. If one waits for a higher town level, the cheapest building
    /// goes before any luxury.
    fn decide(&self, town: &Town, is_first: bool, days_left: u32, gold: f64) -> Decision {
        let (plots, level) = (&self.tree.plots, town.built.count_ones());
        let is_ready = |n: usize| {
            let plot = &plots[n];
            let is_open = (town.built | town.barred) >> n & 1 == 0 && (is_first || !plot.row.is_unique);
            is_open && plot.needs & !town.built == 0 && plot.row.town_level <= level
        };
        let afford = |n: usize| {
            let payment = self.payment(&plots[n].row.price)?;
            Some(if payment.gold() <= gold {
                Decision::Build(n, payment)
            } else {
                Decision::Save(payment.gold())
            })
        };
        let filler = || {
            let cheap =
                (0..plots.len()).filter(|&n| is_ready(n) && self.payment(&plots[n].row.price).is_some());
            let price = |n: usize| plots[n].row.price.worth(&PRICES);
            afford(cheap.min_by(|&a, &b| price(a).total_cmp(&price(b)))?)
        };
        let mut needs_levels = false;
        for &goal in self.goals.iter().filter(|&&goal| (town.built | town.barred) >> goal & 1 == 0) {
            if needs_levels && !plots[goal].is_basic() {
                break;
            }
            if self.pays(&plots[goal], town, is_first, days_left) {
                let step = self.tree.step_to(goal, town.built);
                needs_levels |= plots[step].row.town_level > level;
                if let Some(decision) = is_ready(step).then(|| afford(step)).flatten() {
                    return decision;
                }
            }
        }
        needs_levels.then(filler).flatten().unwrap_or(Decision::Save(0.0))
    }

    fn pays(&self, plot: &Plot, town: &Town, is_first: bool, days_left: u32) -> bool {
        let levels_short = plot.row.town_level.saturating_sub(town.built.count_ones());
        let days = days_left.saturating_sub(levels_short);
        let price =
            plot.row.price.gold() + if is_first { 0.0 } else { LEVEL_PRICE * f64::from(levels_short) };
        if plot.row.is_unique && !is_first {
            false
        } else if plot.adds_troops() {
            let is_in_time = days >= 7 || (days > 0 && plot.recruits.is_some() && plot.is_basic());
            town.is_kin && is_in_time && (self.spare > price || (is_first && plot.is_basic() && days >= 14))
        } else if plot.row.markets > 0 {
            days >= 7
        } else {
            plot.row.income.worth(&PRICES) * f64::from(days) > price
        }
    }

    /// What a price comes to, with what is lacking bought at the market. Gold is not checked.
    fn payment(&self, price: &Goods) -> Option<Goods> {
        let (economy, mut payment) = (Economy::tables(), *price);
        let materials = || Resource::ALL.iter().copied().filter(|&it| it != Resource::Gold);
        for wanted in materials().filter(|&it| self.purse[it] < price[it]) {
            let mut lacking = libm::ceil(price[wanted] - self.purse[wanted]);
            payment[wanted] -= lacking;
            for given in materials() {
                let rate = economy.rate(self.markets, given, wanted)?;
                let surplus = self.purse[given] - price[given].max(payment[given]) - KEPT_FROM_TRADE;
                let bought = libm::floor(surplus / rate).clamp(0.0, lacking);
                payment[given] += bought * rate;
                lacking -= bought;
            }
            payment[Resource::Gold] += lacking * economy.rate(self.markets, Resource::Gold, wanted)?;
        }
        let for_trade = payment.gold() - price.gold();
        (for_trade <= (self.spare / 4.0).clamp(0.0, price.gold())).then_some(payment)
    }

    fn enjoy(&mut self, plot: &Plot) {
        self.income += plot.row.income;
        self.markets += plot.row.markets;
    }

    /// Brings a town's stalls up to date with its buildings. A new dwelling starts with a week's base growth.
    fn open_stalls(&mut self, town: usize) {
        let (tree, Town { site, built, is_kin, .. }) = (self.tree, self.towns[town]);
        let percent: u32 = tree.among(built).map(|plot| plot.row.growth_percent).sum();
        // An upgrade comes after its dwelling, and takes over its stock.
        for creature in tree.among(built).filter_map(|plot| plot.recruits).filter(|_| is_kin) {
            let extras = tree.among(built).filter(|plot| plot.row.growth_tier == creature.tier);
            let base = creature.weekly_growth;
            let weekly = base + base * percent / 100 + extras.map(|plot| plot.row.growth).sum::<u32>();
            let old = self.stalls.iter().position(|it| it.site == site && it.creature.tier == creature.tier);
            let stock = old.map_or(base, |old| self.stalls.remove(old).stock);
            self.add_stall(Stall { site, creature, stock, weekly });
        }
    }

    fn add_stall(&mut self, stall: Stall<'a>) {
        let bargain = |it: &Stall| it.creature.power.as_f64() / f64::from(it.creature.gold_cost.max(1));
        let place = self.stalls.partition_point(|other| bargain(other) >= bargain(&stall));
        self.stalls.insert(place, stall);
    }
}
