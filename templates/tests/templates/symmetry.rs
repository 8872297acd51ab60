//! Finding the symmetry of whole maps, in the shapes that players like.

use h5rmg_mechanics::settings::{Fairness, Size};
use h5rmg_output::wording::Worded;
use h5rmg_templates::{PlanError, Template};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::{game, load, native, native_with, plan, refusal, team_game, ways, zone_count};

/// The links of every player, who count from 0.
fn each(players: usize, links: impl Fn(usize) -> String) -> String {
    (0..players).map(links).collect::<Vec<_>>().join(" ")
}

fn star(players: usize) -> String {
    each(players, |p| format!("{}-{}:8", p + 1, players + 1))
}

fn ring(players: usize) -> String {
    each(players, |p| {
        format!("{}-{between}:8 {}-{between}:8", p + 1, (p + 1) % players + 1, between = players + p + 1)
    })
}

/// Teams whose starts share a treasure zone each, round a centre.
fn teams_round_a_centre(teams: usize, size: usize) -> String {
    let players = teams * size;
    let member = |p: usize| {
        let allies = each(p % size, |ally| format!("{}-{}:1", p + 1, p - ally));
        format!("{}-{}:8 {allies}", p + 1, players + p / size + 1)
    };
    format!(
        "{} {}",
        each(players, member),
        each(teams, |team| format!("{}-{}:12", players + team + 1, players + teams + 1))
    )
}

/// Eight players with seven zones each round a centre: far too many automorphisms to list.
fn bushy_star() -> String {
    each(8, |p| format!("{}-57:9 {}", p + 1, each(6, |leaf| format!("{}-{}:3", p + 1, 9 + 6 * p + leaf))))
}

const SPIDER: &str = "1-9:3 1-10:3 1-13:3 2-11:3 2-12:3 2-14:3 3-9:3 3-11:3 3-15:3 4-10:3 4-12:3 4-16:3 5-9:3 5-13:3 \
    5-15:3 6-10:3 6-13:3 6-16:3 7-11:3 7-14:3 7-15:3 8-12:3 8-14:3 8-16:3 9-17:12 10-18:12 11-19:12 12-20:12 13-24:12 \
    14-21:12 15-23:12 16-22:12";

/// The same graph with its zones numbered at random.
fn shuffled(starts: usize, links: &str, seed: u64) -> Template {
    let ends = |link: &str| link.split(['-', ':']).map(|part| part.parse().unwrap()).collect::<Vec<usize>>();
    let links: Vec<Vec<usize>> = links.split_whitespace().map(ends).collect();
    let mut numbers: Vec<usize> =
        (1..=links.iter().map(|link| link[0].max(link[1])).max().unwrap()).collect();
    numbers.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let renumbered = each(links.len(), |n| {
        format!("{}-{}:{}", numbers[links[n][0] - 1], numbers[links[n][1] - 1], links[n][2])
    });
    load(native_with(&renumbered, |zone| numbers[..starts].contains(&zone))).unwrap()
}

#[test]
fn the_symmetry_is_found_whatever_the_numbering() {
    let complete = each(8, |p| each(p, |other| format!("{}-{}:9", p + 1, other + 1)));
    let shapes: [(usize, String, &[usize]); 10] = [
        (4, star(4), &[2, 3, 4]),
        (8, star(8), &[2, 4, 7, 8]),
        (5, ring(5), &[2, 5]),
        (6, ring(6), &[2, 3, 4, 6]),
        (8, ring(8), &[2, 4, 8]),
        (6, teams_round_a_centre(2, 3), &[2, 3, 4, 6]),
        (8, teams_round_a_centre(4, 2), &[2, 4, 8]),
        (8, complete, &[2, 4, 7, 8]),
        (8, bushy_star(), &[2, 4, 7, 8]),
        (8, SPIDER.to_owned(), &[2, 4, 8]),
    ];
    for (starts, links, counts) in shapes {
        for seed in 0..2 {
            let template = shuffled(starts, &links, seed);
            assert_eq!(template.player_counts(), counts, "{links}");
            for &players in counts {
                let plan = plan(&template, &game(players, Size::Impossible));
                assert_eq!(plan.symmetry.order(), players);
                let mut pairs: Vec<[usize; 2]> =
                    ways(&plan).iter().map(|&([a, b], _)| [a.min(b), a.max(b)]).collect();
                pairs.sort_unstable();
                pairs.dedup();
                assert_eq!(pairs.len(), links.split_whitespace().count(), "{players} players on {links}");
            }
        }
    }
}

#[test]
fn neighbours_in_a_ring_get_neighbouring_wedges() {
    let plan = plan(&shuffled(7, &ring(7), 3), &game(7, Size::Large));
    assert!(plan.links.iter().all(|link| [0, 1, 6].contains(&link.step.0)), "{plan:?}");
}

#[test]
fn fewer_players_sit_far_apart_and_leave_neutral_towns() {
    let plan = plan(&load(native(6, &ring(6))).unwrap(), &game(2, Size::Large));
    let homes: Vec<usize> = plan.starts.iter().map(|&start| plan.zone_of(start).0).collect();
    assert_eq!(homes[0].abs_diff(homes[1]), 3);
    assert_eq!(plan.zones.iter().map(|orbit| orbit.towns).sum::<usize>(), 3);
    assert!(
        plan.notes.iter().map(Worded::worded).any(|note| note.starts_with("spare starts became neutral"))
    );
}

#[test]
fn allies_get_the_starts_that_were_drawn_for_a_team() {
    for (teams, size) in [(2, 2), (3, 2), (4, 2), (2, 3), (2, 4)] {
        let template = load(native(teams * size, &teams_round_a_centre(teams, size))).unwrap();
        let plan = plan(&template, &team_game(&vec![size; teams], Size::Huge));
        for allies in plan.starts.chunks(size) {
            assert!(
                allies.iter().all(|&start| plan.zone_of(start).0 / size == plan.zone_of(allies[0]).0 / size)
            );
        }
        crate::support::plan(&template, &team_game(&[1, teams * size - 1], Size::Huge));
    }
}

#[test]
fn a_mirrored_map_only_turns() {
    let mut settings = team_game(&[2, 2], Size::Large);
    settings.mirror = true;
    assert!(!plan(&load(native(4, &teams_round_a_centre(2, 2))).unwrap(), &settings).symmetry.reflects);
    let oblong = load(native(4, "1-2:9 3-4:9 1-5:8 4-5:8 2-6:8 3-6:8")).unwrap();
    assert!(matches!(refusal(&oblong, &settings), PlanError::NoTurn { .. }));
}

#[test]
fn drifted_guards_are_evened_out_and_reported() {
    let duel = load(native(2, "1-3:7 2-4:9 1-2:12")).unwrap();
    assert_eq!(duel.notes()[0].worded(), "evened out twin links `1-3` and `2-4`: guards 7 and 9 became 8");
    let outvoted = load(native(3, "1-4:8 2-4:8 3-4:2")).unwrap();
    assert!(ways(&plan(&outvoted, &game(3, Size::Medium))).iter().all(|&(_, guard)| guard == 8.0));
}

#[test]
fn twins_are_paired_so_that_nothing_needs_evening_out() {
    let template = load(native(2, "1-3:3 1-4:9 2-5:9 2-6:3 1-2:12")).unwrap();
    assert!(
        template.notes().iter().map(Worded::worded).all(|note| !note.contains("evened")),
        "{:?}",
        template.notes()
    );
}

#[test]
fn a_lopsided_shape_is_named_and_plays_only_without_fairness() {
    let template = load(native(2, "1-3:3 2-4:3 1-2:12 4-5:6")).unwrap();
    let mut settings = game(2, Size::Medium);
    let message = refusal(&template, &settings).worded();
    assert!(message.contains("have no twin, but it would be symmetric without zone `5`"), "{message}");
    assert_eq!(template.player_counts(), [0_usize; 0]);

    (settings.fairness, settings.underground) = (Fairness::None, true);
    let plan = plan(&template, &settings);
    assert_eq!(plan.symmetry.order(), 1);
    assert!(zone_count(&plan) > 5);
}

#[test]
fn a_count_without_symmetry_names_those_that_have_one() {
    let message = refusal(&load(native(4, &ring(4))).unwrap(), &game(3, Size::Large)).worded();
    assert!(message.contains("it is fair for 2 or 4 players"), "{message}");
}
