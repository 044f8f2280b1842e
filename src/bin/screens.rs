use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn show(
    screen: &str,
    element: web_sys::HtmlElement,
    subject: JsValue,
    game: js_sys::Function,
) -> JsValue {
    ninefold::entry::screens(screen, element, subject, game)
}

fn main() {}
