use leptos::prelude::*;

use super::host::Host;
use crate::browser::dates;
use crate::game::{Game, Library, PAST_GAMES, Rules, Status};
use crate::ui::bridge::Call;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::paragraph;
use crate::words;

pub fn past_games(host: Host) -> AnyView {
    let mut games = host.with_library(Library::games);
    games.retain(Game::is_over);
    if games.is_empty() {
        return paragraph("", "Games that you finish will be listed here.");
    }
    view! {
        <ul class="games">{games.iter().map(|game| row(host, game)).collect_view()}</ul>
        <p class="aside">{format!("The last {PAST_GAMES} stay here. Older games still count in the statistics.")}</p>
    }
    .into_any()
}

fn row(host: Host, game: &Game) -> AnyView {
    let (id, replay) = (game.id(), game.replay(Host::new_id()));
    let ending = match (game.status(), game.run().rules) {
        (Status::Lost, _) => "Lost",
        (_, Rules::Strict) => "Won",
        _ => "Won relaxed",
    };
    let summary = format!(
        "{ending} · {} · {}",
        words::duration(game.run().elapsed_ms / 1000),
        dates::of_game(game)
    );
    let name = format!("game-{id}");
    view! {
        <li>
            <div id=name.clone()><span class="name">{words::game_title(game)}</span><span class="aside">{summary}</span></div>
            {button("plain", None, "Review", move || _ = host.call(&Call::Open(id))).attr("aria-describedby", name.clone())}
            {button("quiet", None, "Replay", move || host.begin(replay.clone())).attr("aria-describedby", name.clone())}
        </li>
    }
    .into_any()
}
