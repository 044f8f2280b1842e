use leptos::prelude::*;

use crate::engine::generate::{FIRST_ORDER, Order};
use crate::engine::grid::{Kind, Shape};
use crate::engine::logic::{Grade, Level};
use crate::game::{Category, hint_allowance};
use crate::library::{Records, Switch};
use crate::session::{Archive, Making, Navigate, Screen, Session, Setting};
use crate::ui::app::App;
use crate::ui::board::kind_choice;
use crate::ui::parts::{Button, Choice, Choices, Icon, ProgressBar, Text};
use crate::words::{self, Joint, Message, say};

#[component]
pub fn NewGame(app: App) -> impl IntoView {
    let records = StoredValue::new(app.read(Session::records));
    let order = app.watch(|session| session.settings().next_order());
    let choose = move |order| app.send(Setting::Order(order));
    let choose_grade = move |grade| {
        let level = records
            .read_value()
            .latest_level(order.get_untracked().kind, grade);
        choose(
            Order {
                grade,
                ..order.get_untracked()
            }
            .level(Some(level)),
        );
    };
    let choose_kind = move |kind| {
        let order = order.get_untracked().fitted_to(kind);
        choose(order.level(Some(records.read_value().latest_level(kind, order.grade))));
    };
    let kind = app.watch(|session| session.settings().next_order().kind);
    let is_relaxed = app.watch(|session| session.settings().has(Switch::Relaxed));
    let level = move || order.get().level.unwrap_or(Level::One);
    let grade = app.watch(|session| session.settings().next_order().grade);
    let levels = move || {
        let category = Category::everyday(grade.get()).of_kind(kind.get());
        view! {
            <Choices
                legend=say!(level)
                kind="segments levels"
                values=&Level::ALL
                describe=move |level| describe_level(category, level, &records.read_value())
                chosen=level
                on_choose=move |level| choose(order.get_untracked().level(Some(level)))
            />
        }
    };
    let grades = move || {
        let kind = kind.get();
        view! {
            <Choices
                legend=say!(grade)
                kind="cards grades"
                values=kind.grades()
                describe=move |grade| describe(
                    Category::everyday(grade).of_kind(kind),
                    &records.read_value(),
                )
                chosen=move || grade.get()
                on_choose=choose_grade
            />
        }
    };
    let starter = move || {
        let on_press = move || app.send(Making::Starter);
        (kind.get() == Kind::Classic)
            .then(|| view! { <Button kind="plain" label=say!(starter) on_press /> }.into_any())
    };
    // Orca reads a live region as it appears, in place of the dialog's name.
    let is_help_live = RwSignal::new(false);
    let is_making = app.watch(|session| session.is_making_new_game());
    let start = move || match is_making.get() {
        true => view! { <Search app /> }.into_any(),
        false => view! {
            <Button
                kind="primary wide"
                label=say!(start)
                on_press=move || app.send(Making::NewGame)
            />
            {starter}
        }
        .into_any(),
    };
    let rule = move |kind| match app.read(Session::settings).shows_pictures(&Shape::of(kind)) {
        true => say!(rule_with_pictures),
        false => words::kind_rule(kind),
    };
    let open = move |screen: Screen| move || app.send(Navigate::from(screen));
    view! {
        <div class="stack order">
            <div class="stack kind-choice">
                <Choices
                    legend=say!(kind)
                    kind="segments kinds"
                    values=app.read(Session::settings).kinds()
                    describe=kind_choice
                    chosen=move || kind.get()
                    on_choose=choose_kind
                />
                <p class="aside">
                    <b>
                        <Text of=move || words::kind_name(kind.get()) />
                    </b>
                    " · "
                    <Text of=move || rule(kind.get()) />
                </p>
            </div>
            {grades}
            <div class="stack">
                <div on:focusin=move |_| is_help_live.set(true)>{levels}</div>
                <p
                    class="aside level-help"
                    aria-live=move || is_help_live.get().then(|| "polite".to_owned())
                >
                    <Text of=move || words::level_feel(kind.get(), grade.get(), level()) />
                </p>
                <div class="start">{start}</div>
                <p class="aside promise">
                    <Text of=move || promise(order.get(), is_relaxed.get()) />
                </p>
                <ResumeLatest app />
                <div class="actions">
                    <Button icon=Icon::CALENDAR label=say!(daily) on_press=open(Screen::Daily) />
                    <Button icon=Icon::LIST label=say!(my_puzzles) on_press=open(Screen::Puzzles) />
                    <Button icon=Icon::SETTINGS label=say!(custom) on_press=open(Screen::Custom) />
                    <Button
                        icon=Icon::IMPORT
                        label=say!(enter_a_puzzle)
                        on_press=open(Screen::Enter)
                    />
                </div>
            </div>
        </div>
    }
}

/// A short cut to the game that was left last. My puzzles has the others.
#[component]
fn ResumeLatest(app: App) -> impl IntoView {
    let latest = app.watch_library(|session| {
        let game = session.unfinished_games(1).pop()?;
        let facts = [words::game_title(&game), words::cells_filled(&game)];
        Some((game.id(), Message::list(Joint::Facts, facts)))
    });
    move || {
        let (id, game) = latest.get()?;
        let on_press = move || app.send(Archive::Open(id));
        let label = say!(resume_game, game);
        Some(view! { <Button kind="plain wide wraps" icon=Icon::PLAY label on_press /> }.into_any())
    }
}

#[component]
fn Search(app: App) -> impl IntoView {
    let label = app.watch(|session| words::search_progress(session.progress().unwrap_or_default()));
    view! {
        <ProgressBar label>
            <Button label=say!(cancel) on_press=move || app.send(Making::Cancel) />
        </ProgressBar>
    }
}

fn describe(category: Category, records: &Records) -> Choice {
    Choice {
        picture: None,
        label: words::grade(category.grade),
        aside: best(category, records).unwrap_or_default(),
        detail: match category.grade {
            Grade::Easy => say!(grade_needs_easy),
            Grade::Medium => say!(grade_needs_medium),
            Grade::Hard => say!(grade_needs_hard),
            Grade::Expert => say!(grade_needs_expert),
            Grade::Extreme => say!(grade_needs_extreme),
        },
    }
}

fn best(category: Category, records: &Records) -> Option<Message> {
    let seconds = records.best_seconds(category)?;
    Some(say!(grade_best, time = words::duration(seconds)))
}

fn describe_level(
    category @ Category { kind, grade, .. }: Category,
    level: Level,
    records: &Records,
) -> Choice {
    Choice {
        picture: None,
        label: words::level(Some(level)),
        aside: words::typical_time(
            records
                .pace(grade)
                .applied_to(level.typical_seconds(kind, grade)),
        ),
        detail: best(category.at(Some(level)), records).unwrap_or_default(),
    }
}

fn promise(order: Order, is_relaxed: bool) -> Message {
    let (fewest, most) = order.promised_clues().into_inner();
    let hints = (!is_relaxed).then(|| say!(hint_count, hints = hint_allowance(order.grade)));
    let promise = match most {
        0 => say!(grade_promise_without_clues),
        _ => say!(grade_promise, fewest, most),
    };
    let symmetry = (order.symmetry != FIRST_ORDER.symmetry)
        .then(|| say!(symmetry_chosen, symmetry = words::symmetry(order.symmetry)));
    Message::list(
        Joint::Facts,
        [promise].into_iter().chain(hints).chain(symmetry),
    )
}
