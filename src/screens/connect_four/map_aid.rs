//! The map of a won position, found in the background, as hints, reviews and the analysis board show it.

use ratatui::style::Style;

use super::diagram::Diagram;
use crate::coach::connect_four::{Evaluation, Forecast, SHORT_WIN};
use crate::model::Training;
use crate::rules::connect_four::Game;
use crate::screens::jobs::Pending;
use crate::screens::{Context, Route};
use crate::solvers::connect_four::{Limits, Map, MapError, SearchError, Step};
use crate::ui::{KeyTable, Legend, Message, Need, Panel, Role, Shortcut, Theme, text};

/// About two seconds.
const SEARCH_NODES: u64 = 6_000_000;

pub struct MapAid {
    /// The game that the map starts from.
    start: Game,
    search: Pending<Result<Found, MapError>>,
}

struct Found {
    map: Map,
    gist: String,
}

/// Whether a move with this `evaluation` begins a win that is worth a map.
pub fn is_worth_a_map(evaluation: Evaluation) -> bool {
    matches!(evaluation.forecast(), Some(Forecast::Win(turns)) if turns > SHORT_WIN)
}

impl MapAid {
    /// For the player to move after `start`.
    pub fn new(start: &Game) -> Self {
        let position = start.position();
        let search = Pending::new(move |tools, stop| {
            let limits = Limits::until(stop).with_nodes(SEARCH_NODES);
            let found = Map::find(&mut tools.solver, &position, 0, &limits)
                .and_then(|map| Ok(Found { map, gist: map.prove(&Limits::until(stop))?.gist() }));
            if stop.is_raised() { Err(SearchError::Stopped.into()) } else { Ok(found) }
        });
        Self { start: start.clone(), search }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.search.poll(cx);
    }

    fn found(&self) -> Option<&Found> {
        self.search.get()?.as_ref().ok()
    }

    /// Whether `game` is at the start, or has followed the map from there and goes on.
    pub fn holds_in(&self, game: &Game) -> bool {
        let Some(found) = self.found() else { return *game == self.start };
        let follows = |count: usize| {
            let step = found.map.step(&game.truncated(count).position());
            step.is_some_and(|step| game.moves()[count] == step.column().into())
        };
        let mut own_turns = (self.start.moves().len()..game.moves().len()).step_by(2);
        game.truncated(self.start.moves().len()) == self.start
            && !game.position().is_over()
            && own_turns.all(follows)
    }

    pub fn show_on(&self, diagram: &mut Diagram) {
        if let Some(found) = self.found() {
            diagram.show_map(&found.map);
        }
    }

    /// What the map comes to after `game`, or why there is none.
    pub fn words(&self, game: &Game) -> String {
        let player = text::capitalized(self.start.position().to_move());
        match self.search.get() {
            None => self.search.status("Looking for a map…").to_owned(),
            Some(Ok(found)) if *game == self.start => format!("{player}'s map: {}", found.gist),
            Some(Ok(found)) => match found.map.step(&game.position()) {
                Some(step) => step_in_words(step),
                None => format!("{player}'s map has an answer to every move."),
            },
            Some(Err(MapError::NotWon)) => {
                format!("{player} cannot force a win here, and so has no map.")
            }
            Some(Err(MapError::Unknown)) => {
                "No map was found. They are easier to find when the board is fuller.".to_owned()
            }
            Some(Err(error)) => format!("{}.", text::capitalized(error)),
        }
    }

    /// The rule, if there is a map to read by it.
    pub fn rule(&self) -> Option<&'static str> {
        self.found().map(|_| Map::RULE)
    }

    pub fn write<A: Copy>(&self, game: &Game, theme: &Theme, panel: &mut Panel<A>) {
        panel.paragraph(Need::Always, &self.words(game), Style::new());
        panel.paragraph(Need::High, self.rule().unwrap_or(""), theme.ink(Role::Accent));
    }

    /// Binds the way from the map to playing it out.
    pub fn bind_win_it<'t, A: Copy>(&self, keys: &'t mut KeyTable<A>, action: A) -> &'t mut Legend {
        keys.shortcut(Shortcut::Map, action)
            .called("win it")
            .explain("Play it out: with the map, then without")
            .listed_if(self.found().is_some())
    }

    pub fn win_it(&self, cx: &mut Context) -> Result<(), Message> {
        let found = self.found().ok_or_else(|| Message::plain(self.words(&self.start)))?;
        cx.open(Route::Training(Box::new(Training::of_win(&self.start, found.map))));
        Ok(())
    }
}

/// The move that a map makes, and the part of the rule that says so.
pub fn step_in_words(step: Step) -> String {
    let column = step.column();
    match step {
        Step::Win(_) => format!("Column {column} wins at once."),
        Step::Block(_) => format!("Column {column} blocks, which goes before any digit."),
        Step::Digit(_, digit) => {
            format!("Column {column} has the {digit}: the lowest digit on just one playable cell.")
        }
    }
}
