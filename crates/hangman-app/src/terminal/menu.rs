use std::io::{IsTerminal, Write};

use super::keys::Action;
use super::page::{Art, Block, Page, Question, Reply};
use super::{Flow, Session, records};
use crate::messages::Messages;
use crate::service::{GameOptions, HighScore};
use crate::values::setup::Setup;
use crate::values::text::printable;

const MOST_TO_CONTINUE: usize = 50;

/// What the menu leaves to its caller, since the database must be closed first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    OpenBrowser,
    HostClass,
    Restore,
}

type Item = (String, fn(&mut Session) -> Flow);

impl Session {
    /// Ends with the errand that the player has chosen, if any.
    pub fn menu(&mut self, has_backups: bool) -> Flow<Option<Errand>> {
        let messages = self.messages;
        let mut selected = 0;
        loop {
            // Programs that read a pipe know the menu by its numbers.
            let is_by_hand = std::io::stdin().is_terminal();
            let mut items: Vec<Item> = if is_by_hand {
                vec![
                    (messages.game_title_quick(), |session| {
                        session.play(GameOptions::default(), false)
                    }),
                    (messages.terminal_story(), Self::lets_play),
                ]
            } else {
                vec![(messages.terminal_play(), Self::lets_play)]
            };
            items.push((messages.terminal_daily(), |session| {
                session.daily(session.local.service.clock().today(), Setup::default())
            }));
            if !self
                .local
                .call(async |service| service.records.unfinished(None, 1).await)?
                .is_empty()
            {
                items.push((messages.terminal_continue(), Self::choose_unfinished));
            }
            if is_by_hand {
                items.push((
                    format!(
                        "{} · {}",
                        messages.terminal_high_scores(),
                        messages.terminal_statistics()
                    ),
                    Self::records,
                ));
            } else {
                items.push((messages.terminal_high_scores(), Self::high_scores));
                items.push((messages.terminal_statistics(), Self::statistics));
            }
            let rest: [Item; 2] = [
                (messages.terminal_rules(), Self::rules),
                (messages.terminal_settings(), Self::edit_settings),
            ];
            items.extend(rest);
            // They have `hangman serve` too.
            let mut errands = Vec::new();
            if is_by_hand {
                errands.push((messages.terminal_open_browser(), Errand::OpenBrowser));
                errands.push((messages.terminal_host_class(), Errand::HostClass));
                errands.extend(has_backups.then(|| (messages.terminal_restore(), Errand::Restore)));
            }
            let labels = items
                .iter()
                .map(|(label, _)| label)
                .chain(errands.iter().map(|(label, _)| label))
                .cloned()
                .chain([messages.terminal_exit()])
                .collect();
            let chosen = self.choose(logo_page(messages.terminal_hangman()), labels, selected)?;
            if let Some((option, (_, open))) =
                chosen.and_then(|option| Some((option, items.get(option)?)))
            {
                selected = option;
                open(self)?;
            } else if let Some(&(_, errand)) =
                chosen.and_then(|option| errands.get(option - items.len()))
            {
                if errand != Errand::HostClass || self.agrees_to_host()? {
                    self.farewell = None;
                    return Ok(Some(errand));
                }
            } else if self.ask(
                logo_page(messages.terminal_exit()),
                &Question::Confirm(messages.terminal_really_exit(), None),
            )? == Reply::Yes
            {
                self.farewell = Some(messages.terminal_goodbye());
                return Ok(None);
            }
        }
    }

    fn agrees_to_host(&mut self) -> Flow<bool> {
        let messages = self.messages;
        let page = Page::new(
            messages.terminal_host_class(),
            vec![Block::Text(messages.terminal_host_class_note())],
        );
        Ok(self.ask(
            page,
            &Question::Confirm(messages.terminal_host_class_question(), None),
        )? == Reply::Yes)
    }

    fn records(&mut self) -> Flow {
        self.high_scores()?;
        self.statistics()
    }

    fn lets_play(&mut self) -> Flow {
        let messages = self.messages;
        let is_piped = !std::io::stdin().is_terminal();
        let mut labels = vec![messages.terminal_story(), messages.terminal_plain()];
        labels.extend(is_piped.then(|| messages.game_title_quick()));
        labels.push(messages.terminal_back());
        match self.choose(logo_page(messages.terminal_play()), labels, 0)? {
            Some(0) => self.start_run(true, GameOptions::default()),
            Some(1) => {
                let mut category = self.settings.category.clone();
                if category.is_some() || self.choose_category(&mut category)? {
                    self.start_run(
                        false,
                        GameOptions {
                            category,
                            ..GameOptions::default()
                        },
                    )?;
                }
                Ok(())
            }
            Some(2) if is_piped => self.play(GameOptions::default(), false),
            _ => Ok(()),
        }
    }

    fn choose_unfinished(&mut self) -> Flow {
        let messages = self.messages;
        let mut open = self
            .local
            .call(async |service| service.records.unfinished(None, MOST_TO_CONTINUE).await)?;
        let chosen = if open.len() > 1 {
            let labels = open
                .iter()
                .map(|open| messages.unfinished(open))
                .chain([messages.terminal_back()])
                .collect();
            self.choose(
                Page::new(messages.terminal_continue(), Vec::new()),
                labels,
                0,
            )?
        } else {
            Some(0)
        };
        match chosen.filter(|&index| index < open.len()) {
            Some(index) => self.resume(open.swap_remove(index)),
            None => Ok(()),
        }
    }

    fn high_scores(&mut self) -> Flow {
        let messages = self.messages;
        let scores = self
            .local
            .call(async |service| service.records.high_scores().await)?;
        let mut page = Page::new(
            messages.terminal_high_scores(),
            records::high_scores(messages, &scores),
        );
        if self.is_plain {
            page.blocks
                .push(Block::Text(messages.terminal_export_help()));
        }
        while self.ask(page.clone(), &Question::Pause(Some(('e', Action::Export))))? == Reply::Extra
        {
            page.notice = Some(match export(messages, &scores) {
                Ok(file) => messages.terminal_exported(file),
                Err(error) => messages.terminal_not_exported(error.to_string()),
            });
        }
        Ok(())
    }

    fn statistics(&mut self) -> Flow {
        let player = self.profile()?;
        let stats = self
            .local
            .call(async |service| service.records.stats(player, service.clock().today()).await)?;
        let title = match self.name() {
            Some(name) => self.messages.terminal_statistics_for(name.as_str()),
            None => self.messages.terminal_statistics(),
        };
        self.show(Page::new(title, records::stats(self.messages, &stats)))
    }

    fn rules(&mut self) -> Flow {
        let messages = self.messages;
        let blocks = messages
            .rules()
            .into_iter()
            .map(|(topic, rule)| Block::Text(messages.terminal_rule(rule, topic)));
        self.show(Page::new(messages.terminal_rules(), blocks.collect()))
    }
}

fn logo_page(title: String) -> Page {
    Page {
        art: Art::Logo,
        ..Page::new(title, Vec::new())
    }
}

/// Writes a new file in the current folder, and gives its name.
fn export(messages: Messages, scores: &[HighScore]) -> std::io::Result<String> {
    let names = (1..1000).map(|number| {
        if number == 1 {
            "hangman-scores.csv".to_owned()
        } else {
            format!("hangman-scores-{number}.csv")
        }
    });
    let name = names
        .into_iter()
        .find(|name| !std::path::Path::new(name).exists())
        .unwrap_or_default();
    std::fs::File::create_new(&name)?.write_all(
        crate::export::high_scores(messages, scores)
            .into_file()
            .as_bytes(),
    )?;
    Ok(printable(&std::path::absolute(name)?.display().to_string()))
}
