//! A map's verdict as tables and lists.

use std::fmt::Display;

use h5rmg::{Fault, FaultKind, Gap, Measure, Verdict};
use h5rmg_audit::{Counted, Forcing, Prospects};
use h5rmg_output::game::Verification;
use h5rmg_output::say;
use h5rmg_output::wording::audit::exceptions;
use h5rmg_output::wording::{Worded, colour, names};

use super::Judged;
use crate::cli::print::{self, headed_table};

const FAULTS_LISTED_OF_A_KIND: usize = 10;
const DOUBTS_LISTED_OF_A_KIND: usize = 3;
const CHOICES_LISTED_OF_A_KIND: usize = 1;
const TALLIES_LISTED: usize = 12;

pub fn of(judged: &Judged, all: bool) -> String {
    let verdict = &judged.verdict;
    let most = |few| if all { usize::MAX } else { few };
    let unknown: usize = verdict.unknown.iter().map(|tally| tally.count).sum();
    let parts = [
        heading(judged),
        format!("{}\n", verdict.balance.text),
        players(verdict),
        gaps(verdict),
        prospects(judged),
        section(&say!("cli-held-to"), verdict.rules.iter()),
        section(&say!("report-mod-warnings"), verdict.mod_warnings.iter()),
        section(&say!("cli-rolled"), tallies(&verdict.rolled, usize::MAX)),
        section(&say!("cli-unknown-objects", unknown), tallies(&verdict.unknown, most(TALLIES_LISTED))),
        section(&say!("report-unjudged"), faults(&verdict.unjudged, most(FAULTS_LISTED_OF_A_KIND))),
        section(&say!("report-left-open"), verdict.open.iter()),
        section(&say!("cli-choices"), faults(&verdict.choices, most(CHOICES_LISTED_OF_A_KIND))),
        section(&say!("report-doubts"), faults(&verdict.doubts, most(DOUBTS_LISTED_OF_A_KIND))),
        section(&say!("cli-shortfalls"), examples(&verdict.shortfalls)),
        judged.game.as_ref().map(game).unwrap_or_default(),
        section(&say!("report-faults"), faults(&verdict.faults, most(FAULTS_LISTED_OF_A_KIND))),
        conclusion(judged),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

fn heading(judged: &Judged) -> String {
    let Judged { file, name, size, underground, checksum, .. } = judged;
    let origin = match judged.seed {
        None => say!("cli-no-manifest"),
        Some(_) if judged.is_secret => say!("cli-secret-seed"),
        Some(seed) => say!("sheet-seed", seed),
    };
    let (name, players) = (name.replace('\n', " "), judged.verdict.players.len());
    let heading = say!("cli-heading", file, name, players, size, underground, origin);
    format!("{heading}\n{}\n", say!("cli-checksum", checksum))
}

pub fn conclusion(judged: &Judged) -> String {
    let verdict = &judged.verdict;
    let soundness = say!(match verdict.sound {
        Some(true) if verdict.choices.is_empty() => "cli-sound",
        Some(true) => "cli-sound-but-for-choices",
        Some(false) => "cli-not-sound",
        None => "cli-soundness-open",
    });
    let missing = judged.game.as_ref().map_or(0, |found| found.missing.len());
    let demanded = verdict.demanded;
    let fails = say!("cli-fail", faults = verdict.faults.len(), demanded);
    let passes = say!("cli-pass", demanded, exceptions = exceptions(verdict));
    let undecided = say!(if judged.ok { "cli-undecided" } else { "cli-unproven" });
    let lacks = (missing > 0).then(|| say!("cli-assets-missing", missing));
    let unless_lacking = |otherwise| lacks.as_ref().unwrap_or(otherwise);
    let outcome = verdict.outcome.pick([unless_lacking(&passes), &fails, unless_lacking(&undecided)]);
    say!("cli-conclusion", outcome, soundness, level = verdict.level) + "\n"
}

fn or_dash(figure: Option<impl Display>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

fn players(verdict: &Verdict) -> String {
    if verdict.players.is_empty() {
        return String::new();
    }
    let is_owned = verdict.gap(Measure::Area).is_some_and(|gap| gap.measured);
    let rows = verdict.players.iter().map(|player| {
        let figures = [player.towns, player.mines, player.area, player.value]
            .map(|figure| or_dash(is_owned.then_some(figure)));
        let who = [
            format!("{} {}", player.seat + 1, colour(player.seat).worded()),
            player.team.saturating_add(1).to_string(),
            say!("cli-faction", faction = player.faction),
            player.start.worded(),
        ];
        [&who[..], &figures, &[or_dash(player.walk), or_dash(player.gate)]].concat()
    });
    headed_table(&say!("cli-player-columns"), rows)
}

fn gaps(verdict: &Verdict) -> String {
    if verdict.gaps.is_empty() {
        return String::new();
    }
    let rows = verdict.gaps.iter().map(|gap| {
        let figures: Vec<String> = gap.figures.iter().copied().map(or_dash).collect();
        let detail = match gap.measured || gap.figures.iter().all(Option::is_none) {
            true => format!("{}: {}", gap.about, figures.join(" / ")),
            false => gap.about.clone(),
        };
        [gap_cells(gap), vec![detail]].concat()
    });
    headed_table(&say!("cli-gap-columns"), rows)
}

/// The measure, the gap and the limit.
pub fn gap_cells(gap: &Gap) -> Vec<String> {
    let limit =
        say!("cli-limit", limit = print::limit(gap.measure, gap.limit), is_kept = gap.is_within_limit());
    vec![gap.measure.worded(), print::measured(gap), limit]
}

fn prospects(judged: &Judged) -> String {
    if judged.survey.players.is_empty() {
        return String::new();
    }
    let row = |player: &Prospects| {
        let recruits = say!(
            "cli-recruits",
            stacks = player.recruits.len(),
            power = player.recruitable_power,
            expected = player.expected_power
        );
        vec![(player.seat + 1).to_string(), recruits, weeks(&player.passages)]
    };
    let header = say!("cli-prospect-columns");
    let table = headed_table(&header, judged.survey.players.iter().map(row));
    format!("{}:\n{table}", say!("cli-estimates", difficulty = judged.difficulty))
}

/// Such as `1, 3 (x4), never`.
fn weeks(passages: &[Forcing]) -> String {
    let runs = passages.chunk_by(|a, b| a.week == b.week).map(|run| {
        let week = run[0].week.map_or_else(|| say!("never"), |week| week.to_string());
        if run.len() > 1 { format!("{week} (x{})", run.len()) } else { week }
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn game(found: &Verification) -> String {
    let Verification { assets, footprints, learned, .. } = found;
    let totals = say!(
        "cli-game-totals",
        present = assets.saturating_sub(found.missing.len()),
        assets,
        footprints,
        learned
    );
    let lines =
        [totals]
            .into_iter()
            .chain(found.missing.iter().map(|asset| say!("cli-game-lacks", asset)))
            .chain(found.unreadable.iter().map(|asset| say!("cli-game-unreadable", asset)))
            .chain(found.differing.iter().map(|it| {
                say!("cli-game-differs", name = names::name(&it.name), pak = it.pak, text = it.text)
            }));
    section(&say!("cli-game"), lines)
}

fn tallies(tallies: &[Counted], most: usize) -> impl Iterator<Item = String> {
    let more = (tallies.len() > most).then(|| say!("cli-more-kinds", more = tallies.len() - most));
    tallies.iter().take(most).map(|tally| format!("{} x {}", tally.count, tally.what)).chain(more)
}

fn faults(faults: &[Fault], most: usize) -> impl Iterator<Item = String> {
    faults.chunk_by(|a, b| a.kind == b.kind).flat_map(move |run| {
        // Whoever asks for no joiners wants to know of each.
        let most = if run[0].kind == FaultKind::Joiner { usize::MAX } else { most };
        let more =
            (run.len() > most).then(|| say!("cli-more-faults", kind = run[0].kind, more = run.len() - most));
        // What is sure comes first.
        let ordered =
            [false, true].into_iter().flat_map(|unsure| run.iter().filter(move |it| it.unsure == unsure));
        ordered.take(most).map(fault).chain(more)
    })
}

fn fault(fault: &Fault) -> String {
    say!("cli-fault", kind = fault.kind, unsure = fault.unsure, text = fault.text)
}

fn examples(faults: &[Fault]) -> impl Iterator<Item = String> {
    faults.chunk_by(|a, b| a.kind == b.kind).filter_map(<[_]>::first).map(fault)
}

fn section(title: &str, lines: impl Iterator<Item = impl Display>) -> String {
    let lines: String = lines.map(|line| format!("  {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("{title}:\n{lines}") }
}
