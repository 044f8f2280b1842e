//! The list of lessons, a lesson, and its practice.

mod practice;
mod prose;

use leptos::prelude::*;

use self::practice::PracticeBoard;
use self::prose::Prose;
use super::worker::{Failure, ScreenWorker};
use crate::browser::{InLanguage, page};
use crate::engine::logic::{Grade, Technique};
use crate::jobs::learning::FindExample;
use crate::session::{Navigate, Route, Screen, Session};
use crate::teach::lesson;
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, Problem, live, start_at_top};
use crate::words::{self, Message, say};

#[component]
pub fn Learn(app: App) -> impl IntoView {
    let (route, worker) = (app.watch(Session::route), ScreenWorker::new());
    let last_lesson = StoredValue::new(None);
    live(move || {
        start_at_top();
        if let Some(Route::Lesson(technique)) = route.get() {
            last_lesson.set_value(Some(technique));
        }
        match route.get() {
            Some(Route::Rules) => view! { <TheRules app /> }.into_any(),
            Some(Route::Lesson(technique)) => view! { <Lesson app worker technique /> }.into_any(),
            Some(Route::Practice(technique)) => {
                view! { <PracticeBoard app worker technique /> }.into_any()
            }
            _ => view! { <Contents app last_lesson=last_lesson.get_value() /> }.into_any(),
        }
    })
}

#[component]
fn Contents(
    app: App,
    /// The list opens where the player left it.
    last_lesson: Option<Technique>,
) -> impl IntoView {
    if let Some(technique) = last_lesson {
        page::focus_soon(technique.slug().to_owned());
    }
    let link = move |id: &'static str, label: Message, route: Route| {
        view! { <Button id label on_press=move || app.send(Navigate::To(route)) /> }
    };
    let section = |grade: Grade| {
        let techniques = Technique::ALL
            .iter()
            .filter(|technique| technique.tier().grade() == grade);
        let links = techniques.map(|&technique| {
            link(
                technique.slug(),
                words::technique_name(technique),
                Route::Lesson(technique),
            )
        });
        view! {
            <h3>{words::grade(grade).text()}</h3>
            <div class="lessons">{links.collect_view()}</div>
        }
    };
    view! {
        <div class="prose">
            <div class="lessons">{link("rules", say!(the_rules), Route::Rules)}</div>
            {Grade::ALL.into_iter().map(section).collect_view()}
        </div>
    }
}

#[component]
fn TheRules(app: App) -> impl IntoView {
    view! {
        <Prose blocks=lesson::rules() />
        <div class="actions">
            <AllLessons app />
        </div>
    }
}

#[component]
fn Lesson(app: App, worker: ScreenWorker, technique: Technique) -> impl IntoView {
    let (example, failure) = (RwSignal::new(Vec::new()), Failure::default());
    worker.fetch(FindExample(technique), failure, move |found| {
        example.set(found)
    });
    view! {
        <Prose blocks=lesson::lesson(technique) />
        {live(move || view! { <Prose blocks=example.get() /> })}
        <Problem of=failure />
        <div class="actions">
            <AllLessons app />
            <Button
                kind="primary"
                label=say!(practise)
                on_press=move || app.send(Navigate::To(Route::Practice(technique)))
            />
        </div>
    }
}

#[component]
fn AllLessons(app: App) -> impl IntoView {
    view! {
        <Button
            icon=Icon::BACK
            label=say!(all_lessons)
            on_press=move || app.send(Navigate::from(Screen::Learn))
        />
    }
}
