//! Answers, averages and chances as the coach says them.

use itertools::Itertools;

use crate::rules::mastermind::{Feedback, PegNames};
use crate::rules::words::{counted, grouped, listed};
use crate::solvers::mastermind::InTime;

/// `slot 2` or `slots 1 and 3`, for places from 0.
pub(crate) fn numbered(places: &[usize], one: &str, many: &str) -> String {
    let noun = if places.len() == 1 { one } else { many };
    format!("{noun} {}", listed(places.iter().map(|place| place + 1), "and"))
}

/// `2 perfect and 1 other`, or with digits `2 bulls and 1 cow`.
pub(crate) fn counts_in_words(answer: Feedback, names: &PegNames) -> String {
    each_count(answer, names).join(" and ")
}

/// The two halves of [`counts_in_words`].
pub(super) fn each_count(answer: Feedback, names: &PegNames) -> [String; 2] {
    if *names == PegNames::Digits {
        [counted(answer.perfect(), "bull", "bulls"), counted(answer.other(), "cow", "cows")]
    } else {
        [format!("{} perfect", answer.perfect()), format!("{} other", answer.other())]
    }
}

/// An average number of codes, with a decimal only while that matters.
pub(crate) fn about(codes: f64) -> String {
    let text = if codes < 9.95 { format!("{codes:.1}") } else { grouped(codes.round() as u32) };
    text.trim_end_matches(".0").to_owned()
}

/// An average number of guesses: `0.25 guesses`, `about 0.53 guesses`, `a whole guess`.
pub(super) fn in_guesses(guesses: f64, is_exact: bool) -> String {
    let roughly = if is_exact { "" } else { "about " };
    if guesses == 1.0 {
        format!("{roughly}a whole guess")
    } else {
        format!("{roughly}{guesses:.2} guesses")
    }
}

/// The chance of finishing in time, such as `at least 65%`, unless nothing shows it to be below 100%.
pub(crate) fn chance_in_words(in_time: InTime, codes: u32) -> Option<String> {
    if in_time.codes() == codes {
        return None;
    }
    let percent = percent(in_time, codes, &[0, codes]);
    Some(match in_time {
        InTime::Exactly(_) => percent,
        InTime::AtLeast(_) => format!("at least {percent}"),
        InTime::AtMost(_) => format!("at most {percent}"),
    })
}

/// The chances of a guess and of the best one among so many `codes`, equally precise.
pub(super) fn chances(played: InTime, best: InTime, codes: u32) -> (String, String) {
    let others = [0, played.codes(), best.codes(), codes];
    (percent(played, codes, &others), percent(best, codes, &others))
}

/// A share of `codes`, with the fewest decimals that tell it and all the `others` apart, so that
/// shares which stand side by side are equally precise. It is rounded down, and an upper bound is
/// rounded up, so that neither claims too much.
fn percent(in_time: InTime, codes: u32, others: &[u32]) -> String {
    let rounds_up = matches!(in_time, InTime::AtMost(_));
    let written = |found: u32, decimals: u32| {
        let unit = 10u64.pow(decimals);
        let scaled = u64::from(found) * 100 * unit;
        let codes = u64::from(codes);
        let rounded = if rounds_up { scaled.div_ceil(codes) } else { scaled / codes };
        format!("{:.*}%", decimals as usize, rounded as f64 / unit as f64)
    };
    let shares = others.iter().copied().chain([in_time.codes()]).unique();
    let mut decimals = 0;
    while !shares.clone().map(|found| written(found, decimals)).all_unique() {
        decimals += 1;
    }
    written(in_time.codes(), decimals)
}
