//! The calls of the host's form: what it offers, what its choices come to, and presets.

use h5rmg::page::{TemplateLabel, hosting};
use h5rmg::{Recipe, Request, TemplateFile};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::shapes::{Menu, Refusal, Resolved, Seat, Settings, Sketch, Submitted, TemplateInfo};
use crate::{Answer, UserFile, json, parsed, request, spoken, template_file};

impl Submitted {
    pub fn recipe(&self, template: Option<UserFile>) -> Answer<Recipe> {
        let request = request(&self.settings)?;
        Ok(template_file(template)?.map_or_else(|| request.resolve(), |file| request.resolve_with(&file))?)
    }

    pub fn seed(&self) -> Answer<u64> {
        self.seed.parse().map_err(|_| Refusal::of_the_page("page-bad-seed").about("seed"))
    }
}

#[wasm_bindgen]
pub fn menu(language: &str) -> Answer<String> {
    spoken(language, || json(Menu::new()))
}

/// Reads a dropped template file, to describe it or to name its faults.
#[wasm_bindgen]
pub fn template(language: &str, file_name: &str, bytes: &[u8]) -> Answer<String> {
    spoken(language, || {
        let file = TemplateFile::load(file_name, bytes)?;
        let hosting::TemplateFindings { problems, notes } = hosting::TemplateFindings::of(file_name, &file);
        json(TemplateInfo { problems, notes, ..TemplateLabel::of_file(&file).into() })
    })
}

#[wasm_bindgen]
pub fn sketch(language: &str, settings: &str, template: Option<UserFile>) -> Answer<String> {
    spoken(language, || {
        let graph = hosting::graph(&request(&parsed(settings)?)?, template_file(template)?.as_ref())?;
        json(graph.as_ref().map(Sketch::from))
    })
}

#[wasm_bindgen]
pub fn seating(language: &str, settings: &str, template: Option<UserFile>) -> Answer<String> {
    spoken(language, || {
        // `resolve` says what is wrong with a faulty file.
        let file = template_file(template).unwrap_or_default();
        let game = hosting::line_up(&request(&parsed(settings)?)?, file.as_ref());
        let team = |seat| if game.teams.is_empty() { 0 } else { game.team_of(seat) + 1 };
        json(Vec::from_iter((0..game.players).map(team)))
    })
}

/// Refuses all that `make` would refuse before it starts. The seed may be empty.
#[wasm_bindgen]
pub fn resolve(language: &str, submitted: &str, template: Option<UserFile>) -> Answer<String> {
    spoken(language, || {
        let submitted: Submitted = parsed(submitted)?;
        let recipe = submitted.recipe(template)?;
        submitted.name.as_deref().map(hosting::check_name).transpose()?;
        if !submitted.seed.is_empty() {
            submitted.seed()?;
        }
        json(Resolved {
            settings: Request::from(recipe.settings()).into(),
            seats: hosting::seats(&recipe).iter().map(Seat::from).collect(),
            warnings: recipe.warnings().to_vec(),
        })
    })
}

#[wasm_bindgen]
pub fn read_preset(language: &str, bytes: &[u8]) -> Answer<String> {
    spoken(language, || json(Settings::from(Request::from_preset(bytes)?)))
}

#[wasm_bindgen]
pub fn write_preset(language: &str, settings: &str) -> Answer<String> {
    spoken(language, || Ok(request(&parsed(settings)?)?.to_preset()))
}

#[wasm_bindgen]
pub fn overlay(language: &str, upper: &str, lower: &str) -> Answer<String> {
    spoken(language, || json(Settings::from(request(&parsed(upper)?)?.over(&request(&parsed(lower)?)?))))
}
