use std::net::SocketAddr;

use super::invitation::{Invitation, Key};
use super::relay::RelayChoice;

/// How a copy finds the other one again, and knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    /// The secret half of this copy's key. Each match has its own.
    pub own_key: Key,
    pub connectivity: Connectivity,
    /// A host has none until it has listened.
    pub invitation: Option<Invitation>,
    /// The one key that a host lets in, once a friend has joined.
    pub guest_key: Option<Key>,
    /// How many of this side's acts the other copy has saved.
    pub delivered: usize,
}

/// What `--relay` and `--listen` say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Connectivity {
    /// Without one, a host takes a public relay, and a guest goes by the invitation.
    pub relay: Option<RelayChoice>,
    pub listen: Option<SocketAddr>,
}

impl Contact {
    /// The key ignores `--seed`, so that nobody can guess it.
    pub(super) fn new(connectivity: Connectivity, invitation: Option<Invitation>) -> Self {
        Self { own_key: rand::random(), connectivity, invitation, guest_key: None, delivered: 0 }
    }
}
