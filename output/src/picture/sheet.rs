//! The preview's page: a title, the floors side by side, and the legend.

use h5rmg_mechanics::Map;

use super::canvas::Canvas;
use super::icons::Stamps;
use super::marks::Mark;
use super::overlay::draw_symbol;
use super::symbols::{Group, Symbol};
use super::text::Text;
use super::{DrawError, PAPER, Painter, floor_names};
use crate::colour::{Rgb, rgb};
use crate::say;
use crate::wording::joined;

const TITLE: Rgb = rgb(0xf3e3bd);
const PRINT: Rgb = rgb(0xc4c8cf);

/// Lengths on the page are in units of the legend's lettering, which is this share of a floor's side.
const UNIT_SHARE: f32 = 1.0 / 72.0;
const SMALLEST_UNIT: f32 = 14.0;
const MARGIN: f32 = 1.3;
const HEADING: f32 = 5.6;
const LEGEND_ROW: f32 = 2.3;
const LEGEND_ICON: f32 = 1.8;

pub fn draw(painter: &mut Painter) -> Result<Canvas, DrawError> {
    let (map, side) = (painter.map, painter.view.side() as f32);
    let unit = libm::roundf((side * UNIT_SHARE).max(SMALLEST_UNIT));
    let (margin, floors) = (libm::roundf(MARGIN * unit), map.floors.len());
    let width = (side + margin) * floors as f32 + margin;
    let top = libm::roundf((HEADING + if floors > 1 { 1.6 } else { 0.0 }) * unit);
    let legend = Legend::new(&painter.marks, unit, width - 2.0 * margin);
    let mut canvas = Canvas::new(width as u32, (top + side + legend.height + 1.5 * margin) as u32)?;
    canvas.clear(PAPER);
    Text::within(&title(map), 2.0 * unit, width - 2.0 * margin).draw(
        &mut canvas,
        [margin, 2.1 * unit],
        TITLE,
    );
    Text::within(&facts(map), unit, width - 2.0 * margin).draw(&mut canvas, [margin, 4.2 * unit], PRINT);
    legend.draw(&mut canvas, [margin, top + side + 0.7 * margin]);
    for (floor, name) in floor_names().into_iter().enumerate().take(floors) {
        let left = margin + (side + margin) * floor as f32;
        if floors > 1 {
            Text::new(&name, 1.15 * unit).draw(&mut canvas, [left, top - unit], TITLE);
        }
        canvas.paste(&painter.floor(floor)?.into_pixmap(), [left as i32, top as i32]);
    }
    Ok(canvas)
}

pub fn title(map: &Map) -> String {
    if map.name.trim().is_empty() { say!("sheet-unnamed") } else { map.name.clone() }
}

/// The size and the players, and what the manifest says of how the map was made.
pub fn facts(map: &Map) -> String {
    let mut facts = vec![format!("{0} × {0}", map.size), say!("sheet-players", players = map.players.len())];
    if let Some(manifest) = &map.manifest {
        let settings = &manifest.settings;
        facts.extend((!settings.teams.is_empty()).then(|| joined(&settings.teams, "v")));
        facts.push(say!("sheet-fairness", mirror = settings.mirror, level = settings.fairness));
        facts.push(say!("sheet-monsters", level = settings.monsters));
        facts.push(say!("sheet-resources", level = settings.resources));
        facts.push(say!("sheet-template", template = settings.template));
        facts.extend((!settings.secret).then(|| say!("sheet-seed", seed = manifest.seed)));
    }
    facts.join("  ·  ")
}

/// An entry for each symbol that the map has.
pub struct Legend<'a> {
    /// With the left end of each one's middle line.
    entries: Vec<(&'a Symbol, Text, [f32; 2])>,
    unit: f32,
    pub height: f32,
}

impl<'a> Legend<'a> {
    pub fn new(marks: &'a [Mark], unit: f32, width: f32) -> Self {
        let mut symbols: Vec<&Symbol> = marks.iter().map(|mark| &mark.symbol).collect();
        // Of a mine that is there with and without an owner, show the one without.
        symbols.sort_by_key(|symbol| {
            (symbol.group, symbol.rank, std::cmp::Reverse(symbol.icon.tint.bytes()[2]))
        });
        symbols.dedup_by_key(|symbol| (symbol.group, symbol.rank));
        let (mut entries, mut x, mut rows) = (Vec::new(), 0.0, 0.0);
        let mut group: Option<Group> = None;
        for symbol in symbols {
            let text = Text::new(&symbol.name.to_string(), unit);
            let length = (LEGEND_ICON + 0.4) * unit + text.width;
            if group.replace(symbol.group) != Some(symbol.group) || x + length > width {
                (x, rows) = (0.0, rows + 1.0);
            }
            entries.push((symbol, text, [x, (rows - 0.5) * LEGEND_ROW * unit]));
            x += length + 1.3 * unit;
        }
        Self { entries, unit, height: rows * LEGEND_ROW * unit }
    }

    pub fn draw(&self, canvas: &mut Canvas, [left, top]: [f32; 2]) {
        let (mut stamps, icon) = (Stamps::default(), LEGEND_ICON * self.unit);
        for (symbol, text, [x, y]) in &self.entries {
            let (x, y) = (left + x, top + y);
            draw_symbol(canvas, &mut stamps, symbol, [x + icon / 2.0, y], icon);
            text.draw(canvas, [x + icon + 0.4 * self.unit, y], PRINT);
        }
    }
}
