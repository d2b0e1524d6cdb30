//! Playing a friend: beginning a match, finding one again, and its link.

mod challenge;
mod details;
mod form;
mod join;
mod opening;
mod page;
mod word;

pub use challenge::ChallengeScreen;
pub use details::DetailsScreen;
pub use form::MatchForm;
pub use join::{JoinForm, offer_to_join};
pub use opening::OpeningScreen;
pub use page::FriendScreen;

use ratatui::layout::Rect;

use super::match_play::DIRECTIONS;
use super::{connect_four, mastermind, picture};
use crate::model::{Contest, Match, Side};
use crate::ui::{Canvas, text};

const TITLE: &str = "Play a friend";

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
    match (played.game_of_discs(), contest) {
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
