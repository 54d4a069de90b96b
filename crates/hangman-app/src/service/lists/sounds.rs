//! The owner's recordings of a list's words.

use std::collections::HashMap;

use bytes::Bytes;
use hangman_core::PromptField;
use hangman_core::words::List;
use hangman_import::MIB;

use super::{Editing, Lists, OwnedList};
use crate::refusal::{Refusal, Thing};
use crate::service::error::Result;
use crate::store::{EntryId, SavedEntry, Sound, SourceChange};

pub const MOST_SOUND_BYTES: usize = MIB;
pub const MOST_SOUND_SECONDS: u32 = 15;
pub(in crate::service) const MOST_MIB_FOR_AN_OWNER: usize = 200;
/// A phone must hold an exported page in its memory several times over.
const MOST_MIB_IN_A_FILE: usize = 20;

impl Lists {
    /// Gives an entry this recording, or none. After a refusal it has the one that it had.
    pub async fn set_sound(
        &self,
        list: &OwnedList,
        entry: EntryId,
        wav: Option<Bytes>,
    ) -> Result<SavedEntry> {
        let mut words = self.words(list).await?;
        let old = words
            .entry(entry)?
            .entry
            .prompt()
            .sound()
            .unwrap_or_default()
            .to_owned();
        let sound = wav.map(Sound::new);
        if let Some(sound) = &sound {
            check_wav(&sound.wav)?;
            let others = self
                .context
                .store
                .size_of_sounds(list.owner, [&old, &sound.name])
                .await?;
            if others + sound.wav.len() > MOST_MIB_FOR_AN_OWNER * MIB {
                return Err(Refusal::TooManySounds(MOST_MIB_FOR_AN_OWNER).into());
            }
        }
        let name = sound.as_ref().map_or("", |sound| &sound.name);
        let change = |words: &mut List<SavedEntry>| {
            let saved = words.entry(entry)?;
            saved.entry.prompt_mut().set(PromptField::Sound, name)?;
            Ok(saved.clone())
        };
        // Reading the list again keeps the recordings, so this is no edit that would be lost.
        Ok(self
            .change(
                list,
                None,
                change,
                Some(SourceChange::Nothing),
                sound.as_ref(),
            )
            .await?
            .0)
    }

    /// The recordings of these words, by their names.
    pub async fn sounds_for_a_file(&self, words: &List) -> Result<HashMap<String, Vec<u8>>> {
        let (mut sounds, mut size) = (HashMap::new(), 0);
        for name in words.iter().filter_map(|entry| entry.prompt().sound()) {
            let wav = self.context.store.sound(name).await?;
            size += wav.as_ref().map_or(0, Vec::len);
            if size > MOST_MIB_IN_A_FILE * MIB {
                return Err(Refusal::FileHasTooManySounds(MOST_MIB_IN_A_FILE).into());
            }
            sounds.extend(wav.map(|wav| (name.to_owned(), wav)));
        }
        Ok(sounds)
    }

    /// Whoever knows a recording's name may hear it.
    pub async fn sound(&self, name: &str) -> Result<Vec<u8>> {
        let is_name = name.bytes().all(|byte| byte.is_ascii_hexdigit());
        let found = if is_name {
            self.context.store.sound(name).await?
        } else {
            None
        };
        Ok(found.ok_or(Thing::File)?)
    }
}

pub(in crate::service) fn check_wav(wav: &[u8]) -> Result<()> {
    let reader = hound::WavReader::new(wav).map_err(|_| Refusal::NotASound)?;
    let (spec, frames, samples) = (
        reader.spec(),
        u64::from(reader.duration()),
        u64::from(reader.len()),
    );
    let is_whole =
        reader.into_inner().len() as u64 >= samples * u64::from(spec.bits_per_sample / 8);
    if frames == 0 || spec.sample_rate == 0 || !is_whole {
        Err(Refusal::NotASound.into())
    } else if frames > u64::from(MOST_SOUND_SECONDS) * u64::from(spec.sample_rate) {
        Err(Refusal::SoundTooLong(MOST_SOUND_SECONDS).into())
    } else {
        Ok(())
    }
}
