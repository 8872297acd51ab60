//! `map-tag.xdb`, which is all that the lobby reads to list a map.

use h5rmg_mechanics::Map;
use h5rmg_mechanics::settings::Edition;

use super::xml::Xml;
use super::{GOAL_FILE, file_version, minimap, text_references};
use crate::archive::MAP_FILE;

pub fn document(map: &Map) -> Vec<u8> {
    let edition = map.edition;
    Xml::document("AdvMapDescTag", |xml| {
        if edition == Edition::Base {
            xml.value("Version", file_version(edition));
            xml.value("CustomGameMap", true);
        }
        xml.href("AdvMapDesc", &format!("{MAP_FILE}#xpointer(/AdvMapDesc)"));
        text_references(xml);
        xml.values(&["TileX", "TileY"], map.size);
        if edition >= Edition::Toe {
            xml.href("MapGoal", GOAL_FILE);
            xml.value("CustomMapGoal", true);
        } else {
            xml.empty(&["Goal"]);
        }
        xml.value_list("teams", side_sizes(map));
        minimap::list(xml, map);
        xml.value("HasUnderground", map.floors.len() > 1);
        if edition >= Edition::Hof {
            xml.value("RandomMap", false);
            if edition >= Edition::Toe {
                xml.value("CustomGameMap", true);
            }
            xml.value("Version", file_version(edition));
        }
    })
}

/// The number of players on each side, in the order of the sides' first players.
fn side_sizes(map: &Map) -> impl Iterator<Item = usize> {
    let mut sides: Vec<(usize, usize)> = Vec::new();
    for player in &map.players {
        let side = if map.custom_teams { player.team } else { player.seat };
        match sides.iter_mut().find(|(known, _)| *known == side) {
            Some((_, players)) => *players += 1,
            None => sides.push((side, 1)),
        }
    }
    sides.into_iter().map(|(_, players)| players)
}
