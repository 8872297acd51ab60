//! What the bans mean, and why one cannot be kept.

use h5rmg_mechanics::bans::{BanError, HouseRule};

use super::Worded;

impl Worded for BanError {
    fn worded(&self) -> String {
        self.to_string()
    }
}

impl Worded for HouseRule {
    fn worded(&self) -> String {
        match self {
            Self::NoInstantTravel => "No Instant Travel and no flight.".to_owned(),
            Self::NoNecromancy => "No necromancy: Necropolis heroes cannot be picked or hired.".to_owned(),
            Self::NoPuppetMaster => "No Puppet Master.".to_owned(),
            Self::NoJoiners => {
                "No joiners: monsters always fight, and there are no creature weeks.".to_owned()
            }
            Self::Banned(names) => format!("Banned: {}.", names.join(", ")),
        }
    }
}
