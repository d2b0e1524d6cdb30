//! A game in a few words, its result included, for the screens and the command line alike.

use itertools::Itertools;

use super::{
    ConnectFourPlay, Ending, Guessing, MastermindPlay, Mode, Name, Play, Players, Purpose, Record,
    Seat,
};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::{Clue, PegNames, Rules};
use crate::rules::words::counted;

/// Names that take "win" in place of "wins".
const PRONOUNS: [&str; 4] = ["you", "i", "we", "they"];

/// `verb` as it follows `name`: `wins` after `Bo`, and `win` after `You`.
pub fn conjugated(name: &str, verb: &str) -> String {
    let is_pronoun = PRONOUNS.iter().any(|pronoun| name.eq_ignore_ascii_case(pronoun));
    if is_pronoun { verb.to_owned() } else { format!("{verb}s") }
}

impl Record {
    /// How it ended: `Ada wins`, `Solved in 5 guesses`, `Unfinished`.
    pub fn result(&self) -> String {
        match (&self.play, self.ending()) {
            (_, None | Some(Ending::Abandoned)) => "Unfinished".to_owned(),
            (_, Some(Ending::GivenUp)) => "Given up".to_owned(),
            (Play::ConnectFour(play), Some(Ending::Resigned { .. }))
                if play.against_computer().is_some() =>
            {
                self.brief_result()
            }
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
            (Some(Ending::Resigned { .. }), Some(false)) => "Lost, resigned".to_owned(),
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
            (Play::Mastermind(play), ending) => play.guessing(ending).status(),
            (Play::Breaker(play), ending) => code_status(play.rules, play.clues.len(), ending),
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

    /// Success for the player. A draw has none, and nor has a game in which they have no side.
    pub fn is_success(&self) -> Option<bool> {
        match &self.play {
            Play::ConnectFour(play) => Some(self.ending()?.winner()? == play.own_color()?),
            Play::Mastermind(play) if play.is_own() && self.is_finished() => {
                Some(self.ending() == Some(Ending::Solved))
            }
            Play::Mastermind(_) | Play::Breaker(_) => None,
        }
    }
}

impl Guessing<'_> {
    /// `Guess 3 of 10`, or the result.
    pub fn status(&self) -> String {
        code_status(self.rules, self.clues.len(), self.ending)
    }
}

fn code_status(rules: Rules, guesses: usize, ending: Option<Ending>) -> String {
    match (ending, rules.guess_limit()) {
        (Some(Ending::Solved), _) => format!("Solved in {}", counted(guesses, "guess", "guesses")),
        (Some(Ending::OutOfGuesses), _) => "Out of guesses".to_owned(),
        (Some(Ending::GivenUp), _) => "You gave up".to_owned(),
        (_, Some(limit)) => format!("Guess {} of {limit}", guesses + 1),
        (_, None) => format!("Guess {}", guesses + 1),
    }
}

/// `Ada guessing Bo's`, unless the two sat at one keyboard without names.
fn who_guessed(Players { maker, guesser }: &Players) -> Option<String> {
    fn name<'s>(seat: &'s Seat, other: &Seat) -> Option<&'s str> {
        match seat {
            Seat::Elsewhere(None) => Some(Seat::NAMELESS_FRIEND),
            Seat::Here(None) if !other.is_here() => Some("You"),
            _ => seat.name().map(Name::as_str),
        }
    }
    let whose = match name(maker, guesser)? {
        "You" => "yours".to_owned(),
        name => format!("{name}'s"),
    };
    Some(format!("{} guessing {whose}", name(guesser, maker)?))
}

fn connect_four_status(play: &ConnectFourPlay, ending: Option<Ending>) -> (&str, String) {
    let winner = ending.and_then(Ending::winner);
    let name = play.name(winner.unwrap_or(play.game.position().to_move()));
    match winner {
        Some(_) => (name, format!(" {}", conjugated(name, "win"))),
        None if name.eq_ignore_ascii_case("you") => ("", "Your move".to_owned()),
        None => (name, " to move".to_owned()),
    }
}

impl Play {
    /// The board or the rules: `7x6`, `7x6 PopOut`, `classic`, `6 pegs, 9 colors`.
    pub fn setup(&self) -> String {
        match self {
            Self::ConnectFour(play) => play.game.rules().to_string(),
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

    /// The players of Connect Four or of a match, or else the mode of Mastermind.
    pub fn headline(&self) -> String {
        match self {
            Self::ConnectFour(play) => Player::BOTH.map(|it| play.name_or_level(it)).join(" vs "),
            Self::Mastermind(MastermindPlay { players: Some(players), .. }) => {
                who_guessed(players).unwrap_or_else(|| Mode::TwoPlayers.name().to_owned())
            }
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
            Self::Mastermind(play) => clues_in_notation(play.game.rules(), self.clues()),
            Self::Breaker(play) => clues_in_notation(play.rules, self.clues()),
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

/// The clues with their pegs named as on the screen, or `-` for none.
fn clues_in_notation(rules: Rules, clues: &[Clue]) -> String {
    let names = rules.on_screen().names();
    if clues.is_empty() { "-".to_owned() } else { clues.iter().map(|&it| names.clue(it)).join(" ") }
}

/// `classic`, `6 pegs, 9 colors`, `3 pegs, 10 digits, per-peg`.
pub fn rules_in_words(rules: Rules) -> String {
    let size = rules.size();
    let per_peg = if rules.is_per_peg() { ", per-peg" } else { "" };
    if let Some(preset) = rules.preset() {
        let digits = if rules.names() == PegNames::Digits { ", digits" } else { "" };
        return format!("{}{digits}{per_peg}", preset.name());
    }
    let repeats = if size.repeats() { "" } else { ", no repeats" };
    format!("{} pegs, {} {}s{repeats}{per_peg}", size.pegs(), size.colors(), rules.names().noun())
}
