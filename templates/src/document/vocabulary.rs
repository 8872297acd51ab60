//! The names that a key chooses from.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category};
use h5rmg_mechanics::settings::{Faction, Terrain};
use h5rmg_mechanics::{Catalogue, choices};

use crate::format::{Field, objects};
use crate::limits;
use crate::template::{Floor, LinkKind, Mine, Scope, ToValue, Value};

choices! {
    pub enum Vocabulary as "vocabulary" {
        Scopes = "scope",
        Floors = "floor",
        Terrains = "terrain",
        Factions = "faction",
        LinkKinds = "kind",
        Mines = "mine",
        Tiers = "tier",
        ArtifactClasses = "class",
        Buildings = "building",
        Required = "required",
        Forbidden = "forbidden",
    }
}

/// One thing to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Word<'a> {
    /// As a file has it.
    pub value: Value,
    /// The name and category of an object or artifact.
    pub thing: Option<(&'a str, Category)>,
}

impl Vocabulary {
    /// All that the reader takes, each in its one proper spelling.
    pub fn words(self, catalogue: &Catalogue) -> Vec<Word<'_>> {
        macro_rules! names {
            ($all:expr) => {
                $all.iter().map(|choice| Word::plain(choice.name())).collect()
            };
        }
        let objects = catalogue.objects().iter().map(|it| (&*it.id, &*it.name, it.category));
        let artifacts = catalogue.artifacts().iter().map(|it| (&*it.id, &*it.name, Category::Artifact));
        let things = |is_taken: &dyn Fn(&str, Category) -> bool| {
            let all = objects.clone().chain(artifacts.clone());
            let taken = all.filter(|&(id, _, category)| is_taken(id, category));
            let word = |(id, name, category)| Word { thing: Some((name, category)), ..Word::plain(id) };
            taken.map(word).collect::<Vec<_>>()
        };
        let is_listed = |category| objects::own_key(category).is_none();
        match self {
            Self::Scopes => names!(Scope::ALL),
            Self::Floors => names!(Floor::ALL),
            Self::Terrains => names!(Terrain::ALL),
            Self::Factions => names!(Faction::ALL),
            Self::LinkKinds => names!(LinkKind::ALL),
            Self::ArtifactClasses => {
                names!([ArtifactClass::Minor, ArtifactClass::Major, ArtifactClass::Relic])
            }
            Self::Tiers => (1..=limits::TIERS).map(Word::plain).collect(),
            Self::Buildings => catalogue.town_buildings().iter().map(|row| Word::plain(&*row.id)).collect(),
            Self::Mines => {
                [vec![Word::plain(Mine::RARE_NAME)], things(&|_, it| it == Category::Mine)].concat()
            }
            Self::Required => {
                things(&|id, it| is_listed(it) && objects::unplaceable(id, catalogue).is_none())
            }
            Self::Forbidden => things(&|_, it| is_listed(it) || it == Category::Mine),
        }
    }

    /// The proper spelling of what a file has.
    pub(crate) fn read(self, field: Field, catalogue: &Catalogue) -> Option<Value> {
        Some(match self {
            Self::Scopes => field.choice::<Scope>()?.name().to_value(),
            Self::Floors => field.choice::<Floor>()?.name().to_value(),
            Self::Terrains => field.choice::<Terrain>()?.to_value(),
            Self::Factions => field.choice::<Faction>()?.to_value(),
            Self::LinkKinds => field.choice::<LinkKind>()?.name().to_value(),
            Self::ArtifactClasses => objects::artifact_class(field)?.to_value(),
            Self::Tiers => field.whole(1..=limits::TIERS)?.to_value(),
            Self::Buildings => objects::town_building(field, catalogue)?.to_value(),
            Self::Mines => objects::mine(field, catalogue)?.to_value(),
            Self::Required => objects::required(field, catalogue)?.to_value(),
            Self::Forbidden => objects::forbidden(field, catalogue)?.to_value(),
        })
    }
}

impl Word<'_> {
    fn plain(value: impl ToValue) -> Self {
        Self { value: value.to_value(), thing: None }
    }
}
