//! The audit's findings.

use h5rmg_audit::{Failure, Judgement, Outcome, Verdict};

use super::Worded;

pub fn verdict(judgement: &Judgement) -> Verdict {
    judgement.clone()
}

impl Worded for Failure {
    fn worded(&self) -> String {
        match self {
            Self::Fault(kind) => kind.to_string(),
            Self::Undecided => Outcome::Undecided.to_string(),
        }
    }
}
