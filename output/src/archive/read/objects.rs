//! Reads an object's element.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use h5rmg_mechanics::map::{Body, Follows, Monster, Object, PointLight, Stack, Town, TownBuilding};
use h5rmg_mechanics::unmodelled::Term;
use h5rmg_mechanics::{Facing, Offset, Tile};

use super::document::Element;
use super::places::Places;
use crate::archive::ReadError;
use crate::archive::spelling::{NO_ARTIFACT, NO_CREATURE, NO_SPELL, PLAYERS, RESOURCES, Spelled, UPGRADES};

/// A position farther off the map is read as this, so that no sum with it can overflow.
const FARTHEST: f64 = 10_000.0;

pub struct ObjectReader<'a> {
    places: &'a Places<'a>,
    /// Hrefs and creature ids, each held once.
    names: HashSet<Arc<str>>,
}

impl<'a> ObjectReader<'a> {
    pub fn new(places: &'a Places<'a>) -> Self {
        Self { places, names: HashSet::new() }
    }

    pub fn object(&mut self, element: Element, terms: Vec<Term>) -> Result<Object, ReadError> {
        let Offset { x, y } = tiles(element, "Pos")?;
        Ok(Object {
            href: self.shared(&element.href_of("Shared").unwrap_or_default()),
            tile: Tile::new(x, y, element.number("Floor")? as u8),
            facing: Facing::new(libm::rint(element.number("Rot")? / FRAC_PI_2) as i32),
            lights: element.items("pointLights").map(light).collect::<Result<_, _>>()?,
            body: self.body(element)?,
            terms,
        })
    }

    fn shared(&mut self, name: &str) -> Arc<str> {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name = Arc::from(name);
            self.names.insert(Arc::clone(&name));
            name
        })
    }

    fn body(&mut self, element: Element) -> Result<Body, ReadError> {
        let owner = || seat(element, "PlayerID");
        Ok(match element.name() {
            "AdvMapStatic" => Body::Static,
            "AdvMapTreasure" => Body::Treasure { amount: amount_if(element, "IsCustom")? },
            "AdvMapArtifact" => {
                Body::Artifact { spell: id(element, "spellID", NO_SPELL), army: self.army(element)? }
            }
            "AdvMapShrine" => Body::Shrine { spell: id(element, "SpellID", NO_SPELL) },
            "AdvMapMine" | "AdvMapDwarvenWarren" => Body::Mine { owner: owner(), army: self.army(element)? },
            "AdvMapAbanMine" => Body::AbandonedMine,
            "AdvMapBuilding" | "AdvMapHillFort" | "AdvMapCartographer" => {
                Body::Building { group: element.number("GroupID")? as i32 }
            }
            "AdvMapDwelling" => Body::Dwelling { owner: owner(), follows: self.follows(element) },
            "AdvMapGarrison" => Body::Garrison { owner: owner(), army: self.army(element)? },
            "AdvMapMonster" => Body::Monster(self.monster(element)?),
            "AdvMapTown" => Body::Town(self.town(element)?),
            "AdvMapPrison" => Body::Prison { hero: prisoner(element) },
            "AdvMapShipyard" => Body::Shipyard { launch: tiles(element, "ShipTile")? },
            "AdvMapTent" => Body::Tent,
            "AdvMapHero" => Body::Hero {
                owner: owner(),
                army: self.army(element)?,
                artifacts: element.words("artifactIDs"),
                spells: element.child("Editable").map(|hero| hero.words("spellIDs")).unwrap_or_default(),
            },
            _ => Body::Other,
        })
    }

    fn monster(&mut self, element: Element) -> Result<Monster, ReadError> {
        let mut spoils = [0; RESOURCES.len()];
        if let Some(resources) = element.child("Resources") {
            for (amount, resource) in spoils.iter_mut().zip(RESOURCES) {
                *amount = resources.number(resource)? as u32;
            }
        }
        Ok(Monster {
            spoils,
            count: amount_if(element, "Custom")?,
            count_up_to: element.number("Amount2")? as u32,
            others: self.stacks(element, "AdditionalStacks", "Amount")?,
            mood: Spelled::from_word(&element.text_of("Mood")).unwrap_or_default(),
            courage: Spelled::from_word(&element.text_of("Courage")).unwrap_or_default(),
            frozen: element.flag("DoesNotGrow"),
            ignores_difficulty: element.flag("DoesNotDependOnDifficulty"),
            reward: id(element, "ArtifactID", NO_ARTIFACT),
        })
    }

    fn town(&mut self, element: Element) -> Result<Town, ReadError> {
        let building = |item: Element| {
            let level = |field| position(&UPGRADES, item, field).unwrap_or(0) as u8;
            let kind = item.text_of("Type").into_owned();
            TownBuilding { kind, level: level("InitialUpgrade"), max_level: level("MaxUpgrade") }
        };
        Ok(Town {
            owner: seat(element, "PlayerID"),
            garrison: self.army(element)?,
            follows: self.follows(element),
            specialization: element.href_of("Specialization").map(String::from),
            buildings: element.items("buildings").map(building).collect(),
            banned_factions: spelled_list(element, "BannedRaces"),
            launch: Some(tiles(element, "ShipTile")?).filter(|&offset| offset != Offset::default()),
        })
    }

    fn army(&mut self, element: Element) -> Result<Vec<Stack>, ReadError> {
        self.stacks(element, "armySlots", "Count")
    }

    fn stacks(&mut self, element: Element, list: &str, count: &str) -> Result<Vec<Stack>, ReadError> {
        let filled = element.items(list).filter_map(|item| Some((item, id(item, "Creature", NO_CREATURE)?)));
        filled
            .map(|(item, id)| Ok(Stack { creature: self.shared(&id), count: item.number(count)? as u32 }))
            .collect()
    }

    fn follows(&self, element: Element) -> Follows {
        let leader = match &*element.text_of("RndSource") {
            "RND_PLAYER" => seat(element, "LinkToPlayer").map(Follows::Player),
            "RND_TOWN" => self.places.linked_by(element, "LinkToTown").map(Follows::Town),
            _ => None,
        };
        leader.unwrap_or_default()
    }
}

pub fn spelled_list<T: Spelled>(element: Element, field: &str) -> Vec<T> {
    element.items(field).filter_map(|item| T::from_word(&item.text())).collect()
}

/// A vector, in whole tiles.
fn tiles(element: Element, field: &str) -> Result<Offset, ReadError> {
    let [x, y, _] =
        element.vector(field)?.map(|part| libm::floor(part + 0.5).clamp(-FARTHEST, FARTHEST) as i32);
    Ok(Offset::new(x, y))
}

fn position(words: &[&str], element: Element, field: &str) -> Option<usize> {
    let given = element.text_of(field);
    words.iter().position(|&word| word == given)
}

fn seat(element: Element, field: &str) -> Option<usize> {
    position(&PLAYERS, element, field)
}

/// A field's id, unless it is the one for `nothing`.
fn id(element: Element, field: &str, nothing: &str) -> Option<String> {
    Some(element.text_of(field)).filter(|id| !id.is_empty() && id != nothing).map(String::from)
}

fn amount_if(element: Element, custom: &str) -> Result<Option<u32>, ReadError> {
    element.flag(custom).then(|| Ok(element.number("Amount")? as u32)).transpose()
}

/// The hero's definition, or else the href of the file that holds the hero.
fn prisoner(prison: Element) -> Option<String> {
    let holder = prison.child("PrisonedHero").filter(|_| !prison.flag("RandomHero"))?;
    holder
        .children()
        .next()
        .map_or_else(|| holder.attribute("href"), |hero| hero.href_of("Shared"))
        .map(String::from)
}

fn light(item: Element) -> Result<PointLight, ReadError> {
    Ok(PointLight {
        height: item.vector("Pos")?[2] as f32,
        colour: item.vector("Color")?.map(|part| part as f32),
        radius: item.number("Radius")? as f32,
    })
}
