//! `h5rmg template list`.

use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS, Size};
use h5rmg_output::say;
use h5rmg_output::wording::{joined, names};
use h5rmg_templates::{RANDOM, Template, counts};
use serde::Serialize;

use super::settings_for;
use crate::cli::{Outcome, print};

/// The games that a template gives a fair map for.
#[derive(Default, Serialize)]
pub struct Support {
    pub players: Vec<usize>,
    /// For each of the player counts.
    pub sizes: Vec<Sizes>,
}

#[derive(Serialize)]
pub struct Sizes {
    players: usize,
    /// In tiles a side. Every larger size works too.
    smallest: usize,
}

impl Support {
    pub fn of(template: &Template) -> Self {
        let smallest = |players| template.smallest_size(&settings_for(players, Size::Impossible));
        Self::new(template.player_counts(), smallest)
    }

    pub fn of_random() -> Self {
        Self::new(MIN_PLAYERS..=MAX_PLAYERS, |players| Some(Size::smallest_for(players)))
    }

    fn new(players: impl IntoIterator<Item = usize>, smallest: impl Fn(usize) -> Option<Size>) -> Self {
        let sizes_for = |players| Some(Sizes { players, smallest: smallest(players)?.tiles() });
        let sizes: Vec<Sizes> = players.into_iter().filter_map(sizes_for).collect();
        Self { players: sizes.iter().map(|sizes| sizes.players).collect(), sizes }
    }

    pub fn leave_out(&mut self, players: usize) {
        self.players.retain(|&count| count != players);
        self.sizes.retain(|sizes| sizes.players != players);
    }

    pub fn players_text(&self) -> String {
        say!("cli-player-counts", players = counts(&self.players))
    }

    /// Such as `sizes: 72+ for 2; 96+ for 3, 4`.
    pub fn sizes_text(&self) -> String {
        let run_text = |run: &[Sizes]| {
            let players: Vec<usize> = run.iter().map(|sizes| sizes.players).collect();
            say!("cli-size-for", size = run[0].smallest, players = counts(&players))
        };
        say!(
            "cli-sizes",
            sizes = joined(self.sizes.chunk_by(|a, b| a.smallest == b.smallest).map(run_text), "; ")
        )
    }
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    description: String,
    #[serde(flatten)]
    support: Support,
}

pub fn run(format: print::Format) -> anyhow::Result<Outcome> {
    let library = h5rmg_templates::library();
    let mut entries =
        vec![Entry { name: RANDOM, description: say!("cli-random-template"), support: Support::of_random() }];
    entries.extend(library.iter().map(|template| Entry {
        name: template.name(),
        description: names::about_template(template.name(), template.description()),
        support: Support::of(template),
    }));
    format.print(&entries, || {
        let rows = entries.iter().flat_map(|entry| {
            let games = format!("{}. {}", entry.support.players_text(), entry.support.sizes_text());
            [vec![entry.name.to_owned(), entry.description.clone()], vec![String::new(), games]]
        });
        print::table(&rows.collect::<Vec<_>>())
    })?;
    Ok(Outcome::Done)
}
