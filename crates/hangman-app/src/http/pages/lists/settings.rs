//! How a list is practised and marked, as its page's form says it.

use hangman_core::marking::Slips;

use crate::http::extract::parse_language;
use crate::http::pages::kit::form::{filled, parse_filled};
use crate::messages::Messages;
use crate::refusal::Field;
use crate::service::{OwnedList, Result, Service};
use crate::values::voice::Voice;

#[derive(Clone, Default)]
pub struct Settings {
    pub new_a_day: String,
    pub language_of_clues: String,
    pub voice: String,
    pub forgiven: Slips,
    /// All of them as the page was made, so that a page in which none was changed undoes no other tab's change.
    pub were: String,
}

impl Settings {
    pub fn of(list: &OwnedList) -> Self {
        let settings = Self {
            new_a_day: list.new_a_day.to_string(),
            language_of_clues: list
                .clue_language
                .as_ref()
                .map(ToString::to_string)
                .unwrap_or_default(),
            voice: list.voice.to_string(),
            forgiven: list.forgiven,
            were: String::new(),
        };
        Self {
            were: settings.as_text(),
            ..settings
        }
    }

    /// `None` if the form has none, or has them as they were.
    pub fn changed_in(body: &[u8]) -> Option<Self> {
        let mut settings = Self::default();
        for (name, value) in url::form_urlencoded::parse(body) {
            match &*name {
                "new_a_day" => settings.new_a_day = value.into(),
                "language_of_clues" => settings.language_of_clues = value.into(),
                "voice" => settings.voice = value.into(),
                "forgive" => {
                    settings.forgiven = settings.forgiven.iter().chain(value.parse()).collect();
                }
                "settings_were" => settings.were = value.into(),
                _ => {}
            }
        }
        (!settings.voice.is_empty() && settings.were != settings.as_text()).then_some(settings)
    }

    pub async fn save(&self, service: &Service, list: &OwnedList) -> Result<()> {
        let clue_language = parse_language(filled(&self.language_of_clues))?;
        let new_a_day = parse_filled(Field::Number, &self.new_a_day)?;
        service
            .lists
            .set_new_a_day(list, new_a_day.unwrap_or(list.new_a_day))
            .await?;
        service
            .lists
            .set_voice(list, self.voice.parse().unwrap_or_default())
            .await?;
        let edited = service.lists.edit(list, None, |words| {
            (words.clue_language, words.forgiven) = (clue_language.clone(), self.forgiven);
            Ok(())
        });
        edited.await.map(drop)
    }

    fn as_text(&self) -> String {
        format!(
            "{} {} {} {}",
            self.new_a_day, self.language_of_clues, self.voice, self.forgiven
        )
    }
}

pub fn voices(t: Messages) -> [(Voice, String); 3] {
    [
        (Voice::WithoutClue, t.practice_voice_without_clue()),
        (Voice::Always, t.practice_voice_always()),
        (Voice::Never, t.practice_voice_never()),
    ]
}
