//! `hangman users`.

use anyhow::Context;
use jiff::SignedDuration;
use serde_json::json;

use super::args::{Global, Users};
use super::{database, say};
use crate::service::{Holdings, Service, Words};
use crate::terminal::{Block, json, write_blocks};

const LINK_LIFE: SignedDuration = SignedDuration::from_hours(24);

pub fn users(global: &Global, command: Users) -> anyhow::Result<()> {
    database::runtime()?.block_on(async {
        let store = database::open_existing(global).await?;
        let players = Service::new(store, Words::default(), database::clock(), false).players;
        match command {
            Users::List => list(global, &players.all().await?),
            Users::Link {
                name,
                id,
                public_url,
            } => {
                let id = match id {
                    Some(id) => id,
                    None => players.named(&name.unwrap_or_default()).await?.id,
                };
                let secret = players.new_sign_in_link(id, LINK_LIFE).await?;
                let url = format!("{}/in/{secret}", public_url.origin().ascii_serialization());
                if global.json {
                    Ok(json::write(&json!({ "url": url }))?)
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
