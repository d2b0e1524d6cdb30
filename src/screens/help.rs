//! A screen's directions beside its keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Context, HelpTopic, Request, Scene, Title, View};
use crate::model::Model;
use crate::rules::connect_four::Player;
use crate::rules::mastermind::{Color, PegNames};
use crate::ui::panel::heading;
use crate::ui::{
    Canvas, Focus, Key, KeyTable, Legend, Message, Rank, Role, Spots, Theme, disc, layout, peg,
    text,
};

const TWO_COLUMNS_FROM: u16 = 76;
const EVERYWHERE: &[(&str, &str)] = &[
    ("h j k l", "Same as the arrows"),
    ("Space", "Same as Enter"),
    ("Ctrl-C", "Quit, from anywhere"),
    #[cfg(unix)]
    ("Ctrl-Z", "Suspend"),
    ("Ctrl-L", "Redraw"),
];

pub struct Help {
    topic: HelpTopic,
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(isize),
    Page(isize),
    Close,
}

impl Help {
    pub fn new(topic: HelpTopic) -> Self {
        Self { topic, scroll: 0 }
    }

    /// Each column's place and lines. A narrow screen has one, with the keys after the directions.
    fn columns(&self, area: Rect, theme: &Theme) -> Vec<(Rect, Vec<Line<'static>>)> {
        let page = Rect { y: area.y + 1, height: area.height - 2, ..area };
        let page = layout::centered(page, (area.width - 2).min(116), 60);
        if area.width < TWO_COLUMNS_FROM {
            let lines = [
                self.direction_lines(page.width, theme),
                vec![Line::default()],
                self.key_lines(page.width, theme),
            ];
            return vec![(page, lines.concat())];
        }
        let left = Rect { width: page.width * 53 / 100, ..page };
        let right = Rect { x: left.right() + 3, width: page.width - left.width - 3, ..page };
        vec![
            (left, self.direction_lines(left.width, theme)),
            (right, self.key_lines(right.width, theme)),
        ]
    }

    fn most_scroll(columns: &[(Rect, Vec<Line>)]) -> usize {
        let hidden =
            |(place, lines): &(Rect, Vec<Line>)| lines.len().saturating_sub(place.height.into());
        columns.iter().map(hidden).max().unwrap_or(0)
    }

    /// In the directions, `# ` starts a heading, `|` a line of an example, and all else is wrapped.
    fn direction_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let lines_of = |source: &'static str| {
            if let Some(title) = source.strip_prefix("# ") {
                vec![heading(title, width, theme)]
            } else if let Some(example) = source.strip_prefix('|') {
                vec![Self::example_line(example, theme)]
            } else {
                text::wrap(source, width).into_iter().map(Line::from).collect()
            }
        };
        self.topic.directions.lines().flat_map(lines_of).collect()
    }

    /// In an example, `{r}` is a red peg, `{7}` a digit, and `{R}` and `{Y}` are discs.
    fn example_line(source: &'static str, theme: &Theme) -> Line<'static> {
        let piece = |name: &str| match name {
            "R" => Some(disc::span(theme, Player::Red)),
            "Y" => Some(disc::span(theme, Player::Yellow)),
            symbol => {
                let symbol: char = symbol.parse().ok()?;
                let names =
                    if symbol.is_ascii_digit() { PegNames::Digits } else { PegNames::Colors };
                Some(peg::span(theme, Color::from_symbol(symbol)?, &names))
            }
        };
        let mut line = Line::default();
        for (index, part) in source.split(['{', '}']).enumerate() {
            let is_in_braces = index % 2 == 1;
            line.extend(if is_in_braces { piece(part) } else { Some(part.into()) });
        }
        line
    }

    fn key_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let described = |legend: &Legend| {
            let words =
                legend.detail.map_or_else(|| text::capitalized(&legend.brief), String::from);
            (legend.label_for(theme.ascii), words)
        };
        let everywhere =
            EVERYWHERE.iter().map(|&(label, words)| (label.to_owned(), words.to_owned()));
        let rows: Vec<(String, String)> =
            self.topic.legends.iter().map(described).chain(everywhere).collect();
        let indent = rows.iter().map(|(label, _)| text::width(label)).max().unwrap_or(0) + 2;

        let mut lines = vec![heading("Keys", width, theme)];
        for (mut label, words) in rows {
            for part in text::wrap(&words, width.saturating_sub(indent)) {
                let label = format!("{:<1$}", std::mem::take(&mut label), usize::from(indent));
                let label = Span::styled(label, theme.strong(Role::Accent));
                lines.push(Line::from(vec![label, part.into()]));
            }
        }
        lines
    }
}

impl View for Help {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: self.topic.subject, detail: "directions and keys".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        None
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.up_down("scroll", Action::Scroll).rank(Rank::Essential);
        let pages = [(Key::PageUp, Action::Page(-1)), (Key::PageDown, Action::Page(1))];
        keys.group("PgUp PgDn", "page", pages);
        keys.also([(Key::Enter, Action::Close), (Key::Char('?'), Action::Close)]);
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let rows = match action {
            Action::Scroll(step) => step,
            Action::Page(step) => step * (cx.area.height as isize - 3),
            Action::Close => {
                cx.request(Request::Back);
                0
            }
        };
        let most = Self::most_scroll(&self.columns(cx.area, &cx.theme));
        self.scroll = self.scroll.min(most).saturating_add_signed(rows).min(most);
        Ok(())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let area = scene.area;
        let columns = self.columns(area, &canvas.theme);
        let most = Self::most_scroll(&columns);
        for (place, lines) in columns {
            let hidden = lines.len().saturating_sub(place.height.into());
            for (line, row) in lines.into_iter().skip(self.scroll.min(hidden)).zip(place.rows()) {
                canvas.line(row, line);
            }
        }
        Focus::Words.claim(canvas.buffer, area);
        if self.scroll < most {
            let last_row = Rect::new(area.x, area.bottom() - 1, area.width - 1, 1);
            let more = Line::styled("▼ more", canvas.theme.ink(Role::Accent));
            canvas.line(last_row, more.right_aligned());
        }
        spots.wheel(area, Action::Scroll);
    }
}
