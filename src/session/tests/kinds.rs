//! What a classic game has, on every other board.

use super::*;
use crate::engine::grid::{Cage, CellSet, DigitSet, Kind, Shape};
use crate::engine::logic::{Evidence, Step, Technique};
use crate::game::{Category, Daily, Day};
use crate::library::Preset;
use crate::session::screens::enter::editor::{Editing, Plan};
use crate::session::screens::enter::{Enter, Entering};
use crate::teach::Marks;

fn others() -> impl Iterator<Item = Kind> {
    Kind::ALL[1..].iter().copied()
}

fn start(tab: &mut Tab, making: Making) {
    tab.send(making);
    tab.answer_all();
}

fn playing(kind: Kind, grade: Grade) -> Tab {
    let mut tab = visit();
    tab.send(Setting::Order(
        Order::new(grade).kind(kind).level(Some(Level::Two)),
    ));
    start(&mut tab, Making::NewGame);
    tab
}

#[test]
fn a_game_survives_a_reload_and_a_backup_and_has_a_best_time_of_its_own() {
    for kind in others() {
        let mut tab = playing(kind, Grade::Easy);
        let (puzzle, cell) = (*tab.game().puzzle(), tab.enter(true));
        tab.wait(9);
        tab.reload();
        assert!(*tab.game().puzzle() == puzzle && tab.game().is_correct(cell));
        tab.finish(true);
        let mut elsewhere = visit();
        elsewhere.send(Restore {
            file_name: String::new(),
            text: tab.session.backup(Vec::new()),
        });
        let best = |kind| {
            elsewhere
                .session
                .records()
                .best_seconds(Category::everyday(Grade::Easy).of_kind(kind))
        };
        assert_eq!((best(kind), best(Kind::Classic)), (Some(9), None));
        start(&mut tab, Making::NextPuzzle);
        assert_eq!(tab.game().puzzle().shape().kind(), kind);
    }
}

#[test]
fn nudges_alone_finish_the_hardest_grade_with_notes_kept_or_without() {
    for (kind, keeps_notes) in others().flat_map(|kind| [(kind, false), (kind, true)]) {
        let mut tab = playing(kind, kind.hardest_grade());
        tab.send(Paging::Close);
        tab.switch_on(Switch::Relaxed);
        tab.send(Setting::Switch(Switch::KeepNotes, keeps_notes));
        for _ in 0..2000 {
            match (
                tab.session.phase(),
                tab.session.guide(),
                tab.session.offer(),
            ) {
                (Phase::Playing, None, _) => ask(&mut tab, HintStyle::Nudge),
                (Phase::Playing, _, None) => tab.send(Paging::Next),
                (Phase::Playing, ..) => tab.send(Hinting::Accept),
                _ => break,
            }
            tab.answer_all();
        }
        assert!(
            tab.game().empty_cells().is_empty() && tab.game().attempt().mistakes == 0,
            "{kind:?}"
        );
    }
}

#[test]
fn each_day_has_a_daily_of_another_kind_whose_link_opens_it_for_a_friend() {
    for day in (0..7).map(Day) {
        let (mut tab, mut friend) = (visit(), visit());
        tab.now.seconds = 7 * crate::session::context::DAY_SECONDS;
        friend.now = tab.now;
        let daily = Daily::offered_on(day).last().unwrap();
        start(&mut tab, Making::Daily(daily));
        let puzzle = *tab.game().puzzle();
        assert!(daily.kind != Kind::Classic && puzzle.shape().kind() == daily.kind);
        friend.follow(&daily.fragment(&puzzle.clues()));
        friend.answer_all();
        assert_eq!(
            (friend.game().id(), *friend.game().puzzle()),
            (daily.id(), puzzle)
        );
    }
}

#[test]
fn a_small_board_refuses_the_digits_that_it_lacks_at_no_cost() {
    let mut tab = playing(Kind::Four, Grade::Easy);
    tab.press(
        tab.game().empty_cells().first().unwrap(),
        Digit::from_index(4),
    );
    assert!(tab.game().is_untouched());
}

#[test]
fn the_child_preset_makes_small_boards_and_the_starter_leaves_the_next_game_alone() {
    let mut tab = playing(Kind::Classic, Grade::Hard);
    start(&mut tab, Making::Starter);
    assert_eq!(tab.game().empty_cells().len(), 15);
    start(&mut tab, Making::NewGame);
    assert_eq!(tab.game().grade(), Grade::Hard);
    Preset::Child
        .choices()
        .into_iter()
        .for_each(|choice| tab.send(choice));
    start(&mut tab, Making::NewGame);
    assert!(tab.game().puzzle().shape().side() < 9);
}

#[test]
fn a_jigsaw_is_painted_and_typed_across_a_reload() {
    let puzzle = Order::new(Grade::Easy)
        .kind(Kind::Jigsaw)
        .generate(1)
        .unwrap();
    let key = |cell| Entering::Edit(Digit::from_char(cell).map_or(Editing::Blank, Editing::Digit));
    let regions = puzzle.shape().fields().next().unwrap();
    let mut tab = visit();
    tab.open_model(Route::Editor, Enter::new);
    tab.tell(Entering::Edit(Editing::Kind(Kind::Jigsaw)));
    tab.tell_all(regions[..40].chars().map(key));
    tab.reload();
    tab.open_model(Route::Editor, Enter::new);
    assert_ne!(
        *tab.model::<Enter>().editor().transcript().shape(),
        Shape::of(Kind::Jigsaw)
    );
    tab.tell(Entering::Edit(Editing::Draw(Plan::Regions)));
    tab.tell_all(regions[40..].chars().map(key));
    tab.tell_all(
        [
            Editing::Author(crate::game::Author::Printer),
            Editing::Select(Cell::default()),
        ]
        .map(Entering::Edit),
    );
    tab.tell_all(puzzle.clues().cells('.').chars().map(key));
    tab.tell(Entering::Play);
    assert_eq!(*tab.game().puzzle(), puzzle);
}

/// Its first row starts with a cage of 3 in two cells, and the solution with 1 and 2.
const KILLER: &str = "#p=4x4+killer:..3.....2.......:aabbcddecffegghh:3-7-5-5-5-5-7-3";

fn killer() -> Tab {
    let mut tab = Tab::open(&MemoryStore::default(), KILLER, 1);
    tab.answer_all();
    tab.send(Paging::Close);
    tab
}

fn select(tab: &mut Tab, cells: CellSet) -> Option<CageHelp> {
    tab.send(Press::Select(Selection {
        cells,
        ..Selection::only(cells.first().unwrap())
    }));
    tab.session.cage_help()
}

#[test]
fn a_mistake_in_a_cage_says_why_and_notes_keep_to_the_sum() {
    let (mut tab, [first, second]) = (killer(), [0, 1].map(|column| Cell::at(0, column)));
    tab.switch_on(Switch::Relaxed);
    tab.send(Playing::FillNotes);
    assert_eq!(
        tab.game().cell_state(second).notes,
        DigitSet::from_bits(0b11)
    );
    tab.press(second, Digit::from_index(3));
    assert!(
        tab.line()
            .contains("This cage could then no longer come to 3."),
        "{}",
        tab.line()
    );
    tab.press(first, Digit::from_index(0));
    tab.send(Press::Select(Selection::only(second)));
    tab.send(Press::Erase);
    tab.press(second, Digit::from_index(3));
    assert!(
        tab.line().contains("This cage would come to 5, not 3."),
        "{}",
        tab.line()
    );
}

#[test]
fn notes_that_a_sum_kept_out_come_back_when_a_hidden_mistake_goes() {
    let (mut tab, [first, second]) = (killer(), [1, 2].map(|column| Cell::at(1, column)));
    tab.switch_on(Switch::Relaxed);
    tab.switch_on(Switch::HideErrors);
    tab.press(first, Digit::from_index(2));
    tab.send(Playing::FillNotes);
    let answer = tab.game().puzzle().answer(second);
    assert!(!tab.game().cell_state(second).notes.contains(answer));
    tab.send(Press::Erase);
    assert!(tab.game().cell_state(second).notes.contains(answer));
}

#[test]
fn a_cage_shows_its_combinations_which_stay_crossed_off_and_cells_show_their_total() {
    let (mut tab, cell) = (killer(), CellSet::only(Cell::at(1, 1)));
    let Some(CageHelp::Cage(rest)) = select(&mut tab, cell) else {
        panic!()
    };
    let [one_four, two_three] = [0b1001, 0b0110].map(DigitSet::from_bits);
    assert_eq!(
        (rest.left, rest.combinations),
        (5, vec![(one_four, false), (two_three, false)])
    );
    tab.send(CrossOff(rest.cage, two_three));
    tab.reload();
    let Some(CageHelp::Cage(rest)) = select(&mut tab, cell) else {
        panic!()
    };
    assert_eq!(rest.combinations, [(one_four, false), (two_three, true)]);
    for (cells, total) in [
        ((0, 0, 1, 3), Some(6)),
        ((0, 1, 1, 2), None),
        ((0, 1, 4, 1), Some(10)),
    ] {
        let cells = CellSet::rectangle(cells.0, cells.1, cells.2, cells.3);
        assert_eq!(
            select(&mut tab, cells),
            total.map(|total| CageHelp::Total(cells.len(), total))
        );
    }
    Preset::LikePaper
        .choices()
        .into_iter()
        .for_each(|choice| tab.send(choice));
    assert_eq!(select(&mut tab, cell), None);
}

#[test]
fn a_killer_is_drawn_in_the_editor() {
    let puzzle = Order::new(Grade::Medium)
        .kind(Kind::SmallKiller)
        .generate(1)
        .unwrap();
    let mut tab = visit();
    tab.open_model(Route::Editor, Enter::new);
    let mut edits = vec![Editing::Kind(Kind::SmallKiller)];
    for cage in puzzle.shape().cages().list() {
        edits.push(Editing::Select(cage.first()));
        edits.extend(cage.cells.iter().map(Editing::Spread));
        edits.extend(
            cage.sum
                .to_string()
                .chars()
                .map(|figure| Digit::from_char(figure).map_or(Editing::Blank, Editing::Digit)),
        );
    }
    tab.tell_all(edits.into_iter().map(Entering::Edit));
    tab.reload();
    tab.open_model(Route::Editor, Enter::new);
    tab.answer_all();
    tab.tell(Entering::Play);
    assert_eq!(*tab.game().puzzle(), puzzle);
}

#[test]
fn cells_that_a_unit_has_beside_whole_cages_show_their_total() {
    let mut tab = Tab::open(
        &MemoryStore::default(),
        "#p=4x4+killer:1.3..4....4..3.1:aa..............:3",
        1,
    );
    tab.answer_all();
    tab.send(Paging::Close);
    assert_eq!(
        select(&mut tab, CellSet::rectangle(1, 0, 1, 2)),
        Some(CageHelp::Total(2, 7))
    );
}

#[test]
fn a_cage_of_one_cell_needs_no_subtraction() {
    let position = killer().game().puzzle().start();
    let cell = position.empty().first().unwrap();
    let step = Step {
        evidence: Evidence::LastInCage(Cage {
            cells: CellSet::only(cell),
            sum: 6,
        }),
        ..Technique::ALL
            .iter()
            .find_map(|any| any.find(&position))
            .unwrap()
    };
    assert_eq!(Marks::of(&step, &position).sum, "");
}

#[test]
fn a_hint_takes_one_sum_where_that_fills_a_cell() {
    for seed in 0..10 {
        let puzzle = Order::new(Grade::Hard)
            .kind(Kind::Killer)
            .generate(seed)
            .unwrap();
        let mut tab = Tab::open(
            &MemoryStore::default(),
            &format!("#p={}", puzzle.clues()),
            1,
        );
        tab.answer_all();
        ask(&mut tab, HintStyle::Full);
        let has_sum = [Technique::RuleOf45, Technique::WideRuleOf45]
            .iter()
            .any(|rule| rule.find(&puzzle.start()).is_some());
        assert_eq!(
            tab.session
                .guide()
                .unwrap()
                .page()
                .unwrap()
                .technique
                .is_some(),
            has_sum,
            "{seed}"
        );
    }
}
