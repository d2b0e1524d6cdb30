//! Cards: the positions of a study or a repertoire at which one side has something to remember.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use jiff::civil::Date;

use super::schedule::{CardSet, Interval};
use crate::coach::connect_four::Goal;
use crate::model::{
    ConnectFourPicture, Exercise, Id, Length, Name, Picture, Step, Study, Task, repertoire_name,
};
use crate::rules::connect_four::{Comment, Game, Move, Player};
use crate::solvers::connect_four::{self, Map, Repertoire};

/// How many cards of one set are new in a day, unless the player asks for more.
pub const NEW_A_DAY: usize = 5;

/// The cards of one set, in the order in which they are taught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardList {
    pub set: CardSet,
    pub name: Name,
    pub faces: Vec<Arc<Face>>,
}

/// What a card shows and asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub game: Game,
    pub recall: Recall,
    /// What the study says of the position, and of the answer.
    pub comments: [Option<Comment>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Move(Move),
    /// It is learned by winning the game from there.
    Map(Map),
}

impl Face {
    /// Left and right are swapped. The comments would name the wrong columns, and are left out.
    fn mirrored(&self) -> Self {
        let recall = match &self.recall {
            Recall::Move(made) => Recall::Move(made.map_column(|it| self.game.size().mirror(it))),
            Recall::Map(map) => Recall::Map(map.mirrored()),
        };
        Self { game: self.game.mirrored(), recall, comments: [None, None] }
    }
}

impl CardList {
    /// A face's place is the number of the repertoire's card.
    pub fn of_repertoire(side: Player) -> &'static Self {
        static LISTS: LazyLock<[CardList; 2]> = LazyLock::new(|| {
            let face = |card: &connect_four::Card| {
                let recall = match card.answer() {
                    connect_four::Answer::Move(column) => Recall::Move(column.into()),
                    connect_four::Answer::Map(map) => Recall::Map(map),
                };
                Arc::new(Face { game: card.game().clone(), recall, comments: [None, None] })
            };
            Player::BOTH.map(|side| CardList {
                set: CardSet::Repertoire(side),
                name: repertoire_name(side),
                faces: Repertoire::of(side).cards().iter().map(face).collect(),
            })
        });
        &LISTS[side.index()]
    }

    /// The main line first, and then each variation. `None` for a study that is not trained.
    ///
    /// Where the trained side has several moves, the first is the one to play. The others are
    /// usually errors that the study warns of, so nothing behind them is asked.
    pub fn of_study(study: &Study) -> Option<Self> {
        let (side, tree) = (study.label.side?, study.tree());
        let is_asked = |ply: usize| Player::BOTH[ply % 2] == side && ply >= tree.set_up_moves();
        let (mut faces, mut seen) = (Vec::new(), HashSet::new());
        let mut left_at = None;
        for (place, line) in tree.lines().iter().enumerate() {
            let fork = tree.inherited(place);
            if left_at.is_none_or(|left_at| fork <= left_at) {
                left_at = (place > 0 && is_asked(fork)).then_some(fork);
            }
            let own = (fork..line.moves().len()).filter(|&ply| left_at.is_none() && is_asked(ply));
            for ply in own {
                let game = line.truncated(ply);
                if seen.insert(game.position()) {
                    let comment = |count| tree.comment_on(&line.moves()[..count]).cloned();
                    let comments = [comment(ply), comment(ply + 1)];
                    let recall = Recall::Move(line.moves()[ply]);
                    faces.push(Arc::new(Face { game, recall, comments }));
                }
            }
        }
        let (set, name) = (CardSet::Study(study.label.id.clone()), study.label.name.clone());
        Some(Self { set, name, faces })
    }
}

/// One card, with how it stands.
#[derive(Clone, Debug)]
pub struct Card {
    pub set: CardSet,
    pub face: Arc<Face>,
    /// The round of its latest answer, or 0.
    pub rounds: u32,
    pub interval: Interval,
    /// Whether its latest answer was right, and no game has gone against it since.
    pub is_known: bool,
    /// The day of its first answer.
    pub since: Option<Date>,
    /// The game that has made it due, by leaving the repertoire here.
    pub lapse: Option<Id>,
}

impl Card {
    pub fn is_new(&self) -> bool {
        self.rounds == 0
    }

    /// Whether it is on the schedule. The others wait for their turn to be new.
    pub fn is_scheduled(&self) -> bool {
        !self.is_new() || self.lapse.is_some()
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.is_scheduled() && self.interval.due(today) == Some(today)
    }

    /// Opponents play a repertoire's lines on both sides of the board, so those can be asked so too.
    pub fn mirrored(&self) -> Option<Self> {
        let is_of_a_repertoire = matches!(self.set, CardSet::Repertoire(_));
        is_of_a_repertoire.then(|| Self { face: Arc::new(self.face.mirrored()), ..self.clone() })
    }

    /// The page that shows a new card, before it is asked.
    pub fn page(&self) -> Step {
        let Face { game, recall, .. } = &*self.face;
        let words = match recall {
            Recall::Move(answer) => format!("{}\nPlay {}.", reply_in_words(game), answer.words()),
            Recall::Map(_) => "From here, this map wins.".to_owned(),
        };
        let (game, played) = (game.clone(), Vec::new());
        let picture = ConnectFourPicture { game, played, lines: Vec::new(), map: None };
        Step::Page { words, picture: Picture::ConnectFour(picture) }
    }

    /// The exercise that a new map has right after its page.
    pub fn rehearsal(&self) -> Option<Step> {
        let Recall::Map(map) = self.face.recall else { return None };
        Some(Step::Exercise(Exercise::of_win(&self.face.game, Some(map))))
    }

    pub fn exercise(&self) -> Step {
        let Face { game, recall, comments: [_, on_answer] } = &*self.face;
        let mut exercise = Exercise::of_win(game, None);
        if let (Recall::Move(answer), Task::ConnectFour(task)) = (*recall, &mut exercise.task) {
            let praise = |comment| format!("{} is the move. {comment}", answer.opening_words());
            (task.goal, task.length) = (Goal::Play(answer), Length::OneMove);
            exercise.ask = format!("{}What do you play?", reply_in_words(game));
            exercise.praise = on_answer.as_ref().map(praise);
        }
        if self.lapse.is_some() {
            exercise.ask.insert_str(0, "You left your repertoire here in a game. ");
        }
        Step::Exercise(exercise)
    }
}

/// The opponent's latest move, as a sentence with a space after it.
fn reply_in_words(game: &Game) -> String {
    let opponent = ["Yellow", "Red"][game.position().to_move().index()];
    match game.moves().last() {
        Some(Move::Pop(column)) => format!("{opponent} popped column {column}. "),
        Some(made) => format!("{opponent} played {}. ", made.words()),
        None => String::new(),
    }
}

/// How far the player has come with one set of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub total: usize,
    /// Those that have been asked at least once.
    pub seen: usize,
    pub due: usize,
    /// Those that have yet to be new.
    pub waiting: usize,
    /// How many more are to be new today.
    pub new_today: usize,
    /// The first day on which a card is due.
    pub next_day: Option<Date>,
    /// In a repertoire, the share of games that meet only cards that are known, from 0 to 1.
    pub coverage: Option<f64>,
}

impl Progress {
    pub fn of(set: &CardSet, cards: &[Card], today: Date) -> Self {
        let count =
            |is_counted: &dyn Fn(&Card) -> bool| cards.iter().filter(|it| is_counted(it)).count();
        let waiting = count(&|card| !card.is_scheduled());
        let scheduled = cards.iter().filter(|card| card.is_scheduled());
        Self {
            total: cards.len(),
            seen: count(&|card| !card.is_new()),
            due: count(&|card| card.is_due(today)),
            waiting,
            new_today: NEW_A_DAY.saturating_sub(count(&|it| it.since == Some(today))).min(waiting),
            next_day: scheduled.filter_map(|card| card.interval.due(today)).min(),
            coverage: match *set {
                CardSet::Repertoire(side) => {
                    Some(Repertoire::of(side).coverage(|it| cards[it].is_known))
                }
                CardSet::Study(_) => None,
            },
        }
    }
}
