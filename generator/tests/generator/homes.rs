//! What a player has to do in the first fortnight.

use h5rmg_generator::{Generated, Note};
use h5rmg_mechanics::catalogue::{Category, Resource};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::rules::estimate::forcing_week;
use h5rmg_mechanics::settings::{Monsters, Size};
use h5rmg_mechanics::{Catalogue, Power};

use crate::support::{duels, make, settings, world};

const AN_EARLY_FIGHT: Power = Power(9_000);

#[test]
fn every_player_holds_the_four_rare_mines_after_early_fights() {
    for made in duels() {
        let world = world(&made.map);
        for (player, resource) in world.players.iter().flat_map(|it| Resource::RARE.map(|rare| (it, rare))) {
            let mines = world.board.select(|thing| thing.yields() == Some(resource));
            let hardest = world
                .graph
                .costs_from(&player.homes, |so_far: Power, guard| so_far.max(world.thing(guard).power));
            let cheapest = mines.map(|(id, _)| world.graph.cost_of(id, &hardest)).min();
            assert!(cheapest.is_some_and(|power| power <= AN_EARLY_FIGHT), "{resource}: {cheapest:?}");
        }
    }
}

#[test]
fn every_home_has_chests_banks_and_artifacts() {
    for made in duels() {
        let world = world(&made.map);
        for (category, least) in [(Category::Chest, 7), (Category::Bank, 2), (Category::Artifact, 2)] {
            for player in &world.players {
                let things = world.board.select(|thing| thing.category == category);
                let early = things.filter(|&(id, _)| world.toll(player, id) <= AN_EARLY_FIGHT).count();
                assert!(early >= least, "{early} of {category}");
            }
        }
    }
}

#[test]
fn every_staple_and_nearly_all_other_treasure_finds_room() {
    let is_wasteful = |note: &&Note| {
        matches!(note, Note::TreasureWithoutRoom { percent: 5.. } | Note::StapleWithoutRoom(_))
    };
    let crowds: Vec<Generated> =
        (3..=8).map(|players| make(&settings(players, Size::usual_for(players)), 12)).collect();
    assert_eq!(duels().iter().chain(&crowds).flat_map(|made| &made.notes).find(is_wasteful), None);
}

#[test]
fn the_worst_monsters_leave_fights_for_the_first_two_weeks() {
    let mut settings = settings(2, Size::Small);
    settings.monsters = Monsters::Omfg;
    for seed in 1..=3 {
        let made = make(&settings, seed);
        let world = world(&made.map);
        let by_week = |last: u32| {
            let guards = world.board.select(|thing| thing.category == Category::Monster);
            let at_hand = guards.filter(|&(id, guard)| world.toll(&world.players[0], id) == guard.power);
            let week = |army| forcing_week(army, true, Difficulty::Normal, Catalogue::stock());
            at_hand.filter(|(_, guard)| week(&guard.army).is_some_and(|week| week <= last)).count()
        };
        assert!(by_week(1) >= 1 && by_week(2) >= 3, "seed {seed}: {} and {}", by_week(1), by_week(2));
    }
}

#[test]
fn stronger_monsters_guard_richer_rewards() {
    let worths = [Monsters::Weak, Monsters::Normal, Monsters::VeryStrong, Monsters::Omfg].map(|monsters| {
        let mut settings = settings(2, Size::Small);
        settings.monsters = monsters;
        (1..=3).map(|seed| make(&settings, seed).judgement.census.value).sum::<u64>()
    });
    assert!(worths.is_sorted_by(|a, b| a < b), "{worths:?}");
}
