//! h5rmg's library as the browser page calls it.
//!
//! Values cross as JSON, in the shapes of `page/types.ts`. Nothing is kept between calls, so the page can
//! replace its worker at any time.

mod menu;

use std::collections::BTreeMap;

use h5rmg::{Checked, Difficulty, Error, Recipe, Request, Setting, ShareCode, TemplateFile};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// What the page shows for an error, and the control that it concerns.
pub struct Refusal {
    message: String,
    setting: Option<Setting>,
}

type Answer<T> = Result<T, Refusal>;

impl Refusal {
    fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), setting: None }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let setting = if let Error::Setting { setting, .. } = error { Some(setting) } else { None };
        Self { message: error.to_string(), setting }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        json!({ "message": refusal.message, "setting": refusal.setting }).to_string().into()
    }
}

/// The form: each setting as the text that its flag takes.
type Form = BTreeMap<Setting, String>;

#[derive(Deserialize)]
struct Order {
    settings: Form,
    seed: String,
    name: Option<String>,
}

/// A finished map.
#[wasm_bindgen(getter_with_clone)]
pub struct Made {
    pub about: String,
    pub bytes: Vec<u8>,
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Answer<T> {
    serde_json::from_str(json).map_err(Refusal::new)
}

fn request(form: &Form) -> Answer<Request> {
    let mut request = Request::default();
    form.iter().try_for_each(|(&setting, text)| request.set(setting, text))?;
    Ok(request)
}

fn form(request: &Request) -> Form {
    request.entries().collect()
}

/// The page has had the file's faults named when it was dropped.
fn template_file(bytes: Option<Vec<u8>>) -> Answer<Option<TemplateFile>> {
    Ok(bytes.map(|bytes| TemplateFile::load("the template", &bytes)).transpose()?)
}

fn recipe(form: &Form, template: Option<Vec<u8>>) -> Answer<Recipe> {
    let request = request(form)?;
    Ok(template_file(template)?.map_or_else(|| request.resolve(), |file| request.resolve_with(&file))?)
}

fn judged(checked: &Checked) -> Value {
    json!({
        "name": checked.name(),
        "size": checked.size(),
        "ok": !checked.fails(),
        "verdict": checked.verdict(),
    })
}

fn finished(recipe: &Recipe, made: h5rmg::Made) -> Made {
    let about = json!({
        "fileName": made.file_name,
        // JavaScript's numbers cannot hold every seed.
        "seed": made.seed.to_string(),
        "code": made.code.to_string(),
        "checksum": made.checksum,
        "seats": made.seats,
        "settings": form(&recipe.request()),
        "warnings": recipe.warnings(),
        "notes": made.notes,
        "judged": judged(&made.checked),
    });
    Made { about: about.to_string(), bytes: made.bytes }
}

/// The settings with their defaults filled in, and the warnings about them.
#[wasm_bindgen]
pub fn resolve(settings: &str, template: Option<Vec<u8>>) -> Answer<String> {
    let recipe = recipe(&parsed(settings)?, template)?;
    Ok(json!({ "settings": form(&recipe.settings().into()), "warnings": recipe.warnings() }).to_string())
}

#[wasm_bindgen]
pub fn make(order: &str, template: Option<Vec<u8>>) -> Answer<Made> {
    let Order { settings, seed, name } = parsed(order)?;
    let recipe = recipe(&settings, template)?;
    let no_seed =
        |_| Refusal::new(format!("the seed is a whole number from 0 to {}, not `{seed}`", u64::MAX));
    Ok(finished(&recipe, recipe.make(seed.parse().map_err(no_seed)?, name.as_deref())?))
}

#[wasm_bindgen]
pub fn make_from_code(code: &str, template: Option<Vec<u8>>) -> Answer<Made> {
    let (code, template): (ShareCode, _) = (code.parse()?, template_file(template)?);
    Ok(finished(&code.recipe(template.as_ref())?, code.make(template.as_ref())?))
}

#[wasm_bindgen]
pub fn check(archive: &[u8], demands: &str) -> Answer<String> {
    Ok(judged(&h5rmg::check(archive, &request(&parsed(demands)?)?)?).to_string())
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
    Ok(json!(form(&Request::from_preset(bytes)?)).to_string())
}

#[wasm_bindgen]
pub fn write_preset(settings: &str) -> Answer<String> {
    Ok(request(&parsed(settings)?)?.to_preset())
}
