//! Folders of past games, for the history and the progress.

use std::path::Path;

use jiff::{Timestamp, ToSpan};
use pegfall::app::{Launch, Options};
use pegfall::model::{
    ConnectFourPlay, Event, GameChange, Maker, MastermindPlay, Play, Purpose, PuzzleGame,
    PuzzleLevel, PuzzleResult, Record, ReviewSummary, Seat, SideSummary,
};
use pegfall::rules::connect_four::{self, Size};
use pegfall::rules::mastermind::{self, Preset};
use pegfall::storage::{EncodedFile, Home, Store};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, PERSON, computer, named};

pub const ENTRY: &str = "History and progress";

pub fn hours_ago(hours: usize) -> Timestamp {
    "2026-03-14T11:30:00Z".parse::<Timestamp>().unwrap() - (hours as i64).hours()
}

pub fn board(moves: &str, seats: [Seat; 2]) -> Play {
    let game = connect_four::Game::parse(Size::STANDARD, moves).unwrap();
    Play::ConnectFour(ConnectFourPlay::new(game, seats, 1))
}

pub fn against(level: u8, moves: &str) -> Play {
    board(moves, [PERSON, computer(level)])
}

/// A game at the secret `rbgy` in which the first guesses miss.
pub fn code(preset: Preset, misses: usize, last: &str) -> Play {
    let code = |text| preset.rules().parse_code(text).unwrap();
    let mut game = mastermind::Game::new(preset.rules(), code("rbgy")).unwrap();
    for guess in std::iter::repeat_n("ygbr", misses).chain([last]) {
        game.guess(code(guess)).unwrap();
    }
    Play::Mastermind(MastermindPlay::new(game, Maker::Computer))
}

pub fn add(store: &Store, record: Record) {
    store.change_game(GameChange { before: None, after: Some(record) });
}

/// A home with these games, newest first and seven hours apart. The first had two hints, and the
/// finished ones are reviewed, with 5 points less accuracy each.
pub fn home_with(games: impl IntoIterator<Item = Play>) -> TempDir {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for (age, play) in games.into_iter().enumerate() {
        let mut record = Record::new(play, Purpose::Real, hours_ago(7 * age), &mut rand::rng());
        let side = SideSummary::new(Some(95.0 - 5.0 * age as f64), []);
        let review = ReviewSummary { sides: vec![side; 2] };
        let last = if record.is_finished() { Event::Reviewed(review) } else { Event::Abandon };
        record.apply(last, record.updated).unwrap();
        record.aids.hints = if age == 0 { 2 } else { 0 };
        add(&store, record);
    }
    home
}

pub fn varied_home() -> TempDir {
    let home = home_with([
        against(3, "1212121"),
        code(Preset::Classic, 3, "rbgy"),
        against(3, "4455667"),
        board("4453", [named("Ada"), named("Max")]),
        code(Preset::Classic, 0, "rrrr"),
        against(8, "71212121"),
        code(Preset::Classic, 4, "rbgy"),
        code(Preset::Classic, 9, "rrrr"),
        code(Preset::Classic, 4, "rbgy"),
        code(Preset::Starter, 30, "rbgy"),
    ]);
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for (days, solved) in [(0, true), (1, true), (2, false), (4, true)] {
        let time = hours_ago(24 * days);
        let daily = Some(jiff::tz::TimeZone::UTC.to_datetime(time).date());
        let begun = PuzzleResult::new(
            PuzzleLevel::new(PuzzleGame::ConnectFour, 3).unwrap(),
            1,
            time,
            &mut rand::rng(),
        );
        store.save(EncodedFile::of(&PuzzleResult {
            daily,
            solved,
            tries: 1 + days as u32,
            ..begun
        }));
    }
    home
}

pub fn open(home: &Path) -> Driver {
    let mut driver = Driver::at_home(home);
    driver.choose(ENTRY);
    driver
}

pub fn in_unicode(home: &Path) -> Driver {
    let mut driver = Driver::with(Launch::Menu, Options::default(), Some(Home::at(home)));
    driver.choose(ENTRY);
    driver
}
