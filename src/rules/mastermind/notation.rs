//! Codes, answers and clues as people write them, in the names that a game's pegs have.

use itertools::Itertools;

use super::answer_notation::{self, Unread};
use super::{Clue, Code, CodeError, Color, Feedback, FeedbackError, PegNames, Rules};
use crate::rules::words::{items, listed, quoted};

/// Why some text is not a code, an answer or a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The pegs are not a code of this game.
    #[error("{}", in_names(.cause, .names))]
    Code {
        /// What is wrong with them.
        cause: CodeError,
        /// What the message calls the pegs.
        names: Box<PegNames>,
    },
    /// Several names of a palette begin with the word.
    #[error("{} could be {}: write the name", quoted(.start), listed(.meant, "or"))]
    SharedStart {
        /// What was written.
        start: String,
        /// The names, each with its letter.
        meant: Vec<String>,
    },
    /// The text is not a guess and an answer.
    #[error("{} is not a clue: write GUESS=PERFECT,OTHER, such as rrbg=1,2, rrbg=1A2B or rrbg=BWW", quoted(.0))]
    NotAClue(String),
    /// The text gives no counts.
    #[error("{} is not an answer: write PERFECT,OTHER, such as 1,2, 1A2B, BWW or 1 black 2 white", quoted(.0))]
    NotAnAnswer(String),
    /// The text does not mark each peg, in a game with per-peg feedback.
    #[error(
        "{} is not a per-peg answer: mark each of the {pegs} pegs B (right), W (misplaced) or - (absent)",
        quoted(.text)
    )]
    NotPerPeg {
        /// What was written.
        text: String,
        /// The number of pegs in a code.
        pegs: usize,
    },
    /// The answer is this number and a lone `B`, which people use for either count.
    #[error(
        "{0}B is ambiguous: it could mean {0} black or the B of 0A{0}B. Write {0},0 for perfect \
         matches, or 0,{0} for misplaced pegs"
    )]
    LoneB(usize),
    /// No secret can give the answer.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
}

/// The message of `error`, with the pegs called by `names`.
fn in_names(error: &CodeError, names: &PegNames) -> String {
    let noun = names.noun();
    let choices = |colors| listed(Color::ALL.iter().take(colors).map(|&it| names.name(it)), "or");
    match *error {
        CodeError::UnknownColor { ref word, colors } => {
            format!("{} is not a {noun}: use {}", quoted(word), choices(colors))
        }
        CodeError::ColorNotInGame { color, colors } => {
            format!("{} is not in this game: use {}", names.name(color), choices(colors))
        }
        CodeError::Repeated(color) => format!(
            "{} is repeated: in this game each {noun} is used at most once",
            names.name(color)
        ),
        CodeError::WrongLength { .. } => error.to_string(),
    }
}

impl Rules {
    /// Reads a code in words (`red red blue green`), letters (`rrbg`) or numbers (`1123`), in any
    /// letter case. With a palette of one's own, the words and letters are the palette's.
    pub fn parse_code(self, text: &str) -> Result<Code, NotationError> {
        let (pegs, error) = self.pegs_in(&lowercase_words(text));
        error.map_or_else(|| self.code(&pegs), Err)
    }

    /// Reads the counts in any of their forms, or with per-peg feedback a mark for each peg.
    pub fn parse_answer(self, text: &str) -> Result<Feedback, NotationError> {
        let size = self.size();
        let text = text.trim();
        if self.is_per_peg() {
            let pins = answer_notation::pins(text).filter(|pins| pins.len() == size.pegs());
            let unread = || NotationError::NotPerPeg { text: text.to_owned(), pegs: size.pegs() };
            return Ok(size.feedback_per_peg(&pins.ok_or_else(unread)?)?);
        }
        match answer_notation::counts(text) {
            Ok((perfect, other)) => Ok(size.feedback(perfect, other)?),
            Err(Unread::Ambiguous(number)) => Err(NotationError::LoneB(number)),
            Err(Unread::Malformed) => Err(NotationError::NotAnAnswer(text.to_owned())),
        }
    }

    /// Reads a guess and its answer, such as `rrbg=1,2`.
    pub fn parse_clue(self, text: &str) -> Result<Clue, NotationError> {
        let no_clue = || NotationError::NotAClue(text.to_owned());
        let (guess, answer) = text.split_once('=').ok_or_else(no_clue)?;
        let guess = self.parse_code(guess)?;
        Ok(Clue { guess, feedback: self.parse_answer(answer)?.marked_from_the_left(guess) })
    }

    /// The code with these pegs, if it is legal.
    pub(crate) fn code(self, pegs: &[Color]) -> Result<Code, NotationError> {
        self.size().code(pegs).map_err(|cause| self.reworded(cause))
    }

    /// The error that tells of `cause` in this game's names.
    pub(crate) fn reworded(self, cause: CodeError) -> NotationError {
        NotationError::Code { cause, names: Box::new(self.names()) }
    }

    /// The pegs that a half-typed code shows so far. The start of a name counts as its color, and
    /// reading stops at the first word that cannot become one.
    pub(crate) fn preview_code(self, text: &str) -> Vec<Color> {
        let palette = self.size().palette();
        let mut words = lowercase_words(text);
        let begun = words.last().and_then(|word| {
            let is_begun = |&&color: &&Color| self.names().name(color).starts_with(word);
            palette.iter().filter(is_begun).exactly_one().ok()
        });
        words.truncate(words.len() - usize::from(begun.is_some()));
        let (mut pegs, error) = self.pegs_in(&words);
        pegs.extend(begun.filter(|_| error.is_none()));
        let in_game = pegs.into_iter().take_while(|color| palette.contains(color));
        in_game.take(self.size().pegs()).collect()
    }

    /// The pegs up to the first word that names none, and what is wrong with that word.
    fn pegs_in(self, mut words: &[String]) -> (Vec<Color>, Option<NotationError>) {
        let mut pegs = Vec::new();
        while let Some(word) = words.first() {
            let read = match self.names() {
                PegNames::Own(palette) => palette.read(words),
                _ => usual_colors_in(word).map(|colors| (colors, 1)).ok_or_else(|| {
                    let colors = self.size().colors();
                    self.reworded(CodeError::UnknownColor { word: word.clone(), colors })
                }),
            };
            match read {
                Ok((colors, taken)) => {
                    pegs.extend(colors);
                    words = &words[taken..];
                }
                Err(error) => return (pegs, Some(error)),
            }
        }
        (pegs, None)
    }
}

fn lowercase_words(text: &str) -> Vec<String> {
    items(text).map(str::to_lowercase).collect()
}

/// One color's name, or a run of letters or digits. No name is also such a run.
fn usual_colors_in(word: &str) -> Option<Vec<Color>> {
    match Color::ALL.into_iter().find(|color| color.name() == word) {
        Some(color) => Some(vec![color]),
        None => word.chars().map(Color::from_symbol).collect(),
    }
}
