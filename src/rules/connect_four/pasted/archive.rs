//! A text with many games: records, or moves with one game on a line, in any mixture.
//!
//! This finds where each game begins and ends, and what it says of its date and its result. The
//! readers of single games do the rest.

use itertools::Itertools;

use super::annotated::{self, Annotated, AnnotationError};
use super::record::{self, TITLE};
use super::text::{Line, lines_of};
use super::{PasteError, Pasted, Transcript};
use crate::rules::connect_four::{Player, Rules};
use crate::rules::name::Name;
use crate::rules::words::quoted;

/// The labels and tags that are left to the readers of single games.
const PASSED_ON: [&str; 10] =
    ["red", "yellow", "white", "black", "moves", "size", "board", "rules", "variant", "fen"];
/// The other labels that a record may have. A tag may have any name.
const LABELS: [&str; 9] =
    ["date", "time", "result", "winner", "event", "site", "round", "note", "notes"];

/// No record has more labels or tags than this.
const MOST_FIELDS: usize = 100;

/// One game of such a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archived {
    pub transcript: Transcript,
    /// The date and perhaps the time, as they are written.
    pub date: Option<String>,
    /// How a game ended that is not over on the board.
    pub concession: Option<Concession>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    WonBy(Player),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Pasted(#[from] PasteError),
    #[error(transparent)]
    Annotated(#[from] AnnotationError),
    #[error("a board does not tell the order of its moves: give the moves")]
    Board,
    #[error("there are several games: paste one, or give a file of them to pegfall import")]
    Several,
    #[error("the game has no moves")]
    NoMoves,
    #[error("the result {} is not clear: write red wins, yellow wins or draw", quoted(.0))]
    UnclearResult(String),
    #[error("the result is given as {}, but the moves say \"{found}\"", quoted(.stated))]
    WrongResult { stated: String, found: String },
}

impl Archived {
    /// Each game of `text`, with the number of its first line. `rules` are for those that state none.
    pub fn all_in(
        text: &str,
        rules: Rules,
    ) -> impl ExactSizeIterator<Item = (usize, Result<Self, ArchiveError>)> + use<> {
        split(text).into_iter().map(move |entry| (entry.first_line, entry.read(rules)))
    }

    /// The one game in a pasted `text`. Words that a chat put around it are left out.
    pub fn only_in(text: &str, rules: Rules) -> Result<Self, ArchiveError> {
        if text.len() > Pasted::MAX_BYTES {
            return Err(PasteError::TooLong.into());
        }
        let (games, faults): (Vec<_>, Vec<_>) =
            Self::all_in(text, rules).map(|(_, it)| it).partition_result();
        match games.into_iter().at_most_one() {
            Ok(game) => game.ok_or(faults.into_iter().next().unwrap_or(PasteError::Empty.into())),
            Err(_) => Err(ArchiveError::Several),
        }
    }
}

/// The lines of one game.
#[derive(Default)]
struct Entry {
    first_line: usize,
    last_line: usize,
    /// The distance between its two closest lines. A wider one may stand between two records.
    spacing: Option<usize>,
    /// What the readers of single games get.
    lines: Vec<Line>,
    /// Each label or tag in lower case, with its value.
    fields: Vec<(String, String)>,
    /// The latest line of moves, once there is one.
    moves: Option<Line>,
    has_title: bool,
    has_tags: bool,
    /// Whether its moves are numbered or commented, and so may take several lines.
    is_annotated: bool,
}

fn split(text: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for line in lines_of(text).iter().flat_map(without_dress).filter(|line| !is_aside(&line.text)) {
        match entries.last_mut().filter(|entry| entry.goes_on_with(&line)) {
            Some(entry) => entry.add(line),
            None => {
                let mut entry = Entry { first_line: line.number, ..Entry::default() };
                entry.add(line);
                entries.push(entry);
            }
        }
    }
    entries
}

/// The line without a spreadsheet's quotes and empty cells, and with each of PGN's tags apart.
fn without_dress(line: &Line) -> Vec<Line> {
    let text = line.text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    let text = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(text);
    annotated::one_tag_a_line(text).lines().map(|text| Line::new(line.number, text)).collect()
}

/// Whether `text` is a comment, a rule, or a heading such as `Moves` or `Game 3`.
fn is_aside(text: &str) -> bool {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit() || " #:".contains(c));
    let is_numbered_heading =
        word.eq_ignore_ascii_case("game") && text.len() <= "game #9999:".len();
    text.starts_with('#')
        || text.starts_with("//")
        || (text.len() > 2 && text.chars().all(|sign| "-=_*~".contains(sign)))
        || ["moves", "games"].iter().any(|heading| text.eq_ignore_ascii_case(heading))
        || (is_numbered_heading && !text.contains(": "))
}

/// The label or tag of `line` in lower case, and its value.
fn field_of(line: &Line) -> Option<(String, String)> {
    if let Some((name, value)) = annotated::tag(&line.text) {
        return Some((name.to_lowercase(), value));
    }
    let (label, value) = line.text.split_once(':')?;
    let label = label.trim().to_lowercase();
    let is_known = LABELS.iter().chain(&PASSED_ON[..5]).any(|known| *known == label);
    is_known.then(|| (label, value.trim().to_owned()))
}

/// Whether `text` is a row of a diagram, its frame, or the numbers of its columns.
fn is_drawn(text: &str) -> bool {
    let signs = || text.chars().filter(|sign| sign.is_alphanumeric());
    let counts_up = signs().zip('1'..).all(|(sign, number)| sign == number);
    text.starts_with(':')
        || signs().all(|sign| "xoryXORY".contains(sign))
        || (counts_up && signs().count() >= 4)
}

impl Entry {
    fn is_record(&self) -> bool {
        self.has_title || !self.fields.is_empty()
    }

    fn field(&self, name: &str) -> Option<&str> {
        // PGN writes what is unknown with question marks.
        let is_known = |value: &&str| !value.is_empty() && !value.contains('?');
        self.fields.iter().find(|(own, _)| own == name).map(|(_, it)| &**it).filter(is_known)
    }

    fn goes_on_with(&self, line: &Line) -> bool {
        if !self.is_record() || self.fields.len() >= MOST_FIELDS {
            return false;
        }
        let is_apart = line.number - self.last_line > self.spacing.unwrap_or(1);
        if record::after(TITLE, line).is_some() {
            return self.moves.is_none() && !self.has_title;
        }
        match (field_of(line), &self.moves) {
            (Some((name, _)), _) if self.fields.iter().any(|(own, _)| *own == name) => false,
            (_, None) => true,
            // PGN has all its tags in front.
            (Some(_), Some(_)) if line.text.starts_with('[') => false,
            (Some((name, _)), Some(_)) => name == "result" || !is_apart,
            (None, Some(moves)) => {
                let may_go_on = moves.number == self.last_line && result_at_end(moves).is_none();
                is_drawn(&line.text) || (may_go_on && (self.has_tags || !is_apart))
            }
        }
    }

    fn add(&mut self, line: Line) {
        if line.number > self.first_line.max(self.last_line) {
            let distance = line.number - self.last_line;
            self.spacing = Some(self.spacing.map_or(distance, |it| it.min(distance)));
        }
        self.last_line = line.number;
        let field = field_of(&line);
        let is_moves = match &field {
            Some((name, value)) => name == "moves" && !value.is_empty(),
            None if record::after(TITLE, &line).is_some() => {
                self.has_title = true;
                false
            }
            None => self.moves.is_none() || !is_drawn(&line.text),
        };
        if is_moves {
            let has_brackets = line.text.contains(['{', '(']);
            let is_numbered = self.moves.as_ref().is_some_and(|it| it.text.contains('.'));
            let lacks_label = field.is_none() && self.moves.is_none() && self.is_record();
            self.is_annotated |= has_brackets || is_numbered || lacks_label;
            self.moves = Some(line.clone());
        }
        self.has_tags |= field.is_some() && line.text.starts_with('[');
        if field.as_ref().is_none_or(|(name, _)| PASSED_ON.contains(&name.as_str())) {
            self.lines.push(line);
        }
        self.fields.extend(field);
    }

    fn read(&self, rules: Rules) -> Result<Archived, ArchiveError> {
        let moves = self.moves.as_ref().ok_or(PasteError::NoMoves)?;
        let transcript = self.transcript(rules)?;
        if transcript.game.moves().is_empty() {
            return Err(ArchiveError::NoMoves);
        }
        let winner = self.field("winner").map(|name| format!("{name} wins"));
        let stated = self.field("result").or(winner.as_deref()).or(result_at_end(moves));
        let concession = stated.map(|it| concession(it, &transcript)).transpose()?.flatten();
        let day = self.field("date").or(self.field("utcdate"));
        let date = day.map(|day| [day].into_iter().chain(self.field("time")).join(" "));
        Ok(Archived { transcript, date, concession })
    }

    fn transcript(&self, rules: Rules) -> Result<Transcript, ArchiveError> {
        if self.is_annotated || self.has_tags {
            let Annotated { names, tree, .. } = Annotated::of_lines(&self.lines, rules)?;
            return Ok(Transcript { game: tree.lines()[0].clone(), names });
        }
        if self.lines.iter().map(|line| line.text.len()).sum::<usize>() > Pasted::MAX_BYTES {
            return Err(PasteError::TooLong.into());
        }
        if self.is_record() {
            return Ok(record::read(&self.lines, rules)?);
        }
        match Pasted::read(&self.lines[0].text, rules)? {
            Pasted::Game(transcript) => Ok(transcript),
            Pasted::Board(_) => Err(ArchiveError::Board),
        }
    }
}

/// The result that the notation allows after the last move.
fn result_at_end(moves: &Line) -> Option<&'static str> {
    const RESULTS: [&str; 9] =
        ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*", "draw", "red wins", "yellow wins"];
    let text = plain(&moves.text);
    let ends_in = |result: &&str| {
        text.strip_suffix(result).is_some_and(|it| it.is_empty() || it.ends_with([' ', ',', ';']))
    };
    RESULTS.into_iter().find(ends_in)
}

/// In lower case, with hyphens for dashes and single spaces.
fn plain(text: &str) -> String {
    text.replace(['‐', '‑', '–', '—', '−'], "-").to_lowercase().split_whitespace().join(" ")
}

/// What a `stated` result adds to the board, unless it contradicts it.
fn concession(stated: &str, transcript: &Transcript) -> Result<Option<Concession>, ArchiveError> {
    let position = transcript.game.position();
    let on_board = position.winner().map_or(Concession::Draw, Concession::WonBy);
    match (result_in(stated, &transcript.names), position.is_over()) {
        (Some(result), false) => Ok(result),
        (None, false) => Err(ArchiveError::UnclearResult(stated.to_owned())),
        (Some(Some(result)), true) if result != on_board => Err(ArchiveError::WrongResult {
            stated: stated.to_owned(),
            found: position.status().to_string(),
        }),
        (_, true) => Ok(None),
    }
}

/// `None` if it is not understood, and `Some(None)` if it says that there is no result.
fn result_in(stated: &str, names: &[Option<Name>; 2]) -> Option<Option<Concession>> {
    let text = plain(stated);
    match text.replace([' ', ':'], "-").split('-').filter(|it| !it.is_empty()).collect_vec()[..] {
        ["1", "0"] => return Some(Some(Concession::WonBy(Player::Red))),
        ["0", "1"] => return Some(Some(Concession::WonBy(Player::Yellow))),
        ["1/2", "1/2"] | ["½", "½"] | ["0.5", "0.5"] | ["draw" | "drawn" | "tie", ..] => {
            return Some(Some(Concession::Draw));
        }
        [] | ["*" | "unfinished" | "abandoned"] | [.., "to", "move"] => return Some(None),
        _ => {}
    }
    let names_of = |player: Player| {
        let name = names[player.index()].as_ref().map(|name| plain(name.as_str()));
        name.into_iter().chain([player.to_string()]).map(move |name| (player, name))
    };
    Player::BOTH.into_iter().flat_map(names_of).find_map(|(player, name)| {
        let rest = text.strip_prefix(&name).filter(|it| it.is_empty() || it.starts_with(' '))?;
        let winner = match rest.split(|c: char| !c.is_alphabetic()).find(|it| !it.is_empty()) {
            None | Some("wins" | "won" | "win") => player,
            Some("resigns" | "resigned" | "loses" | "lost") => player.opponent(),
            Some(_) => return None,
        };
        Some(Some(Concession::WonBy(winner)))
    })
}
