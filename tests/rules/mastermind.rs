use std::collections::HashMap;

use pegfall::rules::mastermind::{
    Code, CodeError, Color, FeedbackError, Game, GuessError, Outcome, Preset, Rules, Size, score,
};
use pegfall::rules::seeded_rng;

fn classic() -> Size {
    Preset::Classic.rules().size()
}

fn code(text: &str) -> Code {
    Preset::Classic.rules().parse_code(text).unwrap()
}

#[test]
fn every_pair_of_classic_codes_scores_as_defined() {
    let codes: Vec<(Code, String)> =
        classic().codes().map(|code| (code, code.to_string())).collect();
    let count = |text: &str, letter: u8| text.bytes().filter(|&peg| peg == letter).count();
    for (secret, hidden) in &codes {
        for (guess, guessed) in &codes {
            let perfect = hidden.bytes().zip(guessed.bytes()).filter(|(a, b)| a == b).count();
            let shared: usize =
                b"rbgyop".iter().map(|&c| count(hidden, c).min(count(guessed, c))).sum();
            let feedback = score(*secret, *guess);
            assert_eq!((feedback.perfect(), feedback.other()), (perfect, shared - perfect));
        }
    }
}

#[test]
fn repeated_colors_count_once() {
    for (secret, guess, answer) in
        [("rbgy", "rgby", "2,2"), ("rbgy", "rrrr", "1,0"), ("rrbb", "bbbr", "1,2")]
    {
        assert_eq!(score(code(secret), code(guess)).to_string(), answer);
    }
}

#[test]
fn codes_are_listed_once_each_in_color_order() {
    for (pegs, colors, repeats, count) in
        [(4, 6, true, 1296), (4, 10, false, 5040), (8, 8, false, 40320)]
    {
        let size = Size::new(pegs, colors, repeats).unwrap();
        let codes: Vec<Code> = size.codes().collect();
        assert_eq!(codes.len(), count);
        assert!(
            codes.windows(2).all(|pair| pair[0].colors() < pair[1].colors() && pair[0] < pair[1])
        );
        assert!(codes.iter().all(|code| size.code(code.colors()).is_ok()));
    }
}

#[test]
fn every_secret_is_equally_likely() {
    let mut rng = seeded_rng(2);
    for size in [Size::new(4, 4, true).unwrap(), Size::new(3, 6, false).unwrap()] {
        let codes = size.code_count() as usize;
        let mut drawn = HashMap::new();
        for _ in 0..codes * 400 {
            *drawn.entry(size.random_code(&mut rng)).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = drawn.values().map(|n: &f64| (n - 400.0).powi(2) / 400.0).sum();
        assert_eq!(drawn.len(), codes);
        assert!(chi_squared < codes as f64 + 4.0 * (2.0 * codes as f64).sqrt(), "{chi_squared}");
    }
}

/// People share seeds, so an update of rand must not change what they give.
#[test]
fn a_seed_always_gives_the_same_secrets() {
    let mut rng = seeded_rng(7);
    let secrets = [(); 3].map(|()| classic().random_code(&mut rng).to_string());
    assert_eq!(secrets, ["rbpp", "brbb", "obop"]);
}

#[test]
fn a_code_reads_the_same_however_it_is_written() {
    for text in
        ["red red blue green", "RED Red,blue , GREEN\r\n", "RrBg", "1123", "r r b g", "1,1,2,3"]
    {
        assert_eq!(code(text).colors(), [Color::Red, Color::Red, Color::Blue, Color::Green]);
    }
    assert_eq!(Preset::Bulls.rules().parse_code("0987").unwrap().to_string(), "smwc");
    assert_eq!(
        Preset::Classic.rules().parse_clue(" RRBG = 1, 2 ").unwrap().to_string(),
        "rrbg=1,2"
    );
}

#[test]
fn bad_codes_name_their_cause() {
    let starter = Preset::Starter.rules().size();
    for (text, message) in [
        ("red rde blue green", "\"rde\" is not a color: use red, blue, green or yellow"),
        ("rrbo", "orange is not in this game: use red, blue, green or yellow"),
        ("rrb", "a code has 4 pegs, not 3"),
    ] {
        assert_eq!(Rules::from(starter).parse_code(text).unwrap_err().to_string(), message);
    }
    assert_eq!(
        Preset::Bulls.rules().parse_code("rbgb").unwrap_err().to_string(),
        CodeError::Repeated(Color::Blue).to_string()
    );
}

#[test]
fn impossible_feedback_is_refused() {
    assert_eq!(classic().feedback(3, 1), Err(FeedbackError::OneMisplaced));
    assert_eq!(classic().feedback(2, 3), Err(FeedbackError::TooMany { pegs: 4 }));
    assert_eq!(classic().feedback(usize::MAX, 2), Err(FeedbackError::TooMany { pegs: 4 }));
}

#[test]
fn the_last_allowed_guess_can_still_win() {
    let rules = Rules::new(classic(), Some(2)).unwrap();
    for (last, outcome) in [("rbgy", Outcome::Solved), ("rrrr", Outcome::OutOfGuesses)] {
        let mut game = Game::new(rules, code("rbgy")).unwrap();
        game.guess(code("rrrr")).unwrap();
        assert_eq!(game.outcome(), Outcome::InProgress);
        game.guess(code(last)).unwrap();
        assert_eq!(game.outcome(), outcome);
        assert_eq!(game.guess(code("rbgy")), Err(GuessError::GameOver));
    }
}
