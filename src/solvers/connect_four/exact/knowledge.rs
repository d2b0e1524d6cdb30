//! What a search is told from outside: the board's shape, its networks and its book.

use super::book::Book;
use super::bounds::Interval;
use super::children::{Child, ChoicePoint};
use super::cpu::Cpu;
use super::grid::Grid;
use super::guide::Guide;
use super::guide::forecast::Forecast;
use super::guide::inputs::Inputs;
use super::node::OPENING_PLIES;
use super::order::features::{Canvas, Features};
use super::order::{Network, RANK_SCALE, Ranks, by_threats, is_deep};
use super::plan::Branch;
use super::shape::Shape;

/// What is known of a board before any search: its shape, and the network and book that it may have.
#[derive(Clone, Copy)]
pub struct Knowledge<'a, S> {
    shape: S,
    network: Option<Network<'a>>,
    guide: Option<&'a Guide<'a>>,
    canvas: Canvas,
    book: Book<'a>,
}

impl<'a, S: Shape> Knowledge<'a, S> {
    pub fn new(shape: S, network: Option<Network<'a>>, book: Book<'a>) -> Self {
        Self { shape, network, guide: None, canvas: Canvas::around(&shape.grid()), book }
    }

    pub fn with_guide(self, guide: Option<&'a Guide<'a>>) -> Self {
        Self { guide, ..self }
    }

    /// Whether a search of `choice` for `target` is to go best first.
    pub fn is_guided(&self, choice: &ChoicePoint<S::Word>, target: i32) -> bool {
        self.guide.is_some() && is_deep(&self.grid(), choice.node.ply, target)
    }

    /// A branch for each child, as the move order and the guide see it.
    #[inline(always)]
    pub fn branches<C: Cpu<S::Word>>(
        &self,
        cpu: C,
        parent: &ChoicePoint<S::Word>,
        target: i32,
        children: &[Child<S::Word>],
    ) -> Vec<Branch<S::Word, C>> {
        let (grid, guide) = (self.grid(), self.guide.expect("only a guided search makes plans"));
        let column = |child: &Child<S::Word>| grid.column_index(child.cell);
        let wanted = children.iter().fold(0, |wanted, child| wanted | 1 << column(child));
        let forecasts = guide.forecasts(cpu, &Inputs::of(&grid, &parent.node, target), wanted);
        let mut ranks = Ranks::default();
        self.rank(cpu, parent, target, children, &mut ranks);
        let is_symmetric = parent.node.mirrored(&grid) == parent.node;
        let branch = |(child, rank): (&Child<S::Word>, i32)| {
            let is_mirrored = is_symmetric && 2 * column(child) >= grid.width as usize;
            let forecast = if is_mirrored { Forecast::MIRRORED } else { forecasts[column(child)] };
            Branch::new(child.cell, rank as f32 / RANK_SCALE, forecast)
        };
        children.iter().zip(ranks).map(branch).collect()
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid<S::Word> {
        self.shape.grid()
    }

    /// What the book says of the score of the player to move.
    #[inline(always)]
    pub fn book_bounds(&self, choice: &ChoicePoint<S::Word>) -> Interval {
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
        parent: &ChoicePoint<S::Word>,
        target: i32,
        children: &[Child<S::Word>],
        ranks: &mut Ranks,
    ) {
        let grid = self.grid();
        match self.network {
            Some(network) if is_deep(&grid, parent.node.ply, target) => {
                let features =
                    Features::new(cpu, grid, &self.canvas, &parent.node, target, children);
                network.rank(cpu, &features, ranks);
            }
            _ => by_threats(&grid, parent, children, ranks),
        }
    }
}
