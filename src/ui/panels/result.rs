use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{InLanguage, history, transfer};
use crate::game::{Game, Origin, Status};
use crate::session::course::{Studying, Suggestion};
use crate::session::{Making, Navigate, Notify, Playing, Route, Screen, Session};
use crate::teach::course::Stop;
use crate::ui::app::App;
use crate::ui::parts::{Button, Figures, Press, Text};
use crate::words::{self, DateStyle, Message, say};

/// Takes the keypad's place once the game is over, so that the finished board stays in view.
#[component]
pub fn ResultCard(app: App) -> impl IntoView {
    let game = app.read(|session| session.game().cloned())?;
    let is_won = game.status() == Status::Won;
    let figures = vec![
        (say!(time), words::duration(game.seconds())),
        (say!(mistakes), game.run().mistakes.into()),
        (say!(hints), game.run().hints.into()),
    ];
    let offer = app.look_up(Session::suggestion);
    let offered = offer.and_then(describe);
    let aside_kind = if offered.is_some() {
        "aside offer"
    } else {
        "aside"
    };
    let aside = app.watch(move |session| match session.progress() {
        Some(_) => say!(making_a_puzzle),
        None => offered
            .as_ref()
            .or(session.rating())
            .cloned()
            .unwrap_or_default(),
    });
    let sequel = if is_won {
        view! { <Button label=say!(copy_result) on_press=move || copy(app, &game) /> }.into_any()
    } else {
        view! {
            <Button
                label=say!(continue_relaxed)
                on_press=move || app.send(Playing::ContinueRelaxed)
            />
        }
        .into_any()
    };
    Some(view! {
        <section
            id="result"
            class="result ending"
            tabindex="-1"
            aria-labelledby="result-title"
            aria-describedby="result-figures result-verdict result-aside"
        >
            <h2 id="result-title">{if is_won { say!(solved) } else { say!(game_over) }.text()}</h2>
            <Figures id="result-figures" figures />
            <p id="result-verdict">{app.look_up(Session::verdict).unwrap_or_default().text()}</p>
            <p id="result-aside" class=aside_kind>
                <Text of=aside />
            </p>
            <div class="actions">
                <Button
                    label=say!(review)
                    on_press=move || app.send(Navigate::from(Screen::Review))
                />
                <Button
                    label=say!(walkthrough)
                    on_press=move || app.send(Navigate::To(Route::Walkthrough))
                />
                {sequel}
            </div>
            <div class="actions">{ways_on(app, is_won, offer)}</div>
        </section>
    })
}

fn describe(offer: Suggestion) -> Option<Message> {
    match offer {
        Suggestion::Tutorial => Some(say!(tutorial_offered)),
        Suggestion::Level(grade, level, lesson) => {
            let level = words::grade_at(grade, Some(level));
            Some(match lesson.map(words::technique_name) {
                Some(technique) => say!(level_offered_with_lesson, level, technique),
                None => say!(level_offered, level),
            })
        }
        Suggestion::NextStop(done, _) => {
            Some(say!(stop_finished, technique = words::technique_name(done)))
        }
        Suggestion::SameStop(_) => None,
    }
}

/// The buttons that leave this game behind.
fn ways_on(app: App, is_won: bool, offer: Option<Suggestion>) -> Vec<AnyView> {
    let study = |label, studying: Studying| (label, Press::from(move || app.send(studying)));
    let lesson = |label, technique| study(label, Studying::Open(Some(Stop::Technique(technique))));
    let restart = (
        say!(restart),
        Press::from(move || app.send(Playing::Restart)),
    );
    let next = (
        say!(next_puzzle),
        Press::from(move || app.send(Making::NextPuzzle)),
    );
    let mut ways = vec![restart];
    match offer {
        None => ways.push(next),
        Some(Suggestion::Tutorial) => {
            let tutorial = Studying::Open(Some(Stop::Tutorial));
            ways.extend([next, study(say!(new_to_sudoku), tutorial)]);
        }
        Some(Suggestion::Level(grade, level, needs)) => {
            let label = say!(try_level, level = words::grade_at(grade, Some(level)));
            ways.push(next);
            ways.extend(needs.map(|technique| lesson(say!(lesson), technique)));
            ways.push(study(label, Studying::MoveUp(grade, level)));
        }
        Some(Suggestion::NextStop(_, stop)) => {
            let label = if stop.is_some() {
                say!(next_stop)
            } else {
                say!(course)
            };
            ways.push(study(label, Studying::Open(stop)));
        }
        Some(Suggestion::SameStop(technique)) => ways.push(lesson(say!(back_to_lesson), technique)),
    }
    let leads_on = is_won || offer == Some(Suggestion::Tutorial);
    let primary = if leads_on { ways.len() - 1 } else { 0 };
    let button = |(index, (label, on_press)): (usize, (Message, Press))| {
        let kind = if index == primary { "primary" } else { "plain" };
        view! { <Button kind label on_press /> }.into_any()
    };
    ways.into_iter().enumerate().map(button).collect()
}

fn copy(app: App, game: &Game) {
    let result = words::game_result(game);
    let sentence = match game.origin() {
        Origin::Daily(day, _) => say!(
            daily_result_to_share,
            date = Message::Date(day, DateStyle::Day),
            result
        ),
        Origin::Generated(_) | Origin::Imported => say!(result_to_share, result),
    };
    let text = format!(
        "{}\n{}#p={}",
        sentence.text(),
        history::site(),
        game.puzzle().givens().with_zeros()
    );
    spawn_local(async move {
        app.send(if transfer::copy(&text).await {
            Notify::Confirm(say!(result_copied))
        } else {
            Notify::Fail(say!(result_not_copied, text = Message::Verbatim(text)))
        });
    });
}
