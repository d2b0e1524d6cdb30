//! What a proven map comes to, in words.

use itertools::Itertools;

use super::Proof;
use crate::rules::connect_four::Column;
use crate::rules::words::{counted, listed};
use crate::solvers::connect_four::Verdict;

impl Proof {
    /// Two short sentences to the map's player: "Answer on top, except in column 3. You win on row 5."
    ///
    /// The first is about the moves that the digits choose, where there is room on top. The second
    /// holds unless the opponent allows a win in one that another move would stop.
    pub fn gist(&self) -> String {
        format!("{}. {}.", self.method(), self.result())
    }

    fn method(&self) -> String {
        let columns_of = |cells| self.cells(cells).into_iter().map(|cell| cell.column).dedup();
        let elsewhere = columns_of(self.answered_elsewhere).collect_vec();
        let on_top = columns_of(self.answered_on_top).filter(|it| !elsewhere.contains(it));
        let on_top = on_top.collect_vec();
        let answers = if on_top.is_empty() {
            (self.map.digits().count() > 1).then(|| "follow the digits".to_owned())
        } else if elsewhere.is_empty() {
            Some("answer on top".to_owned())
        } else if elsewhere.len() <= on_top.len() {
            Some(format!("answer on top, except in {}", columns(&elsewhere)))
        } else {
            Some(format!("answer on top in {}", columns(&on_top)))
        };
        match (self.map.step(&self.map.start), answers) {
            (Some(step), Some(answers)) => format!("Play column {}, then {answers}", step.column()),
            (Some(step), None) => format!("Play column {}", step.column()),
            (None, Some(answers)) => answers[..1].to_uppercase() + &answers[1..],
            (None, None) => "Follow the rule".to_owned(),
        }
    }

    fn result(&self) -> String {
        if self.verdict() != Verdict::Win {
            "You cannot lose".to_owned()
        } else if let Some(place) = self.place(self.winning_cells) {
            format!("You win {place}")
        } else if let Some(place) = self.place(self.last_cells) {
            format!("You win {place}, or sooner")
        } else {
            format!("You win within {}", counted(self.most_moves(), "turn", "turns"))
        }
    }

    /// Where all of `cells` are, if that is soon said.
    fn place(&self, cells: u128) -> Option<String> {
        let cells = self.cells(cells);
        let rows = cells.iter().map(|cell| cell.row + 1).sorted().dedup().collect_vec();
        let in_columns = cells.iter().map(|cell| cell.column).dedup().collect_vec();
        match (&rows[..], &in_columns[..]) {
            ([_], [_]) => Some(format!("in {}", cells[0].words())),
            ([row], _) => Some(format!("on row {row}")),
            (_, [_] | [_, _]) => Some(format!("in column {}", listed(&in_columns, "or"))),
            ([_, _], _) => Some(format!("on row {}", listed(&rows, "or"))),
            _ => None,
        }
    }
}

/// `column 3`, or `columns 3 and 5`.
fn columns(columns: &[Column]) -> String {
    format!("column{} {}", if columns.len() == 1 { "" } else { "s" }, listed(columns, "and"))
}
