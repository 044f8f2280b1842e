use super::{Language, say};

/// What the page's own files say, by the ids that stand for it there.
pub fn start_texts() -> Vec<(&'static str, String)> {
    let english = Language::english();
    let messages = [
        ("product_name", say!(product_name)),
        ("page_title", say!(page_title)),
        ("page_description", say!(page_description)),
        ("preview_picture", say!(preview_picture)),
        ("not_started", say!(not_started)),
        ("too_old", say!(too_old)),
        ("needs_webassembly", say!(needs_webassembly)),
        ("load_failed", say!(load_failed)),
        ("load_damaged", say!(load_damaged)),
        ("crashed", say!(crashed)),
        ("reload", say!(reload)),
    ];
    messages
        .iter()
        .map(|(id, message)| (*id, english.text(message)))
        .collect()
}
