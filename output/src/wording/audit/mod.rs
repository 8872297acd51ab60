//! The audit's findings.

/// Like `format!`, with the values after the text put into words first.
macro_rules! say {
    ($text:literal $(, $value:ident)+) => { format!($text $(, $value = $value.worded())+) };
}

mod balance;
mod fair;
mod measures;
mod modded;
mod rules;
mod sound;
mod starts;
mod subjects;
mod twins;

use h5rmg_audit::causes::{About, Balance, Cause, Caveat, ModHazard, Roll, Rule, Uncertainty};
use h5rmg_audit::{Failure, Judgement, Outcome, Verdict, Words};
use h5rmg_mechanics::settings::Fairness;

pub use self::measures::meaning;
use super::Worded;

pub fn verdict(judgement: &Judgement) -> Verdict {
    judgement.verdict(&English)
}

struct English;

impl Words for English {
    fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::Unsound(cause) => cause.worded(),
            Cause::Unfair(cause) => cause.worded(),
            Cause::Unlike(cause) => cause.worded(),
            Cause::Breach(cause) => cause.worded(),
            Cause::FalseClaim(cause) => cause.worded(),
            Cause::HeadStart(cause) => cause.worded(),
            Cause::BeyondJudging(cause) => cause.worded(),
        }
    }

    fn uncertainty(&self, uncertainty: Uncertainty) -> String {
        uncertainty.worded()
    }

    fn about(&self, about: About) -> String {
        about.worded()
    }

    fn caveat(&self, caveat: &Caveat) -> String {
        caveat.worded()
    }

    fn balance(&self, balance: &Balance) -> String {
        balance::sentence(balance)
    }

    fn brief_balance(&self, balance: &Balance) -> String {
        balance::brief(balance)
    }

    fn roll(&self, roll: &Roll) -> String {
        roll.worded()
    }

    fn rule(&self, rule: &Rule) -> String {
        rule.worded()
    }

    fn mod_hazard(&self, hazard: &ModHazard) -> String {
        hazard.worded()
    }
}

impl Worded for Failure {
    fn worded(&self) -> String {
        match self {
            Self::Fault(kind) => kind.to_string(),
            Self::Undecided => Outcome::Undecided.to_string(),
        }
    }
}

/// A clause to follow any statement that a map is fair. It is empty if the verdict has no caveat.
pub fn exceptions(verdict: &Verdict) -> String {
    if verdict.caveats.is_empty() {
        String::new()
    } else {
        format!(", except that {}", verdict.caveats.join("; "))
    }
}

/// A verdict in one line.
pub(crate) fn headline(verdict: &Verdict) -> String {
    let demanded = verdict.demanded;
    let sound = if verdict.choices.is_empty() { "Sound" } else { "Playable" };
    let passes = match verdict.level.map(|level| level.max(demanded)) {
        None => format!("{sound}; no level of fairness can be confirmed"),
        Some(Fairness::None) => format!("{sound}, but meets no level of fairness"),
        Some(level) => format!("{sound}, and meets {level} fairness{}", exceptions(verdict)),
    };
    let fails = match verdict.sound {
        Some(false) => "Fails: the map is not sound".to_owned(),
        Some(true) | None => format!("Fails the check at fairness {demanded}"),
    };
    verdict.outcome.pick([&passes, &fails, "Undecided: some verdicts are open"]).to_owned()
}
