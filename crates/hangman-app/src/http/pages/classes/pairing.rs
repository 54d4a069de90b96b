//! Making a device the class's: the code on the teacher's screen, and the question on the device.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, path_of};
use crate::http::extract::{Path, Query};
use crate::http::pages::kit::browser::LONGEST_COOKIE_LIFE;
use crate::http::pages::kit::form::{Form, form_token};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::pupil_browser::{self, DEVICE_COOKIE};
use crate::http::pages::kit::visitor::Visitor;
use crate::http::pages::rooms::code::CodePage;
use crate::messages::{Html, Messages};
use crate::refusal::RequestFault;
use crate::service::{Error, PAIRING_MINUTES, Result, plain_code};
use crate::values::secret::new_token;
use crate::values::title::Title;

#[derive(Template)]
#[template(path = "classes/pairing.html")]
struct PairingPage {
    t: Messages,
    path: String,
    site: String,
    site_warning: Option<Html>,
    /// While it works.
    code: Option<String>,
}

#[derive(Template)]
#[template(path = "pupil/pair.html")]
struct QuestionPage {
    t: Messages,
    class: String,
    name: String,
    token: String,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Showing {
    code: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Answer {
    name: String,
    token: String,
}

pub async fn new_code(WithClass(visitor, class): WithClass) -> Result<Response> {
    let code = visitor.app.service.classes.new_pairing_code(&class).await?;
    Ok(visitor.redirect(&format!("{}/pairing?code={code}", path_of(&class))))
}

pub async fn show_code(
    WithClass(visitor, class): WithClass,
    Query(showing): Query<Showing>,
) -> Result<Response> {
    let works = match visitor
        .app
        .service
        .classes
        .class_to_pair_with(&showing.code)
        .await
    {
        Err(Error::Refused(_)) => false,
        paired => paired?.id == class.id,
    };
    Ok(visitor.show(&PairingPage {
        t: visitor.messages,
        path: path_of(&class),
        site: visitor.site(),
        site_warning: visitor.site_warning(),
        code: works.then(|| plain_code(&showing.code)),
    }))
}

pub async fn ask(visitor: Visitor, Path(code): Path<String>) -> Result<Response> {
    match QuestionPage::new(&visitor, &code).await {
        Ok(page) => Ok(visitor.show(&page)),
        Err(error) => visitor.show_refusal(error, |refusal| {
            CodePage::refused(visitor.messages, code, String::new(), refusal)
        }),
    }
}

pub async fn answer(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Form(answer): Form<Answer>,
) -> Result<Response> {
    let Err(error) = pair(&mut visitor, &code, &answer).await else {
        return Ok(visitor.redirect("/pupil"));
    };
    let page = QuestionPage::new(&visitor, &code).await?;
    visitor.show_refusal(error, |refusal| QuestionPage {
        name: answer.name,
        refusal: Some(refusal),
        ..page
    })
}

async fn pair(visitor: &mut Visitor, code: &str, answer: &Answer) -> Result<()> {
    check_is_nobodys(visitor).await?;
    let name: Title = answer.name.parse()?;
    let token = form_token(&answer.token);
    visitor
        .app
        .service
        .classes
        .pair(code, &token, name.as_str())
        .await?;
    visitor.set_cookie(DEVICE_COOKIE, &token, "/", LONGEST_COOKIE_LIFE);
    pupil_browser::sign_out(visitor).await?;
    visitor.sign_out();
    Options::forget(visitor);
    Ok(())
}

/// Pairing signs the browser's player out, and it may be the only one that knows them.
async fn check_is_nobodys(visitor: &Visitor) -> Result<()> {
    if let Some(player) = visitor.player()
        && (player.name.is_some() || visitor.app.service.players.owns_anything(player).await?)
    {
        return Err(RequestFault::BrowserIsSomeones.into());
    }
    Ok(())
}

impl QuestionPage {
    async fn new(visitor: &Visitor, code: &str) -> Result<Self> {
        let classes = &visitor.app.service.classes;
        let class = classes.class_to_pair_with(code).await?;
        check_is_nobodys(visitor).await?;
        let number = classes.devices(&class).await?.len() + 1;
        Ok(Self {
            t: visitor.messages,
            class: class.name,
            name: visitor.messages.unmarked().roll_device_name(number),
            token: new_token(),
            refusal: None,
        })
    }
}
