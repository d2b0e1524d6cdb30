//! Where a copy listens, and whom it calls.

use std::net::{Ipv4Addr, SocketAddr};

use crate::model::{Contact, Key, Relay, RelayChoice, Trouble, Way};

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
