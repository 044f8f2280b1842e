use leptos::prelude::*;

use crate::browser::{InLanguage, dates};
use crate::game::{Game, Origin};
use crate::session::{Archive, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Live, Text};
use crate::words::{self, DateStyle, Joint, Message, say};

/// The other games that are under way, to resume or discard.
#[component]
pub fn UnfinishedGames(app: App) -> impl IntoView {
    let games = app.look_up(Session::unfinished_games);
    (!games.is_empty()).then(|| {
        let rows = games
            .into_iter()
            .map(|game| view! { <UnfinishedGame app game /> })
            .collect_view();
        view! {
            <h3>{say!(unfinished_games).text()}</h3>
            <ul class="games">{rows}</ul>
        }
    })
}

#[component]
fn UnfinishedGame(app: App, game: Game) -> impl IntoView {
    let (id, name_id) = (game.id(), format!("game-{}", game.id()));
    let is_discarded = app.watch(move |session| session.is_discarded(id));
    let toggle = move || {
        app.send(if is_discarded.get_untracked() {
            Archive::BringBack(id)
        } else {
            Archive::Discard(id)
        })
    };
    view! {
        <GameRow
            name_id=name_id.clone()
            state=say!(cells_left, count = game.empty_cells().len())
            game
            is_struck=is_discarded
        >
            <Button
                kind="plain resume"
                label=say!(resume)
                described_by=name_id.clone()
                on_press=move || app.send(Archive::Open(id))
            />
            <button type="button" class="quiet" aria-describedby=name_id on:click=move |_| toggle()>
                <Text of=move || {
                    if is_discarded.get() { say!(bring_back) } else { say!(discard) }
                } />
            </button>
        </GameRow>
    }
}

/// A game in a list, with its buttons.
#[component]
pub fn GameRow(
    /// For the buttons to be described by.
    name_id: String,
    state: Message,
    game: Game,
    #[prop(optional, into)] is_struck: Option<Live<bool>>,
    children: Children,
) -> impl IntoView {
    let day = match game.origin() {
        Origin::Daily(day) => day,
        Origin::Generated(_) | Origin::Imported => dates::day_of(game.saved_at()),
    };
    let facts = [
        state,
        words::duration(game.seconds()),
        Message::Date(day, DateStyle::Day),
    ];
    view! {
        <li class=move || {
            if is_struck.as_ref().is_some_and(Live::get) { "discarded" } else { "" }.to_owned()
        }>
            <div id=name_id>
                <span class="name">{words::game_title(&game).text()}</span>
                <span class="aside">{Message::list(Joint::Facts, facts).text()}</span>
            </div>
            {children()}
        </li>
    }
}
