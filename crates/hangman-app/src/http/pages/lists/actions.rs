//! The buttons of a list's page. Each first saves what has been typed there.

use axum::body::Body;
use axum::response::Response;
use hangman_core::room::Mode;
use serde::Deserialize;

use super::edits::Edits;
use super::page::{ListPage, Showing};
use super::settings::Settings;
use super::{paper, play};
use crate::http::extract::{Query, parse_id, read_body, read_form};
use crate::http::pages::kit::choices::Choices;
use crate::http::pages::kit::form::{Fields, as_query};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::{WithList, path_of};
use crate::http::pages::kit::visitor::Visitor;
use crate::http::pages::learn::{practice, with_direction};
use crate::http::pages::rooms::RoomSettings;
use crate::refusal::{Refusal, RequestFault, Thing};
use crate::service::{Editing, Error, OwnedList, Result, WordSource};
use crate::values::title::Title;
use hangman_import::{self as import, MIB};

/// Room for a page of the longest words and clues, in any script.
const EDITOR_BODY: usize = 2 * MIB;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pressed {
    action: String,
    /// The page to turn to.
    turn: Option<usize>,
    /// The list's version as the page was made.
    version: i64,
    /// The id of an entry that was set aside.
    put_back: Option<String>,
}

pub async fn show(
    WithList(visitor, list): WithList,
    Query(showing): Query<Showing>,
    Query(options): Query<Options>,
) -> Result<Response> {
    Ok(visitor.show(&ListPage::new(&visitor, list, showing, options).await?))
}

pub async fn submit(WithList(mut visitor, list): WithList, body: Body) -> Result<Response> {
    let body = read_body(body, EDITOR_BODY).await?;
    let showing: Showing = read_form(&body)?;
    let edits = Edits::parse(&body);
    let error = match carry_out(&mut visitor, &list, &body, &edits).await {
        Ok(response) => return Ok(response),
        Err(error) => error,
    };
    let list = read_afresh(&visitor, &list).await?;
    let mut page = ListPage::new(&visitor, list, showing, read_form(&body)?).await?;
    // What was typed before a refused swap has been saved.
    let is_saved = matches!(
        error,
        Error::Refused(Refusal::Request(RequestFault::ListChanged))
    );
    let keeps_typing = !edits.rows.is_empty() && !is_saved;
    visitor.show_refusal(error, |refusal| {
        page.refusal = Some(refusal);
        if keeps_typing {
            page.edits = edits;
        }
        if let Some(settings) = Settings::changed_in(&body) {
            page.settings = settings;
        }
        page
    })
}

async fn carry_out(
    visitor: &mut Visitor,
    list: &OwnedList,
    body: &[u8],
    edits: &Edits,
) -> Result<Response> {
    let app = visitor.app.clone();
    let lists = &app.service.lists;
    let pressed: Pressed = read_form(body)?;
    let showing: Showing = read_form(body)?;
    let path = path_of(list);
    if pressed.action == "delete" {
        lists.delete(list).await?;
        return Ok(visitor.redirect("/learn"));
    }
    // The first tap of a double tap has changed the list, and a second swap would undo it.
    let is_repeated = pressed.version != list.version;
    lists
        .edit(list, edits.new_title()?, |words| {
            edits.apply(words, showing.first_row())
        })
        .await?;
    if let Some(settings) = Settings::changed_in(body) {
        settings.save(&app.service, list).await?;
    }
    let list = read_afresh(visitor, list).await?;
    let options: Options = read_form(body)?;
    let here = Showing {
        columns: showing.columns || pressed.action == "columns",
        ..showing.clone()
    }
    .address(&path, pressed.turn);
    let here = format!("{here}&{}", as_query(&options));
    let next = match pressed.action.as_str() {
        _ if let Some(entry) = &pressed.put_back => {
            lists
                .set_aside(&list, parse_id(Thing::Entry, entry)?, false)
                .await?;
            here + "&settings=true#settings"
        }
        "save-settings" => here + "&saved=true&settings=true",
        "sentences" => lists
            .edit(&list, None, |words| Ok(words.add_our_sentences()))
            .await
            .map(|_| here + "#words")?,
        "" | "columns" => here + "#words",
        "save" => here + "&saved=true",
        "read" => {
            let language = lists
                .source(&list)
                .await?
                .and_then(|source| source.choices.language);
            let mut choices = import::Options {
                language,
                ..read_form::<Choices>(body)?.parse()?
            };
            if let Some(columns) = changed_roles(&read_form(body)?) {
                (choices.columns, choices.entries) = (columns, None);
            }
            lists.read_again(&list, choices).await?;
            here + "#words"
        }
        action @ ("this-reading" | "other-reading") => {
            lists.settle_doubt(&list, action == "other-reading").await?;
            here + "#words"
        }
        "swap" if is_repeated => return Err(RequestFault::ListChanged.into()),
        "swap" => lists
            .edit(&list, None, Editing::swap)
            .await
            .map(|_| here + "#words")?,
        "forget" => lists.forget_source(&list).await.map(|()| here)?,
        "share" => lists.share(&list).await.map(|_| here + "#share")?,
        "unshare" => lists.unshare(&list).await.map(|()| here)?,
        "copy" => {
            let title = visitor.messages.unmarked().list_copy_title(&list.title);
            let title: Title = title.parse().or_else(|_| list.title.parse())?;
            path_of(&*lists.copy(&list, visitor.caller.player()?, title).await?)
        }
        "download" => path + "/words.csv",
        page @ ("worksheet" | "cover" | "test") => {
            with_direction(format!("{path}/{page}"), options.setup.direction)
        }
        "record" => path + "/record",
        "practise" => practice::first_word(visitor, &list, options.setup.direction).await?,
        "export" | "scorm" => {
            return paper::game(visitor, &list, options, pressed.action == "scorm").await;
        }
        "play" => return play::start(visitor, &list, options).await,
        action => return host(visitor, &list, action, &showing, body).await,
    };
    Ok(visitor.redirect(&next))
}

/// What the columns hold, if she has changed the menu of any.
fn changed_roles(fields: &Fields) -> Option<import::Columns> {
    let shown: import::Columns = fields.get("shown_roles").parse().ok()?;
    let chosen = |column| {
        fields
            .of("role", column)?
            .parse()
            .ok()
            .filter(|&role| role != shown.0[column])
    };
    let changed = (0..shown.0.len()).filter_map(|column| Some((column, chosen(column)?)));
    Some(changed.fold(shown.clone(), |roles, (column, role)| {
        roles.with(column, role)
    }))
    .filter(|roles| *roles != shown)
}

/// Opens a room in the mode that the button names, or with the settings that wait for this list.
async fn host(
    visitor: &mut Visitor,
    list: &OwnedList,
    action: &str,
    showing: &Showing,
    body: &[u8],
) -> Result<Response> {
    let fields = if showing.host.is_empty() {
        body
    } else {
        showing.host.as_bytes()
    };
    let mut settings = RoomSettings::from_fields(fields)?;
    settings.options.list = list.id.to_string();
    // The list's own language holds, and may just have been changed.
    settings.options.language.clear();
    match (action, action.parse::<Mode>()) {
        ("settings", _) => return Ok(visitor.redirect(&format!("/host?{}", settings.to_fields()))),
        ("open", _) => {}
        (_, Ok(mode)) if mode != Mode::Party => settings.room.mode = mode.to_string(),
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    if let Some(path) = settings.week_form(&list.id.to_string()) {
        return Ok(visitor.redirect(&path));
    }
    let mut options = settings.parse(visitor).await?;
    options.game.source = WordSource::Saved(list.clone().into());
    let room = visitor.app.service.rooms.create(&options).await?;
    Ok(visitor.redirect(&format!("/r/{}/host", room.code)))
}

async fn read_afresh(visitor: &Visitor, list: &OwnedList) -> Result<OwnedList> {
    visitor
        .app
        .service
        .lists
        .get(visitor.owner(Thing::List)?, list.id)
        .await
}
