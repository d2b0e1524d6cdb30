//! A random clue in a random dress is read rightly or refused, and never as another clue.

use itertools::Itertools;
use pegfall::rules::mastermind::{Clue, Code, FeedbackKind, NotationError, Preset, Rules, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const NUMBERS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const JOINTS: &[&str] = &["=", " = ", ":", ": ", " ", "\t", " -> ", " => ", " | ", ","];

fn clues(feedback: FeedbackKind) -> impl Strategy<Value = (Rules, Clue)> {
    let pegs = (2..=8_usize, 2..=10_usize)
        .prop_flat_map(|(pegs, colors)| (Just(colors), vec((0..colors, 0..colors), pegs)));
    pegs.prop_map(move |(colors, pegs)| {
        let size = Size::new(pegs.len(), colors, true).unwrap();
        let rules = Rules::from(size).with_feedback(feedback);
        let (secret, guess): (Vec<_>, Vec<_>) =
            pegs.iter().map(|&(a, b)| (size.palette()[a], size.palette()[b])).unzip();
        let [secret, guess] = [secret, guess].map(|colors| size.code(&colors).unwrap());
        (rules, Clue { guess, feedback: rules.answer(secret, guess) })
    })
}

fn guesses(guess: Code) -> [String; 5] {
    let digits = || guess.colors().iter().map(|color| color.digit());
    [
        guess.to_string(),
        guess.to_string().to_uppercase(),
        digits().collect(),
        format!("[{}]", digits().join(", ")),
        guess.colors().iter().join(" "),
    ]
}

/// The ways to write these counts that must be read.
fn answers(perfect: usize, other: usize, pegs: usize) -> Vec<String> {
    let pins = |[right, misplaced, absent]: [&str; 3]| {
        right.repeat(perfect) + &misplaced.repeat(other) + &absent.repeat(pegs - perfect - other)
    };
    let digits = |count: usize| {
        format!("{} digit{}", NUMBERS[count], if count > 1 { "s are" } else { " is" })
    };
    let mut answers = vec![
        format!("{perfect},{other}"),
        format!("({perfect}, {other})"),
        format!("{perfect}-{other}"),
        format!("+{perfect} -{other}"),
        format!("{perfect}A{other}B"),
        format!("{perfect}R {other}W"),
        format!("{other} cows and {perfect} bulls"),
        format!("{perfect} perfect matches and {other} other correct colors"),
        format!("{} well placed and {} misplaced.", digits(perfect), digits(other)),
        format!(
            "{} correct, {perfect} in the right spot and {other} in the wrong spot",
            digits(perfect + other)
        ),
        pins(["B", "W", "-"]),
        pins(["R", "W", "."]),
        pins(["🔴", "⚪\u{fe0f}", "·"]),
        pins(["🟩", "🟨", "⬛"]),
        pins(["🟩", "🟨", "⬜"]),
    ];
    answers.extend(match (perfect, other) {
        (0, 0) => ["Nothing is correct", "all digits are wrong", "----"].map(String::from),
        (0, _) => [
            format!("{} correct but wrongly placed", digits(other)),
            format!("{} right, but not in the right position", digits(other)),
            format!("{} correct but none is in its place", digits(other)),
        ],
        (_, 0) => [
            format!("{} correct and well placed", digits(perfect)),
            format!("{} right and in its place", digits(perfect)),
            pins(["+", "-", ""]),
        ],
        _ => [
            format!("{} correct but only {} well-placed", digits(perfect + other), digits(perfect)),
            pins(["+", "-", ""]),
            pins(["+", "−", "."]).chars().rev().collect(),
        ],
    });
    answers
}

proptest! {
    #![proptest_config(super::seeded(300))]

    #[test]
    fn a_clue_is_read_in_every_dress(
        (rules, clue) in clues(FeedbackKind::Counts),
        joint in select(JOINTS),
        marker in select(&["", "\u{feff}", "3. ", "- ", "Guess 2: "][..]),
    ) {
        let answers = answers(clue.feedback.perfect(), clue.feedback.other(), rules.size().pegs());
        for (guess, answer) in guesses(clue.guess).iter().cartesian_product(&answers) {
            let text = format!("{marker}{guess}{joint}{answer}\r\n");
            prop_assert_eq!(rules.parse_clue(&text), Ok(clue), "{}", text);
        }
    }

    #[test]
    fn per_peg_a_dash_is_never_a_misplaced_peg(
        (rules, clue) in clues(FeedbackKind::PerPeg),
        joint in select(JOINTS),
    ) {
        let marks = clue.feedback.to_string();
        let written = |[right, misplaced, absent]: [&str; 3]| {
            let marks = marks.chars().map(|mark| match mark { 'B' => right, 'W' => misplaced, _ => absent });
            rules.parse_clue(&format!("{}{joint}{}", clue.guess, marks.format("")))
        };
        for signs in [["B", "W", "-"], ["R", "W", "."], ["🟩", "🟨", "⬛"], ["G ", "Y ", "- "]] {
            prop_assert_eq!(written(signs), Ok(clue), "{:?}", signs);
        }
        if let Ok(read) = written(["+", "-", "."]) {
            prop_assert_eq!(read.feedback.other(), 0);
        }
    }
}

#[test]
fn a_riddle_is_read_in_its_usual_wordings() {
    let rules = Rules::from(Size::new(3, 10, true).unwrap());
    for (sentence, counts) in [
        ("One number is correct and well placed", "1,0"),
        ("A digit is correct and in the correct position.", "1,0"),
        ("One number is correct but wrong place", "0,1"),
        ("one right digit in the wrong place", "0,1"),
        ("One digit is correct, but it's out of place", "0,1"),
        ("Two numbers are correct but incorrectly placed", "0,2"),
        ("Two digits are right but both are in the wrong place", "0,2"),
        ("Two digits are correct, but neither is in the right spot", "0,2"),
        ("All three digits are correct but in the wrong order", "0,3"),
        ("Two digits are correct, one is in the right place and the other is not", "1,1"),
        ("two are correct, one of them is misplaced", "1,1"),
        ("One is well placed and the other one is wrongly placed", "1,1"),
        ("1 correct, 2 misplaced", "1,2"),
        ("None of the digits are correct", "0,0"),
        ("All numbers are incorrect", "0,0"),
    ] {
        for joint in [": ", " - ", " – ", " "] {
            let clue = rules.parse_clue(&format!("6 8 2{joint}{sentence}"));
            assert_eq!(clue.map(|it| it.feedback.to_string()), Ok(counts.to_owned()), "{sentence}");
        }
    }
}

#[test]
fn guesses_and_answers_may_be_spelled_out() {
    let rules = Rules::from(Size::new(4, 10, true).unwrap());
    for text in [
        "3255=⬛⬜⬜",
        "3255=black=1 white=2",
        "3255=a bull and two cows",
        "3255=two whites and a black",
        "3255=1 exact 2 partial",
        "3-2-5-5: one number is well placed and two are poorly placed",
        "3️⃣2️⃣5️⃣5️⃣ One number is well placed and two are misplaced",
    ] {
        assert_eq!(rules.parse_clue(text).expect(text).to_string(), "gboo=1,2", "{text}");
    }
}

#[test]
fn dashes_alone_are_refused_in_a_list_with_a_plus() {
    let last = |texts: [&str; 2]| {
        let clue = Preset::Classic.rules().parse_clues(&texts).last().unwrap();
        clue.map(|clue| clue.feedback.to_string())
    };
    for dashes in ["1234=--", "1234 --", "2. 1234: - -", "1234 -> −−.."] {
        assert_eq!(last(["3255=+-", dashes]), Err(NotationError::LoneDashes(2)), "{dashes}");
        assert_eq!(last(["3255=BW", dashes]).as_deref(), Ok("0,0"), "{dashes}");
    }
    assert_eq!(last(["3255=+-", "1234=+--"]).as_deref(), Ok("1,2"));
    assert_eq!(last(["3255=+-", "1234=WW--"]).as_deref(), Ok("0,2"));
}

#[test]
fn an_answer_with_two_readings_is_refused() {
    let rules = Preset::Classic.rules();
    for answer in [
        "one digit is correct",
        "2 correct, 1 misplaced",
        "1 right place, 2 right colors",
        "no digit is in the right place",
        "two digits are wrong",
        "one is correct and well placed or not",
        "one is well placed and the others are misplaced or wrong",
        "⬛⬛",
        "⬛⬜⬜⬜",
        "RB",
        "+W-",
        "- ++",
    ] {
        let read = rules.parse_clue(&format!("rrbg {answer}"));
        assert!(matches!(read, Err(NotationError::NotAnAnswer(_))), "{answer}: {read:?}");
    }
    assert!(rules.parse_clue("red red blue green red").is_err());
    assert_eq!(rules.parse_clue(&"r ".repeat(50_000)), Err(NotationError::TooLong));
    assert_eq!(rules.parse_answer("1A+2B"), rules.parse_answer("B+W+W"));
}
