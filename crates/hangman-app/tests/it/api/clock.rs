//! What depends on the time, with the service's clock set by the test.

use jiff::{Timestamp, ToSpan};
use serde_json::json;

use super::rooms::{join, next, open};
use crate::support::Home;

fn a_room_closes_at_its_deadline(home: &Home) {
    let server = home.serve("");
    let deadline = Timestamp::now() + 2.hours();
    let (room, _) = open(
        &server,
        &json!({"mode": "homework", "list": "owl", "deadline": deadline}),
    );
    let ada = join(&server, &room, "Ada");
    next(&ada, &room).is(200);
    home.pass_hours(1);
    ada.guesses(&room, "o");
    home.pass_hours(1);
    ada.guess(&room, "w").refuses(409, "room_closed");
}

fn a_daily_streak_grows_by_the_day_and_breaks_at_a_gap_or_a_loss(home: &Home) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let first_day = jiff::tz::TimeZone::UTC.to_datetime(Timestamp::now()).date();
    let streaks = || {
        let stats = ada.get("/users/Ada/stats").is(200);
        json!([stats["daily_streak"], stats["best_daily_streak"]])
    };
    let play = |day: i64, wins: bool| {
        let game = ada.game(&json!({"daily": first_day + day.days()}));
        let answer = home.answers("games").remove(0);
        if wins {
            ada.post(&format!("{game}/guesses"), &json!({"word": answer}))
                .is(201);
        } else {
            ada.guesses(&game, "qq qw qe qr qt qy");
        }
        let streaks = streaks();
        home.pass_days(1);
        streaks
    };
    assert_eq!(
        [play(0, true), play(1, true), play(2, true)],
        [json!([1, 1]), json!([2, 2]), json!([3, 3])]
    );
    home.pass_days(2);
    assert_eq!(streaks(), json!([0, 3]));
    assert_eq!(
        [play(5, true), play(6, false), play(7, true)],
        [json!([1, 3]), json!([0, 3]), json!([1, 3])]
    );
}

on_both_databases!(
    a_room_closes_at_its_deadline,
    a_daily_streak_grows_by_the_day_and_breaks_at_a_gap_or_a_loss
);
