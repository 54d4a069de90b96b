//! Answers that can also be had as a file for a spreadsheet.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct InFormat {
    /// JSON unless set.
    #[serde(default)]
    #[param(inline, value_type = Format, required = false)]
    pub format: Format,
}
