//! Why an archive could not be read or written.

use std::fmt::Display;

use super::limits::Limit;

/// Why bytes are not a map that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("it is not a ZIP archive, or it is cut short ({0})")]
    NotZip(String),
    #[error("it holds no map: there is no map-tag.xdb and no map.xdb")]
    NoMap,
    #[error("it holds {0} maps, and only one can be opened")]
    SeveralMaps(usize),
    #[error("it lacks {0}, which the map refers to")]
    Missing(String),
    #[error("{member} is damaged: {cause}")]
    Damaged { member: String, cause: String },
    #[error("it is past the limit of {0}")]
    PastLimit(Limit),
    #[error("its manifest has version {0}, which needs a newer release of h5rmg")]
    NewerManifest(u64),
}

impl ReadError {
    pub(crate) fn damaged(member: &str, cause: impl Display) -> Self {
        Self::Damaged { member: quotable(member), cause: quotable(&cause.to_string()) }
    }
}

/// Text from an archive, made short and harmless enough for a message.
pub(crate) fn quotable(text: &str) -> String {
    const LONGEST: usize = 200;
    text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Why a map cannot be put into an archive. No generated map has any of these faults.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("objects such as {0} can be read but not written")]
    Unwritable(String),
    #[error("the map is malformed: {0}")]
    Malformed(String),
    #[error("the archive could not be packed: {0}")]
    Packing(String),
}

impl From<zip::result::ZipError> for WriteError {
    fn from(error: zip::result::ZipError) -> Self {
        Self::Packing(error.to_string())
    }
}

impl From<std::io::Error> for WriteError {
    fn from(error: std::io::Error) -> Self {
        Self::Packing(error.to_string())
    }
}
