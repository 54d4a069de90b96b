use serde::Serialize;
use utoipa::ToSchema;

use crate::import;
use crate::messages::{Messages, OptionStyle};

#[derive(Serialize, ToSchema)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub message: String,
}

impl Warning {
    pub fn all(warnings: &[import::Warning], style: OptionStyle) -> Vec<Self> {
        let worded = |warning: &import::Warning| Self {
            line: warning.line,
            message: Messages::english().warning(warning, style),
        };
        warnings.iter().map(worded).collect()
    }
}
