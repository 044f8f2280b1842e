//! The review of a finished game, its walkthrough, and the list of every step. Each is a board with a list beside it.

mod fold;
mod moments;
mod scrubber;
mod split_page;
mod steps;
mod tabs;
mod walkthrough;

use leptos::prelude::*;

use self::moments::{Moments, moment_left};
use self::scrubber::{Scrubber, Timeline};
use self::split_page::{Frame, SplitBoard, SplitPage};
use self::steps::Steps;
use self::tabs::Tabs;
use self::walkthrough::WalkthroughOf;
use crate::browser::InLanguage;
use crate::engine::grid::{Cell, CellSet};
use crate::game::playback::Playback;
use crate::game::{Game, Status};
use crate::session::{Apply, Navigate, Route, Screen, Session};
use crate::teach::review;
use crate::teach::steps::Situation;
use crate::ui::app::App;
use crate::ui::board::{Look, Looks, look};
use crate::ui::parts::Button;
use crate::words::{CellContent, CellRole, say};

/// A move that changes more cells than this has none picked out.
const MOST_FRAMED: usize = 9;

#[component]
pub fn Review(app: App) -> impl IntoView {
    // The address may open this before there is a game.
    let subject = app.watch(|session| (session.route(), session.game().map(Game::id)));
    let has_tabs =
        app.watch_library(|session| session.reviewed_game().is_some_and(|game| game.is_over()));
    let tab = move || {
        let (route, _) = subject.get();
        let game = app.read(Session::reviewed_game)?;
        Some(match route {
            Some(Route::Walkthrough(_)) => {
                view! { <WalkthroughOf app puzzle=*game.puzzle() /> }.into_any()
            }
            _ => view! { <ReviewOf app playback=Playback::of(&game) /> }.into_any(),
        })
    };
    view! {
        {move || has_tabs.get().then(|| view! { <Tabs app /> }.into_any())}
        <div class="review" role=move || has_tabs.get().then(|| "tabpanel".to_owned())>
            {tab}
        </div>
    }
}

#[component]
fn ReviewOf(app: App, playback: Playback) -> impl IntoView {
    let (moments, bare) = (
        review::moments(&playback),
        Situation::of(playback.game()).diagram(),
    );
    let left_at = moment_left(playback.game(), &moments);
    let (split, timeline) = (SplitPage::new(app), Timeline::new(playback, moments));
    timeline.choose(left_at);

    let frame = move || match timeline.chosen_moment() {
        Some(moment) => Frame::Mistake(moment.cell().into_iter().collect()),
        None if split.has_page() => Frame::Move(CellSet::EMPTY),
        None => {
            let cells = timeline.playback.read().last_move().map(|made| made.cells);
            Frame::Move(
                cells
                    .filter(|cells| cells.len() <= MOST_FRAMED)
                    .unwrap_or_default(),
            )
        }
    };
    let lists_steps = RwSignal::new(false);
    let switch_list = move || {
        timeline.choose(None);
        lists_steps.set(!lists_steps.get_untracked());
    };
    let switch = app.read(Session::has_workbench).then(|| {
        let is_on = move || Some(lists_steps.get());
        view! { <Button label=say!(every_step) is_on on_press=switch_list /> }.into_any()
    });
    let title = move || match lists_steps.get() {
        true => say!(steps_at_move).text(),
        false if timeline.moments.read_value().is_empty() => say!(how_it_went).text(),
        false => say!(moments).text(),
    };
    let list = move || {
        if !lists_steps.get() {
            return view! { <Moments app split timeline /> }.into_any();
        }
        let situation = Situation::of(timeline.playback.read().game());
        view! { <Steps split situation on_apply=None /> }.into_any()
    };
    view! {
        <div class="split-page replayed">
            <SplitBoard split bare looks=move || looks_of(&timeline.playback.read()) frame />
            <Scrubber timeline />
            <div class="split-list">
                <div class="spread">
                    <h3>{title}</h3>
                    {switch.into_any()}
                </div>
                {list}
            </div>
        </div>
    }
}

fn looks_of(playback: &Playback) -> Looks {
    let look = |cell| {
        let mut content = CellContent::of_game(playback.game(), cell);
        if playback.is_wrong(cell) {
            content.role = CellRole::Wrong;
        }
        Look {
            spares_centre: !content.state.centre.is_empty(),
            ..Look::of(content)
        }
    };
    Cell::all().map(look).collect()
}

#[component]
pub fn StepsOfGame(app: App) -> impl IntoView {
    let situation = app.watch(|session| session.game().map(Situation::of));
    move || match situation.get() {
        Some(situation) if situation.is_solved() => view! { <FullBoard app /> }.into_any(),
        Some(situation) => view! { <StepsOf app situation /> }.into_any(),
        None => ().into_any(),
    }
}

#[component]
fn StepsOf(app: App, situation: Situation) -> impl IntoView {
    let (split, bare) = (SplitPage::new(app), situation.diagram());
    let looks = look::of_diagram(&bare);
    let status = app.read(|session| session.game().map(Game::status));
    let on_apply = (status == Some(Status::Playing))
        .then(|| Callback::new(move |conclusion| app.send(Apply(conclusion))));
    view! {
        <div class="split-page">
            <SplitBoard
                split
                bare
                looks=move || looks.clone()
                frame=|| Frame::Move(CellSet::EMPTY)
            />
            <div class="split-list">
                <Steps split situation on_apply />
            </div>
        </div>
    }
}

#[component]
fn FullBoard(app: App) -> impl IntoView {
    view! {
        <p>{say!(no_steps_when_full).then(say!(steps_are_in_review)).text()}</p>
        <Button
            kind="primary"
            label=say!(review)
            on_press=move || app.send(Navigate::from(Screen::Review))
        />
    }
}
