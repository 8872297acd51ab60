//! Secret maps and joint draws.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use h5rmg::Error;
use h5rmg::league::{Draw, DrawError, Secret, roll_call};
use h5rmg_output::archive;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sha2::{Digest, Sha256};

use crate::support::{Sandbox, run};

const CHAT: &str = include_str!("../fixtures/draw/v1.txt");
/// Of the chat's first two maps, worked out with another program from the formula in docs/leagues.md.
const SEEDS: [u64; 2] = [1196053296570354346, 12425740142377210269];

fn secret(player: &str) -> Secret {
    Secret::new(player, Sha256::digest(player)[..Secret::BYTES].try_into().unwrap()).unwrap()
}

/// A player's pledge and secret, made by hand from any value.
fn by_hand(player: &str, value: &str) -> String {
    let secret = format!("h5rmg secret v1 {player} = {value}");
    format!("h5rmg pledge v1 {player} = {}\n{secret}", HEXLOWER.encode(&Sha256::digest(&secret)))
}

#[test]
fn a_stored_draw_gives_its_seeds_however_it_is_pasted() {
    let backwards = Vec::from_iter(CHAT.rsplit("\n[")).join("\n");
    let pastes = [
        CHAT.replace('\n', "\r\n"),
        CHAT.replace('\n', " "),
        CHAT.replace(' ', "\u{a0}"),
        CHAT.replace('5', "5\u{200b}"),
    ];
    for text in pastes.into_iter().chain([CHAT.to_owned(), CHAT.repeat(2), CHAT.to_uppercase(), backwards]) {
        let draw: Draw = text.parse().unwrap();
        assert_eq!(([1, 2].map(|number| draw.seed(number)), draw.players().len()), (SEEDS, 3), "{text}");
    }
}

#[test]
fn every_players_secret_changes_the_seed() {
    let seed = |players: &[&str]| {
        let lines = players.iter().map(|player| secret(player)).map(|it| format!("{it}\n{}\n", it.pledge()));
        String::from_iter(lines).parse::<Draw>().unwrap().seed(1)
    };
    // A name's case makes no other player, but here it makes another secret.
    let seeds =
        [["a", "b", "c"], ["A", "b", "c"], ["a", "B", "c"], ["a", "b", "C"]].map(|players| seed(&players));
    assert_eq!(BTreeSet::from(seeds).len(), 4);
    assert_eq!(seed(&["c", "a", "b"]), seeds[0]);
}

#[test]
fn a_draw_that_could_be_rigged_is_refused_naming_whose_line_it_is() {
    use DrawError::*;
    let (anna, boris, other) = (secret("Anna"), secret("boris"), secret("BORIS"));
    let (pledge, player) = (boris.pledge().to_string(), || "boris".to_owned());
    let copied = || Copied { player: "Anna".to_owned(), other: player() };
    let mut cases = vec![
        (String::new(), TooFewPledges { found: 1 }),
        (pledge.clone(), MissingSecrets { players: vec![player()] }),
        (boris.to_string(), NoPledge { player: player() }),
        (format!("{pledge} {other}"), WrongSecret { player: player() }),
        (format!("{pledge} {}", anna.to_string().replace("Anna", "boris")), WrongSecret { player: player() }),
        (format!("{pledge} {} {boris}", other.pledge()), TwoPledges { player: player() }),
        (format!("{} {boris}", &pledge[..50]), DamagedPledge { player: player() }),
        (anna.pledge().to_string().replace("Anna", "boris"), copied()),
        (by_hand("boris", anna.to_string().rsplit(' ').next().unwrap()), copied()),
        (pledge.replace("v1", "v2"), NewerFormat { player: player() }),
    ];
    let guessable = ["hunter2", &"0".repeat(32), &"deadbeef".repeat(4), &"0123456789abcdef".repeat(2)];
    cases.extend(guessable.map(|value| (by_hand("boris", value), Guessable { player: player() })));
    for (lines, expected) in cases {
        let error = format!("{}\n{anna}\n{lines}", anna.pledge()).parse::<Draw>().unwrap_err();
        assert_eq!(error, Error::Draw(expected), "{lines}");
        assert!(lines.is_empty() || error.to_string().contains("boris"), "{error}");
    }
}

#[test]
fn a_roll_call_tells_who_has_yet_to_send_a_secret() {
    let entrants = roll_call(CHAT.split("<vera> \"").next().unwrap()).unwrap();
    let entrants = Vec::from_iter(entrants.iter().map(|it| (&*it.player, it.has_secret)));
    assert_eq!(entrants, [("Anna", true), ("xVerax", false), ("Борис К", false)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_name_is_refused_or_survives_the_chat(player in "(h5rmg|pledge|v1|[ =>_İßя😀a1\n]){0,12}") {
        if let Ok(mine) = Secret::new(&player, Sha256::digest("x")[..Secret::BYTES].try_into().unwrap()) {
            let chat = format!("{} {mine} {CHAT}", mine.pledge());
            prop_assert_eq!(chat.parse::<Draw>().unwrap().players().len(), 4);
            prop_assert_eq!(mine.to_string().parse(), Ok(mine));
        }
    }
}

#[test]
fn players_who_pledge_and_draw_get_the_same_file_in_any_language() {
    let sandbox = Sandbox::new();
    let pledges = ["Anna", "Борис"].map(|player| sandbox.run(&format!("pledge {player}")).succeeds());
    let secrets = sandbox.read_text("secret-Anna.txt") + &sandbox.read_text("secret-Борис.txt");
    assert!(!(pledges[0].stdout.clone() + &pledges[0].stderr).contains("h5rmg secret"));
    sandbox.run("pledge Anna").is_refused("already exists");
    // As Notepad saves Unicode.
    let chat = format!("\u{feff}{}{}", pledges[0].stdout, pledges[1].stdout);
    sandbox.write("pledges.txt", Vec::from_iter(chat.encode_utf16().flat_map(u16::to_le_bytes)));
    sandbox.run("generate --draw pledges.txt").is_refused("the secrets of Anna and Борис are missing");
    sandbox.write("secrets.txt", secrets);
    let [ours, theirs] = ["en", "ru"].map(|language| {
        sandbox.generate(
            &format!("{language}.h5m"),
            &format!("--draw pledges.txt --draw secrets.txt --size 72 --language {language}"),
        )
    });
    assert_eq!(
        (&ours["checksum"], &ours["drawn_by"]),
        (&theirs["checksum"], &serde_json::json!(["Anna", "Борис"]))
    );
    assert_eq!(ours["settings"]["secret"], true);
}

#[test]
fn a_drawn_pool_takes_the_draws_seeds_and_publishes_none() {
    let sandbox = Sandbox::new();
    sandbox.write("chat.txt", CHAT);
    let told =
        sandbox.run("generate --draw chat.txt --size 72 --count 2 -o pool --report map.html").succeeds();
    let (index, codes) = (sandbox.read_csv("pool/index.csv"), sandbox.read_csv("pool/secret-codes.csv"));
    assert_eq!(Vec::from_iter(codes.iter().map(|row| row["seed"].parse::<u64>().unwrap())), SEEDS);
    assert_eq!(index[1]["checksum"], codes[1]["checksum"]);

    let file = format!("pool/{}", index[0]["file"]);
    let map = archive::read(&sandbox.read(&file)).unwrap();
    let checked = sandbox.run(&format!("check {file}")).succeeds().prints("secret seed");
    let pages = [sandbox.read_text("pool/index.csv"), sandbox.read_text("map-01.html")];
    let shown =
        [told.stdout, told.stderr, checked.stdout, map.name, map.description, pages.concat()].concat();
    for row in &codes {
        assert!(!shown.contains(&row["seed"]) && !shown.contains(&row["code"]));
    }
    let again = sandbox
        .run(&format!("generate --code {}", codes[0]["code"]))
        .succeeds()
        .prints(&index[0]["checksum"]);
    assert!(!again.stdout.contains(&codes[0]["seed"]));
}

#[test]
fn secret_seeds_follow_neither_the_clock_nor_each_other() {
    let sandbox = Sandbox::new();
    sandbox.write("league.toml", "secret = true\nsize = 72");
    let pool = sandbox.run("generate --preset league.toml --count 2 --json").succeeds().json();
    let [first, second] = [0, 1].map(|n| pool["maps"][n]["seed"].as_u64().unwrap());
    // Random seeds fail this once in a million runs. The clock gives less than 2^41.
    assert!(first.min(second).min(first.abs_diff(second)) > 1 << 42, "{first} {second}");
}

#[test]
fn what_would_give_a_secret_map_away_is_refused_or_warned_of() {
    run("generate --secret --seed 1 --count 2").is_refused("one map would give the others away");
    run("generate --secret --seed 1 --size 72").succeeds().tells("whoever knows or guesses the seed");
    run("batch --seeds 1 --size 72 --secret").succeeds().tells("they can be guessed");
    run("generate --draw chat.txt --seed 1").is_refused("cannot be used with");
    run("pledge =").is_refused("needs a letter or a digit");
    let sandbox = Sandbox::new();
    sandbox.write("chat.txt", CHAT);
    sandbox.run("generate --draw chat.txt --secret=false").is_refused("always secret");
    sandbox.run("generate --draw chat.txt --report chat.txt --force").is_refused("for something else too");
}
