use super::*;
use crate::engine::grid::{DigitSet, Grid, Position};
use crate::engine::notation::link;
use crate::jobs::Verdict;
use crate::session::screens::editor::Editing;
use crate::session::screens::import::{Import, Importing};
use crate::session::screens::listing::{Listing, Showing};
use crate::session::screens::text_box::Brought;

const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn open(tab: &mut Tab, route: Route) {
    tab.open_model(route, |cx| Import::new(None, cx));
    tab.answer_all();
}

fn opened_at(route: Route) -> Tab {
    let mut tab = visit();
    open(&mut tab, route);
    tab
}

fn paste(tab: &mut Tab, text: &str) {
    tab.tell_all([Importing::Bring(Brought::Text(text.to_owned()))]);
}

fn type_in(tab: &mut Tab, cells: &str) {
    let key = |cell| Digit::from_char(cell).map_or(Editing::Blank, Editing::Digit);
    tab.tell_all(cells.chars().map(key).map(Importing::Edit));
}

fn board(tab: &Tab) -> Grid {
    *tab.model::<Import>().editor().transcript().givens()
}

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn listing(tab: &Tab) -> &Listing {
    tab.model::<Import>().listing().unwrap()
}

#[test]
fn typing_goes_on_where_it_stopped_after_a_reload() {
    let mut tab = opened_at(Route::Typing);
    type_in(&mut tab, &GIVENS[..39]);
    tab.reload();
    open(&mut tab, Route::Typing);
    type_in(&mut tab, &GIVENS[39..]);
    tab.tell(Importing::Play);
    assert_eq!(*tab.game().puzzle().givens(), grid(GIVENS));
    open(&mut tab, Route::Typing);
    assert_eq!(board(&tab), Grid::EMPTY);
}

#[test]
fn edit_keeps_a_links_moves_and_gives_the_typed_draft_back() {
    let mut tab = opened_at(Route::Typing);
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
            link::write(&grid(GIVENS), &position)
        ),
    );
    tab.tell_all([Importing::OpenOnBoard]);
    assert_eq!(board(&tab), grid(GIVENS));

    let mut beside = tab.beside();
    open(&mut beside, Route::Typing);
    beside.tell(Importing::Edit(Editing::Undo));
    assert_eq!(board(&beside), grid("12.4"));

    tab.tell(Importing::Play);
    assert_eq!(tab.game().position(), position);
    open(&mut tab, Route::Typing);
    assert_eq!(board(&tab), grid("12.4"));
}

#[test]
fn play_waits_for_the_verdict_on_the_board_as_it_is() {
    let mut tab = opened_at(Route::Typing);
    type_in(&mut tab, GIVENS);
    tab.tell(Importing::Edit(Editing::Digit(Digit::from_index(6))));
    tab.tell(Importing::Play);
    assert_eq!(tab.session.route(), Some(Route::Typing));
}

#[test]
fn added_clues_make_a_puzzle_and_can_be_undone() {
    let mut tab = opened_at(Route::Typing);
    type_in(&mut tab, &GIVENS[..60]);
    tab.tell_all([Importing::AddClues]);
    assert!(matches!(
        tab.model::<Import>().judgement().unwrap().verdict,
        Verdict::Playable(_)
    ));
    tab.tell(Importing::Edit(Editing::Undo));
    assert_eq!(board(&tab), grid(&GIVENS[..60]));
}

#[test]
fn a_file_is_listed_a_page_at_a_time_and_printed_without_its_flawed_lines() {
    let mut tab = opened_at(Route::Screen(Screen::Import));
    tab.file = format!("{GIVENS}\n").repeat(24) + &GIVENS[1..];
    let (name, bytes) = (Some("a.txt".to_owned()), tab.file.len() as u64);
    tab.tell_all([Importing::Bring(Brought::Bulky { name, bytes })]);
    assert_eq!(
        (listing(&tab).shown(), listing(&tab).previews().len()),
        (0..10, 10)
    );
    tab.tell_all([1, 1, 1].map(Importing::Turn));
    assert_eq!(
        (listing(&tab).shown(), listing(&tab).previews().len()),
        (20..25, 5)
    );
    tab.tell(Importing::From("3".to_owned()));
    tab.send(Navigate::To(Route::EntriesInPrint));
    assert_eq!(listing(&tab).graded().err(), Some(0));
    tab.answer_all();
    assert!(
        listing(&tab)
            .graded()
            .unwrap()
            .iter()
            .map(|puzzle| puzzle.number)
            .eq(3..=24)
    );
}

#[test]
fn a_file_that_is_too_large_is_refused_unread() {
    let mut tab = opened_at(Route::Screen(Screen::Import));
    tab.tell(Importing::Bring(Brought::Bulky {
        name: None,
        bytes: u64::MAX,
    }));
    assert!(tab.pending.is_empty() && tab.model::<Import>().failure().is_some());
}

#[test]
fn a_late_answer_about_a_replaced_text_is_ignored_and_that_text_can_come_back() {
    let mut tab = opened_at(Route::Screen(Screen::Import));
    let two = [GIVENS; 2].join("\n");
    tab.tell(Importing::Type(two.clone()));
    tab.tell(Importing::Bring(Brought::Text(GIVENS.to_owned())));
    tab.answer(1, true);
    tab.answer_all();
    assert_eq!(listing(&tab).showing(), Showing::Entry);
    tab.tell_all([Importing::BringBackText]);
    assert_eq!(
        (
            listing(&tab).showing(),
            tab.model::<Import>().text_box().text()
        ),
        (Showing::List, &two[..])
    );
}

#[test]
fn the_address_of_an_entry_that_has_gone_leads_to_the_first_step() {
    assert_eq!(opened_at(Route::Entry(3)).addresses(), ["#/import"]);
}
