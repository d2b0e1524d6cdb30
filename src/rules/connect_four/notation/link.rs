//! Links such as `https://connect4.gamesolver.org/?pos=4453`, which are only read as text.

use itertools::Itertools;

use super::error::NotationError;

/// Whether `word` is a link, with or without its scheme.
pub(super) fn is_link(word: &str) -> bool {
    let has_host = word.split_once('/').is_some_and(|(host, _)| {
        host.rsplit_once('.').is_some_and(|(_, ending)| ending.chars().all(char::is_alphabetic))
    });
    has_host || word.contains("://") || positions(word).next().is_some()
}

/// The one link with moves in a sentence. With a number beside it, it is not the whole story.
pub(crate) fn link_in_sentence(text: &str) -> Option<&str> {
    let (links, words): (Vec<&str>, Vec<&str>) =
        text.split_whitespace().partition(|word| moves_in(word).is_ok());
    let has_numbers = words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
    links.into_iter().exactly_one().ok().filter(|_| !has_numbers)
}

/// The moves in `link`, which may be none.
pub(super) fn moves_in(link: &str) -> Result<&str, NotationError> {
    // A sentence or a chat may have put these around it.
    let link = link.trim_end_matches(['.', ',', '!', ')', '>', '/', '"', '\'']);
    positions(link).exactly_one().map_err(|_| NotationError::Link)
}

fn positions(link: &str) -> impl Iterator<Item = &str> {
    let parameters = link.split(['?', '&', '#']).filter_map(|part| part.split_once('='));
    parameters.filter(|(name, _)| name.eq_ignore_ascii_case("pos")).map(|(_, value)| value)
}
