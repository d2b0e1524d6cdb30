//! The open connections, each of which carries lines both ways on one stream.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::sync::mpsc::{self, Sender, UnboundedReceiver, UnboundedSender};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::online::conversation::MOST_LINE_BYTES;
use crate::online::{ConnectionId, NetworkEvent, Order};
use crate::worker::Waker;

/// How long either copy waits for the other's first line.
pub const GREETING_TIME: Duration = Duration::from_secs(7);
/// How long the last lines have to arrive, after the order to close.
const PARTING_TIME: Duration = Duration::from_secs(1);

pub struct Switchboard {
    reporter: Sender<NetworkEvent>,
    wake: Waker,
    next_id: AtomicU64,
    /// Dropping a connection's outbox closes it.
    outboxes: Mutex<HashMap<ConnectionId, UnboundedSender<Vec<u8>>>>,
    /// Each connection holds a receiver of this until it has closed.
    presence: watch::Sender<()>,
}

/// One connection and its stream.
pub struct Wire {
    connection: Connection,
    outgoing: SendStream,
    incoming: BufReader<RecvStream>,
}

impl Wire {
    pub fn new(connection: Connection, (outgoing, incoming): (SendStream, RecvStream)) -> Self {
        Self { connection, outgoing, incoming: BufReader::new(incoming) }
    }

    pub async fn read_line(&mut self) -> Option<Vec<u8>> {
        read_line(&mut self.incoming).await
    }
}

impl Switchboard {
    pub fn new(reporter: Sender<NetworkEvent>, wake: Waker) -> Self {
        let (presence, _) = watch::channel(());
        Self { reporter, wake, next_id: AtomicU64::new(0), outboxes: Mutex::default(), presence }
    }

    pub async fn report(&self, event: NetworkEvent) {
        if self.reporter.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    pub fn carry_out(&self, order: Order) {
        match order {
            Order::Send(id, line) => _ = self.outboxes().get(&id).map(|outbox| outbox.send(line)),
            Order::Close(id) => _ = self.outboxes().remove(&id),
        }
    }

    pub async fn close_all(&self) {
        self.outboxes().clear();
        self.presence.closed().await;
    }

    /// Reports the `opening` of a connection, and carries its lines until either side closes it.
    pub async fn converse(
        self: Arc<Self>,
        wire: Wire,
        opening: impl FnOnce(ConnectionId) -> NetworkEvent,
    ) {
        let _present = self.presence.subscribe();
        let Wire { connection, outgoing, mut incoming } = wire;
        let id = ConnectionId(self.next_id.fetch_add(1, Ordering::Relaxed));
        let (outbox, mut lines) = mpsc::unbounded_channel();
        self.outboxes().insert(id, outbox);
        self.report(opening(id)).await;

        let mut has_ended = false;
        // Whoever is not answered is not listened to either.
        if let Some(first) = lines.recv().await {
            tokio::select! {
                () = write_lines(outgoing, first, lines) => {}
                is_end = self.read_lines(id, &mut incoming) => has_ended = is_end,
            }
        }
        let is_silent = matches!(
            connection.close_reason(),
            Some(ConnectionError::TimedOut | ConnectionError::Reset)
        );
        connection.close(0u32.into(), b"");
        self.outboxes().remove(&id);
        let is_deliberate = has_ended && !is_silent;
        self.report(NetworkEvent::Closed { connection: id, is_deliberate }).await;
    }

    /// Says whether the stream ended, and did not merely stay silent at its start.
    async fn read_lines(&self, id: ConnectionId, incoming: &mut BufReader<RecvStream>) -> bool {
        let Ok(mut next) = timeout(GREETING_TIME, read_line(incoming)).await else { return false };
        while let Some(line) = next {
            self.report(NetworkEvent::Line(id, line)).await;
            next = read_line(incoming).await;
        }
        true
    }

    fn outboxes(&self) -> MutexGuard<'_, HashMap<ConnectionId, UnboundedSender<Vec<u8>>>> {
        self.outboxes.lock().expect("nothing panics while it holds the outboxes")
    }
}

/// `None` at the end of the stream. Half a line there is dropped, as a broken link leaves one.
async fn read_line(incoming: &mut BufReader<RecvStream>) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    incoming.take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).await.ok()?;
    (line.ends_with(b"\n") || line.len() > MOST_LINE_BYTES).then_some(line)
}

async fn write_lines(
    mut outgoing: SendStream,
    first: Vec<u8>,
    mut lines: UnboundedReceiver<Vec<u8>>,
) {
    let mut next = Some(first);
    while let Some(line) = next {
        // A copy that reads nothing must not keep its connection for ever.
        if !matches!(timeout(GREETING_TIME, outgoing.write_all(&line)).await, Ok(Ok(()))) {
            break;
        }
        next = lines.recv().await;
    }
    // The other copy closes the connection once it has read to the end, which ends this early.
    let _ = outgoing.finish();
    sleep(PARTING_TIME).await;
}
