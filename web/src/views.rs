//! The library's values in the page's shapes.

use h5rmg::page::{self, TemplateLabel};
use h5rmg::{Checked, Error, Faction, Made, Recipe, Request, Setting, Terrain};

use crate::shapes::{
    AboutMap, Gap, Judged, Menu, Outcome, Refusal, Seat, SettingInfo, Settings, TemplateInfo,
};

fn texts(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

impl Menu {
    pub fn new() -> Self {
        Self {
            release: format!("h5rmg {}, generator revision {}", env!("CARGO_PKG_VERSION"), h5rmg::REVISION),
            settings: Setting::ALL.iter().copied().map(SettingInfo::from).collect(),
            defaults: Request::from(&h5rmg::Settings::default()).into(),
            templates: TemplateLabel::of_built_ins().into_iter().map(TemplateInfo::from).collect(),
            factions: texts(Faction::ALL),
            terrains: texts(Terrain::ALL),
            colours: texts(&page::SEAT_COLOURS),
            bannable: page::bannable(),
            largest_file: page::ARCHIVE_BYTES,
        }
    }
}

impl From<Setting> for SettingInfo {
    fn from(setting: Setting) -> Self {
        Self {
            name: setting.to_string(),
            about: setting.about().to_owned(),
            choices: texts(&setting.choices()),
            is_switch: setting.is_switch(),
        }
    }
}

impl From<TemplateLabel> for TemplateInfo {
    fn from(TemplateLabel { name, description, players }: TemplateLabel) -> Self {
        Self { name, description, players }
    }
}

impl From<Request> for Settings {
    fn from(request: Request) -> Self {
        Self(request.entries().collect())
    }
}

impl Refusal {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), setting: None }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let setting =
            if let Error::Setting { setting, .. } = error { Some(setting.to_string()) } else { None };
        Self { message: error.to_string(), setting }
    }
}

impl AboutMap {
    pub fn new(recipe: &Recipe, made: &Made) -> Self {
        let mut judged = Judged::from(&made.checked);
        judged.open.retain(|told| !recipe.warnings().contains(told));
        Self {
            file_name: made.file_name.clone(),
            seed: made.seed.to_string(),
            code: made.code.to_string(),
            code_warning: made.code_warning.clone(),
            checksum: made.checksum.clone(),
            seats: made.seats.iter().map(Seat::from).collect(),
            settings: recipe.request().into(),
            warnings: recipe.warnings().to_vec(),
            notes: made.notes.clone(),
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
            balance: verdict.balance.text.clone(),
            doubts: verdict.doubts.iter().map(|doubt| doubt.text.clone()).collect(),
            choices: verdict.choices.len(),
            faults: verdict.faults.iter().map(|fault| fault.text.clone()).collect(),
            open: [&verdict.open[..], &verdict.mod_warnings, &checked.warnings()].concat(),
            unjudged: verdict.unjudged.iter().map(|it| it.text.clone()).collect(),
            caveats: verdict.caveats.clone(),
            gaps: verdict.gaps.iter().map(Gap::from).collect(),
        }
    }
}

impl From<&h5rmg::Gap> for Gap {
    fn from(&h5rmg::Gap { measure, gap, limit, measured, unsure, .. }: &h5rmg::Gap) -> Self {
        Self { measure: measure.to_string(), is_count: measure.is_count(), gap, limit, measured, unsure }
    }
}
