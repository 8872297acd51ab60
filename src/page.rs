//! What the browser page needs beyond the supported API. It may change.

pub use h5rmg_mechanics::settings::SEAT_COLOURS;
pub use h5rmg_output::archive::limits::ARCHIVE_BYTES;
use h5rmg_templates::Template;

use crate::TemplateFile;
pub use crate::recipe::bannable;

/// What a list of templates shows of one.
pub struct TemplateLabel {
    pub name: String,
    pub description: String,
    /// The numbers of players that it works for.
    pub players: Vec<usize>,
}

impl TemplateLabel {
    pub fn of_built_ins() -> Vec<Self> {
        h5rmg_templates::library().iter().map(Self::of).collect()
    }

    pub fn of_file(file: &TemplateFile) -> Self {
        Self::of(file.template())
    }

    fn of(template: &Template) -> Self {
        Self {
            name: template.name().to_owned(),
            description: template.description().to_owned(),
            players: template.player_counts(),
        }
    }
}
