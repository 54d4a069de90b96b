//! What one request may use up.

pub mod allowance;
