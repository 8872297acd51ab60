//! Builds templates and games, and checks what every plan promises.

use h5rmg_mechanics::settings::Size;
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_templates::plan::Share;
use h5rmg_templates::{LoadError, Plan, PlanError, Template};

pub fn load(text: impl AsRef<[u8]>) -> Result<Template, LoadError> {
    h5rmg_templates::load(text.as_ref(), Catalogue::stock())
}

pub fn game(players: usize, size: Size) -> Settings {
    let mut settings = Settings::default();
    (settings.players, settings.size) = (players, size);
    settings
}

pub fn team_game(teams: &[usize], size: Size) -> Settings {
    let mut settings = game(teams.iter().sum(), size);
    settings.teams = teams.to_vec();
    settings
}

pub fn refusal(template: &Template, settings: &Settings) -> PlanError {
    template.plans(settings, Catalogue::stock()).unwrap_err()
}

/// The best plan, once all the candidates have been checked.
#[track_caller]
pub fn plan(template: &Template, settings: &Settings) -> Plan {
    let plans = template.plans(settings, Catalogue::stock());
    let mut plans = plans.unwrap_or_else(|error| panic!("{error:?}: {settings:?}"));
    for plan in &plans {
        assert_sound(plan, settings);
    }
    plans.remove(0)
}

/// The game's own format, from the number of starts and links written `1-2:12`. The starts come first.
pub fn native(starts: usize, links: &str) -> String {
    native_with(links, |zone| zone <= starts)
}

pub fn native_with(links: &str, is_start: impl Fn(usize) -> bool) -> String {
    let numbers = |link: &str| link.split(['-', ':']).map(|part| part.parse().unwrap()).collect();
    let links: Vec<Vec<usize>> = links.split_whitespace().map(numbers).collect();
    let zones = links.iter().map(|link| link[0].max(link[1])).max().unwrap();
    let zone = |index: usize| {
        let (start, worth) = (is_start(index), if is_start(index) { 10_000 } else { 30_000 });
        format!(
            "<Item><Index>{index}</Index><Size>10</Size><CanBePlayerStart>{start}</CanBePlayerStart>\
             <Town>{start}</Town><Mines><Item>1</Item><Item>1</Item></Mines>\
             <TreasureBlocksTotalValue>{worth}</TreasureBlocksTotalValue></Item>\n"
        )
    };
    let link = |link: &Vec<usize>| {
        format!(
            "<Item><SourceZoneIndex>{}</SourceZoneIndex><DestZoneIndex>{}</DestZoneIndex>\
             <GuardStrenght>{}</GuardStrenght></Item>\n",
            link[0], link[1], link[2]
        )
    };
    let (zones, links): (String, String) =
        ((1..=zones).map(zone).collect(), links.iter().map(link).collect());
    format!(
        "<RMGTemplate><Name>Test</Name><Zones>\n{zones}</Zones><Connections>\n{links}</Connections></RMGTemplate>"
    )
}

/// Each link that is built: its two zones, and its guard.
pub fn ways(plan: &Plan) -> Vec<([usize; 2], f64)> {
    let mut ways = Vec::new();
    for link in &plan.links {
        for share in (0..plan.symmetry.order()).filter(|&share| link.built[share]) {
            ways.push((plan.ends(link, Share(share)).map(|cell| plan.zone_of(cell).0), link.guard));
        }
    }
    ways
}

pub fn zone_count(plan: &Plan) -> usize {
    plan.zones.iter().flat_map(|orbit| &orbit.zones).map(|zone| zone.0 + 1).max().unwrap()
}

/// The least guard strength on a way between each two zones.
pub fn tolls(plan: &Plan) -> Vec<Vec<f64>> {
    let zones = zone_count(plan);
    let mut tolls = vec![vec![f64::INFINITY; zones]; zones];
    let staying = (0..zones).map(|zone| ([zone, zone], 0.0));
    for ([a, b], guard) in ways(plan).into_iter().chain(staying) {
        tolls[a][b] = tolls[a][b].min(guard);
        tolls[b][a] = tolls[a][b];
    }
    for via in 0..zones {
        for (a, b) in (0..zones).flat_map(|a| (0..zones).map(move |b| (a, b))) {
            tolls[a][b] = tolls[a][b].min(tolls[a][via] + tolls[via][b]);
        }
    }
    tolls
}

#[track_caller]
fn assert_sound(plan: &Plan, settings: &Settings) {
    let tolls = tolls(plan);
    let homes: Vec<usize> = plan.starts.iter().map(|&start| plan.zone_of(start).0).collect();
    assert_eq!(homes.len(), settings.players);
    assert!(tolls[0].iter().all(|toll| toll.is_finite()), "a zone is cut off: {plan:?}");
    for (seat, &home) in homes.iter().enumerate() {
        let to = |allies: bool| {
            let seats = (0..homes.len())
                .filter(move |&other| (settings.team_of(other) == settings.team_of(seat)) == allies);
            seats.map(|other| tolls[home][homes[other]])
        };
        assert!(
            to(true).fold(0.0, f64::max) < to(false).fold(f64::INFINITY, f64::min),
            "{settings:?}: {plan:?}"
        );
        let start = &plan.zones[plan.starts[seat].orbit];
        assert_eq!((start.floor, start.owners[plan.starts[seat].share.0]), (0, Some(seat)));
        assert!(
            start.towns > 0
                && ["sawmill", "ore_pit"].iter().all(|&id| start.mines.contains(&Some(id.into())))
        );
    }
    for ([a, b], guard) in ways(plan) {
        assert!(guard == 0.0 || tolls[a][b] > 0.0, "a guard can be walked round: {plan:?}");
    }
    for link in &plan.links {
        assert!(plan.zones[link.from].floor == plan.zones[link.to].floor || link.kind.has_buildings());
    }
    if plan.symmetry.order() > 1 && settings.teams.is_empty() {
        let view = |&home: &usize| {
            let mut view: Vec<i64> = tolls[home].iter().map(|toll| (toll * 100.0).round() as i64).collect();
            view.sort_unstable();
            view
        };
        assert!(homes.iter().all(|home| view(home) == view(&homes[0])), "the seats differ: {plan:?}");
    }
}
