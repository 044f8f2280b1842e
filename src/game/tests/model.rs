//! Random play, in every state, against what must always hold.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generate::Random;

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
        110..116 => Action::Enter(cell, digit),
        116..136 => Action::Note(cells, digit, mark),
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

            let (action, timed) = (random_action(&game, &mut random), game.clone());
            let outcome = game.apply_keeping(action, (seed % 3 == 0).then_some(Mark::Corner));
            assert!(
                outcome.is_ok() || game == timed,
                "a refused {action:?} changed the game"
            );
            assert!(
                givens
                    .clues()
                    .all(|(cell, digit)| game.digit(cell) == Some(digit)
                        && game.square(cell).digit.is_none())
            );
            if action != Action::Restart {
                let (old, new) = (before.run(), game.run());
                assert!(
                    new.mistakes >= old.mistakes
                        && new.hints >= old.hints
                        && new.elapsed_ms >= old.elapsed_ms
                );
            }
            let mut twin = game.clone();
            if twin.apply(Action::Undo).is_ok() {
                twin.apply(Action::Redo).unwrap();
                assert_eq!(twin, game);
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
