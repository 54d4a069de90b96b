//! A hand-in code: all that a pupil has done in a file that she took home. `assets/player/code.js` writes it.
//!
//! It is `HM1U` and then base 32 of: two bytes of length, a body, and the CRC-32 of both. The body has the file's id
//! (5 bytes), her log's own (4), her name, and then the steps. A text is a length and UTF-8, and a number is LEB128.
//! A step is one number: 0 is followed by the minutes since 1970 of the steps after it; any other is 1 more than
//! 8 times the word's place, plus 4 after a look, plus its kind. Kind 3 is followed by what she wrote.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use jiff::Timestamp;

/// The alphabet has no U, so this cannot turn up inside a code.
const MARK: &str = "HM1U";

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford
        .symbols
        .push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    crockford.translate.from.push_str("OIL");
    crockford.translate.to.push_str("011");
    crockford.check_trailing_bits = false;
    crockford.encoding().expect("it has 32 different symbols")
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub file: i64,
    /// It tells her work in this file on this device from anyone else's.
    pub log: u32,
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub place: usize,
    pub at: Timestamp,
    pub was_looked_at: bool,
    pub done: Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Lost,
    Solved,
    /// Letter for letter as the file has it.
    Spelt,
    Wrote(String),
}

/// What can still be read of a code that is damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    pub start: String,
    pub name: Option<String>,
}

/// Every code in a text. Whatever is neither a letter nor a digit is passed over, and so are line breaks and quoting.
pub fn find(text: &str) -> Vec<Result<HandIn, Damaged>> {
    let plain: String = text
        .replace("&gt;", "")
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect();
    let read_one = |symbols: &str| read(symbols).ok_or_else(|| damaged(symbols));
    plain
        .to_ascii_uppercase()
        .split(MARK)
        .skip(1)
        .map(read_one)
        .collect()
}

/// The first `count` bytes. Other text may follow them.
fn decode(symbols: &str, count: usize) -> Option<Vec<u8>> {
    BASE32
        .decode(symbols.get(..BASE32.encode_len(count))?.as_bytes())
        .ok()
}

fn read(symbols: &str) -> Option<HandIn> {
    let length = usize::from(u16::from_be_bytes(decode(symbols, 2)?.try_into().ok()?));
    let all = decode(symbols, 2 + length + 4)?;
    let (checked, sum) = all.split_last_chunk()?;
    let mut body = Body(
        checked
            .get(2..)
            .filter(|_| crc32fast::hash(checked) == u32::from_be_bytes(*sum))?,
    );
    let (file, log, name) = body.head()?;
    let (mut at, mut steps) = (Timestamp::UNIX_EPOCH, Vec::new());
    while !body.0.is_empty() {
        let Some(step) = body.number()?.checked_sub(1) else {
            at = Timestamp::from_second(i64::try_from(body.number()?).ok()? * 60).ok()?;
            continue;
        };
        let done = match step % 4 {
            0 => Done::Lost,
            1 => Done::Solved,
            2 => Done::Spelt,
            _ => Done::Wrote(body.text()?),
        };
        steps.push(Step {
            place: step / 8,
            at,
            was_looked_at: step & 4 != 0,
            done,
        });
    }
    Some(HandIn {
        file,
        log,
        name,
        steps,
    })
}

fn damaged(symbols: &str) -> Damaged {
    /// Enough for the longest name.
    const HEAD: usize = 150;
    let bytes = (0..HEAD)
        .rev()
        .find_map(|count| decode(symbols, count))
        .unwrap_or_default();
    let name = Body(bytes.get(2..).unwrap_or_default())
        .head()
        .map(|(.., name)| name);
    let groups: Vec<&str> = (0..4)
        .filter_map(|group| symbols.get(6 * group..6 * group + 6))
        .collect();
    Damaged {
        start: format!("{MARK} {}", groups.join(" ")),
        name: name.filter(|name| name.parse::<super::name::Name>().is_ok()),
    }
}

struct Body<'a>(&'a [u8]);

impl<'a> Body<'a> {
    fn head(&mut self) -> Option<(i64, u32, String)> {
        let file = self
            .bytes(5)?
            .iter()
            .fold(0, |id, &byte| id << 8 | i64::from(byte));
        Some((
            file,
            u32::from_be_bytes(self.bytes(4)?.try_into().ok()?),
            self.text()?,
        ))
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self) -> Option<usize> {
        let count = self.0.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
        Some(
            self.bytes(count)?
                .iter()
                .rev()
                .fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)),
        )
    }

    fn text(&mut self) -> Option<String> {
        let length = self.number()?;
        String::from_utf8(self.bytes(length)?.to_vec()).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ada looked at the first word and solved it, and wrote "ox" for the second.
    fn code() -> String {
        let body = [
            0, 0, 0, 0, 7, 0, 0, 0, 9, 3, b'A', b'd', b'a', 0, 0x81, 1, 6, 12, 2, b'o', b'x',
        ];
        let checked = [&[0, 21][..], &body].concat();
        format!(
            "{MARK}{}",
            BASE32.encode(&[&checked[..], &crc32fast::hash(&checked).to_be_bytes()].concat())
        )
    }

    #[test]
    fn a_code_is_read_out_of_a_quoted_and_wrapped_reply() {
        let code = code();
        let (start, end) = code.split_at(2);
        let at = Timestamp::from_second(129 * 60).unwrap();
        let steps = vec![
            Step {
                place: 0,
                at,
                was_looked_at: true,
                done: Done::Solved,
            },
            Step {
                place: 1,
                at,
                was_looked_at: false,
                done: Done::Wrote("ox".into()),
            },
        ];
        let text = format!(
            "Dear Ms Lee,\r\n> > {start}=\r\n&gt; {} thank you",
            end.to_lowercase()
        );
        assert_eq!(
            find(&text),
            [Ok(HandIn {
                file: 7,
                log: 9,
                name: "Ada".into(),
                steps
            })]
        );
    }

    #[test]
    fn any_lost_or_changed_symbol_is_noticed_and_spoils_no_other_code() {
        let code = code();
        // The last symbol has bits to spare.
        for place in MARK.len()..code.len() - 1 {
            let other = if &code[place..=place] == "Z" {
                "Y"
            } else {
                "Z"
            };
            for wrong in ["", other] {
                let found = find(&format!(
                    "{}{wrong}{} {code}",
                    &code[..place],
                    &code[place + 1..]
                ));
                assert!(matches!(found[..], [Err(_), Ok(_)]), "{place}");
            }
        }
        assert!(
            matches!(&find(&code[..36])[..], [Err(Damaged { name: Some(name), .. })] if name == "Ada")
        );
    }
}
