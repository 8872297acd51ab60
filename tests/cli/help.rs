//! Help and shell completions.

use crate::support::run;

#[test]
fn completions_name_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        run(&format!("completions {shell}")).succeeds().prints("completions");
    }
}
