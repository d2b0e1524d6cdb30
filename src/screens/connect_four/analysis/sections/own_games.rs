//! How the player's own games went on from the position.

use std::cmp::Reverse;

use ratatui::style::Style;
use ratatui::text::Span;

use super::{Section, Writer};
use crate::model::{OPENING_MOVES, Precedents, Results};
use crate::rules::connect_four::Move;
use crate::rules::words::{counted, grouped};
use crate::screens::connect_four::analysis::page::Page;
use crate::ui::Role;

/// The width of `12 by them`.
const LABEL_WIDTH: usize = 10;

/// A move that was made next, and the player's results after it.
struct Sequel {
    made: Move,
    who: &'static str,
    results: Results,
}

impl Writer<'_> {
    /// How the player's games went on from here, if any came here.
    pub fn own_games(&self) -> Option<Section> {
        let own_games = self.screen.own_games.as_ref()?.get()?;
        let Precedents { results, mirrored, own_moves, replies } =
            own_games.reaching(&self.screen.game);
        if results.games() == 0 {
            return None;
        }
        let mut title = format!("Your games: {}", grouped(results.games()));
        if mirrored > 0 {
            title += &format!(" ({} mirrored)", grouped(mirrored));
        }
        let mut section = Section::new(title, Page::OwnGames);
        let mut moves = Vec::new();
        for (who, played) in [("you", own_moves), ("them", replies)] {
            moves.extend(played.into_iter().map(|(made, results)| Sequel { made, who, results }));
        }
        // From the commonest, so that a table that is cut short loses only the rarest.
        moves.sort_by_key(|it| Reverse(it.results.games()));
        self.add_table(&mut section, &moves);
        let ended_here = results.games() - moves.iter().map(|it| it.results.games()).sum::<u32>();
        if ended_here > 0 {
            let words = counted(ended_here as usize, "game", "games") + " ended here.";
            self.say(&mut section, &words, self.theme.faint());
        }
        Some(section)
    }

    pub fn why_no_own_games(&self) -> Section {
        let words = match &self.screen.own_games {
            _ if !self.screen.is_in_opening() => {
                &format!("Your games are looked up in the first {OPENING_MOVES} moves.")
            }
            Some(read) if read.get().is_some() => "None of your games reached this position.",
            _ => "Reading…",
        };
        self.note(Page::OwnGames, words)
    }

    fn add_table(&self, section: &mut Section, moves: &[Sequel]) {
        if moves.is_empty() {
            return;
        }
        let cell = ((usize::from(self.width) - LABEL_WIDTH) / 3).min(8);
        let head =
            format!("{:<LABEL_WIDTH$}{:>cell$}{:>cell$}{:>cell$}", "Column", "won", "drew", "lost");
        section.add(Span::styled(head, self.theme.faint()), None);
        for &Sequel { made, who, results } in moves {
            let count = |games: u32, style: Style| {
                let style = if games == 0 { self.theme.faint() } else { style };
                Span::styled(format!("{:>cell$}", grouped(games)), style)
            };
            let row = vec![
                Span::raw(format!("{made:>2} by {who:<4}")),
                count(results.won, self.theme.ink(Role::Good)),
                count(results.drawn, Style::new()),
                count(results.lost, self.theme.ink(Role::Bad)),
            ];
            section.add(row, Some(made));
        }
    }
}
