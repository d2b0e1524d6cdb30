//! The three filters over the list.

use std::iter;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::model::{Filter, OwnResult, PuzzleGame, Record};
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Role, Spots, cycled, text};

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Part {
    #[default]
    Game,
    Opponent,
    Result,
}

#[derive(Default)]
pub struct FilterBar {
    pub filter: Filter,
    /// The part that the arrows change.
    pub focus: Part,
}

impl FilterBar {
    pub fn move_focus(&mut self, step: isize) {
        self.focus = *cycled(Part::VARIANTS, &self.focus, step);
    }

    /// Gives the part in focus another value. Only opponents that `games` have are offered.
    pub fn change(&mut self, step: isize, games: &[Record]) {
        let filter = &mut self.filter;
        match self.focus {
            Part::Game => {
                filter.game = cycled(with_none(PuzzleGame::BOTH), filter.game, step);
                let opponents = filter.opponents(games);
                filter.against.take_if(|against| !opponents.contains(against));
            }
            Part::Opponent => {
                let opponents = filter.opponents(games);
                let against = cycled(with_none(&opponents), filter.against.as_ref(), step).cloned();
                filter.against = against;
            }
            Part::Result => {
                filter.result =
                    cycled(with_none(OwnResult::VARIANTS), filter.result.as_ref(), step).copied();
            }
        }
    }

    /// Returns the room that is left at the end of the bar.
    pub fn draw<A: Copy>(
        &self,
        canvas: &mut Canvas,
        bar: Rect,
        spots: &mut Spots<A>,
        on_click: fn(Part, isize) -> A,
    ) -> Rect {
        let gap = if bar.width < WIDE { 2 } else { 4 };
        let mut x = bar.x;
        for &part in Part::VARIANTS {
            let line = self.line(part, canvas, bar.width);
            let place = Rect { x, width: line.width() as u16, ..bar };
            canvas.line(place, line);
            spots.click(place, on_click(part, 1));
            if part == self.focus {
                page::draw_rule(canvas, bar, place);
                spots.click(Rect { width: 2, ..place }, on_click(part, -1));
            }
            x = place.right() + gap;
        }
        Rect { x, width: bar.right().saturating_sub(x), ..bar }
    }

    fn line(&self, part: Part, canvas: &Canvas, bar_width: u16) -> Line<'static> {
        let theme = canvas.theme;
        let is_wide = bar_width >= WIDE;
        let (value, for_all) = match part {
            Part::Game => (self.filter.game.map(PuzzleGame::name).map(String::from), "Both games"),
            Part::Opponent => {
                let room = if is_wide { 16 } else { 8 };
                let name = self.filter.against.as_ref().map(|it| text::cut(&it.to_string(), room));
                (name, if is_wide { "Any opponent" } else { "Anyone" })
            }
            Part::Result => (self.filter.result.map(|it| it.to_string()), "Any result"),
        };
        let words = match value {
            Some(value) => Span::styled(value, Style::new().bold()),
            None if part == self.focus => Span::raw(for_all),
            None => Span::styled(for_all, theme.faint()),
        };
        if part != self.focus {
            return words.into();
        }
        let [open, close] = ["‹ ", " ›"].map(|it| Span::styled(it, theme.strong(Role::Accent)));
        vec![open, words, close].into()
    }
}

fn with_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    iter::once(None).chain(values.into_iter().map(Some))
}
