use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::values::{NAME_HASH_BYTES, built_in_names};
use super::*;
use crate::Setting;

/// A revision of each format.
const REVISIONS: [u32; 2] = [1, 2];
const LISTS: &str =
    "teams = '1v2'\nfactions = 'stronghold,random,haven'\nterrains = 'taiga,grass,lava'\ncomputer = 1
     ban = 'town portal, utopia'\ntemplate = 'ring'\n";

fn code_of(revision: u32, preset: &str, seed: u64, name: &str) -> ShareCode {
    let recipe = Request::from_preset(preset.as_bytes()).unwrap().resolve().unwrap();
    ShareCode { revision, ..ShareCode::new(&recipe, seed, name, &[7; 32]) }
}

fn read(bytes: &[u8]) -> Result<ShareCode, CodeError> {
    ShareCode::unpack(bytes, 2)
}

#[test]
fn every_list_comes_back() {
    for revision in REVISIONS {
        let code = code_of(revision, LISTS, u64::MAX, "Пятница вечером");
        let code = ShareCode { template_file: Some([1, 2, 3, 4]), ..code };
        assert_eq!(read(&code.pack()), Ok(code));
    }
}

#[test]
fn every_value_of_every_switch_and_choice_comes_back() {
    for &setting in Setting::ALL {
        for value in if setting.is_switch() { vec!["false", "true"] } else { setting.choices() } {
            let code = code_of(REVISION, &format!("computer = 1\n{setting} = '{value}'"), 0, "x");
            assert_eq!(ShareCode::unpack(&code.pack(), REVISION), Ok(code));
        }
    }
}

#[test]
fn tags_and_places_stay_as_stored_codes_have_them() {
    let rest =
        "players = 4\nsize = 176\ntemplate = 'ring'\nmonsters = 'omfg'\nresources = 'rich'\nteams = '2v2'
        factions = 'stronghold,random,haven,haven'\nterrains = 'taiga,grass,lava,dirt'\ncomputer = 2
        ban = 'town portal'\nedition = 'mmh55'\nunderground = true\nmirror = true\nno_instant_travel = true
        no_necromancy = true\nno_puppet_master = true\nno_joiners = true\nno_minimap = true\nbonus = 'gold'";
    let hash = |name| HEXLOWER.encode(&short_hash::<NAME_HASH_BYTES>(name));
    let (ring, portal) = (hash("ring"), hash("Town Portal"));
    for (preset, fields) in [
        ("players = 2", String::new()),
        ("no_minimap = true", "f105".to_owned()),
        ("computer = 2\nhandicap = 'strong'", "a101 a2".to_owned()),
        (
            rest,
            format!(
                "12 03 03{ring} 03 06 02 020202 0408000101 0406000401 0101 00 03{portal} 03 01010101010101"
            ),
        ),
    ] {
        let expected = format!("02 02 09 0707 0178 {fields}").replace(' ', "");
        assert_eq!(HEXLOWER.encode(&code_of(2, preset, 9, "x").pack()), expected);
    }
}

#[test]
fn a_busy_code_fits_a_line_of_chat() {
    for revision in REVISIONS {
        let preset = format!("{LISTS}no_joiners = true\nmonsters = 'strong'");
        let code = code_of(revision, &preset, 1_790_000_000_000, "Пятница <13>").to_string();
        assert!(code.len() <= 130, "{code}");
    }
}

#[test]
fn no_two_fields_share_a_tag_and_no_two_names_a_hash() {
    assert!(tagged_fields::tagged().is_sorted_by(|a, b| a.0 < b.0));
    for names in [crate::recipe::bannable(), built_in_names()] {
        let hashes: BTreeSet<_> = names.iter().map(short_hash::<NAME_HASH_BYTES>).collect();
        assert_eq!(hashes.len(), BTreeSet::from_iter(names).len());
    }
}

#[test]
fn a_later_release_is_told_from_a_slip() {
    let bytes = code_of(2, "players = 2", 1, "x").pack();
    let with = |format: u8, revision: u8| read(&[&[format, revision], &bytes[2..]].concat());
    assert_eq!(with(1, 0), Err(CodeError::OtherRevision { revision: 0 }));
    assert_eq!(with(2, 3), Err(CodeError::OtherRevision { revision: 3 }));
    assert_eq!(with(3, 2), Err(CodeError::NewerFormat));
    assert_eq!(ShareCode::unpack(&bytes, 1), Err(CodeError::NewerFormat));
    let (unknown_tag, nine_players) = ([0xf1, 0x7f], [0x17]);
    for field in [&unknown_tag[..], &nine_players] {
        assert_eq!(read(&[&bytes, field].concat()), Err(CodeError::NewerFormat));
    }
}

#[test]
fn another_map_than_the_senders_is_handed_out_only_for_an_earlier_code_and_with_a_warning() {
    let todays = Request::default().resolve().unwrap().make(1, Some("Friday")).unwrap();
    let mut code = todays.code.clone();
    assert_eq!(code.make(None).unwrap().code_warning, None);
    code.witness[0] ^= 1;
    assert_eq!(code.make(None).err(), Some(Error::Code(CodeError::OtherMap)));

    code.revision -= 1;
    let made = code.make(None).unwrap();
    assert!(made.bytes == todays.bytes);
    let warning = made.code_warning.unwrap();
    assert!(
        warning.contains("not the sender's file") && warning.ends_with(&todays.code.to_string()),
        "{warning}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_changed_byte_is_refused_or_packs_again(place: prop::sample::Index, byte: u8) {
        for revision in REVISIONS {
            let mut bytes = code_of(revision, "teams = '2v2'\ncomputer = 3", 99, "Name").pack();
            *place.get_mut(&mut bytes) = byte;
            if let Ok(code) = read(&bytes) {
                let _ = code.recipe(None);
                prop_assert_eq!(read(&code.pack()), Ok(code));
            }
        }
    }
}
