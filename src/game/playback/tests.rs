use super::*;
use crate::engine::generate::Order;
use crate::engine::logic::Grade;
use crate::game::tests::looks;
use crate::game::{Action, Colour, GameId, History, Mark, Origin, Rules, Slip};
use crate::library::tests::{SAVE_V1, reloaded, store_of};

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

/// The same moves, at these seconds.
fn retime(game: &mut Game, seconds: &[Option<u64>]) {
    let mut history = History::default();
    for (made, &second) in game.history.moves().iter().zip(seconds) {
        history.push(
            made.changes
                .iter()
                .map(|change| (change.cell, change.after)),
            second,
        );
    }
    game.history = history;
}

#[test]
fn every_board_comes_back_in_any_order() {
    let (mut game, cells) = new_game();
    let (one, (cell, digit)) = (CellSet::only(cells[1]), wrong(&game, cells[0]));
    let mut boards = vec![looks(&game)];
    for action in [
        Action::FillNotes(Mark::Corner),
        Action::Paint(one, Colour::new(2).unwrap()),
        Action::Enter(cell, digit),
        Action::Erase(CellSet::only(cell)),
        Action::Reveal(cell),
    ] {
        game.apply(action).unwrap();
        boards.push(looks(&game));
    }
    let mut playback = Playback::of(&game);
    for moves in [0, 5, 2, 3, 1, 4, 4, 0, 99] {
        playback.wind_to(moves);
        assert_eq!(looks(playback.game()), boards[moves.min(5)]);
        assert_eq!(playback.is_wrong(cell), moves == 3);
    }
    let told = |made: &MoveSummary| (made.kind, made.cells);
    let only = CellSet::only(cell);
    assert_eq!(
        playback.moves()[1..].iter().map(told).collect::<Vec<_>>(),
        [
            (MoveKind::Pencil, one),
            (MoveKind::Wrong((cell, digit)), only),
            (MoveKind::Erased, only),
            (MoveKind::Right(right(&game, cell)), only),
        ]
    );
}

#[test]
fn times_and_mistakes_outlive_a_save() {
    let (mut game, cells) = new_game();
    enter(&mut game, 4, right, cells[0]);
    enter(&mut game, 6, wrong, cells[1]);
    let loaded = reloaded(&game);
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
fn a_game_with_no_times_is_timed_from_where_it_goes_on() {
    let (mut game, cells) = new_game();
    enter(&mut game, 4, wrong, cells[0]);
    enter(&mut game, 4, right, cells[0]);
    retime(&mut game, &[None; 2]);
    game.slips.clear();
    assert!(!Playback::of(&game).is_timed());
    enter(&mut game, 4, right, cells[1]);
    assert_eq!(times(&game), [None, None, Some(12)]);
    let mistakes = Playback::of(&game).mistakes();
    assert_eq!((mistakes.len(), mistakes[0].second), (1, None));
}

#[test]
fn the_games_of_a_version_1_save_play_back() {
    let games: Vec<Game> = store_of(SAVE_V1).open().latest_games().collect();
    assert!(games.iter().any(Game::is_over));
    for game in games {
        let mut playback = Playback::of(&game);
        assert_eq!(playback.game().board(), *game.puzzle().givens());
        assert!(!playback.is_timed());
        playback.wind_to(usize::MAX);
        assert_eq!(looks(playback.game()), looks(&game));
    }
}

#[test]
fn impossible_times_and_slips_are_left_out() {
    let (mut game, cells) = new_game();
    for &cell in &cells[..6] {
        enter(&mut game, 10, right, cell);
    }
    let given = game.puzzle().givens().filled().first().unwrap();
    let ((cell, answer), (_, digit)) = (right(&game, cells[0]), wrong(&game, cells[0]));
    retime(
        &mut game,
        &[Some(20), None, Some(10), Some(u64::MAX), None, Some(60)],
    );
    let slips = [(1, given, digit), (1, cell, answer), (61, cell, digit)];
    game.slips = slips
        .map(|(second, cell, digit)| Slip {
            second,
            cell,
            digit,
        })
        .to_vec();
    assert_eq!(times(&game), [Some(20), None, None, None, None, Some(60)]);
    assert_eq!(Playback::of(&game).mistakes(), []);
}
