//! Starting the server from the menu, and opening the browser.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::terminal::Terminal;
use crate::support::{Home, assert_has, eventually, signal};

/// The command, with a browser that only notes the address that it is given.
fn with_browser(home: &Home, arguments: &str) -> Command {
    for opener in ["xdg-open", "open"] {
        home.write(opener, "#!/bin/sh\necho \"$1\" >\"$HOME/opened\"\n");
        std::fs::set_permissions(home.path(opener), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut command = home.command(arguments);
    command.env("PATH", home.folder.path());
    command
}

fn opened(home: &Home) -> String {
    eventually(|| {
        let noted = std::fs::read_to_string(home.path("opened")).unwrap_or_default();
        noted
            .strip_suffix('\n')
            .map(String::from)
            .ok_or("nothing opened".into())
    })
}

fn fetch(url: &str) -> String {
    let agent: ureq::Agent = ureq::config::Config::builder().proxy(None).build().into();
    agent
        .get(url)
        .call()
        .unwrap()
        .body_mut()
        .read_to_string()
        .unwrap()
}

#[test]
fn serve_opens_the_browser_if_asked() {
    let home = Home::new();
    let server = home.start(&mut with_browser(
        &home,
        "serve --listen 127.0.0.1:0 --open",
    ));
    assert_eq!(opened(&home), format!("{}/", server.url));
}

#[test]
fn the_menu_serves_alone_or_a_class_on_a_free_port_until_the_window_closes() {
    let _taken = TcpListener::bind("127.0.0.1:4567");
    for (keys, is_for_class) in [("7", false), ("8", true)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&with_browser(&home, ""));
        terminal
            .shows(&["7. Open in the browser", "8. Host a class"])
            .press(keys);
        if is_for_class {
            terminal
                .shows(&["every device on your local network"])
                .press("y");
        }
        terminal.shows(&["Hangman is at http://127.0.0.1:", "To stop, close it"]);
        let url = opened(&home);
        assert!(
            !url.contains(":4567") && url.ends_with("/host") == is_for_class,
            "{url}"
        );
        assert_eq!(
            fetch(url.trim_end_matches("host")).contains("Story mode"),
            !is_for_class
        );
        signal(terminal.child.process_id().unwrap(), "HUP");
        assert!(terminal.ends_restored());
        assert!(!home.path("test.db-wal").exists());
    }
}

#[test]
fn the_hosts_page_helps_when_no_phone_gets_through() {
    let home = Home::new();
    for (listen, help) in [
        (
            "0.0.0.0:0",
            ["same Wi-Fi", "firewall", "keep their devices apart"],
        ),
        (
            "127.0.0.1:0",
            ["Only this computer", "choose", "Host a class"],
        ),
    ] {
        let server = home.serve(&format!("--listen {listen}"));
        let teacher = crate::support::visitor::Visitor::new(&server);
        assert_has(
            &teacher
                .paste("/host", &[("category", "animals")])
                .lacks("--listen")
                .text,
            &help,
        );
    }
}
