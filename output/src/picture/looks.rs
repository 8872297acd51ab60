//! What textures and scenery look like in the preview.
//!
//! Looks go by words in the href, so that other people's maps are drawn too, whose assets the catalogue lacks.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Entry, SceneryKind};

use crate::colour::{Rgb, rgb};

/// What a terrain layer paints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Ground(Rgb),
    Road(Rgb),
    Water,
    Lava,
}

/// The first word that a texture's href holds decides its colour.
const GROUNDS: &[(&str, u32)] = &[
    ("snow_(2)", 0xe4eaf0),
    ("snow_(3)", 0xc6d5e3),
    ("snow", 0xd8e2eb),
    ("subterrain_(2)", 0x7d7585),
    ("subterrain_(3)", 0x737b7e),
    ("subterrain", 0x8b828a),
    ("dead_land_2", 0x675b58),
    ("dead_land_3", 0x835e4f),
    ("dead_land", 0x7d6f68),
    ("lava", 0x78594e),
    ("sand_cracked", 0xcdb385),
    ("sand/rock", 0xc29f66),
    ("sand-dune", 0xe0bf78),
    ("sand", 0xe8d096),
    ("dune", 0xe8d096),
    ("rock", 0x8a917a),
    ("stone", 0x8f937c),
    ("moss", 0x65813f),
    ("nidle_dirt", 0x9a7148),
    ("orc_terrain", 0x9a9650),
    ("dark_grass", 0x588c42),
    ("used_grass", 0x97ab54),
    ("flowers", 0x8ab65a),
    ("field", 0xb0a75a),
    ("grass", 0x71a34b),
    ("darkground", 0x87694a),
    ("weed", 0x93884e),
    ("root", 0x7c6a48),
    ("dirt", 0x9d7c53),
    ("ground", 0x9d7c53),
    ("", 0x958a72),
];

const ROADS: &[(&str, u32)] = &[
    ("snow", 0xa89c8e),
    ("sand", 0xb98a58),
    ("lava", 0xb8a088),
    ("subterrain", 0xc4b599),
    ("dirt", 0xcfb289),
    ("", 0xdccca6),
];

/// Bare stone, by the land that a piece of scenery belongs to.
const STONES: &[(&str, u32)] = &[
    ("snow", 0xa9b6c6),
    ("white", 0xa9b6c6),
    ("sand", 0xb88a58),
    ("lava", 0x504241),
    ("subterra", 0x6a6274),
    ("dirt", 0x82746a),
    ("", 0x8f8b80),
];

/// Small plants, likewise.
const LEAVES: &[(&str, u32)] = &[
    ("snow", 0xb4c8cc),
    ("sand", 0x8fa04e),
    ("lava", 0xc8602c),
    ("dirt", 0x6f7238),
    ("fern", 0x55984a),
    ("", 0x4f8a3a),
];

/// A word, a drawing, and its colour unless that is the land's stone.
const SPRITES: &[(&str, &str, Option<u32>)] = &[
    ("snow/trees", "snowy_spruce", Some(0x2f5a4e)),
    ("spruce", "spruce", Some(0x2c6640)),
    ("sosna", "spruce", Some(0x3d6b38)),
    ("aut", "broadleaf", Some(0xc98f2e)),
    ("birch", "broadleaf", Some(0x5c9a3a)),
    ("oak", "broadleaf", Some(0x3c7c36)),
    ("bigtree", "broadleaf", Some(0x3c7c36)),
    ("sandtree", "palm", Some(0x5c943c)),
    ("cactus", "cactus", Some(0x5f9a52)),
    ("dirttree", "dead_tree", Some(0x5a5f36)),
    ("snag", "dead_tree", Some(0x5f4d38)),
    ("lava/cross", "dead_tree", Some(0x45332f)),
    ("hellpikes", "spikes", Some(0x6e3a30)),
    ("crystal03", "spikes", Some(0x4fa3b8)),
    ("crystal", "spikes", Some(0x8a6cc4)),
    ("mushroom2x1", "mushroom", Some(0x4f958f)),
    ("subterra/mushroom", "mushroom", Some(0x96588f)),
    ("stolog", "spikes", None),
    ("haystock", "bush", Some(0xc9ac52)),
    ("hommock", "bush", Some(0xd5e0ea)),
    ("bones", "boulder", Some(0xd9d0b8)),
    ("rock", "boulder", None),
    ("stone", "boulder", None),
    ("scatter", "boulder", None),
];

const MOUNTAIN_WORDS: [&str; 2] = ["mount", "column"];

fn colour_by_word(table: &[(&str, u32)], href: &str) -> Rgb {
    table.iter().find(|(word, _)| href.contains(word)).map_or(Rgb::default(), |&(_, hex)| rgb(hex))
}

pub fn paint(href: &str) -> Paint {
    let href = href.to_ascii_lowercase();
    if href.contains("lavaflow") {
        Paint::Lava
    } else if href.contains("/water/") {
        Paint::Water
    } else if href.contains("road") {
        Paint::Road(colour_by_word(ROADS, &href))
    } else {
        Paint::Ground(colour_by_word(GROUNDS, &href))
    }
}

/// How a piece of scenery is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// A drawing on each of its tiles.
    Sprite(&'static str, Rgb),
    /// Part of the relief, in this stone.
    Mountain(Rgb),
    Lake,
    LavaCrack,
    /// It blocks nothing, so it is drawn small.
    Tuft(Rgb),
    Hidden,
}

pub fn look(href: &str, catalogue: &Catalogue) -> Look {
    // Of scenery that suits no terrain, the tables know only whether it is in the way.
    let (kind, is_kind_known) = match catalogue.entry(href) {
        Some(Entry::Scenery(row)) if row.terrains.is_empty() => {
            (row.blocked.first().map(|_| row.kind), false)
        }
        Some(Entry::Scenery(row)) => (Some(row.kind), true),
        Some(Entry::Object(_) | Entry::Creature(_) | Entry::Artifact(_)) | None => (None, false),
    };
    let href = h5rmg_mechanics::catalogue::href_key(href);
    let (stone, leaves) = (colour_by_word(STONES, &href), colour_by_word(LEAVES, &href));
    let has = |word: &str| href.contains(word);
    let sprite = SPRITES.iter().find(|(word, ..)| has(word));
    match (kind, sprite) {
        (Some(SceneryKind::Decoration), _) => Look::Tuft(leaves),
        (Some(SceneryKind::Mountain), _) => Look::Mountain(stone),
        _ if !is_kind_known && MOUNTAIN_WORDS.into_iter().any(has) => Look::Mountain(stone),
        _ if has("lake") => Look::Lake,
        _ if has("lavacrack") => Look::LavaCrack,
        (_, Some(&(_, drawing, colour))) => Look::Sprite(drawing, colour.map_or(stone, rgb)),
        _ if has("/grass0") || has("flower") => Look::Tuft(leaves),
        _ if has("bush") || has("fern") => Look::Sprite("bush", leaves),
        (Some(_), _) => Look::Sprite("boulder", stone),
        (None, _) => Look::Hidden,
    }
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::catalogue::TextureRole;

    use super::*;

    #[test]
    fn all_scenery_that_blocks_can_be_seen() {
        for scenery in Catalogue::stock().scenery().iter().filter(|scenery| !scenery.blocked.is_empty()) {
            match look(&scenery.href, Catalogue::stock()) {
                Look::Sprite(drawing, _) => assert!(super::super::icons::exists(drawing), "{drawing}"),
                look => assert!(!matches!(look, Look::Hidden | Look::Tuft(_)), "{}", scenery.id),
            }
        }
    }

    #[test]
    fn the_words_agree_with_the_catalogue_on_roads_and_water() {
        for texture in Catalogue::stock().textures() {
            let paint = paint(&texture.href);
            assert_eq!(matches!(paint, Paint::Road(_)), texture.role == TextureRole::Road, "{}", texture.id);
            assert_eq!(matches!(paint, Paint::Water | Paint::Lava), texture.role == TextureRole::River);
            assert_eq!(paint == Paint::Lava, texture.blocks());
        }
    }
}
