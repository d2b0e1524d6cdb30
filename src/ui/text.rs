//! Shaping text for the screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub(crate) use crate::rules::words::capitalized;

/// How many cells `text` takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// `text` in at most `cells` cells, ending in an ellipsis if it was cut.
pub fn cut(text: &str, cells: u16) -> String {
    if width(text) <= cells {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |letter: &&str| {
        used += width(letter);
        used <= cells
    };
    text.graphemes(true).take_while(fits).chain((cells > 0).then_some("…")).collect()
}

/// The end of `text` in at most `cells` cells, starting with an ellipsis if it was cut.
pub fn tail(text: &str, cells: u16) -> String {
    let backwards: String = text.graphemes(true).rev().collect();
    cut(&backwards, cells).graphemes(true).rev().collect()
}

/// `text` broken between words into lines of at most `cells` cells.
pub fn wrap(text: &str, cells: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(cells.max(1))).into_iter().map(String::from).collect()
}

/// Wraps sentences as [`wrap`] does, but keeps a number on the line of the word before it, as in
/// "column 4", and leaves out blank lines.
pub fn wrap_prose(text: &str, cells: u16) -> Vec<String> {
    const NO_BREAK: &str = "\u{a0}";
    let mut tied = String::new();
    for word in text.split(' ') {
        let follows_a_word = tied.ends_with(char::is_alphabetic);
        let is_short_number = word.starts_with(|it: char| it.is_ascii_digit()) && word.len() <= 3;
        if !tied.is_empty() {
            tied += if follows_a_word && is_short_number { NO_BREAK } else { " " };
        }
        tied += word;
    }
    let lines = wrap(&tied, cells).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| line.replace(NO_BREAK, " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_by_display_width() {
        assert_eq!(cut("漢字漢字", 6), "漢字…");
        assert_eq!(cut("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
        assert_eq!(cut("Ann", 3), "Ann");
        assert_eq!(cut("Ann", 0), "");
        assert_eq!(tail("red blue", 5), "…blue");
    }
}
