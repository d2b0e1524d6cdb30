use super::foul::Foul;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The program was built without the feature `online`.
    SmallBuild,
    /// With the system's words for why.
    CannotListen(String),
    RelayUnreachable,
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
    Foul(Foul),
    /// The other copy found a foul in this one.
    Accused,
}

impl Link {
    pub fn trouble(&self) -> Option<&Trouble> {
        if let Self::Broken(trouble) | Self::Stopped(trouble) = self { Some(trouble) } else { None }
    }
}
