//! From any text to the few characters that the reader knows.

use crate::engine::notation::digits;

/// With no early exit, this is a few instructions for many bytes.
pub fn is_plain(line: &str) -> bool {
    let is_printable = |byte| matches!(byte, b' '..=b'~' | b'\t');
    line.bytes()
        .fold(true, |is_plain, byte| is_plain & is_printable(byte))
}

/// Undoes what word processors, web pages and other scripts' keyboards do to plain characters.
pub fn plain(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // These set the direction of writing.
            '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if character.is_ascii() => plain.push(character),
            '…' => plain += "...",
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xFEE0)),
            '·' | '•' | '・' | '。' | '□' => plain.push('.'),
            '،' | '、' => plain.push(','),
            '؛' => plain.push(';'),
            '؟' => plain.push('?'),
            '×' => plain.push('x'),
            '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┈' | '╌' => {
                plain.push('-')
            }
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('+'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(digits::to_ascii(character).unwrap_or(character)),
        }
    }
    plain
}
