//! Writes a tree's moves as PGN does, with each variation on lines of its own.

use std::ops::Range;

use crate::rules::connect_four::{Move, MoveTree};

const LINE_BYTES: usize = 80;
/// Variations that are nested deeper than this are indented no further.
const MOST_INDENTS: usize = 8;

/// What is still to be written.
enum Task {
    /// All that these lines play after the moves that they share, which are so many.
    Rest {
        lines: Range<usize>,
        shared: usize,
    },
    Open,
    Close,
}

struct Writer<'t> {
    tree: &'t MoveTree,
    text: String,
    /// Where the last line of the text begins.
    line_start: usize,
    depth: usize,
    last: Last,
}

/// What was written last.
#[derive(Clone, Copy)]
enum Last {
    Move,
    Words,
    Opening,
    Variation,
}

pub(super) fn moves_of(tree: &MoveTree) -> String {
    let text = "Moves:".to_owned();
    let mut writer = Writer { tree, text, line_start: 0, depth: 0, last: Last::Words };
    writer.write_comment(&[]);
    if tree.is_empty() {
        writer.write_word("-", Last::Words);
    }
    let mut tasks = vec![Task::Rest { lines: 0..tree.lines().len(), shared: 0 }];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Rest { lines, shared } => writer.write_move(lines, shared, &mut tasks),
            Task::Open => writer.open(),
            Task::Close => writer.close(),
        }
    }
    writer.text
}

impl Writer<'_> {
    /// Writes the first line's next move, and leaves its variations and the rest as `tasks`.
    fn write_move(&mut self, lines: Range<usize>, shared: usize, tasks: &mut Vec<Task>) {
        let tree = self.tree;
        let Some(moves) = tree.lines()[lines.start].moves().get(..=shared) else { return };
        let (number, made) = (shared / 2 + 1, moves[shared]);
        let word = match (shared % 2, self.last) {
            (0, _) => format!("{number}. {made}"),
            (_, Last::Move) => made.to_string(),
            _ => format!("{number}... {made}"),
        };
        self.write_word(&word, Last::Move);
        self.write_comment(moves);

        // The lines that begin alike stand together, so each other move starts a run of them.
        let next = |line: usize| tree.lines()[line].moves()[shared];
        let mut starts: Vec<usize> = vec![lines.start];
        starts.extend((lines.start + 1..lines.end).filter(|&line| next(line) != next(line - 1)));
        starts.push(lines.end);
        tasks.push(Task::Rest { lines: starts[0]..starts[1], shared: shared + 1 });
        for run in starts[1..].windows(2).rev() {
            tasks.extend([Task::Close, Task::Rest { lines: run[0]..run[1], shared }, Task::Open]);
        }
    }

    fn write_comment(&mut self, moves: &[Move]) {
        let Some(comment) = self.tree.comment_on(moves) else { return };
        let escaped = comment.as_str().replace('\\', "\\\\").replace('}', "\\}");
        format!("{{{escaped}}}").split(' ').for_each(|word| self.write_word(word, Last::Words));
    }

    fn open(&mut self) {
        self.depth += 1;
        self.begin_line();
        self.text.push('(');
        self.last = Last::Opening;
    }

    fn close(&mut self) {
        self.text.push(')');
        self.depth -= 1;
        self.last = Last::Variation;
    }

    fn write_word(&mut self, word: &str, kind: Last) {
        let is_full = self.text.len() - self.line_start + 1 + word.len() > LINE_BYTES;
        match self.last {
            Last::Opening => {}
            Last::Variation => self.begin_line(),
            _ if is_full => self.begin_line(),
            _ => self.text.push(' '),
        }
        self.text.push_str(word);
        self.last = kind;
    }

    fn begin_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
        self.text += &"  ".repeat(self.depth.min(MOST_INDENTS));
    }
}
