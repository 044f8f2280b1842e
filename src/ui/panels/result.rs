use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{InLanguage, history, transfer};
use crate::game::{Game, Origin, Status};
use crate::session::{Making, Navigate, Notify, Playing, Route, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Figures, Icon, Text};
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
    let aside = app.watch(|session| match session.progress() {
        Some(_) => say!(making_a_puzzle),
        None => session.rating().cloned().unwrap_or_default(),
    });
    let sequel = if is_won {
        view! { <Button icon=Icon::COPY label=say!(copy_result) on_press=move || copy(app, &game) /> }.into_any()
    } else {
        view! {
            <Button
                label=say!(continue_relaxed)
                on_press=move || app.send(Playing::ContinueRelaxed)
            />
        }
        .into_any()
    };
    let kind = |is_primary| if is_primary { "primary" } else { "plain" };
    Some(view! {
        <section
            id="result"
            class="result ending"
            tabindex="-1"
            aria-labelledby="result-title"
            aria-describedby="result-figures result-verdict"
        >
            <h2 id="result-title">{if is_won { say!(solved) } else { say!(game_over) }.text()}</h2>
            <Figures id="result-figures" figures />
            <p id="result-verdict">{app.look_up(Session::verdict).unwrap_or_default().text()}</p>
            <p class="aside">
                <Text of=aside />
            </p>
            <div class="actions">
                <Button
                    label=say!(walkthrough)
                    on_press=move || app.send(Navigate::To(Route::Walkthrough))
                />
                {sequel}
                <Button
                    kind=kind(!is_won)
                    label=say!(restart)
                    on_press=move || app.send(Playing::Restart)
                />
                <Button
                    kind=kind(is_won)
                    label=say!(next_puzzle)
                    on_press=move || app.send(Making::NextPuzzle)
                />
            </div>
        </section>
    })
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
