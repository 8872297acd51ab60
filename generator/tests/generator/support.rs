//! Makes maps, and looks things up in them.

use h5rmg_generator::{Generated, Order, generate};
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::settings::Size;
use h5rmg_mechanics::{Catalogue, Map, Settings};

pub fn settings(players: usize, size: Size) -> Settings {
    let mut settings = Settings::default();
    (settings.players, settings.size) = (players, size);
    settings
}

pub fn make(settings: &Settings, seed: u64) -> Generated {
    let template = h5rmg_templates::random(settings, seed);
    let order = Order { settings, template: &template, seed, name: "Test", catalogue: Catalogue::stock() };
    generate(&order, &mut |_| ()).unwrap()
}

pub fn entry(object: &Object) -> Entry<'static> {
    Catalogue::stock().entry(&object.href).unwrap()
}

pub fn objects(map: &Map, category: Category) -> impl Iterator<Item = &Object> {
    map.objects.iter().filter(move |object| entry(object).category() == Some(category))
}
