//! The built-in repertoires of 7x6. `examples/make_repertoire` makes them.

mod card;
mod follow;
mod quick_win;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use card::{Answer, Card};
pub use follow::{Advice, Departure};

use crate::rules::connect_four::{Player, Position, Size};
use card::Replies;

static RED: LazyLock<Repertoire> = LazyLock::new(|| {
    Repertoire::read(Player::Red, include_str!("../../../../assets/repertoire/red.txt"))
});
static YELLOW: LazyLock<Repertoire> = LazyLock::new(|| {
    Repertoire::read(Player::Yellow, include_str!("../../../../assets/repertoire/yellow.txt"))
});

/// What one side plays on 7x6 from the first move, as cards to learn.
///
/// Red's is a whole win: moves to remember, and each line ends in a [`Map`](super::Map) or a win
/// within three. Yellow has no forced win, so that one has a move for the likeliest positions.
/// A card serves its mirror image too.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Player, Size};
/// use pegfall::solvers::connect_four::Repertoire;
///
/// let repertoire = Repertoire::of(Player::Red);
/// let mut game = Game::new(Size::STANDARD);
/// while let Some(advice) = repertoire.advice(&game) {
///     game.play(advice.column())?;
///     if let Some(reply) = game.position().legal_columns().last() {
///         game.play(reply)?;
///     }
/// }
/// assert_eq!(game.position().winner(), Some(Player::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Repertoire {
    player: Player,
    cards: Vec<Card>,
    numbers: FxHashMap<Position, usize>,
    /// Those that come earlier in a game are first.
    links: Vec<Link>,
}

/// A card or the start of the game, a card that can come next, and the share of games that go on so.
type Link = (Option<usize>, usize, f64);

impl Repertoire {
    /// The repertoire of `player`. It is read when it is first asked for.
    pub fn of(player: Player) -> &'static Self {
        match player {
            Player::Red => &RED,
            Player::Yellow => &YELLOW,
        }
    }

    fn read(player: Player, asset: &str) -> Self {
        let mut lines = asset.lines();
        let openings = lines.next().and_then(|line| card::replies(line.split(' ')));
        let cards: Option<Vec<Card>> = lines.map(Card::parse).collect();
        let (cards, openings) = cards.zip(openings).expect("the asset is well-formed");
        Self::new(player, cards, openings)
    }

    /// As Red the opponent plays `openings`.
    fn new(player: Player, cards: Vec<Card>, openings: Replies) -> Self {
        let numbers = cards.iter().map(|card| card.game.position()).zip(0..).collect();
        let mut repertoire = Self { player, cards, numbers, links: Vec::new() };
        let empty = Position::new(Size::STANDARD);
        let mut links = match player {
            Player::Red => vec![(None, 0, 1.0)],
            Player::Yellow => repertoire.links_from(None, &empty, openings),
        };
        for (number, card) in repertoire.cards.iter().enumerate() {
            if let Answer::Move(column) = card.answer {
                let after = card.game.position().play(column).expect("a card's move is legal");
                links.extend(repertoire.links_from(Some(number), &after, card.replies));
            }
        }
        links.sort_by_key(|&(_, to, _)| repertoire.cards[to].game.moves().len());
        repertoire.links = links;
        repertoire
    }

    fn links_from(&self, from: Option<usize>, position: &Position, replies: Replies) -> Vec<Link> {
        let link = |(reply, share)| Some((from, self.find(&position.play(reply).ok()?)?, share));
        Size::STANDARD.columns().zip(replies).filter_map(link).collect()
    }

    /// Whose it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The cards in the order of teaching: next is always the position that levels 4 to 7 are
    /// likeliest to lead to from the cards before it. The order may change with any release.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The number of the card for `position` or its mirror image.
    pub fn find(&self, position: &Position) -> Option<usize> {
        self.numbers.get(position).or_else(|| self.numbers.get(&position.mirrored())).copied()
    }

    /// The share of games against levels 4 to 7 in which every card that comes up `is_learned`, from
    /// 0 to 1. As Red, those games are won.
    pub fn coverage(&self, is_learned: impl Fn(usize) -> bool) -> f64 {
        // The share of games that come to each card by way of learned ones.
        let mut arriving = vec![0.0; self.cards.len()];
        let mut uncovered = 0.0;
        for &(from, to, share) in &self.links {
            let flow = from.map_or(1.0, |from| arriving[from]) * share;
            if is_learned(to) {
                arriving[to] += flow;
            } else {
                uncovered += flow;
            }
        }
        (1.0 - uncovered).max(0.0)
    }
}

#[cfg(feature = "training")]
impl Repertoire {
    /// The asset for `cards`, which are in the order of teaching.
    #[doc(hidden)]
    pub fn asset(player: Player, cards: Vec<Card>, openings: Replies) -> String {
        let mut repertoire = Self::new(player, cards, openings);
        let mut covered = 0.0;
        for number in 0..repertoire.cards.len() {
            let before = covered;
            covered = repertoire.coverage(|other| other <= number);
            repertoire.cards[number].share = (covered - before).max(0.0);
        }
        let lines = repertoire.cards.iter().map(|card| card.line() + "\n");
        [card::millionths(&openings) + "\n"].into_iter().chain(lines).collect()
    }
}
