//! What Host a class settles before it serves: who the teacher is, and which network the class is on.

use std::net::IpAddr;

use jiff::SignedDuration;

use super::args::Global;
use super::{database, network};
use crate::messages::Messages;
use crate::service::{Holdings, Words};
use crate::terminal::Dialog;

/// The browser opens the link at once.
const LINK_LIFE: SignedDuration = SignedDuration::from_mins(10);
const MOST_TEACHERS: usize = 8;

pub struct Lesson {
    /// The secret of a link that signs the teacher in. A new teacher needs none.
    pub sign_in: Option<String>,
    /// This computer's address on the class's network, if it is on one.
    pub ip: Option<IpAddr>,
    /// The name of each class that has cards, and the address on them.
    pub cards: Vec<(String, String)>,
}

/// `None` if she turns back.
pub fn prepare(global: &Global) -> anyhow::Result<Option<Lesson>> {
    let messages = global.messages();
    let local = database::local(global, Words::default())?;
    let mut teachers = local.call(async |service| service.players.teachers().await)?;
    teachers.truncate(MOST_TEACHERS);
    let cards = local.call(async |service| service.classes.cards_sites().await)?;
    let ips = networks(&cards);

    let mut dialog = Dialog::new(messages, global.plain);
    let mut ask = |question: String, options: Vec<String>| {
        dialog.choose(&messages.terminal_host_class(), question, options)
    };
    let teacher = if teachers.len() > 1 {
        let labels = teachers.iter().map(|teacher| label(messages, teacher));
        ask(
            messages.terminal_which_teacher(),
            labels.chain([messages.terminal_someone_else()]).collect(),
        )?
    } else {
        Some(0)
    };
    let Some(teacher) = teacher else {
        return Ok(None);
    };
    let ip = if ips.len() > 1 {
        ask(
            messages.terminal_which_network(),
            ips.iter().map(|&ip| network::describe(ip)).collect(),
        )?
    } else {
        Some(0)
    };
    let Some(ip) = ip else {
        return Ok(None);
    };
    let link = |teacher: &Holdings| {
        local.call(async |service| {
            service
                .players
                .new_sign_in_link(teacher.id, LINK_LIFE)
                .await
        })
    };
    Ok(Some(Lesson {
        sign_in: teachers.get(teacher).map(link).transpose()?,
        ip: ips.get(ip).copied(),
        cards,
    }))
}

/// The addresses to choose from. One that is on printed cards needs no asking.
fn networks(cards: &[(String, String)]) -> Vec<IpAddr> {
    let ips = network::own_ips();
    let is_on_cards = |ip: &&IpAddr| {
        cards
            .iter()
            .any(|(_, site)| site.starts_with(&format!("http://{ip}:")))
    };
    ips.iter()
        .find(is_on_cards)
        .map_or(ips.clone(), |&ip| vec![ip])
}

/// Most teachers have no name, and know themselves by what they have made.
fn label(messages: Messages, teacher: &Holdings) -> String {
    let things = match (&teacher.classes[..], &teacher.newest_list) {
        ([], Some(list)) => messages.terminal_teacher_of_list(list),
        ([], None) => messages.terminal_teacher_of_rooms(teacher.rooms),
        (classes, _) => messages.terminal_teacher_of_classes(classes.join(", ")),
    };
    match &teacher.name {
        Some(name) => format!("{name} · {things}"),
        None => things,
    }
}
