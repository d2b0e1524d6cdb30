//! Answers in the sentences of a lock riddle: "two digits are correct, but both are misplaced".

use itertools::Itertools;

const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// The words that change no meaning.
const FILLERS: &str = "a also an are at be color colors colour colours code digit digits exactly \
    figure figures here in is it its just letter letters match matches number numbers of on only peg pegs \
    that the their them there these this value values which with";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// It begins a statement.
    Subject(Amount),
    Right,
    Wrong,
    Place,
    Not,
    /// It ends a phrase: `and`, `but` or a comma.
    Pause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amount {
    Number(usize),
    /// All those that were called correct, or else all the pegs.
    All,
    /// Those that no other statement is about.
    Rest,
}

/// What a statement says of its pegs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Verdict {
    /// They are in the code, and nothing is said of where.
    Present,
    Perfect,
    Misplaced,
    Absent,
}

/// The number that `word` is, in digits or in letters.
pub(super) fn number_in(word: &str) -> Option<usize> {
    let spelled = NUMBERS.iter().position(|&name| name == word);
    word.parse().ok().or(spelled).or((word == "no").then_some(0))
}

/// The perfect matches and the other correct colors that `text` tells of, in a game of so many
/// `pegs`. `None` if a word is unknown, or the sentence leaves a count open.
pub(super) fn counts(text: &str, pegs: usize) -> Option<(usize, usize)> {
    let statements = statements(&words(text, pegs)?)?;
    let amount = |wanted: Verdict| {
        let mut found = statements.iter().filter(|&&(_, verdict)| verdict == wanted);
        found.next().map(|&(amount, _)| amount)
    };
    let number = |verdict: Verdict, all: usize| match amount(verdict)? {
        Amount::Number(number) => Some(number),
        Amount::All => Some(all),
        Amount::Rest => None,
    };
    let present = number(Verdict::Present, pegs);
    let perfect = number(Verdict::Perfect, present.unwrap_or(pegs));
    let misplaced = number(Verdict::Misplaced, present.unwrap_or(pegs));
    let absent = number(Verdict::Absent, pegs);
    let is_rest = |verdict: Verdict| amount(verdict) == Some(Amount::Rest);
    // These words make the misplaced ones a part of those that were called correct.
    let is_a_part =
        ["but", "them", "which", "only"].iter().any(|it| text.to_lowercase().contains(it));

    let counts = match (present, perfect, misplaced) {
        (Some(0), None, None) => (0, 0),
        // In "one is well placed and two are correct", the two may or may not include the one.
        (Some(_), ..) if statements[0].1 != Verdict::Present => return None,
        (Some(total), Some(perfect), None) => (perfect, total.checked_sub(perfect)?),
        (Some(total), Some(perfect), Some(other)) if perfect + other == total => (perfect, other),
        // In "1 correct, 2 misplaced", correct means perfect.
        (Some(perfect), None, Some(other)) if other > perfect || other == 0 => (perfect, other),
        (Some(total), None, Some(other))
            if is_a_part
                || is_rest(Verdict::Perfect)
                || amount(Verdict::Misplaced) == Some(Amount::All) =>
        {
            (total - other, other)
        }
        (Some(_), ..) => return None,
        (None, None, None) => Some((0, 0)).filter(|_| absent == Some(pegs))?,
        _ if is_rest(Verdict::Perfect) || is_rest(Verdict::Present) => return None,
        (None, Some(perfect), None) if is_rest(Verdict::Misplaced) => {
            (perfect, pegs.checked_sub(perfect)?)
        }
        // "None is well placed" says nothing of the colors.
        (None, Some(0), None) | (None, None, Some(0)) => return None,
        (None, perfect, other) => (perfect.unwrap_or(0), other.unwrap_or(0)),
    };
    absent.is_none_or(|absent| counts.0 + counts.1 + absent == pegs).then_some(counts)
}

/// Each subject of a sentence with what is said of it, if no two say the same.
fn statements(words: &[Word]) -> Option<Vec<(Amount, Verdict)>> {
    let mut statements = Vec::new();
    let mut rest = &words[words.iter().position(|&word| word != Word::Pause)?..];
    while let Some((&first, later)) = rest.split_first() {
        let Word::Subject(amount) = first else { return None };
        let length = later.iter().take_while(|word| !matches!(word, Word::Subject(_))).count();
        let said = &later[..length];
        rest = &later[length..];
        // "…and the other is not" only confirms what stands before it.
        let only_denies = said.contains(&Word::Not)
            && said.iter().all(|it| matches!(it, Word::Not | Word::Pause));
        if !(only_denies && statements.len() == 2) {
            statements.push((amount, verdict_of(said)?));
        }
    }
    let are_different = statements.iter().map(|&(_, verdict)| verdict).all_unique();
    Some(statements).filter(|statements| are_different && !statements.is_empty())
}

fn verdict_of(said: &[Word]) -> Option<Verdict> {
    let mut is_present = None;
    let mut is_in_place = None;
    for phrase in said.split(|&word| word == Word::Pause).filter(|phrase| !phrase.is_empty()) {
        // The last adjective decides, as in "one right digit in the wrong place".
        let adjective = phrase.iter().rfind(|word| matches!(word, Word::Right | Word::Wrong));
        let is_so = (adjective != Some(&Word::Wrong)) != phrase.contains(&Word::Not);
        let finding = if phrase.contains(&Word::Place) {
            &mut is_in_place
        } else {
            adjective.and(Some(&mut is_present))?
        };
        if finding.replace(is_so) == Some(!is_so) {
            return None;
        }
    }
    match (is_present, is_in_place) {
        (Some(true), None) => Some(Verdict::Present),
        (Some(false), None) => Some(Verdict::Absent),
        (Some(true) | None, Some(true)) => Some(Verdict::Perfect),
        (Some(true) | None, Some(false)) => Some(Verdict::Misplaced),
        _ => None,
    }
}

/// `None` if a word is unknown.
fn words(text: &str, pegs: usize) -> Option<Vec<Word>> {
    let text = text.to_lowercase().replace(['\'', '’'], "").replace([',', ';', '.', '&'], " and ");
    let written = text.split(|c: char| c.is_whitespace() || "-–—!\"()".contains(c));
    let written = written.filter(|word| !word.is_empty()).collect_vec();
    let mut words = Vec::new();
    for (place, &word) in written.iter().enumerate() {
        let follows_a_subject = matches!(words.last(), Some(Word::Subject(_)));
        let is_counted = place > 0 && number_in(written[place - 1]).is_some();
        let meaning: &[Word] = match word {
            "a" if place == 0 => &[Word::Subject(Amount::Number(1))],
            "other" | "others" if is_counted => &[Word::Wrong, Word::Place, Word::Pause],
            // These go on with a subject: "the other one", "they are both", "all three".
            "one" | "both" | "all" if follows_a_subject => &[],
            _ if words.last() == Some(&Word::Subject(Amount::All))
                && number_in(word) == Some(pegs) =>
            {
                &[]
            }
            "none" | "nothing" | "neither" => &[Word::Subject(Amount::Number(0))],
            "all" | "both" | "they" | "theyre" | "everything" | "every" => {
                &[Word::Subject(Amount::All)]
            }
            "another" => &[Word::Subject(Amount::Number(1))],
            "other" if !written[place..].contains(&"are") => &[Word::Subject(Amount::Number(1))],
            "other" | "others" | "rest" => &[Word::Subject(Amount::Rest)],
            "correct" | "correctly" | "right" | "rightly" | "well" | "good" | "proper"
            | "properly" => &[Word::Right],
            "wrong" | "wrongly" | "incorrect" | "incorrectly" | "badly" | "poorly"
            | "different" | "out" => &[Word::Wrong],
            "place" | "places" | "placed" | "position" | "positions" | "positioned" | "spot"
            | "spots" | "location" | "locations" | "located" | "slot" | "slots" | "order" => {
                &[Word::Place]
            }
            "misplaced" | "mispositioned" | "elsewhere" => &[Word::Wrong, Word::Place],
            "perfect" | "perfectly" | "exact" => &[Word::Right, Word::Place],
            "not" | "isnt" | "arent" => &[Word::Not],
            "and" | "but" | "though" | "although" | "however" | "yet" => &[Word::Pause],
            _ if FILLERS.split_whitespace().contains(&word) => &[],
            _ => &[Word::Subject(Amount::Number(number_in(word).filter(|&it| it < 100)?))],
        };
        words.extend(meaning);
    }
    Some(words)
}
