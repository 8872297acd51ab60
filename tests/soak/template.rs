//! Random templates, as a designer would type them.

use crate::draws::Draws;

const MINES: [&str; 8] = [
    r#""wood""#,
    r#""ore""#,
    r#""rare""#,
    r#""rare""#,
    r#""rare""#,
    r#""gems""#,
    r#""gold""#,
    r#""abandoned mine""#,
];
const ARTIFACTS: [&str; 3] = [r#""minor""#, r#""major""#, r#""relic""#];
const OBJECTS: [&str; 4] = [r#""Dragon Utopia""#, r#""prison""#, r#""tavern""#, r#""Sword of Might""#];
const TERRAINS: [&str; 4] = [r#""grass""#, r#""sand""#, r#""snow""#, r#""lava""#];
const GUARDS: [u32; 6] = [2, 4, 8, 12, 20, 45];

/// A tree of zones from the start, whose last one leads to the other players, with a few more links across it.
pub fn template(draws: &mut Draws) -> String {
    let zones = 2 + draws.below(4);
    let is_hub_shared = !draws.one_in(3);
    let hub = zones - 1;
    let in_cave: Vec<bool> = (0..zones).map(|zone| zone > 0 && draws.one_in(10)).collect();
    let mut text = String::new();
    for (zone, &is_in_cave) in in_cave.iter().enumerate() {
        text += &format!("[zone.z{zone}]\n{}", contents(draws, zone == 0));
        if is_in_cave {
            text += "floor = \"underground\"\n";
        }
        if zone == hub && is_hub_shared {
            text += "per = \"map\"\n";
        }
    }
    let mut linked = Vec::new();
    for to in 1..zones {
        let from = draws.below(to);
        linked.push((from, to));
        let kinds: &[&str] = match (in_cave[from] == in_cave[to], to == hub) {
            (false, _) => &["portal"],
            (true, true) => &["passage", "passage", "passage", "portal", "garrison"],
            (true, false) => &["passage", "passage", "passage", "portal", "garrison", "open"],
        };
        text += &link(draws, from, &format!("z{to}"), kinds);
    }
    if !is_hub_shared {
        text += &link(draws, hub, &format!("next z{hub}"), &["passage", "passage", "portal"]);
    }
    for _ in 0..2 {
        let (from, to) = (draws.below(zones), draws.below(zones));
        if from < to && in_cave[from] == in_cave[to] && !linked.contains(&(from, to)) {
            linked.push((from, to));
            text += &link(draws, from, &format!("z{to}"), &["passage", "portal", "one-way"]);
        }
    }
    text
}

fn contents(draws: &mut Draws, is_start: bool) -> String {
    let mut list = |most: usize, choices: &[&str]| {
        let count = draws.below(most + 1);
        format!("[{}]", draws.each(count, choices))
    };
    let mut keys = vec![
        ("mines", list(4, &MINES), 2),
        ("dwellings", list(2, &["1", "3", "5", "7"]), 4),
        ("artifacts", list(3, &ARTIFACTS), 5),
        ("required", list(2, &OBJECTS), 6),
        ("size", draws.pick(&[0.3, 0.6, 1.5, 2.5]), 2),
        ("richness", draws.pick(&[0.5, 1.0, 3.0, 6.0, 10.0]), 2),
        ("monsters", draws.pick(&[0.5, 2.0, 4.0]), 6),
        ("chests", draws.pick(&[0, 4, 12]), 6),
        ("banks", draws.pick(&[0, 1, 3]), 6),
        ("towns", draws.pick(&[1, 1, 2]), 4),
    ];
    if !is_start {
        keys.push(("terrain", draws.pick(&TERRAINS), 5));
    }
    let stated = keys.into_iter().filter(|&(_, _, rarity)| draws.one_in(rarity));
    stated.map(|(key, value, _)| format!("{key} = {value}\n")).collect()
}

fn link(draws: &mut Draws, from: usize, to: &str, kinds: &[&str]) -> String {
    let kind = draws.pick(kinds);
    let mut text = format!("[[link]]\nfrom = \"z{from}\"\nto = \"{to}\"\nkind = \"{kind}\"\n");
    if kind != "open" && draws.one_in(2) {
        text += &format!("guard = {}\n", draws.pick(&GUARDS));
    }
    if kind == "passage" && draws.one_in(6) {
        text += "count = 2\n";
    }
    text
}
