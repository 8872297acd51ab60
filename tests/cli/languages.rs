//! Russian, and the plain voice.

use h5rmg::{Error, FaultKind, Language, Request, Setting, Voice, page};
use h5rmg_output::archive;

use crate::support::{Sandbox, run};

/// What Russian text may hold in Latin letters, besides what it quotes from the command.
const LATIN: [&str; 6] = ["rmg", "RMG", "SHA", "random", "seed", "map"];

#[track_caller]
fn assert_russian(text: &str) {
    let lines = text
        .lines()
        .map(|line| line.split("h5rmg generate").next().unwrap())
        .filter(|line| !line.contains("H5-"));
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic()));
    let is_hexadecimal = |word: &str| word.chars().all(|c| c.is_ascii_hexdigit());
    let english =
        Vec::from_iter(words.filter(|word| word.len() > 2 && !LATIN.contains(word) && !is_hexadecimal(word)));
    assert!(english.is_empty(), "{english:?} in\n{text}");
}

/// The text between a page's tags, without its style, scripts and commands.
fn visible(html: &str) -> String {
    let is_shown = |tag: &str| !["style", "script", "code"].iter().any(|hidden| tag.starts_with(hidden));
    let body = html.split("<script").next().unwrap();
    let texts = body.split('<').filter(|tag| is_shown(tag)).filter_map(|tag| Some(tag.split_once('>')?.1));
    Vec::from_iter(texts).join("\n")
}

fn bans(typed: &str) -> Result<Vec<String>, Error> {
    let mut request = Request::default();
    request.set(Setting::Ban, typed)?;
    Ok(request.resolve()?.settings().ban.clone())
}

#[test]
fn a_code_gives_its_makers_bytes_whatever_the_readers_language() {
    let sandbox = Sandbox::new();
    let mut checksums = Vec::new();
    for (maker, reader, word) in [("en", "ru", "баланс"), ("ru", "en", "fairness")] {
        let made =
            sandbox.generate(&format!("{maker}.h5m"), &format!("--seed 1 --size 72 --language {maker}"));
        assert_eq!(made["settings"]["map_language"], maker);
        let checksum = made["checksum"].as_str().unwrap().to_owned();
        sandbox
            .run(&format!("--language {reader} generate --code {}", made["code"]))
            .succeeds()
            .prints(&checksum)
            .prints(word);
        checksums.push(checksum);
    }
    assert_ne!(checksums[0], checksums[1]);
    let in_english = sandbox.generate("both.h5m", "--seed 1 --size 72 --language ru --map-language en");
    assert_eq!(in_english["checksum"], checksums[0]);
}

/// Share codes hold a piece of the file's checksum, so a change to these texts needs a new generator revision.
#[test]
fn the_russian_description_stays_as_stored_codes_have_it() {
    let preset =
        "map_language = 'ru'\nteams = '1v2'\nsize = 96\nfactions = 'haven,random,sylvan'\ncomputer = 1
        handicap = 'mild'\nban = 'town portal,relics'\nno_instant_travel = true\nno_necromancy = true
        no_puppet_master = true\nno_joiners = true";
    let recipe = Request::from_preset(preset.as_bytes()).unwrap().resolve().unwrap();
    let made = Voice::plain(Language::English).during(|| recipe.make(1, None)).unwrap();
    assert_eq!(
        Vec::from_iter(archive::read(&made.bytes).unwrap().description.lines()),
        [
            "Создано в h5rmg по шаблону random, сид 1.",
            "Баланс: продвинутый. Монстры: обычные. Ресурсов: обычно.",
            "Без Астральных врат и полёта.",
            "Без некромантии: героев Некрополиса нельзя выбрать или нанять.",
            "Без Подчинения.",
            "Без присоединений: монстры всегда сражаются, недель существ нет.",
            "Запрещено: Портал в Город, реликвии.",
            "Фора: небольшая. Компьютер на месте 1 получает на старте отстроенный город, лесопилку и рудник.",
            "Место 1: красный, команда 1, Орден Порядка, компьютер.",
            "Место 2: синий, команда 2, любая фракция.",
            "Место 3: зелёный, команда 2, Лесной Союз.",
        ]
    );
}

#[test]
fn summaries_verdicts_and_reports_leave_no_english() {
    let sandbox = Sandbox::new();
    for (command, status) in [
        ("generate --seed 2 --size 72 --fairness none -o map.h5m", 0),
        ("check map.h5m --fairness expert --no-joiners --ban утопия --all --report map.html", 1),
        ("play map.h5m --games 1 --weeks 2 --report play.html", 0),
    ] {
        assert_russian(&sandbox.run(&format!("{command} --language ru")).exits(status).stdout);
    }
    let batch = sandbox.run("batch --seeds 1..2 --size 72 --report batch.html --language ru").succeeds();
    let label = "players 2, size 72, fairness advanced";
    assert_russian(&batch.stdout.replace(label, ""));
    for report in ["map.html", "play.html", "batch.html"].map(|name| sandbox.read_text(name)) {
        assert!(report.contains("<html lang=\"ru\">"));
        assert_russian(&visible(&report).replace(label, ""));
    }
}

#[test]
fn json_keys_and_tags_are_the_same_in_every_language() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 2 --size 72 --fairness none");
    let [english, russian] = ["en", "ru"].map(|language| {
        let check = sandbox.run(&format!("check map.h5m --fairness expert --json --language {language}"));
        check.exits(1).json()[0]["verdict"].take()
    });
    for path in ["/outcome", "/demanded", "/faults/0/kind", "/gaps/1/measure", "/players", "/graph"] {
        assert_eq!(english.pointer(path).unwrap(), russian.pointer(path).unwrap());
    }
    assert_ne!(english["faults"][0]["text"], russian["faults"][0]["text"]);
}

#[test]
fn refusals_are_in_russian_with_its_plurals() {
    for (arguments, answer) in [
        ("--teams 2v2 --players 6", "ошибка: в командах 2v2 4 игрока, а не 6"),
        ("--teams 3v3 --players 4", "6 игроков, а не 4"),
        ("--teams 20v1", "21 игрок,"),
        ("--players 9", "игроков на карте может быть от 2 до 8"),
        ("--ban 'портал в горд'", "может быть, `Портал в Город`?"),
        ("--ban лучники", "нельзя запретить существ «Лучники»"),
        ("--ban некромантия", "--no-necromancy"),
        ("-o nowhere/map.h5m", "нет папки nowhere"),
    ] {
        run(&format!("generate {arguments} --language ru")).is_refused(answer);
    }
}

#[test]
fn a_ban_takes_russian_names_however_they_are_typed() {
    for (russian, english) in [
        ("портал в город", "town portal"),
        ("«ПОРТАЛ В ГОРОД»", "town portal"),
        ("поднятие мертвых, Четырёхлистный клевер", "raise dead, four leaf clover"),
        ("Шак'Карукат", "Hero6"),
        ("склеп", "crypt"),
        ("гарнизон", "garrison"),
        ("Лига теней, реликвии, utopia", "dungeon, relics, утопия"),
    ] {
        assert_eq!(bans(russian).unwrap(), bans(english).unwrap(), "{russian}");
    }
}

#[test]
fn no_two_things_to_ban_share_a_translated_name() {
    let all = Voice::plain(Language::Russian).during(page::bannables);
    let portal = all.iter().find(|it| it.ban == "Town Portal").unwrap();
    assert_eq!((portal.group, &*portal.name), ("spell", "Портал в Город"));
    assert!(all.iter().all(|it| it.ban != "Sawmill"), "no map can do without it");
    let mut owners = std::collections::BTreeMap::new();
    for it in &all {
        for name in it.search.iter().filter(|name| !name.is_ascii()) {
            let owner = owners.entry(name.to_lowercase().replace('ё', "е")).or_insert(&it.ban);
            assert_eq!(*owner, &it.ban, "{name}");
        }
    }
}

#[test]
fn the_plain_voice_has_no_flags_backticks_or_library_jargon() {
    let refusals = || {
        let asked = |preset: &str| Request::from_preset(preset.as_bytes())?.resolve();
        let mut all = vec![h5rmg::check(b"not a map", &Request::default()).unwrap_err()];
        all.extend(
            ["ban = 'joiners'", "template = 'r`ng'", "edition = 'base'\nfactions = 'fortress,haven'"]
                .map(|it| asked(it).unwrap_err()),
        );
        Vec::from_iter(all.iter().map(Error::to_string))
    };
    let plain = Voice::plain(Language::English).during(refusals);
    assert_eq!(plain[0], "it is not a map's file, or it is cut short");
    assert_eq!(plain[1], "joiners cannot be banned by name; there is a switch for that");
    assert!(plain[2].starts_with("unknown template “r`ng”"), "{}", plain[2]);
    assert!(
        plain[3].ends_with("has no Fortress: its town and heroes came with Hammers of Fate"),
        "{}",
        plain[3]
    );
    assert!(refusals()[1].ends_with("use --no-joiners"), "the voice ends with its work");
}

#[test]
fn notes_and_faults_can_be_told_without_their_places() {
    let preset = "template = 'cross'\nban = 'utopia'";
    let made = Request::from_preset(preset.as_bytes()).unwrap().resolve().unwrap().make(1, None).unwrap();
    assert!(made.notes.iter().any(|note| note.contains('`')), "{:?}", made.notes);
    assert!(!made.notes_without_places.is_empty() && !made.notes_without_places.concat().contains('`'));
    assert_eq!(page::fault_without_place(FaultKind::Leak), "Enemies can meet without a fight.");
}
