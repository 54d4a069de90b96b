//! The pupil at a browser, and the class whose device it is. Both are apart from its visitor, so a
//! teacher can try a card on her own computer.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::browser::Browser;
use crate::http::app::App;
use crate::refusal::RequestFault;
use crate::service::{Device, Error, Result, SignedIn};

pub use super::reader::{DEVICE_COOKIE, PUPIL_COOKIE};

pub struct PupilBrowser {
    pub browser: Browser,
    pub signed_in: Option<SignedIn>,
}

impl FromRequestParts<App> for PupilBrowser {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let browser = Browser::from_request_parts(parts, app).await?;
        let mut signed_in = match browser.cookie(PUPIL_COOKIE) {
            Some(token) => app.service.classes.signed_in(&token).await?,
            None => None,
        };
        if let Some(SignedIn { pupil, .. }) = &mut signed_in {
            app.service
                .players
                .note_offset(pupil.id, &mut pupil.offset, browser.offset())
                .await;
        }
        Ok(Self { browser, signed_in })
    }
}

/// The pages under this are not in a pupil's world, so her browser is led to her own.
pub async fn keep_pupils_home(
    browser: Browser,
    request: axum::extract::Request,
    next: axum::middleware::Next,
) -> axum::response::Response {
    if browser.reader.door == super::door::Door::Pupil {
        browser.redirect("/pupil")
    } else {
        next.run(request).await
    }
}

/// The device that this is, if it has been paired and not revoked.
pub async fn device(browser: &Browser) -> Result<Option<Device>> {
    match browser.cookie(DEVICE_COOKIE) {
        Some(token) => browser.app.service.classes.device(&token).await,
        None => Ok(None),
    }
}

/// A link from the device's history, or one that is opened there by mistake, must not let pupils in.
pub async fn check_is_not_shared(browser: &Browser) -> Result<()> {
    match device(browser).await? {
        Some(_) => Err(RequestFault::DeviceIsShared.into()),
        None => Ok(()),
    }
}

/// Signs out whoever is signed in here as a pupil.
pub async fn sign_out(browser: &mut Browser) -> Result<()> {
    if let Some(token) = browser.cookie(PUPIL_COOKIE) {
        browser.app.service.classes.sign_out(&token).await?;
        browser.remove_cookie(PUPIL_COOKIE, "/");
    }
    Ok(())
}

/// What a device files a learner's words and answers under.
pub fn label_of(learner: crate::service::PlayerId) -> String {
    use crate::values::secret::{hash, hex};
    hex(&hash(&format!("learner {learner}"))[..8])
}
