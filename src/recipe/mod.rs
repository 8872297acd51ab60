//! Checked settings with their template: all that a map needs but a seed and a name.

mod bans;
mod resolve;
mod template;

use h5rmg_generator::{Generated, Note, Order};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::settings::{MIN_PLAYERS, SettingProblem, SettingWarning, Water};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_output::wording::{self, Worded};
use h5rmg_templates::{PlanError, Template};

pub use self::bans::bannable;
pub(crate) use self::bans::canonical_bans;
pub use self::template::TemplateFile;
pub(crate) use self::template::TemplateSource;
use crate::{Error, Made, Request, Setting, Terrains, naming};

/// Where a seed's random template gives no map, those of so many following seeds are tried.
const MOST_REDRAWS: u64 = 6;

/// A request that has been checked, with every default filled in.
#[derive(Clone, Debug)]
pub struct Recipe {
    settings: Settings,
    source: TemplateSource,
    catalogue: &'static Catalogue,
    warnings: Vec<String>,
}

impl Request {
    /// Fills in the defaults, and refuses settings that cannot give a map.
    pub fn resolve(&self) -> Result<Recipe, Error> {
        Recipe::new(self, TemplateSource::named(self.template.as_deref())?)
    }

    /// Resolves with a template from a file, whatever [`Request::template`] says.
    pub fn resolve_with(&self, template: &TemplateFile) -> Result<Recipe, Error> {
        Recipe::new(self, TemplateSource::File(template.clone()))
    }
}

impl Recipe {
    fn new(request: &Request, source: TemplateSource) -> Result<Self, Error> {
        let mut settings =
            resolve::settings(request, source.fixed().map_or(MIN_PLAYERS, Template::usual_players))?;
        let catalogue = Catalogue::of(settings.edition);
        // The random template is drawn to suit the settings, so only the others can be at odds with them.
        if let Some(template) = source.fixed() {
            settings.template = template.name().to_owned();
            if template.has_sea() && request.water == Some(Water::None) {
                let problem = SettingProblem::TemplateHasSea { template: settings.template };
                return Err(Error::setting(Setting::Water, &problem));
            }
            template.impose_on(&mut settings);
            settings.size = request.size.unwrap_or_else(|| template.usual_size(&settings));
            template.plans(&settings, catalogue).map_err(plan_error)?;
        }
        settings.ban = canonical_bans(&settings.ban, catalogue)?;
        let bans = Bans::new(&settings, catalogue).map_err(|error| Error::setting(Setting::Ban, &error))?;
        let native_terrains = request.terrains == Some(Terrains::Native);
        let mut warnings: Vec<String> =
            SettingWarning::all(&settings, native_terrains).iter().map(Worded::worded).collect();
        warnings.extend(bans.warnings().iter().map(Worded::worded));
        Ok(Self { settings, source, catalogue, warnings })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What the host should know about these settings.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A short request that resolves to the same settings. It always names the players and the size.
    pub fn request(&self) -> Request {
        let mut usual = Settings::default();
        usual.bonus = self.settings.usual_bonus();
        let request = Request::from(&self.settings).without(&Request::from(&usual));
        Request { players: Some(self.settings.players), size: Some(self.settings.size), ..request }
    }

    /// The name of this seed's map, unless it is given another.
    ///
    /// If the seed is the time in milliseconds since 1970, newer maps' names sort first. A secret map's name does
    /// not tell its seed.
    pub fn default_name(&self, seed: u64) -> String {
        let name = if self.settings.secret { naming::secret_name } else { naming::default_name };
        name(self.settings.players, seed)
    }

    /// Makes a map that passes the audit. The bytes depend on the recipe, the seed and the name alone.
    pub fn make(&self, seed: u64, name: Option<&str>) -> Result<Made, Error> {
        let name = match name {
            Some(name) => naming::checked_name(name)
                .map_err(|problem| Error::Name { problem: problem.worded() })?
                .to_owned(),
            None => self.default_name(seed),
        };
        let generated = self.generate(seed, &name).map_err(|error| generator_error(error, seed))?;
        Made::new(self, seed, generated)
    }

    pub(crate) fn generate(&self, seed: u64, name: &str) -> Result<Generated, h5rmg_generator::Error> {
        use h5rmg_generator::Error::{BannedPortal, Exhausted};
        let redraws = if self.source.fixed().is_some() { 0 } else { MOST_REDRAWS };
        let error = match self.generate_from(&self.source.for_seed(&self.settings, seed), seed, name) {
            Err(error @ (BannedPortal { .. } | Exhausted { .. })) => error,
            outcome => return outcome,
        };
        let mut others =
            (1..=redraws).map(|draw| self.source.for_seed(&self.settings, seed.wrapping_add(draw)));
        let Some(mut generated) = others.find_map(|it| self.generate_from(&it, seed, name).ok()) else {
            return Err(error);
        };
        generated.notes.insert(0, Note::TemplateRedrawn);
        if let Exhausted { rejections } = error {
            generated.rejections.splice(..0, rejections);
        }
        Ok(generated)
    }

    fn generate_from(
        &self,
        template: &Template,
        seed: u64,
        name: &str,
    ) -> Result<Generated, h5rmg_generator::Error> {
        let (settings, catalogue) = (&self.settings, self.catalogue);
        let mut generated =
            h5rmg_generator::generate(&Order { settings, template, seed, name, catalogue }, &mut |_| {})?;
        generated.map.description =
            wording::generator::description(settings, template.name(), seed, &generated.house_rules);
        Ok(generated)
    }

    pub(crate) fn catalogue(&self) -> &'static Catalogue {
        self.catalogue
    }

    pub(crate) fn source(&self) -> &TemplateSource {
        &self.source
    }
}

fn plan_error(error: PlanError) -> Error {
    let setting = match error {
        PlanError::Players { .. } => Setting::Players,
        PlanError::TooSmall { .. } => Setting::Size,
        PlanError::FactionNotInEdition { .. } => Setting::Edition,
        PlanError::NoIslands { .. } => Setting::Water,
        PlanError::UnmirroredBorder { .. } => Setting::Terrains,
        PlanError::NoGroundForTheTear { .. } => Setting::TearOfAsha,
        PlanError::Asymmetric { .. }
        | PlanError::NoWayOnFoot { .. }
        | PlanError::NoHarbour { .. }
        | PlanError::NoTurn { .. }
        | PlanError::Unguarded { .. }
        | PlanError::Teams { .. } => Setting::Template,
    };
    Error::setting(setting, &error)
}

fn generator_error(error: h5rmg_generator::Error, seed: u64) -> Error {
    match error {
        h5rmg_generator::Error::Plan(error) => plan_error(error),
        h5rmg_generator::Error::Ban(_) | h5rmg_generator::Error::BannedPortal { .. } => {
            Error::setting(Setting::Ban, &error)
        }
        h5rmg_generator::Error::Exhausted { rejections } => Error::Exhausted {
            seed,
            attempts: rejections.len(),
            reasons: wording::rejections::reasons(&rejections),
        },
    }
}
