//! Matches between two people, at one keyboard or at two copies of the program.

mod act;
mod challenge;
mod codes;
mod contact;
mod contest;
mod foul;
mod held;
mod invitation;
mod link;
mod records;
mod relay;
mod seal;
mod series;
mod side;
mod single;
mod terms;
mod word;

pub use act::{Act, Mark, Proposal, TurnAct};
pub use challenge::Challenge;
pub use codes::{Codes, HiddenCode};
pub use contact::{Connectivity, Contact};
pub use contest::{Contest, Discs};
pub use foul::Foul;
pub use held::Matches;
pub use invitation::{Invitation, Key, Password, Way};
pub use link::{Link, Trouble};
pub use relay::{Relay, RelayChoice, RelayUrl};
pub use seal::Secret;
pub use series::{Entry, News, Offer, Series};
pub use side::{Side, Verdict};
pub use single::{Cue, Match};
pub use terms::{MatchGame, Terms};
pub use word::WordError;
