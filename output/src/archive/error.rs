//! Why an archive could not be read or written.

use super::limits::Limit;

/// Why bytes are not a map that can be opened. Every text in it is short and has no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// With the ZIP library's message.
    NotZip(String),
    NoMap,
    SeveralMaps(usize),
    /// The map refers to this member.
    Missing(String),
    Damaged {
        member: String,
        cause: Damage,
    },
    /// This member is in UTF-16.
    Utf16Xml(String),
    /// An item of the list of objects links to an id that nothing has.
    DanglingObject,
    PastLimit(Limit),
    /// With its version.
    NewerManifest(u64),
}

/// What is wrong with one member. Fields go by the game's names, and chunks by their ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// With the ZIP or JSON library's message.
    Undecodable(String),
    NotItsStatedSize,
    /// With the XML library's message.
    BadXml {
        line: usize,
        message: String,
    },
    NoXml,
    XmlCutShort,
    NotAMap,
    NotANumber {
        field: String,
        element: String,
        text: String,
    },
    NamesNoFile {
        field: &'static str,
    },
    NotSquare {
        wide: usize,
        high: usize,
    },
    ChunkCutShort(u8),
    ChunkMissing(u8),
    ChunkNotANumber(u8),
    TooManyChunks {
        most: usize,
    },
    PlaneSize {
        plane: u8,
        side: usize,
    },
    TerrainSize {
        wide: usize,
        high: usize,
        map: usize,
    },
    HeightNotANumber,
    NoFootprint,
    FootprintTooFar {
        field: &'static str,
        most: u8,
    },
}

impl Damage {
    pub(crate) fn undecodable(error: impl ToString) -> Self {
        Self::Undecodable(quotable(&error.to_string()))
    }
}

impl ReadError {
    pub(crate) fn damaged(member: &str, cause: Damage) -> Self {
        Self::Damaged { member: quotable(member), cause }
    }
}

/// Text from an archive, made short and harmless enough for a message.
pub(crate) fn quotable(text: &str) -> String {
    const LONGEST: usize = 200;
    text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Why a map cannot be put into an archive. No generated map has any of these faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The model holds too little of the object of this href.
    Unwritable(String),
    Malformed(Flaw),
    /// With the ZIP library's message.
    Packing(String),
}

/// What would make a map's files contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnsoundPlanes,
    SeatsOutOfOrder,
    LinkToNoTown,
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
