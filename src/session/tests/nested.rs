//! Hints, walkthroughs and ratings that take nested forcing chains.

use super::*;
use crate::engine::generate::examples::stored;
use crate::engine::logic::{Candidates, Technique, Tier};
use crate::session::screens::walkthrough::{Walking, Walkthrough};
use crate::teach::{Badge, Page};

const NESTED: Technique = Technique::NestedForcingChain;

/// A game whose next cell takes a nested chain.
fn stalled() -> Tab {
    let mut position = Candidates::new(&stored(NESTED)[0]);
    Tier::Extreme.finish(&mut position);
    let mut tab = visit();
    tab.follow(&format!("#p={}", position.grid()));
    tab.answer_all();
    tab
}

fn is_searching(tab: &Tab) -> bool {
    tab.session.guide().and_then(Guide::progress).is_some()
}

/// With the first slice answered and the second asked for.
fn searching() -> Tab {
    let mut tab = stalled();
    tab.send(Hinting::Ask(HintStyle::Full));
    assert!(tab.session.guide().is_none());
    tab.answer(0, true);
    assert!(is_searching(&tab));
    tab
}

fn page(tab: &Tab) -> Page {
    tab.session.guide().unwrap().page().unwrap().clone()
}

#[test]
fn a_long_search_shows_its_progress_and_costs_a_hint_only_when_it_ends() {
    let mut tab = searching();
    assert!(tab.announcement.contains("long search"));
    tab.announcement.clear();
    while is_searching(&tab) {
        tab.send(Hinting::Ask(HintStyle::Nudge));
        assert_eq!((tab.game().attempt().hints, tab.pending.len()), (0, 1));
        assert_eq!(tab.announcement, "");
        tab.answer(0, true);
    }
    let pages = &tab.session.guide().unwrap().pages;
    assert!(pages[1..].iter().all(|page| page.technique.is_some()));
    assert!(pages.iter().any(|page| page.technique == Some(NESTED)));
    assert_eq!(tab.game().attempt().hints, 1);
    assert_eq!(tab.addresses(), ["#/hint"]);
}

#[test]
fn whatever_ends_a_search_costs_nothing_and_asks_no_more() {
    let endings: [fn(&mut Tab); 7] = [
        |tab| tab.send(Paging::Close),
        |tab| tab.send(Press::Escape),
        |tab| assert!(tab.go(-1)),
        |tab| _ = tab.enter(true),
        |tab| tab.send(Playing::FillNotes),
        |tab| tab.send(Playing::TogglePause),
        |tab| tab.send(Playing::ShowSolution),
    ];
    for end in endings {
        let mut tab = searching();
        end(&mut tab);
        assert!(!is_searching(&tab));
        tab.answer(0, true);
        assert!(tab.pending.is_empty() && tab.session.guide().is_none());
        assert_eq!(tab.game().attempt().hints, 0);
    }
}

#[test]
fn another_game_drops_the_search() {
    let mut tab = searching();
    tab.follow(&link_to(Grade::Easy));
    tab.answer_all();
    assert!(tab.session.guide().is_none());
    assert_eq!(
        (tab.game().grade(), tab.game().attempt().hints),
        (Grade::Easy, 0)
    );
}

#[test]
fn a_search_that_is_cancelled_or_fails_can_be_asked_for_again() {
    let endings: [fn(&mut Tab); 2] = [|tab| tab.send(Paging::Close), |tab| tab.answer(0, false)];
    for end in endings {
        let mut tab = searching();
        end(&mut tab);
        assert!(tab.session.guide().is_none());
        tab.send(Hinting::Ask(HintStyle::Full));
        tab.answer_all();
        assert!(tab.session.guide().is_some() && !is_searching(&tab));
        assert_eq!(tab.game().attempt().hints, 1);
    }
}

#[test]
fn an_inner_case_opens_with_its_own_words_and_picture() {
    let mut tab = searching();
    tab.answer_all();
    while page(&tab).technique != Some(NESTED) {
        tab.send(Paging::Next);
    }
    let outer = page(&tab);
    let line = outer.lines.iter().position(|line| line.case.is_some());
    tab.send(Paging::OpenCase(0));
    assert_eq!(page(&tab), outer, "the first line is no case");

    tab.send(Paging::OpenCase(line.unwrap()));
    assert!(tab.announcement.starts_with("Case 1. Here row "));
    let marks = &tab.session.diagram().unwrap().marks;
    let (supposed, _) = *outer.diagram.as_ref().unwrap().marks.badges.last().unwrap();
    assert_eq!(marks.badge_of(supposed), Some(Badge::CellState));
    tab.send(Paging::Outward);
    assert_eq!(page(&tab), outer);

    tab.send(Paging::OpenCase(line.unwrap()));
    assert_eq!(tab.addresses(), ["#/hint", "#/case"]);
    assert!(tab.go(-1) && page(&tab) == outer);

    tab.send(Paging::OpenCase(line.unwrap()));
    tab.send(Paging::Next);
    tab.send(Paging::Previous);
    assert_eq!(page(&tab), outer);
}

#[test]
fn a_walkthrough_arrives_whole_although_its_worker_is_replaced() {
    let mut tab = stalled();
    tab.send(Playing::ShowSolution);
    let puzzle = *tab.game().puzzle();
    tab.open_model(Route::Walkthrough(None), |cx| Walkthrough::new(puzzle, cx));
    tab.answer(0, true);
    assert!(tab.model::<Walkthrough>().has_pages_to_come());
    tab.replace_workers();
    tab.answer_all();
    tab.tell_all([
        Walking::GoTo(usize::MAX),
        Walking::Turn(-3),
        Walking::SkipSingles,
    ]);
    let guide = tab.model::<Walkthrough>().guide();
    assert!(guide.is_at_end());
    let techniques = guide.pages.iter().map(|page| page.technique.unwrap());
    let steps = tab.game().puzzle().steps();
    assert!(techniques.eq(steps.iter().map(|step| step.technique())));
}

#[test]
fn the_rating_is_worked_out_only_while_it_shows() {
    let rating = |tab: &Tab| english(tab.session.rating().unwrap());
    let mut tab = stalled();
    tab.send(Navigate::from(Screen::Menu));
    assert!(tab.pending.is_empty() && tab.session.is_rating_hidden());
    tab.send(ShowRating);
    tab.answer(0, true);
    tab.send(Navigate::CloseDialog);
    tab.answer(0, true);
    assert!(tab.pending.is_empty() && rating(&tab).contains('…'));

    tab.send(Navigate::from(Screen::Menu));
    tab.answer_all();
    assert!(rating(&tab).starts_with("Hardest step: Nested Forcing Chain"));
}
