//! Homework in a file, and its hand-in codes, in Chromium.

use serde_json::json;

use crate::browser_offline::write_next;
use crate::browser_writing::sign_in;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};
use crate::support::school::{School, last_segment, mirrored};

/// Saves the week's file, and opens it from the disk.
fn take_home(home: &Home, school: &School) -> Browser {
    let week = school.assign(json!({}));
    let file = school.teachers_browser().get(&format!(
        "/my{}/weeks/{}/home.html",
        school.class,
        last_segment(&week)
    ));
    file.lacks("Lovelace").lacks(school.card(0));
    home.write("home.html", &file.text);
    Browser::open(&format!("file://{}", home.path("home.html").display()))
}

/// The code that the page shows, which its QR code must say too.
fn code_of(child: &Browser) -> String {
    let shown = child.shows("#hand-in", "HM1U").script(
        "const [svg, text] = ['svg', 'textarea'].map((name) => document.querySelector('#hand-in ' + name));
         const side = svg.viewBox.baseVal.width;
         const isDark = (at) => svg.lastChild.isPointInFill(new DOMPoint(at % side + 0.5, Math.floor(at / side) + 0.5));
         return [text.value, side, Array.from({length: side * side}, (_, at) => isDark(at))]",
    );
    let (code, side, is_dark): (String, usize, Vec<bool>) = serde_json::from_value(shown).unwrap();
    let mut picture = rqrr::PreparedImage::prepare_from_bitmap(4 * side, 4 * side, |x, y| {
        is_dark[y / 4 * side + x / 4]
    });
    assert_eq!(
        picture.detect_grids()[0].decode().unwrap().1,
        code.replace(' ', "")
    );
    code
}

/// She writes the first word as given, and the second right.
fn do_homework(child: &Browser, name: &str, first: Option<&str>) -> String {
    child.fill("[name=name]", &format!("{name}{ENTER}"));
    write_next(child, first);
    write_next(child, None);
    let code = code_of(child.click("Stop and get my code"));
    child.click("Not ");
    code
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn codes_in_a_page_of_replies_fill_the_markbook_once() {
    let home = Home::new();
    let pupils = ["Ada Lovelace", "Sam Ames", "Sam Bell", "Cy"];
    let school = School::new(&home, &mirrored("otter heron stoat"), &pupils);
    let child = take_home(&home, &school);
    child.is_accessible();
    let ada = do_homework(&child, "ada", Some("oter"));
    let sam = do_homework(&child, "Sam", None);
    let cy = do_homework(&child, "Cy", None);

    let (start, rest) = ada.split_at(30);
    let damaged = cy.replacen(&cy[40..46], "", 1);
    let replies = format!("Dear Miss,\n> {start}\r\n> {rest}\nThanks, Ada\n\n{damaged}\nRe: {sam}");
    let url = &school.server.url;
    let teacher = Browser::open("about:blank");
    sign_in(&teacher, url, "player", school.teacher.token())
        .go(&format!("{url}/my{}/hand-ins", school.class))
        .fill("[name=text]", &replies)
        .click("Hand in")
        .shows("main", "Handed in: Ada Lovelace")
        .shows("main", "is damaged")
        .shows("main", "Who is")
        .is_accessible()
        .click("Sam Bell")
        .click("Hand in")
        .shows(".saved", "Sam Bell")
        .go(&format!("{url}/my{}", school.class))
        .shows(".grid", "at home");
    assert_eq!(home.count("attempts"), 4);
    assert_eq!(home.count("attempts WHERE written = 'oter'"), 1);

    // Her next code has all of her work, of which only the last answer is new.
    child.reload().fill("[name=name]", &format!("Ada{ENTER}"));
    write_next(&child, None);
    let later = code_of(child.click("Stop and get my code").is_accessible());
    let path = format!("{}/hand-ins", school.class);
    assert_eq!(
        school.teacher.post(&path, &json!({"text": later})).is(201),
        json!({"taken": 1, "known": 2, "unmatched": [], "refused": []})
    );

    sign_in(&teacher, url, "pupil", school.pupil(3).token())
        .go(&format!("{url}/pupil"))
        .click("Hand in a code")
        .fill("[name=text]", &format!("{later} {cy}"))
        .click("Hand in")
        .shows(".saved", "Cy")
        .shows("main", "Give it to your teacher");
    assert_eq!(home.count("attempts"), 7);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_qr_code_is_read_at_each_size_that_it_grows_to() {
    let home = Home::new();
    let words: Vec<String> = ('a'..='l').map(|letter| format!("wor{letter}")).collect();
    let school = School::new(&home, &mirrored(&words.join(" ")), &["Ada"]);
    let child = take_home(&home, &school);
    child.fill("[name=name]", &format!("Ada{ENTER}"));
    for length in 1..=12 {
        write_next(&child, Some(&"ж".repeat(3 * length)));
        code_of(child.click("Stop and get my code"));
    }
}
