//! What an archive holds beyond the model. The reader finds it, the audit weighs it, and it is never written.

use crate::catalogue::{ObjectKind, Trait};

/// A field of a player or an object that is not at its usual value. It is fair if every side has the like.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    /// The game's name for it.
    pub field: &'static str,
    /// The values in it, parted by spaces.
    pub value: String,
}

impl Term {
    /// What a dwelling usually offers depends on its kind, which the reader does not know.
    pub fn is_usual_for(&self, kind: &ObjectKind) -> bool {
        match self.field {
            "RandomCreatures" => self.value == kind.has(Trait::RandomCreatures).to_string(),
            "creaturesEnabled" => self.value == if kind.has(Trait::HighTiers) { "1 1 1 1" } else { "" },
            _ => false,
        }
    }
}

/// Something that could change the game in a way that cannot be measured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unjudged {
    pub reason: Reason,
    /// The field, file or texture.
    pub name: String,
    /// What the first case holds, where that helps to find it.
    pub value: String,
    /// Whose the first case is.
    pub holder: Holder,
    /// The cases of this reason and name.
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Map,
    Seat(usize),
    /// An index into the map's objects.
    Object(usize),
}

/// Why something cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A trigger, a quest or the like is set.
    Set,
    Script,
    UnknownField,
    RepeatedField,
    /// The game's default counts, which is not known.
    MissingField,
    /// The game may read the value otherwise than h5rmg does.
    OddValue,
    LongList,
    /// XML that the game's editors never write.
    OddMarkup,
    /// An object's definition is of another kind than its element.
    WrongDefinition,
    /// The archive brings an object's definition.
    OwnDefinition,
    /// A member lies outside the map's folder, or the folder among the game's data.
    Override,
    /// The archive does not say in one way which members it has.
    AmbiguousArchive,
    OddTerrainFile,
    UnknownTexture,
    /// A hero or a town's speciality that the catalogue lacks.
    UnknownContent,
    LayerOrder,
    /// A road is painted too faintly or too narrowly to be sure of.
    FaintRoad,
    ForeignMainTown,
}

/// Gathers what cannot be judged, and counts the cases that are alike as one.
#[derive(Debug, Default)]
pub struct UnjudgedList(pub Vec<Unjudged>);

impl UnjudgedList {
    /// Any one of them withholds the verdict, so more kinds would add nothing.
    const MOST_KINDS: usize = 100;
    /// In characters.
    const LONGEST_TEXT: usize = 120;

    pub fn add(&mut self, reason: Reason, holder: Holder, name: &str, value: &str) {
        let shown = |text: &str| -> String {
            text.chars().take(Self::LONGEST_TEXT).map(|c| if c.is_control() { ' ' } else { c }).collect()
        };
        let name = shown(name);
        if let Some(known) = self.0.iter_mut().find(|it| it.reason == reason && it.name == name) {
            known.count += 1;
        } else if self.0.len() < Self::MOST_KINDS {
            self.0.push(Unjudged { reason, name, value: shown(value), holder, count: 1 });
        }
    }
}
