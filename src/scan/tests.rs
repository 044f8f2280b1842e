//! The fixtures are made-up pictures. Those of `pictures` are in fonts that the network has not seen.

use std::path::Path;

use super::*;
use crate::engine::grid::{Cell, Digit};

struct Fixture {
    name: String,
    picture: Picture,
    givens: Grid,
    entries: Grid,
}

fn fixtures() -> Vec<Fixture> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures");
    let fixture = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        Fixture {
            name: fields[0].to_owned(),
            picture: Picture::decode(&std::fs::read(folder.join(fields[0])).unwrap()).unwrap(),
            givens: fields[1].parse().unwrap(),
            entries: fields[2].parse().unwrap(),
        }
    };
    std::fs::read_to_string(folder.join("expected.tsv"))
        .unwrap()
        .lines()
        .map(fixture)
        .collect()
}

fn fixture(name: &str) -> Fixture {
    fixtures()
        .into_iter()
        .find(|fixture| fixture.name == name)
        .unwrap()
}

impl Fixture {
    #[track_caller]
    fn assert_read(&self, scan: Option<Scan>) {
        let reading = scan
            .unwrap_or_else(|| panic!("{}: no grid", self.name))
            .reading;
        // Neat pencil, or a dull colour, may leave a digit's layer in doubt. It is then marked.
        let layers = |givens: Grid, entries: Grid| {
            let digits = Grid::from_fn(|cell| givens.get(cell).or(entries.get(cell)));
            (digits, givens.filled() - reading.doubtful)
        };
        assert_eq!(
            layers(reading.givens, reading.position.entries),
            layers(self.givens, self.entries),
            "{}",
            self.name
        );
        assert!(
            reading.doubtful.len() <= 5,
            "{}: {:?}",
            self.name,
            reading.doubtful
        );
    }
}

fn turned(picture: &Picture) -> Picture {
    Picture::from_fn(picture.height(), picture.width(), |x, y| {
        picture.pixel(picture.width() - 1 - y, x)
    })
}

#[test]
fn each_fixture_is_read_in_each_turn() {
    let fixtures = fixtures();
    assert!(fixtures.len() > 5);
    for mut fixture in fixtures {
        for _ in 0..4 {
            fixture.assert_read(scan(&fixture.picture).ok());
            fixture.picture = turned(&fixture.picture);
        }
    }
}

#[test]
fn the_straightened_picture_is_upright_and_all_grid() {
    let fixture = fixture("dark-with-keypad.png");
    let straightened = scan(&turned(&fixture.picture)).unwrap().straightened;
    let again = scan(&straightened).unwrap();
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let misses = again
        .corners
        .0
        .as_flattened()
        .iter()
        .zip(square.as_flattened());
    assert!(
        misses
            .into_iter()
            .all(|(found, corner)| (found - corner).abs() < 0.02),
        "{:?}",
        again.corners
    );
    fixture.assert_read(Some(again));
}

#[test]
fn roughly_placed_corners_are_enough_in_any_order() {
    let fixture = fixture("pen-in-shadow.jpg");
    let Corners(mut corners) = scan(&fixture.picture).unwrap().corners;
    for (corner, [x, y]) in
        corners
            .iter_mut()
            .zip([[0.01, 0.0], [-0.008, 0.008], [0.0, -0.01], [0.008, 0.008]])
    {
        *corner = [corner[0] + x, corner[1] + y];
    }
    corners.rotate_left(1);
    fixture.assert_read(scan_within(&fixture.picture, Corners(corners)));
    corners.reverse();
    fixture.assert_read(scan_within(&fixture.picture, Corners(corners)));
}

#[test]
fn corners_that_enclose_no_square_give_nothing() {
    let picture = Picture::from_fn(400, 400, |_, _| [255; 3]);
    let within = |corners| scan_within(&picture, Corners(corners)).map(|scan| scan.reading.givens);
    assert_eq!(
        within([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
        Some(Grid::EMPTY)
    );
    for corners in [
        [[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]],
        [[0.0, 0.0], [1.0, 0.0], [0.2, 0.2], [0.0, 1.0]],
        [[0.5, 0.5]; 4],
        [[f32::NAN, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
        [[0.0, 0.0], [f32::INFINITY, 0.0], [1.0, 1.0], [0.0, 1.0]],
    ] {
        assert_eq!(within(corners), None, "{corners:?}");
    }
}

#[test]
fn cells_beyond_the_edge_are_doubtful() {
    let whole = scan(&fixture("dark-with-keypad.png").picture)
        .unwrap()
        .straightened;
    let cut = Picture::from_fn(whole.width() * 8 / 9, whole.height(), |x, y| {
        whole.pixel(x, y)
    });
    let reading = scan_within(
        &cut,
        Corners([[0.0, 0.0], [1.125, 0.0], [1.125, 1.0], [0.0, 1.0]]),
    )
    .unwrap()
    .reading;
    assert!((0..9).all(|row| reading.doubtful.contains(Cell::at(row, 8))));
}

#[test]
fn a_picture_of_anything_else_has_no_grid() {
    let patterns: [fn(usize, usize) -> bool; 4] = [
        |_, _| false,
        |x, y| (x / 30 + y / 30) % 2 == 0,
        |x, y| x % 30 < 2 || y % 30 < 2,
        |x, y| (x * x * 31 + y * y * y * 7 + x * y) % 251 < 100,
    ];
    for (index, is_black) in patterns.into_iter().enumerate() {
        for (width, height) in [(1, 1), (2, 700), (700, 3), (500, 400)] {
            let picture = Picture::from_fn(width, height, |x, y| {
                [if is_black(x, y) { 0 } else { 255 }; 3]
            });
            assert_eq!(
                scan(&picture).err(),
                Some(Unread::NoGrid),
                "{index}: {width} by {height}"
            );
        }
    }
}

fn screen(name: &str) -> Picture {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/screens");
    Picture::decode(&std::fs::read(folder.join(name)).unwrap()).unwrap()
}

/// Each line has a file, and then why it is not read, or its kind, givens, entries and any notes.
#[test]
fn each_style_of_app_and_each_kind_is_read_or_named() {
    let describe = |reading: Reading| {
        let cells = reading.shape.cells().iter();
        let digits = |grid: Grid| {
            String::from_iter(
                cells
                    .clone()
                    .map(|cell| grid.get(cell).map_or('.', Digit::to_char)),
            )
        };
        let notes = cells
            .clone()
            .map(|cell| String::from_iter(reading.position.notes(cell).iter().map(Digit::to_char)));
        let notes = Vec::from_iter(notes).join(",");
        assert!(
            reading.doubtful.len() <= 8 && !reading.are_layers_in_doubt,
            "{reading:?}"
        );
        let (kind, givens, entries) = (
            reading.shape.kind().code(),
            digits(reading.givens),
            digits(reading.position.entries),
        );
        format!(
            "{kind}\t{givens}\t{entries}\t{}",
            notes.trim_end_matches(',')
        )
    };
    for line in include_str!("../../tests/fixtures/screens/expected.tsv").lines() {
        let (name, expected) = line.split_once('\t').unwrap();
        let outcome = scan(&screen(name)).map_or_else(
            |reason| format!("{reason:?}"),
            |scan| describe(scan.reading),
        );
        assert_eq!(outcome.trim_end(), expected, "{name}");
    }
}

#[test]
fn layers_that_could_be_either_way_round_are_in_doubt() {
    assert!(
        scan(&screen("layers-in-doubt.png"))
            .unwrap()
            .reading
            .are_layers_in_doubt
    );
}

#[test]
fn an_entry_in_colour_never_passes_unmarked_for_a_given() {
    let entries: Grid =
        "....82.............48..............9..1.....2.........6....8....3.....2.........4"
            .parse()
            .unwrap();
    let reading = scan(&screen("marker-strokes.png")).unwrap().reading;
    assert!((entries.filled() & reading.givens.filled()).is_subset(reading.doubtful));
}

#[test]
fn each_grid_of_a_page_can_be_chosen_in_the_order_of_reading() {
    let page = screen("four-grids.jpg");
    let choices = scan(&page).unwrap().choices;
    let quarter = |Corners([[x, y], ..]): &Corners| (*y > 0.4, *x > 0.4);
    assert_eq!(
        Vec::from_iter(choices.iter().map(quarter)),
        [(false, false), (false, true), (true, false), (true, true)]
    );
    for corners in choices {
        assert!(
            scan_within(&page, corners)
                .unwrap()
                .reading
                .is_of_a_puzzle()
        );
    }
}

#[test]
fn corners_may_be_put_on_a_small_board() {
    let picture = screen("6x6.jpg");
    let found = scan(&picture).unwrap();
    assert_eq!(
        scan_within(&picture, found.corners).unwrap().reading.givens,
        found.reading.givens
    );
}

#[test]
fn corners_that_are_left_where_they_were_found_give_the_same_notes() {
    for name in [
        "notes-beside-lines.png",
        "6x6-all-notes.png",
        "6x6-dark-notes.png",
    ] {
        let picture = screen(name);
        let found = scan(&picture).unwrap();
        let again = scan_within(&picture, found.corners).unwrap();
        assert_eq!(again.reading.position, found.reading.position, "{name}");
    }
}
