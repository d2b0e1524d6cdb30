use pegfall::coach::Grade;
use pegfall::coach::connect_four::{Idea, key_moments};
use pegfall::rules::connect_four::{Player, Size};
use pegfall::solvers::connect_four::chance;

use super::{game, played_out, reviewed, solver};

#[test]
fn key_moments_are_the_three_costliest_errors_of_each_side() {
    let solver = &mut solver();
    let mut left_out = 0;
    // In this one both sides pass up a win four times.
    let careless = game("7x6", "12121277667766");
    for game in (0..15).map(|seed| played_out(Size::new(6, 5).unwrap(), seed)).chain([careless]) {
        let reviews = reviewed(solver, &game);
        let keys = key_moments(&reviews);
        assert!(keys.is_sorted());
        let percent = |count| i32::from(chance(&game.truncated(count).position()).percent());
        let cost = |number| percent(number - 1) - (100 - percent(number));
        for player in Player::BOTH {
            let errors = reviews.iter().filter(|it| it.player == player && it.grade != Grade::Best);
            let costly = errors.map(|it| it.number).filter(|&number| cost(number) >= 15);
            let (chosen, rest): (Vec<_>, Vec<_>) = costly.partition(|it| keys.contains(it));
            assert_eq!(chosen.len(), (chosen.len() + rest.len()).min(3), "{game}");
            assert!(chosen.iter().all(|&key| rest.iter().all(|&it| cost(key) >= cost(it))));
            let own_keys = keys.iter().filter(|&&key| reviews[key - 1].player == player);
            assert!(own_keys.eq(&chosen));
            left_out += rest.len();
        }
        for key in keys {
            assert_eq!(i32::from(reviews[key - 1].cost()), cost(key));
            assert!(reviews[key - 1].explanation.as_ref().unwrap().better.is_some());
        }
    }
    assert!(left_out > 0);
}

#[test]
fn a_game_that_was_lost_in_theory_still_has_the_blunder_that_lost_it() {
    for (moves, number, idea) in [("4142431", 6, Idea::Block), ("444155613", 6, Idea::OpenThree)] {
        let reviews = reviewed(&mut solver(), &game("7x6", moves));
        let review = &reviews[number - 1];
        assert_eq!(review.grade, Grade::Blunder, "{moves}");
        assert_eq!(review.explanation.as_ref().unwrap().idea, Some(idea));
    }
}
