#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| hangman_fuzz::check_import(text.into()));
