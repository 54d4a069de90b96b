//! What the fuzz targets share.

use std::io::{Cursor, Write};

use hangman_core::{Game, Rules};
use hangman_import::{Imported, Options, import};
use zip::write::SimpleFileOptions;

/// Any file is refused, or gives entries whose games can be saved and won.
pub fn check_import(file: Vec<u8>) {
    let options = Options {
        is_upload: true,
        ..Options::default()
    };
    let Ok(Imported { list, .. }) = import(file, &options) else {
        return;
    };
    assert!(!list.entries.is_empty());
    let rules = Rules::default().with_language(list.language);
    for entry in list.entries.into_iter().take(5) {
        let word = entry.word().to_string();
        let mut game = Game::new(entry, rules.clone());
        assert_eq!(Game::restore(&game.save()).as_ref(), Ok(&game));
        assert!(
            game.status().is_over() || game.guess(&word).is_ok_and(|outcome| outcome.is_right()),
            "{word:?}"
        );
    }
}

/// Random bytes hardly ever pass a zip file's checksums, so the fuzzer writes what is inside.
pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
