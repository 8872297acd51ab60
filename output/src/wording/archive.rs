//! Why a map's archive cannot be read, written or drawn.

use h5rmg_mechanics::map::GarbledText;

use super::{Phrase, Worded, worded_errors};
use crate::archive::limits::{Limit, MIB};
use crate::archive::{Damage, Flaw, ReadError, WriteError, quotable};
use crate::picture::DrawError;
use crate::{phrase, worded};

worded_errors!(ReadError, WriteError, DrawError);

worded! {
    ReadError {
        NotZip(cause) => "read-not-zip",
        NoMap => "read-no-map",
        SeveralMaps(count) => "read-several-maps",
        Missing(member) => "read-missing",
        Utf16Xml(member) => "read-utf16-xml",
        DanglingObject => "read-dangling-object",
        PastLimit(limit) => "read-past-limit",
        NewerManifest(version) => "read-newer-manifest",
    } else {
        Self::Damaged { member, cause } => phrase!("read-damaged", member, cause = quotable(&cause.worded())),
    }
}

impl Worded for GarbledText {
    fn phrase(&self) -> Phrase {
        phrase!("read-garbled-text", member = self.0)
    }
}

worded! {
    Damage {
        Undecodable(cause) => "damage-undecodable",
        NotItsStatedSize => "damage-stated-size",
        BadXml { line, message } => "damage-bad-xml",
        NoXml => "damage-no-xml",
        XmlCutShort => "damage-xml-cut-short",
        NotAMap => "damage-not-a-map",
        NotANumber { field, element, text } => "damage-not-a-number",
        NamesNoFile { field } => "damage-names-no-file",
        NotSquare { wide, high } => "damage-not-square",
        ChunkCutShort(id) => "damage-chunk-cut-short",
        ChunkMissing(id) => "damage-chunk-missing",
        ChunkNotANumber(id) => "damage-chunk-not-a-number",
        TooManyChunks { most } => "damage-too-many-chunks",
        PlaneSize { plane, side } => "damage-plane-size",
        TerrainSize { wide, high, map } => "damage-terrain-size",
        HeightNotANumber => "damage-height",
        NoFootprint => "damage-no-footprint",
        FootprintTooFar { field, most } => "damage-footprint-too-far",
    }
}

impl Worded for Limit {
    fn phrase(&self) -> Phrase {
        let (id, unit) = match self {
            Self::ArchiveBytes => ("limit-archive", MIB),
            Self::ContentBytes => ("limit-content", MIB),
            Self::UnpackedBytes => ("limit-unpacked", MIB),
            Self::TextBytes => ("limit-text", MIB),
            Self::Members => ("limit-members", 1),
            Self::Objects => ("limit-objects", 1),
            Self::Elements => ("limit-elements", 1),
            Self::Depth => ("limit-depth", 1),
            Self::ValueBytes => ("limit-value", 1),
            Self::Size => ("limit-size", 1),
            Self::Layers => ("limit-layers", 1),
        };
        phrase!(id, most = self.most() / unit)
    }
}

worded! {
    WriteError {
        Unwritable(href) => "write-unwritable",
        Malformed(flaw) => "write-malformed",
        Packing(cause) => "write-packing",
    }
}

worded! {
    Flaw {
        UnsoundPlanes => "flaw-planes",
        SeatsOutOfOrder => "flaw-seats",
        LinkToNoTown => "flaw-town-link",
    }
}

impl Worded for DrawError {
    fn phrase(&self) -> Phrase {
        let cause = match self {
            Self::UnsoundPlanes => Flaw::UnsoundPlanes.phrase(),
            Self::Size { width, height } => phrase!("flaw-picture-size", width, height),
            Self::Encoding(message) => message.phrase(),
        };
        phrase!("write-undrawable", cause)
    }
}
