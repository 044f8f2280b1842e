use leptos::prelude::*;
use web_sys::ImageData;

use crate::browser::scanner;

/// A picture on a canvas, as the site's policy allows no `blob:` address for an `<img>`.
pub fn pixels(id: &'static str, picture: &ImageData) -> AnyView {
    let picture = picture.clone();
    Effect::new(move || scanner::paint(id, &picture));
    view! { <canvas id=id aria-hidden="true"></canvas> }.into_any()
}
