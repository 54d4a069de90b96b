//! Invited teachers, colleagues and the administrator: who may do what.

use serde_json::{Value, json};

use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::visitor::Visitor;
use crate::support::{Client, Home, column};

on_both_databases!(
    only_invited_teachers_make_classes,
    each_role_may_do_just_its_own,
    what_a_colleague_has_set_stays_when_she_is_removed_or_erased,
    an_administrator_moves_a_class_and_removes_its_teacher,
    a_player_ends_one_of_her_devices,
);

pub fn browser(client: &Client) -> Visitor {
    Visitor::new(&Client::new(&client.url)).with_cookie("player", client.token())
}

fn invited(home: &Home, server: &Client, name: &str, option: &str) -> Client {
    let code = home.json(&format!("users invite {option}"), "")[0]["code"].take();
    server.register(&json!({"name": name, "invitation": code}))
}

/// With her id.
pub fn colleague(school: &School, name: &str) -> (Client, String) {
    let path = format!("{}/teachers", school.class);
    let link = school.teacher.post(&path, &json!({})).is(201)["url"].take();
    let colleague = school.server.register(&json!({"name": name}));
    let link = link
        .as_str()
        .unwrap()
        .strip_prefix(&school.server.url)
        .unwrap();
    browser(&school.teacher).post(link, "");
    browser(&colleague).post(link, "").has(&["4B"]);
    let teachers = colleague.get(&path).is(200)["items"].take();
    let id = teachers
        .as_array()
        .unwrap()
        .iter()
        .find(|own| own["name"] == name)
        .unwrap()["id"]
        .as_str();
    (colleague, id.unwrap().to_owned())
}

fn only_invited_teachers_make_classes(home: &Home) {
    let server = home.serve("--teachers invited");
    let class = json!({"name": "4B"});
    let stranger = server.register(&json!({"name": "Stranger"}));
    stranger.post("/classes", &class).refuses(403, "forbidden");
    stranger.save_list("owl");
    assert_eq!(
        browser(&stranger)
            .post("/my/classes", "name=4B&pupils=Ada")
            .status,
        403
    );

    let [used, old] = [0, 1].map(|_| home.json("users invite", "")[0]["code"].take());
    server
        .register(&json!({"name": "Tess", "invitation": used}))
        .post("/classes", &class)
        .is(201);
    let refuses = |code: Value| {
        server
            .post("/users", &json!({"name": "Uma", "invitation": code}))
            .refuses(403, "forbidden");
    };
    refuses(used);
    refuses("unknown".into());
    home.pass_days(15);
    refuses(old);
    server.get("/users/Uma").refuses(404, "not_found");
    assert!(!server.log().contains("/invite/"));
}

fn each_role_may_do_just_its_own(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    let (week, room) = (
        school.assign(json!({})),
        school.room(json!({"mode": "race"})),
    );
    let (removed, removed_id) = colleague(&school, "Rea");
    let (colleague, _) = colleague(&school, "Col");
    let (class, pupil) = (&school.class, school.pupil_path(0));
    school
        .teacher
        .delete(&format!("{class}/teachers/{removed_id}"))
        .is(204);
    let owner_id = school.teacher.get(&format!("{class}/teachers")).json["items"][0]["id"].take();
    let administrator = invited(home, &school.server, "Head", "--admin");
    let stranger = invited(home, &school.server, "Stranger", "");
    let roles = [
        &school.teacher,
        &colleague,
        &removed,
        &administrator,
        &stranger,
        &school.pupil(0),
    ];

    let of_teachers = |status| [status, status, 404, 404, 404, 403];
    for (method, path, body, statuses) in [
        ("GET", class.clone(), "", of_teachers(200)),
        ("GET", format!("{class}/progress"), "", of_teachers(200)),
        ("GET", format!("{class}/teachers"), "", of_teachers(200)),
        (
            "PATCH",
            week.clone(),
            r#"{"title": "Week"}"#,
            of_teachers(200),
        ),
        ("PATCH", pupil.clone(), "{}", of_teachers(200)),
        (
            "GET",
            format!("{room}/report"),
            "",
            [200, 200, 401, 401, 401, 403],
        ),
        (
            "POST",
            format!("{class}/teachers"),
            "",
            [201, 403, 404, 404, 404, 403],
        ),
        (
            "DELETE",
            format!("{class}/teachers/{}", owner_id.as_str().unwrap()),
            "",
            [400, 403, 404, 404, 404, 403],
        ),
        (
            "PATCH",
            class.clone(),
            r#"{"archived": false}"#,
            [200, 403, 404, 404, 404, 403],
        ),
    ] {
        assert_eq!(
            roles.map(|role| role.send(method, &path, body).status),
            statuses,
            "{method} {path}"
        );
    }

    check_pages(&school, &week, roles);
    browser(&administrator)
        .get("/admin")
        .has(&["Col", "5B", "1 pupil"])
        .lacks("Ada")
        .lacks("Rea<");
    colleague.delete(class).refuses(403, "forbidden");
    school.teacher.delete(class).is(204);
}

/// The roles are the owner, a colleague, a removed one, the administrator, another teacher and a pupil.
fn check_pages(school: &School, week: &str, roles: [&Client; 6]) {
    let (class, pupil) = (&school.class, school.pupil_path(0));
    let of_teachers = [200, 200, 404, 404, 404, 404];
    let of_administrator = [404, 404, 404, 200, 404, 404];
    for (path, form, statuses) in [
        (format!("/my{class}"), "", of_teachers),
        (format!("/my{class}/teachers"), "", of_teachers),
        (format!("/my{class}/year"), "", of_teachers),
        (
            format!("/my{class}/weeks/{}", last_segment(week)),
            "action=open",
            of_teachers,
        ),
        (format!("/my{pupil}/data.json"), "", of_teachers),
        (
            format!("/my{class}/teachers"),
            "action=invite",
            [200, 403, 404, 404, 404, 404],
        ),
        (
            format!("/my{class}/year"),
            "action=move-up&name=5B",
            [200, 403, 404, 404, 404, 404],
        ),
        ("/admin".to_owned(), "", of_administrator),
        ("/admin".to_owned(), "action=invite", of_administrator),
    ] {
        let status = |role| if form.is_empty() { browser(role).get(&path) } else { browser(role).post(&path, form) }.status;
        assert_eq!(roles.map(status), statuses, "{path} {form}");
    }
}

fn what_a_colleague_has_set_stays_when_she_is_removed_or_erased(home: &Home) {
    for (name, is_erased) in [("Rea", false), ("Era", true)] {
        let school = School::new(home, "owl", &["Ada"]);
        let (colleague, id) = colleague(&school, name);
        let list = colleague.save_list(&mirrored("otter heron"));
        let set = json!({"list_id": last_segment(&list), "test_opens": in_hours(0), "test_closes": in_hours(1)});
        let week = colleague
            .post(&format!("{}/assignments", school.class), &set)
            .is(201)["id"]
            .take();
        let (ada, entry) = (school.pupil(0), colleague.entry(&list, 1));
        ada.sit_test(week.as_str().unwrap(), &["otter", "hern"]);
        let before = school.progress();

        if is_erased {
            colleague.delete(&format!("/users/{name}")).is(204);
        } else {
            school
                .teacher
                .delete(&format!("{}/teachers/{id}", school.class))
                .is(204);
            colleague.patch(&entry, &json!({"word": "hern"})).is(200);
            colleague.delete(&list).is(204);
        }
        assert_eq!(school.progress(), before);

        // This answer has waited on a device, which knows the list by its old id.
        school
            .teacher
            .patch(
                &format!("{}/assignments/{}", school.class, week.as_str().unwrap()),
                &json!({"test_closes": in_hours(0)}),
            )
            .is(200);
        let answer = json!({"id": "a", "list_id": last_segment(&list), "entry_id": last_segment(&entry), "at": in_hours(0), "written": "heron"});
        assert_eq!(
            ada.post("/today/answers", &json!({"answers": [answer]}))
                .is(201)["taken"],
            1
        );
        assert_eq!(
            school.progress()[0]["assignments"][0]["test"],
            json!({"right": 1, "of": 2})
        );
        school.teacher.delete("/users/Teacher").is(204);
    }
}

fn an_administrator_moves_a_class_and_removes_its_teacher(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    school.assign(json!({}));
    let (heir, heir_id) = colleague(&school, "Heir");
    let old_id = heir.get(&format!("{}/teachers", school.class)).json["items"][0]["id"].take();
    let page = browser(&invited(home, &school.server, "Head", "--admin"));
    let remove = format!("action=remove&teacher={}", old_id.as_str().unwrap());
    page.post("/admin", &remove).has(&["still has classes"]);
    page.post(
        "/admin",
        &format!(
            "action=give&class={}&teacher={heir_id}",
            last_segment(&school.class)
        ),
    );
    page.post("/admin", &remove).lacks(">Teacher<");

    school.teacher.get(&school.class).refuses(404, "not_found");
    school.teacher.delete("/users/Teacher").is(204);
    assert_eq!(school.pupil(0).do_today(), ["otter"]);
    assert_eq!(
        column(&heir.get("/lists").json["items"], "title"),
        json!(["Week 1"])
    );

    let link = page
        .post("/admin", &format!("action=link&teacher={heir_id}"))
        .link("/in/");
    Visitor::new(&school.server).post(&link, "").has(&["4B"]);
    if !home.is_postgres() {
        page.get("/admin").has(&["The last backup was made"]);
        let copy = Home::new();
        copy.write(
            "test.db",
            page.client().send("POST", "/admin", "action=backup").bytes,
        );
        assert_eq!(copy.count("pupils"), 1);
    }
}

fn a_player_ends_one_of_her_devices(home: &Home) {
    let server = home.serve("");
    let first = server.register(&json!({"name": "Ada"}));
    let firefox = server.with_header(
        "user-agent",
        "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0",
    );
    let [phone, laptop] = [&firefox, &*server].map(Visitor::new);
    for device in [&phone, &laptop] {
        device
            .post(&format!("/me/{}", first.token()), "")
            .has(&["Hello, Ada"]);
    }
    let end_oldest_other = || {
        let session = laptop
            .get("/me")
            .has(&["Firefox, Android"])
            .field("session");
        laptop
            .post("/me", &format!("action=end-session&session={session}"))
            .has(&["That device is signed out"]);
    };
    end_oldest_other();
    first.get("/lists").refuses(401, "unauthorized");
    phone.get("/me").has(&["Hello, Ada"]);
    end_oldest_other();
    phone.get("/me").lacks("Hello, Ada");
    laptop
        .get("/me")
        .has(&["Hello, Ada"])
        .lacks("Signed-in devices");
}
