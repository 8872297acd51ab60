//! What an archive claims about itself. The audit holds the claim against the tiles.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::settings::WithoutDefaults;
use crate::{Settings, Tile};

/// Version 1 spells out every setting. Version 2 leaves out those at their defaults, so that a new setting
/// changes no map that does not use it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Manifest {
    pub version: u32,
    /// The generator revision: the same settings and seed give the same map only within one.
    pub revision: u32,
    pub seed: u64,
    pub settings: Settings,
    /// One claim for each twin of each zone. A zone that several players share has one from each.
    pub zones: Vec<ZoneClaim>,
}

impl Manifest {
    /// The newest format that this release reads.
    pub const NEWEST_VERSION: u32 = 2;

    /// A manifest in the format that this generator revision writes.
    pub fn new(revision: u32, seed: u64, settings: Settings, zones: Vec<ZoneClaim>) -> Self {
        let version = if revision == 1 { 1 } else { Self::NEWEST_VERSION };
        Self { version, revision, seed, settings, zones }
    }
}

impl Serialize for Manifest {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { version, revision, seed, settings, zones } = self;
        let mut fields = to.serialize_struct("Manifest", 5)?;
        fields.serialize_field("version", version)?;
        fields.serialize_field("revision", revision)?;
        fields.serialize_field("seed", seed)?;
        if *version == 1 {
            fields.serialize_field("settings", settings)?;
        } else {
            fields.serialize_field("settings", &WithoutDefaults(settings))?;
        }
        fields.serialize_field("zones", zones)?;
        fields.end()
    }
}

/// An open, unguarded tile, and the orbit of the zone that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneClaim {
    pub tile: Tile,
    pub orbit: usize,
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn written(revision: u32) -> String {
        let settings = Settings { players: 3, no_joiners: true, ..Settings::default() };
        let manifest = Manifest::new(revision, 7, settings, Vec::new());
        let text = serde_json::to_string(&manifest).unwrap();
        assert_eq!(serde_json::from_str::<Manifest>(&text).unwrap(), manifest);
        text
    }

    #[test]
    fn the_first_revision_spells_out_every_setting() {
        let start =
            r#"{"version":1,"revision":1,"seed":7,"settings":{"players":3,"size":"96","template":"random","#;
        assert!(written(1).starts_with(start), "{}", written(1));
    }

    #[test]
    fn later_revisions_leave_defaults_out() {
        let whole =
            r#"{"version":2,"revision":2,"seed":7,"settings":{"players":3,"no_joiners":true},"zones":[]}"#;
        assert_eq!(written(2), whole);
    }

    /// Stored manifests and share codes mean these by saying nothing. Add to them, but change none.
    #[test]
    fn the_defaults_are_frozen() {
        let Ok(Value::Object(mut defaults)) = serde_json::to_value(Settings::default()) else { panic!() };
        defaults.retain(|_, value| *value != json!(false));
        let all_but_the_switches = json!({
            "players": 2, "size": "96", "template": "random", "fairness": "advanced", "monsters": "normal",
            "resources": "normal", "teams": [], "factions": [], "terrains": [], "computer": [],
            "bonus": "lobby", "ban": [], "edition": "toe",
        });
        assert_eq!(Value::Object(defaults), all_but_the_switches);
    }
}
