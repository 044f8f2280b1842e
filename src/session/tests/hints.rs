//! Hints that go on from the player's own notes.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generate::Random;
use crate::engine::grid::{Grid, Unit};
use crate::engine::logic::{Candidates, Technique, Tier};
use crate::game::Conclusion;
use crate::teach::Page;

fn playing(givens: &Grid) -> Tab {
    let mut tab = Tab::open(&MemoryStore::default(), &format!("#p={givens}"), 1);
    tab.answer_all();
    tab
}

fn expert(level: Level, seed: u64) -> Grid {
    *Order::new(Grade::Expert)
        .level(Some(level))
        .generate(seed)
        .unwrap()
        .givens()
}

/// An Expert whose singles have run out, so that its next cell takes several steps.
fn stalled() -> Tab {
    let mut position = Candidates::new(&expert(Level::Three, 2));
    Tier::Subsets.finish(&mut position);
    playing(position.grid())
}

/// Turns to its last page.
fn nudge(tab: &mut Tab) -> Page {
    ask(tab, HintStyle::Nudge);
    while tab.session.guide().is_some() && tab.session.offer().is_none() {
        tab.send(Paging::Next);
    }
    tab.session.guide().unwrap().page().unwrap().clone()
}

fn removals(page: &Page) -> Vec<Candidate> {
    match page.conclusion.clone() {
        Some(Conclusion::Remove(gone)) => gone,
        other => panic!("{other:?}"),
    }
}

#[test]
fn nudge_and_apply_alone_finish_two_hundred_experts_with_no_step_repeated_or_unsound() {
    let (mut strikes, mut removing_steps) = (0, 0);
    for seed in 0..200 {
        let mut random = Random::seed_from_u64(seed);
        let mut tab = playing(&expert(Level::ALL[1 + seed as usize % 2], seed));
        let blanks = tab.game().empty_cells().len();
        tab.switch_on(Switch::Relaxed);
        let has_lists = seed % 4 != 0;
        match seed % 4 {
            0 => {}
            1 => tab.switch_on(Switch::KeepNotes),
            _ => tab.send(Playing::FillNotes),
        }
        let mut seen = Vec::new();
        while tab.session.phase() == Phase::Playing {
            let open = false_candidates(tab.game());
            if let Some(&candidate) = open
                .choose(&mut random)
                .filter(|_| has_lists && random.random_ratio(1, 4))
            {
                tab.toggle_note(candidate);
                strikes += 1;
                continue;
            }
            let page = nudge(&mut tab);
            assert!(
                page.technique.unwrap().tier() <= Tier::Expert,
                "seed {seed}"
            );
            match page.conclusion.clone().unwrap() {
                Conclusion::Place((cell, digit)) => {
                    assert_eq!(tab.game().puzzle().answer(cell), digit)
                }
                _ => {
                    assert!(
                        removals(&page).iter().all(|gone| open.contains(gone)),
                        "seed {seed}"
                    );
                    removing_steps += 1;
                }
            }
            assert!(!seen.contains(&page.conclusion), "seed {seed}");
            seen.push(page.conclusion);
            tab.send(Hinting::Accept);
        }
        assert_eq!(
            (
                tab.game().attempt().hints as usize,
                tab.game().attempt().mistakes
            ),
            (blanks, 0)
        );
    }
    assert!(
        strikes > 1000 && removing_steps > 500,
        "{strikes} {removing_steps}"
    );
}

#[test]
fn one_hint_pays_for_every_step_to_the_square_and_each_is_one_undo() {
    let mut tab = stalled();
    let (board, mut steps) = (tab.game().board(), 0);
    while tab.game().board() == board {
        let before = tab.game().position();
        nudge(&mut tab);
        tab.send(Hinting::Accept);
        let after = tab.game().position();
        tab.send(Playing::Undo);
        assert_eq!(tab.game().position(), before);
        tab.send(Playing::Redo);
        assert_eq!(tab.game().position(), after);
        steps += 1;
    }
    assert_eq!(tab.game().attempt().hints, 1);
    assert!(steps > 1);
    nudge(&mut tab);
    assert_eq!(tab.game().attempt().hints, 2);
}

#[test]
fn a_hint_leaves_out_the_steps_that_the_player_has_made() {
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    ask(&mut tab, HintStyle::Full);
    let pages = tab.session.guide().unwrap().pages.clone();
    tab.send(Playing::Undo);
    removals(&pages[1])
        .into_iter()
        .for_each(|gone| tab.toggle_note(gone));
    ask(&mut tab, HintStyle::Full);
    let later = &tab.session.guide().unwrap().pages;
    assert!(
        later
            .iter()
            .all(|page| page.conclusion != pages[1].conclusion)
    );
}

#[test]
fn a_paid_nudge_stays_through_its_own_strikes_and_a_pause_and_reopens_free() {
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    let page = nudge(&mut tab);
    tab.send(Playing::TogglePause);
    assert!(tab.session.guide().is_none() && tab.session.diagram().is_none());
    tab.send(Playing::TogglePause);
    tab.send(Paging::Close);
    assert_eq!(tab.session.prompt(), Some(Prompt::ReopenHint));
    tab.send(Hinting::Ask(HintStyle::Nudge));
    assert_eq!(tab.session.guide().unwrap().page(), Some(&page));
    tab.reload();
    assert_eq!(nudge(&mut tab), page);
    removals(&page)
        .into_iter()
        .for_each(|gone| tab.toggle_note(gone));
    assert_eq!(tab.session.guide().unwrap().page(), Some(&page));
    assert_eq!(tab.session.offer(), Some(Offer::NextStep));
    assert_ne!(nudge(&mut tab).conclusion, page.conclusion);
    assert_eq!(tab.game().attempt().hints, 1);
}

#[test]
fn a_paid_square_comes_before_an_easier_one() {
    let mut tab = visit();
    let Some(Conclusion::Place((paid, _))) = nudge(&mut tab).conclusion else {
        panic!()
    };
    for cell in tab.game().empty_cells().without(paid).iter() {
        tab.press(cell, tab.game().puzzle().answer(cell));
        assert!(
            matches!(nudge(&mut tab).conclusion, Some(Conclusion::Place((cell, _))) if cell == paid)
        );
    }
    assert_eq!(tab.game().attempt().hints, 1);
}

#[test]
fn a_struck_true_candidate_is_pointed_out_by_a_nudge_and_by_check() {
    for is_kept in [false, true] {
        let mut tab = stalled();
        tab.switch_on(Switch::Relaxed);
        match is_kept {
            true => tab.switch_on(Switch::KeepNotes),
            false => tab.send(Playing::FillNotes),
        }
        let cell = tab.game().empty_cells().first().unwrap();
        let truth = (cell, tab.game().puzzle().answer(cell));
        tab.toggle_note(truth);
        tab.send(Hinting::Check);
        let place = english(&crate::words::cell(cell));
        assert_eq!(
            tab.line(),
            format!("No wrong digits. The true digit is missing from the notes in {place}.")
        );
        assert_eq!(nudge(&mut tab).conclusion, Some(Conclusion::Restore(truth)));
        tab.send(Hinting::Accept);
        tab.send(Hinting::Check);
        assert_eq!(tab.line(), "No wrong digits.");
    }
}

#[test]
fn sparse_notes_claim_nothing_and_a_list_written_by_hand_does() {
    let mut tab = stalled();
    let (candidates, open) = (tab.game().candidates(), false_candidates(tab.game()));
    for cell in tab.game().empty_cells().iter() {
        tab.toggle_note(*open.iter().find(|candidate| candidate.0 == cell).unwrap());
    }
    assert!(tab.game().working().struck.is_empty());
    for cell in tab.game().empty_cells().iter() {
        let unwritten = candidates[cell.index()] - tab.game().cell_state(cell).notes;
        unwritten
            .iter()
            .for_each(|digit| tab.toggle_note((cell, digit)));
    }
    tab.toggle_note(open[0]);
    assert_eq!(tab.game().working().struck, [open[0]]);
}

#[test]
fn a_first_hint_on_easy_takes_a_digit_with_one_place_over_twenty_cells_to_read() {
    for seed in 0..50 {
        let puzzle = Order::new(Grade::Easy).generate(seed).unwrap();
        let page = nudge(&mut playing(puzzle.givens()));
        assert_ne!(page.technique, Some(Technique::NakedSingle));
        assert!(page.diagram.unwrap().marks.blockers.len() <= 2);
    }
}

#[test]
fn a_long_chain_is_drawn_and_read_link_by_link() {
    let mut tab = stalled();
    let mut whole = nudge(&mut tab);
    while whole.links.is_empty() {
        tab.send(Hinting::Accept);
        tab.switch_on(Switch::Relaxed);
        whole = nudge(&mut tab);
    }
    tab.send(Paging::LinkByLink);
    let (mut arrows, mut sentences) = (Vec::new(), Vec::new());
    while let Some((_, page)) = tab.session.guide().unwrap().chain_link.clone() {
        assert_eq!(page.lead, whole.lead);
        assert!(tab.announcement.ends_with(&english(&page.text)));
        arrows.push(page.diagram.unwrap().marks.arrows.len());
        sentences.push(english(&page.text));
        tab.send(Paging::Next);
    }
    assert!(arrows.is_sorted() && arrows[..2] == [1, 3]);
    assert_eq!(sentences.join(" "), english(&whole.text));
    assert_eq!(tab.session.guide().unwrap().page(), Some(&whole));
}

#[test]
fn a_mistake_says_why_only_where_that_can_be_seen() {
    let mut tab = stalled();
    let (cell, unseen) = false_candidates(tab.game())[0];
    tab.press(cell, unseen);
    assert_eq!(
        tab.line(),
        format!("{unseen} is wrong there. Mistake 1 of 3.")
    );
    let twin = (Unit::row(cell.row()).cells() & tab.game().puzzle().givens().filled())
        .first()
        .unwrap();
    tab.press(cell, tab.game().digit(twin).unwrap());
    assert!(tab.line().contains("wrong there. This row already has a"));
    assert_eq!(tab.game().shown_clash_of(cell), Some(Unit::row(cell.row())));
}

#[test]
fn a_nudge_is_worked_out_afresh_once_the_notes_have_changed_under_it() {
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    let first = nudge(&mut tab);
    tab.send(Hinting::Accept);
    nudge(&mut tab);
    tab.send(Playing::Undo);
    assert_eq!(tab.session.offer(), Some(Offer::NextStep));
    tab.send(Paging::Close);
    assert_eq!(tab.session.prompt(), None);
    assert_eq!(nudge(&mut tab), first);
    let cell = tab.game().attempt().nudged.unwrap();
    let truth = (cell, tab.game().puzzle().answer(cell));
    tab.toggle_note(truth);
    assert_eq!(nudge(&mut tab).conclusion, Some(Conclusion::Restore(truth)));
}

#[test]
fn each_square_that_a_mended_note_gives_away_costs_a_hint_and_with_none_left_notes_are_not_judged()
{
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    let (puzzle, cells) = (*tab.game().puzzle(), tab.game().empty_cells());
    let candidates = tab.game().candidates();
    let roomy = cells
        .iter()
        .filter(|cell| candidates[cell.index()].len() > 3);
    let mut truths = roomy.map(|cell| (cell, puzzle.answer(cell)));
    for (hints, truth) in (1..=3).zip(&mut truths) {
        tab.toggle_note(truth);
        assert_eq!(nudge(&mut tab).conclusion, Some(Conclusion::Restore(truth)));
        tab.send(Hinting::Accept);
        assert_eq!(tab.game().attempt().hints, hints);
        if hints < 3 {
            tab.press(truth.0, truth.1);
        }
    }
    let innocent = nudge(&mut tab);
    tab.toggle_note(truths.next().unwrap());
    assert_eq!(nudge(&mut tab), innocent);
    assert_eq!(tab.game().attempt().hints, 3);
}

#[test]
fn forward_does_not_reopen_a_nudge_that_the_notes_have_left_behind() {
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    let gone = removals(&nudge(&mut tab));
    assert!(tab.go(-1) && tab.go(1) && tab.session.guide().is_some());
    assert!(tab.go(-1));
    gone.into_iter().for_each(|struck| tab.toggle_note(struck));
    tab.go(1);
    assert!(tab.session.guide().is_none());
    assert_eq!(tab.place, 0);
}

#[test]
fn a_nudge_that_is_free_stays_so_and_gives_no_other_square_away() {
    let mut tab = stalled();
    tab.send(Playing::FillNotes);
    nudge(&mut tab);
    let paid = tab.game().attempt().nudged.unwrap();
    let cell = tab.game().empty_cells().without(paid).first().unwrap();
    tab.toggle_note((cell, tab.game().puzzle().answer(cell)));
    assert!(!matches!(
        nudge(&mut tab).conclusion,
        Some(Conclusion::Restore(_))
    ));
    assert_eq!(tab.game().attempt().hints, 1);
}

#[test]
fn a_hint_can_be_asked_for_again_after_a_refused_link_has_come_in_between() {
    let mut tab = visit();
    tab.send(Hinting::Ask(HintStyle::Full));
    tab.follow("#p=nonsense");
    tab.answer_all();
    ask(&mut tab, HintStyle::Full);
    assert_eq!(tab.game().attempt().hints, 1);
}
