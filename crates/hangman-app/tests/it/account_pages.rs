//! The page "You", which must never report what did not happen.

use crate::support::smtp::{Mail, Smtp};
use crate::support::visitor::Visitor;
use crate::support::{Home, Server, eventually};

fn named(server: &Server, name: &str) -> Visitor {
    let visitor = Visitor::new(server);
    visitor
        .post("/me", &format!("action=name&name={name}"))
        .has(&["The name is yours."]);
    visitor
}

fn with_mail(home: &Home) -> (Server, Smtp) {
    let smtp = Smtp::start();
    (
        home.serve(&format!(
            "--smtp-url smtp://{} --public-url http://game.test",
            smtp.address
        )),
        smtp,
    )
}

fn first_link(mail: &Mail) -> String {
    mail.links()[0].replace("http://game.test", "")
}

fn next_link(smtp: &Smtp) -> String {
    first_link(&eventually(|| smtp.take().pop().ok_or("no mail".into())))
}

#[test]
fn another_players_link_warns_and_signing_out_loses_nothing() {
    let home = Home::new();
    let server = home.serve("");
    let (ada, bob) = (named(&server, "Ada"), named(&server, "Bob"));
    let [adas, bobs] = [&ada, &bob].map(|visitor| visitor.get("/me").link("/me/"));
    ada.get(&bobs)
        .has(&["Carry on as Bob?", "Ada is signed in here", &adas]);
    ada.post("/me", "action=sign-out")
        .has(&["You are signed out"]);
    ada.get("/me").lacks("signed out");
    ada.post("/me", "action=erase")
        .has(&["Nothing was changed or erased"]);
    ada.post(&adas, "").has(&["Hello, Ada"]);
    ada.post("/me", "action=erase&player=1")
        .has(&["someone else has signed in"]);
    ada.post("/me", "action=name&name=Eve")
        .has(&["You already have the name Ada"]);
    ada.post("/me", "action=new-link")
        .has(&["You have a new private link"]);
    ada.post("/me", "action=erase")
        .has(&["All your data has been erased."]);
    assert_eq!(home.count("players"), 1);
}

#[test]
fn an_address_shows_with_how_it_stands() {
    let home = Home::new();
    let (server, smtp) = with_mail(&home);
    let ada = named(&server, "Ada");
    let save = |address: &str| ada.post("/me", &format!("action=email&email={address}"));
    save("a@example.org").has(&[
        "Your address is saved.",
        "value=\"a@example.org\"",
        "Not confirmed yet.",
    ]);
    let first = next_link(&smtp);
    save("b@example.org");
    next_link(&smtp);
    ada.post(&first, "")
        .has(&["no longer on an account"])
        .lacks("is confirmed");
    save("a@example.org").has(&["Use the link in the mail of", "No other can come before"]);
    ada.post(&first, "").has(&["Your address is confirmed"]);
    ada.get("/me")
        .has(&["value=\"a@example.org\"", "This address is confirmed."]);
    save("nonsense").has(&["not an e-mail address", "value=\"nonsense\""]);
    save("").has(&["Your address has been erased, with the links"]);
}

#[test]
fn a_reminder_opens_a_run_on_another_device() {
    let home = Home::new();
    let (server, smtp) = with_mail(&home);
    let ada = named(&server, "Ada");
    ada.post("/me", "action=email&email=a@example.org");
    ada.post(&next_link(&smtp), "");
    let run = ada.post("/runs", "name=Ada").path;
    home.pass_days(4);
    let remind = format!(
        "remind --smtp-url smtp://{} --public-url http://game.test",
        smtp.address
    );
    for _ in 0..2 {
        home.play(&remind, "");
        home.pass_days(2);
    }
    let mails = smtp.take();
    assert_eq!(mails.len(), 1);
    let phone = Visitor::new(&server);
    assert_eq!(phone.get(&run).status, 404);
    phone.get(&first_link(&mails[0])).has(&["Round 1 of 3"]);
    phone.post(&run, "guess=%3F").has(&["The hint is"]);
}
