//! The directions that go with each way to play.

use crate::rules::mastermind::{PegNames, Rules};

macro_rules! joined {
    ($first:literal $(, $later:literal)*) => {
        concat!(
            include_str!(concat!("../../../assets/directions/", $first, ".txt")),
            $("\n", include_str!(concat!("../../../assets/directions/", $later, ".txt")),)*
        )
    };
}

pub const DIRECTIONS: &str = joined!("mastermind", "mastermind-variants");

pub fn for_guessing(rules: Rules, is_against_evil: bool) -> &'static str {
    match (rules.on_screen().names(), rules.is_per_peg(), is_against_evil) {
        (_, true, false) => joined!("mastermind-per-peg"),
        (_, true, true) => joined!("mastermind-evil", "mastermind-per-peg"),
        (PegNames::Digits, _, false) => joined!("mastermind-digits"),
        (PegNames::Digits, _, true) => joined!("mastermind-evil", "mastermind-digits"),
        (PegNames::Own(_), _, false) => joined!("mastermind-own-set", "mastermind"),
        (_, _, true) => joined!("mastermind-evil", "mastermind"),
        (PegNames::Colors, _, false) => joined!("mastermind"),
    }
}

pub fn for_answering(rules: Rules) -> &'static str {
    if rules.is_per_peg() { joined!("breaker-per-peg") } else { joined!("breaker") }
}
