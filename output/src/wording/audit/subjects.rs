//! Players, objects and zones, as the subjects of sentences.

use h5rmg_audit::causes::{ObjectAt, ObjectName, ObjectNear, Seats, ZoneAt};
use h5rmg_mechanics::settings::SEAT_COLOURS;

use crate::wording::Worded;

impl Worded for Seats {
    fn worded(&self) -> String {
        if let [seat] = self.0[..]
            && let Some(colour) = SEAT_COLOURS.get(seat)
        {
            return format!("player {} ({colour})", seat + 1);
        }
        let numbers: Vec<String> = self.0.iter().map(|seat| (seat + 1).to_string()).collect();
        format!("the team of players {}", numbers.join("+"))
    }
}

impl Worded for ObjectName {
    fn worded(&self) -> String {
        match self {
            Self::Guard(army) => {
                let stacks = army.iter().map(|(count, creature)| format!("{count} {creature}"));
                format!("the guard of {}", stacks.collect::<Vec<_>>().join(", "))
            }
            Self::Artifact(name, class) => format!("the {name} ({class})"),
            Self::Other(name) => format!("the {name}"),
        }
    }
}

impl Worded for ObjectAt {
    fn worded(&self) -> String {
        format!("{} at {}", self.name.worded(), self.tile)
    }
}

impl Worded for ObjectNear {
    fn worded(&self) -> String {
        match &self.player {
            Some(player) => format!("{} near {}", self.object.worded(), player.worded()),
            None => self.object.worded(),
        }
    }
}

impl Worded for ZoneAt {
    fn worded(&self) -> String {
        match &self.player {
            Some(player) => format!("the zone at {} near {}", self.tile, player.worded()),
            None => format!("the shared zone at {}", self.tile),
        }
    }
}
