//! Random settings.

use h5rmg::Setting;

use crate::draws::Draws;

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

fn is_all_at_sea() -> bool {
    std::env::var_os("H5RMG_SOAK_WATER").is_some()
}

/// The settings of one case, as a host would type them. Without `templates`, it names none.
pub fn settings(draws: &mut Draws, templates: &[String]) -> Vec<(Setting, String)> {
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
    if !templates.is_empty() && draws.one_in(2) {
        settings.push((Setting::Template, draws.pick(templates)));
    }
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
