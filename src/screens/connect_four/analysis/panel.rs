//! The words beside or under the board: which sections are shown, and how they share the rows.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::best_line::{self, BestLine};
use super::field::Field;
use super::move_list::MoveList;
use super::page::Page;
use super::sections::{Section, Writer};
use super::{Action, AnalysisScreen, Mode};
use crate::rules::connect_four::Move;
use crate::screens::Scene;
use crate::screens::connect_four::board;
use crate::ui::{Canvas, Flow, Spots};

/// With fewer rows than this, the overview has no headings.
pub const FULL_ROWS: u16 = 12;
/// From this height on, there are blank rows between the sections.
const AIRY_ROWS: u16 = 28;

pub fn draw(
    screen: &AnalysisScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    place: Rect,
    spots: &mut Spots<Action>,
) {
    let writer = Writer { screen, theme: canvas.theme, width: place.width };
    let mut panel =
        Panel { writer, scene, flow: Flow::new(place), is_airy: place.height >= AIRY_ROWS };
    match &screen.mode {
        Mode::Typing(field) => panel.draw_field(field, canvas),
        Mode::BestLine(line) => panel.draw_best_line(line, canvas),
        _ if screen.page != Page::Overview => panel.draw_page(canvas, spots),
        _ if place.height < FULL_ROWS => panel.draw_brief_overview(canvas, spots),
        _ => panel.draw_overview(canvas, spots),
    }
}

struct Panel<'a> {
    writer: Writer<'a>,
    scene: &'a Scene<'a>,
    flow: Flow,
    is_airy: bool,
}

impl Panel<'_> {
    fn draw_overview(&mut self, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        self.draw_standing(canvas);
        let sections = self.overview_sections();
        // The list's height follows from the tree alone, so that it stays put while it is walked.
        let most_rows = self.flow.free.height * 2 / 5;
        self.draw_moves(most_rows, canvas, spots);
        if self.scene.message.is_some() {
            self.flow.gap();
            self.draw_message(canvas);
        }
        self.draw_sections(sections, self.writer.columns(), canvas, spots);
    }

    /// For the few rows under a board.
    fn draw_brief_overview(&mut self, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let message_rows = self.scene.message.map_or(0, |it| self.flow.rows_for(&it.text));
        if message_rows < self.flow.free.height {
            let row = self.flow.take(1);
            let turn = self.writer.turn();
            let outlook = self.writer.outlook(row.width - turn.width() as u16 - 2);
            canvas.line(row, turn);
            canvas.line(row, Line::from(outlook).right_aligned());
        }
        if self.scene.message.is_some() {
            return self.draw_message(canvas);
        }
        let tree = self.scene.model.analysis.tree();
        let list = MoveList::new(tree, self.flow.free.width);
        let free = self.flow.free.height;
        let most_rows = if self.writer.screen.shows_threats {
            free / 3
        } else if tree.lines().len() > 1 {
            (free / 2).max(3)
        } else {
            free.div_ceil(3)
        };
        list.draw(canvas, self.flow.take(list.height().min(most_rows)), spots);
        if let Some(section) = self.overview_sections().first() {
            self.draw_rows(section, self.flow.free.height, canvas, spots);
        }
    }

    fn overview_sections(&self) -> Vec<Section> {
        let writer = &self.writer;
        let mut sections = Vec::new();
        if self.scene.model.analysis.tree().is_empty() {
            sections.push(writer.welcome());
        }
        if writer.screen.shows_threats {
            sections.push(writer.threats());
        }
        sections.extend(writer.idea());
        sections.extend(writer.own_games());
        sections
    }

    fn draw_page(&mut self, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let page = self.writer.screen.page;
        if self.flow.free.height > 16 {
            self.draw_standing(canvas);
        }
        self.draw_message(canvas);
        let writer = &self.writer;
        let sections = match page {
            Page::Moves if self.scene.model.analysis.tree().is_empty() => vec![writer.welcome()],
            Page::Moves | Page::Overview => return self.draw_moves(u16::MAX, canvas, spots),
            Page::Columns => {
                vec![writer.columns().unwrap_or_else(|| writer.note(page, "No scores to show."))]
            }
            Page::Idea => writer.idea_in_full().into_iter().chain([writer.threats()]).collect(),
            Page::OwnGames => vec![writer.own_games().unwrap_or_else(|| writer.why_no_own_games())],
        };
        self.draw_sections(sections, None, canvas, spots);
    }

    fn draw_field(&mut self, field: &Field, canvas: &mut Canvas) {
        let theme = canvas.theme;
        self.flow.heading(canvas, "Type or paste");
        let examples = "Moves such as 4453 or d1 d2 e1 c1, a link, a board or a record.";
        let note = self.scene.message.map_or(examples, |message| &message.text);
        let room = self.flow.free.height.saturating_sub(self.flow.rows_for(note) + 1).max(1);
        let lines = field.lines(&theme, self.flow.free.width);
        let hidden = lines.len().saturating_sub(room.into());
        for line in lines.into_iter().skip(hidden) {
            self.flow.line(canvas, line);
        }
        self.flow.gap();
        match self.scene.message {
            Some(message) => self.flow.message(canvas, message),
            None => self.flow.say(canvas, examples, theme.faint()),
        }
    }

    fn draw_best_line(&mut self, line: &BestLine, canvas: &mut Canvas) {
        let Some(playout) = &line.playout else {
            return self.flow.say(canvas, line.status(), canvas.theme.faint());
        };
        if self.flow.free.height >= FULL_ROWS {
            self.flow.heading(canvas, "The best line");
        }
        if self.scene.message.is_some() {
            return self.draw_message(canvas);
        }
        self.flow.say(canvas, &playout.caption(), Style::new().bold());
        self.flow.take(u16::from(self.flow.free.height >= FULL_ROWS));
        // The list shows where the line would go, but is only a picture until the line is kept.
        let mut tree = self.scene.model.analysis.tree().clone();
        if best_line::add_to(&mut tree, playout).is_ok() {
            let list = MoveList::new(&tree, self.flow.free.width);
            list.draw(canvas, self.flow.free, &mut Spots::default());
        }
    }

    fn draw_standing(&mut self, canvas: &mut Canvas) {
        self.flow.line(canvas, self.writer.turn());
        self.flow.line(canvas, self.writer.outlook(self.writer.width));
        self.flow.line(canvas, self.writer.chances().unwrap_or_default());
    }

    fn draw_message(&mut self, canvas: &mut Canvas) {
        if let Some(message) = self.scene.message {
            self.flow.message(canvas, message);
        }
    }

    fn draw_heading(
        &mut self,
        title: &str,
        page: Page,
        canvas: &mut Canvas,
        spots: &mut Spots<Action>,
    ) {
        self.flow.take(u16::from(self.is_airy));
        spots.click(Rect { height: 1, ..self.flow.free }, Action::ShowPage(page));
        self.flow.heading(canvas, title);
    }

    fn draw_moves(&mut self, most_rows: u16, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let list = MoveList::new(self.scene.model.analysis.tree(), self.flow.free.width);
        if list.height() > 0 {
            let title = if list.height() > most_rows { "Moves (Tab shows more)" } else { "Moves" };
            self.draw_heading(title, Page::Moves, canvas, spots);
            list.draw(canvas, self.flow.take(list.height().min(most_rows)), spots);
        }
    }

    /// Shares the rows that are left among `sections`. `extra` is drawn only if all of it fits too.
    fn draw_sections(
        &mut self,
        mut sections: Vec<Section>,
        extra: Option<Section>,
        canvas: &mut Canvas,
        spots: &mut Spots<Action>,
    ) {
        let heading_rows = 1 + u16::from(self.is_airy);
        let height = |section: &Section| heading_rows + section.rows.len() as u16;
        let needed: u16 = sections.iter().chain(&extra).map(height).sum();
        if needed <= self.flow.free.height {
            sections.extend(extra);
        }
        // A heading needs two rows under it to be worth its own.
        sections.truncate(usize::from(self.flow.free.height / (heading_rows + 2)));
        let wanted: Vec<u16> = sections.iter().map(|it| it.rows.len() as u16).collect();
        let room = self.flow.free.height - heading_rows * sections.len() as u16;
        for (section, rows) in sections.iter().zip(shares(&wanted, room)) {
            self.draw_heading(&section.title, section.page, canvas, spots);
            self.draw_rows(section, rows, canvas, spots);
        }
    }

    /// Draws the first `count` rows. If there are more, the last ends in an ellipsis.
    fn draw_rows(
        &mut self,
        section: &Section,
        count: u16,
        canvas: &mut Canvas,
        spots: &mut Spots<Action>,
    ) {
        let count = usize::from(count);
        for (index, row) in section.rows.iter().enumerate().take(count) {
            let place = self.flow.take(1);
            canvas.line(place, row.line.clone());
            if index + 1 == count && count < section.rows.len() {
                let x = place.x + (row.line.width() as u16).min(place.width - 1);
                canvas.put(x, place.y, "…", canvas.theme.faint());
            }
            if let Some(made) = row.played_by_click {
                spots.click(place, board::Action::Make(made).into());
            }
            if let Some(column) = row.played_by_click.and_then(Move::column) {
                spots.hover(place, board::Action::Aim(column).into());
            }
        }
    }
}

/// Deals `room` rows out in turn, to each as long as it wants more.
fn shares(wanted: &[u16], mut room: u16) -> Vec<u16> {
    let mut shares = vec![0; wanted.len()];
    for round in 0..wanted.iter().copied().max().unwrap_or(0) {
        for (share, &rows) in shares.iter_mut().zip(wanted) {
            if round < rows && room > 0 {
                *share += 1;
                room -= 1;
            }
        }
    }
    shares
}
