//! What terminals send, each with what it should mean.

use pegfall::app::{Gesture, Input, Key};
use pegfall::rules::SeededRng;
use rand::RngExt;
use rand::seq::IndexedRandom;

#[derive(Clone, Debug)]
pub struct Sequence {
    pub bytes: Vec<u8>,
    pub meaning: Option<Input>,
}

fn sequence(bytes: impl AsRef<[u8]>, meaning: impl Into<Option<Input>>) -> Sequence {
    Sequence { bytes: bytes.as_ref().to_vec(), meaning: meaning.into() }
}

/// The ways of xterm, rxvt, the Linux console and kitty to send the keys that the game uses.
pub fn keys() -> Vec<Sequence> {
    let ways: [(Key, &[&str]); 15] = [
        (Key::Up, &["\x1b[A", "\x1bOA", "\x1b[1;5A"]),
        (Key::Down, &["\x1b[B", "\x1bOB", "\x1b[1;1:2B"]),
        (Key::Right, &["\x1b[C", "\x1bOC", "\x1b[1;2C"]),
        (Key::Left, &["\x1b[D", "\x1bOD", "\x1b[1;3D"]),
        (Key::Home, &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"]),
        (Key::End, &["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"]),
        (Key::Delete, &["\x1b[3~", "\x1b[3;5~"]),
        (Key::PageUp, &["\x1b[5~"]),
        (Key::PageDown, &["\x1b[6~"]),
        (Key::BackTab, &["\x1b[Z", "\x1b[9;2u"]),
        (Key::Enter, &["\x1bOM", "\x1b[13u"]),
        (Key::Esc, &["\x1b[27u"]),
        (Key::Char('4'), &["\x1b[52;129u"]),
        (Key::Ctrl('r'), &["\x1b[114;5u", "\x1b[1082;5u", "\x1b[27;5;961~"]),
        (Key::Ctrl('c'), &["\x1b[1089;5u", "\x1b[27;6;1057~", "\x1b[968;5u"]),
    ];
    let mut all = Vec::new();
    for (key, sequences) in ways {
        all.extend(sequences.iter().map(|bytes| sequence(bytes, Input::Key(key))));
    }
    all
}

/// Keys that the game does not use, and replies to questions that it never asked.
pub fn meaningless() -> Vec<Sequence> {
    #[rustfmt::skip]
    let all = [
        // Keypad 5, function keys, and the keypad in application mode.
        "\x1b[E", "\x1b[G", "\x1bOP", "\x1bO2Q", "\x1bO1;5R", "\x1b[15~", "\x1b[24;2~", "\x1bOq",
        // The Linux console and rxvt.
        "\x1b[[A", "\x1b[[B", "\x1b[[E", "\x1b[2$", "\x1b[23$", "\x1b[11^", "\x1b[7@", "\x1b[a", "\x1bOb",
        // kitty: a release, and Shift alone.
        "\x1b[52;1:3u", "\x1b[1;1:3B", "\x1b[57441;2u",
        // Focus, a button's release, a drag, and places that are on no screen.
        "\x1b[I", "\x1b[O", "\x1b[<0;24;16m", "\x1b[<32;24;16M", "\x1b[<0;0;0M", "\x1b[<0;-4;12M", "\x1b[M 1\0",
        "\x1b[12;40R", "\x1b[0;0R", "\x1b[?62;1;4c", "\x1b[>1;4205;0c", "\x1b[?2004;1$y", "\x1b[4;2$y", "\x1b[?1u",
        "\x1b[201~", "\x1b[1;2;3;4;5;6;7<=>B", "\x1b[99999999999999999999~",
        "\x1b]11;rgb:1a1b/2c3c/4455\x07", "\x1b]52;c;NDQ1Mw==\x1b\\", "\x1b]l4 Ü\r\n5\x1b\\",
        "\x1bP1$r0;1m\x1b\\", "\x1bP>|XTerm(379)\x1b\\", "\x1b_Gi=31;OK\x1b\\", "\x1b^12\x1b\\", "\x1bX12\x1b\\",
    ];
    all.into_iter().map(|bytes| sequence(bytes, None)).collect()
}

/// The mouse at a column and row, counted from 0, in the SGR, urxvt and X10 forms.
pub fn mouse(gesture: Gesture, column: u8, row: u8) -> [Sequence; 3] {
    let button = match gesture {
        Gesture::Click => 0,
        Gesture::Hover => 35,
        Gesture::WheelUp => 64,
        Gesture::WheelDown => 65,
    };
    let meaning = Input::Mouse(gesture, (column.into(), row.into()).into());
    [
        sequence(format!("\x1b[<{button};{};{}M", column + 1, row + 1), meaning.clone()),
        sequence(format!("\x1b[{};{};{}M", button + 32, column + 1, row + 1), meaning.clone()),
        sequence([0x1b, b'[', b'M', button + 32, column + 33, row + 33], meaning),
    ]
}

pub fn paste(text: &str) -> Sequence {
    sequence(format!("\x1b[200~{text}\x1b[201~"), Input::Paste(text.to_owned()))
}

pub fn character(c: char) -> Sequence {
    sequence(c.to_string(), Input::Key(Key::Char(c)))
}

/// A sequence that plays no move, though its bytes would if they were taken for keys.
pub fn random_harmless(rng: &mut SeededRng) -> Sequence {
    let mut text = |pieces: &[&str]| -> String {
        (0..rng.random_range(1..6)).map(|_| *pieces.choose(rng).unwrap()).collect()
    };
    let numbers = text(&["1", "23", "4;", "5:", "67;"]);
    let pasted = text(&["4", "a", "é", "\r", "\x03", "\x1b", "\x1b[B", "\x1b[201", "\x1b[200~"]);
    let last = char::from(rng.random_range(b'@'..=b'~'));
    match rng.random_range(0..6) {
        0 => sequence(format!("\x1b[?{numbers}{last}"), None),
        1 => sequence(format!("\x1b[{numbers} {last}"), None),
        2 => {
            let kind = [']', 'P', '_', '^', 'X'].choose(rng).unwrap();
            sequence(format!("\x1b{kind}{numbers}{last}\x1b\\"), None)
        }
        3 => paste(&pasted),
        _ => {
            let forms = mouse(Gesture::Hover, rng.random_range(0..223), rng.random_range(0..223));
            forms.choose(rng).unwrap().clone()
        }
    }
}
