use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::{Navigate, Playing};
use crate::ui::app::App;
use crate::ui::parts::Button;
use crate::words::{Message, say};

#[component]
pub fn ConfirmRestart(app: App) -> impl IntoView {
    view! {
        <Confirm
            app
            question=say!(restart_question)
            answer=say!(restart)
            confirmed=Playing::Restart
        />
    }
}

#[component]
pub fn AskSolution(app: App) -> impl IntoView {
    view! {
        <Confirm
            app
            question=say!(ask_solution_question)
            answer=say!(show_solution)
            confirmed=Playing::ShowSolution
        />
    }
}

#[component]
fn Confirm(app: App, question: Message, answer: Message, confirmed: Playing) -> impl IntoView {
    view! {
        <p>{question.text()}</p>
        <div class="actions">
            <Button label=say!(cancel) on_press=move || app.send(Navigate::CloseDialog) />
            <Button kind="primary" label=answer on_press=move || app.send(confirmed) />
        </div>
    }
}
