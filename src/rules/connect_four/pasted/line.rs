//! The lines of pasted text, less what a chat or a file adds.

/// A line that is not blank, without its outer spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1, with blank lines counted.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// Terminals paste a lone CR between lines, so that ends one too.
pub(super) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
        // A chat quotes with `>`, and fences code in with backticks.
        let text = line.trim_start_matches(|c| is_padding(c) || c == '>');
        let text = text.trim_end_matches(is_padding);
        let is_fence = text.starts_with("```") && !text[3..].contains('`');
        if !text.is_empty() && !is_fence {
            lines.push(Line { number, text });
        }
    }
    lines
}
