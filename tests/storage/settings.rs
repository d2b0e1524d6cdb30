use pegfall::model::{Animation, ColorScheme, Graphics, Name, NameError, Settings};
use pegfall::storage::{Notice, SettingsError};

use crate::folder::Folder;

const FILE: &str = "settings.toml";

fn sample_settings() -> Settings {
    Settings {
        names: ["Zoë", "小明"].map(|name| name.parse().ok()),
        theme: ColorScheme::HighContrast,
        disc_shapes: true,
        graphics: Graphics::Auto,
        animation: Animation::Slow,
        mouse: false,
        show_count: false,
        warn_contradictions: true,
        palette: None,
        bell: false,
    }
}

fn load(bytes: impl AsRef<[u8]>) -> (Settings, Vec<Notice>) {
    let folder = Folder::empty();
    folder.write(FILE, bytes);
    let startup = folder.open().1;
    (startup.settings, startup.notices)
}

#[test]
fn the_file_as_people_save_it_gives_the_same_settings() {
    let clean = Folder::samples().read(FILE);
    let shouted = clean.replace("theme", "THEME").replace("high-contrast", " High Contrast ");
    for text in [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace('\n', " \t\n\n  "),
        clean.trim_end().to_owned(),
        format!("version = 1\n{clean}"),
        shouted.replace("disc_shapes = true", "Disc-Shapes = 'ON'"),
    ] {
        assert_eq!(load(&text), (sample_settings(), vec![]), "{text}");
    }
}

#[test]
fn the_template_and_an_empty_file_hold_the_defaults() {
    for text in [include_str!("../../assets/settings.toml"), ""] {
        assert_eq!(load(text), (Settings::default(), vec![]));
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_defaults_apply() {
    let long_name = format!("player_one = '{}'", "é".repeat(65));
    let cases: [(&[u8], &str); 10] = [
        (b"theme = 'pink'", r#"must be "classic", "high-contrast" or "color-blind", not "pink""#),
        (b"theme = classic", "must be quoted"),
        (b"them = 'classic'", "\"them\" is not a setting: use player_one,"),
        (b"show_count = 3", "show_count must be true or false, not a number"),
        (b"Mouse = true", "mouse is set twice"),
        (b"mouse = true", "duplicate key"),
        (b"[display]", "\"display\" begins a section"),
        (long_name.as_bytes(), "at most 64 characters, not 65"),
        (br#"player_two = "a\u001b[2J""#, "control character U+001B"),
        (b"player_one = 'Zo\xeb'", "not UTF-8"),
    ];
    for (line, cause) in cases {
        let (settings, notices) = load([b"mouse = false\r\n\r\n", line, b"\r\n"].concat());
        assert_eq!(settings, Settings::default());
        let message = notices[0].to_string();
        assert!(message.starts_with("settings.toml, line 3: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    let (_, notices) = load("#".repeat(64 * 1024 + 1));
    assert!(notices[0].to_string().contains("larger than the limit of 64 KiB"));
}

#[test]
fn a_file_with_a_mistake_is_never_overwritten_even_if_it_was_made_after_start_up() {
    let folder = Folder::empty();
    let (store, startup) = folder.open();
    folder.write(FILE, "\nmouse = maybe\n");
    store.save_settings(&startup.settings, &sample_settings());
    drop(store);
    assert_eq!(folder.read(FILE), "\nmouse = maybe\n");
    assert!(matches!(
        &folder.notices()[..],
        [Notice::SettingsNotSaved(SettingsError::Line { line: 2, .. })]
    ));
}

#[test]
fn settings_of_a_newer_version_are_named_and_left_alone() {
    let folder = Folder::empty();
    let text = "version = 2\nmouse = false\nsound = true\n";
    folder.write(FILE, text);
    let (store, startup) = folder.open();
    assert!(startup.notices[0].to_string().contains("from a newer version of pegfall"));
    store.save_settings(&startup.settings, &sample_settings());
    drop(store);
    assert_eq!(folder.read(FILE), text);
}

#[test]
fn a_first_save_writes_the_commented_template() {
    let folder = Folder::empty();
    let quoted = Settings { names: [r#"a "b" \ 'c'"#.parse().ok(), None], ..sample_settings() };
    folder.open().0.save_settings(&Settings::default(), &quoted);
    assert_eq!(folder.open().1.settings, quoted);
    assert!(folder.read(FILE).contains("# \"off\", \"fast\", \"normal\" or \"slow\"\nanimation"));
}

#[test]
fn saving_changes_only_what_was_changed() {
    let folder = Folder::empty();
    let (store, startup) = folder.open();
    folder.write(FILE, "# mine\nTheme   = 'classic'  # for now\nmouse = false\n");
    let first = Settings { theme: ColorScheme::ColorBlind, ..startup.settings.clone() };
    let second = Settings { disc_shapes: true, ..first.clone() };
    store.save_settings(&startup.settings, &first);
    store.save_settings(&first, &second);
    drop(store);
    assert_eq!(
        folder.read(FILE),
        "# mine\nTheme   = \"color-blind\"  # for now\nmouse = false\ndisc_shapes = true\n"
    );
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked_and_a_read_only_one_stays_as_it_is() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::empty();
    let target = folder.path("dotfiles/pegfall.toml");
    folder.write(&target, "mouse = true\n");
    symlink(&target, folder.path(FILE)).unwrap();
    let (on, off) = (Settings::default(), Settings { mouse: false, ..Settings::default() });
    for (mode, before, after) in [(0o664, &on, &off), (0o444, &off, &on)] {
        fs::set_permissions(&target, Permissions::from_mode(mode)).unwrap();
        folder.open().0.save_settings(before, after);
        assert_eq!(fs::read_to_string(&target).unwrap(), "mouse = false\n");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
    assert!(folder.notices()[0].to_string().contains("read-only"));
}

#[test]
fn names_are_trimmed_and_checked() {
    assert_eq!(" \u{feff}Zoë 小明\r\n".parse::<Name>().unwrap().as_str(), "Zoë 小明");
    assert!("小".repeat(64).parse::<Name>().is_ok());
    assert_eq!("a".repeat(65).parse::<Name>(), Err(NameError::TooLong(65)));
    assert_eq!("  ".parse::<Name>(), Err(NameError::Empty));
    for control in ['\0', '\t', '\n', '\u{1b}', '\u{7f}', '\u{9b}', '\u{202e}', '\u{2066}'] {
        assert_eq!(format!("a{control}b").parse::<Name>(), Err(NameError::Control(control)));
    }
}
