//! Answers as people write them, per-peg feedback, digits and own palettes.

use itertools::{Itertools, iproduct};
use pegfall::rules::mastermind::{
    Code, FeedbackKind, NotationError, OwnPalette, PaletteError, PegNames, Preset, Rules, Size,
};

fn per_peg(rules: Rules) -> Rules {
    rules.with_feedback(FeedbackKind::PerPeg)
}

fn with_palette(names: &str) -> Rules {
    let palette: OwnPalette = names.parse().unwrap();
    let size = Size::new(4, palette.count(), true).unwrap();
    Rules::new(size, None).unwrap().with_names(PegNames::Own(palette))
}

#[test]
fn every_answer_reads_the_same_in_each_way_of_writing_it() {
    let size = Preset::Super.rules().size();
    for (p, o) in iproduct!(0..=5, 0..=5).filter(|&(p, o)| size.feedback(p, o).is_ok()) {
        for answer in [
            format!("{p},{o}"),
            format!("{p}A{o}B"),
            format!(" {o} b {p} a "),
            format!("A{p}B{o}"),
            format!("{p}B{o}W"),
            format!("{p}b {o}c"),
            format!("{p} black {o} white"),
            format!("{o} Whites, {p} BLACK pegs"),
            format!("{p} bull and {o} cows"),
            format!("bulls: {p}, cows: {o}"),
            format!("{}{}-", "B".repeat(p), "W".repeat(o)),
            format!("{} {} ·", "○ ".repeat(o), "● ".repeat(p)),
        ] {
            let read =
                Rules::from(size).parse_clue(&format!("rrbgy={answer}")).map(|clue| clue.feedback);
            assert_eq!(read, Ok(size.feedback(p, o).unwrap()), "{answer}");
        }
    }
    for (answer, counts) in [
        ("BWW", "1,2"),
        ("bb", "2,0"),
        ("ABB", "1,2"),
        ("2A", "2,0"),
        ("2W", "0,2"),
        ("0B", "0,0"),
        ("2 black", "2,0"),
        ("no bulls, two cows", "0,2"),
        ("none", "0,0"),
    ] {
        let clue = Rules::from(size).parse_clue(&format!("rrbgy={answer}")).unwrap();
        assert_eq!(clue.feedback.to_string(), counts, "{answer}");
    }
}

#[test]
fn a_lone_b_is_ambiguous_and_nonsense_is_refused() {
    let read = |answer: &str| Preset::Classic.rules().parse_clue(&format!("rrbg={answer}"));
    for answer in ["2B", "2 b", "B2"] {
        assert_eq!(read(answer), Err(NotationError::LoneB(2)));
    }
    assert!(NotationError::LoneB(2).to_string().starts_with("2B is ambiguous"));
    for answer in
        ["", "2", "12", "1A2", "1A2A", "1 black 2 bulls", "1A1B1W", "-1,2", "1 blue", "BX"]
    {
        assert!(matches!(read(answer), Err(NotationError::NotAnAnswer(_))), "{answer}");
    }
    for answer in ["BBBW", "3A2B", "WWWWW"] {
        assert!(matches!(read(answer), Err(NotationError::Feedback(_))), "{answer}");
    }
}

/// Takes the pegs off the secret one by one, as a person would.
fn marks_by_hand(secret: Code, guess: Code) -> String {
    let mut left = secret.colors().iter().map(Some).collect_vec();
    let mut marks = vec!['-'; left.len()];
    for (slot, color) in guess.colors().iter().enumerate() {
        if left[slot] == Some(color) {
            left[slot] = None;
            marks[slot] = 'B';
        }
    }
    for (mark, color) in marks.iter_mut().zip(guess.colors()).filter(|(mark, _)| **mark == '-') {
        if let Some(found) = left.iter_mut().find(|peg| **peg == Some(color)) {
            *found = None;
            *mark = 'W';
        }
    }
    marks.into_iter().collect()
}

#[test]
fn per_peg_answers_match_marking_by_hand_and_read_back() {
    for (pegs, colors) in [(4, 4), (5, 3), (8, 2)] {
        let rules = per_peg(Rules::new(Size::new(pegs, colors, true).unwrap(), None).unwrap());
        for (secret, guess) in iproduct!(rules.size().codes(), rules.size().codes()) {
            let marks = marks_by_hand(secret, guess);
            let answer = rules.answer(secret, guess);
            assert_eq!(answer.to_string(), marks, "{secret} {guess}");
            assert_eq!(rules.parse_answer(&marks), Ok(answer));
        }
    }
}

#[test]
fn a_per_peg_clue_needs_a_mark_for_each_peg_and_either_of_two_twins_may_have_it() {
    let rules = per_peg(Preset::Classic.rules());
    assert_eq!(rules.parse_clue("rrbg = .wb.").unwrap().to_string(), "rrbg=W-B-");
    for clue in ["rrbg=1,2", "rrbg=BWW", "rrbg=BW---"] {
        assert!(rules.parse_clue(clue).unwrap_err().to_string().contains("each of the 4 slots"));
    }
}

#[test]
fn digits_are_printed_and_named_in_errors() {
    let rules = Preset::Bulls.rules().with_names(PegNames::Digits);
    assert_eq!(rules.names().code(rules.parse_code("0 4 2 9").unwrap()), "0429");
    assert!(rules.parse_code("1123").unwrap_err().to_string().starts_with("1 is repeated"));
    let few = Preset::Starter.rules().with_names(PegNames::Digits);
    let error = few.parse_code("1235").unwrap_err().to_string();
    assert_eq!(error, "5 is not in this game: use 1, 2, 3 or 4");
}

#[test]
fn a_palette_is_the_same_however_it_is_typed() {
    let clean: OwnPalette = "pink,black,light-blue".parse().unwrap();
    for text in [" Pink , BLACK,Light  Blue,", "pink black light-blue", "pink;black;light blue\n"] {
        assert_eq!(text.parse(), Ok(clean), "{text}");
    }
    let long = "abcdefghij".chars().map(|it| it.to_string().repeat(16)).join(",");
    for (text, error) in [
        ("pink", PaletteError::Count(1)),
        ("a,b,c,d,e,f,g,h,i,j,k", PaletteError::Count(11)),
        ("pink,Pink", PaletteError::Twice("pink".into())),
        ("pink,2", PaletteError::NoName("2".into())),
        ("pink,a=b", PaletteError::NoName("a=b".into())),
        ("pink,a\x1b[2j", PaletteError::NoName("a\x1b[2j".into())),
        ("pink,abcdefghijklmnopq", PaletteError::LongName("abcdefghijklmnopq".into())),
        (&long, PaletteError::TooLong),
    ] {
        assert!(!error.to_string().contains('\x1b'));
        assert_eq!(text.parse::<OwnPalette>(), Err(error));
    }
}

#[test]
fn each_color_of_a_palette_has_its_own_symbol_and_every_code_reads_back() {
    for names in [
        "pink,black,white,blue,purple,brown",
        "green,gray,grey,gold",
        "a,ab,ba,b,aa",
        "blue,light blue,light green,green",
        "красный,коричневый,синий,серый",
        "红,蓝,绿",
    ] {
        let rules = with_palette(names);
        let size = rules.size();
        assert!(size.palette().iter().map(|&it| rules.names().symbol(it)).all_unique(), "{names}");
        for code in size.codes() {
            assert_eq!(rules.parse_code(&rules.names().code(code)), Ok(code), "{names}");
        }
    }
}

#[test]
fn a_shared_initial_is_nobodys() {
    let rules = with_palette("pink,black,white,blue,light green");
    let read = |text| rules.parse_code(text).map(|it| it.to_string()).map_err(|it| it.to_string());
    for text in ["PKWU", "1234", "pi bla w blu", "Pink, black, white, blue"] {
        assert_eq!(read(text).as_deref(), Ok("rbgy"), "{text}");
    }
    assert_eq!(read("light green pink light-green l").as_deref(), Ok("oroo"));
    for text in ["pbww", "pink b white white", "pink bl white white"] {
        assert!(read(text).unwrap_err().contains("could be black (k) or blue (u)"), "{text}");
    }
    assert!(
        read("red pink pink pink").unwrap_err().starts_with("\"red\" is not a color: use pink")
    );
}
