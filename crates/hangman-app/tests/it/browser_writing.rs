//! A sitting of practice, dictation and recording, in Chromium.

use std::collections::BTreeMap;

use serde_json::json;

use crate::browser_languages::with_voices;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};
use crate::support::school::{School, last_segment};

const CASES: &str = include_str!("../../../hangman-core/tests/fixtures/marking.tsv");

pub fn sign_in<'a>(browser: &'a Browser, url: &str, cookie: &str, token: &str) -> &'a Browser {
    browser
        .go(&format!("{url}/rules"))
        .script(&format!("document.cookie = '{cookie}={token}; path=/'"));
    browser
}

/// Waits until that has the focus, and types.
pub fn type_at<'a>(browser: &'a Browser, selector: &str, keys: &str) -> &'a Browser {
    browser.until(&format!("return document.activeElement.matches('{selector}') || document.activeElement.outerHTML.slice(0, 300)"));
    // An Enter that follows a letter at once counts as part of the typing.
    if keys == ENTER {
        std::thread::sleep(std::time::Duration::from_millis(450));
    }
    browser.type_anywhere(keys)
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_sitting_is_done_by_the_keyboard_across_a_reload_and_a_lost_connection() {
    let home = Home::new();
    let school = School::new(&home, "French\tEnglish\nle père\tfather\nle lit\tbed", &[]);
    let learner = Browser::open("about:blank");
    sign_in(
        &learner,
        &school.server.url,
        "player",
        school.teacher.token(),
    )
    .go(&format!("{}/my{}", school.server.url, school.list));
    learner
        .click("Practise")
        .shows("h1", "0 of 2")
        .shows(".study", "le père")
        .is_accessible();
    type_at(&learner, "[data-next]", ENTER)
        .press("lep")
        .reload()
        .shows("#news", "P is there")
        .press("r")
        .click("Continue");

    learner
        .set_network(false, 0)
        .shows(".study", "le lit")
        .click("I know this");
    type_at(&learner, "#written", &format!("le lit{ENTER}"))
        .shows("#news", "right")
        .shows("#unsent", "1 answer is waiting");
    type_at(&learner, "[data-next]", ENTER).shows("h1", "1 of 2");
    type_at(&learner, "#written", &format!("le pere{ENTER}"))
        .shows("#news", "Nearly: le père has an accent.")
        .is_accessible();
    type_at(&learner, "#correction", &format!("le pare{ENTER}")).shows("#news", "Look again");
    learner.script("document.querySelector('#correction').value = 'le p'");
    learner.click("è").type_anywhere(&format!("re{ENTER}"));
    type_at(&learner, "#written", &format!("le pèer{ENTER}"))
        .click("That was a slip of the finger");
    type_at(&learner, "#written", &format!("le père{ENTER}"))
        .click("Continue")
        .shows("h1", "That is all for today");
    learner
        .shows("main", "Come back tomorrow")
        .set_network(true, 0)
        .shows("main", "learned 2 of 2")
        .is_accessible();
    assert_eq!(
        (
            home.count("attempts"),
            home.count("attempts WHERE is_undone = 1")
        ),
        (5, 1)
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_page_marks_as_the_library_does() {
    let home = Home::new();
    let browser = Browser::open("about:blank");
    let server = home.serve("");
    let teacher = server.register(&json!({"name": "T"}));
    let mut by_language: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for case in CASES
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>())
        .filter(|case| !case[1].contains('+'))
    {
        by_language.entry(case[0]).or_default().push(case);
    }
    sign_in(&browser, &server.url, "player", teacher.token());
    for (language, cases) in by_language {
        for case in cases {
            let list = json!({"title": "L", "language": language, "forgive": [], "entries": [{"word": case[1]}]});
            let id = teacher.post("/lists", &list).is(201)["id"].take();
            let marked = browser.script(&format!(
                "const folder = document.querySelector('script').src.replace('scripts/main.js', 'player/');
                 const [{{mark}}, pack] = await Promise.all([import(folder + 'marking.js'), fetch('/practice/' + {id} + '/words').then((reply) => reply.json())]);
                 const {{isRight, slips}} = mark({}, pack.charts[0].words[0].answers, pack.charts[0]);
                 return slips.join(' ') || (isRight ? 'right' : 'wrong');",
                json!(case[2])
            ));
            assert_eq!(marked, case[3], "{case:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_bare_word_is_dictated_however_late_the_voice_comes_and_is_shown_only_if_she_asks() {
    let home = Home::new();
    home.write(
        "list",
        "word\tsentence\ntheir\tThey lost their ball.\nknee\t",
    )
    .play("export list --out game.html --write", "");
    let child = with_voices(&format!("file://{}", home.path("game.html").display()));
    child.script("window.voices = speechSynthesis.getVoices; speechSynthesis.getVoices = () => []");
    child
        .click("I know them")
        .shows(".sentence", "They lost ___ ball.")
        .shows(".no-voice:not([hidden])", "cannot say");
    assert_eq!(
        child.script("return document.querySelector('main').innerText.includes('their')"),
        false
    );
    child.script("speechSynthesis.getVoices = voices; speechSynthesis.onvoiceschanged()");
    assert_eq!(
        child.script("return said"),
        json!([
            "en_GB: their",
            "en_GB: They lost their ball.",
            "en_GB: their"
        ])
    );
    type_at(child.is_accessible(), "#written", &format!("their{ENTER}")).click("Continue");
    child
        .click("I can’t hear it")
        .shows(".study", "knee")
        .reload()
        .click("Cover it");
    type_at(&child, "#written", &format!("knee{ENTER}"))
        .click("Continue")
        .shows(".lead", "You wrote 2 of 2")
        .is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn written_homework_waits_for_the_correction_and_a_class_can_have_our_keyboard() {
    let home = Home::new();
    let school = School::new(&home, "don't\nowl", &["Ada"]);
    school
        .teacher
        .patch(&school.class, &json!({"keyboard": true}))
        .is(200);
    let room = school.room(json!({"mode": "homework", "write": true}));
    let ada = with_voices("about:blank");
    sign_in(&ada, &school.server.url, "pupil", school.pupil(0).token()).go(&format!(
        "{}/r/{}",
        school.server.url,
        last_segment(&room)
    ));
    ada.until(
        "return said.length === 1 && document.querySelector('#written').inputMode === 'none'",
    )
    .is_accessible();
    for key in ["d", "o", "n", "n", "⌫", "t"] {
        ada.click(key);
    }
    ada.click("Check")
        .shows("#news", "apostrophes")
        .is_accessible()
        .click("Next word")
        .shows("h1", "word 1");
    type_at(&ada, "#correction", &format!("don’t{ENTER}")).shows("h1", "word 2");
    ada.click("I can’t hear it")
        .shows(".look .study", "owl")
        .is_accessible()
        .click("Cover it");
    type_at(&ada, "#written", &format!("owl{ENTER}")).shows("#news", "right");
}

/// A microphone that is silent but for the tones that `say` plays into it.
const MICROPHONE: &str = "
    navigator.mediaDevices.getUserMedia = async () => {
        window.audio = new AudioContext();
        window.microphone = audio.createMediaStreamDestination();
        new ConstantSourceNode(audio, {offset: 0}).connect(microphone).context.resume();
        return microphone.stream;
    };
    window.say = (frequency) => new Promise((resolve) => {
        const tone = new OscillatorNode(audio, {frequency});
        const rest = new ConstantSourceNode(audio, {offset: 0});
        for (const source of [tone, rest]) source.connect(microphone);
        tone.start(audio.currentTime + 0.8);
        tone.stop(audio.currentTime + 1.2);
        rest.start();
        rest.stop(audio.currentTime + 2);
        rest.onended = () => resolve();
    });";

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn words_are_recorded_with_one_key_each_and_trimmed() {
    let home = Home::new();
    let school = School::new(&home, "owl\nfox", &[]);
    let teacher = Browser::open("about:blank");
    sign_in(
        &teacher,
        &school.server.url,
        "player",
        school.teacher.token(),
    )
    .go(&format!("{}/my{}", school.server.url, school.list));
    teacher
        .click("Record the words")
        .click("Start")
        .shows("#problem", "microphone")
        .is_accessible()
        .script(MICROPHONE);
    type_at(
        teacher.click("Start").shows("#state", "Say the word"),
        "#go",
        "",
    );
    for (word, pitch) in [("owl", 300), ("fox", 500)] {
        teacher
            .shows("#recorder .study", word)
            .script(&format!("return say({pitch})"));
        teacher.type_anywhere(" ");
    }
    teacher.shows("#state", "2 of 2 recorded").is_accessible();
    let sound = || school.teacher.get(&school.list).json["entries"][1]["sound"].take();
    let kept = sound();
    let wav = school.server.get(kept.as_str().unwrap()).bytes;
    let reader = hound::WavReader::new(&wav[..]).unwrap();
    assert!(
        reader.duration() < 3 * reader.spec().sample_rate / 2,
        "{}",
        reader.duration()
    );

    home.write("words.txt", "no sound");
    teacher
        .fill("[type=file]", home.path("words.txt").to_str().unwrap())
        .shows("#problem", "no sound");
    assert_eq!(sound(), kept);
}
