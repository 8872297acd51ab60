//! Pictures, graphs and pages. The pages' behaviour is tested in a browser, under `web/`.
#![allow(clippy::unwrap_used)]

use std::io::Cursor;

use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::{Catalogue, Grid, Map, Tile};
use h5rmg_output::graph::{Edge, EdgeKind, Graph, Node};
use h5rmg_output::report::{Batch, Combination, GapSeries, SeatBias, WorstMap, batch_page};
use h5rmg_output::{archive, picture};
use quick_xml::events::Event;

use crate::support::{AWKWARD_NAME, SIZE, corpus, sample};

struct Decoded {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

fn decode(file: Vec<u8>) -> Decoded {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    Decoded { width: frame.width as usize, height: frame.height as usize, bytes }
}

fn thumbnail(map: &Map) -> Decoded {
    decode(picture::thumbnail(map, Catalogue::stock()).unwrap())
}

impl Decoded {
    /// A thumbnail's colour at a tile of the surface.
    fn at(&self, x: usize, y: usize) -> [i32; 3] {
        let scale = self.height / SIZE;
        let pixel = (self.height - y * scale - scale / 2) * self.width + x * scale + scale / 2;
        [0, 1, 2].map(|channel| i32::from(self.bytes[3 * pixel + channel]))
    }
}

#[test]
fn a_picture_shows_ground_walls_water_and_owners_where_they_are() {
    let mut map = sample(Edition::Toe);
    map.floors[0].heights = Grid::filled(SIZE + 1, 2.0);
    map.floors[0].rivers = Grid::from_fn(2 * SIZE + 1, |x, y| if x > 120 && y < 24 { 255 } else { 0 });
    let picture = thumbnail(&map);
    assert_eq!(picture.width, 2 * picture.height);
    let ([red, green, blue], closed) = (picture.at(40, 20), picture.at(1, 20));
    assert!(green > red + 30 && green > blue + 30, "grass");
    assert!(closed[1] < green - 25, "closed ground is darker");
    let [red, green, blue] = picture.at(60, 66);
    assert!(red > green && green > blue + 30, "sand");
    let [red, _, blue] = picture.at(67, 4);
    assert!(blue > red + 60, "water");
    for (seat, x) in [14, 36, 58].into_iter().enumerate() {
        let near = (x - 6..x + 6).flat_map(|x| (30..42).map(move |y| (x, y)));
        let channel = [0, 2, 1][seat];
        let owned =
            |colour: [i32; 3]| (0..3).all(|other| other == channel || colour[channel] > colour[other] + 90);
        assert!(near.filter(|&(x, y)| owned(picture.at(x, y))).count() > 5, "seat {seat}");
    }
}

#[test]
fn odd_maps_are_drawn_or_refused_without_a_panic() {
    let mut map = sample(Edition::Toe);
    map.name = "\0🙂\n".repeat(5000);
    map.floors[0].heights = Grid::from_fn(SIZE + 1, |x, _| if x % 2 == 0 { f32::MAX } else { f32::MIN });
    map.floors[1].layers.clear();
    for (object, far) in
        map.objects.iter_mut().rev().zip([i32::MAX, i32::MIN, -1].into_iter().cycle()).step_by(2)
    {
        object.tile = Tile::new(far, far, u8::from(object.body == Body::Static));
    }
    assert!(decode(picture::png(&map, Catalogue::stock()).unwrap()).width > 1000);
    assert!(picture::png(&Map::blank(1), Catalogue::stock()).is_ok());
    assert!(picture::png(&Map { size: 96, ..map }, Catalogue::stock()).is_err());
}

#[test]
#[ignore = "needs ../shared"]
fn every_corpus_map_is_drawn() {
    for (name, bytes) in corpus() {
        let map = archive::read(&bytes).unwrap();
        let picture = thumbnail(&map);
        assert_eq!(picture.width, map.floors.len() * picture.height, "{name}");
    }
}

fn awkward_graph() -> Graph {
    let text = || format!("{AWKWARD_NAME}\u{1}\\");
    let node = |n: usize| Node {
        label: text(),
        detail: text(),
        orbit: Some(n / 2),
        start: Some(n),
        ..Node::default()
    };
    let edge = |ends, kind| Edge { ends, kind, label: text() };
    let edges = vec![
        edge([0, 1], EdgeKind::Guarded),
        edge([1, 0], EdgeKind::Portal),
        edge([2, 2], EdgeKind::Open),
        edge([0, 9], EdgeKind::Unguarded),
    ];
    Graph { title: text(), nodes: (0..4).map(node).collect(), edges }
}

#[test]
fn a_graphs_svg_is_well_formed_and_its_names_stay_text() {
    let svg = awkward_graph().svg();
    assert!(!svg.contains("NaN") && !svg.contains('\u{1}'));
    let (mut reader, mut fills) = (quick_xml::Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => assert!(["svg", "title", "style", "text", "g"].contains(&tag.name().0)),
            Event::Empty(tag) if tag.contains("stroke-width=\"6\"") => {
                fills.push(tag.try_get_attribute("fill").unwrap().unwrap().value.into_owned());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert!(fills[0] == fills[1] && fills[1] != fills[2] && fills[2] == fills[3], "twins share a colour");
    assert!(Graph::default().svg().starts_with("<svg"));
}

#[test]
fn a_graphs_dot_quotes_its_names() {
    let dot = awkward_graph().dot();
    assert!(dot.contains(r#"z0 [label="=<b>Дуэль</b> & \"co\" </script> \\", "#), "{dot}");
    assert_eq!(dot.matches(" -- ").count(), 3);
}

#[test]
fn names_stay_text_in_the_batch_page() {
    let text = || AWKWARD_NAME.to_owned();
    let combination = Combination {
        label: text(),
        rejections: vec![(text(), 1)],
        gaps: vec![GapSeries { measure: text(), ..GapSeries::default() }],
        seats: vec![SeatBias { measure: text(), margin: f64::INFINITY, ..SeatBias::default() }],
        games: Some(Default::default()),
        ..Combination::default()
    };
    let worst = vec![WorstMap { caption: text(), command: text(), png: Vec::new() }];
    let page = batch_page(&Batch {
        command: text(),
        conclusions: vec![text()],
        combinations: vec![combination],
        skipped: vec![(text(), text())],
        worst,
    });
    assert!(
        page.contains("Дуэль")
            && !page.contains("<b>Дуэль")
            && !page.contains("</script>")
            && !page.contains("NaN")
    );
}
