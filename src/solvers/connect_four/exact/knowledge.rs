//! What is known of a board before any search: its shape, an order of moves and perhaps a book.

use super::book::Book;
use super::children::{Child, Choice};
use super::cpu::Cpu;
use super::depth::is_deep;
use super::grid::Grid;
use super::interval::Interval;
use super::node::OPENING_PLIES;
use super::order::canvas::Canvas;
use super::order::features::Survey;
use super::order::network::Network;
use super::order::{Ranks, by_threats};
use super::shape::Shape;

#[derive(Clone, Copy)]
pub struct Knowledge<'a, S> {
    shape: S,
    network: Option<&'a Network>,
    canvas: Canvas,
    book: Book<'a>,
}

impl<'a, S: Shape> Knowledge<'a, S> {
    pub fn new(shape: S, network: Option<&'a Network>, book: Book<'a>) -> Self {
        Self { shape, network, canvas: Canvas::around(&shape.grid()), book }
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid<S::Word> {
        self.shape.grid()
    }

    /// What the book says of the score of the player to move.
    #[inline(always)]
    pub fn look_up(&self, choice: &Choice<S::Word>) -> Interval {
        if choice.node.ply > OPENING_PLIES || self.book.is_empty() {
            return Interval::ANY;
        }
        Book::key(&self.grid(), &choice.node).map_or(Interval::ANY, |key| self.book.look_up(key))
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    pub fn rank<C: Cpu<S::Word>>(
        &self,
        cpu: C,
        parent: &Choice<S::Word>,
        target: i32,
        children: &[Child<S::Word>],
        ranks: &mut Ranks,
    ) {
        let grid = self.grid();
        match self.network {
            Some(network) if is_deep(&grid, parent.node.ply, target) => {
                let survey = Survey::new(cpu, grid, &self.canvas, &parent.node, target, children);
                network.rank(cpu, &survey, ranks);
            }
            _ => by_threats(&grid, parent, children, ranks),
        }
    }
}
