//! Two tabs on one game.

use super::*;

fn hear(tab: &mut Tab) {
    tab.send(Outside::Stored(format!("game:{}", tab.game().id())));
}

#[test]
fn the_tab_that_saved_last_plays_and_the_other_takes_over_from_there() {
    let mut here = visit();
    let mut there = here.beside();
    there.enter(true);
    hear(&mut here);
    here.wait(7);
    assert_eq!(
        (here.session.phase(), here.game()),
        (Phase::Elsewhere, there.game())
    );

    // This move goes unheard.
    there.enter(true);
    here.send(Playing::TogglePause);
    hear(&mut there);
    assert_eq!(
        [here.session.phase(), there.session.phase()],
        [Phase::Playing, Phase::Elsewhere]
    );
    assert_eq!(
        here.game().empty_cells().len() + 2,
        81 - here.game().puzzle().givens().clue_count()
    );
}

#[test]
fn late_news_does_not_cover_the_tab_that_has_saved_since() {
    let mut here = visit();
    let _there = here.beside();
    here.enter(true);
    here.send(Playing::TogglePause);
    hear(&mut here);
    assert_eq!(here.session.phase(), Phase::Playing);
}

#[test]
fn a_tab_that_slept_does_not_drop_a_game_that_was_played_meanwhile() {
    let mut here = visit();
    let mut there = here.beside();
    there.enter(true);
    here.send(Making::NewGame);
    here.answer_all();
    assert_eq!(
        here.session.unfinished_games(usize::MAX),
        std::slice::from_ref(there.game())
    );
}

/// A tab with three moves that only it knows of, and a second tab that has opened since storage had room again.
fn with_held_moves(meanwhile: fn(&mut Tab)) -> (Tab, Tab, Game) {
    let mut here = visit();
    here.store().fault.replace(Some(StoreError::Full));
    (0..3).for_each(|_| _ = here.enter(true));
    let held = here.game().clone();
    meanwhile(&mut here);
    here.store().fault.replace(None);
    let there = here.beside();
    (here, there, held)
}

#[test]
fn held_moves_outlive_a_tab_that_has_saved_more_often() {
    let (mut here, mut there, held) = with_held_moves(|_| ());
    there.wait(60);
    hear(&mut here);
    hear(&mut there);
    assert_eq!(
        [here.session.phase(), there.session.phase()],
        [Phase::Playing, Phase::Elsewhere]
    );
    assert_eq!(
        [here.game().board(), there.game().board()],
        [held.board(); 2]
    );
    assert_eq!(
        here.store().open().latest_games().collect::<Vec<_>>().len(),
        1
    );
}

#[test]
fn tabs_that_went_different_ways_each_play_on_whether_or_not_they_hear() {
    for first_message in [hear, |tab: &mut Tab| tab.send(Playing::Redo)] {
        let (mut here, mut there, held) = with_held_moves(|_| ());
        there.enter(false);
        let theirs = there.game().board();
        first_message(&mut here);
        hear(&mut there);
        assert_eq!(
            [here.session.phase(), there.session.phase()],
            [Phase::Playing; 2]
        );
        assert!(here.notice().contains("Both versions are kept"));
        here.reload();
        assert_eq!(here.game().board(), held.board());
        assert_eq!(here.session.unfinished_games(1)[0].board(), theirs);
    }
}

#[test]
fn held_moves_outlive_another_tab_after_their_game_has_left_the_screen() {
    let (mut here, mut there, held) = with_held_moves(|tab| {
        tab.send(Making::NewGame);
        tab.answer_all();
    });
    there.enter(false);
    here.wait(6);
    let stored = here.store().open().latest_games().collect::<Vec<_>>();
    for board in [held.board(), there.game().board()] {
        assert!(stored.iter().any(|game| game.board() == board));
    }
}
