//! The keys of the format's second version, and guards that are stated.

use h5rmg_mechanics::catalogue::ArtifactClass::{Minor, Relic};
use h5rmg_mechanics::settings::{Edition, Faction, Size};
use h5rmg_output::wording::Worded;
use h5rmg_output::wording::templates::load_error;
use h5rmg_templates::plan::LinkKind;

use crate::support::{game, load, plan, refusal, team_game};

const KEEP: &str = r#"[zone.start]

[zone.keep]
towns = 1
monsters = 1.5
chests = 0
banks = 3
artifacts = ["relic", "minor"]
faction = "necropolis"
buildings = ["Citadel"]
garrison = 20
forbidden = "abandoned mine"

[[link]]
from = "start"
to = "keep"

[[link]]
from = "keep"
to = "next keep"
guard = 12

[[link]]
from = "next keep"
to = "start"
kind = "one-way"
guard = 30
gentle = true
"#;

#[test]
fn each_key_reaches_the_plan_and_survives_being_saved() {
    let (template, settings) = (load(KEEP).unwrap(), game(3, Size::Medium));
    let first = plan(&template, &settings);
    let keep = &first.zones[1];
    assert_eq!((keep.monsters, keep.chests, keep.banks, keep.garrison), (1.5, Some(0), Some(3), Some(20.0)));
    assert_eq!((&keep.artifacts, keep.faction), (&Some(vec![Minor, Relic]), Some(Faction::Necropolis)));
    assert_eq!(keep.forbidden, ["abandoned_mine"]);
    let built: Vec<_> = keep.buildings.iter().map(|it| (&*it.kind, it.level)).collect();
    assert_eq!(
        built,
        [("TB_DWELLING_3", 1), ("TB_FORT", 2)],
        "a necropolis needs a dwelling for its citadel"
    );

    let links: Vec<_> = first.links.iter().map(|link| (link.guard, link.is_stated)).collect();
    assert_eq!(links, [(4.0, false), (12.0, true), (30.0, false)]);
    let one_way = &first.links[2];
    assert_eq!((one_way.kind, one_way.from, one_way.to, one_way.step.0), (LinkKind::OneWay, 1, 0, 2));
    assert_eq!(plan(&load(template.to_toml()).unwrap(), &settings), first);
}

#[test]
fn a_file_is_saved_in_the_oldest_version_that_holds_it() {
    let version = |zone: &str, link: &str| {
        let text = format!("[zone.start]\n{zone}\n[[link]]\nfrom = 'start'\nto = 'next start'\n{link}");
        load(text).unwrap().document().version
    };
    assert_eq!(version("forbidden = 'crypt'", "guard = 12"), 1);
    assert_eq!(version("forbidden = 'gold mine'", ""), 2);
    assert_eq!(version("chests = 0", ""), 2);
    assert_eq!(version("", "kind = 'one-way'"), 2);
    assert_eq!(version("", "guard = 3\ngentle = true"), 2);
}

#[test]
fn a_key_that_cannot_hold_is_refused() {
    let mistakes = [
        ("towns = 1\n", "", "has `faction`, but no town"),
        ("[zone.start]\n", "[zone.start]\ngarrison = 3\n", "has `garrison`, but no neutral town"),
        ("Citadel", "citadell", "did you mean `citadel`?"),
        ("\"necropolis\"\nbuildings = [\"Citadel", "\"stronghold\"\nbuildings = [\"guild 2", "cannot have"),
        ("\"relic\"", "\"grail\"", "a map has only one"),
        (
            "\"abandoned mine\"",
            "['gem pond', 'alchemist_lab', 'crystal cavern', 'sulfur_dune']",
            "every rare kind",
        ),
        ("\"abandoned mine\"", "'crypt'\nrequired = 'crypt'", "both requires and forbids"),
    ];
    for (right, wrong, message) in mistakes {
        let error = load_error(&load(KEEP.replace(right, wrong)).unwrap_err(), "a.toml");
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_one_way_link_needs_a_way_back_and_a_guard_towards_enemies() {
    let error = |links: &str| {
        let text = format!("zone = {{ start = {{}}, pit = {{}} }}\nlink = [{links}]");
        load(text).err().map(|error| load_error(&error, "a.toml")).unwrap_or_default()
    };
    let (ring, down) =
        ("{ from = 'start', to = 'next start' }", "{ from = 'start', to = 'pit', kind = 'one-way' }");
    assert!(
        error(&format!("{ring}, {down}")).contains("from `start` to `pit` leaves a hero with no way back")
    );
    assert_eq!(error(&format!("{ring}, {down}, {{ from = 'pit', to = 'start', kind = 'one-way' }}")), "");
    let raid =
        "{ from = 'start', to = 'pit' }, { from = 'start', to = 'next start', kind = 'one-way', guard = 0 }";
    assert!(error(raid).contains("enemies are joined without a guard"));
}

#[test]
fn a_whole_maps_one_way_links_keep_their_direction() {
    let template = load(
        "whole_map = true
        zone = { a = { start = true }, b = { start = true }, x = {}, y = {} }
        link = [
            { from = 'a', to = 'x' }, { from = 'b', to = 'y' }, { from = 'x', to = 'y' },
            { from = 'y', to = 'a', kind = 'one-way' }, { from = 'x', to = 'b', kind = 'one-way' },
        ]",
    );
    let plan = plan(&template.unwrap(), &game(2, Size::Small));
    let one_way = plan.links.iter().filter(|link| link.kind == LinkKind::OneWay);
    let ends = one_way
        .flat_map(|link| link.shares().map(|share| plan.ends(link, share).map(|it| plan.zone_of(it).0)));
    let mut ends: Vec<[usize; 2]> = ends.collect();
    ends.sort_unstable();
    assert_eq!(ends, [[2, 1], [3, 0]]);
}

#[test]
fn a_faction_gives_way_to_a_ban_and_is_refused_in_an_edition_without_it() {
    let mut settings = game(2, Size::Medium);
    settings.ban = vec!["necropolis".into()];
    let banned = plan(&load(KEEP).unwrap(), &settings);
    assert_eq!(banned.zones[1].faction, None);
    assert!(banned.notes[0].worded().contains("are not necropolis"), "{:?}", banned.notes);

    settings.edition = Edition::Base;
    let message = refusal(&load(KEEP.replace("necropolis", "fortress")).unwrap(), &settings).worded();
    assert!(message.contains("use --edition hof"), "{message}");
}

#[test]
fn a_faction_that_only_some_players_have_gives_way_to_fairness() {
    let planned = |second| {
        let mut settings = game(2, Size::Medium);
        settings.factions = vec![Some(Faction::Necropolis), second];
        plan(&load(KEEP).unwrap(), &settings)
    };
    assert_eq!(planned(Some(Faction::Necropolis)).zones[1].faction, Some(Faction::Necropolis));
    let unequal = planned(None);
    assert_eq!(unequal.zones[1].faction, None);
    assert!(unequal.notes[0].worded().contains("would favour"), "{:?}", unequal.notes);
}

#[test]
fn a_stated_guard_that_teams_change_gets_a_note() {
    let notes = plan(&load(KEEP).unwrap(), &team_game(&[2, 2], Size::Large)).notes;
    assert!(notes.iter().any(|note| note.worded().contains("token guard in place of 12")), "{notes:?}");
}
