//! A game of Mastermind: its story, and then guess by guess what each was worth.

mod codes;
mod guess;
mod html;
mod keys;
mod steps;
mod story;

pub use html::review_page;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::diagram::{Diagram, Marks, PegRow, Place, faces};
use super::geometry::Geometry;
use super::stage;
use crate::coach::Grade;
use crate::coach::mastermind::{GuessReview, Idea, Story, review_game};
use crate::commentary::NO_GUESS_TO_REVIEW;
use crate::model::{Kind, Model, Record, ReviewSummary, SideSummary, Topic};
use crate::rules::mastermind::{Clue, PegNames, Rules};
use crate::screens::jobs::Stream;
use crate::screens::{Context, GuessToRetry, Route, Scene, Shareable, Title, View};
use crate::solvers::mastermind::SolveError;
use crate::ui::{
    Canvas, Face, KeyTable, Message, Need, Panel, Placeable, Spots, Stops, TextArea, Theme, grade,
    layout, turn_beside,
};
use steps::Steps;

/// The cells for a grade's name or, where those are not to be had, for its mark.
const NAME_WIDTH: u16 = 10;
const MARK_WIDTH: u16 = 2;
/// The rows that the text needs when it stands under the diagram.
const STATUS_ROWS: u16 = 9;
const WIDEST_PAGE: u16 = 72;

pub struct ReviewScreen {
    record: Record,
    rules: Rules,
    /// The guesses reviewed so far. From the first answer that conflicts on, there is no review.
    reviews: Vec<Option<GuessReview>>,
    /// It sends each row's number, from 0, with its review.
    reviewing: Stream<(usize, Option<GuessReview>)>,
    /// The chosen guess. Before the first stands the story.
    row: Option<usize>,
    page: Page,
    /// How far the whole explanation is scrolled.
    scroll: usize,
    /// The reasoning from the game's clues, while it is open. It stands in place of the story.
    steps: Option<Steps>,
}

/// What is said of the chosen guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Verdict,
    Better,
    Codes,
    Whole,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    GoTo(Option<usize>),
    NextKeyMoment(isize),
    NextSlip(isize),
    /// Opens a page, or closes it if it is open.
    Turn(Page),
    Scroll(isize),
    ToggleSteps,
    TurnStep(isize),
    Retry,
    OpenLesson(Idea),
    Copy,
}

impl ReviewScreen {
    pub fn new(record: Record, rules: Rules) -> Self {
        let rules = rules.on_screen();
        let clues = record.play.clues().to_vec();
        let reviewing = Stream::new(move |_, stop, send| {
            for (row, review) in review_game(rules, &clues, stop).enumerate() {
                match review {
                    Err(SolveError::NoCodeFits) => send((row, None)),
                    review => send((row, Some(review?))),
                }
            }
            Ok(())
        });
        Self {
            record,
            rules,
            reviews: Vec::new(),
            reviewing,
            row: None,
            page: Page::Verdict,
            scroll: 0,
            steps: None,
        }
    }

    fn clues(&self) -> &[Clue] {
        self.record.play.clues()
    }

    /// Why there is nothing to show. The best guesses of an open game would give its secret away.
    fn obstacle(&self) -> Option<&'static str> {
        if self.record.play.kind() == Kind::Mastermind && !self.record.is_finished() {
            Some("The review opens once the game is over, as it would give the code away.")
        } else {
            self.clues().is_empty().then_some(NO_GUESS_TO_REVIEW)
        }
    }

    fn is_complete(&self) -> bool {
        self.reviews.len() == self.clues().len()
    }

    fn review(&self, row: usize) -> Option<&GuessReview> {
        self.reviews.get(row)?.as_ref()
    }

    /// The chosen row and its review, once it has one.
    fn chosen(&self) -> Option<(usize, &GuessReview)> {
        let row = self.row?;
        Some((row, self.review(row)?))
    }

    /// The chosen row and its review, or why there is none.
    fn chosen_or_refusal(&self) -> Result<(usize, &GuessReview), Message> {
        self.chosen().ok_or_else(|| match self.row {
            None => Message::refusal("Choose a guess first"),
            Some(_) => Message::refusal("This guess has no grade"),
        })
    }

    /// The rows that have a review, with it.
    fn reviewed(&self) -> impl DoubleEndedIterator<Item = (usize, &GuessReview)> {
        self.reviews.iter().enumerate().filter_map(|(row, review)| Some((row, review.as_ref()?)))
    }

    fn key_moments(&self) -> impl Iterator<Item = (usize, &GuessReview)> {
        self.reviewed().filter(|(_, review)| review.is_key_moment())
    }

    /// The key moments and the inaccuracies.
    fn slips(&self) -> impl Iterator<Item = (usize, &GuessReview)> {
        self.reviewed().filter(|(_, review)| review.grade.is_fault() && !review.is_lucky())
    }

    /// The story, once every guess is reviewed.
    fn story(&self) -> Option<Story> {
        self.is_complete().then(|| Story::new(self.reviews.iter().flatten()))
    }

    /// Whether there are clues to reason from, and a code that fits them.
    fn has_steps(&self) -> bool {
        let has_clues = self.clues().first().is_some_and(|clue| !clue.is_win());
        has_clues && self.reviews.iter().all(Option::is_some)
    }

    fn summary(&self) -> SideSummary {
        SideSummary::of_guesses(self.reviews.iter().flatten())
    }

    fn go_to(&mut self, row: Option<usize>) {
        self.steps = None;
        self.row = row.map(|row| row.min(self.clues().len().saturating_sub(1)));
        if self.page != Page::Codes || row.is_none() {
            self.page = Page::Verdict;
        }
    }

    /// Goes to the next or the previous of `turns`, each of which is called a `name`.
    fn jump(&mut self, step: isize, turns: Vec<usize>, name: &'static str) -> Result<(), Message> {
        let stops = Stops { turns, name, is_complete: self.is_complete() };
        let wanted = stops.jump(self.row, step)?;
        self.page = Page::Verdict;
        self.go_to(wanted);
        Ok(())
    }

    fn turn(&mut self, page: Page) -> Result<(), Message> {
        if page == self.page {
            self.page = Page::Verdict;
            return Ok(());
        }
        let (_, review) = self.chosen_or_refusal()?;
        if page == Page::Better && review.contrast.is_none() {
            return Err(Message::plain("There is no better guess to show."));
        }
        self.page = page;
        self.scroll = 0;
        Ok(())
    }

    fn retry(&mut self, cx: &mut Context) -> Result<(), Message> {
        let (row, review) = self.chosen_or_refusal()?;
        let earlier = self.clues()[..row].to_vec();
        let turn = GuessToRetry { rules: self.rules, earlier, review: review.clone() };
        cx.open(Route::RetryGuess(Box::new(turn)));
        self.page = Page::Verdict;
        Ok(())
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match self.row {
            Some(row) => format!("review · guess {} of {}", row + 1, self.clues().len()),
            None if self.steps.is_some() => "review · what the answers show".to_owned(),
            None => "review".to_owned(),
        };
        Title { name: "Mastermind", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(include_str!("../../../../assets/directions/mastermind-review.txt"))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        keys::table(self)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.go_to(turn_beside(self.row, step, 0..self.clues().len())),
            Action::GoTo(row) => self.go_to(row),
            Action::NextKeyMoment(step) => {
                self.jump(step, self.key_moments().map(|(row, _)| row).collect(), "error")?;
            }
            Action::NextSlip(step) => {
                self.jump(step, self.slips().map(|(row, _)| row).collect(), "slip")?;
            }
            Action::Turn(page) => self.turn(page)?,
            Action::Scroll(step) => {
                let most = most_scroll(self, cx.area, &cx.theme);
                self.scroll = self.scroll.min(most).saturating_add_signed(step).min(most);
            }
            Action::ToggleSteps => {
                self.steps = self.steps.is_none().then(|| Steps::new(self.rules, self.clues()));
            }
            Action::TurnStep(step) => self.steps.iter_mut().for_each(|steps| steps.turn(step)),
            Action::Retry => self.retry(cx)?,
            Action::OpenLesson(idea) => cx.open(Route::Lesson(Topic::Mastermind(idea))),
            Action::Copy => cx.copy(self.record.play.notation()),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(steps) = &mut self.steps {
            steps.poll(cx);
        }
        if self.is_complete() || self.obstacle().is_some() {
            return;
        }
        for (row, review) in self.reviewing.poll(cx) {
            if row == self.reviews.len() {
                self.reviews.push(review);
            }
        }
        if self.is_complete() {
            cx.model.games.note_review(&self.record, ReviewSummary { sides: vec![self.summary()] });
        }
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        self.obstacle().is_none().then(|| Shareable::review(self.record.clone()))
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw(self, scene, canvas, spots);
    }
}

/// The way from a game's screen to its review, unless no guess has been made.
pub(super) fn route_to_review(record: &Record) -> Result<Route, Message> {
    if record.play.turns() == 0 {
        return Err(Message::refusal(NO_GUESS_TO_REVIEW));
    }
    Ok(Route::Review(Box::new(record.clone())))
}

fn draw(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut diagram = diagram(screen);
    let (geometry, text_area) = arrange(&mut diagram, scene.area, &theme);
    let place = text_area.place();
    let text = panel(screen, scene, place, &theme);
    if screen.page == Page::Whole && text.height() > place.height.into() {
        let page = own_page(scene.area);
        spots.wheel(scene.area, Action::Scroll);
        return panel(screen, scene, page, &theme).draw_scrolled(canvas, page, screen.scroll);
    }

    diagram.draw(canvas, &geometry);
    let has_names = diagram.tag_width > NAME_WIDTH;
    for (row, band) in diagram.filled_rows(&geometry) {
        if let Some(tag) = tag(screen, row, has_names, &theme) {
            let x = band.right() - if has_names { NAME_WIDTH } else { MARK_WIDTH };
            canvas.put(x, band.y + band.height / 2, &tag.content, tag.style);
        }
        if screen.obstacle().is_none() {
            spots.click(band, Action::GoTo(Some(row)));
        }
    }
    if screen.obstacle().is_none() {
        spots.wheel(
            scene.area,
            if screen.steps.is_some() { Action::TurnStep } else { Action::Step },
        );
    }
    text.draw(canvas, place, spots);
}

/// The text of the open page, for this place.
fn panel(
    screen: &ReviewScreen,
    scene: &Scene,
    place: Rect,
    theme: &Theme,
) -> Panel<'static, Action> {
    let mut panel = Panel::new(place.width);
    if let Some(obstacle) = screen.obstacle() {
        panel.say(Need::Always, obstacle, Style::new());
        return panel;
    }
    if let Some(message) = scene.message {
        panel.message(message, theme);
    }
    if let Some(steps) = &screen.steps {
        steps.write(theme, &mut panel);
        return panel;
    }
    let Some(row) = screen.row else {
        story::write(screen, place.height, theme, &mut panel);
        return panel;
    };
    match (screen.review(row), screen.page) {
        (None, _) => guess::write_ungraded(screen, row, theme, &mut panel),
        (Some(review), Page::Verdict) => {
            guess::write_verdict(screen, row, review, theme, &mut panel)
        }
        (Some(review), Page::Better) => {
            guess::write_better(row, review, &screen.rules.names(), theme, &mut panel)
        }
        (Some(review), Page::Codes) => {
            codes::write(screen, review, place.height, theme, &mut panel)
        }
        (Some(_), Page::Whole) => guess::write_whole(screen, theme, &mut panel),
    }
    panel
}

/// Says what the signs on the board point at.
fn write_legend<A: Copy>(marks: &Marks, rules: Rules, theme: &Theme, panel: &mut Panel<A>) {
    let mut lines = vec![Line::default()];
    if !marks.rows.is_empty() {
        lines.push(Line::styled("◆   a guess named above", theme.faint()));
    }
    if !marks.pegs.is_empty() {
        let peg = if rules.names() == PegNames::Digits { "digit" } else { "peg" };
        lines.push(Line::styled(format!("▸ ◂ a {peg} to look at"), theme.faint()));
    }
    if lines.len() > 1 {
        panel.lines(Need::Extra, lines);
    }
}

/// What stands beside a row.
fn tag(screen: &ReviewScreen, row: usize, in_words: bool, theme: &Theme) -> Option<Span<'static>> {
    let review = screen.review(row)?;
    let shows_better = screen.page == Page::Better;
    let used = screen.steps.as_ref().and_then(Steps::guesses_used);
    if shows_better && Some(row) > screen.row || used.is_some_and(|used| row >= used) {
        return None;
    }
    if shows_better && Some(row) == screen.row {
        let label = if in_words { "better" } else { grade::mark(Grade::Best) };
        return Some(Span::styled(label, grade::style(theme, Grade::Best)));
    }
    let (name, role) = guess::grade_of(review);
    let mark = if review.is_lucky() { "!?" } else { grade::mark(review.grade) };
    Some(Span::styled(if in_words { name } else { mark }, theme.strong(role)))
}

/// Places the diagram and the text. Grades get their names only if that shrinks no peg.
fn arrange(diagram: &mut Diagram, area: Rect, theme: &Theme) -> (Geometry, TextArea) {
    let room = layout::board_room(area, STATUS_ROWS);
    diagram.tag_width = MARK_WIDTH;
    let narrowest = diagram.fit(room, theme);
    for wider in [NAME_WIDTH + 1, MARK_WIDTH + 1] {
        diagram.tag_width = wider;
        let geometry = diagram.fit(room, theme);
        if geometry.outer().width <= room.width && geometry.peg_height() == narrowest.peg_height() {
            return stage::arrange(diagram, area, STATUS_ROWS, theme);
        }
    }
    diagram.tag_width = MARK_WIDTH;
    stage::arrange(diagram, area, STATUS_ROWS, theme)
}

fn diagram(screen: &ReviewScreen) -> Diagram {
    let size = screen.rules.size();
    let mut diagram = Diagram::of_record(&screen.record, screen.rules);
    diagram.active = screen.row.map(Place::Guess);
    match (screen.chosen(), screen.page) {
        (Some((row, review)), Page::Better) => {
            // The later guesses belong to another future. Empty rows keep the board its size.
            diagram.rows[row..].fill_with(|| PegRow::open(vec![Face::Empty; size.pegs()]));
            diagram.rows[row] = PegRow::open(faces(review.best.guess));
        }
        (Some((_, review)), Page::Verdict | Page::Whole) if !review.is_lucky() => {
            diagram.marks = Marks::of(review)
        }
        _ => diagram.marks = screen.steps.as_ref().map(Steps::marks).unwrap_or_default(),
    }
    if let Some(used) = screen.steps.as_ref().and_then(Steps::guesses_used) {
        diagram.rows[used..].fill_with(|| PegRow::open(vec![Face::Empty; size.pegs()]));
    }
    diagram
}

/// Where the whole explanation stands when it has the screen to itself.
fn own_page(area: Rect) -> Rect {
    layout::centered(area, area.width.saturating_sub(2).min(WIDEST_PAGE), area.height)
}

fn most_scroll(screen: &ReviewScreen, area: Rect, theme: &Theme) -> usize {
    let page = own_page(area);
    let mut panel = Panel::new(page.width);
    guess::write_whole(screen, theme, &mut panel);
    panel.most_scroll(page)
}
