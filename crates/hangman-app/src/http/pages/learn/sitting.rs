//! A sitting's page. With scripts, the browser's own player runs in it, and these routes feed that.

use askama::Template;
use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::learner::Learner;
use crate::export;
use crate::http::app::App;
use crate::http::extract::{ANSWERS_BODY, DeviceAnswers, Input, Query, Receipt};
use crate::http::pages::kit::pupil_browser::{self, DEVICE_COOKIE, PupilBrowser};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::Refusal;
use crate::service::{Caller, Grade, Result, Schedule};
use crate::values::picture::Picture;

/// A device can practise for this long without the server.
const DAYS_AHEAD: u8 = 7;

#[derive(Template)]
#[template(path = "practice/sitting.html")]
struct SittingPage<'a> {
    t: Messages,
    learner: &'a Learner,
    picture: Picture,
    schedule: Schedule,
    practised: Vec<(String, Grade)>,
}

#[derive(Deserialize)]
pub struct Sender {
    learner: String,
}

pub async fn show(learner: Learner) -> Result<Response> {
    let work = learner.work().await?;
    let schedule = learner.browser.app.service.practice.schedule(&work).await?;
    let practised = schedule
        .practised_today
        .iter()
        .map(|&(place, grade)| (work.course.entry(place).entry.word().to_string(), grade));
    Ok(learner.browser.show(&SittingPage {
        t: learner.browser.messages,
        learner: &learner,
        picture: learner.theme().into(),
        practised: practised.collect(),
        schedule,
    }))
}

pub async fn words(learner: Learner) -> Result<Response> {
    let (service, t) = (&learner.browser.app.service, learner.browser.messages);
    // A class's shared device keeps nobody's words.
    let may_be_kept = learner.browser.cookie(DEVICE_COOKIE).is_none();
    let work = learner.work().await?;
    let schedule = service
        .practice
        .schedule_ahead(&work, if may_be_kept { DAYS_AHEAD } else { 0 })
        .await?;
    let mut pack = export::pack(
        t,
        learner.theme().into(),
        &work,
        &schedule,
        service.clock().now(),
        |name| Some(crate::values::voice::sound_path(name)),
    )?;
    pack["learner"] = label_of(&learner.caller).into();
    pack["mayBeKept"] = may_be_kept.into();
    pack["isOwn"] = learner.pupil().is_none().into();
    pack["learned"] = learner
        .shows_record()
        .then(|| t.learning_learned(schedule.learned, schedule.words))
        .into();
    Ok(Json(pack).into_response())
}

/// The query names whose they are, so that they are never credited to the next person at the device.
pub async fn take_answers(
    State(app): State<App>,
    visitor: Visitor,
    PupilBrowser { signed_in, .. }: PupilBrowser,
    Query(sender): Query<Sender>,
    Input(sent): Input<DeviceAnswers, ANSWERS_BODY>,
) -> Result<Json<Receipt>> {
    let mut present = signed_in
        .map(Caller::Pupil)
        .into_iter()
        .chain([visitor.caller.clone()]);
    let caller = present
        .find(|caller| label_of(caller).as_ref() == Some(&sender.learner))
        .ok_or(Refusal::Unauthorized)?;
    let answers = sent.read(app.service.clock().now())?;
    Ok(Json(
        app.service
            .practice
            .take_answers(&caller, &answers)
            .await?
            .into(),
    ))
}

fn label_of(caller: &Caller) -> Option<String> {
    let id = match caller {
        Caller::Player(player) => player.id,
        Caller::Pupil(signed_in) => signed_in.pupil.id,
        _ => return None,
    };
    Some(pupil_browser::label_of(id))
}
