//! HTTPS with no proxy: with the school's own certificate, and with one from Pebble, a real ACME server.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{Beside, Home, Output, Server, assert_has, eventually, free_port};

/// Writes `NAME.pem` and `NAME.key`, for localhost.
fn certify(home: &Home, name: &str) {
    let own = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    home.write(&format!("{name}.key"), own.key_pair.serialize_pem())
        .write(&format!("{name}.pem"), own.cert.pem());
}

/// What `curl` gets, with the headers.
fn curl(home: &Home, arguments: &str) -> String {
    let mut command = Command::new("curl");
    command
        .args(["-si", "--noproxy", "*"])
        .args(arguments.split(' '));
    Output::of(command.current_dir(&home.folder), b"").text
}

#[test]
#[ignore = "needs curl"]
fn a_schools_own_certificate_serves_both_protocols_and_is_read_again() {
    let home = Home::new();
    certify(&home, "own");
    certify(&home, "next");
    let server = home.serve("--tls-cert own.pem --tls-key own.key");
    let site = server.url.replace("127.0.0.1", "localhost");
    let get = |path: &str| curl(&home, &format!("--cacert own.pem {site}{path}"));
    assert_has(&get("/healthz"), &["HTTP/2 200"]);
    assert_has(&get("/metrics --http1.1"), &["HTTP/1.1 200"]);
    assert_has(
        &get(&format!(
            "/me -L -b none -H origin:{site} -d action=name&name=Ada"
        )),
        &["; Secure", &format!("{site}/me/")],
    );

    // While the key is not yet the new certificate's, the old pair stays.
    std::fs::copy(home.path("own.pem"), home.path("old.pem")).unwrap();
    std::fs::copy(home.path("next.pem"), home.path("own.pem")).unwrap();
    assert_has(
        &curl(&home, &format!("--cacert old.pem {site}/healthz")),
        &["HTTP/2 200"],
    );
    std::fs::copy(home.path("next.key"), home.path("own.key")).unwrap();
    assert_has(&get("/healthz"), &["HTTP/2 200"]);
}

#[test]
#[ignore = "needs curl"]
fn metrics_answer_loopback_alone() {
    let home = Home::new();
    certify(&home, "own");
    let server = home.serve("--tls-cert own.pem --tls-key own.key --trusted-proxy 127.0.0.1");
    for path in ["/metrics", "/metrics/"] {
        let from_outside = format!("-k -H x-forwarded-for:192.0.2.7 {}{path}", server.url);
        assert_has(&curl(&home, &from_outside), &["HTTP/2 404"]);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_browser_has_more_than_six_streams() {
    let home = Home::new();
    certify(&home, "own");
    let server = home.serve("--tls-cert own.pem --tls-key own.key");
    let browser = crate::support::browser::Browser::open("about:blank");
    browser
        .devtools(
            "Security.setIgnoreCertificateErrors",
            &json!({"ignore": true}),
        )
        .go(&server.url)
        .click("Play")
        .shows("#keys", "Q");
    let opened = browser.script(
        "const open = async () => {
             const room = await (await fetch('/rooms', {method: 'POST', body: '{\"mode\": \"race\", \"list\": \"owl\"}'})).json();
             const headers = {authorization: `Bearer ${room.host_token}`};
             return (window.streams[room.code] = await fetch(`/rooms/${room.code}/events`, {headers})).status;
         };
         window.streams = {};
         return Promise.all(Array.from({length: 10}, open))",
    );
    assert_eq!(opened, json!(vec![200; 10]));
}

#[test]
fn a_set_up_that_cannot_work_says_what_to_do() {
    let home = Home::new();
    certify(&home, "own");
    certify(&home, "other");
    let serve = "serve --listen 127.0.0.1:0";
    home.fails(
        "serve --domain https://example.org",
        2,
        &["with no https://"],
    );
    home.fails(&format!("{serve} --tls-cert own.pem"), 2, &["--tls-key"]);
    home.fails(
        &format!("{serve} --tls-cert own.key --tls-key own.key"),
        1,
        &["holds no certificate"],
    );
    home.fails(
        &format!("{serve} --tls-cert own.pem --tls-key other.key"),
        1,
        &["is not the key"],
    );
    let other = home.serve("");
    let taken = format!(
        "{serve} --public-url https://localhost --redirect-from {}",
        other.address()
    );
    home.fails(&taken, 1, &["in use"]);
}

struct Pebble {
    directory: String,
    _process: Beside,
}

impl Pebble {
    /// It checks a name at that port of localhost, and its certificates last that many seconds.
    fn start(home: &Home, port: u16, seconds: u32) -> Self {
        certify(home, "pebble");
        let own_port = free_port();
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{own_port}"),
            "certificate": "pebble.pem",
            "privateKey": "pebble.key",
            "httpPort": port,
            "tlsPort": port,
            "certificateValidityPeriod": seconds,
        }});
        home.write("pebble.json", config.to_string());
        let mut command = Command::new("pebble");
        command
            .args(["-config", "pebble.json"])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .current_dir(&home.folder)
            .stdout(Stdio::null());
        Self {
            directory: format!("https://localhost:{own_port}/dir"),
            _process: Beside::start(&mut command, own_port),
        }
    }
}

fn serve_domain(home: &Home, directory: &str, port: u16, plain_port: u16) -> Server {
    let options = format!(
        "serve --domain localhost --acme-directory {directory} --listen 127.0.0.1:{port} --redirect-from 127.0.0.1:{plain_port}"
    );
    home.start(
        home.command(&options)
            .env("SSL_CERT_FILE", home.path("pebble.pem")),
    )
}

/// The certificate that the server shows, once it has one.
fn served_certificate(home: &Home, server: &Server) -> String {
    eventually(|| {
        let answer = curl(
            home,
            &format!("-k -o /dev/null -w %{{certs}} {}/healthz", server.url),
        );
        Some(answer)
            .filter(|answer| answer.contains("Pebble"))
            .ok_or_else(|| server.log())
    })
}

#[test]
#[ignore = "needs pebble and curl"]
fn a_domain_gets_a_certificate_and_keeps_it_privately_across_a_restart() {
    let home = Home::new();
    let (port, plain_port) = (free_port(), free_port());
    let pebble = Pebble::start(&home, port, 90 * 86_400);
    let server = serve_domain(&home, &pebble.directory, port, plain_port);
    let first = served_certificate(&home, &server);
    assert_has(
        &curl(
            &home,
            &format!("http://127.0.0.1:{plain_port}/join?code=AB"),
        ),
        &[
            "308",
            &format!("location: https://localhost:{port}/join?code=AB"),
        ],
    );
    let link = home.json("users invite --admin", "")[0]["url"].take();
    let accepted = curl(
        &home,
        &format!("-k -c jar -d name=Head {}", link.as_str().unwrap()),
    );
    assert_has(&accepted, &["HTTP/2 303", "; Secure"]);
    assert_has(
        &curl(&home, &format!("-k -b jar {}/admin", server.url)),
        &["The certificate ends on"],
    );
    assert_has(
        &curl(&home, &format!("-k {}/teach", server.url)),
        &["invited teachers"],
    );

    let files: Vec<_> = home
        .path("certificates")
        .read_dir()
        .unwrap()
        .flatten()
        .collect();
    assert_eq!(files.len(), 2);
    assert!(
        files
            .iter()
            .all(|file| file.metadata().unwrap().permissions().mode() & 0o777 == 0o600)
    );

    let directory = pebble.directory.clone();
    drop(server);
    drop(pebble);
    assert_eq!(
        served_certificate(&home, &serve_domain(&home, &directory, port, plain_port)),
        first
    );
}

#[test]
#[ignore = "needs pebble and curl"]
fn a_certificate_is_renewed_while_the_server_runs() {
    let home = Home::new();
    let port = free_port();
    let pebble = Pebble::start(&home, port, 9);
    let server = serve_domain(&home, &pebble.directory, port, free_port());
    let first = served_certificate(&home, &server);
    eventually(|| {
        (served_certificate(&home, &server) != first)
            .then_some(())
            .ok_or_else(|| server.log())
    });
}

#[test]
#[ignore = "needs pebble"]
fn a_name_that_leads_elsewhere_is_explained_and_tried_later() {
    let home = Home::new();
    let plain_port = free_port();
    let pebble = Pebble::start(&home, plain_port, 86_400);
    let server = serve_domain(&home, &pebble.directory, free_port(), plain_port);
    let log = eventually(|| {
        Some(server.log())
            .filter(|log| log.contains("no certificate"))
            .ok_or_else(|| server.log())
    });
    assert_has(&log, &["Point that name's DNS records", "in 5 minutes"]);
}
