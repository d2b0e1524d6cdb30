//! What the pegs are called: the usual colors, digits, or the colors of someone's own set.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use unicode_width::UnicodeWidthChar;

use super::{Clue, Code, Color, Size};
use crate::rules::words::{is_printable, quoted};

/// What a game's pegs are called, wherever a person reads or types them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegNames {
    /// Red, blue, green and so on.
    Colors,
    /// The digits that also enter the colors.
    Digits,
    /// The colors of someone's own set.
    Own(OwnPalette),
}

impl PegNames {
    /// `color` or `digit`.
    pub fn noun(&self) -> &'static str {
        if *self == Self::Digits { "digit" } else { "color" }
    }

    /// `red`, `1` or `pink`.
    pub fn name(&self, color: Color) -> String {
        match self {
            Self::Colors => color.name().to_owned(),
            Self::Digits => color.digit().to_string(),
            Self::Own(palette) => match palette.names().nth(color.index()) {
                Some(name) => name.to_owned(),
                None => format!("color {}", color.index() + 1),
            },
        }
    }

    /// The one character that enters a color: a letter in lower case, or else its digit.
    pub fn key(&self, color: Color) -> char {
        match self {
            Self::Colors => color.letter(),
            Self::Digits => color.digit(),
            Self::Own(palette) => palette.letter(color).unwrap_or(color.digit()),
        }
    }

    /// The character that stands on a peg: its [key](Self::key), in upper case.
    pub fn symbol(&self, color: Color) -> char {
        let key = self.key(color);
        key.to_uppercase().exactly_one().unwrap_or(key)
    }

    /// A code as one word that can be read back: `rrbg`, `1123` or `pink,pink,black,white`.
    pub fn code(&self, code: Code) -> String {
        match self {
            Self::Own(_) => self.joined(code, ","),
            _ => code.colors().iter().map(|&color| self.key(color)).collect(),
        }
    }

    /// `rrbg=1,2`, with the guess as [`PegNames::code`] writes it.
    pub fn clue(&self, clue: Clue) -> String {
        format!("{}={}", self.code(clue.guess), clue.feedback)
    }

    /// A code as it is read aloud: `red red blue green`, `1123`.
    pub fn in_full(&self, code: Code) -> String {
        self.joined(code, if *self == Self::Digits { "" } else { " " })
    }

    /// A code within a sentence. The letters of an own palette would mean little there.
    pub fn in_brief(&self, code: Code) -> String {
        if let Self::Own(_) = self { self.in_full(code) } else { self.code(code) }
    }

    fn joined(&self, code: Code, separator: &str) -> String {
        code.colors().iter().map(|&color| self.name(color)).join(separator)
    }
}

/// The most characters of one name.
const MAX_NAME_CHARS: usize = 16;
/// The most words of one name.
const MAX_NAME_WORDS: usize = MAX_NAME_CHARS / 2;

/// 2 to 10 different names, which stand for the first so many of [`Color::ALL`]. They are in lower
/// case, safe to print, and one word each: `light blue` becomes `light-blue`.
///
/// The names are held in place, so that the rules of a game stay `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OwnPalette {
    /// The names, with commas between them.
    bytes: [u8; Self::MAX_BYTES],
    length: u8,
    /// For each color, where its letter starts in `bytes`, or a place beyond them if it has none.
    letters: [u8; Color::ALL.len()],
}

/// Why some text is not a palette.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PaletteError {
    #[error("a palette names 2 to 10 colors, with commas between them, not {0}")]
    Count(usize),
    #[error("{} is named twice", quoted(.0))]
    Twice(String),
    #[error("{} is no name: it must begin with a letter, and have no = or control code", quoted(.0))]
    NoName(String),
    #[error("{} is too long: a name has at most {MAX_NAME_CHARS} characters", quoted(.0))]
    LongName(String),
    #[error("the names are too long: together they take at most {} bytes", OwnPalette::MAX_BYTES)]
    TooLong,
}

/// Why a word names no peg of a palette.
pub(super) enum Unnamed {
    Unknown,
    /// Several names begin with `start`. Each is given with its letter.
    SharedStart {
        start: String,
        meant: Vec<String>,
    },
}

impl OwnPalette {
    /// The most bytes that the names take, with the commas between them.
    pub const MAX_BYTES: usize = 150;

    /// The palette in `text`, or `None` if it is blank.
    pub fn optional(text: &str) -> Result<Option<Self>, PaletteError> {
        (!text.trim().is_empty()).then(|| text.parse()).transpose()
    }

    /// The number of colors.
    pub fn count(&self) -> usize {
        self.names().count()
    }

    /// The names, in the order of the colors.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.as_str().split(',')
    }

    /// `pink,black,white`.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("it was made from text")
    }

    /// The letter of its name that no other color has. A name may have none to spare.
    fn letter(&self, color: Color) -> Option<char> {
        self.as_str().get(self.letters[color.index()].into()..)?.chars().next()
    }

    /// Reads the pegs that `words` begin with: a name, a run of letters and digits, or the start of
    /// just one name. It also says how many words that took.
    pub(super) fn read(&self, words: &[String]) -> Result<(Vec<Color>, usize), Unnamed> {
        for taken in (1..=words.len().min(MAX_NAME_WORDS)).rev() {
            let name = words[..taken].join("-");
            if let Some((color, _)) = self.colors().find(|&(_, known)| known == name) {
                return Ok((vec![color], taken));
            }
        }
        let word = words[0].as_str();
        let run: Result<Vec<Color>, char> =
            word.chars().map(|sign| self.color_of(sign).ok_or(sign)).collect();
        let stray = match run {
            Ok(run) => return Ok((run, 1)),
            Err(stray) => stray.to_string(),
        };
        if let Ok(color) = self.starting_with(word).exactly_one() {
            return Ok((vec![color], 1));
        }
        let is_run_of_initials = word.chars().all(|sign| {
            self.color_of(sign).is_some() || self.names().any(|name| name.starts_with(sign))
        });
        let ambiguous =
            self.ambiguity(word).or(self.ambiguity(&stray).filter(|_| is_run_of_initials));
        Err(ambiguous.unwrap_or(Unnamed::Unknown))
    }

    fn starting_with(&self, start: &str) -> impl Iterator<Item = Color> {
        self.colors().filter(move |(_, name)| name.starts_with(start)).map(|(color, _)| color)
    }

    fn colors(&self) -> impl Iterator<Item = (Color, &str)> {
        Color::ALL.into_iter().zip(self.names())
    }

    fn color_of(&self, sign: char) -> Option<Color> {
        let is_meant = |&color: &Color| color.digit() == sign || self.letter(color) == Some(sign);
        Color::ALL.into_iter().find(is_meant)
    }

    /// The error to give if several names begin with `start`.
    fn ambiguity(&self, start: &str) -> Option<Unnamed> {
        let meant = self.colors().filter(|(_, name)| name.starts_with(start));
        let with_sign = |(color, name): (Color, &str)| {
            format!("{name} ({})", self.letter(color).unwrap_or(color.digit()))
        };
        let meant = meant.map(with_sign).collect_vec();
        (meant.len() > 1).then(|| Unnamed::SharedStart { start: start.to_owned(), meant })
    }
}

impl FromStr for OwnPalette {
    type Err = PaletteError;

    /// Commas or semicolons stand between the names. Without any, spaces do.
    fn from_str(text: &str) -> Result<Self, PaletteError> {
        let has_commas = text.contains([',', ';']);
        let parts =
            text.split(|c: char| matches!(c, ',' | ';') || (!has_commas && c.is_whitespace()));
        let names = parts.map(|part| part.split_whitespace().join("-").to_lowercase());
        let names = names.filter(|name| !name.is_empty()).collect_vec();
        if !Size::COLORS.contains(&names.len()) {
            return Err(PaletteError::Count(names.len()));
        }
        for (place, name) in names.iter().enumerate() {
            let is_allowed = |c: char| is_printable(c) && !matches!(c, '=' | '\u{feff}');
            if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_allowed) {
                return Err(PaletteError::NoName(name.clone()));
            } else if name.chars().count() > MAX_NAME_CHARS {
                return Err(PaletteError::LongName(name.clone()));
            } else if names[..place].contains(name) {
                return Err(PaletteError::Twice(name.clone()));
            }
        }

        let joined = names.join(",");
        let mut bytes = [0; Self::MAX_BYTES];
        bytes
            .get_mut(..joined.len())
            .ok_or(PaletteError::TooLong)?
            .copy_from_slice(joined.as_bytes());
        let mut letters = [u8::MAX; Color::ALL.len()];
        for (place, letter) in letters.iter_mut().zip(choose_letters(&names)) {
            *place = letter.and_then(|it| joined.find(it)).map_or(u8::MAX, |start| start as u8);
        }
        Ok(Self { bytes, length: joined.len() as u8, letters })
    }
}

/// A name that is alone with its initial gets that. A shared initial goes to nobody, so that typing
/// it is never taken for the wrong color. Those names get a letter that tells them apart.
fn choose_letters(names: &[String]) -> Vec<Option<char>> {
    let initial = |name: &String| name.chars().next().expect("a name is not empty");
    let fits_a_peg = |letter: &char| letter.is_alphabetic() && letter.width() == Some(1);
    let mut taken = names.iter().map(initial).collect_vec();
    let mut letters = Vec::new();
    for name in names {
        let rivals = names.iter().filter(|&other| other != name && initial(other) == initial(name));
        let rivals = rivals.collect_vec();
        let letter = if rivals.is_empty() {
            Some(initial(name)).filter(fits_a_peg)
        } else {
            // Black is K, as it is for printers.
            let wished = (name == "black").then_some('k').into_iter().chain(name.chars());
            let mut free = wished.filter(|it| fits_a_peg(it) && !taken.contains(it));
            let own = free.clone().find(|&it| rivals.iter().all(|rival| !rival.contains(it)));
            own.or_else(|| free.next())
        };
        taken.extend(letter);
        letters.push(letter);
    }
    letters
}

impl fmt::Debug for OwnPalette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OwnPalette({})", self.as_str())
    }
}
