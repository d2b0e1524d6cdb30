//! Which game of Connect Four is wished for, and beginning it.

use crate::commentary::connect_four::GUESTS_GAME;
use crate::model::{
    ConnectFourPlay, ConnectFourSetup, Id, Model, Play, Purpose, Record, Seat, Tally,
};
use crate::plain::context::{Context, Refused};
use crate::rules::connect_four::{Game, Rules};

pub const WAYS_TO_BEGIN: &str =
    "Add level 1 to level 8, and then yellow if you want to move second. Or add two players.";

/// The empty board and the seats that the words `how` ask for. What they leave open is as it was
/// last chosen on the screens.
pub fn described(
    how: &[&str],
    rules: Option<Rules>,
    cx: &Context,
) -> Result<(Game, [Seat; 2]), Refused> {
    let setup = &cx.model.setups.connect_four;
    let (person, usual) = (Seat::Here(None), setup.seats.iter().find_map(Seat::level));
    let seats = match *how {
        [] => [person, Seat::Computer(usual.unwrap_or(ConnectFourSetup::EASY_LEVEL))],
        ["two"] => [person.clone(), person],
        ["level", level] | ["level", level, "red"] => [person, Seat::Computer(level.parse()?)],
        ["level", level, "yellow"] => [Seat::Computer(level.parse()?), person],
        _ => return Err(format!("That describes no game. {WAYS_TO_BEGIN}").into()),
    };
    Ok((Game::new(rules.unwrap_or(setup.rules)), seats))
}

/// Whether `record` is a real game under the rules of `start`, between those in `seats`.
pub fn is_same(record: &Record, start: &Game, seats: &[Seat; 2], model: &Model) -> bool {
    let Play::ConnectFour(play) = &record.play else { return false };
    let seated = model.seated(model.settings.with_usual_names(seats.clone()));
    let sits_at = |place: usize, seat: &Seat| {
        let is_named_so = |name| seat.name().is_some_and(|it| it.is_same_as(name));
        seat.level() == seats[place].level()
            && matches!(seat, Seat::Guest(_)) == matches!(seated[place], Seat::Guest(_))
            && seats[place].name().is_none_or(is_named_so)
    };
    let [red, yellow] = &play.seats;
    // Each rematch swaps the colors.
    let is_swapped = play.tally != Tally::default() && sits_at(0, yellow) && sits_at(1, red);
    record.purpose == Purpose::Real
        && play.game.rules() == start.rules()
        && (is_swapped || sits_at(0, red) && sits_at(1, yellow))
}

pub fn begin(start: Game, seats: [Seat; 2], cx: &mut Context) -> Id {
    let seats = cx.model.seated(cx.model.settings.with_usual_names(seats));
    let (play, now) = (ConnectFourPlay::new(start, seats, cx.seed()), cx.now());
    let id = cx.model.games.begin_from(play, now, &mut rand::rng());
    if cx.model.games[&id].play.is_of_guests() {
        cx.say(GUESTS_GAME);
    }
    id
}
