//! What the protocol needs of a network: lines that arrive in order, from a key that is proven.

use std::sync::Arc;

use super::plan::Plan;
use crate::model::{Key, Trouble, Way};

/// Blocks until all that has been saved so far is on the disk.
pub type WaitForSaves = Arc<dyn Fn() + Send + Sync>;

pub trait Network {
    /// Begins to listen or to call. A guest calls again whenever it has no connection.
    ///
    /// No order is carried out before `wait_for_saves` has returned. So the other copy never has a
    /// move that this one would have forgotten after a crash, unless the disk refused it: then the
    /// player has been told, and play goes on as it does offline.
    fn open(&mut self, plan: Plan, wait_for_saves: WaitForSaves) -> Box<dyn Socket>;
}

/// Neither call waits. Dropping it sends what is left, and closes every connection.
pub trait Socket {
    fn next_event(&mut self) -> Option<NetworkEvent>;

    fn carry_out(&mut self, orders: Vec<Order>);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkEvent {
    /// A host can be reached, for the first time or again.
    Listening {
        host_key: Key,
        way: Way,
    },
    /// Someone has called a host. No more is read from them until they are answered.
    Called {
        connection: ConnectionId,
        caller: Key,
        line: Vec<u8>,
    },
    /// A guest has reached its host.
    Reached(ConnectionId),
    /// A line that is too long is cut one byte past the limit.
    Line(ConnectionId, Vec<u8>),
    Closed {
        connection: ConnectionId,
        is_deliberate: bool,
    },
    /// It goes on trying.
    Delayed(Trouble),
    /// It has given up.
    Failed(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(ConnectionId, Vec<u8>),
    /// After what was sent before.
    Close(ConnectionId),
}
