//! Saved lists.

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
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{Caller, Editing, OwnedList, Result, SavedList, language_of};
use crate::values::title::Title;
use crate::values::voice::Voice;
use crate::wire::{SlipName, Warning};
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
    let (mut words, warnings) = match (new.list, new.entries) {
        (None, Some(EntriesField::Given(entries))) => list_of(&entries, choices.language)?,
        (Some(text), None | Some(EntriesField::Choice(_))) => {
            let read = app.service.lists.import(text, choices).await?;
            (read.list, read.warnings)
        }
        _ => return Err(RequestFault::ListOrEntries.into()),
    };
    words.clue_language = parse_language(new.clue_language.as_deref())?.or(words.clue_language);
    words.forgiven = new.forgive.as_deref().map_or(words.forgiven, SlipName::set);
    let (list, words) = app.service.lists.create(owner, title, words).await?;
    let created = CreatedList {
        list: WholeList::new(&list, &words),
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
    let mut list = words::List::new(
        language.unwrap_or_else(|| language_of(read.iter())),
        Vec::new(),
    );
    let mut first_rows = HashMap::new();
    let mut warnings = Vec::new();
    for (entry, row) in read.into_iter().zip(1..) {
        let word = list.language.lower(entry.word().as_str()).into_owned();
        match *first_rows.entry(word).or_insert(row) {
            first if first == row => list.entries.push(entry),
            first => warnings.push(import::Warning::new(row, Skip::Duplicate(first))),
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
        &app.service.lists.words(&list).await?,
    )))
}

/// Change a list's title, languages or settings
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
    let clue_language = parse_language(change.clue_language.as_deref())?;
    let lists = &app.service.lists;
    if let Some(words) = change.new_a_day {
        lists.set_new_a_day(&list, words).await?;
    }
    let edited = lists.edit(&list, title.clone(), |words| {
        words.language = language.clone().unwrap_or(words.language.clone());
        words.clue_language = clue_language.clone().or(words.clue_language.take());
        words.forgiven = change
            .forgive
            .as_deref()
            .map_or(words.forgiven, SlipName::set);
        Ok(())
    });
    let ((), words) = edited.await?;
    let voice = change
        .voice
        .map(|is_on| if is_on { Voice::Always } else { Voice::Never });
    if let Some(voice) = voice {
        lists.set_voice(&list, voice).await?;
    }
    let list = SavedList {
        title: title.map_or(list.title.clone(), String::from),
        voice: voice.unwrap_or(list.voice),
        new_a_day: change.new_a_day.unwrap_or(list.new_a_day),
        ..(*list).clone()
    };
    Ok(Json(WholeList::new(&list, &words)))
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
/// It keeps its id. A mended word keeps its history too, and a different word does not.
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
