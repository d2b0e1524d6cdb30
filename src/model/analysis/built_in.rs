//! The repertoires as studies, to be browsed and exported.

use super::study::{Label, Study, repertoire_name};
use crate::model::{Id, Names};
use crate::rules::connect_four::{Comment, Game, MoveTree, Player, Size, TreeError};
use crate::rules::words::grouped;
use crate::solvers::connect_four::{Answer, Card, Repertoire};

/// As many of the cards as a study has room for, from the likeliest. No file has its id.
pub fn repertoire_study(side: Player) -> Study {
    let cards = Repertoire::of(side).cards();
    let mut tree = MoveTree::new(Game::new(Size::STANDARD));
    let introduce = |count: usize, tree: &mut MoveTree| {
        let words = introduction(side, count, cards.len());
        tree.set_comment(&[], comment(&words)).expect("it was there, or the tree is empty");
    };
    // The introduction takes its room first, and is corrected once the count is known.
    introduce(cards.len() - 1, &mut tree);
    let count = cards.iter().take_while(|card| add(&mut tree, card).is_ok()).count();
    introduce(count, &mut tree);
    let id = Id::of_file(format!("{side} repertoire.json").as_ref()).expect("it ends in .json");
    Study::new(Label { id, name: repertoire_name(side), side: Some(side) }, tree, Names::default())
}

fn add(tree: &mut MoveTree, card: &Card) -> Result<(), TreeError> {
    let mut game = card.game().clone();
    match card.answer() {
        Answer::Move(column) => {
            game.play(column)?;
            tree.add(&game)
        }
        Answer::Map(map) => {
            tree.add(&game)?;
            tree.set_comment(game.moves(), comment(&format!("A map wins from here: {map}")))
        }
    }
}

fn introduction(side: Player, count: usize, total: usize) -> String {
    let subject = match side {
        Player::Red => "Red's win from the first move: moves to remember, and then a map.",
        Player::Yellow => "Yellow's answers in the likeliest positions.",
    };
    if count == total {
        return subject.to_owned();
    }
    let [count, total] = [count, total].map(|it| grouped(it as u64));
    format!("{subject} Here are the likeliest {count} of its {total} cards.")
}

fn comment(words: &str) -> Option<Comment> {
    Comment::optional(words).expect("it is short and plain")
}
