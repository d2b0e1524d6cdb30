//! A game in a few sentences, told to the player whose review it is.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evaluation::Forecast;
use super::idea::Idea;
use super::move_review::{MoveReview, NOTICEABLE_COST};
use super::review::{key_moments, turning_points};
use super::tactics::WinningLine;
use super::words::side;
use crate::coach::Grade;
use crate::rules::connect_four::{Game, Player};

/// Below this rating, a missed block is worth learning from even in a game that was lost anyway.
const BEGINNER: i32 = 1250;

/// How many turns ahead a player sees, who is rated below each figure. The strongest see all that
/// has a reason.
const SIGHT: [(i32, usize); 3] = [(BEGINNER, 2), (1600, 3), (1900, 6)];

/// From these winning chances up, a game does not look bad.
const EVEN_FROM: u8 = 45;

/// A game that ends within this many moves of a fault needs no word on how it was won.
const SOON: usize = 8;

/// Whom a story is told to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    /// The side that is called "you". Without one, both go by their colors.
    pub side: Option<Player>,
    /// On the scale on which level 4 has 1500.
    pub rating: i32,
}

/// How a game went, and the moves that show it.
///
/// ```
/// use pegfall::coach::connect_four::{Reader, Story, review};
/// use pegfall::rules::connect_four::{Game, Player, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::new(4, 4)?, "1212131")?;
/// let moves = review(&mut Solver::default(), &game, &Stop::new(), |_| {})?;
/// let story = Story::of(&game, &moves, Reader { side: Some(Player::Yellow), rating: 1500 }, None);
/// assert_eq!(story.words, "You could still draw until move 6. There you missed a block, and that lost the game.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// A few sentences.
    pub words: String,
    /// The numbers of the moves to look at: the one to begin with, the reader's own, and the rest.
    /// Every turning point and key moment is among them.
    pub moments: Vec<usize>,
    /// What the reader should do next time, and the number of the move that teaches it.
    pub lesson: Option<(usize, &'static str)>,
}

impl Story {
    /// `reviews` has every move of `game`, in playing order. `resigned` is who gave the game up.
    pub fn of(
        game: &Game,
        reviews: &[MoveReview],
        reader: Reader,
        resigned: Option<Player>,
    ) -> Self {
        let mut teller = Teller {
            game,
            reviews,
            reader,
            is_finished: game.position().is_over() || resigned.is_some(),
            turning: turning_points(reviews).into_iter().map(|it| &reviews[it - 1]).collect(),
            sentences: Vec::new(),
            told: Vec::new(),
        };
        let Some(last) = reviews.last() else {
            return Self { words: "No move has been played.".to_owned(), ..Self::default() };
        };
        let loser = last.winner().map(Player::opponent);
        if let Some(player) = resigned.filter(|&player| loser != Some(player)) {
            teller.tell_of_resigning(player, last);
        }
        let lead = match loser {
            Some(loser) if reader.side == Some(loser.opponent()) => teller.tell_of_win(loser),
            Some(loser) => teller.tell_of_loss(loser),
            None => teller.tell_without_a_winner(last),
        };
        teller.finish(lead, reader.side.or(loser))
    }
}

struct Teller<'r> {
    game: &'r Game,
    reviews: &'r [MoveReview],
    reader: Reader,
    /// Until then a lost position has not lost the game.
    is_finished: bool,
    turning: Vec<&'r MoveReview>,
    sentences: Vec<String>,
    /// The moves that the sentences name.
    told: Vec<usize>,
}

/// Each `tell_` returns the move to begin with.
impl<'r> Teller<'r> {
    fn tell_of_loss(&mut self, loser: Player) -> Option<&'r MoveReview> {
        let turning = self.turning.first().copied();
        let lead = self.most_instructive(Some(loser));
        let who = self.name(loser);
        match turning {
            Some(turning) => self.tell_of_turning(turning, lead == Some(turning)),
            None => self.tell_of_no_turning(loser),
        }
        match (lead, turning) {
            (Some(lead), Some(turning)) if lead == turning => {}
            (Some(lead), Some(_)) => {
                let number = self.number(lead);
                self.say(&format!("Look first at {number}, where {who} {}.", deed(lead)));
            }
            (Some(lead), None) => {
                let number = self.number(lead);
                self.say(&format!(
                    "{who} could have held out longer at {number}, where {who} {}.",
                    deed(lead)
                ));
            }
            (None, _) if self.moves_of(Some(loser)).all(|it| it.grade == Grade::Best) => {
                self.say("Nobody could have held out longer.");
            }
            (None, _) => {}
        }
        // A game that goes on long after the fault is understood by how it ended.
        let is_long = lead.is_none_or(|it| it.number + SOON < self.reviews.len());
        let winning = self.winning_move().filter(|_| is_long);
        if let Some(last) = self.last_blunder().filter(|&last| Some(last) != lead) {
            let number = self.number(last);
            self.say(&format!("It ended when {who} {} at {number}.", deed(last)));
        } else if let Some(winning) = winning {
            let (winner, number) = (side(winning.player), self.number(winning));
            self.say(&format!("{number} shows how {winner} won."));
        }
        lead.or(winning)
    }

    fn tell_of_win(&mut self, loser: Player) -> Option<&'r MoveReview> {
        let turning = self.turning.first().copied();
        match turning {
            Some(turning) => {
                let (loser, number) = (side(loser), self.number(turning));
                let error = if turning.is_for_a_solver() { "slipped" } else { deed(turning) };
                self.say(&format!("{loser} {error} at {number}, and from there you were winning."));
            }
            None => self.tell_of_no_turning(loser),
        }
        let decisive = self.winning_move().or(self.last_blunder());
        match decisive {
            Some(winning) if winning.player != loser => {
                let number = self.number(winning);
                self.say(&format!("What won it was {number}, where you {}.", deed(winning)));
            }
            Some(blunder) if Some(blunder) != turning => {
                let number = self.number(blunder);
                self.say(&format!("It ended when {} {} at {number}.", side(loser), deed(blunder)));
            }
            _ => {}
        }
        let own = self.most_instructive(Some(loser.opponent()));
        if let Some(own) = own.filter(|it| !it.is_for_a_solver()) {
            let number = self.number(own);
            self.say(&format!("To do better, see {number}, where you {}.", deed(own)));
        }
        decisive.or(turning)
    }

    /// A draw, or a game whose result is not known.
    fn tell_without_a_winner(&mut self, last: &MoveReview) -> Option<&'r MoveReview> {
        for turning in self.turning.clone() {
            let winning = self.winning_until(turning);
            self.say(&format!("{winning}."));
        }
        if last.played.forecast().is_none() {
            self.say("Who is winning is not proven.");
        } else if self.turning.is_empty() {
            self.say(if self.reviews.iter().all(|it| it.grade != Grade::Unknown) {
                "Neither side ever had a forced win."
            } else {
                "Neither side gave up a win, as far as that is proven."
            });
        } else if !self.game.position().is_over() {
            self.say("Now it is a draw.");
        }
        let lead = self.most_instructive(self.reader.side);
        if let Some(lead) = lead.filter(|it| !it.is_for_a_solver()) {
            let (who, number) = (self.name(lead.player), self.number(lead));
            self.say(&format!("At {number} {who} {}.", deed(lead)));
        }
        lead
    }

    /// Until when the loser had a chance, and what ended it, if that `is_the_lead`.
    fn tell_of_turning(&mut self, turning: &'r MoveReview, is_the_lead: bool) {
        let (who, number) = (self.name(turning.player), self.number(turning));
        // Nobody feels a win that only the empty board had.
        let last_win =
            self.moves_of(Some(turning.player)).rfind(|it| it.gives_up_a_win() && it.number > 1);
        let mut place = "there".to_owned();
        match last_win {
            Some(last_win) if last_win == turning => {
                let winning = self.winning_until(turning);
                self.say(&format!("{winning}."));
            }
            Some(last_win) => {
                let winning = self.winning_until(last_win);
                self.say(&format!("{winning}, and could still draw until {number}."));
                place = format!("at {number}");
            }
            None if is_the_lead => self.say(&format!("{who} could still draw until {number}.")),
            None => place = format!("at {number}"),
        }
        let (deed, winner) = (deed(turning), self.name(turning.player.opponent()));
        self.say(&match (turning.is_for_a_solver(), turning.rule()) {
            _ if !is_the_lead => format!("In theory {who} lost {place}, but that was hard to see."),
            (false, _) if self.is_finished => {
                format!("{place} {who} {deed}, and that lost the game.")
            }
            (false, _) => format!("{place} {who} {deed}, and now {winner} can force a win."),
            (true, Some(_)) => format!("{place} {who} {deed}, which only strong play punishes."),
            (true, None) => {
                let erred = if self.is_finished { "lost" } else { "slipped" };
                format!("{place} {who} {erred}, and only a solver could have seen why.")
            }
        });
    }

    /// The loser never had a chance, or not since the moves that are proven.
    fn tell_of_no_turning(&mut self, loser: Player) {
        let is_lost = |it: &&MoveReview| it.winner() == Some(loser.opponent());
        let known = self.reviews.iter().rev().take_while(is_lost).count();
        let first = &self.reviews[self.reviews.len() - known];
        let (who, winner) = (self.name(loser), self.name(loser.opponent()));
        let was_lost_before = first.player != loser || first.best.forecast().is_some();
        self.say(&match first.number {
            1 if was_lost_before => format!(
                "{who} never had a chance: on this board {winner} can force a win, and never let it go."
            ),
            number => format!("The game is known to be lost for {who} from move {number} on. Earlier moves are not proven."),
        });
    }

    fn tell_of_resigning(&mut self, player: Player, last: &MoveReview) {
        let (who, was) = (self.name(player), self.was(player));
        self.say(&match (last.winner(), last.played.forecast()) {
            (Some(_), _) => format!("{who} resigned, but {was} winning."),
            (None, Some(Forecast::Draw)) => format!("{who} resigned, but could still draw."),
            (None, _) => format!("{who} resigned."),
        });
    }

    /// The story, which begins with `lead`. Its lesson is for the `learner`, or else for both sides.
    fn finish(self, lead: Option<&MoveReview>, learner: Option<Player>) -> Story {
        let missed_win = self.moves_of(learner).filter(|it| it.misses_a_short_win());
        let missed_win = missed_win.min_by_key(|it| it.depth().unwrap_or(usize::MAX));
        let others = self.turning.iter().copied().chain(missed_win).map(|it| it.number);
        let others = others.chain(key_moments(self.reviews)).chain(self.told.clone());
        let is_the_opponents =
            |number: usize| learner.is_some_and(|it| self.reviews[number - 1].player != it);
        let others = others.sorted_by_key(|&number| (is_the_opponents(number), number));
        let moments = lead.map(|it| it.number).into_iter().chain(others).unique().collect_vec();

        let lesson_of = |review: &MoveReview| {
            let fault = review.explanation.as_ref().filter(|it| it.better.is_some())?;
            let lesson = fault.rule.or(fault.idea.and_then(lookout))?;
            learner
                .is_none_or(|learner| review.player == learner)
                .then_some((review.number, lesson))
        };
        let first = self.most_instructive(learner).filter(|it| moments.contains(&it.number));
        let told = moments.iter().map(|number| &self.reviews[number - 1]);
        let lesson = first.into_iter().chain(told).find_map(lesson_of);
        Story { words: self.sentences.join(" "), moments, lesson }
    }
}

/// Choosing moves.
impl<'r> Teller<'r> {
    fn moves_of(
        &self,
        player: Option<Player>,
    ) -> impl DoubleEndedIterator<Item = &'r MoveReview> + use<'r> {
        self.reviews.iter().filter(move |it| player.is_none_or(|player| it.player == player))
    }

    /// The fault of `player`, or of either side, that the reader has most to learn from: a turning
    /// point that they could have seen, or else the costliest fault that they could.
    fn most_instructive(&self, player: Option<Player>) -> Option<&'r MoveReview> {
        let faults =
            self.moves_of(player).filter(|it| it.better().is_some() && it.explanation.is_some());
        let faults = faults.filter(|it| it.needs_attention() || it.is_costly());
        faults.max_by_key(|&fault| {
            let is_turning = self.turning.contains(&fault);
            let matters = is_turning
                || fault.weight() >= NOTICEABLE_COST
                || fault.grade == Grade::Blunder
                || self.reader.rating < BEGINNER && self.last_blunder() == Some(fault)
                || fault.misses_a_short_win();
            let has_a_lesson = matters && !fault.is_for_a_solver();
            let is_seen = has_a_lesson && self.is_in_sight(fault);
            (is_seen, has_a_lesson, is_turning, fault.weight(), Reverse(fault.number))
        })
    }

    fn is_in_sight(&self, fault: &MoveReview) -> bool {
        match SIGHT.iter().find(|(below, _)| self.reader.rating < *below) {
            Some(&(_, sight)) => fault.depth().is_some_and(|turns| turns <= sight),
            None => !fault.is_for_a_solver(),
        }
    }

    /// The loser's last move, if another would have stopped the line that won.
    fn last_blunder(&self) -> Option<&'r MoveReview> {
        let [.., last, _] = self.reviews else { return None };
        let is_won = self.game.position().winner() == Some(last.player.opponent());
        (is_won && last.depth() == Some(1)).then_some(last)
    }

    /// The winner's first move that is praised for the line that won.
    fn winning_move(&self) -> Option<&'r MoveReview> {
        let (last, earlier) = self.reviews.split_last()?;
        let end = self.game.position();
        let is_complete =
            |line: &WinningLine| line.cells().iter().all(|&cell| end.at(cell) == Some(line.player));
        let builds_it = |review: &&MoveReview| {
            let praise = review.explanation.as_ref().filter(|it| it.better.is_none());
            praise.is_some_and(|it| it.played.lines.iter().any(is_complete))
        };
        let since = self.turning.first().map_or(0, |turning| turning.number);
        earlier.iter().skip(since).filter(|it| it.player == last.player).find(builds_it)
    }
}

/// Words.
impl Teller<'_> {
    fn say(&mut self, sentence: &str) {
        let (first, rest) = sentence.split_at(1);
        self.sentences.push(first.to_uppercase() + rest);
    }

    fn name(&self, player: Player) -> &'static str {
        if self.reader.side == Some(player) { "you" } else { side(player) }
    }

    fn was(&self, player: Player) -> &'static str {
        if self.reader.side == Some(player) { "were" } else { "was" }
    }

    /// The start of a sentence on a move that gave up a win.
    fn winning_until(&mut self, review: &MoveReview) -> String {
        let (who, was) = (self.name(review.player), self.was(review.player));
        // The graph shows the chances, and would seem to say the opposite.
        let was_behind = review.chance_before.is_some_and(|chance| chance.percent() < EVEN_FROM);
        match self.number(review) {
            number if review.number == 1 => {
                format!("{who} had a forced win, but only before {number}")
            }
            number if was_behind => format!("{who} still had a hidden win at {number}"),
            number => format!("With best play {who} {was} winning until {number}"),
        }
    }

    /// `move 23`. A move that is named becomes one of the moments.
    fn number(&mut self, review: &MoveReview) -> String {
        self.told.push(review.number);
        format!("move {}", review.number)
    }
}

fn deed(review: &MoveReview) -> &str {
    review.explanation.as_ref().map_or("went wrong", |explanation| &explanation.deed)
}

/// What to look out for, where no rule of thumb tells the two moves of a tactic apart.
fn lookout(idea: Idea) -> Option<&'static str> {
    match idea {
        Idea::Opening => None,
        Idea::OddThreat | Idea::EvenThreat | Idea::Undercut => {
            Some("Watch for lines with a gap high up, and ask who will have to play under it.")
        }
        _ => Some(idea.rule()),
    }
}
