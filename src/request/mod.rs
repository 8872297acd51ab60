//! What a host asks for, before defaults are filled in and anything is checked.

mod fields;
pub(crate) mod kinds;
mod preset;
mod setting;

pub use self::fields::{Request, Setting};
pub(crate) use self::preset::PresetProblem;
use crate::{Error, Fairness, Terrain};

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
        self.parse(setting, text.trim()).map_err(|problem| Error::setting(setting, &problem))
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
        self.or(preset)
    }
}
