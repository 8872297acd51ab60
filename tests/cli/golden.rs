//! A seed's map changes only with the generator's revision.

use h5rmg::{Edition, Fairness, REVISION};

use crate::support::Sandbox;

const GOLDEN: &str = include_str!("golden.txt");

/// Each line's first word and its rest.
fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    GOLDEN.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap())
}

fn maps() -> impl Iterator<Item = (&'static str, &'static str)> {
    lines().skip(1)
}

#[test]
fn every_golden_map_has_its_checksum() {
    assert_eq!(lines().next(), Some(("revision", &*REVISION.to_string())));
    let sandbox = Sandbox::new();
    let changed = maps().filter_map(|(expected, settings)| {
        let made = sandbox.generate("map.h5m", &format!("{settings} --seed 1 --force"));
        let found = &made["checksum"].as_str().unwrap()[..expected.len()];
        (found != expected).then(|| format!("{found} {settings}"))
    });
    let changed: Vec<String> = changed.collect();
    assert!(changed.is_empty(), "these lines of golden.txt are now:\n{}", changed.join("\n"));
}

#[test]
fn the_golden_maps_cover_every_template_level_and_edition() {
    let templates = h5rmg_templates::library().into_iter().map(|it| format!("--template {}", it.name()));
    let levels = Fairness::ALL.iter().map(|level| format!("--fairness {level}"));
    let editions = Edition::ALL.iter().filter(|&&it| it != Edition::default());
    for flag in templates.chain(levels).chain(editions.map(|edition| format!("--edition {edition}"))) {
        assert!(maps().any(|(_, settings)| settings.contains(&flag)), "{flag}");
    }
}
