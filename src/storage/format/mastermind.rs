use serde::{Deserialize, Serialize};

use super::within;
use crate::rules::mastermind::{Color, Game, Rules, Size};
use crate::storage::{BreakerPlay, Flaw, Maker, MastermindPlay, Notes};

#[derive(Serialize, Deserialize)]
pub(super) struct MastermindFile {
    rules: RulesFile,
    secret: String,
    #[serde(with = "MakerFile")]
    maker: Maker,
    guesses: Vec<String>,
    /// For each slot, the letters of its crossed-off colors.
    crossed_off: Vec<String>,
    given_up: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BreakerFile {
    rules: RulesFile,
    strength: u8,
    seed: u64,
    secret: Option<String>,
    clues: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RulesFile {
    pegs: usize,
    colors: usize,
    repeats: bool,
    guess_limit: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Maker", rename_all = "lowercase")]
enum MakerFile {
    Computer,
    Person,
}

impl From<&MastermindPlay> for MastermindFile {
    fn from(play: &MastermindPlay) -> Self {
        let rules = play.game.rules();
        let letters = |slot| play.notes.crossed(slot).map(Color::letter).collect();
        Self {
            rules: rules.into(),
            secret: play.game.secret().to_string(),
            maker: play.maker,
            guesses: play.game.clues().iter().map(|clue| clue.guess.to_string()).collect(),
            crossed_off: (0..rules.size().pegs()).map(letters).collect(),
            given_up: play.given_up,
        }
    }
}

impl TryFrom<MastermindFile> for MastermindPlay {
    type Error = Flaw;

    fn try_from(file: MastermindFile) -> Result<Self, Flaw> {
        let rules = Rules::try_from(file.rules)?;
        // The parser's message would repeat the secret of a game that might yet be repaired.
        let no_secret = |_| Flaw::damaged("the secret is not a code of this game");
        let secret = rules.size().parse_code(&file.secret).map_err(no_secret)?;
        let mut game = Game::new(rules, secret).map_err(no_secret)?;
        for guess in &file.guesses {
            let guess = rules.size().parse_code(guess).map_err(Flaw::damaged)?;
            game.guess(guess).map_err(Flaw::damaged)?;
        }
        let notes = notes(rules.size(), &file.crossed_off)
            .ok_or_else(|| Flaw::damaged("the crossed-off colors do not fit the game"))?;
        Ok(Self { game, maker: file.maker, notes, given_up: file.given_up })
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
            if !notes.is_crossed(slot, color) {
                notes.toggle(slot, color);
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
        let secret = file.secret.map(|secret| rules.size().parse_code(&secret));
        let clues = file.clues.iter().map(|clue| rules.size().parse_clue(clue));
        Ok(Self {
            rules,
            strength: within(Self::STRENGTHS, "strength", file.strength)?,
            seed: file.seed,
            secret: secret.transpose().map_err(Flaw::damaged)?,
            clues: clues.collect::<Result<_, _>>().map_err(Flaw::damaged)?,
        })
    }
}

impl From<Rules> for RulesFile {
    fn from(rules: Rules) -> Self {
        let size = rules.size();
        Self {
            pegs: size.pegs(),
            colors: size.colors(),
            repeats: size.repeats(),
            guess_limit: rules.guess_limit(),
        }
    }
}

impl TryFrom<RulesFile> for Rules {
    type Error = Flaw;

    fn try_from(file: RulesFile) -> Result<Self, Flaw> {
        let size = Size::new(file.pegs, file.colors, file.repeats).map_err(Flaw::damaged)?;
        Self::new(size, file.guess_limit).map_err(Flaw::damaged)
    }
}
