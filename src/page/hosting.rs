//! What the host's form shows before a map is made.

use h5rmg_mechanics::{Catalogue, Settings};
pub use h5rmg_output::graph::Graph;
use h5rmg_output::wording::Worded;
use h5rmg_output::wording::templates::problem;
use h5rmg_templates::findings::Mistake;
use h5rmg_templates::{Plan, PlanError, Template};

use crate::recipe::TemplateSource;
use crate::{Error, Fairness, Recipe, Request, Seat, Size, TemplateFile, naming};

/// The random template is pictured by one of its draws.
const SAMPLE_SEED: u64 = 1;

/// What a file that opens has wrong with it all the same, and what its import changed.
pub struct TemplateFindings {
    /// Each with the file's name and its line.
    pub problems: Vec<String>,
    pub notes: Vec<String>,
}

impl TemplateFindings {
    pub fn of(file_name: &str, file: &TemplateFile) -> Self {
        let template = file.template();
        let mut settings = Settings::default();
        settings.players = template.usual_players();
        let unplannable =
            plans(template, settings).err().map(|it| template.problem(Mistake::Unplannable(it)));
        Self {
            problems: template.mended().chain(&unplannable).map(|it| problem(it, file_name)).collect(),
            notes: template.notes().iter().map(Worded::worded).collect(),
        }
    }
}

fn plans(template: &Template, mut settings: Settings) -> Result<Vec<Plan>, PlanError> {
    template.impose_on(&mut settings);
    settings.size = template.usual_size(&settings);
    template.plans(&settings, Catalogue::stock())
}

fn source(request: &Request, file: Option<&TemplateFile>) -> Result<TemplateSource, Error> {
    file.map_or_else(
        || TemplateSource::named(request.template.as_deref()),
        |file| Ok(TemplateSource::File(file.clone())),
    )
}

/// The request's players and teams alone, so that a form has its seats while another setting is refused.
/// Teams that do not fit the players are left out.
pub fn line_up(request: &Request, file: Option<&TemplateFile>) -> Settings {
    let usual = source(request, file).ok().and_then(|source| source.fixed().map(Template::usual_players));
    let has_teams = request.teams.as_ref().is_some_and(|teams| !teams.is_empty());
    let alone = Request { players: request.players.or(usual), ..Request::default() };
    let teamed = Request { players: request.players, teams: request.teams.clone(), ..Request::default() };
    let recipe = teamed.resolve().ok().filter(|_| has_teams).or_else(|| alone.resolve().ok());
    recipe.map(|recipe| recipe.settings().clone()).unwrap_or_default()
}

/// The graph of the request's template: for its line-up if that suits, or else for the template's usual players.
pub fn graph(request: &Request, file: Option<&TemplateFile>) -> Result<Option<Graph>, Error> {
    let asked = line_up(request, file);
    let source = source(request, file)?;
    let template = source.for_seed(&asked, SAMPLE_SEED);
    let mut usual = Settings::default();
    usual.players = template.usual_players();
    usual.size = Size::usual_for(usual.players);
    let mut lopsided = usual.clone();
    lopsided.fairness = Fairness::None;
    let plan =
        [asked, usual, lopsided].into_iter().find_map(|game| plans(&template, game).ok()?.into_iter().next());
    Ok(plan.map(|plan| Graph::of_plan(&template, &plan)))
}

pub fn seats(recipe: &Recipe) -> Vec<Seat> {
    crate::made::seats(recipe.settings())
}

/// Refuses what [`Recipe::make`] would refuse as a name.
pub fn check_name(name: &str) -> Result<(), Error> {
    naming::checked_name(name).map(drop).map_err(|problem| Error::Name { problem: problem.worded() })
}
