//! Share codes: one line of text from which anybody can make the same map.

mod packing;
mod text;

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::recipe::Source;
use crate::{Error, Made, Recipe, Request, TemplateFile};

/// Enough of a template file's hash to tell it from the others that a group passes round.
type Fingerprint = [u8; 4];
/// The start of the archive's checksum. It catches a release whose maps differ although its revision does not.
type Witness = [u8; 2];

/// A map's settings, name and seed. It prints and parses as text such as `H5-040G-...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    /// It names no template that came from a file.
    request: Request,
    seed: u64,
    /// `None` for the default name.
    name: Option<String>,
    template_file: Option<Fingerprint>,
    witness: Witness,
}

/// Why a code gives no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    #[error("that is no share code; a code starts with H5-")]
    NoCode,
    #[error("the share code is mistyped or incomplete; compare it with the one that you were sent")]
    Mistyped,
    #[error(
        "the share code comes from a newer release of h5rmg; use the sender's release, or ask for the map's file"
    )]
    NewerFormat,
    #[error(
        "the share code comes from a release of h5rmg that generates differently (revision {revision}; this one has {}); \
         use the sender's release, or ask for the map's file",
        crate::REVISION
    )]
    OtherRevision { revision: u64 },
    #[error(
        "this release of h5rmg makes another map from the share code than the sender's did; use the sender's release, or ask for the map's file"
    )]
    OtherMap,
    #[error("the share code needs a template file; ask the sender for it")]
    NeedsTemplate,
    #[error("the share code was made with another template file, or another version of this one")]
    OtherTemplate,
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
            Source::File(file) => Some(short_hash(file.canonical_text())),
            _ => None,
        };
        if !matches!(recipe.source(), Source::BuiltIn(_)) {
            request.template = None;
        }
        let name = (name != recipe.default_name(seed)).then(|| name.to_owned());
        Self { request, seed, name, template_file, witness: std::array::from_fn(|n| checksum[n]) }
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
        if short_hash(template.canonical_text()) != fingerprint {
            return Err(CodeError::OtherTemplate.into());
        }
        self.request.resolve_with(template)
    }

    /// Makes the sender's map, or says why it cannot.
    pub fn make(&self, template: Option<&TemplateFile>) -> Result<Made, Error> {
        match self.recipe(template)?.make(self.seed, self.name()) {
            Ok(made) if made.code.witness == self.witness => Ok(made),
            Ok(_) | Err(Error::Exhausted { .. }) => Err(CodeError::OtherMap.into()),
            Err(error) => Err(error),
        }
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&text::write(&packing::pack(self)))
    }
}

impl FromStr for ShareCode {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        Ok(packing::unpack(&text::read(code)?)?)
    }
}
