//! `pegfall completions` and `pegfall man`, both made from the commands' definitions.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Failure;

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
    // The generator panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pegfall", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for every command. The library's own would refer to pages that nobody installs.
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
    examples(&command, &mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    subcommands(&command, &mut page)?;
    page.extend(CLOSING_SECTIONS.as_bytes());
    Ok(io::stdout().write_all(&page)?)
}

fn subcommands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.lines().next().unwrap_or_default().trim_start_matches("Usage: ");
        writeln!(page, ".SS {}", escaped(usage))?;
        writeln!(page, "{}", escaped(&command.get_about().unwrap_or_default().to_string()))?;

        // Each flag stands once, under the highest command that takes it.
        let inherited = |arg: &clap::Arg| {
            let is_same = |above: &clap::Arg| above.get_id() == arg.get_id();
            arg.get_id() == "help" || arg.is_global_set() && parent.get_arguments().any(is_same)
        };
        let own = command.get_arguments().filter(|arg| !inherited(arg)).cloned();
        let own = Command::new("pegfall").disable_help_flag(true).args(own);
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        for line in options.lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(page, "{line}")?;
        }
        examples(command, page)?;
        subcommands(command, page)?;
    }
    Ok(())
}

fn examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    writeln!(page, ".PP\n.nf\n{}\n.fi", escaped(&text.to_string()))
}

fn escaped(text: &str) -> String {
    let mut roff = clap_mangen::roff::Roff::new();
    roff.text([clap_mangen::roff::roman(text)]);
    roff.to_roff().trim_end().to_owned()
}
