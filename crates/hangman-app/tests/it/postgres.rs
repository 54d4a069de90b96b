//! PostgreSQL as operators really set it up.

use std::process::Command;

use serde_json::json;

use crate::api::rooms::{join, next, open};
use crate::cluster::Cluster;
use crate::support::{Beside, Home, Output, eventually, free_port, in_parallel};

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_locked_table_does_not_make_connections_grow() {
    let home = Home::on_postgres();
    let server = home.serve(&format!(
        "--database {}&application_name=node",
        home.database
    ));
    let connections = || {
        home.count(
            "pg_stat_activity WHERE application_name = 'node' AND datname = current_database()",
        )
    };
    home.sql("CREATE TABLE done ()");
    let hold_lock = "DO $$ BEGIN LOCK players; WHILE NOT EXISTS (TABLE done) LOOP PERFORM pg_sleep(0.05); END LOOP; END $$";
    let waves = std::thread::scope(|scope| {
        scope.spawn(|| home.sql(hold_lock));
        eventually(|| {
            (home.count(
                "pg_locks WHERE mode = 'AccessExclusiveLock' AND relation = 'players'::regclass",
            ) > 0)
                .then_some(())
                .ok_or("no lock".into())
        });
        let waves = [(); 2].map(|()| {
            (
                in_parallel(30, |_| server.get("/rankings").status),
                connections(),
            )
        });
        home.sql("INSERT INTO done DEFAULT VALUES");
        waves
    });
    for (statuses, connections) in waves {
        assert_eq!(statuses, [503; 30]);
        assert!(connections <= 13, "{connections}");
    }
    server.get("/rankings").is(200);
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn another_default_isolation_level_fails_no_guess() {
    let home = Home::on_postgres();
    let name = home.sql("SELECT current_database()").remove(0);
    home.sql(&format!(
        "ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'"
    ));
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
    let pupils: Vec<_> = (0..32)
        .map(|number| join(&server, &room, &format!("Ada {number}")))
        .collect();
    next(&host, &room).is(200);
    in_parallel(32, |index| pupils[index].guesses(&room, "o t e r"));
}

#[test]
#[ignore = "needs PostgreSQL and pgbouncer"]
fn it_plays_through_pgbouncer() {
    let home = Home::on_postgres();
    let mut url: url::Url = home.database.parse().unwrap();
    let port = free_port();
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    home.write("users", "\"hangman\" \"\"").write("pooler.ini", format!(
        "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n{}",
        url.port().unwrap(), if is_root { "user = postgres" } else { "" }));
    let _pooler = Beside::start(
        Command::new("pgbouncer")
            .args(["-q", "pooler.ini"])
            .current_dir(&home.folder),
        port,
    );
    url.set_port(Some(port)).unwrap();
    let server = home.serve(&format!("--database {url}"));
    let game = server.game(&json!({"word": "otter"}));
    assert_eq!(server.guesses(&game, "t otter")["status"], "won");
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_wrong_url_or_database_is_named_and_left_untouched() {
    let home = Home::on_postgres();
    let with = |parameters: &str| {
        format!(
            "scores --database {}",
            home.database.replace("sslmode=disable", parameters)
        )
    };
    home.fails(&with("sslrootcert=system"), 1, &["certificate"]);
    home.fails(
        &with("sslrootcert=system&sslmode=require"),
        1,
        &["needs sslmode=verify-full"],
    );
    home.fails(&with("sslmod=require"), 1, &["parameter “sslmod”"]);
    home.fails(
        "prune --older-than 1d --dry-run",
        1,
        &["none of Hangman's tables"],
    );
    home.sql("CREATE TABLE lists (colour TEXT)");
    home.fails("scores", 1, &["another program", "lists"]);
    assert_eq!(home.count("pg_tables WHERE schemaname = 'public'"), 1);
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_version_1_certificate_serves_where_none_is_checked() {
    let cluster = Cluster::start();
    let script = "openssl req -new -key server.key -subj /CN=localhost | openssl x509 -req -key server.key -out server.pem
                  openssl x509 -in server.pem -noout -text | grep 'Version: 1'";
    assert!(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(&cluster.folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    cluster.control("restart");
    let home = Home::in_cluster(&cluster.url);
    for mode in ["prefer", "require"] {
        home.play(
            &format!(
                "scores --database {}",
                home.database.replace("disable", mode)
            ),
            "",
        );
    }
    home.fails(
        &format!(
            "scores --database {}",
            home.database.replace("disable", "verify-ca")
        ),
        1,
        &["certificate"],
    );
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_host_on_the_network_is_verified_unless_a_mode_is_chosen() {
    let home = Home::on_postgres();
    let local = home.database.replace("?sslmode=disable", "");
    // The resolver takes this for loopback too, but the program takes it for another host's name.
    let remote = local.replace("127.0.0.1", "127.1");
    home.play(&format!("scores --database {local}"), "");
    home.fails(
        &format!("scores --database {remote}"),
        1,
        &["TLS", "sslmode=verify-full", "sslrootcert", "PGSSLMODE"],
    );
    home.play(&format!("scores --database {remote}?sslmode=disable"), "");
    let with_variable = |url: &str, mode| {
        Output::of(
            home.command(&format!("scores --database {url}"))
                .env("PGSSLMODE", mode),
            b"",
        )
        .status
    };
    assert_eq!(
        [
            with_variable(&remote, "disable"),
            with_variable(&local, "verify-full")
        ],
        [0, 1]
    );
}
