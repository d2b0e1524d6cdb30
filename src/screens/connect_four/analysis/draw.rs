//! Where the board and each part of the text go.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::field::Field;
use super::move_list::MoveList;
use super::page::Page;
use super::sections::{Section, Writer};
use super::{Action, AnalysisScreen, Mode, actions};
use crate::rules::connect_four::Size;
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Trim};
use crate::screens::connect_four::{board, stage};
use crate::ui::{Canvas, Flow, Spots, TextArea};

/// From this height on, a panel has blank rows between its sections.
const AIRY_ROWS: u16 = 28;
/// With fewer rows than this under the board, a page or the field takes the board's place.
const PAGE_ROWS: u16 = 12;

pub fn draw(
    screen: &AnalysisScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    if let Mode::Sizing(size) = screen.mode {
        return draw_size_on_offer(size, scene, canvas);
    }
    let (geometry, text_area) =
        stage::arrange_wordy(scene.area, screen.game.size(), Trim::Scores, &canvas.theme);
    let wants_room = screen.page != Page::Overview || matches!(screen.mode, Mode::Typing(_));
    let (TextArea::Panel(mut place) | TextArea::Status(mut place)) = text_area;
    if wants_room && place.height < PAGE_ROWS {
        place = Rect { y: scene.area.y, height: scene.area.height, ..place };
    } else {
        diagram(screen).draw(canvas, &geometry);
        if let Mode::Moves = screen.mode {
            screen.board.add_spots(&geometry, spots);
            spots.wheel(geometry.area(), Action::Step);
        }
    }

    let writer = Writer { screen, theme: canvas.theme, width: place.width };
    let mut text =
        Text { writer, scene, flow: Flow::new(place), is_airy: place.height >= AIRY_ROWS };
    match &screen.mode {
        Mode::Typing(field) => text.draw_field(field, canvas),
        _ if screen.page != Page::Overview => text.draw_page(canvas, spots),
        _ if place.height < PAGE_ROWS => text.draw_brief_overview(canvas, spots),
        _ => text.draw_overview(canvas, spots),
    }
}

fn diagram(screen: &AnalysisScreen) -> Diagram<'_> {
    let mut diagram = if screen.is_aiming {
        screen.board.diagram_with_cursor(&screen.game)
    } else {
        screen.board.diagram(&screen.game)
    };
    if screen.shows_figures {
        let findings = screen.study.findings();
        diagram.scores = Some(&findings.scores);
        diagram.advised = findings.best_column();
    }
    if screen.shows_threats {
        diagram.mark_threats();
    }
    diagram
}

fn draw_size_on_offer(size: Size, scene: &Scene, canvas: &mut Canvas) {
    let line = scene.model.analysis.tree().line();
    let game = actions::on_board_of(size, line);
    let (geometry, TextArea::Panel(place) | TextArea::Status(place)) =
        stage::arrange(scene.area, size, Trim::Numbers, &canvas.theme);
    Diagram::new(game.position()).draw(canvas, &geometry);
    let mut flow = Flow::new(place);
    let words = format!("{} columns, {} rows", size.width(), size.height());
    flow.say(canvas, &words, Style::new().bold());
    if game.moves() != line.moves() {
        flow.say(canvas, "The moves do not fit this board.", canvas.theme.faint());
    }
}

/// The words beside or under the board, as they run down their place.
struct Text<'a> {
    writer: Writer<'a>,
    scene: &'a Scene<'a>,
    flow: Flow,
    is_airy: bool,
}

impl Text<'_> {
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
            canvas.line(row, self.writer.turn());
            let mut outlook = self.writer.outlook();
            if self.writer.turn().width() + outlook.width() >= row.width.into() {
                outlook.content = outlook.content.replace(" moves.", ".").into();
            }
            canvas.line(row, Line::from(outlook).right_aligned());
        }
        if self.scene.message.is_some() {
            return self.draw_message(canvas);
        }
        let list = MoveList::new(self.scene.model.analysis.tree(), self.flow.free.width);
        let has_words_to_show = self.writer.screen.shows_threats;
        let most_rows = if has_words_to_show { self.flow.free.height / 3 } else { 3 };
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
            Page::Idea => vec![writer.threats()],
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

    fn draw_standing(&mut self, canvas: &mut Canvas) {
        self.flow.line(canvas, self.writer.turn());
        self.flow.line(canvas, self.writer.outlook());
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
            self.draw_heading("Moves", Page::Moves, canvas, spots);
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
            if let Some(column) = row.column {
                spots.click(place, board::Action::Drop(column).into());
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
