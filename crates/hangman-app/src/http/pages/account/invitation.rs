//! The link that makes a teacher, an administrator or a colleague.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::http::app::App;
use crate::http::extract::Path;
use crate::http::pages::kit::form::{Fields, Form, read_filled};
use crate::http::pages::kit::pupil_browser::check_is_not_shared;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Error, Invitation, Result, Role};

#[derive(Template)]
#[template(path = "invitation.html")]
struct InvitationPage {
    t: Messages,
    heading: String,
    has_already: bool,
    /// That of whoever is signed in here.
    name: Option<String>,
    typed: Fields,
    refusal: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new().route("/invite/{code}", get(ask).post(accept))
}

impl InvitationPage {
    async fn new(visitor: &Visitor, code: &str, typed: Fields) -> Result<Self> {
        check_is_not_shared(visitor).await?;
        let (t, staff) = (visitor.messages, &visitor.app.service.staff);
        let invitation = staff.invitation(code).await?;
        Ok(Self {
            t,
            heading: match &invitation {
                Invitation::ToTheSchool(Role::Administrator) => t.staff_invited_as_administrator(),
                Invitation::ToTheSchool(_) => t.staff_invited_as_teacher(),
                Invitation::ToAClass(class) => t.staff_invited_to_class(&class.name),
            },
            has_already: match visitor.player() {
                Some(player) => staff.has_already(player, &invitation).await?,
                None => false,
            },
            name: visitor.player().and_then(|player| player.name.clone()),
            typed,
            refusal: None,
        })
    }
}

/// Opening it only asks, so that a mail scanner uses none up.
async fn ask(visitor: Visitor, Path(code): Path<String>) -> Result<Response> {
    Ok(visitor.show(&InvitationPage::new(&visitor, &code, Fields::default()).await?))
}

async fn accept(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Form(typed): Form<Fields>,
) -> Result<Response> {
    let page = InvitationPage::new(&visitor, &code, typed).await?;
    let app = visitor.app.clone();
    let accepting = async {
        let name = read_filled(page.typed.get("name"))?;
        let player = visitor.become_player().await?;
        if let (Some(name), None) = (name, &player.name) {
            app.service.players.take_name(&player, &name).await?;
        }
        app.service.staff.accept(&code, &player).await?;
        Ok::<_, Error>(())
    };
    match accepting.await {
        Ok(()) => Ok(visitor.redirect("/teach")),
        Err(error) => visitor.show_refusal(error, |refusal| InvitationPage {
            refusal: Some(refusal),
            ..page
        }),
    }
}
