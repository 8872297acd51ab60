//! What flags, presets, CSV columns and the page's form ask of a setting.

use std::sync::LazyLock;

use h5rmg_mechanics::names::fold;

use super::kinds::Shape;
use crate::{Request, Setting, Settings};

/// A setting's row in the table of settings.
pub(crate) struct Declared {
    pub shape: Shape,
    pub choices: fn() -> Vec<&'static str>,
    pub key: &'static str,
    pub tag: u64,
    pub about: &'static str,
    pub placeholder: Option<&'static str>,
    pub if_left_out: Option<&'static str>,
}

impl Setting {
    /// What the setting does, in a host's words.
    pub fn about(self) -> &'static str {
        self.declared().about
    }

    /// What holds if the setting is left out.
    pub fn default_text(self) -> &'static str {
        static DEFAULTS: LazyLock<Vec<String>> =
            LazyLock::new(|| Request::from(&Settings::default()).entries().map(|(_, text)| text).collect());
        let default = DEFAULTS[self as usize].as_str();
        self.declared().if_left_out.unwrap_or(if self.is_switch() { "off" } else { default })
    }

    /// The word for its value in the command line's help.
    #[doc(hidden)]
    pub fn placeholder(self) -> &'static str {
        let Declared { placeholder, shape, .. } = self.declared();
        placeholder.unwrap_or(match shape {
            Shape::Switch => "false",
            Shape::List => "A,B,...",
            Shape::Choice | Shape::Text => "NAME",
        })
    }

    /// The setting's values, where it takes one of a few.
    pub fn choices(self) -> Vec<&'static str> {
        (self.declared().choices)()
    }

    /// Whether it is either on or off.
    pub fn is_switch(self) -> bool {
        self.declared().shape == Shape::Switch
    }

    /// Whether its value is a list, with commas between the items.
    pub fn is_list(self) -> bool {
        self.declared().shape == Shape::List
    }

    /// The setting that has this value among its choices, as `monsters` has `omfg`.
    pub fn taking(value: &str) -> Option<Self> {
        let value = fold(value);
        let has_it = |setting: &Self| setting.choices().into_iter().any(|choice| fold(choice) == value);
        Self::ALL.iter().copied().find(has_it)
    }

    /// The name as presets, JSON and CSV spell it.
    pub fn key(self) -> String {
        self.declared().key.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_its_flag_with_underscores() {
        for setting in Setting::ALL {
            assert_eq!(setting.key(), setting.name().replace('-', "_"));
        }
    }
}
