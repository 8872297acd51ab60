//! What an archive claims about itself. The audit holds the claim against the tiles.

use serde::{Deserialize, Serialize, Serializer};

use crate::settings::WithoutDefaults;
use crate::{Settings, Tile};

/// Version 1 spells out every setting. Version 2 leaves out those at their defaults, so that a new setting
/// changes no map that does not use it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub version: u32,
    /// The generator revision: the same settings and seed give the same map only within one.
    pub revision: u32,
    pub seed: u64,
    #[serde(serialize_with = "without_defaults")]
    pub settings: Settings,
    /// One claim for each twin of each zone. A zone that several players share has one from each.
    pub zones: Vec<ZoneClaim>,
    /// The template states the guard on a start's way out, so that it need not be a gentle one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strong_exit: bool,
}

impl Manifest {
    /// The format that this release writes, and the newest that it reads.
    pub const NEWEST_VERSION: u32 = 2;

    pub fn new(revision: u32, seed: u64, settings: Settings, zones: Vec<ZoneClaim>) -> Self {
        Self { version: Self::NEWEST_VERSION, revision, seed, settings, zones, strong_exit: false }
    }
}

fn without_defaults<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
    WithoutDefaults(settings).serialize(to)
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

    fn written(strong_exit: bool) -> String {
        let settings = Settings { players: 3, no_joiners: true, ..Settings::default() };
        let manifest = Manifest { strong_exit, ..Manifest::new(2, 7, settings, Vec::new()) };
        let text = serde_json::to_string(&manifest).unwrap();
        assert_eq!(serde_json::from_str::<Manifest>(&text).unwrap(), manifest);
        text
    }

    #[test]
    fn defaults_are_left_out() {
        let plain =
            r#"{"version":2,"revision":2,"seed":7,"settings":{"players":3,"no_joiners":true},"zones":[]"#;
        assert_eq!(written(false), format!("{plain}}}"));
        assert_eq!(written(true), format!(r#"{plain},"strong_exit":true}}"#));
    }

    /// Stored manifests and share codes mean these by saying nothing. Add to them, but change none.
    #[test]
    fn the_defaults_are_frozen() {
        let Ok(Value::Object(mut defaults)) = serde_json::to_value(Settings::default()) else { panic!() };
        defaults.retain(|_, value| *value != json!(false));
        let all_but_the_switches = json!({
            "players": 2, "size": "96", "template": "random", "fairness": "advanced", "monsters": "normal",
            "resources": "normal", "teams": [], "factions": [], "terrains": [], "computer": [],
            "bonus": "lobby", "ban": [], "edition": "toe", "handicap": "none", "water": "none",
            "map_language": "en",
        });
        assert_eq!(Value::Object(defaults), all_but_the_switches);
    }
}
