//! A Connect Four puzzle: find the one move that wins, draws or survives.

use std::time::Duration;

use derive_more::From;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::attempt::{self, Assignment, Attempt};
use super::diagram::{Diagram, Trim};
use super::{AnalysisStart, stage};
use crate::coach::connect_four::{CollectedPuzzle, Idea, Puzzle, PuzzleGoal, Solution};
use crate::model::{Length, Model, PuzzleEvent, PuzzleKind, PuzzleRun, Topic};
use crate::rules::connect_four::{Position, Size, Variant};
use crate::screens::jobs::Pending;
use crate::screens::puzzles::sitting;
use crate::screens::{Context, Question, Route, Scene, Shareable, Title, View, puzzles};
use crate::ui::{
    Canvas, KeyTable, Message, Need, Panel, Role, Shortcut, Spots, TextArea, Theme, disc, text,
};

const BEFORE_ANALYZING: Question = Question {
    text: "The analysis board shows the answer, so it counts as a hint. Open it?",
    yes: "analyze",
};

pub struct PuzzleScreen {
    run: PuzzleRun,
    making: Pending<(Puzzle, Solution)>,
    /// `None` until the puzzle has been made.
    solving: Option<(Puzzle, Attempt)>,
    /// The rating of a puzzle that was made just now. The player does not wait for it.
    rating: Option<Pending<i32>>,
    /// Whether the analysis board has been opened, and so counted as a hint.
    was_analyzed: bool,
}

#[derive(Clone, Copy, From)]
pub enum Action {
    #[from]
    Attempt(attempt::Action),
    #[from]
    Over(sitting::Action),
    Explain(Idea),
    Analyze,
}

impl PuzzleScreen {
    pub fn new(run: PuzzleRun) -> Self {
        let (level, seed) = (run.result().level, run.result().seed);
        let making = Pending::new(move |tools, stop| {
            let solver = &mut tools.solver;
            let puzzle = match level.kind() {
                PuzzleKind::Collected(idea, _) => CollectedPuzzle::on(idea, seed).puzzle.clone(),
                _ => Puzzle::generate(solver, level.number().into(), seed, stop)?,
            };
            let solution = puzzle.solution(solver, stop)?;
            Ok((puzzle, solution))
        });
        Self { run, making, solving: None, rating: None, was_analyzed: false }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.solving.as_ref().map(|(_, attempt)| attempt)
    }

    /// The idea is named only at the end, since it would tell where to look.
    fn named_idea(&self) -> Option<Idea> {
        self.attempt().filter(|it| it.is_over())?.assignment().solution.as_ref()?.idea
    }

    fn begin(&mut self, puzzle: Puzzle, solution: Solution, cx: &mut Context) {
        if self.run.result().rating.is_none() {
            let rated = puzzle.clone();
            let measure =
                Pending::new(move |tools, stop| Ok(rated.measure_rating(&mut tools.solver, stop)?));
            self.rating = Some(measure);
        }
        let length = if puzzle.length() == 1 { Length::OneMove } else { Length::ToTheEnd };
        let assignment = Assignment {
            solution: Some(solution),
            ..Assignment::new(puzzle.game.clone(), puzzle.goal_of_first_move(), length)
        };
        self.solving = Some((puzzle, Attempt::new(assignment, cx)));
    }

    fn would_analysis_be_a_hint(&self) -> bool {
        let is_open = self.attempt().is_some_and(|attempt| !attempt.is_over());
        is_open && !self.was_analyzed && !self.run.result().solved
    }

    fn analyze(&mut self, cx: &mut Context) {
        if self.would_analysis_be_a_hint() {
            cx.apply_to_puzzle(&mut self.run, PuzzleEvent::Hint);
            self.was_analyzed = true;
        }
        let Some(attempt) = self.attempt() else { return };
        let on_board = attempt.game_on_board();
        let whole = attempt.line().map_or(on_board, |line| line.whole());
        let start = AnalysisStart::of_game(whole.clone()).showing(on_board.moves().len());
        cx.open(Route::Analysis(Box::new(start)));
    }

    /// A mark for each of the player's moves: made, or still to find as far as the task tells. At
    /// the end, the idea takes their place.
    fn marks(&self, puzzle: &Puzzle, attempt: &Attempt, theme: &Theme) -> Line<'static> {
        if let Some(idea) = self.named_idea() {
            let title = format!("The idea: {}", idea.title().to_lowercase());
            return Span::styled(title, theme.strong(Role::Accent)).into();
        }
        let marks = match puzzle.goal {
            PuzzleGoal::FastestWin => puzzle.length(),
            _ => attempt.moves_made() + 1,
        };
        let made = Span::styled("✓ ", theme.strong(Role::Good));
        let to_find = Span::styled("◇ ", theme.faint());
        let mark = |index| if index < attempt.moves_made() { &made } else { &to_find };
        (0..marks).map(mark).cloned().collect()
    }

    fn write_attempt(
        &self,
        puzzle: &Puzzle,
        attempt: &Attempt,
        theme: &Theme,
        panel: &mut Panel<Action>,
    ) {
        if attempt.is_fresh() && attempt.line().is_none() {
            let task = format!("You are {}. {}", attempt.assignment().player, task(puzzle));
            panel.paragraph(Need::Always, &task, Style::new());
            let meaning = self.run.told_topic().map(Topic::meaning).unwrap_or_default();
            panel.paragraph(Need::Low, &meaning, theme.faint());
        }
        attempt.write(theme, panel);
        if let Some(idea) = self.named_idea() {
            panel.paragraph(Need::Extra, &idea.meaning(Variant::Standard), theme.faint());
        }
    }

    /// The puzzle's rating would tell how hard to look, so it comes with the result.
    fn write_result(&self, attempt: &Attempt, theme: &Theme, panel: &mut Panel<Action>) {
        let (need, title) = if attempt.is_over() {
            (Need::Always, format!("Puzzle rated {}", self.run.result().puzzle_rating()))
        } else {
            (Need::Low, "Result".to_owned())
        };
        panel.fill();
        panel.say(need, &text::capitalized(self.run.standing()), theme.faint()).headed(&title);
    }
}

impl View for PuzzleScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Connect Four", detail: self.run.title() }
    }

    fn progress(&self, theme: &Theme) -> Line<'static> {
        sitting::rating(&self.run, theme)
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(puzzles::DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        if let Some(attempt) = self.attempt() {
            if attempt.is_over() {
                sitting::bind_next(&mut keys, &self.run);
            }
            if let Some(idea) = self.named_idea() {
                sitting::bind_lesson(&mut keys, Topic::ConnectFour(idea));
            }
            keys.adopt(attempt.keys());
            if let Some(idea) = self.named_idea() {
                keys.shortcut(Shortcut::More, Action::Explain(idea)).explain("Explain the idea");
            }
            if attempt.is_over() {
                sitting::bind_copy(&mut keys);
            }
            keys.shortcut(Shortcut::Analyze, Action::Analyze).explain("Open on the analysis board");
        }
        sitting::bind_back(&mut keys, &self.run);
        keys
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        match action {
            Action::Attempt(attempt::Action::Hint) => sitting::before_a_hint(&self.run),
            Action::Attempt(attempt::Action::GiveUp) => sitting::before_giving_up(&self.run),
            Action::Analyze if self.run.has_streak_at_stake() => sitting::before_a_hint(&self.run),
            Action::Analyze if self.would_analysis_be_a_hint() => Some(BEFORE_ANALYZING),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let Some((_, attempt)) = &mut self.solving else { return Ok(()) };
        match action {
            Action::Attempt(action) => {
                if let Some(event) = attempt.act(action, cx)? {
                    cx.apply_to_puzzle(&mut self.run, event);
                }
            }
            Action::Over(action) => {
                if let Some(next) = sitting::act(action, &self.run, cx) {
                    *self = Self::new(next);
                }
            }
            Action::Explain(idea) => {
                let topic = Topic::ConnectFour(idea);
                cx.say(Message::plain(format!("{} {}", topic.meaning(), topic.rule())));
            }
            Action::Analyze => self.analyze(cx),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run.count_time(cx.now);
        if let Some((puzzle, solution)) = self.making.take(cx) {
            self.begin(puzzle, solution, cx);
        }
        if let Some(event) = self.solving.as_mut().and_then(|(_, attempt)| attempt.tick(cx)) {
            cx.apply_to_puzzle(&mut self.run, event);
        }
        if let Some(rating) = self.rating.as_mut().and_then(|rating| rating.take(cx)) {
            self.run.rate_puzzle(rating);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.attempt()?.next_change(now)
    }

    fn on_return(&mut self) {
        self.run.stop_clock();
    }

    fn shareable(&self, _: &Model) -> Option<Shareable> {
        Some(Shareable::default())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = &canvas.theme.clone();
        let (geometry, text_area) =
            stage::arrange_wordy(scene.area, Size::STANDARD, Trim::Numbers, theme);
        let mut panel = Panel::new(text_area.place().width);
        let Some((puzzle, attempt)) = &self.solving else {
            Diagram::new(Position::new(Size::STANDARD)).draw(canvas, &geometry);
            panel.say(Need::Always, self.making.status("Making a puzzle…"), theme.faint());
            panel.draw(canvas, text_area.place(), spots);
            return;
        };
        attempt.diagram(canvas.now).draw(canvas, &geometry);
        attempt.add_spots(&geometry, spots);

        let (headline, marks) =
            (headline(puzzle, attempt, theme), self.marks(puzzle, attempt, theme));
        let is_beside = matches!(text_area, TextArea::Panel(_));
        if is_beside {
            panel.gap();
            panel.lines(Need::Always, vec![headline, marks]);
        } else {
            panel.line(Need::Always, panel.spread(headline, marks));
        }
        match scene.message {
            Some(message) => {
                panel.gap();
                panel.message(message, theme);
            }
            None => self.write_attempt(puzzle, attempt, theme, &mut panel),
        }
        if is_beside {
            self.write_result(attempt, theme, &mut panel);
        }
        panel.draw(canvas, text_area.place(), spots);
    }
}

/// The task in a few words, or at the end how it came out.
fn headline(puzzle: &Puzzle, attempt: &Attempt, theme: &Theme) -> Line<'static> {
    if let Some(badge) = attempt.badge(theme).filter(|_| attempt.is_over()) {
        return badge.into();
    }
    let goal = match puzzle.goal {
        PuzzleGoal::FastestWin => format!("wins in {}", puzzle.length()),
        PuzzleGoal::Win => "to win".to_owned(),
        PuzzleGoal::Draw => "to draw".to_owned(),
        PuzzleGoal::Survive => "to survive".to_owned(),
    };
    let player = attempt.assignment().player;
    let words = format!(" {} {goal}", text::capitalized(player));
    vec![disc::span(theme, player), Span::styled(words, theme.strong(Role::PlayerText(player)))]
        .into()
}

fn task(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        PuzzleGoal::FastestWin => format!(
            "Make four in a row in {} turns, against the best defense. Only one first move does it.",
            puzzle.length()
        ),
        PuzzleGoal::Win => "Only one move wins. Find it.".to_owned(),
        PuzzleGoal::Draw => "One move holds the draw, and every other loses.".to_owned(),
        PuzzleGoal::Survive => format!(
            "One move survives, and every other loses within {} turns.",
            PuzzleGoal::FEW_MOVES
        ),
    }
}
