//! Answers as people write them: `1,2`, `1A2B`, `BWW`, `1 black 2 white`, `1 bull and 2 cows`.

use itertools::Itertools;

use super::Pin;
use crate::rules::words::items;

/// Why some text is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    Malformed,
    /// This number with a lone `B`, which is black in `1B2W` and the misplaced ones in `1A2B`.
    Ambiguous(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(usize),
    Pin(Pin),
    A,
    B,
}

const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// The perfect matches and the other correct colors.
pub(super) fn counts(text: &str) -> Result<(usize, usize), Unread> {
    if let Some((Ok(perfect), Ok(other))) = items(text).map(str::parse).collect_tuple() {
        return Ok((perfect, other));
    }
    let tokens = tokens(text).ok_or(Unread::Malformed)?;
    if let Some(pins) = as_pins(&tokens) {
        let count = |wanted: Pin| pins.iter().filter(|&&pin| pin == wanted).count();
        return Ok((count(Pin::Perfect), count(Pin::Other)));
    }

    let mut perfect = None;
    let mut other = None;
    for pair in tokens.chunks(2) {
        let (&[Token::Number(number), label] | &[label, Token::Number(number)]) = pair else {
            return Err(Unread::Malformed);
        };
        let count = match pin_of(label, &tokens) {
            _ if label == Token::B && tokens.len() == 2 && number > 0 => {
                return Err(Unread::Ambiguous(number));
            }
            Some(Pin::Perfect) => &mut perfect,
            Some(Pin::Other) => &mut other,
            _ => return Err(Unread::Malformed),
        };
        if count.replace(number).is_some() {
            return Err(Unread::Malformed);
        }
    }
    Ok((perfect.unwrap_or(0), other.unwrap_or(0)))
}

/// The pins of an answer that names them one by one, such as `BW--`.
pub(super) fn pins(text: &str) -> Option<Vec<Pin>> {
    as_pins(&tokens(text)?)
}

/// Whether `text` is written like an answer, be it ambiguous or impossible.
pub(crate) fn is_an_answer(text: &str) -> bool {
    counts(text) != Err(Unread::Malformed)
}

fn as_pins(tokens: &[Token]) -> Option<Vec<Pin>> {
    tokens.iter().map(|&token| pin_of(token, tokens)).collect()
}

fn pin_of(token: Token, among: &[Token]) -> Option<Pin> {
    match token {
        Token::Number(_) => None,
        Token::Pin(pin) => Some(pin),
        Token::B if among.contains(&Token::A) => Some(Pin::Other),
        Token::A | Token::B => Some(Pin::Perfect),
    }
}

/// `None` for an unknown word, and for no word at all.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let text = text.to_lowercase();
    let mut tokens = Vec::new();
    for (_, run) in &text.chars().chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic())) {
        let word: String = run.collect();
        match word.as_str() {
            "and" | "peg" | "pegs" | "match" | "matches" => {}
            "no" => tokens.push(Token::Number(0)),
            "none" | "nothing" => tokens.push(Token::Pin(Pin::Miss)),
            "black" | "blacks" | "red" | "reds" | "bull" | "bulls" | "perfect" | "exact" => {
                tokens.push(Token::Pin(Pin::Perfect));
            }
            "white" | "whites" | "cow" | "cows" | "other" | "others" | "misplaced" => {
                tokens.push(Token::Pin(Pin::Other));
            }
            _ => match word.parse().ok().or(NUMBERS.iter().position(|&name| name == word)) {
                Some(number) => tokens.push(Token::Number(number)),
                None => {
                    for sign in word.chars().filter(|&sign| !is_separator(sign)) {
                        tokens.push(token_of(sign)?);
                    }
                }
            },
        }
    }
    (!tokens.is_empty()).then_some(tokens)
}

fn is_separator(sign: char) -> bool {
    // The last follows an emoji.
    sign.is_whitespace()
        || matches!(sign, ',' | ';' | ':' | '/' | '+' | '&' | '\u{feff}' | '\u{fe0f}')
}

fn token_of(sign: char) -> Option<Token> {
    Some(match sign {
        'a' => Token::A,
        'b' => Token::B,
        '●' | '⚫' => Token::Pin(Pin::Perfect),
        'w' | 'c' | '○' | '⚪' => Token::Pin(Pin::Other),
        '-' | '.' | '_' | '·' => Token::Pin(Pin::Miss),
        _ => return None,
    })
}
