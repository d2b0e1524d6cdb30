//! The screens as one type.

use jiff::ZonedDateTime;

use super::frame::{AnyScreen, Framed};
use crate::model::{Contest, Id, Kind, Lesson, Model, PuzzleGame, Record, Training};
use crate::screens::form::FormScreen;
use crate::screens::friend::{
    ChallengeScreen, DetailsScreen, FriendScreen, JoinForm, MatchForm, OpeningScreen, TalkScreen,
};
use crate::screens::help::Help;
use crate::screens::history::HistoryScreen;
use crate::screens::keep::KeepForm;
use crate::screens::learn::LearnScreen;
use crate::screens::match_play::open_match;
use crate::screens::menu::Menu;
use crate::screens::opponent::OpponentScreen;
use crate::screens::players::{NamingScreen, PlayersScreen};
use crate::screens::progress::ProgressScreen;
use crate::screens::puzzles::PuzzlesScreen;
use crate::screens::settings::SettingsForm;
use crate::screens::share::ShareScreen;
use crate::screens::today::TodayScreen;
use crate::screens::{Route, connect_four, mastermind};
use crate::ui::{Key, Shortcut};

macro_rules! screens {
    ($($variant:ident($view:ty)),* $(,)?) => {
        // There are never more than a few, so their size is no matter.
        #[allow(clippy::large_enum_variant)]
        pub enum Screen {
            $($variant(Framed<$view>)),*
        }

        impl Screen {
            pub fn get(&self) -> &dyn AnyScreen {
                match self { $(Self::$variant(screen) => screen),* }
            }

            pub fn get_mut(&mut self) -> &mut dyn AnyScreen {
                match self { $(Self::$variant(screen) => screen),* }
            }
        }

        $(impl From<$view> for Screen {
            fn from(view: $view) -> Self {
                Self::$variant(Framed::new(view))
            }
        })*
    };
}

screens! {
    Menu(Menu),
    Help(Help),
    History(HistoryScreen),
    Progress(ProgressScreen),
    Opponent(OpponentScreen),
    Keep(FormScreen<KeepForm>),
    Settings(FormScreen<SettingsForm>),
    Share(ShareScreen),
    Players(PlayersScreen),
    Naming(NamingScreen),
    ConnectFourSetup(FormScreen<connect_four::SetupForm>),
    ConnectFour(connect_four::PlayScreen),
    Analysis(connect_four::AnalysisScreen),
    Editor(connect_four::EditorScreen),
    ConnectFourReview(connect_four::ReviewScreen),
    ConnectFourPuzzle(connect_four::PuzzleScreen),
    Today(TodayScreen),
    Learn(LearnScreen),
    ConnectFourTraining(connect_four::TrainingScreen),
    MastermindTraining(mastermind::TrainingScreen),
    Puzzles(PuzzlesScreen),
    MastermindSetup(FormScreen<mastermind::SetupForm>),
    MastermindSecret(mastermind::SecretScreen),
    Mastermind(mastermind::PlayScreen),
    Breaker(mastermind::BreakerScreen),
    MastermindReview(mastermind::ReviewScreen),
    MastermindRetry(mastermind::RetryScreen),
    MastermindPuzzle(mastermind::PuzzleScreen),
    Friend(FriendScreen),
    MatchSetup(FormScreen<MatchForm>),
    Join(FormScreen<JoinForm>),
    Challenge(ChallengeScreen),
    OpeningMatch(OpeningScreen),
    MatchDetails(DetailsScreen),
    Talk(TalkScreen),
    ConnectFourMatch(connect_four::MatchScreen),
    MastermindMatch(mastermind::MatchScreen),
}

impl Screen {
    /// `None` for the menu, which is always there.
    pub fn new(route: Route, model: &Model, clock: &ZonedDateTime) -> Option<Self> {
        let games = &model.games;
        Some(match route {
            Route::Menu => return None,
            Route::Help(topic) => Help::new(topic).into(),
            Route::History => HistoryScreen::default().into(),
            Route::Progress => ProgressScreen::new().into(),
            Route::Opponent(name) => OpponentScreen::new(name).into(),
            Route::Keep(game) => FormScreen::new(KeepForm::new(*game, model)).into(),
            Route::Settings => FormScreen::new(SettingsForm::new(model)).into(),
            Route::Share(board) => ShareScreen::new(board.0, board.1, clock).into(),
            Route::Players => PlayersScreen::new(model).into(),
            Route::NamePlayer(naming) => NamingScreen::new(naming, model).into(),
            Route::ConnectFourSetup => FormScreen::new(connect_four::SetupForm::new(model)).into(),
            Route::ConnectFourForTwo => {
                FormScreen::new(connect_four::SetupForm::for_two(model)).into()
            }
            Route::MastermindSetup => FormScreen::new(mastermind::SetupForm::new(model)).into(),
            Route::MastermindForTwo(rules) => {
                FormScreen::new(mastermind::SetupForm::for_two(rules, model)).into()
            }
            Route::MastermindSecret(usage) => mastermind::SecretScreen::new(usage).into(),
            Route::Game(id) => Self::playing(&games[&id], "menu"),
            Route::Resume(record) => Self::playing(&games[&record.id], "menu"),
            Route::PlayOn(id) => Self::playing(&games[&id], "back"),
            Route::RetryGuess(turn) => mastermind::RetryScreen::new(*turn).into(),
            Route::Review(record) => match record.play.graded_rules() {
                Some(rules) => mastermind::ReviewScreen::new(*record, rules).into(),
                None => connect_four::ReviewScreen::new(*record).into(),
            },
            Route::Analysis(start) => connect_four::AnalysisScreen::new(*start).into(),
            Route::Editor(grid) => connect_four::EditorScreen::new(grid).into(),
            Route::Today => TodayScreen::default().into(),
            Route::Learn => LearnScreen::new().into(),
            Route::Cards(set) => LearnScreen::leading_to(set).into(),
            Route::Lesson(topic) => Self::training(Training::of_lesson(Lesson::on(topic))),
            Route::Training(training) => Self::training(*training),
            Route::Puzzles => PuzzlesScreen::new(clock).into(),
            Route::PuzzlesOn(topic) => PuzzlesScreen::leading_to(topic, clock).into(),
            Route::Puzzle(run) => match run.result().level.game() {
                PuzzleGame::ConnectFour => connect_four::PuzzleScreen::new(*run).into(),
                PuzzleGame::Mastermind => mastermind::PuzzleScreen::new(*run).into(),
            },
            Route::Friend => FriendScreen::new(clock).into(),
            Route::MatchSetup(kind) => FormScreen::new(MatchForm::new(kind, model)).into(),
            Route::Join(pasted) => FormScreen::new(JoinForm::new(&pasted, model)).into(),
            Route::Challenge(word) => ChallengeScreen::new(word).into(),
            Route::OpenMatch(wanted, file) => OpeningScreen::new(wanted, file).into(),
            Route::OpenLetter(letter, invited, file) => {
                OpeningScreen::of_letter(*letter, invited, file).into()
            }
            Route::Match => match open_match(model).begun().map(|it| it.contest()) {
                Some(Contest::ConnectFour(_)) => connect_four::MatchScreen::new(model).into(),
                Some(Contest::Mastermind(_)) => mastermind::MatchScreen::new(model).into(),
                None => DetailsScreen::new(open_match(model)).into(),
            },
            Route::MatchDetails => DetailsScreen::new(open_match(model)).into(),
            Route::Talk(pasted) => TalkScreen::new(pasted).into(),
        })
    }

    /// The keys of a friend's board, while letters that are typed there may be meant as talk.
    pub fn commands_beside_talk(&self, model: &Model) -> Option<Vec<Key>> {
        let legends = match self {
            Self::ConnectFourMatch(board) => board.legends(model),
            Self::MastermindMatch(board) if !board.view.takes_a_code(model) => board.legends(model),
            _ => return None,
        };
        let keys: Vec<Key> = legends.into_iter().map(|(key, _)| key).collect();
        keys.contains(&Shortcut::Comment.key()).then_some(keys)
    }

    pub fn game(&self) -> Option<&Id> {
        self.get().game()
    }

    fn training(training: Training) -> Self {
        match training.game() {
            PuzzleGame::ConnectFour => connect_four::TrainingScreen::new(training).into(),
            PuzzleGame::Mastermind => mastermind::TrainingScreen::new(training).into(),
        }
    }

    fn playing(record: &Record, way_back: &'static str) -> Self {
        match record.play.kind() {
            Kind::ConnectFour => connect_four::PlayScreen::new(record, way_back).into(),
            Kind::Mastermind => mastermind::PlayScreen::new(record, way_back).into(),
            Kind::Breaker => mastermind::BreakerScreen::new(record).into(),
        }
    }
}
