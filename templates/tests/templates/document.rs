//! A template as a value to edit.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::Size;
use h5rmg_templates::findings::{Mistake, ZoneMistake};
use h5rmg_templates::{
    Document, End, Entry, Input, Key, LinkEntry, Part, Review, Value, ZoneEntry, built_in_text, library,
    random,
};

use crate::support::{game, load, native};

fn open(text: impl AsRef<[u8]>) -> Document {
    h5rmg_templates::open(text.as_ref(), Catalogue::stock()).unwrap().document
}

fn review(document: &Document) -> Review {
    document.review(Catalogue::stock())
}

fn ring() -> Document {
    open(built_in_text("ring").unwrap())
}

fn set(entry: &mut Entry, key: &str, value: Value) {
    entry.keys.insert(key.to_owned(), value);
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

/// Templates that give different maps have different canonical texts.
#[test]
fn opening_and_saving_changes_no_template() {
    let built_in = library().into_iter().map(|it| built_in_text(it.name()).unwrap().to_owned());
    let others = [
        include_str!("../saved/every-key.toml").to_owned(),
        random(&game(4, Size::Huge), 7).to_toml(),
        native(2, "1-3:7 2-4:9 1-2:12"),
    ];
    for file in built_in.chain(others) {
        let document = open(&file);
        let Review { text: saved, problems, .. } = review(&document);
        assert_eq!(problems, []);
        assert_eq!(load(&saved).unwrap().to_toml(), load(&file).unwrap().to_toml());
        assert_eq!(review(&open(&saved)).text, saved);
    }
}

#[test]
fn a_file_opens_with_proper_spellings_and_without_its_defaults() {
    let file = "Players = [4, '2']\n[zone.Home]\nMine = 'Gold'\nsize = '2'\n[zone.7]\nper = 'shared'\n\
                required = 'Dragon Utopia'\n[[links]]\nfrom = 'home'\nto = 7";
    let saved = "version = 1\nplayers = \"2, 4\"\n\n[zone.Home]\nstart = true\nsize = 2\nmines = [\"gold_mine\"]\n\n\
                 [zone.7]\nper = \"map\"\nrequired = [\"dragon_utopia\"]\n\n[[link]]\nfrom = \"Home\"\nto = \"7\"\n";
    assert_eq!(review(&open(file)).text, saved);
}

#[test]
fn comments_and_places_stay_with_their_zone_or_link() {
    let file = "# By me.\nname = 'a # b'\n\n# Home,\n#\n#  sweet.\n[zone.start] # drawn at 0.25, -200\n\
                size = 2 # wide\n\n# The wall.\n[[link]]\nfrom = 'start'\nto = 'next start'\n# The end.";
    let saved = "# By me.\nversion = 1\nname = \"a # b\"\n\n# Home,\n#\n#  sweet.\n# size: wide\n\
                 [zone.start] # drawn at 0.25, -200\nstart = true\nsize = 2\n\n\
                 # The wall.\n# The end.\n[[link]]\nfrom = \"start\"\nto = \"next start\"\n";
    let mut document = open(file.replace('\n', "\r\n"));
    assert_eq!(document.zones[0].drawn_at, Some([0.25, -200.0]));
    assert_eq!(review(&document).text, saved);
    assert_eq!(open(saved), document);
    assert_eq!(open("[zone.a] # drawn at 0, 1e308").zones[0].drawn_at, None);

    document.heading.comment = "a\u{0}\rwhole_map = true\nplayers = 9".to_owned();
    assert_eq!(load(document.to_toml()).unwrap().to_toml(), load(file).unwrap().to_toml());
}

#[test]
fn mistakes_survive_saving_and_opening() {
    let document =
        open("players = 9\n[zone.start]\nsize = -1\ntowns = 'x'\nmines = ['salt', 'gold']\n[zone.far]");
    let before = review(&document);
    let keys = Vec::from_iter(before.problems.iter().filter_map(|(_, problem)| problem.place.key));
    assert_eq!(keys, ["players", "size", "towns", "mines"]);
    assert_eq!(open(&before.text), document);
}

#[test]
fn what_a_document_cannot_hold_is_refused_by_its_line() {
    for wrong in ["rihcness = 3", "size = inf", "mines = [{}]", "[[link]]\nfrom = 'a'", "start = 2001-01-01"]
    {
        let opened = h5rmg_templates::open(format!("[zone.a]\n{wrong}").as_bytes(), Catalogue::stock());
        assert_eq!(opened.unwrap_err().problems()[0].place.line, 2, "{wrong}");
    }
}

#[test]
fn a_review_gives_the_defaults_even_of_a_faulty_document() {
    let mut document = ring();
    let mut vault = ZoneEntry::default();
    set(&mut vault.entry, "name", text("vault"));
    set(&mut vault.entry, "floor", text("underground"));
    set(&mut vault.entry, "size", text("vast"));
    let ends = [0, document.zones.len()].map(|zone| End { zone, next: false });
    document.zones.push(vault);
    document.links.push(LinkEntry { ends, ..LinkEntry::default() });
    let Review { zones, links, problems, .. } = review(&document);
    let (zone, link) = (zones.last().unwrap(), links.last().unwrap());
    assert_eq!(problems.len(), 1);
    assert_eq!([zone.get("richness"), zone.get("chests")], [Value::Number(2.5), Value::Any]);
    assert_eq!([link.get("kind"), link.get("guard")], [text("portal"), Value::Number(4.0)]);
}

#[test]
fn a_problem_points_at_its_zone_or_link_and_key() {
    let problem = |edit: fn(&mut Document)| {
        let mut document = ring();
        edit(&mut document);
        review(&document).problems.remove(0)
    };
    let place = |edit| {
        let (part, problem) = problem(edit);
        (part, problem.place.key.unwrap())
    };
    assert_eq!(
        place(|it| set(&mut it.zones[1].entry, "size", Value::Number(f64::NAN))),
        (Part::Zone(1), "size")
    );
    assert_eq!(place(|it| set(&mut it.zones[0].entry, "terrain", text("lava"))), (Part::Zone(0), "terrain"));
    assert_eq!(place(|it| it.links[1].ends[1].zone = 99), (Part::Link(1), "to"));
    assert_eq!(place(|it| set(&mut it.links[0].entry, "kind", text("open"))), (Part::Link(0), "guard"));
    assert_eq!(place(|it| set(&mut it.heading, "players", Value::List(vec![]))), (Part::Heading, "players"));
    let (part, namesake) = problem(|it| it.zones.push(it.zones[0].clone()));
    assert_eq!(part, Part::Zone(ring().zones.len()));
    assert_eq!(namesake.mistake, Mistake::Zone { name: "start".into(), mistake: ZoneMistake::RepeatedName });
}

#[test]
fn the_reader_takes_what_a_key_offers_and_no_number_beyond() {
    let zone_keys = Key::of_zone().into_iter().map(|key| (Part::Zone(1), key));
    for (part, key) in zone_keys.chain(Key::of_link().into_iter().map(|key| (Part::Link(0), key))) {
        let is_taken = |value: Value| {
            let mut document = ring();
            let entry = if part == Part::Link(0) {
                &mut document.links[0].entry
            } else {
                &mut document.zones[1].entry
            };
            set(entry, key.name, value);
            let Review { problems, text, .. } = review(&document);
            assert_eq!(open(text).zones, document.zones, "{} is not in its proper spelling", key.name);
            let is_about_the_value = |mistake: &Mistake| {
                use Mistake::*;
                !matches!(mistake, Zone { .. } | Link { .. } | EnemiesUnguarded { .. } | NoWayBack { .. })
            };
            !problems.iter().any(|(_, problem)| is_about_the_value(&problem.mistake))
        };
        let words = |vocabulary: h5rmg_templates::Vocabulary| {
            Vec::from_iter(vocabulary.words(Catalogue::stock()).into_iter().map(|word| word.value))
        };
        let is_right = match key.input.clone() {
            Input::Number { range, step } => {
                let (&least, &most) = (range.start(), range.end());
                let taken =
                    [least - step, least, least + step, most, most + step].map(Value::Number).map(is_taken);
                taken == [false, true, true, true, false]
            }
            Input::Choice(vocabulary) => words(vocabulary).into_iter().all(is_taken),
            Input::List(vocabulary) | Input::Set(vocabulary) => {
                words(vocabulary).chunks(50).all(|some| is_taken(Value::List(some.to_vec())))
            }
            Input::Flag => is_taken(Value::Flag(false)) && !is_taken(text("no")),
            Input::Text { .. } | Input::Players => continue,
        };
        assert!(is_right, "{}", key.name);
    }
}

#[test]
fn an_imports_problem_points_at_its_zone_or_link() {
    let place = |right, wrong| {
        load(native(2, "1-3:3 2-4:3 1-2:12").replacen(right, wrong, 1)).unwrap_err().problems()[0]
            .place
            .clone()
    };
    assert_eq!(place("30000", "much").zone.as_deref(), Some("3"));
    assert_eq!(place(">12<", ">much<").link, Some(2));
}
