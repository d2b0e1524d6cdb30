//! A player who moves as one of the levels does, and always plays the level that is suggested.

use jiff::Timestamp;
use pegfall::model::{ConnectFourPlay, Ladder, Play, Purpose, Record, Seat};
use pegfall::rules::connect_four::{Game, Player, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;

/// Where such a player stands after `games`, in which the colors take turns.
pub fn ladder_after(games: usize, strength: Level, seed: u64, solver: &mut Solver) -> Ladder {
    let mut rng = seeded_rng(seed);
    let (mut ladder, mut results) = (Ladder::default(), Vec::new());
    for person in Player::BOTH.into_iter().cycle().take(games) {
        let opponent = ladder.next_level();
        let mut seats = [Seat::Computer(opponent), Seat::Computer(opponent)];
        seats[person.index()] = Seat::Here(None);
        let mut levels = [opponent; 2];
        levels[person.index()] = strength;

        let seed = rng.random();
        let play = ConnectFourPlay::new(game_between(levels, seed, solver), seats, seed);
        let now = Timestamp::from_second(results.len() as i64).expect("it is in range");
        results.extend(
            Record::new(Play::ConnectFour(play), Purpose::Real, now, &mut rand::rng())
                .rated_result(),
        );
        ladder = Ladder::after(results.clone(), now);
    }
    ladder
}

fn game_between(levels: [Level; 2], seed: u64, solver: &mut Solver) -> Game {
    let mut game = Game::new(Size::STANDARD);
    for level in levels.into_iter().cycle() {
        let Ok(column) = level.choose(solver, &game.position(), seed, &Stop::new()) else {
            break;
        };
        game.play(column).expect("a level's moves are legal");
    }
    game
}
