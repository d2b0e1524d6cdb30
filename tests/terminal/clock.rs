//! Clocks and stored times at the ends of the calendar, and beyond them.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use pegfall::app::{App, Files, Input, Key, Launch, Now, Options, Waker, Worker};
use pegfall::storage::{History, Home};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use tempfile::{TempDir, tempdir};

/// The first and the last instant and day that a file can hold.
const STORED_ENDS: [(&str, &str); 2] = [
    ("-009999-01-02T01:59:59Z", "-009999-01-01"),
    ("9999-12-30T22:00:00.999999999Z", "9999-12-31"),
];

/// A home with the samples of every format, in which the times and days are those ends, in turn.
fn home_with_extreme_times() -> TempDir {
    fn copy(from: &Path, to: &Path, redate: &mut impl FnMut(&str) -> String) {
        if from.is_dir() {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                copy(&entry.path(), &to.join(entry.file_name()), redate);
            }
        } else {
            let text = fs::read_to_string(from).unwrap();
            fs::write(to, text.split('"').map(redate).collect::<Vec<_>>().join("\"")).unwrap();
        }
    }
    let mut ends = STORED_ENDS.iter().cycle();
    let mut redate = |text: &str| match text.parse::<jiff::civil::Date>() {
        _ if text.parse::<Timestamp>().is_ok() => ends.next().unwrap().0.to_owned(),
        Ok(_) => ends.next().unwrap().1.to_owned(),
        Err(_) => text.to_owned(),
    };
    let home = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/samples");
    for version in fs::read_dir(samples).unwrap() {
        copy(&version.unwrap().path(), home.path(), &mut redate);
    }
    home
}

/// Opens each entry of the menu and moves about in it. Returns the text of every frame.
fn tour(home: &Path, now: &Now) -> String {
    use Key::{Char, Down, End, Enter, Right, Tab};

    let size = Size::new(100, 40);
    let mut seen = String::new();
    for entry in 0..12 {
        let wake: Waker = Arc::new(|| {});
        let files = Files::open(Some(Home::at(home)), wake.clone());
        let worker = Worker::new(files.tools(), wake).unwrap();
        let mut app = App::new(Options::default(), files, worker, size, now.clone());
        app.launch(Launch::Menu);
        let inside = [Enter, Down, End, Right, Key::Home, Char('%'), Tab, Tab, Tab, Tab, Enter];
        for key in std::iter::repeat_n(Down, entry).chain(inside) {
            app.handle(Input::Key(key), now.clone());
            let start = Instant::now();
            while app.is_busy() {
                assert!(start.elapsed() < Duration::from_secs(60), "a job has panicked");
                std::thread::sleep(Duration::from_millis(1));
                app.tick(now.clone());
            }
            app.tick(now.clone());
            let mut frame = Buffer::empty(Rect::from(size));
            app.draw(&mut frame);
            seen.extend(frame.content().iter().map(Cell::symbol));
        }
        assert!(app.flush());
    }
    seen
}

#[test]
fn the_screens_work_with_the_clock_and_the_stored_times_at_either_end_of_the_calendar() {
    let clocks = [
        (Timestamp::MIN, Offset::MIN),
        (Timestamp::UNIX_EPOCH, Offset::UTC),
        (Timestamp::MAX, Offset::MAX),
    ];
    for (time, offset) in clocks {
        let clock = time.to_zoned_datetime(TimeZone::fixed(offset));
        let home = home_with_extreme_times();
        let seen = tour(home.path(), &Now { since_launch: Duration::ZERO, clock });
        for words in ["History", "Progress", "Puzzles", "Learn", "9999"] {
            assert!(seen.contains(words), "{words} was not shown at {time}");
        }
        assert_eq!(History::load(&Home::at(home.path())).unreadable, []);
    }
}

/// The real program, with the C library's clock replaced.
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
mod system_clock {
    use std::process::Command;

    use super::*;
    use crate::pty::{PEGFALL, Pty, command};

    /// A library to preload, which sets the wall clock to `FAKE_SECONDS` after 1970.
    const FAKE_CLOCK: &str = r#"
        extern "C" {
            fn dlsym(handle: isize, name: *const u8) -> extern "C" fn(i32, &mut [i64; 2]) -> i32;
        }

        #[no_mangle]
        pub unsafe extern "C" fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32 {
            let result = dlsym(-1, b"clock_gettime\0".as_ptr())(clock, time);
            if clock == 0 {
                time[0] = std::env::var("FAKE_SECONDS").unwrap().parse().unwrap();
            }
            result
        }
    "#;

    /// A folder with that library in it.
    fn build_fake_clock() -> TempDir {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("clock.rs"), FAKE_CLOCK).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type", "cdylib", "--out-dir"]).arg(folder.path());
        assert!(rustc.arg(folder.path().join("clock.rs")).status().unwrap().success());
        folder
    }

    fn start_at(seconds: &str, fake_clock: &TempDir, args: &str, home: &Path) -> Pty {
        let mut pegfall = command(PEGFALL, args, home);
        pegfall.env("LD_PRELOAD", fake_clock.path().join("libclock.so"));
        pegfall.env("FAKE_SECONDS", seconds);
        pegfall.env("TZ", "UTC");
        pegfall.env("PEGFALL_RELAY", "none");
        Pty::spawn(pegfall, 200, 60)
    }

    #[test]
    #[cfg(feature = "online")]
    fn online_play_asks_for_a_clock_after_1970() {
        let home = tempdir().unwrap();
        start_at("-1000", &build_fake_clock(), "host connect4", home.path()).expect("before 1970");
    }

    #[test]
    fn a_clock_beyond_the_calendar_reads_as_its_nearer_end() {
        let fake_clock = build_fake_clock();
        for (seconds, day) in [("400000000000", "9999-12-30"), ("-400000000000", "-9999-01-02")] {
            let start = |args: &str, home: &Path| start_at(seconds, &fake_clock, args, home);
            let home = tempdir().unwrap();
            let mut game = start("connect4 --moves 44", home.path());
            game.expect("? help");
            game.send("5");
            game.expect_stored(home.path(), "445");
            game.send("\x03");
            game.wait_for_exit();
            start("history", home.path()).expect(day);

            let home = home_with_extreme_times();
            for args in ["history", "history --json", "stats", "drills"] {
                let mut script = start(args, home.path());
                assert!(script.wait_for_exit().success(), "{args}: {}", script.screen().contents());
            }
        }
    }
}
