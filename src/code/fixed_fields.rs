//! Format 1, which revision 1 wrote. Every bit is taken, so it never changes.
//!
//! In order: three bytes of [`BIT_FIELDS`]; the seed; the witness; a byte that says which of the [`LISTS`]
//! follow; and those lists, each after its length.

use super::ShareCode;
use super::bytes::{Reader, push_number};
use super::values::Field;
use crate::Setting;

/// The switches and choices, with the bits that each takes.
const BIT_FIELDS: [(Setting, u32); 14] = [
    (Setting::Players, 3),
    (Setting::Size, 3),
    (Setting::Fairness, 2),
    (Setting::Monsters, 3),
    (Setting::Resources, 2),
    (Setting::Bonus, 2),
    (Setting::Edition, 2),
    (Setting::Underground, 1),
    (Setting::Mirror, 1),
    (Setting::NoInstantTravel, 1),
    (Setting::NoNecromancy, 1),
    (Setting::NoPuppetMaster, 1),
    (Setting::NoJoiners, 1),
    (Setting::NoMinimap, 1),
];

const LISTS: [Field; 8] = [
    Field::Setting(Setting::Teams),
    Field::Setting(Setting::Factions),
    Field::Setting(Setting::Terrains),
    Field::Setting(Setting::Computer),
    Field::Setting(Setting::Ban),
    Field::Setting(Setting::Template),
    Field::TemplateFile,
    Field::Name,
];

pub(super) fn pack(code: &ShareCode, bytes: &mut Vec<u8>) {
    let bit_fields = BIT_FIELDS.iter().rev().fold(0_u32, |packed, &(setting, bits)| {
        packed << bits | u32::from(code.field(Field::Setting(setting)).pop().unwrap_or_default())
    });
    let [bit_fields @ .., _] = bit_fields.to_le_bytes();
    bytes.extend(bit_fields);
    push_number(bytes, code.seed);
    bytes.extend(code.witness);
    let lists = LISTS.map(|field| code.field(field));
    bytes.push(lists.iter().rev().fold(0, |present, list| present << 1 | u8::from(!list.is_empty())));
    for list in lists.iter().filter(|list| !list.is_empty()) {
        push_number(bytes, list.len() as u64);
        bytes.extend(list);
    }
}

pub(super) fn unpack(mut rest: Reader, revision: u32) -> Option<ShareCode> {
    let [low, middle, high] = rest.array()?;
    let mut bit_fields = u32::from_le_bytes([low, middle, high, 0]);
    let mut code = ShareCode::plain(revision, rest.number()?, rest.array()?);
    for (setting, bits) in BIT_FIELDS {
        code.set_field(Field::Setting(setting), &[(bit_fields % (1 << bits)) as u8])?;
        bit_fields >>= bits;
    }
    let [present] = rest.array()?;
    for (_, field) in LISTS.into_iter().enumerate().filter(|(bit, _)| present >> bit & 1 == 1) {
        let length = rest.number()?;
        code.set_field(field, rest.take(length)?)?;
    }
    rest.is_empty().then_some(code)
}
