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
        here.session.unfinished_games(),
        std::slice::from_ref(there.game())
    );
}
