//! The form that begins a match or a challenge, or offers a friend another game.

use ratatui::layout::Rect;

use super::{DIRECTIONS, TITLE, remember, usual_name};
use crate::model::{
    Connectivity, FriendSetup, Match, MatchGame, Model, Name, Proposal, RelayChoice, RelayUrl,
    Settings, Terms,
};
use crate::rules::connect_four::Rules as BoardRules;
use crate::rules::mastermind::Rules;
use crate::screens::connect_four::BoardRow;
use crate::screens::form::{Choices, name_field};
use crate::screens::mastermind::RulesRow;
use crate::screens::{
    Context, MatchKind, Request, Route, SecretUse, Title, connect_four, mastermind, match_play,
};
use crate::ui::{Canvas, Field, Message, TextField, cycled};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatchRow {
    Game,
    Name,
    Board(BoardRow),
    Rules(RulesRow),
    Rounds,
    Aids,
    Relay,
    RelayUrl,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RelayKind {
    Public,
    None,
    Own,
}

/// It keeps the choices for both games while it switches between them.
pub struct MatchForm {
    kind: MatchKind,
    is_mastermind: bool,
    name: TextField,
    board: BoardRules,
    rules: Rules,
    settings: Settings,
    rounds: usize,
    allows_aids: bool,
    relay: RelayKind,
    relay_url: TextField,
}

impl MatchForm {
    pub fn new(kind: MatchKind, model: &Model) -> Self {
        let mut last = model.setups.friend.clone();
        let present = (kind == MatchKind::Offer).then(|| match_play::open_series(model).terms());
        last.terms.allows_aids = present.unwrap_or(&last.terms).allows_aids;
        let (rules, rounds) = last.mastermind();
        let board = match last.terms.game {
            MatchGame::ConnectFour(board) => board,
            MatchGame::Mastermind { .. } => BoardRules::STANDARD,
        };
        let from_environment = model.connectivity.as_ref().and_then(|it| it.relay.as_ref());
        let (relay, url) = match from_environment.unwrap_or(&last.relay) {
            RelayChoice::Public => (RelayKind::Public, ""),
            RelayChoice::None => (RelayKind::None, ""),
            RelayChoice::Own(url) => (RelayKind::Own, url.as_str()),
        };
        let is_of_mastermind = |terms: &Terms| matches!(terms.game, MatchGame::Mastermind { .. });
        let is_mastermind = match kind {
            MatchKind::Invitation => is_of_mastermind(&last.terms),
            MatchKind::ByLetter => false,
            MatchKind::Offer => !present.is_some_and(is_of_mastermind),
            MatchKind::Challenge => true,
        };
        Self {
            kind,
            is_mastermind,
            name: name_field(usual_name(model)),
            board,
            rules: model.settings.with_whole_set(rules),
            settings: model.settings.clone(),
            rounds,
            allows_aids: last.terms.allows_aids,
            relay,
            relay_url: TextField::new(url, RelayUrl::MAX_CHARS),
        }
    }

    fn terms(&self) -> Terms {
        let game = if self.is_mastermind {
            MatchGame::Mastermind { rules: self.rules, rounds: self.rounds }
        } else {
            MatchGame::ConnectFour(self.board)
        };
        Terms::new(game, self.allows_aids)
    }

    fn relay_choice(&self) -> Result<RelayChoice, Message> {
        Ok(match self.relay {
            RelayKind::Public => RelayChoice::Public,
            RelayKind::None => RelayChoice::None,
            RelayKind::Own if self.relay_url.is_empty() => {
                return Err(Message::refusal("Give the URL of your relay, or choose another"));
            }
            RelayKind::Own => RelayChoice::Own(self.relay_url.text().parse()?),
        })
    }

    fn relay_field(&self) -> Field<'_> {
        let (value, note) = match self.relay {
            RelayKind::Public => {
                ("Public", "iroh's free relay joins any two homes. It cannot read the game.")
            }
            RelayKind::None => {
                ("None", "For two computers on one home network. Nothing leaves it.")
            }
            RelayKind::Own => {
                ("Your own", "A server that runs iroh-relay, and that both can reach.")
            }
        };
        Field::choice("Relay", value, note)
    }
}

impl Choices for MatchForm {
    type RowId = MatchRow;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Start");
    const WAY_BACK: &'static str = "back";

    fn title(&self) -> Title {
        let detail = match self.kind {
            MatchKind::Invitation => "invite",
            MatchKind::ByLetter => "by letter",
            MatchKind::Offer => "offer",
            MatchKind::Challenge => "challenge",
        };
        Title { name: TITLE, detail: detail.into() }
    }

    fn rows(&self) -> Vec<MatchRow> {
        if self.kind == MatchKind::Challenge {
            return RulesRow::ALL.map(MatchRow::Rules).to_vec();
        }
        let mut rows = vec![MatchRow::Game];
        rows.extend((self.kind != MatchKind::Offer).then_some(MatchRow::Name));
        if self.kind == MatchKind::Invitation {
            rows.push(MatchRow::Relay);
            rows.extend((self.relay == RelayKind::Own).then_some(MatchRow::RelayUrl));
        }
        rows.push(MatchRow::Aids);
        if self.is_mastermind {
            rows.push(MatchRow::Rounds);
            rows.extend(RulesRow::ALL.map(MatchRow::Rules));
        } else {
            rows.extend(BoardRow::ALL.map(MatchRow::Board));
        }
        rows
    }

    fn field(&self, row: MatchRow) -> Field<'_> {
        match row {
            MatchRow::Game => {
                let note = match (self.kind, self.is_mastermind) {
                    (MatchKind::Offer, _) => {
                        "It begins when your friend accepts. You begin by turns."
                    }
                    (MatchKind::ByLetter, true) => {
                        "You hide the first code. Each guess takes a letter each way."
                    }
                    (_, true) => "You hide the first code.",
                    (_, false) => "You are Red, and move first.",
                };
                Field::choice(
                    "Game",
                    if self.is_mastermind { "Mastermind" } else { "Connect Four" },
                    note,
                )
            }
            MatchRow::Name => {
                Field::text("Your name", &self.name, "optional", "Your friend will see it.")
            }
            MatchRow::Board(row) => row.field(self.board),
            MatchRow::Rules(row) => row.field(self.rules),
            MatchRow::Rounds => mastermind::rounds_field(self.rounds),
            MatchRow::Aids => {
                let value = if self.allows_aids { "Allowed" } else { "Off" };
                Field::choice(
                    "Aids",
                    value,
                    "Hints, scores, threats and the count of codes, for both.",
                )
            }
            MatchRow::Relay => self.relay_field(),
            MatchRow::RelayUrl => Field::text(
                "  URL",
                &self.relay_url,
                "https://…",
                "Such as https://relay.example.org",
            ),
        }
    }

    fn change(&mut self, row: MatchRow, step: isize) -> Result<(), Message> {
        match row {
            MatchRow::Game => self.is_mastermind = !self.is_mastermind,
            MatchRow::Board(row) => self.board = row.changed(self.board, step),
            MatchRow::Rules(row) => self.rules = row.changed(self.rules, step, &self.settings)?,
            MatchRow::Rounds => self.rounds = cycled(MatchGame::ROUNDS, self.rounds, step),
            MatchRow::Aids => self.allows_aids = !self.allows_aids,
            MatchRow::Relay => {
                let kinds = [RelayKind::Public, RelayKind::None, RelayKind::Own];
                self.relay = cycled(kinds, self.relay, step);
            }
            MatchRow::Name | MatchRow::RelayUrl => {}
        }
        Ok(())
    }

    fn text_mut(&mut self, row: MatchRow) -> Option<&mut TextField> {
        match row {
            MatchRow::Name => Some(&mut self.name),
            MatchRow::RelayUrl => Some(&mut self.relay_url),
            _ => None,
        }
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        if self.kind == MatchKind::Challenge {
            cx.open(Route::MastermindSecret(SecretUse::Challenge(self.rules)));
            return Ok(());
        }
        let mut chosen = FriendSetup { terms: self.terms(), ..cx.model.setups.friend.clone() };
        if self.kind == MatchKind::Offer {
            let Terms { game, allows_aids, .. } = chosen.terms;
            match_play::offer(Proposal::Play { game, allows_aids }, cx)?;
            cx.request(Request::Back);
        } else {
            let is_by_letter = self.kind == MatchKind::ByLetter;
            let mut how = Connectivity::default();
            if !is_by_letter {
                chosen.relay = self.relay_choice()?;
                how.relay = Some(chosen.relay.clone());
            }
            chosen.name = Name::optional(self.name.text())?;
            let (terms, name, now) =
                (chosen.terms.clone(), chosen.name.clone(), cx.clock.timestamp());
            let mut hosted = Match::hosted(terms, name, how, now, &mut rand::rng());
            hosted.change_contact(|contact| contact.is_by_letter = is_by_letter);
            cx.open_match(hosted);
        }
        remember(chosen, cx);
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_mastermind {
            mastermind::draw_sample_picture(canvas, area, self.rules);
        } else {
            connect_four::draw_sample_picture(canvas, area, self.board.size());
        }
    }
}
