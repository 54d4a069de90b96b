//! The daily word: today's, earlier ones, and what shows after a try.

use std::collections::HashMap;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::Status;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, parse_filled};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::Field;
use crate::service::{DayResults, Owner, Result, StoredGame};
use crate::values::setup::Setup;
use crate::values::text::percent;

const EARLIER_DAYS: i32 = 14;

#[derive(Template)]
#[template(path = "daily.html")]
struct DailyPage {
    t: Messages,
    /// The day that a shared link names, unless that is today.
    other_day: Option<Date>,
    site: String,
    everyone: Option<String>,
    countdown: Countdown,
    /// Newest first, each with how the visitor's try stands.
    earlier: Vec<(Date, Option<Status>)>,
}

/// What stands under a finished daily word.
pub struct DailyResult {
    pub share: String,
    pub streak: usize,
    pub everyone: Option<String>,
    pub countdown: Countdown,
}

/// The time until the next word. A script counts it down.
#[derive(Template)]
#[template(path = "parts/countdown.html")]
pub struct Countdown {
    t: Messages,
    seconds: i64,
}

#[derive(Deserialize)]
struct Day {
    /// Without it, today by the browser's clock, or else by the server's.
    #[serde(default)]
    date: String,
    /// It comes with the home page's options, as they are ticked now.
    #[serde(default)]
    options: bool,
    #[serde(default)]
    clue_at_start: bool,
}

pub fn routes() -> Router<App> {
    Router::new().route("/daily", get(show).post(start))
}

async fn show(visitor: Visitor, Query(day): Query<Day>) -> Result<Response> {
    let records = &visitor.app.service.records;
    let today = visitor.today();
    let date = parse_filled(Field::Date, &day.date)?
        .unwrap_or(today)
        .min(today);
    let tries = match visitor.player() {
        Some(player) => {
            records
                .daily_tries(player.id, today - EARLIER_DAYS.days())
                .await?
        }
        None => HashMap::new(),
    };
    let earlier = (1..=EARLIER_DAYS).map(|days| today - days.days());
    Ok(visitor.show(&DailyPage {
        t: visitor.messages,
        site: visitor.site(),
        other_day: Some(date).filter(|&date| date != today),
        everyone: everyone(visitor.messages, records.day_results(date).await?),
        countdown: Countdown::new(&visitor),
        earlier: earlier
            .map(|date| (date, tries.get(&date).copied()))
            .collect(),
    }))
}

async fn start(mut visitor: Visitor, Form(day): Form<Day>) -> Result<Response> {
    let player = visitor.become_player().await?;
    let date = parse_filled(Field::Date, &day.date)?.unwrap_or_else(|| visitor.today());
    let mut options = Options::remembered(&visitor);
    if day.options && day.clue_at_start != options.clue_at_start {
        options.clue_at_start = day.clue_at_start;
        options.remember(&mut visitor);
    }
    let setup = Setup::default().for_people(!options.clue_at_start);
    // A word that is opened early would spend her try, and count for no streak.
    if date > visitor.today() {
        return Err(crate::refusal::Refusal::DayNotBegun(date).into());
    }
    let today = visitor.offset().map(|_| visitor.today());
    let stored = visitor
        .app
        .service
        .games
        .daily(Owner::Player(&player), date, today, &setup)
        .await?;
    Ok(visitor.redirect(&format!("/play/{}", stored.key)))
}

impl DailyResult {
    pub async fn of(browser: &Browser, stored: &StoredGame) -> Result<Option<Self>> {
        let (Some(date), Some(player), true) = (
            stored.daily_date(),
            stored.player,
            stored.game.status().is_over(),
        ) else {
            return Ok(None);
        };
        let t = browser.messages;
        let records = &browser.app.service.records;
        let today = browser.today();
        let query = if date == today {
            String::new()
        } else {
            format!("?date={date}")
        };
        Ok(Some(Self {
            share: format!(
                "{}\n{}/daily{query}",
                t.unmarked().share(&stored.game, date),
                browser.site()
            ),
            streak: records.stats(player, today).await?.daily_streak,
            everyone: everyone(t, records.day_results(date).await?),
            countdown: Countdown::new(browser),
        }))
    }
}

impl Countdown {
    fn new(browser: &Browser) -> Self {
        Self {
            t: browser.messages,
            seconds: browser
                .app
                .service
                .clock()
                .seconds_to_midnight(browser.zone()),
        }
    }

    fn clock_face(&self) -> String {
        format!(
            "{}:{:02}:{:02}",
            self.seconds / 3600,
            self.seconds / 60 % 60,
            self.seconds % 60
        )
    }
}

fn everyone(t: Messages, DayResults { finished, won }: DayResults) -> Option<String> {
    (finished > 0).then(|| t.daily_everyone(percent(won, finished), finished))
}
