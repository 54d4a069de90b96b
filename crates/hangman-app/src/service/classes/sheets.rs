//! A test as a pupil sits it: a sheet of answers, which she changes freely until it closes.

use hangman_core::marking::Mark;
use hangman_core::words::Entry;
use hangman_core::{Board, Exercise, Game, Language, Rules, Solution};
use rustc_hash::FxHashSet;

use super::Classes;
use crate::refusal::{Refusal, SchoolFault, Thing};
use crate::service::derived::{Spelling, is_mend};
use crate::service::error::Result;
use crate::service::practice::{Plan, SetWords, TestState};
use crate::store::{
    Assignment, AssignmentId, EntryId, Lesson, Pupil, SavedEntry, SignedIn, TestAnswer,
};
use crate::values::setup::Direction;
use crate::values::text::printable;

pub struct TestHeading {
    pub id: AssignmentId,
    pub title: String,
    pub is_open: bool,
}

pub struct Sheet {
    pub heading: TestHeading,
    pub language: Language,
    /// Keys for the letters of the whole list.
    pub keys: Vec<String>,
    pub questions: Vec<Question>,
    /// Once it has closed.
    pub right: Option<usize>,
}

pub struct Question {
    pub id: EntryId,
    pub clue: Option<String>,
    pub sentence: Option<String>,
    pub picture: Option<String>,
    pub sound: Option<String>,
    pub written: Option<String>,
    /// She has answered, but whoever tapped her name since is not shown what she wrote.
    pub is_answered: bool,
    /// If her teacher lets the device say it.
    pub to_say: Option<Entry>,
    /// Once the test has closed, unless the word is in another that is open.
    pub mark: Option<Mark>,
}

impl Classes {
    /// Hers that have opened, newest first.
    pub async fn tests_of(&self, pupil: &Pupil) -> Result<Vec<TestHeading>> {
        let plan = self.context.plan_of(pupil).await?;
        let cover = Cover::for_pupil(&plan, pupil);
        let opened = plan
            .opened_for(pupil)
            .rev()
            .filter(|own| plan.test_state(own) != TestState::NotYet);
        Ok(opened
            .map(|test| cover.heading(&plan, test, pupil))
            .collect())
    }

    pub async fn sheet(&self, signed_in: &SignedIn, id: AssignmentId) -> Result<Sheet> {
        let SignedIn { pupil, tapped_at } = signed_in;
        let plan = self.context.plan_of(pupil).await?;
        let (test, words) = opened_test(&plan, pupil, id)?;
        let answers = self.context.store.test_answers(id, Some(pupil.id)).await?;
        let (cover, held) = (Cover::for_pupil(&plan, pupil), plan.held_from(pupil));
        let heading = cover.heading(&plan, test, pupil);
        let is_before_tap = |answer: &TestAnswer| Some(answer.made_at) < *tapped_at;
        if !heading.is_open && signed_in.is_tapped() && answers.first().is_none_or(is_before_tap) {
            return Err(Refusal::TappedName.into());
        }
        let language = words.side.words.language.clone();
        let rules = pupil.help.added_to(
            &Rules::default()
                .with_language(language.clone())
                .with_exercise(Exercise::Writing)
                .with_keys_for(&words.side.key_words),
        );
        let board_of = |saved: &SavedEntry| Game::new(saved.entry.clone(), rules.clone()).board();
        let (mut questions, mut right) = (Vec::new(), 0);
        for saved in words.questions() {
            let answer = answer_to(&answers, pupil, saved);
            let mark = words.mark(answer.map_or("", |answer| &answer.written), &saved.entry);
            right += usize::from(mark.is_right);
            let is_held = held.contains(&Spelling::of(
                saved.entry.word().as_str(),
                &language,
                test.direction,
            ));
            let is_shown = |answer: &&TestAnswer| {
                if heading.is_open {
                    !is_before_tap(answer)
                } else {
                    !is_held
                }
            };
            questions.push(Question {
                written: answer.filter(is_shown).map(|answer| answer.written.clone()),
                is_answered: answer.is_some(),
                to_say: (heading.is_open && test.has_voice && saved.entry.prompt().is_bare())
                    .then(|| saved.entry.clone()),
                mark: (!heading.is_open && !is_held).then_some(mark),
                ..cover.question(saved, &board_of(saved))
            });
        }
        Ok(Sheet {
            right: (!heading.is_open)
                .then(|| plan.exception(test, pupil).paper_mark.unwrap_or(right)),
            keys: words
                .questions()
                .next()
                .map(|saved| board_of(saved).keys())
                .unwrap_or_default(),
            heading,
            language,
            questions,
        })
    }

    /// It takes the place of her earlier answer. An empty one takes that back.
    pub async fn answer(
        &self,
        pupil: &Pupil,
        id: AssignmentId,
        answers: &[(EntryId, &str)],
    ) -> Result<()> {
        let plan = self.context.plan_of(pupil).await?;
        let (test, words) = opened_test(&plan, pupil, id)?;
        if plan.test_state_for(test, pupil) != TestState::Open {
            return Err(SchoolFault::TestClosed.into());
        }
        for &(question, written) in answers {
            let entry = question.in_direction(test.direction);
            let saved = words
                .questions()
                .find(|saved| saved.id == entry)
                .ok_or(Thing::Entry)?;
            let answer = TestAnswer {
                pupil: pupil.id,
                entry,
                word: saved.entry.word().to_string(),
                written: printable(written.trim())
                    .chars()
                    .take(Solution::MAX_CHARS)
                    .collect(),
                made_at: plan.now,
            };
            self.context
                .store
                .save_test_answer(
                    id,
                    Lesson {
                        list: test.list,
                        entry,
                    },
                    &answer,
                )
                .await?;
        }
        Ok(())
    }
}

fn opened_test<'a>(
    plan: &'a Plan,
    pupil: &Pupil,
    id: AssignmentId,
) -> Result<(&'a Assignment, SetWords<'a>)> {
    let test = plan
        .get(id)
        .filter(|test| plan.is_for(test, pupil) && plan.test_state(test) != TestState::NotYet);
    Ok(test
        .and_then(|test| Some((test, plan.words(test)?)))
        .ok_or(Thing::Test)?)
}

/// An answer to a word that has since been typed over is none.
pub(super) fn answer_to<'a>(
    answers: &'a [TestAnswer],
    pupil: &Pupil,
    question: &SavedEntry,
) -> Option<&'a TestAnswer> {
    let answer = answers
        .iter()
        .find(|own| own.pupil == pupil.id && own.entry == question.id);
    answer.filter(|answer| is_mend(&answer.word, question.entry.word().as_str()))
}

/// Hides the words of a pupil's open tests in a text: one question's sentence may hold the answer to another.
struct Cover(FxHashSet<String>);

impl Cover {
    fn for_pupil(plan: &Plan, pupil: &Pupil) -> Self {
        let sets: Vec<SetWords> = plan
            .open_tests(pupil)
            .filter_map(|test| plan.words(test))
            .collect();
        Self(
            sets.iter()
                .flat_map(SetWords::questions)
                .map(|saved| saved.entry.word().as_str().to_lowercase())
                .collect(),
        )
    }

    fn over(&self, text: &str) -> String {
        let is_in_word = |sign: char| sign.is_alphanumeric() || matches!(sign, '\'' | '’');
        let hide = |piece: &str| {
            let word = piece.trim_end_matches(|sign| !is_in_word(sign));
            if self.0.contains(&word.to_lowercase()) {
                format!("…{}", &piece[word.len()..])
            } else {
                piece.to_owned()
            }
        };
        text.split_inclusive(|sign| !is_in_word(sign))
            .map(hide)
            .collect()
    }

    fn heading(&self, plan: &Plan, test: &Assignment, pupil: &Pupil) -> TestHeading {
        TestHeading {
            id: test.id,
            title: self.over(&test.title),
            is_open: plan.test_state_for(test, pupil) == TestState::Open,
        }
    }

    fn question(&self, saved: &SavedEntry, board: &Board) -> Question {
        Question {
            id: saved.id.in_direction(Direction::Forward),
            clue: board.clue().map(|clue| self.over(clue)),
            sentence: board
                .prompt()
                .sentence()
                .map(|sentence| self.over(sentence)),
            picture: board.picture().map(|picture| picture.as_str().to_owned()),
            sound: board.prompt().sound().map(String::from),
            written: None,
            is_answered: false,
            to_say: None,
            mark: None,
        }
    }
}
