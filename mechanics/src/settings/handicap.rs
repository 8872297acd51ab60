//! What the computer is given for its weaker play.

use super::Faction;
use crate::catalogue::Resource;
use crate::map::TownBuilding;
use crate::{Catalogue, choices};

choices! {
    /// The head start of each seat that only the computer may take.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Handicap as "handicap" {
        #[default]
        None = "none",
        Mild = "mild",
        Strong = "strong",
    }
}

/// Each list holds all that any faction must build first, so it suits whichever is picked in the lobby.
const MILD_TOWN: &[&str] =
    &["town_hall", "fort", "tavern", "market", "blacksmith", "guild_1", "dwelling_1", "dwelling_2"];
const STRONG_TOWN: &[&str] = &[
    "city_hall",
    "citadel",
    "tavern",
    "market",
    "blacksmith",
    "guild_1",
    "dwelling_1",
    "dwelling_2",
    "dwelling_3",
    "dwelling_4",
];

/// The resources of which a seat is given a mine, if its lands have one.
pub(crate) fn mined(handicap: Handicap) -> &'static [Resource] {
    handicap.pick([&[], &Resource::OPENING, Resource::ALL])
}

impl Catalogue {
    /// A starting town's `plain` buildings with the handicap's added.
    pub fn with_handicap(
        &self,
        plain: &[TownBuilding],
        handicap: Handicap,
        faction: Option<Faction>,
    ) -> Vec<TownBuilding> {
        let rows =
            handicap.pick([&[], MILD_TOWN, STRONG_TOWN]).iter().filter_map(|id| self.town_building(id));
        let wanted = rows.filter(|row| faction.is_none_or(|faction| !row.lacking_in.contains(&faction)));
        let mut buildings = plain.to_vec();
        for gift in self.built_up(wanted, faction) {
            match buildings.iter_mut().find(|had| had.kind == gift.kind) {
                Some(had) => had.level = had.level.max(gift.level.min(had.max_level)),
                None => buildings.push(gift),
            }
        }
        buildings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_town_of_no_fixed_faction_has_what_every_faction_needs() {
        let all = Catalogue::stock();
        for (handicap, ids) in [(Handicap::Mild, MILD_TOWN), (Handicap::Strong, STRONG_TOWN)] {
            let open = all.with_handicap(&[], handicap, None);
            assert_eq!(open.len(), ids.len());
            for &faction in Faction::ALL {
                let mut expected = open.clone();
                expected.retain(|it| faction != Faction::Stronghold || it.kind != "TB_MAGIC_GUILD");
                assert_eq!(all.with_handicap(&[], handicap, Some(faction)), expected, "{faction}");
            }
        }
    }

    #[test]
    fn it_lowers_no_building_and_lifts_no_limit() {
        let building = |kind: &str, level, max_level| TownBuilding { kind: kind.into(), level, max_level };
        let plain = [building("TB_FORT", 3, 3), building("TB_TOWN_HALL", 1, 2)];
        let built = |handicap| Catalogue::stock().with_handicap(&plain, handicap, None);
        assert_eq!(built(Handicap::Strong)[..2], [building("TB_FORT", 3, 3), building("TB_TOWN_HALL", 2, 2)]);
        assert_eq!(built(Handicap::None), plain);
    }
}
