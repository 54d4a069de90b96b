//! Opening a room, on new words or on those of another.

use std::collections::{BTreeSet, HashMap};

use hangman_core::Game;
use hangman_core::room::{Header, Mode, Moment};
use hangman_core::words::{Dealer, Entry};
use jiff::SignedDuration;

use super::{Host, Membership, RoomRules, Rooms};
use crate::refusal::Refusal;
use crate::service::classes::OwnedClass;
use crate::service::codes::{CODE_LENGTH, new_code};
use crate::service::error::{Result, retrying};
use crate::service::lists::OwnedList;
use crate::service::options::GameOptions;
use crate::service::word_list::WordList;
use crate::store::{EntryId, PlayerId, RoomContent, RoomId, RoomWord, Span, StoredRoom};
use crate::values::notation::category_label;
use crate::values::picture::Theme;
use crate::values::secret::{hash, new_token};
use crate::values::title::Title;
use hangman_import::{List, Warning};

const MOST_WORDS: usize = 500;
const REUSED_FOR: SignedDuration = SignedDuration::from_mins(10);

pub enum RoomWords<'a> {
    Saved(&'a OwnedList),
    /// A list that is not kept apart from the room.
    Unsaved(List),
    /// The options' category, from the service's own list.
    Category,
    /// The options' word, for a friend. It may answer a challenge that this member has played.
    Challenge(Option<&'a Membership>),
    /// The players set them.
    Party,
}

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
    pub game: GameOptions,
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
            game: game.for_a_lesson(),
        }
    }
}

pub struct NewRoom {
    pub code: String,
    pub host_token: String,
    pub warnings: Vec<Warning>,
}

impl Rooms {
    pub async fn create(&self, words: RoomWords<'_>, options: &RoomOptions) -> Result<NewRoom> {
        let settings = options.rules.settings()?;
        let dealt = self.deal(&words, options).await?;
        let sender = match words {
            RoomWords::Challenge(sender) => sender,
            _ => None,
        };
        let saved = match words {
            RoomWords::Saved(list) => Some(list),
            _ => None,
        };
        let category = options
            .game
            .category
            .as_ref()
            .filter(|_| matches!(words, RoomWords::Category));
        let is_on_first_words =
            matches!(words, RoomWords::Category) && self.context.words.are_first(&options.game);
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
            is_challenge: matches!(words, RoomWords::Challenge(_)),
            sender: sender.and_then(Membership::seat),
            owner: options.owner,
            class: options.class.as_ref().map(|class| class.id),
            list: saved.map(|list| list.id),
            holds_practice: options.holds_practice,
            has_voice: options.mode == Mode::Homework && saved.is_some_and(|list| list.has_voice),
            clue_language: (is_on_first_words && !options.game.hides_clue)
                .then(|| options.game.language_of_clues()),
            header,
            created_at: now,
            played_at: now,
            version: 0,
        };
        let content = match words {
            RoomWords::Party => RoomContent::Party(options.party_rules()?),
            _ => RoomContent::Words(dealt),
        };
        // Both taps of a double tap would otherwise find no room yet.
        let _lock = self.locks.lock(options.owner).await;
        if options.reuses_empty_room
            && let Some(code) = self.empty_twin(&room, &content).await?
        {
            return Ok(NewRoom {
                code,
                host_token: String::new(),
                warnings: Vec::new(),
            });
        }

        let mut opened = self.open(&room, &content).await?;
        if let Some(sender) = sender {
            self.context.store.touch_room(sender.room.id).await?;
        }
        if let RoomWords::Unsaved(list) = words {
            opened.warnings = list.warnings;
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
            words.retain(|word| {
                report
                    .missed()
                    .any(|missed| missed.word == word.game.solution().as_str())
            });
        }
        if words.is_empty() {
            return Err(Refusal::NobodyMissed.into());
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
        let is_twin = newest.header == room.header
            && (&newest.title, newest.theme) == (&room.title, room.theme)
            && (newest.class, newest.list, newest.sender) == (room.class, room.list, room.sender)
            && (newest.holds_practice, newest.has_voice) == (room.holds_practice, room.has_voice)
            && store.party_rules(newest.id).await?.as_ref() == rules
            && room.created_at.duration_since(newest.created_at) < REUSED_FOR
            && store.count_seats(newest.id).await? == 0
            && saved(&store.room_words(newest.id).await?) == saved(words);
        Ok(is_twin.then_some(newest.code))
    }

    async fn deal(&self, words: &RoomWords<'_>, options: &RoomOptions) -> Result<Vec<RoomWord>> {
        if matches!(words, RoomWords::Saved(_) | RoomWords::Unsaved(_)) {
            options.game.check_not_first_words()?;
        }
        let mut saved_ids = HashMap::new();
        let games = match words {
            RoomWords::Saved(list) => {
                let deck = self.context.deck(list).await?;
                saved_ids.extend(
                    deck.entries
                        .iter()
                        .map(|saved| (saved.entry.word().to_string(), saved.id)),
                );
                deal(&WordList::new(&deck.to_list()), options, usize::MAX)?
            }
            RoomWords::Unsaved(list) => deal(&WordList::new(list), options, usize::MAX)?,
            RoomWords::Category => deal(
                self.context.words.for_game(&options.game)?,
                options,
                MOST_WORDS,
            )?,
            RoomWords::Party => Vec::new(),
            RoomWords::Challenge(_) => vec![
                options
                    .game
                    .own_game()?
                    .ok_or(Refusal::ChallengeNeedsWord)?,
            ],
        };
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
            warnings: Vec::new(),
        })
    }
}

fn deal(list: &WordList, options: &RoomOptions, most_by_default: usize) -> Result<Vec<Game>> {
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
    let rules = list.rules(&options.game)?;
    let start = |entry| options.game.start(entry, rules.clone());
    Ok(entries.into_iter().map(start).collect())
}
