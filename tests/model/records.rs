//! Games to test with.

use jiff::Timestamp;
use pegfall::model::{
    BreakerPlay, ConnectFourPlay, Event, Maker, MastermindPlay, Play, Purpose, Record, Seat,
};
use pegfall::rules::connect_four::{Column, Game, Size};
use pegfall::rules::mastermind::{self, Preset};
use pegfall::solvers::connect_four::Level;
use pegfall::solvers::mastermind::Strength;

pub const PERSON: Seat = Seat::Here(None);

pub fn computer(level: u8) -> Seat {
    Seat::Computer(Level::new(level).unwrap())
}

pub fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + 60 * minute).unwrap()
}

pub fn connect_four(moves: &str, seats: [Seat; 2], started: i64) -> Record {
    let game = Game::parse(Size::STANDARD, moves).unwrap();
    let play = Play::ConnectFour(ConnectFourPlay::new(game, seats, 1));
    Record::new(play, Purpose::Real, minute(started), &mut rand::rng())
}

pub fn two_people(moves: &str, started: i64) -> Record {
    connect_four(moves, [PERSON, PERSON], started)
}

pub fn tryout(moves: &str, started: i64) -> Record {
    Record::new(two_people(moves, started).play, Purpose::Tryout, minute(started), &mut rand::rng())
}

pub fn mastermind(preset: Preset, secret: &str, guesses: &[&str], started: i64) -> Record {
    let code = |text| preset.rules().parse_code(text).unwrap();
    let mut game = mastermind::Game::new(preset.rules(), code(secret)).unwrap();
    for guess in guesses {
        game.guess(code(guess)).unwrap();
    }
    let play = Play::Mastermind(MastermindPlay::new(game, Maker::Computer));
    Record::new(play, Purpose::Real, minute(started), &mut rand::rng())
}

pub fn breaker(rules: mastermind::Rules) -> Record {
    let play = Play::Breaker(BreakerPlay::new(rules, Strength::Expert, 1, None));
    Record::new(play, Purpose::Real, minute(0), &mut rand::rng())
}

/// A drop in the column with this symbol, or `u`ndo, or `r`edo.
pub fn event(symbol: char) -> Event {
    match symbol {
        'u' => Event::Undo,
        'r' => Event::Redo,
        _ => Event::Move(Column::from_symbol(symbol).unwrap().into()),
    }
}

pub fn after(mut record: Record, event: Event) -> Record {
    record.apply(event, record.updated).unwrap();
    record
}
