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
fn a_password_in_the_clear_and_a_misspelt_option_are_warned_of() {
    let (home, smtp, _) = with_address("anna@example.org");
    let errors = remind(
        &home,
        &format!("smtp://me:hunter2@{}?tsl=required", smtp.address),
    )
    .errors;
    assert_has(
        &errors,
        &["no option “tsl”", "tls=required", "in the clear"],
    );
    assert!(!errors.contains("hunter2"));
    assert_eq!(
        remind(
            &home,
            &format!("smtp://me:hunter2@{}?tls=required", smtp.address)
        )
        .errors,
        ""
    );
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
