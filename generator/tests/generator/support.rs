//! Makes maps, and looks things up in them.

use std::sync::LazyLock;

use h5rmg_generator::{Generated, Order, generate};
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::settings::Size;
use h5rmg_mechanics::world::World;
use h5rmg_mechanics::{Catalogue, Map, Settings, Tile};
use h5rmg_templates::Template;

pub fn settings(players: usize, size: Size) -> Settings {
    let mut settings = Settings::default();
    (settings.players, settings.size) = (players, size);
    settings
}

pub fn make(settings: &Settings, seed: u64) -> Generated {
    make_from(&h5rmg_templates::random(settings, seed), settings, seed)
}

pub fn template(text: &str) -> Template {
    h5rmg_templates::load(text.as_bytes(), Catalogue::stock()).unwrap()
}

pub fn make_from(template: &Template, settings: &Settings, seed: u64) -> Generated {
    let order = Order { settings, template, seed, name: "Test", catalogue: Catalogue::stock() };
    generate(&order, &mut |_| ()).unwrap()
}

pub fn entry(object: &Object) -> Entry<'static> {
    Catalogue::stock().entry(&object.href).unwrap()
}

pub fn objects(map: &Map, category: Category) -> impl Iterator<Item = &Object> {
    map.objects.iter().filter(move |object| entry(object).category() == Some(category))
}

pub fn teams(sizes: &[usize]) -> Settings {
    let players = sizes.iter().sum();
    let mut settings = settings(players, Size::usual_for(players));
    settings.teams = sizes.to_vec();
    settings
}

pub fn world(map: &Map) -> World<'_> {
    World::of(map, Catalogue::stock()).unwrap()
}

pub fn distance(a: Tile, b: Tile) -> f64 {
    f64::from(a.x - b.x).hypot(f64::from(a.y - b.y))
}

/// The default duel of seeds 1 to 40, made once for all the tests.
pub fn duels() -> &'static [Generated] {
    static DUELS: LazyLock<Vec<Generated>> =
        LazyLock::new(|| (1..=40).map(|seed| make(&settings(2, Size::Small), seed)).collect());
    &DUELS
}
