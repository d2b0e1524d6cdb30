//! The record of a game: how it is written, and how it is read back.

use std::fmt;

use super::captions::{Captions, number_given};
use super::symbols::Discs;
use super::text::{Line, Style};
use super::{FirstDisc, PasteError, drawing, table};
use crate::rules::connect_four::{Cell, Game, Grid, Player, Rules};
use crate::rules::name::Name;

pub(super) const TITLE: &str = "Connect Four";
pub(super) const STUDY: &str = "Study:";
pub(super) const SET_UP: &str = "Set up:";
const LABELS: [&str; 6] = ["Red:", "Yellow:", "Moves:", "Result:", STUDY, SET_UP];

/// A game and who played it. It displays as a short record, which
/// [`Pasted::read`](super::Pasted::read) reads back:
///
/// ```text
/// Connect Four 5x4
/// Red: Ann
/// Yellow: Bo
/// Moves: 3342
/// Result: red to move
/// ⚪⚪⚪⚪⚪
/// ⚪⚪⚪⚪⚪
/// ⚪⚪🟡⚪⚪
/// ⚪🟡🔴🔴⚪
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The moves, and the rules.
    pub game: Game,
    /// Red's name and yellow's, where they are known.
    pub names: [Option<Name>; 2],
}

impl From<Game> for Transcript {
    fn from(game: Game) -> Self {
        Self { game, names: [None, None] }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.game.size();
        let position = self.game.position();
        write_head(f, self.game.rules(), None, &self.names)?;
        writeln!(f, "Moves: {}", self.game)?;
        write!(f, "Result: {}", position.status())?;
        // Emoji are all equally wide, so the columns line up in a chat's font too.
        for row in (0..size.height()).rev() {
            writeln!(f)?;
            for column in size.columns() {
                f.write_str(match position.at(Cell { column, row }) {
                    Some(Player::Red) => "🔴",
                    Some(Player::Yellow) => "🟡",
                    None => "⚪",
                })?;
            }
        }
        Ok(())
    }
}

/// Writes the lines that stand before the moves.
pub(super) fn write_head(
    f: &mut fmt::Formatter<'_>,
    rules: Rules,
    study: Option<&Name>,
    [red, yellow]: &[Option<Name>; 2],
) -> fmt::Result {
    writeln!(f, "{TITLE} {rules}")?;
    for (label, name) in [(STUDY, study), ("Red:", red.as_ref()), ("Yellow:", yellow.as_ref())] {
        if let Some(name) = name {
            writeln!(f, "{label} {name}")?;
        }
    }
    Ok(())
}

/// Whether `lines` are meant as a record. Names or a result alone may be a board's captions.
pub(super) fn is_record(lines: &[Line]) -> bool {
    let has_moves = lines.iter().any(|line| after("Moves:", line).is_some());
    has_moves || stated_rules(lines).is_some() && lines.iter().any(has_label)
}

/// Whether `Moves:` is a caption that counts the discs of `board`, as in `Moves: 5`.
pub(super) fn only_counts(lines: &[Line], board: &Grid) -> bool {
    number_given(lines, &["moves"]) == Some(board.discs().count())
}

pub(super) fn has_label(line: &Line) -> bool {
    LABELS.iter().any(|label| after(label, line).is_some())
}

/// What follows the title, such as `7x6 PopOut`.
fn stated_rules(lines: &[Line]) -> Option<&str> {
    let mut titles = lines.iter().filter_map(|line| after(TITLE, line));
    titles.find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Reads a record. `rules` are for one that has lost its title, and its diagram tells the size.
pub(super) fn read(lines: &[Line], rules: Rules) -> Result<Transcript, PasteError> {
    let moves = field(lines, "Moves:")?.ok_or(PasteError::NoMoves)?;
    let frame = Frame::read(lines, rules)?;
    frame.around(Game::parse(frame.rules, &moves.text)?)
}

/// All of a record but its moves.
pub(super) struct Frame<'l> {
    lines: &'l [Line],
    pub rules: Rules,
    diagram: Option<Grid>,
}

impl<'l> Frame<'l> {
    pub fn read(lines: &'l [Line], rules: Rules) -> Result<Self, PasteError> {
        let stated: Option<Rules> = stated_rules(lines).map(str::parse).transpose()?;
        let diagram = diagram(lines, stated.unwrap_or(rules))?;
        let rules = stated.or(diagram.map(|diagram| diagram.rules())).unwrap_or(rules);
        Ok(Self { lines, rules, diagram })
    }

    /// The record of `game`, unless the diagram or the result contradicts it.
    pub fn around(&self, game: Game) -> Result<Transcript, PasteError> {
        let (lines, size) = (self.lines, self.rules.size());
        let played = Grid::from(game.position());
        if let Some(diagram) = self.diagram {
            if diagram.size() != size {
                return Err(PasteError::DiagramSize { stated: size, drawn: diagram.size() });
            }
            if let Some(cell) = size.all_cells().find(|&cell| diagram.at(cell) != played.at(cell)) {
                return Err(PasteError::DiagramDiffers(cell));
            }
        }
        let (result, discs) = (field(lines, "Result:")?, Discs::red_and_yellow());
        table::check_claims(&played, 0, &discs, &Captions::new(result.as_slice(), &discs))?;
        let names = [name(lines, "Red:", Player::Red)?, name(lines, "Yellow:", Player::Yellow)?];
        Ok(Transcript { game, names })
    }
}

/// The board among the lines without a label. Words that a chat put around it are left out.
fn diagram(lines: &[Line], rules: Rules) -> Result<Option<Grid>, PasteError> {
    let mut lines = lines.to_vec();
    lines.retain(|line| !has_label(line) && after(TITLE, line).is_none());
    if let Some(table) = drawing::read(&lines, rules.size()) {
        return table?.grid(rules.variant(), FirstDisc::Usual).map(Some);
    }
    // Such a line may be the rest of the moves, which a chat has wrapped.
    let has_no_words = |line: &&Line| {
        line.text.contains(|c: char| c.is_ascii_digit())
            && Style::default().apart_from_words(&line.text).1.is_empty()
    };
    match lines.iter().find(has_no_words) {
        Some(line) => Err(PasteError::StrayLine { line: line.number, text: line.text.clone() }),
        None => Ok(None),
    }
}

fn name(lines: &[Line], label: &'static str, player: Player) -> Result<Option<Name>, PasteError> {
    let text = field(lines, label)?.map(|line| line.text).unwrap_or_default();
    Name::optional(&text).map_err(|cause| PasteError::Name { player, cause })
}

/// What follows `label`, on the one line that starts with it.
pub(super) fn field(lines: &[Line], label: &'static str) -> Result<Option<Line>, PasteError> {
    let mut found =
        lines.iter().filter_map(|line| Some(Line::new(line.number, after(label, line)?)));
    let first = found.next();
    match found.next() {
        Some(second) => Err(PasteError::Repeated { line: second.number, label }),
        None => Ok(first),
    }
}

pub(super) fn after<'a>(label: &str, line: &'a Line) -> Option<&'a str> {
    let (start, rest) = line.text.split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then(|| rest.trim())
}
