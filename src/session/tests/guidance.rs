use super::*;

#[test]
fn a_hint_that_comes_after_a_move_or_a_pause_costs_nothing() {
    let meanwhile: [fn(&mut Tab); 2] = [
        |tab| _ = tab.enter(true),
        |tab| tab.send(Playing::TogglePause),
    ];
    for act in meanwhile {
        let mut tab = visit();
        tab.send(Hinting::Ask(HintStyle::Full));
        act(&mut tab);
        tab.answer_all();
        assert_eq!((tab.game().attempt().hints, tab.session.route()), (0, None));
    }
}

#[test]
fn asking_twice_before_the_answer_buys_one_hint() {
    let mut tab = visit();
    tab.send(Hinting::Ask(HintStyle::Full));
    ask(&mut tab, HintStyle::Full);
    assert_eq!(
        (tab.game().attempt().hints, tab.addresses()),
        (1, &["#/hint".to_owned()][..])
    );
}

#[test]
fn back_closes_a_hint_and_forward_reopens_it_until_the_next_move() {
    let mut tab = visit();
    ask(&mut tab, HintStyle::Full);
    assert!(tab.go(-1) && tab.session.guide().is_none());
    assert!(tab.effects.contains(&Effect::Focus(Focus::BoardIfInGuide)));
    assert!(tab.go(1) && tab.session.guide().is_some());
    tab.enter(true);
    assert!(tab.go(1) && tab.session.guide().is_none());
    assert_eq!((tab.place, tab.game().attempt().hints), (0, 1));
}

#[test]
fn a_walkthrough_arrives_whole_and_outlives_a_reload() {
    let mut tab = visit();
    tab.finish(false);
    tab.send(Navigate::To(Route::Walkthrough));
    tab.reload();
    tab.answer_all();
    let blanks = 81 - tab.game().puzzle().givens().clue_count();
    assert_eq!(tab.session.guide().unwrap().pages.len(), blanks);
    tab.send(Paging::SkipSingles);
    assert_eq!(tab.session.guide().unwrap().index, blanks - 1);

    tab.send(Paging::Close);
    tab.announcement.clear();
    tab.send(Navigate::To(Route::Walkthrough));
    assert!(tab.effects.contains(&Effect::Focus(Focus::Guide)));
    assert!(
        tab.announcement
            .contains(&format!("page {blanks} of {blanks}"))
    );
}
