//! What a name given to `--ban` stands for.

use super::kinds::Kind;
use super::{BanError, Need};
use crate::catalogue::{Artifact, ArtifactClass, Category, Hero, ObjectKind, Role, Spell};
use crate::names::{UnknownName, fold};
use crate::settings::{Edition, Faction, Water};
use crate::{Catalogue, Settings};

#[derive(Clone, Copy, Debug)]
pub(super) enum Target<'a> {
    Spell(&'a Spell),
    Artifact(&'a Artifact),
    Hero(&'a Hero),
    Object(&'a ObjectKind),
    /// Its towns and its heroes.
    Faction(Faction),
    Kind(Kind),
}

impl<'a> Target<'a> {
    /// Everything that goes by `given`, or by its singular.
    pub fn named(given: &str, catalogue: &'a Catalogue) -> Result<Vec<Self>, BanError> {
        if let Ok(kind) = given.parse() {
            return Ok(vec![Self::Kind(kind)]);
        }
        let folded = fold(given);
        for spelling in [Some(folded.as_str()), folded.strip_suffix('s')].into_iter().flatten() {
            if let Some(found) = Self::spelt(spelling, catalogue) {
                return Ok(found);
            }
            if let Some(creature) = catalogue.creatures().iter().find(|row| fold(&row.name) == spelling) {
                return Err(BanError::Creature(creature.name.clone()));
            }
        }
        if let Ok(switch) = given.parse() {
            return Err(BanError::HasSwitch(switch));
        }
        let names = Self::all(catalogue).map(Self::canonical_name);
        Err(BanError::Unknown(UnknownName::new("spell, artifact, hero or object", given, names)))
    }

    /// The name shown in the game comes first, because ids mislead: Weakness is `SPELL_CURSE`, and
    /// `SPELL_WEAKNESS` is Suffering.
    fn spelt(folded: &str, catalogue: &'a Catalogue) -> Option<Vec<Self>> {
        let is_given = |name: &str| fold(name) == folded;
        let tests: [&dyn Fn(&Self) -> bool; 3] =
            [&|target| is_given(target.name()), &|target| is_given(target.id()), &|target| {
                target.short_names(catalogue).any(is_given)
            }];
        let mut found = tests.into_iter().map(|test| Vec::from_iter(Self::all(catalogue).filter(test)));
        found.find(|found| !found.is_empty())
    }

    /// Whoever bans the random relic means relics.
    pub fn widened(self) -> Self {
        if let Self::Object(row) = self { Kind::drawn_by(row).map_or(self, Self::Kind) } else { self }
    }

    pub fn all(catalogue: &'a Catalogue) -> impl Iterator<Item = Self> {
        (catalogue.spells().iter().map(Self::Spell))
            .chain(catalogue.artifacts().iter().map(Self::Artifact))
            .chain(catalogue.heroes().iter().map(Self::Hero))
            .chain(catalogue.objects().iter().map(Self::Object))
            .chain(Faction::ALL.iter().copied().map(Self::Faction))
            .chain(Kind::ALL.iter().copied().map(Self::Kind))
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Spell(row) => &row.name,
            Self::Artifact(row) => &row.name,
            Self::Hero(row) => &row.shown_name,
            Self::Object(row) => &row.name,
            Self::Faction(faction) => faction.name(),
            Self::Kind(kind) => kind.name(),
        }
    }

    /// A name that stands for this alone and can be typed in a list: no comma, no bracket.
    pub fn canonical_name(self) -> &'a str {
        if self.name().contains([',', '(']) { self.id() } else { self.name() }
    }

    pub fn id(self) -> &'a str {
        match self {
            Self::Spell(row) => &row.id,
            Self::Artifact(row) => &row.id,
            Self::Object(row) => &row.id,
            Self::Hero(row) => &row.name,
            Self::Faction(faction) => faction.name(),
            Self::Kind(kind) => kind.name(),
        }
    }

    /// The id without its prefix, a nickname, and the parts of a name such as
    /// "Artifact Merchant (black market)" or "Shrine of Magic, level 1".
    fn short_names(self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a str> {
        let (id, name) = (self.id(), self.name());
        let bare = ["SPELL_", "ARTIFACT_"].into_iter().filter_map(|prefix| id.strip_prefix(prefix));
        let head = name.split([',', '(']).next();
        let aside = name.split(['(', ')']).nth(1).filter(|aside| aside.contains(' '));
        bare.chain(catalogue.nicknames(id)).chain(head).chain(aside)
    }

    pub fn is_in(self, edition: Edition) -> bool {
        match self {
            Self::Spell(row) => row.edition <= edition,
            Self::Artifact(row) => row.edition <= edition,
            Self::Hero(row) => row.is_in(edition),
            Self::Object(row) => row.edition <= edition,
            Self::Faction(faction) => faction.edition() <= edition,
            Self::Kind(_) => true,
        }
    }

    /// The faction whose towns this bans.
    pub fn town(self) -> Option<Faction> {
        match self {
            Self::Faction(faction) => Some(faction),
            Self::Object(row) => row.faction.filter(|_| row.category == Category::Town),
            Self::Spell(_) | Self::Artifact(_) | Self::Hero(_) | Self::Kind(_) => None,
        }
    }

    /// Refuses a ban on something that a map with these settings cannot do without.
    pub fn check_dispensable(self, settings: &Settings) -> Result<(), BanError> {
        let is_gate = |row: &ObjectKind| row.is(Role::GateDown) || row.is(Role::GateUp);
        let object = if let Self::Object(row) = self { Some(row) } else { None };
        let is_of_the_tear = object.is_some_and(|row| row.is(Role::Obelisk))
            || matches!(self, Self::Artifact(row) if row.class == ArtifactClass::Grail);
        let needs = [
            (object.is_some_and(ObjectKind::is_opening_mine), Need::OpeningMine),
            (object.is_some_and(|row| row.is(Role::RandomTown)), Need::LobbyTown),
            (object.is_some_and(is_gate) && settings.underground, Need::WayUnderground),
            (object.is_some_and(|row| row.is(Role::Shipyard)) && settings.water != Water::None, Need::Boats),
            (is_of_the_tear && settings.tear_of_asha, Need::TearOfAsha),
            (self.town().is_some() && settings.factions.contains(&self.town()), Need::StartingFaction),
        ];
        match needs.into_iter().find(|&(applies, _)| applies) {
            Some((_, need)) => Err(BanError::Needed { name: self.name().to_owned(), need }),
            None => Ok(()),
        }
    }
}
