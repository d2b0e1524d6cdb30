//! The ladder of Connect Four levels.
//!
//! `cargo bench --bench levels [-- baselines|ladder|large|variants]`

mod common;

use pegfall::rules::connect_four::{Game, Move, Player, Rules};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::seq::IteratorRandom;

const GAMES: u64 = 400;
const GAMES_ON_A_LARGE_BOARD: u64 = 10;

#[derive(Clone, Copy)]
enum Contestant {
    Random,
    /// Takes a win in one, blocks one, and otherwise plays at random.
    TakeAndBlock,
    Computer(Level),
}

impl Contestant {
    fn name(self) -> String {
        match self {
            Self::Random => "random".to_owned(),
            Self::TakeAndBlock => "take and block".to_owned(),
            Self::Computer(level) => format!("level {level}"),
        }
    }

    fn choose(self, solver: &mut Solver, game: &Game, seed: u64, rng: &mut SeededRng) -> Move {
        let at = game.position();
        let wins_for = |player: Player| {
            let mut threats = at.threats(player).into_iter();
            threats
                .find(|cell| cell.row == at.height_of(cell.column))
                .map(|cell| Move::Drop(cell.column))
        };
        let choice = match self {
            Self::Random => None,
            Self::TakeAndBlock => wins_for(at.to_move()).or(wins_for(at.to_move().opponent())),
            Self::Computer(level) => level.choose(solver, game, seed, &Stop::new()).ok(),
        };
        choice.or_else(|| at.legal_moves().choose(rng)).expect("the game goes on")
    }
}

/// Plays a game, and returns the winner.
fn play(solver: &mut Solver, rules: Rules, seats: [Contestant; 2], seed: u64) -> Option<Player> {
    let (mut game, mut rng) = (Game::new(rules), seeded_rng(seed));
    while !game.position().is_over() {
        let made = seats[game.moves().len() % 2].choose(solver, &game, seed, &mut rng);
        game.play(made).expect("a legal move");
    }
    game.position().winner()
}

/// Prints how `first` does against `second`, who take turns to start.
fn duel(rules: Rules, games: u64, first: Contestant, second: Contestant) {
    let mut solver = Solver::default();
    let (mut won, mut drawn) = (0, 0);
    for seed in 0..games {
        let (color, seats) = match seed % 2 {
            0 => (Player::Red, [first, second]),
            _ => (Player::Yellow, [second, first]),
        };
        let winner = play(&mut solver, rules, seats, seed);
        won += u64::from(winner == Some(color));
        drawn += u64::from(winner.is_none());
    }
    let (lost, score) = (games - won - drawn, (100 * won + 50 * drawn) as f64 / games as f64);
    println!(
        "{rules}  {} against {:14}  won {won:3}  drew {drawn:3}  lost {lost:3}  score {score:5.1}%",
        first.name(),
        second.name()
    );
}

fn baselines() {
    for rival in [Contestant::Random, Contestant::TakeAndBlock] {
        duel(Rules::STANDARD, GAMES, Contestant::Computer(Level::EASIEST), rival);
    }
}

fn ladder() {
    for (lower, higher) in Level::all().zip(Level::all().skip(1)) {
        duel(Rules::STANDARD, GAMES, Contestant::Computer(higher), Contestant::Computer(lower));
    }
}

/// Level 8's heuristic search, on a board that it cannot solve.
fn large() {
    let rules = "9x7".parse().expect("a legal size");
    let seventh = Contestant::Computer(Level::new(7).expect("a level"));
    duel(rules, GAMES_ON_A_LARGE_BOARD, Contestant::Computer(Level::HARDEST), seventh);
}

/// The ladder in each variant. The upper levels think longer, and get fewer games.
fn variants() {
    for rules in ["7x6 PopOut", "9x6 Connect 5", "11x7 Connect 6", "4x4 Connect 3"] {
        let rules = rules.parse().expect("rules");
        for (lower, higher) in Level::all().zip(Level::all().skip(1)) {
            let games = match higher.number() {
                8 => GAMES_ON_A_LARGE_BOARD,
                7 => GAMES / 10,
                _ => GAMES / 2,
            };
            duel(rules, games, Contestant::Computer(higher), Contestant::Computer(lower));
        }
    }
}

fn main() {
    common::run(&[
        ("baselines", baselines),
        ("ladder", ladder),
        ("large", large),
        ("variants", variants),
    ]);
}
