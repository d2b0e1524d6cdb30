use super::{Clue, Code, CodeError, Color, FeedbackError, Size};
use crate::rules::words::{items, quoted};

/// Why some text is not a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// The text is not a guess, an equals sign and two numbers.
    #[error("{} is not a clue: write GUESS=PERFECT,OTHER, such as rrbg=1,2", quoted(.0))]
    Malformed(String),
    /// The guess is not a code of this game.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// No secret can give the answer.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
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

    /// Reads a clue: `rrbg=1,2`.
    pub fn parse_clue(self, text: &str) -> Result<Clue, ClueError> {
        let malformed = || ClueError::Malformed(text.to_owned());
        let (guess, answer) = text.split_once('=').ok_or_else(malformed)?;
        let counts: Vec<_> = items(answer).map(str::parse).collect();
        let [Ok(perfect), Ok(other)] = counts[..] else { return Err(malformed()) };
        Ok(Clue { guess: self.parse_code(guess)?, feedback: self.feedback(perfect, other)? })
    }

    /// The pegs that a half-typed code shows so far. The start of a name counts as its color, and
    /// reading stops at the first word that cannot become one.
    pub(crate) fn preview_code(self, text: &str) -> Vec<Color> {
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
