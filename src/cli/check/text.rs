//! A map's verdict as tables and lists.

use std::fmt::Display;

use h5rmg::{Faction, Fault, FaultKind, Gap, Measure, Verdict};
use h5rmg_audit::{Counted, Forcing, Prospects};
use h5rmg_output::game::Verification;
use h5rmg_output::wording::audit::exceptions;

use super::Judged;
use crate::cli::print::{self, counted, headed_table};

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
        section("Held to", verdict.rules.iter()),
        section("Warnings for MMH5.5", verdict.mod_warnings.iter()),
        section("The game still rolls", tallies(&verdict.rolled, usize::MAX)),
        section(
            &format!("No footprint is known for {unknown} objects (--game reads them from the game)"),
            tallies(&verdict.unknown, most(TALLIES_LISTED)),
        ),
        section("Cannot be judged", faults(&verdict.unjudged, most(FAULTS_LISTED_OF_A_KIND))),
        section("Left open", verdict.open.iter()),
        section(
            "The designer's choices, which break no game",
            faults(&verdict.choices, most(CHOICES_LISTED_OF_A_KIND)),
        ),
        section("Possible faults", faults(&verdict.doubts, most(DOUBTS_LISTED_OF_A_KIND))),
        section("What keeps it from higher levels, for example", examples(&verdict.shortfalls)),
        judged.game.as_ref().map(game).unwrap_or_default(),
        section("Faults", faults(&verdict.faults, most(FAULTS_LISTED_OF_A_KIND))),
        conclusion(judged),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

fn heading(judged: &Judged) -> String {
    let Judged { file, name, size, checksum, .. } = judged;
    let floors = if judged.underground { " with an underground" } else { "" };
    let origin = judged.seed.map_or("no manifest".to_owned(), |seed| format!("seed {seed}"));
    let name = name.replace('\n', " ");
    format!(
        "{file}: \"{name}\", {} players, size {size}{floors}, {origin}\nchecksum {checksum}\n",
        judged.verdict.players.len()
    )
}

pub fn conclusion(judged: &Judged) -> String {
    let verdict = &judged.verdict;
    let soundness = match verdict.sound {
        Some(true) if verdict.choices.is_empty() => "sound",
        Some(true) => "sound but for the designer's choices",
        Some(false) => "not sound",
        None => "soundness left open",
    };
    let level = verdict
        .level
        .map(|level| format!("; the highest fairness that it meets is {level}"))
        .unwrap_or_default();
    let missing = judged.game.as_ref().map_or(0, |found| found.missing.len());
    let demanded = verdict.demanded;
    let fails = format!("FAIL: {} at fairness {demanded}", counted(verdict.faults.len(), "fault"));
    let passes = format!("PASS at fairness {demanded}{}", exceptions(verdict));
    let undecided = if judged.ok {
        "UNDECIDED: no fault is certain"
    } else {
        "UNDECIDED: it cannot be shown to meet the demands"
    };
    let lacks = (missing > 0).then(|| format!("FAIL: the game lacks {missing} of its assets"));
    let unless_lacking = |otherwise| lacks.as_deref().unwrap_or(otherwise);
    let outcome = verdict.outcome.pick([unless_lacking(&passes), &fails, unless_lacking(undecided)]);
    format!("{outcome} ({soundness}{level})\n")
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
            format!("{} {}", player.seat + 1, player.colour),
            player.team.saturating_add(1).to_string(),
            player.faction.map_or("lobby", Faction::name).to_owned(),
            player.start.to_string(),
        ];
        [&who[..], &figures, &[or_dash(player.walk), or_dash(player.gate)]].concat()
    });
    let header =
        ["player", "team", "faction", "start", "towns", "mines", "area", "value", "walk to enemy", "gate"];
    headed_table(&header, rows)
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
    headed_table(&["measure", "gap", "limit", "figures, by side"], rows)
}

/// The measure, the gap and the limit.
pub fn gap_cells(gap: &Gap) -> Vec<String> {
    let limit = print::limit(gap.measure, gap.limit) + if gap.is_within_limit() { "" } else { " OVER" };
    vec![gap.measure.to_string(), print::measured(gap), limit]
}

fn prospects(judged: &Judged) -> String {
    if judged.survey.players.is_empty() {
        return String::new();
    }
    let row = |player: &Prospects| {
        let recruits = match player.recruits.len() {
            0 => "nothing".to_owned(),
            stacks => format!(
                "{stacks} stacks, {} Power ({} expected)",
                player.recruitable_power, player.expected_power
            ),
        };
        vec![(player.seat + 1).to_string(), recruits, weeks(&player.passages)]
    };
    let header = ["player", "diplomacy could recruit", "week in which each passage can be forced"];
    let table = headed_table(&header, judged.survey.players.iter().map(row));
    format!("Estimates for the difficulty {}:\n{table}", judged.difficulty)
}

/// Such as `1, 3 (x4), never`.
fn weeks(passages: &[Forcing]) -> String {
    let runs = passages.chunk_by(|a, b| a.week == b.week).map(|run| {
        let week = run[0].week.map_or("never".to_owned(), |week| week.to_string());
        if run.len() > 1 { format!("{week} (x{})", run.len()) } else { week }
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn game(found: &Verification) -> String {
    let Verification { assets, footprints, learned, .. } = found;
    let totals = format!(
        "has {} of the {assets} assets that the map names; gave {footprints} footprints, {learned} of them new to our tables",
        assets.saturating_sub(found.missing.len())
    );
    let lines = [totals]
        .into_iter()
        .chain(found.missing.iter().map(|asset| format!("lacks {asset}")))
        .chain(found.unreadable.iter().map(|asset| format!("cannot be read: {asset}")))
        .chain(
            found
                .differing
                .iter()
                .map(|it| format!("differs from our tables on {} ({}): {}", it.name, it.pak, it.text)),
        );
    section("The installed game", lines)
}

fn tallies(tallies: &[Counted], most: usize) -> impl Iterator<Item = String> {
    let more =
        (tallies.len() > most).then(|| format!("and {} more kinds (--all lists them)", tallies.len() - most));
    tallies.iter().take(most).map(|tally| format!("{} x {}", tally.count, tally.what)).chain(more)
}

fn faults(faults: &[Fault], most: usize) -> impl Iterator<Item = String> {
    faults.chunk_by(|a, b| a.kind == b.kind).flat_map(move |run| {
        // Whoever asks for no joiners wants to know of each.
        let most = if run[0].kind == FaultKind::Joiner { usize::MAX } else { most };
        let more = (run.len() > most)
            .then(|| format!("{}: and {} more (--all lists them)", run[0].kind, run.len() - most));
        // What is sure comes first.
        let ordered =
            [false, true].into_iter().flat_map(|unsure| run.iter().filter(move |it| it.unsure == unsure));
        ordered.take(most).map(Fault::to_string).chain(more)
    })
}

fn examples(faults: &[Fault]) -> impl Iterator<Item = &Fault> {
    faults.chunk_by(|a, b| a.kind == b.kind).filter_map(<[_]>::first)
}

fn section(title: &str, lines: impl Iterator<Item = impl Display>) -> String {
    let lines: String = lines.map(|line| format!("  {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("{title}:\n{lines}") }
}
