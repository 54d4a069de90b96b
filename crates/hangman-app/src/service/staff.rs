//! Teachers by invitation, and what an administrator does.

use std::sync::Arc;

use jiff::SignedDuration;

use super::codes::plain_code;
use super::context::Context;
use super::error::{Error, Result, retrying};
use super::players::Players;
use super::recovery::SIGN_IN_LINK_LIFE;
use crate::refusal::{SchoolFault, Thing};
use crate::store::{
    self, Class, ClassId, ClassOverview, NewLink, Player, PlayerId, Purpose, Role, Subject, Teacher,
};
use crate::values::secret::{hash, new_token};

const INVITATION_LIFE: SignedDuration = SignedDuration::from_hours(14 * 24);
const SITE_SETTING: &str = "public_url";

pub enum Invitation {
    ToTheSchool(Role),
    ToAClass(Box<Class>),
}

/// A player who is known to be one.
pub struct Administrator(PlayerId);

pub struct Staff {
    context: Arc<Context>,
}

impl Staff {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Notes the server's public address, for the links that commands print.
    pub async fn note_site(&self, site: Option<&str>) -> Result<()> {
        if self.site().await?.as_deref() != site {
            self.context
                .store
                .set_setting(SITE_SETTING, site.unwrap_or_default().to_owned())
                .await?;
        }
        Ok(())
    }

    pub async fn site(&self) -> Result<Option<String>> {
        Ok(self
            .context
            .store
            .setting(SITE_SETTING)
            .await?
            .filter(|site| !site.is_empty()))
    }

    pub async fn has_administrator(&self) -> Result<bool> {
        let teachers = self.context.store.teachers().await?;
        Ok(teachers
            .iter()
            .any(|teacher| teacher.role == Role::Administrator))
    }

    /// Whether she may make a class. `None` is a visitor who is no player yet.
    pub async fn may_teach(&self, player: Option<&Player>) -> Result<bool> {
        self.context.may_teach(player).await
    }

    /// The code of a link that gives one player the role.
    pub async fn invite(&self, role: Role) -> Result<String> {
        let purpose = if role == Role::Administrator {
            Purpose::Administrator
        } else {
            Purpose::Teacher
        };
        self.context.new_invitation(purpose, Vec::new()).await
    }

    /// As `invite`, at each start of a server that has no administrator. The links of earlier starts end.
    pub async fn invite_first_administrator(&self) -> Result<String> {
        self.context
            .store
            .withdraw_links(Purpose::Administrator)
            .await?;
        self.invite(Role::Administrator).await
    }

    pub async fn invitation(&self, code: &str) -> Result<Invitation> {
        let Context { store, clock, .. } = &*self.context;
        let subject = async |purpose| store.link(hash(code), purpose, clock.now()).await;
        for (purpose, role) in [
            (Purpose::Teacher, Role::Teacher),
            (Purpose::Administrator, Role::Administrator),
        ] {
            if subject(purpose).await?.is_some() {
                return Ok(Invitation::ToTheSchool(role));
            }
        }
        let id = subject(Purpose::Colleague)
            .await?
            .and_then(|subject| ClassId::from_bytes(&subject));
        let class = store.class(id.ok_or(SchoolFault::NoInvitation)?).await?;
        Ok(Invitation::ToAClass(Box::new(
            class.ok_or(SchoolFault::NoInvitation)?,
        )))
    }

    /// Whether it would give her nothing new. Such a one is not used up, since she may only be trying it out.
    pub async fn has_already(&self, player: &Player, invitation: &Invitation) -> Result<bool> {
        let store = &self.context.store;
        Ok(match invitation {
            Invitation::ToTheSchool(_) => store.role(player.id).await? == Role::Administrator,
            Invitation::ToAClass(class) => store.teaches(player.id, class.id).await?,
        })
    }

    pub async fn accept(&self, code: &str, player: &Player) -> Result<()> {
        let (store, invitation) = (&self.context.store, self.invitation(code).await?);
        let accepted = match &invitation {
            _ if self.has_already(player, &invitation).await? => Ok(()),
            Invitation::ToTheSchool(role) => store.promote(player.id, *role, hash(code)).await,
            Invitation::ToAClass(class) => {
                store.add_colleague(class.id, player.id, hash(code)).await
            }
        };
        accepted.map_err(conflict_is(SchoolFault::NoInvitation))
    }

    /// To anyone else, her page is not found.
    pub async fn administrator(&self, player: &Player) -> Result<Administrator> {
        match self.context.store.role(player.id).await? {
            Role::Administrator => Ok(Administrator(player.id)),
            _ => Err(Thing::Page.into()),
        }
    }

    pub async fn overview(&self, _: &Administrator) -> Result<(Vec<Teacher>, Vec<ClassOverview>)> {
        let store = &self.context.store;
        Ok((store.teachers().await?, store.class_overviews().await?))
    }

    /// The secret of a link that signs a teacher in once.
    pub async fn link_back_in(&self, _: &Administrator, teacher: PlayerId) -> Result<String> {
        self.check_is_teacher(teacher).await?;
        Players::new(self.context.clone())
            .new_sign_in_link(teacher, SIGN_IN_LINK_LIFE)
            .await
    }

    pub async fn give_class(&self, _: &Administrator, code: &str, teacher: PlayerId) -> Result<()> {
        let store = &self.context.store;
        self.check_is_teacher(teacher).await?;
        retrying(|| async {
            let class = store
                .class_with_code(&plain_code(code))
                .await?
                .ok_or(Thing::Class)?;
            if class.owner != teacher {
                store.give_class(&class, teacher).await?;
            }
            Ok(())
        })
        .await
    }

    /// She keeps her account and her lists. Her own classes must have been given to others first.
    pub async fn remove(&self, administrator: &Administrator, teacher: PlayerId) -> Result<()> {
        let store = &self.context.store;
        if administrator.0 == teacher {
            return Err(SchoolFault::RemovesHerself.into());
        }
        store
            .demote(teacher)
            .await
            .map_err(conflict_is(SchoolFault::StillOwnsClasses))?;
        for class in store.classes_taught_by(teacher).await? {
            retrying(|| async { Ok(store.remove_colleague(&class, teacher).await?) }).await?;
        }
        Ok(())
    }

    async fn check_is_teacher(&self, player: PlayerId) -> Result<()> {
        match self.context.store.role(player).await? {
            Role::Player => Err(Thing::Player.into()),
            _ => Ok(()),
        }
    }
}

impl Context {
    pub(super) async fn may_teach(&self, player: Option<&Player>) -> Result<bool> {
        Ok(match player {
            _ if !self.policy.invites_teachers => true,
            Some(player) => self.store.role(player.id).await? >= Role::Teacher,
            None => false,
        })
    }

    pub(super) async fn check_may_teach(&self, player: &Player) -> Result<()> {
        if self.may_teach(Some(player)).await? {
            Ok(())
        } else {
            Err(SchoolFault::NotInvited.into())
        }
    }

    pub(super) async fn new_invitation(
        &self,
        purpose: Purpose,
        subject: Vec<u8>,
    ) -> Result<String> {
        let code = new_token();
        let link = NewLink {
            token: hash(&code),
            purpose,
            subject,
            expires_at: self.clock.now() + INVITATION_LIFE,
        };
        self.store.add_link(link).await?;
        Ok(code)
    }
}

fn conflict_is(fault: SchoolFault) -> impl Fn(store::Error) -> Error {
    move |error| match error {
        store::Error::Conflict => fault.into(),
        other => other.into(),
    }
}
