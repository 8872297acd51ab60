//! Commands that a user can paste to make a map again.

use h5rmg::Request;

/// The command for one map. The request holds only what need be said.
pub fn generate_command(request: &Request, seed: u64, name: Option<&str>) -> String {
    let name = name.map(|name| flag("name", name));
    let words = ["h5rmg generate".to_owned(), flags(request), flag("seed", &seed.to_string())];
    words.into_iter().chain(name).collect::<Vec<_>>().join(" ")
}

fn flags(request: &Request) -> String {
    let flags = request.entries().map(|(setting, value)| match value.as_str() {
        "true" if setting.is_switch() => format!("--{setting}"),
        _ if setting.is_switch() => format!("--{setting}={value}"),
        _ => flag(setting.name(), &value),
    });
    flags.collect::<Vec<_>>().join(" ")
}

fn flag(name: &str, value: &str) -> String {
    let between = if value.starts_with('-') { '=' } else { ' ' };
    format!("--{name}{between}{}", quoted(value))
}

/// Bare or in double quotes, a word means the same to sh, cmd and PowerShell. Where neither will do, it
/// is quoted for PowerShell on Windows and for sh elsewhere.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/:".contains(c) || (cfg!(windows) && c == '\\');
    let acts_in_double_quotes = |c: char| !is_plain(c) && "\"$`!%\\".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !word.contains(acts_in_double_quotes) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
