//! The server through which two copies find each other.

use std::fmt;
use std::str::FromStr;

use crate::rules::words::quoted;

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
