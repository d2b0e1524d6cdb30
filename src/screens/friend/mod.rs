//! Playing a friend: beginning a match, finding one again, and its link.

mod details;
mod form;
mod join;
mod opening;
mod word;

pub use details::DetailsScreen;
pub use form::MatchForm;
pub use join::{JoinForm, offer_to_join};
pub use opening::OpeningScreen;
pub use word::ChallengeScreen;

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::model::{Contest, FriendSetup, Match, Model, Name, Setups, Side};
use crate::online::SMALL_BUILD;
use crate::screens::match_play::{DIRECTIONS, summary};
use crate::screens::{
    Context, MatchKind, Request, Route, Scene, Title, View, connect_four, mastermind, picture,
};
use crate::ui::entry_list::{self, EntryList, ListEntry};
use crate::ui::{Canvas, Flow, Key, KeyTable, Message, Rank, Role, Spots, cycled, layout, text};

const TITLE: &str = "Play a friend";
const NOTE_ROWS: u16 = 3;

/// The name that a friend online sees, unless another is given.
fn usual_name(model: &Model) -> Option<&Name> {
    model.setups.friend.name.as_ref().or(model.settings.names[0].as_ref())
}

/// Keeps what was chosen for the next match.
fn remember(mut friend: FriendSetup, cx: &mut Context) {
    friend.name.take_if(|name| cx.model.settings.names[0].as_ref() == Some(name));
    if friend != cx.model.setups.friend {
        cx.request(Request::SaveSetups(Setups { friend, ..cx.model.setups.clone() }));
    }
}

/// Opens a match that a command began. Its name is remembered, or else it gets the usual one.
pub fn launch(mut wanted: Box<Match>, invitation_file: Option<PathBuf>, cx: &mut Context) {
    wanted.name_by_default(usual_name(cx.model).cloned());
    let name = wanted.seats[wanted.own_side().index()].name().cloned();
    remember(FriendSetup { name, ..cx.model.setups.friend.clone() }, cx);
    cx.open(Route::OpenMatch(wanted, invitation_file));
}

/// What a list calls a match that can be continued.
pub fn label(played: &Match) -> String {
    if !played.is_online() {
        let [first, second] = Side::BOTH.map(|side| text::cut(played.name(side), 8));
        format!("Continue {first} vs {second}")
    } else if played.begun().is_some() {
        format!("Continue with {}", played.friend())
    } else if played.is_hosted() {
        "Continue inviting".to_owned()
    } else {
        "Continue joining".to_owned()
    }
}

/// Draws a match as it stands, without giving a code away.
pub fn draw_picture(canvas: &mut Canvas, area: Rect, played: &Match) {
    let contest = played.series.as_ref().map(|series| series.contest());
    match (played.connect_four_game(), contest) {
        (Some(record), _) => picture::draw(canvas, area, &record),
        (None, Some(Contest::Mastermind(codes))) => {
            let guessing = codes.hidden().last().map(|code| code.guessing());
            let clues = guessing.map_or(&[][..], |guessing| guessing.clues);
            let secret = guessing.and_then(|guessing| guessing.revealed);
            mastermind::draw_game_picture(canvas, area, codes.rules, clues, secret);
        }
        _ => connect_four::draw_picture(canvas, area),
    }
}

/// The ways to play a friend, and the matches that can be taken up again.
#[derive(Default)]
pub struct FriendScreen {
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Invite,
    Join,
    ConnectFourHere,
    MastermindHere,
    Challenge,
    Continue(&'a Match),
}

impl<'a> Entry<'a> {
    /// The matches come last, so that the others keep their places.
    fn all(model: &'a Model) -> Vec<Self> {
        let fixed = [
            Self::Invite,
            Self::Join,
            Self::ConnectFourHere,
            Self::MastermindHere,
            Self::Challenge,
        ];
        fixed.into_iter().chain(model.matches.listed().map(Self::Continue)).collect()
    }

    fn in_list(self) -> ListEntry {
        let (label, group) = match self {
            Self::Invite => ("Invite a friend", 0),
            Self::Join => ("Join a friend", 0),
            Self::ConnectFourHere => ("Two players: Connect Four", 1),
            Self::MastermindHere => ("Two players: Mastermind", 1),
            Self::Challenge => ("Make a Mastermind challenge", 2),
            Self::Continue(played) => (&*label(played), 3),
        };
        ListEntry { label: label.to_owned(), news: String::new(), group }
    }

    fn note(self, model: &Model) -> String {
        let is_small_build = model.connectivity.is_none();
        let note = match self {
            Self::Invite if is_small_build => SMALL_BUILD,
            Self::Join if is_small_build => {
                "Paste a challenge word. This build cannot play online."
            }
            Self::Invite => "Get an invitation to send. Either game, online, with no account.",
            Self::Join => "Paste the invitation or the challenge word that you were sent.",
            Self::ConnectFourHere => {
                "Take turns at this keyboard, with a tally over the rematches."
            }
            Self::MastermindHere => "A match: you hide codes by turns, and the harder ones win.",
            Self::Challenge => "Hide a code in a word, for a friend to break later, offline.",
            Self::Continue(played) => &summary(played),
        };
        note.to_owned()
    }

    fn open(self, model: &Model) -> Result<Route, Message> {
        Ok(match self {
            Self::Invite if model.connectivity.is_none() => {
                return Err(Message::refusal(SMALL_BUILD));
            }
            Self::Invite => Route::MatchSetup(MatchKind::Invitation),
            Self::Join => Route::Join(String::new()),
            Self::ConnectFourHere => Route::ConnectFourForTwo,
            Self::MastermindHere => Route::MastermindForTwo(model.setups.friend.mastermind().0),
            Self::Challenge => Route::MatchSetup(MatchKind::Challenge),
            Self::Continue(played) => Route::OpenMatch(Box::new(played.clone()), None),
        })
    }
}

impl FriendScreen {
    /// A match can leave the list while it is shown.
    fn selected(&self, model: &Model) -> usize {
        self.selected.min(Entry::all(model).len() - 1)
    }
}

impl View for FriendScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: TITLE, detail: "across the table or across the world".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let last = Entry::all(model).len() - 1;
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected(model))).rank(Rank::Essential);
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let entries = Entry::all(cx.model);
        match action {
            Action::Step(step) => {
                self.selected = cycled(0..entries.len(), self.selected(cx.model), step)
            }
            Action::Select(index) => self.selected = index,
            Action::Open(index) => {
                self.selected = index;
                let route = entries[index].open(cx.model)?;
                cx.open(route);
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        offer_to_join(text, cx);
        Ok(())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let entries = Entry::all(scene.model);
        let selected = self.selected(scene.model);
        let list = EntryList {
            entries: entries.iter().map(|entry| entry.in_list()).collect(),
            selected,
            select: Action::Select,
            open: Action::Open,
        };
        let mut flow = Flow::new(layout::centered(scene.area, 112, 30));
        flow.take(1);
        if let Some(area) = list.draw(canvas, flow.take(flow.free.height - NOTE_ROWS), spots) {
            match entries[selected] {
                Entry::Continue(played) => draw_picture(canvas, area, played),
                Entry::MastermindHere | Entry::Challenge => mastermind::draw_picture(canvas, area),
                _ => connect_four::draw_picture(canvas, area),
            }
        }
        let style = if scene.message.is_some() {
            canvas.theme.ink(Role::Bad)
        } else {
            canvas.theme.faint()
        };
        entry_list::draw_note(canvas, flow.free, &entries[selected].note(scene.model), style);
    }
}
