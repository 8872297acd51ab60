//! `check --no-spoilers`. It lists what may be told, so that nothing new in a verdict gives a map away.

use h5rmg::{Fairness, Measure, Outcome};
use h5rmg_output::say;
use serde::Serialize;

use super::{Judged, text};
use crate::cli::print::headed_table;

/// Its keys are among those of the full result.
#[derive(Serialize)]
pub struct Spoilerless {
    file: String,
    ok: bool,
    name: String,
    checksum: String,
    verdict: BareVerdict,
    #[serde(skip)]
    pub text: String,
}

#[derive(Serialize)]
struct BareVerdict {
    outcome: Outcome,
    demanded: Fairness,
    sound: Option<bool>,
    level: Option<Fairness>,
    favours: Option<usize>,
    balance: BareBalance,
    gaps: Vec<BareGap>,
    caveats: Vec<String>,
}

#[derive(Serialize)]
struct BareBalance {
    brief: String,
    unsure: bool,
}

#[derive(Serialize)]
struct BareGap {
    measure: Measure,
    gap: f64,
    limit: Option<f64>,
    measured: bool,
    unsure: bool,
}

impl Spoilerless {
    pub fn of(judged: &Judged) -> Self {
        let verdict = &judged.verdict;
        let gaps =
            verdict.gaps.iter().map(|&h5rmg::Gap { measure, gap, limit, measured, unsure, .. }| BareGap {
                measure,
                gap,
                limit,
                measured,
                unsure,
            });
        Self {
            file: judged.file.clone(),
            ok: judged.ok,
            name: judged.name.clone(),
            checksum: judged.checksum.clone(),
            verdict: BareVerdict {
                outcome: verdict.outcome,
                demanded: verdict.demanded,
                sound: verdict.sound,
                level: verdict.level,
                favours: verdict.favours,
                balance: BareBalance { brief: verdict.balance.brief.clone(), unsure: verdict.balance.unsure },
                gaps: gaps.collect(),
                caveats: verdict.caveats.clone(),
            },
            text: as_text(judged),
        }
    }
}

fn as_text(judged: &Judged) -> String {
    let Judged { file, name, checksum, verdict, .. } = judged;
    let gaps = match &verdict.gaps[..] {
        [] => String::new(),
        gaps => headed_table(&say!("cli-bare-gap-columns"), gaps.iter().map(text::gap_cells)) + "\n",
    };
    let (name, answer) = (name.replace('\n', " "), &verdict.balance.brief);
    let checksum = say!("cli-checksum", checksum);
    format!("{file}: \"{name}\"\n{checksum}\n\n{answer}\n\n{gaps}{}", text::conclusion(judged))
}
