//! The little Lua in which a map gives MMH5.5 its settings.

use h5rmg_mechanics::script::{ModSettings, ModSwitch};

/// Revision 1 wrote this line alone.
const HEADING: &str = "-- h5rmg: this script lets MMH5.5 load its rules.";
const VARIABLE_PREFIX: &str = "H55_";
const ARTIFACT_PREFIX: &str = "ARTIFACT_";

pub fn encode(settings: &ModSettings) -> String {
    let mut lines = vec![HEADING.to_owned()];
    lines.extend(settings.switches.iter().map(|(switch, &is_on)| format!("{switch} = {};", u8::from(is_on))));
    if !settings.withheld_artifacts.is_empty() {
        let names = Vec::from_iter(settings.withheld_artifacts.iter().map(String::as_str));
        lines.push(format!("{} = {{{}}};", ModSettings::WITHHELD_ARTIFACTS, names.join(", ")));
    }
    lines.join("\r\n") + "\r\n"
}

/// Whether the script was written for MMH5.5, whatever else it does.
pub fn is_for_the_mod(lua: &str) -> bool {
    lua.starts_with(HEADING) || lua.contains(VARIABLE_PREFIX)
}

/// `None` unless every line is blank, a comment, or the only assignment to a known variable.
pub fn decode(lua: &str) -> Option<ModSettings> {
    let mut settings = ModSettings::default();
    let mut withheld = None;
    for line in lua.lines().map(|line| line.trim_matches([' ', '\t'])) {
        // Some versions of Lua end a comment at a lone CR, or run one on from `--[[`.
        if line.contains(|letter: char| letter.is_control() && letter != '\t') || line.starts_with("--[") {
            return None;
        } else if line.is_empty() || line.starts_with("--") {
            continue;
        }
        let (name, value) = line.strip_suffix(';').unwrap_or(line).split_once('=')?;
        let (name, value) = (name.trim_ascii(), value.trim_ascii());
        let is_repeated = if name == ModSettings::WITHHELD_ARTIFACTS {
            withheld.replace(artifacts(value)?).is_some()
        } else {
            let &switch = ModSwitch::ALL.iter().find(|switch| switch.name() == name)?;
            let is_on = ["0", "1"].contains(&value).then_some(value == "1")?;
            settings.switches.insert(switch, is_on).is_some()
        };
        if is_repeated {
            return None;
        }
    }
    settings.withheld_artifacts.extend(withheld.into_iter().flatten().map(str::to_owned));
    Some(settings)
}

/// The names in a table such as `{ARTIFACT_A, ARTIFACT_B}`.
fn artifacts(table: &str) -> Option<Vec<&str>> {
    let inside = table.strip_prefix('{')?.strip_suffix('}')?.trim_ascii();
    let names = Vec::from_iter(inside.split_terminator(',').map(str::trim_ascii));
    let is_name = |name: &&str| {
        name.starts_with(ARTIFACT_PREFIX) && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
    };
    names.iter().all(is_name).then_some(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> ModSettings {
        ModSettings {
            switches: [(ModSwitch::AlreadyMixed, true), (ModSwitch::Modes, false)].into(),
            withheld_artifacts: ["ARTIFACT_ANGEL_WINGS", "ARTIFACT_ORB_01"].map(str::to_owned).into(),
        }
    }

    #[test]
    fn settings_are_read_back_however_they_are_spaced() {
        assert_eq!(decode(&encode(&sample())), Some(sample()));
        let by_hand = "\n-- mine\nH55_EnableModes=0\n\tH55_MixedByMapmixer = 1 ;\n\
            H55_RemoveTheseArtifactsFromBanks = { ARTIFACT_ORB_01,ARTIFACT_ANGEL_WINGS, }";
        assert_eq!(decode(by_hand), Some(sample()));
    }

    #[test]
    fn anything_else_is_not_taken_for_settings() {
        for line in [
            "SetPlayerResource(1, 6, 99999);",
            "H55_NeutralStackSize = 0;",
            "h55_towngateenabled = 0;",
            "H55_EnableModes = 1;",
            "H55_TownGateEnabled = 2;",
            "H55_TownGateEnabled = 0; Win();",
            "-- harmless\rWin();",
            "--[[",
        ] {
            assert_eq!(decode(&(encode(&sample()) + line)), None, "{line}");
        }
        for table in ["{ARTIFACT_A, Win()}", "{ARTIFACT_A} Win{}", "{ARTIFACT_A,,ARTIFACT_B}", "{,}", "nil"] {
            assert_eq!(decode(&format!("{} = {table}", ModSettings::WITHHELD_ARTIFACTS)), None, "{table}");
        }
    }
}
