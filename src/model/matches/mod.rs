//! Matches between two people, at one keyboard or at two copies of the program.

mod act;
mod challenge;
mod checkpoint;
mod codes;
mod contact;
mod contest;
mod letter;
mod past;
mod post;
mod recovery;
mod series;
mod single;
mod terms;
mod word;

use std::cmp::Reverse;

pub use act::{Act, Entry, Foul, Mark, Proposal, Remark, Secret, TurnAct};
pub use challenge::{Challenge, challenge_result};
pub use checkpoint::Checkpoint;
pub use codes::{Codes, HiddenCode};
pub use contact::{
    Connectivity, Contact, Invitation, Key, Password, Relay, RelayChoice, RelayUrl, Way,
};
pub use contest::{Contest, Discs};
pub use letter::Letter;
pub use past::{Past, Voucher};
pub use post::LetterError;
pub use series::{News, Offer, Series};
pub use single::{Cue, Match};
pub use terms::{MatchGame, Side, Terms, Verdict};
pub use word::WordError;

use crate::model::Tally;

/// The matches that the running program knows of. Only the open one is played, or connected.
#[derive(Default)]
pub struct Matches {
    pub open: Option<Match>,
    /// That of the open match, if it is online.
    pub link: Link,
    /// The other copy's last foul, until it makes a move that is in order. Calling again clears nothing.
    pub foul: Option<Foul>,
    /// The others, as they were last read. The latest is first.
    others: Vec<Match>,
}

impl Matches {
    pub fn new(mut stored: Vec<Match>) -> Self {
        stored.sort_by_key(|it| Reverse(it.updated));
        Self { others: stored, ..Self::default() }
    }

    /// Opens `wanted`, beside the `stored` ones. The one that was open may not have reached the disk.
    pub fn replace(&mut self, wanted: Match, mut stored: Vec<Match>) {
        if let Some(left) = self.open.take().filter(|left| !left.is_ended) {
            stored.retain(|it| it.id != left.id);
            stored.push(left);
        }
        stored.retain(|it| it.id != wanted.id);
        *self = Self { open: Some(wanted), ..Self::new(stored) };
    }

    /// Adds those of `stored` that start-up did not read.
    pub fn add_older(&mut self, mut stored: Vec<Match>) {
        stored.retain(|it| self.open.iter().chain(&self.others).all(|known| known.id != it.id));
        self.others.extend(stored);
        self.others.sort_by_key(|it| Reverse(it.updated));
    }

    /// Those that can be taken up, if only for another game. The open one is first.
    pub fn listed(&self) -> impl Iterator<Item = &Match> {
        self.open.iter().chain(&self.others).filter(|it| !it.is_ended)
    }

    /// The listed matches, with those of the same two people together. Within such a group, the
    /// ones with something left to do come first.
    pub fn by_people(&self) -> Vec<Vec<&Match>> {
        let mut groups: Vec<Vec<&Match>> = Vec::new();
        for played in self.listed() {
            match groups.iter_mut().find(|group| group[0].has_same_people_as(played)) {
                Some(group) => group.push(played),
                None => groups.push(vec![played]),
            }
        }
        groups.iter_mut().for_each(|group| group.sort_by_key(|it| it.is_at_rest()));
        groups
    }

    /// The results of all the matches with the friend of `played`, with the wins here first.
    pub fn score_for_life(&self, played: &Match) -> Tally {
        let is_with_friend = |it: &&Match| played.is_remote() && it.has_same_people_as(played);
        let others = self.listed().filter(|it| it.id != played.id).filter(is_with_friend);
        let mut score = Tally::default();
        for it in others.chain([played]) {
            let tally = it.series.as_ref().map(Series::tally).unwrap_or_default();
            for (wins, side) in score.wins.iter_mut().zip(it.sides_from_here()) {
                *wins = wins.saturating_add(tally.wins[side.index()]);
            }
            score.draws = score.draws.saturating_add(tally.draws);
        }
        score
    }

    /// The one that the menu offers.
    pub fn to_continue(&self) -> Option<&Match> {
        self.listed().find(|it| !it.is_at_rest())
    }

    /// What the player has to pass on for the open match: its letter, or a host's invitation. After
    /// a restart an invitation may change, until the host listens.
    pub fn word_to_send(&self) -> Option<String> {
        let played = self.open.as_ref()?;
        if played.owes_a_letter() {
            return played.letter().map(|letter| letter.to_string());
        }
        let hosted = self.online().filter(|it| it.is_hosted() && self.link != Link::Opening)?;
        hosted.invitation().map(Invitation::to_string)
    }

    /// The match that the link belongs to.
    pub fn online(&self) -> Option<&Match> {
        self.open.as_ref().filter(|it| it.is_online() && !it.is_ended)
    }
}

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
