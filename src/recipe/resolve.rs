//! Fills in a request's defaults, and refuses what cannot be made.
//!
//! Requests that mean the same come out as equal settings, so they give the same bytes and the same code.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{Bonus, Edition, Faction, Fairness, MAX_PLAYERS, MIN_PLAYERS, Size, Terrain};

use crate::request::joined;
use crate::{Error, Request, Setting, Terrains};

/// The settings, as far as they do not hang on the template. `usual_players` is the template's count.
pub(super) fn settings(request: &Request, usual_players: usize) -> Result<Settings, Error> {
    let mut settings = Settings::default();
    settings.edition = request.edition.unwrap_or_default();
    (settings.players, settings.teams) = players_and_teams(request, usual_players)?;
    settings.size = size(request, settings.players)?;
    settings.mirror = request.mirror.unwrap_or_default();
    settings.fairness = fairness(request, &settings)?;
    settings.monsters = request.monsters.unwrap_or_default();
    settings.resources = request.resources.unwrap_or_default();
    settings.factions = factions(request, &settings)?;
    settings.terrains = terrains(request, &settings)?;
    settings.computer = computer(request, settings.players)?;
    settings.bonus = request.bonus.unwrap_or(usual_bonus(settings.fairness));
    settings.ban = request.ban.clone().unwrap_or_default();
    settings.underground = request.underground.unwrap_or_default();
    settings.no_instant_travel = request.no_instant_travel.unwrap_or_default();
    settings.no_necromancy = request.no_necromancy.unwrap_or_default();
    settings.no_puppet_master = request.no_puppet_master.unwrap_or_default();
    settings.no_joiners = request.no_joiners.unwrap_or_default();
    settings.no_minimap = request.no_minimap.unwrap_or_default();
    Ok(settings)
}

pub(super) fn usual_bonus(fairness: Fairness) -> Bonus {
    if fairness == Fairness::Expert { Bonus::Gold } else { Bonus::Lobby }
}

fn refuse<T>(setting: Setting, problem: String) -> Result<T, Error> {
    Err(Error::Setting { setting, problem })
}

fn players_and_teams(request: &Request, usual_players: usize) -> Result<(usize, Vec<usize>), Error> {
    let teams = request.teams.as_deref().unwrap_or_default();
    if teams.is_empty() {
        let players = request.players.unwrap_or(usual_players);
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            let problem = format!("a map has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}");
            return refuse(Setting::Players, problem);
        }
        return Ok((players, Vec::new()));
    }
    let seated = teams.iter().copied().fold(0, usize::saturating_add);
    let problem = match request.players {
        _ if teams.len() < 2 || teams.contains(&0) => {
            "are not two or more teams with a player each".to_owned()
        }
        _ if seated > MAX_PLAYERS => format!("seat {seated} players, and a map has at most {MAX_PLAYERS}"),
        Some(players) if players != seated => format!("seat {seated} players, not {players}"),
        _ if seated == teams.len() => return Ok((seated, Vec::new())),
        _ => return Ok((seated, teams.to_vec())),
    };
    refuse(Setting::Teams, format!("the teams {} {problem}", joined(teams, "v")))
}

fn size(request: &Request, players: usize) -> Result<Size, Error> {
    let (size, smallest) = (request.size.unwrap_or(Size::usual_for(players)), Size::smallest_for(players));
    if size < smallest {
        let problem =
            format!("size {size} is too small for {players} players; the smallest that works is {smallest}");
        return refuse(Setting::Size, problem);
    }
    Ok(size)
}

fn fairness(request: &Request, settings: &Settings) -> Result<Fairness, Error> {
    if !settings.mirror {
        return Ok(request.fairness.unwrap_or_default());
    }
    let level = request.fairness.unwrap_or(Fairness::Expert);
    let problem = if !matches!(settings.players, 2 | 4) {
        format!(
            "a mirror map has 2 or 4 players, not {}, because the grid turns exactly only by halves and \
             quarters; expert fairness comes nearest",
            settings.players
        )
    } else if settings.teams.windows(2).any(|pair| pair[0] != pair[1]) {
        format!("a mirror map needs teams of one size, not {}", joined(&settings.teams, "v"))
    } else if level != Fairness::Expert {
        format!("a mirror map has expert fairness, not {level}")
    } else {
        return Ok(level);
    };
    refuse(Setting::Mirror, problem)
}

fn factions(request: &Request, settings: &Settings) -> Result<Vec<Option<Faction>>, Error> {
    let factions = request.factions.clone().unwrap_or_default();
    for &faction in factions.iter().flatten() {
        in_edition(Setting::Factions, faction.name(), faction.edition(), settings.edition)?;
    }
    one_a_player(Setting::Factions, factions, settings.players)
}

fn terrains(request: &Request, settings: &Settings) -> Result<Vec<Terrain>, Error> {
    let native = |seat| settings.faction_of(seat).map(Faction::native_terrain).unwrap_or_default();
    let terrains = match &request.terrains {
        None => Vec::new(),
        Some(Terrains::Native) => (0..settings.players).map(native).collect(),
        Some(Terrains::Each(terrains)) => terrains.clone(),
    };
    for &terrain in &terrains {
        in_edition(Setting::Terrains, terrain.name(), terrain.edition(), settings.edition)?;
    }
    one_a_player(Setting::Terrains, terrains, settings.players)
}

fn in_edition(setting: Setting, name: &str, first: Edition, edition: Edition) -> Result<(), Error> {
    if first <= edition {
        return Ok(());
    }
    let expansion = if first == Edition::Hof { "Hammers of Fate" } else { "Tribes of the East" };
    let parts = if setting == Setting::Terrains { "textures, road and scenery" } else { "town and heroes" };
    refuse(
        setting,
        format!("the edition {edition} has no {name}: its {parts} came with {expansion} ({first})"),
    )
}

/// A list that says nothing but the default comes back empty.
fn one_a_player<T: Default + PartialEq>(
    setting: Setting,
    list: Vec<T>,
    players: usize,
) -> Result<Vec<T>, Error> {
    if !list.is_empty() && list.len() != players {
        let problem =
            format!("{players} players need {players} {setting}, one each, but the list has {}", list.len());
        return refuse(setting, problem);
    }
    Ok(if list.iter().all(|item| *item == T::default()) { Vec::new() } else { list })
}

fn computer(request: &Request, players: usize) -> Result<Vec<usize>, Error> {
    let mut seats = request.computer.clone().unwrap_or_default();
    seats.sort_unstable();
    seats.dedup();
    let problem = match seats.last() {
        Some(&seat) if seat >= players => {
            format!("the computer cannot take seat {}: there are {players} players", seat.saturating_add(1))
        }
        _ if seats.len() == players => {
            "the computer cannot take every seat; leave one for a person".to_owned()
        }
        _ => return Ok(seats),
    };
    refuse(Setting::Computer, problem)
}
