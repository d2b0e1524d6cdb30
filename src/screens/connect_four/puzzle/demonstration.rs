//! What comes of a move in a puzzle, played out on the board.

use crate::coach::connect_four::Continuation;
use crate::rules::connect_four::{Game, Move, Position};
use crate::screens::Context;
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::playout::{self, Playout};

pub struct Demonstration {
    pub playout: Playout,
    pub continuation: Continuation,
    /// The board that the words speak of: the one after the continuation's first move.
    spoken_of: Position,
}

impl Demonstration {
    /// `moves` from `game`, with the lines of `continuation` joined. It stands after `shown` of them.
    pub fn new(
        game: &Game,
        continuation: &Continuation,
        moves: &[Move],
        shown: usize,
        cx: &Context,
    ) -> Self {
        let mut playout = Playout::new(game, &[], cx);
        playout.extend(moves);
        playout.lines.clone_from(&continuation.lines);
        playout.act(playout::Action::Show(shown), cx);
        playout.land();
        let spoken_of = game.position().play(continuation.moves[0]).expect("it is a legal move");
        Self { playout, continuation: continuation.clone(), spoken_of }
    }

    /// The board. Where it is the one that the words speak of, it shows their cells too.
    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.playout.diagram();
        if diagram.position == self.spoken_of {
            diagram.lines.clear();
            diagram.show(&self.continuation);
        }
        diagram
    }
}
