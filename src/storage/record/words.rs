//! A game in a few words, for the history on screen and on the command line.

use super::{Aids, Maker, Play, Seat};
use crate::rules::connect_four::{self, Player};
use crate::rules::mastermind::{Clue, Code, Outcome, Rules};
use crate::rules::words::counted;

impl Play {
    /// The board or the rules: `7x6`, `classic`, `6 pegs, 9 colors`.
    pub fn setup(&self) -> String {
        match self {
            Self::ConnectFour(play) => play.game.size().to_string(),
            Self::Mastermind(play) => rules_in_words(play.game.rules()),
            Self::Breaker(play) => rules_in_words(play.rules),
        }
    }

    /// Who played: `You vs Level 3`, `Ada vs Max`, `Computer guesses`.
    pub fn players(&self) -> String {
        match self {
            Self::ConnectFour(play) => {
                let [red, yellow] = Player::BOTH.map(|player| match play.seat(player) {
                    Seat::Computer { level } => format!("Level {level}"),
                    Seat::Person { .. } => play.name(player).to_owned(),
                });
                format!("{red} vs {yellow}")
            }
            Self::Mastermind(play) if play.maker == Maker::Person => "Two players".to_owned(),
            Self::Mastermind(_) => "You guess".to_owned(),
            Self::Breaker(_) => "Computer guesses".to_owned(),
        }
    }

    /// How it ended: `Ada wins`, `Solved in 5 guesses`, `Unfinished`.
    pub fn result(&self) -> String {
        let outcome = match self {
            Self::ConnectFour(play) => match play.game.position().outcome() {
                connect_four::Outcome::Won { by, .. } => {
                    let is_you = play.against_computer().is_some()
                        && *play.seat(by) == Seat::Person { name: None };
                    return format!("{} {}", play.name(by), if is_you { "win" } else { "wins" });
                }
                connect_four::Outcome::Draw => return "Draw".to_owned(),
                connect_four::Outcome::InProgress => Outcome::InProgress,
            },
            Self::Mastermind(play) if play.given_up => return "Given up".to_owned(),
            Self::Mastermind(play) => play.game.outcome(),
            Self::Breaker(play) => play.outcome(),
        };
        match outcome {
            Outcome::Solved => format!("Solved in {}", counted(self.turns(), "guess", "guesses")),
            Outcome::OutOfGuesses => "Out of guesses".to_owned(),
            Outcome::InProgress => "Unfinished".to_owned(),
        }
    }

    /// The moves as the command line takes them: `4453`, `rrbg=1,2 rgby=4,0`, or `-` for none.
    pub fn notation(&self) -> String {
        match self {
            Self::ConnectFour(play) => play.game.to_string(),
            _ if self.turns() == 0 => "-".to_owned(),
            _ => self.clues().iter().map(Clue::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    /// The guesses with their answers. Connect Four has none.
    pub fn clues(&self) -> &[Clue] {
        match self {
            Self::ConnectFour(_) => &[],
            Self::Mastermind(play) => play.game.clues(),
            Self::Breaker(play) => &play.clues,
        }
    }

    /// The secret, if it is known and showing it spoils nothing, because the game has ended.
    pub fn revealed_secret(&self) -> Option<Code> {
        let secret = match self {
            Self::ConnectFour(_) => None,
            Self::Mastermind(play) => Some(play.game.secret()),
            Self::Breaker(play) => {
                play.secret.or(play.clues.last().filter(|last| last.is_win()).map(|it| it.guess))
            }
        };
        secret.filter(|_| self.is_finished())
    }
}

impl Aids {
    /// The aids that were used: `2 hints, 1 undo`. Empty if there were none.
    pub fn in_words(self) -> String {
        let count = |count: u32, one, many| (count > 0).then(|| counted(count as usize, one, many));
        let parts = [
            count(self.hints, "hint", "hints"),
            count(self.undos, "undo", "undos"),
            self.scores_shown.then(|| "scores shown".to_owned()),
            self.threats_shown.then(|| "threats shown".to_owned()),
            count(self.moves_given, "move given", "moves given"),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

fn rules_in_words(rules: Rules) -> String {
    let size = rules.size();
    let repeats = if size.repeats() { "" } else { ", no repeats" };
    let custom = || format!("{} pegs, {} colors{repeats}", size.pegs(), size.colors());
    rules.preset().map_or_else(custom, |preset| preset.name().to_owned())
}
