//! The three template formats.

use h5rmg_mechanics::{Catalogue, Settings};

pub fn built_in() -> impl Iterator<Item = &'static str> {
    h5rmg_templates::library()
        .into_iter()
        .map(|template| h5rmg_templates::built_in_text(template.name()).unwrap())
}

/// A template that loads must survive being saved, and must be planned or refused.
pub fn load(bytes: &[u8]) {
    let catalogue = Catalogue::stock();
    let Ok(template) = h5rmg_templates::load(bytes, catalogue) else { return };
    let saved = template.to_toml();
    if let Err(error) = h5rmg_templates::load(saved.as_bytes(), catalogue) {
        panic!("the saved template does not load: {error:?}\n{saved}");
    }
    let mut settings = Settings::default();
    settings.players = template.usual_players();
    settings.size = template.usual_size(&settings);
    let _ = template.plans(&settings, catalogue);
}
