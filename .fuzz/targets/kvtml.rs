#![no_main]

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    hangman_fuzz::check_import([b"<kvtml>", content, b"</kvtml>"].concat());
});
