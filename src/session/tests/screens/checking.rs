use super::*;
use crate::engine::grid::Shape;
use crate::engine::grid::{CellSet, Clues, DigitSet, Grid, Position};
use crate::engine::notation::link;
use crate::game::{Author, Origin, Rules, Status};
use crate::jobs::Opened;
use crate::jobs::scanning::{GridCorners, PicturedGrid};
use crate::scan::{Reading, Unread};
use crate::session::screens::enter::check::Telling;
use crate::session::screens::enter::editor::Editing;
use crate::session::screens::enter::picture::Scanning;
use crate::session::screens::enter::text_box::Brought;
use crate::session::screens::enter::{Enter, Entering};

/// A puzzle with ten digits of the player's, of which the first four are wrong.
fn half_done() -> (Box<Opened>, CellSet) {
    let puzzle = Order::new(Grade::Medium).generate(3).unwrap();
    let blanks = (CellSet::ALL - puzzle.givens().filled()).iter();
    let wrong: CellSet = blanks.clone().take(4).collect();
    let mut entries = Grid::EMPTY;
    for cell in blanks.take(10) {
        let index = puzzle.answer(cell).index() + usize::from(wrong.contains(cell));
        entries.set(cell, Some(Digit::from_index(index % 9)));
    }
    let opened = Opened {
        puzzle,
        grade: Grade::Medium,
        position: Position::new(entries, |_| DigitSet::EMPTY),
        challenge: None,
        rival: None,
        title: String::new(),
    };
    (Box::new(opened), wrong)
}

fn open(tab: &mut Tab, route: Route) {
    tab.open_model(route, Enter::new);
    tab.answer_all();
}

fn copy_in(tab: &mut Tab, opened: &Opened) {
    open(tab, Route::Screen(Screen::Enter));
    let link = format!(
        "https://example.org/#p={}",
        link::write(&Clues::classic(*opened.puzzle.givens()), &opened.position)
    );
    tab.tell_all([
        Entering::Bring(Brought::Text(link)),
        Entering::Tell(Telling::WrongDigits),
    ]);
}

fn go_on(tab: &mut Tab, opened: &Opened, how: Entering) {
    copy_in(tab, opened);
    tab.tell_all([how]);
}

fn helped() -> Tab {
    let mut tab = visit();
    go_on(&mut tab, &half_done().0, Entering::Nudge);
    tab
}

fn nudge_to_the_end(tab: &mut Tab) {
    for _ in 0..1000 {
        tab.send(Hinting::Ask(HintStyle::Nudge));
        tab.answer_all();
    }
    assert_eq!(tab.game().status(), Status::Won);
}

#[test]
fn nudges_begin_with_the_wrong_digits_and_last_to_the_end() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    assert_eq!(tab.addresses(), ["#/hint"]);
    assert!(tab.announcement.contains("There is a wrong digit in"));
    assert_eq!(tab.game().position().entries, opened.position.entries);
    assert_eq!(
        (tab.game().shown_wrong(), tab.game().attempt().mistakes),
        (wrong, 0)
    );
    nudge_to_the_end(&mut tab);
    assert!(tab.game().attempt().hints > 30);
    assert_eq!(tab.session.records().iter().count(), 0);
    assert!(english(&tab.session.verdict().unwrap()).contains("no statistics"));
}

#[test]
fn no_setting_restart_or_replay_gives_a_helped_game_limits() {
    let mut tab = helped();
    tab.send(Playing::Restart);
    for is_on in [true, false] {
        tab.send(Setting::Switch(Switch::Relaxed, is_on));
    }
    assert_eq!(tab.game().attempt().rules, Rules::Relaxed);
    tab.finish(true);
    tab.send(Archive::Replay(tab.game().id()));
    assert_eq!(tab.game().attempt().rules, Rules::Relaxed);
    tab.finish(true);
    assert_eq!(tab.session.records().iter().count(), 0);
}

#[test]
fn a_helped_game_comes_through_a_reload_and_a_backup_and_still_counts_for_nothing() {
    let mut tab = helped();
    let board = tab.game().board();
    tab.reload();
    assert_eq!(
        (tab.game().origin(), tab.game().board()),
        (Origin::Helped, board)
    );
    nudge_to_the_end(&mut tab);
    let mut other = Tab::open(&MemoryStore::default(), "", 2);
    other.send(Restore {
        file_name: String::new(),
        text: tab.session.backup(Vec::new()),
    });
    assert!(other.session.past_games(usize::MAX)[0].is_helped());
    assert_eq!(other.session.records().iter().count(), 0);
}

#[test]
fn rewinding_takes_back_only_the_wrong_digits_that_were_carried_over() {
    let mut tab = visit();
    tab.switch_on(Switch::Relaxed);
    tab.switch_on(Switch::HideErrors);
    let (opened, wrong) = half_done();
    let right = opened.position.entries.filled() - wrong;
    go_on(&mut tab, &opened, Entering::Nudge);
    assert_eq!(tab.game().shown_wrong(), wrong);
    tab.send(Playing::Rewind);
    assert_eq!(tab.game().position().entries.filled(), right);
}

#[test]
fn an_ordinary_game_is_another_game_with_all_its_lives_and_no_best_time() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    let first = tab.game().id();
    go_on(&mut tab, &opened, Entering::Play);
    let (second, run) = (tab.game().id(), tab.game().attempt());
    assert_eq!((run.rules, run.mistakes, run.hints), (Rules::Strict, 0, 0));
    assert_eq!(tab.game().shown_wrong(), wrong);

    go_on(&mut tab, &opened, Entering::Nudge);
    assert_eq!(tab.game().id(), first);
    tab.follow(&format!("#p={}", opened.puzzle.givens()));
    tab.answer_all();
    assert_eq!(tab.game().id(), second);

    for cell in wrong.iter() {
        tab.press(cell, opened.puzzle.answer(cell));
    }
    tab.finish(true);
    let records = tab.session.records();
    assert_eq!(records.iter().count(), 1);
    assert_eq!(records.best_seconds(tab.game().category()), None);
}

#[test]
fn only_the_latest_finished_helped_games_are_kept() {
    let mut tab = helped();
    let unfinished = tab.game().id();
    let mut last_cell = half_done().0;
    last_cell.puzzle = Order::new(Grade::Easy).generate(3).unwrap();
    let blanks = CellSet::ALL - last_cell.puzzle.givens().filled();
    last_cell.position.entries =
        Grid::from_fn(|cell| blanks.contains(cell).then(|| last_cell.puzzle.answer(cell)));
    last_cell
        .position
        .entries
        .set(blanks.first().unwrap(), None);
    for _ in 0..crate::library::PAST_GAMES + 5 {
        tab.wait(1);
        go_on(&mut tab, &last_cell, Entering::Nudge);
        tab.finish(true);
    }
    assert_eq!(
        tab.session.past_games(usize::MAX).len(),
        crate::library::PAST_GAMES + 1
    );
    assert!(tab.session.cx.library.has(Discardable::Game(unfinished)));
}

#[test]
fn the_board_survives_a_reload_with_its_cursor() {
    let mut tab = visit();
    copy_in(&mut tab, &half_done().0);
    tab.tell(Entering::Edit(Editing::Select(Cell::at(6, 2))));
    let board = tab.model::<Enter>().editor().transcript();
    tab.reload();
    assert_eq!(tab.addresses(), ["#/enter", "#/enter/board"]);
    open(&mut tab, Route::Editor);
    let editor = tab.model::<Enter>().editor();
    assert_eq!(
        (editor.transcript(), editor.cursor()),
        (board, Cell::at(6, 2))
    );
}

#[test]
fn a_digit_that_is_erased_or_corrected_on_the_board_changes_in_the_same_game() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    let (id, [erased, corrected]) = (
        tab.game().id(),
        [0, 1].map(|index| wrong.iter().nth(index).unwrap()),
    );
    let played = tab.enter(true);
    for (cell, key, digit) in [
        (erased, Editing::Blank, None),
        (
            corrected,
            Editing::Digit(opened.puzzle.answer(corrected)),
            Some(opened.puzzle.answer(corrected)),
        ),
    ] {
        open(&mut tab, Route::Editor);
        tab.tell_all([
            Entering::Edit(Editing::Select(cell)),
            Entering::Edit(key),
            Entering::Nudge,
        ]);
        assert_eq!((tab.game().id(), tab.game().digit(cell)), (id, digit));
    }
    assert!(tab.game().digit(played).is_some() && tab.game().digit(erased).is_none());
    assert!(
        tab.session
            .unfinished_games(9)
            .iter()
            .all(|game| !game.is_helped())
    );
}

#[test]
fn right_digits_show_only_until_the_next_change() {
    let (mut tab, (opened, wrong)) = (visit(), half_done());
    let cell = wrong.first().unwrap();
    copy_in(&mut tab, &opened);
    tab.tell(Entering::Tell(Telling::RightDigits));
    assert_eq!(
        tab.model::<Enter>().check().right_digit(cell),
        Some(opened.puzzle.answer(cell))
    );
    tab.tell_all([Entering::Edit(Editing::Digit(Digit::from_index(0)))]);
    assert_eq!(tab.model::<Enter>().check().right_digit(cell), None);
}

#[test]
fn a_text_that_is_refused_stays_in_the_box_and_leaves_the_board_alone() {
    let mut tab = visit();
    copy_in(&mut tab, &half_done().0);
    let board = tab.model::<Enter>().editor().transcript();
    tab.tell_all([Entering::Bring(Brought::Text("1".repeat(80)))]);
    let help = tab.model::<Enter>();
    assert!(english(help.refusal().unwrap()).contains("80"));
    assert_eq!(
        (help.text_box().text().len(), help.editor().transcript()),
        (80, board)
    );
    assert_eq!(tab.addresses(), ["#/enter"]);
}

fn pictured(givens: Grid, position: Position) -> Box<PicturedGrid> {
    let corners = GridCorners([[0; 2]; 4]);
    let reading = Reading {
        shape: Shape::CLASSIC,
        givens,
        position,
        doubtful: CellSet::EMPTY,
        are_layers_in_doubt: false,
    };
    Box::new(PicturedGrid {
        reading,
        corners,
        choices: vec![corners],
    })
}

fn having_read(grid: Box<PicturedGrid>) -> Tab {
    let mut tab = visit();
    open(&mut tab, Route::Screen(Screen::Enter));
    tab.tell_all([Scanning::Read(None), Scanning::Done(1, Ok(Ok(grid)))].map(Entering::Scan));
    tab
}

#[test]
fn a_screenshots_notes_come_into_the_game() {
    let puzzle = half_done().0.puzzle;
    let cell = puzzle.blanks().first().unwrap();
    let notes = |other| {
        if other == cell {
            DigitSet::only(puzzle.answer(cell))
        } else {
            DigitSet::EMPTY
        }
    };
    let mut tab = having_read(pictured(
        *puzzle.givens(),
        Position::new(Grid::EMPTY, notes),
    ));
    tab.tell_all([Entering::Play]);
    assert_eq!(tab.game().position().notes(cell), notes(cell));
}

#[test]
fn a_doubtful_digit_is_called_wrong_only_once_it_is_confirmed() {
    let (opened, wrong) = half_done();
    let mut grid = pictured(*opened.puzzle.givens(), opened.position.clone());
    grid.reading.doubtful = CellSet::only(wrong.first().unwrap());
    let mut tab = having_read(grid);
    assert_eq!(tab.model::<Enter>().check().faults().1, CellSet::EMPTY);
    assert_eq!(tab.model::<Enter>().editor().author(), Author::Player);
    tab.tell_all([Entering::Edit(Editing::Confirm)]);
    assert_eq!(tab.model::<Enter>().check().faults().1, wrong);
}

#[test]
fn doubt_about_the_layers_outlasts_a_swap_that_leaves_the_player_few_digits() {
    let givens = *half_done().0.puzzle.givens();
    let entries = Position::new(givens, |_| DigitSet::EMPTY);
    let mut grid = pictured(Grid::EMPTY, entries);
    grid.reading.are_layers_in_doubt = true;
    let mut tab = having_read(grid);
    tab.tell_all([Entering::Edit(Editing::SwapLayers)]);
    let enter = tab.model::<Enter>();
    assert_eq!(*enter.editor().transcript().givens(), givens);
    assert!(enter.editor().are_layers_in_doubt());
    assert!(english(&enter.verdict()).contains("not clear which digits are printed"));
}

#[test]
fn a_picture_with_no_grid_leads_to_its_corners_and_a_cancelled_one_to_nothing() {
    let mut tab = visit();
    open(&mut tab, Route::Screen(Screen::Enter));
    let reading = pictured(*half_done().0.puzzle.givens(), Position::default());
    let mut scan = |steps: Vec<Scanning>| {
        tab.tell_all(steps.into_iter().map(Entering::Scan));
        (tab.session.route(), tab.model::<Enter>().editor().picture())
    };
    let cancelled = vec![
        Scanning::Read(None),
        Scanning::Cancel,
        Scanning::Done(1, Ok(Ok(reading.clone()))),
    ];
    assert_eq!(scan(cancelled), (Some(Route::Screen(Screen::Enter)), None));
    assert_eq!(
        scan(vec![
            Scanning::Read(None),
            Scanning::Done(2, Ok(Err(Unread::NoGrid)))
        ]),
        (Some(Route::Corners), None)
    );
    assert_eq!(
        scan(vec![
            Scanning::Read(None),
            Scanning::Done(3, Ok(Ok(reading)))
        ]),
        (Some(Route::Editor), Some(3))
    );
}

#[test]
fn coming_back_through_the_editor_resumes_the_game_that_has_gone_on() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    for cell in wrong.iter() {
        tab.press(cell, opened.puzzle.answer(cell));
    }
    let played = (tab.game().id(), tab.game().board());
    go_on(&mut tab, &opened, Entering::Nudge);
    assert_eq!((tab.game().id(), tab.game().board()), played);
}

#[test]
fn erasing_a_wrong_digit_on_the_board_leaves_the_right_one_that_the_game_has_since_got() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    let cell = wrong.first().unwrap();
    tab.press(cell, opened.puzzle.answer(cell));
    open(&mut tab, Route::Editor);
    tab.tell_all([Editing::Select(cell), Editing::Blank].map(Entering::Edit));
    tab.tell(Entering::Nudge);
    assert_eq!(
        (tab.session.screen(), tab.game().digit(cell)),
        (None, Some(opened.puzzle.answer(cell)))
    );
}

#[test]
fn undo_after_clear_goes_back_to_the_players_layer() {
    let mut tab = visit();
    copy_in(&mut tab, &half_done().0);
    tab.tell_all([Editing::Clear, Editing::Undo].map(Entering::Edit));
    assert_eq!(tab.model::<Enter>().editor().author(), Author::Player);
}

#[test]
fn a_later_state_of_a_helped_puzzle_goes_into_its_game_though_another_has_come_between() {
    let (mut tab, (mut later, wrong)) = (helped(), half_done());
    let id = tab.game().id();
    let other = Opened {
        puzzle: Order::new(Grade::Easy).generate(1).unwrap(),
        position: Position::default(),
        ..*half_done().0
    };
    go_on(&mut tab, &other, Entering::Nudge);
    later.position.entries.set(wrong.first().unwrap(), None);
    go_on(&mut tab, &later, Entering::Nudge);
    assert_eq!(
        (tab.game().id(), tab.game().position().entries),
        (id, later.position.entries)
    );
}
