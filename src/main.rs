//! The `pegfall` program.

/// musl's own allocator asks the system for memory so often that it slows the start and the searches.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pegfall::cli::run()
}
