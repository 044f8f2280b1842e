use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::drawing::Drawing;

impl Drawing {
    /// Draws the code with no margin of its own. False if the text is too long for one.
    pub(super) fn qr_code(&mut self, corner: (u32, u32), size: u32, text: &str) -> bool {
        let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else {
            return false;
        };
        let mut path = String::new();
        for y in 0..code.size() {
            for x in
                (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y))
            {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count();
                let _ = write!(path, "M{x} {y}h{run}v1h-{run}z");
            }
        }
        self.square(
            corner,
            size,
            code.size().unsigned_abs(),
            &format!(r#"<path d="{path}"/>"#),
        );
        true
    }
}
