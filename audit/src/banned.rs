//! Whether the map keeps to its edition and its bans.

use super::findings::{Findings, Note};
use super::likeness::faction;
use super::scene::Scene;
use super::thing::stacks;
use super::{Demands, FaultKind};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::{Artifact, Entry, Spell, href_key};
use h5rmg_mechanics::map::{Body, Follows, Object};
use h5rmg_mechanics::settings::Edition;

/// More than there are things to ban.
const MOST_BANS: usize = 1_000;

/// Returns the bans, unless they cannot be kept.
pub(crate) fn check(scene: &Scene, demands: &Demands, found: &mut Findings) -> Option<Bans> {
    let newest = scene.board.entries.iter().flatten().map(|entry| entry.edition());
    let edition = demands.edition.unwrap_or_else(|| newest.fold(scene.map.edition, Edition::max));
    if demands.ban.len() > MOST_BANS {
        found.fault(FaultKind::Ban, || Note::new(format!("more than {MOST_BANS} bans are named")));
        return None;
    }
    let bans = Bans::new(&demands.ban_settings(edition), scene.catalogue);
    let bans = bans.map_err(|error| found.fault(FaultKind::Ban, || Note::new(error.to_string()))).ok()?;
    let mut inspector =
        Inspector { scene, bans: &bans, edition, is_edition_demanded: demands.edition.is_some(), found };
    for (object, &entry) in scene.map.objects.iter().zip(&scene.board.entries) {
        inspector.object(object, entry.or_else(|| scene.catalogue.entry(&object.href)));
    }
    inspector.files();
    inspector.lists();
    inspector.first_heroes();
    Some(bans)
}

struct Inspector<'a> {
    scene: &'a Scene<'a>,
    bans: &'a Bans,
    edition: Edition,
    is_edition_demanded: bool,
    found: &'a mut Findings,
}

impl Inspector<'_> {
    /// Reports a thing of the given edition unless it is allowed. `what` names it and says where it is.
    fn judge(
        &mut self,
        is_allowed: bool,
        since: Edition,
        object: Option<&Object>,
        what: impl FnOnce() -> String,
    ) {
        let edition = self.edition;
        let note = |verdict: String| match object {
            Some(object) => Note::new(format!("{} at {} {verdict}", what(), object.tile)).at(object.tile),
            None => Note::new(format!("{} {verdict}", what())),
        };
        if since > edition {
            if self.is_edition_demanded {
                self.found.fault(FaultKind::Edition, || note(format!("is not in the {edition} edition")));
            }
        } else if !is_allowed {
            self.found.fault(FaultKind::Ban, || note("is banned, or could give what is".to_owned()));
        }
    }

    fn object(&mut self, object: &Object, entry: Option<Entry>) {
        let catalogue = self.scene.catalogue;
        match entry {
            Some(Entry::Object(kind)) => {
                self.judge(self.bans.allows_object(kind), kind.edition, Some(object), || {
                    format!("the {}", kind.name)
                });
            }
            Some(Entry::Scenery(row)) => {
                self.judge(true, row.edition, Some(object), || format!("the scenery {}", row.id))
            }
            Some(Entry::Artifact(artifact)) => self.artifact(Some(artifact), object),
            Some(Entry::Creature(_)) | None => {}
        }
        let leader = if let Some(Entry::Creature(creature)) = entry { Some(creature) } else { None };
        let others = stacks(&object.body).iter().filter_map(|stack| catalogue.creature(&stack.creature));
        for creature in
            leader.into_iter().chain(others).filter(|creature| !self.bans.allows_creature(creature))
        {
            self.judge(false, Edition::Toe, Some(object), || format!("the {}", creature.name));
        }
        self.body(object, entry);
    }

    fn body(&mut self, object: &Object, entry: Option<Entry>) {
        let catalogue = self.scene.catalogue;
        let kind = if let Some(Entry::Object(kind)) = entry { Some(kind) } else { None };
        match &object.body {
            Body::Shrine { spell: Some(spell) } | Body::Artifact { spell: Some(spell), .. } => {
                self.spell(catalogue.spell(spell), object);
            }
            Body::Shrine { spell: None } => {
                let is_safe =
                    kind.and_then(|kind| kind.tier).is_none_or(|level| self.bans.allows_random_spell(level));
                self.judge(is_safe, Edition::Base, Some(object), || "the shrine's random spell".to_owned());
            }
            Body::Monster(monster) => {
                self.artifact(monster.reward.as_ref().and_then(|id| catalogue.artifact(id)), object);
                if !monster.others.is_empty() {
                    self.judge(true, Edition::Toe, Some(object), || "the mixed army".to_owned());
                }
            }
            Body::Town(town)
                if town.follows == Follows::Nobody && kind.is_some_and(|it| it.faction.is_none()) =>
            {
                for faction in self.bans.banned_factions() {
                    let is_kept_out = town.banned_factions.contains(&faction);
                    self.judge(is_kept_out, Edition::Base, Some(object), || {
                        format!("{faction} in the random town")
                    });
                }
            }
            Body::Hero { artifacts, spells, .. } => {
                let is_banned =
                    self.bans.banned_heroes().any(|hero| href_key(hero) == href_key(&object.href));
                self.judge(!is_banned, Edition::Base, Some(object), || "the hero".to_owned());
                artifacts.iter().for_each(|id| self.artifact(catalogue.artifact(id), object));
                spells.iter().for_each(|id| self.spell(catalogue.spell(id), object));
            }
            _ => {}
        }
    }

    fn artifact(&mut self, artifact: Option<&Artifact>, holder: &Object) {
        let Some(row) = artifact else { return };
        self.judge(self.bans.allows_artifact(row), row.edition, Some(holder), || format!("the {}", row.name));
    }

    fn spell(&mut self, spell: Option<&Spell>, holder: &Object) {
        let Some(row) = spell else { return };
        self.judge(self.bans.allows_spell(row), row.edition, Some(holder), || {
            format!("the spell {}", row.name)
        });
    }

    fn files(&mut self) {
        let (map, edition) = (self.scene.map, self.edition);
        if self.is_edition_demanded && map.edition.min(Edition::Toe) != edition.min(Edition::Toe) {
            let text =
                || format!("the files have the shape of the {} edition, not of {edition}", map.edition);
            self.found.fault(FaultKind::Edition, || Note::new(text()));
        }
        let layers = map.floors.iter().flat_map(|floor| &floor.layers);
        for texture in layers.filter_map(|layer| self.scene.catalogue.texture(&layer.href)) {
            self.judge(true, texture.edition, None, || format!("the ground {}", texture.id));
        }
    }

    /// An empty list allows everything.
    fn lists(&mut self) {
        let (map, catalogue, bans) = (self.scene.map, self.scene.catalogue, self.bans);
        let spells = catalogue.spells().iter().map(|row| (&row.id, &row.name, row.edition));
        self.list("spells", &map.allowed_spells, spells, bans.banned_spells().collect());
        let artifacts = catalogue.artifacts().iter().map(|row| (&row.id, &row.name, row.edition));
        self.list("artifacts", &map.allowed_artifacts, artifacts, bans.banned_artifacts().collect());
        let heroes = catalogue.heroes().iter().map(|row| (&row.href, &row.shown_name, row.edition));
        self.list("heroes", &map.allowed_heroes, heroes, bans.banned_heroes().collect());
    }

    fn list<'r>(
        &mut self,
        what: &str,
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
                self.judge(false, since, None, || format!("{name}, in the map's list of {what},"));
            } else if allowed.is_empty() && since <= edition {
                self.judge(false, since, None, || {
                    format!("{name}, which the map's empty list of {what} allows,")
                });
            }
        }
    }

    /// A player whose faction has no hero left starts without one.
    fn first_heroes(&mut self) {
        let scene = self.scene;
        for player in &scene.players {
            let town = scene.thing(player.homes[0]);
            let Some(faction) = faction(town) else { continue };
            let mut heroes = scene.catalogue.heroes().iter().filter(|hero| hero.faction == faction);
            let has_hero =
                scene.map.players.iter().any(|slot| slot.seat == player.seat() && slot.hero_in_town);
            if has_hero
                && faction.edition() <= self.edition
                && !heroes.any(|hero| self.bans.allows_hero(hero))
            {
                let text = || {
                    format!("{player} starts with a hero of {faction} at {}, and all are banned", town.tile())
                };
                self.found.fault(FaultKind::Ban, || Note::new(text()).at(town.tile()).of(player));
            }
        }
    }
}
