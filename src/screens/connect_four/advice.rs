//! The aids on a board that is being played: a hint in steps, every move's score, and the threats.

use ratatui::style::Style;

use super::diagram::{Diagram, Mark};
use super::map_aid::{MapAid, is_worth_a_map};
use super::research::{Inquiry, Research};
use crate::coach::connect_four::{CLEARLY_BETTER, Continuation, Evaluation, Forecast, Guide};
use crate::rules::connect_four::{Game, Move, Player};
use crate::screens::Context;
use crate::ui::{KeyTable, Legend, Need, Panel, Rank, Role, Shortcut, Theme, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintStep {
    Idea,
    WhereToLook,
    Move,
    /// Only a long win has this step.
    Map,
}

pub struct Advice {
    pub shows_scores: bool,
    pub shows_threats: bool,
    /// A lesson's rule, which is then the hint's first step. The coach's reasons are left out, as
    /// they may turn on an idea that has not been taught yet.
    pub rule: Option<&'static str>,
    /// How much of the hint has been asked for in this position.
    step: Option<HintStep>,
    /// A map that was asked for stays for as long as the game follows it, which is as far as `game`.
    map: Option<MapAid>,
    game: Game,
    research: Research,
}

impl Advice {
    pub fn new(game: &Game) -> Self {
        let research = Research::new(game);
        Self {
            shows_scores: false,
            shows_threats: false,
            rule: None,
            step: None,
            map: None,
            game: game.clone(),
            research,
        }
    }

    pub fn score(&self, scored: Move) -> Option<Evaluation> {
        self.research.findings().scores.get(&scored).copied()
    }

    pub fn has_hint(&self) -> bool {
        self.step.is_some() || self.map.is_some()
    }

    /// Gives the first step of a hint, or the next.
    pub fn advance_hint(&mut self) {
        self.step = Some(match self.step {
            None => HintStep::Idea,
            Some(HintStep::Idea) => HintStep::WhereToLook,
            Some(HintStep::Move | HintStep::Map) if self.offers_a_map() => HintStep::Map,
            Some(_) => HintStep::Move,
        });
    }

    fn offers_a_map(&self) -> bool {
        let guide = self.guide().filter(|_| self.rule.is_none() && !self.game.rules().has_pops());
        guide.is_some_and(|guide| is_worth_a_map(guide.hint.evaluation))
    }

    /// A map stays.
    pub fn drop_hint(&mut self) {
        self.step = None;
    }

    /// The hint, once it has been asked for and found.
    pub fn guide(&self) -> Option<Guide> {
        let findings = self.research.findings();
        let mut guide = self.step.and(findings.guide.clone())?;
        if let Some(rule) = self.rule {
            guide.nudge = rule.to_owned();
            guide.idea = None;
            guide.continuation = Continuation::default();
        }
        Some(guide)
    }

    /// Forgets the hint of any other position, and finds what is wanted of this one.
    pub fn tick(&mut self, game: &Game, cx: &mut Context) {
        if !self.research.is_of(game) {
            self.drop_hint();
        }
        self.game.clone_from(game);
        self.map.take_if(|map| !map.holds_in(game));
        if self.step == Some(HintStep::Map) {
            self.map.get_or_insert_with(|| MapAid::new(game)).tick(cx);
        }
        let scores = self.shows_scores.then_some(Inquiry::Scores);
        let hint = self.step.and(Some(Inquiry::Hint));
        let wanted: Vec<Inquiry> = scores.into_iter().chain(hint).collect();
        self.research.tick(game, &wanted, cx);
    }

    /// Binds the hint's key. A hint with steps to come keeps it on the key bar.
    pub fn bind_hint<'t, A: Copy>(&self, keys: &'t mut KeyTable<A>, action: A) -> &'t mut Legend {
        let (brief, rank) = match self.step {
            None => ("hint", Rank::Ordinary),
            Some(HintStep::Idea) => ("where", Rank::Essential),
            Some(HintStep::WhereToLook) => ("the move", Rank::Essential),
            Some(HintStep::Move) if self.offers_a_map() => ("the map", Rank::Essential),
            Some(HintStep::Move | HintStep::Map) => ("hint", Rank::Unlisted),
        };
        keys.shortcut(Shortcut::Hint, action)
            .called(brief)
            .explain("A hint: the idea, where, the move, a win's map")
            .rank(rank)
    }

    /// Writes the hint's steps so far. Earlier ones are faint, and make way for the latest.
    pub fn write_hint<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let step = match (self.step, &self.map) {
            (None | Some(HintStep::Map), Some(map)) => return map.write(&self.game, theme, panel),
            (None, None) => return,
            (Some(step), _) => step,
        };
        let Some(guide) = self.guide() else {
            let findings = self.research.findings();
            if let Some(best) = findings.best_score() {
                let words = first_look(findings.position().to_move(), best);
                panel.paragraph(Need::High, &words, theme.ink(Role::Good));
            }
            let waiting = self.research.status("Looking for the best move…");
            return panel.paragraph(Need::Always, waiting, Style::new());
        };
        let variant = self.research.findings().position().rules().variant();
        let meaning = &guide.idea.map(|idea| idea.meaning(variant)).unwrap_or_default();
        let latest = theme.ink(Role::Good);
        match step {
            HintStep::Idea => {
                panel.paragraph(Need::Always, &guide.nudge, latest);
                panel.paragraph(Need::High, meaning, Style::new());
            }
            HintStep::WhereToLook => {
                panel.paragraph(Need::High, &guide.nudge, theme.faint());
                panel.paragraph(Need::Always, &guide.pointer, latest);
            }
            HintStep::Move | HintStep::Map => {
                panel.paragraph(Need::Medium, &guide.nudge, theme.faint());
                panel.paragraph(Need::Low, &guide.pointer, theme.faint());
                panel.paragraph(Need::Always, &guide.hint.to_string(), latest);
                panel.paragraph(Need::Always, &guide.reason(), Style::new());
            }
        }
    }

    /// Draws the scores, the threats and what the hint's latest step speaks of.
    pub fn show_on<'a>(&'a self, diagram: &mut Diagram<'a>) {
        let findings = self.research.findings();
        diagram.scores = self.shows_scores.then_some(&findings.scores);
        if self.shows_threats {
            diagram.mark_threats();
        }
        match (self.step, self.guide()) {
            (Some(HintStep::WhereToLook), Some(guide)) => {
                diagram.lines.extend(guide.line);
                let landing = |&column| findings.position().landing(column).ok();
                let cells = guide.columns.iter().filter_map(landing);
                diagram.marks.extend(cells.map(|cell| (cell, Mark::Candidate)));
            }
            (Some(HintStep::Move), Some(guide)) => diagram.advise(&guide),
            (None | Some(HintStep::Map), _) => self.map.iter().for_each(|map| map.show_on(diagram)),
            _ => {}
        }
    }
}

/// How `mover` stands by the `best` score so far. It shows until the hint comes, and gives no more away.
fn first_look(mover: Player, best: Evaluation) -> String {
    let mover = text::capitalized(mover);
    match best {
        Evaluation::Proven { forecast: Forecast::Win(_), .. } => {
            format!("{mover} can force a win.")
        }
        Evaluation::Proven { forecast: Forecast::Draw, .. } => format!("{mover} can hold a draw."),
        Evaluation::Proven { .. } => format!("{mover} has to defend."),
        Evaluation::Estimated(estimate) => match estimate.lead() / CLEARLY_BETTER {
            1.. => format!("{mover} seems to be ahead."),
            0 => "The game seems even.".to_owned(),
            _ => format!("{mover} seems to be behind."),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::connect_four::hint;
    use crate::rules::connect_four::{Game, Size};
    use crate::solvers::Stop;
    use crate::solvers::connect_four::Solver;

    #[test]
    fn a_first_look_says_how_the_mover_stands() {
        for (size, moves, words) in [
            ("7x6", "4455", "Red can force a win."),
            ("7x6", "44553", "Yellow has to defend."),
            ("7x6", "3", "Yellow can hold a draw."),
            ("9x7", "19", "The game seems even."),
        ] {
            let game = Game::parse(size.parse::<Size>().unwrap(), moves).unwrap();
            let best = hint(&mut Solver::default(), &game, &Stop::new()).unwrap().evaluation;
            assert_eq!(first_look(game.position().to_move(), best), words, "{moves}");
        }
    }
}
