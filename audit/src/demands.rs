//! What a map is held to.

use h5rmg_mechanics::settings::{Edition, Fairness, Monsters};
use h5rmg_mechanics::{Map, Settings};

/// What a map is held to beyond being sound, which every map is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Demands {
    /// The generator revision whose promises count. `None`, for a map without a manifest, is the newest.
    pub revision: Option<u32>,
    pub fairness: Fairness,
    /// The map is the same tile for tile when turned. It implies expert fairness.
    pub mirror: bool,
    pub edition: Option<Edition>,
    /// The level's table, a playable opening, and a route to every town that can be forced.
    pub monsters: Option<Monsters>,
    /// Spells, artifacts, heroes and objects, by name.
    pub ban: Vec<String>,
    pub no_instant_travel: bool,
    pub no_necromancy: bool,
    pub no_puppet_master: bool,
    pub no_joiners: bool,
}

impl Default for Demands {
    /// Soundness alone.
    fn default() -> Self {
        Self {
            revision: None,
            fairness: Fairness::None,
            mirror: false,
            edition: None,
            monsters: None,
            ban: Vec::new(),
            no_instant_travel: false,
            no_necromancy: false,
            no_puppet_master: false,
            no_joiners: false,
        }
    }
}

impl Demands {
    /// What the map's manifest promises; without one, soundness alone.
    pub fn of(map: &Map) -> Self {
        let Some(manifest) = &map.manifest else { return Self::default() };
        let settings = &manifest.settings;
        Self {
            revision: Some(manifest.revision),
            fairness: settings.fairness,
            mirror: settings.mirror,
            edition: Some(settings.edition),
            monsters: Some(settings.monsters),
            ban: settings.ban.clone(),
            no_instant_travel: settings.no_instant_travel,
            no_necromancy: settings.no_necromancy,
            no_puppet_master: settings.no_puppet_master,
            no_joiners: settings.no_joiners,
        }
    }

    /// Whether the map is held to a promise that was first made in this revision.
    pub fn has_promises_of(&self, revision: u32) -> bool {
        self.revision.is_none_or(|made_by| made_by >= revision)
    }

    /// The same demands at another level, as the map's revision understands it.
    /// Below expert that drops the mirror too.
    #[must_use]
    pub fn at(self, fairness: Fairness) -> Self {
        Self { fairness, mirror: self.mirror && fairness == Fairness::Expert, ..self }
    }

    pub(crate) fn level(&self) -> Fairness {
        if self.mirror { Fairness::Expert } else { self.fairness }
    }

    /// Settings that carry these bans.
    pub(crate) fn ban_settings(&self, edition: Edition) -> Settings {
        let mut settings = Settings::default();
        settings.edition = edition;
        settings.ban.clone_from(&self.ban);
        settings.no_instant_travel = self.no_instant_travel;
        settings.no_necromancy = self.no_necromancy;
        settings.no_puppet_master = self.no_puppet_master;
        settings.no_joiners = self.no_joiners;
        settings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use h5rmg_mechanics::Manifest;

    #[test]
    fn a_map_is_spared_the_promises_of_later_revisions() {
        let mut map = Map::blank(72);
        assert!(Demands::of(&map).has_promises_of(3));
        map.manifest = Some(Manifest::new(2, 0, Settings::default(), Vec::new()));
        let demands = Demands::of(&map).at(Fairness::Expert);
        assert_eq!([1, 2, 3].map(|revision| demands.has_promises_of(revision)), [true, true, false]);
    }
}
