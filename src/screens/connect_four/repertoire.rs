//! The repertoire in a game: the aid that shows its move on each turn, and where a review says that it was left.

use ratatui::style::Style;

use super::diagram::Diagram;
use super::map_aid::step_in_words;
use crate::model::{CardSet, Record, departure};
use crate::rules::connect_four::{Game, Move, Player, Position};
use crate::screens::Context;
use crate::solvers::connect_four::{Advice, Departure, Map, Repertoire};
use crate::ui::{Need, Panel, Role, Theme};

#[derive(Default)]
pub struct RepertoireAid {
    pub is_on: bool,
    /// The player's latest turn, and what the repertoire plays there, if it has not been left.
    turn: Option<(Position, Option<Advice>)>,
    /// Whether that turn is still to be played.
    is_to_move: bool,
}

impl RepertoireAid {
    /// Looks the position up if it is the player's turn, and says whether that newly gives a move away.
    pub fn follow(&mut self, game: &Game, is_own_turn: bool) -> bool {
        let position = game.position();
        self.is_to_move = is_own_turn;
        let is_known = self.turn.as_ref().is_some_and(|(turn, _)| *turn == position);
        if !self.is_on || !is_own_turn || is_known {
            return false;
        }
        let advice = Repertoire::of(position.to_move()).advice(game);
        self.turn = Some((position, advice));
        advice.is_some()
    }

    /// Whether it has something to show. It stays during the reply, so that the board keeps its size.
    pub fn is_shown(&self) -> bool {
        self.is_on && self.turn.is_some()
    }

    fn advice(&self) -> Option<&Advice> {
        self.turn.as_ref().filter(|_| self.is_on)?.1.as_ref()
    }

    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let Some(advice) = self.advice() else {
            return panel.paragraph(
                Need::Always,
                "This position is not in the repertoire.",
                theme.faint(),
            );
        };
        let column = advice.column();
        let words = match advice {
            _ if !self.is_to_move => "The repertoire waits for the reply.".to_owned(),
            Advice::Remembered { .. } => format!("The repertoire plays column {column}."),
            Advice::QuickWin { moves: 1, .. } => {
                format!("Column {column} wins.")
            }
            Advice::QuickWin { moves, .. } => format!("Column {column} wins in {moves} turns."),
            Advice::Mapped { step, .. } => step_in_words(*step),
        };
        panel.paragraph(Need::Always, &words, theme.ink(Role::Good));
        if let Advice::Mapped { .. } = advice {
            panel.paragraph(Need::High, Map::RULE, Style::new());
        }
    }

    pub fn show_on(&self, diagram: &mut Diagram) {
        let Some(advice) = self.advice() else { return };
        if self.is_to_move {
            diagram.advised = Some(Move::Drop(advice.column()));
        }
        if let Advice::Mapped { map, .. } = advice {
            diagram.show_map(map);
        }
    }
}

/// Where a reviewed game left the repertoire, for a player who has begun to learn that side.
pub struct DepartureNote {
    departure: Option<(Player, Departure)>,
    /// The number of the move, and what is said of it.
    pub said: Option<(usize, String)>,
}

impl DepartureNote {
    pub fn new(record: &Record) -> Self {
        Self { departure: departure(record), said: None }
    }

    pub fn tick(&mut self, record: &Record, cx: &mut Context) {
        let scheduler = &mut cx.model.scheduler;
        let Some((side, departure)) = &self.departure else { return };
        scheduler.ask_for_reading();
        let set = CardSet::Repertoire(*side);
        self.said = scheduler.deck().filter(|deck| deck.has_begun(&set)).map(|deck| {
            let (number, column) = (departure.moves + 1, departure.advice.column());
            let source = if let Advice::Mapped { .. } = departure.advice { "its map" } else { "it" };
            let is_due = deck.cards(&set).iter().any(|card| card.lapse.as_ref() == Some(&record.id));
            let due = if is_due { " That card is due now." } else { "" };
            let words = format!("You left your repertoire at move {number}, where {source} plays column {column}.{due}");
            (number, words)
        });
    }
}
