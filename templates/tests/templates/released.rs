//! What the first release's files and share codes need.

use h5rmg_mechanics::settings::Size;
use h5rmg_templates::built_in;

use crate::support::{game, load};

/// The built-in templates, `every-key.toml` and a random template, as the first release saved them.
fn saved_files() -> Vec<String> {
    include_str!("../saved/by-release-1.txt").replace('\r', "").split("---\n").map(str::to_owned).collect()
}

/// Share codes carry a fingerprint of this text.
#[test]
fn a_template_is_saved_as_the_first_release_saved_it() {
    for text in saved_files() {
        let template = load(&text).unwrap();
        assert_eq!([template.to_toml(), template.first_release_text()], [&*text; 2]);
    }
    let with_defaults = load(include_str!("../saved/every-key.toml")).unwrap();
    assert!(saved_files().contains(&with_defaults.first_release_text()));
}

#[test]
fn a_built_in_template_still_gives_every_game_that_it_gave() {
    let released = saved_files().into_iter().map(|text| load(text).unwrap());
    let pairs: Vec<_> = released.filter_map(|old| Some((built_in(old.name()).ok()?, old))).collect();
    assert_eq!(pairs.len(), 13);
    for (today, released) in pairs {
        for players in released.player_counts() {
            let [now, then] =
                [&today, &released].map(|it| it.smallest_size(&game(players, Size::Tiny)).unwrap());
            assert!(now <= then, "{} for {players} players", today.name());
        }
    }
}
