//! Starting the server from the menu, and opening the browser.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::school::School;
use crate::support::terminal::Terminal;
use crate::support::visitor::Visitor;
use crate::support::{Client, Home, eventually, signal};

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

/// Chooses Host a class, and then answers its questions with these keys.
fn host_a_class(home: &Home, answers: &[(&str, &str)]) -> (Terminal, Client, String) {
    _ = std::fs::remove_file(home.path("opened"));
    let mut terminal = Terminal::start(&with_browser(home, "--plain"));
    terminal
        .shows(&["8. Host a class"])
        .press("8\r")
        .shows(&["Go on?"])
        .press("y\r");
    for (question, keys) in answers {
        terminal.shows(&[question]).press(keys);
    }
    wait_until_serving(&mut terminal);
    let url = url::Url::parse(&opened(home)).unwrap();
    (
        terminal,
        Client::new(&url.origin().ascii_serialization()),
        url[url::Position::BeforePath..].to_owned(),
    )
}

/// On a machine with several networks it takes the first.
fn wait_until_serving(terminal: &mut Terminal) {
    eventually(|| {
        let shown = terminal.bytes();
        (shown.contains("To stop") || shown.contains("several"))
            .then_some(())
            .ok_or(shown)
    });
    if terminal.bytes().contains("several") {
        terminal.press("1\r");
    }
    terminal.shows(&["Hangman is at http://127.0.0.1:", "To stop, close it"]);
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
    // Another test's server may have the usual port now, and give it up at any moment.
    let held_port = TcpListener::bind("127.0.0.1:4567");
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
        wait_until_serving(&mut terminal);
        let url = opened(&home);
        assert!(held_port.is_err() || !url.contains(":4567"), "{url}");
        assert_eq!(url.ends_with("/host"), is_for_class, "{url}");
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
    let (_terminal, for_class, _) = host_a_class(&home, &[]);
    let alone = home.serve("");
    let page = |server| Visitor::new(server).paste("/host", &[("category", "animals")]);
    page(&alone)
        .has(&["Only this computer", "choose", "Host a class"])
        .lacks("--listen");
    let page = page(&for_class);
    if !page.text.contains("Only this computer") {
        page.has(&["same Wi-Fi", "firewall", "keep their devices apart"])
            .lacks("private link");
    }
}

#[test]
fn host_a_class_signs_the_teacher_in_once_and_asks_which_of_several() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada"]);
    let (terminal, server, link) = host_a_class(&home, &[]);
    let browser = Visitor::new(&server);
    browser
        .get(&link)
        .has(&["4B", "Week 1"])
        .lacks("Keep this link");
    browser.get(&link).has(&["4B"]);
    Visitor::new(&server)
        .get(&link)
        .has(&["has been used"])
        .lacks("4B");
    Visitor::new(&server).get("/my").lacks("4B");
    school.teacher.get(&school.class).is(200);
    drop(terminal);

    Visitor::new(&school.server).post("/my/classes", "name=5C&pupils=Bo");
    let (_terminal, server, link) = host_a_class(&home, &[("2. The teacher of 5C", "2\r")]);
    Visitor::new(&server).get(&link).has(&["5C"]).lacks("4B");
}

#[test]
#[cfg(target_os = "linux")]
fn host_a_class_listens_on_no_other_address_and_notices_a_new_one() {
    let home = Home::new();
    let old = home.serve("--public-url http://old.example.org");
    let teacher = Visitor::new(&old);
    let class = teacher.post("/my/classes", "name=4B&pupils=Ada").path;
    teacher
        .get(&format!("{class}/cards"))
        .has(&["old.example.org/join"]);
    teacher.get(&class).lacks("Print them again");

    let (mut terminal, server, link) = host_a_class(&home, &[]);
    assert!(
        std::net::TcpStream::connect(server.address().replace("127.0.0.1", "127.0.0.2")).is_err()
    );
    if terminal.bytes().contains("on no network") {
        return;
    }
    terminal.shows(&["The cards of 4B lead to http://old.example.org"]);
    let teacher = Visitor::new(&server);
    teacher.get(&link);
    teacher
        .get(&class)
        .has(&["old.example.org", "Print them again"]);
    teacher.get(&format!("{class}/cards"));
    teacher.get(&class).lacks("Print them again");
}

#[test]
fn a_container_asks_for_its_public_url() {
    let home = Home::new();
    let mut command = home.command("serve --listen 0.0.0.0:0");
    let mut terminal = Terminal::start(command.env("container", "podman"));
    let shown = terminal.shows(&["HANGMAN_PUBLIC_URL"]).bytes();
    assert!(!shown.contains("Other devices reach it"), "{shown}");
    let server = Client::new(
        shown
            .split_whitespace()
            .find(|word| word.starts_with("http"))
            .unwrap(),
    );
    let page = |server: &Client| Visitor::new(server).paste("/host", &[("category", "animals")]);
    page(&server).has(&["--public-url"]);
    page(&server.with_header("host", "classroom.test"))
        .has(&["classroom.test"])
        .lacks("--public-url");
}
