//! The decoder of the terminal's bytes, with time as an argument.

use std::time::Duration;

use pegfall::app::{Gesture, Input, Key};
use pegfall::rules::seeded_rng;
use pegfall::terminal::Decoder;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::sequences::{self, Sequence};

const ESC: Input = Input::Key(Key::Esc);
const CTRL_C: Input = Input::Key(Key::Ctrl('c'));

/// Decodes reads that each come some milliseconds after the last, and then a long silence.
/// Each input has the millisecond at which it came out.
fn timeline(reads: &[(u64, &[u8])]) -> Vec<(u128, Input)> {
    timeline_of(&mut Decoder::default(), reads)
}

fn timeline_of(decoder: &mut Decoder, reads: &[(u64, &[u8])]) -> Vec<(u128, Input)> {
    let mut now = Duration::ZERO;
    let mut found = Vec::new();
    for &(pause, bytes) in reads.iter().chain([&(60_000, &b""[..])]) {
        now += Duration::from_millis(pause);
        while let Some(deadline) = decoder.deadline().filter(|&deadline| deadline < now) {
            found.extend(decoder.time_out().into_iter().map(|it| (deadline.as_millis(), it)));
        }
        if !bytes.is_empty() {
            found.extend(decoder.feed(bytes, now).into_iter().map(|it| (now.as_millis(), it)));
        }
    }
    found
}

fn decode(reads: &[(u64, &[u8])]) -> Vec<Input> {
    timeline(reads).into_iter().map(|(_, input)| input).collect()
}

fn typed(text: &str) -> Vec<Input> {
    text.chars().map(|c| if c == '\x1b' { ESC } else { Input::Key(Key::Char(c)) }).collect()
}

fn every_kind() -> Vec<Sequence> {
    let mut all = [sequences::keys(), sequences::meaningless()].concat();
    for gesture in [Gesture::Click, Gesture::Hover, Gesture::WheelUp, Gesture::WheelDown] {
        all.extend(sequences::mouse(gesture, 23, 15));
        all.extend(sequences::mouse(gesture, 222, 122));
    }
    all.extend(["", "44\r\x03\x1b\x1b[201\x1b[B漢"].map(sequences::paste));
    let mut rng = seeded_rng(1);
    all.extend((0..60).map(|_| sequences::random_harmless(&mut rng)));
    all
}

#[test]
fn a_sequence_means_the_same_wherever_it_is_cut_and_whatever_is_around_it() {
    let characters = ['é', '漢', '🙂'].map(sequences::character);
    for Sequence { bytes, meaning } in every_kind().into_iter().chain(characters) {
        for before in ["", "\x1b", "\x1b\x1b", "q"] {
            for after in ["4", "a", "\x1b"] {
                let all = [before.as_bytes(), &bytes, after.as_bytes()].concat();
                let expected = [typed(before), Vec::from_iter(meaning.clone()), typed(after)];
                for cut in 0..all.len() {
                    // A longer pause behind a sequence's first byte makes that byte `Esc`.
                    let pause = if cut == before.len() + 1 { 45 } else { 600 };
                    let found = decode(&[(0, &all[..cut]), (pause, &all[cut..])]);
                    assert_eq!(found, expected.concat(), "{} at {cut}", all.escape_ascii());
                }
            }
        }
    }
}

#[test]
fn a_rest_that_comes_after_the_wait_for_it_does_nothing() {
    for Sequence { bytes, .. } in every_kind() {
        for pause in [55, 200, 750] {
            for cut in 2..=bytes.len() {
                let reads =
                    [(0, &bytes[..1]), (pause, &bytes[1..cut]), (100, &bytes[cut..]), (0, b"4")];
                assert_eq!(decode(&reads), typed("\x1b4"), "{} at {cut}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn a_rest_that_comes_in_a_burst_after_a_long_stall_does_nothing_either() {
    for bytes in
        [&b"\x1b[<35;24;16M"[..], b"\x1b[<0;3;4m", b"\x1b[1;5B", b"\x1b[200~123456\x1b[201~"]
    {
        for cut in 1..bytes.len() {
            let rest = [&bytes[cut..], b"4"].concat();
            let expected = typed(if cut == 1 { "\x1b4" } else { "4" });
            assert_eq!(decode(&[(0, &bytes[..cut]), (5000, &rest)]), expected, "at {cut}");
        }
    }
    assert_eq!(decode(&[(0, b"\x1b["), (1000, b"4q")]), typed("4q"));
    let new_paste = [(0, &b"\x1b[200~12"[..]), (1000, b"\x1b[200~34\x1b[201~")];
    assert_eq!(decode(&new_paste), [Input::Paste("34".into())]);
}

#[test]
fn only_esc_waits_and_for_50_ms() {
    for Sequence { bytes, meaning } in every_kind() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(&bytes, Duration::ZERO), Vec::from_iter(meaning));
        assert_eq!(decoder.deadline(), None);
    }
    assert_eq!(timeline(&[(0, b"\x1b\x1b")]), [(0, ESC), (50, ESC)]);
    assert_eq!(timeline(&[(0, b"\x1b"), (70, b"q")]), [(50, ESC), (70, typed("q").remove(0))]);
}

#[test]
fn esc_and_a_key_behind_it_each_count() {
    let named = [
        (b'\r', Key::Enter),
        (b'\n', Key::Enter),
        (b'\t', Key::Tab),
        (0x7f, Key::Backspace),
        (0x08, Key::Backspace),
        (0x1b, Key::Esc),
        (0x03, Key::Ctrl('c')),
        (0x1a, Key::Ctrl('z')),
    ];
    let printable = (b' '..=b'~').map(|byte| (byte, Key::Char(byte.into())));
    for (byte, key) in printable.chain(named) {
        for pause in [0, 20, 100, 900] {
            let starts_a_sequence =
                (b"[]^_".contains(&byte) && pause < 800) || (byte == b'O' && pause < 50);
            if !starts_a_sequence {
                let found = decode(&[(0, b"\x1b"), (pause, &[byte])]);
                assert_eq!(found, [ESC, Input::Key(key)], "after {pause} ms");
            }
        }
    }
}

#[test]
fn capitals_that_start_sequences_can_be_typed_soon_after_esc() {
    assert_eq!(decode(&[(0, b"\x1b"), (200, b"O"), (200, b"B")]), typed("\x1bOB"));
    assert_eq!(decode(&[(0, b"\x1b"), (200, b"P"), (80, b"u"), (80, b"r")]), typed("\x1bPur"));
}

#[test]
fn an_unfinished_sequence_is_given_up_within_a_second_and_never_holds_ctrl_c() {
    for Sequence { bytes, .. } in every_kind() {
        for start in (2..bytes.len()).map(|cut| &bytes[..cut]) {
            let name = start.escape_ascii();
            let is_esc_and_a_letter = matches!(start, b"\x1bP" | b"\x1bX");
            if !is_esc_and_a_letter && !start.contains(&0x03) {
                assert_eq!(decode(&[(0, start), (1000, b"4")]), typed("4"), "{name}");
            }
            for pause in [0, 300] {
                let found = timeline(&[(0, start), (pause, b"\x03")]);
                assert!(found.iter().any(|(at, it)| *it == CTRL_C && *at < 1000), "{name}");
            }
        }
    }
}

#[test]
fn typing_does_not_prolong_an_endless_paste_but_a_slow_paste_arrives_whole() {
    let key = (300, &b"4"[..]);
    assert_eq!(decode(&[(0, b"\x1b[200~12"), key, key, key]), typed("4"));

    let mut reads = vec![(0, &b"\x1b[200~"[..])];
    reads.extend([(700, &b"12"[..]); 10]);
    reads.push((700, b"\x1b[201~"));
    assert_eq!(decode(&reads), [Input::Paste("12".repeat(10))]);
}

#[test]
fn a_broken_sequence_or_character_spoils_nothing_behind_it() {
    let down = Input::Key(Key::Down);
    for broken in [&b"\x1b[<35;2"[..], b"\x1b[M#", b"\x1bO", b"\x1b]11;rgb", b"\xe6\xbc", b"\xff"] {
        let expected = [down.clone(), down.clone()];
        assert_eq!(decode(&[(0, broken), (0, b"\x1b[B\x1bOB")]), expected);
    }
    assert_eq!(decode(&[(0, b"\xe94\x80\xc2\x855")]), typed("45"));
    assert_eq!(decode(&[(0, b"\x9b15~\x8fP\x9bB")]), [down]);
}

fn any_sequence() -> impl Strategy<Value = Sequence> {
    let mut kinds = every_kind();
    kinds.extend("4aqOP[;~M漢й".chars().map(sequences::character));
    select(kinds)
}

/// Mostly the bytes that sequences are made of.
fn noisy_byte() -> impl Strategy<Value = u8> {
    prop_oneof![7 => select(&b"\x1b\x1b\x1b[[[OPM<;:$~u0125\\\x03\x9b\xd0"[..]), 1 => any::<u8>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PEGFALL_FUZZ").map_or(10_000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn runs_of_sequences_survive_cuts_down_to_single_bytes(
        run in vec(any_sequence(), 1..=8),
        read_length in 1..12_usize,
        pauses in vec(0..50_u64, 1..20),
    ) {
        let bytes: Vec<u8> = run.iter().flat_map(|it| it.bytes.clone()).collect();
        let expected: Vec<Input> = run.into_iter().filter_map(|it| it.meaning).collect();
        let reads: Vec<_> = pauses.into_iter().cycle().zip(bytes.chunks(read_length)).collect();
        prop_assert_eq!(decode(&reads), expected, "{}", bytes.escape_ascii());
    }

    #[test]
    fn no_bytes_make_it_panic_or_leave_it_deaf(
        first in vec(noisy_byte(), 0..8),
        second in vec(noisy_byte(), 0..12),
    ) {
        let found = decode(&[(0, &first), (60, &second), (1000, b"4")]);
        prop_assert!(found.ends_with(&typed("4")));
    }
}

/// As [`decode`], after a round of questions at the time zero. It counts the answers too.
fn decode_after_questions(reads: &[(u64, &[u8])]) -> (Vec<Input>, usize) {
    let mut decoder = Decoder::default();
    decoder.await_answers(Duration::ZERO);
    let found = timeline_of(&mut decoder, reads);
    (found.into_iter().map(|(_, input)| input).collect(), decoder.take_answers().len())
}

#[test]
fn answers_are_no_keys_however_late_they_come_and_however_long_they_stall() {
    let answers =
        b"\x1b[2;2R\x1bP>|XTerm(390)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b]11;rgb:1a/2b/3c\x07\x1b[?62;4c";
    for delay in [0, 2000, 60_000] {
        for pause in [10, 200, 650, 2500, 20_000] {
            for cut in 1..answers.len() {
                let (start, rest) = answers.split_at(cut);
                let (found, count) =
                    decode_after_questions(&[(delay, start), (pause, rest), (0, b"4")]);
                // An `ESC` that stays alone for so long is taken for the key, which loses nothing.
                let is_esc = pause > 700 && start.ends_with(b"\x1b") && rest[0] != b'\\';
                let expected = typed(if is_esc { "\x1b4" } else { "4" });
                assert_eq!((found, count), (expected, 5), "{delay}, {pause}, at {cut}");
            }
        }
        let trickle = answers.chunks(1).enumerate();
        let reads: Vec<_> =
            trickle.map(|(at, it)| (if at == 0 { delay } else { 600 }, it)).collect();
        assert_eq!(decode_after_questions(&reads), (Vec::new(), 5));
    }
}

#[test]
fn esc_is_quick_again_once_the_answers_have_come_or_plainly_will_not() {
    for (first, pause) in [(&b"\x1b[?62c"[..], 100), (b"4", 4000)] {
        let mut decoder = Decoder::default();
        decoder.await_answers(Duration::ZERO);
        let found = timeline_of(&mut decoder, &[(0, first), (pause, b"\x1b")]);
        assert_eq!(found.last(), Some(&(u128::from(pause) + 50, ESC)));
    }
}
