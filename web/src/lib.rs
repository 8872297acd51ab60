//! h5rmg's library as the browser page calls it.
//!
//! Values cross as JSON, in the shapes of `shapes.rs`. Nothing but the editor's batch is kept between calls,
//! so the page can replace its worker at any time, and each call names the language of its answer.

mod editor;
mod editor_shapes;
mod editor_views;
mod form;
mod league;
mod maps;
mod pasted;
mod shapes;
mod views;

use h5rmg::{Request, TemplateFile, Voice};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use self::shapes::{Refusal, Settings};

type Answer<T> = Result<T, Refusal>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        serde_json::json!(refusal).to_string().into()
    }
}

/// A template file as the user gave it.
#[wasm_bindgen]
pub struct UserFile {
    name: String,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl UserFile {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes }
    }
}

/// Does a call's work in words for people who have no command line.
fn spoken<T>(language: &str, work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    Voice::plain(language.parse().map_err(Refusal::new)?).during(work)
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Answer<T> {
    serde_json::from_str(json).map_err(Refusal::new)
}

fn json(shape: impl Serialize) -> Answer<String> {
    serde_json::to_string(&shape).map_err(Refusal::new)
}

fn request(settings: &Settings) -> Answer<Request> {
    let mut request = Request::default();
    settings.0.iter().try_for_each(|(&setting, text)| request.set(setting, text))?;
    Ok(request)
}

fn template_file(file: Option<UserFile>) -> Answer<Option<TemplateFile>> {
    Ok(file.map(|file| TemplateFile::load(&file.name, &file.bytes)).transpose()?)
}
