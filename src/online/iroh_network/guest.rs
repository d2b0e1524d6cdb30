//! Calling the host, again and again.

use std::sync::Arc;
use std::time::Duration;

use iroh::{Endpoint, EndpointAddr, EndpointId, TransportAddr};
use tokio::time::{Instant, sleep_until, timeout};

use super::endpoint::{ALPN, connected_relay, url_of};
use super::switchboard::{Switchboard, Wire};
use crate::model::{Key, Trouble, Way};
use crate::online::network::NetworkEvent;
use crate::online::plan::Plan;

/// QUIC repeats an unanswered call ever more slowly, so a fresh one finds a returning host sooner.
const CALL_TIME: Duration = Duration::from_secs(7);
/// The least time from one call to the next.
const PAUSE: Duration = Duration::from_secs(1);

pub async fn keep_calling(
    endpoint: &Endpoint,
    plan: &Plan,
    host_key: &Key,
    way: &Way,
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
            let trouble = if lacks_relay { Trouble::RelayUnreachable } else { Trouble::NoAnswer };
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
