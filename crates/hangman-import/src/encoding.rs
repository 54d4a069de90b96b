//! Turns bytes into text.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use oem_cp::code_table::DECODING_TABLE_CP850;

/// The detector is slow, so it reads only this far past the first byte that is not ASCII.
const SAMPLE: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Web(&'static encoding_rs::Encoding),
    /// Code page 850, which Excel writes as "CSV (MS-DOS)" and `encoding_rs` lacks.
    Dos,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("that is not an encoding such as utf-8, utf-16le, windows-1252, macintosh or cp850")]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let label = label.to_lowercase().replace('_', "-");
        let standard = |label: &str| {
            encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Web)
        };
        match label.as_str() {
            "cp850" | "ibm850" | "dos" => Ok(Self::Dos),
            "macroman" | "mac-roman" => Ok(Self::Web(MACINTOSH)),
            "cp932" => Ok(Self::Web(SHIFT_JIS)),
            "utf16" | "utf16le" => Ok(Self::Web(UTF_16LE)),
            _ => standard(&label)
                .or_else(|| standard(&label.replace('-', "")))
                .ok_or(UnknownEncoding),
        }
    }
}

impl Encoding {
    /// For text that arrives as text, and so needs no guess.
    pub const UTF_8: Self = Self::Web(UTF_8);

    /// What the preview offers, each with the name of the writing that it is for.
    pub const OFFERED: [(&str, &str); 26] = [
        ("UTF-8", "unicode"),
        ("UTF-16LE", "unicode"),
        ("UTF-16BE", "unicode"),
        ("windows-1252", "western"),
        ("macintosh", "mac"),
        ("cp850", "dos"),
        ("windows-1250", "central"),
        ("ISO-8859-2", "central"),
        ("windows-1251", "cyrillic"),
        ("KOI8-U", "cyrillic"),
        ("IBM866", "cyrillic"),
        ("ISO-8859-5", "cyrillic"),
        ("windows-1253", "greek"),
        ("ISO-8859-7", "greek"),
        ("windows-1254", "turkish"),
        ("windows-1255", "hebrew"),
        ("windows-1256", "arabic"),
        ("windows-1257", "baltic"),
        ("ISO-8859-13", "baltic"),
        ("windows-1258", "vietnamese"),
        ("windows-874", "thai"),
        ("Shift_JIS", "japanese"),
        ("EUC-JP", "japanese"),
        ("GBK", "chinese"),
        ("Big5", "chinese"),
        ("EUC-KR", "korean"),
    ];

    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Dos => "cp850",
        }
    }

    pub(crate) fn is_unicode(self) -> bool {
        [UTF_8, UTF_16LE, UTF_16BE].map(Self::Web).contains(&self)
    }

    pub(super) fn guess(bytes: &[u8]) -> Self {
        let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
        Self::Web(detector.guess(None, Utf8Detection::Allow))
    }

    /// The text, and the encoding that was used: a byte order mark overrules this one.
    pub(super) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Self) {
        match self {
            Self::Web(encoding) => {
                let (text, used, _) = encoding.decode(bytes);
                (text, Self::Web(used))
            }
            Self::Dos => {
                let text = oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850);
                (text.into(), self)
            }
        }
    }
}
