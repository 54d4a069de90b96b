//! What one request may use up.

pub mod abandon;
pub mod allowance;
