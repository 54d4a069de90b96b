pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Nothing was written. Reading again shows why, or allows another try.
    #[error("someone else changed it first")]
    Conflict,
    /// The database refused for another reason, and nothing was written.
    #[error("{0}")]
    Rejected(String),
    /// It is not known what became of the request, so a write must not be tried again.
    #[error("{0}")]
    Unavailable(String),
    /// Nothing was written, since the disk takes no more.
    #[error("{0}")]
    Full(String),
    /// Nothing was read or written, since the request has had its share.
    #[error(transparent)]
    Exceeded(#[from] crate::limits::allowance::Exceeded),
    /// The file or database is not one that this release may write to.
    #[error("{0}")]
    Foreign(String),
    /// The file cannot be read as a database.
    #[error("{0}")]
    Corrupt(String),
    #[error(
        "another process has it open; stop the server, and close every other window of Hangman"
    )]
    InUse,
    /// The database works, but this `table.column` of one row cannot be read.
    #[error("a stored row is damaged, in {0}")]
    Damaged(&'static str),
}

impl Error {
    pub(super) fn too_new(version: usize, known: usize) -> Self {
        Self::Foreign(format!(
            "it comes from a newer release of hangman (format {version}; this one reads up to {known})"
        ))
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}
