//! Playing one's own words.

use axum::Router;
use axum::response::Response;
use axum::routing::get;

use super::browser::Browser;
use super::game;
use super::list_form::{ListForm, WordsPage};
use super::options::Options;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::service::Result;

pub fn routes() -> Router<App> {
    Router::new().route("/words", get(empty_form).post(submit))
}

async fn empty_form(browser: Browser) -> Response {
    let mut form = ListForm::default();
    form.options.theme = Options::remembered(&browser).theme;
    browser.show(&WordsPage::new(&browser, form))
}

async fn submit(mut visitor: Visitor, mut form: ListForm) -> Result<Response> {
    match form.import(&mut visitor, true).await {
        Ok(list) if form.wants_preview => {
            form.preview = Some(list);
            Ok(visitor.show(&WordsPage::new(&visitor, form)))
        }
        Ok(list) => {
            form.options.own = true;
            game::start(&mut visitor, &form.options, Some(list)).await
        }
        Err(error) => visitor.show_refusal(error, |refusal| {
            form.refusal = Some(refusal);
            WordsPage::new(&visitor, form)
        }),
    }
}
