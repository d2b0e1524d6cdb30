//! Play between two copies: the protocol, which has no socket and no clock, and the network under it.

mod conversation;
#[cfg(feature = "online")]
mod iroh_network;
mod network;
mod protocol;

pub use conversation::{Farewell, MOST_LINE_BYTES, Message, VERSION};
#[cfg(feature = "online")]
pub use iroh_network::IrohNetwork;
pub use network::{ConnectionId, Network, NetworkEvent, Order, Plan, Role, Socket, WaitForSaves};
pub use protocol::Protocol;

/// What is said in place of going online, without the feature `online`.
pub const SMALL_BUILD: &str =
    "This build cannot play online. Build it without --no-default-features.";
