use leptos::prelude::*;

use crate::library::Draft;
use crate::session::KeepDraft;
use crate::ui::app::App;

/// The draft as it was left. The session keeps each change to it.
pub fn draft<D: Draft + Clone + Send + Sync>(app: App) -> RwSignal<D> {
    let draft = RwSignal::new(app.look_up(|session| session.draft::<D>()));
    Effect::watch(
        move || draft.get(),
        move |changed, _, _| app.send(KeepDraft(changed.clone())),
        // The screen may change it before the effect first runs.
        true,
    );
    draft
}
