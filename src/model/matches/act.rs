//! What one side can do in a match, and the fouls for which an act is refused. The words of an act
//! are sent between copies, and stored.

use std::fmt;

use data_encoding::HEXLOWER;
use jiff::Timestamp;
use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};

use super::terms::{MatchGame, Side, Terms};
use crate::model::{NameError, Refusal};
use crate::rules::connect_four::{Column, Move};
use crate::rules::mastermind::{Code, Color, Feedback, Rules};
use crate::rules::words::is_printable;

/// An act in the log of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub by: Side,
    /// How many of the other side's acts had arrived when this was done.
    pub seen: usize,
    pub act: Act,
    /// When this copy took it in.
    pub at: Timestamp,
}

impl Entry {
    /// Whether both record one act, though perhaps in two copies.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.by, self.seen, &self.act) == (other.by, other.seen, &other.act)
    }

    pub(super) fn add_to(&self, hash: &mut Sha256) {
        hash.update(format!("{} {} {}\n", self.by.index(), self.seen, self.act));
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Move(TurnAct),
    Resign,
    /// Makes an offer, or accepts the same offer from the other side.
    Propose(Proposal),
    Decline,
    Say(Remark),
    Mark(Mark),
}

/// A line of talk: trimmed, not empty, not too long, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark(String);

impl Remark {
    pub const MAX_CHARS: usize = 120;

    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let fits = (1..=Self::MAX_CHARS).contains(&text.chars().count());
        (fits && text.chars().all(is_printable)).then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What can be done only in one's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnAct {
    Disc(Move),
    Hide(Seal),
    Guess(Code),
    Answer(Feedback),
    GiveUp,
    Reveal(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Draw,
    /// Of this side's last move.
    TakeBack(Side),
    Rematch,
    /// Another game, or other rules.
    Play {
        game: MatchGame,
        allows_aids: bool,
    },
}

impl Proposal {
    /// Whether agreeing to it begins a new contest.
    pub fn is_of_a_contest(self) -> bool {
        matches!(self, Self::Rematch | Self::Play { .. })
    }
}

/// What a copy notes for itself, and never sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The code that was just hidden.
    Keep(Secret),
    /// As in [`crate::model::Event::CrossOff`].
    CrossOff(Color, Option<usize>),
    Hint,
    ShowScores,
    ShowThreats,
}

impl Act {
    pub fn is_shared(&self) -> bool {
        !matches!(self, Self::Mark(_))
    }

    pub fn remark(&self) -> Option<&Remark> {
        if let Self::Say(remark) = self { Some(remark) } else { None }
    }

    /// Whether it is one of the few that lead from any contest to the next.
    pub(super) fn leads_on(&self) -> bool {
        match self {
            Self::Resign | Self::Decline | Self::Move(TurnAct::Reveal(_)) => true,
            Self::Propose(proposal) => proposal.is_of_a_contest(),
            _ => false,
        }
    }

    /// `None` unless the words are an act that `game` can have.
    pub fn parse(text: &str, game: MatchGame) -> Option<Self> {
        if let Some(remark) = text.strip_prefix("say ") {
            return Remark::new(remark).map(Self::Say);
        }
        if let Some(terms) = text.strip_prefix("propose play ") {
            let Terms { game, opening: None, allows_aids } = Terms::parse(terms)? else {
                return None;
            };
            return Some(Self::Propose(Proposal::Play { game, allows_aids }));
        }
        let words: Vec<&str> = text.split(' ').collect();
        Some(match (&words[..], game) {
            (["resign"], _) => Self::Resign,
            (["decline"], _) => Self::Decline,
            (["propose", "draw"], _) => Self::Propose(Proposal::Draw),
            (["propose", "rematch"], _) => Self::Propose(Proposal::Rematch),
            (["propose", "takeback", "first"], _) => Self::Propose(Proposal::TakeBack(Side::First)),
            (["propose", "takeback", "second"], _) => {
                Self::Propose(Proposal::TakeBack(Side::Second))
            }
            (["hint"], _) => Self::Mark(Mark::Hint),
            (["scores"], _) => Self::Mark(Mark::ShowScores),
            (["threats"], _) => Self::Mark(Mark::ShowThreats),
            (words, MatchGame::ConnectFour(_)) => Self::Move(TurnAct::Disc(on_the_board(words)?)),
            (words, MatchGame::Mastermind { rules, .. }) => on_a_code(words, rules)?,
        })
    }
}

fn on_the_board(words: &[&str]) -> Option<Move> {
    let column =
        |number: &str| Some(Column::new(number.parse::<u8>().ok()?.checked_sub(1)?.into()));
    match *words {
        ["drop", number] => column(number).map(Move::Drop),
        ["pop", number] => column(number).map(Move::Pop),
        ["takedraw"] => Some(Move::TakeDraw),
        _ => None,
    }
}

fn on_a_code(words: &[&str], rules: Rules) -> Option<Act> {
    let size = rules.size();
    let secret = |code: &str, salt: &str| {
        Some(Secret { code: Rules::from(size).parse_code(code).ok()?, salt: from_hex(salt)? })
    };
    let color = |letter: &str| Color::from_symbol(letter.parse().ok()?);
    Some(match *words {
        ["hide", seal] => Act::Move(TurnAct::Hide(from_hex(seal)?)),
        ["guess", code] => Act::Move(TurnAct::Guess(Rules::from(size).parse_code(code).ok()?)),
        ["marks", marks] if rules.is_per_peg() => {
            Act::Move(TurnAct::Answer(rules.parse_answer(marks).ok()?))
        }
        ["answer", perfect, other] if !rules.is_per_peg() => Act::Move(TurnAct::Answer(
            size.feedback(perfect.parse().ok()?, other.parse().ok()?).ok()?,
        )),
        ["giveup"] => Act::Move(TurnAct::GiveUp),
        ["reveal", code, salt] => Act::Move(TurnAct::Reveal(secret(code, salt)?)),
        ["keep", code, salt] => Act::Mark(Mark::Keep(secret(code, salt)?)),
        ["cross", letter] => Act::Mark(Mark::CrossOff(color(letter)?, None)),
        ["cross", letter, slot] => {
            let slot = slot.parse::<usize>().ok()?.checked_sub(1)?;
            Act::Mark(Mark::CrossOff(color(letter)?, Some(slot)))
        }
        _ => return None,
    })
}

pub(super) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    HEXLOWER.decode(text.as_bytes()).ok()?.try_into().ok()
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_words =
            |secret: Secret| format!("{} {}", secret.code, HEXLOWER.encode(&secret.salt));
        match *self {
            Self::Move(TurnAct::Disc(made)) => match made {
                Move::Drop(column) => write!(f, "drop {column}"),
                Move::Pop(column) => write!(f, "pop {column}"),
                Move::TakeDraw => f.write_str("takedraw"),
            },
            Self::Move(TurnAct::Hide(seal)) => write!(f, "hide {}", HEXLOWER.encode(&seal)),
            Self::Move(TurnAct::Guess(code)) => write!(f, "guess {code}"),
            Self::Move(TurnAct::Answer(it)) if it.perfect_slots().is_some() => {
                write!(f, "marks {it}")
            }
            Self::Move(TurnAct::Answer(it)) => write!(f, "answer {} {}", it.perfect(), it.other()),
            Self::Move(TurnAct::GiveUp) => f.write_str("giveup"),
            Self::Move(TurnAct::Reveal(secret)) => write!(f, "reveal {}", in_words(secret)),
            Self::Resign => f.write_str("resign"),
            Self::Propose(Proposal::Draw) => f.write_str("propose draw"),
            Self::Propose(Proposal::Rematch) => f.write_str("propose rematch"),
            Self::Propose(Proposal::TakeBack(Side::First)) => f.write_str("propose takeback first"),
            Self::Propose(Proposal::TakeBack(Side::Second)) => {
                f.write_str("propose takeback second")
            }
            Self::Propose(Proposal::Play { game, allows_aids }) => {
                write!(f, "propose play {}", Terms::new(game, allows_aids))
            }
            Self::Decline => f.write_str("decline"),
            Self::Say(ref remark) => write!(f, "say {}", remark.as_str()),
            Self::Mark(Mark::Keep(secret)) => write!(f, "keep {}", in_words(secret)),
            Self::Mark(Mark::CrossOff(color, None)) => write!(f, "cross {}", color.letter()),
            Self::Mark(Mark::CrossOff(color, Some(slot))) => {
                write!(f, "cross {} {}", color.letter(), slot + 1)
            }
            Self::Mark(Mark::Hint) => f.write_str("hint"),
            Self::Mark(Mark::ShowScores) => f.write_str("scores"),
            Self::Mark(Mark::ShowThreats) => f.write_str("threats"),
        }
    }
}

/// A code, with the random bytes that keep its seal from giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    pub code: Code,
    pub salt: [u8; 16],
}

/// The hash of a [`Secret`]. No other code can be made to fit it.
pub type Seal = [u8; 32];

impl Secret {
    /// The salt must not follow from `--seed`, or a friend who knew the seed could open the seal.
    pub fn new(code: Code, rng: &mut impl CryptoRng) -> Self {
        Self { code, salt: rng.random() }
    }

    pub fn seal(&self) -> Seal {
        Sha256::new().chain_update(self.salt).chain_update(self.code.to_string()).finalize().into()
    }
}

/// What a copy did wrong. It displays as the end of a sentence that begins "Their copy".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("made an illegal move: {0}")]
    Illegal(#[from] Refusal),
    #[error("moved out of turn")]
    OutOfTurn,
    #[error("moved before its own offer was answered")]
    OfferOpen,
    #[error("tells of other past moves than this one")]
    RewrittenPast,
    #[error("tells of moves of yours that you never made")]
    InventedPast,
    #[error("gave a false answer to guess {number}: {given}, where its code {code} gives {truth}")]
    FalseAnswer { number: usize, given: Feedback, code: String, truth: Feedback },
    #[error("showed another code than the one it hid")]
    SwappedCode,
    #[error("sent a name that is refused: {0}")]
    Name(#[from] NameError),
    #[error("sent a message that is too long")]
    Oversized,
    #[error("sent an endless stream of messages")]
    Flood,
    #[error("sent something that is no move of this game")]
    Garbled,
    #[error("played on in a game that is full")]
    Full,
}

impl Foul {
    /// How it is put to the player here, who only pressed a key at the wrong time.
    pub(super) fn into_refusal(self) -> Refusal {
        match self {
            Self::Illegal(refusal) => refusal,
            Self::OfferOpen => Refusal::OfferOpen,
            Self::Full => Refusal::MatchFull,
            _ => Refusal::OutOfTurn { whose: "your friend's" },
        }
    }
}
