use leptos::prelude::*;

use crate::browser::{InLanguage, dates, page};
use crate::engine::grid::CellSet;
use crate::game::{Game, Origin};
use crate::library::Discardable;
use crate::session::{Archive, Session};
use crate::ui::app::App;
use crate::ui::board::{Layer, Miniature};
use crate::ui::parts::{Button, Text};
use crate::words::{self, DateStyle, Joint, Message, say};

const LISTED_AT_FIRST: usize = 10;
const LISTED_ON_REQUEST: usize = 50;

/// The games in the list. One that is discarded keeps its row.
#[derive(Clone, Default)]
struct Listed {
    games: Vec<Game>,
    has_more: bool,
}

impl Listed {
    fn with_more(mut self, app: App, count: usize) -> Self {
        let wanted = self.games.len() + count;
        let mut latest = app.look_up(|session| session.unfinished_games(wanted + 1));
        latest.retain(|game| self.games.iter().all(|listed| listed.id() != game.id()));
        self.games.append(&mut latest);
        self.has_more = self.games.len() > wanted;
        self.games.truncate(wanted);
        self
    }
}

/// The other games that are under way, to resume or discard.
#[component]
pub fn UnfinishedGames(app: App) -> impl IntoView {
    let version = app.watch(Session::library_version);
    move || {
        version.track();
        view! { <List app /> }.into_any()
    }
}

#[component]
fn List(app: App) -> impl IntoView {
    let first = Listed::default().with_more(app, LISTED_AT_FIRST);
    if first.games.is_empty() {
        return None;
    }
    let listed = RwSignal::new(first);
    let show_more = move || {
        let before = listed.get_untracked();
        let count = before.games.len();
        let after = before.with_more(app, LISTED_ON_REQUEST);
        if let Some(first_added) = after.games.get(count) {
            page::focus_soon(name_id(first_added));
        }
        listed.set(after);
    };
    let list = move || {
        let Listed { games, has_more } = listed.get();
        let rows = games
            .into_iter()
            .map(|game| view! { <UnfinishedGame app game /> })
            .collect_view();
        let more = has_more.then(|| view! { <Button kind="quiet wide" label=say!(show_more_games) on_press=show_more /> });
        view! {
            <ul class="games saved">{rows}</ul>
            {more}
        }
    };
    Some(view! {
        <h3>{say!(unfinished_games).text()}</h3>
        {list}
    })
}

/// For a [`GameRow`].
pub fn name_id(game: &Game) -> String {
    format!("game-{}", game.id())
}

#[component]
fn UnfinishedGame(app: App, game: Game) -> impl IntoView {
    let (id, name_id) = (game.id(), name_id(&game));
    let is_discarded = app.watch(move |session| session.is_discarded(Discardable::Game(id)));
    view! {
        <GameRow name_id=name_id.clone() state=how_far(&game) game is_struck=is_discarded>
            <Button
                kind="plain resume"
                label=say!(resume)
                described_by=name_id.clone()
                on_press=move || app.send(Archive::Open(id))
            />
            <DiscardButton app id=Discardable::Game(id) is_discarded name_id />
        </GameRow>
    }
}

/// What is discarded keeps its row, and this button then brings it back.
#[component]
pub fn DiscardButton(
    app: App,
    id: Discardable,
    is_discarded: RwSignal<bool>,
    name_id: String,
) -> impl IntoView {
    let toggle = move |_| {
        app.send(match is_discarded.get_untracked() {
            true => Archive::BringBack(id),
            false => Archive::Discard(id),
        })
    };
    view! {
        <button type="button" class="quiet" aria-describedby=name_id on:click=toggle>
            <Text of=move || if is_discarded.get() { say!(bring_back) } else { say!(discard) } />
        </button>
    }
}

fn how_far(game: &Game) -> Message {
    let filled = entered(game).len();
    say!(
        cells_filled,
        filled,
        total = filled + game.empty_cells().len()
    )
}

fn entered(game: &Game) -> CellSet {
    game.board().filled() - game.puzzle().givens().filled()
}

/// A game in a list, with its buttons.
#[component]
pub fn GameRow(
    /// For the buttons to be described by.
    name_id: String,
    state: Message,
    game: Game,
    #[prop(optional, into)] is_struck: Option<Signal<bool>>,
    children: Children,
) -> impl IntoView {
    let daily_date = match game.origin() {
        Origin::Daily(day, _) => Some(Message::Date(day, DateStyle::Day)),
        Origin::Generated(_) | Origin::Imported | Origin::Helped => None,
    };
    let title = [words::game_title(&game)].into_iter().chain(daily_date);
    let time = match game.is_helped() {
        true => say!(my_own_puzzle),
        false => words::duration(game.seconds()),
    };
    let facts = [state, time];
    // Right and wrong entries look alike, as errors may be hidden.
    let layers = vec![
        Layer::boxes(),
        Layer::dots("givens", game.puzzle().givens().filled()),
        Layer::dots("entries", entered(&game)),
    ];
    view! {
        <li class=move || {
            if is_struck.as_ref().is_some_and(Signal::get) { "discarded" } else { "" }.to_owned()
        }>
            <Miniature layers />
            <div id=name_id tabindex="-1">
                <span class="name">{Message::list(Joint::Facts, title).text()}</span>
                <span class="aside">{Message::list(Joint::Facts, facts).text()}</span>
                <span class="aside">{last_played(&game).text()}</span>
            </div>
            <span class="deeds">{children()}</span>
        </li>
    }
}

fn last_played(game: &Game) -> Message {
    let day = dates::day_of(game.saved_at);
    match dates::today().0.checked_sub(day.0) {
        Some(0) => say!(played_today),
        Some(1) => say!(played_yesterday),
        Some(days @ ..7) => say!(played_days_ago, days = usize::from(days)),
        _ => say!(played_on, date = Message::Date(day, DateStyle::Day)),
    }
}
