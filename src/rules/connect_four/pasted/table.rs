//! A board in the symbols that it was written in, and how those become red and yellow.

use itertools::Itertools;

use super::captions::{self, Captions, Claim};
use super::symbols::{self, Discs, Order, WrittenRow};
use super::text::Line;
use super::{FirstDisc, PasteError};
use crate::rules::connect_four::{Cell, Game, Grid, Player, Rules, Size, Variant};

/// The rows of a board, with the words that stood around them.
pub(super) struct Table {
    /// Top first, and all equally long.
    pub(super) rows: Vec<WrittenRow>,
    pub(super) captions: Vec<Line>,
    /// The winner's symbol, or the empty cell's for a draw, where a data set's row ends in one.
    pub(super) result: Option<String>,
}

impl Table {
    /// The board, on which the disc that moved first is red.
    pub(super) fn grid(mut self, variant: Variant, first: FirstDisc) -> Result<Grid, PasteError> {
        let rules = Rules::new(Size::new(self.rows[0].cells.len(), self.rows.len())?, variant)?;
        symbols::fold_case(&mut self.rows);
        let discs = Discs::among(&self.rows)?;
        let mut grid = Grid::new(rules);
        for (row, written) in self.rows.iter().rev().enumerate() {
            for (column, cell) in rules.size().columns().zip(&written.cells) {
                grid.set(Cell { column, row }, discs.in_cell(cell).map(|disc| Player::BOTH[disc]));
            }
        }

        let captions = Captions::new(&self.captions, &discs);
        let began = who_began(&grid, &discs, &captions, first)?;
        let grid = if began == 0 { grid } else { grid.with_colors_swapped() };
        check_claims(&grid, began, &discs, &captions)?;
        if let Some(result) = &self.result {
            let winner = discs.in_cell(result).map(|disc| Player::BOTH[disc ^ began]);
            if !grid.is_over() || grid.winner() != winner {
                let size = rules.size();
                return Err(PasteError::ListLength { cells: size.cells() + 1, size });
            }
        }
        self.check_game(&grid)?;
        Ok(grid)
    }

    /// Refuses a caption that is of another game: other rules, or moves that lead elsewhere.
    fn check_game(&self, grid: &Grid) -> Result<(), PasteError> {
        let rules = grid.rules();
        let stated = captions::number_given(&self.captions, &["inarow"]);
        if let Some(length) = stated.filter(|&length| length != rules.line_length()) {
            return Err(PasteError::OtherLine { length });
        }
        let is_beside_a_row = |line: &Line| self.rows.iter().any(|row| row.line == line.number);
        let leads_elsewhere = |line: &&Line| {
            let game = Game::parse(rules, &line.text).ok().filter(|game| game.moves().len() > 1);
            let is_a_word = line.text.chars().all(char::is_alphabetic);
            !is_beside_a_row(line)
                && !is_a_word
                && game.is_some_and(|it| Grid::from(it.position()) != *grid)
        };
        match self.captions.iter().find(leads_elsewhere) {
            Some(line) => Err(PasteError::OtherMoves { line: line.number }),
            None => Ok(()),
        }
    }
}

/// The place in `discs` of the one that moved first. On `grid`, the first of them is red.
fn who_began(
    grid: &Grid,
    discs: &Discs,
    captions: &Captions,
    first: FirstDisc,
) -> Result<usize, PasteError> {
    match first {
        FirstDisc::Named(name) => {
            let disc = discs.named(name).or_else(|| captions.player(&name.to_lowercase()));
            return disc.ok_or_else(|| PasteError::NoSuchDisc(name.to_owned()));
        }
        FirstDisc::Swapped if discs.order != Order::Unknown => return Ok(1),
        _ => {}
    }
    let counts = Player::BOTH.map(|player| grid.count(player));
    // With equal counts, whoever is to move began.
    let stated = captions.claims().into_iter().find_map(|(_, claim)| match claim {
        Claim::Began(disc) | Claim::ToMove(disc) => Some(disc),
        _ => None,
    });
    let is_disputed = captions.dispute_the_order() && counts[0] == counts[1] && stated.is_none();
    let is_open = counts[0] == counts[1] && may_have_begun(&grid.with_colors_swapped());
    if is_open
        && stated.is_none()
        && discs.order != Order::Unknown
        && let Some(line) = captions.hint_at_the_second()
    {
        let (line, text) = (line.number, line.text.clone());
        return Err(PasteError::UnclearCaption { line, text, second: discs.name(1) });
    }
    if discs.order == Order::Fixed && !is_disputed {
        return Ok(0);
    } else if counts[0] != counts[1] {
        return Ok(usize::from(counts[1] > counts[0]));
    } else if let Some(disc) = stated {
        return Ok(disc);
    }
    match ([*grid, grid.with_colors_swapped()].map(|it| may_have_begun(&it)), &discs.symbols) {
        ([false, true], _) => Ok(1),
        ([true, true], [Some(one), Some(other)])
            if discs.order == Order::Unknown || is_disputed =>
        {
            Err(PasteError::WhoBegan([one.clone(), other.clone()]))
        }
        _ => Ok(0),
    }
}

/// Whether a glance allows that red began a game of equal counts: red has a disc at the bottom,
/// and yellow one on top.
fn may_have_begun(grid: &Grid) -> bool {
    let is_on_top = |cell: Cell| grid.at(Cell { row: cell.row + 1, ..cell }).is_none();
    grid.check().is_ok()
        && grid.discs().any(|(cell, player)| player == Player::Red && cell.row == 0)
        && grid.discs().any(|(cell, player)| player == Player::Yellow && is_on_top(cell))
}

/// Refuses a caption that `grid` contradicts. The disc that `began` is red there.
pub(super) fn check_claims(
    grid: &Grid,
    began: usize,
    discs: &Discs,
    captions: &Captions,
) -> Result<(), PasteError> {
    // An impossible board is better named for what is wrong with it.
    if grid.check().is_err() {
        return Ok(());
    }
    let player = |disc: usize| Player::BOTH[disc ^ began];
    // A game can be given up or agreed drawn on any board, and in PopOut both may have a line.
    let is_decided = grid.is_over() && !grid.rules().has_pops();
    let is_false = |&(_, claim): &(&Line, Claim)| match claim {
        Claim::Began(disc) => disc != began,
        Claim::ToMove(disc) => player(disc) != grid.to_move(),
        Claim::Won(disc) => is_decided && grid.winner() != Some(player(disc)),
        Claim::Draw => is_decided && grid.winner().is_some(),
    };
    let Some((line, claim)) = captions.claims().into_iter().find(is_false) else { return Ok(()) };

    let name = |player: Player| discs.name(player.index() ^ began);
    let is_of_the_turn = matches!(claim, Claim::Began(_) | Claim::ToMove(_));
    let found = match grid.winner() {
        _ if is_of_the_turn => format!("{} to move", name(grid.to_move())),
        Some(winner) => format!("{} wins", name(winner)),
        None => "draw".to_owned(),
    };
    let has_equal_counts = Player::BOTH.iter().map(|&it| grid.count(it)).all_equal();
    Err(PasteError::WrongCaption {
        line: line.number,
        stated: line.text.clone(),
        found,
        first: name(Player::Red),
        fits_swapped: is_of_the_turn && has_equal_counts,
    })
}
