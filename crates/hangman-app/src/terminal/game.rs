//! Single games: quick, daily and resumed.

use std::sync::Arc;

use hangman_core::solver::Review;
use hangman_core::{Game, Look, Move, Solution};
use jiff::civil::Date;

use super::keys::Action;
use super::page::{Art, Block, Page, Question, Reply};
use super::{Flow, Session, records};
use crate::messages::Messages;
use crate::refusal::Code;
use crate::service::{self, Caller, GameOptions, Owner, StoredGame, Unfinished, WordSource};
use crate::values::setup::Setup;

pub(super) const REVIEW: super::page::Extra = Some(('r', Action::Review));

pub(super) fn read_word(messages: Messages, text: &str) -> Result<Solution, String> {
    Solution::lenient(text)
        .map_err(|error| messages.terminal_word_unplayable(messages.word_fault(error)))
}

fn review_key(game: &Game) -> super::page::Extra {
    REVIEW.filter(|_| Review::is_possible(game.rules()))
}

impl Session {
    /// One game after another, for as long as the player likes. With `asks_for_words`, someone types
    /// each word unseen.
    pub fn play(&mut self, mut options: GameOptions, asks_for_words: bool) -> Flow {
        let messages = self.messages;
        let has_own_word = matches!(options.source, WordSource::Own(..));
        if !asks_for_words && !has_own_word {
            self.settings
                .fill_in(&mut options, self.local.service.words());
        }
        let is_riddle = !asks_for_words && self.local.service.words().are_riddles(&options);
        options.reader = messages.language().clone();
        self.suit_screen(&mut options.setup, is_riddle);
        loop {
            if asks_for_words {
                let page = Page::new(
                    messages.terminal_own_word(),
                    vec![Block::Text(messages.terminal_own_word_help())],
                );
                let question = Question::Secret(messages.terminal_the_word());
                let Some(word) = self.ask_for(page, &question, |text| read_word(messages, text))?
                else {
                    return Ok(());
                };
                options.source = WordSource::Own(word, None);
            }
            let owner = Owner::Profile(self.profile()?);
            let dealer = &mut self.choices.dealer;
            let stored = self
                .local
                .call(async |service| service.games.create(owner, &options, dealer).await)?;
            let Some(stored) = self.finish(stored)? else {
                return Ok(());
            };
            // A word of one's own may be in a language that has no list.
            let can_deal = asks_for_words || self.local.service.words().for_game(&options).is_ok();
            let review = review_key(&stored.game);
            let question = if can_deal {
                Question::Confirm(messages.terminal_play_again(), review)
            } else {
                Question::Pause(review)
            };
            if self.after_game(&self.game_page(&stored), &stored.game, &question)? != Reply::Yes
                || !can_deal
            {
                return Ok(());
            }
            if let WordSource::Own(..) = options.source {
                self.choices.dealer.mark_dealt(stored.game.solution());
                options.source = WordSource::default();
                options.category = None;
            }
        }
    }

    /// The full screen has kinder defaults than plain lines, which programs may be reading.
    pub(super) fn suit_screen(&self, setup: &mut Setup, is_riddle: bool) {
        if !self.is_plain {
            *setup = setup
                .clone()
                .for_people(is_riddle && !self.settings.has_clue_at_start);
        }
    }

    pub fn daily(&mut self, date: Date, mut setup: Setup) -> Flow {
        self.suit_screen(&mut setup, true);
        let today = Some(self.local.service.clock().today());
        let owner = Owner::Profile(self.profile()?);
        let stored = self
            .local
            .call(async |service| service.games.daily(owner, date, today, &setup).await)?;
        self.carry_on(stored)
    }

    pub fn resume(&mut self, unfinished: Unfinished) -> Flow {
        match unfinished {
            Unfinished::Game(stored) | Unfinished::OnList(stored, _) => self.carry_on(*stored),
            Unfinished::Run(stored) => self.finish_run(*stored),
        }
    }

    fn carry_on(&mut self, stored: StoredGame) -> Flow {
        let was_over = stored.game.status().is_over();
        let Some(stored) = self.finish(stored)? else {
            return Ok(());
        };
        let mut page = self.game_page(&stored);
        if let (Some(date), Some(player)) = (stored.daily_date(), stored.player) {
            let streak = self
                .local
                .call(async |service| service.records.stats(player, service.clock().today()).await)?
                .daily_streak;
            let streak = if was_over {
                self.messages.terminal_streak_after_try(streak)
            } else {
                self.messages.terminal_streak(streak)
            };
            let share = self.messages.share(&stored.game, date);
            page.blocks = vec![Block::Text(streak.clone()), Block::Verbatim(share.clone())];
            if !self.is_plain {
                let clock = self.local.service.clock();
                let wait = self
                    .messages
                    .time_left(clock.seconds_to_midnight(clock.zone()));
                page.blocks[0] = Block::Text(format!("{streak} {wait}"));
                self.farewell = Some(share);
            }
        }
        self.after_game(
            &page,
            &stored.game,
            &Question::Pause(review_key(&stored.game)),
        )
        .map(drop)
    }

    /// Plays to the end. `None` if the player leaves before it.
    fn finish(&mut self, mut stored: StoredGame) -> Flow<Option<StoredGame>> {
        let title = self.game_page(&stored).title;
        // A terminal cannot say a word.
        if stored.game.rules().look() == Look::OnRequest && stored.game.turns().is_empty() {
            let look = async |service: &service::Service| {
                service
                    .games
                    .play(stored.key, &Caller::Terminal, &Move::Look, None)
                    .await
            };
            stored = Arc::unwrap_or_clone(self.local.call(look)?);
        }
        if self.study(&stored, &title)? == Reply::Back {
            return Ok(None);
        }
        let Some(stored) = self.finish_as(stored, &title)? else {
            return Ok(None);
        };
        let reply = self.correct(&stored, self.game_page(&stored), false)?;
        Ok((reply != Reply::Back).then_some(stored))
    }

    pub(super) fn finish_as(
        &mut self,
        mut stored: StoredGame,
        title: &str,
    ) -> Flow<Option<StoredGame>> {
        while !stored.game.status().is_over() {
            let key = stored.key;
            let play = |session: &Self, played| {
                session.local.call(async |service| {
                    service
                        .games
                        .play(key, &Caller::Terminal, &played, None)
                        .await
                })
            };
            if !self.take_move(self.board_page(&stored, title.to_owned()), play)? {
                return Ok(None);
            }
            stored = self
                .local
                .call(async |service| service.games.get(key, &Caller::Terminal).await)?;
        }
        self.farewell = self
            .messages
            .ending(&stored.game.board())
            .filter(|_| !self.is_plain);
        Ok(Some(stored))
    }

    /// Asks until a move is accepted, or another terminal has ended the game. Gives `false` for Esc.
    pub(super) fn take_move<T>(
        &mut self,
        mut page: Page,
        make: impl Fn(&Self, Move) -> service::Result<T>,
    ) -> Flow<bool> {
        self.mark_saved();
        let question = match &page.art {
            Art::Board { board, .. } if board.rules().is_writing() => {
                Question::Write(self.messages.writing_field())
            }
            _ => Question::Guess,
        };
        loop {
            let Reply::Text(line) = self.ask(page.clone(), &question)? else {
                return Ok(false);
            };
            let played = line.parse().map_err(service::Error::from);
            match played.and_then(|played| make(self, played)) {
                Ok(_) => return Ok(true),
                Err(error) if matches!(error.code(), Code::GameOver | Code::StaleMove) => {
                    return Ok(true);
                }
                Err(error) => page.notice = Some(self.messages.explain(&error.into_refusal()?)),
            }
        }
    }

    pub(super) fn mark_saved(&mut self) {
        self.farewell = self.choices.is_kept.then(|| self.messages.terminal_saved());
    }

    /// Shows a finished game, and its review as often as the player asks.
    pub(super) fn after_game(
        &mut self,
        page: &Page,
        game: &Game,
        question: &Question,
    ) -> Flow<Reply> {
        loop {
            let reply = self.ask(page.clone(), question)?;
            if reply != Reply::Extra {
                return Ok(reply);
            }
            let review = self
                .local
                .call(async |service| service.games.review(game, None).await)?;
            let blocks = records::review(self.messages, &game.board(), &review);
            self.show(Page::new(self.messages.terminal_review(), blocks))?;
        }
    }

    fn game_page(&self, stored: &StoredGame) -> Page {
        let title = self
            .messages
            .title(stored.daily_date(), stored.is_evil, stored.game.rules());
        self.board_page(stored, title)
    }

    pub(super) fn board_page(&self, stored: &StoredGame, title: String) -> Page {
        Page {
            art: Art::Board {
                board: Box::new(stored.game.board()),
                picture: self.theme().into(),
                taunt: None,
            },
            ..Page::new(title, Vec::new())
        }
    }
}
