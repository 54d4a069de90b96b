//! What the terminal remembers, and the screen that changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::page::{Block, Page, Prompt};
use super::run::read_name;
use super::{Flow, Session};
use crate::name::Name;
use crate::picture::Theme;
use crate::service::{GameOptions, Level, Words};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    name: Option<String>,
    pub(super) theme: Theme,
    pub(super) category: Option<String>,
    hides_clues: bool,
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

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant (no typing effect)",
        }
    }
}

impl Settings {
    pub fn name(&self) -> Option<Name> {
        self.name.as_ref()?.parse().ok()
    }

    /// Fills in what the options leave open. A seed or another list keeps its own words.
    pub(super) fn fill_in(&self, options: &mut GameOptions, words: &Words) {
        options.hides_clue |= self.hides_clues;
        if options.seed.is_none()
            && options.language.is_none()
            && !words.is_own()
            && !options.is_evil
        {
            options.is_evil = self.is_evil && options.difficulty.is_none();
            options.category = options.category.take().or(self.category.clone());
            options.difficulty = options.difficulty.or(self.difficulty.map(Into::into));
        }
    }

    fn difficulty_name(&self) -> &'static str {
        if self.is_evil {
            "evil"
        } else {
            self.difficulty.map_or("any", Level::name)
        }
    }
}

impl Session {
    pub(super) fn edit_settings(&mut self) -> Flow {
        let mut selected = 0;
        loop {
            let mut settings = self.settings.clone();
            let options = vec![
                format!("Name: {}", settings.name.as_deref().unwrap_or("none")),
                format!("Picture: {}", settings.theme.name()),
                format!(
                    "Category: {}",
                    settings.category.as_deref().unwrap_or("any")
                ),
                format!("Clues: {}", if settings.hides_clues { "off" } else { "on" }),
                format!("Text speed: {}", settings.speed.name()),
                format!("Difficulty: {}", settings.difficulty_name()),
                "Back".to_owned(),
            ];
            let note =
                Block::Text("Clues and difficulty are for quick games. All is remembered.".into());
            selected = self
                .choose(Page::new("Settings", vec![note]), options, selected)?
                .unwrap_or(usize::MAX);
            match selected {
                0 => self.edit_name(&mut settings)?,
                1 => self.pick(
                    "Picture",
                    &mut settings.theme,
                    &Theme::ALL.map(|theme| (theme, theme.name())),
                )?,
                2 => _ = self.choose_category(&mut settings.category)?,
                3 => self.pick(
                    "Clues",
                    &mut settings.hides_clues,
                    &[(false, "on"), (true, "off")],
                )?,
                4 => self.pick(
                    "Text speed",
                    &mut settings.speed,
                    &Speed::ALL.map(|speed| (speed, speed.name())),
                )?,
                5 => {
                    let levels = Level::ALL.map(|level| ((Some(level), false), level.name()));
                    let all = [
                        &[((None, false), "any")],
                        &levels[..],
                        &[((None, true), "evil: the game dodges your guesses")],
                    ]
                    .concat();
                    let mut chosen = (settings.difficulty, settings.is_evil);
                    self.pick("Difficulty", &mut chosen, &all)?;
                    (settings.difficulty, settings.is_evil) = chosen;
                }
                _ => return Ok(()),
            }
            self.local
                .call(async |service| service.save_settings(&settings).await)?;
            self.choices.theme = self
                .choices
                .theme
                .filter(|_| settings.theme == self.settings.theme);
            self.settings = settings;
        }
    }

    fn edit_name(&mut self, settings: &mut Settings) -> Flow {
        let page = Page::new(
            "Name",
            vec![Block::Text(
                "Each name has its own statistics. Leave it empty for none.".into(),
            )],
        );
        let read = |text: &str| {
            if text.trim().is_empty() {
                Ok(None)
            } else {
                read_name(text).map(Some)
            }
        };
        if let Some(name) = self.ask_for(page, &Prompt::Text("Your name"), read)? {
            if let (Some(first), None) = (&name, &settings.name) {
                self.local
                    .call(async |service| service.adopt_default_profile(first).await)?;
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
            .into_iter()
            .map(|category| Some(category.name));
        let names: Vec<Option<String>> = std::iter::once(None).chain(names).collect();
        let labels = names
            .iter()
            .map(|name| name.as_deref().unwrap_or("any").to_owned())
            .collect();
        let current = names.iter().position(|name| name == category).unwrap_or(0);
        let chosen = self.choose(Page::new("Category", Vec::new()), labels, current)?;
        Ok(chosen
            .map(|option| category.clone_from(&names[option]))
            .is_some())
    }

    fn pick<T: Copy + PartialEq>(
        &mut self,
        title: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) -> Flow {
        let current = options
            .iter()
            .position(|(option, _)| option == value)
            .unwrap_or(0);
        let labels = options.iter().map(|&(_, label)| label.to_owned()).collect();
        if let Some(option) = self.choose(Page::new(title, Vec::new()), labels, current)? {
            *value = options[option].0;
        }
        Ok(())
    }
}
