//! What a code can hold, and each value as bytes. Both layouts use these.

use h5rmg_mechanics::settings::{MAX_PLAYERS, MIN_PLAYERS};
use h5rmg_mechanics::settings_table;

use super::{ShareCode, Witness, short_hash};
use crate::recipe::bannable;
use crate::request::kinds::{self, Named};
use crate::{Faction, Request, Setting, Settings, Size, Terrain, Terrains};

/// Bans and built-in templates go by a hash of their name, which new ones do not disturb.
pub(super) const NAME_HASH_BYTES: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Field {
    Name,
    TemplateFile,
    Setting(Setting),
}

impl ShareCode {
    /// The code whose every field is at its default.
    pub(super) fn plain(revision: u32, seed: u64, witness: Witness) -> Self {
        let request = Request { template: None, ..Request::from(&Settings::default()) };
        Self { revision, request, seed, name: None, template_file: None, witness }
    }

    /// A switch or a choice is one byte.
    pub(super) fn field(&self, field: Field) -> Vec<u8> {
        match field {
            Field::Name => self.name.clone().unwrap_or_default().into_bytes(),
            Field::TemplateFile => self.template_file.into_iter().flatten().collect(),
            Field::Setting(setting) => pack_setting(&self.request, setting).unwrap_or_default(),
        }
    }

    /// `None` if the bytes are no value that this release knows.
    pub(super) fn set_field(&mut self, field: Field, bytes: &[u8]) -> Option<()> {
        match field {
            Field::Name => {
                self.name = Some(str::from_utf8(bytes).ok()?.to_owned()).filter(|name| !name.is_empty())
            }
            Field::TemplateFile => self.template_file = Some(bytes.try_into().ok()?),
            Field::Setting(setting) => unpack_setting(&mut self.request, setting, bytes)?,
        }
        Some(())
    }
}

macro_rules! declare_packing {
    ($($(#[$doc:meta])* $variant:ident = $($name:literal)|+ {
        $field:ident: $type:ty = $default:expr, $(asked: $asked:ty,)? kind: $kind:ident, $($rest:tt)+
    })+) => {
        fn pack_setting(request: &Request, setting: Setting) -> Option<Vec<u8>> {
            match setting {
                $(Setting::$variant => request.$field.as_ref().map(kinds::$kind::pack),)+
            }
        }

        fn unpack_setting(request: &mut Request, setting: Setting, bytes: &[u8]) -> Option<()> {
            match setting {
                $(Setting::$variant => request.$field = Some(kinds::$kind::unpack(bytes)?),)+
            }
            Some(())
        }
    };
}

settings_table!(declare_packing);

/// How a kind of setting packs its values.
trait Packs<T> {
    fn pack(value: &T) -> Vec<u8>;

    fn unpack(bytes: &[u8]) -> Option<T>;
}

/// For the kinds that have few values: a value is its place among them.
macro_rules! packs_by_place {
    ($($kind:ident $(<$generic:ident>)?: $type:ty = $all:expr;)+) => {$(
        impl$(<$generic: Named>)? Packs<$type> for kinds::$kind {
            fn pack(value: &$type) -> Vec<u8> {
                places($all, &[*value])
            }

            fn unpack(bytes: &[u8]) -> Option<$type> {
                picked($all, bytes)?.pop()
            }
        }
    )+};
}

packs_by_place! {
    Switch: bool = &[false, true];
    Choice<T>: T = T::ALL;
    PlayerCount: usize = &Vec::from_iter(MIN_PLAYERS..=MAX_PLAYERS);
    MapSize: Size = Size::ALL;
}

impl Packs<String> for kinds::TemplateName {
    fn pack(name: &String) -> Vec<u8> {
        short_hash::<NAME_HASH_BYTES>(name).to_vec()
    }

    fn unpack(bytes: &[u8]) -> Option<String> {
        unhashed(&built_in_names(), bytes)?.pop()
    }
}

impl Packs<Vec<usize>> for kinds::LineUp {
    fn pack(numbers: &Vec<usize>) -> Vec<u8> {
        numbers.iter().map(|&number| number as u8).collect()
    }

    fn unpack(bytes: &[u8]) -> Option<Vec<usize>> {
        Some(bytes.iter().copied().map(usize::from).collect())
    }
}

impl Packs<Vec<usize>> for kinds::SeatList {
    fn pack(seats: &Vec<usize>) -> Vec<u8> {
        kinds::LineUp::pack(seats)
    }

    fn unpack(bytes: &[u8]) -> Option<Vec<usize>> {
        kinds::LineUp::unpack(bytes)
    }
}

impl Packs<Vec<Option<Faction>>> for kinds::FactionList {
    fn pack(picks: &Vec<Option<Faction>>) -> Vec<u8> {
        places(&faction_picks(), picks)
    }

    fn unpack(bytes: &[u8]) -> Option<Vec<Option<Faction>>> {
        picked(&faction_picks(), bytes)
    }
}

impl Packs<Terrains> for kinds::TerrainList {
    fn pack(terrains: &Terrains) -> Vec<u8> {
        match terrains {
            Terrains::Each(terrains) => places(Terrain::ALL, terrains),
            // A code is made of resolved settings, which name each seat's ground.
            Terrains::Native => Vec::new(),
        }
    }

    fn unpack(bytes: &[u8]) -> Option<Terrains> {
        picked(Terrain::ALL, bytes).map(Terrains::Each)
    }
}

impl Packs<Vec<String>> for kinds::BanList {
    fn pack(names: &Vec<String>) -> Vec<u8> {
        names.iter().flat_map(short_hash::<NAME_HASH_BYTES>).collect()
    }

    fn unpack(bytes: &[u8]) -> Option<Vec<String>> {
        if bytes.is_empty() { Some(Vec::new()) } else { unhashed(&bannable(), bytes) }
    }
}

fn faction_picks() -> Vec<Option<Faction>> {
    [None].into_iter().chain(Faction::ALL.iter().copied().map(Some)).collect()
}

pub(super) fn built_in_names() -> Vec<String> {
    h5rmg_templates::library().iter().map(|template| template.name().to_owned()).collect()
}

fn places<T: PartialEq>(all: &[T], items: &[T]) -> Vec<u8> {
    items.iter().map(|item| all.iter().position(|other| other == item).unwrap_or_default() as u8).collect()
}

fn picked<T: Copy>(all: &[T], places: &[u8]) -> Option<Vec<T>> {
    places.iter().map(|&place| all.get(usize::from(place)).copied()).collect()
}

fn unhashed(all: &[String], hashes: &[u8]) -> Option<Vec<String>> {
    let hashed: Vec<_> = all.iter().map(|name| (short_hash::<NAME_HASH_BYTES>(name), name)).collect();
    let name = |hash| hashed.iter().find(|(other, _)| other == hash).map(|&(_, name)| name.clone());
    hashes.chunks(NAME_HASH_BYTES).map(name).collect()
}
