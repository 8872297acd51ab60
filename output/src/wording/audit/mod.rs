//! The audit's findings.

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
use h5rmg_audit::{Judgement, Verdict, Words};
use h5rmg_mechanics::settings::Fairness;

pub use self::measures::meaning;
use super::Worded;
use crate::say;

pub fn verdict(judgement: &Judgement) -> Verdict {
    judgement.verdict(&Spoken)
}

/// In the thread's voice.
struct Spoken;

impl Words for Spoken {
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

/// A clause to follow any statement that a map is fair. It is empty if the verdict has no caveat.
pub fn exceptions(verdict: &Verdict) -> String {
    if verdict.caveats.is_empty() {
        String::new()
    } else {
        say!("verdict-exceptions", caveats = verdict.caveats.join("; "))
    }
}

/// A verdict in one line.
pub(crate) fn headline(verdict: &Verdict) -> String {
    let demanded = verdict.demanded;
    let sound = say!(if verdict.choices.is_empty() { "verdict-sound" } else { "verdict-playable" });
    let passes = match verdict.level.map(|level| level.max(demanded)) {
        None => say!("verdict-unconfirmed", sound),
        Some(Fairness::None) => say!("verdict-no-level", sound),
        Some(level) => say!("verdict-meets", sound, level, exceptions = exceptions(verdict)),
    };
    let fails = match verdict.sound {
        Some(false) => say!("verdict-unsound"),
        Some(true) | None => say!("verdict-fails", demanded),
    };
    verdict.outcome.pick([&passes, &fails, &say!("verdict-undecided")]).clone()
}
