//! Looks for an order that people might have played: from the middle outwards, and with no win in
//! one left lying.

use rustc_hash::FxHashSet;

use crate::rules::connect_four::{Cell, Game, Grid, Position};

/// Such an order is only nice to have, so the search for it is short.
const MOST_DEAD_ENDS: usize = 2_000;

pub(super) fn natural_order(grid: &Grid) -> Option<Game> {
    let mut search = Search {
        grid: *grid,
        discs: grid.discs().count(),
        game: Game::new(grid.rules()),
        dead_ends: FxHashSet::default(),
    };
    search.finish_game().then_some(search.game)
}

struct Search {
    grid: Grid,
    discs: usize,
    game: Game,
    dead_ends: FxHashSet<Position>,
}

impl Search {
    fn finish_game(&mut self) -> bool {
        let position = self.game.position();
        let discs_left = self.discs - position.moves_played();
        if discs_left == 0 {
            return true;
        }
        if self.dead_ends.len() >= MOST_DEAD_ENDS || self.dead_ends.contains(&position) {
            return false;
        }
        let may_play_on = discs_left == 1 || !can_win_at_once(&position);
        if may_play_on {
            for cell in self.choices(&position) {
                self.game.play(cell.column).expect("the column is legal");
                if self.finish_game() {
                    return true;
                }
                self.game.undo();
            }
        }
        self.dead_ends.insert(position);
        false
    }

    /// The cells that the mover can fill, the low and central ones first.
    fn choices(&self, position: &Position) -> Vec<Cell> {
        let landings = position.size().columns().flat_map(|column| position.landing(column));
        let mut cells: Vec<Cell> =
            landings.filter(|&cell| self.grid.at(cell) == Some(position.to_move())).collect();
        let last_column = position.size().width() - 1;
        cells.sort_by_key(|cell| (2 * cell.column.index()).abs_diff(last_column) + cell.row);
        cells
    }
}

fn can_win_at_once(position: &Position) -> bool {
    let mut children = position.size().columns().flat_map(|column| position.play(column));
    children.any(|child| child.winner().is_some())
}
