//! iroh's endpoint, with no address lookup and no relay but those of the plan.

use std::error::Error;
use std::time::Duration;

use iroh::defaults::prod;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, RelayMode, RelayUrl, SecretKey, Watcher};

use crate::model::Relay;
use crate::online::plan::{Plan, Role};

/// It has no version, so that copies of two versions can tell each other which one to update.
pub const ALPN: &[u8] = b"pegfall";

/// A silent link is given up within the sum of these two.
const KEEP_ALIVE: Duration = Duration::from_secs(3);
const SILENCE_MILLIS: u32 = 8_000;
/// The most that the other copy can make this one hold unread.
const WINDOW_BYTES: u32 = 64 * 1024;

/// The error is the system's own words.
pub async fn bind(plan: &Plan) -> Result<Endpoint, String> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(KEEP_ALIVE)
        .max_idle_timeout(Some(iroh::endpoint::VarInt::from_u32(SILENCE_MILLIS).into()))
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(0u32.into())
        .datagram_receive_buffer_size(None)
        .receive_window(WINDOW_BYTES.into())
        .build();
    let urls: Vec<RelayUrl> = plan.relays.iter().map(url_of).collect::<Result<_, _>>()?;
    let relay_mode = if urls.is_empty() { RelayMode::Disabled } else { RelayMode::custom(urls) };
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&plan.own_key))
        .transport_config(transport)
        .relay_mode(relay_mode);
    if plan.role == Role::Host {
        builder = builder.alpns(vec![ALPN.to_vec()]);
    }
    if let Some(address) = plan.listen {
        builder = builder.clear_ip_transports().bind_addr(address).map_err(|it| root_cause(&it))?;
    }
    builder.bind().await.map_err(|error| root_cause(&error))
}

pub fn url_of(relay: &Relay) -> Result<RelayUrl, String> {
    // In the order of `Relay::REGIONS`.
    let public = [
        prod::default_na_east_relay,
        prod::default_na_west_relay,
        prod::default_eu_relay,
        prod::default_ap_relay,
    ];
    match relay {
        Relay::Public(region) => Ok(public[*region]().url),
        Relay::Own(url) => url.as_str().parse().map_err(|_| format!("{relay} is no valid URL")),
    }
}

/// The one of the plan's relays that the endpoint is connected to.
pub fn connected_relay(endpoint: &Endpoint, plan: &Plan) -> Option<Relay> {
    let statuses = endpoint.home_relay_status().get();
    let home = statuses.iter().find(|status| status.is_connected())?.url();
    plan.relays.iter().find(|relay| url_of(relay).as_ref() == Ok(home)).cloned()
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
