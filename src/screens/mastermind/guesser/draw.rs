use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Guesser};
use crate::model::{Guessing, Settings};
use crate::rules::mastermind::PegNames;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::{Diagram, Row, faces};
use crate::screens::mastermind::stage::Stage;
use crate::screens::mastermind::{board, words};
use crate::ui::{Canvas, Face, Message, Spots, Theme};

impl Guesser {
    /// All that the guesser sees. A screen may add to it before [`Guesser::draw`].
    pub fn stage(&self, game: Guessing, scene: &Scene, canvas: &Canvas) -> Stage<'_> {
        let board = game.ending.is_none().then_some(&self.board);
        let advice = || board.and(self.warning_or_hint(game, &scene.model.settings));
        Stage {
            diagram: self.diagram(game, canvas.now),
            board,
            notes: game.notes,
            lead: lead(game, &canvas.theme),
            message: scene.message.cloned().or_else(advice),
            asides: self.asides(game, &canvas.theme),
            scores: Vec::new(),
            earlier_hints: self.advice.hints.others(),
        }
    }

    pub fn draw<A>(
        &self,
        mut stage: Stage,
        scene: &Scene,
        canvas: &mut Canvas,
        spots: &mut Spots<A>,
    ) where
        A: Copy + From<Action> + From<board::Action>,
    {
        let geometry = stage.draw(canvas, scene.area, spots);
        if let Some((_, last_guess)) = stage.diagram.filled_rows(&geometry).last() {
            self.celebration.draw(canvas, scene.area, &[last_guess]);
        }
        spots.wheel(scene.area, |step| Action::Scroll(step).into());
    }

    pub(super) fn diagram(&self, game: Guessing, now: Duration) -> Diagram {
        let size = game.rules.size();
        let mut diagram = Diagram::new(game.rules, game.clues);
        diagram.limit = game.rules.guess_limit();
        diagram.scrolled_back = self.scrolled_back;
        diagram.answer_gradually(self.feedback.progress(now));
        let mut secret = vec![Face::Covered; size.pegs()];
        if let Some(code) = game.revealed {
            let uncovered = (self.uncovering.progress(now) * size.pegs() as f32) as usize;
            secret[..uncovered].copy_from_slice(&faces(code)[..uncovered]);
        } else if game.ending.is_none() {
            diagram.push_active(Row::open(
                game.open_guess.map_or_else(|| self.board.entry.faces(), faces),
            ));
        }
        diagram.secret = Some(secret);
        diagram.flag_hinted(game.hinted_guesses());
        diagram.marks = self.advice.hints.marks();
        diagram
    }

    fn warning_or_hint(&self, game: Guessing, settings: &Settings) -> Option<Message> {
        let code = self.board.entry.code().ok();
        let unadvised = code.filter(|_| code != self.advice.shown_guess());
        let warning = unadvised.and_then(|code| self.warning(code, game, settings));
        warning.or_else(|| self.advice.message(game))
    }

    fn asides(&self, game: Guessing, theme: &Theme) -> Vec<Span<'static>> {
        if game.ending.is_some() {
            return Vec::from_iter(words::the_code_was(game));
        }
        let mut asides = Vec::from_iter(self.advice.count().map(words::still_possible));
        if game.rules.guess_limit().is_some() {
            asides.push(game.status() + ".");
        }
        if game.clues.is_empty() {
            let how = match game.rules.on_screen().names() {
                PegNames::Colors => "Press a color's number, or type its name.",
                PegNames::Digits => "Type the digits.",
                PegNames::Own(_) => "Press a color's number, or / and type its name.",
            };
            asides.push(how.to_owned());
        }
        asides.extend(self.board.slot_notes(&game.notes));
        if game.hinted_guesses().last().is_some_and(|row| row + 1 == game.clues.len()) {
            asides.push("h marks a hinted guess.".to_owned());
        }
        asides.into_iter().map(|words| Span::styled(words, theme.faint())).collect()
    }
}

fn lead(game: Guessing, theme: &Theme) -> Vec<Span<'static>> {
    let mut lead = Vec::from_iter(words::ending_badge(game.ending, &game.status(), theme));
    let size = game.rules.size();
    let sentence = match game.clues.last() {
        Some(clue) => format!(
            "You have {}.",
            words::answer(clue.feedback, game.rules).replace(" and", "\nand")
        ),
        None if game.ending.is_some() => return lead,
        None if game.is_against_evil => {
            "The codemaker hides no code, but never lies. Corner it.".to_owned()
        }
        None if size.repeats() => {
            let noun = game.rules.on_screen().names().noun();
            format!("Find the code: {} pegs, and {noun}s may repeat.", size.pegs())
        }
        None => format!("Find the code: {} pegs, all different.", size.pegs()),
    };
    lead.push(Span::styled(sentence, Style::new().bold()));
    lead
}
