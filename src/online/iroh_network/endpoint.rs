//! iroh's endpoint, with no address lookup and no relay but those of the plan.

use std::cell::RefCell;
use std::env;
use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use iroh::defaults::prod;
use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl, SecretKey, Watcher};
use tokio::time::{Instant, sleep};

use crate::model::{Relay, Trouble};
use crate::online::{Plan, Role};
use crate::rules::words::printable;

/// It has no version, so that copies of two versions can tell each other which one to update.
pub const ALPN: &[u8] = b"pegfall";

/// A silent link is given up within the sum of these two.
const KEEP_ALIVE: Duration = Duration::from_secs(3);
const SILENCE_MILLIS: u32 = 8_000;
/// The most that the other copy can make this one hold unread.
const WINDOW_BYTES: u32 = 64 * 1024;
/// A probe of the relays takes up to three seconds, so at this pace the next one is always waiting.
const PROBE_PAUSE: Duration = Duration::from_secs(2);
/// After this long without a relay, the probes are left to iroh's own pace of about 23 seconds.
const EAGER_PROBING: Duration = Duration::from_secs(30);
/// The cause of a relay's failure may quote the relay at any length.
const MOST_CAUSE_CHARS: usize = 70;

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
    // The check for a captive portal would call port 80 of a relay.
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&plan.own_key))
        .transport_config(transport)
        // The fallback would ask Cloudflare, Google and Quad9 when the system's DNS fails.
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .net_report_config(probes)
        .relay_mode(RelayMode::Disabled);
    if !urls.is_empty() {
        if !urls.iter().all(|url| bypasses_proxy(url.host_str().unwrap_or_default())) {
            builder = builder.proxy_from_env();
        }
        // iroh's built-in roots stay, for a system that has none of its own.
        let systems_roots = rustls_native_certs::load_native_certs().certs;
        builder = builder
            .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(systems_roots))
            .relay_mode(RelayMode::custom(urls));
    }
    if plan.role == Role::Host {
        builder = builder.alpns(vec![ALPN.to_vec()]);
    }
    if let Some(address) = plan.listen {
        builder = builder.clear_ip_transports().bind_addr(address).map_err(|it| root_cause(&it))?;
    }
    builder.bind().await.map_err(|error| root_cause(&error))
}

/// Whether `NO_PROXY` names `host` or a domain above it. iroh does not read that variable.
fn bypasses_proxy(host: &str) -> bool {
    let list = ["NO_PROXY", "no_proxy"].map(|name| env::var(name).unwrap_or_default()).join(",");
    let host = format!(".{}", host.trim_matches(['.', '[', ']']));
    list.to_ascii_lowercase().split(',').map(str::trim).filter(|it| !it.is_empty()).any(|entry| {
        entry == "*" || host.ends_with(&format!(".{}", entry.trim_matches(['*', '.', '[', ']'])))
    })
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

/// Watches the way to the relay, for as long as [`RelayWatch::run`] is polled.
#[derive(Default)]
pub struct RelayWatch {
    /// iroh forgets a failure as soon as it tries again.
    last_cause: RefCell<Option<String>>,
}

impl RelayWatch {
    pub fn trouble(&self) -> Trouble {
        Trouble::RelayUnreachable(self.last_cause.borrow().clone())
    }

    pub async fn run(&self, endpoint: &Endpoint, plan: &Plan) {
        tokio::join!(self.note_failures(endpoint), probe_eagerly(endpoint, plan));
    }

    async fn note_failures(&self, endpoint: &Endpoint) {
        let mut watcher = endpoint.home_relay_status();
        while let Ok(statuses) = watcher.updated().await {
            for status in statuses {
                if status.is_connected() {
                    self.last_cause.take();
                } else if let Some(error) = status.last_error() {
                    let cause: String = root_cause(error).chars().take(MOST_CAUSE_CHARS).collect();
                    self.last_cause.replace(Some(printable(&cause)));
                }
            }
        }
    }
}

/// Has the relays probed again until one has answered in time. Any change to the map of relays
/// starts a probe, even one that puts back what was there.
async fn probe_eagerly(endpoint: &Endpoint, plan: &Plan) {
    let Some(Ok(url)) = plan.relays.first().map(url_of) else { return };
    let start = Instant::now();
    sleep(PROBE_PAUSE).await;
    while endpoint.home_relay_status().get().is_empty() && start.elapsed() < EAGER_PROBING {
        endpoint.insert_relay(url.clone(), Arc::new(url.clone().into())).await;
        sleep(PROBE_PAUSE).await;
    }
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
