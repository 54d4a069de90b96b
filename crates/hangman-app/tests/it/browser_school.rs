//! Two weeks of a new teacher and her class, in Chromium.

use serde_json::json;

use crate::browser_writing::type_at;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};

fn tablet(url: &str) -> Browser {
    let tablet = Browser::open(url);
    tablet.resize(820).devtools(
        "Emulation.setTouchEmulationEnabled",
        &json!({"enabled": true}),
    );
    tablet
}

/// Touches the keys one after another, each once the last has been answered.
fn tap_keys(child: &Browser, letters: &str) {
    for letter in letters.chars() {
        let news = json!(
            child
                .shows("#keys", "A")
                .script("return document.querySelector('#news').textContent")
        );
        child
            .tap(&format!("#keys [value={letter}]"))
            .until(&format!(
                "return document.querySelector('#news').textContent !== {news}"
            ));
    }
}

fn play_third_column(teacher: &Browser) -> &Browser {
    teacher.until(
        "const menu = document.querySelector('[name=role-2]');
         if (!menu || !document.documentElement.matches('.scripted')) return false;
         menu.value = 'word';
         return menu.dispatchEvent(new Event('change', {bubbles: true}))",
    )
}

fn first_link(browser: &Browser, part: &str) -> String {
    let link = browser.until(&format!(
        "return !!document.querySelector('input[value*=\"{part}\"]')"
    ));
    link.script(&format!(
        "return document.querySelector('input[value*=\"{part}\"]').value"
    ))
    .as_str()
    .unwrap()
    .to_owned()
}

/// What the teacher has by the end of her first Monday.
struct Monday {
    private_link: String,
    class: String,
    card: String,
}

/// She saves a list, mends it, makes a class and sets the list for it.
fn first_monday(teacher: &Browser, url: &str) -> Monday {
    teacher
        .tap("nav [href='/learn']")
        .click("Your own words")
        .fill("[name=text]", "bridge - spans a river\nbal - is kicked")
        .fill("[name=title]", "Week 1")
        .click("Preview")
        .shows("#keep", "Keep this link")
        .is_accessible();
    let private_link = first_link(teacher, "/me/");
    teacher
        .click("I have kept it")
        .until("return !document.querySelector('#keep')")
        .fill("[value=bal]", "l")
        .fill(".new [name=word]", "owl")
        .click("Save")
        .shows("main", "Saved.")
        .click("Worksheet")
        .shows(".answers", "ball")
        .is_accessible()
        .go(&format!("{url}/my"))
        .is_accessible()
        .click("New class")
        .fill("[name=name]", "4B")
        .fill("[name=pupils]", "Name\nAda, Red\nBo, Blue\nCy, Blue")
        .shows("#preview", "3 pupils")
        .is_accessible()
        .click("Make the class")
        .shows("h1", "4B");
    let class = teacher.url();
    teacher.click("Cards").shows(".cards", "Cy").is_accessible();
    let card = teacher.script("return document.querySelector('.cards code').textContent");
    teacher
        .go(&class)
        .click("Set the week")
        .is_accessible()
        .click("Week 1")
        .click("Set the week")
        .shows("#coming", "Practised: 0 of 3");

    Monday {
        private_link,
        class,
        card: card.as_str().unwrap().to_owned(),
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn two_weeks_as_a_teacher_and_as_a_child_on_a_tablet() {
    let home = Home::new();
    let server = home.serve("");
    let url = &server.url;
    let teacher = Browser::open(url);
    let Monday {
        private_link,
        class,
        card,
    } = first_monday(&teacher, url);

    // Ada signs in once with her card, and meets, plays and writes her first word.
    let ada = tablet(url);
    ada.fill("[name=code]", &card)
        .click("Join")
        .click("Yes")
        .shows("h1", "Hello, Ada");
    ada.is_accessible()
        .resize(820)
        .click("Today")
        .shows(".study", "bridge")
        .click("Play it");
    tap_keys(&ada, "brigde");
    ada.click("Continue").click("I know this");
    type_at(&ada, "#written", &format!("ball{ENTER}"))
        .shows("#news", "that is right")
        .click("Stop for now");

    // The test comes to her page by itself. She writes it across a lost connection and a reload.
    teacher
        .go(&class)
        .shows("#coming", "Practised: 1 of 3")
        .click("Week of")
        .click("Open the test now")
        .is_accessible();
    ada.click("Test")
        .is_accessible()
        .fill("li:nth-child(1) input", &format!("bridge{ENTER}"))
        .shows("li:nth-child(1)", "Saved");
    ada.set_network(false, 0)
        .type_anywhere("bawl")
        .shows("#unsaved", "no connection")
        .click("I have finished");
    ada.shows("li:nth-child(2)", "Not saved yet")
        .script("window.fetch = () => Promise.reject()");
    ada.set_network(true, 0)
        .reload()
        .shows("li:nth-child(2) .status:not(.unsaved)", "Saved");
    teacher
        .shows("main", "Answered: 2 of 3")
        .click("Close the test")
        .shows("main", "1 wrote bawl")
        .is_accessible();
    ada.reload().shows("h1", "1 out of 3").is_accessible();

    // The next Monday, she sets a week from her phone in four taps, and pairs the class's tablet.
    home.pass_days(7);
    let own_phone = tablet(&private_link);
    own_phone
        .click("Continue")
        .shows("main", "4B")
        .click("Set the week")
        .fill("[name=text]", "Red, Blue\nisland, heron")
        .click("Set the week")
        .shows("#coming", "Practised: 0 of 3");
    own_phone
        .go(&class)
        .click("Pupils and devices")
        .click("Add a device")
        .shows("main", "scan this")
        .is_accessible();
    let code = own_phone.script("return document.querySelector('main code').textContent");
    let shared = tablet(&format!("{}/join", server.url));
    shared
        .fill("[name=code]", code.as_str().unwrap())
        .click("Next")
        .shows("h1", "Share this device with 4B?")
        .is_accessible()
        .click("Yes, share it");
    shared
        .shows("h1", "Tap your name")
        .is_accessible()
        .resize(820)
        .click("Bo")
        .click("Today")
        .click("Play it");
    tap_keys(&shared, "heron");
    shared
        .click("Not Bo?")
        .click("Cy")
        .shows("h1", "Hello, Cy")
        .go(&class)
        .shows("main", "no such class");

    // She sees the fortnight at a glance.
    teacher
        .go(&class)
        .shows(".grid .mark.low", "1/3")
        .is_accessible();
    let days = teacher.script("return [...document.querySelectorAll('.grid td small:last-child')].map((cell) => cell.textContent[0]).join('')");
    assert_eq!(days, "100001");
    teacher
        .shows("main", "1 wrote bawl")
        .click("Ada")
        .shows("main", "Weak words")
        .shows("main", "bawl")
        .is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_editor_answers_at_once_and_keeps_what_was_typed() {
    let home = Home::new();
    let server = home
        .write("quiz.csv", "perro,dog,Hund\ngato,cat,Katze\n")
        .serve("");
    let network = |is_offline: bool| json!({"offline": is_offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
    let teacher = Browser::open(&format!("{}/words", server.url));
    teacher
        .fill("[name=file]", home.path("quiz.csv").to_str().unwrap())
        .click("Preview")
        .is_accessible();
    play_third_column(&teacher);
    teacher.until("return document.readyState === 'complete' && !!document.querySelector('[name=word][value=Katze]')");
    teacher.script("history.back()");
    teacher
        .shows("h1", "quiz")
        .until("return document.readyState === 'complete' && !location.hash && !!document.querySelector('[name=word][value=Katze]')");

    teacher
        .fill("#entries tr:nth-child(4) [name=word]", "Maus")
        .fill("#entries tr:nth-child(5) [name=word]", "Igel");
    teacher
        .fill(".remove", " ")
        .until("return document.querySelector('.remove').checked")
        .devtools("Network.enable", &json!({}))
        .devtools("Network.emulateNetworkConditions", &network(true));
    teacher
        .click("Save")
        .shows("#trouble", "cannot be reached")
        .devtools("Network.emulateNetworkConditions", &network(false));
    teacher.tap("#trouble button").shows("main", "Saved.");
    assert_eq!(
        home.sql("SELECT word FROM entries ORDER BY place"),
        ["Katze", "Maus", "Igel"]
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_list_outlasts_a_lost_connection_a_late_choice_and_a_double_tap() {
    let home = Home::new();
    let server = home.serve("");
    let network = |is_offline: bool| json!({"offline": is_offline, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1});
    let teacher = Browser::open(&format!("{}/words", server.url));
    teacher
        .fill("[name=text]", "perro,dog,Hund\ngato,cat,Katze")
        .devtools("Network.enable", &json!({}))
        .devtools("Network.emulateNetworkConditions", &network(true));
    teacher
        .click("Preview")
        .shows("#trouble", "cannot be reached")
        .devtools("Network.emulateNetworkConditions", &network(false));
    teacher.tap("#trouble button").until("return document.readyState === 'complete' && !!document.querySelector('[name=word][value=gato]')");

    // After typing, a column is applied only if she agrees, and else is not shown as chosen.
    teacher.fill("#entries tr:nth-child(4) [name=word]", "vaca");
    teacher.script("window.confirm = () => false");
    play_third_column(&teacher)
        .until("return document.querySelector('[name=role-2]').value === 'ignore'");
    teacher.script("window.confirm = () => true");
    play_third_column(&teacher).until("return document.readyState === 'complete' && !!document.querySelector('[name=word][value=Katze]')");

    teacher.script("const button = document.querySelector('[value=homework]'); button.click(); setTimeout(() => button.click(), 150)");
    teacher.until("return !!document.querySelector('#invitation')");
    assert_eq!(home.sql("SELECT mode FROM rooms"), ["homework"]);
}
