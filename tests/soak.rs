//! Random combinations of all settings and templates. Each must end in an archive that passes `check`, or
//! in a refusal of the settings. `H5RMG_SOAK` sets how many are tried, and `H5RMG_SOAK_WATER` gives
//! them all water.

use std::sync::atomic::{AtomicUsize, Ordering};

use h5rmg::{Error, Request, Setting};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const USUAL_CASES: usize = 60;

const TEAMS: [&str; 14] = [
    "2v2", "3v3", "4v4", "2v2v2", "2v2v2v2", "1v2", "1v3", "2v3", "2v4", "3v4", "1v7", "3v5", "1v1v2",
    "2v2v3",
];
/// Small maps are the hard ones, and the quick ones.
const SIZES: [&str; 16] = [
    "72", "96", "96", "96", "136", "136", "136", "136", "136", "176", "176", "176", "176", "216", "256",
    "320",
];
const TOO_SMALL_FOR_MOST_SEAS: usize = 4;
const BANS: [&str; 8] = [
    "Town Portal",
    "chest",
    "gold mine",
    "Dragon Utopia,Armageddon",
    "gem pond,wood pile",
    "dwelling_random_2",
    "Sword of Might,tavern",
    "monolith_two_way",
];

struct Draws(TestRng);

impl Draws {
    fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    fn pick(&mut self, choices: &[impl ToString]) -> String {
        choices[self.below(choices.len())].to_string()
    }

    fn each(&mut self, players: usize, choices: &[impl ToString]) -> String {
        (0..players).map(|_| self.pick(choices)).collect::<Vec<_>>().join(",")
    }
}

fn is_all_at_sea() -> bool {
    std::env::var_os("H5RMG_SOAK_WATER").is_some()
}

/// The settings of one case, as a host would type them.
fn case(number: usize, templates: &[String]) -> Vec<(Setting, String)> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&(number as u64).to_le_bytes());
    let mut draws = Draws(TestRng::from_seed(RngAlgorithm::ChaCha, &key));
    let mut settings = Vec::new();
    let mut players = 2 + draws.below(7);
    if draws.one_in(4) {
        let teams = draws.pick(&TEAMS);
        players = teams.split('v').filter_map(|size| size.parse::<usize>().ok()).sum();
        settings.push((Setting::Teams, teams));
    }
    settings.push((Setting::Players, players.to_string()));
    if [2, 4].contains(&players) && draws.one_in(5) {
        settings.push((Setting::Mirror, "true".to_owned()));
    } else {
        settings.push((Setting::Fairness, draws.pick(h5rmg::Fairness::ALL)));
    }
    let edition = if draws.one_in(3) { draws.pick(h5rmg::Edition::ALL) } else { "toe".to_owned() };
    let (factions, terrains) = match edition.as_str() {
        "base" | "hof" => (&h5rmg::Faction::ALL[..6], &h5rmg::Terrain::ALL[..3]),
        _ => (h5rmg::Faction::ALL, h5rmg::Terrain::ALL),
    };
    settings.push((Setting::Edition, edition));
    settings.push((Setting::Monsters, draws.pick(h5rmg::Monsters::ALL)));
    settings.push((Setting::Resources, draws.pick(h5rmg::Resources::ALL)));
    let optional = [
        (Setting::Template, draws.pick(templates), 2),
        (Setting::Factions, draws.each(players, factions), 4),
        (Setting::Terrains, draws.each(players, terrains), 4),
        (Setting::Computer, players.to_string(), 8),
        (Setting::Bonus, draws.pick(h5rmg::Bonus::ALL), 8),
        (Setting::Ban, draws.pick(&BANS), 6),
        (Setting::Water, draws.pick(&h5rmg::Water::ALL[1..]), if is_all_at_sea() { 1 } else { 4 }),
    ];
    settings.extend(
        optional.into_iter().filter(|it| draws.one_in(it.2)).map(|(setting, text, _)| (setting, text)),
    );
    if !draws.one_in(3) {
        let sizes = &SIZES[if is_all_at_sea() { TOO_SMALL_FOR_MOST_SEAS } else { 0 }..];
        settings.push((Setting::Size, draws.pick(sizes)));
    }
    let switches = [
        Setting::Underground,
        Setting::NoInstantTravel,
        Setting::NoNecromancy,
        Setting::NoPuppetMaster,
        Setting::NoJoiners,
        Setting::NoMinimap,
        Setting::TearOfAsha,
    ];
    settings
        .extend(switches.into_iter().filter(|_| draws.one_in(5)).map(|switch| (switch, "true".to_owned())));
    settings
}

/// The attempts that the map took; none if the settings are refused.
fn attempts(settings: &[(Setting, String)], seed: u64) -> Result<Option<usize>, String> {
    let mut request = Request::default();
    for (setting, text) in settings {
        request.set(*setting, text).map_err(|error| error.to_string())?;
    }
    let made = match request.resolve().and_then(|recipe| recipe.make(seed, None)) {
        Err(Error::Setting { .. }) => return Ok(None),
        made => made.map_err(|error| error.to_string())?,
    };
    let checked = h5rmg::check(&made.bytes, &Request::default()).map_err(|error| error.to_string())?;
    checked
        .verdict()
        .first_failure()
        .map_or(Ok(Some(made.attempts)), |why| Err(format!("the archive fails: {why}")))
}

#[test]
fn any_settings_give_a_sound_map_or_a_refusal() {
    let cases = std::env::var("H5RMG_SOAK").map_or(USUAL_CASES, |text| text.parse().unwrap());
    let templates: Vec<String> = h5rmg_templates::library().iter().map(|it| it.name().to_owned()).collect();
    let [next, maps, all_attempts, most_attempts, failures] = [0; 5].map(AtomicUsize::new);
    let work = || {
        for number in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < cases)
        {
            let settings = case(number, &templates);
            let outcome = std::panic::catch_unwind(|| attempts(&settings, number as u64));
            match outcome.unwrap_or_else(|_| Err("a panic".to_owned())) {
                Ok(None) => {}
                Ok(Some(attempts)) => {
                    maps.fetch_add(1, Ordering::Relaxed);
                    all_attempts.fetch_add(attempts, Ordering::Relaxed);
                    most_attempts.fetch_max(attempts, Ordering::Relaxed);
                }
                Err(why) => {
                    let flags: Vec<String> =
                        settings.iter().map(|(name, text)| format!("--{name}='{text}'")).collect();
                    eprintln!("h5rmg generate {} --seed {number}: {why}", flags.join(" "));
                    failures.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));

    let [maps, all_attempts, most_attempts, failures] =
        [maps, all_attempts, most_attempts, failures].map(AtomicUsize::into_inner);
    let (mean, refusals) = (all_attempts as f64 / maps as f64, cases - maps - failures);
    eprintln!(
        "{maps} maps ({mean:.2} attempts each, at most {most_attempts}), {refusals} refusals, {failures} failures"
    );
    assert_eq!(failures, 0);
    assert!(maps > cases / 2, "too many cases were refused to prove anything");
}
