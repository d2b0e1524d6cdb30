//! What is played for one point of the tally: a game of Connect Four, or all the rounds of Mastermind.

use jiff::Timestamp;

use super::act::{Foul, Mark, TurnAct};
use super::checkpoint::Checkpoint;
use super::codes::Codes;
use super::terms::{MatchGame, Side, Verdict};
use crate::model::{Aids, Refusal};
use crate::rules::connect_four::{Game, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    ConnectFour(Discs),
    Mastermind(Codes),
}

/// A game of Connect Four in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discs {
    pub game: Game,
    pub red: Side,
    pub aids: Aids,
}

impl Contest {
    /// The contest that begins at `checkpoint`. The two sides begin by turns.
    pub(super) fn new(checkpoint: &Checkpoint) -> Self {
        let begins = Side::First.after(checkpoint.contests);
        match checkpoint.terms.game {
            MatchGame::ConnectFour(rules) => {
                let game = checkpoint.terms.opening.clone().unwrap_or_else(|| Game::new(rules));
                let aids = Aids { moves_given: game.moves().len() as u32, ..Aids::default() };
                Self::ConnectFour(Discs { game, red: begins, aids })
            }
            MatchGame::Mastermind { rules, rounds } => {
                Self::Mastermind(Codes::new(rules, rounds, begins))
            }
        }
    }

    pub fn discs(&self) -> Option<&Discs> {
        if let Self::ConnectFour(discs) = self { Some(discs) } else { None }
    }

    pub fn codes(&self) -> Option<&Codes> {
        if let Self::Mastermind(codes) = self { Some(codes) } else { None }
    }

    pub(super) fn turn(&self) -> Side {
        match self {
            Self::ConnectFour(discs) => discs.side_of(discs.game.position().to_move()),
            Self::Mastermind(codes) => codes.turn(),
        }
    }

    /// The result that stands on the board.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::ConnectFour(discs) => {
                let position = discs.game.position();
                let winner = position.winner().map(|player| Verdict::Won(discs.side_of(player)));
                winner.or(position.is_over().then_some(Verdict::Drawn))
            }
            Self::Mastermind(codes) => codes.verdict(),
        }
    }

    pub(super) fn play(
        &mut self,
        by: Side,
        turn: TurnAct,
        is_conceded: bool,
        at: Timestamp,
    ) -> Result<(), Foul> {
        let is_in_turn = by == self.turn() || self.verdict().is_some();
        match (self, turn) {
            (Self::ConnectFour(discs), TurnAct::Disc(chosen)) if is_in_turn => {
                discs.game.play(chosen).map_err(Refusal::from)?;
                Ok(())
            }
            (Self::ConnectFour(_), _) => Err(Foul::OutOfTurn),
            (Self::Mastermind(codes), _) => codes.play(by, turn, is_conceded, at),
        }
    }

    /// How many moves stay on the board if `side` takes its last one back.
    pub(super) fn moves_before_last_of(&self, side: Side) -> Result<usize, Refusal> {
        let discs = self.discs().ok_or(Refusal::AnswerSeen)?;
        let mut played = discs.aids.moves_given as usize..discs.game.moves().len();
        let own = played.rfind(|&moves| discs.red.after(moves) == side);
        own.ok_or(Refusal::NothingToUndo { what: "move of yours" })
    }

    pub(super) fn take_back(&mut self, side: Side) {
        if let (Ok(moves), Self::ConnectFour(discs)) = (self.moves_before_last_of(side), self) {
            discs.game = discs.game.truncated(moves);
            discs.aids.undos += 1;
        }
    }

    pub(super) fn mark(&mut self, mark: Mark) -> Result<(), Refusal> {
        match (self, mark) {
            (Self::Mastermind(codes), _) => codes.mark(mark)?,
            (Self::ConnectFour(discs), Mark::Hint) => discs.aids.hints += 1,
            (Self::ConnectFour(discs), Mark::ShowScores) => discs.aids.scores_shown = true,
            (Self::ConnectFour(discs), Mark::ShowThreats) => discs.aids.threats_shown = true,
            (Self::ConnectFour(_), _) => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }
}

impl Discs {
    pub fn side_of(&self, player: Player) -> Side {
        self.red.after(player.index())
    }

    pub fn color_of(&self, side: Side) -> Player {
        if side == self.red { Player::Red } else { Player::Yellow }
    }
}
