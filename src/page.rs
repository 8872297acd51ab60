//! What the browser page needs beyond the supported API. It may change.

pub mod editor;
pub mod hosting;

use std::collections::BTreeSet;

pub use h5rmg_mechanics::settings::SEAT_COLOURS;
use h5rmg_mechanics::{Catalogue, bans};
pub use h5rmg_output::archive::limits::ARCHIVE_BYTES;
pub use h5rmg_output::wording::names::name as game_name;
use h5rmg_output::wording::{self, Worded, names};
use h5rmg_templates::Template;

pub use crate::recipe::bannable;
use crate::{Edition, FaultKind, TemplateFile};

/// What a list of templates shows of one.
pub struct TemplateLabel {
    pub name: String,
    pub description: String,
    /// The numbers of players that it works for.
    pub players: Vec<usize>,
    pub usual_players: usize,
}

impl TemplateLabel {
    pub fn of_built_ins() -> Vec<Self> {
        let translated = |label: Self| Self {
            description: names::about_template(&label.name, &label.description),
            ..label
        };
        h5rmg_templates::library().iter().map(Self::of).map(translated).collect()
    }

    pub fn of_file(file: &TemplateFile) -> Self {
        Self::of(file.template())
    }

    fn of(template: &Template) -> Self {
        Self {
            name: template.name().to_owned(),
            description: template.description().to_owned(),
            players: template.player_counts(),
            usual_players: template.usual_players(),
        }
    }
}

/// An entry of the list that bans are picked from.
pub struct Bannable {
    /// What the setting takes.
    pub ban: String,
    /// `spell`, `artifact`, `hero`, `object`, `faction` or `kind`.
    pub group: &'static str,
    /// The first edition that has it.
    pub edition: Edition,
    /// In the thread's voice.
    pub name: String,
    /// Its names and nicknames in every language.
    pub search: Vec<String>,
}

/// All that some map can do without.
pub fn bannables() -> Vec<Bannable> {
    let mut seen = BTreeSet::new();
    let of_edition = |edition: Edition| bans::listing(Catalogue::of(edition)).into_iter();
    let in_the_mod = of_edition(Edition::Mmh55).map(|it| bans::Listed { edition: Edition::Mmh55, ..it });
    let all =
        of_edition(Edition::Toe).chain(in_the_mod).filter(|it| !it.is_needed && seen.insert(it.canonical));
    all.map(|it| Bannable {
        ban: it.canonical.to_owned(),
        group: it.group,
        edition: it.edition,
        name: game_name(it.name),
        search: [it.name]
            .into_iter()
            .chain(it.nicknames)
            .map(str::to_owned)
            .chain(names::abroad(it.name))
            .collect(),
    })
    .collect()
}

/// A sentence on a kind of fault that gives no place or content of the map away.
pub fn fault_without_place(kind: FaultKind) -> String {
    kind.phrase().form("brief")
}

/// A faction, terrain, edition, measure, level or the like, in the thread's voice.
pub fn choice_name(choice: impl Worded) -> String {
    choice.worded()
}

/// The colour of a seat, from 0, in the thread's voice.
pub fn colour_name(seat: usize) -> Option<String> {
    wording::colour(seat).as_ref().map(Worded::worded)
}
