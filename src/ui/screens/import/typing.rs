use leptos::prelude::*;

use super::preview::{MainAction, VerdictText};
use crate::browser::InLanguage;
use crate::jobs::Verdict;
use crate::session::Navigate;
use crate::session::screens::editor::Editing;
use crate::session::screens::import::{Import, Importing};
use crate::ui::app::Handle;
use crate::ui::board::{Picker, look};
use crate::ui::parts::{Button, Problem};
use crate::words::say;

/// The board to copy givens on to, and what is said of them.
#[component]
pub fn Typing(import: Handle<Import>) -> impl IntoView {
    let looks = import.watch(|import| {
        let board = import.editor().transcript();
        let marked = import
            .judgement()
            .map_or(board.givens().clashes(), |preview| preview.marked);
        look::of_grid(
            &board.givens().with_entries(board.entries()),
            board.givens().filled(),
            marked,
        )
    });
    let early_count = import.watch(|import| {
        import
            .is_early()
            .then(|| import.editor().transcript().givens().clue_count())
    });
    let examined = import.watch(|import| import.examined().cloned());
    let told = move || match (early_count.get(), examined.get()) {
        (Some(count), _) => say!(clues_so_far, count).text().into_any(),
        (None, None) => ().into_any(),
        (None, Some(preview)) => {
            let unique =
                matches!(preview.verdict, Verdict::Playable(_)).then(|| say!(one_solution).text());
            view! {
                {unique}
                " "
                <VerdictText preview=Some(preview) runs_on=true />
            }
            .into_any()
        }
    };
    let remark = import.watch(|import| import.editor().remark().cloned());
    let verdict = import.watch(|import| Some(import.judgement()?.verdict.clone()));
    let edit = move |editing| import.send(Importing::Edit(editing));
    view! {
        <div class="stack beside-board">
            <Picker
                looks
                cursor=import.watch(|import| import.editor().cursor())
                on_edit=edit
                is_editor=true
            />
            <p class="verdict" role="status">
                {told}
                {move || remark.get().map(|remark| " ".to_owned() + &remark.text())}
            </p>
            <Problem of=import.watch(|import| import.failure().cloned()) />
            <div class="actions">
                <Button label=say!(back) on_press=move || import.app.send(Navigate::Back) />
                <Button label=say!(clear) on_press=move || edit(Editing::Clear) />
                {move || {
                    verdict.get().map(|verdict| view! { <MainAction import verdict /> }.into_any())
                }}
            </div>
        </div>
    }
}
