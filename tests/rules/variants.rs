//! PopOut and the other lines, against a plain grid.

use std::collections::{BTreeSet, HashMap};

use pegfall::rules::connect_four::{
    Cell, Column, Game, Grid, Move, Outcome, Pasted, Player, Rules, Size, Transcript, Variant,
};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::find_order;
use rand::seq::IndexedRandom;

/// Stacks of discs, and the rules as the box states them.
struct Plain {
    rules: Rules,
    stacks: Vec<Vec<Player>>,
    mover: Player,
    times: HashMap<(Vec<Vec<Player>>, Player), usize>,
    /// The winner, and why the game ended.
    end: Option<(Option<Player>, &'static str)>,
}

impl Plain {
    fn new(rules: Rules) -> Self {
        let stacks = vec![Vec::new(); rules.size().width()];
        let times = [((stacks.clone(), Player::Red), 1)].into();
        Self { rules, stacks, mover: Player::Red, times, end: None }
    }

    fn at(&self, column: isize, row: isize) -> Option<Player> {
        self.stacks.get(column as usize)?.get(row as usize).copied()
    }

    /// The cells, empty or not, with which `player` has a line.
    fn completes(&self, player: Player, column: isize, row: isize) -> bool {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(right, up)| {
            let run = |sign: isize| {
                (1..)
                    .take_while(|n| {
                        self.at(column + sign * n * right, row + sign * n * up) == Some(player)
                    })
                    .count()
            };
            1 + run(1) + run(-1) >= self.rules.line_length()
        })
    }

    fn has_line(&self, player: Player) -> bool {
        let mut cells = (0..12).flat_map(|column| (0..9).map(move |row| (column, row)));
        cells.any(|(column, row)| {
            self.at(column, row) == Some(player) && self.completes(player, column, row)
        })
    }

    fn moves(&self) -> Vec<Move> {
        let columns = || (0..).map(Column::new).zip(&self.stacks);
        let open = columns().filter(|(_, stack)| stack.len() < self.rules.size().height());
        let mut moves: Vec<Move> = open.map(|(column, _)| Move::Drop(column)).collect();
        let is_full = moves.is_empty();
        if self.rules.variant() == Variant::PopOut {
            let own = columns().filter(|(_, stack)| stack.first() == Some(&self.mover));
            moves.extend(own.map(|(column, _)| Move::Pop(column)));
            moves.extend((is_full && !moves.is_empty()).then_some(Move::TakeDraw));
        }
        if self.end.is_some() { Vec::new() } else { moves }
    }

    fn make(&mut self, chosen: Move) {
        let mover = self.mover;
        match chosen {
            Move::Drop(column) => self.stacks[column.index()].push(mover),
            Move::Pop(column) => drop(self.stacks[column.index()].remove(0)),
            _ => return self.end = Some((None, "draw taken")),
        }
        self.mover = mover.opponent();
        let times = self.times.entry((self.stacks.clone(), self.mover)).or_default();
        *times += 1;
        let is_third_time = *times == 3;
        self.end = match (self.has_line(mover), self.has_line(self.mover)) {
            (true, true) => Some((Some(mover), "lines for both")),
            (true, false) => Some((Some(mover), "line")),
            (false, true) => Some((Some(self.mover), "line given away")),
            _ if is_third_time => Some((None, "repetition")),
            _ if self.moves().is_empty() => Some((None, "no move")),
            _ => None,
        };
    }
}

/// Plays a random game on both, compares every position, and returns the game and why it ended.
fn compared(rules: Rules, seed: u64) -> (Game, &'static str) {
    let rng = &mut seeded_rng(seed);
    let (mut game, mut plain) = (Game::new(rules), Plain::new(rules));
    loop {
        let position = game.position();
        assert_eq!(position.legal_moves().collect::<Vec<_>>(), plain.moves(), "{rules} {game}");
        let mut threats = Vec::new();
        for (column, row) in
            (0..rules.size().width()).flat_map(|x| (0..rules.size().height()).map(move |y| (x, y)))
        {
            let (cell, disc) = (
                Cell { column: Column::new(column), row },
                plain.at(column as isize, row as isize),
            );
            assert_eq!(position.at(cell), disc, "{rules} {game}");
            threats.extend(
                (disc.is_none() && plain.completes(Player::Red, column as isize, row as isize))
                    .then_some(cell),
            );
        }
        if let Some((winner, reason)) = plain.end {
            assert_eq!((position.is_over(), position.winner()), (true, winner), "{rules} {game}");
            if let Outcome::Won { by, lines } = position.outcome() {
                assert!(
                    !lines.is_empty()
                        && lines.iter().all(|line| line.cells().len() >= rules.line_length())
                );
                assert!(
                    lines
                        .iter()
                        .flat_map(|line| line.cells())
                        .all(|&cell| position.at(cell) == Some(by))
                );
            }
            return (game, reason);
        }
        assert_eq!((position.to_move(), position.threats(Player::Red)), (plain.mover, threats));
        // Some games pop seldom, and so fill the board.
        let weight =
            |made: &Move| if matches!(made, Move::Drop(_)) { 1 + seed % 3 * 10 } else { 1 };
        let chosen = *plain.moves().choose_weighted(rng, weight).unwrap();
        let before = game.clone();
        game.play(chosen).unwrap();
        assert_eq!(game.truncated(before.moves().len()), before);
        plain.make(chosen);
    }
}

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn every_variant_on_every_board_agrees_with_a_plain_grid() {
    let mut boards = 0;
    for (size, variant) in Size::all().flat_map(|size| Variant::all().map(move |it| (size, it))) {
        let Ok(rules) = Rules::new(size, variant) else { continue };
        boards += 1;
        for seed in 0..3 {
            let (game, _) = compared(rules, seed);
            assert_eq!(Game::parse(rules, &game.to_string()).as_ref(), Ok(&game));
            let record = Transcript::from(game);
            assert_eq!(Pasted::read(&record.to_string(), Size::STANDARD), Ok(Pasted::Game(record)));
        }
    }
    assert_eq!(boards, 5 * 54 - 1 - 4, "five does not fit on one board, and six not on four");
}

#[test]
fn pop_out_ends_in_each_of_its_ways() {
    let reasons: BTreeSet<&str> =
        (0..3000).map(|seed| compared(rules("4x4 PopOut"), seed).1).collect();
    assert!(reasons.len() >= 5, "{reasons:?}");
    let thrice = Game::parse(rules("7x6 PopOut"), "12p1p212p1p2").unwrap();
    assert_eq!(thrice.position().outcome(), Outcome::Draw);
    assert!(!thrice.truncated(7).position().is_over());
}

#[test]
fn pops_are_read_as_people_write_them() {
    for text in [
        "4453P4",
        "4 4 5 3 p4",
        "4,4,5,3,p4",
        "4-4-5-3-p4",
        "1. 4 4 2. 5 3 3. p4!",
        "d1 d2 e1 c1 p4",
        " 4453p4\r\n",
    ] {
        assert_eq!(Game::parse(rules("7x6 PopOut"), text).unwrap().to_string(), "4453p4", "{text}");
    }
    assert_eq!(Game::parse(rules("12x4 PopOut"), "12, 1, p12").unwrap().to_string(), "c1pc");
    for (rules_text, text, cause) in [
        ("7x6 PopOut", "4453p3", "move 5: red has no disc at the bottom of column 3"),
        ("7x6 PopOut", "p1", "move 1: red has no disc at the bottom of column 1"),
        ("7x6 PopOut", "44p8", "move 3: there is no column 8"),
        ("7x6 PopOut", "44p", "move 3: \"p\" is not a column"),
        ("7x6 PopOut", "44=", "move 3: a draw can be taken only on a full board"),
        ("7x6 PopOut", "4453p4 W3", "looks like moves followed by a score"),
        ("7x6", "4453p4", "move 5: \"p\" is not a column"),
    ] {
        let error = Game::parse(rules(rules_text), text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn rules_are_read_in_any_case_and_need_room() {
    for text in ["9x6 Connect 5", "9X6 connect5", " 9 × 6 CONNECT-5 "] {
        assert_eq!(rules(text).to_string(), "9x6 Connect 5");
    }
    assert!(
        "5x5 Connect 6".parse::<Rules>().unwrap_err().to_string().contains("does not fit on 5x5")
    );
    assert!("7x6 Chess".parse::<Rules>().unwrap_err().to_string().contains("not a way to play"));
}

#[test]
fn a_board_of_any_variant_gets_an_order_of_moves() {
    for text in ["7x6 PopOut", "4x4 PopOut", "9x6 Connect 5", "5x4 Connect 3"] {
        for seed in 0..40 {
            let grid = Grid::from(compared(rules(text), seed).0.position());
            let found = find_order(&grid, &Stop::new())
                .unwrap()
                .unwrap_or_else(|cause| panic!("{text} {seed}: {cause}"));
            assert_eq!(Grid::from(found.position()), grid);
        }
    }
}
