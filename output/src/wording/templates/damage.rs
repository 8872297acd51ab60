//! Why a file cannot be read as a template at all.

use h5rmg_templates::findings::{Damage, XmlDamage};
use h5rmg_templates::{MAX_BYTES, VERSION, limits};

use crate::{phrase, worded};

worded! {
    Damage {
        Empty => "unreadable-empty",
        Gzip { cause } => "unreadable-gzip",
        Toml { cause } => "unreadable-toml",
        Xml(damage) => "unreadable-xml",
        UnknownRoot { element } => "unreadable-root",
        NoZones => "unreadable-no-zones",
    } else {
        Self::TooLarge => phrase!("unreadable-too-large", most = MAX_BYTES >> 20),
        Self::TooLargeForToml => phrase!("unreadable-too-large-for-toml", most = limits::TOML_BYTES >> 10),
        Self::NewerVersion { version } => phrase!("unreadable-newer-version", version, known = VERSION),
        Self::TooManyZones => phrase!("unreadable-too-many-zones", most = limits::ZONES),
        Self::TooManyLinks => phrase!("unreadable-too-many-links", most = limits::LINKS),
    }
}

worded! {
    XmlDamage {
        Syntax { cause } => "xml-syntax",
        NoElement => "xml-no-element",
        Unclosed { element } => "xml-unclosed",
        StrayEnd { end } => "xml-stray-end",
        WrongEnd { element, line, end } => "xml-wrong-end",
    } else {
        Self::TooDeep => phrase!("xml-too-deep", most = limits::XML_DEPTH),
        Self::TooManyParts => phrase!("xml-too-many-parts", most = limits::XML_PARTS),
        Self::TooManyAttributes => phrase!("xml-too-many-attributes", most = limits::XML_ATTRIBUTES_OF_ONE),
    }
}
