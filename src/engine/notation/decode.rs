//! From bytes as any program saves them to text whose lines end in `\n`, a chunk at a time.

use super::ReadError;

/// The encoding is told from this many bytes, or from fewer once they hold a line, as a pipe may then wait for its answer.
const SAMPLE: usize = 400;
const SHORTEST_SAMPLE: usize = 16;
/// No longer run of `\r` is written out, so that memory does not grow with it.
const MOST_RETURNS: usize = 400;

const BINARY_SIGNATURES: [&[u8]; 7] = [
    b"\x89PNG",
    b"\xFF\xD8\xFF",
    b"GIF8",
    b"%PDF",
    b"PK\x03\x04",
    b"\x1F\x8B",
    b"\xD0\xCF\x11\xE0",
];

#[derive(Clone, Copy)]
enum Encoding {
    /// What is not UTF-8 in it is most likely Latin-1, where a non-breaking space is a byte of its own.
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The sample, or a character that a chunk has cut in two.
    undecoded: Vec<u8>,
    /// How many `\r` have just gone by. With a `\n` after them they are one line end, and otherwise each is.
    returns: usize,
}

impl Decoder {
    /// `None` ends the input.
    pub fn decode(&mut self, chunk: Option<&[u8]>, text: &mut String) -> Result<(), ReadError> {
        let mut bytes = std::mem::take(&mut self.undecoded);
        bytes.extend_from_slice(chunk.unwrap_or_default());
        let is_last = chunk.is_none();
        let has_line =
            || bytes.len() >= SHORTEST_SAMPLE && bytes.iter().any(|byte| b"\r\n".contains(byte));
        if self.encoding.is_none() && (is_last || bytes.len() >= SAMPLE || has_line()) {
            self.encoding = Some(encoding_of(&bytes[..bytes.len().min(SAMPLE)])?);
        }
        let decoded = match self.encoding {
            None => 0,
            Some(Encoding::Utf8) => self.decode_utf8(&bytes, is_last, text),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(&bytes, unit, text),
        };
        self.undecoded = bytes[decoded..].to_vec();
        Ok(())
    }

    /// Says how many bytes it has used, as does the next.
    fn decode_utf8(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> usize {
        // With no early exit, this is a few instructions for many bytes.
        let is_plain = bytes.iter().fold(true, |is_plain, &byte| {
            is_plain & byte.is_ascii() & (byte != b'\r') & (byte != 0x0c)
        });
        if let (true, 0, Ok(plain)) = (is_plain, self.returns, str::from_utf8(bytes)) {
            *text += plain;
            return bytes.len();
        }
        let mut used = 0;
        for chunk in bytes.utf8_chunks() {
            chunk
                .valid()
                .chars()
                .for_each(|character| self.push(character, text));
            used += chunk.valid().len();
            if used + chunk.invalid().len() == bytes.len() && !is_last {
                break;
            }
            for &byte in chunk.invalid() {
                self.push(if byte == 0x85 { '…' } else { byte.into() }, text);
            }
            used += chunk.invalid().len();
        }
        used
    }

    fn decode_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
        let (mut pairs, _) = bytes.as_chunks();
        if let [whole @ .., last] = pairs
            && matches!(unit(*last), 0xD800..0xDC00)
        {
            pairs = whole;
        }
        for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
            self.push(character.unwrap_or(char::REPLACEMENT_CHARACTER), text);
        }
        2 * pairs.len()
    }

    fn push(&mut self, character: char, text: &mut String) {
        let returns = std::mem::take(&mut self.returns);
        match character {
            '\r' => {
                text.extend((returns == 0).then_some('\n'));
                self.returns = returns + 1;
            }
            '\n' if returns > 0 => {}
            _ => {
                (1..returns.min(MOST_RETURNS)).for_each(|_| text.push('\n'));
                let ends_line = matches!(character, '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
                text.push(if ends_line { '\n' } else { character });
            }
        }
    }
}

fn encoding_of(sample: &[u8]) -> Result<Encoding, ReadError> {
    let is_half_zeros = |parity: usize| {
        let zeros = sample
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0);
        zeros.count() * 4 > sample.len()
    };
    if BINARY_SIGNATURES
        .iter()
        .any(|signature| sample.starts_with(signature))
    {
        Err(ReadError::Binary)
    } else if sample.starts_with(b"\xFF\xFE") || is_half_zeros(1) {
        Ok(Encoding::Utf16(u16::from_le_bytes))
    } else if sample.starts_with(b"\xFE\xFF") || is_half_zeros(0) {
        Ok(Encoding::Utf16(u16::from_be_bytes))
    } else {
        Ok(Encoding::Utf8)
    }
}
