//! What the page's form offers.

use h5rmg::{Faction, Request, Setting, Settings, Terrain};
use h5rmg_mechanics::settings::SEAT_COLOURS;
use h5rmg_mechanics::{Catalogue, bans};
use h5rmg_templates::Template;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Answer, Refusal, form};

#[wasm_bindgen]
pub fn menu() -> String {
    let setting = |setting: &Setting| {
        json!({
            "name": setting,
            "about": setting.about(),
            "choices": setting.choices(),
            "isSwitch": setting.is_switch(),
        })
    };
    let menu = json!({
        "release": format!("h5rmg {}, generator revision {}", env!("CARGO_PKG_VERSION"), h5rmg::REVISION),
        "settings": Vec::from_iter(Setting::ALL.iter().map(setting)),
        "defaults": form(&Request::from(&Settings::default())),
        "templates": Vec::from_iter(h5rmg_templates::library().iter().map(described)),
        "factions": Faction::ALL,
        "terrains": Terrain::ALL,
        "colours": SEAT_COLOURS,
        "bannable": bans::names(Catalogue::stock()),
        "largestFile": h5rmg_output::archive::limits::ARCHIVE_BYTES,
    });
    menu.to_string()
}

/// Reads a dropped template file, to describe it or to name its faults.
#[wasm_bindgen]
pub fn template(file_name: &str, bytes: &[u8]) -> Answer<String> {
    let loaded = h5rmg_templates::load(bytes, Catalogue::stock());
    Ok(described(&loaded.map_err(|error| Refusal::new(error.in_file(file_name)))?).to_string())
}

fn described(template: &Template) -> Value {
    json!({ "name": template.name(), "description": template.description(), "players": template.player_counts() })
}
