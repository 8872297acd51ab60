//! The sizes of map that a template suits.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::{Fairness, Size};

use super::{caves, room};
use crate::plan::Plan;
use crate::random::RANDOM;
use crate::template::{Mine, Template};

impl Template {
    /// The smallest size that holds the template, with the settings' other choices.
    pub fn smallest_size(&self, settings: &Settings) -> Option<Size> {
        self.smallest_that(settings, |plan, size| self.fits(&self.thinned_to_fit(plan, size), settings, size))
    }

    /// The size for a host who names none: the usual one for the players, or more if the template needs it.
    pub fn usual_size(&self, settings: &Settings) -> Size {
        let roomy =
            self.smallest_that(settings, |plan, size| room::holds(&plan, size, room::COMFORTABLE_SLACK));
        roomy.unwrap_or(Size::Impossible).max(Size::usual_with(settings.players, settings.water))
    }

    /// A template that was not drawn for a sea must spare room for the layout to bring every start to the coast, and
    /// for the monoliths that keep a boat from being the quickest way.
    pub(super) fn fits(&self, plan: &Plan, settings: &Settings, size: Size) -> bool {
        let is_flooded = plan.sea().is_some() && !self.has_sea() && self.name != RANDOM;
        // Where the grid does not turn exactly, expert twins also need room to choose their places in.
        let is_exacting = settings.fairness == Fairness::Expert && !matches!(settings.players, 2 | 4);
        room::holds(plan, size, if is_flooded { room::SLACK_FOR_A_SEA } else { 1.0 })
            && !(is_flooded && is_exacting && size < Size::usual_with(settings.players, plan.water()))
    }

    fn smallest_that(&self, settings: &Settings, holds: impl Fn(Plan, Size) -> bool) -> Option<Size> {
        let plans = self.unsized_plans(settings).ok()?;
        let mut sized = settings.clone();
        Size::ALL.iter().copied().find(|&size| {
            sized.size = size;
            // A mine takes the same room whatever it yields.
            plans.iter().any(|plan| holds(caves::added(self, plan.clone(), &sized, &|_| Mine::RARE), size))
        })
    }

    /// An import's counts of treasure are only averages, so they give way to the host's choice of size.
    pub(super) fn thinned_to_fit(&self, plan: Plan, size: Size) -> Plan {
        if self.import.is_none() || room::holds(&plan, size, 1.0) { plan } else { room::uncounted(plan) }
    }
}
