//! The board, and which of the words stand beside or under it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::field::Field;
use super::move_list::MoveList;
use super::page::{Page, comment_shown};
use super::sections::{Section, Writer};
use super::studying::Subject;
use super::{Action, AnalysisScreen, Mode, add_line, on_board_of};
use crate::model::MoveTree;
use crate::rules::connect_four::{Rules, Variant};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::{Diagram, Geometry, Trim};
use crate::screens::connect_four::playout::Playout;
use crate::screens::connect_four::{board, stage};
use crate::ui::{Canvas, Need, Panel, Spots, Theme, layout, text};

/// The chances under the columns give way if the words would have fewer rows than this.
const FEWEST_TEXT_ROWS: u16 = 3;
/// With fewer rows than this, the overview has no headings.
const FULL_ROWS: u16 = 12;
/// From this height on, there are blank rows between the sections.
const AIRY_ROWS: u16 = 28;
const READING_WIDTH: u16 = 76;
const NO_COMMENT: &str = "There is none here. \" writes one.";

pub fn draw(
    screen: &AnalysisScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    let wants_room = match &screen.mode {
        Mode::Studies(shelf) => {
            let mut own = Spots::default();
            shelf.draw(scene, canvas, &mut own);
            return spots.adopt(own);
        }
        &Mode::Sizing(rules) => return draw_size_on_offer(rules, scene, canvas),
        Mode::Moves | Mode::Popping => screen.page != Page::Overview,
        Mode::Typing(..) => true,
        Mode::BestLine(_) | Mode::Practice(_) => false,
    };
    let (geometry, mut place) = arrange(scene.area, screen.game.rules(), &canvas.theme);
    let tree = scene.model.analysis.tree();
    let is_reading = screen.page == Page::Comment && matches!(screen.mode, Mode::Moves);
    if is_reading
        && scene.message.is_none()
        && comment_page(tree, place.width).height() > place.height.into()
    {
        let place = comment_place(scene.area);
        spots.wheel(place, Action::ScrollComment);
        return comment_page(tree, place.width).draw_scrolled(canvas, place, screen.comment_scroll);
    }
    if wants_room && place.height < FULL_ROWS {
        place = Rect { y: scene.area.y, height: scene.area.height, ..place };
    } else {
        diagram(screen).draw(canvas, &geometry);
        if matches!(screen.mode, Mode::Moves) && screen.ordering.is_none() {
            screen.board.add_spots(&geometry, spots);
            spots.wheel(geometry.area(), Action::Step);
        }
    }
    let message_rows =
        scene.message.map_or(0, |it| text::wrap_prose(&it.text, place.width).len() as u16);
    if message_rows > place.height {
        // A refusal is of no use unless it is whole, so it covers the foot of the board.
        let height = message_rows.min(scene.area.height);
        place = Rect { y: scene.area.bottom() - height, height, ..place };
        Clear.render(Rect { x: scene.area.x, width: scene.area.width, ..place }, canvas.buffer);
    }

    let writer = Writer { screen, theme: canvas.theme, width: place.width };
    let mut words = Words { writer, scene, rows: place.height, panel: Panel::new(place.width) };
    match &screen.mode {
        Mode::Typing(field, subject) => words.write_field(field, subject),
        Mode::Practice(practice) => practice.write(tree.rules(), &canvas.theme, &mut words.panel),
        Mode::BestLine(line) => words.write_best_line(line),
        _ if screen.page != Page::Overview => words.write_page(screen.page),
        _ if place.height < FULL_ROWS => words.write_brief_overview(),
        _ => words.write_overview(),
    }
    words.panel.draw(canvas, place, spots);
}

/// Where a comment is read that has no room beside the board.
fn comment_place(area: Rect) -> Rect {
    layout::centered(area, (area.width - 4).min(READING_WIDTH), area.height)
}

fn comment_page(tree: &MoveTree, width: u16) -> Panel<'static, Action> {
    let mut panel = Panel::new(width);
    let words = comment_shown(tree).map_or(NO_COMMENT, |comment| comment.as_str());
    panel.say(Need::Always, words, Style::new()).headed(Page::Comment.name());
    panel
}

pub fn most_comment_scroll(tree: &MoveTree, area: Rect) -> usize {
    let place = comment_place(area);
    comment_page(tree, place.width).most_scroll(place)
}

fn arrange(area: Rect, rules: Rules, theme: &Theme) -> (Geometry, Rect) {
    let with = |trim| {
        let (geometry, text_area) = stage::arrange_wordy(area, rules.size(), trim, theme);
        (geometry, text_area.place())
    };
    let (geometry, place) = with(match rules.variant() {
        Variant::Standard => Trim::Chances,
        _ => Trim::of_a_game(rules, true),
    });
    if place.height < FEWEST_TEXT_ROWS { with(Trim::Scores) } else { (geometry, place) }
}

fn diagram(screen: &AnalysisScreen) -> Diagram<'_> {
    if let Mode::BestLine(line) = &screen.mode {
        return line.diagram();
    }
    let mut diagram = if screen.is_aiming {
        screen.board.diagram_with_cursor(&screen.game)
    } else {
        screen.board.diagram(&screen.game)
    };
    diagram.poppable = board::poppable(&screen.game.position());
    if let Some(map) = &screen.map {
        map.show_on(&mut diagram);
    } else if screen.shows_figures {
        let findings = screen.research.findings();
        // A figure stands once on the screen, and the page of the columns has these in words.
        if screen.page != Page::Columns {
            diagram.scores = Some(&findings.scores);
            diagram.chances = Some(&findings.chances);
        }
        diagram.advised = findings.best_move();
        if let Some(plan) = &findings.plan {
            diagram.show_plan(plan);
        } else if let Some(guide) = &findings.guide {
            diagram.advise(guide);
        }
    }
    if screen.shows_threats {
        diagram.mark_threats();
    }
    diagram
}

fn draw_size_on_offer(rules: Rules, scene: &Scene, canvas: &mut Canvas) {
    let size = rules.size();
    let line = scene.model.analysis.tree().line();
    let game = on_board_of(rules, line);
    let (geometry, text_area) = stage::arrange(scene.area, size, Trim::Numbers, &canvas.theme);
    Diagram::new(game.position()).draw(canvas, &geometry);
    let mut panel = Panel::<Action>::new(text_area.place().width);
    let words = format!("{} columns, {} rows", size.width(), size.height());
    panel.say(Need::Always, &words, Style::new().bold());
    if rules.variant() != Variant::Standard {
        panel.say(Need::Always, rules.variant().name(), Style::new().bold());
    }
    if game.moves() != line.moves() {
        panel.say(Need::Always, "The moves do not fit this board.", canvas.theme.faint());
    }
    panel.draw(canvas, text_area.place(), &mut Spots::default());
}

/// The panel, while it is being written for so many `rows`.
struct Words<'a> {
    writer: Writer<'a>,
    scene: &'a Scene<'a>,
    rows: u16,
    panel: Panel<'a, Action>,
}

impl<'a> Words<'a> {
    fn write_overview(&mut self) {
        self.write_standing();
        // The list's height follows from the tree alone, so that it stays put while it is walked.
        self.write_moves(usize::from(self.rows - 3) * 2 / 5);
        if self.scene.message.is_some() {
            self.panel.gap();
            self.write_message();
        }
        self.write_sections(self.overview_sections());
    }

    /// For the few rows under a board.
    fn write_brief_overview(&mut self) {
        let turn = self.writer.turn();
        let outlook = self.writer.outlook(self.panel.width - turn.width() as u16 - 2);
        self.panel.line(Need::High, self.panel.spread(turn, outlook));
        if self.scene.message.is_some() {
            return self.write_message();
        }
        let tree = self.scene.model.analysis.tree();
        let free = usize::from(self.rows.saturating_sub(1));
        let most_rows = if self.writer.screen.shows_threats || comment_shown(tree).is_some() {
            free / 3
        } else if tree.lines().len() > 1 {
            (free / 2).max(3).min(free)
        } else {
            free.div_ceil(3)
        };
        MoveList::new(tree, self.panel.width).add_to(&mut self.panel, most_rows);
        if let Some(section) = self.overview_sections().into_iter().next() {
            section.add_to(&mut self.panel).may_shrink_to(1);
        }
    }

    fn overview_sections(&self) -> Vec<Section> {
        let writer = &self.writer;
        let tree = self.scene.model.analysis.tree();
        let mut sections =
            Vec::from_iter(comment_shown(tree).map(|it| writer.comment(it.as_str())));
        if tree.is_empty() && sections.is_empty() {
            sections.push(writer.welcome());
        }
        if writer.screen.shows_threats {
            sections.push(writer.threats());
        }
        sections.extend(writer.idea());
        sections.extend(writer.own_games());
        sections
    }

    fn write_page(&mut self, page: Page) {
        if self.rows > 16 && page != Page::Comment {
            self.write_standing();
        }
        self.write_message();
        let writer = &self.writer;
        let sections = match page {
            Page::Moves if self.scene.model.analysis.tree().is_empty() => vec![writer.welcome()],
            Page::Moves | Page::Overview => {
                let rows = usize::from(self.rows).saturating_sub(self.panel.height() + 1);
                return self.write_moves(rows);
            }
            Page::Comment => match comment_shown(self.scene.model.analysis.tree()) {
                Some(comment) => vec![writer.comment(comment.as_str())],
                None => vec![writer.note(page, NO_COMMENT)],
            },
            Page::Columns => {
                vec![writer.columns().unwrap_or_else(|| writer.note(page, "No scores to show."))]
            }
            Page::Idea => writer.idea_in_full().into_iter().chain([writer.threats()]).collect(),
            Page::Map => writer.map().into_iter().collect(),
            Page::OwnGames => vec![writer.own_games().unwrap_or_else(|| writer.why_no_own_games())],
        };
        self.write_sections(sections);
    }

    fn write_field(&mut self, field: &Field, subject: &Subject) {
        let theme = self.writer.theme;
        let (heading, advice) = match (subject, self.writer.screen.game.moves().len()) {
            (Subject::Moves, _) => (
                "Type or paste".to_owned(),
                "Moves such as 4453 or d1 d2 e1 c1, a link, a board or a record.",
            ),
            (Subject::Comment, 0) => {
                ("Comment on the start".to_owned(), "An empty comment is removed.")
            }
            (Subject::Comment, number) => {
                (format!("Comment on move {number}"), "An empty comment is removed.")
            }
            _ => ("The study's name".to_owned(), "A study keeps all these lines and comments."),
        };
        let lines = match subject {
            Subject::Moves => field.lines(&theme, self.panel.width),
            _ => field.paragraph(&theme, self.panel.width),
        };
        let typed = self.panel.widget(Need::Always, 1..=lines.len(), move |canvas, place, _| {
            let hidden = lines.len().saturating_sub(place.height.into());
            for (line, row) in lines[hidden..].iter().zip(place.rows()) {
                canvas.line(row, line.clone());
            }
        });
        typed.headed(&heading);
        self.panel.gap();
        if self.scene.message.is_some() {
            return self.write_message();
        }
        self.panel.say(Need::High, advice, theme.faint());
    }

    fn write_best_line(&mut self, line: &Playout) {
        if self.scene.message.is_some() {
            return self.write_message();
        }
        let words = if line.moves().is_empty() { "Looking for it…" } else { &line.caption() };
        let caption = self.panel.say(Need::Always, words, Style::new().bold());
        if self.rows >= FULL_ROWS {
            caption.headed("The best line");
            self.panel.gap();
        }
        // The list shows where the line would go, but is only a picture until the line is kept.
        let mut tree = self.scene.model.analysis.tree().clone();
        if add_line(&mut tree, line).is_ok() {
            self.panel.widget(Need::High, 1..=self.rows.into(), move |canvas, place, _| {
                MoveList::new(&tree, place.width).draw(canvas, place, &mut Spots::default());
            });
        }
    }

    fn write_standing(&mut self) {
        let writer = &self.writer;
        let chances = writer.chances().unwrap_or_default();
        let lines = vec![writer.turn(), writer.outlook(writer.width).into(), chances.into()];
        self.panel.lines(Need::High, lines);
    }

    fn write_message(&mut self) {
        if let Some(message) = self.scene.message {
            self.panel.message(message, &self.writer.theme);
        }
    }

    fn write_moves(&mut self, most_rows: usize) {
        let list = MoveList::new(self.scene.model.analysis.tree(), self.panel.width);
        if list.height() > 0 {
            let title = if list.height() > most_rows { "Moves (Tab shows more)" } else { "Moves" };
            self.space_out();
            let moves = list.add_to(&mut self.panel, most_rows);
            moves.headed(title).on_click(Action::ShowPage(Page::Moves));
        }
    }

    fn write_sections(&mut self, sections: Vec<Section>) {
        for section in sections {
            self.space_out();
            let (title, page) = (section.title.clone(), section.page);
            // A heading needs two rows under it to be worth its own.
            let passage = section.add_to(&mut self.panel).may_shrink_to(2);
            passage.headed(&title).on_click(Action::ShowPage(page));
        }
    }

    fn space_out(&mut self) {
        if self.rows >= AIRY_ROWS {
            self.panel.gap();
        }
    }
}
