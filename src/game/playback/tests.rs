use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::engine::generate::Order;
use crate::engine::logic::Grade;
use crate::game::timeline::Timeline;
use crate::game::{Action, Colour, GameId, Mark, MemoryStore, Origin, Rules, Square};

/// With its empty cells.
fn new_game() -> (Game, Vec<Cell>) {
    let puzzle = Order::new(Grade::Easy).generate(1).unwrap();
    let id = GameId::from_random(1 << 16);
    let mut game = Game::new(id, Origin::Imported, puzzle, Grade::Easy);
    game.apply(Action::PlayBy(Rules::Relaxed)).unwrap();
    let cells = game.empty_cells().iter().collect();
    (game, cells)
}

fn right(game: &Game, cell: Cell) -> Candidate {
    (cell, game.puzzle().answer(cell))
}

fn wrong(game: &Game, cell: Cell) -> Candidate {
    let answer = game.puzzle().answer(cell);
    (cell, Digit::from_index((answer.index() + 1) % 9))
}

fn enter(game: &mut Game, after_seconds: u64, which: fn(&Game, Cell) -> Candidate, cell: Cell) {
    game.add_time(after_seconds * 1000);
    let digit = which(game, cell).1;
    game.apply(Action::Enter(cell, digit)).unwrap();
}

fn times(game: &Game) -> Vec<Option<u64>> {
    let playback = Playback::of(game);
    playback.moves().iter().map(|made| made.second).collect()
}

fn squares(game: &Game) -> Vec<Square> {
    Cell::all().map(|cell| game.square(cell)).collect()
}

#[test]
fn every_board_comes_back_in_any_order() {
    let (mut game, cells) = new_game();
    let (one, (cell, digit)) = (CellSet::only(cells[1]), wrong(&game, cells[0]));
    let mut boards = vec![squares(&game)];
    for action in [
        Action::FillNotes(Mark::Corner),
        Action::Paint(one, Colour::new(2).unwrap()),
        Action::Enter(cell, digit),
        Action::Erase(CellSet::only(cell)),
        Action::Reveal(cell),
    ] {
        game.apply(action).unwrap();
        boards.push(squares(&game));
    }
    let mut playback = Playback::of(&game);
    for moves in [0, 5, 2, 3, 1, 4, 4, 0, 99] {
        playback.wind_to(moves);
        assert_eq!(squares(playback.game()), boards[moves.min(5)]);
        assert_eq!(playback.is_wrong(cell), moves == 3);
    }
    let told = |made: &Move| (made.change, made.cells);
    let only = CellSet::only(cell);
    assert_eq!(
        playback.moves()[1..].iter().map(told).collect::<Vec<_>>(),
        [
            (Change::Pencil, one),
            (Change::Wrong((cell, digit)), only),
            (Change::Erased, only),
            (Change::Right(right(&game, cell)), only),
        ]
    );
}

#[test]
fn times_and_mistakes_outlive_a_save() {
    let (mut game, cells) = new_game();
    enter(&mut game, 4, right, cells[0]);
    enter(&mut game, 6, wrong, cells[1]);
    let store = MemoryStore::default();
    store.clone().open().save(&mut game, 1).unwrap();
    let loaded = store.open().game(game.id()).unwrap();
    assert_eq!(loaded.timeline, game.timeline);
    assert_eq!(times(&loaded), [Some(4), Some(10)]);
    assert_eq!(Playback::of(&loaded).mistakes().len(), 1);
}

#[test]
fn a_move_after_undo_has_its_own_time_and_the_mistake_keeps_its_place() {
    let (mut game, cells) = new_game();
    enter(&mut game, 4, right, cells[0]);
    enter(&mut game, 6, wrong, cells[1]);
    game.apply(Action::Undo).unwrap();
    assert_eq!(times(&game), [Some(4)]);
    enter(&mut game, 5, right, cells[2]);
    enter(&mut game, 1, wrong, cells[3]);
    enter(&mut game, 1, wrong, cells[1]);
    assert_eq!(times(&game), [4, 15, 16, 17].map(Some));
    let mistake = |moves_before, second, cell| Mistake {
        moves_before,
        second: Some(second),
        written: wrong(&game, cell),
    };
    assert_eq!(
        Playback::of(&game).mistakes(),
        [mistake(1, 10, cells[1]), mistake(2, 16, cells[3])]
    );
}

#[test]
fn a_game_of_the_first_release_is_timed_from_where_it_goes_on() {
    let (mut game, cells) = new_game();
    enter(&mut game, 4, wrong, cells[0]);
    enter(&mut game, 4, right, cells[0]);
    game.timeline = Timeline::default();
    assert!(!Playback::of(&game).is_timed());
    enter(&mut game, 4, right, cells[1]);
    assert_eq!(times(&game), [None, None, Some(12)]);
    let mistakes = Playback::of(&game).mistakes();
    assert_eq!((mistakes.len(), mistakes[0].second), (1, None));
}

#[test]
fn the_games_of_a_version_1_save_play_back() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    let items = serde_json::from_value(file["data"]["ninefold"].clone()).unwrap();
    let store = MemoryStore {
        items: Rc::new(RefCell::new(items)),
        ..MemoryStore::default()
    };
    let games = store.open().games();
    assert!(games.iter().any(Game::is_over));
    for game in games {
        let mut playback = Playback::of(&game);
        assert_eq!(playback.game().board(), *game.puzzle().givens());
        assert!(!playback.is_timed());
        playback.wind_to(usize::MAX);
        assert_eq!(squares(playback.game()), squares(&game));
    }
}

#[test]
fn a_damaged_timeline_loses_only_what_is_damaged() {
    let (mut game, cells) = new_game();
    for &cell in &cells[..6] {
        enter(&mut game, 10, right, cell);
    }
    let given = game.puzzle().givens().filled().first().unwrap().index();
    let (cell, answer) = right(&game, cells[0]);
    let (cell, digit) = (cell.index(), wrong(&game, cell).1);
    game.timeline = Timeline {
        times: "20 é 10 18446744073709551615  60 70 80".to_owned(),
        slips: format!("1:{given}:1 1:{cell}:{answer} 61:{cell}:{digit} 1:81:1 1:2:0 :: é -1:1:1"),
    };
    assert_eq!(times(&game), [Some(20), None, None, None, None, Some(60)]);
    assert_eq!(Playback::of(&game).mistakes(), []);
}
