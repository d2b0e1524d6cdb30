//! On whose turns the threats are shown.

use crate::model::ConnectFourPlay;

/// The key switches a seat that has this aid apart from the others, so that one player's look at
/// the threats does not take the other's aid away.
#[derive(Default)]
pub struct ThreatSwitch {
    is_aid_hidden: bool,
    is_asked_for: bool,
}

impl ThreatSwitch {
    pub fn is_on(&self, play: &ConnectFourPlay) -> bool {
        if play.aids_to_move().threats { !self.is_aid_hidden } else { self.is_asked_for }
    }

    pub fn flip(&mut self, play: &ConnectFourPlay) {
        if play.aids_to_move().threats {
            self.is_aid_hidden = !self.is_aid_hidden;
        } else {
            self.is_asked_for = !self.is_asked_for;
        }
    }
}
