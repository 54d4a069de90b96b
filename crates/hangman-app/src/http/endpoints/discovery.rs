//! Google's discovery document, from which clients of these routes are generated. It is a
//! translation of their OpenAPI description, so the two cannot drift apart.

use serde_json::{Map, Value, json};

const PREFIX: &str = "/_ah/api/hangman/v1/";

pub fn document(openapi: &Value, site: &str) -> Value {
    let mut methods = Map::new();
    for (path, operations) in members(&openapi["paths"]) {
        for (verb, operation) in members(operations) {
            let name = method_name(operation["operationId"].as_str().unwrap_or_default());
            methods.insert(name.to_owned(), method(name, path, verb, operation));
        }
    }
    let all = &openapi["components"]["schemas"];
    let schemas: Map<String, Value> = members(all)
        .map(|(name, own)| {
            let mut translated = schema(own, all);
            translated["id"] = name.as_str().into();
            (name.clone(), translated)
        })
        .collect();
    json!({
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": "hangman:v1",
        "name": "hangman",
        "version": "v1",
        "protocol": "rest",
        "rootUrl": format!("{site}/_ah/api/"),
        "servicePath": "hangman/v1/",
        "baseUrl": format!("{site}{PREFIX}"),
        "basePath": PREFIX,
        "parameters": {"alt": {"type": "string", "default": "json", "enum": ["json"], "location": "query"}},
        "schemas": schemas,
        "methods": methods,
    })
}

/// The name that the App Engine service gave an operation.
fn method_name(operation: &str) -> &str {
    match operation {
        "create_open_user" => "create_user",
        "new_game" => "create_game",
        "make_move" => "guess_a_letter",
        same => same,
    }
}

fn method(name: &str, path: &str, verb: &str, operation: &Value) -> Value {
    // One path takes a game's key or a player's name, so OpenAPI has one name for both.
    let key = if name == "get_user_games" {
        "user_name"
    } else {
        "urlsafe_game_key"
    };
    let mut parameters = Map::new();
    let mut order = Vec::new();
    for parameter in operation["parameters"].as_array().into_iter().flatten() {
        let own = parameter["name"]
            .as_str()
            .filter(|&own| own != "key")
            .unwrap_or(key);
        let is_in_path = parameter["in"] == "path";
        order.extend(is_in_path.then_some(own));
        parameters.insert(own.to_owned(), json!({"type": kind(&parameter["schema"]), "location": parameter["in"], "required": is_in_path}));
    }
    let mut method = json!({
        "id": format!("hangman.{name}"),
        "path": path.trim_start_matches(PREFIX).replace("{key}", &format!("{{{key}}}")),
        "httpMethod": verb.to_uppercase(),
        "description": operation["summary"],
        "parameters": parameters,
        "parameterOrder": order,
    });
    for (field, body) in [
        ("request", &operation["requestBody"]),
        ("response", &operation["responses"]["200"]),
    ] {
        let schema = &body["content"]["application/json"]["schema"];
        let mut choices = schema["oneOf"]
            .as_array()
            .into_iter()
            .flatten()
            .chain([schema]);
        if let Some(name) = choices.find_map(referred) {
            method[field] = json!({"$ref": name});
        }
    }
    method
}

fn schema(own: &Value, all: &Value) -> Value {
    if let Some(name) = referred(own) {
        return json!({"$ref": name});
    }
    // Discovery has no `allOf`, so its parts are merged.
    let parts = own["allOf"].as_array().into_iter().flatten();
    let parts = parts.map(|part| referred(part).map_or(part, |name| &all[name]));
    let properties: Map<String, Value> = parts
        .chain([own])
        .flat_map(|part| members(&part["properties"]))
        .map(|(name, property)| (name.clone(), schema(property, all)))
        .collect();
    match kind(own) {
        "object" => json!({"type": "object", "properties": properties}),
        "array" => json!({"type": "array", "items": schema(&own["items"], all)}),
        "integer" => json!({"type": "integer", "format": "int32"}),
        other => json!({"type": other}),
    }
}

/// A schema's type, without the `null` that makes it optional.
fn kind(schema: &Value) -> &str {
    let kind = &schema["type"];
    kind.as_str().or(kind[0].as_str()).unwrap_or("object")
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
