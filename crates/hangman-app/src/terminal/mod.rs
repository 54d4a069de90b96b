//! The game in a terminal. The flows say what to show and ask; a [`View`] decides how.

mod dialog;
mod game;
mod guard;
mod input;
pub mod json;
mod keys;
mod menu;
mod page;
mod plain;
mod practice;
pub mod records;
mod run;
mod screen;
mod settings;
mod writing;

pub use dialog::Dialog;

pub use guard::leave_signals_to_server;
use hangman_core::words::Dealer;
pub use input::read_line;
pub use menu::Errand;
pub use page::{Block, table};
use page::{Flow, Page, Question, Reply, Stop, View};
pub use plain::write_blocks;
pub use settings::Settings;
use tokio::runtime::Runtime;

use crate::messages::Messages;
use crate::service::{self, PlayerId, Service};
use crate::values::name::Name;
use crate::values::picture::Theme;

/// The service for code that waits.
pub struct Local {
    pub service: Service,
    pub runtime: Runtime,
}

impl Local {
    pub fn call<T>(
        &self,
        request: impl AsyncFnOnce(&Service) -> service::Result<T>,
    ) -> service::Result<T> {
        self.runtime.block_on(request(&self.service))
    }
}

/// What the command line settles for one sitting.
pub struct Choices {
    pub messages: Messages,
    pub is_plain: bool,
    pub name: Option<Name>,
    pub theme: Option<Theme>,
    pub dealer: Dealer,
    /// Whether games outlast the program.
    pub is_kept: bool,
    /// A warning that the full screen would hide.
    pub notice: Option<String>,
}

pub struct Session {
    local: Local,
    view: Box<dyn View>,
    messages: Messages,
    is_plain: bool,
    settings: Settings,
    choices: Choices,
    /// What stays in the terminal after the full screen has gone.
    farewell: Option<String>,
}

impl Session {
    /// Runs a flow, and gives the terminal back as it was.
    pub fn run(
        local: Local,
        choices: Choices,
        flow: impl FnOnce(&mut Self) -> Flow,
    ) -> anyhow::Result<()> {
        let is_plain = dialog::is_plain(choices.is_plain);
        let messages = choices.messages;
        let view = dialog::view(messages, is_plain);
        let settings = Settings::load(&local)?;
        let mut session = Self {
            local,
            view,
            messages,
            is_plain,
            settings,
            choices,
            farewell: None,
        };
        let ended = flow(&mut session);
        drop(session.view);
        if let Err(Stop::Failed(error)) = ended {
            return Err(error);
        }
        Ok(write_blocks(&Vec::from_iter(
            session.farewell.map(Block::Verbatim),
        ))?)
    }

    fn ask(&mut self, mut page: Page, question: &Question) -> Flow<Reply> {
        page.notice = page
            .notice
            .or(self.choices.notice.take().filter(|_| !self.is_plain));
        self.view.ask(&page, question)
    }

    fn show(&mut self, page: Page) -> Flow {
        self.ask(page, &Question::Pause(None)).map(drop)
    }

    /// `None` is Esc.
    fn choose(&mut self, page: Page, options: Vec<String>, selected: usize) -> Flow<Option<usize>> {
        let reply = self.ask(page, &Question::Choose { options, selected })?;
        Ok(if let Reply::Choice(option) = reply {
            Some(option)
        } else {
            None
        })
    }

    /// Asks until the text can be read. `None` is Esc.
    fn ask_for<T>(
        &mut self,
        mut page: Page,
        question: &Question,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Flow<Option<T>> {
        loop {
            let Reply::Text(text) = self.ask(page.clone(), question)? else {
                return Ok(None);
            };
            match read(&text) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => page.notice = Some(self.messages.sentence(&reason)),
            }
        }
    }

    fn name(&self) -> Option<Name> {
        self.choices.name.clone().or_else(|| self.settings.name())
    }

    fn profile(&self) -> service::Result<PlayerId> {
        self.local.call(async |service| {
            service
                .players
                .profile(&self.name().unwrap_or_default())
                .await
        })
    }

    fn theme(&self) -> Theme {
        self.choices.theme.unwrap_or(self.settings.theme)
    }
}
