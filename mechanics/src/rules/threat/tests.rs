//! Derives the table's `threat_percent`, and holds like threats against played battles.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::Catalogue;
use crate::rules::army;
use crate::rules::battle::{HeroStats, forecast};
use crate::settings::{Edition, Faction};

type Stacks = Vec<(&'static Creature, u64)>;

fn creatures() -> &'static [Creature] {
    Catalogue::stock().creatures()
}

fn parsed(text: &str) -> Stacks {
    army::parse(text, Catalogue::stock()).unwrap()
}

/// A week's growth up to a tier.
fn recruits(all: &'static [Creature], faction: Faction, tier: u8, upgrade: u8) -> Stacks {
    let offered =
        all.iter().filter(|it| it.faction == Some(faction) && it.tier <= tier && it.upgrade == upgrade);
    offered.map(|it| (it, it.weekly_growth.into())).collect()
}

fn scaled(army: &Army<'static>, to: f64) -> Stacks {
    let factor = to / power(army).as_f64();
    let stacks = army.iter().map(|&(it, count)| (it, (count as f64 * factor).round() as u64));
    stacks.filter(|&(_, count)| count > 0).collect()
}

/// As a share of the army's Power.
fn losses(army: &Army, hero_points: u16, guard: &Army, plays: u32) -> f64 {
    let hero = HeroStats { attack: hero_points, defence: hero_points };
    let lost = army.iter().zip(forecast(army, hero, guard, plays).army_losses);
    lost.map(|((it, _), count)| it.power.as_f64() * count).sum::<f64>() / power(army).as_f64()
}

/// The geometric mean over every faction's recruits of up to tier 3, and of up to tier 5.
fn derived_percent(all: &'static [Creature], creature: &'static Creature) -> u32 {
    let count = 200_000 / creature.power.0;
    let strength = creature.power.as_f64() * fighting_count(count, 1);
    let log_of_factor_needed = |army: Stacks| {
        let (mut weak, mut strong) = (-1.0, 2.0_f64);
        for _ in 0..9 {
            let middle = strong.midpoint(weak);
            let lost = losses(&scaled(&army, strength * libm::exp(middle)), 0, &[(creature, count)], 12);
            *if lost > 0.4 { &mut weak } else { &mut strong } = middle;
        }
        strong.midpoint(weak)
    };
    let armies = Faction::ALL.iter().flat_map(|&faction| [3, 5].map(|tier| recruits(all, faction, tier, 0)));
    let logs: Vec<f64> = armies.map(log_of_factor_needed).collect();
    (100.0 * libm::exp(logs.iter().sum::<f64>() / logs.len() as f64)).round() as u32
}

fn check_table(edition: Edition, step: usize) {
    let all = Catalogue::of(edition).creatures();
    let derived = all.iter().step_by(step).map(|it| (it, derived_percent(all, it)));
    let wrong = derived.filter(|&(it, percent)| it.threat_percent != percent);
    let lines: String = wrong.map(|(it, percent)| format!("{},{percent}\n", it.id)).collect();
    assert!(lines.is_empty(), "the creatures.csv of {edition} should have:\n{lines}");
}

#[test]
fn a_sample_of_the_table_is_what_battles_give() {
    check_table(Edition::Toe, 20);
    check_table(Edition::Mmh55, 40);
}

#[test]
#[ignore = "slow"]
fn the_whole_table_is_what_battles_give() {
    check_table(Edition::Toe, 1);
}

#[test]
#[ignore = "slow"]
fn the_whole_table_of_the_mod_is_what_battles_give() {
    check_table(Edition::Mmh55, 1);
}

/// Two different guards of one to three stacks and of one style, within 3.5% in Power.
fn pair(dice: &mut ChaCha8Rng, must_be_like: bool) -> Option<[Stacks; 2]> {
    let stacks = *[1, 1, 2, 3].choose(dice)?;
    let each = 1000.0 * libm::pow(100.0, dice.random()) / stacks as f64;
    let style = creatures().choose(dice)?.combat_style();
    let pool = Vec::from_iter(
        creatures().iter().filter(|it| it.combat_style() == style && it.power.as_f64() <= each),
    );
    let mut guard = || -> Stacks {
        pool.sample(dice, stacks).map(|&it| (it, (each / it.power.as_f64()).round() as u64)).collect()
    };
    let ids = |army: &Stacks| std::collections::BTreeSet::from_iter(army.iter().map(|(it, _)| it.id.clone()));
    (0..500).map(|_| [guard(), guard()]).find(|[a, b]| {
        (power(a).as_f64() / power(b).as_f64() - 1.0).abs() <= 0.035
            && (!must_be_like || Threat::of(a).is_like(&Threat::of(b)))
            && ids(a) != ids(b)
    })
}

/// The percentage of pairs whose losses differ by 15 points or more, to an army of so many times their Power.
fn percent_unequal(seed: u64, pairs: usize, times: [f64; 2], must_be_like: bool) -> f64 {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut is_unequal = || {
        let guards = pair(&mut dice, must_be_like)?;
        let (faction, strength) = (*Faction::ALL.choose(&mut dice)?, power(&guards[0]).as_f64());
        let tier = if strength > 20_000.0 { 7 } else { 4 };
        let heroes = [
            (parsed("224 archer, 168 footman, 56 griffin"), 0),
            (recruits(creatures(), faction, 3, 0), 1),
            (recruits(creatures(), faction, tier, 0), 3),
            (recruits(creatures(), faction, tier, 1), 3),
        ];
        let (army, points) = heroes.choose(&mut dice)?;
        let army = scaled(army, strength * dice.random_range(times[0]..=times[1]));
        let gap = |plays| {
            let [a, b] = guards.each_ref().map(|guard| losses(&army, *points, guard, plays));
            (a - b).abs()
        };
        // A few plays settle most pairs, but their noise must not decide a close one.
        Some(gap(30) >= 0.08 && gap(300) >= 0.15)
    };
    let outcomes = std::iter::repeat_with(&mut is_unequal).flatten().take(pairs);
    100.0 * outcomes.filter(|&it| it).count() as f64 / pairs as f64
}

#[test]
fn like_threats_cause_like_losses() {
    let percent = percent_unequal(3, 3000, [2.0, 3.0], true);
    assert!(percent < 1.0, "{percent}");
}

#[test]
#[ignore = "slow"]
fn the_documented_figures() {
    for times in [[2.0, 3.0], [2.0, 2.0], [1.5, 1.5]] {
        let [like, any] =
            [(6000, true), (1000, false)].map(|(pairs, like)| percent_unequal(4, pairs, times, like));
        println!("army of {times:?} times the guard: {like:.2}% of like pairs unequal, {any:.1}% of any");
        assert!(like < any);
    }
    let threat = |it| Threat::of(&scaled(&[(it, 1)], 1e6));
    let partners = |it| creatures().iter().filter(|other| threat(other).is_like(&threat(it))).count() - 1;
    let mut counts = Vec::from_iter(creatures().iter().map(partners));
    counts.sort_unstable();
    let alone = counts.iter().filter(|&&count| count == 0).count();
    println!("partners: median {}, and none for {alone} creatures", counts[counts.len() / 2]);
}

#[test]
fn equal_power_is_not_always_a_like_threat() {
    let [raiders, minotaurs] =
        ["58 grim raiders", "99 minotaur guards"].map(|text| Threat::of(&parsed(text)));
    assert!(!raiders.is_like(&minotaurs) && raiders.figure > 1.2 * minotaurs.figure);
    assert!(raiders.is_like(&raiders) && Threat::of(&[]).is_like(&Threat::of(&[])));
}
