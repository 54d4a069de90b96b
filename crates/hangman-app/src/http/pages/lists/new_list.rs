//! Making a list of one's own words.

use askama::Template;
use axum::response::Response;

use super::play;
use crate::http::pages::kit::form::as_query;
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::{self, path_of};
use crate::http::pages::kit::source_form::SourceForm;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Result, SavedList};
use crate::values::picture::Theme;

const LISTS_OFFERED: usize = 3;

#[derive(Template)]
#[template(path = "lists/new.html")]
struct NewListPage {
    t: Messages,
    form: SourceForm,
    options: Options,
    theme: Theme,
    newest: Vec<SavedList>,
    refusal: Option<String>,
}

impl NewListPage {
    async fn new(visitor: &Visitor, form: SourceForm, options: Options) -> Result<Self> {
        let mut newest = own_lists::all(visitor).await?;
        newest.truncate(LISTS_OFFERED);
        Ok(Self {
            t: visitor.messages,
            theme: options.theme(&visitor.app),
            form,
            options,
            newest,
            refusal: None,
        })
    }
}

pub async fn empty_form(visitor: Visitor) -> Result<Response> {
    let options = Options {
        theme: Options::remembered(&visitor).theme,
        ..Options::default()
    };
    Ok(visitor.show(&NewListPage::new(&visitor, SourceForm::default(), options).await?))
}

pub async fn submit(mut visitor: Visitor, mut form: SourceForm) -> Result<Response> {
    let options: Options = form.read()?;
    let started = async {
        let new = form.save(&mut visitor).await?;
        if form.wants_preview || new.needs_a_look {
            return Ok(visitor.redirect(&format!(
                "{}?preview=true&{}",
                path_of(&new.list),
                as_query(&options)
            )));
        }
        play::start(&mut visitor, &new.list, options.clone()).await
    };
    match started.await {
        Ok(response) => Ok(response),
        Err(error) => {
            let page = NewListPage::new(&visitor, form, options).await?;
            visitor.show_refusal(error, |refusal| NewListPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}
