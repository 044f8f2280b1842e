//! Random play, in every state, against what must always hold.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generate::Random;
use crate::library::MemoryStore;

const KEPT: [Option<Mark>; 3] = [None, Some(Mark::Corner), Some(Mark::Centre)];

fn random_action(game: &Game, random: &mut Random) -> Action {
    let cell = Cell::from_index(random.random_range(0..81));
    let digit = Digit::from_index(random.random_range(0..9));
    let cells = CellSet::from_bits(random.random::<u128>() & random.random::<u128>());
    let mark = if random.random() {
        Mark::Corner
    } else {
        Mark::Centre
    };
    match random.random_range(0..200_u32) {
        0..110 => right(
            game,
            Cell::all()
                .skip(cell.index())
                .find(|&cell| !game.is_correct(cell))
                .unwrap_or(cell),
        ),
        110..114 => Action::Enter(cell, digit),
        114..119 => Action::Enter(game.empty_cells().first().unwrap_or(cell), digit),
        119..136 => Action::Note(cells, digit, mark),
        136..141 => Action::Paint(cells, Colour::new(digit.get() % 6 + 1).unwrap()),
        141..146 => Action::Tint(cells, digit),
        146..149 => Action::FillNotes(mark),
        149..152 => Action::Erase(cells),
        152..164 => Action::Undo,
        164..170 => Action::Redo,
        170..174 => Action::Reveal(cell),
        174..177 => Action::Nudge(cell),
        177..179 => Action::Check,
        179..181 => Action::Rewind,
        181..183 => {
            Action::PlayBy([Rules::Strict, Rules::Relaxed, Rules::Unchecked][digit.index() % 3])
        }
        183..186 => Action::Pause,
        186..198 => Action::Resume,
        198 => Action::SeeSolution,
        _ => Action::Restart,
    }
}

#[test]
fn random_play_keeps_every_promise() {
    let mut statuses = Vec::new();
    for seed in 1..=20 {
        let (store, mut random) = (MemoryStore::default(), Random::seed_from_u64(seed));
        let (mut library, mut game, mut clock) = (store.open(), new_game(seed), Clock::default());
        let (givens, mut now, mut is_hidden) = (*game.puzzle().givens(), 0.0, false);
        for _ in 0..1000 {
            let before = game.clone();
            let was_running = !is_hidden && game.status() == Status::Playing;
            clock.read(now, was_running);
            // The timer jumps both ways.
            now += random.random_range(-3000.0..9000.0);
            is_hidden = random.random_ratio(1, 8);
            game.add_time(clock.read(now, false));
            assert!(was_running || game == before);

            if random.random_ratio(1, 30) {
                game.keep_candidates(KEPT[random.random_range(0..KEPT.len())]);
            }
            let (action, timed) = (random_action(&game, &mut random), game.clone());
            let outcome = game.apply(action);
            assert!(
                outcome.is_ok() || game == timed,
                "a refused {action:?} changed the game"
            );
            assert!(
                givens
                    .clues()
                    .all(|(cell, digit)| game.digit(cell) == Some(digit)
                        && game.cell_state(cell).digit.is_none())
            );
            if action != Action::Restart {
                let (old, new) = (before.attempt(), game.attempt());
                assert!(
                    new.mistakes >= old.mistakes
                        && new.hints >= old.hints
                        && new.elapsed_ms >= old.elapsed_ms
                );
            }
            let mut twin = game.clone();
            if twin.apply(Action::Undo).is_ok() {
                twin.apply(Action::Redo).unwrap();
                assert_eq!(
                    (looks(&twin), twin.attempt()),
                    (looks(&game), game.attempt())
                );
            }

            library.save(&mut game, seed).unwrap();
            assert_eq!(store.open().game(game.id()).as_ref(), Some(&game));
            statuses.push(game.status());
        }
        assert_eq!(library.take_trouble(), None);
    }
    for status in [Status::Playing, Status::Paused, Status::Won, Status::Lost] {
        assert!(
            statuses.iter().filter(|&&met| met == status).count() > 100,
            "{status:?} was hardly tried"
        );
    }
}

/// What the player has struck, after each move that can be undone or redone.
struct Strikes {
    after_move: Vec<[DigitSet; 81]>,
    done: usize,
}

impl Strikes {
    fn none() -> Self {
        Self {
            after_move: vec![[DigitSet::EMPTY; 81]],
            done: 0,
        }
    }

    fn now(&self) -> [DigitSet; 81] {
        self.after_move[self.done]
    }

    fn push(&mut self, struck: [DigitSet; 81]) {
        self.done += 1;
        self.after_move.truncate(self.done);
        self.after_move.push(struck);
    }

    fn follow(&mut self, before: &Game, action: Action, event: Event) {
        let (mut struck, kept) = (self.now(), before.kept_mark);
        match (action, event) {
            (_, Event::Restarted) => return *self = Self::none(),
            (_, Event::Undone(_)) => return self.done -= 1,
            (_, Event::Redone(_)) => return self.done += 1,
            (_, Event::Rewound(_, moves)) => return self.done -= moves,
            (Action::Note(cells, digit, mark), _) if kept == Some(mark) => {
                for cell in cells
                    .iter()
                    .filter(|&cell| allowed(before, cell).contains(digit))
                {
                    struck[cell.index()] = match event {
                        Event::NoteRemoved(_) => struck[cell.index()].with(digit),
                        _ => struck[cell.index()].without(digit),
                    };
                }
            }
            (Action::FillNotes(_), _) if kept.is_some() => {
                before
                    .empty_cells()
                    .iter()
                    .for_each(|cell| struck[cell.index()] = DigitSet::EMPTY);
            }
            (Action::Erase(cells), _)
                if kept.is_some()
                    && cells
                        .iter()
                        .all(|cell| before.cell_state(cell).digit.is_none()) =>
            {
                cells
                    .iter()
                    .for_each(|cell| struck[cell.index()] -= allowed(before, cell));
            }
            (
                Action::Enter(..)
                | Action::Reveal(_)
                | Action::Note(..)
                | Action::Paint(..)
                | Action::Tint(..)
                | Action::FillNotes(_)
                | Action::Erase(_),
                _,
            ) => {}
            _ => return,
        }
        self.push(struck);
    }
}

/// A game from a list of candidates that lacks the first wrong one in each cell.
fn imported_with_strikes(game: Game) -> (Game, Strikes) {
    let struck: [DigitSet; 81] = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let wrong = allowed(&game, cell).without(game.puzzle().answer(cell));
        wrong.iter().take(1).collect()
    });
    let position = Position::new(Grid::EMPTY, |cell| {
        allowed(&game, cell) - struck[cell.index()]
    });
    let mut strikes = Strikes::none();
    strikes.push(struck);
    (game.with_position(&position), strikes)
}

#[test]
fn kept_candidates_are_what_the_board_allows_less_what_was_struck() {
    let mut mixes = Vec::new();
    for seed in 1..=30 {
        let (store, mut random) = (MemoryStore::default(), Random::seed_from_u64(seed));
        let mut library = store.open();
        let (mut game, mut strikes) = match seed % 2 {
            0 => imported_with_strikes(new_game(seed)),
            _ => (new_game(seed), Strikes::none()),
        };
        for _ in 0..600 {
            if random.random_ratio(1, 10) {
                let written = game.history.clone();
                game.keep_candidates(KEPT[random.random_range(0..KEPT.len())]);
                assert_eq!(game.history, written);
            }
            let cell = Cell::from_index(random.random_range(0..81));
            // Few right digits, so that the game lasts.
            let action = match (random_action(&game, &mut random), random.random_range(0..8)) {
                _ if game.is_over() && random.random() => Action::Restart,
                (Action::Enter(..), 0) => wrong(&game, cell),
                (Action::Enter(..), 1..3) => Action::Erase(CellSet::only(cell)),
                (Action::Enter(..), 3) if game.attempt().rules == Rules::Strict => {
                    Action::PlayBy(Rules::Unchecked)
                }
                (action, _) => action,
            };
            let before = game.clone();
            if let Ok(event) = game.apply(action) {
                strikes.follow(&before, action, event);
                if matches!(
                    event,
                    Event::Erased | Event::NoteAdded(_) | Event::NoteRemoved(_)
                ) {
                    assert_ne!(looks(&game), looks(&before), "{action:?} showed nothing");
                }
            }
            library.save(&mut game, seed).unwrap();
            assert_eq!(store.open().game(game.id()).as_ref(), Some(&game));

            let Some(mark) = game.kept_mark else { continue };
            let (position, struck) = (game.position(), strikes.now());
            for cell in game.empty_cells().iter() {
                let expected = allowed(&game, cell) - struck[cell.index()];
                let shown = crate::words::CellContent::of_game(&game, cell).state;
                assert_eq!(shown.marks(mark), expected, "{cell:?} after {action:?}");
                assert_eq!(position.notes(cell), expected | shown.marks(mark.other()));
            }
            let mix = (mark, game.attempt().rules, game.attempt().paused);
            if struck != [DigitSet::EMPTY; 81] && !mixes.contains(&mix) {
                mixes.push(mix);
            }
        }
    }
    assert_eq!(mixes.len(), 2 * 3 * 2, "only {mixes:?} were tried");
}

#[test]
fn notes_come_back_whenever_the_digit_that_cleared_them_goes() {
    let mut returned = 0;
    for seed in 1..=40 {
        let (mut game, mut random) = (new_game(seed), Random::seed_from_u64(seed));
        let mark = Mark::ALL[seed as usize % 2];
        game.apply(Action::PlayBy(Rules::Unchecked)).unwrap();
        let cells = empty_cells(&game);
        let enter = |random: &mut Random| {
            let cell = cells[random.random_range(0..12)];
            (
                cell,
                Action::Enter(cell, Digit::from_index(random.random_range(0..9))),
            )
        };
        // The list is filled in beside some digits, which then have never cleared anything.
        (0..seed % 4).for_each(|_| _ = game.apply(enter(&mut random).1));
        game.apply(Action::FillNotes(mark)).unwrap();
        let listed = game.empty_cells();
        let struck = Cell::all()
            .find_map(|cell| Some((cell, allowed(&game, cell).iter().nth(1)?)))
            .unwrap();
        game.apply(Action::Note(CellSet::only(struck.0), struck.1, mark))
            .unwrap();

        for _ in 0..300 {
            let (before, (cell, entry)) = (looks(&game), enter(&mut random));
            match random.random_range(0..20_u8) {
                0..8 => _ = game.apply(entry),
                8..13 if game.digit(cell).is_some() => {
                    _ = game.apply(Action::Erase(CellSet::only(cell)))
                }
                13 => _ = game.apply(Action::Reveal(cell)),
                14 => _ = game.apply(Action::Check),
                15 => _ = game.apply(Action::PlayBy(Rules::Relaxed)),
                16 => _ = game.apply(Action::PlayBy(Rules::Unchecked)),
                17 => _ = game.mark_position(),
                18 => _ = game.keep_line(),
                _ => _ = game.return_to_mark(),
            }
            for cell in (game.empty_cells() & listed).iter() {
                let marks = game.cell_state(cell).marks(mark);
                let missing: Vec<_> = (allowed(&game, cell) - marks)
                    .iter()
                    .map(|digit| (cell, digit))
                    .collect();
                assert!(
                    missing.iter().all(|&gone| gone == struck),
                    "seed {seed}: {missing:?}"
                );
                assert!(cell != struck.0 || !marks.contains(struck.1), "seed {seed}");
                returned += (marks - before[cell.index()].marks(mark)).len();
            }
        }
    }
    assert!(returned > 1000, "{returned}");
}
