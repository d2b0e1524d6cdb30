//! The coach's words for someone who has no board to look at. They name each cell, line and
//! sequence that they would otherwise point at by a letter, a mark or numbers.

use itertools::Itertools;

use super::explanation::{Continuation, Explanation, Label, Sign};
use super::hint::Guide;
use super::tactics::WinningLine;
use super::words::side;

/// How the words speak of a line that is drawn.
const MENTIONS_OF_A_LINE: [&str; 5] =
    ["marked line", "'s line", "the line", "bottom line", "into line"];

impl Explanation {
    /// What comes of the move, and then of the better one.
    pub(super) fn without_a_board(&self) -> Vec<String> {
        let mut told = Vec::new();
        let mut tell = |shown: &Continuation| {
            let lines = if shown.lines.is_empty() { &self.main().lines } else { &shown.lines };
            unpictured(&shown.words, &shown.labels, &self.labels(), lines, &mut told)
        };
        [&self.played].into_iter().chain(&self.better).map(&mut tell).collect()
    }
}

impl Guide {
    pub(crate) fn pointer_without_a_board(&self) -> String {
        unpictured(&self.pointer, &[], &[], self.line.as_slice(), &mut Vec::new())
    }

    pub(crate) fn reason_without_a_board(&self) -> String {
        let Continuation { labels, lines, plan: None, .. } = &self.continuation else {
            return self.reason();
        };
        unpictured(&self.reason(), labels, &[], lines, &mut Vec::new())
    }
}

/// `along row 1, from column 3 to column 6`.
pub(crate) fn whereabouts(line: &WinningLine) -> String {
    let [first, last] = line.ends();
    if first.row == last.row {
        format!(
            "along row {}, from column {} to column {}",
            first.row + 1,
            first.column,
            last.column
        )
    } else if first.column == last.column {
        format!("up column {}, from row {} to row {}", first.column, first.row + 1, last.row + 1)
    } else {
        format!("on the diagonal from {} to {}", first.words(), last.words())
    }
}

/// `words` with their `own` labels spelled out, and those `shared` with other words on the page.
/// It adds where the `lines` are, unless they have been `told`.
fn unpictured(
    words: &str,
    own: &[Label],
    shared: &[Label],
    lines: &[WinningLine],
    told: &mut Vec<WinningLine>,
) -> String {
    let cell_of =
        |sign| own.iter().chain(shared).find(|it| it.sign == sign).map(|it| it.cell.words());
    let in_full = |(place, word): (usize, &str)| {
        // At the start of a sentence, an A is the article.
        let letter = word.trim_end_matches([',', '.', ':']);
        let cell =
            letter.parse().ok().filter(|_| place > 0).and_then(|it| cell_of(Sign::Letter(it)));
        cell.map_or_else(|| word.to_owned(), |cell| word.replacen(letter, &cell, 1))
    };
    let mut sentences = Vec::new();
    for sentence in words.split_inclusive(". ").map(str::trim_end) {
        let mut spoken = sentence.split(' ').enumerate().map(in_full).join(" ");
        if let Some(first) = cell_of(Sign::Number(1)) {
            spoken = spoken.replace("cell 1", &first);
        }
        sentences.push(spoken.replace("marked line", "line").replace("the numbers", "the moves"));
        if sentence.contains("the numbers") {
            let sequence = own.iter().filter(|it| matches!(it.sign, Sign::Number(_)));
            let moves =
                sequence.map(|it| format!("{} in column {}", side(it.player), it.cell.column));
            sentences.push(format!("The moves are {}.", moves.format(", then ")));
        }
        if MENTIONS_OF_A_LINE.iter().any(|mention| sentence.contains(mention)) {
            let untold = lines.iter().filter(|line| !told.contains(line)).copied().collect_vec();
            for (place, line) in untold.iter().enumerate() {
                let which = if place == 0 { "That line" } else { "Another" };
                sentences.push(format!("{which} runs {}.", whereabouts(line)));
            }
            told.extend(untold);
        }
    }
    sentences.join(" ")
}
