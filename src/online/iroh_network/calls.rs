//! How the two copies meet: the host says where it is and takes calls, and the guest keeps calling.

use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, EndpointAddr, EndpointId, TransportAddr, Watcher};
use tokio::time::{Instant, sleep_until, timeout};

use super::endpoint::{ALPN, RelayWatch, connected_relay, url_of};
use super::switchboard::{GREETING_TIME, Switchboard, Wire};
use crate::model::{Key, Relay, Trouble, Way};
use crate::online::{NetworkEvent, Plan};

/// How long a relay may take before the player is told.
const RELAY_TIME: Duration = Duration::from_secs(8);
/// Past this many callers who have said nothing, the oldest is dropped. So they cannot keep the
/// friend out by waiting.
const MOST_SILENT_CALLERS: usize = 64;

pub async fn listen(
    endpoint: &Endpoint,
    plan: &Plan,
    relay_watch: &RelayWatch,
    switchboard: &Arc<Switchboard>,
) {
    tokio::join!(
        announce(endpoint, plan, relay_watch, switchboard),
        take_calls(endpoint, switchboard)
    );
}

/// Reports the way here, and then each time that the addresses change, or the relay is lost or found.
async fn announce(
    endpoint: &Endpoint,
    plan: &Plan,
    relay_watch: &RelayWatch,
    switchboard: &Switchboard,
) {
    let listening = |relay: Option<Relay>| NetworkEvent::Listening {
        host_key: *endpoint.id().as_bytes(),
        way: Way { addresses: addresses(endpoint, plan, relay.is_some()), relay },
    };
    if plan.relays.is_empty() {
        let mut address = endpoint.watch_addr();
        loop {
            if address.get().ip_addrs().next().is_some() {
                switchboard.report(listening(None)).await;
            }
            if address.updated().await.is_err() {
                return;
            }
        }
    }
    let mut status = endpoint.home_relay_status();
    loop {
        while timeout(RELAY_TIME, endpoint.online()).await.is_err() {
            switchboard.report(NetworkEvent::Delayed(relay_watch.trouble())).await;
        }
        if let Some(relay) = connected_relay(endpoint, plan) {
            // The invitation names this relay, so the endpoint must not move to a nearer one.
            for url in plan.relays.iter().filter(|&other| *other != relay).flat_map(url_of) {
                endpoint.remove_relay(&url).await;
            }
            switchboard.report(listening(Some(relay))).await;
        }
        while status.get().iter().any(|relay| relay.is_connected()) {
            if status.updated().await.is_err() {
                return;
            }
        }
    }
}

/// The addresses for the invitation. With a relay it needs none, and so tells nobody where one lives.
fn addresses(endpoint: &Endpoint, plan: &Plan, has_relay: bool) -> Vec<SocketAddr> {
    if plan.listen.is_some_and(|listen| !listen.ip().is_unspecified()) {
        return endpoint.bound_sockets();
    }
    let mut addresses = Vec::from_iter(endpoint.addr().ip_addrs().copied().filter(|_| !has_relay));
    // A home network is likelier than the bridges of containers, which are mostly in 172.16/12.
    addresses.sort_by_key(|address| match address.ip() {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets()[0] != 172 => 1,
        _ => 2,
    });
    addresses.truncate(Way::MOST_ADDRESSES);
    addresses
}

async fn take_calls(endpoint: &Endpoint, switchboard: &Arc<Switchboard>) {
    let mut silent = VecDeque::new();
    while let Some(incoming) = endpoint.accept().await {
        let greeting = timeout(GREETING_TIME, take_call(incoming, switchboard.clone()));
        silent.push_back(tokio::spawn(greeting));
        silent.retain(|task| !task.is_finished());
        if silent.len() > MOST_SILENT_CALLERS {
            silent.pop_front().inspect(|oldest| oldest.abort());
        }
    }
}

async fn take_call(incoming: Incoming, switchboard: Arc<Switchboard>) -> Option<()> {
    let connection = incoming.await.ok()?;
    let caller = *connection.remote_id().as_bytes();
    let stream = connection.accept_bi().await.ok()?;
    let mut wire = Wire::new(connection, stream);
    let line = wire.read_line().await?;
    let called = move |connection| NetworkEvent::Called { connection, caller, line };
    tokio::spawn(switchboard.converse(wire, called));
    Some(())
}

/// QUIC repeats an unanswered call ever more slowly, so a fresh one finds a returning host sooner.
const CALL_TIME: Duration = Duration::from_secs(7);
/// The least time from one call to the next.
const PAUSE: Duration = Duration::from_secs(1);

pub async fn keep_calling(
    endpoint: &Endpoint,
    plan: &Plan,
    host_key: &Key,
    way: &Way,
    relay_watch: &RelayWatch,
    switchboard: &Arc<Switchboard>,
) {
    let Ok(host_id) = EndpointId::from_bytes(host_key) else {
        return switchboard.report(NetworkEvent::Failed(Trouble::NoAnswer)).await;
    };
    let relay = way.relay.iter().flat_map(url_of).map(TransportAddr::Relay);
    let addresses = way.addresses.iter().copied().map(TransportAddr::Ip);
    let host = EndpointAddr::from_parts(host_id, relay.chain(addresses));
    loop {
        let next_call = Instant::now() + PAUSE;
        if let Ok(Some(wire)) = timeout(CALL_TIME, call(endpoint, host.clone())).await {
            // As a task of its own, it can still say goodbye when this loop is dropped.
            let _ = tokio::spawn(switchboard.clone().converse(wire, NetworkEvent::Reached)).await;
        } else {
            let lacks_relay = !plan.relays.is_empty() && connected_relay(endpoint, plan).is_none();
            let trouble = if lacks_relay { relay_watch.trouble() } else { Trouble::NoAnswer };
            switchboard.report(NetworkEvent::Delayed(trouble)).await;
        }
        sleep_until(next_call).await;
    }
}

async fn call(endpoint: &Endpoint, host: EndpointAddr) -> Option<Wire> {
    let connection = endpoint.connect(host, ALPN).await.ok()?;
    let stream = connection.open_bi().await.ok()?;
    Some(Wire::new(connection, stream))
}
