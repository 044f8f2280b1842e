use super::*;
use crate::engine::grid::{CellSet, DigitSet, Grid, Position};
use crate::game::{Author, Origin, Rules, Status, Transcript};
use crate::jobs::Opened;
use crate::library::HelpDraft;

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
    };
    (Box::new(opened), wrong)
}

fn helped() -> Tab {
    let mut tab = visit();
    tab.send(Navigate::from(Screen::Help));
    tab.send(GoOn::WithNudges(half_done().0));
    tab.answer_all();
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
        text: tab.session.backup(),
    });
    assert!(other.session.past_games()[0].is_helped());
    assert_eq!(other.session.records().iter().count(), 0);
}

#[test]
fn rewinding_takes_back_only_the_wrong_digits_that_were_carried_over() {
    let mut tab = visit();
    tab.switch_on(Switch::Relaxed);
    tab.switch_on(Switch::HideErrors);
    let (opened, wrong) = half_done();
    let right = opened.position.entries.filled() - wrong;
    tab.send(GoOn::WithNudges(opened));
    assert_eq!(tab.game().shown_wrong(), wrong);
    tab.send(Playing::Rewind);
    assert_eq!(tab.game().position().entries.filled(), right);
}

#[test]
fn an_ordinary_game_is_another_game_with_all_its_lives_and_no_best_time() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    let first = tab.game().id();
    tab.send(GoOn::AsGame(opened.clone()));
    let (second, run) = (tab.game().id(), tab.game().attempt());
    assert_eq!((run.rules, run.mistakes, run.hints), (Rules::Strict, 0, 0));
    assert_eq!(tab.game().shown_wrong(), wrong);

    tab.send(GoOn::WithNudges(opened.clone()));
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
    let blanks = CellSet::ALL - last_cell.puzzle.givens().filled();
    last_cell.position.entries = *last_cell.puzzle.solution();
    last_cell
        .position
        .entries
        .set(blanks.first().unwrap(), None);
    for _ in 0..crate::library::PAST_GAMES + 5 {
        tab.wait(1);
        tab.send(GoOn::WithNudges(last_cell.clone()));
        tab.finish(true);
    }
    assert_eq!(
        tab.session.past_games().len(),
        crate::library::PAST_GAMES + 1
    );
    assert!(tab.session.library.has(Discardable::Game(unfinished)));
}

#[test]
fn the_board_of_help_survives_a_reload() {
    let (mut tab, (opened, doubtful)) = (visit(), half_done());
    let draft = HelpDraft(crate::library::EditorDraft {
        text: "12".to_owned(),
        transcript: Transcript::new(*opened.puzzle.givens(), opened.position.entries, doubtful),
        author: Author::Player,
        ..Default::default()
    });
    tab.follow("#/help/board");
    tab.send(KeepDraft(draft.clone()));
    tab.reload();
    assert_eq!(tab.addresses(), ["#/help", "#/help/board"]);
    assert_eq!(tab.session.draft::<HelpDraft>(), draft);
}

#[test]
fn coming_back_through_help_resumes_the_game_that_has_gone_on() {
    let (mut tab, (opened, wrong)) = (helped(), half_done());
    for cell in wrong.iter() {
        tab.press(cell, opened.puzzle.answer(cell));
    }
    let played = (tab.game().id(), tab.game().board());
    tab.send(GoOn::WithNudges(opened));
    assert_eq!((tab.game().id(), tab.game().board()), played);
}
