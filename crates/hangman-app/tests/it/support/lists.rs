//! Makes list files, and reads them through `hangman words`.

#[path = "../../../../hangman-import/tests/it/files.rs"]
mod files;

pub use files::{archive, ods, workbook, xlsx};
use serde_json::Value;

use super::{Home, Output};

pub fn read(content: impl AsRef<[u8]>, options: &str) -> Value {
    let output = Output::of(
        &mut Home::new().command(&format!("words - --json {options}")),
        content.as_ref(),
    );
    serde_json::from_str(&output.text).unwrap_or_else(|_| panic!("{output:?}"))
}

/// The entries as `word=clue`, joined by ` / `.
pub fn brief(list: &Value) -> String {
    let entry = |entry: &Value| {
        [&entry["word"], &entry["clue"]]
            .into_iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join("=")
    };
    list["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(entry)
        .collect::<Vec<_>>()
        .join(" / ")
}

/// Over 3 MiB, since noise does not shrink.
pub fn workbook_with_a_logo() -> Vec<u8> {
    let noise = std::iter::successors(Some(1_u64), |last| {
        Some(last.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let logo: Vec<u8> = noise
        .map(|number| number.to_be_bytes()[0])
        .take(3 << 20)
        .collect();
    workbook(
        &[r#"name="Words""#.to_owned()],
        r#"<row><c t="inlineStr"><is><t>owl</t></is></c></row>"#,
        &logo,
    )
}

/// A WAV file with a tone of that pitch.
pub fn tone(seconds: u32, pitch: u32) -> Vec<u8> {
    const RATE: u32 = 8000;
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for sample in 0..seconds * RATE {
        writer
            .write_sample(if (sample * 2 * pitch / RATE).is_multiple_of(2) {
                8000_i16
            } else {
                -8000
            })
            .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}
