//! The files that a request may name: presets, templates and maps.

use std::path::{Path, PathBuf};

use anyhow::Context;
use h5rmg::{Recipe, Request, TemplateFile};
use h5rmg_mechanics::names::fold;
use h5rmg_output::say;

use super::files::{self, Existing};

pub fn map_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    files::read(path, h5rmg_output::archive::limits::ARCHIVE_BYTES)
}

/// Puts the file's name before what is wrong with its contents.
pub fn blame_map(path: &Path, error: h5rmg::Error) -> anyhow::Error {
    match error {
        h5rmg::Error::Archive { .. } => anyhow::anyhow!("{}: {error}", say!("cli-cannot-open", path)),
        _ => error.into(),
    }
}

/// The file that a request's template stands for. A word that is neither a built-in's name nor a file's is
/// taken for a mistyped built-in.
fn template_path(request: &Request, folder: &Path) -> Option<PathBuf> {
    let name = request.template.as_deref()?;
    let is_built_in = || fold(name) == h5rmg_templates::RANDOM || h5rmg_templates::built_in(name).is_ok();
    // A preset that was saved on Windows is read elsewhere too.
    let path =
        [folder.join(name), folder.join(name.replace('\\', "/"))].into_iter().find(|path| path.is_file());
    if name.contains(['/', '\\', '.']) {
        path.or(Some(folder.join(name)))
    } else {
        path.filter(|_| !is_built_in())
    }
}

/// The files that these settings were read from, which no output may replace.
pub fn sources<'a>(preset: Option<&Path>, requests: impl IntoIterator<Item = &'a Request>) -> Vec<PathBuf> {
    let templates = requests.into_iter().filter_map(|request| template_path(request, Path::new("")));
    templates.chain(preset.map(Path::to_owned)).collect()
}

pub fn template_file(request: &Request) -> anyhow::Result<Option<TemplateFile>> {
    let Some(path) = template_path(request, Path::new("")) else { return Ok(None) };
    let bytes = files::read(&path, h5rmg_templates::MAX_BYTES)?;
    Ok(Some(TemplateFile::load(&path.display().to_string(), &bytes)?))
}

pub fn resolve(request: &Request, file: Option<&TemplateFile>) -> Result<Recipe, h5rmg::Error> {
    file.map_or_else(|| request.resolve(), |file| request.resolve_with(file))
}

/// Reads a preset, if there is one. A template file that it names is looked for beside it.
pub fn preset(path: Option<&Path>) -> anyhow::Result<Request> {
    let Some(path) = path else { return Ok(Request::default()) };
    let bytes = files::read(path, Request::PRESET_BYTES as u64)?;
    let mut preset = Request::from_preset(&bytes).with_context(|| say!("cli-cannot-use", path))?;
    if let Some(template) = template_path(&preset, path.parent().unwrap_or(Path::new(""))) {
        preset.template = Some(template.display().to_string());
    }
    Ok(preset)
}

pub fn save_preset(path: &Path, request: &Request, existing: Existing) -> anyhow::Result<()> {
    let mut preset = request.clone();
    if let Some(template) = template_path(request, Path::new("")) {
        let (template, here) = (std::path::absolute(template)?, std::path::absolute(path)?);
        let beside = here.parent().and_then(|folder| template.strip_prefix(folder).ok());
        preset.template =
            Some(beside.map_or(template.clone(), |name| Path::new(".").join(name)).display().to_string());
    }
    files::write(path, preset.to_preset().as_bytes(), existing)
}
