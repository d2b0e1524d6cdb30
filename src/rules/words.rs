//! Small pieces of English that messages share.

/// How much of a faulty input a message repeats.
const QUOTED_CHARS: usize = 24;

/// Someone's text, made safe and short enough to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    let cut = if start.len() < text.len() { "..." } else { "" };
    let escaped = start.escape_debug().to_string().replace("\\'", "'");
    format!("\"{escaped}{cut}\"")
}

/// A number with its noun: `1 guess`, `2 guesses`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `a`, `a or b`, `a, b or c`, with `last_joint` for the "or".
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {last_joint} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `text` with its first letter in upper case, as it begins a sentence.
pub(crate) fn capitalized(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The items of a typed list, which people separate by spaces, commas or semicolons.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'))
        .filter(|item| !item.is_empty())
}

/// A number with its thousands apart: `32,768`.
pub(crate) fn grouped(number: impl Into<u64>) -> String {
    let number: u64 = number.into();
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

/// Whether a character is safe to show: anything but controls, line separators, and the marks that
/// turn the direction of the text around them.
pub(crate) fn is_printable(character: char) -> bool {
    let steers_text = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    !character.is_control() && !steers_text
}

/// Text from a file or a file's name, with `?` for all that would act on the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|character| !is_printable(character), "?")
}

/// Whether two names are the same, whatever their case and however they are spaced.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    letters(a) == letters(b)
}
