/// The clues or guesses among the arguments. An argument is one, which may have spaces in it, or a
/// whole line of clues as `mastermind puzzle` and `history` print it.
pub(super) fn split(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().flat_map(|argument| {
        if argument.matches('=').count() > 1 || argument.trim().is_empty() {
            argument.split_whitespace().collect()
        } else {
            vec![argument.as_str()]
        }
    })
}
