//! The lobby's thumbnails. They show the terrain alone, so that they give no object away.

use h5rmg_mechanics::terrain::{Floor, ROCK_LEVEL};
use h5rmg_mechanics::{Catalogue, Map};

use super::xml::Xml;

const SIDE: usize = 256;
/// A layer shows where its weight is at least this.
const COVERING_WEIGHT: u8 = 128;
const UNKNOWN_GROUND: [u8; 3] = [110, 110, 100];

/// After the `DDS ` mark: one square image of B, G, R, A bytes.
const HEADER: [u32; 31] = {
    let side = SIDE as u32;
    [
        124,
        0x2100F,
        side,
        side,
        4 * side,
        0,
        1,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0, //
        32,
        0x41,
        0,
        32,
        0xFF_0000,
        0xFF00,
        0xFF,
        0xFF00_0000,
        0x40_1008,
        0,
        0,
        0,
        0,
    ]
};

/// The floors that get a thumbnail, each with its files' name less the ending.
pub fn floors(map: &Map) -> impl Iterator<Item = (String, &Floor)> {
    (1..)
        .zip(&map.floors)
        .filter(|_| map.minimap)
        .map(|(number, floor)| (format!("minimap_floor_0{number}"), floor))
}

/// The list that both the tag and the map hold.
pub fn list(xml: &mut Xml, map: &Map) {
    xml.href_list("thumbnailImages", floors(map).map(|(stem, _)| format!("{stem}.xdb#xpointer(/Texture)")));
}

pub fn document(stem: &str) -> Vec<u8> {
    Xml::document("Texture", |xml| {
        xml.href("SrcName", "");
        xml.href("DestName", &format!("{stem}.dds"));
        xml.value("Type", "REGULAR");
        xml.value("ConversionType", "CONVERT_ORDINARY");
        xml.value("AddrType", "CLAMP");
        xml.value("Format", "TF_8888");
        xml.values(&["Width", "Height"], SIDE);
        xml.value("MappingSize", 0);
        xml.value("NMips", 1);
        xml.values(&["Gain", "AverageColor"], 0);
        xml.value("InstantLoad", true);
        xml.values(&["IsDXT", "FlipY"], false);
        xml.value("StandardExport", true);
        xml.value("UseS3TC", false);
    })
}

/// Each tile in its topmost texture's colour, darker where it is closed, with north at the top.
pub fn dds(floor: &Floor, size: usize, catalogue: &Catalogue) -> Vec<u8> {
    let shades = shades(floor, catalogue);
    let columns: [usize; SIDE] = std::array::from_fn(|pixel| pixel * size / SIDE);
    let mut bytes = Vec::with_capacity(128 + 4 * SIDE * SIDE);
    bytes.extend(b"DDS ".iter().copied().chain(HEADER.into_iter().flat_map(u32::to_le_bytes)));
    let mut tiles = Vec::new();
    let mut drawn_row = None;
    for y in columns.into_iter().rev() {
        if drawn_row.replace(y) != Some(y) {
            let shade = |(x, layer): (usize, u8)| {
                let closed = usize::from(floor.passable[(x, y)] == 0);
                shades[usize::from(layer)][if floor.levels[(x, y)] >= ROCK_LEVEL { 2 } else { closed }]
            };
            tiles = top_layers(floor, y, size).into_iter().enumerate().map(shade).collect();
        }
        bytes.extend_from_slice(columns.map(|x| tiles[x]).as_flattened());
    }
    bytes
}

/// For each layer, its pixel on open ground, on closed ground and in solid rock.
fn shades(floor: &Floor, catalogue: &Catalogue) -> Vec<[[u8; 4]; 3]> {
    let colour = |href| catalogue.texture(href).map_or(UNKNOWN_GROUND, |texture| texture.colour);
    let colours = floor.layers.iter().map(|layer| colour(&layer.href)).chain([UNKNOWN_GROUND]);
    colours.map(|[red, green, blue]| [1, 2, 4].map(|dim| [blue / dim, green / dim, red / dim, 255])).collect()
}

/// The index of the layer that shows on each tile of a row.
fn top_layers(floor: &Floor, y: usize, size: usize) -> Vec<u8> {
    let mut top = vec![0; size];
    for (index, layer) in (0..=u8::MAX).zip(&floor.layers) {
        for (top, &weight) in top.iter_mut().zip(&layer.weights.values()[y * (size + 1)..]) {
            *top = if weight >= COVERING_WEIGHT { index } else { *top };
        }
    }
    top
}
