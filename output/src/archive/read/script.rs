//! Follows a map's `MapScript` to the Lua that the game would run.

use h5rmg_mechanics::script::Script;

use super::document::Element;
use super::members::{Members, resolve};
use crate::archive::script;

/// The script, and whether it was written for MMH5.5. One that cannot be followed or read could do anything.
pub fn read(members: &mut Members, root: Element) -> (Script, bool) {
    let Some(href) = root.href_of("MapScript") else { return (Script::None, false) };
    let Some((lua, is_whole)) = source(members, &href) else { return (Script::Other, false) };
    let settings = script::decode(&lua).filter(|_| is_whole);
    (settings.map_or(Script::Other, Script::Settings), script::is_for_the_mod(&lua))
}

/// The text of the file that the document names, and whether the document holds no Lua of its own.
fn source(members: &mut Members, href: &str) -> Option<(String, bool)> {
    let document = members.document(href).ok()?;
    let root = document.root();
    let path = members.path(href);
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let file = format!("/{}", resolve(folder, &root.href_of("FileName")?));
    let lua = String::from_utf8_lossy(&members.small_file(&file).ok()??).into_owned();
    let is_empty = |element: Element| element.text().trim().is_empty();
    let links = document.elements().filter(|element| element.attribute("href").is_some()).count();
    Some((lua, links == 1 && document.elements().all(is_empty)))
}
