//! Format 2, to which a setting can be added without changing any code that does not use it.
//!
//! After the seed and the witness come the fields that differ from their defaults, by rising tag. Each starts
//! with a pair of numbers: how many tags were skipped, and then either the value of a switch or a choice, or
//! the length of the bytes that follow.

use super::ShareCode;
use super::bytes::{Reader, push_number, push_pair};
use super::values::Field;
use crate::Setting;
use crate::request::kinds::Shape;

/// Every field with its tag, by rising tag.
pub(super) fn tagged() -> Vec<(u64, Field)> {
    let mut fields = vec![(0, Field::Name), (1, Field::TemplateFile)];
    fields.extend(Setting::ALL.iter().map(|&setting| (setting.declared().tag, Field::Setting(setting))));
    fields.sort_by_key(|&(tag, _)| tag);
    fields
}

fn is_one_byte(field: Field) -> bool {
    match field {
        Field::Name | Field::TemplateFile => false,
        Field::Setting(setting) => match setting.declared().shape {
            Shape::Switch | Shape::Choice => true,
            Shape::List | Shape::Text => false,
        },
    }
}

pub(super) fn pack(code: &ShareCode, bytes: &mut Vec<u8>) {
    push_number(bytes, code.seed);
    bytes.extend(code.witness);
    let plain = ShareCode::plain(code.revision, code.seed, code.witness);
    let mut next_tag = 0;
    for (tag, field) in tagged().into_iter().filter(|&(_, field)| code.field(field) != plain.field(field)) {
        let value = code.field(field);
        if let (true, &[byte]) = (is_one_byte(field), &value[..]) {
            push_pair(bytes, [tag - next_tag, byte.into()]);
        } else {
            push_pair(bytes, [tag - next_tag, value.len() as u64]);
            bytes.extend(value);
        }
        next_tag = tag + 1;
    }
}

pub(super) fn unpack(mut rest: Reader, revision: u32) -> Option<ShareCode> {
    let mut code = ShareCode::plain(revision, rest.number()?, rest.array()?);
    let (fields, mut next_tag) = (tagged(), 0);
    while !rest.is_empty() {
        let [skipped, number] = rest.pair()?;
        let &(tag, field) = fields.iter().find(|&&(tag, _)| Some(tag) == skipped.checked_add(next_tag))?;
        if is_one_byte(field) {
            code.set_field(field, &[number.try_into().ok()?])?;
        } else {
            code.set_field(field, rest.take(number)?)?;
        }
        next_tag = tag + 1;
    }
    Some(code)
}
