//! Why an archive could not be read or written.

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
