use qrcode::QrCode;
use qrcode::render::svg::Color;

/// A QR code as an `svg` element, which holds nothing of the text itself.
pub fn svg(text: &str) -> String {
    let Ok(code) = QrCode::new(text) else {
        return String::new();
    };
    let document = code.render::<Color>().module_dimensions(1, 1).build();
    // An XML declaration has no place inside a page.
    document[document.find("<svg").unwrap_or(0)..].to_owned()
}
