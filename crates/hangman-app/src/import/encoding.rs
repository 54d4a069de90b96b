//! Turns bytes into text.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use hangman_core::Language;

use super::{Collector, Error, Result};

/// The bytes that a guess rests on.
const SAMPLE: usize = 64 * 1024;
/// The upper half of code page 850, which Excel writes as "CSV (MS-DOS)" and `encoding_rs` lacks.
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Web(&'static encoding_rs::Encoding),
    Dos,
}

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> std::result::Result<Self, Self::Err> {
        let label = label.to_lowercase().replace('_', "-");
        let known = |label: String| {
            encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Web)
        };
        match label.as_str() {
            "cp850" | "ibm850" | "dos" => Ok(Self::Dos),
            "macroman" | "mac-roman" => Ok(Self::Web(MACINTOSH)),
            "cp932" => Ok(Self::Web(SHIFT_JIS)),
            "utf16" | "utf16le" => Ok(Self::Web(UTF_16LE)),
            _ => known(label.clone())
                .or_else(|| known(label.replace('-', "")))
                .ok_or("that is not an encoding such as utf-8, utf-16le, windows-1252, macintosh or cp850"),
        }
    }
}

impl Encoding {
    fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Dos => "cp850",
        }
    }

    fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_with_bom_removal(bytes).0,
            Self::Dos => {
                let table: Vec<char> = ('\0'..='\x7f').chain(DOS.chars()).collect();
                bytes.iter().map(|&byte| table[usize::from(byte)]).collect()
            }
        }
    }
}

pub fn decode<'a>(bytes: &'a [u8], collector: &mut Collector<'_>) -> Result<Cow<'a, str>> {
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(Error::NotAList("in UTF-32"));
    }
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding::Web(encoding));
    let certain = match collector.options.encoding {
        // "utf-16" leaves the byte order to the mark.
        Some(Encoding::Web(encoding)) if encoding == UTF_16LE => {
            marked.or(collector.options.encoding)
        }
        chosen => chosen.or(marked).or_else(|| unicode(bytes)),
    };
    let encoding = certain.unwrap_or_else(|| legacy(bytes, collector.options.language.as_ref()));
    let text = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(Error::NotAList("a binary file"));
    }
    collector.detect(format!("{} text", encoding.name()));
    if certain.is_none() {
        let [option, language] =
            ["encoding", "language"].map(|option| collector.options.name(option));
        collector.warn(
            1,
            format!(
                "read as {}; if accents look wrong, set {option} or {language}, or save as UTF-8",
                encoding.name()
            ),
        );
    }
    Ok(text)
}

/// UTF-16 or UTF-8 without a mark. A few damaged bytes do not make UTF-8 something else.
fn unicode(bytes: &[u8]) -> Option<Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    // In one alphabet, every other byte of UTF-16 is a very small number.
    let is_high_half = |first: usize| {
        let half = || sample.iter().skip(first).step_by(2);
        half().filter(|&&byte| byte < 7).count() * 3 > half().count() * 2
    };
    match (is_high_half(0), is_high_half(1)) {
        (false, true) => return Some(Encoding::Web(UTF_16LE)),
        (true, false) => return Some(Encoding::Web(UTF_16BE)),
        _ => {}
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += chunk.invalid().len();
    }
    (good >= 2 * bad).then_some(Encoding::Web(UTF_8))
}

/// The detector knows the code pages of the web. Those of Excel on the Mac and for MS-DOS win
/// where they make more sense of the letters, and so do two that it misses in a short list.
fn legacy(bytes: &[u8], language: Option<&Language>) -> Encoding {
    let first = bytes
        .iter()
        .position(|byte| !byte.is_ascii())
        .unwrap_or(0)
        .saturating_sub(100);
    let sample = &bytes[first..bytes.len().min(first + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, first + SAMPLE >= bytes.len());
    let detected = Encoding::Web(detector.guess(None, Utf8Detection::Deny));
    let candidates = [
        detected,
        Encoding::Web(WINDOWS_1252),
        Encoding::Web(MACINTOSH),
        Encoding::Dos,
        Encoding::Web(SHIFT_JIS),
    ];
    // A language that the user names decides among all the code pages of Windows.
    let alphabet = language
        .map(|language| language.alphabet().concat())
        .filter(|letters| !letters.is_empty());
    let windows = (1250..=1257)
        .filter(|_| alphabet.is_some())
        .filter_map(|page| format!("windows-{page}").parse().ok());
    let badness = |encoding: &Encoding| {
        let text = encoding.decode(sample);
        let foreign = |letters: &String| {
            text.to_lowercase()
                .chars()
                .filter(|&sign| !sign.is_ascii() && !letters.contains(sign))
                .count()
        };
        (alphabet.as_ref().map(foreign), oddities(&text))
    };
    candidates
        .into_iter()
        .chain(windows)
        .min_by_key(badness)
        .unwrap_or(detected)
}

/// Counts the characters that a writer would not have put there.
fn oddities(text: &str) -> usize {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    let is_odd = |around: &&[char]| {
        let (before, character, after) = (around[0], around[1], around[2]);
        let is_in_word = before.is_alphabetic() && after.is_alphabetic();
        match character {
            _ if character.is_ascii() => false,
            '’'
            | '´'
            | '–'
            | '—'
            | '…'
            | '\u{a0}'
            | '\u{ad}'
            | '\u{3000}'..='\u{30ff}'
            | '\u{ff01}'..='\u{ff5e}' => false,
            '“' | '”' | '„' | '‘' | '«' | '»' | '•' | '¿' | '¡' | '€' | '£' | '°' => {
                is_in_word
            }
            'ƒ' | 'ˆ' | 'ª' | 'º' | 'µ' => true,
            _ if !character.is_alphabetic() => true,
            _ if character.is_uppercase() => {
                before.is_lowercase() || (before.is_alphabetic() && after.is_lowercase())
            }
            _ => {
                character > '\u{24f}'
                    && (before.is_ascii_alphabetic() || after.is_ascii_alphabetic())
            }
        }
    };
    characters.windows(3).filter(is_odd).count()
}

/// A stray control character spoils only its row, so it takes a null or many of them.
fn is_binary(text: &str) -> bool {
    let sample = || text.trim_end_matches('\0').chars().take(SAMPLE);
    let is_control = |character: &char| {
        character.is_control() && !character.is_whitespace() && *character != '\x1b'
    };
    let controls = sample().filter(is_control).count();
    sample().any(|character| character == '\0')
        || (controls > 3 && controls * 20 > sample().count())
}
