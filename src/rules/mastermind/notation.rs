//! Codes, answers and clues as people write them, in the names that a game's pegs have.

use itertools::Itertools;

use super::answer_notation::{self, Unread};
use super::peg_names::Unnamed;
use super::{Clue, Code, CodeError, Color, Feedback, FeedbackError, PegNames, Rules};
use crate::rules::words::{items, listed, quoted};

/// What may stand between a guess and its answer.
const JOINTS: [&str; 6] = ["=>", "->", "=", ":", "→", "|"];
/// The longest clue that is read. A riddle's longest sentence is far shorter.
const MAX_CLUE_BYTES: usize = 1024;
/// The colors that have a round emoji.
const EMOJI: [(char, Color); 7] = [
    ('🔴', Color::Red),
    ('🔵', Color::Blue),
    ('🟢', Color::Green),
    ('🟡', Color::Yellow),
    ('🟠', Color::Orange),
    ('🟣', Color::Purple),
    ('⚪', Color::White),
];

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
    /// The text is longer than any clue.
    #[error("a clue is at most 1,024 bytes long")]
    TooLong,
    /// The text does not give the two counts, or gives them in a way that has two readings.
    #[error(
        "{} is not an answer that gives both counts: write PERFECT,OTHER, such as 1,2, 1A2B, BWW or \
         1 black 2 white",
        quoted(.0)
    )]
    NotAnAnswer(String),
    /// The text does not mark each peg, in a game with per-peg feedback.
    #[error(
        "{} is not a per-peg answer: mark each of the {pegs} slots B (right), W (misplaced) or - (absent)",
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
    /// The answer is only so many dashes, in a list where another has a `+`.
    #[error(
        "dashes alone are ambiguous where another clue has a +: write 0,{0} for misplaced pegs, \
         or 0,0 for no match"
    )]
    LoneDashes(usize),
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
        CodeError::WrongLength { expected, found } if *names == PegNames::Digits => {
            format!("a code has {expected} digits, not {found}")
        }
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
        if text.len() > MAX_CLUE_BYTES {
            return Err(NotationError::TooLong);
        } else if self.is_per_peg() {
            let pins = answer_notation::pins(text, size.pegs());
            let unread = || NotationError::NotPerPeg { text: text.to_owned(), pegs: size.pegs() };
            return Ok(size.feedback_per_peg(&pins.ok_or_else(unread)?)?);
        }
        match answer_notation::counts(text, size.pegs()) {
            Ok((perfect, other)) => Ok(size.feedback(perfect, other)?),
            Err(Unread::LoneB(number)) => Err(NotationError::LoneB(number)),
            Err(Unread::Malformed) => Err(NotationError::NotAnAnswer(text.to_owned())),
        }
    }

    /// Reads a guess and its answer. An `=`, a colon, an arrow or only space stands between them.
    ///
    /// ```
    /// use pegfall::rules::mastermind::Preset;
    ///
    /// let rules = Preset::Classic.rules();
    /// let riddle = "1123: one digit is well placed and two are misplaced";
    /// for text in ["rrbg=1,2", "1123 1A2B", "red red blue green: +--", "rrbg -> RWW", riddle] {
    ///     assert_eq!(rules.parse_clue(text)?.to_string(), "rrbg=1,2");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_clue(self, text: &str) -> Result<Clue, NotationError> {
        if text.len() > MAX_CLUE_BYTES {
            return Err(NotationError::TooLong);
        }
        let clue = without_list_marker(text);
        let joints = JOINTS.into_iter().filter_map(|joint| Some((clue.find(joint)?, joint)));
        let at_joint = joints
            .min_by_key(|&(place, _)| place)
            .map(|(place, joint)| self.clue_of(&clue[..place], &clue[place + joint.len()..]));
        match at_joint {
            // The colon of `1123 bulls: 1, cows: 2` is the answer's own.
            Some(Err(error @ NotationError::Code { .. })) if !clue.contains('=') => {
                self.clue_cut_at_a_space(clue).filter(Result::is_ok).unwrap_or(Err(error))
            }
            Some(read) => read,
            None => self
                .clue_cut_at_a_space(clue)
                .unwrap_or_else(|| Err(NotationError::NotAClue(text.to_owned()))),
        }
    }

    /// Reads clues that were written together. Once one has a `+`, dashes alone may be misplaced
    /// pegs as well as no match, and are refused.
    pub fn parse_clues(
        self,
        texts: &[impl AsRef<str>],
    ) -> impl Iterator<Item = Result<Clue, NotationError>> {
        let texts = texts.iter().map(AsRef::as_ref);
        let has_plus = !self.is_per_peg() && texts.clone().any(|it| it.contains(['+', '➕']));
        texts.map(move |text| {
            let clue = self.parse_clue(text)?;
            let is_dash = |c: char| "-−–➖".contains(c);
            let start =
                text.trim_end_matches(|c| is_dash(c) || " \t\r\n._·,;)]\u{fe0f}".contains(c));
            let dashes = text[start.len()..].matches(is_dash).count();
            let is_alone = || self.parse_clue(&format!("{start} 0,0")) == Ok(clue);
            if has_plus && dashes > 0 && is_alone() {
                return Err(NotationError::LoneDashes(dashes.min(self.size().pegs())));
            }
            Ok(clue)
        })
    }

    /// The clue whose guess ends where `text` first holds a whole code, if more follows there.
    fn clue_cut_at_a_space(self, text: &str) -> Option<Result<Clue, NotationError>> {
        let cuts = text.match_indices([' ', '\t', ',', ';']).map(|(place, _)| text.split_at(place));
        let mut cuts = cuts.filter(|(guess, _)| self.parse_code(guess).is_ok());
        // The name `light blue` has begun, but not ended, at its space.
        let is_whole = |&(guess, answer): &(&str, &str)| {
            let next = items(answer).next().unwrap_or_default();
            self.parse_code(&format!("{guess} {next}")).is_err()
        };
        let (guess, answer) = cuts.find(is_whole)?;
        // In `red red blue green white`, the last word is as likely a peg too many.
        let may_be_a_peg = items(guess).count() > 1
            && matches!(self.pegs_in(&lowercase_words(answer)), (pegs, None) if pegs.len() == 1);
        (!may_be_a_peg).then(|| self.clue_of(guess, answer))
    }

    fn clue_of(self, guess: &str, answer: &str) -> Result<Clue, NotationError> {
        let guess = self.parse_code(guess)?;
        let answer = answer.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        // A dash with space after it may only join the guess to its answer.
        let after_dash = answer.strip_prefix(['-', '–', '—']).and_then(|it| it.strip_prefix(' '));
        let feedback = match (self.parse_answer(answer), after_dash.map(str::trim)) {
            (_, Some(signs))
                if signs.contains('+') && !signs.contains(' ') && !self.is_per_peg() =>
            {
                return Err(NotationError::NotAnAnswer(answer.to_owned()));
            }
            (Err(_), Some(rest)) => self.parse_answer(rest)?,
            (read, _) => read?,
        };
        Ok(Clue { guess, feedback: feedback.marked_from_the_left(guess) })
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
                _ => usual_colors_in(word).map(|colors| (colors, 1)).ok_or(Unnamed::Unknown),
            };
            match read {
                Ok((colors, taken)) => {
                    pegs.extend(colors);
                    words = &words[taken..];
                }
                Err(Unnamed::SharedStart { start, meant }) => {
                    return (pegs, Some(NotationError::SharedStart { start, meant }));
                }
                Err(Unnamed::Unknown) => {
                    let (word, colors) = (word.clone(), self.size().colors());
                    return (pegs, Some(self.reworded(CodeError::UnknownColor { word, colors })));
                }
            }
        }
        (pegs, None)
    }
}

fn lowercase_words(text: &str) -> Vec<String> {
    // A program prints a code as `[1, 1, 2, 3]`, and an emoji may come with a mark of its style.
    let text = text.replace(['[', ']', '(', ')', '"'], " ").replace(['\u{fe0f}', '\u{20e3}'], "");
    items(&text).map(|word| word.trim_matches('\'').to_lowercase()).collect()
}

/// `text` without the `3.`, `Guess 3:` or bullet that a list puts before a clue.
fn without_list_marker(text: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = text.trim_start_matches(is_padding);
    let Some((first, rest)) = text.split_once(is_padding) else { return text };
    let is_number = |word: &str, ends: &[char]| {
        word.strip_suffix(ends).is_some_and(|it| it.trim_start_matches('#').parse::<u8>().is_ok())
    };
    if ["guess", "clue", "hint"].contains(&first.trim_end_matches(':').to_lowercase().as_str()) {
        let numbered =
            rest.split_once(' ').filter(|(it, _)| it.len() <= 3 && is_number(it, &[':', '.']));
        return numbered.map_or(rest, |(_, rest)| rest);
    }
    let is_marker =
        ["-", "*", "•"].contains(&first) || first.len() <= 3 && is_number(first, &['.', ')']);
    if is_marker { rest } else { text }
}

/// One color's name, or a run of letters, digits or emoji. No name is also such a run.
fn usual_colors_in(word: &str) -> Option<Vec<Color>> {
    let of_emoji = |sign: char| EMOJI.iter().find(|it| it.0 == sign).map(|it| it.1);
    // `6-8-2` is a code, but `1-2` is an answer.
    let is_dashed = word.len() > 3 && word.split('-').all(|peg| peg.len() == 1);
    let word = if is_dashed { &word.replace('-', "") } else { word };
    match Color::ALL.into_iter().find(|color| color.name() == word) {
        Some(color) => Some(vec![color]),
        None => word.chars().map(|sign| Color::from_symbol(sign).or(of_emoji(sign))).collect(),
    }
}
