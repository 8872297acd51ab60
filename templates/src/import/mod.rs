//! Imports the templates of the game's own generator and of IRMG, as whole maps.

mod draft;
mod irmg;
mod native;
mod repair;
mod xml;

use self::draft::Draft;
use crate::problem::LoadError;
use crate::template::Template;

pub(crate) fn import(text: &str) -> Result<Template, LoadError> {
    let root = xml::parse(text)?;
    let mut draft = Draft::default();
    if root.is("RMGTemplate") {
        native::read(&root, &mut draft);
    } else if root.is("IRMG") {
        irmg::read(&root, &mut draft);
    } else {
        let message = format!("<{}> is not a template's root element", root.name);
        return Err(LoadError::unreadable(
            root.line,
            message,
            "give an <RMGTemplate> .xdb, an <IRMG> .irt or a .toml",
        ));
    }
    if draft.zones.is_empty() {
        let message = "the template is empty: it has no zones";
        return Err(LoadError::unreadable(
            root.line,
            message,
            "use another; mods blank out a stock template in this way",
        ));
    }
    repair::finished(draft)
}
