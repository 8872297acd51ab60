//! Imports the templates of the game's own generator and of IRMG, as whole maps.

mod foreign;
mod irmg;
mod native;
mod repair;
mod xml;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::MIN_PLAYERS;

use self::foreign::ForeignTemplate;
use crate::findings::{Damage, LoadError};
use crate::template::{Import, Template};

pub(crate) fn import(text: &str, catalogue: &Catalogue) -> Result<Template, LoadError> {
    let well_formed = xml::WellFormed::of(text)?;
    let tree = well_formed.tree()?;
    let (root, mut file) = (well_formed.root(&tree), ForeignTemplate::default());
    if root.is("RMGTemplate") {
        native::read(root, &mut file, catalogue);
    } else if root.is("IRMG") {
        irmg::read(root, &mut file, catalogue);
    } else {
        return Err(LoadError::unreadable(
            root.line(),
            Damage::UnknownRoot { element: root.name().to_owned() },
        ));
    }
    if file.zones.is_empty() {
        return Err(LoadError::unreadable(root.line(), Damage::NoZones));
    }
    let (first_release, most_players) = (file.as_first_release(), file.most_players);
    let mut template = repair::finished(file, catalogue)?;
    template.import = Some(Import {
        most_players: most_players.filter(|most| (MIN_PLAYERS..template.starts().len()).contains(most)),
        first_release_text: repair::finished(first_release, catalogue)?.to_toml(),
    });
    Ok(template)
}
