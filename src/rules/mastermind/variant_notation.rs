//! Codes and clues in the names and with the feedback that a game's rules have.

use itertools::Itertools;

use super::answer_text::{self, Unread};
use super::{Clue, ClueError, Code, CodeError, Color, Feedback, OwnPalette, PegNames, Rules};
use crate::rules::words::{items, listed, quoted};

/// Why some text is not a code, an answer or a clue, in the game's own names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[doc(hidden)]
pub struct Misread(String);

fn misread(cause: impl ToString) -> Misread {
    Misread(cause.to_string())
}

#[doc(hidden)]
impl Rules {
    pub fn read_code(self, text: &str) -> Result<Code, Misread> {
        let PegNames::Own(palette) = self.names() else {
            return self.size().parse_code(text).map_err(|error| self.reworded(error));
        };
        let (pegs, unread) = read_own(&palette, &lowercase_words(text));
        unread.map_or_else(|| self.code(&pegs), |cause| Err(Misread(cause)))
    }

    /// Reads the counts in any of their forms, or else a mark for each peg.
    pub fn read_answer(self, text: &str) -> Result<Feedback, Misread> {
        let size = self.size();
        if self.is_per_peg() {
            return match answer_text::pins(text).filter(|pins| pins.len() == size.pegs()) {
                Some(pins) => size.feedback_per_peg(&pins).map_err(misread),
                None => Err(Misread(format!(
                    "{} is not a per-peg answer: mark each of the {} pegs B (right), W (misplaced) \
                     or - (absent)",
                    quoted(text.trim()),
                    size.pegs()
                ))),
            };
        }
        match answer_text::counts(text) {
            Ok((perfect, other)) => size.feedback(perfect, other).map_err(misread),
            Err(Unread::Ambiguous(number)) => Err(misread(ClueError::Ambiguous(number))),
            Err(Unread::Malformed) => Err(Misread(format!(
                "{} is not an answer: write PERFECT,OTHER, such as 1,2, 1A2B, BWW or 1 black 2 white",
                quoted(text.trim())
            ))),
        }
    }

    pub fn read_clue(self, text: &str) -> Result<Clue, Misread> {
        if !self.is_variant() {
            return self.size().parse_clue(text).map_err(misread);
        }
        let no_clue = || Misread(format!("{} is not a clue: write GUESS=ANSWER", quoted(text)));
        let (guess, answer) = text.split_once('=').ok_or_else(no_clue)?;
        let guess = self.read_code(guess)?;
        Ok(Clue { guess, feedback: self.read_answer(answer)?.marked_from_the_left(guess) })
    }

    /// The code with these pegs, if it is legal.
    pub(crate) fn code(self, pegs: &[Color]) -> Result<Code, Misread> {
        self.size().code(pegs).map_err(|error| self.reworded(error))
    }

    /// The pegs that a half-typed code shows so far. The start of a name counts as its color.
    pub(crate) fn preview_code(self, text: &str) -> Vec<Color> {
        let size = self.size();
        let PegNames::Own(palette) = self.names() else { return size.preview_code(text) };
        let mut words = lowercase_words(text);
        let begun = words.last().and_then(|word| palette.starting_with(word).exactly_one().ok());
        words.truncate(words.len() - usize::from(begun.is_some()));
        let (mut pegs, unread) = read_own(&palette, &words);
        pegs.extend(begun.filter(|_| unread.is_none()));
        let in_game = pegs.into_iter().take_while(|color| size.palette().contains(color));
        in_game.take(size.pegs()).collect()
    }

    pub(crate) fn reworded(self, error: CodeError) -> Misread {
        let names = self.names();
        let noun = names.noun();
        let choices = listed(self.size().palette().iter().map(|&it| names.name(it)), "or");
        Misread(match error {
            CodeError::UnknownColor { word, .. } => {
                format!("{} is not a {noun}: use {choices}", quoted(&word))
            }
            CodeError::ColorNotInGame { color, .. } => {
                format!("{} is not in this game: use {choices}", names.name(color))
            }
            CodeError::Repeated(color) => format!(
                "{} is repeated: in this game each {noun} is used at most once",
                names.name(color)
            ),
            CodeError::WrongLength { .. } => error.to_string(),
        })
    }
}

fn lowercase_words(text: &str) -> Vec<String> {
    items(text).map(str::to_lowercase).collect()
}

/// The pegs up to the first word that names none, and what is wrong with that.
fn read_own(palette: &OwnPalette, mut words: &[String]) -> (Vec<Color>, Option<String>) {
    let mut pegs = Vec::new();
    while !words.is_empty() {
        match palette.read(words) {
            Ok((colors, taken)) => {
                pegs.extend(colors);
                words = &words[taken..];
            }
            Err(cause) => return (pegs, Some(cause)),
        }
    }
    (pegs, None)
}
