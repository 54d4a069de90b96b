//! The nginx configuration that we ship, and what Prometheus reads.

use std::process::Command;

use crate::support::{Beside, Home, Output, free_port};

#[test]
#[ignore = "needs nginx, openssl and curl"]
fn nginx_redirects_port_80_and_logs_no_key_when_the_node_is_down() {
    let home = Home::new();
    let server = home.serve("");
    let folder = home.folder.path().display();
    let run = |line: &str| {
        Output::of(
            Command::new("sh")
                .args(["-c", line])
                .current_dir(&home.folder),
            b"",
        )
        .text
    };
    run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem",
    );
    let (plain, secure) = (free_port(), free_port());
    let shipped = include_str!("../../../../deploy/nginx.conf")
        .replace("127.0.0.1:4567", server.address())
        .replace("listen 80", &format!("listen 127.0.0.1:{plain}"))
        .replace("listen 443", &format!("listen 127.0.0.1:{secure}"))
        .replace("/etc/ssl/hangman", &folder.to_string());
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {folder};"))
        .concat();
    home.write("nginx.conf", format!("daemon off; master_process off; pid {folder}/pid; error_log {folder}/log; events {{}} http {{ access_log {folder}/log; {folders} {shipped} }}"));
    let errors = std::fs::File::create(home.path("errors")).unwrap();
    let _nginx = Beside::start(
        Command::new("nginx")
            .args(["-e", "stderr", "-c"])
            .arg(home.path("nginx.conf"))
            .stderr(errors),
        secure,
    );
    let fetch = |url: &str| {
        run(&format!(
            "curl -sk --noproxy '*' -o /dev/null -w '%{{http_code}} %{{redirect_url}}' '{url}'"
        ))
    };
    assert_eq!(
        fetch(&format!("http://127.0.0.1:{plain}/join?key=hunter2")),
        "301 https://127.0.0.1/join?key=hunter2"
    );
    let link = format!("https://127.0.0.1:{secure}/join?key=hunter2");
    assert_eq!(fetch(&link), "200 ");
    drop(server);
    assert_eq!(fetch(&link), "502 ");
    assert!(!run("cat log errors").contains("hunter2"));
}

#[test]
#[ignore = "needs promtool"]
fn promtool_finds_nothing_in_the_metrics() {
    let home = Home::new();
    let server = home.serve("");
    server.get("/healthz").is(200);
    let checked = Output::of(
        Command::new("promtool").args(["check", "metrics"]),
        &server.get("/metrics").bytes,
    );
    assert_eq!(checked.status, 0, "{checked:?}");
}
