//! Several nodes on one PostgreSQL, through faults.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::api::rooms::{join, next, open};
use crate::released::{FORMAT_1, assert_is_whole};
use crate::support::load::Load;
use crate::support::school::School;
use crate::support::visitor::Visitor;
use crate::support::{Home, assert_has, eventually, in_parallel, signal};

/// A cluster that one test may stop.
pub struct Cluster {
    keeper: Child,
    pub url: String,
    pub folder: String,
}

impl Cluster {
    pub fn start() -> Self {
        let mut command = Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../scripts/with-postgres"
        ));
        command.args([
            "sh",
            "-c",
            "printenv HANGMAN_TEST_POSTGRES HANGMAN_TEST_CLUSTER; cat",
        ]);
        let mut keeper = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(keeper.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        Self {
            url: lines.next().unwrap(),
            folder: lines.next().unwrap(),
            keeper,
        }
    }

    pub fn control(&self, arguments: &str) {
        assert!(
            Command::new(format!("{}/pg_ctl", self.folder))
                .args(arguments.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Cluster {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        _ = self.keeper.wait();
    }
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn two_nodes_lose_nothing_when_one_is_killed_and_the_database_crashes() {
    let cluster = Cluster::start();
    let home = Home::in_cluster(&cluster.url);
    let (steady, mut victim) = (home.serve(""), home.serve("--listen 127.0.0.8:0"));
    let ada = steady.register(&json!({"name": "Ada"}));
    let (game, listen) = (
        ada.game(&json!({})),
        format!("--listen {}", victim.address()),
    );
    let load = Load::during(&[ada.clone(), ada.at(&victim)], |load| {
        for mode in ["immediate", "fast"] {
            load.makes_progress();
            victim.child.kill().unwrap();
            victim.child.wait().unwrap();
            load.makes_progress();
            victim = home.serve(&listen);
            load.makes_progress();
            cluster.control(&format!("stop -m {mode}"));
            for node in [&steady, &victim] {
                node.get("/healthz").refuses(503, "unavailable");
                ada.at(node).guess(&game, "e").refuses(503, "unavailable");
            }
            cluster.control("start");
        }
        load.makes_progress();
    });
    load.check(&home, &ada.at(&victim));
    assert_eq!(ada.get(&game).is(200)["guesses"], json!([]));
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_database_that_hangs_gives_503_and_then_recovers() {
    let cluster = Cluster::start();
    let home = Home::in_cluster(&cluster.url);
    let server = home.serve("");
    let game = server.game(&json!({}));
    let mut processes =
        home.sql("SELECT pid FROM pg_stat_activity WHERE application_name = 'hangman'");
    processes.extend(
        std::fs::read_to_string(format!("{}/data/postmaster.pid", cluster.folder))
            .unwrap()
            .lines()
            .take(1)
            .map(String::from),
    );
    let signal_all = |name| {
        for process in &processes {
            signal(process.parse().unwrap(), name);
        }
    };
    signal_all("STOP");
    let statuses = in_parallel(2, |index| server.get(["/healthz", &game][index]).status);
    signal_all("CONT");
    assert_eq!(statuses, [503, 503]);
    eventually(|| {
        Some(server.guess(&game, "e"))
            .filter(|reply| reply.status == 201)
            .ok_or("away".into())
    });
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn room_events_cross_nodes_and_recover_from_a_lost_connection() {
    let home = Home::on_postgres();
    let [first, second] = [(); 2].map(|()| home.serve(""));
    let (room, host) = open(&first, &json!({"mode": "race", "list": "otter"}));
    let ada = join(&second, &room, "Ada");
    let mut events = ada.events(&room);
    next(&host, &room).is(200);
    assert!(events.any(|view| view["round"] == 1));

    let listeners = "pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    let cut = home.sql(&format!("SELECT pid FROM {listeners}"));
    assert_eq!(cut.len(), 2);
    home.sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hangman'");
    eventually(|| {
        Some(ada.at(&first).guess(&room, "t"))
            .filter(|reply| reply.status == 201)
            .ok_or("away".into())
    });
    assert!(events.any(|view| view["game"]["progress"] == "_tt__"));
    eventually(|| {
        if home.count(listeners) == 2 {
            Ok(())
        } else {
            Err("not listening again".into())
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn nodes_that_start_together_migrate_once_and_a_newer_database_is_refused() {
    let home = Home::on_postgres();
    assert_eq!(
        in_parallel(6, |_| home.serve("").get("/healthz").status),
        [200; 6]
    );
    assert_eq!(
        home.sql("SELECT version FROM hangman_format ORDER BY 1"),
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"]
    );
    home.sql("INSERT INTO hangman_format VALUES (99)");
    home.fails("serve --listen 127.0.0.1:0", 1, &["newer release"]);
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn tls_follows_sslmode_and_the_password_is_never_shown() {
    let (home, authority) = (
        Home::on_postgres(),
        format!(
            "&sslrootcert={}/ca.pem",
            std::env::var("HANGMAN_TEST_CLUSTER").unwrap()
        ),
    );
    let url = |host: &str, mode: &str| {
        home.database
            .replace("@127.0.0.1", &format!(":hunter2@{host}"))
            .replace("disable", mode)
    };
    for (host, mode, uses_tls) in [
        ("127.0.0.1", "disable".to_owned(), "f"),
        ("127.0.0.1", "prefer".to_owned(), "t"),
        ("127.0.0.1", "require".to_owned(), "t"),
        ("127.0.0.1", format!("verify-ca{authority}"), "t"),
        ("localhost", format!("verify-full{authority}"), "t"),
    ] {
        let name = uuid::Uuid::new_v4();
        let server = home.serve(&format!(
            "--log-level trace --database {}&application_name={name}",
            url(host, &mode)
        ));
        server.get("/healthz").is(200);
        assert_eq!(home.sql(&format!("SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '{name}'")), [uses_tls]);
        assert!(!server.log().contains("hunter2"));
    }
    for (host, mode, cause) in [
        (
            "127.0.0.1",
            format!("verify-full{authority}"),
            "certificate",
        ),
        ("localhost", "verify-ca".into(), "certificate"),
        ("localhost", "sure".into(), "sslmode"),
    ] {
        let output = home.run(&format!("scores --database {}", url(host, &mode)), "");
        assert!(
            output.status == 1
                && output.errors.contains(cause)
                && !output.errors.contains("hunter2"),
            "{output:?}"
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn migrate_moves_everything_into_an_empty_database() {
    let (source, target) = (FORMAT_1.on_sqlite(), Home::on_postgres());
    // These fill the tables that the first format did not have.
    let school = School::new(&source, "owl", &["Ada"]);
    school
        .pupil(0)
        .do_homework(&school.room(json!({"mode": "homework"})), &["owl"]);
    let together = school.room(json!({"mode": "together"}));
    school
        .teacher
        .post(&format!("{together}/next"), &json!({}))
        .is(200);
    school.pupil(0).guesses(&together, "o");
    school
        .teacher
        .post("/rooms", &json!({"mode": "party"}))
        .is(201);
    let visitor = Visitor::new(&school.server).with_cookie("player", school.teacher.token());
    visitor.post("/play", "");
    visitor.paste("/words", &[("text", "fox"), ("preview", "true")]);
    school.tablet();
    let entry = school.teacher.entry(&school.list, 0);
    school
        .teacher
        .send(
            "PUT",
            &format!("{entry}/sound"),
            crate::support::lists::tone(1, 440),
        )
        .is(200);
    for group in ["Red", "Blue"] {
        school
            .teacher
            .patch(&school.pupil_path(0), &json!({"group": group}))
            .is(200);
    }
    let (test, ada) = (school.assign(json!({})), school.pupil_path(0));
    let (test, ada) = (
        crate::support::school::last_segment(&test),
        crate::support::school::last_segment(&ada),
    );
    visitor.post(
        &format!("/my{}/weeks/{test}", school.class),
        &format!("action=save&test={test}&mark-{ada}=1"),
    );
    visitor.get(&format!("/my{}/weeks/{test}/home.html", school.class));
    crate::api::staff::colleague(&school, "Colleague");
    let link = source.play("users link Teacher", "");
    Visitor::new(&school.server).post(
        &format!("/in/{}", crate::support::school::last_segment(link.trim())),
        "",
    );
    let progress = school.progress();
    source.fails(
        &format!("migrate --to {}", target.database),
        1,
        &["another process has it open"],
    );
    let mut school = school;
    school.server.child.kill().unwrap();
    school.server.child.wait().unwrap();
    let migrate = format!("migrate --to {}", target.database);
    assert_has(
        &source.play(&migrate, ""),
        &["players", "plays", "Every count matches"],
    );
    let tables = source
        .sql("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    for table in &tables {
        assert!(
            source.count(table) > 0 && source.count(table) == target.count(table),
            "{table}"
        );
    }
    source.fails(&migrate, 1, &["not empty"]);
    assert_is_whole(&FORMAT_1, &target);
    let server = target.serve("");
    assert_eq!(
        school
            .teacher
            .at(&server)
            .get(&format!("{}/progress", school.class))
            .json["items"],
        progress
    );
}
