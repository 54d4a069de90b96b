//! What is erased or pruned is really gone.

use serde_json::json;

use crate::support::school::School;
use crate::support::smtp::Smtp;
use crate::support::visitor::Visitor;
use crate::support::{Home, assert_has, eventually};

fn is_in_a_file(home: &Home, text: &str) -> bool {
    let files = ["test.db", "test.db-wal", "test.db-shm"]
        .map(|name| std::fs::read(home.path(name)).unwrap_or_default());
    files
        .iter()
        .any(|file| String::from_utf8_lossy(file).to_lowercase().contains(text))
}

#[test]
fn an_erased_name_address_or_pupil_leaves_every_file_while_the_server_runs() {
    let home = Home::new();
    let school = School::new(&home, "owl", &["Zuleika", "Ada"]);
    school
        .pupil(0)
        .do_homework(&school.room(json!({"mode": "homework"})), &["owl"]);
    let server = &school.server;
    let quentin = server.register(&json!({"name": "Quentin", "email": "secret@example.org"}));
    server.register(&json!({"name": "Xerxes"}));
    for number in 0..300 {
        server.register(&json!({"name": format!("Player {number}")}));
    }
    let erasures: [(&str, &dyn Fn()); 4] = [
        ("zuleika", &|| {
            _ = school.teacher.delete(&school.pupil_path(0)).is(204);
        }),
        ("secret@", &|| {
            _ = quentin.patch("/users/Quentin", &json!({"email": null}));
        }),
        ("quentin", &|| _ = quentin.delete("/users/Quentin").is(204)),
        ("xerxes", &|| _ = home.play("users remove Xerxes", "")),
    ];
    for (text, erase) in erasures {
        assert!(is_in_a_file(&home, text));
        erase();
        eventually(|| {
            if is_in_a_file(&home, text) {
                Err(text.into())
            } else {
                Ok(())
            }
        });
    }
}

fn an_erased_address_takes_its_links_and_in_time_its_hash(home: &Home) {
    let server = home.serve("");
    let smtp = Smtp::start();
    let remind = || {
        home.play(&format!("remind --smtp-url smtp://{} --public-url {} --mail-from a@example.org --remind-after 0s", smtp.address, server.url), "")
    };
    let ada = server.register(&json!({"name": "Ada", "email": "ada@example.org"}));
    ada.game(&json!({}));
    remind();
    server.send("POST", smtp.take()[0].links()[0], "");
    remind();
    assert_eq!([home.count("links"), home.count("mailings")], [3, 2]);
    ada.patch("/users/Ada", &json!({"email": null}));
    // The link to confirm stays for its month, since no other mail could go if she gave the address again.
    assert_eq!(
        [
            home.count("links WHERE purpose <> 'confirm'"),
            home.count("mailings")
        ],
        [0, 2]
    );
    home.pass_days(32);
    remind();
    assert_eq!([home.count("links"), home.count("mailings")], [0, 0]);
}

fn prune_removes_only_old_visitors_who_own_nothing(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    let visitor = || {
        let visitor = Visitor::new(&server);
        visitor.post("/play", "");
        visitor
    };
    let [_idle, returning, with_list, with_class, with_score, named] = [(); 6].map(|()| visitor());
    with_list.api("player").save_list("owl");
    with_class
        .api("player")
        .post("/classes", &json!({"name": "4B", "pupils": ["Ada"]}))
        .is(201);
    let run = with_score.post("/runs", "name=Cy").path;
    with_score.post(&run, "guess=otter");
    with_score.post(&run, "option=1&version=1");
    named.post("/me", "action=name&name=Di");
    home.pass_days(40);
    returning.post("/play", "");
    let newcomer = visitor();
    newcomer
        .api("player")
        .delete(&newcomer.get("/").link("/play/").replace("play", "games"))
        .is(204);

    let before = home.count("players");
    assert_has(
        &home.play("prune --older-than 30d --dry-run", ""),
        &["Would delete 1 visitor"],
    );
    assert_has(
        &home.play("prune --older-than 30d", ""),
        &["Deleted 1 visitor"],
    );
    assert_eq!(home.count("players"), before - 1);
}

on_both_databases!(
    an_erased_address_takes_its_links_and_in_time_its_hash,
    prune_removes_only_old_visitors_who_own_nothing
);

#[test]
fn prune_gives_the_space_back_in_a_new_file_and_in_one_of_format_1() {
    for home in [Home::new(), crate::released::FORMAT_1.on_sqlite()] {
        let _server = home.serve("");
        home.sql("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
                  INSERT INTO games (key, access, is_ranked, is_evil, state, played_at) SELECT randomblob(16), 0, 0, 0, hex(randomblob(2000)), 0 FROM n");
        let size = || {
            ["test.db", "test.db-wal"]
                .map(|name| std::fs::metadata(home.path(name)).unwrap().len())
                .iter()
                .sum::<u64>()
        };
        assert!(size() > 8_000_000);
        home.play("prune --older-than 30d", "");
        assert!(size() < 1_000_000, "{}", size());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn prune_on_a_full_disk_says_what_to_free() {
    let home = Home::new();
    home.serve("").game(&json!({}));
    home.pass_days(2);
    let output = crate::support::Output::of(
        &mut home.command_under("prlimit --fsize=0", "prune --older-than 1d"),
        b"",
    );
    assert!(
        output.status == 1 && output.errors.contains("free 20 MB"),
        "{output:?}"
    );
}
