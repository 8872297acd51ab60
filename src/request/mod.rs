//! What a host asks for, before defaults are filled in and anything is checked.

mod preset;
mod setting;
mod values;

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{Bonus, Edition, Faction, Fairness, Monsters, Resources, Size, Terrain};

pub use self::setting::Setting;
pub(crate) use self::values::joined;
use crate::Error;

/// Settings, any of which may be left to its default. [`Setting`] describes each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    pub players: Option<usize>,
    pub size: Option<Size>,
    /// A built-in template's name. For a file, see [`Request::resolve_with`].
    pub template: Option<String>,
    pub fairness: Option<Fairness>,
    pub monsters: Option<Monsters>,
    pub resources: Option<Resources>,
    /// The size of each team, in the order of their seats.
    pub teams: Option<Vec<usize>>,
    /// One a seat. `None` is picked in the lobby.
    pub factions: Option<Vec<Option<Faction>>>,
    pub terrains: Option<Terrains>,
    /// Seats, from 0.
    pub computer: Option<Vec<usize>>,
    pub bonus: Option<Bonus>,
    pub ban: Option<Vec<String>>,
    pub edition: Option<Edition>,
    pub underground: Option<bool>,
    pub mirror: Option<bool>,
    pub no_instant_travel: Option<bool>,
    pub no_necromancy: Option<bool>,
    pub no_puppet_master: Option<bool>,
    pub no_joiners: Option<bool>,
    pub no_minimap: Option<bool>,
}

/// The ground of the players' lands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrains {
    /// That on which each player's faction is at home.
    Native,
    /// One a seat, or none for grass.
    Each(Vec<Terrain>),
}

impl Request {
    /// Sets one setting from the text that its flag takes.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), Error> {
        self.parse(setting, text.trim()).map_err(|problem| Error::Setting { setting, problem })
    }

    fn parse(&mut self, setting: Setting, text: &str) -> values::Parsed<()> {
        match setting {
            Setting::Players => self.players = Some(values::players(text)?),
            Setting::Size => self.size = Some(values::size(text)?),
            Setting::Template => self.template = Some(text.to_owned()),
            Setting::Fairness => self.fairness = Some(values::choice(text)?),
            Setting::Monsters => self.monsters = Some(values::choice(text)?),
            Setting::Resources => self.resources = Some(values::choice(text)?),
            Setting::Teams => self.teams = Some(values::teams(text)?),
            Setting::Factions => self.factions = Some(values::factions(text)?),
            Setting::Terrains => self.terrains = Some(values::terrains(text)?),
            Setting::Computer => self.computer = Some(values::seats(text)?),
            Setting::Bonus => self.bonus = Some(values::choice(text)?),
            Setting::Ban => self.ban = Some(values::items(text).map(str::to_owned).collect()),
            Setting::Edition => self.edition = Some(values::choice(text)?),
            Setting::Underground => self.underground = Some(values::switch(text)?),
            Setting::Mirror => self.mirror = Some(values::switch(text)?),
            Setting::NoInstantTravel => self.no_instant_travel = Some(values::switch(text)?),
            Setting::NoNecromancy => self.no_necromancy = Some(values::switch(text)?),
            Setting::NoPuppetMaster => self.no_puppet_master = Some(values::switch(text)?),
            Setting::NoJoiners => self.no_joiners = Some(values::switch(text)?),
            Setting::NoMinimap => self.no_minimap = Some(values::switch(text)?),
        }
        Ok(())
    }

    /// One setting as the text that [`Request::set`] takes, unless it is left to its default.
    pub fn get(&self, setting: Setting) -> Option<String> {
        let or = |empty: &str, list: String| if list.is_empty() { empty.to_owned() } else { list };
        Some(match setting {
            Setting::Players => self.players?.to_string(),
            Setting::Size => self.size?.to_string(),
            Setting::Template => self.template.clone()?,
            Setting::Fairness => self.fairness?.to_string(),
            Setting::Monsters => self.monsters?.to_string(),
            Setting::Resources => self.resources?.to_string(),
            Setting::Teams => or("none", joined(self.teams.as_ref()?, "v")),
            Setting::Factions => {
                let names = self.factions.as_ref()?.iter().map(|pick| pick.map_or("random", Faction::name));
                or("lobby", joined(names, ","))
            }
            Setting::Terrains => match self.terrains.as_ref()? {
                Terrains::Native => "native".to_owned(),
                Terrains::Each(terrains) => or("grass", joined(terrains, ",")),
            },
            Setting::Computer => {
                or("none", joined(self.computer.as_ref()?.iter().map(|seat| seat.saturating_add(1)), ","))
            }
            Setting::Bonus => self.bonus?.to_string(),
            Setting::Ban => or("none", joined(self.ban.as_ref()?, ",")),
            Setting::Edition => self.edition?.to_string(),
            Setting::Underground => self.underground?.to_string(),
            Setting::Mirror => self.mirror?.to_string(),
            Setting::NoInstantTravel => self.no_instant_travel?.to_string(),
            Setting::NoNecromancy => self.no_necromancy?.to_string(),
            Setting::NoPuppetMaster => self.no_puppet_master?.to_string(),
            Setting::NoJoiners => self.no_joiners?.to_string(),
            Setting::NoMinimap => self.no_minimap?.to_string(),
        })
    }

    /// The settings that are not left to their defaults, as text.
    pub fn entries(&self) -> impl Iterator<Item = (Setting, String)> {
        Setting::ALL.iter().filter_map(|&setting| Some((setting, self.get(setting)?)))
    }

    /// This request laid over a preset. What it implies overrides the preset too: teams imply the number
    /// of players, a mirror implies expert fairness, and less fairness implies no mirror.
    #[must_use]
    pub fn over(self, preset: &Self) -> Self {
        let mut preset = preset.clone();
        if self.teams.as_ref().is_some_and(|teams| !teams.is_empty()) {
            preset.players = None;
        }
        if self.mirror == Some(true) {
            preset.fairness = None;
        }
        if self.fairness.is_some_and(|level| level < Fairness::Expert) {
            preset.mirror = None;
        }
        Self {
            players: self.players.or(preset.players),
            size: self.size.or(preset.size),
            template: self.template.or(preset.template),
            fairness: self.fairness.or(preset.fairness),
            monsters: self.monsters.or(preset.monsters),
            resources: self.resources.or(preset.resources),
            teams: self.teams.or(preset.teams),
            factions: self.factions.or(preset.factions),
            terrains: self.terrains.or(preset.terrains),
            computer: self.computer.or(preset.computer),
            bonus: self.bonus.or(preset.bonus),
            ban: self.ban.or(preset.ban),
            edition: self.edition.or(preset.edition),
            underground: self.underground.or(preset.underground),
            mirror: self.mirror.or(preset.mirror),
            no_instant_travel: self.no_instant_travel.or(preset.no_instant_travel),
            no_necromancy: self.no_necromancy.or(preset.no_necromancy),
            no_puppet_master: self.no_puppet_master.or(preset.no_puppet_master),
            no_joiners: self.no_joiners.or(preset.no_joiners),
            no_minimap: self.no_minimap.or(preset.no_minimap),
        }
    }
}

impl From<&Settings> for Request {
    /// The request that leaves nothing open.
    fn from(settings: &Settings) -> Self {
        let settings = settings.clone();
        Self {
            players: Some(settings.players),
            size: Some(settings.size),
            template: Some(settings.template),
            fairness: Some(settings.fairness),
            monsters: Some(settings.monsters),
            resources: Some(settings.resources),
            teams: Some(settings.teams),
            factions: Some(settings.factions),
            terrains: Some(Terrains::Each(settings.terrains)),
            computer: Some(settings.computer),
            bonus: Some(settings.bonus),
            ban: Some(settings.ban),
            edition: Some(settings.edition),
            underground: Some(settings.underground),
            mirror: Some(settings.mirror),
            no_instant_travel: Some(settings.no_instant_travel),
            no_necromancy: Some(settings.no_necromancy),
            no_puppet_master: Some(settings.no_puppet_master),
            no_joiners: Some(settings.no_joiners),
            no_minimap: Some(settings.no_minimap),
        }
    }
}
