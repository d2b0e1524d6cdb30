//! How a command fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command did not succeed, which decides the exit status.
#[derive(Debug)]
pub(super) enum Failure {
    /// The flags make no sense together: status 2.
    Usage(String),
    /// Any other failure, bad positions and codes included: status 1.
    Message(String),
    /// Status 1, with the causes already printed.
    Reported,
    /// Reading or writing failed. A closed pipe is a quiet success.
    Io(io::Error),
}

impl Failure {
    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(super) fn message(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// Prints the cause, and gives the status to exit with.
    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Usage(cause) => {
                complain(cause);
                return ExitCode::from(2);
            }
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => complain(error),
            Self::Message(cause) => complain(cause),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Prints an error. Unlike `eprintln!`, it does not panic when standard error is gone.
pub(super) fn complain(cause: impl Display) {
    let _ = writeln!(io::stderr(), "error: {cause}");
}
