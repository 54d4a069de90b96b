//! Mail servers that refuse, dawdle, or are named in a careless URL.

use std::time::Duration;

use serde_json::json;

use crate::support::smtp::Smtp;
use crate::support::{Home, Output, assert_has};

fn remind(home: &Home, smtp_url: &str) -> Output {
    home.run(
        &format!("remind --smtp-url {smtp_url} --public-url https://game.example.org"),
        "",
    )
}

fn with_address(address: &str) -> (Home, Smtp, String) {
    let home = Home::new();
    home.serve("")
        .register(&json!({"name": "Anna", "email": address}));
    let smtp = Smtp::start();
    let url = format!("smtp://{}", smtp.address);
    (home, smtp, url)
}

#[test]
fn an_address_that_is_refused_for_good_is_tried_once() {
    let (home, smtp, url) = with_address("gone@example.org");
    smtp.inbox.lock().unwrap().unknown.push("gone@");
    for _ in 0..2 {
        assert_eq!(remind(&home, &url).status, 0);
        home.pass_days(40);
    }
    assert_eq!(
        smtp.inbox.lock().unwrap().heard,
        ["EHLO game.example.org", "RCPT TO:<gone@example.org>"]
    );
}

#[test]
fn a_slow_server_gets_a_mail_once() {
    let (home, smtp, url) = with_address("anna@example.org");
    smtp.inbox.lock().unwrap().delay = Duration::from_secs(21);
    assert_eq!(
        [remind(&home, &url).status, remind(&home, &url).status],
        [0, 0]
    );
    assert_eq!(smtp.take().len(), 1);
}

#[test]
fn a_domain_in_another_alphabet_needs_no_extension() {
    let (home, smtp, url) = with_address("anna@müller.test");
    remind(&home, &url);
    assert_eq!(smtp.take()[0].to, ["anna@xn--mller-kva.test"]);
}

#[test]
fn a_refusal_that_is_not_of_the_mailbox_fails_and_is_tried_again() {
    for refusal in [
        ("MAIL", "553 sender not allowed"),
        (
            "RCPT",
            "553 5.7.1 <hangman@game.example.org>: Sender address rejected",
        ),
        ("DATA", "550 that looks like spam"),
    ] {
        let (home, smtp, url) = with_address("anna@example.org");
        smtp.inbox.lock().unwrap().refusal = Some(refusal);
        let output = remind(&home, &url);
        assert_eq!(output.status, 1, "{output:?}");
        assert_has(&output.errors, &[&refusal.1[4..]]);
        smtp.inbox.lock().unwrap().refusal = None;
        assert_eq!((remind(&home, &url).status, smtp.take().len()), (0, 1));
    }
}

#[test]
fn a_password_leaves_the_computer_only_under_tls() {
    let (home, smtp, _) = with_address("anna@example.org");
    // The resolver takes this for loopback too, but the program takes it for another host's name.
    let elsewhere = smtp.address.replace("127.0.0.1", "127.1");
    for option in ["", "?tls=opportunistic"] {
        let output = remind(&home, &format!("smtp://me:hunter2@{elsewhere}{option}"));
        assert!(
            output.status == 1 && output.errors.contains("offers no STARTTLS"),
            "{output:?}"
        );
    }
    smtp.inbox.lock().unwrap().refusal =
        Some(("EHLO", "250-hello\r\n250-STARTTLS\r\n250 AUTH PLAIN"));
    smtp.inbox.lock().unwrap().heard.clear();
    assert_eq!(
        remind(&home, &format!("smtp://me:hunter2@{elsewhere}")).status,
        1
    );
    assert_eq!(
        smtp.inbox.lock().unwrap().heard,
        ["EHLO game.example.org", "STARTTLS"]
    );
    assert!(smtp.inbox.lock().unwrap().logins.is_empty());

    assert_eq!(
        remind(&home, &format!("smtp://me:hunter2@{}", smtp.address)).status,
        0
    );
    assert_eq!(smtp.inbox.lock().unwrap().logins.len(), 1);
}

#[test]
fn an_unknown_option_is_refused_and_no_password_is_shown() {
    let (home, smtp, _) = with_address("anna@example.org");
    for (rest, cause) in [
        ("?tsl=required", "no option “tsl”"),
        ("?tls=on", "must be required"),
    ] {
        let output = remind(&home, &format!("smtp://me:hunter2@{}{rest}", smtp.address));
        assert!(
            output.status == 2
                && output.errors.contains(cause)
                && !output.errors.contains("hunter2"),
            "{output:?}"
        );
    }
    assert!(
        !remind(&home, "smtp://me:12?hunter2@127.0.0.1")
            .errors
            .contains("hunter2")
    );
    assert!(smtp.inbox.lock().unwrap().heard.is_empty());
}

#[test]
fn a_wrong_path_makes_no_database() {
    let home = Home::new();
    let output = remind(&home, &format!("smtp://{}", Smtp::start().address));
    assert!(
        output.status == 1
            && output.errors.contains("no database")
            && !home.path("test.db").exists()
    );
}
