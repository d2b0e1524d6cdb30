//! What a screen is given, what it can ask of `app`, and the routes to the other screens.

use std::path::PathBuf;
use std::time::Duration;

use jiff::ZonedDateTime;
use rand::RngExt;
use ratatui::layout::Rect;

use super::connect_four::AnalysisStart;
use crate::coach::mastermind::GuessReview;
use crate::model::{
    Animation, CardSet, Event, Id, Lesson, Letter, MastermindSetup, Match, Model, Name, Play,
    Profile, ProfileId, Purpose, PuzzleEvent, PuzzleRun, Record, Refusal, Seat, Settings, Setups,
    Topic, Training,
};
use crate::rules::SeededRng;
use crate::rules::connect_four::{Archived, Grid, Player};
use crate::rules::mastermind::{Clue, Rules};
use crate::solvers::connect_four::Solver;
use crate::storage::{Claim, EncodedFile, Reader};
use crate::ui::picture::{Caption, Picture};
use crate::ui::{Celebration, Legend, Message, Motion, Theme};
use crate::worker::Job;

/// What a job may use, and a screen may not, since it can take long.
pub struct Tools {
    /// It allocates its table only when a search first needs it.
    pub solver: Solver,
    pub files: Reader,
}

/// A match that this running copy may play, and all that were stored beside it.
pub struct ClaimedMatch {
    pub played: Match,
    pub claim: Claim,
    pub stored: Vec<Match>,
}

/// What is done for a player, once their files are open.
pub type Begin = Box<dyn FnOnce(&mut Context)>;

/// What a screen wants done.
// A key makes one or two, so their size is no matter.
#[allow(clippy::large_enum_variant)]
pub enum Request {
    Open(Route),
    Back,
    Quit,
    Start(Job<Tools>),
    /// Shows these words over the top of the screen.
    Notify(String),
    Save(EncodedFile),
    SaveSetups(Setups),
    SaveSettings(Settings),
    /// Puts text on the clipboard.
    Copy(String),
    /// Makes this the open match, and connects it. The file is to have its invitation or its letters.
    PlayMatch(Box<ClaimedMatch>, Option<PathBuf>),
    /// Opens the link of the open match anew.
    Reconnect,
    /// Goes to another player's menu. A request after this one would be carried out for them.
    ChangePlayer(ProfileId, Begin),
}

/// What a screen may know while it updates, and where it leaves its requests.
pub struct Context<'a> {
    /// The time since launch.
    pub now: Duration,
    /// The date and time where the player is.
    pub clock: &'a ZonedDateTime,
    /// The room that the screen is drawn in.
    pub area: Rect,
    pub theme: Theme,
    /// The speed in force.
    pub animation: Animation,
    /// Changes to its games are stored after the update. The rest is changed by a request.
    pub model: &'a mut Model,
    pub rng: &'a mut SeededRng,
    /// What the screen says until the player's next action.
    pub message: &'a mut Option<Message>,
    pub requests: Vec<Request>,
}

impl Context<'_> {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, route: Route) {
        self.request(Request::Open(route));
    }

    pub fn say(&mut self, message: Message) {
        *self.message = Some(message);
    }

    pub fn new_game(&mut self, play: Play, purpose: Purpose) -> Id {
        self.model.games.begin(Record::new(play, purpose, self.clock.timestamp(), &mut rand::rng()))
    }

    /// Begins a real game, and opens its screen.
    pub fn open_new_game(&mut self, play: Play) -> Id {
        let id = self.new_game(play, Purpose::Real);
        self.open(Route::Game(id.clone()));
        id
    }

    pub fn change_player(&mut self, player: ProfileId) {
        self.request(Request::ChangePlayer(player, Box::new(|_| {})));
    }

    /// Has a game begun in the record of a player who takes part in it, with the others as guests.
    pub fn begin_with_seats(
        &mut self,
        seats: [Seat; 2],
        begin: impl FnOnce([Seat; 2], &mut Context) + 'static,
    ) {
        let other = self.model.roster.other_player_among(&seats).map(|it| it.id.clone());
        let seat_and_begin = move |cx: &mut Context| begin(cx.model.seated(seats), cx);
        match other {
            Some(player) => self.request(Request::ChangePlayer(player, Box::new(seat_and_begin))),
            None => seat_and_begin(self),
        }
    }

    /// Goes to a match, new or stored.
    pub fn open_match(&mut self, wanted: Match) {
        self.open(Route::OpenMatch(Box::new(wanted), None));
    }

    pub fn apply(&mut self, game: &Id, event: Event) -> Result<(), Refusal> {
        self.model.games.apply(game, event, self.clock.timestamp())
    }

    /// Leaves a game for a new one. If it has a result, that stands.
    pub fn abandon(&mut self, game: &Id) {
        let _ = self.apply(game, Event::Abandon);
    }

    pub fn apply_to_puzzle(&mut self, run: &mut PuzzleRun, event: PuzzleEvent) {
        run.count_time(self.now);
        if let Some(result) = run.apply(event, self.clock.timestamp()) {
            self.request(Request::Save(EncodedFile::of(result)));
        }
    }

    /// A terminal may ignore the request without a word, so the message claims nothing, and shows
    /// the text too.
    pub fn copy(&mut self, text: String) {
        self.say(Message::plain(format!("Asked the terminal to copy: {text}")));
        self.request(Request::Copy(text));
    }

    /// A fresh seed, which follows from `--seed` if that was given.
    pub fn seed(&mut self) -> u64 {
        // Small enough to read out, and exact in any JSON reader.
        self.rng.random::<u32>().into()
    }

    /// A motion that starts now and takes `millis` at the normal speed.
    pub fn motion(&self, millis: u64) -> Motion {
        let millis = match self.animation {
            Animation::Off => 0,
            Animation::Fast => millis / 2,
            Animation::Normal => millis,
            Animation::Slow => millis * 2,
        };
        Motion { start: self.now, length: Duration::from_millis(millis) }
    }

    pub fn celebration_from(&self, start: Duration) -> Celebration {
        Celebration::new(Motion { start, ..self.motion(Celebration::MILLIS) })
    }
}

/// A screen to go to.
pub enum Route {
    Menu,
    Help(HelpTopic),
    History,
    Progress,
    Opponent(Name),
    /// The form that keeps a game from elsewhere.
    Keep(Box<Archived>),
    ConnectFourSetup,
    /// Connect Four's form, with two people in its seats.
    ConnectFourForTwo,
    MastermindSetup,
    /// The form of Mastermind for two players, beginning with these rules.
    MastermindForTwo(Rules),
    /// Asks for a code.
    MastermindSecret(SecretUse),
    /// A game that was just begun. Leaving it leads to the menu.
    Game(Id),
    /// An earlier game, on the screen that it was left on if that is still there.
    Resume(Box<Record>),
    /// A game that was begun from a review, the analysis board or Today. Leaving it leads back there.
    PlayOn(Id),
    RetryGuess(Box<GuessToRetry>),
    Review(Box<Record>),
    /// The analysis board. Opened right on top of itself, it takes its own place.
    Analysis(Box<AnalysisStart>),
    /// The position editor. It is opened from the analysis board, and leads back there.
    Editor(Grid),
    Today,
    Learn,
    /// Straight into today's sitting of these cards.
    Cards(CardSet),
    /// The lesson on an idea, from its first page.
    Lesson(Topic),
    Training(Box<Training>),
    Puzzles,
    /// Straight into puzzles on an idea.
    PuzzlesOn(Topic),
    Puzzle(Box<PuzzleRun>),
    Settings,
    /// Offers to save a board's picture, or its game.
    Share(Box<(Picture, Shareable)>),
    Players,
    NamePlayer(Naming),
    Friend,
    MatchSetup(MatchKind),
    /// The form that takes an invitation, a letter or a challenge, with this text in it.
    Join(String),
    /// Shows this challenge word.
    Challenge(String),
    /// Claims a match, and goes on to it. Its invitation is to be written to the file.
    OpenMatch(Box<Match>, Option<PathBuf>),
    /// Does the same for the match of a letter, or else for the new one that it invites to.
    OpenLetter(Box<Letter>, Option<Box<Match>>, Option<PathBuf>),
    /// The game of the open match, or the wait for it. Leaving it leads to the menu.
    Match,
    MatchDetails,
    /// The talk of the open match, with this text in its line.
    Talk(String),
}

impl Route {
    /// The lesson on `topic` for `player`, since each side has an opening of its own.
    pub fn lesson_for(topic: Topic, player: Player) -> Self {
        Self::Training(Box::new(Training::of_lesson(Lesson::for_side(topic, player))))
    }
}

/// What can go in a file beside a board's picture.
#[derive(Clone, Default)]
pub struct Shareable {
    pub record: Option<Record>,
    /// Whether its review is open to the player even if it is not finished.
    pub is_under_review: bool,
    pub comment: Option<String>,
}

impl Shareable {
    pub fn game(record: Record) -> Self {
        Self { record: Some(record), ..Self::default() }
    }

    pub fn review(record: Record) -> Self {
        Self { is_under_review: true, ..Self::game(record) }
    }

    pub fn caption(&self) -> Caption {
        let title = self.record.as_ref().map_or("A position".to_owned(), |it| it.play.headline());
        Caption { title, description: self.comment.clone() }
    }
}

/// Whose name is asked for.
#[derive(Clone)]
pub enum Naming {
    /// A new player's, beginning with this text.
    New(String),
    Rename(Profile),
}

/// What a form is to begin with a friend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatchKind {
    Invitation,
    ByLetter,
    /// Another game of the open match.
    Offer,
    Challenge,
}

/// What a code is entered for.
#[derive(Clone, Copy)]
pub enum SecretUse {
    /// A game in which the computer breaks it while the player watches.
    Game(MastermindSetup),
    Challenge(Rules),
}

/// A turn of a reviewed game of Mastermind.
#[derive(Clone)]
pub struct GuessToRetry {
    pub rules: Rules,
    pub earlier: Vec<Clue>,
    /// The review of the guess that was made.
    pub review: GuessReview,
}

impl GuessToRetry {
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }
}

/// What the help says of one screen.
pub struct HelpTopic {
    pub subject: &'static str,
    pub directions: &'static str,
    pub legends: Vec<Legend>,
}
