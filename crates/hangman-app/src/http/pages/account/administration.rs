//! The administrator's page: teachers, classes and the server. It has no pupil's name or work.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::http::app::App;
use crate::http::download;
use crate::http::extract::parse_id;
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, Thing};
use crate::service::{Administrator, ClassOverview, PlayerId, Result, Role, Teacher};

#[derive(Template)]
#[template(path = "administration.html")]
struct AdministrationPage {
    t: Messages,
    you: PlayerId,
    teachers: Vec<Teacher>,
    classes: Vec<ClassOverview>,
    has_backups: bool,
    last_backup: Option<String>,
    certificate_ends: Option<String>,
    /// One that has just been made, with its label.
    link: Option<(String, String)>,
    refusal: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new().route("/admin", get(show).post(submit))
}

impl AdministrationPage {
    async fn new(visitor: &Visitor, administrator: &Administrator) -> Result<Self> {
        let (t, config) = (visitor.messages, &visitor.app.config);
        let (teachers, classes) = visitor.app.service.staff.overview(administrator).await?;
        Ok(Self {
            t,
            you: visitor.owner(Thing::Page)?.id,
            teachers,
            classes,
            has_backups: config.backups.is_some(),
            last_backup: config
                .backups
                .as_ref()
                .and_then(|backups| Some(t.date(backups.last_day()?))),
            certificate_ends: config
                .tls
                .as_ref()
                .and_then(|tls| Some(visitor.date(tls.ends_at()?))),
            link: None,
            refusal: None,
        })
    }
}

async fn administrator(visitor: &Visitor) -> Result<Administrator> {
    visitor
        .app
        .service
        .staff
        .administrator(visitor.owner(Thing::Page)?)
        .await
}

async fn show(visitor: Visitor) -> Result<Response> {
    Ok(visitor.show(&AdministrationPage::new(&visitor, &administrator(&visitor).await?).await?))
}

async fn submit(visitor: Visitor, Form(typed): Form<Fields>) -> Result<Response> {
    let administrator = administrator(&visitor).await?;
    let page = AdministrationPage::new(&visitor, &administrator).await?;
    if typed.get("action") == "backup" {
        let backups = visitor.app.config.backups.clone().ok_or(Thing::File)?;
        let copy = visitor
            .app
            .service
            .work(move || backups.passing_copy())
            .await??;
        return Ok(download::file(&visitor.today().to_string(), "db", copy));
    }
    match carry_out(&visitor, &administrator, &page.teachers, &typed).await {
        Ok(None) => Ok(visitor.redirect("/admin")),
        Ok(link) => Ok(visitor.show(&AdministrationPage { link, ..page })),
        Err(error) => visitor.show_refusal(error, |refusal| AdministrationPage {
            refusal: Some(refusal),
            ..page
        }),
    }
}

/// Gives the link that it has made, if any, with its label.
async fn carry_out(
    visitor: &Visitor,
    administrator: &Administrator,
    teachers: &[Teacher],
    typed: &Fields,
) -> Result<Option<(String, String)>> {
    let (t, staff, site) = (visitor.messages, &visitor.app.service.staff, visitor.site());
    let teacher = || parse_id::<PlayerId>(Thing::Player, typed.get("teacher"));
    match typed.get("action") {
        "invite" => Ok(Some((
            t.staff_new_invitation(),
            format!("{site}/invite/{}", staff.invite(Role::Teacher).await?),
        ))),
        "link" => {
            let id = teacher()?;
            let name = t.teacher(
                teachers
                    .iter()
                    .find(|own| own.id == id)
                    .ok_or(Thing::Player)?,
            );
            let secret = staff.link_back_in(administrator, id).await?;
            Ok(Some((
                t.staff_new_link_back_in(name),
                format!("{site}/in/{secret}"),
            )))
        }
        "give" => staff
            .give_class(administrator, typed.get("class"), teacher()?)
            .await
            .map(|()| None),
        "remove" => staff.remove(administrator, teacher()?).await.map(|()| None),
        _ => Err(RequestFault::UnknownAction.into()),
    }
}
