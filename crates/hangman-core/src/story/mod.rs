//! The tale told around a [`Run`]. It is written for ages 15 and up.
//!
//! The story is a graph of scenes in a text file. A [`Tale`] is one player's place in it.
//!
//! ```
//! use hangman_core::run::Run;
//! use hangman_core::story::{Cue, Tale};
//! use hangman_core::words::{Dealer, Entry};
//! use hangman_core::{Rules, Solution};
//!
//! let otter = Entry::from(Solution::new("otter")?);
//! let mut run = Run::deal(&[&otter], Rules::default(), &mut Dealer::new()).unwrap();
//! let mut tale = Tale::default();
//! assert_eq!(tale.passage("Ada").cue, Cue::Continue);
//! assert!(tale.choose(0, &mut run));
//! assert!(matches!(tale.passage("Ada").cue, Cue::Choose(ways) if ways.len() == 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod script;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use script::{Exit, SCRIPT, Scene};

use crate::run::Run;
use crate::{RestoreError, Status};

/// A scene's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Art {
    /// Its name, for front ends that draw their own.
    pub name: &'static str,
    /// What it shows, in words.
    pub description: &'static str,
    /// The picture as text, at most 26 columns by 14 rows.
    pub rows: Vec<&'static str>,
}

/// What a scene asks of the player. Options are numbered from 0 for [`Tale::choose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Nothing but to read on, which is option 0.
    Continue,
    /// One of these options.
    Choose(Vec<&'static str>),
    /// A question: 0 is yes and 1 is no.
    Ask(&'static str),
    /// To play the run's current round.
    Round,
    /// Nothing more: this is the ending of that title.
    End(&'static str),
}

/// A scene as one player reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The picture.
    pub art: &'static Art,
    /// The text, with the name filled in.
    pub paragraphs: Vec<String>,
    /// What comes next.
    pub cue: Cue,
}

/// A player's place in the story, and what they have found on the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tale {
    scene: &'static str,
    flags: BTreeSet<String>,
}

impl Default for Tale {
    /// The beginning.
    fn default() -> Self {
        Self {
            scene: SCRIPT.start,
            flags: BTreeSet::new(),
        }
    }
}

impl Tale {
    /// The story's title.
    #[must_use]
    pub fn title() -> &'static str {
        SCRIPT.title
    }

    /// What the stranger says in place of a clue. It stays the same throughout a round.
    #[must_use]
    pub fn taunt(run: &Run, name: &str) -> String {
        fn pick<T>(items: &[T], by: impl Hash) -> &T {
            &items[usize::from(FxBuildHasher.hash_one(by).to_le_bytes()[0]) % items.len()]
        }
        pick(
            &SCRIPT.taunts,
            (name, run.round(), run.game().board_after(0).category()),
        )
        .replace("{name}", name)
    }

    /// The current scene.
    #[must_use]
    pub fn passage(&self, name: &str) -> Passage {
        let scene = self.scene();
        let shown = scene.paragraphs.iter().filter(|paragraph| {
            paragraph
                .condition
                .is_none_or(|(flag, is_needed)| self.flags.contains(flag) == is_needed)
        });
        Passage {
            art: &SCRIPT.art[scene.art],
            paragraphs: shown
                .map(|paragraph| paragraph.text.replace("{name}", name))
                .collect(),
            cue: match scene.exit {
                Exit::Next => Cue::Continue,
                Exit::Choice => Cue::Choose(scene.labels.clone()),
                Exit::Ask => Cue::Ask(scene.labels[0]),
                Exit::Round => Cue::Round,
                Exit::End => Cue::End(scene.labels[0]),
            },
        }
    }

    /// Takes an option of the current scene, and tells the run if that was to play on or leave.
    /// Returns whether the scene has such an option.
    pub fn choose(&mut self, option: usize, run: &mut Run) -> bool {
        if self.scene().exit == Exit::Round || !self.leave_by(option) {
            return false;
        }
        match self.scene().exit {
            Exit::Round => run.decide(true),
            Exit::End => run.decide(false),
            _ => {}
        }
        true
    }

    /// Moves on if the scene's round has ended. Call it after each move.
    pub fn follow(&mut self, run: &Run) {
        let status = run.game().status();
        if self.scene().exit == Exit::Round && status.is_over() {
            self.leave_by(usize::from(status == Status::Lost));
        }
    }

    /// The place as one line that this and every later release can [restore](Tale::restore).
    #[must_use]
    pub fn save(&self) -> String {
        let words: Vec<&str> = std::iter::once(self.scene)
            .chain(self.flags.iter().map(String::as_str))
            .collect();
        words.join(" ")
    }

    /// Brings back a [saved](Tale::save) place.
    ///
    /// # Errors
    /// If the story has no such scene.
    pub fn restore(saved: &str) -> Result<Self, RestoreError> {
        let mut words = saved.split(' ');
        let (scene, _) = words
            .next()
            .and_then(|id| SCRIPT.scenes.get_key_value(id))
            .ok_or(RestoreError)?;
        Ok(Self {
            scene,
            flags: words.map(str::to_owned).collect(),
        })
    }

    fn scene(&self) -> &'static Scene {
        &SCRIPT.scenes[self.scene]
    }

    fn leave_by(&mut self, option: usize) -> bool {
        let scene = self.scene();
        let Some(target) = scene.targets.get(option) else {
            return false;
        };
        self.flags.extend(scene.sets.map(str::to_owned));
        self.scene = target;
        true
    }
}
