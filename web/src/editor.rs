//! The template editor's calls.

use h5rmg::page::editor::{self, Batch};
use h5rmg::{Recipe, TemplateFile};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::editor_shapes::{AboutSample, Findings, Format, Opened, Review, Template};
use crate::{Answer, json, parsed, request, spoken};

#[wasm_bindgen(getter_with_clone)]
pub struct Sample {
    pub about: String,
    pub bytes: Vec<u8>,
    pub picture: Vec<u8>,
}

/// The one thing that is kept between calls, so that the page can show a batch's progress.
#[wasm_bindgen]
pub struct EditorBatch(Batch);

/// It reads the very text that is saved, so the command line makes the same maps of it.
fn recipe(file: &str, settings: &str) -> Answer<Recipe> {
    Ok(request(&parsed(settings)?)?.resolve_with(&TemplateFile::load("", file.as_bytes())?)?)
}

#[wasm_bindgen]
pub fn editor_format(language: &str) -> Answer<String> {
    spoken(language, || json(Format::new()))
}

#[wasm_bindgen]
pub fn editor_open(language: &str, file_name: &str, bytes: &[u8]) -> Answer<String> {
    spoken(language, || json(Opened::from(editor::open(file_name, bytes)?)))
}

#[wasm_bindgen]
pub fn editor_built_in(language: &str, settings: &str, seed: u32) -> Answer<String> {
    spoken(language, || json(Opened::from(editor::built_in(&request(&parsed(settings)?)?, seed.into())?)))
}

#[wasm_bindgen]
pub fn editor_review(language: &str, template: &str) -> Answer<String> {
    spoken(language, || json(Review::from(editor::review(&parsed::<Template>(template)?.into()))))
}

#[wasm_bindgen]
pub fn editor_sample(language: &str, file: &str, settings: &str, seed: u32) -> Answer<Sample> {
    spoken(language, || {
        let recipe = recipe(file, settings)?;
        let made = recipe.make(seed.into(), None)?;
        let about = json(AboutSample {
            file_name: made.file_name,
            checksum: made.checksum,
            size: made.checked.size(),
            players: made.seats.len(),
            notes: [recipe.warnings(), &made.notes].concat(),
        })?;
        Ok(Sample { about, picture: made.checked.thumbnail()?, bytes: made.bytes })
    })
}

#[wasm_bindgen]
impl EditorBatch {
    pub fn start(language: &str, file: &str, settings: &str) -> Answer<Self> {
        spoken(language, || Ok(Self(Batch::new(recipe(file, settings)?))))
    }

    pub fn step(&mut self, language: &str) -> Answer<String> {
        spoken(language, || {
            let summary = self.0.try_next_seed()?;
            json(Findings::new(&self.0, summary))
        })
    }
}
