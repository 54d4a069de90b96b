//! Reads the parts of a request. Unlike axum's own extractors, these refuse with the service's errors.

mod answers;
mod caller;
mod fields;
mod input;
mod with_setup;

pub use answers::{ANSWERS_BODY, DeviceAnswers, Receipt};
pub use caller::{CodePath, ListPath, bearer_token, cookie, cookies};
pub use fields::{
    game_key, nullable, parse_field, parse_id, parse_language, parse_locale, parse_names, read_clue,
};
pub use input::{
    Input, LIST_BODY, NoFields, Path, Query, ROLL_BODY, SMALL_BODY, invalid_form, read_body,
    read_form,
};
pub use with_setup::WithSetup;
