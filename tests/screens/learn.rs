//! The list of lessons, and every lesson by keys.

use pegfall::app::{Launch, Options};
use pegfall::coach::mastermind;
use pegfall::model::{Exercise, Lesson, PuzzleGame, Step, Task, Topic};
use pegfall::rules::mastermind::Color;
use pegfall::solvers::Stop;
use tempfile::tempdir;

use crate::driver::{Driver, PERSON, ascii, computer, connect_four};

fn lesson(name: &str) -> Launch {
    Launch::Learn(Some(Lesson::named(name).unwrap()))
}

/// The words of `text` are all on the screen, at the usual size and the smallest.
#[track_caller]
fn expect_whole(app: &mut Driver, text: &str) {
    for (width, height) in [(40, 16), (80, 24)] {
        app.resize(width, height).expect(&text.replace('\n', " "));
    }
}

/// The move or guess that the last hint gives away, as keys.
fn ask_for_the_answer(app: &mut Driver, task: &Task) -> String {
    if let Task::ConnectFour(_) = task {
        app.press("t t t");
        let is_advised = |column: &usize| {
            ["wins", "holds", "blocks", "is", "keeps", "completes", "loses", "makes", "has the"]
                .iter()
                .any(|verb| app.shows(&format!("Column {column} {verb}")))
        };
        return (1..=7).find(is_advised).unwrap_or_else(|| panic!("{}", app.text())).to_string();
    }
    while !Color::ALL.iter().any(|color| app.shows(&format!("Try {color}"))) {
        app.press("t");
    }
    let mut words = "Try".to_owned();
    let mut keys = String::new();
    for _ in 0..4 {
        let is_next = |color: &&Color| app.shows(&format!("{words} {color}"));
        let color = Color::ALL.iter().find(is_next).unwrap_or_else(|| panic!("{}", app.text()));
        words = format!("{words} {color}");
        keys.push(color.digit());
    }
    keys + " Enter"
}

fn solve(app: &mut Driver, exercise: &Exercise) {
    expect_whole(app, &exercise.ask);
    match &exercise.task {
        Task::ConnectFour(task) => {
            if let Some(column) = task.accepted.last() {
                app.press(&column.to_string());
                expect_whole(app, exercise.praise.as_deref().unwrap_or(""));
            }
        }
        Task::Mastermind(task) => {
            if let Some(hint) = &task.hint {
                expect_whole(app.press("t"), hint);
            }
            let (rules, clues, goal) = (task.rules, task.clues.clone(), task.goal);
            let guess = mastermind::Exercise { rules, clues, goal }.solution(&Stop::new());
            app.paste(&guess.unwrap().to_string()).press("Enter");
        }
    }
    while !app.shows("Solved") {
        if app.key_bar().contains("next line") {
            app.press("Enter");
        }
        let answer = ask_for_the_answer(app, &exercise.task);
        app.press(&answer).expect_no("Not that");
    }
    if let Task::Mastermind(_) = exercise.task {
        expect_whole(app, exercise.praise.as_deref().unwrap_or(""));
    }
}

fn go_through_the_course(game: PuzzleGame) {
    let lessons: Vec<&Lesson> = Lesson::all().iter().filter(|it| it.game == game).collect();
    let options = Options { no_animation: true, ..Options::default() };
    let mut app = Driver::with(Launch::Learn(Some(lessons[0])), options, None);
    for lesson in &lessons {
        app.settle().expect(&lesson.title);
        for step in &lesson.steps {
            match step {
                Step::Page { words, .. } => {
                    if app.key_bar().contains("show the moves") {
                        app.press("Enter");
                    }
                    expect_whole(&mut app, words);
                }
                Step::Exercise(exercise) => solve(&mut app, exercise),
            }
            app.press("Enter");
        }
        expect_whole(app.expect("Lesson done"), &lesson.rule);
        app.press("Enter");
    }
    app.expect(&format!("{} of 22 lessons done", lessons.len()));
}

#[test]
fn the_connect_four_course_can_be_played_through_and_every_word_fits() {
    go_through_the_course(PuzzleGame::ConnectFour);
}

#[test]
fn the_mastermind_course_can_be_played_through_and_every_word_fits() {
    go_through_the_course(PuzzleGame::Mastermind);
}

#[test]
fn the_course_has_its_lessons_each_with_five_exercises_and_every_idea_leads_to_one() {
    let count = |game| Lesson::all().iter().filter(|lesson| lesson.game == game).count();
    assert_eq!(PuzzleGame::BOTH.map(count), [15, 7]);
    let mut app = Driver::new(Launch::Learn(None));
    app.press("Home");
    for lesson in Lesson::all() {
        if lesson.game == PuzzleGame::Mastermind && lesson.number() == 1 {
            app.press("Down Down Down").expect("no drill yet");
        }
        assert!(lesson.exercises().count() >= 5, "{}", lesson.name);
        assert!(matches!(lesson.steps[0], Step::Page { .. }), "{}", lesson.name);
        expect_whole(app.press("Down"), &lesson.summary);
    }
    for topic in Topic::all() {
        assert_eq!(Lesson::on(topic).game, topic.game());
    }
}

#[test]
fn the_list_and_a_lesson_at_the_usual_and_the_smallest_size() {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose("Learn");
    let steps = [("list", ""), ("page", "Down Down Down Down Enter"), ("refuted", "Tab Tab Tab 5")];
    for (name, keys) in steps {
        app.press(keys);
        let sizes = [(40, 16), (80, 24)].map(|(width, height)| app.resize(width, height).text());
        insta::assert_snapshot!(name, sizes.join("\n\n"));
    }
}

#[test]
fn both_courses_and_a_preview_with_discs_show_at_once() {
    let mut app = Driver::ascii(Launch::Learn(None));
    for lesson in Lesson::all() {
        app.settle().expect(&lesson.title);
    }
    app.expect(" X ").expect(" O ").press("Right Enter").expect("Reading feedback  lesson");
}

#[test]
fn giving_an_exercise_up_shows_its_answer_and_leaves_it_open() {
    let mut app = Driver::ascii(lesson("blocking"));
    app.press("Tab Tab Tab Tab f").expect("Answer: 2").expect("Column 2").expect_no("Solved");
    app.press("Tab Tab Tab Tab Tab Tab").expect("0 of 6 solved");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_asked_again() {
    let mut app = Driver::ascii(lesson("blocking"));
    app.press("Tab Tab Tab Tab").expect("Stop it").press("5");
    app.expect("Not that").expect("It does not block A, so Red can win").expect("Red makes four");
    app.press("Enter").expect("Stop it").press("2").expect("Solved");

    let mut app = Driver::ascii(lesson("guessing what fits"));
    app.press("Tab Tab Tab 1234 Enter").expect("Not that").expect("guess 1");
    app.press("1255 Enter").expect("Solved");
}

#[test]
fn a_page_plays_its_moves_by_itself_and_without_animation_waits_for_enter() {
    let mut app = Driver::ascii(lesson("blocking"));
    app.wait(1000).expect("Yellow to move").settle().expect("Red makes four");

    let mut app = Driver::with(lesson("blocking"), Options { no_animation: true, ..ascii() }, None);
    app.settle().expect("Yellow to move").press("Enter").expect("Red makes four");
    app.press("Enter").expect("called a block");
}

#[test]
fn a_slower_win_is_told_that_it_is_slower() {
    let mut app = Driver::ascii(lesson("open-threes"));
    app.press("Tab Tab Tab Tab Tab").expect("Only one column").press("4").expect("Not that");
    app.expect("There is a faster win.");
    app.press("5").expect("Right.").expect_no("Solved");
}

#[test]
fn progress_outlives_the_program_and_a_lesson_goes_on_where_it_was_left() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.choose("Learn").press("Enter Tab Tab Tab Tab 3 Enter 3").expect("Solved");
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.choose("Learn").expect("2 of 6").press("Enter").expect("3 of 6");
    app.press("Tab Tab Tab Tab").expect("2 of 6 solved").press("Enter").expect("3 of 6");
}

#[test]
fn an_idea_in_a_review_leads_to_its_lesson_and_back() {
    let mut app = Driver::with(connect_four("7x6", "445536", [PERSON, PERSON]), ascii(), None);
    app.press("2 v Down").expect("Open three").press("w").expect("Open threes  lesson");
    app.press("Esc").expect("review").press("Enter w").expect("retry");

    let mut app = Driver::ascii(Launch::Menu);
    app.press("m Enter 1111 Enter 1111 Enter f Enter v End w");
    app.expect("Colors before places  lesson");

    let mut app = Driver::ascii(connect_four("7x6", "4455", [PERSON, computer(1)]));
    app.press("Esc").choose("Analyze").paste("4455").press("w").expect("Open threes  lesson");
}

#[test]
fn the_opening_drill_meets_different_replies() {
    let second_moves = (0..12).map(|seed| {
        let options = Options { seed, no_animation: true, ..ascii() };
        let mut app = Driver::with(lesson("opening-as-red"), options, None);
        app.press(&"Tab ".repeat(10)).expect("Line 1 of 4").press("4").expect("move 2 of 4").text()
    });
    assert!(second_moves.collect::<std::collections::HashSet<_>>().len() > 1);
}
