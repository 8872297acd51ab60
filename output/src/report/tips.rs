//! What the map page tells of an object that is pointed at.

use h5rmg_mechanics::catalogue::{Category, Entry, Resource, Role, href_key};
use h5rmg_mechanics::map::{Body, Courage, Follows, Monster, Stack};
use h5rmg_mechanics::{Catalogue, Map};

use super::figures::grouped;
use crate::picture::marks::Mark;
use crate::picture::symbols::power;
use crate::say;
use crate::wording::names;

pub fn lines(mark: &Mark, map: &Map, catalogue: &Catalogue) -> Vec<String> {
    let (object, entry) = (mark.object, catalogue.entry(&mark.object.href));
    let name = match entry {
        Some(Entry::Creature(creature)) => names::creature(&creature.name),
        Some(entry) => names::name(entry.name()),
        None => say!("tip-unknown", href = href_key(&object.href)),
    };
    let spell = |id: &Option<String>| {
        id.as_deref().map(|id| names::name(catalogue.spell(id).map_or(id, |spell| &spell.name)))
    };
    let guards =
        |stacks: &[Stack]| (!stacks.is_empty()).then(|| say!("tip-held-by", army = army(stacks, catalogue)));
    let owned = |owner: &Option<usize>| owner.map(|seat| say!("report-numbered-player", number = seat + 1));
    let facts = match &object.body {
        Body::Monster(monster) => monster_facts(monster, entry, mark, catalogue),
        Body::Town(town) => vec![owned(&town.owner), faction(town.follows, map), guards(&town.garrison)],
        Body::Dwelling { owner, follows } => vec![owned(owner), faction(*follows, map)],
        Body::Mine { owner, army } | Body::Garrison { owner, army } => vec![owned(owner), guards(army)],
        Body::Artifact { spell: id, army } => {
            vec![Some(mark.symbol.name.to_string()), spell(id), guards(army)]
        }
        Body::Shrine { spell: id } => vec![spell(id).or_else(|| Some(say!("tip-random-spell")))],
        Body::Treasure { amount: Some(amount) } => vec![contents(entry, u64::from(*amount))],
        Body::Building { .. } => {
            vec![mark.letter.as_ref().map(|letter| say!("tip-joined", letter))]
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
    [name]
        .into_iter()
        .chain(facts.into_iter().flatten())
        .chain([say!("tip-at", tile = object.tile)])
        .collect()
}

fn monster_facts(
    monster: &Monster,
    entry: Option<Entry>,
    mark: &Mark,
    catalogue: &Catalogue,
) -> Vec<Option<String>> {
    let count = match monster.count {
        Some(count) if monster.count_up_to > count => {
            say!("tip-range", least = count, most = monster.count_up_to)
        }
        Some(count) => grouped(count.into()),
        None => say!("tip-random-number"),
    };
    let others = if monster.others.is_empty() {
        String::new()
    } else {
        say!("tip-with", army = army(&monster.others, catalogue))
    };
    let word = mark.caption.as_ref().map(|word| format!(" ({word})")).unwrap_or_default();
    let temper = match monster.courage {
        Courage::AlwaysFight => say!("tip-always-fights"),
        Courage::AlwaysJoin => say!("tip-always-joins"),
        Courage::CanFleeJoin => say!("tip-may-join", mood = monster.mood),
    };
    let reward =
        monster.reward.as_deref().map(|id| catalogue.artifact(id).map_or(id, |artifact| &artifact.name));
    vec![
        Some(format!("{count}{others}{word}")),
        power(monster, entry, catalogue).map(|power| say!("tip-power", power = grouped(power.0))),
        Some(temper),
        monster.frozen.then(|| say!("tip-frozen")),
        reward.map(|artifact| say!("tip-drops", artifact = names::name(artifact))),
    ]
}

fn army(stacks: &[Stack], catalogue: &Catalogue) -> String {
    names::army(stacks.iter().map(|stack| {
        let name = catalogue.creature(&stack.creature).map_or(&*stack.creature, |creature| &creature.name);
        (grouped(stack.count.into()), name)
    }))
}

fn faction(follows: Follows, map: &Map) -> Option<String> {
    match follows {
        Follows::Nobody => None,
        Follows::Player(seat) => Some(say!("tip-follows-player", number = seat + 1)),
        Follows::Town(index) => map.objects.get(index).map(|town| say!("tip-follows-town", tile = town.tile)),
    }
}

/// Gold counts in hundreds and a chest in five hundreds, and a campfire ignores its amount.
fn contents(entry: Option<Entry>, amount: u64) -> Option<String> {
    let Entry::Object(kind) = entry? else { return None };
    let contents = if kind.category == Category::Chest {
        say!("tip-chest", gold = grouped(500 * amount + 500), experience = grouped(500 * amount))
    } else if kind.category == Category::Resource && kind.resource == Some(Resource::Gold) {
        say!("tip-gold", gold = grouped(100 * amount))
    } else {
        say!("tip-units", amount)
    };
    (!kind.is(Role::Campfire)).then_some(contents)
}
