#![no_main]

use hangman_fuzz::{archive, check_import};

libfuzzer_sys::fuzz_target!(|document: &[u8]| {
    check_import(archive(&[("word/document.xml", document)]));
});
