//! A new card, while it is shown: the move to remember, and the reason for it.

use ratatui::style::Style;

use super::board::Board;
use super::diagram::Diagram;
use crate::coach::Grade;
use crate::coach::connect_four::{Forecast, Guide, guide_to, review_move};
use crate::model::Face;
use crate::rules::connect_four::{Game, Situation};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::ui::{Need, Panel, Role, Theme};

pub struct NewCard {
    face: Face,
    board: Board,
    /// The coach has none for a move that a study recommends and the solver does not.
    reason: Pending<Option<Guide>>,
}

impl NewCard {
    pub fn new(face: &Face) -> Self {
        let (situation, answer) = (Situation::from(&face.game), face.answer);
        let has_own_words = face.comments[1].is_some();
        let reason = Pending::new(move |tools, stop| {
            if has_own_words {
                return Ok(None);
            }
            let review = review_move(&mut tools.solver, &situation, answer, stop)?;
            let is_lost = matches!(review.played.forecast(), Some(Forecast::Loss(_)));
            let is_good = review.grade == Grade::Best || review.grade == Grade::Good && !is_lost;
            Ok(is_good
                .then(|| guide_to(&mut tools.solver, &situation, answer, stop))
                .transpose()?)
        });
        Self { face: face.clone(), board: Board::new(&face.game), reason }
    }

    pub fn game(&self) -> &Game {
        &self.face.game
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.reason.poll(cx);
    }

    fn guide(&self) -> Option<&Guide> {
        self.reason.get()?.as_ref()
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.board.diagram(&self.face.game);
        diagram.advised = Some(self.face.answer);
        self.guide().into_iter().for_each(|guide| diagram.advise(guide));
        diagram
    }

    /// Writes the card's `words`, which say what to play, with the reason under them.
    pub fn write<A: Copy>(&self, words: &str, theme: &Theme, panel: &mut Panel<A>) {
        let [on_position, on_answer] = &self.face.comments;
        if let Some(comment) = on_position {
            panel.say(Need::Medium, comment.as_str(), theme.faint()).may_shrink_to(1);
        }
        panel.paragraph(Need::Always, words, theme.strong(Role::Good));
        if let Some(comment) = on_answer {
            panel.paragraph(Need::Always, comment.as_str(), Style::new());
        } else if let Some(Guide { hint, continuation, .. }) = self.guide() {
            let plan = continuation.plan.as_ref().map(ToString::to_string);
            panel.paragraph(Need::High, &hint.to_string(), Style::new());
            panel.paragraph(
                Need::Always,
                plan.as_ref().unwrap_or(&continuation.words),
                Style::new(),
            );
        }
    }
}
