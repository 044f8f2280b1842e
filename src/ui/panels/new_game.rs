use leptos::prelude::*;

use super::unfinished::UnfinishedGames;
use crate::engine::generate::{Order, Symmetry};
use crate::engine::logic::{Grade, Level};
use crate::game::{Category, hint_allowance};
use crate::library::Records;
use crate::session::{Making, Navigate, Screen, Session, Setting};
use crate::ui::app::App;
use crate::ui::parts::{Button, Choice, Choices, Icon, ProgressBar, SymmetryChoices, Text};
use crate::words::{self, Message, say};

#[component]
pub fn NewGame(app: App) -> impl IntoView {
    let records = StoredValue::new(app.read(Session::records));
    let order = app.watch(|session| session.settings().order);
    let choose = move |order| app.send(Setting::Order(order));
    let choose_grade = move |grade| {
        let level = records.read_value().latest_level(grade);
        choose(
            Order {
                grade,
                ..order.get_untracked()
            }
            .level(Some(level)),
        );
    };
    let level = move || order.get().level.unwrap_or(Level::One);
    let grade = app.watch(|session| session.settings().order.grade);
    let levels = move || {
        let grade = grade.get();
        view! {
            <Choices
                legend=say!(level)
                kind="segments levels"
                values=&Level::ALL
                describe=move |level| describe_level(grade, level, &records.read_value())
                chosen=level
                on_choose=move |level| choose(order.get_untracked().level(Some(level)))
            />
        }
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
        }
        .into_any(),
    };
    let open = move |screen: Screen| move || app.send(Navigate::from(screen));
    view! {
        <div class="stack order">
            <Choices
                legend=say!(grade)
                kind="cards grades"
                values=&Grade::ALL
                describe=move |grade| describe(grade, &records.read_value())
                chosen=move || grade.get()
                on_choose=choose_grade
            />
            <div class="stack">
                <div on:focusin=move |_| is_help_live.set(true)>{levels}</div>
                <p
                    class="aside level-help"
                    aria-live=move || is_help_live.get().then(|| "polite".to_owned())
                >
                    <Text of=move || words::level_feel(grade.get(), level()) />
                </p>
                <div class="start">{start}</div>
                <Details app order />
                <div class="actions">
                    <Button icon=Icon::CALENDAR label=say!(daily) on_press=open(Screen::Daily) />
                    <Button icon=Icon::SETTINGS label=say!(custom) on_press=open(Screen::Custom) />
                    <Button
                        icon=Icon::IMPORT
                        label=say!(enter_a_puzzle)
                        on_press=open(Screen::Enter)
                    />
                </div>
            </div>
        </div>
        <UnfinishedGames app />
    }
}

/// What few players change or ask. It opens under Start, which so stays where it is.
#[component]
fn Details(app: App, order: RwSignal<Order>) -> impl IntoView {
    let chosen = move || order.get().symmetry;
    let choose = move |symmetry| app.send(Setting::Order(order.get_untracked().symmetry(symmetry)));
    view! {
        <details class="folded fine-print">
            <summary>
                <Text of=move || say!(symmetry_chosen, symmetry = words::symmetry(chosen())) />
                {Icon::EXPAND.view()}
            </summary>
            <SymmetryChoices chosen on_choose=choose />
            <p class="aside symmetry-help" aria-live="polite">
                <Text of=move || symmetry_help(order.get()) />
            </p>
            <p class="aside">
                <Text of=move || promise(order.get()) />
            </p>
        </details>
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

fn describe(grade: Grade, records: &Records) -> Choice {
    Choice {
        label: words::grade(grade),
        aside: best(Category::everyday(grade), records).unwrap_or_default(),
        detail: match grade {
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

fn describe_level(grade: Grade, level: Level, records: &Records) -> Choice {
    Choice {
        label: words::level(Some(level)),
        aside: words::typical_time(records.pace(grade).applied_to(level.typical_seconds(grade))),
        detail: best(Category::everyday(grade).at(Some(level)), records).unwrap_or_default(),
    }
}

fn promise(order: Order) -> Message {
    let (fewest, most) = order.promised_clues().into_inner();
    say!(
        grade_promise,
        fewest,
        most,
        hints = hint_allowance(order.grade)
    )
}

fn symmetry_help(order: Order) -> Message {
    match order.symmetry {
        Symmetry::None => say!(symmetry_none_help),
        Symmetry::Rotational => say!(symmetry_rotational_help),
        Symmetry::Diagonal => say!(symmetry_diagonal_help),
        Symmetry::Full if order.grade == Grade::Expert => {
            let (fewest, most) = order.promised_clues().into_inner();
            say!(symmetry_full_expert_help, fewest, most)
        }
        Symmetry::Full => say!(symmetry_full_help),
    }
}
