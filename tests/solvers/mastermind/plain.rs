//! The solver's answers worked out by definition, with the rules' own scoring and no shortcuts.

use std::collections::{BTreeMap, HashMap};

use pegfall::rules::SeededRng;
use pegfall::rules::mastermind::{Clue, Code, Feedback, Rules, Size, score};
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::{Candidates, Strategy, Tree};

pub fn size(pegs: usize, colors: usize) -> Size {
    Size::new(pegs, colors, true).unwrap()
}

pub fn distinct(pegs: usize, colors: usize) -> Size {
    Size::new(pegs, colors, false).unwrap()
}

pub fn clues(size: Size, text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| Rules::from(size).parse_clue(clue).unwrap()).collect()
}

pub fn clue(secret: Code, guess: Code) -> Clue {
    Clue { guess, feedback: score(secret, guess) }
}

/// True answers to random guesses at a random secret.
pub fn random_clues(size: Size, count: usize, rng: &mut SeededRng) -> Vec<Clue> {
    let secret = size.random_code(rng);
    (0..count).map(|_| clue(secret, size.random_code(rng))).collect()
}

pub fn candidates(size: Size, clues: &[Clue]) -> Candidates {
    Candidates::with_rules(size.into(), clues, &Stop::new()).unwrap()
}

pub fn fitting(size: Size, clues: &[Clue]) -> Vec<Code> {
    size.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

pub fn parts(codes: &[Code], guess: Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    codes.iter().for_each(|&code| parts.entry(score(code, guess)).or_default().push(code));
    parts
}

/// Plays the tree against every secret by the plain rules, and returns its total and worst case.
pub fn replay(size: Size, tree: &Tree) -> (u64, usize) {
    let play = |secret: Code| {
        let (mut node, mut guesses) = (tree, 1);
        while size.code(node.guess().colors()).unwrap() != secret {
            let answer = clue(secret, node.guess()).feedback;
            node = &node.next().iter().find(|(given, _)| *given == answer).unwrap().1;
            guesses += 1;
        }
        guesses
    };
    let lengths: Vec<usize> = size.codes().map(play).collect();
    let played = (lengths.iter().sum::<usize>() as u64, *lengths.iter().max().unwrap());
    assert_eq!(played, (tree.total(), tree.histogram().len()));
    played
}

/// The guess of a strategy that looks one answer ahead.
pub fn guess_by_rule(size: Size, codes: &[Code], strategy: Strategy) -> Code {
    let key = |&guess: &Code| {
        let sizes = parts(codes, guess).into_values().map(|part| part.len() as f64);
        let rating = match strategy {
            Strategy::Minimax => sizes.fold(0.0, f64::max),
            Strategy::Parts => -(sizes.len() as f64),
            Strategy::Expected => sizes.map(|size| size * size).sum(),
            Strategy::Entropy => sizes.map(|size| size * size.log2()).sum(),
            _ => 0.0,
        };
        ((rating * 1e6).round() as i64, !codes.contains(&guess))
    };
    size.codes().min_by_key(key).unwrap()
}

/// Tries every guess in every position, with no symmetry and only the plainest bound.
pub struct Exhaustive {
    guesses: Vec<Code>,
    known: HashMap<Vec<Code>, (usize, Code)>,
}

impl Exhaustive {
    pub fn new(size: Size) -> Self {
        Self { guesses: size.codes().collect(), known: HashMap::new() }
    }

    /// The least total, and the guess that reaches it by the rule for ties.
    pub fn best(&mut self, codes: &[Code]) -> (usize, Code) {
        if codes.len() <= 2 {
            return (2 * codes.len() - 1, codes[0]);
        } else if let Some(&known) = self.known.get(codes) {
            return known;
        }
        let mut guesses = self.guesses.clone();
        guesses.sort_by_cached_key(|guess| codes.binary_search(guess).is_err());
        let (mut total, mut guess) = (usize::MAX, codes[0]);
        for candidate in guesses {
            // In a part, all codes but one take a second guess.
            let parts = parts(codes, candidate);
            let losing = parts.values().filter(|part| part[..] != [candidate]);
            let at_least = codes.len() + losing.map(|part| 2 * part.len() - 1).sum::<usize>();
            if parts.len() > 1 && at_least < total {
                let reached = self.total(codes, candidate);
                if reached < total {
                    (total, guess) = (reached, candidate);
                }
            }
        }
        self.known.insert(codes.to_vec(), (total, guess));
        (total, guess)
    }

    pub fn total(&mut self, codes: &[Code], guess: Code) -> usize {
        let losing = parts(codes, guess).into_values().filter(|part| part[..] != [guess]);
        codes.len() + losing.map(|part| self.best(&part).0).sum::<usize>()
    }
}

/// What playing out some codes comes to. The better of two sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub misses: usize,
    pub total: usize,
}

/// Tries every guess in every position under a limit on guesses, with no symmetry and no bound.
pub struct ExhaustiveWithin {
    guesses: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), Cost>,
}

impl ExhaustiveWithin {
    pub fn new(size: Size) -> Self {
        Self { guesses: size.codes().collect(), known: HashMap::new() }
    }

    pub fn least(&mut self, codes: &[Code], left: usize) -> Cost {
        if left == 0 {
            return Cost { misses: codes.len(), total: 0 };
        } else if left == 1 || codes.len() == 1 {
            return Cost { misses: codes.len() - 1, total: codes.len() };
        } else if let Some(&known) = self.known.get(&(codes.to_vec(), left)) {
            return known;
        }
        let guesses = self.guesses.clone();
        let least = guesses.into_iter().map(|guess| self.cost(codes, guess, left)).min().unwrap();
        self.known.insert((codes.to_vec(), left), least);
        least
    }

    pub fn cost(&mut self, codes: &[Code], guess: Code, left: usize) -> Cost {
        let mut cost = Cost { misses: 0, total: codes.len() };
        for part in parts(codes, guess).into_values().filter(|part| part[..] != [guess]) {
            let rest = self.least(&part, left - 1);
            cost.misses += rest.misses;
            cost.total += rest.total;
        }
        cost
    }

    /// The guess with the least cost, by the rule for ties.
    pub fn best_guess(&mut self, codes: &[Code], left: usize) -> Code {
        let guesses = self.guesses.clone().into_iter();
        guesses
            .min_by_key(|&guess| (self.cost(codes, guess, left), !codes.contains(&guess)))
            .unwrap()
    }
}
