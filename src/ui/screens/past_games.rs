use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::game::{Game, Rules, Status};
use crate::library::PAST_GAMES;
use crate::session::{Archive, Navigate, Route, Session};
use crate::ui::app::App;
use crate::ui::panels::{GameRow, name_id};
use crate::ui::parts::Button;
use crate::words::say;

#[component]
pub fn PastGames(app: App) -> impl IntoView {
    let games = app.watch_library(Session::past_games);
    move || list(app, games.get())
}

fn list(app: App, games: Vec<Game>) -> AnyView {
    if games.is_empty() {
        return view! { <p>{say!(no_past_games).text()}</p> }.into_any();
    }
    let rows = games
        .into_iter()
        .map(|game| view! { <PastGame app game /> })
        .collect_view();
    view! {
        <ul class="games saved">{rows}</ul>
        <p class="aside">{say!(past_games_help, count = PAST_GAMES).text()}</p>
    }
    .into_any()
}

#[component]
fn PastGame(app: App, game: Game) -> impl IntoView {
    let (id, name_id) = (game.id(), name_id(&game));
    let state = match (game.status(), game.attempt().rules) {
        (Status::Lost, _) => say!(past_lost),
        (_, Rules::Strict) => say!(past_won),
        (_, Rules::Relaxed | Rules::Unchecked) => say!(past_won_relaxed),
    };
    let review = move || app.send(Navigate::To(Route::PastGame(id)));
    view! {
        <GameRow name_id=name_id.clone() state game>
            <Button label=say!(review) described_by=name_id.clone() on_press=review />
            <Button
                kind="quiet"
                label=say!(replay)
                described_by=name_id
                on_press=move || app.send(Archive::Replay(id))
            />
        </GameRow>
    }
}
