//! From what the host named to everything that could still hand it to a player.
//!
//! Guilds, talismans, taverns and random artifacts are known to obey the map's lists. Whatever is not
//! known to obey them is banned too.

use std::collections::BTreeSet;

use super::kinds::Kind;
use super::target::Target;
use crate::catalogue::{
    Artifact, ArtifactClass, Category, Grant, ObjectKind, Role, Spell, SpellKind, SpellRole, Trait,
};
use crate::settings::{Faction, Water};
use crate::{Catalogue, Settings};

/// The lowest spell that a bank with [`Trait::HighSpells`] gives.
const LEAST_BANK_SPELL_LEVEL: u8 = 4;

/// Random dwellings from this tier up all become a military post.
const MILITARY_POST_TIER: u8 = 4;

/// Ids, except that heroes go by href.
#[derive(Clone, Debug, Default)]
pub(super) struct Banned {
    pub spells: BTreeSet<String>,
    /// The levels at which a shrine could roll a banned spell.
    pub spell_levels: BTreeSet<u8>,
    pub artifacts: BTreeSet<String>,
    pub heroes: BTreeSet<String>,
    pub objects: BTreeSet<String>,
    /// Kept out of taverns, and presumably out of random towns.
    pub factions: BTreeSet<Faction>,
}

impl Banned {
    pub fn new(settings: &Settings, targets: &[Target], catalogue: &Catalogue) -> Self {
        let mut closer = Closer { banned: Self::default(), settings, catalogue };
        closer.switches();
        for &target in targets {
            closer.target(target);
        }
        closer.emptied_draws();
        closer.banned
    }

    pub fn has_spell(&self, role: SpellRole, catalogue: &Catalogue) -> bool {
        catalogue.spells().iter().any(|row| row.role == Some(role) && self.spells.contains(&row.id))
    }
}

/// The classes that the game draws artifacts from, where the bans leave nothing to draw.
pub(super) fn emptied_classes(banned: &Banned, settings: &Settings, all: &Catalogue) -> Vec<ArtifactClass> {
    let is_empty = |class: &ArtifactClass| {
        let drawn = all.artifacts().iter().filter(|row| row.sold_at_random && row.class == *class);
        drawn.filter(|row| row.edition <= settings.edition).all(|row| banned.artifacts.contains(&row.id))
    };
    [ArtifactClass::Minor, ArtifactClass::Major, ArtifactClass::Relic].into_iter().filter(is_empty).collect()
}

struct Closer<'a> {
    banned: Banned,
    settings: &'a Settings,
    catalogue: &'a Catalogue,
}

impl Closer<'_> {
    fn switches(&mut self) {
        let (settings, catalogue) = (self.settings, self.catalogue);
        for (is_on, role) in [
            (settings.no_instant_travel, SpellRole::InstantTravel),
            // It takes a rival's boat from anywhere on the map.
            (settings.no_instant_travel && settings.water != Water::None, SpellRole::SummonBoat),
            (settings.no_puppet_master, SpellRole::PuppetMaster),
        ] {
            if let Some(spell) = catalogue.spells().iter().find(|row| is_on && row.role == Some(role)) {
                self.spell(spell);
            }
        }
        if settings.no_instant_travel {
            self.artifacts_granting(Grant::Flight);
            self.artifacts_granting(Grant::WaterWalk);
        }
        if settings.no_necromancy {
            self.artifacts_granting(Grant::Necromancy);
            self.heroes_of(Faction::Necropolis);
            self.banned.factions.insert(Faction::Necropolis);
        }
    }

    fn target(&mut self, target: Target) {
        match target {
            Target::Spell(spell) => self.spell(spell),
            Target::Artifact(artifact) => self.artifacts_where(|row| row.id == artifact.id),
            Target::Hero(hero) => self.hero(&hero.href),
            Target::Object(object) => self.object(object),
            Target::Kind(kind) => self.kind(kind),
            Target::Faction(_) => {}
        }
        if let Some(faction) = target.town() {
            self.objects_where(|row| row.category == Category::Town && row.faction == Some(faction));
            self.banned.factions.insert(faction);
            self.heroes_of(faction);
        }
    }

    fn kind(&mut self, kind: Kind) {
        self.objects_where(|row| kind.has_object(row));
        self.artifacts_where(|row| kind.has_artifact(row));
    }

    fn spell(&mut self, spell: &Spell) {
        self.banned.spells.insert(spell.id.clone());
        match spell.kind {
            SpellKind::Rune => self.objects_where(|row| row.has(Trait::Runes)),
            SpellKind::Warcry => {}
            SpellKind::Spell => {
                self.banned.spell_levels.insert(spell.level);
                self.artifacts_granting(Grant::RandomSpell);
                self.artifacts_where(|row| row.schools.contains(&spell.school));
                self.objects_where(|row| row.has(Trait::AnySpell));
                if spell.level >= LEAST_BANK_SPELL_LEVEL {
                    self.objects_where(|row| row.has(Trait::HighSpells));
                }
            }
        }
    }

    fn artifacts_where(&mut self, test: impl Fn(&Artifact) -> bool) {
        let found =
            self.catalogue.artifacts().iter().filter(|row| row.edition <= self.settings.edition && test(row));
        self.banned.artifacts.extend(found.map(|row| row.id.clone()));
    }

    fn artifacts_granting(&mut self, grant: Grant) {
        self.artifacts_where(|row| row.grants == Some(grant));
    }

    fn hero(&mut self, href: &str) {
        self.banned.heroes.insert(href.to_owned());
        self.objects_where(|row| row.is(Role::Prison));
    }

    fn heroes_of(&mut self, faction: Faction) {
        for hero in self.catalogue.heroes().iter().filter(|row| row.faction == faction) {
            self.hero(&hero.href);
        }
    }

    /// Bans the object, its variants, and the placeholders that the game could turn into it.
    fn object(&mut self, object: &ObjectKind) {
        self.banned.objects.insert(object.id.clone());
        if object.category == Category::Dwelling && object.faction.is_some() {
            let becomes = |row: &ObjectKind| row.tier.map(|tier| tier.min(MILITARY_POST_TIER));
            self.objects_where(|row| row.is_random_dwelling() && becomes(row) == becomes(object));
        }
        if object.category == Category::Resource && object.resource.is_some() {
            self.objects_where(|row| row.category == Category::Resource && row.has(Trait::Placeholder));
        }
        let is_the_plain_one =
            |&role: &Role| self.catalogue.with_role(role).is_some_and(|it| it.id == object.id);
        if let Some(role) = object.role.filter(is_the_plain_one) {
            self.objects_where(|row| row.is(role));
        }
    }

    /// Bans the shrines, random artifacts and scripted prizes that could find nothing to give.
    fn emptied_draws(&mut self) {
        let is_left = |spell: &&Spell| {
            spell.is_for_combat()
                && spell.edition <= self.settings.edition
                && !self.banned.spells.contains(&spell.id)
        };
        let levels: BTreeSet<u8> = self.catalogue.spells().iter().filter(is_left).map(|s| s.level).collect();
        self.objects_where(|row| {
            row.category == Category::Shrine && row.tier.is_some_and(|level| !levels.contains(&level))
        });
        for class in emptied_classes(&self.banned, self.settings, self.catalogue) {
            self.objects_where(|row| {
                let is_placeholder = row.category == Category::Artifact && row.has(Trait::Placeholder);
                row.has(Trait::ScriptedPrize)
                    || (is_placeholder && row.class.is_none_or(|drawn| drawn == class))
            });
        }
    }

    fn objects_where(&mut self, test: impl Fn(&ObjectKind) -> bool) {
        let found = self.catalogue.objects().iter().filter(|row| test(row));
        self.banned.objects.extend(found.map(|row| row.id.clone()));
    }
}
