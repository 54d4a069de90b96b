//! How a learner stands with a list.

use jiff::civil::Date;
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::Schedule;

#[derive(Serialize, ToSchema)]
pub struct Practice {
    /// The words never tried. A day's practice takes 20 of them, unless the list's owner has set her own number.
    new: usize,
    /// The words tried before that are due now.
    due: usize,
    /// The words spelt with no miss or hint, and neither lost nor misspelt since.
    learned: usize,
    /// The first later day with anything to practise, by the calendar of the device that she last used the pages on.
    #[schema(value_type = Option<String>, format = Date, required)]
    come_back: Option<Date>,
}

impl From<&Schedule> for Practice {
    fn from(schedule: &Schedule) -> Self {
        Self {
            new: schedule.new,
            due: schedule.due,
            learned: schedule.learned,
            come_back: schedule.come_back,
        }
    }
}
