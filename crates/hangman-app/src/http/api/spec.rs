//! `/openapi.json`.

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use utoipa::openapi::path::{Operation, ParameterIn};
use utoipa::openapi::schema::{SchemaType, Type};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, RefOr, Schema};
use utoipa::{OpenApi, PartialSchema};

use crate::http::app::App;
use crate::http::problem::{self, Problem};
use crate::values::setup::Setup;

#[derive(OpenApi)]
#[openapi(
    info(title = "Hangman", description = "Games, players, rooms, lists and classes. An answer comes only once its change is stored."),
    components(schemas(Problem)),
    tags(
        (name = "games"),
        (name = "players"),
        (name = "rooms", description = "Hosts and players send their room token as the bearer token. The room's owner may send their own, and so may a pupil in her class's room."),
        (name = "lists", description = "A player's saved lists. Another player's list is not found."),
        (name = "classes", description = "A teacher's classes. Pupils need no account: each has a card."),
        (name = "endpoints", description = "For clients of the App Engine Hangman service. Anyone who knows the name of a player made here can play as them."),
        (name = "operations"),
    ),
)]
struct Frame;

pub fn routes(paths: openapi::OpenApi) -> Router<App> {
    let mut spec = Frame::openapi().merge_from(paths);
    spec.info.contact = None;
    spec.components.get_or_insert_default().add_security_scheme(
        "token",
        SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)),
    );
    for body in ["NewGame", "NewRoom"] {
        add_setup(
            spec.components
                .get_or_insert_default()
                .schemas
                .get_mut(body),
        );
    }
    for (path, item) in &mut spec.paths.paths {
        if let Some(post) = &mut item.post {
            // Even a route that takes no body refuses one with a field.
            post.responses
                .responses
                .entry("400".into())
                .or_insert_with(|| openapi::Response::new("The request is not valid").into());
        }
        for operation in [
            &mut item.get,
            &mut item.post,
            &mut item.put,
            &mut item.patch,
            &mut item.delete,
        ]
        .into_iter()
        .flatten()
        {
            forbid_null_body(operation);
            add_refusals(operation, path.starts_with("/_ah/"));
        }
    }
    let json = Bytes::from(spec.to_json().expect("a spec is plain data"));
    Router::new()
        .route(
            "/openapi.json",
            get(async move || ([(header::CONTENT_TYPE, "application/json")], json)),
        )
        .merge(super::explorer::routes())
}

/// Describes a body that is read `WithSetup`, in which null stands for an option's default.
fn add_setup(body: Option<&mut RefOr<Schema>>) {
    let (Some(RefOr::T(Schema::Object(body))), RefOr::T(Schema::Object(setup))) =
        (body, Setup::schema())
    else {
        return;
    };
    for (name, mut field) in setup.properties {
        if let RefOr::T(Schema::Object(field)) = &mut field {
            field.default = None;
            if let SchemaType::Type(kind) = &field.schema_type {
                field.schema_type = SchemaType::Array(vec![kind.clone(), Type::Null]);
            }
        }
        body.properties.insert(name, field);
    }
}

/// utoipa takes an optional body for one that may be `null`.
fn forbid_null_body(operation: &mut Operation) {
    let Some(RefOr::T(body)) = &mut operation.request_body else {
        return;
    };
    for content in body.content.values_mut() {
        if let RefOr::T(Content { schema, .. }) = content
            && let Some(RefOr::T(Schema::OneOf(choices))) = schema
        {
            *schema = choices
                .items
                .iter()
                .find(|choice| matches!(choice, RefOr::Ref(_)))
                .cloned();
        }
    }
}

/// Adds the statuses that follow from what a route takes, and gives every refusal its shape.
fn add_refusals(operation: &mut Operation, is_endpoint: bool) {
    let takes = |place: ParameterIn| {
        operation.parameters.iter().flatten().any(
            |parameter| matches!(parameter, RefOr::T(parameter) if parameter.parameter_in == place),
        )
    };
    let has_body = operation.request_body.is_some();
    let has_token = operation.security.is_some();
    let refusals = [
        (
            400,
            has_body || takes(ParameterIn::Query),
            "The request is not valid",
        ),
        (401, has_token, "The token is missing or unknown"),
        (
            403,
            (has_token && takes(ParameterIn::Path)) || is_endpoint,
            "That is not the caller's to do",
        ),
        (404, takes(ParameterIn::Path), "There is no such thing"),
        (408, has_body, "The body came too slowly"),
        (413, has_body, "The request is too large"),
        (429, true, "Too many requests; see `Retry-After`"),
        (
            500,
            true,
            "A stored row is damaged, or the server has a bug",
        ),
        (503, true, "The database is not available"),
    ];
    let responses = &mut operation.responses.responses;
    for (status, _, description) in refusals.into_iter().filter(|&(_, applies, _)| applies) {
        responses
            .entry(u16::to_string(&status))
            .or_insert_with(|| openapi::Response::new(description).into());
    }
    let (media_type, schema) = if is_endpoint {
        ("application/json", "EndpointsError")
    } else {
        (problem::MEDIA_TYPE, "Problem")
    };
    for (_, response) in responses.range_mut("400".to_owned()..) {
        if let RefOr::T(response) = response {
            response.content.insert(
                media_type.to_owned(),
                Content::new(Some(Ref::from_schema_name(schema))).into(),
            );
        }
    }
}
