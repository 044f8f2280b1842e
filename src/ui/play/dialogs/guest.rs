use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsValue;

use crate::ui::bridge::Screen;
use crate::ui::play::state::App;

/// An element that the screens' module fills.
pub fn guest(app: App, screen: Screen) -> AnyView {
    let node = NodeRef::<Div>::new();
    spawn_local_scoped_with_cancellation(async move {
        let Some(element) = node.get_untracked() else {
            return;
        };
        match app
            .mount_screen(screen, &element)
            .await
            .map(SendWrapper::new)
        {
            Some(unmount) => on_cleanup(move || _ = unmount.call0(&JsValue::NULL)),
            None => {
                app.show(None);
                app.notify(
                    "That screen could not be loaded. Check your connection and try again.",
                    None,
                );
            }
        }
    });
    view! { <div class="stack guest" node_ref=node></div> }.into_any()
}
