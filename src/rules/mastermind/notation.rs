use super::answer_text::{self, Unread};
use super::{Clue, Code, CodeError, Color, FeedbackError, Size};
use crate::rules::words::{items, quoted};

/// Why some text is not a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// The text is not a guess, an equals sign and an answer.
    #[error("{} is not a clue: write GUESS=PERFECT,OTHER, such as rrbg=1,2, rrbg=1A2B or rrbg=BWW", quoted(.0))]
    Malformed(String),
    /// The guess is not a code of this game.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// No secret can give the answer.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    /// The answer is this number and a lone `B`, which people use for either count.
    #[error(
        "{0}B is ambiguous: it could mean {0} black or the B of 0A{0}B. Write {0},0 for perfect \
         matches, or 0,{0} for misplaced pegs"
    )]
    Ambiguous(usize),
}

impl Size {
    /// Reads a code in words (`red red blue green`), letters (`rrbg`) or numbers (`1123`), in any
    /// letter case.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let mut pegs = Vec::new();
        for word in items(text) {
            let unknown =
                || CodeError::UnknownColor { word: word.to_owned(), colors: self.colors() };
            pegs.extend(colors_in(word).ok_or_else(unknown)?);
        }
        self.code(&pegs)
    }

    /// Reads a clue: `rrbg=1,2`. The answer may also be `1A2B`, `BWW`, `1 black 2 white` or
    /// `1 bull 2 cows`.
    pub fn parse_clue(self, text: &str) -> Result<Clue, ClueError> {
        let malformed = || ClueError::Malformed(text.to_owned());
        let (guess, answer) = text.split_once('=').ok_or_else(malformed)?;
        let (perfect, other) = answer_text::counts(answer).map_err(|unread| match unread {
            Unread::Malformed => malformed(),
            Unread::Ambiguous(number) => ClueError::Ambiguous(number),
        })?;
        Ok(Clue { guess: self.parse_code(guess)?, feedback: self.feedback(perfect, other)? })
    }

    /// The pegs that a half-typed code shows so far. The start of a name counts as its color, and
    /// reading stops at the first word that cannot become one.
    pub(super) fn preview_code(self, text: &str) -> Vec<Color> {
        let mut pegs = Vec::new();
        for word in items(text) {
            let start = word.to_ascii_lowercase();
            if let Some(&color) = self.palette().iter().find(|it| it.name().starts_with(&start)) {
                pegs.push(color);
            } else if let Some(colors) = colors_in(word) {
                pegs.extend(colors);
            } else {
                break;
            }
        }
        let in_game = pegs.into_iter().take_while(|color| self.palette().contains(color));
        in_game.take(self.pegs()).collect()
    }
}

/// One color's name, or a run of letters or digits. No name is also such a run.
fn colors_in(word: &str) -> Option<Vec<Color>> {
    match Color::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(word)) {
        Some(color) => Some(vec![color]),
        None => word.chars().map(Color::from_symbol).collect(),
    }
}
