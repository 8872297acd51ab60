//! What a host's bans and edition keep out of a map. The generator obeys it and the audit checks it.
//!
//! ```
//! use h5rmg_mechanics::{Catalogue, Settings, bans::Bans};
//!
//! let mut settings = Settings::default();
//! settings.ban.push("town portal".to_owned());
//! let bans = Bans::new(&settings, Catalogue::stock())?;
//! assert!(bans.banned_spells().eq(["SPELL_TOWN_PORTAL"]));
//! assert!(bans.banned_artifacts().any(|id| id == "SCROLL_OF_SPELL_X"));
//! # Ok::<(), h5rmg_mechanics::bans::BanError>(())
//! ```

mod advice;
mod error;
mod kinds;
mod listing;
mod loopholes;
mod script;
mod target;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use self::advice::{BanWarning, HouseRule, ModLeak};
pub use self::error::{AllowList, BanError, Need};
pub use self::kinds::{BanSwitch, Kind};
pub use self::listing::{Listed, listing};
use self::loopholes::Banned;
use self::target::Target;
use crate::catalogue::{Artifact, Creature, Hero, ObjectKind, Spell, SpellRole, Trait};
use crate::script::{ModSettings, Script};
use crate::settings::{Edition, Faction};
use crate::{Catalogue, Settings};

/// Up to this generator revision, a ban on a random artifact left the artifacts of its class allowed.
const LAST_REVISION_WITHOUT_KINDS: u32 = 1;
/// Up to this one, the script for MMH5.5 set nothing.
const LAST_REVISION_WITHOUT_MOD_SETTINGS: u32 = 1;

/// Every ban of some settings, with the loopholes closed.
#[derive(Clone, Debug)]
pub struct Bans {
    edition: Edition,
    banned: Banned,
    spell_list: Vec<String>,
    artifact_list: Vec<String>,
    hero_list: Vec<String>,
    mod_settings: Option<ModSettings>,
    no_joiners: bool,
    house_rules: Vec<HouseRule>,
    warnings: Vec<BanWarning>,
}

impl Bans {
    pub fn new(settings: &Settings, catalogue: &Catalogue) -> Result<Self, BanError> {
        Self::of_revision(u32::MAX, settings, catalogue)
    }

    /// The bans as this revision of the generator read them, to hold its maps to what it promised.
    pub fn of_revision(revision: u32, settings: &Settings, catalogue: &Catalogue) -> Result<Self, BanError> {
        let edition = settings.edition;
        let mut targets = Vec::new();
        for name in &settings.ban {
            targets.extend(Target::named(name, catalogue)?);
        }
        if revision > LAST_REVISION_WITHOUT_KINDS {
            targets = targets.into_iter().map(Target::widened).collect();
        }
        let (targets, absent): (Vec<Target>, Vec<Target>) =
            targets.into_iter().partition(|it| it.is_in(edition));
        targets.iter().try_for_each(|target| target.check_dispensable(settings))?;

        let banned = Banned::new(settings, &targets, catalogue);
        let spells = catalogue.spells().iter().map(|row| (row.id.as_str(), row.edition <= edition));
        let artifacts = catalogue.artifacts().iter().map(|row| (row.id.as_str(), row.edition <= edition));
        let heroes = catalogue.heroes().iter().map(|row| (row.href.as_str(), row.is_in(edition)));
        let mod_settings = (edition == Edition::Mmh55).then(|| {
            let says_nothing = revision <= LAST_REVISION_WITHOUT_MOD_SETTINGS;
            if says_nothing { ModSettings::default() } else { script::settings(&banned, catalogue) }
        });
        let mut bans = Self {
            edition,
            spell_list: allow_list(AllowList::Spells, spells, &banned.spells)?,
            artifact_list: allow_list(AllowList::Artifacts, artifacts, &banned.artifacts)?,
            hero_list: allow_list(AllowList::Heroes, heroes, &banned.heroes)?,
            mod_settings,
            banned,
            no_joiners: settings.no_joiners,
            house_rules: advice::house_rules(settings, &targets),
            warnings: Vec::new(),
        };
        bans.warnings = advice::warnings(&bans, settings, &targets, &absent, catalogue);
        Ok(bans)
    }

    /// Whether the edition has it and no ban keeps it out. The same goes for the other `allows_*`.
    pub fn allows_object(&self, object: &ObjectKind) -> bool {
        object.edition <= self.edition && !object.has(Trait::Repurposed) && !self.bans_object(object)
    }

    pub fn bans_object(&self, object: &ObjectKind) -> bool {
        self.banned.objects.contains(&object.id)
    }

    pub fn bans_spell(&self, role: SpellRole, catalogue: &Catalogue) -> bool {
        self.banned.has_spell(role, catalogue)
    }

    pub fn allows_artifact(&self, artifact: &Artifact) -> bool {
        artifact.edition <= self.edition && !self.banned.artifacts.contains(&artifact.id)
    }

    pub fn allows_spell(&self, spell: &Spell) -> bool {
        spell.edition <= self.edition && !self.banned.spells.contains(&spell.id)
    }

    pub fn allows_hero(&self, hero: &Hero) -> bool {
        hero.is_in(self.edition) && !self.banned.heroes.contains(&hero.href)
    }

    pub fn allows_creature(&self, creature: &Creature) -> bool {
        creature.edition <= self.edition && creature.id_since.is_none_or(|since| since <= self.edition)
    }

    /// Whether a shrine of this level may roll its own spell. If not, it must name an allowed one.
    pub fn allows_random_spell(&self, level: u8) -> bool {
        !self.banned.spell_levels.contains(&level)
    }

    /// The ids that a map's own list must leave out. What the edition merely lacks is not among them.
    pub fn banned_spells(&self) -> impl Iterator<Item = &str> {
        self.banned.spells.iter().map(String::as_str)
    }

    /// Ids, as for [`Self::banned_spells`].
    pub fn banned_artifacts(&self) -> impl Iterator<Item = &str> {
        self.banned.artifacts.iter().map(String::as_str)
    }

    /// Hrefs, as for [`Self::banned_spells`].
    pub fn banned_heroes(&self) -> impl Iterator<Item = &str> {
        self.banned.heroes.iter().map(String::as_str)
    }

    /// The map's list of allowed spells: empty, which allows all, unless one is banned.
    pub fn spell_list(&self) -> Vec<String> {
        self.spell_list.clone()
    }

    pub fn artifact_list(&self) -> Vec<String> {
        self.artifact_list.clone()
    }

    pub fn hero_list(&self) -> Vec<String> {
        self.hero_list.clone()
    }

    /// What the map must tell MMH5.5, if that is its edition.
    pub fn mod_settings(&self) -> Option<&ModSettings> {
        self.mod_settings.as_ref()
    }

    pub fn script(&self) -> Script {
        self.mod_settings.clone().map_or(Script::None, Script::Settings)
    }

    /// The factions that random towns and taverns must leave out. Empty before Tribes of the East, whose
    /// files have no place for them.
    pub fn banned_factions(&self) -> Vec<Faction> {
        self.banned.factions.iter().copied().filter(|_| self.edition >= Edition::Toe).collect()
    }

    /// Whether every monster must be one that always fights.
    pub fn bans_joiners(&self) -> bool {
        self.no_joiners
    }

    /// A creature's week scatters new stacks, which could join.
    pub fn blocks_creature_weeks(&self) -> bool {
        self.no_joiners
    }

    /// The rules that are on, for the players.
    pub fn house_rules(&self) -> &[HouseRule] {
        &self.house_rules
    }

    /// What the host may not expect of these bans.
    pub fn warnings(&self) -> &[BanWarning] {
        &self.warnings
    }
}

/// The one spelling of each thing that `given` bans.
pub fn canonical(given: &str, catalogue: &Catalogue) -> Result<Vec<String>, BanError> {
    let mut names =
        Vec::from_iter(Target::named(given, catalogue)?.into_iter().map(|it| it.canonical_name().to_owned()));
    names.dedup();
    Ok(names)
}

/// The [`canonical`] name of everything that can be named in a ban.
pub fn names(catalogue: &Catalogue) -> Vec<String> {
    Target::all(catalogue).map(|it| it.canonical_name().to_owned()).collect()
}

/// `all` tells of each key whether the edition has it.
fn allow_list<'a>(
    which: AllowList,
    all: impl Iterator<Item = (&'a str, bool)>,
    banned: &BTreeSet<String>,
) -> Result<Vec<String>, BanError> {
    if banned.is_empty() {
        return Ok(Vec::new());
    }
    let allowed = all.filter(|&(key, exists)| exists && !banned.contains(key));
    let list: Vec<String> = allowed.map(|(key, _)| key.to_owned()).collect();
    if list.is_empty() { Err(BanError::Everything(which)) } else { Ok(list) }
}
