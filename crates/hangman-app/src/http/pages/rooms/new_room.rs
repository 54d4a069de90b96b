//! The form that opens a room.

use askama::Template;
use axum::Router;
use axum::extract::RawQuery;
use axum::response::Response;
use axum::routing::get;
use hangman_core::room::Mode;

use super::settings::RoomSettings;
use crate::http::app::App;
use crate::http::pages::kit::form::{as_query, filled};
use crate::http::pages::kit::options::{Bank, banks};
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::source_form::{NewList, SourceForm};
use crate::http::pages::kit::visitor::Visitor;
use crate::http::pages::learn::first_words;
use crate::messages::Messages;
use crate::refusal::RequestFault;
use crate::service::{OwnedClass, Result, SavedList, WordSource};

#[derive(Template)]
#[template(path = "rooms/new.html")]
struct NewRoomPage<'a> {
    t: Messages,
    form: SourceForm,
    settings: RoomSettings,
    banks: Vec<Bank<'a>>,
    lists: Vec<SavedList>,
    classes: Vec<OwnedClass>,
    refusal: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new().route("/host", get(empty_form).post(submit))
}

impl<'a> NewRoomPage<'a> {
    async fn new(visitor: &'a Visitor, form: SourceForm, settings: RoomSettings) -> Result<Self> {
        let classes = match visitor.player() {
            Some(player) => visitor.app.service.classes.all(player).await?,
            None => Vec::new(),
        };
        Ok(Self {
            t: visitor.messages,
            // The first words have a page of their own, where their two languages are chosen.
            banks: banks(&visitor.app)
                .into_iter()
                .filter(|bank| !bank.is_first_words)
                .collect(),
            lists: own_lists::all(visitor).await?,
            classes,
            form,
            settings,
            refusal: None,
        })
    }
}

/// A list's or a class's page links here with the settings that it knows.
async fn empty_form(visitor: Visitor, RawQuery(query): RawQuery) -> Result<Response> {
    let settings = RoomSettings::from_fields(query.unwrap_or_default().as_bytes())?;
    if let Some(path) = settings
        .week_form(&settings.options.list)
        .filter(|_| !settings.has_category())
    {
        return Ok(visitor.redirect(&path));
    }
    let mut form = SourceForm::default();
    form.title.clone_from(&settings.room.room_title);
    Ok(visitor.show(&NewRoomPage::new(&visitor, form, settings).await?))
}

async fn submit(mut visitor: Visitor, mut form: SourceForm) -> Result<Response> {
    let mut settings = RoomSettings {
        room: form.read()?,
        options: form.read()?,
    };
    match open_or_preview(&mut visitor, &mut form, &mut settings).await {
        Ok(path) => Ok(visitor.redirect(&path)),
        Err(error) => {
            let page = NewRoomPage::new(&visitor, form, settings).await?;
            visitor.show_refusal(error, |refusal| NewRoomPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

/// Gives the path of the new room's screen, or of its list if that is to be looked at first.
async fn open_or_preview(
    visitor: &mut Visitor,
    form: &mut SourceForm,
    settings: &mut RoomSettings,
) -> Result<String> {
    let has_two_lists = form.has_words() && !settings.options.list.is_empty();
    let mut new = None;
    // A browser does not send a file again, so it is saved before anything can be refused, and
    // the form comes back with it as the chosen list.
    if form.has_file() {
        let saved = form.save(visitor).await?;
        settings.options.list = saved.list.id.to_string();
        form.text.clear();
        new = Some(saved);
    }
    let has_list = form.has_words() || !settings.options.list.is_empty();
    match (has_list, settings.has_category()) {
        (true, true) => return Err(RequestFault::ListAndCategory.into()),
        (false, _) if form.wants_preview => return Err(RequestFault::NoList.into()),
        (false, false) => return Err(RequestFault::NoListOrCategory.into()),
        _ => {}
    }
    if has_two_lists && new.is_none() {
        return Err(RequestFault::TwoLists.into());
    }
    settings.room.room_title.clone_from(&form.title);
    if settings.options.first_words {
        settings.room.room_title = first_words::title(visitor.messages, &settings.options);
    }
    let mut options = settings.parse(visitor).await?;
    if new.is_none() && form.has_words() {
        new = Some(form.save(visitor).await?);
    }
    if let (None, Some(id)) = (&new, filled(&settings.options.list)) {
        new = Some(NewList {
            list: own_lists::get(visitor, id).await?,
            needs_a_look: false,
        });
    }
    match new {
        Some(new) if form.wants_preview || new.needs_a_look || has_two_lists => {
            let query = as_query(&[("host", settings.to_fields())]);
            return Ok(format!("{}?{query}", own_lists::path_of(&new.list)));
        }
        Some(new) => match settings.week_form(&new.list.id.to_string()) {
            Some(path) => return Ok(path),
            None => options.game.source = WordSource::Saved(new.list.into()),
        },
        None => {}
    }
    let room = visitor.app.service.rooms.create(&options).await?;
    Ok(format!("/r/{}/host", room.code))
}
