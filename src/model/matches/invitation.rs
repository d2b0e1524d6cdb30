//! What a friend needs to find the host and be let in, as one word.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use super::relay::Relay;
use super::word::{Word, WordError};

const WORD: Word = Word { prefix: "pegi", name: "invitation" };

/// The tags of the parts of a [`Way`]. A public relay's is [`PUBLIC_RELAY`] plus its region.
const IP_V4: u8 = 4;
const IP_V6: u8 = 6;
const HTTP_RELAY: u8 = 8;
const HTTPS_RELAY: u8 = 9;
const PUBLIC_RELAY: u8 = 16;

/// Either half of an Ed25519 key pair.
pub type Key = [u8; 32];
pub type Password = [u8; 8];

/// Its bytes are the key, the password, and the tagged parts of the way, with the relay last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub host_key: Key,
    pub password: Password,
    pub way: Way,
}

/// Where a host can be reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Way {
    pub relay: Option<Relay>,
    /// At most [`Way::MOST_ADDRESSES`].
    pub addresses: Vec<SocketAddr>,
}

impl Invitation {
    pub fn find(text: &str) -> Result<Self, WordError> {
        Self::from_bytes(&WORD.find(text)?).ok_or(WordError::Newer(WORD))
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&host_key, rest) = bytes.split_first_chunk()?;
        let (&password, rest) = rest.split_first_chunk()?;
        Some(Self { host_key, password, way: Way::from_bytes(rest)? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [&self.host_key[..], &self.password, &self.way.to_bytes()].concat();
        f.write_str(&WORD.spell(&bytes))
    }
}

/// The relay, or else the address, as a screen names it.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.relay, self.addresses.first()) {
            (Some(relay), _) => relay.fmt(f),
            (None, Some(address)) => write!(f, "none, straight to {address}"),
            (None, None) => f.write_str("none"),
        }
    }
}

impl Way {
    pub const MOST_ADDRESSES: usize = 3;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for address in &self.addresses {
            match address.ip() {
                IpAddr::V4(ip) => bytes.extend([IP_V4].into_iter().chain(ip.octets())),
                IpAddr::V6(ip) => bytes.extend([IP_V6].into_iter().chain(ip.octets())),
            }
            bytes.extend(address.port().to_be_bytes());
        }
        match &self.relay {
            Some(Relay::Public(region)) => bytes.push(PUBLIC_RELAY + *region as u8),
            Some(Relay::Own(url)) => {
                let (scheme, place) = url.as_str().split_once("://").expect("a URL has a scheme");
                bytes.push(if scheme == "http" { HTTP_RELAY } else { HTTPS_RELAY });
                bytes.extend(place.bytes());
            }
            None => {}
        }
        bytes
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut addresses = Vec::new();
        while let [tag @ (IP_V4 | IP_V6), rest @ ..] = bytes {
            let (ip, rest) = match *tag {
                IP_V4 => rest.split_first_chunk::<4>().map(|(&ip, rest)| (ip.into(), rest))?,
                _ => rest.split_first_chunk::<16>().map(|(&ip, rest)| (ip.into(), rest))?,
            };
            let (&port, rest) = rest.split_first_chunk()?;
            addresses.push(SocketAddr::new(ip, u16::from_be_bytes(port)));
            bytes = rest;
        }
        let own = |scheme: &str, place: &[u8]| {
            format!("{scheme}://{}", str::from_utf8(place).ok()?).parse().ok().map(Relay::Own)
        };
        let relay = match *bytes {
            [] if !addresses.is_empty() => None,
            [HTTP_RELAY, ref place @ ..] => Some(own("http", place)?),
            [HTTPS_RELAY, ref place @ ..] => Some(own("https", place)?),
            [tag] => {
                let region = usize::from(tag.checked_sub(PUBLIC_RELAY)?);
                Some((region < Relay::REGIONS.len()).then_some(Relay::Public(region))?)
            }
            _ => return None,
        };
        (addresses.len() <= Self::MOST_ADDRESSES).then_some(Self { relay, addresses })
    }
}
