//! The directions of each variant.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::DIRECTIONS;
use crate::rules::connect_four::Variant;
use crate::screens::match_play;

const POP_OUT: &str = include_str!("../../../assets/directions/pop-out.txt");
const OTHER_LINES: &str = include_str!("../../../assets/directions/other-lines.txt");

struct Texts {
    game: String,
    /// A guest may not know the variant, so its rules come before what is said of a match.
    in_a_match: String,
}

static OF_VARIANTS: LazyLock<HashMap<Variant, Texts>> = LazyLock::new(|| {
    let texts = |variant: Variant| {
        let game = if variant == Variant::PopOut { POP_OUT } else { OTHER_LINES };
        let game = game.replace("{length}", variant.line_word());
        let (rules, _) = game.split_once("# Hints").expect("the rules are followed by the hints");
        (variant, Texts { in_a_match: format!("{rules}{}", match_play::DIRECTIONS), game })
    };
    Variant::all().filter(|&variant| variant != Variant::Standard).map(texts).collect()
});

pub fn of_a_game(variant: Variant) -> &'static str {
    OF_VARIANTS.get(&variant).map_or(DIRECTIONS, |texts| &texts.game)
}

pub fn of_a_match(variant: Variant) -> &'static str {
    OF_VARIANTS.get(&variant).map_or(match_play::DIRECTIONS, |texts| &texts.in_a_match)
}
