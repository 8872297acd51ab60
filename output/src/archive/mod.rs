//! A [`Map`] to and from the bytes of an `.h5m` archive.

mod error;
pub mod limits;

use h5rmg_mechanics::Map;

pub use self::error::{ReadError, WriteError};

pub fn write(_map: &Map) -> Result<Vec<u8>, WriteError> {
    Err(WriteError::Packing("not built yet".to_owned()))
}

pub fn read(_bytes: &[u8]) -> Result<Map, ReadError> {
    Err(ReadError::NoMap)
}
