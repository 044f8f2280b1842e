use leptos::prelude::*;

use super::host::Host;
use super::practice::practice;
use crate::jobs::Teach;
use crate::teach::Lesson;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live, markup, problem, start_at_top};
use crate::ui::parts::icon::Icon;

/// `slug` names the first page; the empty one is the list of lessons.
pub fn learn(host: Host, slug: String) -> AnyView {
    let (slug, lesson, failure) = (
        RwSignal::new(slug),
        RwSignal::new(Lesson::default()),
        RwSignal::default(),
    );
    let is_practising = RwSignal::new(false);
    Effect::new(move || {
        host.fetch(Teach(slug.get()), failure, move |fetched| {
            lesson.set(fetched)
        })
    });
    let page = live(move || {
        start_at_top();
        if is_practising.get() {
            return untrack(|| {
                practice(
                    host,
                    slug.get(),
                    button("plain", Some(Icon::BACK), "Lesson", move || {
                        is_practising.set(false)
                    }),
                )
            });
        }
        let Lesson { html, has_practice } = lesson.get();
        let mut actions = Vec::new();
        if !slug.read_untracked().is_empty() {
            actions.push(button(
                "plain",
                Some(Icon::BACK),
                "All lessons",
                move || slug.set(String::new()),
            ));
        }
        if has_practice {
            actions.push(button("primary", None, "Practise", move || {
                is_practising.set(true)
            }));
        }
        group(
            "stack",
            vec![
                markup("prose", html, move |chosen| slug.set(chosen.to_owned())),
                group("actions", actions),
            ],
        )
    });
    vec![page, problem(failure)].into_any()
}
