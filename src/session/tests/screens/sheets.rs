use super::*;
use crate::library::{PuzzleSet, SheetOptions};
use crate::session::screens::sheets::{Printing, Sheets};

fn open(tab: &mut Tab, route: Route) {
    tab.open_model(route, |cx| Sheets::new(2, cx));
}

fn making(count: &str) -> Tab {
    let mut tab = visit();
    open(&mut tab, Route::Screen(Screen::Sheets));
    tab.tell(Printing::Count(count.to_owned()));
    tab.tell(Printing::Make);
    tab
}

fn set(tab: &Tab) -> &PuzzleSet {
    tab.model::<Sheets>().open_set().unwrap()
}

#[test]
fn a_set_goes_on_after_a_reload_and_keeps_what_was_made() {
    let mut tab = making("8");
    assert_eq!(tab.pending.len(), 2);
    while set(&tab).made_count() < 3 {
        tab.answer(0, true);
    }
    let made: Vec<_> = set(&tab)
        .members
        .iter()
        .filter_map(|member| member.made)
        .collect();
    tab.reopen_after_kill();
    open(&mut tab, Route::OpenSet);
    tab.answer_all();
    assert!(set(&tab).is_whole() && tab.session.sets() == [set(&tab).clone()]);
    assert!(made.iter().all(|&made| {
        set(&tab)
            .members
            .iter()
            .any(|member| member.made == Some(made))
    }));
}

#[test]
fn a_set_that_is_left_before_its_first_puzzle_is_not_kept() {
    let mut tab = making("8");
    tab.tell_all([Printing::BackToForm]);
    assert!(tab.session.cx.library.sets().is_empty());
    open(&mut tab, Route::OpenSet);
    assert_eq!(tab.addresses(), ["#/sheets"]);
}

#[test]
fn a_wrong_form_or_a_failed_worker_is_told_on_the_form() {
    let mut failed = making("1");
    failed.answer(0, false);
    for (tab, reason) in [
        (making("201"), "200"),
        (making(""), "200"),
        (failed, "Easy"),
    ] {
        assert!(english(tab.model::<Sheets>().failure().unwrap()).contains(reason));
        assert_eq!(tab.addresses(), ["#/sheets"]);
    }
}

#[test]
fn the_next_set_starts_with_the_layout_of_the_last() {
    let mut tab = making("1");
    tab.answer_all();
    let per_page = crate::library::PerPage::Two;
    let options = SheetOptions {
        per_page,
        ..SheetOptions::default()
    };
    tab.tell_all([
        Printing::Options(options),
        Printing::BackToForm,
        Printing::Make,
    ]);
    assert!(
        tab.session
            .sets()
            .iter()
            .map(|set| set.options.per_page)
            .eq([per_page; 2])
    );
}
