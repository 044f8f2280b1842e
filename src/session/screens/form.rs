//! Reading what has been typed into a form.

use crate::engine::generate::Order;
use crate::engine::notation::digits;
use crate::words::{Message, say};

/// What stands in a text box, if that is a whole number in the digits of any script.
pub fn whole_number(text: &str) -> Option<usize> {
    let figures = text
        .trim()
        .chars()
        .map(|figure| digits::to_ascii(figure).unwrap_or(figure));
    figures.collect::<String>().parse().ok()
}

/// `clues` is what stands in their text box.
pub fn with_clues(order: Order, clues: &str) -> Result<Order, Message> {
    match (clues.trim(), whole_number(clues)) {
        ("", _) => Ok(Order {
            clues: None,
            ..order
        }),
        (_, Some(count)) => Ok(order.clues(count)),
        (text, None) => Err(say!(
            not_a_clue_count,
            text = Message::Verbatim(text.to_owned())
        )),
    }
}
