//! h5rmg's library as the browser page calls it.
//!
//! Values cross as JSON, in the shapes of `shapes.rs`. Nothing is kept between calls, so the page can
//! replace its worker at any time.

mod shapes;
mod views;

use h5rmg::page::TemplateLabel;
use h5rmg::{Difficulty, Made, Recipe, Request, ShareCode, TemplateFile};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use self::shapes::{AboutMap, Judged, Menu, Refusal, Resolved, Settings, Submitted, TemplateInfo};

type Answer<T> = Result<T, Refusal>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        serde_json::json!(refusal).to_string().into()
    }
}

/// A finished map.
#[wasm_bindgen(getter_with_clone)]
pub struct MapFile {
    pub about: String,
    pub bytes: Vec<u8>,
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

/// The page has had the file's faults named when it was dropped.
fn template_file(bytes: Option<Vec<u8>>) -> Answer<Option<TemplateFile>> {
    Ok(bytes.map(|bytes| TemplateFile::load("the template", &bytes)).transpose()?)
}

fn recipe(settings: &Settings, template: Option<Vec<u8>>) -> Answer<Recipe> {
    let request = request(settings)?;
    Ok(template_file(template)?.map_or_else(|| request.resolve(), |file| request.resolve_with(&file))?)
}

fn finished(recipe: &Recipe, made: Made) -> Answer<MapFile> {
    Ok(MapFile { about: json(AboutMap::new(recipe, &made))?, bytes: made.bytes })
}

#[wasm_bindgen]
pub fn menu() -> Answer<String> {
    json(Menu::new())
}

/// Reads a dropped template file, to describe it or to name its faults.
#[wasm_bindgen]
pub fn template(file_name: &str, bytes: &[u8]) -> Answer<String> {
    json(TemplateInfo::from(TemplateLabel::of_file(&TemplateFile::load(file_name, bytes)?)))
}

#[wasm_bindgen]
pub fn resolve(settings: &str, template: Option<Vec<u8>>) -> Answer<String> {
    let recipe = recipe(&parsed(settings)?, template)?;
    json(Resolved { settings: Request::from(recipe.settings()).into(), warnings: recipe.warnings().to_vec() })
}

#[wasm_bindgen]
pub fn make(submitted: &str, template: Option<Vec<u8>>) -> Answer<MapFile> {
    let Submitted { settings, seed, name } = parsed(submitted)?;
    let recipe = recipe(&settings, template)?;
    let no_seed =
        |_| Refusal::new(format!("the seed is a whole number from 0 to {}, not `{seed}`", u64::MAX));
    finished(&recipe, recipe.make(seed.parse().map_err(no_seed)?, name.as_deref())?)
}

#[wasm_bindgen]
pub fn make_from_code(code: &str, template: Option<Vec<u8>>) -> Answer<MapFile> {
    let (code, template): (ShareCode, _) = (code.parse()?, template_file(template)?);
    finished(&code.recipe(template.as_ref())?, code.make(template.as_ref())?)
}

#[wasm_bindgen]
pub fn check(archive: &[u8], demands: &str) -> Answer<String> {
    json(Judged::from(&h5rmg::check(archive, &request(&parsed(demands)?)?)?))
}

#[wasm_bindgen]
pub fn preview(archive: &[u8]) -> Answer<Vec<u8>> {
    Ok(h5rmg::check(archive, &Request::default())?.preview()?)
}

#[wasm_bindgen]
pub fn report(archive: &[u8], demands: &str) -> Answer<String> {
    Ok(h5rmg::check(archive, &request(&parsed(demands)?)?)?.report(Difficulty::default())?)
}

#[wasm_bindgen]
pub fn read_preset(bytes: &[u8]) -> Answer<String> {
    json(Settings::from(Request::from_preset(bytes)?))
}

#[wasm_bindgen]
pub fn write_preset(settings: &str) -> Answer<String> {
    Ok(request(&parsed(settings)?)?.to_preset())
}
