//! A code's contents as few bytes.
//!
//! In order: the format and the generator revision, which every release must keep first; three bytes of
//! [`FIELDS`]; the seed; the witness; a byte that says which of eight lists follow; and those lists, each
//! after its length. Numbers are LEB128.

use h5rmg_mechanics::{Catalogue, bans};

use super::{CodeError, ShareCode, short_hash};
use crate::{Faction, REVISION, Request, Setting, Terrain, Terrains};

const FORMAT: u64 = 1;

/// The settings that are one of a few values, with the bits that each takes.
const FIELDS: [(Setting, u32); 14] = [
    (Setting::Players, 3),
    (Setting::Size, 3),
    (Setting::Fairness, 2),
    (Setting::Monsters, 3),
    (Setting::Resources, 2),
    (Setting::Bonus, 2),
    (Setting::Edition, 2),
    (Setting::Underground, 1),
    (Setting::Mirror, 1),
    (Setting::NoInstantTravel, 1),
    (Setting::NoNecromancy, 1),
    (Setting::NoPuppetMaster, 1),
    (Setting::NoJoiners, 1),
    (Setting::NoMinimap, 1),
];
const FIELD_BYTES: usize = 3;

/// Bans and built-in templates go by a hash of their name, which new ones do not disturb.
const TAG_BYTES: usize = 3;

/// Teams, factions, terrains, the computer's seats, bans, built-in template, template file and name.
type Lists = [Vec<u8>; 8];

fn values(setting: Setting) -> Vec<&'static str> {
    if setting.is_switch() { vec!["false", "true"] } else { setting.choices() }
}

fn faction_picks() -> Vec<Option<Faction>> {
    [None].into_iter().chain(Faction::ALL.iter().copied().map(Some)).collect()
}

fn built_in_names() -> Vec<String> {
    h5rmg_templates::library().iter().map(|template| template.name().to_owned()).collect()
}

fn place<T: PartialEq>(all: &[T], item: &T) -> u8 {
    all.iter().position(|other| other == item).unwrap_or_default() as u8
}

pub(super) fn pack(code: &ShareCode) -> Vec<u8> {
    let fields = FIELDS.iter().rev().fold(0_u32, |packed, &(setting, bits)| {
        let value = code.request.get(setting).unwrap_or_default();
        packed << bits | u32::from(place(&values(setting), &value.as_str()))
    });
    let mut bytes = Vec::new();
    push_number(&mut bytes, FORMAT);
    push_number(&mut bytes, REVISION.into());
    bytes.extend(&fields.to_le_bytes()[..FIELD_BYTES]);
    push_number(&mut bytes, code.seed);
    bytes.extend(code.witness);
    let lists = lists(code);
    bytes.push(lists.iter().rev().fold(0, |present, list| present << 1 | u8::from(!list.is_empty())));
    for list in lists.iter().filter(|list| !list.is_empty()) {
        push_number(&mut bytes, list.len() as u64);
        bytes.extend(list);
    }
    bytes
}

fn lists(code: &ShareCode) -> Lists {
    let request = &code.request;
    let small = |numbers: &Option<Vec<usize>>| numbers.iter().flatten().map(|&number| number as u8).collect();
    let terrains = if let Some(Terrains::Each(terrains)) = &request.terrains { &terrains[..] } else { &[] };
    [
        small(&request.teams),
        request.factions.iter().flatten().map(|pick| place(&faction_picks(), pick)).collect(),
        terrains.iter().map(|terrain| place(Terrain::ALL, terrain)).collect(),
        small(&request.computer),
        request.ban.iter().flatten().flat_map(short_hash::<TAG_BYTES>).collect(),
        request.template.iter().flat_map(short_hash::<TAG_BYTES>).collect(),
        code.template_file.into_iter().flatten().collect(),
        code.name.clone().unwrap_or_default().into_bytes(),
    ]
}

fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn unpack(bytes: &[u8]) -> Result<ShareCode, CodeError> {
    let mut rest = Reader(bytes);
    match (rest.number(), rest.number()) {
        (Some(FORMAT), Some(revision)) if revision == u64::from(REVISION) => {}
        (Some(FORMAT), Some(revision)) => return Err(CodeError::OtherRevision { revision }),
        _ => return Err(CodeError::NewerFormat),
    }
    // The check bytes were right, so whatever makes no sense here is something that this release lacks.
    contents(rest).ok_or(CodeError::NewerFormat)
}

fn contents(mut rest: Reader) -> Option<ShareCode> {
    let mut request = Request::default();
    let mut fields = rest.take(FIELD_BYTES)?.iter().rev().fold(0, |all, &byte| all << 8 | usize::from(byte));
    for (setting, bits) in FIELDS {
        request.set(setting, values(setting).get(fields % (1 << bits))?).ok()?;
        fields >>= bits;
    }
    let seed = rest.number()?;
    let witness = rest.take(size_of::<super::Witness>())?.try_into().ok()?;
    let [teams, factions, terrains, computer, ban, built_in, file, name] = rest.lists()?;
    request.teams = Some(teams.into_iter().map(usize::from).collect());
    request.factions = Some(picked(&faction_picks(), &factions)?);
    request.terrains = Some(Terrains::Each(picked(Terrain::ALL, &terrains)?));
    request.computer = Some(computer.into_iter().map(usize::from).collect());
    request.ban = Some(named(&ban, || bans::names(Catalogue::stock()))?);
    request.template = named(&built_in, built_in_names)?.pop();
    let template_file = if file.is_empty() { None } else { Some(file.try_into().ok()?) };
    let name = Some(String::from_utf8(name).ok()?).filter(|name| !name.is_empty());
    Some(ShareCode { request, seed, name, template_file, witness })
}

fn picked<T: Copy>(all: &[T], places: &[u8]) -> Option<Vec<T>> {
    places.iter().map(|&place| all.get(usize::from(place)).copied()).collect()
}

fn named(tags: &[u8], all: impl FnOnce() -> Vec<String>) -> Option<Vec<String>> {
    let all = if tags.is_empty() { Vec::new() } else { all() };
    let tagged: Vec<_> = all.iter().map(|name| (short_hash::<TAG_BYTES>(name), name)).collect();
    let name = |tag| tagged.iter().find(|(other, _)| other == tag).map(|&(_, name)| name.clone());
    tags.chunks(TAG_BYTES).map(name).collect()
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// The lists, after which nothing may follow.
    fn lists(mut self) -> Option<Lists> {
        let present = *self.0.split_off_first()?;
        let mut lists = Lists::default();
        for (_, list) in lists.iter_mut().enumerate().filter(|(bit, _)| present >> bit & 1 == 1) {
            let length = self.number()?.try_into().ok()?;
            *list = self.take(length)?.to_vec();
        }
        self.0.is_empty().then_some(lists)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Error;

    fn code_of(flags: &[(Setting, &str)], seed: u64, name: &str) -> ShareCode {
        let mut request = Request::default();
        flags.iter().for_each(|&(setting, text)| request.set(setting, text).unwrap());
        ShareCode::new(&request.resolve().unwrap(), seed, name, &[7; 32])
    }

    #[test]
    fn every_list_comes_back() {
        let flags = [
            (Setting::Teams, "1v2"),
            (Setting::Factions, "stronghold,random,haven"),
            (Setting::Terrains, "taiga,grass,lava"),
            (Setting::Computer, "1"),
            (Setting::Ban, "town portal, utopia"),
            (Setting::Template, "ring"),
        ];
        let code =
            ShareCode { template_file: Some([1, 2, 3, 4]), ..code_of(&flags, u64::MAX, "Пятница") };
        assert!(lists(&code).iter().all(|list| !list.is_empty()));
        assert_eq!(unpack(&pack(&code)), Ok(code));
    }

    #[test]
    fn every_value_of_every_field_comes_back() {
        let few = Setting::ALL.iter().copied().filter(|&setting| !values(setting).is_empty());
        for (setting, value) in
            few.flat_map(|setting| values(setting).into_iter().map(move |value| (setting, value)))
        {
            let code = code_of(&[(setting, value)], 0, "x");
            assert_eq!(unpack(&pack(&code)), Ok(code), "{setting} {value}");
        }
    }

    #[test]
    fn no_two_names_share_a_tag() {
        for names in [bans::names(Catalogue::stock()), built_in_names()] {
            let tags: BTreeSet<_> = names.iter().map(short_hash::<TAG_BYTES>).collect();
            assert_eq!(tags.len(), BTreeSet::from_iter(names).len());
        }
    }

    #[test]
    fn another_release_is_told_from_a_slip() {
        let bytes = pack(&code_of(&[], 1, "x"));
        let with = |format: u8, revision: u8| unpack(&[&[format, revision], &bytes[2..]].concat());
        assert_eq!(with(1, 0), Err(CodeError::OtherRevision { revision: 0 }));
        assert_eq!(with(2, bytes[1]), Err(CodeError::NewerFormat));
    }

    #[test]
    fn a_map_that_differs_from_the_senders_is_not_handed_out() {
        let mut code = Request::default().resolve().unwrap().make(1, None).unwrap().code;
        code.witness[0] ^= 1;
        assert_eq!(code.make(None).err(), Some(Error::Code(CodeError::OtherMap)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_changed_byte_is_refused_or_packs_again(place: prop::sample::Index, byte: u8) {
            let mut bytes = pack(&code_of(&[(Setting::Teams, "2v2"), (Setting::Computer, "3")], 99, "Name"));
            *place.get_mut(&mut bytes) = byte;
            if let Ok(code) = unpack(&bytes) {
                let _ = code.recipe(None);
                prop_assert_eq!(unpack(&pack(&code)), Ok(code));
            }
        }
    }
}
