//! Games, puzzles, settings and the analysis board as values, without a screen, a file or a clock.

mod analysis;
mod connect_four;
mod course;
mod event;
mod games;
mod ladder;
mod learning;
mod mastermind;
mod matches;
mod outside;
mod play;
mod profile;
mod puzzle;
mod rating;
mod record;
mod review;
mod rivalry;
mod seat;
mod settings;
mod setups;
mod statistics;
mod today;
mod topic;
mod words;

pub use crate::rules::connect_four::{MoveTree, TreeError};
pub use crate::rules::name::{Name, NameError};
pub use analysis::{
    Analysis, Change, Import, Label, Names, OPENING_MOVES, OwnGames, Precedents, Sheet, Studies,
    Study, StudyChange, repertoire_name, repertoire_study,
};
pub use connect_four::{ConnectFourPlay, Tally};
pub use course::{
    ConnectFourPicture, ConnectFourTask, Exercise, Length, Lesson, MastermindPicture,
    MastermindTask, Picture, Step, Task,
};
pub use event::{Ending, Event, Refusal};
pub use games::{Against, Filter, GameChange, Games, OwnResult};
pub use ladder::{Ladder, RatedResult, Unrated};
pub use learning::{
    Answer, Card, CardList, CardSet, Deck, Drill, DueDates, Face, GameDrills, Interval, Moment,
    NEW_A_DAY, Pile, Progress, Recall, ReviewLog, Reviewed, Scheduler, Solved, Source, Subject,
    Training, Turns, departure,
};
pub use mastermind::{BreakerPlay, Guessing, Maker, MastermindPlay, Notes, Players};
pub use matches::{
    Act, Challenge, Checkpoint, Codes, Connectivity, Contact, Contest, Cue, Discs, Entry, Foul,
    HiddenCode, Invitation, Key, Letter, LetterError, Link, Mark, Match, MatchGame, Matches, News,
    Offer, Password, Past, Proposal, Relay, RelayChoice, RelayUrl, Remark, Secret, Series, Side,
    Terms, Trouble, TurnAct, Verdict, Voucher, Way, WordError, challenge_result,
};
pub use outside::{DateError, Keeper, OutsideGame, Played};
pub use play::{Kind, Play};
pub use profile::{FormerName, Profile, ProfileId, Roster, names_in_use};
pub use puzzle::{
    MissedPuzzle, Occasion, PuzzleEvent, PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog,
    PuzzleResult, PuzzleRun, PuzzleSeries,
};
pub use rating::Rating;
pub use record::{Id, Purpose, Record, Stake};
pub use review::{GradeCounts, ReviewSummary, SideSummary};
pub use rivalry::{Habits, Opening, Opponent, Rivalry};
pub use seat::{Aids, Seat, SeatAids};
pub use settings::{Animation, ColorScheme, Graphics, Settings};
pub use setups::{ConnectFourSetup, FriendSetup, MastermindSetup, Mode, Setups};
pub use statistics::{
    ConnectFourStatistics, Guesses, MastermindStatistics, Results, Statistics, Streak,
};
pub use today::{Activity, Focus, Learner, Outcome, Part, Today, is_played_for_practice};
pub use topic::Topic;
pub(crate) use words::conjugated;
pub use words::rules_in_words;

/// All that the running program holds apart from its screens.
#[derive(Default)]
pub struct Model {
    /// All else here belongs to its current player.
    pub roster: Roster,
    pub games: Games,
    pub matches: Matches,
    /// What the environment says of going online. `None` in a build that cannot.
    pub connectivity: Option<Connectivity>,
    /// As stored: flags do not change them.
    pub settings: Settings,
    pub setups: Setups,
    pub analysis: Analysis,
    pub scheduler: Scheduler,
}
