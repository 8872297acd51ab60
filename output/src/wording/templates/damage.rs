//! Why a file cannot be read as a template at all.

use h5rmg_templates::findings::{Damage, XmlDamage};
use h5rmg_templates::{MAX_BYTES, VERSION, limits};

use super::Advice;

pub(super) fn advice(damage: &Damage) -> Advice {
    const IS_IT_ONE: &str = "check that it is a template";
    match damage {
        Damage::Empty => Advice::new("the file is empty", "start from `h5rmg template show ring`"),
        Damage::TooLarge => {
            Advice::new(format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20), IS_IT_ONE)
        }
        Damage::TooLargeForToml => Advice::new(
            format!("the file is larger than a TOML template's limit of {} KiB", limits::TOML_BYTES >> 10),
            IS_IT_ONE,
        ),
        Damage::Gzip { cause } => {
            Advice::new(format!("the gzip data is damaged: {cause}"), "get the file again")
        }
        Damage::Toml { cause } => Advice::new(
            format!("this is not valid TOML: {cause}"),
            "write each line as `key = value`, `[zone.NAME]` or `[[link]]`, with text in \"straight quotes\"",
        ),
        Damage::NewerVersion { version } => Advice::new(
            format!("the template is in format version {version}, and this release reads version {VERSION}"),
            "use a newer h5rmg",
        ),
        Damage::Xml(damage) => Advice::new(
            format!("the XML cannot be read: {}", xml(damage)),
            "mend the XML there, or get the file again",
        ),
        Damage::UnknownRoot { element } => Advice::new(
            format!("<{element}> is not a template's root element"),
            "give an <RMGTemplate> .xdb, an <IRMG> .irt or a .toml",
        ),
        Damage::NoZones => Advice::new(
            "the template is empty: it has no zones",
            "use another; mods blank out a stock template in this way",
        ),
        Damage::TooManyZones => {
            Advice::new(format!("there are more zones than the limit of {}", limits::ZONES), "take some out")
        }
        Damage::TooManyLinks => {
            Advice::new(format!("there are more links than the limit of {}", limits::LINKS), "take some out")
        }
    }
}

fn xml(damage: &XmlDamage) -> String {
    match damage {
        XmlDamage::Syntax { cause } => cause.clone(),
        XmlDamage::TooDeep => format!("it is nested deeper than the limit of {}", limits::XML_DEPTH),
        XmlDamage::TooManyParts => {
            format!("it has more elements and attributes than the limit of {}", limits::XML_PARTS)
        }
        XmlDamage::TooManyAttributes => {
            format!("an element has more attributes than the limit of {}", limits::XML_ATTRIBUTES_OF_ONE)
        }
        XmlDamage::NoElement => "the file holds no element".to_owned(),
        XmlDamage::Unclosed { element } => format!("the file ends inside <{element}>"),
        XmlDamage::StrayEnd { end } => format!("</{end}> ends nothing"),
        XmlDamage::WrongEnd { element, line, end } => {
            format!("<{element}> of line {line} is ended by </{end}>")
        }
    }
}
