//! The pages in real Chromium.

use serde_json::json;

use crate::support::Home;
use crate::support::browser::Browser;

const STATUS: &str = "[role=status]";
const ENTER: &str = "\u{e007}";

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn one_tap_starts_a_light_game_that_is_won_across_a_reload() {
    let home = Home::new();
    let server = home
        .write("list", "banana - A long yellow fruit")
        .serve("--words list");
    let browser = Browser::open(&server.url);
    browser
        .click("Options")
        .is_accessible()
        .devtools("Network.clearBrowserCache", &json!({}))
        .click("Play")
        .shows(STATUS, "Pick a letter.");
    let loaded = browser.until("return document.readyState === 'complete'").script(
        "const all = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
         return [all.every((entry) => entry.name.startsWith(location.origin)), all.reduce((sum, entry) => sum + entry.transferSize, 0)]",
    );
    assert!(
        loaded[0] == true && (10_000..60_000).contains(&loaded[1].as_u64().unwrap()),
        "{loaded}"
    );

    browser
        .click("A")
        .shows(STATUS, "blank, A, blank, A, blank, A. 6 lives left.")
        .click("X")
        .shows(STATUS, "5 lives left")
        .is_accessible();
    assert_eq!(
        browser.script("return document.activeElement.textContent"),
        "X"
    );
    browser
        .reload()
        .shows(STATUS, "blank, A, blank, A, blank, A. 5 lives left.");
    assert_eq!(
        browser.script(
            "return /banana/i.test(document.documentElement.outerHTML + document.cookie + JSON.stringify(localStorage))"
        ),
        false
    );
    browser
        .press("bn")
        .shows(STATUS, "You won")
        .is_accessible()
        .click("Review")
        .shows("h1", "Review")
        .is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_pages_around_a_won_game_are_accessible() {
    let home = Home::new();
    let server = home.write("list", "banana").serve("--words list");
    let browser = Browser::open(&server.url);
    browser
        .click("Play")
        .shows(STATUS, "Pick a letter.")
        .press("ban")
        .shows(STATUS, "You won");
    for (page, text) in [
        ("/stats", "100%"),
        ("/rules", "Hints"),
        ("/daily", "one try"),
        ("/runs", "Begin"),
        ("/nope", "blank"),
        ("/mail/confirm/x", "no such link"),
        ("/me", "Take"),
    ] {
        browser
            .go(&format!("{}{page}", server.url))
            .shows("main", text)
            .is_accessible();
    }
    browser
        .fill("[name=name]", "Ada")
        .click("Take this name")
        .shows("h1", "Hello, Ada")
        .is_accessible();
    browser
        .go(&format!("{}/leaders", server.url))
        .shows("#rankings", "Ada")
        .is_accessible();
    browser
        .go(&server.url)
        .click("Daily word")
        .shows("h1", "Daily word")
        .fill("#whole", &(home.answers("games").remove(0) + ENTER));
    browser.shows(".share", "1 day streak").is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn fast_typing_and_dead_keys_lose_nothing_and_offline_taps_are_not_played_later() {
    let home = Home::new();
    let server = home.serve("");
    let game = server.game(&json!({"word": "internationalisation", "strict_accents": true}));
    let browser = Browser::open(&(server.url.clone() + &game.replace("games", "play")));
    let network = |is_offline: bool| browser.set_network(!is_offline, 60);
    network(false).press("intzerq").shows(STATUS, "no Q");
    let key = |key: &str, modifiers: u8| {
        browser.devtools(
            "Input.dispatchKeyEvent",
            &json!({"type": "keyDown", "key": key, "modifiers": modifiers}),
        )
    };
    key("k", 2);
    key("Dead", 0).devtools(
        "Input.imeSetComposition",
        &json!({"text": "´", "selectionStart": 1, "selectionEnd": 1}),
    );
    browser
        .devtools("Input.insertText", &json!({"text": "é"}))
        .shows(STATUS, "no É");

    network(true)
        .press("xy")
        .shows("[role=alert]", "cannot be reached")
        .is_accessible();
    network(false).until("return document.querySelector('[role=alert]').hidden");
    browser
        .press("kjwa")
        .shows(STATUS, "You lost. The answer was “internationalisation”.")
        .is_accessible();
    assert_eq!(
        server.get(&game).json["guesses"],
        json!(["I", "N", "T", "Z", "E", "R", "Q", "É", "K", "J", "W"])
    );
    assert_eq!(
        browser.script("return new Set([...document.querySelectorAll('.tile')].map((tile) => tile.offsetTop)).size"),
        1
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn play_again_opens_one_new_page_and_back_shows_the_last_game() {
    let home = Home::new();
    let server = home.write("list", "owl").serve("--words list");
    let browser = Browser::open(&server.url);
    browser
        .click("Play")
        .shows("#keys", "Q")
        .press("owl")
        .shows(STATUS, "You won");
    let finished = browser.url();
    browser.script(
        "const again = document.querySelector('[data-next]'); again.click(); again.click()",
    );
    browser
        .shows("#keys", "Q")
        .press("o")
        .shows(STATUS, "O is there");
    assert_ne!(browser.url(), finished);
    browser.script("history.back()");
    browser.shows(STATUS, "You won");
    assert_eq!(browser.url(), finished);
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_story_is_typed_and_played_to_an_escape() {
    let home = Home::new();
    let server = home.write("list", "otter - It swims").serve("--words list");
    let browser = Browser::open(&server.url);
    browser
        .click("Story mode")
        .shows("h1", "15+")
        .is_accessible()
        .fill("[name=name]", "Ada");
    browser.devtools(
        "Emulation.setEmulatedMedia",
        &json!({"features": [{"name": "prefers-reduced-motion", "value": "no-preference"}]}),
    );
    browser
        .click("Begin")
        .shows(".passage p:last-child .untyped", "thumb");
    browser.script("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'x'}))");
    browser
        .until(
            "return [...document.querySelectorAll('.untyped')].every((rest) => !rest.textContent)",
        )
        .is_accessible();
    browser
        .click("Continue")
        .shows("main", "four paths")
        .is_accessible()
        .click("West");
    for (text, choice) in [
        ("The lamp", "Continue"),
        ("“Ada,”", "Continue"),
        ("the keeper", "Continue"),
        ("unclaimed", "Yes"),
        ("Oh, good", "Continue"),
        ("dies only once", "Continue"),
        ("matchbox", "Continue"),
    ] {
        browser.shows(".passage", text).click(choice);
    }
    browser
        .press("oxter")
        .shows(".total", "675")
        .is_accessible()
        .click("Continue")
        .shows("main", "second round?")
        .click("No");
    browser.shows("main", "The end: On Loan").is_accessible();
    assert_eq!(
        home.json("scores", "")[0]["items"],
        json!([{"name": "Ada", "points": 675, "rounds": 1}])
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn an_upload_is_previewed_and_played_by_touch_even_without_scripts() {
    let home = Home::new();
    let server = home
        .write("list.csv", b"door;T\xfcr\r\n12;34\r\n")
        .serve("");
    let browser = Browser::open(&format!("{}/words", server.url));
    browser
        .fill("[name=file]", home.path("list.csv").to_str().unwrap())
        .click("Preview")
        .shows(".warnings", "Line 2: skipped")
        .is_accessible();
    browser
        .devtools(
            "Emulation.setScriptExecutionDisabled",
            &json!({"value": true}),
        )
        .reload();
    browser
        .fill("[name=role-1]", "word")
        .click("Read again")
        .shows("#words", "words in column 2")
        .click("Play")
        .shows(".clue", "door")
        .click("T")
        .shows(STATUS, "T, blank, blank");
    browser
        .fill("#whole", "ü")
        .click("Guess")
        .shows(STATUS, "T, Ü, blank")
        .click("R")
        .shows(STATUS, "You won");
    assert_eq!(
        browser.script("return document.querySelector('footer label').hidden"),
        true
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_class_races_through_a_restart_and_the_host_gets_a_report() {
    let home = Home::new();
    let server = home.serve("--listen 127.0.0.7:0");
    let host = Browser::open(&format!("{}/host", server.url));
    host.fill("textarea", "owl - hoots\nfox - is red")
        .click("Preview")
        .shows(".lead", "2 words")
        .is_accessible();
    host.click("Open the room").shows("#players", "0 players");
    let code = host.url().split('/').nth(4).unwrap().to_owned();
    let [ada, bo, cy] = ["Ada", "Bo", ""].map(|name| {
        let player = Browser::open(&format!("{}/join", server.url));
        player
            .fill("[name=code]", &code.to_lowercase())
            .click("Next")
            .shows("h1", &code)
            .fill("[name=name]", name)
            .click("Join")
            .shows("h1", "You are in");
        player
    });
    ada.is_accessible();
    host.shows("#players", "3 players")
        .is_accessible()
        .click("Start");
    ada.press("owl").shows(STATUS, "You won").is_accessible();
    bo.press("ox")
        .shows(STATUS, "5 lives left")
        .reload()
        .shows(STATUS, "O, blank, blank");
    host.shows("#players", "1 finished").is_accessible();
    assert_eq!(
        host.script("return document.querySelector('.phrase').textContent"),
        ""
    );

    let listen = format!("--listen {}", server.address());
    drop(server);
    host.shows("#trouble", "cannot be reached");
    let _server = home.serve(&listen);
    host.until("return document.getElementById('trouble').hidden")
        .tap(".asking summary")
        .click("End it anyway");
    for player in [&ada, &bo, &cy] {
        player
            .shows(".clue", "is red")
            .press("fox")
            .shows(STATUS, "You won");
    }
    host.shows(STATUS, "The answer was “fox”")
        .click("Finish")
        .click("Report")
        .shows("tbody tr", "owl")
        .shows("tbody tr", "1 of 3")
        .is_accessible();
    host.click("New room of the missed words")
        .shows("#players", "0 players")
        .click("Start")
        .shows("#play", "Word 1 of 1");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_class_plays_together_and_a_friend_is_challenged() {
    let home = Home::new();
    let server = home.serve("");
    let host = Browser::open(&format!("{}/host", server.url));
    host.fill("textarea", "owl")
        .click("Together")
        .click("Open the room")
        .click("Start")
        .press("o")
        .shows(STATUS, "O, blank, blank");
    let friend = Browser::open(host.url().trim_end_matches("/host"));
    friend
        .is_accessible()
        .fill("[name=name]", "Ada")
        .click("Join")
        .shows(STATUS, "your turn")
        .click("W");
    host.shows(STATUS, "O, W, blank").is_accessible();

    host.go(&server.url)
        .click("With friends")
        .click("Challenge a friend")
        .shows("h1", "Challenge")
        .is_accessible()
        .fill("[name=word]", "zebra")
        .click("Get the link")
        .shows("h1", "ready");
    let link = host.script("return document.querySelector('#invitation input').value");
    friend
        .go(link.as_str().unwrap())
        .fill("[name=name]", "Ada")
        .click("Join")
        .press("eizbra")
        .shows(STATUS, "You won");
    host.shows("#players", "I missed").is_accessible();
    friend
        .click("Challenge back")
        .shows("h1", "Challenge a friend");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_word_of_each_script_is_won_by_touch() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&server.url);
    let table = include_str!("../../../hangman-core/tests/fixtures/scripts.tsv");
    let others = "ja\tねこ\tね こ\nel\tγάτα\tγ α τ\nru\tкот\tк о т";
    for row in table.lines().skip(1).chain(others.lines()) {
        let cells: Vec<&str> = row.split('\t').collect();
        let game = server.game(&json!({"language": cells[0], "word": cells[1]}));
        browser.go(&(server.url.clone() + &game.replace("games", "play")));
        for (index, letter) in cells[2].split(' ').enumerate() {
            if (cells[0], index) == ("ko", 3) {
                browser.shows(".tile.partly", "ㄱㅏ").is_accessible();
            }
            browser.tap(&format!("#keys [value='{letter}']"));
            browser.until(&format!(
                "return !document.querySelector(\"#keys [value='{letter}']:not(.hit)\")"
            ));
        }
        browser.shows(STATUS, "You won with 6 lives left");
    }
}
