//! Help, completions, and answers to mistyped commands.

use crate::support::run;

#[test]
fn completions_offer_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("completions {shell}")).succeeds().prints("no-joiners").prints("extra-hairy");
    }
    run("completions PowerShell").succeeds().prints("--no-joiners");
}

#[test]
fn help_has_examples() {
    for command in ["", "generate", "check", "play", "batch", "render", "completions"] {
        run(&format!("{command} --help")).succeeds().prints(&format!("Examples:\n  h5rmg {command}"));
    }
}

#[test]
fn a_wrong_name_is_answered_with_the_nearest_right_one() {
    for (arguments, answer) in [
        ("generate --monsters hairry", "did you mean `hairy`?"),
        ("generate --size 140", "did you mean `136`?"),
        ("generate --factions haven,necro", "did you mean `necropolis`?"),
        ("generate --template rnig", "did you mean `ring`?"),
        ("generate --ban 'town portl'", "did you mean `Town Portal`?"),
        ("generate --playres 4", "--players"),
        ("generate --difficulty omfg", "`--monsters omfg`"),
        ("generate --difficulty=heroic", "picked in the lobby"),
        ("generate --monsters rich", "`--resources rich`"),
        ("batch --seeds 1..2 --difficulty omfg", "`--monsters omfg`"),
        ("genrate", "'generate'"),
    ] {
        run(arguments).is_refused(answer);
    }
}
