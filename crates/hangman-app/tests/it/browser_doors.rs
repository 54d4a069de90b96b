//! Each page on each screen, and the game on a small phone, in Chromium.

use serde_json::json;

use crate::browser_writing::sign_in;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};
use crate::support::school::{School, in_hours, last_segment, mirrored};

/// Waits until all of that is on the screen, with the page at its top.
fn is_in_view<'a>(browser: &'a Browser, selector: &str) -> &'a Browser {
    browser.until(&format!(
        "scrollTo(0, 0); const box = document.querySelector('{selector}')?.getBoundingClientRect();
         return box?.height > 0 && box.bottom <= innerHeight && box.right <= innerWidth || '{selector} ' + JSON.stringify(box)"
    ))
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn each_door_fits_each_screen_in_each_direction() {
    let home = Home::new();
    let school = School::new(&home, &mirrored("otter heron"), &["Ada"]);
    let closed = school.assign(
        json!({"opens": in_hours(-9), "test_opens": in_hours(0), "test_closes": in_hours(1)}),
    );
    let ada = school.pupil(0);
    ada.sit_test(&closed, &["oter"]);
    home.pass_hours(2);
    let open = school.assign(json!({"list_id": last_segment(&school.teacher.save_list("père - father")), "test_opens": in_hours(0)}));
    let class = format!("/my{}", school.class);
    let mut teachers = ["/", "/learn", "/teach", "/friends", "/story", "/spelling"]
        .map(String::from)
        .to_vec();
    teachers.extend(["", "/weeks", "/pupils"].map(|rest| format!("{class}{rest}")));
    teachers.extend([
        format!("{class}/weeks/{}", last_segment(&closed)),
        format!("/my{}", school.list),
    ]);
    let pupils = [
        "/pupil".to_owned(),
        "/pupil/today".to_owned(),
        format!("/pupil/tests/{}", last_segment(&closed)),
        format!("/pupil/tests/{}", last_segment(&open)),
    ];

    let (browser, url) = (Browser::open("about:blank"), &school.server.url);
    for (cookie, token, paths) in [
        ("player", school.teacher.token(), &teachers[..]),
        ("pupil", ada.token(), &pupils),
    ] {
        for locale in ["en", "de", "ar"] {
            sign_in(sign_in(&browser, url, cookie, token), url, "locale", locale);
            for path in paths {
                browser.go(&format!("{url}{path}"));
                for width in [320, 390, 1280] {
                    let needed = browser
                        .resize(width)
                        .script("return document.documentElement.scrollWidth");
                    assert!(
                        needed.as_u64() <= Some(width.into()),
                        "{path} in {locale} is {needed} wide"
                    );
                }
                if locale != "de" {
                    browser.is_accessible();
                }
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_next_action_is_in_view_on_a_small_phone() {
    let home = Home::new();
    let server = home
        .write(
            "list",
            "midnight express train - It runs while everyone sleeps, and never stops",
        )
        .serve("--words list");
    let phone = Browser::open(&server.url);
    let win =
        || is_in_view(&phone, "#whole").fill("#whole", &format!("midnight express train{ENTER}"));
    phone
        .resize_to(390, 660)
        .click("Play")
        .press("z")
        .shows("#misses", "Z");
    is_in_view(win(), "[data-next]")
        .click("Play again")
        .until("return !document.querySelector('[data-next]')");
    is_in_view(win().click("Review"), ".review th:last-child");

    phone
        .go(&format!("{}/story", server.url))
        .fill("[name=name]", "Ada");
    is_in_view(
        is_in_view(&phone, ".pinned button").click("Begin"),
        ".choices > :last-child",
    );
    phone.go(&format!("{}/runs", server.url)).click("Begin");
    is_in_view(win(), "[data-next]")
        .click("Leave with the points")
        .shows("#after", "The run is over");
    is_in_view(&phone, "[data-next]")
        .go(&server.url)
        .click("Daily word")
        .shows("#keys", "Q");
    is_in_view(phone.press("zqxjkwvyfbghmpdcu"), "[data-share]");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_keys_can_stand_as_on_the_languages_keyboard() {
    let home = Home::new();
    let server = home
        .write("list", "école")
        .serve("--words list --language fr");
    let phone = Browser::open(&server.url);
    let rows = "const rows = {};
        for (const key of [...document.querySelectorAll('#keys button')].sort((a, b) => a.offsetLeft - b.offsetLeft))
            rows[key.offsetTop] = (rows[key.offsetTop] ?? '') + key.value;
        const seen = Object.values(rows).join(' ');
        return seen === 'azertyuiop qsdfghjklm wxcvbn æœ' || seen";
    phone
        .resize_to(390, 660)
        .click("Play")
        .shows("#keys", "Q")
        .tap("[data-switch=layout]")
        .until(rows);
    phone
        .tap("#keys [value=z]")
        .shows("#misses", "Z")
        .until(rows)
        .reload()
        .until(rows)
        .is_accessible();
}
