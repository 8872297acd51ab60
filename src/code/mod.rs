//! Share codes: one line of text from which anybody can make the same map.

mod bytes;
mod fixed_fields;
mod tagged_fields;
#[cfg(test)]
mod tests;
mod text;
mod values;

use std::fmt;
use std::str::FromStr;

use h5rmg_output::wording::Worded;
use sha2::{Digest, Sha256};

use self::bytes::{Reader, push_number};
use crate::recipe::TemplateSource;
use crate::{Error, Made, REVISION, Recipe, Request, TemplateFile};

/// Enough of a template file's hash to tell it from the others that a group passes round.
type Fingerprint = [u8; 4];
/// The start of the archive's checksum. It catches a release whose maps differ although its revision does not.
type Witness = [u8; 2];

/// A map's settings, name and seed. It prints and parses as text such as `H5-040G-...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    /// The generator revision that made the map.
    revision: u32,
    /// It names no template that came from a file.
    request: Request,
    seed: u64,
    /// `None` for the default name.
    name: Option<String>,
    template_file: Option<Fingerprint>,
    witness: Witness,
}

/// Why a code gives no map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// The text does not start as a code does.
    NoCode,
    /// The check bytes are wrong.
    Mistyped,
    /// It has a format, a setting or a value that this release lacks.
    NewerFormat,
    /// It comes from a later generator revision.
    OtherRevision { revision: u64 },
    /// Its revision is this one, and yet the map differs from the sender's.
    OtherMap,
    /// It was made with a template file, and none was given.
    NeedsTemplate,
    /// The template file is not the sender's.
    OtherTemplate,
}

impl std::error::Error for CodeError {}

/// The warning that a code gave today's map in place of the sender's.
pub(crate) struct EarlierCode<'a> {
    pub revision: u32,
    pub new_code: &'a ShareCode,
}

/// How the bytes after the format's number and the revision are laid out.
#[derive(Clone, Copy)]
enum Layout {
    FixedFields = 1,
    TaggedFields = 2,
}

impl Layout {
    fn of(revision: u32) -> Self {
        if revision == 1 { Self::FixedFields } else { Self::TaggedFields }
    }
}

/// The first bytes of the SHA-256.
fn short_hash<const N: usize>(bytes: impl AsRef<[u8]>) -> [u8; N] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|n| digest[n])
}

impl ShareCode {
    pub(crate) fn new(recipe: &Recipe, seed: u64, name: &str, checksum: &[u8; 32]) -> Self {
        let mut request = Request::from(recipe.settings());
        let template_file = match recipe.source() {
            TemplateSource::File(file) => Some(short_hash(file.canonical_text(REVISION))),
            TemplateSource::Random | TemplateSource::BuiltIn(_) => None,
        };
        if !matches!(recipe.source(), TemplateSource::BuiltIn(_)) {
            request.template = None;
        }
        let name = (name != recipe.default_name(seed)).then(|| name.to_owned());
        Self {
            revision: REVISION,
            request,
            seed,
            name,
            template_file,
            witness: std::array::from_fn(|n| checksum[n]),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The map's name, unless it has the default one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether the code was made with a template file.
    pub fn needs_template(&self) -> bool {
        self.template_file.is_some()
    }

    /// The code's settings. `template` is looked at only if the code needs one.
    pub fn recipe(&self, template: Option<&TemplateFile>) -> Result<Recipe, Error> {
        let Some(fingerprint) = self.template_file else { return self.request.resolve() };
        let template = template.ok_or(CodeError::NeedsTemplate)?;
        if short_hash(template.canonical_text(self.revision)) != fingerprint {
            return Err(CodeError::OtherTemplate.into());
        }
        self.request.resolve_with(template)
    }

    /// Makes the sender's map, or says why it cannot.
    ///
    /// A code from an earlier revision gives today's map for its settings, name and seed instead, with a
    /// [`Made::code_warning`].
    pub fn make(&self, template: Option<&TemplateFile>) -> Result<Made, Error> {
        let made = self.recipe(template)?.make(self.seed, self.name());
        if self.revision < REVISION {
            let made = made?;
            let warning = EarlierCode { revision: self.revision, new_code: &made.code }.worded();
            return Ok(Made { code_warning: Some(warning), ..made });
        }
        match made {
            Ok(made) if made.code.witness == self.witness => Ok(made),
            Ok(_) | Err(Error::Exhausted { .. }) => Err(CodeError::OtherMap.into()),
            Err(error) => Err(error),
        }
    }

    /// Every release must keep the format and the revision first.
    fn pack(&self) -> Vec<u8> {
        let (layout, mut bytes) = (Layout::of(self.revision), Vec::new());
        push_number(&mut bytes, layout as u64);
        push_number(&mut bytes, self.revision.into());
        match layout {
            Layout::FixedFields => fixed_fields::pack(self, &mut bytes),
            Layout::TaggedFields => tagged_fields::pack(self, &mut bytes),
        }
        bytes
    }

    /// Reads a code as a release does whose revision is `newest`.
    fn unpack(bytes: &[u8], newest: u32) -> Result<Self, CodeError> {
        let mut rest = Reader::new(bytes);
        let format = rest.number().filter(|format| (1..=Layout::of(newest) as u64).contains(format));
        let (format, revision) = format.zip(rest.number()).ok_or(CodeError::NewerFormat)?;
        let known = u32::try_from(revision).ok().filter(|revision| (1..=newest).contains(revision));
        let revision = known.ok_or(CodeError::OtherRevision { revision })?;
        let layout = Layout::of(revision);
        let code = match layout {
            Layout::FixedFields => fixed_fields::unpack(rest, revision),
            Layout::TaggedFields => tagged_fields::unpack(rest, revision),
        };
        // The check bytes were right, so whatever makes no sense here is something that this release lacks.
        code.filter(|_| format == layout as u64).ok_or(CodeError::NewerFormat)
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&text::write(&self.pack()))
    }
}

impl FromStr for ShareCode {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        Ok(Self::unpack(&text::read(code)?, REVISION)?)
    }
}
