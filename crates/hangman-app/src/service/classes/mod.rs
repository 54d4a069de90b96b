//! Classes and their rolls, as the teacher keeps them.

mod assignments;
mod colleagues;
mod devices;
mod hand_ins;
mod markbook;
mod marking;
mod progress;
mod sessions;
mod sheets;
mod typos;
mod years;

use std::collections::HashSet;
use std::ops::Deref;
use std::sync::Arc;

use crate::values::week::Habits;
pub use assignments::{NewAssignment, times_of};
pub use devices::PAIRING_MINUTES;
pub use hand_ins::HandedIn;
use hangman_core::room::Help;
pub use markbook::{Cell, Column, Score as TestScore, Standing, weeks};
pub use marking::TestReport;
pub use progress::{HardWord, Progress, PupilRecord, WeakWord, Week};
pub use sheets::{Question, Sheet as TestSheet, TestHeading};
pub use typos::likely_typo;

use super::codes::{CARD_LENGTH, CODE_LENGTH, new_code, plain_code};
use super::context::Context;
use super::error::{Result, retrying};
use crate::refusal::{Refusal, SchoolFault, Thing};
use crate::store::{Class, ClassId, Player, PlayerId, Pupil};
use crate::values::name::Name;
use crate::values::title::Title;

pub(super) const MOST_CLASSES: usize = 50;
pub(super) const MOST_PUPILS: usize = 200;
pub const MOST_EXTRA_LIVES: u8 = 20;

/// A class, and the caller, who is known to be one of its teachers.
#[derive(Clone)]
pub struct OwnedClass(Class, PlayerId);

impl OwnedClass {
    pub fn caller(&self) -> PlayerId {
        self.1
    }

    /// Whether the caller is its owner, and not a colleague.
    pub fn is_owner(&self) -> bool {
        self.owner == self.caller()
    }

    fn check_is_owner(&self) -> Result<()> {
        if self.is_owner() {
            Ok(())
        } else {
            Err(SchoolFault::OwnerOnly.into())
        }
    }

    pub(super) fn check_is_not_archived(&self) -> Result<()> {
        self.archived_at
            .map_or(Ok(()), |_| Err(SchoolFault::Archived.into()))
    }
}

impl Deref for OwnedClass {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.0
    }
}

/// What to change of a pupil. The rest stays.
#[derive(Default)]
#[expect(clippy::option_option, reason = "it stays, goes or is set")]
pub struct PupilChange {
    pub name: Option<Name>,
    /// The old card ends, and so do all her tokens.
    pub has_new_card: bool,
    pub extra_lives: Option<u8>,
    pub first_letter: Option<bool>,
    pub free_hints: Option<bool>,
    pub group: Option<Option<Title>>,
    /// The tag of her family's language.
    pub locale: Option<Option<String>>,
}

pub struct NewPupil {
    pub name: Name,
    pub group: Option<Title>,
}

impl From<Name> for NewPupil {
    fn from(name: Name) -> Self {
        Self { name, group: None }
    }
}

pub struct Classes {
    context: Arc<Context>,
}

impl Classes {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    pub async fn create(
        &self,
        owner: &Player,
        name: &Title,
        roll: &[NewPupil],
    ) -> Result<OwnedClass> {
        let Context { store, clock, .. } = &*self.context;
        self.context.check_may_teach(owner).await?;
        // A code or card that is in use is a conflict, and the next try draws others.
        retrying(|| async {
            if store.classes_of(owner.id).await?.len() >= MOST_CLASSES {
                return Err(Refusal::TooManyClasses(MOST_CLASSES).into());
            }
            let class = Class {
                id: ClassId::generate(),
                owner: owner.id,
                code: new_code(CODE_LENGTH),
                name: name.as_str().to_owned(),
                created_at: clock.now(),
                cards_site: None,
                has_keyboard: false,
                habits: Habits::default(),
                archived_at: None,
            };
            store
                .add_class(&class, &new_pupils(class.id, &[], roll)?, MOST_CLASSES)
                .await?;
            Ok(OwnedClass(class, owner.id))
        })
        .await
    }

    /// A class that she does not teach is not found.
    pub async fn get(&self, teacher: &Player, code: &str) -> Result<OwnedClass> {
        let store = &self.context.store;
        match store.class_with_code(&plain_code(code)).await? {
            Some(class)
                if class.owner == teacher.id || store.teaches(teacher.id, class.id).await? =>
            {
                Ok(OwnedClass(class, teacher.id))
            }
            _ => Err(Thing::Class.into()),
        }
    }

    /// Oldest first.
    pub async fn all(&self, teacher: &Player) -> Result<Vec<OwnedClass>> {
        let classes = self.context.store.classes_taught_by(teacher.id).await?;
        Ok(classes
            .into_iter()
            .map(|class| OwnedClass(class, teacher.id))
            .collect())
    }

    pub async fn rename(&self, class: &mut OwnedClass, name: Title) -> Result<()> {
        self.context
            .store
            .rename_class(class.id, name.as_str())
            .await?;
        class.0.name = name.into();
        Ok(())
    }

    /// Whether its pupils write on our keys for every letter.
    pub async fn set_keyboard(&self, class: &mut OwnedClass, has_keyboard: bool) -> Result<()> {
        class.0.has_keyboard = has_keyboard;
        Ok(self
            .context
            .store
            .set_keyboard(class.id, has_keyboard)
            .await?)
    }

    /// Notes the server's address on a sheet of the class's cards.
    pub async fn note_cards(&self, class: &OwnedClass, site: &str) -> Result<()> {
        if class.cards_site.as_deref() != Some(site) {
            self.context.store.set_cards_site(class.id, site).await?;
        }
        Ok(())
    }

    /// For whoever runs the program: the name of each class that has cards, and the address on them.
    pub async fn cards_sites(&self) -> Result<Vec<(String, String)>> {
        Ok(self.context.store.cards_sites().await?)
    }

    /// Erases the class with its pupils, its rooms and all that they did.
    pub async fn delete(&self, class: &OwnedClass) -> Result<()> {
        class.check_is_owner()?;
        retrying(|| async { Ok(self.context.store.delete_class(class).await?) }).await
    }

    pub async fn pupils(&self, class: &OwnedClass) -> Result<Vec<Pupil>> {
        Ok(self.context.store.pupils(class.id).await?)
    }

    pub async fn pupil(&self, class: &OwnedClass, id: PlayerId) -> Result<Pupil> {
        Ok(self
            .context
            .store
            .pupil(class.id, id)
            .await?
            .ok_or(Thing::Pupil)?)
    }

    /// Adds all of them or none.
    pub async fn add_pupils(&self, class: &OwnedClass, new: &[NewPupil]) -> Result<Vec<Pupil>> {
        class.check_is_not_archived()?;
        retrying(|| async {
            let pupils = new_pupils(class.id, &self.pupils(class).await?, new)?;
            self.context
                .store
                .add_pupils(class.owner, &pupils, MOST_PUPILS)
                .await?;
            Ok(pupils)
        })
        .await
    }

    pub async fn change_pupil(
        &self,
        class: &OwnedClass,
        id: PlayerId,
        change: &PupilChange,
    ) -> Result<Pupil> {
        if change.extra_lives > Some(MOST_EXTRA_LIVES) {
            return Err(Refusal::TooManyExtraLives(MOST_EXTRA_LIVES).into());
        }
        retrying(|| async {
            let (before, others): (Vec<_>, Vec<_>) = self
                .pupils(class)
                .await?
                .into_iter()
                .partition(|pupil| pupil.id == id);
            let before = before.first().ok_or(Thing::Pupil)?;
            let mut pupil = change.applied_to(before.clone());
            if let Some(group) = &change.group {
                let assignments = self.assignments(class).await?;
                let groups = others
                    .iter()
                    .map(|other| &other.group)
                    .chain(assignments.iter().map(|own| &own.group));
                pupil.group = group.as_ref().map(|name| known_group(name, groups));
            }
            check_names(&others, [&pupil.name])?;
            self.context
                .store
                .save_pupil(before, &pupil, self.context.clock.now())
                .await?;
            Ok(pupil)
        })
        .await
    }

    /// Erases a pupil with all that she did.
    pub async fn remove_pupil(&self, class: &OwnedClass, id: PlayerId) -> Result<()> {
        let pupil = self.pupil(class, id).await?;
        retrying(|| async { Ok(self.context.store.delete_pupil(pupil.id).await?) }).await
    }
}

impl PupilChange {
    fn applied_to(&self, mut pupil: Pupil) -> Pupil {
        if self.has_new_card {
            pupil.card = new_code(CARD_LENGTH);
        }
        pupil.name = self.name.clone().unwrap_or(pupil.name);
        pupil.locale = self.locale.clone().unwrap_or(pupil.locale);
        let help = &mut pupil.help;
        help.extra_lives = self.extra_lives.unwrap_or(help.extra_lives);
        help.first_letter = self.first_letter.unwrap_or(help.first_letter);
        help.free_hints = self.free_hints.unwrap_or(help.free_hints);
        pupil
    }
}

fn new_pupils(class: ClassId, roll: &[Pupil], new: &[NewPupil]) -> Result<Vec<Pupil>> {
    if roll.len() + new.len() > MOST_PUPILS {
        return Err(Refusal::TooManyPupils(MOST_PUPILS).into());
    }
    check_names(roll, new.iter().map(|own| &own.name))?;
    let mut pupils: Vec<Pupil> = Vec::new();
    for NewPupil { name, group } in new {
        let groups = roll.iter().chain(&pupils).map(|other| &other.group);
        pupils.push(Pupil {
            id: PlayerId::generate(),
            class,
            name: name.clone(),
            card: new_code(CARD_LENGTH),
            help: Help::default(),
            group: group.as_ref().map(|name| known_group(name, groups)),
            locale: None,
            offset: None,
        });
    }
    Ok(pupils)
}

/// A group's name as the class already spells it, if it does.
fn known_group<'a>(name: &Title, groups: impl Iterator<Item = &'a Option<String>>) -> String {
    let lower = name.as_str().to_lowercase();
    groups
        .flatten()
        .find(|known| known.to_lowercase() == lower)
        .map_or(name.as_str(), String::as_str)
        .to_owned()
}

/// A child must know which name is hers, so no two in a class are the same.
fn check_names<'a>(roll: &[Pupil], names: impl IntoIterator<Item = &'a Name>) -> Result<()> {
    let mut taken: HashSet<String> = roll.iter().map(|pupil| pupil.name.key()).collect();
    match names.into_iter().find(|name| !taken.insert(name.key())) {
        Some(name) => Err(Refusal::SamePupilName(name.to_string()).into()),
        None => Ok(()),
    }
}
