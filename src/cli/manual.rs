//! `pegfall completions` and `pegfall man`, both made from the commands' definitions.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Failure;
use crate::coach::connect_four::{Idea, Puzzle};
use crate::model::MatchGame;
use crate::rules::mastermind::{FeedbackKind, Preset};
use crate::rules::{connect_four, mastermind};
use crate::solvers::connect_four::Level;
use crate::solvers::mastermind::Strategy;

pub(super) const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(pegfall completions bash)
  pegfall completions fish > ~/.config/fish/completions/pegfall.fish";

pub(super) const MAN_EXAMPLES: &str = "\
Example:
  pegfall man > pegfall.1 && man ./pegfall.1";

const CLOSING_SECTIONS: &str = r#".SH ENVIRONMENT
.TP
.B PEGFALL_HOME
One folder for the settings and the saved games, in place of the usual ones.
.TP
.B PEGFALL_RELAY
The relay for playing online: default, none, or a URL.
.TP
.B NO_COLOR
Draw without color.
.SH FILES
.TP
.I ~/.config/pegfall/settings.toml
The settings. XDG_CONFIG_HOME moves the folder.
.TP
.I ~/.local/share/pegfall/
Saved games and puzzle results. XDG_DATA_HOME moves the folder.
.SH "EXIT STATUS"
0 for success, 2 for wrong usage, and 1 for any other failure.
"#;

pub(super) fn completions(shell: Shell, mut command: Command) -> Result<(), Failure> {
    // A subcommand has no flags until it is built.
    command.build();
    let mut command = with_values_to_offer(command);
    // The generator panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pegfall", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Bash {
        // Bash splits `--preset=classic` at the sign, and falls back on file names unless told not to.
        let flag_before_sign =
            r#"prev="$3"; [[ $prev == = ]] && prev="${COMP_WORDS[COMP_CWORD - 2]}""#;
        script = script
            .replace(r#"prev="$3""#, flag_before_sign)
            .replace(" -o bashdefault -o default", "");
    }
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// Tells the shell what can follow each flag. Left to itself, it offers file names.
fn with_values_to_offer(command: Command) -> Command {
    command.mut_subcommands(with_values_to_offer).mut_args(|arg| {
        if let Some(values) = arg.get_long().and_then(accepted_values) {
            // clap keeps only `'static` text, and the program ends once the script is printed.
            arg.value_parser(PossibleValuesParser::new(values.into_iter().map(|it| &*it.leak())))
        } else if arg.get_id() == "invitation_file" {
            arg.value_hint(ValueHint::FilePath)
        } else if arg.get_action().takes_values() {
            arg.value_hint(ValueHint::Other)
        } else {
            arg
        }
    })
}

/// The values of a flag that takes a short range of them, which clap does not know of.
fn accepted_values(flag: &str) -> Option<Vec<String>> {
    fn texts(values: impl Iterator<Item = impl ToString>) -> Option<Vec<String>> {
        Some(values.map(|value| value.to_string()).collect())
    }
    match flag {
        "size" => texts(connect_four::Size::all()),
        "level" => texts(Level::all()),
        "win-in" => texts(Puzzle::WIN_IN),
        "idea" => texts(Idea::all()),
        "pegs" => texts(mastermind::Size::PEGS),
        "colors" => texts(mastermind::Size::COLORS),
        "preset" => texts(Preset::ALL.iter().map(|preset| preset.name())),
        "guesses" => texts(["unlimited"].into_iter()),
        "feedback" => texts(FeedbackKind::ALL.into_iter().map(FeedbackKind::name)),
        "strategy" => texts(Strategy::ALL.iter().map(|strategy| strategy.name())),
        "line" => texts(3..=6),
        "rounds" => texts(MatchGame::ROUNDS),
        "relay" => texts(["default", "none"].into_iter()),
        "difficulty" => texts(crate::coach::mastermind::Puzzle::LEVELS),
        _ => None,
    }
}

/// One page for all commands. clap_mangen would refer to a page for each, which nobody installs.
pub(super) fn man(command: Command) -> Result<(), Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBpegfall\\fR [\\fIOPTIONS\\fR] [\\fICOMMAND\\fR]")?;
    top.render_description_section(&mut page)?;
    top.render_options_section(&mut page)?;
    write_examples(&command, &mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    write_subcommands(&command, &mut page)?;
    page.extend(CLOSING_SECTIONS.as_bytes());
    Ok(io::stdout().write_all(&page)?)
}

fn write_subcommands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.lines().next().unwrap_or_default().trim_start_matches("Usage: ");
        writeln!(page, ".SS {}", escaped(usage))?;
        writeln!(page, "{}", escaped(&command.get_about().unwrap_or_default().to_string()))?;

        write_own_flags(command, parent, page)?;
        write_examples(command, page)?;
        write_subcommands(command, page)?;
    }
    Ok(())
}

/// Each flag stands once, under the highest command that takes it.
fn write_own_flags(command: &Command, parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let is_inherited = |arg: &Arg| {
        let parent_has_it = parent.get_arguments().any(|above| above.get_id() == arg.get_id());
        arg.get_id() == "help" || (arg.is_global_set() && parent_has_it)
    };
    let own_flags = command.get_arguments().filter(|arg| !is_inherited(arg)).cloned();
    let mut section = Vec::new();
    Man::new(Command::new("pegfall").disable_help_flag(true).args(own_flags))
        .render_options_section(&mut section)?;
    let is_heading = |line: &str| line.starts_with(".SH");
    for line in String::from_utf8_lossy(&section).lines().filter(|line| !is_heading(line)) {
        writeln!(page, "{line}")?;
    }
    Ok(())
}

fn write_examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    writeln!(page, ".PP\n.nf\n{}\n.fi", escaped(&text.to_string()))
}

fn escaped(text: &str) -> String {
    let mut roff = clap_mangen::roff::Roff::new();
    roff.text([clap_mangen::roff::roman(text)]);
    roff.to_roff().trim_end().to_owned()
}
