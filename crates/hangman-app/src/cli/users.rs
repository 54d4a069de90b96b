//! `hangman users`.

use anyhow::Context;
use serde_json::json;

use super::args::{Global, Site, Users};
use super::{database, say};
use crate::service::{Holdings, Role, SIGN_IN_LINK_LIFE, Service, Words};
use crate::terminal::{Block, json, write_blocks};

const USUAL_SITE: &str = "http://127.0.0.1:4567";

pub fn users(global: &Global, command: Users) -> anyhow::Result<()> {
    database::runtime()?.block_on(async {
        let store = database::open_existing(global).await?;
        let Service { players, staff, .. } = Service::new(
            store,
            Words::default(),
            database::clock(),
            crate::service::Policy::default(),
        );
        let address_of = async |site: Site| match site.public_url {
            Some(url) => Ok(url.origin().ascii_serialization()),
            None => staff
                .site()
                .await
                .map(|known| known.unwrap_or_else(|| USUAL_SITE.to_owned())),
        };
        match command {
            Users::List => list(global, &players.all().await?),
            Users::Link { name, id, site } => {
                let id = match id {
                    Some(id) => id,
                    None => players.named(&name.unwrap_or_default()).await?.id,
                };
                let secret = players.new_sign_in_link(id, SIGN_IN_LINK_LIFE).await?;
                let url = format!("{}/in/{secret}", address_of(site).await?);
                if global.json {
                    Ok(json::write(&json!({ "url": url }))?)
                } else {
                    say(url)
                }
            }
            Users::Invite { admin, site } => {
                let code = staff
                    .invite(if admin {
                        Role::Administrator
                    } else {
                        Role::Teacher
                    })
                    .await?;
                let url = format!("{}/invite/{code}", address_of(site).await?);
                if global.json {
                    Ok(json::write(&json!({ "url": url, "code": code }))?)
                } else {
                    say(url)
                }
            }
            Users::Remove { name } => {
                let player = players
                    .named(&name)
                    .await
                    .with_context(|| format!("cannot remove {name}"))?;
                players.erase(&player).await?;
                say(format!("Erased {}.", player.name.unwrap_or_default()))
            }
        }
    })
}

fn list(global: &Global, players: &[Holdings]) -> anyhow::Result<()> {
    if global.json {
        let item = |own: &Holdings| json!({ "id": own.id.to_string(), "name": own.name, "classes": own.classes, "lists": own.lists });
        return Ok(json::write(
            &json!({ "items": players.iter().map(item).collect::<Vec<_>>() }),
        )?);
    }
    let messages = global.messages();
    let header = vec![
        messages.command_id(),
        messages.column_name(),
        messages.mine_lists(),
        messages.mine_classes(),
    ];
    let row = |own: &Holdings| {
        vec![
            own.id.to_string(),
            own.name.clone().unwrap_or_default(),
            own.lists.to_string(),
            own.classes.join(", "),
        ]
    };
    let rows = std::iter::once(header).chain(players.iter().map(row));
    Ok(write_blocks(&[Block::Table(rows.collect())])?)
}
