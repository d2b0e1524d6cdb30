//! Answers as people write them: `1,2`, `1A2B`, `BWW`, `+--`, `🟩🟨🟨⬛`, `1 bull and 2 cows`.

use itertools::Itertools;

use super::Pin;
use super::riddle::{self, number_in};
use crate::rules::words::items;

/// Why some text is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    Malformed,
    /// This number with a lone `B`, which is black in `1B2W` and the misplaced ones in `1A2B`.
    LoneB(usize),
}

/// A number, or a mark whose meaning may depend on the marks beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(usize),
    Pin(Pin),
    A,
    /// The letter `B`.
    B,
    Black,
    White,
    Red,
    Green,
    Yellow,
    /// A black or a white square, which is no match beside green and yellow ones.
    Square(char),
    Plus,
    Minus,
}

/// The perfect matches and the other correct colors, in a game of so many `pegs`.
pub(super) fn counts(text: &str, pegs: usize) -> Result<(usize, usize), Unread> {
    if let Some(counts) = riddle::counts(text, pegs) {
        return Ok(counts);
    }
    // A spreadsheet may write the counts as `1.0,2.0`.
    let whole = |item: &str| item.trim_end_matches('0').strip_suffix('.')?.parse().ok();
    if let Some((Some(perfect), Some(other))) = items(text).map(whole).collect_tuple() {
        return Ok((perfect, other));
    }
    let tokens = tokens(text).ok_or(Unread::Malformed)?;
    match tokens[..] {
        [Token::Number(perfect), Token::Number(other)]
        | [Token::Number(perfect), Token::Minus, Token::Number(other)] => {
            return Ok((perfect, other));
        }
        [Token::Number(number), Token::B] | [Token::B, Token::Number(number)] if number > 0 => {
            return Err(Unread::LoneB(number));
        }
        _ => {}
    }
    if let Some(pins) = as_pins(&tokens, pegs) {
        let count = |wanted: Pin| pins.iter().filter(|&&pin| pin == wanted).count();
        return Ok((count(Pin::Perfect), count(Pin::Other)));
    }

    let mut perfect = None;
    let mut other = None;
    for pair in tokens.chunks(2) {
        let (&[Token::Number(number), label] | &[label, Token::Number(number)]) = pair else {
            return Err(Unread::Malformed);
        };
        let count = match pin_of(label, &tokens, pegs) {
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

/// The pins of an answer that marks each of the `pegs`, such as `BW--`. A dash is then always a
/// peg that is absent.
pub(super) fn pins(text: &str, pegs: usize) -> Option<Vec<Pin>> {
    let mut tokens = tokens(text).filter(|tokens| tokens.len() == pegs)?;
    let miss = Token::Pin(Pin::Miss);
    // In `+-..` the dash cannot mean that too.
    if [Token::Plus, Token::Minus, miss].iter().all(|sign| tokens.contains(sign)) {
        return None;
    }
    for dash in tokens.iter_mut().filter(|token| **token == Token::Minus) {
        *dash = miss;
    }
    as_pins(&tokens, pegs)
}

fn as_pins(tokens: &[Token], pegs: usize) -> Option<Vec<Pin>> {
    tokens.iter().map(|&token| pin_of(token, tokens, pegs)).collect()
}

/// What `token` means `among` the others of its answer, unless that leaves two readings.
fn pin_of(token: Token, among: &[Token], pegs: usize) -> Option<Pin> {
    let has = |wanted: Token| among.contains(&wanted);
    let is_in_green_and_yellow = has(Token::Green) || has(Token::Yellow);
    let has_both_squares = has(Token::Square('⬛')) && has(Token::Square('⬜'));
    let squares = among.iter().filter(|token| matches!(token, Token::Square(_))).count();
    let is_a_sign = |token: &Token| {
        matches!(token, Token::Plus | Token::Minus | Token::Number(_) | Token::Pin(Pin::Miss))
    };
    Some(match token {
        Token::Number(_) => return None,
        Token::Pin(pin) => pin,
        Token::Green | Token::A => Pin::Perfect,
        Token::Yellow => Pin::Other,
        Token::B | Token::Black | Token::White | Token::Square(_) if is_in_green_and_yellow => {
            Some(Pin::Miss).filter(|_| among.len() == pegs)?
        }
        // Both squares are pins, unless they fill the row: then one may stand for no match.
        Token::Square(sign) if has_both_squares && squares < pegs => {
            if sign == '⬛' {
                Pin::Perfect
            } else {
                Pin::Other
            }
        }
        // A whole row of one square is a row without green and yellow.
        Token::Square(_) => Some(Pin::Miss).filter(|_| among == vec![token; pegs])?,
        Token::B if has(Token::A) => Pin::Other,
        // Sets have red pins in place of black ones, so the two never stand together.
        Token::Red if has(Token::B) || has(Token::Black) || is_in_green_and_yellow => return None,
        Token::Red | Token::B | Token::Black => Pin::Perfect,
        Token::White => Pin::Other,
        Token::Plus => Some(Pin::Perfect).filter(|_| among.iter().all(is_a_sign))?,
        Token::Minus if has(Token::Plus) => Pin::Other,
        Token::Minus => Pin::Miss,
    })
}

/// `None` for an unknown word, and for no word at all.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let text = with_articles_as_numbers(&text.to_lowercase());
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let mut tokens = Vec::new();
    for (_, run) in &text.chars().chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic())) {
        let word: String = run.collect();
        match (word.as_str(), number_in(&word)) {
            ("and" | "peg" | "pegs" | "pin" | "pins" | "match" | "matches", _) => {}
            // As in `black=1`.
            (sign, _) if sign.trim() == "=" && has_digits && ends_in_a_label(&tokens) => {}
            ("none" | "nothing", _) => tokens.push(Token::Pin(Pin::Miss)),
            (_, Some(number)) => tokens.push(Token::Number(number)),
            _ => match token_of_word(word.strip_suffix('s').unwrap_or(&word)) {
                Some(token) => tokens.push(token),
                None => {
                    for sign in word.chars().filter(|&sign| !is_separator(sign)) {
                        tokens.push(token_of(sign)?);
                    }
                }
            },
        }
    }
    // In `1A+2B` and `B+W`, a plus only joins.
    let is_named = |token: &Token| {
        !matches!(token, Token::Plus | Token::Minus | Token::Number(_) | Token::Pin(Pin::Miss))
    };
    let only_joins = |place: usize| {
        let is_term = |it: Option<&Token>| {
            it.is_some_and(|it| is_named(it) || matches!(it, Token::Number(_)))
        };
        tokens[place] == Token::Plus
            && tokens.iter().any(is_named)
            && is_term(tokens[..place].last())
            && is_term(tokens.get(place + 1))
    };
    let kept = (0..tokens.len()).filter(|&place| !only_joins(place));
    Some(kept.map(|place| tokens[place]).collect_vec()).filter(|tokens| !tokens.is_empty())
}

fn ends_in_a_label(tokens: &[Token]) -> bool {
    !matches!(tokens.last(), None | Some(Token::Number(_)))
}

/// `a bull` is one bull, and not the `A` of `1A2B`.
fn with_articles_as_numbers(text: &str) -> String {
    let words = items(text).chain([""]).collect_vec();
    let is_article = |word, next: &str| {
        ["a", "an"].contains(&word) && token_of_word(next.trim_end_matches('.')).is_some()
    };
    words.windows(2).map(|it| if is_article(it[0], it[1]) { "1" } else { it[0] }).join(" ")
}

fn is_separator(sign: char) -> bool {
    // The last two are a byte-order mark, and what follows an emoji.
    sign.is_whitespace() || ",;:/&|()[]\"'\u{feff}\u{fe0f}".contains(sign)
}

fn token_of_word(word: &str) -> Option<Token> {
    Some(match word {
        "bull" | "perfect" | "exact" => Token::Pin(Pin::Perfect),
        "cow" | "other" | "misplaced" | "partial" => Token::Pin(Pin::Other),
        "gray" | "grey" => Token::Pin(Pin::Miss),
        "black" => Token::Black,
        "white" => Token::White,
        "red" => Token::Red,
        "green" => Token::Green,
        "yellow" => Token::Yellow,
        _ => return None,
    })
}

fn token_of(sign: char) -> Option<Token> {
    Some(match sign {
        'a' => Token::A,
        'b' => Token::B,
        '●' | '⚫' => Token::Black,
        'w' | '○' | '⚪' => Token::White,
        'r' | '🔴' => Token::Red,
        'g' | '🟩' | '🟢' => Token::Green,
        'y' | '🟨' | '🟡' => Token::Yellow,
        '⬛' | '⬜' => Token::Square(sign),
        '+' | '➕' => Token::Plus,
        '-' | '−' | '–' | '➖' => Token::Minus,
        'c' => Token::Pin(Pin::Other),
        '.' | '_' | '·' => Token::Pin(Pin::Miss),
        _ => return None,
    })
}
