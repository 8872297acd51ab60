//! What code may ask of an object, so that no id is spelt out beyond the tables.

use super::{Artifact, ArtifactClass, Catalogue, Category, ObjectKind};
use crate::choices;
use crate::settings::Faction;

choices! {
    /// In the game's order.
    pub enum Resource as "resource" {
        Wood = "wood",
        Ore = "ore",
        Mercury = "mercury",
        Crystal = "crystal",
        Sulfur = "sulfur",
        Gems = "gems",
        Gold = "gold",
    }
}

impl Resource {
    /// Every start has a mine of each within a day's walk.
    pub const OPENING: [Self; 2] = [Self::Wood, Self::Ore];
    pub const RARE: [Self; 4] = [Self::Mercury, Self::Crystal, Self::Sulfur, Self::Gems];
}

choices! {
    /// An object that the game treats like no other of its category. Variants of it share the role.
    pub enum Role as "role" {
        RandomTown = "random_town",
        AbandonedMine = "abandoned_mine",
        Campfire = "campfire",
        Prison = "prison",
        Cartographer = "cartographer",
        HillFort = "hill_fort",
        TwoWayMonolith = "two_way_monolith",
        MonolithEntrance = "monolith_entrance",
        MonolithExit = "monolith_exit",
        /// The subterranean gate on the surface.
        GateDown = "gate_down",
        GateUp = "gate_up",
        Whirlpool = "whirlpool",
        Shipyard = "shipyard",
        Boat = "boat",
        Lighthouse = "lighthouse",
        Obelisk = "obelisk",
        /// The tent that gives the key of its colour.
        Keymaster = "keymaster",
        BorderGuard = "border_guard",
        /// Stands for any hero on the map, and so has no href.
        PlacedHero = "placed_hero",
    }
}

choices! {
    /// What pairs a border guard with its tents.
    pub enum KeyColour as "key colour" {
        Red = "red",
        Blue = "blue",
        Green = "green",
        Yellow = "yellow",
        Orange = "orange",
        Teal = "teal",
        Purple = "purple",
        Tan = "tan",
    }
}

choices! {
    /// Something that objects of any category may have in common.
    pub enum Trait as "trait" {
        /// The game turns it into a real object of its category when the map starts.
        Placeholder = "placeholder",
        /// The game rolls its one big prize.
        Lottery = "lottery",
        /// The game rolls something small, or rolls anew for each visitor.
        SmallRoll = "small_roll",
        /// It brings its own defenders.
        OwnGuards = "own_guards",
        /// Its prize may be a spell of level 4 or 5.
        HighSpells = "high_spells",
        AnySpell = "any_spell",
        Runes = "runes",
        /// A dwelling whose creatures the game rolls.
        RandomCreatures = "random_creatures",
        /// A military post, which offers the tiers from 4 to 7.
        HighTiers = "high_tiers",
        /// It unbalances a game between people or does nothing alone, so only a template can ask for it.
        OnRequest = "on_request",
        /// MMH5.5 turns it into something else, which is not modelled, so it is never placed.
        Repurposed = "repurposed",
        /// A script of MMH5.5 draws its artifacts, and is not known to cope with a class that has none left.
        ScriptedPrize = "scripted_prize",
        /// It belongs on water.
        Afloat = "afloat",
        /// It is known on other people's maps, but not to the generator, templates or bans.
        ReadOnly = "read_only",
    }
}

impl ObjectKind {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn is(&self, role: Role) -> bool {
        self.role == Some(role)
    }

    /// What it yields each day, if it is a mine of one resource.
    pub fn yields(&self) -> Option<Resource> {
        self.resource.filter(|_| self.category == Category::Mine)
    }

    /// A sawmill or an ore pit.
    pub fn is_opening_mine(&self) -> bool {
        self.yields().is_some_and(|resource| Resource::OPENING.contains(&resource))
    }

    pub fn is_random_dwelling(&self) -> bool {
        self.category == Category::Dwelling && self.has(Trait::Placeholder)
    }

    /// A lottery, or a placeholder for a monster or a pickup. Expert fairness leaves these out.
    pub fn is_left_to_dice(&self) -> bool {
        let takes_a_faction = matches!(self.category, Category::Town | Category::Dwelling);
        self.has(Trait::Lottery) || (self.has(Trait::Placeholder) && !takes_a_faction)
    }
}

impl Catalogue {
    /// The first object of a role.
    pub fn with_role(&self, role: Role) -> Option<&ObjectKind> {
        self.first(|row| row.is(role))
    }

    pub fn mine(&self, resource: Resource) -> Option<&ObjectKind> {
        self.first(|row| row.yields() == Some(resource))
    }

    pub fn pile(&self, resource: Resource) -> Option<&ObjectKind> {
        self.first(|row| row.category == Category::Resource && row.resource == Some(resource))
    }

    /// The random town if there is no faction.
    pub fn town(&self, faction: Option<Faction>) -> Option<&ObjectKind> {
        self.first(|row| row.category == Category::Town && row.faction == faction)
    }

    pub fn random_dwelling(&self, tier: u8) -> Option<&ObjectKind> {
        self.first(|row| row.is_random_dwelling() && row.tier == Some(tier))
    }

    pub fn random_artifact(&self, class: ArtifactClass) -> Option<&ObjectKind> {
        self.first(|row| row.class == Some(class))
    }

    /// The tent and the border guard of a colour.
    pub fn key_and_lock(&self, colour: KeyColour) -> Option<[&ObjectKind; 2]> {
        let of = |role| self.first(|row| row.is(role) && row.colour == Some(colour));
        Some([of(Role::Keymaster)?, of(Role::BorderGuard)?])
    }

    pub fn tear_of_asha(&self) -> Option<&Artifact> {
        self.artifacts().iter().find(|row| row.class == ArtifactClass::Grail)
    }

    fn first(&self, test: impl Fn(&ObjectKind) -> bool) -> Option<&ObjectKind> {
        self.objects().iter().chain(&self.unplaced.objects).find(|row| test(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_role_resource_and_faction_has_its_object() {
        let all = Catalogue::stock();
        assert!(Role::ALL.iter().all(|&role| all.with_role(role).is_some()));
        assert!(Resource::ALL.iter().all(|&it| all.mine(it).is_some() && all.pile(it).is_some()));
        assert!(Faction::ALL.iter().all(|&faction| all.town(Some(faction)).is_some()));
        assert!((1..=7).all(|tier| all.random_dwelling(tier).is_some()));
    }
}
