//! Reads the cells that hold more than one plain value.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::Offset;

pub fn list<'de, D: Deserializer<'de>, T: FromStr>(cell: D) -> Result<Vec<T>, D::Error> {
    let items = <&str>::deserialize(cell)?.split_terminator(';');
    items.map(|item| item.parse().map_err(|_| Error::custom(format!("bad item {item}")))).collect()
}

pub fn offsets<'de, D: Deserializer<'de>>(cell: D) -> Result<Vec<Offset>, D::Error> {
    let offset = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Offset::new(x.parse().ok()?, y.parse().ok()?))
    };
    let pairs = <&str>::deserialize(cell)?.split_terminator(';');
    pairs.map(|pair| offset(pair).ok_or_else(|| Error::custom(format!("bad offset {pair}")))).collect()
}

pub fn flag<'de, D: Deserializer<'de>>(cell: D) -> Result<bool, D::Error> {
    Ok(u8::deserialize(cell)? != 0)
}

pub fn colour<'de, D: Deserializer<'de>>(cell: D) -> Result<[u8; 3], D::Error> {
    let digits = <&str>::deserialize(cell)?.trim_start_matches('#');
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).map_err(Error::custom)?.to_be_bytes();
    Ok([red, green, blue])
}
