//! How the connection to the other copy stands.

use super::foul::Foul;
use super::past::Past;

/// How the connection to the other copy stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Link {
    /// A host is getting ready, or a guest is calling.
    #[default]
    Opening,
    /// A host is ready to be called.
    Waiting,
    Connected,
    /// It goes on trying.
    Broken(Trouble),
    /// It tries again only when the player asks.
    Stopped(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Trouble {
    /// The program was built without the feature `online`.
    SmallBuild,
    /// The system's clock is before 1970, which the TLS library cannot represent.
    ClockTooEarly,
    /// With the system's words for why.
    CannotListen(String),
    /// With iroh's words for why, if the relay answered its probe and then failed.
    RelayUnreachable(Option<String>),
    /// The host waits at a relay, and the guest chose to use none.
    RelayNeeded,
    NoAnswer,
    /// The other copy fell silent.
    Lost,
    FriendQuit,
    FriendEnded,
    /// Someone else has used the invitation.
    Taken,
    NewerFriend,
    OlderFriend,
    #[from]
    Foul(Foul),
    /// The other copy found a foul in this one.
    Accused,
    /// This copy is behind, and the acts that it lacks have no voucher. The player must judge them.
    Unproven(Box<Past>),
    /// The friend has yet to judge such acts.
    FriendBehind,
    /// This copy is behind, and no voucher has the code that it hid.
    CodeLost,
}

impl Link {
    pub fn trouble(&self) -> Option<&Trouble> {
        if let Self::Broken(trouble) | Self::Stopped(trouble) = self { Some(trouble) } else { None }
    }
}
