//! Saved lists, and practice on them.

use std::collections::HashMap;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use hangman_core::{Language, words};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::list_shapes::{
    CreatedList, EntriesField, Entry, EntryChange, ListChange, ListSummary, NewEntry, NewList,
    SharedLink, WholeList,
};
use super::paging::{List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{Input, NoFields, Path, parse_field, parse_id, parse_language};
use crate::messages::{Messages, OptionStyle};
use crate::refusal::{Field, Refusal, RequestFault, Thing};
use crate::service::{Caller, Editing, OwnedList, Result, SavedList, language_of};
use crate::values::title::Title;
use crate::wire::{Practice, Warning};
use hangman_import::{self as import, Skip};

/// Room for 20,000 entries with their clues.
const WHOLE_LIST_BODY: usize = 8 * import::MIB;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_list, own_lists))
        .routes(routes!(get_list, change_list, delete_list))
        .routes(routes!(add_entry))
        .routes(routes!(change_entry, remove_entry))
        .routes(routes!(share_list, unshare_list))
        .routes(routes!(get_practice, next_practice))
}

/// Save a list
///
/// It has up to 20,000 entries.
#[utoipa::path(
    post, path = "/lists", tag = "lists",
    request_body = NewList,
    security(("token" = [])),
    responses(
        (status = 201, description = "The list, and what was skipped", body = CreatedList),
        (status = 409, description = "`limit_reached`: a player has 500 lists at most"),
    ),
)]
async fn create_list(
    State(app): State<App>,
    caller: Caller,
    Input(new): Input<NewList, WHOLE_LIST_BODY>,
) -> Result<impl IntoResponse> {
    let owner = caller.player()?;
    let title: Title = new.title.parse()?;
    let mut choices = import::Options {
        sheet: new.sheet,
        separator: parse_field(Field::Separator, new.separator.as_deref())?,
        column: new.column,
        clue_column: new.clue_column,
        has_no_header: new.no_header == Some(true),
        language: parse_language(new.language.as_deref())?,
        ..import::Options::default()
    };
    if let Some(EntriesField::Choice(choice)) = new.entries {
        choices.entries = Some(choice);
    }
    let (words, warnings) = match (new.list, new.entries) {
        (None, Some(EntriesField::Given(entries))) => list_of(&entries, choices.language)?,
        (Some(text), None | Some(EntriesField::Choice(_))) => {
            let read = app.service.lists.import(text, choices).await?;
            (read.list, read.warnings)
        }
        _ => return Err(RequestFault::ListOrEntries.into()),
    };
    let (list, words) = app.service.lists.create(owner, title, words).await?;
    let created = CreatedList {
        list: WholeList::new(&list, &words.entries),
        warnings: Warning::all(Messages::english(), &warnings, OptionStyle::Field),
    };
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, format!("/lists/{}", list.id))],
        Json(created),
    ))
}

/// A repeated word is skipped with a warning, as it is in a text.
fn list_of(
    entries: &[NewEntry],
    language: Option<Language>,
) -> Result<(words::List, Vec<import::Warning>)> {
    let mut read = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        read.push(entry.read().map_err(|error| error.at(index))?);
    }
    let mut list = words::List {
        language: language.unwrap_or_else(|| language_of(read.iter())),
        entries: Vec::new(),
    };
    let mut first_rows = HashMap::new();
    let mut warnings = Vec::new();
    for (entry, row) in read.into_iter().zip(1..) {
        let word = list.language.lower(entry.word().as_str()).into_owned();
        match *first_rows.entry(word).or_insert(row) {
            first if first == row => list.entries.push(entry),
            first => warnings.push(import::Warning::new(row, Skip::Duplicate { line: first })),
        }
    }
    Ok((list, warnings))
}

/// List the caller's lists, newest first
#[utoipa::path(
    get, path = "/lists", tag = "lists",
    params(PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The lists", body = List<ListSummary>),
    ),
)]
async fn own_lists(
    State(app): State<App>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<List<ListSummary>>> {
    let lists = app
        .service
        .lists
        .all(caller.player()?, paging.span())
        .await?;
    Ok(paging.page(lists.iter().map(ListSummary::from).collect()))
}

/// Read a list
#[utoipa::path(
    get, path = "/lists/{id}", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The list with its entries", body = WholeList),
    ),
)]
async fn get_list(State(app): State<App>, list: OwnedList) -> Result<Json<WholeList>> {
    Ok(Json(WholeList::new(
        &list,
        &app.service.lists.words(&list).await?.entries,
    )))
}

/// Change a list's title or language
#[utoipa::path(
    patch, path = "/lists/{id}", tag = "lists",
    params(("id" = String, Path)),
    request_body = Option<ListChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The list", body = WholeList),
    ),
)]
async fn change_list(
    State(app): State<App>,
    list: OwnedList,
    Input(change): Input<ListChange>,
) -> Result<Json<WholeList>> {
    let title: Option<Title> = change.title.as_deref().map(str::parse).transpose()?;
    let language = parse_language(change.language.as_deref())?;
    let edited = app.service.lists.edit(&list, title.clone(), |words| {
        words.language = language.clone().unwrap_or(words.language.clone());
        Ok(())
    });
    let ((), words::List { language, entries }) = edited.await?;
    if let Some(has_voice) = change.voice {
        app.service.lists.set_voice(&list, has_voice).await?;
    }
    let list = SavedList {
        title: title.map_or(list.title.clone(), String::from),
        language,
        has_voice: change.voice.unwrap_or(list.has_voice),
        ..(*list).clone()
    };
    Ok(Json(WholeList::new(&list, &entries)))
}

/// Delete a list
///
/// Games and rooms that have been dealt keep their words.
#[utoipa::path(
    delete, path = "/lists/{id}", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Deleted"),
    ),
)]
async fn delete_list(State(app): State<App>, list: OwnedList) -> Result<StatusCode> {
    app.service.lists.delete(&list).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Add an entry at the end
#[utoipa::path(
    post, path = "/lists/{id}/entries", tag = "lists",
    params(("id" = String, Path)),
    request_body = NewEntry,
    security(("token" = [])),
    responses(
        (status = 201, description = "The entry", body = Entry),
    ),
)]
async fn add_entry(
    State(app): State<App>,
    list: OwnedList,
    Input(new): Input<NewEntry>,
) -> Result<impl IntoResponse> {
    let entry = new.read()?;
    let (id, mut words) = app
        .service
        .lists
        .edit(&list, None, |words| Ok(words.add(entry.clone())))
        .await?;
    Ok((StatusCode::CREATED, Json(Entry::from(&*words.entry(id)?))))
}

/// Change an entry
///
/// It keeps its id and its history.
#[utoipa::path(
    patch, path = "/lists/{id}/entries/{entry}", tag = "lists",
    params(("id" = String, Path), ("entry" = String, Path)),
    request_body = Option<EntryChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The entry", body = Entry),
    ),
)]
async fn change_entry(
    State(app): State<App>,
    list: OwnedList,
    Path((_list, entry)): Path<(String, String)>,
    Input(change): Input<EntryChange>,
) -> Result<Json<Entry>> {
    let id = parse_id(Thing::Entry, &entry)?;
    let ((), mut words) = app
        .service
        .lists
        .edit(&list, None, |words| change.apply(words.entry(id)?))
        .await?;
    Ok(Json(Entry::from(&*words.entry(id)?)))
}

/// Remove an entry
#[utoipa::path(
    delete, path = "/lists/{id}/entries/{entry}", tag = "lists",
    params(("id" = String, Path), ("entry" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Removed"),
    ),
)]
async fn remove_entry(
    State(app): State<App>,
    list: OwnedList,
    Path((_list, entry)): Path<(String, String)>,
) -> Result<StatusCode> {
    let id = parse_id(Thing::Entry, &entry)?;
    let removed = app.service.lists.edit(&list, None, |words| {
        words.entry(id)?;
        words.remove(id);
        Ok(())
    });
    removed.await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Share a list by a link
///
/// Asking again gives the same link.
#[utoipa::path(
    post, path = "/lists/{id}/share", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "The link", body = SharedLink),
    ),
)]
async fn share_list(
    State(app): State<App>,
    list: OwnedList,
    headers: HeaderMap,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    let secret = app.service.lists.share(&list).await?;
    let url = format!("{}/s/{secret}", app.shared_url(headers.get(header::HOST)));
    Ok((StatusCode::CREATED, Json(SharedLink { url })))
}

/// End a list's link
#[utoipa::path(
    delete, path = "/lists/{id}/share", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "The link no longer works"),
    ),
)]
async fn unshare_list(State(app): State<App>, list: OwnedList) -> Result<StatusCode> {
    app.service.lists.unshare(&list).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Count the caller's new, due and learned words
///
/// For the list's owner, and for the pupils of a class that has a room on it.
#[utoipa::path(
    get, path = "/lists/{id}/practice", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The counts", body = Practice),
        (status = 409, description = "`nothing_due`: the teacher holds this practice back"),
    ),
)]
async fn get_practice(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Practice>> {
    if matches!(&caller, Caller::Pupil(own) if own.is_tapped()) {
        return Err(Refusal::TappedName.into());
    }
    let practice = &app.service.practice;
    let list = practice.list(&caller, parse_id(Thing::List, &id)?).await?;
    let schedule = practice
        .schedule(&practice.on_list(&caller, &list).await?)
        .await?;
    Ok(Json(Practice::from(&schedule)))
}

/// Practise the next word
///
/// A new word is played as Hangman, and one that has been solved is spelt `in_order`.
#[utoipa::path(
    post, path = "/lists/{id}/practice", tag = "lists",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "The id of a game: the open one, if there is one", body = uuid::Uuid, content_type = "application/json", headers(("Location" = String))),
        (status = 409, description = "`nothing_due`"),
    ),
)]
async fn next_practice(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    let practice = &app.service.practice;
    let list = practice.list(&caller, parse_id(Thing::List, &id)?).await?;
    let key = practice
        .next(&practice.on_list(&caller, &list).await?)
        .await?
        .key;
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, format!("/games/{key}"))],
        Json(key),
    ))
}
