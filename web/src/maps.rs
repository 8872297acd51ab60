//! The calls that make a map, or look at one.

use h5rmg::{Checked, Difficulty, Made, Recipe, Request, play};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::shapes::{AboutMap, Judged, Submitted};
use crate::{Answer, UserFile, json, parsed, pasted, request, spoken, template_file};

/// A finished map.
#[wasm_bindgen(getter_with_clone)]
pub struct MapFile {
    pub about: String,
    pub bytes: Vec<u8>,
}

fn finished(recipe: &Recipe, made: Made) -> Answer<MapFile> {
    Ok(MapFile { about: json(AboutMap::new(recipe, &made))?, bytes: made.bytes })
}

fn checked(archive: &[u8], demands: &str) -> Answer<Checked> {
    Ok(h5rmg::check(archive, &request(&parsed(demands)?)?)?)
}

#[wasm_bindgen]
pub fn make(language: &str, submitted: &str, template: Option<UserFile>) -> Answer<MapFile> {
    spoken(language, || {
        let submitted: Submitted = parsed(submitted)?;
        let recipe = submitted.recipe(template)?;
        finished(&recipe, recipe.make(submitted.seed()?, submitted.name.as_deref())?)
    })
}

#[wasm_bindgen]
pub fn make_from_code(language: &str, text: &str, template: Option<UserFile>) -> Answer<MapFile> {
    spoken(language, || {
        let code = pasted::code_in(text)?;
        let template = template_file(template.filter(|_| code.needs_template()))?;
        finished(&code.recipe(template.as_ref())?, code.make(template.as_ref())?)
    })
}

#[wasm_bindgen]
pub fn check(language: &str, archive: &[u8], demands: &str) -> Answer<String> {
    spoken(language, || json(Judged::from(&checked(archive, demands)?)))
}

#[wasm_bindgen]
pub fn preview(language: &str, archive: &[u8]) -> Answer<Vec<u8>> {
    spoken(language, || Ok(h5rmg::check(archive, &Request::default())?.preview()?))
}

#[wasm_bindgen]
pub fn report(language: &str, archive: &[u8], demands: &str) -> Answer<String> {
    spoken(language, || Ok(checked(archive, demands)?.report(Difficulty::default())?))
}

#[wasm_bindgen]
pub fn play(language: &str, archive: &[u8]) -> Answer<String> {
    spoken(language, || {
        Ok(play::summary(&h5rmg::check(archive, &Request::default())?.play(&play::Options::default())?))
    })
}
