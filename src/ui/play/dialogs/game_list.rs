use leptos::prelude::*;

use crate::browser::dates;
use crate::game::{Game, Library};
use crate::ui::parts::button::button;
use crate::ui::play::state::App;
use crate::words;

/// The other games that are under way, to resume or discard.
pub fn unfinished(app: App) -> AnyView {
    let current = app.read(|game| Some(game.id()));
    let mut games = app.with_library(Library::games);
    games.retain(|game| !game.is_over() && Some(game.id()) != current);
    let rows = (!games.is_empty()).then(|| games.iter().map(|game| row(app, game)).collect_view());
    rows.map(|rows| view! { <h3>"Unfinished games"</h3><ul class="games">{rows}</ul> })
        .into_any()
}

fn row(app: App, game: &Game) -> AnyView {
    let id = game.id();
    let left = words::count(81 - game.board().clue_count(), "cell");
    let summary = format!(
        "{left} left · {} · {}",
        words::duration(game.run().elapsed_ms / 1000),
        dates::of_game(game)
    );
    // Discarding happens at once, and the game waits here in case that was a slip.
    let discarded = RwSignal::new(None::<Game>);
    let toggle = move || {
        discarded.update(|discarded| {
            app.with_library(|library| match discarded.take() {
                Some(mut game) => _ = library.save(&mut game, dates::now()),
                None => {
                    *discarded = library.game(id);
                    library.discard(id);
                }
            });
        });
    };
    view! {
        <li class:discarded=move || discarded.read().is_some()>
            <div id=format!("game-{id}")><span class="name">{words::game_title(game)}</span><span class="aside">{summary}</span></div>
            {button("plain resume", None, "Resume", move || app.resume(id)).attr("aria-describedby", format!("game-{id}"))}
            <button type="button" class="quiet" aria-describedby=format!("game-{id}") on:click=move |_| toggle()>
                {move || if discarded.read().is_some() { "Bring back" } else { "Discard" }}
            </button>
        </li>
    }
    .into_any()
}
