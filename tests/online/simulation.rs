//! Two honest copies under seeded loss, delay, restarts and restored backups.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use pegfall::model::{Entry, Link, News, Proposal, Side, Trouble, Verdict};
use pegfall::online::{ConnectionId, NetworkEvent, Order};
use pegfall::rules::{SeededRng, seeded_rng};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::copies::{Backup, Copy, GUEST_KEY, Pair};
use crate::decoder::runner;

/// The copies are connected, and must agree, after each so many steps.
const STEPS_TO_HEAL: usize = 100;
const CROSSED_RESULT: &str = "a result that crossed a resignation";
const HOST: usize = 0;
const GUEST: usize = 1;

/// One connection. A copy that has lost it neither sends nor receives.
struct Wire {
    id: ConnectionId,
    /// The lines on their way to each copy.
    lines: [VecDeque<Vec<u8>>; 2],
    is_open_at: [bool; 2],
    has_host_been_called: bool,
}

struct World {
    copies: [Copy; 2],
    wires: Vec<Wire>,
    /// Each copy's own acts, by their places, as far as the other has ever saved them.
    delivered: [BTreeMap<usize, Entry>; 2],
    /// What each copy has had on its disk.
    backups: [Vec<Backup>; 2],
    /// Who was restored since the two last agreed. Two restores could lose an act on both sides.
    restored: Option<usize>,
}

impl World {
    fn call(&mut self) {
        if self.wires.iter().any(|wire| wire.is_open_at[GUEST]) {
            return;
        }
        let id = ConnectionId(self.wires.len() as u64);
        self.wires.push(Wire {
            id,
            lines: Default::default(),
            is_open_at: [true; 2],
            has_host_been_called: false,
        });
        self.copies[GUEST].take(NetworkEvent::Reached(id));
    }

    fn save(&mut self, who: usize) {
        for order in self.copies[who].save() {
            match order {
                Order::Send(id, line) => {
                    let wire = &mut self.wires[id.0 as usize];
                    wire.lines[1 - who].extend(wire.is_open_at[who].then_some(line));
                }
                Order::Close(id) => self.wires[id.0 as usize].is_open_at[who] = false,
            }
        }
        let played = &self.copies[who].played;
        for (entry, place) in
            played.friends_acts().iter().rev().zip((0..played.friends_count()).rev())
        {
            let first = self.delivered[1 - who].entry(place).or_insert_with(|| entry.clone());
            assert_eq!(first, entry, "a delivered act was changed");
        }
        if self.restored.is_none() {
            self.backups[who].push(self.copies[who].backup());
        }
    }

    /// Delivers the next line or, if the other end is gone, the news of that. Says whether it did.
    fn deliver(&mut self, wire: usize, who: usize) -> bool {
        let wire = &mut self.wires[wire];
        let connection = wire.id;
        let event = match wire.lines[who].pop_front() {
            _ if !wire.is_open_at[who] => return false,
            Some(line) if who == HOST && !wire.has_host_been_called => {
                wire.has_host_been_called = true;
                NetworkEvent::Called { connection, caller: GUEST_KEY, line }
            }
            Some(line) => NetworkEvent::Line(connection, line),
            None if wire.is_open_at[1 - who] => return false,
            None => {
                wire.is_open_at[who] = false;
                NetworkEvent::Closed { connection, is_deliberate: false }
            }
        };
        self.copies[who].take(event);
        true
    }

    /// What was on its way is lost, and one side notices at once.
    fn cut(&mut self, who: usize) {
        for wire in self.wires.iter_mut().filter(|wire| wire.is_open_at[who]) {
            wire.lines = Default::default();
            wire.is_open_at[who] = false;
            self.copies[who]
                .take(NetworkEvent::Closed { connection: wire.id, is_deliberate: false });
        }
    }

    /// What it had sent may still arrive.
    fn restart(&mut self, who: usize) {
        self.wires.iter_mut().for_each(|wire| wire.is_open_at[who] = false);
        self.copies[who].restart();
    }

    /// A full disk comes to the same: the copy restarts from an earlier file than it has sent from.
    fn restore(&mut self, who: usize, rng: &mut SeededRng) {
        if *self.restored.get_or_insert(who) == who {
            self.restart(who);
            // What it sent before has arrived or is lost, since nobody restores a folder in a second.
            self.wires.iter_mut().for_each(|wire| wire.lines = Default::default());
            self.copies[who].restore(self.backups[who].choose(rng).unwrap());
        }
    }

    fn step(&mut self, wishes: &[&str], rng: &mut SeededRng) {
        let who = rng.random_range(0..2);
        match rng.random_range(0..100) {
            0 => self.cut(who),
            1 => self.restart(who),
            2 => self.restore(who, rng),
            3..12 => self.call(),
            12..35 => self.save(who),
            35..65 if !self.wires.is_empty() => {
                let oldest = self.wires.len().saturating_sub(2);
                let wire = rng.random_range(oldest..self.wires.len());
                // Lines come in bursts, or a long past would seldom arrive before the next cut.
                for _ in 0..*[1, 1, 4, 40].choose(rng).unwrap() {
                    self.deliver(wire, who);
                }
            }
            _ if self.copies[who].played.begun().is_some() => {
                let before = self.copies[who].series().clone();
                // Chance alone seldom resigns just while the winning move is on its way.
                let other = self.copies[1 - who].played.begun();
                let is_beaten = other.is_some_and(|series| series.contest().verdict().is_some());
                let wish = if is_beaten && rng.random_ratio(1, 3) {
                    "resign"
                } else {
                    wishes.choose(rng).unwrap()
                };
                if self.copies[who].try_to(wish).is_err() {
                    assert_eq!(*self.copies[who].series(), before, "a refusal changed the match");
                }
            }
            _ => {}
        }
        for copy in &self.copies {
            let trouble = copy.link().trouble();
            assert!(
                matches!(trouble, None | Some(Trouble::Lost | Trouble::NoAnswer)),
                "{trouble:?}"
            );
        }
    }

    fn heal(&mut self) {
        loop {
            self.call();
            self.save(HOST);
            self.save(GUEST);
            let ends = (0..self.wires.len()).flat_map(|wire| [(wire, HOST), (wire, GUEST)]);
            if ends
                .collect::<Vec<_>>()
                .into_iter()
                .filter(|&(wire, who)| self.deliver(wire, who))
                .count()
                == 0
            {
                return;
            }
        }
    }

    fn check_that_both_agree(&mut self) {
        self.restored = None;
        let [host, guest] = &self.copies;
        assert_eq!([host.link(), guest.link()], [&Link::Connected; 2]);
        assert_eq!(host.played.own_count(), guest.played.friends_count());
        assert_eq!(guest.played.own_count(), host.played.friends_count());
        for (copy, delivered) in self.copies.iter().zip(&self.delivered) {
            let count = delivered.last_key_value().map_or(0, |(place, _)| place + 1);
            let mut own = copy.played.own_acts().iter().rev().zip(delivered.values().rev());
            assert!(
                count == copy.played.own_count() && own.all(|(a, b)| a == b),
                "a delivered act was lost"
            );
        }
        assert_eq!(standing(host), standing(guest));
    }
}

/// All that two copies must agree on, once nothing is on its way.
pub fn standing(copy: &Copy) -> impl PartialEq + std::fmt::Debug + use<> {
    let series = copy.series();
    let clues = series.contest().codes().map(|codes| {
        Vec::from_iter(
            codes.hidden().iter().map(|it| (it.clues.clone(), it.points(), it.is_revealed)),
        )
    });
    let moves = series.contest().discs().cloned();
    let score = (series.checkpoint().clone(), series.tally());
    (series.verdict(), series.turn(), series.offer(), score, moves, clues, copy.games())
}

/// The rare turns that a match can take, of which a run should meet some.
fn rare_turns(host: &Copy) -> impl Iterator<Item = &'static str> {
    let series = host.series();
    let on_the_board = series.contest().verdict();
    let turns = [
        (on_the_board.is_some() && series.concession().is_some(), CROSSED_RESULT),
        (on_the_board == Some(Verdict::Won(Side::Second)), "a win"),
        (series.news() == Some(News::Agreed(Proposal::Draw)), "a draw"),
        (series.news() == Some(News::Lapsed), "offers that crossed"),
        (matches!(series.news(), Some(News::Agreed(Proposal::TakeBack(_)))), "a takeback"),
        (series.checkpoint().contests > 1, "rematches"),
        (host.played.progress().0 > 1, "recoveries"),
    ];
    turns.into_iter().filter_map(|(is_met, turn)| is_met.then_some(turn))
}

/// Runs many matches that have had `earlier_games`, and returns what they came across.
fn simulate(terms: &str, moves: &[&str], earlier_games: usize) -> BTreeSet<&'static str> {
    let offers = [
        "resign",
        "decline",
        "decline",
        "propose draw",
        "propose rematch",
        "propose rematch",
        "say hi",
    ];
    let takebacks = ["propose takeback first", "propose takeback second"];
    let met = RefCell::new(BTreeSet::new());
    // Each step has a seed of its own, so that a failure shrinks to the steps that matter.
    let runs = (0..7usize, prop::collection::vec(any::<u64>().no_shrink(), 0..1_200));
    let result = runner(if earlier_games > 0 { 40 } else { 300 }).run(&runs, |(weight, seeds)| {
        // Some matches are mostly moves, and so reach their ends on the board.
        let wishes = [&moves.repeat(1usize << weight)[..], &offers, &takebacks].concat();
        let host = Copy::host(terms);
        let guest = Copy::guest(host.played.invitation().unwrap());
        let mut pair = Pair { host, guest, connection: ConnectionId(0) };
        if earlier_games > 0 {
            pair.connect();
        }
        for _ in 0..earlier_games {
            pair.play("host resign, host propose rematch, guest propose rematch");
        }
        let Pair { mut host, mut guest, .. } = pair;
        [&mut host, &mut guest].into_iter().for_each(Copy::restart);
        let mut world = World {
            backups: [vec![host.backup()], vec![guest.backup()]],
            copies: [host, guest],
            wires: Vec::new(),
            delivered: Default::default(),
            restored: None,
        };
        for seeds in seeds.chunks(STEPS_TO_HEAL) {
            for &seed in seeds {
                world.step(&wishes, &mut seeded_rng(seed));
                met.borrow_mut().extend(rare_turns(&world.copies[HOST]));
            }
            world.heal();
            world.check_that_both_agree();
        }
        Ok(())
    });
    result.unwrap();
    met.take()
}

#[test]
fn connect_four_loses_and_doubles_no_move() {
    let met = simulate("connect4 4x4 aids=false", &["drop 1", "drop 2", "drop 3", "drop 4"], 0);
    assert_eq!(met.len(), 7, "{met:?}");
}

#[test]
fn pop_out_loses_and_doubles_no_move() {
    let moves = ["drop 1", "drop 2", "drop 3", "drop 4", "pop 1", "pop 3", "takedraw"];
    let met = simulate("connect4 4x4 variant=popout aids=false", &moves, 0);
    assert!(met.contains(CROSSED_RESULT) && met.contains("a takeback"), "{met:?}");
}

#[test]
fn mastermind_loses_and_doubles_no_move() {
    let terms = "mastermind pegs=2 colors=2 repeats=true guesses=2 rounds=1 aids=false";
    let met = simulate(
        terms,
        &["hide rb", "hide bb", "guess rb", "guess bb", "guess br", "giveup", "cross r"],
        0,
    );
    assert_eq!(met.len(), 5, "{met:?}");
}

#[test]
fn an_old_match_that_changes_its_game_and_forgets_its_start_loses_and_doubles_no_move() {
    let codes =
        "propose play mastermind pegs=2 colors=2 repeats=true guesses=2 rounds=1 aids=false";
    let discs = "propose play connect4 4x4 aids=false";
    let moves = ["drop 1", "drop 2", "hide rb", "guess rb", "guess bb", codes, discs];
    let met = simulate("connect4 4x4 aids=false", &moves, 85);
    assert!(met.contains("recoveries") && met.contains("offers that crossed"), "{met:?}");
}
