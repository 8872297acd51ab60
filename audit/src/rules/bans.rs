//! Whether the map keeps to its edition and its bans.

use crate::causes::{Breach, Content, List, Seats};
use crate::log::{Evidence, FaultLog};
use crate::{Demands, FaultKind};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::{Artifact, Entry, Spell, href_key};
use h5rmg_mechanics::map::{Body, Follows, Object};
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::world::{World, stacks};

/// More than there are things to ban.
pub(super) const MOST_BANS: usize = 1_000;

/// Returns the bans, unless they cannot be kept.
pub(crate) fn check(world: &World, demands: &Demands, log: &mut FaultLog) -> Option<Bans> {
    let newest = world.board.entries.iter().flatten().map(|entry| entry.edition());
    let edition = demands.edition.unwrap_or_else(|| newest.fold(world.map.edition, Edition::max));
    if demands.ban.len() > MOST_BANS {
        log.fault(FaultKind::Ban, || Evidence::new(Breach::TooManyBans { most: MOST_BANS }));
        return None;
    }
    let bans = Bans::of_revision(
        demands.revision.unwrap_or(u32::MAX),
        &demands.ban_settings(edition),
        world.catalogue,
    );
    let bans = bans
        .map_err(|error| log.fault(FaultKind::Ban, || Evidence::new(Breach::ImpossibleBan(error))))
        .ok()?;
    let mut inspector =
        Inspector { world, bans: &bans, edition, is_edition_demanded: demands.edition.is_some(), log };
    for (object, &entry) in world.map.objects.iter().zip(&world.board.entries) {
        inspector.object(object, entry.or_else(|| world.catalogue.entry(&object.href)));
    }
    inspector.files();
    inspector.lists();
    inspector.first_heroes();
    Some(bans)
}

struct Inspector<'a> {
    world: &'a World<'a>,
    bans: &'a Bans,
    edition: Edition,
    is_edition_demanded: bool,
    log: &'a mut FaultLog,
}

impl Inspector<'_> {
    /// Reports a thing of the given edition unless it is allowed.
    fn judge(
        &mut self,
        is_allowed: bool,
        since: Edition,
        object: Option<&Object>,
        content: impl FnOnce() -> Content,
    ) {
        let (edition, tile) = (self.edition, object.map(|object| object.tile));
        let evidence = |cause| tile.into_iter().fold(Evidence::new(cause), Evidence::at);
        if since > edition {
            if self.is_edition_demanded {
                self.log.fault(FaultKind::Edition, || {
                    evidence(Breach::NotInEdition { content: content(), tile, edition })
                });
            }
        } else if !is_allowed {
            self.log.fault(FaultKind::Ban, || evidence(Breach::Banned { content: content(), tile }));
        }
    }

    fn object(&mut self, object: &Object, entry: Option<Entry>) {
        let catalogue = self.world.catalogue;
        match entry {
            Some(Entry::Object(kind)) => {
                self.judge(!self.bans.bans_object(kind), kind.edition, Some(object), || {
                    Content::Named(kind.name.clone())
                });
            }
            Some(Entry::Scenery(row)) => {
                self.judge(true, row.edition, Some(object), || Content::Scenery(row.id.clone()))
            }
            Some(Entry::Artifact(artifact)) => self.artifact(Some(artifact), object),
            Some(Entry::Creature(_)) | None => {}
        }
        let leader = if let Some(Entry::Creature(creature)) = entry { Some(creature) } else { None };
        let others = stacks(&object.body).iter().filter_map(|stack| catalogue.creature(&stack.creature));
        for creature in
            leader.into_iter().chain(others).filter(|creature| !self.bans.allows_creature(creature))
        {
            self.judge(false, Edition::Toe, Some(object), || Content::Named(creature.name.clone()));
        }
        self.body(object, entry);
    }

    fn body(&mut self, object: &Object, entry: Option<Entry>) {
        let catalogue = self.world.catalogue;
        let kind = if let Some(Entry::Object(kind)) = entry { Some(kind) } else { None };
        match &object.body {
            Body::Shrine { spell: Some(spell) } | Body::Artifact { spell: Some(spell), .. } => {
                self.spell(catalogue.spell(spell), object);
            }
            Body::Shrine { spell: None } => {
                let is_safe =
                    kind.and_then(|kind| kind.tier).is_none_or(|level| self.bans.allows_random_spell(level));
                self.judge(is_safe, Edition::Base, Some(object), || Content::RandomShrineSpell);
            }
            Body::Monster(monster) => {
                self.artifact(monster.reward.as_ref().and_then(|id| catalogue.artifact(id)), object);
                if !monster.others.is_empty() {
                    self.judge(true, Edition::Toe, Some(object), || Content::MixedArmy);
                }
            }
            Body::Town(town)
                if town.follows == Follows::Nobody && kind.is_some_and(|it| it.faction.is_none()) =>
            {
                for faction in self.bans.banned_factions() {
                    let is_kept_out = town.banned_factions.contains(&faction);
                    self.judge(is_kept_out, Edition::Base, Some(object), || {
                        Content::RandomTownFaction(faction)
                    });
                }
            }
            Body::Hero { artifacts, spells, .. } => {
                let is_banned =
                    self.bans.banned_heroes().any(|hero| href_key(hero) == href_key(&object.href));
                self.judge(!is_banned, Edition::Base, Some(object), || Content::Hero);
                artifacts.iter().for_each(|id| self.artifact(catalogue.artifact(id), object));
                spells.iter().for_each(|id| self.spell(catalogue.spell(id), object));
            }
            Body::Static
            | Body::Treasure { .. }
            | Body::Artifact { .. }
            | Body::Mine { .. }
            | Body::AbandonedMine
            | Body::Building { .. }
            | Body::Dwelling { .. }
            | Body::Garrison { .. }
            | Body::Town(_)
            | Body::Prison { .. }
            | Body::Shipyard { .. }
            | Body::Tent
            | Body::Other => {}
        }
    }

    fn artifact(&mut self, artifact: Option<&Artifact>, holder: &Object) {
        let Some(row) = artifact else { return };
        self.judge(self.bans.allows_artifact(row), row.edition, Some(holder), || {
            Content::Named(row.name.clone())
        });
    }

    fn spell(&mut self, spell: Option<&Spell>, holder: &Object) {
        let Some(row) = spell else { return };
        self.judge(self.bans.allows_spell(row), row.edition, Some(holder), || {
            Content::Spell(row.name.clone())
        });
    }

    fn files(&mut self) {
        let (map, edition) = (self.world.map, self.edition);
        if self.is_edition_demanded && map.edition.min(Edition::Toe) != edition.min(Edition::Toe) {
            let cause = Breach::FileShape { found: map.edition, edition };
            self.log.fault(FaultKind::Edition, || Evidence::new(cause));
        }
        let layers = map.floors.iter().flat_map(|floor| &floor.layers);
        for texture in layers.filter_map(|layer| self.world.catalogue.texture(&layer.href)) {
            self.judge(true, texture.edition, None, || Content::Ground(texture.id.clone()));
        }
    }

    /// An empty list allows everything.
    fn lists(&mut self) {
        let (map, catalogue, bans) = (self.world.map, self.world.catalogue, self.bans);
        let spells = catalogue.spells().iter().map(|row| (&row.id, &row.name, row.edition));
        self.list(List::Spells, &map.allowed_spells, spells, bans.banned_spells().collect());
        let artifacts = catalogue.artifacts().iter().map(|row| (&row.id, &row.name, row.edition));
        self.list(List::Artifacts, &map.allowed_artifacts, artifacts, bans.banned_artifacts().collect());
        let heroes = catalogue.heroes().iter().map(|row| (&row.href, &row.shown_name, row.edition));
        self.list(List::Heroes, &map.allowed_heroes, heroes, bans.banned_heroes().collect());
    }

    fn list<'r>(
        &mut self,
        list: List,
        allowed: &[String],
        rows: impl Iterator<Item = (&'r String, &'r String, Edition)>,
        banned: Vec<&str>,
    ) {
        let edition = self.edition;
        for (id, name, since) in
            rows.filter(|(id, _, since)| *since > edition || banned.contains(&id.as_str()))
        {
            let key = href_key(id);
            let is_listed = allowed
                .iter()
                .any(|entry| entry.split('#').next().is_some_and(|it| it.eq_ignore_ascii_case(&key)));
            if is_listed {
                self.judge(false, since, None, || Content::Listed { name: name.clone(), list });
            } else if allowed.is_empty() && since <= edition {
                self.judge(false, since, None, || Content::AllowedByEmptyList { name: name.clone(), list });
            }
        }
    }

    /// A player whose faction has no hero left starts without one.
    fn first_heroes(&mut self) {
        let world = self.world;
        for player in &world.players {
            let town = world.thing(player.homes[0]);
            let Some(faction) = town.faction() else { continue };
            let mut heroes = world.catalogue.heroes().iter().filter(|hero| hero.faction == faction);
            let has_hero =
                world.map.players.iter().any(|slot| slot.seat == player.seat() && slot.hero_in_town);
            if has_hero
                && faction.edition() <= self.edition
                && !heroes.any(|hero| self.bans.allows_hero(hero))
            {
                let cause = Breach::NoHero { player: Seats::of(player), faction, tile: town.tile() };
                self.log.fault(FaultKind::Ban, || Evidence::new(cause).at(town.tile()).of(player));
            }
        }
    }
}
