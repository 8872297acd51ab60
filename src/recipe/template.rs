//! Where a recipe's template comes from.

use std::borrow::Cow;

use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::SettingProblem;
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_output::wording;
use h5rmg_templates::{RANDOM, Template};

use crate::{Error, Setting};

/// A template that was read from a file.
#[derive(Clone, Debug)]
pub struct TemplateFile(Template);

impl TemplateFile {
    /// Reads h5rmg's own TOML, the game's `.xdb` or IRMG's `.irt`. The file's name serves only for errors.
    pub fn load(file_name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let loaded = h5rmg_templates::load(bytes, Catalogue::stock());
        loaded
            .map(Self)
            .map_err(|error| Error::Template { problem: wording::templates::load_error(&error, file_name) })
    }

    /// The name that the template gives itself.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub(crate) fn template(&self) -> &Template {
        &self.0
    }

    /// The same text for every file that means this template, however it was saved. Stored share codes hold
    /// its hash, so a generator revision's must not change.
    pub(crate) fn canonical_text(&self, revision: u32) -> String {
        if revision == 1 { self.0.first_release_text() } else { self.0.to_toml() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum TemplateSource {
    Random,
    BuiltIn(Template),
    File(TemplateFile),
}

impl TemplateSource {
    pub fn named(name: Option<&str>) -> Result<Self, Error> {
        let Some(name) = name.filter(|name| fold(name) != RANDOM) else { return Ok(Self::Random) };
        let template = h5rmg_templates::built_in(name)
            .map_err(|error| Error::setting(Setting::Template, &SettingProblem::Unknown(error)))?;
        Ok(Self::BuiltIn(template))
    }

    /// The template, if it is the same for every seed.
    pub fn fixed(&self) -> Option<&Template> {
        match self {
            Self::Random => None,
            Self::BuiltIn(template) | Self::File(TemplateFile(template)) => Some(template),
        }
    }

    pub fn for_seed(&self, settings: &Settings, seed: u64) -> Cow<'_, Template> {
        self.fixed().map_or_else(|| Cow::Owned(h5rmg_templates::random(settings, seed)), Cow::Borrowed)
    }
}
