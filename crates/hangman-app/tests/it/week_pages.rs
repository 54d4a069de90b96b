//! A teacher's weeks, through the pages.

use jiff::civil::{Date, Weekday};
use jiff::{Timestamp, ToSpan};
use serde_json::Value;

use crate::support::school::{School, last_segment};
use crate::support::visitor::{Page, Visitor};
use crate::support::{Home, column};

/// A class in two groups, at noon on a Monday.
struct Term {
    school: School,
    teacher: Visitor,
    class: String,
    monday: Date,
}

impl Term {
    fn new(home: &Home) -> Self {
        let monday = jiff::tz::TimeZone::UTC
            .to_datetime(Timestamp::now())
            .date()
            .nth_weekday(1, Weekday::Monday)
            .unwrap();
        let noon = jiff::tz::TimeZone::UTC
            .to_timestamp(monday.at(12, 0, 0, 0))
            .unwrap();
        home.pass_seconds(noon.as_second() - Timestamp::now().as_second());
        let school = School::new(home, "owl", &["Ada", "Bo", "Émile"]);
        let (teacher, class) = (
            school.teachers_browser().with_cookie("offset", "0"),
            format!("/my{}", school.class),
        );
        let groups = ["Kestrels", "Wrens", "Wrens"].iter().enumerate();
        let groups = groups.map(|(index, group)| {
            format!("group-{}={group}", last_segment(&school.pupil_path(index)))
        });
        teacher.post(
            &format!("{class}/groups"),
            &groups.collect::<Vec<_>>().join("&"),
        );
        Self {
            school,
            teacher,
            class,
            monday,
        }
    }

    /// Sends the form with the start that it offers.
    fn set(&self, fields: &[(&str, &str)]) -> Page {
        let path = format!("{}/weeks", self.class);
        let start = self
            .teacher
            .get(&path)
            .text
            .split("type=\"date\" value=\"")
            .nth(1)
            .unwrap()[..10]
            .to_owned();
        self.teacher.post(
            &path,
            &format!(
                "start={start}&test_day=5&{}",
                serde_urlencoded::to_string(fields).unwrap()
            ),
        )
    }

    fn assignments(&self) -> Value {
        self.school
            .teacher
            .get(&format!("{}/assignments", self.school.class))
            .is(200)["items"]
            .take()
    }

    fn pupil(&self, index: usize) -> Visitor {
        Visitor::new(&self.school.server).with_cookie("pupil", self.school.pupil(index).token())
    }
}

/// Writes her open test as a browser without scripts would.
fn sit_test(pupil: &Visitor, answers: &[&str]) {
    let sheet = pupil.get(&pupil.get("/pupil").link("/pupil/tests/"));
    let names = sheet
        .text
        .split("name=\"answer-")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    let fields: Vec<String> = names
        .zip(answers)
        .map(|(id, answer)| format!("answer-{id}={answer}"))
        .collect();
    pupil
        .post(
            &sheet.path,
            &format!("learner={}&{}", sheet.field("learner"), fields.join("&")),
        )
        .has(&["Hello"]);
}

/// Meets, plays and writes each word that comes. Each clue is its word backwards.
fn do_today(pupil: &Visitor) {
    for _step in 0..40 {
        let page = pupil.post("/pupil/today", "");
        if page.text.contains("That is all for today") {
            return;
        }
        let clue = page.text.split("class=\"clue\"").nth(1).unwrap();
        let word: String = clue
            .split(['>', '<'])
            .nth(1)
            .unwrap()
            .chars()
            .rev()
            .collect();
        pupil.post(&page.path, &format!("guess={word}"));
    }
    panic!("the sitting has no end");
}

fn a_term_of_six_weeks_fills_the_markbook_and_the_reports(home: &Home) {
    let term = Term::new(home);
    let [ada, bo, emile] = [0, 1, 2].map(|index| term.pupil(index));
    let cell = |word: &str| format!("{word} - {}", word.chars().rev().collect::<String>());
    for (hard, easy) in [
        ("bridge", "cat"),
        ("island", "dog"),
        ("knight", "hen"),
        ("castle", "pig"),
        ("thumb", "fox"),
        ("whale", "bus"),
    ] {
        let table = format!(
            "Kestrels\tWrens group\n{}\t{}\n{}",
            cell(hard),
            cell(easy),
            cell("because")
        );
        term.set(&[("text", &table)])
            .has(&["This week", "Practised: 0 of 3", "Test on Friday"]);
        for _monday_and_tuesday in 0..2 {
            do_today(&ada);
            home.pass_days(1);
        }
        do_today(&bo);
        home.pass_days(2);
        sit_test(&ada, &[hard, "becaus"]);
        sit_test(&bo, &["x"]);
        let week = term
            .teacher
            .get(&term.teacher.get(&term.class).link("/weeks/"));
        week.has(&[
            "Kestrels",
            hard,
            "Answered: 2 of 2",
            "Wrens",
            "Bo",
            "Answered: 1 of 1",
            "Émile",
            "Answered: 0 of 1",
        ]);
        term.teacher
            .post(&week.path, "action=close")
            .has(&["1 wrote", "becaus"]);
        home.pass_days(3);
    }
    ada.get(&ada.get("/pupil").lacks("Kestrels").link("/pupil/tests/"))
        .has(&["1 out of 2", "whale", "becaus", "<ins>e</ins>"]);
    emile.get("/pupil").lacks("Today");

    let markbook = term.teacher.get(&term.class);
    markbook.has(&[
        "Kestrels",
        "Ada",
        "mark middle",
        "1/2",
        "1/2 learned",
        "2 days",
        "Wrens",
        "Bo",
        "mark low",
        "0/1",
        "Émile",
        "0 days",
    ]);
    let sheet = term
        .school
        .teacher
        .get(&format!("{}/progress?format=xlsx", term.school.class))
        .sheet("Progress");
    assert!(
        sheet[1].starts_with("Ada|Kestrels|1|2|1|") && sheet[1].ends_with("|1|2|1|2|because"),
        "{sheet:?}"
    );
    assert_eq!(sheet[3], format!("Émile|Wrens{}|", "|||0|0".repeat(6)));

    term.teacher.post(
        &format!("/my{}", term.school.pupil_path(1)),
        "action=save&name=Bo&group=Wrens&language=de",
    );
    let reports = term.teacher.get(&format!("{}/reports", term.class));
    let pages: Vec<&str> = reports.text.split("<article").skip(1).collect();
    assert!(
        pages[0].contains("Ada")
            && pages[0].contains("because")
            && !pages[0].contains("Bo")
            && !pages[0].contains("Kestrels")
    );
    assert!(
        pages[1].contains("lang=\"de\"") && !pages[1].contains("Your child") && pages.len() == 3
    );
}

fn a_teacher_accepts_an_answer_reopens_a_test_and_enters_marks_from_paper(home: &Home) {
    let term = Term::new(home);
    let week = term.set(&[("text", "colour\nharbour")]).link("/weeks/");
    let (test, act) = (last_segment(&week), |form: &str| {
        term.teacher
            .post(&week, &format!("test={}&{form}", last_segment(&week)))
    });
    let id = |index| last_segment(&term.school.pupil_path(index)).to_owned();
    act("action=open").has(&["Close the test", "colour"]);
    term.pupil(0)
        .get(&format!("/pupil/tests/{test}"))
        .lacks("colour")
        .lacks("data-say");
    act("action=save&set-voice=true&was-voice=false");
    term.pupil(0)
        .get(&format!("/pupil/tests/{test}"))
        .has(&["data-say=\"colour\""]);
    sit_test(&term.pupil(0), &["color", "harbor"]);
    let question = act("action=close")
        .has(&["color", "Accept"])
        .field("question");
    act(&format!("action=accept&question={question}&answer=color"));

    act(&format!("action=reopen&pupil={}", id(1)));
    term.pupil(0)
        .get("/pupil")
        .lacks("button primary\" href=\"/pupil/tests");
    sit_test(&term.pupil(1), &["color", "harbour"]);
    act(&format!("action=close-again&pupil={}", id(1)));
    act(&format!("action=save&part=paper&mark-{}=3", id(2))).has(&["from 0 to 2", "value=\"3\""]);
    act(&format!("action=save&mark-{}=0", id(2)));
    let marks = [0, 1, 2]
        .map(|index| term.school.progress()[index]["assignments"][0]["test"]["right"].take());
    assert_eq!(marks, [1, 2, 0]);
}

fn a_level_gives_a_term_which_a_holiday_moves_once(home: &Home) {
    let term = Term::new(home);
    for (group, level) in [("Kestrels", "en-GB/3"), ("Wrens", "en-US/1")] {
        term.set(&[("list", level), ("group", group), ("weeks", "3")]);
    }
    let starts = || -> Vec<String> {
        column(&term.assignments(), "opens")
            .as_array()
            .unwrap()
            .iter()
            .step_by(2)
            .map(|opens| opens.as_str().unwrap()[..10].to_owned())
            .collect()
    };
    let monday = |week: i64| (term.monday + week.weeks()).to_string();
    assert_eq!(starts(), [0, 1, 2].map(monday));
    let holiday = format!(
        "from={}&weeks=2&times={}",
        monday(1),
        term.teacher
            .get(&term.class)
            .has(&["2 weeks to come"])
            .field("times")
    );
    for _double_tap in 0..2 {
        term.teacher
            .post(&format!("{}/shift", term.class), &holiday);
    }
    assert_eq!(starts(), [0, 3, 4].map(monday));
    assert_eq!(term.school.pupil(0).get("/today").is(200)["new"], 10);
}

fn columns_that_name_no_group_are_asked_about_once(home: &Home) {
    let term = Term::new(home);
    let table = ("text", "Hard,Easy,Notes\nbridge,cat,revise");
    term.set(&[table])
        .has(&["Whom is each column for?", "bridge,cat"]);
    assert_eq!(home.count("assignments"), 0);
    term.set(&[
        table,
        ("column-Hard", "Kestrels"),
        ("column-Easy", "Wrens"),
        ("column-Notes", ""),
    ]);
    term.set(&[("text", "Easy,Hard,Notes\ndog,island,again")])
        .has(&["1 week to come"]);
    assert_eq!(
        column(&term.assignments(), "group"),
        serde_json::json!(["Kestrels", "Wrens", "Kestrels", "Wrens"])
    );
    term.set(&[("text", " ")])
        .has(&["Paste the words, or choose a list"]);
}

fn a_roll_is_previewed_and_sorted(home: &Home) {
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let form = "name=4B&pupils=Name%09Group%0AZoe%09Red%0A%C3%89mile%09red%0Aada%09Red";
    teacher
        .post("/my/classes", &format!("{form}&action=preview"))
        .has(&["3 pupils", "Zoe", ">Red<"]);
    assert_eq!(home.count("classes"), 0);
    teacher
        .post("/my/classes", form)
        .has(&["Red", "ada", "Émile", "Zoe"])
        .lacks(">red<");
}

fn homework_for_a_class_leads_to_its_week(home: &Home) {
    let term = Term::new(home);
    let class = last_segment(&term.class);
    term.teacher
        .get(&format!("/host?class={class}&mode=homework"))
        .has(&["Set the week"]);
    term.teacher
        .paste(
            "/host",
            &[("text", "otter"), ("class", class), ("mode", "homework")],
        )
        .has(&["Set the week", " selected>", "1 word"]);
    assert_eq!(home.count("rooms"), 0);
}

on_both_databases!(
    a_term_of_six_weeks_fills_the_markbook_and_the_reports,
    a_teacher_accepts_an_answer_reopens_a_test_and_enters_marks_from_paper,
    a_level_gives_a_term_which_a_holiday_moves_once,
    columns_that_name_no_group_are_asked_about_once,
    a_roll_is_previewed_and_sorted,
    homework_for_a_class_leads_to_its_week,
);
