//! The most that the reader takes. Each limit lies well above every real map.

use super::ReadError;

pub(crate) const MIB: usize = 1 << 20;

/// The largest archive, in bytes. Read no more than this from a file.
pub const ARCHIVE_BYTES: u64 = Limit::ArchiveBytes.most() as u64;

/// Something of which an archive may hold only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    ArchiveBytes,
    /// What all members would unpack to.
    ContentBytes,
    /// Of the members that the map needs; sounds and pictures are never unpacked.
    UnpackedBytes,
    /// A name, a description, the manifest, or an installed game's definition of an object.
    TextBytes,
    Members,
    Objects,
    /// Over all XML documents.
    Elements,
    Depth,
    /// Of one tag or one element's text.
    ValueBytes,
    /// Tiles a side.
    Size,
    /// On one floor.
    Layers,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::ArchiveBytes => 48 * MIB,
            Self::ContentBytes => 256 * MIB,
            Self::UnpackedBytes => 48 * MIB,
            Self::TextBytes => MIB,
            Self::Members => 10_000,
            Self::Objects => 60_000,
            Self::Elements => 1_000_000,
            Self::Depth => 64,
            Self::ValueBytes => 4096,
            Self::Size => 512,
            Self::Layers => 128,
        }
    }

    pub(crate) fn admit(self, amount: usize) -> Result<(), ReadError> {
        if amount <= self.most() { Ok(()) } else { Err(ReadError::PastLimit(self)) }
    }
}
