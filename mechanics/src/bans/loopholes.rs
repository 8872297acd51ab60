//! From what the host named to everything that could still hand it to a player.
//!
//! Guilds, talismans, taverns and random artifacts are known to obey the map's lists. Whatever is not
//! known to obey them is banned too.

use std::collections::BTreeSet;

use super::target::Target;
use crate::catalogue::{ArtifactClass, Category, Grant, ObjectKind, Spell};
use crate::settings::Faction;
use crate::{Catalogue, Settings};

const INSTANT_TRAVEL: &str = "SPELL_DIMENSION_DOOR";
const PUPPET_MASTER: &str = "SPELL_HYPNOTIZE";

/// Banks whose prize may be a spell of at least [`LEAST_BANK_SPELL_LEVEL`].
const SPELL_BANKS: [&str; 4] = ["pyramid", "mage_vault", "dragon_utopia", "sunken_temple"];
const LEAST_BANK_SPELL_LEVEL: u8 = 4;

/// The tome that holds each school. One source files the adventure spells under Summoning.
const TOMES: [(&str, &str); 5] = [
    ("destructive", "ARTIFACT_TOME_OF_DESTRUCTION"),
    ("light", "ARTIFACT_TOME_OF_LIGHT_MAGIC"),
    ("dark", "ARTIFACT_TOME_OF_DARK_MAGIC"),
    ("summoning", "ARTIFACT_TOME_OF_SUMMONING_MAGIC"),
    ("adventure", "ARTIFACT_TOME_OF_SUMMONING_MAGIC"),
];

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
    /// Kept out of random towns and taverns.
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
        for (is_on, id) in
            [(settings.no_instant_travel, INSTANT_TRAVEL), (settings.no_puppet_master, PUPPET_MASTER)]
        {
            if let Some(spell) = catalogue.spell(id).filter(|_| is_on) {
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
            Target::Artifact(artifact) => self.artifact(&artifact.id),
            Target::Hero(hero) => self.hero(&hero.href),
            Target::Object(object) => self.object(object),
            Target::Faction(_) => {}
        }
        if let Some(faction) = target.town() {
            self.objects_where(|row| row.category == Category::Town && row.faction == Some(faction));
            self.banned.factions.insert(faction);
            self.heroes_of(faction);
        }
    }

    fn spell(&mut self, spell: &Spell) {
        self.banned.spells.insert(spell.id.clone());
        match spell.kind.as_str() {
            "rune" => self.objects_with_id(&["magma_shrine"]),
            "warcry" => {}
            _ => {
                self.banned.spell_levels.insert(spell.level);
                self.artifacts_granting(Grant::RandomSpell);
                if let Some((_, tome)) = TOMES.iter().find(|(school, _)| *school == spell.school) {
                    self.artifact(tome);
                }
                self.objects_with_id(&["arcane_library"]);
                if spell.level >= LEAST_BANK_SPELL_LEVEL {
                    self.objects_with_id(&SPELL_BANKS);
                }
            }
        }
    }

    fn artifact(&mut self, id: &str) {
        if self.catalogue.artifact(id).is_some_and(|row| row.edition <= self.settings.edition) {
            self.banned.artifacts.insert(id.to_owned());
        }
    }

    fn artifacts_granting(&mut self, grant: Grant) {
        for artifact in self.catalogue.artifacts().iter().filter(|row| row.grants == Some(grant)) {
            self.artifact(&artifact.id);
        }
    }

    fn hero(&mut self, href: &str) {
        self.banned.heroes.insert(href.to_owned());
        self.objects_with_id(&["prison"]);
    }

    fn heroes_of(&mut self, faction: Faction) {
        for hero in self.catalogue.heroes().iter().filter(|row| row.faction == faction) {
            self.hero(&hero.href);
        }
    }

    /// Bans the object, its variants, and the placeholders that the game could turn into it.
    fn object(&mut self, object: &ObjectKind) {
        self.banned.objects.insert(object.id.clone());
        let becomes = |row: &ObjectKind| row.tier.map(|tier| tier.min(MILITARY_POST_TIER));
        match object.category {
            Category::Dwelling if object.faction.is_some() => self.objects_where(|row| {
                row.id.starts_with("dwelling_random") && becomes(row) == becomes(object)
            }),
            Category::Resource if object.id.ends_with("_pile") => self.objects_with_id(&["resource_random"]),
            Category::Shop if object.id == "hill_fort" => self.objects_with_id(&["hill_fort_filtered"]),
            _ => {}
        }
    }

    /// Bans the shrines and random artifacts that have nothing left to give.
    fn emptied_draws(&mut self) {
        let is_left = |spell: &&Spell| {
            spell.kind == "spell"
                && spell.school != "adventure"
                && spell.edition <= self.settings.edition
                && !self.banned.spells.contains(&spell.id)
        };
        let levels: BTreeSet<u8> = self.catalogue.spells().iter().filter(is_left).map(|s| s.level).collect();
        self.objects_where(|row| {
            row.category == Category::Shrine && row.tier.is_some_and(|level| !levels.contains(&level))
        });
        for class in emptied_classes(&self.banned, self.settings, self.catalogue) {
            self.objects_with_id(&[&format!("artifact_{class}"), "artifact_any"]);
        }
    }

    fn objects_with_id(&mut self, ids: &[&str]) {
        self.banned.objects.extend(ids.iter().map(|&id| id.to_owned()));
    }

    fn objects_where(&mut self, test: impl Fn(&ObjectKind) -> bool) {
        let found = self.catalogue.objects().iter().filter(|row| test(row));
        self.banned.objects.extend(found.map(|row| row.id.clone()));
    }
}
