//! The games of a match, as the history and the reviews take them.

use jiff::Timestamp;

use super::codes::HiddenCode;
use super::contest::Discs;
use super::series::Series;
use super::side::Verdict;
use crate::model::{
    Aids, ConnectFourPlay, Ending, Id, Maker, MastermindPlay, Play, Players, Purpose, Record, Seat,
};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Game;

/// The present game of Connect Four, which is dated `now` until it has a move.
pub(super) fn of_discs(
    id: Id,
    series: &Series,
    discs: &Discs,
    seats: &[Seat; 2],
    now: Timestamp,
) -> Record {
    let sides = Player::BOTH.map(|player| discs.side_of(player).index());
    let mut play = ConnectFourPlay::new(discs.game.clone(), sides.map(|it| seats[it].clone()), 0);
    play.tally = series.earlier_tally();
    play.tally.wins = sides.map(|side| play.tally.wins[side]);
    let chosen_ending = series.concession().map(|verdict| match verdict {
        Verdict::Won(side) => Ending::Resigned { by: discs.color_of(side.other()) },
        Verdict::Drawn => Ending::Drawn,
    });
    let (started, updated) = series.times().unwrap_or((now, now));
    let purpose = if discs.aids.moves_given > 0 { Purpose::Tryout } else { Purpose::Real };
    let record = Record::new(Play::ConnectFour(play), purpose, started);
    Record { id, updated, aids: discs.aids, chosen_ending, ..record }
}

/// A code that has been revealed, and guessed at.
pub(super) fn of_code(id: Id, code: &HiddenCode, seats: &[Seat; 2]) -> Option<Record> {
    let secret = code.guessing().revealed.filter(|_| !code.clues.is_empty())?;
    let mut game = Game::new(code.rules, secret).ok()?;
    for clue in &code.clues {
        game.guess(clue.guess).ok()?;
    }
    let [maker, guesser] = [code.maker, code.maker.other()].map(|side| seats[side.index()].clone());
    let play = MastermindPlay {
        notes: code.notes,
        hinted: code.hinted.clone(),
        players: Some(Players { maker, guesser }),
        ..MastermindPlay::new(game, Maker::Person)
    };
    Some(Record {
        id,
        updated: code.updated,
        aids: Aids { hints: code.hints, ..Aids::default() },
        chosen_ending: code.guessing().ending.filter(|&ending| ending == Ending::GivenUp),
        ..Record::new(Play::Mastermind(play), Purpose::Real, code.started)
    })
}
