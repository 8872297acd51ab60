//! Why a map's archive cannot be read, written or drawn.

use h5rmg_mechanics::map::GarbledText;

use super::{Worded, worded_errors};
use crate::archive::limits::{Limit, MIB};
use crate::archive::{Damage, Flaw, ReadError, WriteError, quotable};
use crate::picture::DrawError;

worded_errors!(ReadError, WriteError, DrawError);

impl Worded for ReadError {
    fn worded(&self) -> String {
        match self {
            Self::NotZip(message) => format!("it is not a ZIP archive, or it is cut short ({message})"),
            Self::NoMap => "it holds no map: there is no map-tag.xdb and no map.xdb".to_owned(),
            Self::SeveralMaps(count) => format!("it holds {count} maps, and only one can be opened"),
            Self::Missing(member) => format!("it lacks {member}, which the map refers to"),
            Self::Damaged { member, cause } => format!("{member} is damaged: {}", cause.worded()),
            Self::Utf16Xml(member) => format!("{member} is in UTF-16; a map's XML must be saved as UTF-8"),
            Self::DanglingObject => {
                "the list of objects is damaged: an item links to an id that nothing has".to_owned()
            }
            Self::PastLimit(limit) => format!("it is past the limit of {}", limit.worded()),
            Self::NewerManifest(version) => {
                format!("its manifest has version {version}, which needs a newer release of h5rmg")
            }
        }
    }
}

impl Worded for GarbledText {
    fn worded(&self) -> String {
        format!(
            "{} is not in UTF-16LE, as the game's texts are, but in another encoding such as Windows-1251; the \
             letters that cannot be read are shown as \u{FFFD}",
            self.0
        )
    }
}

impl Worded for Damage {
    fn worded(&self) -> String {
        quotable(&match self {
            Self::Undecodable(message) => message.clone(),
            Self::NotItsStatedSize => "it is not of its stated size".to_owned(),
            Self::BadXml { line, message } => format!("bad XML in line {line}: {message}"),
            Self::NoXml => "it holds no XML".to_owned(),
            Self::XmlCutShort => "its XML is cut short".to_owned(),
            Self::NotAMap => "it does not describe a map".to_owned(),
            Self::NotANumber { field, element, text } => {
                format!("{field} of {element} is not a number: {text}")
            }
            Self::NamesNoFile { field } => format!("{field} names no file"),
            Self::NotSquare { wide, high } => {
                format!("it gives the size {wide} x {high}, which is not a square")
            }
            Self::ChunkCutShort(id) => format!("chunk {id} is cut short"),
            Self::ChunkMissing(id) => format!("it lacks a chunk {id}"),
            Self::ChunkNotANumber(id) => format!("chunk {id} is no number"),
            Self::TooManyChunks { most } => format!("a chunk holds more than {most} others"),
            Self::PlaneSize { plane, side } => format!("plane {plane} does not hold {side} x {side} values"),
            Self::TerrainSize { wide, high, map } => {
                format!("it is {wide} x {high} tiles, but the map is {map} x {map}")
            }
            Self::HeightNotANumber => "a height is not a number".to_owned(),
            Self::NoFootprint => "it gives no footprint".to_owned(),
            Self::FootprintTooFar { field, most } => {
                format!("{field} reaches more than {most} tiles from the object")
            }
        })
    }
}

impl Worded for Limit {
    fn worded(&self) -> String {
        let most = self.most();
        match self {
            Self::ArchiveBytes => format!("{} MiB for an archive", most / MIB),
            Self::ContentBytes => format!("{} MiB unpacked", most / MIB),
            Self::UnpackedBytes => format!("{} MiB unpacked for the map's XML and terrain", most / MIB),
            Self::TextBytes => format!("{} MiB for a text, a definition or the manifest", most / MIB),
            Self::Members => format!("{most} members"),
            Self::Objects => format!("{most} objects"),
            Self::Elements => format!("{most} XML elements"),
            Self::Depth => format!("{most} levels of XML"),
            Self::ValueBytes => format!("{most} bytes for an XML tag or value"),
            Self::Size => format!("{most} tiles a side"),
            Self::Layers => format!("{most} terrain layers"),
        }
    }
}

impl Worded for WriteError {
    fn worded(&self) -> String {
        match self {
            Self::Unwritable(href) => format!("objects such as {href} can be read but not written"),
            Self::Malformed(flaw) => format!("the map is malformed: {}", flaw.worded()),
            Self::Packing(message) => format!("the archive could not be packed: {message}"),
        }
    }
}

impl Worded for Flaw {
    fn worded(&self) -> String {
        let text = match self {
            Self::UnsoundPlanes => "it does not have one or two floors whose planes are of its size",
            Self::SeatsOutOfOrder => "the players are not in the order of the eight seats",
            Self::LinkToNoTown => "a link to a town leads to no town",
        };
        text.to_owned()
    }
}

impl Worded for DrawError {
    fn worded(&self) -> String {
        let cause = match self {
            Self::UnsoundPlanes => Flaw::UnsoundPlanes.worded(),
            Self::Size { width, height } => format!("{width} x {height} is no picture's size"),
            Self::Encoding(message) => message.clone(),
        };
        format!("the map cannot be drawn: {cause}")
    }
}
