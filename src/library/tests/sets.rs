use super::*;
use crate::engine::generate::GenerateError;

fn form(grades: &[Grade], is_rising: bool) -> SheetsDraft {
    SheetsDraft {
        grades: grades.to_vec(),
        is_rising,
        ..SheetsDraft::default()
    }
}

/// Six puzzles of 50 clues, of which so many are made.
pub(super) fn set(id: u32, made: usize, seed: u64) -> PuzzleSet {
    let members = form(&[Grade::Easy], true)
        .members(6, Order::new(Grade::Easy).clues(50))
        .unwrap();
    let mut set = PuzzleSet {
        id: SetId(id),
        made_at: id.into(),
        is_rising: true,
        members,
        options: SheetOptions::default(),
    };
    for index in 0..made {
        let puzzle = set.members[index]
            .order
            .generate(seed + index as u64)
            .unwrap();
        let (level, seconds) = puzzle.effort();
        set.fill(
            index,
            Made {
                puzzle,
                level,
                seconds,
            },
        );
    }
    set
}

fn library() -> (MemoryStore, Library) {
    let store = MemoryStore::default();
    (store.clone(), Library::open(Box::new(store)))
}

#[test]
fn a_rising_set_climbs_the_levels_and_another_takes_the_grades_in_turn() {
    let planned = |is_rising| {
        let members =
            form(&[Grade::Easy, Grade::Hard], is_rising).members(6, Order::new(Grade::Easy));
        members
            .unwrap()
            .into_iter()
            .map(|Member { order, .. }| (order.grade, order.level))
    };
    let ladder =
        [Grade::Easy, Grade::Hard].map(|grade| Level::ALL.map(|level| (grade, Some(level))));
    assert!(planned(true).eq(ladder.concat()));
    assert!(planned(false).eq([(Grade::Easy, None), (Grade::Hard, None)].repeat(3)));
}

#[test]
fn an_order_that_one_grade_cannot_meet_names_that_grade() {
    let refused =
        form(&[Grade::Easy, Grade::Hard], true).members(4, Order::new(Grade::Easy).clues(75));
    assert_eq!(
        refused,
        Err((Grade::Hard, GenerateError::TooManyClues { most: 70 }))
    );
}

#[test]
fn a_whole_rising_set_is_in_order_of_time() {
    let made: Vec<Made> = set(1, 6, 0)
        .members
        .iter()
        .filter_map(|member| member.made)
        .collect();
    assert!(
        made.iter()
            .all(|made| made.puzzle.givens().clue_count() == 50)
    );
    assert!(made.is_sorted_by_key(|made| made.seconds) && made[0].seconds < made[5].seconds);
}

#[test]
fn sets_are_kept_whole_or_half_made_with_every_option_and_come_through_a_backup() {
    let (mut ours, mut theirs) = (library().1, library().1);
    let mut sets = [set(1, 6, 0), set(2, 2, 10)];
    sets[0].options = SheetOptions {
        per_page: PerPage::Two,
        paper: PaperSize::Letter,
        title: "数独".to_owned(),
        first_number: Some(41),
        blank_grids: 3,
        extras: SheetOptions::default().extras ^ 0x1ff,
    };
    sets.iter().for_each(|set| ours.keep_set(set));
    assert_eq!(ours.sets(), sets);

    theirs.keep_set(&set(1, 1, 0));
    assert_eq!(restored(&mut theirs, &ours.back_up(0)).sets, 2);
    assert_eq!(theirs.sets(), sets);
    assert_eq!(restored(&mut theirs, &ours.back_up(0)).sets, 0);
}

#[test]
fn the_puzzles_of_a_whole_set_are_never_replaced() {
    let (mut store, mut library) = library();
    library.keep_set(&set(1, 6, 0));
    library.keep_set(&set(1, 6, 10));
    assert_eq!(library.sets(), [set(1, 6, 0)]);

    let damaged = store
        .get("set:1")
        .unwrap()
        .replacen(r#""givens":""#, r#""givens":"1"#, 1);
    store.set("set:1", &damaged).unwrap();
    assert_eq!(
        (library.sets(), library.take_trouble()),
        (Vec::new(), Some(Trouble::Lost(Content::Set)))
    );
}
