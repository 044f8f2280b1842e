use super::*;
use crate::engine::grid::Puzzle;
use crate::teach::tutorial::{self, Task};

fn begun() -> (Tab, Game) {
    let mut tab = visit();
    tab.enter(true);
    tab.switch_on(Switch::DigitFirst);
    let own = tab.game().clone();
    assert_eq!(tab.session.prompt(), Some(Prompt::Tutorial));
    tab.send(Navigate::To(Route::Tutorial));
    (tab, own)
}

#[test]
fn its_puzzle_has_one_solution() {
    let puzzle = tutorial::puzzle().unwrap();
    assert_eq!(Puzzle::new(*puzzle.givens()), Ok(puzzle));
}

#[test]
fn its_address_can_be_typed_while_a_dialog_is_open() {
    let mut tab = visit();
    let addresses = ["#/settings", "#/tutorial"].map(str::to_owned);
    tab.send(Navigate::Arrived(addresses.into()));
    assert!(tab.session.tutorial().is_some() && tab.session.screen().is_none());
}

#[test]
fn five_tasks_lead_back_to_the_game_which_has_not_changed() {
    let (mut tab, own) = begun();
    assert!(
        tab.announcement
            .ends_with("Missing 7. The empty cell is row 2 column 6.")
    );
    for task in [Task::Row, Task::Column, Task::Block, Task::Scan] {
        tab.wait(10);
        tab.press(task.cell(), task.answer(tab.game()));
        assert!(tab.line().starts_with("Right"), "{task:?}");
    }
    let (cell, digits) = (Task::Note.cell(), Task::Note.digits(tab.game()));
    tab.press(cell, digits.first().unwrap());
    assert!(tab.line().starts_with("Press Notes") && tab.game().digit(cell).is_none());
    tab.send(Press::ToggleNotes);
    digits.iter().for_each(|digit| tab.press(cell, digit));
    assert!(tab.session.is_tutorial_done() && digits.len() == 2);
    tab.send(Navigate::Back);
    assert_eq!(
        (tab.game().id(), tab.game().attempt(), tab.game().board()),
        (own.id(), own.attempt(), own.board())
    );
    assert_eq!(
        (
            tab.store().open().latest_games().collect::<Vec<_>>().len(),
            tab.session.prompt()
        ),
        (1, None)
    );
    tab.reload();
    assert_eq!(tab.session.prompt(), None);
}

#[test]
fn wrong_keys_cost_nothing_and_say_why() {
    let (mut tab, _) = begun();
    for digit in 1..=4 {
        tab.press(Task::Row.cell(), Digit::new(digit).unwrap());
        assert_eq!(
            tab.line(),
            format!("{digit} is wrong there. This row already has a {digit}.")
        );
    }
    tab.press(Task::Block.cell(), Task::Block.answer(tab.game()));
    tab.send(Hinting::Ask(HintStyle::Full));
    assert!(tab.line().ends_with("row 2 column 6.") && tab.pending.is_empty());
    assert_eq!(tab.session.phase(), Phase::Playing);
}

#[test]
fn every_way_out_returns_to_the_game_and_a_reload_starts_it_again() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| assert!(tab.go(-1)),
        |tab| tab.send(Press::Escape),
        |tab| tab.send(Navigate::from(Screen::Keys)),
        |tab| tab.send(Playing::AskToRestart),
    ];
    for leave in ways {
        let (mut tab, own) = begun();
        tab.reload();
        assert!(tab.session.tutorial().is_some());
        leave(&mut tab);
        assert!(
            tab.session.tutorial().is_none() && !tab.addresses().contains(&"#/tutorial".to_owned())
        );
        assert_eq!(tab.game().position(), own.position());
        assert!(tab.session.offers_tutorial() && tab.store().open().is_unused());
    }
}

#[test]
fn its_address_works_on_a_first_visit_and_the_offer_goes_once_the_player_is_under_way() {
    let mut tab = Tab::open(&MemoryStore::default(), "#/tutorial", 1);
    tab.answer_all();
    assert!(tab.session.tutorial().is_some());
    let mut tab = visit();
    (0..5).for_each(|_| _ = tab.enter(true));
    assert_eq!(tab.session.prompt(), None);
}
