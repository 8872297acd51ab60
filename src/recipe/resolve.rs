//! Fills in a request's defaults, and refuses what cannot be made.
//!
//! Requests that mean the same come out as equal settings, so they give the same bytes and the same code.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{
    Faction, Fairness, Handicap, MAX_PLAYERS, MIN_PLAYERS, SettingProblem, Size, Terrain, Water,
};

use crate::{Error, Request, Setting, Terrains};

/// The settings, as far as they do not hang on the template. `usual_players` is the template's count.
///
/// Only settings that hang on each other are named here. The rest are taken as they are.
pub(super) fn settings(request: &Request, usual_players: usize) -> Result<Settings, Error> {
    let blame = |setting| move |problem: SettingProblem| Error::setting(setting, &problem);
    let mut settings = request.taken_literally();
    if settings.teams.is_empty() {
        settings.players =
            players(request.players.unwrap_or(usual_players)).map_err(blame(Setting::Players))?;
    } else {
        settings.players = seated(&settings.teams, request.players).map_err(blame(Setting::Teams))?;
    }
    if settings.teams.len() == settings.players {
        settings.teams.clear();
    }
    settings.size = size(request, &settings).map_err(blame(Setting::Size))?;
    if settings.mirror {
        settings.fairness = mirror_fairness(request, &settings).map_err(blame(Setting::Mirror))?;
    }
    settings.factions = factions(&settings).map_err(blame(Setting::Factions))?;
    settings.terrains = terrains(request, &settings).map_err(blame(Setting::Terrains))?;
    settings.computer = computer(&settings).map_err(blame(Setting::Computer))?;
    if settings.handicap != Handicap::None && settings.computer.is_empty() {
        let problem = SettingProblem::HandicapWithoutComputer { handicap: settings.handicap };
        return Err(blame(Setting::Handicap)(problem));
    }
    settings.bonus = request.bonus.unwrap_or(settings.usual_bonus());
    Ok(settings)
}

fn players(players: usize) -> Result<usize, SettingProblem> {
    let is_possible = (MIN_PLAYERS..=MAX_PLAYERS).contains(&players);
    if is_possible { Ok(players) } else { Err(SettingProblem::PlayersOutOfRange { players }) }
}

fn seated(teams: &[usize], asked_players: Option<usize>) -> Result<usize, SettingProblem> {
    let (seated, teams) = (teams.iter().copied().fold(0, usize::saturating_add), teams.to_vec());
    if teams.len() < 2 || teams.contains(&0) {
        Err(SettingProblem::NoOpponents { teams })
    } else if seated > MAX_PLAYERS {
        Err(SettingProblem::TeamsTooLarge { teams, seated })
    } else if let Some(players) = asked_players.filter(|&players| players != seated) {
        Err(SettingProblem::TeamsAgainstPlayers { teams, seated, players })
    } else {
        Ok(seated)
    }
}

fn size(request: &Request, settings: &Settings) -> Result<Size, SettingProblem> {
    let &Settings { players, water, .. } = settings;
    let size = request.size.unwrap_or(Size::usual_with(players, water));
    let smallest = Size::smallest_with(players, water);
    if size >= smallest {
        Ok(size)
    } else if water == Water::None {
        Err(SettingProblem::SizeTooSmall { size, players, smallest })
    } else {
        Err(SettingProblem::SizeTooSmallForWater { size, players, water, smallest })
    }
}

fn mirror_fairness(request: &Request, settings: &Settings) -> Result<Fairness, SettingProblem> {
    let level = request.fairness.unwrap_or(Fairness::Expert);
    if !matches!(settings.players, 2 | 4) {
        Err(SettingProblem::MirrorPlayers { players: settings.players })
    } else if settings.teams.windows(2).any(|pair| pair[0] != pair[1]) {
        Err(SettingProblem::MirrorTeams { teams: settings.teams.clone() })
    } else if level != Fairness::Expert {
        Err(SettingProblem::MirrorFairness { level })
    } else {
        Ok(level)
    }
}

fn factions(settings: &Settings) -> Result<Vec<Option<Faction>>, SettingProblem> {
    let &Settings { edition, players, ref factions, .. } = settings;
    if let Some(&faction) = factions.iter().flatten().find(|faction| faction.edition() > edition) {
        return Err(SettingProblem::FactionNotInEdition { faction, edition });
    }
    one_a_player(factions, players).ok_or(SettingProblem::FactionCount { listed: factions.len(), players })
}

fn terrains(request: &Request, settings: &Settings) -> Result<Vec<Terrain>, SettingProblem> {
    let &Settings { edition, players, .. } = settings;
    let native = |seat| settings.faction_of(seat).map(Faction::native_terrain).unwrap_or_default();
    let terrains = match request.terrains {
        Some(Terrains::Native) => (0..players).map(native).collect(),
        Some(Terrains::Each(_)) | None => settings.terrains.clone(),
    };
    if let Some(&terrain) = terrains.iter().find(|terrain| terrain.edition() > edition) {
        return Err(SettingProblem::TerrainNotInEdition { terrain, edition });
    }
    one_a_player(&terrains, players).ok_or(SettingProblem::TerrainCount { listed: terrains.len(), players })
}

/// `None` if the list has another length. One that says nothing but the default comes back empty.
fn one_a_player<T: Clone + Default + PartialEq>(list: &[T], players: usize) -> Option<Vec<T>> {
    let says_nothing = list.iter().all(|item| *item == T::default());
    (list.is_empty() || list.len() == players).then(|| if says_nothing { Vec::new() } else { list.to_vec() })
}

fn computer(settings: &Settings) -> Result<Vec<usize>, SettingProblem> {
    let (mut seats, players) = (settings.computer.clone(), settings.players);
    seats.sort_unstable();
    seats.dedup();
    match seats.last() {
        Some(&seat) if seat >= players => Err(SettingProblem::ComputerBeyondSeats { seat, players }),
        _ if seats.len() == players => Err(SettingProblem::OnlyComputers),
        _ => Ok(seats),
    }
}
