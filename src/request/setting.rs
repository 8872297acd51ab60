//! The list of settings. Flags, presets, CSV columns and the page's form all come from it.

use h5rmg_mechanics::choices;
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::{Bonus, Edition, Fairness, Monsters, Resources, Size};

choices! {
    /// One of the things that a host decides about a map, named as its flag is.
    #[non_exhaustive]
    pub enum Setting as "setting" {
        Players = "players",
        Size = "size",
        Template = "template",
        Fairness = "fairness",
        Monsters = "monsters",
        Resources = "resources",
        Teams = "teams",
        Factions = "factions",
        Terrains = "terrains",
        Computer = "computer",
        Bonus = "bonus",
        Ban = "ban" | "bans",
        Edition = "edition",
        Underground = "underground",
        Mirror = "mirror",
        NoInstantTravel = "no-instant-travel",
        NoNecromancy = "no-necromancy",
        NoPuppetMaster = "no-puppet-master",
        NoJoiners = "no-joiners",
        NoMinimap = "no-minimap",
    }
}

impl Setting {
    /// What the setting does, in a host's words.
    pub fn about(self) -> &'static str {
        match self {
            Self::Players => "How many play, people and computers together",
            Self::Size => "Tiles a side. 72 holds 2 players, 96 holds 4, and 136 holds 8",
            Self::Template => "The plan of zones and passages. The random one is drawn anew for every map",
            Self::Fairness => {
                "How alike the players' lands are. Basic: equal in worth, different in contents. Advanced: \
                 also the same guards on passages and first mines. Expert: the same of everything, except \
                 that artifacts differ within their class"
            }
            Self::Monsters => {
                "How big the guarding stacks are: about 15 at weak, 30 at normal, 60 at strong, 100 at \
                 very-strong, and more from hairy on. The strongest at omfg number millions"
            }
            Self::Resources => "How many mines, buildings and treasures there are",
            Self::Teams => "Alliances, such as 2v2, 1v2 or 2v2v2. Allies start side by side",
            Self::Factions => "Each player's faction. A random one is picked in the lobby",
            Self::Terrains => {
                "The ground of each player's lands, or native for each faction's own. Only grass slows nobody"
            }
            Self::Computer => "Seats that only the computer may take, by number or colour",
            Self::Bonus => "Every player's starting bonus, unless each is to pick one in the lobby",
            Self::Ban => "Spells, artifacts, heroes or objects to keep out of the game, by name",
            Self::Edition => {
                "Your game: base, Hammers of Fate (hof), Tribes of the East (toe) or the mod MMH5.5 (mmh55)"
            }
            Self::Underground => "Add a second floor",
            Self::Mirror => "Give 2 or 4 players the same land, tile for tile. Includes expert fairness",
            Self::NoInstantTravel => "Ban the Instant Travel spell and the artifacts that let a hero fly",
            Self::NoNecromancy => "Ban Necropolis heroes. A Necropolis player starts without a hero",
            Self::NoPuppetMaster => "Ban the Puppet Master spell",
            Self::NoJoiners => "Monsters always fight, and never join a hero",
            Self::NoMinimap => "Leave out the picture of the terrain that the lobby shows",
        }
    }

    /// What holds if the setting is left out.
    pub fn default_text(self) -> &'static str {
        match self {
            Self::Players => "2, or what the teams or the template imply",
            Self::Size => "96 for 2 players, 136 for 3 or 4, else 176; more if the template needs it",
            Self::Template => "random",
            Self::Fairness => Fairness::default().name(),
            Self::Monsters => Monsters::default().name(),
            Self::Resources => Resources::default().name(),
            Self::Teams | Self::Computer | Self::Ban => "none",
            Self::Factions => "picked in the lobby",
            Self::Terrains => "grass",
            Self::Bonus => "lobby; gold at expert",
            Self::Edition => Edition::default().name(),
            _ => "off",
        }
    }

    /// The setting's values, where it takes one of a few.
    pub fn choices(self) -> Vec<&'static str> {
        fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
            all.iter().copied().map(name).collect()
        }
        match self {
            Self::Players => vec!["2", "3", "4", "5", "6", "7", "8"],
            Self::Size => names(Size::ALL, Size::name),
            Self::Fairness => names(Fairness::ALL, Fairness::name),
            Self::Monsters => names(Monsters::ALL, Monsters::name),
            Self::Resources => names(Resources::ALL, Resources::name),
            Self::Bonus => names(Bonus::ALL, Bonus::name),
            Self::Edition => names(Edition::ALL, Edition::name),
            _ => Vec::new(),
        }
    }

    /// Whether it is either on or off.
    pub fn is_switch(self) -> bool {
        self >= Self::Underground
    }

    /// Whether its value is a list, with commas between the items.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Factions | Self::Terrains | Self::Computer | Self::Ban)
    }

    /// The setting that has this value among its choices, as `monsters` has `omfg`.
    pub fn taking(value: &str) -> Option<Self> {
        let value = fold(value);
        let has_it = |setting: &Self| setting.choices().into_iter().any(|choice| fold(choice) == value);
        Self::ALL.iter().copied().find(has_it)
    }

    /// The name as presets, JSON and CSV spell it.
    pub fn key(self) -> String {
        self.name().replace('-', "_")
    }
}
