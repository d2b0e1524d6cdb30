//! Puts a repertoire's cards in the order in which opponents lead to them.

use std::collections::{BTreeMap, BinaryHeap};

use pegfall::rules::connect_four::{Game, Player, Position, Size};
use pegfall::solvers::connect_four::{Answer, Card, Repertoire};
use rustc_hash::FxHashMap;

use crate::opponents::{Opponents, Traffic};

type Replies = [f64; Size::STANDARD.width()];

/// A position with a card.
struct Stop {
    answer: Answer,
    share: f64,
    replies: Replies,
}

/// The asset with the first `most` cards of `player`. `answer` is asked about each position that
/// games come to, and is told how many do.
pub fn asset(
    player: Player,
    most: usize,
    opponents: &mut Opponents,
    mut answer: impl FnMut(&Position, Traffic) -> Option<Answer>,
) -> String {
    let empty = Game::new(Size::STANDARD);
    let mut arrivals = Arrivals::default();
    let (openings, first_games) = match player {
        Player::Red => {
            arrivals.add(empty.position(), Traffic::ALL);
            (Replies::default(), vec![(empty, 1.0)])
        }
        Player::Yellow => {
            let openings = arrivals.reply(&empty.position(), Traffic::ALL, opponents);
            (openings, next_games(&empty, openings, 1.0))
        }
    };
    let mut stops = FxHashMap::default();
    while let Some((_, layer)) = arrivals.0.pop_first() {
        for (position, traffic) in layer {
            let Some(answer) = answer(&position, traffic) else { continue };
            let replies = match answer {
                Answer::Move(column) => {
                    let after = position.play(column).expect("the answer is legal");
                    arrivals.reply(&after, traffic, opponents)
                }
                Answer::Map(_) => Replies::default(),
            };
            stops.insert(position, Stop { answer, share: traffic.share(), replies });
        }
    }
    Repertoire::asset(player, in_order(stops, first_games, most), openings)
}

/// The positions that games come to, by the number of their discs.
#[derive(Default)]
struct Arrivals(BTreeMap<usize, Vec<(Position, Traffic)>>);

impl Arrivals {
    fn add(&mut self, position: Position, traffic: Traffic) {
        let layer = self.0.entry(position.moves_played()).or_default();
        let images = [position, position.mirrored()];
        match layer.iter_mut().find(|(other, _)| images.contains(other)) {
            Some((_, known)) => known.add(traffic),
            None => layer.push((position, traffic)),
        }
    }

    /// Adds the positions after the opponent's move, and returns how often each is played.
    fn reply(
        &mut self,
        position: &Position,
        traffic: Traffic,
        opponents: &mut Opponents,
    ) -> Replies {
        let replies = opponents.replies(position, traffic);
        for (column, traffic) in Size::STANDARD.columns().zip(replies) {
            if let Some(next) = position.play(column).ok().filter(|next| !next.is_over()) {
                self.add(next, traffic);
            }
        }
        replies.map(|reply| reply.share() / traffic.share())
    }
}

/// The games after each reply, with their part of `share`.
fn next_games(game: &Game, replies: Replies, share: f64) -> Vec<(Game, f64)> {
    let after = |(column, part): (_, f64)| {
        let mut game = game.clone();
        game.play(column).ok().map(|()| (game, share * part))
    };
    Size::STANDARD.columns().zip(replies).filter_map(after).collect()
}

/// Takes again and again the likeliest position that the cards so far lead to, by its likeliest way.
fn in_order(
    mut stops: FxHashMap<Position, Stop>,
    first: Vec<(Game, f64)>,
    most: usize,
) -> Vec<Card> {
    let (mut cards, mut games, mut waiting) = (Vec::new(), Vec::new(), BinaryHeap::new());
    let mut reached = first;
    while cards.len() < most {
        for (game, way) in reached.drain(..) {
            let position = game.position();
            if let Some(stop) = stops.get(&position).or_else(|| stops.get(&position.mirrored())) {
                // The bits of numbers that are not negative are in the order of the numbers.
                waiting.push((stop.share.to_bits(), way.to_bits(), games.len()));
                games.push(game);
            }
        }
        let Some((_, way, index)) = waiting.pop() else { break };
        let mut game = games[index].clone();
        let position = game.position();
        let stop = stops.remove(&position);
        let Some(stop) = stop.or_else(|| stops.remove(&position.mirrored()).map(mirrored)) else {
            continue;
        };
        cards.push(Card::new(game.clone(), stop.answer, stop.replies));
        if let Answer::Move(column) = stop.answer {
            game.play(column).expect("the answer is legal");
            reached = next_games(&game, stop.replies, f64::from_bits(way));
        }
    }
    cards
}

fn mirrored(mut stop: Stop) -> Stop {
    stop.replies.reverse();
    Stop { answer: stop.answer.mirrored(), ..stop }
}
