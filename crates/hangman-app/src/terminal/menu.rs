use std::io::Write;

use super::page::{Art, Block, Page, Prompt, Reply};
use super::{Flow, Session, WordSource, records};
use crate::service::{GameOptions, HighScore, today};
use crate::text::printable;
use crate::wording;

type Item = (&'static str, fn(&mut Session) -> Flow);

impl Session {
    pub fn menu(&mut self) -> Flow {
        let mut selected = 0;
        loop {
            let mut items: Vec<Item> = vec![
                ("Let's Play", Self::lets_play),
                ("Daily word", |session| session.daily(today())),
            ];
            if self
                .local
                .call(async |service| service.last_unfinished(None).await)?
                .is_some()
            {
                items.push(("Continue", Self::continue_last));
            }
            let rest: [Item; 4] = [
                ("High Scores", Self::high_scores),
                ("Statistics", Self::statistics),
                ("Rules", Self::rules),
                ("Settings", Self::edit_settings),
            ];
            items.extend(rest);
            let labels = items
                .iter()
                .map(|&(label, _)| label)
                .chain(["Exit"])
                .map(String::from)
                .collect();
            let chosen = self.choose(logo_page("Hangman"), labels, selected)?;
            if let Some((option, (_, open))) =
                chosen.and_then(|option| Some((option, items.get(option)?)))
            {
                selected = option;
                open(self)?;
            } else if self.ask(
                logo_page("Exit"),
                &Prompt::Confirm("Do you really want to exit?".into(), None),
            )? == Reply::Yes
            {
                self.farewell = Some("Goodbye, and thank you for playing.".to_owned());
                return Ok(());
            }
        }
    }

    fn lets_play(&mut self) -> Flow {
        let labels = ["Story mode (15+)", "Plain Hangman", "Quick game", "Back"]
            .map(String::from)
            .into();
        match self.choose(logo_page("Let's Play"), labels, 0)? {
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
            Some(2) => self.play(GameOptions::default(), WordSource::Options),
            _ => Ok(()),
        }
    }

    fn continue_last(&mut self) -> Flow {
        self.local
            .call(async |service| service.last_unfinished(None).await)?
            .map_or(Ok(()), |unfinished| self.resume(unfinished))
    }

    fn high_scores(&mut self) -> Flow {
        let scores = self
            .local
            .call(async |service| service.high_scores().await)?;
        let mut page = Page::new("High Scores", records::high_scores(&scores));
        if self.is_plain {
            page.blocks.push(Block::Text(
                "`hangman scores --csv` exports them for a spreadsheet.".into(),
            ));
        }
        while self.ask(page.clone(), &Prompt::Pause(Some(('e', "export as CSV"))))? == Reply::Extra
        {
            page.notice = Some(export(&scores).map_or_else(
                |error| format!("Not exported: {error}."),
                |file| format!("Exported to {file}"),
            ));
        }
        Ok(())
    }

    fn statistics(&mut self) -> Flow {
        let player = self.profile()?;
        let stats = self
            .local
            .call(async |service| service.stats(player, today()).await)?;
        self.show(Page::new(
            format!("Statistics for {}", self.name().unwrap_or_default()),
            records::stats(&stats),
        ))
    }

    fn rules(&mut self) -> Flow {
        let blocks = wording::RULES
            .iter()
            .map(|(topic, rule)| Block::Text(format!("{topic}. {rule}")));
        self.show(Page::new("Rules", blocks.collect()))
    }
}

fn logo_page(title: &str) -> Page {
    Page {
        art: Art::Logo,
        ..Page::new(title, Vec::new())
    }
}

/// Writes a new file in the current folder, and gives its name.
fn export(scores: &[HighScore]) -> std::io::Result<String> {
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
    std::fs::File::create_new(&name)?.write_all(HighScore::sheet(scores).into_file().as_bytes())?;
    Ok(printable(&std::path::absolute(name)?.display().to_string()))
}
