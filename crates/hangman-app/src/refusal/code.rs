/// A stable name for each kind of refusal. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidGuess,
    AlreadyGuessed,
    GameOver,
    GameNotOver,
    NoHint,
    InvalidRequest,
    NotFound,
    MethodNotAllowed,
    NameTaken,
    Unauthorized,
    Forbidden,
    NotYourTurn,
    NotStarted,
    StaleRound,
    NoMoreWords,
    RoomClosed,
    RoomFull,
    WrongMode,
    TooLarge,
    Timeout,
    RateLimited,
    Unavailable,
    Internal,
}
