//! Practice: a learner meets a word, plays it and writes it, and gets it back when it is due.

mod agenda;
mod answers;
mod course;
mod plan;
mod schedule;
mod take_home;
mod today;

use std::sync::Arc;

pub use agenda::Agenda;
pub use answers::{Answer, MOST_ANSWERS, Receipt, Step as AnswerStep};
use course::{Course, Part, Place, Stage};
use hangman_core::room::Help;
use hangman_core::words::List;
use hangman_core::{Exercise, Game, Look, Rules};
pub use plan::{MOST_TEST_WORDS, Plan, SetWords, TestState};
pub use schedule::{Coming, Schedule, WORDS_BETWEEN_STEPS};
pub use take_home::Homework;

use super::caller::{Caller, Owner};
use super::context::Context;
use super::derived::{IndexedList, Record, Spelling, Vocabulary, in_direction};
use super::error::{Result, retrying};
use super::options::GameOptions;
use crate::refusal::{Refusal, Thing};
use crate::store::{Lesson, ListId, Origin, PlayerId, Pupil, SavedEntry, SavedList, StoredGame};
use crate::values::secret::random_id;
use crate::values::setup::{Setup, for_a_lesson};
use crate::values::voice::Voice;

/// One learner's practice of one course.
pub struct Work<'a> {
    pub course: Course,
    learner: Owner<'a>,
    id: PlayerId,
    setup: Setup,
}

impl Work<'_> {
    /// A terminal profile's work on a file.
    pub fn in_terminal(profile: PlayerId, words: List, setup: Setup) -> Result<Self> {
        let words = SavedEntry::by_spelling(words);
        in_direction(words.clone(), setup.direction)?;
        // A file has no version, so no other reading of one may share this one's.
        let list = Arc::new(IndexedList::new(ListId::NONE, random_id(), words));
        let part = Part {
            indexes: list.side(setup.direction).all.clone(),
            direction: setup.direction,
            new_a_day: SavedList::NEW_A_DAY,
            voice: Voice::Never,
            stage: Stage::Current,
            list: list.clone(),
        };
        let course = Course::new(Vocabulary::new(vec![list], false), vec![part]);
        Ok(Self {
            course,
            learner: Owner::Profile(profile),
            id: profile,
            setup,
        })
    }

    /// With keys for the part's whole list, and a pupil's help.
    pub fn rules(&self, part: usize, exercise: Exercise) -> Result<Rules> {
        let side = self.course.parts[part].side();
        let setup = Setup {
            write: exercise == Exercise::Writing,
            in_order: exercise == Exercise::Spelling,
            ..self.setup.clone()
        };
        let rules = GameOptions::from(setup).rules(&side.words.language)?;
        let help = match self.learner {
            Owner::Pupil(pupil) => pupil.help,
            _ => Help::default(),
        };
        Ok(help.added_to(&for_a_lesson(
            rules
                .with_forgiven(side.words.forgiven)
                .with_keys_for(&side.key_words),
        )))
    }

    /// What comes next on the way through a word. A game has no voice, so a word with nothing else to go on is shown first.
    fn step_for(&self, word: &Coming) -> (Exercise, Look) {
        let prompt = self.course.entry(word.place).entry.prompt();
        let look = if prompt.is_bare() {
            Look::First
        } else {
            Look::Never
        };
        match &word.memory {
            None if self.setup.write => (Exercise::Guessing, Look::First),
            Some(_) if self.setup.write && prompt.is_bare() && prompt.sound().is_some() => {
                (Exercise::Writing, Look::OnRequest)
            }
            Some(_) if self.setup.write => (Exercise::Writing, look),
            Some(memory) if memory.was_solved => (Exercise::Spelling, look),
            _ => (Exercise::Guessing, Look::Never),
        }
    }
}

pub struct Practice {
    context: Arc<Context>,
}

impl Practice {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// A list that the caller may practise: a player's own, or one that is set for a pupil's class.
    pub async fn list(&self, caller: &Caller, id: ListId) -> Result<SavedList> {
        let list = self.list_even_if_held(caller, id).await?;
        if let Owner::Pupil(pupil) = caller.learner()? {
            self.context.check_is_not_held(pupil, id).await?;
        }
        Ok(list)
    }

    async fn list_even_if_held(&self, caller: &Caller, id: ListId) -> Result<SavedList> {
        let store = &self.context.store;
        let learner = caller.learner()?;
        let list = store.saved_list(id).await?.ok_or(Thing::List)?;
        let is_hers = match learner {
            Owner::Pupil(pupil) => {
                !store.rooms_on_list(pupil.class, id).await?.is_empty()
                    || self
                        .context
                        .plan_of(pupil)
                        .await?
                        .opened_for(pupil)
                        .any(|own| own.list == id)
            }
            _ => learner.id() == Some(list.owner),
        };
        Ok(Some(list).filter(|_| is_hers).ok_or(Thing::List)?)
    }

    /// The caller's work on a list that `list` has given.
    pub async fn on_list<'a>(
        &self,
        caller: &'a Caller,
        saved: &SavedList,
        mut setup: Setup,
    ) -> Result<Work<'a>> {
        let learner = caller.learner()?;
        let course = if let Owner::Pupil(pupil) = learner {
            let plan = self.context.plan_of(pupil).await?;
            let rooms = self
                .context
                .store
                .rooms_on_list(pupil.class, saved.id)
                .await?;
            let mut parts = Vec::new();
            if let Some(newest) = rooms.iter().max_by_key(|room| room.created_at) {
                // Accents count if they did when the list was last played in class.
                let word = self.context.store.room_word(newest.id, 1).await?;
                setup.strict_accents = word.is_some_and(|word| word.rules().strict_accents());
                parts.extend(plan.whole_part(saved.id, setup.direction));
            } else {
                for assignment in plan.opened_for(pupil).filter(|own| own.list == saved.id) {
                    parts.extend(plan.whole_part(saved.id, setup.direction).map(|part| Part {
                        indexes: part.side().part(assignment.category.as_deref()),
                        ..part
                    }));
                }
            }
            plan.course(pupil, parts)
        } else {
            let list = self.context.indexed(saved).await?;
            let part = Part::of_own(saved, list.clone(), setup.direction);
            Course::new(Vocabulary::new(vec![list], false), vec![part])
        };
        let id = learner.id().ok_or(Refusal::Unauthorized)?;
        Ok(Work {
            course,
            learner,
            id,
            setup,
        })
    }

    pub async fn schedule(&self, work: &Work<'_>) -> Result<Schedule> {
        self.schedule_ahead(work, 0).await
    }

    /// With the words of that many more days.
    pub async fn schedule_ahead(&self, work: &Work<'_>, days: u8) -> Result<Schedule> {
        let clock = &self.context.clock;
        let today = clock
            .zone_of(work.learner.offset())
            .to_datetime(clock.now())
            .date();
        Ok(Schedule::of(
            &work.course,
            &*self.record(work).await?,
            today,
            days,
        ))
    }

    pub async fn record(&self, work: &Work<'_>) -> Result<Arc<Record>> {
        let revision = self.context.store.revision(work.id).await?;
        self.context
            .record(
                (work.id, work.learner.offset()),
                revision,
                &work.course.vocabulary,
                &work.course.open_tests,
            )
            .await
    }

    /// The open game, or else a new one on the next word; and how many words today has left.
    pub async fn next(&self, work: &Work<'_>) -> Result<(StoredGame, usize)> {
        retrying(|| async {
            let (open, schedule) = (self.open_game(work).await?, self.schedule(work).await?);
            let left = schedule.left_today().max(1);
            if let Some(open) = open {
                return Ok((open, left));
            }
            let next = schedule.next.ok_or(Refusal::NothingDue)?;
            let (exercise, look) = work.step_for(&next);
            Ok((self.deal(work, next.place, exercise, look).await?, left))
        })
        .await
    }

    /// "I know this": the word that she has just met is written in place of being played.
    pub async fn skip_to_writing(&self, work: &Work<'_>, met: &StoredGame) -> Result<StoredGame> {
        retrying(|| async {
            let open = self.open_game(work).await?.ok_or(Thing::Game)?;
            let place = open
                .practice()
                .and_then(|lesson| work.course.place_of(lesson));
            let Some(place) = place.filter(|_| open.key == met.key && open.is_met()) else {
                return Ok(open);
            };
            self.context.store.delete_game(&open, None).await?;
            self.deal(work, place, Exercise::Writing, Look::First).await
        })
        .await
    }

    /// Takes back a wrong answer that was a slip of the finger. A pupil cannot.
    pub async fn undo(&self, work: &Work<'_>, game: &StoredGame) -> Result<()> {
        match (game.practice(), work.learner) {
            (_, Owner::Pupil(_)) => Err(Refusal::NotForPupils.into()),
            (Some(lesson), _) if game.is_miswritten() => Ok(self
                .context
                .store
                .undo_attempt(work.id, lesson, game.played_at)
                .await?),
            _ => Err(Thing::Game.into()),
        }
    }

    async fn open_game(&self, work: &Work<'_>) -> Result<Option<StoredGame>> {
        let store = &self.context.store;
        for open in store.open_practice(work.id).await? {
            let Some(lesson) = open.practice().filter(|lesson| {
                work.course
                    .parts
                    .iter()
                    .any(|part| part.list.id == lesson.list)
            }) else {
                continue;
            };
            let place = work
                .course
                .place_of(lesson)
                .filter(|&place| !work.course.is_held(place));
            if place
                .is_some_and(|place| work.course.entry(place).entry.word() == open.game.solution())
            {
                return Ok(Some(open));
            }
            // Its word has been mended, removed or put in a test, which is no fault of the learner's.
            store.delete_game(&open, None).await?;
        }
        Ok(None)
    }

    async fn deal(
        &self,
        work: &Work<'_>,
        place: Place,
        exercise: Exercise,
        look: Look,
    ) -> Result<StoredGame> {
        let game = Game::new(
            work.course.entry(place).entry.clone(),
            work.rules(place.part, exercise)?.with_look(look),
        );
        let stored = work.learner.new_game(
            Origin::Practice(work.course.lesson(place)),
            game,
            self.context.clock.now(),
        );
        self.context.store.add_game(&stored).await?;
        Ok(stored)
    }
}

impl Context {
    /// A game of practice that was begun before a hold or a test must wait too.
    pub(super) async fn check_may_see(
        &self,
        pupil: &Pupil,
        lesson: Lesson,
        game: &Game,
    ) -> Result<()> {
        self.check_is_not_held(pupil, lesson.list).await?;
        let word = Spelling::of(
            game.solution().as_str(),
            game.rules().language(),
            lesson.entry.direction(),
        );
        self.check_is_in_no_test(pupil, |_, held| held.contains(&word))
            .await
    }

    async fn check_is_not_held(&self, pupil: &Pupil, list: ListId) -> Result<()> {
        let now = self.clock.moment();
        if self
            .store
            .rooms_on_list(pupil.class, list)
            .await?
            .iter()
            .any(|room| room.holds_back_practice(now))
        {
            return Err(Refusal::PracticeIsHeld.into());
        }
        Ok(())
    }
}

impl StoredGame {
    /// Whether it is a new word of practice, which she has yet to play.
    pub fn is_met(&self) -> bool {
        let rules = self.game.rules();
        rules.exercise() == Exercise::Guessing
            && rules.look() == Look::First
            && self.game.turns().is_empty()
    }

    pub fn is_miswritten(&self) -> bool {
        self.game.rules().is_writing() && self.game.status() == hangman_core::Status::Lost
    }
}
