//! My puzzles: the games that are under way, the collections, and the games of the past.

mod collection;
mod games;

use leptos::prelude::*;

use self::collection::CollectionPage;
use self::games::{PastGame, UnfinishedGames};
use crate::browser::{InLanguage, dates};
use crate::library::{Collection, Discardable, PAST_GAMES};
use crate::session::{Discarding, Navigate, Route, Screen, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, Text, start_at_top};
use crate::words::{self, DateStyle, Joint, Message, say};

/// The other past games have a step of their own.
const LATEST_PAST_GAMES: usize = 3;

#[component]
pub fn MyPuzzles(app: App) -> impl IntoView {
    let route = app.watch(Session::route);
    // The puzzles of a set have no numbers until all are made.
    let is_whole = move |id| {
        app.read(|session| {
            session
                .collection(id)
                .is_some_and(|collection| collection.is_whole())
        })
    };
    move || {
        start_at_top();
        match route.get() {
            Some(Route::Collection(id)) if is_whole(id) => {
                view! { <CollectionPage app id /> }.into_any()
            }
            Some(Route::PastGames) => view! { <PastGames app most=usize::MAX /> }.into_any(),
            _ => view! {
                <UnfinishedGames app />
                <Collections app />
                <PastGames app most=LATEST_PAST_GAMES />
            }
            .into_any(),
        }
    }
}

#[component]
fn PastGames(app: App, most: usize) -> impl IntoView {
    // One more tells whether there are more.
    let games = app.watch_library(move |session| session.past_games(most.saturating_add(1)));
    let list = move || {
        let games = games.get();
        let on_press = move || app.send(Navigate::To(Route::PastGames));
        let ending = match games.len() {
            0 => return view! { <p class="aside">{say!(no_past_games).text()}</p> }.into_any(),
            count if count > most => {
                view! { <Button kind="quiet wide" label=say!(all_past_games) on_press /> }
                    .into_any()
            }
            _ if most == LATEST_PAST_GAMES => ().into_any(),
            _ => view! { <p class="aside">{say!(past_games_help, count = PAST_GAMES).text()}</p> }
                .into_any(),
        };
        let rows = games
            .into_iter()
            .take(most)
            .map(|game| view! { <PastGame app game /> });
        view! {
            <ul class="games saved">{rows.collect_view()}</ul>
            {ending}
        }
        .into_any()
    };
    view! {
        <h3>{say!(past_games).text()}</h3>
        {list}
    }
}

#[component]
fn Collections(app: App) -> impl IntoView {
    let collections = app.watch_library(Session::collections);
    let list = move || {
        let row = |(collection, solved)| view! { <CollectionRow app collection solved /> };
        let rows: Vec<_> = collections.get().into_iter().map(row).collect();
        match rows.is_empty() {
            true => view! { <p class="aside">{say!(no_collections).text()}</p> }.into_any(),
            false => view! { <ul class="games">{rows}</ul> }.into_any(),
        }
    };
    let open = move |screen: Screen| move || app.send(Navigate::from(screen));
    view! {
        <h3>{say!(collections).text()}</h3>
        {list}
        <div class="actions">
            <Button icon=Icon::IMPORT label=say!(enter_a_puzzle) on_press=open(Screen::Enter) />
            <Button icon=Icon::SHEETS label=say!(make_puzzles) on_press=open(Screen::Sheets) />
        </div>
    }
}

#[component]
fn CollectionRow(app: App, collection: Collection, solved: usize) -> impl IntoView {
    let (id, name_id) = (collection.id, format!("collection-{}", collection.id.0));
    let is_discarded = app.watch(move |session| session.is_discarded(Discardable::Collection(id)));
    let total = collection.size();
    // A set that was left half made goes on where its puzzles are made.
    let (state, route) = match collection.is_whole() {
        true => (say!(solved_of_total, solved, total), Route::Collection(id)),
        false => (
            say!(made_of_total, done = collection.made_count(), total),
            Route::CollectionInPrint(id, 1),
        ),
    };
    let date = Message::Date(dates::day_of(collection.made_at), DateStyle::Day);
    view! {
        <li class=move || if is_discarded.get() { "discarded" } else { "" }.to_owned()>
            <div id=name_id.clone()>
                <span class="name wraps">
                    <bdi>{words::collection_name(&collection).text()}</bdi>
                </span>
                <span class="aside">{Message::list(Joint::Facts, [state, date]).text()}</span>
            </div>
            <span class="row-actions">
                <Button
                    kind="plain resume"
                    label=say!(open)
                    described_by=name_id.clone()
                    on_press=move || app.send(Navigate::To(route))
                />
                <DiscardButton app id=Discardable::Collection(id) is_discarded name_id />
            </span>
        </li>
    }
}

/// What is discarded keeps its row, and this button then brings it back.
#[component]
fn DiscardButton(
    app: App,
    id: Discardable,
    is_discarded: RwSignal<bool>,
    name_id: String,
) -> impl IntoView {
    let toggle = move |_| {
        app.send(match is_discarded.get_untracked() {
            true => Discarding::BringBack(id),
            false => Discarding::Discard(id),
        })
    };
    view! {
        <button type="button" class="quiet" aria-describedby=name_id on:click=toggle>
            <Text of=move || if is_discarded.get() { say!(bring_back) } else { say!(discard) } />
        </button>
    }
}
