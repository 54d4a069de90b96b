//! An exported game in Chromium.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use hangman_core::words::{Dealer, Entry};
use hangman_core::{Cell, Clue, Game, Outcome, Rules, Solution};
use serde_json::{Value, json};

use crate::export::unzip;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};

const SCRIPTS: &str = include_str!("../../../hangman-core/tests/fixtures/scripts.tsv");

/// Plays `games`, and gives what shows after each move.
const PLAY: &str = "
    const all = (selector) => [...document.querySelectorAll(selector)];
    return games.map((moves) => {
        document.querySelector('[value=hide]')?.click();
        const shown = moves.map((move) => {
            document.querySelector('#whole').value = move;
            (all('[name=guess]').find((key) => key.value === move) ?? document.querySelector('#moves button')).click();
            return [
                all('.tile').map((tile) => tile.matches('.told') ? '_' : tile.matches('.blank') ? '_' + tile.textContent : tile.textContent).join(' '),
                all('.hearts i:not(.gone)').length,
                all('#keys button').map((key) => key.className).join(),
                !!document.querySelector('.clue.held'),
            ];
        });
        document.querySelector('[data-next]').click();
        return shown;
    });";

fn shown(game: &Game) -> Value {
    let board = game.board();
    let upper = |text: &str| game.rules().language().upper(text);
    let is_over = game.status().is_over();
    let tiles = board
        .cells()
        .enumerate()
        .filter_map(|(index, cell)| match cell {
            Cell::Sign(" ") => None,
            Cell::Hidden if is_over => Some("_".to_owned()),
            Cell::Hidden => Some(format!("_{}", upper(&board.found_in(index).concat()))),
            Cell::Letter(text) | Cell::Sign(text) => Some(upper(text)),
        });
    let keys = if is_over { Vec::new() } else { board.keys() };
    let marks = keys.iter().map(|key| match board.outcome_of(key) {
        None => "",
        Some(Outcome::Miss) => "miss",
        Some(_) => "hit",
    });
    json!([
        tiles.collect::<Vec<_>>().join(" "),
        game.lives_left(),
        marks.collect::<Vec<_>>().join(","),
        board.lives_until_clue().is_some()
    ])
}

/// Mostly keys of the word, with some others, hints and whole guesses. Repeats come too.
fn random_move(game: &Game, words: &[&str], dealer: &mut Dealer) -> String {
    let keys = game.board().keys();
    let is_hit = |key: &&String| game.clone().guess(key) == Ok(Outcome::Hit);
    let hits: Vec<&String> = keys.iter().filter(is_hit).collect();
    match dealer.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3]).unwrap() {
        0 if let Some(hit) = dealer.pick(&hits) => String::clone(hit),
        2 => "?".to_owned(),
        3 => game.rules().language().upper(dealer.pick(words).unwrap()),
        _ => dealer.pick(&keys).unwrap().clone(),
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn random_games_go_the_same_way_in_the_page_and_in_the_library() {
    let home = Home::new();
    let browser = Browser::open("about:blank");
    let mut dealer = Dealer::with_seed(7);
    let mut lists = vec![
        (
            "en",
            vec!["llama", "café au lait", "œuvre", "o'clock", "Straße"],
        ),
        ("de", vec!["Straße", "Äpfel", "Tür"]),
        ("tr", vec!["ılık", "iyi"]),
        ("ko", vec!["사과", "닭고기"]),
    ];
    lists.extend(SCRIPTS.lines().skip(1).filter_map(|line| {
        let mut cells = line.split('\t');
        Some((cells.next()?, vec![cells.next()?]))
    }));
    for (language, words) in lists {
        let solutions: Vec<Solution> = words
            .iter()
            .map(|word| Solution::lenient(word).unwrap())
            .collect();
        let entries: Vec<Value> = words
            .iter()
            .map(|word| json!({"word": word, "clue": "1 2 3 guess"}))
            .collect();
        home.write("list.json", json!(entries).to_string());
        let plain = Rules::default().with_language(language.parse().unwrap());
        for (options, rules) in [
            ("--clue-after 2", plain.clone().with_clue_after(2)),
            (
                "--in-order --lives 9",
                plain.clone().with_in_order(true).with_lives(9).unwrap(),
            ),
            (
                "--first-letter --strict-accents",
                plain
                    .clone()
                    .with_first_letter(true)
                    .with_strict_accents(true),
            ),
            (
                "--first-letter --in-order",
                plain.with_first_letter(true).with_in_order(true),
            ),
        ] {
            let rules = rules.with_keys_for(&solutions);
            let (mut games, mut expected) = (Vec::new(), Vec::new());
            for solution in &solutions {
                let mut game = Game::new(
                    Entry::from(solution.clone()).with_clue(Clue::new("guess").unwrap()),
                    rules.clone(),
                );
                let (mut moves, mut boards) = (Vec::new(), Vec::new());
                while !game.status().is_over() {
                    let played = random_move(&game, &words, &mut dealer);
                    _ = game.make(&played.parse().unwrap());
                    moves.push(played);
                    boards.push(shown(&game));
                }
                games.push(moves);
                expected.push(boards);
            }
            home.play(
                &format!("export list.json --out game.html --language {language} {options}"),
                "",
            );
            let played = browser
                .go(&format!("file://{}", home.path("game.html").display()))
                .script(&format!("const games = {}; {PLAY}", json!(games)));
            assert_eq!(played, json!(expected), "{words:?} {options} {games:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_list_is_played_from_disk_across_a_reload_with_its_missed_words_again() {
    let home = Home::new();
    let hostile = "</script><img src=x onerror=alert(1)> $& {}";
    home.write(
        "list.json",
        json!([{"word": "owl", "clue": hostile}, {"word": "Straße", "clue": "A road"}]).to_string(),
    );
    home.play(
        "export list.json --out game.html --lives 2 --language de --title </script><b>",
        "",
    );
    let browser = Browser::open(&format!("file://{}", home.path("game.html").display()));
    browser
        .shows("header", "</script><b>")
        .shows("h1", "Word 1 of 2")
        .shows(".clue", "$& {}")
        .click("O")
        .shows("#news", "Yes, O is there. O, blank, blank. 2 lives left.");
    browser
        .press("x")
        .is_accessible()
        .reload()
        .shows("#misses", "X")
        .press("x")
        .shows("#news", "X has been tried already.");
    browser
        .press("z")
        .shows("#news", "The answer was “owl”.")
        .click("Continue");
    browser
        .fill("#whole", &format!("STRASSE{ENTER}"))
        .shows("#news", "You won")
        .click("Continue")
        .shows("h1", "Once more");
    browser
        .press("owl")
        .click("Continue")
        .shows(".lead", "You solved 1 of 2")
        .shows("tbody tr", "owllost2solved")
        .is_accessible();
    assert_eq!(
        browser.script(
            "return performance.getEntriesByType('resource').length + document.images.length"
        ),
        0
    );
    browser
        .reload()
        .until("window.confirm = (question) => question.includes('erases'); return true")
        .click("Begin again")
        .shows("h1", "Word 1 of 2");
}

/// Serves the home's files, since a page reaches its platform only on the same site.
fn serve_files(home: &Home) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, folder) = (
        format!("http://{}", listener.local_addr().unwrap()),
        home.path(""),
    );
    std::thread::spawn(move || {
        for (mut stream, folder) in listener.incoming().flatten().zip(std::iter::repeat(folder)) {
            std::thread::spawn(move || {
                let head: Vec<String> = BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                let name = head.first()?.split(['/', ' ']).nth(2)?;
                let file = std::fs::read(folder.join(name)).unwrap_or_default();
                stream
                    .write_all(&[b"HTTP/1.0 200 OK\r\n\r\n", &file[..]].concat())
                    .ok()
            });
        }
    });
    url
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_platform_gets_the_score_and_resumes_the_longest_list_within_its_limit() {
    let home = Home::new();
    let letters = || 'a'..='t';
    let words: Vec<String> = letters()
        .flat_map(|a| {
            letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}\tA clue")))
        })
        .take(2000)
        .collect();
    home.write("list.txt", words.join("\n")).play(
        "export list.txt --scorm --out game.zip --lives 26 --language en",
        "",
    );
    unzip(&home, "game.zip");
    let runtime = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../node_modules/scorm-again/dist/scorm12.js"
    );
    home.write("runtime.js", std::fs::read(runtime).expect("run `npm ci`"))
        .write(
            "platform.html",
            "<!doctype html><script src=runtime.js></script><script>
         window.API = new Scorm12API({});
         API.loadFromJSON({cmi: {suspend_data: sessionStorage.kept ?? ''}});
         API.on('LMSCommit', () => sessionStorage.kept = API.cmi.suspend_data);
         </script><iframe src=index.html width=380 height=700></iframe>",
        );
    let platform = serve_files(&home) + "/platform.html";
    let browser = Browser::open(&platform);
    let guess = "const guess = (text) => { document.querySelector('#whole').value = text; document.querySelector('#moves button').click(); };";
    browser.enter_frame().shows("h1", "Word 1 of 2000");
    for some in words[..1999].chunks(200) {
        browser.script(&format!("{guess}
            for (const word of {}) {{ guess(word.slice(0, 3)); document.querySelector('[data-next]').click(); }}", json!(some)));
    }
    browser.script(&format!(
        "{guess} for (let length = 90; length < 115; length++) guess('ж'.repeat(length));"
    ));
    let record = "const {cmi} = parent.API; return [cmi.core.lesson_status, cmi.core.score.raw, cmi.suspend_data.length <= 4096, document.querySelector('#trouble').hidden]";
    assert_eq!(
        browser.script(record),
        json!(["incomplete", "99", true, true])
    );
    browser
        .go(&platform)
        .enter_frame()
        .shows("h1", "Word 2000 of 2000")
        .shows("#news", "1 life left")
        .fill("#whole", &format!("ett{ENTER}"))
        .shows("#news", "You won");
    assert_eq!(
        browser.script(record),
        json!(["completed", "100", true, true])
    );
}

/// A platform that behaves as Moodle's does: it sends only what has changed since its last try, and
/// takes an attempt that ends with no status for a completed one.
const LIKE_MOODLE: &str = "<!doctype html><script>
    const values = {'cmi.core.lesson_status': 'not attempted'}, tried = {...values};
    window.stored = {};
    window.API = {
        LMSInitialize: () => 'true',
        LMSGetValue: (name) => values[name] ?? '',
        LMSSetValue: (name, value) => { values[name] = value; return 'true'; },
        LMSCommit() {
            for (const name in values) {
                if (values[name] !== tried[name] && !window.isDown) stored[name] = values[name];
                tried[name] = values[name];
            }
            return String(!window.isDown);
        },
        LMSFinish() {
            if (values['cmi.core.lesson_status'] === 'not attempted') values['cmi.core.lesson_status'] = 'completed';
            return this.LMSCommit();
        },
    };
    </script><iframe src=index.html width=380 height=700></iframe>";

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn moodle_gets_the_true_status_and_the_last_score_after_an_outage() {
    let home = Home::new();
    let said = home
        .write("list.txt", "owl\tA bird")
        .play("export list.txt --scorm --out game.zip", "");
    assert!(said.contains("First attempt"));
    unzip(&home, "game.zip");
    home.write("platform.html", LIKE_MOODLE);
    let site = serve_files(&home);
    let browser = Browser::open(&format!("{site}/platform.html"));
    let record = "return [top.stored['cmi.core.lesson_status'], top.stored['cmi.core.score.raw']]";
    browser
        .enter_frame()
        .shows("h1", "Word 1")
        .script("parent.API.LMSFinish()");
    assert_eq!(browser.script(record), json!(["incomplete", null]));

    browser.script("top.isDown = true");
    browser
        .fill("#whole", &format!("owl{ENTER}"))
        .shows("#trouble", "could not be saved");
    browser.script("top.isDown = false");
    browser.until("return document.querySelector('#trouble').hidden");
    assert_eq!(browser.script(record), json!(["completed", "100"]));

    browser
        .go(&format!("{site}/index.html"))
        .shows("#trouble", "not reaching")
        .press("o")
        .shows("#trouble", "not reaching");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_retest_on_the_same_words_begins_afresh() {
    let home = Home::new();
    home.write("list.txt", "owl\tA bird");
    for file in ["test", "retest"] {
        home.play(&format!("export list.txt --out {file}.html"), "");
    }
    let site = serve_files(&home);
    let browser = Browser::open(&format!("{site}/test.html"));
    browser
        .press("owl")
        .click("Continue")
        .shows(".lead", "You solved 1 of 1");
    browser
        .go(&format!("{site}/retest.html"))
        .shows("h1", "Word 1 of 1");
    browser
        .go(&format!("{site}/test.html"))
        .shows(".lead", "You solved 1 of 1");
}
