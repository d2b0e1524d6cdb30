//! Two honest copies under seeded loss, delay and restarts. `PEGFALL_FUZZ` sets the number of steps.

use std::collections::{BTreeSet, VecDeque};

use pegfall::model::{Entry, Link, News, Proposal, Side, Trouble, Verdict};
use pegfall::online::{ConnectionId, NetworkEvent, Order};
use pegfall::rules::{SeededRng, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::copies::{Copy, GUEST_KEY};

const STEPS_PER_RUN: u64 = 600;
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
    /// Each copy's own acts, as far as it has ever saved them.
    promised: [Vec<Entry>; 2],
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
        let acts = self.copies[who].played.own_acts();
        assert!(acts.starts_with(&self.promised[who]), "a saved act was lost");
        self.promised[who] = acts.to_vec();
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

    fn step(&mut self, wishes: &[&str], rng: &mut SeededRng) {
        let who = rng.random_range(0..2);
        match rng.random_range(0..100) {
            0 => self.cut(who),
            1 => self.restart(who),
            2..12 => self.call(),
            12..35 => self.save(who),
            35..65 if !self.wires.is_empty() => {
                let oldest = self.wires.len().saturating_sub(2);
                self.deliver(rng.random_range(oldest..self.wires.len()), who);
            }
            _ if self.copies[who].played.begun().is_some() => {
                let before = self.copies[who].series().clone();
                // Chance alone seldom resigns just while the winning move is on its way.
                let other = self.copies[1 - who].played.begun();
                let is_beaten = other.is_some_and(|series| series.contest().verdict().is_some());
                let wish = if is_beaten && rng.random_ratio(1, 8) {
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

    fn check_that_both_agree(&self) {
        let [host, guest] = &self.copies;
        assert_eq!([host.link(), guest.link()], [&Link::Connected; 2]);
        assert_eq!(host.played.own_acts(), guest.played.friends_acts());
        assert_eq!(guest.played.own_acts(), host.played.friends_acts());
        let standing = |copy: &Copy| {
            let series = copy.series();
            let codes = series.contest().codes();
            let clues = codes.map(|codes| {
                Vec::from_iter(
                    codes.hidden().iter().map(|it| (it.clues.clone(), it.points(), it.is_revealed)),
                )
            });
            let moves = series.contest().discs().cloned();
            (
                series.verdict(),
                series.turn(),
                series.offer(),
                series.tally(),
                moves,
                clues,
                copy.games(),
            )
        };
        assert_eq!(standing(host), standing(guest));
    }
}

/// Runs many matches, and returns what they came across.
fn simulate(terms: &str, moves: &[&str]) -> BTreeSet<&'static str> {
    let offers =
        ["resign", "decline", "decline", "propose draw", "propose rematch", "propose rematch"];
    let takebacks = ["propose takeback first", "propose takeback second"];
    let steps = std::env::var("PEGFALL_FUZZ").map_or(120_000, |steps| steps.parse().unwrap());
    let mut met = BTreeSet::new();
    for seed in 0..steps / STEPS_PER_RUN {
        let mut rng = seeded_rng(seed);
        // Some matches are mostly moves, and so reach their ends on the board.
        let wishes = [&moves.repeat(1 << (seed % 5))[..], &offers, &takebacks].concat();
        let host = Copy::host(terms);
        let guest = Copy::guest(host.played.invitation().unwrap());
        let mut world =
            World { copies: [host, guest], wires: Vec::new(), promised: Default::default() };
        for step in 1..=STEPS_PER_RUN {
            world.step(&wishes, &mut rng);
            if step % 100 == 0 {
                world.heal();
                world.check_that_both_agree();
            }
            met.extend(
                world.copies[HOST]
                    .played
                    .begun()
                    .into_iter()
                    .flat_map(|series| {
                        let on_the_board = series.contest().verdict();
                        [
                            (on_the_board.is_some() && series.concession().is_some())
                                .then_some("a result that crossed a resignation"),
                            (on_the_board == Some(Verdict::Won(Side::Second))).then_some("a win"),
                            (series.news() == Some(News::Agreed(Proposal::Draw)))
                                .then_some("a draw"),
                            (series.news() == Some(News::Lapsed)).then_some("offers that crossed"),
                            matches!(series.news(), Some(News::Agreed(Proposal::TakeBack(_))))
                                .then_some("a takeback"),
                            (series.rematches() > 1).then_some("rematches"),
                        ]
                    })
                    .flatten(),
            );
        }
    }
    met
}

#[test]
fn connect_four_loses_and_doubles_no_move() {
    let met = simulate("connect4 4x4 aids=false", &["drop 1", "drop 2", "drop 3", "drop 4"]);
    assert_eq!(met.len(), 6, "{met:?}");
}

#[test]
fn pop_out_loses_and_doubles_no_move() {
    let moves = ["drop 1", "drop 2", "drop 3", "drop 4", "pop 1", "pop 3", "takedraw"];
    let met = simulate("connect4 4x4 variant=popout aids=false", &moves);
    assert!(
        met.contains("a result that crossed a resignation") && met.contains("a takeback"),
        "{met:?}"
    );
}

#[test]
fn mastermind_loses_and_doubles_no_move() {
    let terms = "mastermind pegs=2 colors=2 repeats=true guesses=2 rounds=1 aids=false";
    let met = simulate(
        terms,
        &["hide rb", "hide bb", "guess rb", "guess bb", "guess br", "giveup", "cross r"],
    );
    assert_eq!(met.len(), 4, "{met:?}");
}
