//! The one table of settings.

/// Hands the table to the macro `$expand`. The fields of `Settings` and `Request`, the flags and their help,
/// the keys of presets, JSON and manifests, the CSV's columns, share codes and the page's form all follow.
///
/// A row has, in this order:
///
/// - the variant of `Setting`, the flag and its other spellings;
/// - the field, its type and its default. Manifests and codes leave defaults out, so a default never changes,
///   and a new setting's default is what maps were like without it;
/// - `asked`: the field's type in a `Request`, if that is another;
/// - `kind`: how the value is typed and packed, which is `Switch` or `Choice` for most;
/// - `tag`: its number in share codes, from 2, never changed or used again;
/// - `about`: its help;
/// - `placeholder`: the word for its value in the help, unless its kind's will do;
/// - `if_left_out`: what the help says of its default, unless the default's name will do.
#[macro_export]
macro_rules! settings_table {
    ($expand:ident) => {
        $expand! {
            Players = "players" {
                players: usize = MIN_PLAYERS, kind: PlayerCount, tag: 2,
                about: "How many play, people and computers together",
                placeholder: "N",
                if_left_out: "2, or what the teams or the template imply",
            }
            Size = "size" {
                size: Size = Size::Small, kind: MapSize, tag: 3,
                about: "Tiles a side. 72 holds 2 players, 96 holds 4, and 136 holds 8",
                placeholder: "TILES",
                if_left_out: "96 for 2 players, 136 for 3 or 4, else 176; more if the template needs it",
            }
            /// This is its name. A template from a file is passed beside the settings.
            Template = "template" {
                template: String = "random".to_owned(), kind: TemplateName, tag: 4,
                about: "The plan of zones and passages. The random one is drawn anew for every map",
                placeholder: "NAME|FILE",
            }
            Fairness = "fairness" {
                fairness: Fairness = Fairness::Advanced, kind: Choice, tag: 5,
                about: "How alike the players' lands are. Basic: equal in worth, different in contents. \
                        Advanced: also the same guards on passages and first mines. Expert: the same of \
                        everything, except that artifacts differ within their class",
                placeholder: "LEVEL",
            }
            Monsters = "monsters" {
                monsters: Monsters = Monsters::Normal, kind: Choice, tag: 6,
                about: "How big the guarding stacks are: about 15 at weak, 30 at normal, 60 at strong, 100 at \
                        very-strong, and more from hairy on. The strongest at omfg number millions",
                placeholder: "LEVEL",
            }
            Resources = "resources" {
                resources: Resources = Resources::Normal, kind: Choice, tag: 7,
                about: "How many mines, buildings and treasures there are",
                placeholder: "LEVEL",
            }
            /// The size of each team, which take their seats in this order. Empty when everybody is alone.
            Teams = "teams" {
                teams: Vec<usize> = Vec::new(), kind: LineUp, tag: 8,
                about: "Alliances, such as 2v2, 1v2 or 2v2v2. Allies start side by side",
                placeholder: "LINE-UP",
            }
            /// One a seat, or empty. `None` is picked in the lobby.
            Factions = "factions" {
                factions: Vec<Option<Faction>> = Vec::new(), kind: FactionList, tag: 9,
                about: "Each player's faction. A random one is picked in the lobby",
                if_left_out: "picked in the lobby",
            }
            /// One a seat, or empty for grass.
            Terrains = "terrains" {
                terrains: Vec<Terrain> = Vec::new(), asked: Terrains, kind: TerrainList, tag: 10,
                about: "The ground of each player's lands, or native for each faction's own. Only grass slows \
                        nobody",
            }
            /// Here they are numbers from 0.
            Computer = "computer" {
                computer: Vec<usize> = Vec::new(), kind: SeatList, tag: 11,
                about: "Seats that only the computer may take, by number or colour",
            }
            Bonus = "bonus" {
                bonus: Bonus = Bonus::Lobby, kind: Choice, tag: 12,
                about: "Every player's starting bonus, unless each is to pick one in the lobby",
                if_left_out: "lobby; gold at expert",
            }
            Ban = "ban" | "bans" {
                ban: Vec<String> = Vec::new(), kind: BanList, tag: 13,
                about: "Spells, artifacts, heroes or objects to keep out of the game, by name",
            }
            Edition = "edition" {
                edition: Edition = Edition::Toe, kind: Choice, tag: 14,
                about: "Your game: base, Hammers of Fate (hof), Tribes of the East (toe) or the mod MMH5.5 \
                        (mmh55)",
            }
            Underground = "underground" {
                underground: bool = false, kind: Switch, tag: 15,
                about: "Add a second floor",
            }
            Mirror = "mirror" {
                mirror: bool = false, kind: Switch, tag: 16,
                about: "Give 2 or 4 players the same land, tile for tile. Includes expert fairness",
            }
            NoInstantTravel = "no-instant-travel" {
                no_instant_travel: bool = false, kind: Switch, tag: 17,
                about: "Ban the Instant Travel spell and the artifacts that let a hero fly",
            }
            NoNecromancy = "no-necromancy" {
                no_necromancy: bool = false, kind: Switch, tag: 18,
                about: "Ban Necropolis heroes. A Necropolis player starts without a hero",
            }
            NoPuppetMaster = "no-puppet-master" {
                no_puppet_master: bool = false, kind: Switch, tag: 19,
                about: "Ban the Puppet Master spell",
            }
            NoJoiners = "no-joiners" {
                no_joiners: bool = false, kind: Switch, tag: 20,
                about: "Monsters always fight, and never join a hero",
            }
            NoMinimap = "no-minimap" {
                no_minimap: bool = false, kind: Switch, tag: 21,
                about: "Leave out the picture of the terrain that the lobby shows",
            }
            Handicap = "handicap" {
                handicap: Handicap = Handicap::None, kind: Choice, tag: 22,
                about: "A head start for the seats that only the computer may take. Mild: a town built up to its \
                        second dwelling, a sawmill and an ore pit. Strong: a citadel, four dwellings and a mine \
                        of each kind that its lands have",
                placeholder: "LEVEL",
            }
            Water = "water" {
                water: Water = Water::None, kind: Choice, tag: 23,
                about: "Coast: a sea round the lands, with loot, isles and a second way to the enemy. Islands: an \
                        island for each player or team, and monoliths between them",
                placeholder: "KIND",
                if_left_out: "none, unless the template has a sea",
            }
            TearOfAsha = "tear-of-asha" {
                tear_of_asha: bool = false, kind: Switch, tag: 24,
                about: "Bury the Tear of Asha in ground that all share, and give each player three obelisks",
            }
            Secret = "secret" {
                secret: bool = false, kind: Switch, tag: 25,
                about: "Draw each seed at random, and keep it out of the map's name, description and pictures",
            }
            MapLanguage = "map-language" {
                map_language: Language = Language::English, kind: Choice, tag: 26,
                about: "The language of the map's description in the game",
                placeholder: "LANGUAGE",
                if_left_out: "that of --language",
            }
        }
    };
}
