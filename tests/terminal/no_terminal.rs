use std::process::Command;

#[test]
fn without_a_terminal_a_playing_command_points_to_the_scripting_ones() {
    for args in [&[][..], &["connect4", "--moves", "44"], &["mastermind"]] {
        let home = tempfile::tempdir().unwrap();
        let mut pegfall = Command::new(env!("CARGO_BIN_EXE_pegfall"));
        let output = pegfall.args(args).env("PEGFALL_HOME", home.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(message.lines().count() == 1 && message.contains("terminal"), "{message}");
        assert!(message.contains("--help") && message.contains("--plain"), "{message}");
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}
