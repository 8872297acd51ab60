use super::battle::{self, HeroStats};
use super::damage::Blow;
use super::estimate::{Yardstick, forcing_week, most_forced_by};
use super::movement::{Step, daily_points};
use super::*;
use crate::Catalogue;
use crate::map::{Courage, Mood};
use crate::settings::{Edition, Faction, Terrain};

const HEROIC: Difficulty = Difficulty::Heroic;

fn stock() -> &'static Catalogue {
    Catalogue::stock()
}

fn stacks(text: &str) -> Vec<(&'static Creature, u64)> {
    army::parse(text, stock()).unwrap()
}

#[test]
fn products_fall_short_as_in_the_game() {
    assert_eq!(stack::count_after(100, HEROIC, 0), 139);
    assert_eq!(Blow { count: 1000, roll: 1.0, lead: 2, halvings: 0, luck: 1.0 }.damage(), 1099);
}

#[test]
fn a_single_creature_grows_too_and_no_growth_overflows() {
    assert_eq!([6, 7].map(|weeks| stack::count_after(1, HEROIC, weeks)), [1, 2]);
    assert_eq!(stack::count_after(u64::MAX, HEROIC, u32::MAX), u64::MAX / 100);
}

#[test]
fn the_ceiling_is_kept_and_nearly_reached() {
    assert_eq!(stack::most_under_ceiling(false, stock()), 1_785_714);
    let most = stack::most_under_ceiling(true, stock());
    let peak = stack::count_after(most, HEROIC, stack::LONGEST_GAME_WEEKS);
    assert!((stack::CEILING - 1000..=stack::CEILING).contains(&peak), "{peak}");
    assert_eq!([most, most + 1].map(|count| stack::passes_ceiling(count, true, stock())), [false, true]);
}

#[test]
fn a_price_overflows_after_difficulty_and_growth() {
    let overflows = |text, grows| stack::price_can_overflow(&stacks(text), grows, stock());
    assert!(!overflows("138,000 black dragons", false) && overflows("139,000 black dragons", false));
    assert!(!overflows("600 black dragons", true) && overflows("620 black dragons", true));
}

#[test]
fn only_the_milder_moods_can_be_bought_by_anybody() {
    let bought = Mood::ALL.iter().map(|&mood| join::weak_diplomat_can_buy(mood, Courage::CanFleeJoin));
    assert!(bought.eq([true, true, false, false]));
    assert!(!join::weak_diplomat_can_buy(Mood::Friendly, Courage::AlwaysFight));
}

#[test]
fn the_best_chance_counts_only_the_bonuses_that_can_apply() {
    let best = |text, edition| join::best_chance(&stacks(text), Mood::Wild, Courage::CanFleeJoin, edition);
    assert_eq!(best("9 archers", Edition::Toe), 0.55);
    assert_eq!(best("9 archers", Edition::Base), 0.45);
    assert_eq!(best("9 marksmen", Edition::Toe), 0.5);
    assert_eq!(best("9 marksmen, 9 imps", Edition::Toe), 0.22);
    assert_eq!(best("9 wolves", Edition::Toe), 0.2);
}

#[test]
fn foreign_ground_costs_more_and_roads_less() {
    let home = Step {
        terrain: Terrain::Snow,
        road: false,
        diagonal: true,
        faction: Faction::Fortress,
        pathfinding: false,
    };
    let steps = [home, Step { faction: Faction::Haven, ..home }, Step { road: true, ..home }];
    assert_eq!(steps.map(|step| step.cost(daily_points(0, false, false)).0), [141, 212, 106]);
}

#[test]
fn a_larger_guard_never_falls_sooner() {
    for creature in stock().creatures().iter().step_by(5) {
        for (grows, escort) in [(false, vec![]), (true, vec![]), (true, stacks("10 hunters"))] {
            let week = |count| {
                let guard = [&escort[..], &[(creature, count)]].concat();
                forcing_week(&guard, grows, HEROIC, stock()).unwrap_or(u32::MAX)
            };
            let weeks: Vec<u32> = (1..100_u64).map(|n| n + n.pow(4) / 200).map(week).collect();
            assert!(weeks.is_sorted() && weeks[0] < 9 && weeks[98] == u32::MAX, "{}", creature.name);
        }
    }
}

#[test]
fn no_guard_is_forced_at_once_and_an_endless_one_never() {
    let imp = stacks("1 imp")[0].0;
    assert_eq!(forcing_week(&[], true, HEROIC, stock()), Some(1));
    assert_eq!(forcing_week(&[(imp, u64::MAX)], true, HEROIC, stock()), None);
}

#[test]
fn the_most_forced_is_the_last_count_that_falls_in_time() {
    let (hydra, _) = stacks("1 hydra")[0];
    for grows in [false, true] {
        let most = most_forced_by(9, hydra, grows, HEROIC, stock());
        let week = |count| forcing_week(&[(hydra, count)], grows, HEROIC, stock());
        assert_eq!([most, most + 1].map(week), [Some(9), Some(10)]);
    }
}

/// Holds the closed formula against battles played turn by turn. docs/rules.md quotes what it prints.
#[test]
fn what_the_estimate_forces_is_beaten_in_played_battles() {
    for week in [4, 16] {
        let player = Yardstick::in_week(week, stock());
        let points = player.hero_points as u16;
        let hero = HeroStats { attack: points, defence: points };
        let (mut losses, mut least_won, mut written) = (Vec::new(), 1_f64, Vec::new());
        for creature in stock().creatures() {
            let count = most_forced_by(week, creature, false, HEROIC, stock());
            let guard = [(creature, stack::count_after(count, HEROIC, 0))];
            let played = battle::forecast(&player.army, hero, &guard, 20);
            let lost =
                player.army.iter().zip(played.army_losses).map(|((it, _), lost)| it.power.as_f64() * lost);
            losses.push(lost.sum::<f64>() / power(&player.army).as_f64());
            least_won = least_won.min(played.won);
            written.push(creature.power * count);
        }
        losses.sort_by(f64::total_cmp);
        written.sort_unstable();
        let (median, worst) = (losses[losses.len() / 2], losses[losses.len() - 1]);
        println!(
            "week {week}: won at least {least_won}; lost {median:.2} at the median, {worst:.2} at worst"
        );
        println!("  frozen Power: least {}, median {}", written[0], written[written.len() / 2]);
        assert!(least_won >= 0.95 && (0.2..0.5).contains(&median));
    }
}

#[test]
fn stacks_grow_faster_under_the_mod() {
    // 2,500,000 over 1.3 times 1.14 to the 52nd.
    assert_eq!(stack::most_under_ceiling(true, Catalogue::of(Edition::Mmh55)), 2113);
}
