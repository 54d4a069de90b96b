//! What the terminal remembers, and the screen that changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::page::{Block, Page, Question};
use super::run::read_name;
use super::{Flow, Local, Session};
use crate::messages::Messages;
use crate::service::{self, GameOptions, Words};
use crate::values::name::Name;
use crate::values::notation::category_label;
use crate::values::picture::Theme;
use crate::wire::Level;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    name: Option<String>,
    pub(super) theme: Theme,
    pub(super) category: Option<String>,
    hides_clues: bool,
    pub(super) has_clue_at_start: bool,
    pub(super) speed: Speed,
    difficulty: Option<Level>,
    is_evil: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn delay(self) -> Option<Duration> {
        let milliseconds = match self {
            Self::Slow => 40,
            Self::Normal => 20,
            Self::Fast => 7,
            Self::Instant => return None,
        };
        Some(Duration::from_millis(milliseconds))
    }

    fn label(self, messages: Messages) -> String {
        match self {
            Self::Slow => messages.terminal_slow(),
            Self::Normal => messages.terminal_normal_speed(),
            Self::Fast => messages.terminal_fast(),
            Self::Instant => messages.terminal_instant(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clues {
    On,
    Off,
    AtStart,
}

impl Clues {
    const ALL: [Self; 3] = [Self::On, Self::Off, Self::AtStart];

    fn label(self, messages: Messages) -> String {
        match self {
            Self::On => messages.terminal_on(),
            Self::Off => messages.terminal_off(),
            Self::AtStart => messages.terminal_clue_at_start(),
        }
    }
}

impl Settings {
    /// The saved settings, or the defaults.
    pub fn load(local: &Local) -> service::Result<Self> {
        let saved = local.call(async |service| service.players.terminal_settings().await)?;
        Ok(saved
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default())
    }

    pub fn name(&self) -> Option<Name> {
        self.name.as_ref()?.parse().ok()
    }

    /// Fills in what the options leave open. A seed or another list keeps its own words.
    pub(super) fn fill_in(&self, options: &mut GameOptions, words: &Words) {
        options.setup.no_clue |= self.hides_clues;
        if options.seed.is_none()
            && options.language.is_none()
            && words.are_riddles(options)
            && !options.is_evil
        {
            options.is_evil =
                self.is_evil && options.difficulty.is_none() && options.setup.is_plain_hangman();
            options.category = options.category.take().or(self.category.clone());
            options.difficulty = options.difficulty.or(self.difficulty.map(Into::into));
        }
    }

    fn clues(&self) -> Clues {
        match (self.hides_clues, self.has_clue_at_start) {
            (true, _) => Clues::Off,
            (false, true) => Clues::AtStart,
            (false, false) => Clues::On,
        }
    }

    /// The lines of the settings screen.
    fn summary(&self, messages: Messages) -> Vec<String> {
        let name = self
            .name
            .clone()
            .unwrap_or_else(|| messages.terminal_no_name());
        let category = category_name(messages, self.category.as_deref());
        let clues = self.clues().label(messages);
        let difficulty = match self.difficulty {
            _ if self.is_evil => messages.terminal_evil(),
            Some(level) => messages.difficulty(level.into()),
            None => messages.terminal_any_difficulty(),
        };
        vec![
            messages.terminal_setting(messages.terminal_name(), name),
            messages.terminal_setting(messages.terminal_picture(), messages.theme(self.theme)),
            messages.terminal_setting(messages.terminal_category(), category),
            messages.terminal_setting(messages.terminal_clues(), clues),
            messages.terminal_setting(messages.terminal_text_speed(), self.speed.label(messages)),
            messages.terminal_setting(messages.terminal_difficulty(), difficulty),
            messages.terminal_back(),
        ]
    }
}

fn category_name(messages: Messages, category: Option<&str>) -> String {
    category.map_or_else(
        || messages.terminal_any_category(),
        |name| category_label(name).to_owned(),
    )
}

impl Session {
    pub(super) fn edit_settings(&mut self) -> Flow {
        let messages = self.messages;
        let mut selected = 0;
        loop {
            let mut settings = self.settings.clone();
            let note = Block::Text(messages.terminal_settings_help());
            let page = Page::new(messages.terminal_settings(), vec![note]);
            selected = self
                .choose(page, settings.summary(messages), selected)?
                .unwrap_or(usize::MAX);
            match selected {
                0 => self.edit_name(&mut settings)?,
                1 => {
                    let themes = Theme::ALL.map(|theme| (theme, messages.theme(theme)));
                    self.pick(messages.terminal_picture(), &mut settings.theme, &themes)?;
                }
                2 => _ = self.choose_category(&mut settings.category)?,
                3 => {
                    let mut clues = settings.clues();
                    self.pick(
                        messages.terminal_clues(),
                        &mut clues,
                        &Clues::ALL.map(|clues| (clues, clues.label(messages))),
                    )?;
                    settings.hides_clues = clues == Clues::Off;
                    settings.has_clue_at_start = clues == Clues::AtStart;
                }
                4 => {
                    let speeds = Speed::ALL.map(|speed| (speed, speed.label(messages)));
                    self.pick(messages.terminal_text_speed(), &mut settings.speed, &speeds)?;
                }
                5 => self.edit_difficulty(&mut settings)?,
                _ => return Ok(()),
            }
            let json = serde_json::to_string(&settings)?;
            self.local
                .call(async |service| service.players.save_terminal_settings(json).await)?;
            // A picture chosen here replaces the one that the command line named.
            if settings.theme != self.settings.theme {
                self.choices.theme = None;
            }
            self.settings = settings;
        }
    }

    fn edit_difficulty(&mut self, settings: &mut Settings) -> Flow {
        let messages = self.messages;
        let mut options = vec![((None, false), messages.terminal_any_difficulty())];
        options.extend(
            Level::ALL.map(|level| ((Some(level), false), messages.difficulty(level.into()))),
        );
        options.push(((None, true), messages.terminal_evil_explained()));
        let mut chosen = (settings.difficulty, settings.is_evil);
        self.pick(messages.terminal_difficulty(), &mut chosen, &options)?;
        (settings.difficulty, settings.is_evil) = chosen;
        Ok(())
    }

    fn edit_name(&mut self, settings: &mut Settings) -> Flow {
        let messages = self.messages;
        let help = Block::Text(messages.terminal_name_help());
        let page = Page::new(messages.terminal_name(), vec![help]);
        let read = |text: &str| {
            if text.trim().is_empty() {
                Ok(None)
            } else {
                read_name(messages, text).map(Some)
            }
        };
        if let Some(name) =
            self.ask_for(page, &Question::Text(messages.terminal_your_name()), read)?
        {
            if let (Some(first), None) = (&name, &settings.name) {
                self.local
                    .call(async |service| service.players.adopt_default_profile(first).await)?;
            }
            settings.name = name.map(|name| name.to_string());
        }
        Ok(())
    }

    /// Gives `false` for Esc.
    pub(super) fn choose_category(&mut self, category: &mut Option<String>) -> Flow<bool> {
        let names = self
            .local
            .service
            .words()
            .list(None)?
            .categories()
            .iter()
            .map(|category| Some(category.name.clone()));
        let names: Vec<Option<String>> = std::iter::once(None).chain(names).collect();
        let labels = names
            .iter()
            .map(|name| category_name(self.messages, name.as_deref()))
            .collect();
        let current = names.iter().position(|name| name == category).unwrap_or(0);
        let chosen = self.choose(
            Page::new(self.messages.terminal_category(), Vec::new()),
            labels,
            current,
        )?;
        Ok(chosen
            .map(|option| category.clone_from(&names[option]))
            .is_some())
    }

    fn pick<T: Copy + PartialEq>(
        &mut self,
        title: String,
        value: &mut T,
        options: &[(T, String)],
    ) -> Flow {
        let current = options
            .iter()
            .position(|(option, _)| option == value)
            .unwrap_or(0);
        let labels = options.iter().map(|(_, label)| label.clone()).collect();
        if let Some(option) = self.choose(Page::new(title, Vec::new()), labels, current)? {
            *value = options[option].0;
        }
        Ok(())
    }
}
