//! How the setting that keeps candidates filled reaches the game on screen.

use super::*;

fn has_candidates(tab: &Tab) -> bool {
    let game = tab.game();
    let has_answer = |cell| {
        game.cell_state(cell)
            .notes
            .contains(game.puzzle().answer(cell))
    };
    game.empty_cells().iter().all(has_answer)
}

#[test]
fn it_takes_effect_while_paused_and_is_no_move() {
    let mut tab = visit();
    tab.send(Playing::TogglePause);
    tab.send(Setting::Switch(Switch::KeepNotes, true));
    assert!(has_candidates(&tab) && !tab.game().can_undo());
    tab.reopen_after_kill();
    assert!(has_candidates(&tab));
    tab.send(Setting::Switch(Switch::KeepNotes, false));
    assert!(tab.game().position().is_empty());
}

#[test]
fn it_reaches_new_older_and_restarted_games() {
    let mut tab = visit();
    tab.enter(true);
    let older = tab.game().id();
    tab.follow(&link_to(Grade::Hard));
    tab.answer_all();
    tab.send(Setting::Switch(Switch::KeepNotes, true));
    tab.send(Archive::Open(older));
    assert!(tab.game().id() == older && has_candidates(&tab));
    tab.follow(&link_to(Grade::Medium));
    tab.answer_all();
    assert!(tab.game().id() != older && has_candidates(&tab));
    tab.finish(true);
    tab.send(Playing::Restart);
    assert!(!tab.game().is_over() && has_candidates(&tab));
}

#[test]
fn one_notice_about_the_saves_does_not_hide_another() {
    let mut store = MemoryStore::default();
    crate::library::Store::set(&mut store, "game:1", "{").unwrap();
    let mut tab = Tab::open(&store, "", 1);
    let loss = tab.notice();
    tab.send(Notify::Recovered);
    assert!(!loss.is_empty() && tab.notice().starts_with(&loss) && tab.notice().len() > loss.len());
}
