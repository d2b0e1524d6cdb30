//! Mastermind in lines.

use super::Folder;

#[test]
fn a_game_is_played_saved_continued_and_reviewed() {
    let folder = Folder::new();
    folder.play("mastermind --preset classic --secret rbgy", "red red blue green|undo|rrb|hnit").has(&[
        "\nGuess 1 of 10: red red blue green\nYou have 1 perfect match and 2 other correct colors.\n",
        "A guess cannot be undone",
        "4 pegs, not 3",
        "\"hnit\" is not a color",
        "The game is saved.",
    ]);
    folder
        .play("mastermind", "1123|Red, blue, green, yellow.|review|next|more|next|1|board 3")
        .has(&[
            "Guess 1: red red blue green. It had 1 perfect match and 2 other correct colors.\n",
            "Solved in 3 guesses. The code was red blue green yellow.",
            "Guess 2: Blunder.",
            "It repeats guess 1",
            "Review, guess 2: more",
            "Review, guess 1: board 3\nGuess 3: red blue green yellow.",
        ]);
    assert_eq!(folder.moves(), ["rrbg=1,2 rrbg=1,2 rbgy=4,0"]);
    assert!(folder.games()[0].review.is_some());
}

#[test]
fn hints_go_on_from_where_they_were_and_the_best_guess_is_said_in_words() {
    let folder = Folder::new();
    let step = "Guess 1 has no mark, so there is no blue or yellow.";
    folder
        .play("mastermind --secret rrgg", "bbyy|hint|notes")
        .has(&[step, "Slot 4: red or green."]);
    let heard = folder.play("mastermind", "hint|best|give up");
    heard.lacks(step).has(&[
        "Nothing more follows easily. Try ",
        "\nTry ",
        "You gave up. The code was red red green green.",
    ]);
    assert_eq!(folder.games()[0].aids.hints, 3);
}

#[test]
fn each_variant_is_said_in_its_own_terms() {
    let play = |flags: &str, lines| Folder::new().play(&format!("mastermind {flags}"), lines);
    play("--feedback per-peg --secret rbgy", "ryyr")
        .has(&["1 peg right and 1 misplaced.\nRed is right, yellow is misplaced, yellow is a miss, red is a miss.\n"]);
    play("--preset bulls --secret 4271", "one two three four|resign|review 1|more").has(&[
        "You have 1 bull and 2 cows.",
        "The code was 4 2 7 1.",
        "Guess 1: 1 2 3 4.",
    ]);
    play("--digits --pegs 3 --secret 111", "111").has(&["The digits are 1, 2, 3 and 4."]);
    play("--digits --secret 1111", "1112|2111|2222|hint|hint|hint").has(&["The code is 1 1 1 1."]);
    play("--palette pink,black,white --pegs 2 --secret pink,white", "white pink|pink white")
        .has(&["0 perfect matches and 2 other", "The code was pink white."]);
    play("--evil", "rrrr|resign|review").has(&[
        "hides no code",
        "1 perfect",
        "It had hidden no code.",
        "was evil",
    ]);
}

#[test]
fn a_secret_is_the_next_line_and_is_never_repeated() {
    let heard = Folder::new().play(
        "mastermind --secret -",
        "yellow yellow|yellow yellow green green|rrrr|new|bbbb|1111",
    );
    heard.has(&[
        "Secret (hidden): \nThat is no code",
        "Guess 1: rrrr\nYou have 0",
        "Secret (hidden): \n",
        "Guess 1: 1111",
    ]);
    heard.lacks("yellow yellow").lacks("bbbb");
}

#[test]
fn a_challenge_goes_on_and_a_seed_or_a_secret_begins_anew() {
    let folder = Folder::new();
    let word = folder.output("mastermind challenge rbgy", b"");
    folder.play(&format!("mastermind --challenge {word}"), "rrrr");
    folder.play(&format!("mastermind --challenge {word}"), "").has(&["Guess 2: "]);
    folder.play("mastermind --secret rbgy", "").lacks("Guess 2");
    folder.play("mastermind --preset classic", "").lacks("Guess 2");
    let seeded =
        |seed| folder.play(&format!("mastermind --preset super --seed {seed}"), "rrbbg|resign").0;
    let (_, first, other) = (seeded(7), seeded(7), seeded(8));
    assert!(first == seeded(7) && first != other);
}

#[test]
fn the_computer_guesses_and_a_wrong_answer_can_be_corrected() {
    let folder = Folder::new();
    let answers = "hint|9 9|guess rrrr|0 0|guess rrrr|one zero|2 0|correct 1 1 0|undo";
    folder.play("", &format!("computer guesses classic|{answers}")).has(&[
        "Think of a code.",
        "No code can give that",
        "Guess 1 of 10: red red red red.\nYour answer: 0 0\nGuess 2 of 10: ",
        "The answers conflict. Guess 1 or 2 may be wrong.",
        "Your correction: 2 0\nThe answers conflict.",
        "Guess 3 of 10",
        "Guess 2 of 10",
    ]);
    let heard = folder.play("mastermind", "guess rbbb|4 0|review");
    heard.has(&["Continuing", "Solved in 2 guesses.", "Accuracy"]);
    assert_eq!(folder.moves(), ["rrrr=1,0 rbbb=4,0"]);
}
