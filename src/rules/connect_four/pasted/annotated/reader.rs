//! Reads moves, variations and comments into a tree. It keeps its own stack, so no text can
//! overflow the program's.

use super::{AnnotationError, MovesError};
use crate::rules::connect_four::notation::Stretch;
use crate::rules::connect_four::{Comment, Game, MoveTree, Rules, TreeError};

enum Token<'t> {
    Moves(Stretch<'t>),
    Comment(String),
    Open,
    Close,
}

/// Reads `text`, which begins on the line `first_line` of a record.
pub(super) fn read(
    text: &str,
    first_line: usize,
    rules: Rules,
) -> Result<MoveTree, AnnotationError> {
    let tokens = tokens(text, first_line, rules)?;
    let by_letter = tokens.iter().any(|(_, it)| matches!(it, Token::Moves(it) if it.is_lettered()));
    let mut reader = Reader::new(rules, by_letter);
    for (line, token) in tokens {
        reader.take(token, line).map_err(|cause| AnnotationError::Moves { line, cause })?;
    }
    if let Some(open) = reader.open.pop() {
        return Err(AnnotationError::Moves { line: open.line, cause: MovesError::Unclosed('(') });
    }
    reader.tree.go_to(0, 0);
    Ok(reader.tree)
}

/// Each token with its line. A text that is past the tree's limits is refused here already.
fn tokens(
    mut text: &str,
    mut line: usize,
    rules: Rules,
) -> Result<Vec<(usize, Token<'_>)>, AnnotationError> {
    let mut tokens = Vec::new();
    let (mut moves, mut variations, mut comments) = (0, 0, 0);
    while !text.is_empty() {
        let fault = move |cause| AnnotationError::Moves { line, cause };
        let end = text.find(['(', ')', '{', '}', '\n']).unwrap_or(text.len());
        let (stretch, rest) = (Stretch::of(rules, &text[..end]), &text[end..]);
        moves += stretch.len();
        if stretch.len() > 0 {
            tokens.push((line, Token::Moves(stretch)));
        }
        let mut signs = rest.chars();
        let sign = signs.next();
        text = signs.as_str();
        match sign {
            Some('(') => {
                variations += 1;
                tokens.push((line, Token::Open));
            }
            Some(')') => tokens.push((line, Token::Close)),
            Some('{') => {
                let (words, rest) = comment(text).ok_or(fault(MovesError::Unclosed('{')))?;
                let line_ends = words.matches('\n').count();
                tokens.push((line, Token::Comment(words)));
                (text, line, comments) = (rest, line + line_ends, comments + 1);
            }
            Some('}') => return Err(fault(MovesError::Unopened('}'))),
            _ => line += 1,
        }
        if variations > MoveTree::MOST_VARIATIONS {
            return Err(fault(TreeError::Full.into()));
        } else if comments > MoveTree::MOST_COMMENTS {
            return Err(fault(TreeError::CommentsFull.into()));
        } else if moves > MoveTree::MOST_MOVES {
            return Err(fault(TreeError::MovesFull.into()));
        }
    }
    Ok(tokens)
}

/// The words up to the closing brace, and the text after it. `\}` is a brace, and `\\` a backslash.
fn comment(text: &str) -> Option<(String, &str)> {
    let mut words = String::new();
    let mut signs = text.chars();
    loop {
        match signs.next()? {
            '}' => return Some((words, signs.as_str())),
            '\\' if signs.as_str().starts_with(['\\', '}']) => words.extend(signs.next()),
            sign => words.push(sign),
        }
    }
}

struct Reader {
    tree: MoveTree,
    by_letter: bool,
    /// The moves up to the place that is being read.
    game: Game,
    /// The variations that this place is in, the innermost last.
    open: Vec<Variation>,
    /// The comments before a variation's first move, which go to that move. `None` once it has one.
    preface: Option<String>,
}

struct Variation {
    line: usize,
    /// Where reading goes on after it.
    interrupted: Game,
}

impl Reader {
    fn new(rules: Rules, by_letter: bool) -> Self {
        let game = Game::new(rules);
        Self { tree: MoveTree::new(game.clone()), by_letter, game, open: Vec::new(), preface: None }
    }

    fn take(&mut self, token: Token, line: usize) -> Result<(), MovesError> {
        match (token, &mut self.preface) {
            (Token::Moves(stretch), _) => {
                let first = self.game.moves().len() + 1;
                stretch.play_on(&mut self.game, self.by_letter)?;
                self.tree.add(&self.game)?;
                if let Some(preface) = self.preface.take() {
                    self.add_comment(&self.game.truncated(first), &preface)?;
                }
            }
            (Token::Comment(words), Some(preface)) => preface.extend([" ", &words]),
            (Token::Comment(words), None) => self.add_comment(&self.game.clone(), &words)?,
            (Token::Open, Some(_)) => return Err(MovesError::NoMoveBefore),
            (Token::Open, None) => {
                self.open.push(Variation { line, interrupted: self.game.clone() });
                self.game.undo().ok_or(MovesError::NoMoveBefore)?;
                self.preface = Some(String::new());
            }
            (Token::Close, Some(_)) => return Err(MovesError::EmptyVariation),
            (Token::Close, None) => {
                self.game = self.open.pop().ok_or(MovesError::Unopened(')'))?.interrupted;
            }
        }
        Ok(())
    }

    /// Adds `words` to what is already said of the last move of `game`.
    fn add_comment(&mut self, game: &Game, words: &str) -> Result<(), MovesError> {
        let earlier = self.tree.comment_on(game.moves()).map_or("", Comment::as_str);
        let comment = Comment::optional(&format!("{earlier} {words}"))?;
        Ok(self.tree.set_comment(game.moves(), comment)?)
    }
}
