//! Presets: a request as a TOML file, for a group's house rules.

use std::collections::BTreeSet;
use std::ops::Range;

use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::SettingProblem;
use serde::{Serialize, Serializer};
use toml::Value;
use toml::de::{DeTable, DeValue};

use super::{Request, Setting, kinds};
use crate::Error;

/// The format that this release writes. A file without a version has this one.
const VERSION: &str = "1";

/// Why a file is no preset.
pub(crate) enum PresetProblem {
    TooLong {
        most_bytes: usize,
    },
    Syntax(toml::de::Error),
    Empty,
    Section {
        key: String,
    },
    /// The value is a fraction, a date or the like.
    OddValue {
        key: String,
    },
    OtherVersion {
        given: String,
        known: &'static str,
    },
    /// A seed or a name.
    OfOneMap {
        key: String,
    },
    SetTwice(Setting),
    Setting(SettingProblem),
}

impl Request {
    /// The most bytes in a preset.
    pub const PRESET_BYTES: usize = 64 * 1024;

    /// Reads a preset, in any encoding that a Windows editor saves.
    pub fn from_preset(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::PRESET_BYTES {
            return Err(Error::preset(1, &PresetProblem::TooLong { most_bytes: Self::PRESET_BYTES }));
        }
        // Chats and web pages turn spaces into no-break ones.
        let text = h5rmg_templates::decode(bytes).replace('\u{a0}', " ");
        let at = |span: Range<usize>, problem| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            Error::preset(line, &problem)
        };
        let table = DeTable::parse(&text)
            .map_err(|error| at(error.span().unwrap_or_default(), PresetProblem::Syntax(error)))?;
        let mut entries: Vec<_> = table.get_ref().iter().collect();
        if entries.is_empty() {
            return Err(at(0..0, PresetProblem::Empty));
        }
        // A newer format's settings would only confuse, so its version is looked at first.
        entries.sort_by_key(|(key, _)| (fold(key.get_ref()) != "version", key.span().start));
        let (mut request, mut seen) = (Self::default(), BTreeSet::new());
        for (key, value) in entries {
            request
                .read_entry(key.get_ref(), value.get_ref(), &mut seen)
                .map_err(|problem| at(key.span(), problem))?;
        }
        Ok(request)
    }

    fn read_entry(
        &mut self,
        key: &str,
        value: &DeValue,
        seen: &mut BTreeSet<Setting>,
    ) -> Result<(), PresetProblem> {
        let text = as_text(value).ok_or_else(|| match value {
            DeValue::Table(_) => PresetProblem::Section { key: key.to_owned() },
            _ => PresetProblem::OddValue { key: key.to_owned() },
        })?;
        match fold(key).as_str() {
            "version" if text.trim() == VERSION => Ok(()),
            "version" => Err(PresetProblem::OtherVersion { given: text, known: VERSION }),
            "seed" | "name" => Err(PresetProblem::OfOneMap { key: key.to_owned() }),
            _ => {
                let setting = key.parse().map_err(SettingProblem::Unknown).map_err(PresetProblem::Setting)?;
                if !seen.insert(setting) {
                    return Err(PresetProblem::SetTwice(setting));
                }
                self.parse(setting, text.trim()).map_err(PresetProblem::Setting)
            }
        }
    }

    /// A preset with the settings that are not left to their defaults.
    pub fn to_preset(&self) -> String {
        let lines = self
            .entries()
            .map(|(setting, text)| format!("{} = {}\n", setting.key(), as_value(setting, text)));
        format!("# House rules for h5rmg\nversion = {VERSION}\n{}", lines.collect::<String>())
    }
}

impl Serialize for Request {
    /// With a preset's keys and values.
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.entries().map(|(setting, text)| (setting.key(), as_value(setting, text))))
    }
}

/// A value as its flag would take it.
fn as_text(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).ok().map(|n| n.to_string())
        }
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Array(items) => items
            .iter()
            .map(|item| as_text(item.get_ref()))
            .collect::<Option<Vec<_>>>()
            .map(|items| items.join(",")),
        _ => None,
    }
}

fn as_value(setting: Setting, text: String) -> Value {
    let word = |word: &str| word.parse().map_or_else(|_| Value::from(word), Value::Integer);
    match (setting, text.as_str()) {
        (Setting::Template, _) | (Setting::Terrains, "native") => Value::String(text),
        (Setting::Factions, "lobby") | (Setting::Terrains, "grass") => Value::Array(Vec::new()),
        _ if setting.is_list() => Value::Array(kinds::items(&text).map(word).collect()),
        _ if setting.is_switch() => Value::Boolean(text == "true"),
        _ => word(&text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Monsters, Settings};

    #[test]
    fn a_preset_comes_back_as_it_was_saved() {
        let mut request = Request::from(&Settings::default());
        assert_eq!(Request::from_preset(request.to_preset().as_bytes()).as_ref(), Ok(&request));
        for (setting, text) in [
            (Setting::Template, r#"C:\Карты\"x".toml"#),
            (Setting::Teams, "2v2"),
            (Setting::Factions, "haven,random"),
            (Setting::Terrains, "native"),
            (Setting::Computer, "3,yellow"),
            (Setting::Ban, "Town Portal,Sar-Issus"),
        ] {
            request.set(setting, text).unwrap();
        }
        assert_eq!(Request::from_preset(request.to_preset().as_bytes()), Ok(request));
    }

    #[test]
    fn notepads_utf_16_and_loose_spelling_are_read() {
        let text = "\u{feff}Monsters\u{a0}= ' Very Strong'\r\nNO-JOINERS = 'yes'\r\n";
        let request =
            Request::from_preset(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        let request = request.unwrap();
        assert_eq!((request.monsters, request.no_joiners), (Some(Monsters::VeryStrong), Some(true)));
    }

    #[test]
    fn an_error_names_the_line_and_the_fix() {
        for (text, expected) in [
            ("size = 96\nfairnes = 'basic'", "line 2: unknown setting `fairnes`; did you mean `fairness`?"),
            ("\n\nplayers = 9", "line 3: a map has 2 to 8 players, not `9`"),
            ("mirror = true\nMirror = false", "line 2: `mirror` is set twice"),
            ("novelty = 1\nversion = 2", "line 2: the preset has version 2"),
            ("[settings]\nsize = 96", "line 1: a preset has no sections"),
            ("size = 96\nsize 96", "line 2: "),
            ("# Nothing\n", "line 1: the preset is empty"),
        ] {
            let error = Request::from_preset(text.as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
