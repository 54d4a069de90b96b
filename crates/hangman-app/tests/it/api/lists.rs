//! Saved lists, and the rooms and games on them.

use serde_json::json;

use crate::support::lists::brief;
use crate::support::school::last_segment;
use crate::support::{Client, Home, Server, assert_has, column, in_parallel};

fn owner(home: &Home) -> (Server, Client) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    (server, ada)
}

fn entry_path(owner: &Client, list: &str, index: usize) -> String {
    format!(
        "{list}/entries/{}",
        owner.get(list).json["entries"][index]["id"]
            .as_str()
            .unwrap()
    )
}

/// Another word for each number.
fn word(number: usize) -> String {
    (0..4)
        .map(|place| char::from(b"abcdefghijklmnopqrstuvwxyz"[number / 26_usize.pow(place) % 26]))
        .collect()
}

fn a_list_is_made_of_text_or_of_entries(home: &Home) {
    let (_server, ada) = owner(home);
    let made = ada
        .post(
            "/lists",
            &json!({"title": " Unit\n1 ", "list": "Deutsch;English\nTür;door\n123;456\nHund;dog"}),
        )
        .is(201);
    assert_eq!(
        [&made["title"], &made["language"], &made["words"]],
        [&json!("Unit 1"), &json!("de"), &json!(2)]
    );
    assert_eq!(
        (brief(&made), column(&made["warnings"], "line")),
        ("Tür=door / Hund=dog".into(), json!([1, 3]))
    );

    let entries = json!([{"word": "owl", "clue": "hoots", "picture": "🦉"}, {"word": "Owl"}, {"word": "fox"}]);
    let made = ada
        .post("/lists", &json!({"title": "Unit 2", "entries": entries}))
        .is(201);
    assert_eq!(
        (
            column(&made["entries"], "picture"),
            column(&made["warnings"], "line")
        ),
        (json!(["🦉", null]), json!([2]))
    );
    let spaced = ada
        .post(
            "/lists",
            &json!({"title": "Unit 3", "list": "owl fox", "entries": "words"}),
        )
        .is(201);
    assert_eq!(brief(&spaced), "owl / fox");
    assert_eq!(
        column(&ada.get("/lists").json["items"], "title"),
        json!(["Unit 3", "Unit 2", "Unit 1"])
    );
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let home = Home::new();
    let (_server, ada) = owner(&home);
    for (body, cause) in [
        (json!({"title": "", "list": "owl"}), "title"),
        (json!({"title": "a\u{1b}[2J", "list": "owl"}), "U+001B"),
        (json!({"title": "T"}), "either"),
        (
            json!({"title": "T", "list": "owl", "entries": []}),
            "either",
        ),
        (
            json!({"title": "T", "entries": [{"word": "owl"}, {"word": "123"}]}),
            "row 2",
        ),
        (
            json!({"title": "T", "entries": [{"word": "owl", "picture": "<b>"}]}),
            "emoji",
        ),
    ] {
        let reply = ada.post("/lists", &body);
        reply.refuses(400, "invalid_request");
        assert_has(&reply.text, &[cause]);
    }
    assert_eq!(home.count("lists"), 0);
}

fn an_entry_is_mended_added_and_removed(home: &Home) {
    let (_server, ada) = owner(home);
    let list = ada.save_list("brigde - spans a river\nowl - hoots");
    let first = entry_path(&ada, &list, 0);
    assert_eq!(
        ada.patch(&first, &json!({"word": "bridge"})).is(200)["id"],
        last_segment(&first)
    );
    ada.patch(&first, &json!({"word": "OWL"}))
        .refuses(400, "invalid_request");
    ada.post(
        &format!("{list}/entries"),
        &json!({"word": "fox", "clue": "red"}),
    )
    .is(201);
    ada.patch(&entry_path(&ada, &list, 2), &json!({"clue": null}))
        .is(200);
    let second = entry_path(&ada, &list, 1);
    ada.delete(&second).is(204);
    ada.delete(&second).refuses(404, "not_found");
    let changed = ada
        .patch(&list, &json!({"title": "Week 2", "language": "French"}))
        .is(200);
    assert_eq!(changed, ada.get(&list).json);
    assert_eq!(
        (brief(&changed), &changed["language"]),
        ("bridge=spans a river / fox".into(), &json!("fr"))
    );
}

fn entries_added_at_once_are_all_kept(home: &Home) {
    let (_server, ada) = owner(home);
    let list = ada.save_list("owl");
    in_parallel(8, |index| {
        ada.post(&format!("{list}/entries"), &json!({"word": word(index)}))
            .is(201)
    });
    assert_eq!(ada.get("/lists").json["items"][0]["words"], 9);
}

fn a_list_is_its_owners_alone(home: &Home) {
    let (server, ada) = owner(home);
    let bo = server.register(&json!({"name": "Bo"}));
    let list = ada.save_list("owl");
    let entry = entry_path(&ada, &list, 0);
    let on_the_list = json!({"list_id": last_segment(&list)}).to_string();
    for (method, path, body) in [
        ("GET", list.clone(), ""),
        ("PATCH", list.clone(), "{}"),
        ("DELETE", list.clone(), ""),
        ("DELETE", entry, ""),
        ("POST", format!("{list}/share"), ""),
        ("POST", format!("{list}/practice"), ""),
        ("POST", "/games".into(), &on_the_list),
        (
            "POST",
            "/rooms".into(),
            &on_the_list.replace('{', r#"{"mode": "race", "#),
        ),
    ] {
        bo.send(method, &path, body).refuses(404, "not_found");
        server
            .send(method, &path, body)
            .refuses(401, "unauthorized");
    }
    assert_eq!(bo.get("/lists").json["items"], json!([]));
}

fn games_and_rooms_keep_the_words_of_a_deleted_list(home: &Home) {
    let (server, ada) = owner(home);
    let list = ada.save_list("owl");
    ada.patch(
        &entry_path(&ada, &list, 0),
        &json!({"word": "jump", "clue": "The frog jumps"}),
    )
    .is(200);
    let game = ada.game(&json!({"list_id": last_segment(&list)}));
    let opened = ada
        .post(
            "/rooms",
            &json!({"mode": "together", "list_id": last_segment(&list)}),
        )
        .is(201);
    let room = format!("/rooms/{}", opened["code"].as_str().unwrap());
    ada.delete(&list).is(204);

    assert_eq!(ada.guesses(&game, "jump")["clue"], "The frog ___s");
    assert_eq!(server.get("/scores").json["items"], json!([]));
    ada.post(&format!("{room}/next"), &json!({})).is(200);
    assert_eq!(ada.guesses(&room, "jump")["status"], "won");
    assert_eq!(home.count("entries"), 0);
}

fn an_owners_token_is_the_hosts(home: &Home) {
    let (server, ada) = owner(home);
    let new = json!({"mode": "race", "list": "owl", "title": "Monday"});
    let room = format!(
        "/rooms/{}",
        ada.post("/rooms", &new).is(201)["code"].as_str().unwrap()
    );
    ada.post(&format!("{room}/copies"), &json!({})).is(201);
    server.with_token("nobodys").post("/rooms", &new).is(201);
    assert_eq!(
        column(&ada.get("/rooms").json["items"], "title"),
        json!(["Monday", "Monday"])
    );
    ada.get(&format!("{room}/report")).is(200);
    server
        .register(&json!({"name": "Bo"}))
        .get(&room)
        .refuses(401, "unauthorized");
}

fn a_link_shares_the_words_until_it_is_ended(home: &Home) {
    let (server, ada) = owner(home);
    let share = ada.save_list("owl - hoots") + "/share";
    let link = ada.post(&share, &json!({})).is(201);
    assert_eq!(ada.send("POST", &share, "").json, link);
    let page = server.get(link["url"].as_str().unwrap()).text;
    assert!(page.contains("hoots") && !page.contains("Ada"));
    ada.delete(&share).is(204);
    assert_eq!(server.get(link["url"].as_str().unwrap()).status, 404);
}

fn there_are_limits_on_lists_and_entries(home: &Home) {
    let (_server, ada) = owner(home);
    let text = |words| (0..words).map(word).collect::<Vec<_>>().join("\n");
    ada.post("/lists", &json!({"title": "T", "list": text(20_001)}))
        .refuses(413, "too_large");
    let full = ada.save_list(&text(20_000));
    ada.post(&format!("{full}/entries"), &json!({"word": "heron"}))
        .refuses(413, "too_large");
    for _ in 1..497 {
        ada.post("/lists", &json!({"title": "T", "entries": []}))
            .is(201);
    }
    let mut statuses = in_parallel(5, |_| {
        ada.post("/lists", &json!({"title": "T", "entries": []}))
            .status
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 201, 201, 409, 409]);
}

on_both_databases!(
    a_list_is_made_of_text_or_of_entries,
    an_entry_is_mended_added_and_removed,
    entries_added_at_once_are_all_kept,
    a_list_is_its_owners_alone,
    games_and_rooms_keep_the_words_of_a_deleted_list,
    an_owners_token_is_the_hosts,
    a_link_shares_the_words_until_it_is_ended,
    there_are_limits_on_lists_and_entries,
);
