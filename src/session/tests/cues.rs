use super::*;

fn screen_effect(tab: &Tab) -> Option<bool> {
    tab.effects.iter().find_map(|effect| match effect {
        Effect::StayAwake(is_held) => Some(*is_held),
        _ => None,
    })
}

fn cues(tab: &Tab) -> Vec<Effect> {
    let is_cue = |effect: &&Effect| matches!(effect, Effect::Sound(_) | Effect::Vibrate(_));
    tab.effects.iter().filter(is_cue).cloned().collect()
}

#[test]
fn the_screen_stays_awake_only_while_the_clock_runs_and_someone_plays() {
    let mut tab = visit();
    for is_held in [false, true] {
        tab.send(Playing::TogglePause);
        assert_eq!(screen_effect(&tab), Some(is_held));
    }
    tab.wait(300);
    assert_eq!(screen_effect(&tab), Some(false));
    tab.send(Press::NextEmptyCell);
    assert_eq!(screen_effect(&tab), Some(true));
    for stays_awake in [false, true] {
        tab.send(Setting::Switch(Switch::StayAwake, stays_awake));
        assert_eq!(screen_effect(&tab), Some(stays_awake));
    }
    tab.finish(true);
    assert_eq!(screen_effect(&tab), Some(false));
}

#[test]
fn cues_are_off_until_chosen_and_keep_a_hidden_error_hidden() {
    let mut tab = visit();
    tab.enter(false);
    assert_eq!(cues(&tab), []);
    tab.switch_on(Switch::Sounds);
    tab.switch_on(Switch::Vibration);
    tab.enter(false);
    assert_eq!(
        cues(&tab),
        [Effect::Sound(Cue::Mistake), Effect::Vibrate(Cue::Mistake)]
    );
    tab.switch_on(Switch::HideErrors);
    tab.switch_on(Switch::Relaxed);
    tab.send(RelaxGame);
    tab.enter(false);
    assert!(matches!(
        cues(&tab)[0],
        Effect::Sound(Cue::Digit | Cue::Unit)
    ));
}

#[test]
fn the_last_cells_are_finished_once_each_has_one_digit_left_and_none_is_wrong() {
    let mut tab = visit();
    tab.switch_on(Switch::AutoFinish);
    tab.switch_on(Switch::Sounds);
    let (blanks, mut moves) = (tab.game().empty_cells().len(), 0);
    while tab.session.phase() == Phase::Playing {
        assert!(
            tab.game()
                .candidates()
                .iter()
                .any(|digits| digits.len() > 1)
        );
        tab.enter(true);
        moves += 1;
    }
    assert!(moves < blanks - 1 && tab.game().no_record().is_none());
    assert_eq!(cues(&tab), [Effect::Sound(Cue::Win)]);

    tab.send(Playing::Restart);
    tab.enter(false);
    for left in (0..blanks - 1).rev() {
        tab.enter(true);
        assert_eq!(tab.game().empty_cells().len(), left);
    }
}

#[test]
fn under_the_house_rules_a_stray_key_leaves_a_right_digit_and_costs_nothing() {
    let mut tab = visit();
    let cell = tab.enter(true);
    let stray = Digit::all()
        .find(|&digit| Some(digit) != tab.game().digit(cell))
        .unwrap();
    tab.press(cell, stray);
    assert!(tab.game().is_correct(cell) && tab.game().attempt().mistakes == 0);
    assert!(tab.line().contains("Erase removes it"));
    tab.send(Press::Erase);
    assert_eq!(tab.game().digit(cell), None);
    tab.send(Playing::Undo);
    tab.switch_on(Switch::Relaxed);
    tab.send(RelaxGame);
    tab.press(cell, stray);
    assert_eq!(tab.game().digit(cell), Some(stray));
}
