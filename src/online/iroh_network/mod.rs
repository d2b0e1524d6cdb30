//! The real network: iroh's QUIC, on one thread that exists only while a match is online.

mod calls;
mod endpoint;
mod switchboard;

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use tokio::sync::mpsc::{self, Receiver, UnboundedReceiver, UnboundedSender};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{Network, NetworkEvent, Order, Plan, Role, Socket, WaitForSaves};
use crate::model::Trouble;
use crate::worker::Waker;
use endpoint::RelayWatch;
use switchboard::Switchboard;

/// Reading stops while this many events wait, so a flood of lines takes no memory.
const MOST_WAITING_EVENTS: usize = 64;
/// How long quitting waits for the other copy to hear of it.
const CLOSING_TIME: Duration = Duration::from_millis(400);

pub struct IrohNetwork {
    wake: Waker,
    /// The thread of the last socket, which may still be closing.
    thread: Option<JoinHandle<()>>,
}

struct IrohSocket {
    events: Receiver<NetworkEvent>,
    orders: UnboundedSender<Vec<Order>>,
}

impl IrohNetwork {
    /// It opens nothing yet. `wake` tells of each event.
    pub fn new(wake: Waker) -> Self {
        Self { wake, thread: None }
    }
}

impl Network for IrohNetwork {
    fn open(&mut self, plan: Plan, wait_for_saves: WaitForSaves) -> Box<dyn Socket> {
        let (reporter, events) = mpsc::channel(MOST_WAITING_EVENTS);
        let (orders, to_do) = mpsc::unbounded_channel();
        let switchboard = Arc::new(Switchboard::new(reporter.clone(), self.wake.clone()));
        let earlier = self.thread.take();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let started = runtime.and_then(|runtime| {
            thread::Builder::new().name("network".to_owned()).spawn(move || {
                // The earlier socket may have the port that this one needs.
                let _ = earlier.map(JoinHandle::join);
                runtime.block_on(run(plan, switchboard, to_do, wait_for_saves));
                runtime.shutdown_background();
            })
        });
        match started {
            Ok(thread) => self.thread = Some(thread),
            Err(error) => {
                let _ = reporter
                    .try_send(NetworkEvent::Failed(Trouble::CannotListen(error.to_string())));
                (self.wake)();
            }
        }
        Box::new(IrohSocket { events, orders })
    }
}

/// The socket must have been dropped before.
impl Drop for IrohNetwork {
    fn drop(&mut self) {
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Socket for IrohSocket {
    fn next_event(&mut self) -> Option<NetworkEvent> {
        self.events.try_recv().ok()
    }

    fn carry_out(&mut self, orders: Vec<Order>) {
        // The thread is gone only after it has reported its failure.
        let _ = self.orders.send(orders);
    }
}

async fn run(
    plan: Plan,
    switchboard: Arc<Switchboard>,
    mut to_do: UnboundedReceiver<Vec<Order>>,
    wait_for_saves: WaitForSaves,
) {
    // rustls panics in the handshake under such a clock.
    if SystemTime::now() < SystemTime::UNIX_EPOCH {
        return switchboard.report(NetworkEvent::Failed(Trouble::ClockTooEarly)).await;
    }
    let endpoint = match endpoint::bind(&plan).await {
        Ok(endpoint) => endpoint,
        Err(cause) => {
            return switchboard.report(NetworkEvent::Failed(Trouble::CannotListen(cause))).await;
        }
    };
    let relay_watch = RelayWatch::default();
    let find_friend = async {
        match &plan.role {
            Role::Host => calls::listen(&endpoint, &plan, &relay_watch, &switchboard).await,
            Role::Guest { host_key, way } => {
                calls::keep_calling(&endpoint, &plan, host_key, way, &relay_watch, &switchboard)
                    .await;
            }
        }
    };
    let obey = async {
        while let Some(orders) = to_do.recv().await {
            let wait_for_saves = wait_for_saves.clone();
            let _ = spawn_blocking(move || wait_for_saves()).await;
            orders.into_iter().for_each(|order| switchboard.carry_out(order));
        }
    };
    tokio::select! {
        () = find_friend => {}
        () = obey => {}
        () = relay_watch.run(&endpoint, &plan) => {}
    }
    let _ = timeout(CLOSING_TIME, switchboard.close_all()).await;
    let _ = timeout(CLOSING_TIME, endpoint.close()).await;
}
