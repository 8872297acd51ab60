//! Players, objects and zones, as the subjects of sentences.

use h5rmg_audit::causes::{ObjectAt, ObjectName, ObjectNear, Seats, ZoneAt};

use crate::phrase;
use crate::wording::play::numbers;
use crate::wording::{Phrase, Worded, colour, names};

impl Worded for Seats {
    fn phrase(&self) -> Phrase {
        if let [seat] = self.0[..]
            && let Some(colour) = colour(seat)
        {
            return phrase!("subject-player", number = seat + 1, colour);
        }
        phrase!("subject-team", numbers = numbers(&self.0))
    }
}

impl Worded for ObjectName {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Guard(army) => {
                let stacks = army.iter().map(|(count, creature)| (count.to_string(), creature.as_str()));
                phrase!("subject-guard", army = names::army(stacks))
            }
            Self::Artifact(name, class) => phrase!("subject-artifact", name = names::name(name), class),
            Self::Other(name) => phrase!("subject-object", name = names::name(name)),
        }
    }
}

impl Worded for ObjectAt {
    fn phrase(&self) -> Phrase {
        phrase!("subject-at", object = self.name, tile = self.tile)
    }
}

impl Worded for ObjectNear {
    fn phrase(&self) -> Phrase {
        let Self { object, player } = self;
        player.as_ref().map_or_else(|| object.phrase(), |player| phrase!("subject-near", object, player))
    }
}

impl Worded for ZoneAt {
    fn phrase(&self) -> Phrase {
        match &self.player {
            Some(player) => phrase!("subject-zone", tile = self.tile, player),
            None => phrase!("subject-shared-zone", tile = self.tile),
        }
    }
}
