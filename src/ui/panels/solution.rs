use leptos::prelude::*;

use crate::browser::{InLanguage, page};
use crate::session::{Navigate, Playing, Route};
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon};
use crate::words::say;

/// Takes the keypad's place while the board shows the solution.
#[component]
pub fn SolutionCard(app: App) -> impl IntoView {
    view! {
        <section id="solution" class="result" tabindex="-1" aria-labelledby="solution-title">
            <h2 id="solution-title">{say!(solution).text()}</h2>
            <p>{say!(board_is_untouched).text()}</p>
            <div class="actions">
                <Button
                    label=say!(walkthrough)
                    on_press=move || app.send(Navigate::To(Route::Walkthrough(None)))
                />
                <Button icon=Icon::PRINT label=say!(print) on_press=page::print />
                <Button
                    kind="primary"
                    label=say!(back_to_my_board)
                    on_press=move || app.send(Playing::ToggleSolution)
                />
            </div>
        </section>
    }
}
