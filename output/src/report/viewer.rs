//! The data that the map page's script works on. `templates/viewer.js` declares the same types.

use h5rmg_audit::{Survey, Verdict};
use h5rmg_mechanics::catalogue::{Category, Entry, Resource, Role, href_key};
use h5rmg_mechanics::map::{Body, Courage, Follows, Monster, Stack};
use h5rmg_mechanics::{Catalogue, DAY, Grid, Map, Tile};
use serde::Serialize;

use super::figures::grouped;
use super::zones;
use crate::colour::of_orbit;
use crate::picture::marks::Mark;
use crate::picture::symbols::power;

#[derive(Serialize)]
struct Data<'a> {
    size: usize,
    things: Vec<ViewedThing>,
    zones: Vec<ViewedZone>,
    overlays: Vec<Overlay>,
    faults: Vec<ViewedFault<'a>>,
}

/// Something to point at. Lengths are in tiles.
#[derive(Serialize)]
struct ViewedThing {
    floor: u8,
    x: f32,
    y: f32,
    radius: f32,
    /// Its name, then what else there is to say.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct ViewedZone {
    orbit: Option<usize>,
    colour: String,
    text: String,
}

/// Each is a value and a length in turn, for the tiles row by row from the south. 0 stands for none.
#[derive(Serialize)]
struct Overlay {
    /// One more than the index into [`Data::zones`].
    zone: Vec<u32>,
    /// The day on which a hero from the nearest start gets there.
    day: Vec<u32>,
}

#[derive(Serialize)]
struct ViewedFault<'a> {
    #[serde(flatten)]
    tile: Tile,
    text: &'a str,
}

/// JSON that is safe inside a `script` element.
pub fn json(map: &Map, catalogue: &Catalogue, marks: &[Mark], verdict: &Verdict, survey: &Survey) -> String {
    let thing = |mark: &Mark| {
        let [x, y] = mark.centre;
        ViewedThing {
            floor: mark.object.tile.floor,
            x,
            y,
            radius: mark.symbol.side / 2.0,
            lines: lines(mark, map, catalogue),
        }
    };
    let zone = |zone| ViewedZone {
        text: zones::describe(zone),
        orbit: zone.orbit,
        colour: of_orbit(zone.orbit).to_string(),
    };
    let overlays = survey.overlays.iter().map(|overlay| Overlay {
        zone: runs(&overlay.zone, |index| index + 1),
        day: runs(&overlay.walk, |points| points.div_ceil(DAY.0).max(1)),
    });
    let faults = verdict.faults.iter().chain(&verdict.doubts);
    let data = Data {
        size: map.size,
        things: marks.iter().map(thing).collect(),
        zones: verdict.graph.zones.iter().map(zone).collect(),
        overlays: overlays.collect(),
        faults: faults
            .filter_map(|fault| Some(ViewedFault { tile: fault.tile?, text: &fault.text }))
            .collect(),
    };
    serde_json::to_string(&data).unwrap_or_default().replace('<', "\\u003c")
}

fn runs(grid: &Grid<Option<u32>>, code: impl Fn(u32) -> u32) -> Vec<u32> {
    let codes: Vec<u32> = grid.values().iter().map(|value| value.map_or(0, &code)).collect();
    codes.chunk_by(|a, b| a == b).flat_map(|run| [run[0], run.len() as u32]).collect()
}

fn lines(mark: &Mark, map: &Map, catalogue: &Catalogue) -> Vec<String> {
    let (object, entry) = (mark.object, catalogue.entry(&mark.object.href));
    let name = entry.map_or_else(
        || format!("Not in the tables: {}", href_key(&object.href)),
        |entry| entry.name().to_owned(),
    );
    let spell = |id: &Option<String>| {
        id.as_deref().map(|id| catalogue.spell(id).map_or(id, |spell| &spell.name).to_owned())
    };
    let guards =
        |stacks: &[Stack]| (!stacks.is_empty()).then(|| format!("Held by {}", army(stacks, catalogue)));
    let owned = |owner: &Option<usize>| owner.map(|seat| zones::seats("Player ", &[seat]));
    let facts = match &object.body {
        Body::Monster(monster) => monster_facts(monster, entry, mark, catalogue),
        Body::Town(town) => vec![owned(&town.owner), faction(town.follows, map), guards(&town.garrison)],
        Body::Dwelling { owner, follows } => vec![owned(owner), faction(*follows, map)],
        Body::Mine { owner, army } | Body::Garrison { owner, army } => vec![owned(owner), guards(army)],
        Body::Artifact { spell: id, army } => vec![Some(mark.symbol.name.clone()), spell(id), guards(army)],
        Body::Shrine { spell: id } => vec![spell(id).or(Some("A random spell".to_owned()))],
        Body::Treasure { amount: Some(amount) } => vec![contents(entry, u64::from(*amount))],
        Body::Building { .. } => {
            vec![mark.letter.as_ref().map(|letter| format!("Joined to the other {letter}"))]
        }
        Body::Hero { owner, .. } => vec![owned(owner)],
        Body::Static
        | Body::Treasure { amount: None }
        | Body::AbandonedMine
        | Body::Prison { .. }
        | Body::Shipyard { .. }
        | Body::Tent
        | Body::Other => Vec::new(),
    };
    [name].into_iter().chain(facts.into_iter().flatten()).chain([format!("At {}", object.tile)]).collect()
}

fn monster_facts(
    monster: &Monster,
    entry: Option<Entry>,
    mark: &Mark,
    catalogue: &Catalogue,
) -> Vec<Option<String>> {
    let count = match monster.count {
        Some(count) if monster.count_up_to > count => format!("{count} to {}", monster.count_up_to),
        Some(count) => grouped(count.into()),
        None => "A number that the game rolls".to_owned(),
    };
    let others = if monster.others.is_empty() {
        String::new()
    } else {
        format!(", with {}", army(&monster.others, catalogue))
    };
    let word = mark.caption.as_ref().map(|word| format!(" ({word})")).unwrap_or_default();
    let temper = match monster.courage {
        Courage::AlwaysFight => "Always fights".to_owned(),
        Courage::AlwaysJoin => "Always joins".to_owned(),
        Courage::CanFleeJoin => format!("May flee or join; {}", monster.mood),
    };
    let reward =
        monster.reward.as_deref().map(|id| catalogue.artifact(id).map_or(id, |artifact| &artifact.name));
    vec![
        Some(format!("{count}{others}{word}")),
        power(monster, entry, catalogue).map(|power| format!("Power {}", grouped(power.0))),
        Some(temper),
        monster.frozen.then(|| "Does not grow".to_owned()),
        reward.map(|artifact| format!("Drops {artifact}")),
    ]
}

fn army(stacks: &[Stack], catalogue: &Catalogue) -> String {
    let stack = |stack: &Stack| {
        let name = catalogue.creature(&stack.creature).map_or(&*stack.creature, |creature| &creature.name);
        format!("{} {name}", grouped(stack.count.into()))
    };
    stacks.iter().map(stack).collect::<Vec<_>>().join(", ")
}

fn faction(follows: Follows, map: &Map) -> Option<String> {
    match follows {
        Follows::Nobody => None,
        Follows::Player(seat) => Some(zones::seats("Takes the faction of player ", &[seat])),
        Follows::Town(index) => {
            map.objects.get(index).map(|town| format!("Takes the faction of the town at {}", town.tile))
        }
    }
}

/// Gold counts in hundreds and a chest in five hundreds, and a campfire ignores its amount.
fn contents(entry: Option<Entry>, amount: u64) -> Option<String> {
    let Entry::Object(kind) = entry? else { return None };
    let contents = if kind.category == Category::Chest {
        format!("{} gold or {} experience", grouped(500 * amount + 500), grouped(500 * amount))
    } else if kind.category == Category::Resource && kind.resource == Some(Resource::Gold) {
        format!("{} gold", grouped(100 * amount))
    } else {
        format!("{amount} units")
    };
    (!kind.is(Role::Campfire)).then_some(contents)
}
