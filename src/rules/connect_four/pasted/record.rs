//! Reads the record that a [`Transcript`] displays as.

use super::error::PasteError;
use super::line::Line;
use super::{rows, status};
use crate::rules::connect_four::transcript::TITLE;
use crate::rules::connect_four::{Game, Grid, Player, Rules, Transcript};
use crate::rules::name::Name;

const LABELS: [&str; 4] = ["Red:", "Yellow:", "Moves:", "Result:"];

pub(super) fn is_record(lines: &[Line]) -> bool {
    lines.iter().any(has_label)
}

fn has_label(line: &Line) -> bool {
    LABELS.iter().any(|label| after(label, line).is_some())
}

/// Reads a record. `rules` are for one that has lost its title, and its diagram tells the size.
pub(super) fn read(lines: &[Line], rules: Rules) -> Result<Transcript, PasteError> {
    let moves = field(lines, "Moves:")?.ok_or(PasteError::NoMoves)?;
    let diagram = diagram(lines)?;
    let mut titles = lines.iter().filter_map(|line| after(TITLE, line));
    let title = titles.find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let rules = match (title, diagram) {
        (Some(stated), _) => stated.parse()?,
        (None, Some(diagram)) => Rules::new(diagram.size(), rules.variant())?,
        (None, None) => rules,
    };
    let size = rules.size();
    let game = Game::parse(rules, moves)?;
    let played = Grid::from(game.position());
    if let Some(diagram) = diagram {
        if diagram.size() != size {
            return Err(PasteError::DiagramSize { stated: size, drawn: diagram.size() });
        }
        if let Some(cell) = size.all_cells().find(|&cell| diagram.at(cell) != played.at(cell)) {
            return Err(PasteError::DiagramDiffers(cell));
        }
    }
    status::check(field(lines, "Result:")?.unwrap_or_default(), &played)?;
    let names = [name(lines, "Red:", Player::Red)?, name(lines, "Yellow:", Player::Yellow)?];
    Ok(Transcript { game, names })
}

/// The board among the lines without a label. Words that a chat put around it are left out.
fn diagram(lines: &[Line]) -> Result<Option<Grid>, PasteError> {
    let mut lines = lines.to_vec();
    lines.retain(|line| !has_label(line) && after(TITLE, line).is_none());
    rows::read(&lines).transpose()
}

fn name(lines: &[Line], label: &'static str, player: Player) -> Result<Option<Name>, PasteError> {
    let text = field(lines, label)?.unwrap_or_default();
    Name::optional(text).map_err(|cause| PasteError::Name { player, cause })
}

/// What follows `label`, on the one line that starts with it.
fn field<'a>(lines: &[Line<'a>], label: &'static str) -> Result<Option<&'a str>, PasteError> {
    let mut found = lines.iter().filter_map(|line| Some((line.number, after(label, line)?)));
    let first = found.next();
    match found.next() {
        Some((line, _)) => Err(PasteError::Repeated { line, label }),
        None => Ok(first.map(|(_, value)| value)),
    }
}

fn after<'a>(label: &str, line: &Line<'a>) -> Option<&'a str> {
    let (start, rest) = line.text.split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then(|| rest.trim())
}
