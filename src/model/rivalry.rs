//! The games against one person: the score, their openings, and the errors that each side repeats.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;
use rand::seq::SliceRandom;

use super::{
    Deck, Drill, Ending, Interval, Moment, Name, Play, Purpose, Record, Results, Topic, Turns,
};
use crate::rules::SeededRng;
use crate::rules::connect_four::{Game, Move, Player, Rules};
use crate::rules::words::counted;

/// How many positions are practiced in a row.
const PRACTICED: usize = 10;

/// A named person whom the player has met.
#[derive(Clone, Debug)]
pub struct Opponent {
    /// As most games spell it.
    pub name: Name,
    /// The player's, in Connect Four.
    pub results: Results,
}

impl Opponent {
    /// Everyone in `games`, which come newest first, from the one who was met most often.
    /// The player's `own` name is left out.
    pub fn all_in(games: &[Record], own: Option<&Name>) -> Vec<Self> {
        let meetings = games.iter().flat_map(|record| {
            record.opponents().map(move |(seat, name)| (name.folded(), (record, seat, name)))
        });
        let own = own.map(Name::folded);
        let others = meetings.filter(|(folded, _)| Some(folded) != own.as_ref());
        let opponents = others.into_group_map().into_iter().map(|(folded, meetings)| {
            let results = results_of(meetings.iter().map(|&(record, seat, _)| (record, seat)));
            let opponent = Self {
                name: usual_spelling(meetings.iter().map(|it| it.2))
                    .expect("they have met")
                    .clone(),
                results,
            };
            ((Reverse(meetings.len()), folded), opponent)
        });
        opponents.sorted_by(|a, b| a.0.cmp(&b.0)).map(|(_, opponent)| opponent).collect()
    }
}

impl Record {
    /// The named people across from the player, each with their place among [`Play::seats`]. Where
    /// a game leaves open which side the player had, either of the two may be the opponent.
    pub fn opponents(&self) -> impl Iterator<Item = (usize, &Name)> {
        let counts = self.purpose == Purpose::Real && !self.play.is_of_guests();
        self.play.seats().filter(|_| counts).into_iter().flat_map(|seats| {
            let is_opposed = move |&place: &usize| {
                seats[1 - place].is_here() && !seats[place].is_own_beside(seats[1 - place])
            };
            (0..2).filter(is_opposed).filter_map(move |place| Some((place, seats[place].name()?)))
        })
    }

    /// The place of this opponent among [`Play::seats`].
    pub fn seat_of(&self, opponent: &Name) -> Option<usize> {
        self.opponents().find(|(_, name)| name.is_same_as(opponent)).map(|(place, _)| place)
    }
}

/// The commonest of `names`, and of equals the first.
fn usual_spelling<'n>(names: impl Iterator<Item = &'n Name> + Clone) -> Option<&'n Name> {
    let counts = names.clone().counts();
    names.min_by_key(|name| Reverse(counts[name]))
}

/// The results in the finished games of Connect Four, against whoever has the seat beside each.
fn results_of<'r>(games: impl Iterator<Item = (&'r Record, usize)>) -> Results {
    let mut results = Results::default();
    for (record, seat) in games.filter(|(it, _)| matches!(it.play, Play::ConnectFour(_))) {
        match record.ending().and_then(Ending::winner) {
            _ if !record.is_finished() => {}
            Some(winner) if winner.index() == seat => results.lost += 1,
            Some(_) => results.won += 1,
            None => results.drawn += 1,
        }
    }
    results
}

/// All that is known of the games against one person.
pub struct Rivalry {
    pub opponent: Opponent,
    /// Newest first.
    pub games: Vec<Record>,
    /// The commonest first.
    pub openings: Vec<Opening>,
    /// The player's, and then the opponent's.
    pub habits: [Habits; 2],
    /// The positions in which the player went wrong, and in how many games.
    pitfalls: Vec<(Drill, usize)>,
}

/// The opponent's first move, and how the games went for the player.
#[derive(Clone, Debug)]
pub struct Opening {
    pub rules: Rules,
    /// The player's first move, if the opponent was yellow.
    pub after: Option<Move>,
    pub first: Move,
    pub results: Results,
}

/// How one side plays.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// The commonest first.
    pub errors: Vec<(Topic, u32)>,
    /// The games up to each wrong move that was made more than once, and how often, the commonest first.
    pub repeated: Vec<(Game, usize)>,
    /// The guesses that each code took which this side broke.
    pub codes: Vec<usize>,
}

impl Rivalry {
    /// `history` comes newest first.
    pub fn against(name: &Name, history: &[Record], deck: &Deck) -> Self {
        let met = history.iter().filter_map(|it| Some((it, it.seat_of(name)?))).collect_vec();
        let spelled =
            usual_spelling(met.iter().filter_map(|&(it, seat)| it.play.seats()?[seat].name()));
        let results = results_of(met.iter().copied());
        let (own, theirs): (Vec<_>, Vec<_>) = met
            .iter()
            .flat_map(|&(record, seat)| moments_in(record, deck).map(move |it| (record, seat, it)))
            .partition(|&(_, seat, moment)| seat_at(moment) != seat);
        let habits = |moments: &[(&Record, usize, &Moment)], is_own: bool| {
            let is_solved = |record: &Record| record.ending() == Some(Ending::Solved);
            let codes =
                met.iter().filter(|&&(it, seat)| is_solved(it) && is_own != (seat == GUESSER));
            Habits {
                errors: Topic::counted(moments.iter().filter_map(|(.., moment)| moment.topic)),
                repeated: repeated(moments.iter().map(|&(.., moment)| moment)),
                codes: codes.map(|(record, _)| record.play.turns()).collect(),
            }
        };
        Self {
            opponent: Opponent { name: spelled.unwrap_or(name).clone(), results },
            games: met.iter().map(|&(record, _)| record.clone()).collect(),
            openings: openings(&met),
            habits: [habits(&own, true), habits(&theirs, false)],
            pitfalls: deck.drills_at(own.iter().map(|&(record, _, moment)| (record, moment))),
        }
    }

    pub fn has_pitfalls(&self) -> bool {
        !self.pitfalls.is_empty()
    }

    /// Some positions to practice: first those that are due, and of those the most often repeated.
    pub fn practice(&self, today: Date, rng: &mut SeededRng) -> Vec<Drill> {
        let mut pitfalls = self.pitfalls.iter().collect_vec();
        pitfalls.shuffle(rng);
        pitfalls.sort_by_key(|(drill, games)| {
            (!drill.is_due(today), drill.interval == Interval::ForGood, Reverse(*games))
        });
        // One sitting is of one game.
        let game = pitfalls.first().map(|(it, _)| it.moment.turns.game());
        let drills = pitfalls.into_iter().filter(|(it, _)| Some(it.moment.turns.game()) == game);
        drills.take(PRACTICED).map(|(drill, _)| drill.clone()).collect()
    }
}

/// The guesser's place among [`Play::seats`].
const GUESSER: usize = 1;

fn moments_in<'d>(record: &Record, deck: &'d Deck) -> impl Iterator<Item = &'d Moment> + use<'d> {
    let drills = deck.games.get(&record.id).into_iter();
    drills.flat_map(|drills| drills.moments.iter().chain(drills.others.iter().flatten()))
}

/// The place among [`Play::seats`] of whoever went wrong.
fn seat_at(moment: &Moment) -> usize {
    match &moment.turns {
        Turns::ConnectFour(game) => (game.moves().len() - 1) % 2,
        Turns::Mastermind(..) => GUESSER,
    }
}

fn repeated<'m>(moments: impl Iterator<Item = &'m Moment>) -> Vec<(Game, usize)> {
    let games = moments.filter_map(|moment| match &moment.turns {
        Turns::ConnectFour(game) => Some(game),
        Turns::Mastermind(..) => None,
    });
    let alike = games.into_group_map_by(|game| (game.position(), game.moves().last().copied()));
    let repeated = alike.into_values().filter(|games| games.len() > 1);
    let counts = repeated.map(|games| (games[0].clone(), games.len()));
    counts.sorted_by_cached_key(|(game, count)| (Reverse(*count), game.to_string())).collect()
}

fn openings(met: &[(&Record, usize)]) -> Vec<Opening> {
    let mut alike: HashMap<_, Vec<(&Record, usize)>> = HashMap::new();
    for &(record, seat) in met.iter().filter(|(record, _)| record.is_finished()) {
        if let Play::ConnectFour(play) = &record.play
            && let Some(&first) = play.game.moves().get(seat)
        {
            let after = (seat == Player::Yellow.index()).then(|| play.game.moves()[0]);
            alike.entry((play.game.rules(), after, first)).or_default().push((record, seat));
        }
    }
    let openings = alike.into_iter().map(|((rules, after, first), games)| Opening {
        rules,
        after,
        first,
        results: results_of(games.into_iter()),
    });
    let order =
        |it: &Opening| (Reverse(it.results.games()), it.after, it.first, it.rules.to_string());
    openings.sorted_by_cached_key(order).collect()
}

impl Opening {
    /// The opponent's color.
    pub fn color(&self) -> Player {
        if self.after.is_some() { Player::Yellow } else { Player::Red }
    }

    /// `4`, `3 after your 4`, `5 on 9x7`.
    pub fn words(&self) -> String {
        let column = |made: Move| made.column().map_or(0, |column| column.number());
        let after = self.after.map(|own| format!(" after your {}", column(own)));
        let rules = (self.rules != Rules::STANDARD).then(|| format!(" on {}", self.rules));
        format!("{}{}{}", column(self.first), after.unwrap_or_default(), rules.unwrap_or_default())
    }
}

impl Habits {
    /// Each repeated error in words: `column 3 after 4455, in 4 games`.
    pub fn repeated_in_words(&self) -> impl Iterator<Item = String> {
        self.repeated.iter().filter_map(|(game, count)| {
            let mut before = game.clone();
            let made = before.undo()?.words();
            Some(match before.moves() {
                [] => format!("{made} as the first move, in {count} games"),
                _ => format!("{made} after {before}, in {count} games"),
            })
        })
    }

    /// `3 codes in 4.7 guesses on average`, if any was broken.
    pub fn codes_in_words(&self) -> Option<String> {
        let (count, guesses) = (self.codes.len(), self.codes.iter().sum::<usize>());
        match count {
            0 => None,
            1 => Some(format!("1 code in {}", counted(guesses, "guess", "guesses"))),
            _ => Some(format!(
                "{count} codes in {:.1} guesses on average",
                guesses as f64 / count as f64
            )),
        }
    }
}
