//! A template as a value to edit.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::{Size, Terrain};
use h5rmg_templates::findings::{Mistake, ZoneMistake};
use h5rmg_templates::plan::LinkKind;
use h5rmg_templates::{Document, Floor, LinkEntry, Template, ZoneEntry, built_in, library, random};

use crate::support::{game, load, native, plan};

fn samples() -> Vec<Template> {
    let size = *Size::ALL.iter().find(|size| size.tiles() == 176).unwrap();
    let others = [load(include_str!("../saved/every-key.toml")).unwrap(), random(&game(4, size), 7)];
    library().into_iter().chain(others).collect()
}

#[test]
fn a_document_comes_back_from_json_and_toml_as_the_same_map() {
    for template in samples().into_iter().chain([load(native(2, "1-3:7 2-4:9 1-2:12")).unwrap()]) {
        let document = template.document();
        let from_json: Document = serde_json::from_str(&serde_json::to_string(&document).unwrap()).unwrap();
        assert_eq!(from_json, document);
        assert_eq!(toml::from_str::<Document>(&toml::to_string(&document).unwrap()).unwrap(), document);

        let settings = game(template.usual_players(), Size::Huge);
        let (before, after) =
            (plan(&template, &settings), plan(&from_json.check(Catalogue::stock()).unwrap(), &settings));
        assert_eq!((before.zones, before.links), (after.zones, after.links));
    }
}

#[test]
fn an_edit_reaches_the_plan_and_gets_a_files_defaults() {
    let mut document = built_in("ring").unwrap().document();
    document.zones.push(ZoneEntry {
        name: "vault".into(),
        floor: Some(Floor::Underground),
        ..ZoneEntry::default()
    });
    document.links.push(LinkEntry { from: "start".into(), to: "Vault".into(), ..LinkEntry::default() });
    let plan = plan(&document.check(Catalogue::stock()).unwrap(), &game(2, Size::Large));
    let (zone, link) = (plan.zones.last().unwrap(), plan.links.last().unwrap());
    assert_eq!((zone.floor, zone.richness, link.kind, link.guard), (1, 2.5, LinkKind::Portal, 4.0));
}

#[test]
fn a_problem_points_at_its_zone_or_link_and_key() {
    let problem = |edit: fn(&mut Document)| {
        let mut document = built_in("ring").unwrap().document();
        edit(&mut document);
        document.check(Catalogue::stock()).unwrap_err().problems()[0].clone()
    };
    let place = |edit| {
        let place = problem(edit).place;
        (place.zone, place.link, place.key)
    };
    let in_start = |key| (Some("start".to_owned()), None, Some(key));
    assert_eq!(place(|it| it.zones[0].size = Some(f64::NAN)), in_start("size"));
    assert_eq!(place(|it| it.zones[0].mines = Some(vec!["salt".into()])), in_start("mines"));
    assert_eq!(place(|it| it.zones[0].terrain = Some(Terrain::Lava)), in_start("terrain"));
    assert_eq!(place(|it| it.links[1].to = "a\n\"b".into()), (None, Some(1), Some("to")));
    assert_eq!(place(|it| it.links[0].kind = Some(LinkKind::Open)), (None, Some(0), Some("guard")));
    assert_eq!(place(|it| it.players = Some(vec![9, 2])), (None, None, Some("players")));
    let namesake = problem(|it| it.zones.push(it.zones[0].clone()));
    assert_eq!(namesake.mistake, Mistake::Zone { name: "start".into(), mistake: ZoneMistake::RepeatedName });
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

#[test]
fn a_misspelt_key_in_json_is_refused() {
    let error = serde_json::from_str::<Document>(r#"{ "zones": [{ "rihcness": 3 }] }"#).unwrap_err();
    assert!(error.to_string().contains("rihcness"), "{error}");
}
