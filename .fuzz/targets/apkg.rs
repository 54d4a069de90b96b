#![no_main]

use hangman_fuzz::{archive, check_import};

libfuzzer_sys::fuzz_target!(|collection: &[u8]| {
    let is_compressed = collection.starts_with(b"\x28\xb5\x2f\xfd");
    let name = if is_compressed {
        "collection.anki21b"
    } else {
        "collection.anki2"
    };
    check_import(archive(&[(name, collection)]));
});
