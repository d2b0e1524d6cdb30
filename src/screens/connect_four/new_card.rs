//! A new card, while it is shown: the move to remember with its reason, or the map with its gist.

use ratatui::style::Style;

use super::board::Board;
use super::diagram::Diagram;
use crate::coach::Grade;
use crate::coach::connect_four::{Forecast, Guide, guide_to, review_move};
use crate::model::{Card, CardSet, Face, Recall};
use crate::rules::connect_four::{Game, Move, Situation};
use crate::screens::Context;
use crate::screens::jobs::{Failure, Pending};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Limits, Map, Solver};
use crate::ui::{Need, Panel, Role, Theme};

/// Why Yellow's repertoire plays a move that is not the longest defense.
const HARDEST_PROBLEM: &str =
    "Every move loses to perfect play. After this one, ordinary players go wrong most often.";

pub struct NewCard {
    face: Face,
    board: Board,
    reason: Pending<Reason>,
}

enum Reason {
    Guide(Box<Guide>),
    Words(String),
    /// The study gives its own, or the coach cannot recommend the study's move.
    None,
}

impl Reason {
    fn for_move(
        card: &Card,
        answer: Move,
        solver: &mut Solver,
        stop: &Stop,
    ) -> Result<Self, Failure> {
        if card.face.comments[1].is_some() {
            return Ok(Self::None);
        }
        let situation = Situation::from(&card.face.game);
        let review = review_move(solver, &situation, answer, stop)?;
        let is_good = match review.played.forecast() {
            loss @ Some(Forecast::Loss(_)) => loss == review.best.forecast(),
            _ => matches!(review.grade, Grade::Best | Grade::Good),
        };
        let is_lost = matches!(review.best.forecast(), Some(Forecast::Loss(_)));
        Ok(match card.set {
            CardSet::Study(_) if !is_good => Self::None,
            CardSet::Repertoire(_) if !is_good && is_lost => {
                Self::Words(HARDEST_PROBLEM.to_owned())
            }
            _ => Self::Guide(Box::new(guide_to(solver, &situation, answer, stop)?)),
        })
    }
}

impl NewCard {
    pub fn new(card: &Card) -> Self {
        let asked = card.clone();
        let reason = Pending::new(move |tools, stop| match asked.face.recall {
            Recall::Move(answer) => Reason::for_move(&asked, answer, &mut tools.solver, stop),
            Recall::Map(map) => Ok(Reason::Words(map.prove(&Limits::until(stop))?.gist())),
        });
        Self { face: Face::clone(&card.face), board: Board::new(&card.face.game), reason }
    }

    pub fn game(&self) -> &Game {
        &self.face.game
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.reason.poll(cx);
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.board.diagram(&self.face.game);
        match (&self.face.recall, self.reason.get()) {
            (Recall::Map(map), _) => diagram.show_map(map),
            (_, Some(Reason::Guide(guide))) => diagram.advise(guide),
            (&Recall::Move(answer), _) => diagram.advised = Some(answer),
        }
        diagram
    }

    /// Writes the card's `words`, whose last line says what to do, with the reason under them.
    pub fn write<A: Copy>(&self, words: &str, theme: &Theme, panel: &mut Panel<A>) {
        let [on_position, on_answer] = &self.face.comments;
        let (situation, advice) = words.rsplit_once('\n').unwrap_or(("", words));
        panel.paragraph(Need::Low, situation.trim_end(), theme.faint());
        if let Some(comment) = on_position {
            panel.say(Need::Medium, comment.as_str(), theme.faint()).may_shrink_to(1);
        }
        let need = if let Recall::Map(_) = self.face.recall { Need::Medium } else { Need::Always };
        panel.paragraph(need, advice, theme.strong(Role::Good));
        if let Some(comment) = on_answer {
            panel.paragraph(Need::Always, comment.as_str(), Style::new());
        }
        match self.reason.get() {
            Some(Reason::Guide(guide)) => {
                let plan = guide.continuation.plan.as_ref().map(ToString::to_string);
                let words = plan.as_ref().unwrap_or(&guide.continuation.words);
                panel.paragraph(Need::High, &guide.hint.to_string(), Style::new());
                panel.paragraph(Need::Always, words, Style::new());
            }
            Some(Reason::Words(words)) => panel.paragraph(Need::Always, words, Style::new()),
            Some(Reason::None) | None => {}
        }
        if let Recall::Map(_) = self.face.recall {
            panel.paragraph(Need::Always, Map::RULE, theme.ink(Role::Accent));
        }
    }
}
