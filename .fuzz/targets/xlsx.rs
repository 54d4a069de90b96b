#![no_main]

use hangman_fuzz::{archive, check_import};

/// In the input they are split by `|`.
const PARTS: [&str; 5] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

libfuzzer_sys::fuzz_target!(|parts: &[u8]| {
    let files: Vec<_> = PARTS
        .into_iter()
        .zip(parts.split(|&byte| byte == b'|'))
        .collect();
    check_import(archive(&files));
});
