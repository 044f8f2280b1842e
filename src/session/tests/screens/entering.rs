use super::*;
use crate::engine::grid::{Clues, DigitSet, Grid, Kind, Position};
use crate::engine::notation::{Credits, link};
use crate::library::Store;
use crate::session::screens::Open;
use crate::session::screens::enter::check::Telling;
use crate::session::screens::enter::editor::Editing;
use crate::session::screens::enter::text_box::Brought;
use crate::session::screens::enter::{Enter, Entering};

const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn open(tab: &mut Tab, route: Route) {
    tab.open_model(route, Enter::new);
    tab.answer_all();
}

fn opened_at(route: Route) -> Tab {
    let mut tab = visit();
    open(&mut tab, route);
    tab
}

fn paste(tab: &mut Tab, text: &str) {
    tab.tell_all([Entering::Bring(Brought::Text(text.to_owned()))]);
}

fn type_in(tab: &mut Tab, cells: &str) {
    let key = |cell| Digit::from_char(cell).map_or(Editing::Blank, Editing::Digit);
    tab.tell_all(cells.chars().map(key).map(Entering::Edit));
}

fn board(tab: &Tab) -> Grid {
    *tab.model::<Enter>().editor().transcript().givens()
}

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn typing_goes_on_where_it_stopped_after_a_reload() {
    let mut tab = opened_at(Route::Editor);
    type_in(&mut tab, &GIVENS[..39]);
    tab.reload();
    open(&mut tab, Route::Editor);
    type_in(&mut tab, &GIVENS[39..]);
    tab.tell(Entering::Play);
    assert_eq!(*tab.game().puzzle().givens(), grid(GIVENS));
    open(&mut tab, Route::Editor);
    assert_eq!(board(&tab), Grid::EMPTY);
}

#[test]
fn a_link_keeps_its_moves_and_the_typed_draft_comes_back() {
    let mut tab = opened_at(Route::Editor);
    type_in(&mut tab, "12.4");
    let noted = |cell| {
        if cell == Cell::at(0, 3) {
            DigitSet::only(Digit::from_index(5))
        } else {
            DigitSet::EMPTY
        }
    };
    let position = Position::new(grid("..4"), noted);
    paste(
        &mut tab,
        &format!(
            "https://example.org/#p={}",
            link::write(&Clues::classic(grid(GIVENS)), &position)
        ),
    );
    assert_eq!(board(&tab), grid(GIVENS));

    tab.reload();
    open(&mut tab, Route::Editor);
    tab.tell(Entering::Play);
    assert_eq!(tab.game().position(), position);
    open(&mut tab, Route::Editor);
    assert_eq!(board(&tab), grid("12.4"));
}

#[test]
fn play_waits_for_the_verdict_on_the_board_as_it_is() {
    let mut tab = opened_at(Route::Editor);
    type_in(&mut tab, GIVENS);
    tab.tell(Entering::Edit(Editing::Digit(Digit::from_index(6))));
    tab.tell(Entering::Play);
    assert_eq!(tab.session.route(), Some(Route::Editor));
}

#[test]
fn added_clues_make_a_puzzle_and_can_be_undone() {
    let mut tab = opened_at(Route::Editor);
    type_in(&mut tab, &GIVENS[..60]);
    tab.tell_all([Entering::AddClues]);
    assert!(tab.model::<Enter>().check().puzzle().is_some());
    let added = |tab: &Tab| tab.model::<Enter>().editor().added();
    assert_eq!(
        added(&tab),
        board(&tab).filled() - grid(&GIVENS[..60]).filled()
    );
    tab.tell(Entering::Edit(Editing::Undo));
    assert_eq!((board(&tab), added(&tab).len()), (grid(&GIVENS[..60]), 0));
}

#[test]
fn a_setter_is_told_of_solutions_and_redundant_clues_and_keeps_the_board_and_its_title() {
    let mut tab = opened_at(Route::Editor);
    let verdict = |tab: &Tab| english(&tab.model::<Enter>().verdict());
    let credits = Credits {
        title: "Heart".to_owned(),
        author: "A. Setter".to_owned(),
    };
    tab.tell_all([Entering::Setting(true)]);
    type_in(&mut tab, &GIVENS[..20]);
    assert_eq!(
        verdict(&tab),
        "Solutions: more than 1000. They differ in the cells with a dot."
    );
    assert!(tab.model::<Enter>().check().needs_clues());
    type_in(&mut tab, &GIVENS[20..70]);
    let count = crate::engine::solve::count_solutions(&board(&tab), 1000);
    assert!(count > 1 && verdict(&tab).starts_with(&format!("Solutions: {count}. ")));
    type_in(&mut tab, &GIVENS[70..]);
    assert!(
        verdict(&tab).starts_with("One solution.") && verdict(&tab).contains("Redundant clues")
    );
    tab.tell_all([Entering::Play]);
    let id = tab.game().id();
    open(&mut tab, Route::Editor);
    tab.tell_all([Entering::Credits(credits)]);
    tab.reload();
    open(&mut tab, Route::Editor);
    tab.tell_all([Entering::Play]);
    assert_eq!(
        (tab.game().id(), tab.game().title.as_str()),
        (id, "Heart · A. Setter")
    );
    assert_eq!(
        link::read(&tab.game().fragment()[3..]).unwrap().title,
        "Heart · A. Setter"
    );
}

#[test]
fn a_puzzle_that_comes_with_a_full_grid_goes_on_the_board() {
    let mut tab = opened_at(Route::Screen(Screen::Enter));
    let answer = *Order::new(Grade::Easy).generate(1).unwrap().solution();
    paste(&mut tab, &format!("{GIVENS}\n{answer}"));
    assert_eq!(board(&tab), grid(GIVENS));
    assert!(english(&tab.model::<Enter>().verdict()).contains("1 full grid was left out."));
    assert!(tab.session.collections().is_empty());
}

#[test]
fn a_file_that_is_too_large_is_refused_unread() {
    let mut tab = opened_at(Route::Screen(Screen::Enter));
    tab.tell(Entering::Bring(Brought::Bulky {
        name: None,
        bytes: u64::MAX,
    }));
    assert!(tab.pending.is_empty() && tab.model::<Enter>().refusal().is_some());
}

#[test]
fn a_late_answer_about_a_replaced_text_is_ignored_and_that_text_can_come_back() {
    let mut tab = opened_at(Route::Screen(Screen::Enter));
    let two = [GIVENS; 2].join("\n");
    tab.tell(Entering::Bring(Brought::Text(two.clone())));
    tab.tell(Entering::Bring(Brought::Text(GIVENS.to_owned())));
    tab.answer(1, true);
    tab.answer_all();
    assert_eq!(tab.addresses(), ["#/enter", "#/enter/board"]);
    assert_eq!(tab.model::<Enter>().text_box().text(), two);
}

#[test]
fn a_players_digits_are_judged_only_when_that_is_asked_for() {
    let mut tab = opened_at(Route::Screen(Screen::Enter));
    paste(&mut tab, &format!(":0000:x:53+4+2{}:::", &GIVENS[4..]));
    let told = |tab: &Tab| {
        (
            english(&tab.model::<Enter>().verdict()),
            tab.model::<Enter>().check().faults().1.len(),
        )
    };
    assert!(matches!(told(&tab), (text, 0) if text.starts_with("One solution. Easy")));
    tab.tell(Entering::Tell(Telling::WrongDigits));
    assert!(matches!(told(&tab), (text, 1) if text.starts_with("One of your digits is wrong")));
}

#[test]
fn both_drafts_of_format_1_open_in_the_one_editor() {
    let mut store = MemoryStore::default();
    let drafts = [
        (
            "draft:import",
            format!(r#"{{"text":"one","typed":"{}"}}"#, grid("12")),
        ),
        (
            "draft:help",
            format!(
                r#"{{"text":"two","givens":"{GIVENS}","entries":"{}"}}"#,
                grid("..1")
            ),
        ),
    ];
    for (key, data) in drafts {
        store
            .set(key, &format!(r#"{{"version":1,"data":{data}}}"#))
            .unwrap();
    }
    let mut tab = Tab::open(&store, "", 1);
    for _ in 0..2 {
        open(&mut tab, Route::Editor);
        let enter = tab.model::<Enter>();
        assert_eq!(
            (enter.text_box().text(), enter.check().faults().1.len()),
            ("one\ntwo", 1)
        );
    }
    tab.tell(Entering::Edit(Editing::Undo));
    assert_eq!(board(&tab), grid("12"));
    assert_eq!(tab.model::<Enter>().check().telling(), Telling::Nothing);

    // The board that Undo took away is not lost.
    let mut tab = tab.beside();
    open(&mut tab, Route::Editor);
    assert!(tab.model::<Enter>().editor().remark().is_some());
    tab.tell(Entering::Edit(Editing::Undo));
    let transcript = tab.model::<Enter>().editor().transcript();
    assert_eq!(*transcript.givens(), grid(GIVENS));
    assert_eq!(*transcript.entries(), grid("..1"));
}

#[test]
fn a_step_with_nothing_to_show_does_not_trap_back() {
    let mut tab = visit();
    tab.send(Navigate::To(Route::Corners));
    tab.send(Open(0, Box::new(|cx| Box::new(Enter::new(cx)))));
    assert_eq!(tab.addresses(), ["#/enter"]);
}

#[test]
fn two_tabs_share_the_draft_and_neither_writes_over_the_other() {
    let mut tab = opened_at(Route::Editor);
    let mut other = tab.beside();
    open(&mut other, Route::Screen(Screen::Enter));
    type_in(&mut tab, "12.4");
    other.send(Outside::Stored("draft:enter".to_owned()));
    other.tell(Entering::Type("x".to_owned()));
    open(&mut tab, Route::Editor);
    assert_eq!(
        (board(&tab), tab.model::<Enter>().text_box().text()),
        (grid("12.4"), "x")
    );
}

#[test]
fn typing_calls_off_a_text_that_is_still_being_read() {
    let mut tab = opened_at(Route::Screen(Screen::Enter));
    tab.tell(Entering::Bring(Brought::Text(GIVENS.to_owned())));
    tab.tell(Entering::TypeNew(Kind::Classic));
    type_in(&mut tab, "12");
    assert_eq!(board(&tab), grid("12"));
}
