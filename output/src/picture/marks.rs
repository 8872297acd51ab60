//! Puts each object's symbol at its place, with the words that go with it.

use std::collections::HashMap;

use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::{Body, Monster, Object};
use h5rmg_mechanics::rules::stack::size_word;
use h5rmg_mechanics::{Catalogue, Map, Offset};

use super::symbols::{Symbol, symbol};
use crate::wording::names;

/// A symbol at an object's place.
pub struct Mark<'a> {
    pub object: &'a Object,
    pub symbol: Symbol,
    /// The middle of the footprint, in tiles.
    pub centre: [f32; 2],
    /// Written on the icon: a town's seat, or the letter that portals of one group share.
    pub letter: Option<String>,
    /// Written beside it: a guard's size word.
    pub caption: Option<String>,
}

/// The marks of all floors, in drawing order.
pub fn marks<'a>(map: &'a Map, catalogue: &Catalogue) -> Vec<Mark<'a>> {
    let mut portal_groups = HashMap::new();
    let on_the_map = |object: &&Object| {
        let inside = |coordinate| usize::try_from(coordinate).is_ok_and(|coordinate| coordinate < map.size);
        inside(object.tile.x) && inside(object.tile.y) && usize::from(object.tile.floor) < map.floors.len()
    };
    let mark = |object: &'a Object| {
        let entry = catalogue.entry(&object.href);
        let symbol = symbol(object, entry, catalogue)?;
        let (mut letter, mut caption) = (None, None);
        if let Body::Town(town) = &object.body {
            letter = town.owner.map(|seat| seat.saturating_add(1).to_string());
        } else if let Body::Monster(monster) = &object.body {
            caption = head_count(monster).map(|count| names::translated("stack-size-", size_word(count)));
        } else if let Body::Building { group } = object.body
            && entry.and_then(Entry::category) == Some(Category::Portal)
        {
            letter = Some(portal_letter(&mut portal_groups, group));
        }
        Some(Mark { object, symbol, centre: centre(object, entry), letter, caption })
    };
    let mut marks: Vec<Mark> = map.objects.iter().filter(on_the_map).filter_map(mark).collect();
    marks.sort_by_key(|mark| (mark.symbol.group, -mark.object.tile.y));
    marks
}

/// A to Z, then numbers.
fn portal_letter(groups: &mut HashMap<i32, usize>, group: i32) -> String {
    let next = groups.len();
    let index = *groups.entry(group).or_insert(next);
    ('A'..='Z').nth(index).map_or_else(|| (index - 25).to_string(), String::from)
}

fn centre(object: &Object, entry: Option<Entry>) -> [f32; 2] {
    let footprint: Vec<Offset> =
        entry.map(|entry| [entry.blocked(), entry.active()].concat()).unwrap_or_default();
    let count = footprint.len().max(1) as f32;
    let turned = footprint.iter().map(|offset| offset.turned(object.facing));
    turned.fold([object.tile.x as f32, object.tile.y as f32], |[x, y], step| {
        [x + step.x as f32 / count, y + step.y as f32 / count]
    })
}

/// `None` where the game rolls it.
fn head_count(monster: &Monster) -> Option<u64> {
    Some(u64::from(monster.count?) + monster.others.iter().map(|stack| u64::from(stack.count)).sum::<u64>())
}
