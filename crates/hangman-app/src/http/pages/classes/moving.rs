//! Taking a teacher's lists and classes from one server to another.

use std::time::Duration;

use askama::Template;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::response::Response;
use hangman_import::MIB;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;

use crate::http::download;
use crate::http::extract::invalid_form;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, SchoolFault, Thing};
use crate::service::{Arrived, Error, MOST_FILE_BYTES, Result};

const UPLOAD_TIMEOUT: Duration = Duration::from_mins(30);

#[derive(Template)]
#[template(path = "classes/moving.html")]
struct MovingPage {
    t: Messages,
    has_things: bool,
    arrived: Option<Arrived>,
    refusal: Option<String>,
}

impl MovingPage {
    async fn new(visitor: &Visitor, arrived: Option<Arrived>) -> Result<Self> {
        let has_things = match visitor.player() {
            Some(player) => visitor.app.service.players.owns_anything(player).await?,
            None => false,
        };
        Ok(Self {
            t: visitor.messages,
            has_things,
            arrived,
            refusal: None,
        })
    }
}

pub async fn show(visitor: Visitor) -> Result<Response> {
    Ok(visitor.show(&MovingPage::new(&visitor, None).await?))
}

pub async fn save(visitor: Visitor) -> Result<Response> {
    let file = visitor
        .app
        .service
        .teachers_files
        .write(visitor.owner(Thing::File)?)
        .await?;
    Ok(download::file(&visitor.today().to_string(), "zip", file))
}

pub async fn upload(mut visitor: Visitor, request: Request) -> Result<Response> {
    let app = visitor.app.clone();
    let take_in = async {
        if !app.service.staff.may_teach(visitor.player()).await? {
            return Err(SchoolFault::NotInvited.into());
        }
        let file = timeout(UPLOAD_TIMEOUT, receive(request))
            .await
            .map_err(|_| RequestFault::BodyTooSlow)??;
        app.service
            .teachers_files
            .take_in(&visitor.become_player().await?, file)
            .await
    };
    match take_in.await {
        Ok(arrived) => Ok(visitor.show(&MovingPage::new(&visitor, Some(arrived)).await?)),
        Err(error) => {
            let page = MovingPage::new(&visitor, None).await?;
            visitor.show_refusal(error, |refusal| MovingPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

/// The form's one field, on the disk. One that is too large is read to its end, or no browser would show the refusal.
async fn receive(mut request: Request) -> Result<std::fs::File> {
    let disk = |error: std::io::Error| Error::Store(error.into());
    DefaultBodyLimit::max(4 * MOST_FILE_BYTES).apply(&mut request);
    let mut form = Multipart::from_request(request, &())
        .await
        .map_err(invalid_form)?;
    let mut field = form
        .next_field()
        .await
        .map_err(invalid_form)?
        .ok_or(SchoolFault::FileDamaged)?;
    let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(disk)?);
    let mut size = 0;
    while let Some(chunk) = field.chunk().await.map_err(invalid_form)? {
        size += chunk.len();
        if size <= MOST_FILE_BYTES {
            file.write_all(&chunk).await.map_err(disk)?;
        }
    }
    if size > MOST_FILE_BYTES {
        return Err(SchoolFault::FileTooLarge(MOST_FILE_BYTES / MIB).into());
    }
    file.flush().await.map_err(disk)?;
    Ok(file.into_std().await)
}
