//! The usual places of an installed game.

use std::collections::BTreeSet;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use h5rmg_mechanics::names::fold;

use super::descend;
use crate::cli::files::children;

/// Folders of a Windows drive that hold games.
const ON_A_DRIVE: [&str; 4] = ["", "Games", "Program Files (x86)", "Program Files"];
/// Folders within those, by shop.
const SHOPS: [&str; 7] = [
    "",
    "Ubisoft",
    "Ubisoft/Ubisoft Game Launcher/games",
    "GOG Games",
    "GOG.com",
    "GOG Galaxy/Games",
    "SteamLibrary/steamapps/common",
];
const STEAM_IN_A_HOME: [&str; 5] = [
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    "Library/Application Support/Steam",
];
/// Folders whose every child may be a Wine prefix.
const PREFIXES_IN_A_HOME: [&str; 6] = [
    "Games",
    "Games/gog",
    ".local/share/wineprefixes",
    ".local/share/bottles/bottles",
    ".PlayOnLinux/wineprefix",
    "Library/Application Support/CrossOver/Bottles",
];
const GAMES_IN_A_HOME: [&str; 3] = ["Games", "Games/Heroic", "GOG Games"];

/// Folders that are named like the game, each once. Whether the game is in them is not looked at.
pub fn candidates() -> Vec<PathBuf> {
    let home = env::home_dir();
    let in_home = |folders: &[&str]| home.iter().flat_map(|home| within(home, folders)).collect::<Vec<_>>();

    let prefixes = (env::var_os("WINEPREFIX").map(PathBuf::from).into_iter())
        .chain(in_home(&[".wine"]))
        .chain(in_home(&PREFIXES_IN_A_HOME).iter().flat_map(|folder| children(folder)).collect::<Vec<_>>());
    let mut drives: Vec<PathBuf> = prefixes.map(|prefix| prefix.join("drive_c")).collect();
    if cfg!(windows) {
        drives.extend(('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\"))));
    }

    let mut steams = in_home(&STEAM_IN_A_HOME);
    steams.extend(program_folders(&drives).iter().filter_map(|folder| descend(folder, "Steam")));
    let libraries: Vec<PathBuf> = steams.iter().flat_map(|steam| steam_libraries(steam)).collect();
    let in_libraries = |folder| libraries.iter().filter_map(move |library| descend(library, folder));
    let proton_prefixes = in_libraries("steamapps/compatdata").flat_map(|folder| children(&folder));
    drives.extend(proton_prefixes.map(|prefix| prefix.join("pfx/drive_c")));

    let shelves = (program_folders(&drives).into_iter().flat_map(|folder| within(&folder, &SHOPS)))
        .chain(in_libraries("steamapps/common"))
        .chain(in_home(&GAMES_IN_A_HOME));
    let mut found: Vec<PathBuf> =
        shelves.flat_map(|shelf| children(&shelf)).filter(|folder| is_named_like_the_game(folder)).collect();
    // Steam's folders are links to each other.
    let mut seen = BTreeSet::new();
    found.retain(|folder| seen.insert(fs::canonicalize(folder).ok()));
    found
}

fn within(folder: &Path, inner: &[&str]) -> Vec<PathBuf> {
    inner.iter().filter_map(|inner| descend(folder, inner)).collect()
}

fn program_folders(drives: &[PathBuf]) -> Vec<PathBuf> {
    drives.iter().flat_map(|drive| within(drive, &ON_A_DRIVE)).collect()
}

/// Steam's own folder, and the others that it lists as `"path" "D:\\SteamLibrary"`.
fn steam_libraries(steam: &Path) -> Vec<PathBuf> {
    let list = descend(steam, "steamapps/libraryfolders.vdf").and_then(|file| fs::read_to_string(file).ok());
    let paths =
        list.iter().flat_map(|list| list.lines()).filter_map(|line| line.trim().strip_prefix("\"path\""));
    let others = paths.map(|path| PathBuf::from(path.trim().trim_matches('"').replace(r"\\", r"\")));
    others.chain([steam.to_owned()]).collect()
}

fn is_named_like_the_game(folder: &Path) -> bool {
    let name = fold(&folder.file_name().unwrap_or_default().to_string_lossy());
    ["heroes", "homm", "tribes", "mmh5", "герои"].iter().any(|word| name.contains(word))
}
