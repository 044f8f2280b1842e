use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::game::{Game, MISTAKE_LIMIT, Rules};
use crate::session::{Hinting, Phase, Playing, Session};
use crate::ui::app::{App, PanelMsg};
use crate::ui::parts::{Button, Icon, Text};
use crate::words::{self, Message, say};

#[component]
pub fn StatusBar(app: App) -> impl IntoView {
    let of_game = |words: fn(&Game) -> Message| {
        app.watch(move |session| session.shown_game().map(words).unwrap_or_default())
    };
    let time = app.watch(|session| words::duration(session.shown_game().map_or(0, Game::seconds)));
    let classes = app.watch(classes);
    view! {
        <div class=move || classes.get()>
            <span class="title">
                <span class="grade">
                    <Text of=of_game(words::game_title) />
                </span>
                <span class="facts">
                    <span class="place">
                        <Text of=of_game(place) />
                    </span>
                    <span class="mistakes">
                        <Text of=of_game(tally) />
                    </span>
                </span>
            </span>
            <Button
                kind="quiet check-now"
                label=say!(check)
                on_press=move || app.send_through_panels(PanelMsg::Hinting(Hinting::Check))
            />
            <Button
                kind="quiet rewind"
                label=say!(rewind)
                attr:title=say!(rewind_help).text()
                on_press=move || app.send(Playing::Rewind)
            />
            <span class="clock" role="timer" aria-label=say!(time).text()>
                <Text of=time />
            </span>
            <Button
                kind="icon-only pause"
                icon=Icon::PAUSE
                label=say!(pause)
                on_press=move || app.send(Playing::TogglePause)
            />
        </div>
    }
}

fn place(game: &Game) -> Message {
    words::game_place(game).unwrap_or_default()
}

fn tally(game: &Game) -> Message {
    match game.attempt().rules {
        Rules::Strict => say!(
            mistakes_of_limit,
            count = game.attempt().mistakes,
            limit = MISTAKE_LIMIT
        ),
        _ if game.is_in_trial() => say!(trying_a_line),
        _ if game.is_helped() => say!(my_own_puzzle),
        Rules::Relaxed | Rules::Unchecked => say!(relaxed),
    }
}

fn classes(session: &Session) -> String {
    let run = session.shown_game().map(Game::attempt).unwrap_or_default();
    let rules = match run.rules {
        _ if session.shown_game().is_some_and(Game::is_helped) => "status relaxed untimed",
        Rules::Strict if run.mistakes > 0 => "status erred",
        Rules::Strict => "status",
        Rules::Relaxed | Rules::Unchecked => "status relaxed",
    };
    let has_place = session.shown_game().and_then(words::game_place).is_some();
    [
        rules,
        if has_place { " placed" } else { "" },
        if session.phase() == Phase::Playing {
            ""
        } else {
            " stopped"
        },
    ]
    .concat()
}
