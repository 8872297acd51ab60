//! What the page's template editor needs: documents, their problems, and a small batch.

use h5rmg_mechanics::Catalogue;
pub use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
pub use h5rmg_output::wording::Worded;
use h5rmg_output::wording::batch::Conclusion;
pub use h5rmg_output::wording::templates::Advice;
use h5rmg_output::wording::templates::load_error;
pub use h5rmg_templates::{
    Document, End, Entry, Input, Key, LinkEntry, Opened, Part, Review, Value, Vocabulary, ZoneEntry, limits,
};

use super::game_name;
use crate::batch::{Extras, Run, Summary, Tally, Trial, favoured};
use crate::play::Options;
use crate::{Error, Faction, Recipe, Request, Terrain};

/// Reads h5rmg's own TOML, the game's `.xdb` or IRMG's `.irt`. The file's name serves only for errors.
pub fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, Error> {
    h5rmg_templates::open(bytes, Catalogue::stock())
        .map_err(|error| Error::Template { problem: load_error(&error, file_name) })
}

/// The built-in template that a request names, as it was written. The random one is drawn for the request and seed.
pub fn built_in(request: &Request, seed: u64) -> Result<Opened, Error> {
    let recipe = request.resolve()?;
    let template = recipe.source().for_seed(recipe.settings(), seed);
    match h5rmg_templates::built_in_text(template.name()) {
        Ok(text) => open(template.name(), text.as_bytes()),
        Err(_) => Ok(Opened { document: template.document(), import_notes: None }),
    }
}

pub fn review(document: &Document) -> Review {
    document.review(Catalogue::stock())
}

/// One thing that a key offers. The page names those that have no name here.
pub struct Word {
    pub value: Value,
    pub name: Option<String>,
    pub category: Option<String>,
}

/// In the thread's voice.
pub fn words(vocabulary: Vocabulary) -> Vec<Word> {
    let choice = |value: &Value| match (vocabulary, value) {
        (Vocabulary::Terrains, Value::Text(text)) => text.parse().ok().map(|it: Terrain| it.worded()),
        (Vocabulary::Factions, Value::Text(text)) => text.parse().ok().map(|it: Faction| it.worded()),
        _ => None,
    };
    let word = |h5rmg_templates::Word { value, thing }| Word {
        name: thing.map(|(name, _)| game_name(name)).or_else(|| choice(&value)),
        category: thing.map(|(_, category)| category.worded()),
        value,
    };
    vocabulary.words(Catalogue::stock()).into_iter().map(word).collect()
}

/// Seeds 1, 2 and so on, made and played as `batch --play` does.
pub struct Batch {
    recipe: Recipe,
    tally: Tally,
    seeds: u64,
}

impl Batch {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, tally: Tally::default(), seeds: 0 }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn try_next_seed(&mut self) -> Result<Summary, Error> {
        self.seeds += 1;
        let extras = Extras { play: Some(Options::default()), ..Extras::default() };
        self.tally.add(&Trial::run(&self.recipe, self.seeds, extras)?);
        Ok(self.tally.summary())
    }

    /// A sentence on the side that is favoured beyond chance, if one is.
    pub fn favoured_side(&self) -> Option<String> {
        let run = Run {
            label: &self.recipe.settings().template,
            settings: &self.recipe.request(),
            tally: &self.tally,
            command: Box::new(|seed| seed.to_string()),
        };
        let found = favoured(&[run]).into_iter().find(|it| !matches!(it, Conclusion::NoSeatFavoured { .. }));
        found.map(|conclusion| conclusion.worded())
    }
}
