//! What crosses between Rust and the page, as JSON. The page's `shapes.ts` is generated from it.

use std::collections::BTreeMap;

use h5rmg::Setting;
use serde::{Deserialize, Serialize};

/// Declares the structs, and lists them all for the TypeScript file.
macro_rules! shapes {
    ($($(#[$meta:meta])* pub struct $name:ident $fields:tt)+) => {
        $(
            #[derive(Serialize, Deserialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub struct $name $fields
        )+

        #[cfg(test)]
        fn declarations(config: &ts_rs::Config) -> Vec<String> {
            use ts_rs::TS;
            vec![Settings::decl(config), Outcome::decl(config), $($name::decl(config)),+]
        }
    };
}

/// Settings by name, each as the text that its flag takes.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Partial<Record<string, string>>"))]
pub struct Settings(pub BTreeMap<Setting, String>);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Pass,
    Fail,
    Undecided,
}

shapes! {
    /// What the page's form offers.
    pub struct Menu {
        pub release: String,
        pub revision: u32,
        pub settings: Vec<SettingInfo>,
        pub defaults: Settings,
        pub templates: Vec<TemplateInfo>,
        pub factions: Vec<String>,
        pub terrains: Vec<String>,
        pub colours: Vec<String>,
        pub bannable: Vec<Bannable>,
        pub largest_file: u64,
    }

    pub struct SettingInfo {
        pub name: String,
        pub choices: Vec<String>,
        pub is_switch: bool,
    }

    pub struct TemplateInfo {
        pub name: String,
        pub description: String,
        pub players: Vec<usize>,
        pub usual_players: usize,
        /// Of a file, each with its line.
        pub problems: Vec<String>,
        pub notes: Vec<String>,
    }

    pub struct Bannable {
        pub ban: String,
        pub group: String,
        pub name: String,
        pub search: Vec<String>,
        pub is_only_in_mod: bool,
    }

    /// A template's graph, laid out so that a link is about 1 long.
    pub struct Sketch {
        pub zones: Vec<SketchZone>,
        pub links: Vec<SketchLink>,
    }

    pub struct SketchZone {
        pub x: f64,
        pub y: f64,
        pub size: f64,
        pub start: Option<usize>,
        pub underground: bool,
    }

    pub struct SketchLink {
        pub ends: [usize; 2],
        pub kind: String,
    }

    /// The form as it was submitted. JavaScript's numbers cannot hold every seed.
    pub struct Submitted {
        pub settings: Settings,
        pub seed: String,
        pub name: Option<String>,
    }

    /// Settings with their defaults filled in, and the warnings about them.
    pub struct Resolved {
        pub settings: Settings,
        pub seats: Vec<Seat>,
        pub warnings: Vec<String>,
    }

    /// What the page shows for an error, and the control that it concerns.
    pub struct Refusal {
        pub message: String,
        /// `message` is the id of one of the page's own messages.
        pub is_id: bool,
        pub setting: Option<String>,
    }

    pub struct AboutMap {
        pub file_name: String,
        pub seed: String,
        pub code: String,
        pub code_warning: Option<String>,
        pub needs_template: bool,
        pub checksum: String,
        pub seats: Vec<Seat>,
        pub settings: Settings,
        pub warnings: Vec<String>,
        pub notes: Vec<String>,
        pub notes_without_places: Vec<String>,
        pub judged: Judged,
    }

    pub struct Seat {
        pub seat: usize,
        pub colour: String,
        pub team: usize,
        pub faction: Option<String>,
        pub terrain: String,
        pub computer: bool,
    }

    /// As much of a map's verdict as the page shows.
    pub struct Judged {
        pub name: String,
        pub size: usize,
        pub players: usize,
        pub ok: bool,
        pub outcome: Outcome,
        pub demanded: String,
        pub sound: Option<bool>,
        pub level: Option<String>,
        pub balance: String,
        pub faults_without_places: Vec<String>,
        pub choices: usize,
        pub caveats: Vec<String>,
        pub warnings: Vec<String>,
        pub gaps: Vec<Gap>,
        pub details: Spoilers,
    }

    /// The parts of a verdict that tell what the map holds, and where.
    pub struct Spoilers {
        pub balance: String,
        pub faults: Vec<String>,
        pub doubts: Vec<String>,
        pub open: Vec<String>,
    }

    pub struct Gap {
        pub measure: String,
        pub is_count: bool,
        pub gap: f64,
        pub limit: Option<f64>,
        pub measured: bool,
        pub unsure: bool,
    }

    /// One player's lines for a joint draw.
    pub struct Pledged {
        pub player: String,
        pub pledge: String,
        pub secret: String,
    }

    pub struct Entrant {
        pub player: String,
        pub has_secret: bool,
    }
}

/// Holds a TypeScript file to the declarations of a Rust one, or rewrites it if `UPDATE_SHAPES` is set.
#[cfg(test)]
pub fn assert_current(file: &str, source: &str, declarations: fn(&ts_rs::Config) -> Vec<String>) {
    const COMMAND: &str = "UPDATE_SHAPES=1 cargo test -p h5rmg-web";

    let file = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    let declarations = declarations(&ts_rs::Config::new().with_large_int("number"));
    let types: String = declarations.iter().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let text = format!("// Generated from {source} by `{COMMAND}`.\n{types}");
    if std::env::var_os("UPDATE_SHAPES").is_some() {
        std::fs::write(&file, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), text, "run `{COMMAND}`");
}

#[test]
fn the_pages_types_are_current() {
    assert_current("page/shapes.ts", "../src/shapes.rs", declarations);
}
