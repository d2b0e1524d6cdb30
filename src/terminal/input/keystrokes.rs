//! Turns the keystrokes of the Windows console into the text that a terminal would have sent.

/// The console's record of a key that goes down or up. A sequence is one for each character.
#[derive(Clone, Copy)]
pub struct Keystroke {
    pub is_press: bool,
    pub repeats: u16,
    pub virtual_key: u16,
    /// A unit of UTF-16, or 0 for a key that types nothing.
    pub unit: u16,
}

/// The virtual key of Alt.
const ALT: u16 = 0x12;

#[derive(Default)]
pub struct Transcriber {
    /// The first half of a character that takes two keystrokes, such as an emoji.
    high_surrogate: Option<u16>,
}

impl Transcriber {
    pub fn text_of(&mut self, stroke: Keystroke) -> String {
        // A character that is typed by its number, or pasted from outside the keyboard's layout,
        // comes only as Alt is let go.
        let once = match (stroke.is_press, stroke.virtual_key, stroke.unit) {
            (true, key, 0) => moving_key(key).to_owned(),
            (true, _, unit) | (false, ALT, unit @ 1..) => self.character(unit),
            (false, ..) => String::new(),
        };
        once.repeat(stroke.repeats.max(1).into())
    }

    /// The character that `unit` completes. Half of one is dropped.
    fn character(&mut self, unit: u16) -> String {
        let earlier = self.high_surrogate.take();
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
        }
        char::decode_utf16(earlier.into_iter().chain([unit])).flatten().collect()
    }
}

/// The sequence of a key that the console did not spell out itself, as Wine's never does.
fn moving_key(virtual_key: u16) -> &'static str {
    match virtual_key {
        0x21 => "\x1b[5~", // Page Up
        0x22 => "\x1b[6~", // Page Down
        0x23 => "\x1b[F",  // End
        0x24 => "\x1b[H",  // Home
        0x25 => "\x1b[D",  // Left
        0x26 => "\x1b[A",  // Up
        0x27 => "\x1b[C",  // Right
        0x28 => "\x1b[B",  // Down
        0x2e => "\x1b[3~", // Delete
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(virtual_key: u16, unit: u16) -> Keystroke {
        Keystroke { is_press: true, repeats: 1, virtual_key, unit }
    }

    fn release(virtual_key: u16, unit: u16) -> Keystroke {
        Keystroke { is_press: false, ..press(virtual_key, unit) }
    }

    fn text_of(strokes: impl IntoIterator<Item = Keystroke>) -> String {
        let mut transcriber = Transcriber::default();
        strokes.into_iter().map(|stroke| transcriber.text_of(stroke)).collect()
    }

    #[test]
    fn a_release_does_nothing_and_a_repeat_counts() {
        let held = Keystroke { repeats: 3, ..press(0x34, 0x34) };
        assert_eq!(text_of([held, release(0x34, 0x34)]), "444");
        assert_eq!(text_of([press(0x25, 0), release(0x25, 0)]), "\x1b[D");
        assert_eq!(text_of([press(ALT, 0), release(ALT, 0)]), "");
    }

    #[test]
    fn emoji_arrive_as_presses_and_as_releases_of_alt() {
        let text = "🔴é🟡\x1b[A";
        let pressed = text.encode_utf16().flat_map(|unit| [press(0, unit), release(0, unit)]);
        assert_eq!(text_of(pressed), text);
        let by_number =
            |unit| [press(ALT, 0), press(0x66, 0), release(0x66, 0), release(ALT, unit)];
        assert_eq!(text_of(text.encode_utf16().flat_map(by_number)), text);
    }

    #[test]
    fn half_a_character_costs_no_other() {
        assert_eq!(
            text_of([0xd83d, 0x61, 0xdd34, 0xd83d, 0xd83d, 0xdd34].map(|it| press(0, it))),
            "a🔴"
        );
    }
}
