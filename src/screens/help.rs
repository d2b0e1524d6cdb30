//! A screen's directions beside its keys.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Context, Title, View};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Color;
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, heading};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Legend, Rank};
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};
use crate::ui::{disc, layout, peg, text};

const TWO_COLUMNS_FROM: u16 = 76;
const EVERYWHERE: [(&str, &str); 5] = [
    ("h j k l", "Same as the arrows"),
    ("Space", "Same as Enter"),
    ("Ctrl-C", "Quit, from anywhere"),
    ("Ctrl-Z", "Suspend"),
    ("Ctrl-L", "Redraw"),
];

pub struct Help {
    subject: &'static str,
    directions: &'static str,
    legends: Vec<Legend>,
    theme: Theme,
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(isize),
    Page(isize),
    Close,
}

impl Help {
    pub fn about(view: &impl View, theme: Theme) -> Option<Self> {
        let keys = view.keys().with_common_keys(true);
        let legends = keys.bindings().iter().map(|binding| binding.legend.clone());
        let legends = legends.filter(|legend| !legend.label.is_empty()).collect();
        Some(Self {
            subject: view.title().name,
            directions: view.directions()?,
            legends,
            theme,
            scroll: 0,
        })
    }

    /// Each column's place and lines. A narrow screen has one, with the keys after the directions.
    fn columns(&self, area: Rect) -> Vec<(Rect, Vec<Line<'static>>)> {
        let page = Rect { y: area.y + 1, height: area.height - 2, ..area };
        let page = layout::centered(page, (area.width - 2).min(116), 60);
        if area.width < TWO_COLUMNS_FROM {
            let lines = [
                self.direction_lines(page.width),
                vec![Line::default()],
                self.key_lines(page.width),
            ];
            return vec![(page, lines.concat())];
        }
        let left = Rect { width: page.width * 53 / 100, ..page };
        let right = Rect { x: left.right() + 3, width: page.width - left.width - 3, ..page };
        vec![(left, self.direction_lines(left.width)), (right, self.key_lines(right.width))]
    }

    fn most_scroll(columns: &[(Rect, Vec<Line>)]) -> usize {
        let hidden =
            |(place, lines): &(Rect, Vec<Line>)| lines.len().saturating_sub(place.height.into());
        columns.iter().map(hidden).max().unwrap_or(0)
    }

    /// In the directions, `# ` starts a heading, `|` a line of an example, and all else is wrapped.
    fn direction_lines(&self, width: u16) -> Vec<Line<'static>> {
        let lines_of = |source: &'static str| {
            if let Some(title) = source.strip_prefix("# ") {
                vec![heading(title, width, self.theme.faint()).into()]
            } else if let Some(example) = source.strip_prefix('|') {
                vec![self.example_line(example)]
            } else {
                text::wrap(source, width).into_iter().map(Line::from).collect()
            }
        };
        self.directions.lines().flat_map(lines_of).collect()
    }

    /// In an example, `{r}` is a red peg, and `{R}` and `{Y}` are discs.
    fn example_line(&self, source: &'static str) -> Line<'static> {
        let piece = |name: &str| match name {
            "R" => Some(disc::span(&self.theme, Player::Red)),
            "Y" => Some(disc::span(&self.theme, Player::Yellow)),
            letter => Some(peg::span(&self.theme, Color::from_symbol(letter.parse().ok()?)?)),
        };
        let parts = source.split(['{', '}']).enumerate();
        parts
            .filter_map(
                |(index, part)| if index % 2 == 1 { piece(part) } else { Some(part.into()) },
            )
            .collect()
    }

    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let described = |legend: &Legend| {
            let words =
                legend.detail.map_or_else(|| text::capitalized(&legend.brief), String::from);
            (legend.label_for(self.theme.ascii), words)
        };
        let everywhere =
            EVERYWHERE.iter().map(|&(label, words)| (label.to_owned(), words.to_owned()));
        let rows: Vec<(String, String)> =
            self.legends.iter().map(described).chain(everywhere).collect();
        let indent = rows.iter().map(|(label, _)| text::width(label)).max().unwrap_or(0) + 2;

        let mut lines = vec![heading("Keys", width, self.theme.faint()).into()];
        for (mut label, words) in rows {
            for part in text::wrap(&words, width.saturating_sub(indent)) {
                let label = format!("{:<1$}", std::mem::take(&mut label), usize::from(indent));
                let label = Span::styled(label, self.theme.strong(Role::Accent));
                lines.push(Line::from(vec![label, Span::styled(part, Style::new())]));
            }
        }
        lines
    }
}

impl View for Help {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: self.subject, detail: "directions and keys".into() }
    }

    fn directions(&self) -> Option<&'static str> {
        None
    }

    fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.up_down("scroll", Action::Scroll).rank(Rank::Essential);
        keys.group(
            "PgUp PgDn",
            "page",
            [(Key::PageUp, Action::Page(-1)), (Key::PageDown, Action::Page(1))],
        );
        keys.also([(Key::Enter, Action::Close), (Key::Char('?'), Action::Close)]);
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let rows = match action {
            Action::Scroll(step) => step,
            Action::Page(step) => step * (cx.area.height as isize - 3),
            Action::Close => return cx.request(super::Request::Back),
        };
        let most = Self::most_scroll(&self.columns(cx.area));
        self.scroll = self.scroll.min(most).saturating_add_signed(rows).min(most);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let columns = self.columns(area);
        let most = Self::most_scroll(&columns);
        for (place, lines) in columns {
            let hidden = lines.len().saturating_sub(place.height.into());
            let mut flow = Flow::new(place);
            for line in lines.into_iter().skip(self.scroll.min(hidden)) {
                flow.line(canvas, line);
            }
        }
        if self.scroll < most {
            let last_row = Rect::new(area.x, area.bottom() - 1, area.width - 1, 1);
            canvas.line(
                last_row,
                Line::styled("▼ more", canvas.theme.ink(Role::Accent)).right_aligned(),
            );
        }
        spots.wheel(area, Action::Scroll);
    }
}
