//! Play between two copies: the protocol, which has no socket and no clock, and the network under it.

mod conversation;
#[cfg(feature = "online")]
mod iroh_network;
mod protocol;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

pub use conversation::{Farewell, MOST_LINE_BYTES, Message, VERSION};
#[cfg(feature = "online")]
pub use iroh_network::IrohNetwork;
pub use protocol::Protocol;

use crate::model::{Contact, Key, Relay, RelayChoice, Trouble, Way};

/// What is said in place of going online, without the feature `online`.
pub const SMALL_BUILD: &str =
    "This build cannot play online. Build it without --no-default-features, or play by letter.";

/// Blocks until all that has been saved so far is on the disk.
pub type WaitForSaves = Arc<dyn Fn() + Send + Sync>;

/// What the protocol needs of a network: lines that arrive in order, from a key that is proven.
pub trait Network {
    /// Begins to listen or to call. A guest calls again whenever it has no connection.
    ///
    /// No order is carried out before `wait_for_saves` has returned. So the other copy never has a
    /// move that this one would have forgotten after a crash, unless the disk refused it: then the
    /// player is told, play goes on, and the other copy hands the move back later.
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

/// Where a copy listens, and whom it calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub own_key: Key,
    pub role: Role,
    /// The relays of which the nearest is used.
    pub relays: Vec<Relay>,
    /// `None` takes any port on every interface.
    pub listen: Option<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest { host_key: Key, way: Way },
}

impl Plan {
    /// A host that has given out an invitation goes back to the relay and the port that it names.
    pub fn of_host(contact: &Contact) -> Self {
        let way = contact.invitation.as_ref().map(|invitation| &invitation.way);
        let relays = match way {
            Some(way) => Vec::from_iter(way.relay.clone()),
            None => relays_of(contact.connectivity.relay.as_ref().unwrap_or(&RelayChoice::Public)),
        };
        let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0));
        let mut listen = contact.connectivity.listen.or(relays.is_empty().then_some(everywhere));
        if let (Some(listen), Some(named)) =
            (&mut listen, way.and_then(|way| way.addresses.first()))
        {
            listen.set_port(named.port());
        }
        Self { own_key: contact.own_key, role: Role::Host, relays, listen }
    }

    /// A guest needs a relay only if the host has one, and takes that one unless it is told otherwise.
    pub fn of_guest(contact: &Contact) -> Result<Self, Trouble> {
        let invitation = contact.invitation.as_ref().expect("a guest has been invited");
        let way = invitation.way.clone();
        let relays = match &contact.connectivity.relay {
            Some(choice) if way.relay.is_some() => relays_of(choice),
            _ => Vec::from_iter(way.relay.clone()),
        };
        if relays.is_empty() && way.addresses.is_empty() {
            return Err(Trouble::RelayNeeded);
        }
        let stays_here = relays.is_empty() && way.addresses.iter().all(|it| it.ip().is_loopback());
        let loopback = stays_here.then(|| SocketAddr::new(way.addresses[0].ip(), 0));
        let listen = contact.connectivity.listen.or(loopback);
        let role = Role::Guest { host_key: invitation.host_key, way };
        Ok(Self { own_key: contact.own_key, role, relays, listen })
    }
}

fn relays_of(choice: &RelayChoice) -> Vec<Relay> {
    match choice {
        RelayChoice::Public => (0..Relay::REGIONS.len()).map(Relay::Public).collect(),
        RelayChoice::None => Vec::new(),
        RelayChoice::Own(url) => vec![Relay::Own(url.clone())],
    }
}
