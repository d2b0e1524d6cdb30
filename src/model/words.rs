//! A game in a few words, its result included, for the screens and the command line alike.

use itertools::Itertools;

use super::{ConnectFourPlay, Ending, Maker, Mode, Play, Purpose, Record};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Rules;
use crate::rules::words::counted;

/// Names that take "win" in place of "wins".
const PRONOUNS: [&str; 4] = ["you", "i", "we", "they"];

impl Record {
    /// How it ended: `Ada wins`, `Solved in 5 guesses`, `Unfinished`.
    pub fn result(&self) -> String {
        match (&self.play, self.ending()) {
            (_, None | Some(Ending::Abandoned)) => "Unfinished".to_owned(),
            (_, Some(Ending::GivenUp)) => "Given up".to_owned(),
            _ => {
                let (name, rest) = self.status();
                format!("{name}{rest}")
            }
        }
    }

    /// The result where there is little room, as the person here sees it: `Won`, `Solved in 5`.
    pub fn brief_result(&self) -> String {
        match (self.ending(), self.is_success()) {
            (Some(Ending::Solved), _) => format!("Solved in {}", self.play.turns()),
            (Some(Ending::OutOfGuesses | Ending::GivenUp), _) => "Not solved".to_owned(),
            (_, Some(true)) => "Won".to_owned(),
            (_, Some(false)) => "Lost".to_owned(),
            (_, None) => self.result(),
        }
    }

    /// What the game's own screen announces: `Ada to move`, `You win`, `Out of guesses`. A name
    /// that it begins with comes apart from the rest, so that it can be cut to fit.
    pub fn status(&self) -> (&str, String) {
        let words = match (&self.play, self.ending()) {
            (_, Some(Ending::Drawn)) => "Draw".to_owned(),
            (Play::ConnectFour(play), ending) => return connect_four_status(play, ending),
            (_, Some(Ending::Solved)) => format!("Solved in {}", self.play.turns_in_words()),
            (_, Some(Ending::OutOfGuesses)) => "Out of guesses".to_owned(),
            (_, Some(Ending::GivenUp)) => "You gave up".to_owned(),
            (play, _) => match play.code_rules().and_then(Rules::guess_limit) {
                Some(limit) => format!("Guess {} of {limit}", play.turns() + 1),
                None => format!("Guess {}", play.turns() + 1),
            },
        };
        ("", words)
    }

    /// Whether it is a tryout although no given moves show that.
    pub fn is_tryout_from_the_start(&self) -> bool {
        self.purpose == Purpose::Tryout && self.aids.moves_given == 0
    }

    /// What sets it apart from a plain game: `2 hints, 1 undo`, `tryout`.
    pub fn footnote(&self) -> Option<String> {
        let aids = self.aids.any().then(|| self.aids.to_string());
        let tryout = self.is_tryout_from_the_start().then(|| "tryout".to_owned());
        tryout.into_iter().chain(aids).reduce(|tryout, aids| format!("{tryout}, {aids}"))
    }

    /// Success for the one person here. A draw has none, and nor has a game between two people.
    pub fn is_success(&self) -> Option<bool> {
        match &self.play {
            Play::ConnectFour(play) => Some(self.ending()?.winner()? == play.own_color()?),
            Play::Mastermind(play) if play.maker == Maker::Computer && self.is_finished() => {
                Some(self.ending() == Some(Ending::Solved))
            }
            Play::Mastermind(_) | Play::Breaker(_) => None,
        }
    }
}

fn connect_four_status(play: &ConnectFourPlay, ending: Option<Ending>) -> (&str, String) {
    let winner = ending.and_then(Ending::winner);
    let name = play.name(winner.unwrap_or(play.game.position().to_move()));
    let is_named = |word: &str| name.eq_ignore_ascii_case(word);
    match winner {
        Some(_) if PRONOUNS.into_iter().any(is_named) => (name, " win".to_owned()),
        Some(_) => (name, " wins".to_owned()),
        None if is_named("you") => ("", "Your move".to_owned()),
        None => (name, " to move".to_owned()),
    }
}

impl Play {
    /// The board or the rules: `7x6`, `classic`, `6 pegs, 9 colors`.
    pub fn setup(&self) -> String {
        match self {
            Self::ConnectFour(play) => play.game.size().to_string(),
            Self::Mastermind(play) => rules_in_words(play.game.rules()),
            Self::Breaker(play) => rules_in_words(play.rules),
        }
    }

    /// Who played, as the command line prints it: `You vs Level 3`, `Ada vs Max`, `Computer guesses`.
    /// It does not tell a watched game of Mastermind from one that was answered.
    pub fn players(&self) -> String {
        match self {
            Self::Breaker(_) => Mode::ComputerAsks.name().to_owned(),
            _ => self.headline(),
        }
    }

    /// The players of Connect Four, or the mode of Mastermind.
    pub fn headline(&self) -> String {
        match self {
            Self::ConnectFour(play) => Player::BOTH.map(|it| play.name_or_level(it)).join(" vs "),
            _ => self.mode().expect("Mastermind has one").name().to_owned(),
        }
    }

    /// `7 moves`, `1 guess`.
    pub fn turns_in_words(&self) -> String {
        match self {
            Self::ConnectFour(_) => counted(self.turns(), "move", "moves"),
            _ => counted(self.turns(), "guess", "guesses"),
        }
    }

    /// The moves as the command line takes them: `4453`, `rrbg=1,2 rgby=4,0`, or `-` for none.
    pub fn notation(&self) -> String {
        match self {
            Self::ConnectFour(play) => play.game.to_string(),
            _ if self.turns() == 0 => "-".to_owned(),
            _ => self.clues().iter().join(" "),
        }
    }
}

impl ConnectFourPlay {
    pub fn name_or_level(&self, player: Player) -> String {
        match self.seat(player).level() {
            Some(level) => format!("Level {level}"),
            None => self.name(player).to_owned(),
        }
    }
}

fn rules_in_words(rules: Rules) -> String {
    if let Some(preset) = rules.preset() {
        return preset.name().to_owned();
    }
    let size = rules.size();
    let repeats = if size.repeats() { "" } else { ", no repeats" };
    format!("{} pegs, {} colors{repeats}", size.pegs(), size.colors())
}
