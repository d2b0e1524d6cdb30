//! Positions with the same number of discs, and how likely people are to reach them.

use std::collections::HashMap;

use pegfall::rules::connect_four::{Cell, Column, Player, Position, Size};

/// How readily people play a column, by its distance from the center in half columns.
const APPEAL: [f64; 8] = [6.0, 5.0, 4.0, 3.5, 3.0, 2.5, 2.0, 1.5];
/// The share of its appeal that a move keeps if it lets the opponent win at once.
const BLUNDER: f64 = 0.02;
/// Added to a position's cost: even after an easy one, some columns can be hard.
const BASE_NODES: f64 = 20_000.0;

/// Unfinished positions with their chances, mirror images merged. Siblings stand together.
#[derive(Clone)]
pub struct Layer(Vec<(Position, f64)>);

impl Layer {
    pub fn start(size: Size) -> Self {
        Self(vec![(Position::new(size), 1.0)])
    }

    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.0.iter().map(|(position, _)| position)
    }

    /// The positions one move later.
    pub fn next(&self) -> Self {
        let mut next: Vec<(Position, f64)> = Vec::new();
        let mut places = HashMap::new();
        for (position, chance) in &self.0 {
            let play = |column| position.play(column).expect("the column is legal");
            let off_center =
                |column: Column| (2 * column.index() + 1).abs_diff(position.size().width());
            let moves: Vec<_> = position
                .legal_columns()
                .map(|column| (play(column), APPEAL[off_center(column)]))
                .collect();
            let appeal = |&(child, appeal): &(Position, f64)| {
                if can_win(&child) { appeal * BLUNDER } else { appeal }
            };
            let total: f64 = moves.iter().map(appeal).sum();
            for entry @ (child, _) in moves.iter().filter(|(child, _)| !child.is_over()) {
                let place = *places.entry(shape(child)).or_insert_with(|| {
                    next.push((*child, 0.0));
                    next.len() - 1
                });
                next[place].1 += chance * appeal(entry) / total;
            }
        }
        Self(next)
    }

    /// The `count` positions at which people would wait most, the worst first. The root of the
    /// chance leaves room for players whose habits are not those of [`APPEAL`].
    pub fn most_pressing(&self, count: usize, cost: impl Fn(&Position) -> u64) -> Self {
        let wait = |&(position, chance): &(Position, f64)| {
            chance.sqrt() * (cost(&position) as f64 + BASE_NODES)
        };
        let mut ranked: Vec<_> = self.0.iter().map(|entry| (wait(entry), *entry)).collect();
        ranked.sort_by(|left, right| right.0.total_cmp(&left.0));
        Self(ranked.into_iter().take(count).map(|(_, entry)| entry).collect())
    }
}

fn can_win(position: &Position) -> bool {
    position
        .legal_columns()
        .any(|column| position.play(column).is_ok_and(|next| next.winner().is_some()))
}

/// A key that a position shares with its mirror image, and with no other.
fn shape(position: &Position) -> Vec<u8> {
    let stack = |column| {
        let is_red = |row| position.at(Cell { column, row }) == Some(Player::Red);
        (0..position.height_of(column)).fold(1, |stack, row| stack << 1 | u8::from(is_red(row)))
    };
    let stacks = || position.size().columns().map(stack);
    Vec::from_iter(stacks()).min(stacks().rev().collect())
}
