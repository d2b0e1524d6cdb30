//! Play between two copies: the protocol, which has no socket and no clock, and the network under it.

mod conversation;
#[cfg(feature = "online")]
mod iroh_network;
mod message;
mod network;
mod plan;
mod protocol;

#[cfg(feature = "online")]
pub use iroh_network::IrohNetwork;
pub use message::{Farewell, MOST_LINE_BYTES, Message, VERSION};
pub use network::{ConnectionId, Network, NetworkEvent, Order, Socket, WaitForSaves};
pub use plan::{Plan, Role};
pub use protocol::Protocol;

/// What is said in place of going online, without the feature `online`.
pub const SMALL_BUILD: &str =
    "This build cannot play online. Build it without --no-default-features.";
