//! A code and its rules as one word, for a friend to break later.

use sha2::{Digest, Sha256};

use super::word::{Word, WordError};
use crate::model::{Ending, Maker, Play, Record, rules_in_words};
use crate::rules::mastermind::{Code, Color, FeedbackKind, Game, PegNames, Rules, Size};
use crate::rules::words::counted;

const WORD: Word = Word { prefix: "pegc", name: "challenge" };
const NO_REPEATS: u8 = 0x80;
const PER_PEG: u8 = 1;
const DIGITS: u8 = 2;

/// The word keeps the code from a glance, and no more: it holds all that is needed to read it.
///
/// Its bytes are a salt and then, masked by the salt's hash: the pegs and colors, the limit on
/// guesses with `NO_REPEATS`, and the code at two pegs to a byte. A variant adds a byte with
/// `PER_PEG` and `DIGITS`, and the names of an own palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub secret: Code,
}

impl Challenge {
    /// With another `salt` the same code makes quite another word.
    pub fn word(self, salt: u8) -> String {
        let size = self.rules.size();
        let limit = self.rules.guess_limit().unwrap_or(0) as u8;
        let repeats = if size.repeats() { 0 } else { NO_REPEATS };
        let mut bytes = vec![salt, pair(size.pegs(), size.colors()), limit | repeats];
        for pegs in self.secret.colors().chunks(2) {
            bytes.push(pair(pegs[0].index(), pegs.get(1).map_or(0, |peg| peg.index())));
        }
        if self.rules.is_variant() {
            bytes.extend(variant_bytes(self.rules));
        }
        flip_mask(&mut bytes);
        WORD.spell(&bytes)
    }

    pub fn find(text: &str) -> Result<Self, WordError> {
        let mut bytes = WORD.find(text)?;
        flip_mask(&mut bytes);
        Self::from_bytes(&bytes).ok_or(WordError::Newer(WORD))
    }

    pub fn game(self) -> Game {
        Game::new(self.rules, self.secret).expect("the secret has the rules' size")
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let &[_, sizes, limit, ref rest @ ..] = bytes else { return None };
        let [pegs, colors] = halves(sizes);
        let size = Size::new(pegs, colors, limit & NO_REPEATS == 0).ok()?;
        let limit = Some(usize::from(limit & !NO_REPEATS)).filter(|&limit| limit > 0);
        let (code, variant) = rest.split_at_checked(pegs.div_ceil(2))?;
        let rules = in_variant(Rules::new(size, limit).ok()?, variant)?;
        let indices = code.iter().copied().flat_map(halves).take(pegs);
        let colors: Option<Vec<Color>> = indices.map(|it| Color::ALL.get(it).copied()).collect();
        Some(Self { rules, secret: size.code(&colors?).ok()? })
    }
}

/// What the breaker of a friend's code can send back. It names no guess, answer or color, so that
/// others who read it can still play.
pub fn challenge_result(record: &Record) -> Option<String> {
    let Play::Mastermind(play) = &record.play else { return None };
    let guesses = counted(record.play.turns(), "guess", "guesses");
    let result = match record.ending().filter(|_| play.maker == Maker::Person)? {
        Ending::Solved => format!("solved in {guesses}"),
        _ => format!("not solved after {guesses}"),
    };
    let hints = match record.aids.hints {
        0 => String::new(),
        hints => format!(", with {}", counted(hints as usize, "hint", "hints")),
    };
    Some(format!("pegfall challenge, {}: {result}{hints}", rules_in_words(play.game.rules())))
}

fn variant_bytes(rules: Rules) -> Vec<u8> {
    let per_peg = if rules.is_per_peg() { PER_PEG } else { 0 };
    match rules.names() {
        PegNames::Colors => vec![per_peg],
        PegNames::Digits => vec![per_peg | DIGITS],
        PegNames::Own(palette) => [&[per_peg], palette.as_str().as_bytes()].concat(),
    }
}

fn in_variant(plain: Rules, bytes: &[u8]) -> Option<Rules> {
    let Some((&flags, palette)) = bytes.split_first() else { return Some(plain) };
    let feedback = if flags & PER_PEG == 0 { FeedbackKind::Counts } else { FeedbackKind::PerPeg };
    let names = match palette {
        [] if flags & DIGITS == 0 => PegNames::Colors,
        [] => PegNames::Digits,
        _ => PegNames::Own(str::from_utf8(palette).ok()?.parse().ok()?),
    };
    // Whatever this copy would write otherwise has a rule that it does not know.
    let rules = plain.with_feedback(feedback).with_names(names);
    (rules.is_variant() && variant_bytes(rules) == bytes).then_some(rules)
}

fn pair(high: usize, low: usize) -> u8 {
    (high << 4 | low) as u8
}

fn halves(byte: u8) -> [usize; 2] {
    [byte >> 4, byte & 0xf].map(usize::from)
}

/// Masks all that follows the salt, or unmasks it.
fn flip_mask(bytes: &mut [u8]) {
    let Some((salt, rest)) = bytes.split_first_mut() else { return };
    for (byte, mask) in rest.iter_mut().zip(Sha256::digest([*salt])) {
        *byte ^= mask;
    }
}
