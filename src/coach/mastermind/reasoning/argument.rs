//! The arguments that a person uses, as values that a search can try in turn.

use itertools::Itertools;

use super::reader::{Finding, Reader, Row};
use crate::rules::mastermind::{Color, Rules};

/// One way to read at most two rows against the notes. Each is a method of [`Reader`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Argument<'a> {
    CodeIsFull,
    UsedUp(Color),
    LastSlots(Color),
    CountInPlace(&'a Row),
    AccountForColors(&'a Row),
    SupplyColors(&'a Row),
    CountMisplaced(&'a Row, Color),
    NoneMisplaced(&'a Row),
    FillTheCode(&'a Row, Option<&'a Row>),
    FindTheRest(Option<&'a Row>, Option<&'a Row>),
    ComparePlaces(&'a Row, &'a Row),
    CompareColors(&'a Row, &'a Row),
    ShareSlots(&'a Row, &'a Row),
    MarkedRight(&'a Row),
    MarkedAbsent(&'a Row),
    MarkedElsewhere(&'a Row, Color),
}

impl<'a> Argument<'a> {
    /// Every argument from these rows, the plainest first.
    pub(super) fn all(rules: Rules, rows: &'a [Row]) -> Vec<Self> {
        let colors = || rules.size().palette().iter().copied();
        let pegs = || rows.iter().flat_map(|row| row.places.colors().map(move |it| (row, it)));
        let mut all = vec![Self::CodeIsFull];
        all.extend(colors().map(Self::UsedUp).chain(colors().map(Self::LastSlots)));
        if rules.is_per_peg() {
            all.extend(rows.iter().flat_map(|it| [Self::MarkedRight(it), Self::MarkedAbsent(it)]));
            all.extend(pegs().map(|(row, color)| Self::MarkedElsewhere(row, color)));
            all.push(Self::FindTheRest(None, None));
            return all;
        }
        for argument in [Self::CountInPlace, Self::AccountForColors, Self::SupplyColors] {
            all.extend(rows.iter().map(argument));
        }
        all.extend(pegs().map(|(row, color)| Self::CountMisplaced(row, color)));
        all.extend(rows.iter().map(Self::NoneMisplaced));
        all.push(Self::FindTheRest(None, None));
        for row in rows {
            all.extend([Self::FillTheCode(row, None), Self::FindTheRest(Some(row), None)]);
        }
        for (first, second) in rows.iter().tuple_combinations() {
            all.extend([
                Self::ComparePlaces(first, second),
                Self::CompareColors(first, second),
                Self::FillTheCode(first, Some(second)),
                Self::FindTheRest(Some(first), Some(second)),
                Self::ShareSlots(first, second),
            ]);
        }
        all
    }

    pub(super) fn read(self, reader: &Reader) -> Option<Finding> {
        match self {
            Self::CodeIsFull => reader.code_is_full(),
            Self::UsedUp(color) => reader.used_up(color),
            Self::LastSlots(color) => reader.last_slots(color),
            Self::CountInPlace(row) => reader.count_in_place(row),
            Self::AccountForColors(row) => reader.account_for_colors(row),
            Self::SupplyColors(row) => reader.supply_colors(row),
            Self::CountMisplaced(row, color) => reader.count_misplaced(row, color),
            Self::NoneMisplaced(row) => reader.none_misplaced(row),
            Self::FillTheCode(first, second) => reader.fill_the_code(first, second),
            Self::FindTheRest(Some(first), Some(second)) => reader.find_the_rest(&[first, second]),
            Self::FindTheRest(row, _) => reader.find_the_rest(row.as_slice()),
            Self::ComparePlaces(first, second) => reader.compare_places(first, second),
            Self::CompareColors(first, second) => reader.compare_colors(first, second),
            Self::ShareSlots(first, second) => reader.share_slots(first, second),
            Self::MarkedRight(row) => reader.marked_right(row),
            Self::MarkedAbsent(row) => reader.marked_absent(row),
            Self::MarkedElsewhere(row, color) => reader.marked_elsewhere(row, color),
        }
    }

    /// The rows that it reads.
    pub(super) fn rows(self) -> impl Iterator<Item = &'a Row> {
        let rows = match self {
            Self::CodeIsFull | Self::UsedUp(_) | Self::LastSlots(_) => [None, None],
            Self::CountInPlace(row)
            | Self::AccountForColors(row)
            | Self::SupplyColors(row)
            | Self::CountMisplaced(row, _)
            | Self::NoneMisplaced(row)
            | Self::MarkedRight(row)
            | Self::MarkedAbsent(row)
            | Self::MarkedElsewhere(row, _) => [Some(row), None],
            Self::FillTheCode(first, second) => [Some(first), second],
            Self::FindTheRest(first, second) => [first, second],
            Self::ComparePlaces(first, second)
            | Self::CompareColors(first, second)
            | Self::ShareSlots(first, second) => [Some(first), Some(second)],
        };
        rows.into_iter().flatten()
    }

    /// Whether it only keeps the notes tidy, and so is told with the step that made it possible.
    pub(super) fn is_bookkeeping(self) -> bool {
        matches!(self, Self::CodeIsFull | Self::UsedUp(_))
    }
}
