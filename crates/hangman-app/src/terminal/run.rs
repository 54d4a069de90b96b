//! Story mode, and Plain Hangman, which is the same run without the tale.

use hangman_core::run::{Run, Stage};
use hangman_core::story::{self, Passage, Tale};

use super::game::REVIEW;
use super::page::{Art, Block, Page, Question, Reply};
use super::{Flow, Session, records};
use crate::messages::Messages;
use crate::service::{Caller, GameOptions, Meant, Owner, RunOptions, Step, StoredRun};
use crate::values::name::Name;
use crate::values::picture::Picture;

impl Session {
    pub fn start_run(&mut self, has_story: bool, mut words: GameOptions) -> Flow {
        words.reader = self.messages.language().clone();
        self.suit_screen(&mut words.setup, false);
        // A wrong category should fail before the player has typed anything.
        self.local
            .service
            .words()
            .list(words.language.as_ref())?
            .select(words.category.as_deref(), None)?;
        let messages = self.messages;
        let intro = if has_story {
            let sentences = [
                Some(messages.terminal_story_intro()),
                messages.story_language_note(),
            ];
            sentences
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" ")
        } else {
            messages.terminal_plain_intro()
        };
        let name = match self.name() {
            Some(name) => Some(name),
            None => self.ask_for(
                Page::new(title(messages, has_story), vec![Block::Text(intro)]),
                &Question::Text(messages.terminal_your_name()),
                |text| read_name(messages, text),
            )?,
        };
        let Some(name) = name else {
            return Ok(());
        };
        let owner = Owner::Profile(self.profile()?);
        let options = RunOptions {
            name,
            has_story,
            words,
        };
        let dealer = &mut self.choices.dealer;
        let stored = self
            .local
            .call(async |service| service.runs.start(owner, &options, dealer).await)?;
        self.finish_run(stored)
    }

    pub(super) fn finish_run(&mut self, mut stored: StoredRun) -> Flow {
        loop {
            self.mark_saved();
            let passage = stored.tale.as_ref().map(|tale| tale.passage(&stored.name));
            let next = match (&passage, stored.run.stage()) {
                (
                    Some(Passage {
                        cue: story::Cue::End(_),
                        ..
                    }),
                    _,
                )
                | (None, Stage::Lost | Stage::Left | Stage::Won) => {
                    return self.end_run(&stored, passage.as_ref());
                }
                (
                    Some(Passage {
                        cue: story::Cue::Round,
                        ..
                    }),
                    _,
                )
                | (None, Stage::Playing) => self.play_round(stored, passage.as_ref())?,
                _ => self.decide(&stored, passage.as_ref())?,
            };
            let Some(next) = next else {
                return Ok(());
            };
            stored = next;
        }
    }

    /// Asks what a scene asks, or without the story whether to play on. `None` is Esc.
    fn decide(&mut self, stored: &StoredRun, passage: Option<&Passage>) -> Flow<Option<StoredRun>> {
        let reply = match passage {
            None => self.after_game(
                &self.round_page(stored),
                stored.run.game(),
                &Question::Confirm(self.messages.terminal_play_on(), REVIEW),
            )?,
            Some(passage) => {
                let question = match &passage.cue {
                    story::Cue::Choose(labels) => Question::Choose {
                        options: labels.iter().map(ToString::to_string).collect(),
                        selected: 0,
                    },
                    story::Cue::Ask(question) => Question::Confirm((*question).to_owned(), None),
                    _ => Question::Pause(None),
                };
                self.ask(self.scene_page(stored, passage), &question)?
            }
        };
        let step = Step::Choose(match reply {
            Reply::Back => return Ok(None),
            Reply::Choice(option) => option,
            Reply::No => 1,
            _ => 0,
        });
        Ok(Some(self.local.call(async |service| {
            service
                .runs
                .step(stored.key, &Caller::Terminal, &step, stored.version)
                .await
        })?))
    }

    fn play_round(
        &mut self,
        mut stored: StoredRun,
        passage: Option<&Passage>,
    ) -> Flow<Option<StoredRun>> {
        if let Some(passage) = passage.filter(|_| stored.run.game().turns().is_empty())
            && self.ask(self.scene_page(&stored, passage), &Question::Pause(None))? == Reply::Back
        {
            return Ok(None);
        }
        while stored.run.stage() == Stage::Playing {
            let key = stored.key;
            let version = stored.version;
            let meant = Meant {
                round: Some(stored.run.round()),
                moves: None,
            };
            let play = |session: &Self, played| {
                session.local.call(async |service| {
                    service
                        .runs
                        .step(key, &Caller::Terminal, &Step::Move(played, meant), version)
                        .await
                })
            };
            if !self.take_move(self.round_page(&stored), play)? {
                return Ok(None);
            }
            stored = self
                .local
                .call(async |service| service.runs.get(key, &Caller::Terminal).await)?;
        }
        if stored.run.stage().is_over() {
            self.farewell = None;
        }
        // Without the story, the question whether to play on stands under the result.
        if stored.tale.is_some() || stored.run.stage().is_over() {
            self.after_game(
                &self.round_page(&stored),
                stored.run.game(),
                &Question::Pause(REVIEW),
            )?;
        }
        Ok(Some(stored))
    }

    fn end_run(&mut self, stored: &StoredRun, passage: Option<&Passage>) -> Flow {
        self.farewell = None;
        if let Some(
            passage @ Passage {
                cue: story::Cue::End(ending),
                ..
            },
        ) = passage
        {
            let mut page = self.scene_page(stored, passage);
            page.blocks
                .push(Block::Heading(self.messages.terminal_the_end(ending)));
            self.show(page)?;
        }
        if stored.is_declined() {
            return Ok(());
        }
        let result = format!(
            "{} {}",
            self.messages.terminal_run_over(&stored.name),
            self.messages.total(&stored.run)
        );
        self.farewell = Some(result.clone()).filter(|_| !self.is_plain);
        let scores = self
            .local
            .call(async |service| service.records.high_scores().await)?;
        let mut blocks = vec![Block::Heading(result)];
        blocks.extend(records::high_scores(self.messages, &scores));
        self.show(Page::new(self.messages.terminal_high_scores(), blocks))
    }

    fn scene_page(&self, stored: &StoredRun, passage: &Passage) -> Page {
        let title = if stored.run.rounds().is_empty() {
            title(self.messages, true)
        } else {
            self.messages
                .terminal_story_title_with_points(stored.run.points(), Tale::title())
        };
        let blocks = passage
            .paragraphs
            .iter()
            .cloned()
            .map(Block::Text)
            .collect();
        Page {
            art: Art::Scene(passage.art),
            typing: self.settings.speed.delay(),
            ..Page::new(title, blocks)
        }
    }

    fn round_page(&self, stored: &StoredRun) -> Page {
        let run = &stored.run;
        let board = run.game().board();
        let taunt =
            (stored.tale.is_some() && !board.has_clue() && board.lives_until_clue().is_none())
                .then(|| Tale::taunt(run, &stored.name));
        let result = run.rounds().get(run.round() - 1).map(|round| {
            Block::Verbatim(format!(
                "{}\n{}",
                self.messages.round(round),
                self.messages.total(run)
            ))
        });
        let title = self
            .messages
            .terminal_round(run.points(), run.round(), Run::ROUNDS);
        Page {
            art: Art::Board {
                board: Box::new(board),
                picture: Picture::of_run(self.theme(), stored.tale.is_some()),
                taunt,
            },
            ..Page::new(title, Vec::from_iter(result))
        }
    }
}

fn title(messages: Messages, has_story: bool) -> String {
    if has_story {
        messages.terminal_story_title(Tale::title())
    } else {
        messages.terminal_plain()
    }
}

pub(super) fn read_name(messages: Messages, text: &str) -> Result<Name, String> {
    text.parse().map_err(|error| messages.name_fault(error))
}
