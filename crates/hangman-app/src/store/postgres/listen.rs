//! Hears of the changes that any node makes to a room.

use std::sync::Arc;
use std::time::Duration;

use tokio_postgres::AsyncMessage;

use super::connect::Target;
use super::timeout::with_timeout;
use crate::store::{Error, Result, RoomId, Signals};

pub const CHANNEL: &str = "hangman_rooms";
const RECONNECT_AFTER: Duration = Duration::from_millis(500);
/// A connection that only listens would never notice that it is dead.
const CHECK_EVERY: Duration = Duration::from_secs(15);

pub async fn forward_changes(target: Target, signals: Arc<Signals>) {
    loop {
        let Err(error) = listen(&target, &signals).await;
        tracing::debug!(%error, "not listening for room changes");
        tokio::time::sleep(RECONNECT_AFTER).await;
    }
}

async fn listen(target: &Target, signals: &Signals) -> Result<std::convert::Infallible> {
    let (client, mut connection) =
        with_timeout(async { Ok(target.config.connect(target.tls.clone()).await?) }).await?;
    let hear = async {
        while let Some(message) =
            std::future::poll_fn(|context| connection.poll_message(context)).await
        {
            if let AsyncMessage::Notification(notice) = message?
                && let Ok(room) = notice.payload().parse()
            {
                signals.wake(RoomId(room));
            }
        }
        Err(Error::Unavailable("the connection has closed".into()))
    };
    let ask = async {
        with_timeout(async { Ok(client.batch_execute(&format!("LISTEN {CHANNEL}")).await?) })
            .await?;
        // Anything may have changed while nobody listened.
        signals.wake_all();
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            with_timeout(async { Ok(client.batch_execute("SELECT 1").await?) }).await?;
        }
    };
    tokio::select! {
        ended = hear => ended,
        ended = ask => ended,
    }
}
