//! Flags whose values a shell can complete.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::solvers::mastermind::Strategy;

/// The numbers from 0, as the static text that clap needs.
pub(super) const NUMBERS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/// A parser with the values to offer for it. Unlike clap's own list of values, this leaves it to the
/// parser what is accepted, such as outer spaces, and how a refusal is worded.
#[derive(Clone)]
pub(super) struct Offering<P> {
    parser: P,
    values: Vec<&'static str>,
}

pub(super) fn offering<P>(
    values: impl IntoIterator<Item = &'static str>,
    parser: P,
) -> Offering<P> {
    Offering { parser, values: values.into_iter().collect() }
}

pub(super) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    offering(Strategy::ALL.iter().map(|strategy| strategy.name()), Strategy::from_str)
}

impl<P: TypedValueParser> TypedValueParser for Offering<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().copied().map(PossibleValue::new)))
    }
}
