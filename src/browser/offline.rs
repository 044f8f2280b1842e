//! The service worker, updates and installing.

use js_sys::Promise;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};

use super::page::{self, property};
use super::start;

/// Absent outside HTTPS, and in some private windows.
fn container() -> Option<ServiceWorkerContainer> {
    property(&window().navigator(), "serviceWorker").map(JsCast::unchecked_into)
}

/// Caches this release, and calls `on_update` whenever a newer one is ready.
pub fn start(on_update: impl Fn() + Copy + 'static) {
    // A debug build changes with every edit, and must not be served from a cache.
    let Some(container) = container().filter(|_| !cfg!(debug_assertions)) else {
        return;
    };
    spawn_local(async move {
        // Some blockers let this succeed with nothing.
        let registered = page::settle(Some(container.register("./service-worker.js"))).await;
        let Some(registration) = registered.filter(JsValue::is_truthy) else {
            return;
        };
        let registration: ServiceWorkerRegistration = registration.unchecked_into();

        keep(&start::language());
        if let Some(worker) = registration.active() {
            let _ = worker.post_message(&"tidy".into());
        }

        // Another tab has accepted an update.
        let mut was_controlled = container.controller().is_some();
        page::listen(&container, "controllerchange", move |_| {
            if std::mem::replace(&mut was_controlled, true) {
                on_update();
            }
        });

        let watched = registration.clone();
        let offer_if_waiting = move || {
            if watched.waiting().is_some() && watched.active().is_some() {
                on_update();
            }
        };
        offer_if_waiting();
        let watched = registration.clone();
        let follow_download = move || {
            if let Some(worker) = watched.installing() {
                let offer_if_waiting = offer_if_waiting.clone();
                page::listen(&worker, "statechange", move |_| offer_if_waiting());
            }
        };
        follow_download();
        page::listen(&registration, "updatefound", move |_| follow_download());

        // An installed app may stay open for weeks without a navigation, which is when browsers look by themselves.
        page::listen(&document(), "visibilitychange", move |_| {
            if !page::is_hidden() {
                page::ignore(registration.update().ok());
            }
        });
    });
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    let registration = page::settle(Some(container()?.get_registration())).await?;
    registration
        .is_truthy()
        .then(|| registration.unchecked_into())
}

/// Whether the server has gone on to another release, and so may no longer have what this page has yet to fetch. If so, that
/// release is put in place first, so that a reload opens it.
pub async fn is_superseded() -> bool {
    let registration = registration().await;
    let is_waiting = registration
        .as_ref()
        .is_some_and(|registration| registration.waiting().is_some());
    if !is_waiting && !start::is_outdated().await {
        return false;
    }
    if let Some(registration) = registration {
        page::settle(registration.update().ok()).await;
        take_over(&registration).await;
    }
    true
}

/// Lets the newest release answer from now on. The pages that are open keep the files of their own.
async fn take_over(registration: &ServiceWorkerRegistration) {
    let Some(worker) = registration.installing().or(registration.waiting()) else {
        return;
    };
    let _ = worker.post_message(&"take over".into());
    while let ServiceWorkerState::Installing | ServiceWorkerState::Installed = worker.state() {
        let changed = Promise::new(&mut |resolve, _| {
            _ = worker.add_event_listener_with_callback("statechange", &resolve)
        });
        page::settle(Some(changed)).await;
    }
}

/// Switches to the release that is waiting, and reloads.
pub fn accept_update() {
    spawn_local(async {
        if let Some(registration) = registration().await {
            take_over(&registration).await;
        }
        let _ = window().location().reload();
    });
}

/// Has `scanner`, or a language by its code, kept for use offline, as soon as there is a service worker to keep it.
pub fn keep(option: &str) {
    let request = format!("keep {option}");
    spawn_local(async {
        let ready = container().and_then(|container| container.ready().ok());
        let worker = page::settle(ready)
            .await
            .and_then(|registration| property(&registration, "active"));
        if let Some(worker) = worker {
            page::call_now(&worker, "postMessage", &request.into());
        }
    });
}

/// The file or the text that the system's share sheet has just sent. It is given only once.
pub async fn take_shared() -> Option<JsValue> {
    let container = container()?;
    let worker = container.controller()?;
    let reply = Promise::new(&mut |resolve, _| container.set_onmessage(Some(&resolve)));
    worker.post_message(&"give shared".into()).ok()?;
    property(&page::settle(Some(reply)).await?, "data").filter(JsValue::is_truthy)
}

/// `start.js` keeps the browser's offer under this name.
const INSTALL_OFFER: &str = "installOffer";

pub fn can_install() -> bool {
    property(&start::script(), INSTALL_OFFER).is_some()
}

pub fn install() {
    if let Some(offer) = property(&start::script(), INSTALL_OFFER) {
        // An offer works once.
        let _ = js_sys::Reflect::delete_property(
            start::script().unchecked_ref::<js_sys::Object>(),
            &INSTALL_OFFER.into(),
        );
        page::ignore(page::call(&offer, "prompt", &JsValue::UNDEFINED));
    }
}

/// An app on iOS, or in a Mac's Dock, has storage of its own.
pub fn is_apple_app() -> bool {
    property(&window().navigator(), "standalone") == Some(JsValue::TRUE)
}

/// It may not download. One on a Mac can, and its share menu cannot save.
pub fn is_ios_app() -> bool {
    is_apple_app() && window().navigator().max_touch_points() > 0
}

/// iOS makes no offer. Only its browsers have this property, and it is false until the app is installed.
pub fn needs_install_instructions() -> bool {
    property(&window().navigator(), "standalone") == Some(JsValue::FALSE)
        && window().navigator().max_touch_points() > 0
}
