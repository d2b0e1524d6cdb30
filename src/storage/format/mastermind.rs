//! The stored form of a game of Mastermind.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, serde_conv};

use super::{SeatFile, is_default, out_of_range};
use crate::model::{BreakerPlay, Ending, Maker, MastermindPlay, Notes, Players};
use crate::rules::mastermind::{
    Clue, Color, FeedbackKind, Game, OwnPalette, PegNames, Rules, Size,
};
use crate::solvers::mastermind::Strength;
use crate::storage::Flaw;

/// The strengths that files number from 1.
const STRENGTHS: [Strength; 3] = [Strength::Casual, Strength::Careful, Strength::Expert];

#[derive(Serialize, Deserialize)]
pub struct MastermindFile {
    rules: RulesFile,
    secret: String,
    maker: Maker,
    guesses: Vec<String>,
    /// The numbers, from 1, of the guesses for which a hint was asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<usize>,
    /// For each slot, the letters of its crossed-off colors.
    crossed_off: Vec<String>,
    given_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<PlayersFile>,
}

#[derive(Serialize, Deserialize)]
struct PlayersFile {
    maker: SeatFile,
    guesser: SeatFile,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct BreakerFile {
    rules: RulesFile,
    #[serde_as(as = "StrengthNumber")]
    strength: Strength,
    seed: u64,
    secret: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    real_board: bool,
    clues: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct RulesFile {
    pegs: usize,
    colors: usize,
    repeats: bool,
    guess_limit: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    per_peg: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    digits: bool,
    /// Names for the colors. Codes are still written in the usual letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    palette: Option<String>,
}

serde_conv!(
    pub StrengthNumber,
    Strength,
    |strength: &Strength| 1 + STRENGTHS.iter().take_while(|&other| other != strength).count(),
    |number: usize| {
        let strength = number.checked_sub(1).and_then(|place| STRENGTHS.get(place));
        strength.copied().ok_or_else(|| out_of_range("strength", 1, STRENGTHS.len(), number))
    }
);

impl MastermindFile {
    pub fn new(play: &MastermindPlay, ending: Option<Ending>) -> Self {
        let rules = play.game.rules();
        let letters = |slot| play.notes.crossed(slot).map(Color::letter).collect();
        Self {
            rules: rules.into(),
            secret: play.game.secret().to_string(),
            maker: play.maker,
            guesses: play.game.clues().iter().map(|clue| clue.guess.to_string()).collect(),
            hinted: play.hinted.iter().map(|place| place + 1).collect(),
            crossed_off: (0..rules.size().pegs()).map(letters).collect(),
            given_up: ending == Some(Ending::GivenUp),
            players: play.players.as_ref().map(|Players { maker, guesser }| PlayersFile {
                maker: maker.into(),
                guesser: guesser.into(),
            }),
        }
    }

    pub fn concession(&self) -> Option<Ending> {
        self.given_up.then_some(Ending::GivenUp)
    }
}

impl TryFrom<MastermindFile> for MastermindPlay {
    type Error = Flaw;

    fn try_from(file: MastermindFile) -> Result<Self, Flaw> {
        let rules = Rules::try_from(file.rules)?;
        // The parser's message would repeat the secret of a game that might yet be repaired.
        let no_secret = || Flaw::damaged("the secret is not a code of this game");
        let secret = Rules::from(rules.size()).parse_code(&file.secret).map_err(|_| no_secret())?;
        let mut game = Game::new(rules, secret).map_err(|_| no_secret())?;
        for guess in &file.guesses {
            let guess = Rules::from(rules.size()).parse_code(guess).map_err(Flaw::damaged)?;
            game.guess(guess).map_err(Flaw::damaged)?;
        }
        let notes = notes(rules.size(), &file.crossed_off)
            .ok_or_else(|| Flaw::damaged("the crossed-off colors do not fit the game"))?;
        let next_guess = game.clues().len() + 1;
        if let Some(&number) = file.hinted.iter().find(|number| !(1..=next_guess).contains(number))
        {
            return Err(Flaw::damaged(out_of_range("hinted guess", 1, next_guess, number)));
        }
        let hinted = file.hinted.iter().map(|number| number - 1).sorted().dedup().collect();
        let players = match file.players {
            Some(it) => {
                Some(Players { maker: it.maker.try_into()?, guesser: it.guesser.try_into()? })
            }
            None => None,
        };
        Ok(Self { game, maker: file.maker, notes, hinted, players })
    }
}

fn notes(size: Size, slots: &[String]) -> Option<Notes> {
    if slots.len() > size.pegs() {
        return None;
    }
    let mut notes = Notes::default();
    for (slot, letters) in slots.iter().enumerate() {
        for letter in letters.chars() {
            let color = Color::from_symbol(letter).filter(|it| size.palette().contains(it))?;
            if !notes.is_crossed(size, color, Some(slot)) {
                notes.toggle(size, color, Some(slot));
            }
        }
    }
    Some(notes)
}

impl From<&BreakerPlay> for BreakerFile {
    fn from(play: &BreakerPlay) -> Self {
        Self {
            rules: play.rules.into(),
            strength: play.strength,
            seed: play.seed,
            real_board: play.is_at_real_board,
            secret: play.secret.map(|secret| secret.to_string()),
            clues: play.clues.iter().map(ToString::to_string).collect(),
        }
    }
}

impl TryFrom<BreakerFile> for BreakerPlay {
    type Error = Flaw;

    fn try_from(file: BreakerFile) -> Result<Self, Flaw> {
        let rules = Rules::try_from(file.rules)?;
        if rules.guess_limit().is_some_and(|limit| file.clues.len() > limit) {
            return Err(Flaw::damaged("there are more guesses than the game allows"));
        }
        let secret = file.secret.map(|secret| Rules::from(rules.size()).parse_code(&secret));
        let clues = file.clues.iter().map(|clue| read_clue(rules, clue));
        let secret = secret.transpose().map_err(Flaw::damaged)?;
        let clues = clues.collect::<Result<_, _>>()?;
        let play = Self::new(rules, file.strength, file.seed, secret);
        Ok(Self { clues, is_at_real_board: file.real_board, ..play })
    }
}

pub fn read_clue(rules: Rules, text: &str) -> Result<Clue, Flaw> {
    rules.with_names(PegNames::Colors).parse_clue(text).map_err(Flaw::damaged)
}

impl From<Rules> for RulesFile {
    fn from(rules: Rules) -> Self {
        let size = rules.size();
        Self {
            pegs: size.pegs(),
            colors: size.colors(),
            repeats: size.repeats(),
            guess_limit: rules.guess_limit(),
            per_peg: rules.is_per_peg(),
            digits: rules.names() == PegNames::Digits,
            palette: match rules.names() {
                PegNames::Own(palette) => Some(palette.as_str().to_owned()),
                _ => None,
            },
        }
    }
}

impl TryFrom<RulesFile> for Rules {
    type Error = Flaw;

    fn try_from(file: RulesFile) -> Result<Self, Flaw> {
        let size = Size::new(file.pegs, file.colors, file.repeats).map_err(Flaw::damaged)?;
        let rules = Self::new(size, file.guess_limit).map_err(Flaw::damaged)?;
        let feedback = if file.per_peg { FeedbackKind::PerPeg } else { FeedbackKind::Counts };
        let palette = OwnPalette::optional(&file.palette.unwrap_or_default());
        let names = match palette.map_err(Flaw::damaged)? {
            Some(palette) => PegNames::Own(palette),
            None if file.digits => PegNames::Digits,
            None => PegNames::Colors,
        };
        Ok(rules.with_feedback(feedback).with_names(names))
    }
}
