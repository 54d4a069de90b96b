//! Opening a room, on new words or on those of another.

use std::collections::{BTreeSet, HashMap};

use hangman_core::room::{Header, Mode, Moment};
use hangman_core::words::{Dealer, Entry};
use hangman_core::{Game, Look};
use jiff::SignedDuration;

use super::{Host, Membership, RoomRules, Rooms};
use crate::refusal::{Refusal, Thing};
use crate::service::classes::OwnedClass;
use crate::service::codes::{CODE_LENGTH, new_code};
use crate::service::error::{Result, retrying};
use crate::service::options::{GameOptions, WordSource};
use crate::service::word_index::WordIndex;
use crate::service::words::Words;
use crate::store::{EntryId, PlayerId, RoomContent, RoomId, RoomWord, Span, StoredRoom};
use crate::values::notation::category_label;
use crate::values::picture::Theme;
use crate::values::secret::{hash, new_token};
use crate::values::setup::for_a_lesson;
use crate::values::title::Title;
use crate::values::voice::Voice;

const MOST_WORDS: usize = 500;
const REUSED_FOR: SignedDuration = SignedDuration::from_mins(10);

pub struct RoomOptions {
    pub mode: Mode,
    pub theme: Theme,
    /// A saved list's own title, or the category, serves without one.
    pub title: Option<Title>,
    pub owner: Option<PlayerId>,
    /// Only its pupils may play, and a saved list is thereby set for them to practise.
    pub class: Option<OwnedClass>,
    /// Keeps that practice back until the room closes.
    pub holds_practice: bool,
    pub shuffles: bool,
    /// Takes no more than this many words.
    pub most_words: Option<usize>,
    pub deadline: Option<Moment>,
    /// Gives the owner's newest room again if it is just like this one and nobody has joined it. That
    /// is for a form, which may be sent twice, and the room then comes without a token.
    pub reuses_empty_room: bool,
    pub rules: RoomRules,
    /// A word of one's own makes the room a challenge. A party has no use for the source.
    pub game: GameOptions,
    /// For a challenge back: the member who has played the first one.
    pub sender: Option<Membership>,
}

impl RoomOptions {
    pub fn new(mode: Mode, theme: Theme, game: GameOptions) -> Self {
        Self {
            mode,
            theme,
            title: None,
            owner: None,
            class: None,
            holds_practice: false,
            shuffles: false,
            most_words: None,
            deadline: None,
            reuses_empty_room: false,
            rules: RoomRules::default(),
            game,
            sender: None,
        }
    }
}

pub struct NewRoom {
    pub code: String,
    pub host_token: String,
}

impl Rooms {
    pub async fn create(&self, options: &RoomOptions) -> Result<NewRoom> {
        let settings = options.rules.settings()?;
        options.game.check_direction()?;
        let source = Some(&options.game.source).filter(|_| options.mode != Mode::Party);
        let saved = match source {
            Some(WordSource::Saved(list)) if options.owner != Some(list.owner) => {
                return Err(Thing::List.into());
            }
            Some(WordSource::Saved(list)) => Some(list),
            _ => None,
        };
        let dealt = match source {
            Some(_) => self.deal(options).await?,
            None => Vec::new(),
        };
        let sender = options.sender.as_ref();
        let is_built_in = matches!(source, Some(WordSource::BuiltIn(_)));
        let category = options.game.category.as_ref().filter(|_| is_built_in);
        let is_on_first_words = is_built_in && self.context.words.are_first(&options.game);
        let mut header = Header::new(options.mode, dealt.len());
        header.settings = settings;
        header.hides_standings = options.rules.hides_standings;
        header.deadline = options.deadline;
        header.hides_others = options.class.is_some() && options.mode == Mode::Homework;
        let now = self.context.clock.now();
        let room = StoredRoom {
            id: RoomId::generate(),
            code: String::new(),
            title: options
                .title
                .clone()
                .map(String::from)
                .or(saved.map(|list| list.title.clone()))
                .or(category.map(|name| category_label(name).to_owned())),
            theme: options.theme,
            is_challenge: matches!(source, Some(WordSource::Own(..))),
            sender: sender.and_then(Membership::seat),
            owner: options.owner,
            class: options.class.as_ref().map(|class| class.id),
            list: saved.map(|list| list.id),
            holds_practice: options.holds_practice,
            has_voice: options.mode == Mode::Homework
                && saved.is_some_and(|list| list.voice == Voice::Always),
            clue_language: (is_on_first_words && !options.game.setup.no_clue)
                .then(|| Words::language_of_clues(&options.game)),
            header,
            created_at: now,
            played_at: now,
            version: 0,
        };
        let content = match source {
            None => RoomContent::Party(options.party_rules()?),
            Some(_) => RoomContent::Words(dealt),
        };
        // Both taps of a double tap would otherwise find no room yet.
        let _lock = self.locks.lock(options.owner).await;
        if options.reuses_empty_room
            && let Some(code) = self.empty_twin(&room, &content).await?
        {
            return Ok(NewRoom {
                code,
                host_token: String::new(),
            });
        }

        let opened = self.open(&room, &content).await?;
        if let Some(sender) = sender {
            self.context.store.touch_room(sender.room.id).await?;
        }
        Ok(opened)
    }

    /// A new room on the same words, or on those that someone did not solve, for the same people.
    /// A party's copy has the same rules and no words.
    pub async fn copy(&self, host: &Host, missed_only: bool) -> Result<NewRoom> {
        let (rounds, content) =
            if let Some(rules) = self.context.store.party_rules(host.room.id).await? {
                (0, RoomContent::Party(rules))
            } else {
                let words = self.words_to_copy(host, missed_only).await?;
                (words.len(), RoomContent::Words(words))
            };
        let mut header = Header::new(host.room.header.mode, rounds);
        header.settings = host.room.header.settings;
        header.hides_standings = host.room.header.hides_standings;
        let room = StoredRoom {
            id: RoomId::generate(),
            header,
            sender: None,
            created_at: self.context.clock.now(),
            ..host.room.clone()
        };
        self.open(&room, &content).await
    }

    async fn words_to_copy(&self, host: &Host, missed_only: bool) -> Result<Vec<RoomWord>> {
        let mut words = self.context.store.room_words(host.room.id).await?;
        if missed_only {
            let report = self.report(host).await?;
            let missed = |round: usize| report.missed().any(|word| word.round == round);
            words = words
                .into_iter()
                .zip(1..)
                .filter(|&(_, round)| missed(round))
                .map(|(word, _)| word)
                .collect();
        }
        let words: Vec<_> = self
            .words_as_listed(&host.room, words)
            .await?
            .into_iter()
            .flatten()
            .collect();
        if words.is_empty() {
            return Err(if missed_only {
                Refusal::NobodyMissed
            } else {
                Refusal::EmptyList
            }
            .into());
        }
        Ok(words)
    }

    /// The code of the owner's newest room, if it is empty and just like this one.
    async fn empty_twin(&self, room: &StoredRoom, content: &RoomContent) -> Result<Option<String>> {
        let (words, rules) = match content {
            RoomContent::Words(words) => (&words[..], None),
            RoomContent::Party(rules) => (&[][..], Some(rules)),
        };
        let store = &self.context.store;
        let Some(owner) = room.owner else {
            return Ok(None);
        };
        let Some((newest, _)) = store.rooms_of(owner, Span::first(1)).await?.pop() else {
            return Ok(None);
        };
        let saved = |words: &[RoomWord]| -> BTreeSet<String> {
            words.iter().map(|word| word.game.save()).collect()
        };
        // They differ only in when they were opened.
        let mut header = room.header.clone();
        header.turn_at = newest.header.turn_at;
        let is_twin = newest.header == header
            && (&newest.title, newest.theme) == (&room.title, room.theme)
            && (newest.class, newest.list, newest.sender) == (room.class, room.list, room.sender)
            && (newest.holds_practice, newest.has_voice) == (room.holds_practice, room.has_voice)
            && store.party_rules(newest.id).await?.as_ref() == rules
            && room.created_at.duration_since(newest.created_at) < REUSED_FOR
            && store.count_seats(newest.id).await? == 0
            && saved(&store.room_words(newest.id).await?) == saved(words);
        Ok(is_twin.then_some(newest.code))
    }

    async fn deal(&self, options: &RoomOptions) -> Result<Vec<RoomWord>> {
        let game = &options.game;
        let list = self.context.entries_of(game).await?;
        let games = match (&game.source, &list) {
            (WordSource::Own(word, clue), _) => {
                vec![game.own_game(word, clue.clone(), for_a_lesson)?]
            }
            (_, Some(list)) => deal(&WordIndex::new(&list.to_playable()), options, usize::MAX)?,
            (_, None) => deal(self.context.words.for_game(game)?, options, MOST_WORDS)?,
        };
        let entries = list.iter().flat_map(|list| &list.entries);
        let saved_ids: HashMap<&str, EntryId> = entries
            .map(|saved| (saved.entry.word().as_str(), saved.id))
            .collect();
        let word = |game: Game| {
            let saved = saved_ids.get(game.solution().as_str()).copied();
            RoomWord {
                entry: saved.unwrap_or_else(|| EntryId::of_word(game.solution())),
                game,
            }
        };
        Ok(games.into_iter().map(word).collect())
    }

    /// Stores the room under a new code. One that is in use is a conflict, and the next try draws another.
    async fn open(&self, room: &StoredRoom, content: &RoomContent) -> Result<NewRoom> {
        let host_token = new_token();
        let code = retrying(|| async {
            let room = StoredRoom {
                code: new_code(CODE_LENGTH),
                ..room.clone()
            };
            self.context
                .store
                .add_room(&room, content, hash(&host_token))
                .await?;
            Ok(room.code)
        });
        Ok(NewRoom {
            code: code.await?,
            host_token,
        })
    }
}

fn deal(list: &WordIndex, options: &RoomOptions, most_by_default: usize) -> Result<Vec<Game>> {
    let mut entries: Vec<&Entry> = list
        .select(options.game.category.as_deref(), None)?
        .to_vec();
    if options.shuffles {
        Dealer::new().shuffle(&mut entries);
    }
    entries.truncate(options.most_words.unwrap_or(most_by_default).max(1));
    if entries.len() > MOST_WORDS {
        return Err(Refusal::RoomTooLarge {
            most_words: MOST_WORDS,
            words: entries.len(),
        }
        .into());
    }
    let rules = for_a_lesson(list.rules(&options.game)?);
    let setup = &options.game.setup;
    let voice = match &options.game.source {
        WordSource::Saved(list) => list.voice,
        _ => Voice::default(),
    };
    let start = |entry: &Entry| {
        let shown = setup.shown(entry.clone());
        // In class the teacher reads a word out. One who hides the clues of Hangman means it to be guessed.
        let look = match options.mode {
            Mode::Homework if setup.write || !setup.no_clue => voice.look_at(&shown),
            _ => Look::Never,
        };
        Game::new(shown, rules.clone().with_look(look))
    };
    Ok(entries.into_iter().map(start).collect())
}
