//! The library's values in the page's shapes.

use std::collections::BTreeSet;

use h5rmg::page::hosting::Graph;
use h5rmg::page::{self, TemplateLabel};
use h5rmg::{Checked, CodeError, Edition, Error, Faction, Fault, Made, Recipe, Request, Setting, Terrain};

use crate::shapes::{
    AboutMap, Bannable, Gap, Judged, Menu, Outcome, Refusal, Seat, SettingInfo, Settings, Sketch, SketchLink,
    SketchZone, Spoilers, TemplateInfo,
};

fn texts(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

fn sentences(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(|fault| fault.text.clone()).collect()
}

/// A sentence for each kind of fault.
fn without_places(faults: &[Fault]) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let sentences = faults.iter().map(|fault| page::fault_without_place(fault.kind));
    sentences.filter(|sentence| seen.insert(sentence.clone())).collect()
}

impl Menu {
    pub fn new() -> Self {
        Self {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            revision: h5rmg::REVISION,
            settings: Setting::ALL.iter().copied().map(SettingInfo::from).collect(),
            defaults: Request::from(&h5rmg::Settings::default()).into(),
            templates: TemplateLabel::of_built_ins().into_iter().map(TemplateInfo::from).collect(),
            factions: texts(Faction::ALL),
            terrains: texts(Terrain::ALL),
            colours: texts(&page::SEAT_COLOURS),
            bannable: page::bannables().into_iter().map(Bannable::from).collect(),
            largest_file: page::ARCHIVE_BYTES,
        }
    }
}

impl From<Setting> for SettingInfo {
    fn from(setting: Setting) -> Self {
        Self { name: setting.to_string(), choices: texts(&setting.choices()), is_switch: setting.is_switch() }
    }
}

impl From<TemplateLabel> for TemplateInfo {
    fn from(TemplateLabel { name, description, players, usual_players }: TemplateLabel) -> Self {
        Self { name, description, players, usual_players, problems: Vec::new(), notes: Vec::new() }
    }
}

impl From<page::Bannable> for Bannable {
    fn from(page::Bannable { ban, group, edition, name, search }: page::Bannable) -> Self {
        Self { ban, group: group.to_owned(), name, search, is_only_in_mod: edition == Edition::Mmh55 }
    }
}

impl From<&Graph> for Sketch {
    fn from(graph: &Graph) -> Self {
        let zones = graph.nodes.iter().zip(graph.places()).map(|(node, [x, y])| SketchZone {
            x,
            y,
            size: node.size,
            start: node.start,
            underground: node.underground,
        });
        let links =
            graph.edges.iter().map(|edge| SketchLink { ends: edge.ends, kind: edge.kind.to_string() });
        Self { zones: zones.collect(), links: links.collect() }
    }
}

impl From<Request> for Settings {
    fn from(request: Request) -> Self {
        Self(request.entries().collect())
    }
}

impl Refusal {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), is_id: false, setting: None }
    }

    /// For what only the page can be given, and so only the page has words for.
    pub fn of_the_page(id: &str) -> Self {
        Self { is_id: true, ..Self::new(id) }
    }

    pub fn about(self, control: impl ToString) -> Self {
        Self { setting: Some(control.to_string()), ..self }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let refusal = Self::new(&error);
        match error {
            Error::Setting { setting, .. } => refusal.about(setting),
            Error::Name { .. } => refusal.about("name"),
            Error::Template { .. } | Error::Code(CodeError::NeedsTemplate | CodeError::OtherTemplate) => {
                refusal.about(Setting::Template)
            }
            _ => refusal,
        }
    }
}

impl AboutMap {
    pub fn new(recipe: &Recipe, made: &Made) -> Self {
        let mut judged = Judged::from(&made.checked);
        judged.warnings.retain(|told| !recipe.warnings().contains(told));
        Self {
            file_name: made.file_name.clone(),
            seed: made.seed.to_string(),
            code: made.code.to_string(),
            code_warning: made.code_warning.clone(),
            needs_template: made.code.needs_template(),
            checksum: made.checksum.clone(),
            seats: made.seats.iter().map(Seat::from).collect(),
            settings: recipe.request().into(),
            warnings: recipe.warnings().to_vec(),
            notes: made.notes.clone(),
            notes_without_places: made.notes_without_places.clone(),
            judged,
        }
    }
}

impl From<&h5rmg::Seat> for Seat {
    fn from(seat: &h5rmg::Seat) -> Self {
        Self {
            seat: seat.seat,
            colour: seat.colour.to_owned(),
            team: seat.team,
            faction: seat.faction.map(|faction| faction.to_string()),
            terrain: seat.terrain.to_string(),
            computer: seat.computer,
        }
    }
}

impl From<&Checked> for Judged {
    fn from(checked: &Checked) -> Self {
        let verdict = checked.verdict();
        Self {
            name: checked.name().to_owned(),
            size: checked.size(),
            players: verdict.players.len(),
            ok: !checked.fails(),
            outcome: verdict.outcome.pick([Outcome::Pass, Outcome::Fail, Outcome::Undecided]),
            demanded: verdict.demanded.to_string(),
            sound: verdict.sound,
            level: verdict.level.map(|level| level.to_string()),
            balance: verdict.balance.brief.clone(),
            faults_without_places: without_places(&verdict.faults),
            choices: verdict.choices.len(),
            caveats: verdict.caveats.clone(),
            warnings: [&verdict.mod_warnings[..], &checked.warnings()].concat(),
            gaps: verdict.gaps.iter().map(Gap::from).collect(),
            details: Spoilers {
                balance: verdict.balance.text.clone(),
                faults: sentences(&verdict.faults),
                doubts: sentences(&verdict.doubts),
                open: [verdict.open.clone(), sentences(&verdict.unjudged)].concat(),
            },
        }
    }
}

impl From<&h5rmg::Gap> for Gap {
    fn from(&h5rmg::Gap { measure, gap, limit, measured, unsure, .. }: &h5rmg::Gap) -> Self {
        Self { measure: measure.to_string(), is_count: measure.is_count(), gap, limit, measured, unsure }
    }
}
