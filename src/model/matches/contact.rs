//! How two copies find each other: their keys, the invitation and the relay.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use jiff::Timestamp;
use rand::{CryptoRng, RngExt};

use super::past::{Voucher, hmac};
use super::word::{Word, WordError};
use crate::rules::words::quoted;

/// How a copy finds the other one again, and knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    /// The secret half of this copy's key. Each match has its own.
    pub own_key: Key,
    /// The secret that both share. It lets the guest in, and signs the letters of both.
    pub password: Password,
    /// Whether the acts travel in letters, and no socket is opened.
    pub is_by_letter: bool,
    /// When the other copy was last heard from.
    pub met: Option<Timestamp>,
    pub connectivity: Connectivity,
    /// There is none until the host has listened.
    pub invitation: Option<Invitation>,
    /// The one key that a host lets in, once a friend has joined.
    pub guest_key: Option<Key>,
    /// How many of this side's acts the other copy has saved.
    pub delivered: usize,
    /// It came with the other side's last act, and is handed back whenever the two meet.
    pub friends_voucher: Option<Voucher>,
    /// The match was begun by pegfall 0.1, so the other copy may hold acts without a voucher.
    pub predates_vouchers: bool,
    /// How often this copy was behind, and took lost acts of its own from the other.
    pub recoveries: u32,
}

/// What `--relay` and `--listen` say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Connectivity {
    /// Without one, a host takes a public relay, and a guest goes by the invitation.
    pub relay: Option<RelayChoice>,
    pub listen: Option<SocketAddr>,
}

impl Contact {
    /// The key must not follow from `--seed`, so that nobody can guess it.
    pub fn new(
        connectivity: Connectivity,
        invitation: Option<Invitation>,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let own_key = rng.random();
        Self {
            own_key,
            password: Self::first_password(&own_key, invitation.as_ref()),
            is_by_letter: false,
            met: None,
            connectivity,
            invitation,
            guest_key: None,
            delivered: 0,
            friends_voucher: None,
            predates_vouchers: false,
            recoveries: 0,
        }
    }

    /// The password of an invitation, or else the one that a host makes from its secret key.
    pub fn first_password(own_key: &Key, invitation: Option<&Invitation>) -> Password {
        let own = || *hmac(own_key, &[b"password"]).first_chunk().expect("a hash is longer");
        invitation.map_or_else(own, |it| it.password)
    }

    /// Notes where this host can be reached.
    pub(super) fn invite_at(&mut self, host_key: Key, way: Way) {
        self.invitation = Some(Invitation { host_key, password: self.password, way });
    }
}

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

impl FromStr for Invitation {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::find(text)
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

/// The address of someone's own relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl(String);

/// The relay at which a host waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relay {
    /// A place in [`Relay::REGIONS`].
    Public(usize),
    Own(RelayUrl),
}

/// What `--relay` chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RelayChoice {
    /// The nearest of the public ones.
    #[default]
    Public,
    None,
    Own(RelayUrl),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is no relay: give default, none, or a URL such as https://relay.example.org", quoted(.0))]
pub struct NoRelayUrl(String);

impl Relay {
    /// Where iroh's public relays stand. Invitations name one by its place here.
    pub const REGIONS: [&str; 4] = ["US East", "US West", "Europe", "Asia-Pacific"];
}

impl RelayUrl {
    pub const MAX_CHARS: usize = 120;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RelayUrl {
    type Err = NoRelayUrl;

    /// A name with a dot but no scheme is taken for `https`.
    fn from_str(text: &str) -> Result<Self, NoRelayUrl> {
        let lowercase = text.trim().to_ascii_lowercase();
        let (scheme, place) = match lowercase.split_once("://") {
            Some((scheme @ ("http" | "https"), place)) => (scheme, place),
            None if lowercase.contains('.') => ("https", lowercase.as_str()),
            _ => return Err(NoRelayUrl(text.to_owned())),
        };
        let place = place.trim_end_matches('/');
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        let url = format!("{scheme}://{place}");
        if place.is_empty() || !place.chars().all(is_allowed) || url.len() > Self::MAX_CHARS {
            return Err(NoRelayUrl(text.to_owned()));
        }
        Ok(Self(url))
    }
}

impl FromStr for RelayChoice {
    type Err = NoRelayUrl;

    fn from_str(text: &str) -> Result<Self, NoRelayUrl> {
        match text.trim().to_ascii_lowercase().as_str() {
            "default" => Ok(Self::Public),
            "none" => Ok(Self::None),
            _ => text.parse().map(Self::Own),
        }
    }
}

impl fmt::Display for RelayChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Public => "default",
            Self::None => "none",
            Self::Own(url) => url.as_str(),
        })
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public(region) => write!(f, "iroh's public relay, {}", Self::REGIONS[*region]),
            Self::Own(url) => f.write_str(url.as_str()),
        }
    }
}
