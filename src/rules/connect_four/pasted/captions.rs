//! What the words beside a board say about it: whose turn it is, who began and who won.

use itertools::Itertools;

use super::symbols::{Discs, Order, color_of, customary_place};
use super::text::{Line, glyphs};

/// What a caption says. A player is the place of a symbol in [`Discs`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Began(usize),
    ToMove(usize),
    Won(usize),
    Draw,
}

/// The words that put a move in the past or in doubt, so that it tells nothing of the turn.
const HEDGES: [&str; 11] =
    ["after", "was", "played", "moved", "not", "if", "then", "opponent", "their", "last", "over"];
/// The words that make a move after them a matter for thought, as in `Can red win next turn?`.
const MUSINGS: [&str; 7] = ["can", "could", "would", "did", "stop", "block", "prevent"];
/// The words that put a player's move behind them.
const DONE: [&str; 8] = ["moved", "played", "dropped", "placed", "went", "did", "over", "second"];
/// Red and yellow in other languages.
const COLOR_WORDS: [(&str, [&str; 6]); 2] = [
    ("red", ["rot", "rojo", "rouge", "rosso", "vermelho", "rood"]),
    ("yellow", ["gelb", "amarillo", "jaune", "giallo", "amarelo", "geel"]),
];

/// The captions of a board.
pub(super) struct Captions<'a> {
    discs: &'a Discs,
    /// Each line, with its words.
    lines: Vec<(&'a Line, Vec<String>)>,
    /// The names that a legend such as `O = red` gives to the discs.
    legend: Vec<(String, usize)>,
}

impl<'a> Captions<'a> {
    pub(super) fn new(lines: &'a [Line], discs: &'a Discs) -> Self {
        let lines = lines.iter().map(|line| (line, words_of(&line.text))).collect_vec();
        let legend = lines.iter().flat_map(|(_, words)| legend_in(words, discs)).collect();
        Self { discs, lines, legend }
    }

    /// Whether a legend makes the customary second disc red or the first player, or the reverse.
    pub(super) fn dispute_the_order(&self) -> bool {
        let is_against = |(name, disc): &(String, usize)| customary_place(name) == Some(1 - disc);
        self.discs.order != Order::Unknown && self.legend.iter().any(is_against)
    }

    /// Each claim, with the line that makes it.
    pub(super) fn claims(&self) -> Vec<(&'a Line, Claim)> {
        let mut claims = Vec::new();
        for (line, words) in &self.lines {
            let only_player = self.only_player(words);
            let said = clauses(words).filter_map(|clause| {
                // In `You are X. Computer's turn`, the turn is not the named player's.
                let is_of_the_other = has_any(words, &["you", "i"])
                    && has_any(clause, &["computer", "opponent", "bot", "ai", "cpu"])
                    && !has_any(clause, &["you", "i", "my", "your"]);
                self.claim(clause, only_player.map(|it| it ^ usize::from(is_of_the_other)))
            });
            // In `Red to move. Can yellow stop the next threat?`, the turn is given first.
            claims.extend(said.unique_by(std::mem::discriminant).map(|claim| (*line, claim)));
        }
        claims
    }

    /// A line that makes no claim, but may mean that the second disc is to move: it names only
    /// that one, or tells that the first has moved. Lines such as `Red: Ann` and `Yellow: Bo`
    /// cancel each other.
    pub(super) fn hint_at_the_second(&self) -> Option<&'a Line> {
        let claims = self.claims();
        let mut hints = [Vec::new(), Vec::new()];
        for (line, words) in &self.lines {
            let is_understood = claims.iter().any(|(it, _)| it.number == line.number);
            let named = clauses(words).find_map(|it| Some((it, self.only_player(it)?)));
            if let Some((clause, player)) = named
                && self.only_player(words).is_some()
                && !is_understood
            {
                let is_stopped = clause.iter().tuple_windows().any(|(verb, object)| {
                    ["stop", "block", "beat"].contains(&verb.as_str())
                        && self.player(object).is_some()
                });
                let is_done = is_stopped || has_any(clause, &DONE) && !has_any(clause, &["should"]);
                let is_denied = has_any(clause, &["not", "isn", "hasn"]);
                hints[player ^ usize::from(is_done != is_denied)].push(*line);
            }
        }
        hints[1].last().copied().filter(|_| hints[1].len() > hints[0].len())
    }

    /// The player that `words` name, unless they name both.
    fn only_player(&self, words: &[String]) -> Option<usize> {
        let named = words.iter().filter(|word| !is_faint(word));
        named.filter_map(|word| self.player(word)).all_equal_value().ok()
    }

    /// The player that `word` names: by symbol, by color, by the legend, or else by custom.
    pub(super) fn player(&self, word: &str) -> Option<usize> {
        let by_legend = || self.legend.iter().find(|(name, _)| name == word).map(|&(_, disc)| disc);
        let by_custom = || {
            let place = customary_place(word).filter(|_| self.discs.order != Order::Unknown)?;
            Some(if self.dispute_the_order() { 1 - place } else { place })
        };
        disc_named(word, self.discs).or_else(by_legend).or_else(by_custom)
    }

    /// What `clause` says, of the player in it or else of the only one on its line.
    fn claim(&self, clause: &[String], only_player: Option<usize>) -> Option<Claim> {
        let word =
            |place: Option<usize>| place.and_then(|it| clause.get(it)).map_or("", String::as_str);
        let find = |keys: &[&str]| clause.iter().position(|it| keys.contains(&it.as_str()));
        let subject = |key: usize| self.subject(clause, key).or(only_player);
        let tells_the_turn = |place: &usize| {
            let (before, after) = (word(place.checked_sub(1)), word(Some(place + 1)));
            // `Move 5` and `Red plays 4` tell of a move, and not of the turn.
            let is_numbered = after.starts_with(|c: char| c.is_ascii_digit());
            match clause[*place].as_str() {
                _ if has_any(&clause[..*place], &MUSINGS) => false,
                "turn" | "next" | "should" | "mark" | "current" | "active" => true,
                "move" => !is_numbered,
                "play" | "go" | "win" => before == "to" || before == "s",
                "for" => before == "waiting" && self.player(after).is_some() && *place == 1,
                "moves" | "plays" | "up" => {
                    !is_numbered && (before == "is" || self.player(before).is_some())
                }
                "player" => {
                    clause.len() <= 4
                        && [":", "="].contains(&after)
                        && is_faint(word(Some(place + 2)))
                }
                _ => false,
            }
        };

        let of_moving = find(&["move", "moved", "played", "player", "went"]);
        if let Some(key) = find(&["first", "started", "starts", "starting", "began", "begins"]) {
            let is_of_the_start =
                clause[key] != "first" || key + 1 == clause.len() || of_moving.is_some();
            subject(key).filter(|_| is_of_the_start).map(Claim::Began)
        } else if let Some(key) =
            find(&["wins", "won", "winner"]).filter(|_| find(&["move", "moves"]).is_none())
        {
            subject(key).map(Claim::Won)
        } else if let Some(key) = find(&["just", "last"]).and(of_moving) {
            subject(key).map(|mover| Claim::ToMove(1 - mover))
        } else if find(&["draw", "tie"]).is_some() && clause.len() <= 4 && only_player.is_none() {
            Some(Claim::Draw)
        } else {
            let keys = (0..clause.len()).filter(tells_the_turn).filter(|_| find(&HEDGES).is_none());
            keys.filter_map(subject).next().map(Claim::ToMove)
        }
    }

    /// The player whom the word at `key` is about: the nearest before it, or else the first after.
    fn subject(&self, clause: &[String], key: usize) -> Option<usize> {
        let (before, after) = (&clause[..key], &clause[key + 1..]);
        // A number is a player only in `2 to move`, `2 wins` and `turn: 2`.
        let is_a_column = ["move", "wins"].contains(&clause[key].as_str())
            && before.last().is_none_or(|it| it != "to");
        let faint = match (before, after) {
            (_, [sign, name, ..]) if [":", "="].contains(&sign.as_str()) && !is_a_column => {
                Some(name)
            }
            ([name, link], _) if ["to", "s"].contains(&link.as_str()) => Some(name),
            ([name], _) => Some(name),
            _ => None,
        };
        let plain = before.iter().rev().chain(after).filter(|word| !is_faint(word));
        plain.chain(faint).find_map(|word| self.player(word))
    }
}

fn clauses(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.split(|it| [",", ".", ";", "!", "?", "and", "but"].contains(&it.as_str()))
}

fn has_any(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&word.as_str()))
}

/// Whether `word` is more often something else than a disc's name: a number, a sign or `a`.
fn is_faint(word: &str) -> bool {
    word == "a" || word.is_ascii() && !word.contains(char::is_alphabetic)
}

/// The disc whose symbol or color `word` is. `p1` is also the disc `1`.
fn disc_named(word: &str, discs: &Discs) -> Option<usize> {
    let number = word.strip_prefix('p').filter(|rest| rest.parse::<i8>().is_ok());
    discs.named(word).or_else(|| discs.named(number?))
}

/// The names that `words` give to discs, as in `X = yellow`, `Red: O` and `Player 1 (O)`.
fn legend_in(words: &[String], discs: &Discs) -> Vec<(String, usize)> {
    let mut legend = Vec::new();
    for (left, link, right) in words.iter().tuple_windows() {
        // `Puzzle 2: Red to move` and the score `Red: 2` are no legends.
        let has_faint = is_faint(left) || is_faint(right);
        let links: &[&str] = if has_faint { &["=", "is"] } else { &["=", "is", "are", ":", "("] };
        for (symbol, name) in [(left, right), (right, left)] {
            let is_name = color_of(name).is_some() || ["p1", "p2"].contains(&name.as_str());
            if links.contains(&link.as_str()) && is_name && disc_named(name, discs).is_none() {
                legend.extend(disc_named(symbol, discs).map(|disc| (name.clone(), disc)));
            }
        }
    }
    legend
}

/// The words and signs of `text` in lower case, with `p1` for every way to say "player 1".
fn words_of(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for glyph in glyphs(text) {
        let sign = glyph.parse().unwrap_or('\u{fffc}');
        // A program's `currentPlayer` is two words, and `-1` is one.
        let is_hump = previous.is_lowercase() && sign.is_uppercase();
        let goes_on = previous.is_alphanumeric() && sign.is_alphanumeric() && !is_hump
            || previous == '-' && sign.is_ascii_digit();
        match words.last_mut() {
            Some(word) if goes_on => word.push_str(&glyph.to_lowercase()),
            _ if sign.is_whitespace() || "_*'’\"`{}[]".contains(sign) => {}
            _ => words.push(glyph.to_lowercase()),
        }
        previous = sign;
    }

    let mut joined: Vec<String> = Vec::new();
    for word in words {
        let color = COLOR_WORDS.iter().find(|(_, names)| names.contains(&word.as_str()));
        let word = color.map_or(word, |&(name, _)| name.to_owned());
        let number = match (joined.last().map_or("", String::as_str), word.as_str()) {
            ("player", "one") | ("first", "player") => "1",
            ("player", "two") | ("second", "player") => "2",
            ("player", number) if number.parse::<i8>().is_ok() => number,
            _ => {
                let short =
                    word.strip_prefix("player").filter(|rest| !rest.is_empty() && is_faint(rest));
                joined.push(short.map_or(word.clone(), |number| format!("p{number}")));
                continue;
            }
        };
        joined.pop();
        joined.push(format!("p{number}"));
    }
    joined
}

/// The number that one of `keys` is set to among `captions`, as in `"rows": 6`.
pub(super) fn number_given(captions: &[Line], keys: &[&str]) -> Option<usize> {
    let words = captions.iter().flat_map(|line| words_of(&line.text));
    words.tuple_windows().find_map(|(key, sign, value)| {
        let is_set = keys.contains(&key.as_str()) && [":", "="].contains(&sign.as_str());
        value.parse().ok().filter(|_| is_set)
    })
}
