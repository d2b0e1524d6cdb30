//! What the analysis board says of the position, section by section.

use std::cmp::Reverse;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::Page;
use super::{Action, AnalysisScreen, words};
use crate::coach::connect_four::{Evaluation, Forecast, Idea};
use crate::commentary::connect_four::pop_threats;
use crate::model::{OPENING_MOVES, Precedents, Results};
use crate::rules::connect_four::{Move, Player, Variant};
use crate::rules::words::{counted, grouped};
use crate::screens::connect_four::board;
use crate::screens::connect_four::research::Inquiry;
use crate::solvers::connect_four::Chance;
use crate::ui::panel::Passage;
use crate::ui::{Need, Panel, Role, Theme, disc, text};

const THINKING: &str = "Thinking…";
/// The width of `12 by them`.
const LABEL_WIDTH: usize = 10;

pub struct Section {
    pub title: String,
    /// The page that has it in full.
    pub page: Page,
    lines: Vec<Line<'static>>,
    /// In a table of moves, the one that a click on each line plays.
    moves: Vec<Option<Move>>,
}

/// Writes the sections on the position that is on the board.
pub struct Writer<'a> {
    pub screen: &'a AnalysisScreen,
    pub theme: Theme,
    pub width: u16,
}

impl Section {
    fn new(title: impl Into<String>, page: Page) -> Self {
        Self { title: title.into(), page, lines: Vec::new(), moves: Vec::new() }
    }

    fn add(&mut self, line: impl Into<Line<'static>>, played_by_click: Option<Move>) {
        self.lines.push(line.into());
        self.moves.push(played_by_click);
    }

    /// Adds its lines to `panel`, without the title.
    pub fn add_to<'p, 'a>(self, panel: &'p mut Panel<'a, Action>) -> &'p mut Passage<'a, Action> {
        if self.moves.iter().all(Option::is_none) {
            return panel.lines(Need::Medium, self.lines);
        }
        let count = self.lines.len();
        panel.widget(Need::Medium, count..=count, move |canvas, place, spots| {
            for ((line, &made), row) in self.lines.iter().zip(&self.moves).zip(place.rows()) {
                canvas.line(row, line.clone());
                if let Some(made) = made {
                    spots.click(row, board::Action::Make(made).into());
                }
                if let Some(column) = made.and_then(Move::column) {
                    spots.hover(row, board::Action::Aim(column).into());
                }
            }
            canvas.tell_of_more(place, 0, count);
        })
    }
}

impl Writer<'_> {
    fn say(&self, section: &mut Section, words: &str, style: Style) {
        for line in text::wrap_prose(words, self.width) {
            section.add(Span::styled(line, style), None);
        }
    }

    /// A section that only says why it is empty.
    pub fn note(&self, page: Page, words: &str) -> Section {
        let mut section = Section::new(page.name(), page);
        self.say(&mut section, words, self.theme.faint());
        section
    }

    /// Whose move it is.
    pub fn turn(&self) -> Line<'static> {
        let position = self.screen.game.position();
        let words = words::turn(&position);
        let player = position.winner().unwrap_or(position.to_move());
        if position.is_over() && position.winner().is_none() {
            return Line::styled(words, Style::new().bold());
        }
        let words = Span::styled(format!(" {words}"), self.theme.strong(Role::PlayerText(player)));
        vec![disc::span(&self.theme, player), words].into()
    }

    /// How the game ends with best play, in at most `width` cells.
    pub fn outlook(&self, width: u16) -> Span<'static> {
        let research = &self.screen.research;
        let findings = research.findings();
        if !self.screen.shows_figures {
            return Span::styled("Scores are hidden.", self.theme.faint());
        }
        if let Some(result) = findings.result() {
            let mover = self.screen.game.position().to_move();
            return Span::styled(words::outlook(mover, result, width), Style::new().bold());
        }
        let words = if research.has_answered(Inquiry::Overview) && !findings.scores.is_empty() {
            words::open_outlook(findings.has_a_draw(), research.is_at_work(), width)
        } else if findings.position().is_over() {
            ""
        } else {
            research.status(THINKING)
        };
        Span::styled(words.to_owned(), self.theme.faint())
    }

    /// The winning chances of the player to move.
    pub fn chances(&self) -> Option<Span<'static>> {
        let findings = self.screen.research.findings();
        let chance = findings.chance.filter(|_| self.screen.shows_figures)?;
        let mover = text::capitalized(findings.position().to_move());
        let mut words = format!("{mover}'s chances: {chance}% (estimate)");
        if text::width(&words) > self.width {
            words = format!("{mover}: {chance}% (estimate)");
        }
        Some(Span::styled(words, Style::new().italic()))
    }

    pub fn comment(&self, words: &str) -> Section {
        let mut section = Section::new(Page::Comment.name(), Page::Comment);
        self.say(&mut section, words, Style::new());
        section
    }

    pub fn welcome(&self) -> Section {
        let mut section = Section::new("Start", Page::Moves);
        let words = "Play for both sides, or paste a game: its moves, a link or a board.";
        self.say(&mut section, words, Style::new());
        section
    }

    /// Each column's result in words, with its winning chances.
    pub fn columns(&self) -> Option<Section> {
        let findings = self.screen.research.findings();
        if !self.screen.shows_figures || findings.position().is_over() {
            return None;
        }
        let has_chances = findings.position().rules().variant() == Variant::Standard;
        let title = if has_chances { "Results, estimated chances" } else { "Results" };
        let mut section = Section::new(title, Page::Columns);
        for made in findings.position().legal_moves() {
            let is_best = findings.best_move() == Some(made);
            let pointer = if is_best { "▸" } else { " " };
            let mut line = Line::from(Span::styled(pointer, self.theme.strong(Role::Good)));
            line.push_span(Span::styled(format!("{made:>2} "), Style::new().bold()));
            line.push_span(self.score(findings.scores.get(&made).copied()));
            if let Some(chance) = made.column().and_then(|it| findings.chances[it.index()]) {
                let room = usize::from(self.width).saturating_sub(line.width());
                line.extend(self.chance_bar(chance, room));
            }
            section.add(line, Some(made));
        }
        Some(section)
    }

    fn score(&self, score: Option<Evaluation>) -> Span<'static> {
        let (words, style) = match score.map(|score| (score, score.forecast())) {
            Some((_, Some(win @ Forecast::Win(_)))) => {
                (win.to_string(), self.theme.ink(Role::Good))
            }
            Some((_, Some(loss @ Forecast::Loss(_)))) => {
                (loss.to_string(), self.theme.ink(Role::Bad))
            }
            Some((_, Some(draw))) => (draw.to_string(), Style::new()),
            Some((estimate, None)) => (format!("not proven, {estimate}"), self.theme.faint()),
            None => ("…".to_owned(), self.theme.faint()),
        };
        Span::styled(format!("{words:<17}"), style)
    }

    /// The figure, with a bar if `room` leaves enough for one.
    fn chance_bar(&self, chance: Chance, room: usize) -> Vec<Span<'static>> {
        let figure = Span::styled(format!("{:>4}% ", chance.percent()), Style::new().italic());
        let length = room.saturating_sub(figure.width());
        if length < 8 {
            return vec![figure];
        }
        let filled = (length * usize::from(chance.percent()) + 50) / 100;
        let mover = self.screen.game.position().to_move();
        let bar = Span::styled("■".repeat(filled), self.theme.ink(Role::PlayerText(mover)));
        vec![figure, bar, Span::styled("·".repeat(length - filled), self.theme.faint())]
    }

    /// The plan if there is one, and otherwise the best move with its reason.
    pub fn idea(&self) -> Option<Section> {
        let research = &self.screen.research;
        let findings = research.findings();
        if !self.screen.shows_figures || findings.position().is_over() {
            return None;
        }
        if let Some(plan) = &findings.plan {
            let mut section = Section::new("Map: follow-up", Page::Idea);
            self.say(&mut section, &plan.to_string(), Style::new());
            return Some(section);
        }
        let Some(guide) = &findings.guide else {
            return Some(self.note(Page::Idea, research.status(THINKING)));
        };
        let mut section = Section::new(guide.idea.map_or("Best move", Idea::title), Page::Idea);
        // What the move scores stands above, and under its column.
        let best = format!("{} is best.", guide.hint.advised.opening_words());
        let words = match &guide.continuation.words {
            reason if reason.is_empty() => guide.hint.to_string(),
            reason => format!("{best} {reason}"),
        };
        self.say(&mut section, words.trim_end(), Style::new());
        Some(section)
    }

    /// The plan or the idea, with what its name means.
    pub fn idea_in_full(&self) -> Option<Section> {
        let mut section = self.idea()?;
        let findings = self.screen.research.findings();
        if findings.plan.is_some() {
            let meaning = "Follow-up pairs the empty cells, and answers each move with its partner. \
                           The digits on the board are its map.";
            self.say(&mut section, meaning, self.theme.faint());
        } else if let Some(idea) = findings.guide.as_ref().and_then(|guide| guide.idea) {
            let meaning = idea.meaning(self.screen.game.rules().variant());
            self.say(&mut section, &meaning, self.theme.faint());
            self.say(&mut section, idea.rule(), self.theme.ink(Role::Good));
        }
        Some(section)
    }

    pub fn map(&self) -> Option<Section> {
        let map = self.screen.map.as_ref()?;
        let mut section = Section::new(Page::Map.name(), Page::Map);
        self.say(&mut section, &map.words(&self.screen.game), Style::new());
        self.say(&mut section, map.rule().unwrap_or(""), self.theme.ink(Role::Accent));
        Some(section)
    }

    pub fn threats(&self) -> Section {
        let position = self.screen.game.position();
        let mut section = Section::new("Threats", Page::Idea);
        for player in Player::BOTH {
            if let Some(threats) = words::threats(&position, player) {
                let words = format!("{}: {threats}.", text::capitalized(player));
                self.say(&mut section, &words, self.theme.ink(Role::PlayerText(player)));
            }
        }
        if let Some(words) = pop_threats(&position) {
            self.say(&mut section, &words, Style::new());
        }
        if section.lines.is_empty() {
            let words = format!("Nobody threatens {}.", position.rules().variant().line_word());
            self.say(&mut section, &words, self.theme.faint());
        }
        section
    }
}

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
